-- What is known of each game under the identity that all its copies share. A row outlives its
-- game, so that deleting a loss cannot let an older copy be counted.
CREATE TABLE identities (
    identity INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    has_ended INTEGER NOT NULL,
    practice INTEGER NOT NULL
);

-- 'any', or the difficulty that a no-guess board was dealt at.
ALTER TABLE games ADD COLUMN difficulty TEXT NOT NULL DEFAULT 'any';

-- The rule that decided the game's guesses.
ALTER TABLE games ADD COLUMN guesses TEXT NOT NULL DEFAULT 'classic';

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
