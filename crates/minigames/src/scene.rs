//! What to draw. A view shows what a player may see, and holds no answers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::score::{Mark, Score};

/// One frame of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MinigameView")]
#[non_exhaustive]
pub struct View {
    /// The game's clock, in ms from the start.
    pub t: u32,
    /// Whether the game has ended.
    pub over: bool,
    /// Whether the player is holding down.
    pub held: bool,
    /// How many tasks the game has.
    pub tasks: u32,
    /// How many of them have been hit or missed.
    pub done: u32,
    /// The score of the marks so far.
    pub score: Score,
    /// The marks of the last second, oldest first. Their `serial` tells which are new.
    pub feedback: Vec<Mark>,
    /// The game's own picture.
    pub scene: Scene,
}

/// The picture of one game, tagged with its name as `game`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "game", rename_all = "snake_case")]
#[schemars(rename = "MinigameScene")]
#[non_exhaustive]
pub enum Scene {}
