-- 1 or 0 for a game that has ended, and NULL for one from before this mark.
ALTER TABLE games ADD COLUMN unbroken INTEGER;

DROP INDEX games_by_board;
DROP INDEX ranked_wins;

CREATE INDEX games_by_rules ON games (width, height, mines, no_guess, difficulty, guesses);

CREATE INDEX wins_by_time ON games (width, height, mines, no_guess, difficulty, guesses, elapsed_ms)
WHERE outcome = 'won';
