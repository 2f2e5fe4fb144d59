//! The numbers that shape a telling.

use std::collections::BTreeMap;

use derive_setters::Setters;
use fateloom_model::event::EventKind;
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::world::World;

/// How to tell a story. None of it changes what happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[schemars(rename = "NarratorOptions")]
#[non_exhaustive]
pub struct Options {
    /// Keeps only what this person did, underwent, noticed or was told.
    pub viewpoint: Option<Name>,
    /// Has the viewpoint say "I".
    pub first_person: bool,
    /// The least score of a clause, from 0 to 1. Each query has a default of its own.
    pub threshold: Option<f64>,
    /// The most beats in a recap or in news, or threads in a digest. Each has a default of its own.
    #[setters(into = false)]
    pub top: Option<usize>,
    /// Weights from 0 to 1 for kinds of event, in place of the pack's.
    pub weights: BTreeMap<EventKind, f64>,
    /// Multiplies the score of what these people have a part in.
    pub focus: BTreeMap<Name, f64>,
    /// The share that is added to the score of the only event of its sort. Default: 1.
    pub rarity: f64,
    /// Multiplies the score of a passing wish, a deed that is no crime, and an effect that wears off
    /// within a day. Default: 0.5.
    pub slight: f64,
    /// The score that one of a thread's beats must reach. Default: 0.4.
    pub thread_score: f64,
    /// The minutes after its last beat for which a thread is active. Default: a day.
    pub active: f64,
    /// The hours at which night, dawn, morning, afternoon, evening and late evening begin.
    pub parts: [f64; 6],
    /// The least minutes between a feed's batches. Default: 10.
    pub feed_every: f64,
    /// The minutes for which a feed keeps events. Default: 720.
    pub feed_window: f64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            viewpoint: None,
            first_person: false,
            threshold: None,
            top: None,
            weights: BTreeMap::new(),
            focus: BTreeMap::new(),
            rarity: 1.0,
            slight: 0.5,
            thread_score: 0.4,
            active: 1440.0,
            parts: [0.0, 5.0, 8.0, 12.0, 17.0, 21.0],
            feed_every: 10.0,
            feed_window: 720.0,
        }
    }
}

impl Options {
    pub(super) fn check(&self, world: &World) -> Result<(), Mistake> {
        for person in self.viewpoint.iter().chain(self.focus.keys()) {
            world.realm().state.names.find::<PersonId>(person)?;
        }
        let single = [
            ("threshold", self.threshold.unwrap_or(0.0), 1.0),
            ("rarity", self.rarity, 1.0),
            ("slight", self.slight, 1.0),
            ("thread_score", self.thread_score, 1.0),
            ("active", self.active, 1e9),
            ("feed_every", self.feed_every, 1e9),
            ("feed_window", self.feed_window, 1e9),
        ];
        let mut numbers = (single.into_iter())
            .chain(self.weights.values().map(|weight| ("weights", *weight, 1.0)))
            .chain(self.focus.values().map(|factor| ("focus", *factor, 1000.0)))
            .chain(self.parts.map(|hour| ("parts", hour, 24.0)));
        if let Some((option, value, most)) = numbers.find(|(_, value, most)| !(0.0..=*most).contains(value)) {
            return Err(Mistake::expected(format!("a number from 0 to {most}"), value).under(option));
        }
        if !self.parts.is_sorted() {
            return Err(Mistake::impossible("the hours must be in order").under("parts"));
        }
        Ok(())
    }
}
