//! What a game needs in order to draw someone.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::choice::Layer;
use crate::name::Name;

/// Someone as they can be seen. Coordinates and sprites are the game's business.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Body {
    /// Their id.
    pub person: Name,
    /// What they are called.
    pub name: Name,
    /// Where they are, or where they set out from.
    pub place: Name,
    /// Where they are walking to, if they are.
    pub walking_to: Option<Name>,
    /// The action under way.
    pub action: Option<Name>,
    /// The action that they are walking to do.
    pub intended: Option<Name>,
    /// The kind of slot that they hold.
    pub slot: Option<Name>,
    /// The action's pose, or else `walk` or `stand`.
    pub pose: Name,
    /// Whom the action is aimed at.
    pub target: Option<Name>,
    /// Whom to place them beside: the person they follow, or their routine's companion.
    pub companion: Option<Name>,
    /// What called for the activity.
    pub layer: Layer,
    /// The minute when the activity began.
    pub start: f64,
    /// The minute when it should end. None for someone waiting on the game.
    pub end: Option<f64>,
    /// The share of it that has passed.
    pub progress: f64,
    /// From 0 to 1. None for a stranger.
    pub mood: Option<f64>,
    /// The emotion that shows, if any does.
    pub emotion: Option<Name>,
    /// What the game attached to them.
    pub data: serde_json::Value,
}

/// A passer-by. Strangers are worked out from the seed when asked for, and cost nothing otherwise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Stranger {
    /// How they look and what they are doing. `body.person` is what the `promote` input takes.
    pub body: Body,
    /// A number to choose a face and clothes by. A promoted stranger keeps it as `data.look`.
    pub look: u32,
}
