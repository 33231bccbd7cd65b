mod anything;
mod choosing;
mod guessing;
mod hints;
mod keeping;
mod learning;
mod playing;
mod world;
