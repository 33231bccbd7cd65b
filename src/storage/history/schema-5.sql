-- From here on, an outcome can also be 'abandoned'.

-- When the import began that brought the game. NULL for one that was played here.
ALTER TABLE games ADD COLUMN imported_at_ms INTEGER;

CREATE INDEX games_by_import ON games (imported_at_ms) WHERE imported_at_ms IS NOT NULL;

CREATE INDEX games_by_date ON games (finished_at_ms);

-- What a game's replay tells, with NULL for what it cannot. An older game has no row until its
-- replay has been read, which happens a few at a time, so that this step stays quick.
CREATE TABLE figures (
    game INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- A digest of the layout, the time, and the clicks that opened something.
    fingerprint INTEGER,
    no_flags INTEGER,
    left_clicks INTEGER,
    right_clicks INTEGER,
    double_clicks INTEGER,
    effective INTEGER,
    openings INTEGER,
    islands INTEGER,
    zini INTEGER,
    path REAL,
    stnb REAL
);

CREATE INDEX figures_by_fingerprint ON figures (fingerprint);
