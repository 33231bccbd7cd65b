mod anything;
mod choosing;
mod guessing;
mod hints;
mod keeping;
mod playing;
mod world;
