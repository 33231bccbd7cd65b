-- 'any', or the difficulty that a no-guess board was dealt at.
ALTER TABLE games ADD COLUMN difficulty TEXT NOT NULL DEFAULT 'any';

-- The rule that decided the game's guesses.
ALTER TABLE games ADD COLUMN guesses TEXT NOT NULL DEFAULT 'classic';
