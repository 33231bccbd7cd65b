-- The finished games that Learn has looked through. What it found goes when the game does.
CREATE TABLE judged_games (
    game INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE
);

CREATE TABLE pattern_usage (
    game INTEGER NOT NULL REFERENCES judged_games (game) ON DELETE CASCADE,
    pattern TEXT NOT NULL,
    found INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    PRIMARY KEY (game, pattern)
) WITHOUT ROWID;

CREATE TABLE mistakes (
    game INTEGER NOT NULL REFERENCES judged_games (game) ON DELETE CASCADE,
    move_index INTEGER NOT NULL,
    cell INTEGER NOT NULL,
    is_blunder INTEGER NOT NULL,
    -- A digest of the numbers that were open.
    position INTEGER NOT NULL,
    PRIMARY KEY (game, move_index)
) WITHOUT ROWID;

CREATE INDEX mistakes_by_position ON mistakes (position);

-- A row outlives its game, so that undoing a deletion brings the schedule back too.
CREATE TABLE mistake_schedule (
    position INTEGER PRIMARY KEY,
    streak INTEGER NOT NULL,
    due_at_ms INTEGER NOT NULL
);

CREATE TABLE drills (
    id INTEGER PRIMARY KEY,
    pattern TEXT NOT NULL,
    is_right INTEGER NOT NULL
);

CREATE INDEX drills_by_pattern ON drills (pattern, id, is_right);

CREATE TABLE finished_lessons (
    lesson TEXT PRIMARY KEY
) WITHOUT ROWID;
