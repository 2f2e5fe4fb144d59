//! What has fired, what is left in the decks, and how tense things are.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::collections::Sparse;
use crate::defs::director::Pacing;
use crate::id::{CastingId, DeckId, PersonId, PlaceId, PlotId, StoryletId};
use crate::time::Time;

/// All that `director` keeps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Direction {
    /// When each storylet last fired, or had a card fire in its stead.
    pub fired: BTreeMap<StoryletId, Time>,
    /// A deck that has never been dealt from has no entry.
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

/// How far the dealing of one deck has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// The cards drawn since the last shuffle.
    pub drawn: Vec<StoryletId>,
    /// The card dealt last, which is not dealt next even after a shuffle, unless it is the only one.
    pub last: Option<StoryletId>,
}

/// How tense one subject is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tension {
    /// From 0 to 1. Storylets and bumps raise it, and each hour takes `director.decay` off.
    pub intensity: f64,
    /// Where it is in the round of build, peak, fade and relax.
    pub phase: Pacing,
    /// When that phase began.
    pub since: Time,
}

/// The record of a storylet that has fired.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Firing {
    /// For a draw from a deck, the card.
    pub storylet: StoryletId,
    /// When it fired.
    pub at: Time,
    /// The one that was given or found unseen, or else where its lead stood. It may have had none.
    pub place: Option<PlaceId>,
    /// Who had each role, the lead first.
    pub cast: Vec<(CastingId, PersonId)>,
}
