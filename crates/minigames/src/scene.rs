//! What to draw. A view shows what a player may see, and holds no answers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::field::Point;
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
pub enum Scene {
    /// Of [`Game::Rhythm`](crate::Game::Rhythm).
    Rhythm(Rhythm),
    /// Of [`Game::Spot`](crate::Game::Spot).
    Spot(Spot),
    /// Of [`Game::Fishing`](crate::Game::Fishing).
    Fishing(Fishing),
    /// Of [`Game::Whack`](crate::Game::Whack).
    Whack(Whack),
    /// Of [`Game::Harvest`](crate::Game::Harvest).
    Harvest(Harvest),
    /// Of [`Game::Sequence`](crate::Game::Sequence).
    Sequence(Sequence),
    /// Of [`Game::Recipe`](crate::Game::Recipe).
    Recipe(Recipe),
    /// Of [`Game::Steady`](crate::Game::Steady).
    Steady(Steady),
    /// Of [`Game::Price`](crate::Game::Price).
    Price(Price),
    /// Of [`Game::Patience`](crate::Game::Patience).
    Patience(Patience),
}

/// Beats slide left to a line. Played with `down`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "RhythmScene")]
#[non_exhaustive]
pub struct Rhythm {
    /// The `x` of the line.
    pub line: i32,
    /// How far either side of the line a tap still earns something. The inner third earns it all.
    pub reach: i32,
    /// The beats still to be played that are on the field, nearest first.
    pub beats: Vec<Beat>,
}

/// A beat of [`Rhythm`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Beat {
    /// Its number, from 0.
    pub id: u32,
    /// Where it is.
    pub x: i32,
    /// How long until it reaches the line. It is negative once past.
    pub in_ms: i32,
}

/// A grid of glyphs, one of which differs. Played with `down`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SpotScene")]
#[non_exhaustive]
pub struct Spot {
    /// The round, from 0.
    pub round: u32,
    /// The size of each glyph.
    pub diameter: i32,
    /// The 4 by 4 grid, row by row. It is empty between rounds.
    pub glyphs: Vec<Glyph>,
    /// The time left for the grid, or until the next one.
    pub left_ms: u32,
}

/// A landmark of [`Spot`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Glyph {
    /// Its centre.
    pub at: Point,
    /// Which of eight shapes, from 0 to 7. The scene chooses their looks.
    pub shape: u32,
}

/// A float, and then a column as tall as the field with a fish and a bar in it. Played with `down` and `up`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "FishingScene")]
#[non_exhaustive]
pub struct Fishing {
    /// The cast, from 0.
    pub cast: u32,
    /// What is happening.
    pub phase: FishingPhase,
    /// Whether this cast's bite was struck, once that is settled. A fish that is not hooked is worth a third.
    pub hooked: Option<bool>,
    /// The `y` of the fish.
    pub fish: i32,
    /// The `y` of the middle of the bar.
    pub bar: i32,
    /// The bar's height.
    pub bar_height: i32,
    /// Whether the fish is inside the bar.
    pub inside: bool,
    /// The time left to reel, or 0 before the reel.
    pub left_ms: u32,
}

/// A part of a cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FishingPhase {
    /// The float is still. A press now spoils the strike.
    Waiting,
    /// The float is under: press.
    Bite,
    /// Hold to raise the bar.
    Reel,
}

/// A 3 by 3 face that fills the field. Played with `pick`, counting along the rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WhackScene")]
#[non_exhaustive]
pub struct Whack {
    /// How long each pop-up lasts. A crack is worth most in the first two thirds.
    pub life_ms: u32,
    /// What is showing.
    pub popups: Vec<Popup>,
}

/// A crack or a decoy of [`Whack`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Popup {
    /// Its number, from 0.
    pub id: u32,
    /// Its cell, from 0 to 8.
    pub cell: u32,
    /// Whether it is to be left alone.
    pub decoy: bool,
    /// How long it has shown.
    pub age_ms: u32,
}

/// Targets grow, ripen and fade. Played with `down`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "HarvestScene")]
#[non_exhaustive]
pub struct Harvest {
    /// The size of a ripe crop. A touch counts within that size at every stage.
    pub diameter: i32,
    /// What is standing.
    pub crops: Vec<Crop>,
}

