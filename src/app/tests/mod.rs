mod anything;
mod keeping;
mod playing;
mod world;
