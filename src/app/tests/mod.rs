mod anything;
mod choosing;
mod guessing;
mod keeping;
mod playing;
mod world;
