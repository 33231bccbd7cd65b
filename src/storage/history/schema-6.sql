-- 1 or 0 for a game that has ended, and NULL for one from before this mark.
ALTER TABLE games ADD COLUMN unbroken INTEGER;

-- A no-guess board forces no guess, so Fair made no difference there.
UPDATE games SET guesses = 'classic' WHERE no_guess = 1 AND guesses = 'fair';

DROP INDEX games_by_board;
DROP INDEX ranked_wins;

CREATE INDEX games_by_rules ON games (width, height, mines, no_guess, difficulty, guesses);

CREATE INDEX wins_by_time ON games (width, height, mines, no_guess, difficulty, guesses, elapsed_ms)
WHERE outcome = 'won';
