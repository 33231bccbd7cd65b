mod anything;
mod choosing;
mod keeping;
mod playing;
mod world;
