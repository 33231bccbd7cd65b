CREATE TABLE games (
    -- The order of play. An id is never used again, so a deleted game can return to its place.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    finished_at_ms INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    mines INTEGER NOT NULL,
    no_guess INTEGER NOT NULL,
    -- 'won', the kind of the fatal move, or 'lost' where that was not judged.
    outcome TEXT NOT NULL,
    -- A sum of 1 helped, 2 undone, 4 retried, 8 seeded and 16 loaded. 0 is a ranked game.
    practice INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    bbbv INTEGER NOT NULL,
    bbbv_solved INTEGER NOT NULL,
    clicks INTEGER
);

CREATE INDEX games_by_board ON games (width, height, mines, no_guess);

CREATE INDEX ranked_wins ON games (width, height, mines, no_guess, elapsed_ms)
WHERE outcome = 'won' AND practice = 0;

-- Apart from the games, so that lists and totals never read past a replay.
CREATE TABLE replays (
    game INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    save TEXT NOT NULL
);
