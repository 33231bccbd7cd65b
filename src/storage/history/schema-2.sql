-- What is known of each game under the identity that all its copies share. A row outlives its
-- game, so that deleting a loss cannot let an older copy be counted.
CREATE TABLE identities (
    identity INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    has_ended INTEGER NOT NULL,
    practice INTEGER NOT NULL
);
