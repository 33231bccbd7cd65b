-- 1 or 0 for a game that has ended, and NULL for one from before this mark.
ALTER TABLE games ADD COLUMN unbroken INTEGER;

-- A no-guess board forces no guess, so Fair made no difference there.
UPDATE games SET guesses = 'classic' WHERE no_guess = 1 AND guesses = 'fair';

-- The first attempt at each daily board. A row outlives its game, and is never replaced.
CREATE TABLE days (
    -- The board's own date, YYYY-MM-DD, so that no clock or time zone can move a result.
    day TEXT PRIMARY KEY,
    -- The percentage of the safe cells that were opened. 100 is a win.
    cleared INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    -- As in games, where 64 stands for a daily board.
    practice INTEGER NOT NULL,
    is_late INTEGER NOT NULL
) WITHOUT ROWID;

DROP INDEX games_by_board;
DROP INDEX ranked_wins;

CREATE INDEX games_by_rules ON games (width, height, mines, no_guess, difficulty, guesses);

CREATE INDEX wins_by_time ON games (width, height, mines, no_guess, difficulty, guesses, elapsed_ms)
WHERE outcome = 'won';

-- Learn looks through the games again, as it now counts losses and passes over opening clicks.
-- Each mistake then finds its row of mistake_schedule again, by its position.
DELETE FROM mistakes;
DELETE FROM pattern_usage;
DELETE FROM judged_games;

ALTER TABLE pattern_usage RENAME COLUMN missed TO lost;

-- The player's Glicko-2 rating after each round of puzzles, as far as it was played.
CREATE TABLE ratings (
    id INTEGER PRIMARY KEY,
    began_at_ms INTEGER NOT NULL UNIQUE,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL
);
