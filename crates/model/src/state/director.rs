//! What has fired, what is left in the decks, and how tense things are.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::collections::Sparse;
use crate::defs::director::Pacing;
use crate::id::{CastingId, DeckId, PersonId, PlaceId, PlotId, StoryletId};
use crate::time::Time;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Direction {
    pub fired: BTreeMap<StoryletId, Time>,
    pub decks: BTreeMap<DeckId, Deck>,
    /// A subject at rest has no entry.
    pub tensions: BTreeMap<PlotId, Tension>,
    /// The latest, oldest first.
    pub history: VecDeque<Firing>,
    /// How many have fired by themselves.
    pub unprompted: u64,
    /// How many streams have been drawn.
    pub draws: u64,
    /// Those that an effect has called for and that have yet to fire.
    pub sequels: BTreeSet<StoryletId>,
    /// Who has which role in the storylet that is firing. Empty between steps.
    #[serde(skip)]
    pub cast: Sparse<CastingId, PersonId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// The cards drawn since the last shuffle.
    pub drawn: Vec<StoryletId>,
    pub last: Option<StoryletId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tension {
    pub intensity: f64,
    pub phase: Pacing,
    pub since: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Firing {
    pub storylet: StoryletId,
    pub at: Time,
    pub place: Option<PlaceId>,
    pub cast: Vec<(CastingId, PersonId)>,
}
