//! What the games are called, in the order of [`Game::ALL`](crate::Game::ALL).

pub const NAMES: [&str; 10] =
    ["rhythm", "spot", "fishing", "whack", "harvest", "sequence", "recipe", "steady", "price", "patience"];