/// A target of [`Harvest`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Crop {
    /// Its number, from 0.
    pub id: u32,
    /// Its centre.
    pub at: Point,
    /// How ripe it is.
    pub stage: CropStage,
    /// How far it is through that stage, in thousandths.
    pub progress: u32,
}

/// A part of a crop's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CropStage {
    /// Too soon for full marks.
    Growing,
    /// Worth full marks.
    Ripe,
    /// Too late for full marks.
    Fading,
}

/// Four pads light in a pattern, which the player repeats. Played with `pick`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SequenceScene")]
#[non_exhaustive]
pub struct Sequence {
    /// The pattern's number, from 0.
    pub round: u32,
    /// What is happening.
    pub phase: SequencePhase,
    /// The pad that is lit, from 0 to 3. Each step starts dark, so that a repeat can be seen.
    pub lit: Option<u32>,
    /// The step being shown or answered, from 0.
    pub step: u32,
    /// How many steps the pattern has.
    pub steps: u32,
    /// The time left of this pause or step.
    pub left_ms: u32,
}

/// A part of a round of [`Sequence`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SequencePhase {
    /// A pattern is about to be shown.
    Pause,
    /// It is being shown.
    Showing,
    /// It is the player's turn.
    Answering,
}

/// A card, eight jars and a measure. Played with `pick`, then `down` and `up`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "RecipeScene")]
#[non_exhaustive]
pub struct Recipe {
    /// What is happening.
    pub phase: RecipePhase,
    /// The five jars in order, each from 0 to 7. It is empty once the card is hidden.
    pub card: Vec<u32>,
    /// The ingredient in hand, from 0.
    pub step: u32,
    /// The jar that was picked for it.
    pub jar: Option<u32>,
    /// The height of the line, as the time that it takes to pour. It is at most 2,000, and 0 until a jar is picked.
    pub line_ms: u32,
    /// The height of what has been poured, likewise.
    pub poured_ms: u32,
    /// The time left of the card, the ingredient or the rest.
    pub left_ms: u32,
}

/// A part of [`Recipe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RecipePhase {
    /// The card is showing.
    Card,
    /// Pick a jar.
    Choosing,
    /// Press to pour.
    Ready,
    /// Let go at the line.
    Pouring,
    /// Between ingredients.
    Rest,
}

/// A ring travels along a wound. Played with `down`, `move` and `up`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SteadyScene")]
#[non_exhaustive]
pub struct Steady {
    /// The seven corners of the wound.
    pub path: Vec<Point>,
    /// The centre of the ring.
    pub ring: Point,
    /// Its size.
    pub diameter: i32,
    /// Where the game has the pointer.
    pub pointer: Point,
    /// Whether the pointer is held inside the ring.
    pub inside: bool,
    /// The time until the ring sets off, or 0 once it has.
    pub lead_in_ms: u32,
}

/// Three sales, and then a needle that climbs a scale of prices. Played with `down`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PriceScene")]
#[non_exhaustive]
pub struct Price {
    /// The lot, from 0.
    pub lot: u32,
    /// The three recent sales, in coins. It is empty once the needle climbs.
    pub sales: Vec<u32>,
    /// The price at the foot of the scale.
    pub low: u32,
    /// The price at its top.
    pub high: u32,
    /// The price at the needle in hundredths of a coin, while it climbs. It gains one each ms.
    pub needle: Option<u32>,
}

/// A wary animal. Played with `down` and `up`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PatienceScene")]
#[non_exhaustive]
pub struct Patience {
    /// The cycle, from 0.
    pub cycle: u32,
    /// What the animal is doing.
    pub phase: PatiencePhase,
    /// Whether it has seen the player move in this cycle.
    pub spooked: bool,
    /// How near the player has come, as the time spent creeping in cycles that were not lost. At most 12,000.
    pub crept_ms: u32,
}

/// What the animal of [`Patience`] is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PatiencePhase {
    /// Grazing: hold to creep.
    Calm,
    /// Its ear twitches: let go.
    Twitch,
    /// It looks: keep still.
    Stare,
}
