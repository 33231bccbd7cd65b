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

-- The names in imported replays, with '' for none. A row outlives its games, as its answer should.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    -- The user's answer or, until they give one, the default.
    is_own INTEGER NOT NULL DEFAULT 0,
    is_answered INTEGER NOT NULL DEFAULT 0
);

-- NULL for a game that was played here. The migration reads older imports' from their replays.
ALTER TABLE games ADD COLUMN player INTEGER;

CREATE INDEX games_by_player ON games (player) WHERE player IS NOT NULL;

-- Every listing reads it, so it stands with the games. NULL until the replay has been read.
ALTER TABLE games ADD COLUMN no_flags INTEGER;
UPDATE games SET no_flags = figures.no_flags FROM figures WHERE game = id;
ALTER TABLE figures DROP COLUMN no_flags;

DROP INDEX games_by_board;
DROP INDEX ranked_wins;

-- It holds all that a listing reads, which halves the time for one.
CREATE INDEX games_by_rules ON games (
    width, height, mines, no_guess, difficulty, guesses, id, finished_at_ms, outcome, practice,
    elapsed_ms, bbbv, bbbv_solved, clicks, imported_at_ms, unbroken, player, no_flags
);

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
