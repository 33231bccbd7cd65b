//! Reasoning about what the player can see.
