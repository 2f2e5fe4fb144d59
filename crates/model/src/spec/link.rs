//! A link as written.

use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::{Bounded, List, Whole};
use super::is_default;
use super::resolver::Resolver;
use crate::map::{Direction, Door, DoorState, Exit, Link};
use crate::mistake::{Cause, Mistake};
use crate::name::Name;
use crate::time::Span;

/// A way between two places. People take the quickest chain of links that they can and dare.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["from", "to", "minutes"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct LinkSpec {
    /// One end.
    #[setters(skip)]
    pub from: Name,
    /// The other end.
    #[setters(skip)]
    pub to: Name,
    /// How long it takes to walk.
    #[setters(skip)]
    pub minutes: Bounded<0, 10_000>,
    /// Whether it leads only from `from` to `to`.
    #[serde(skip_serializing_if = "is_default")]
    pub one_way: bool,
    /// Which way it leads. The way back has the opposite.
    #[serde(skip_serializing_if = "is_default")]
    pub direction: Option<Direction>,
    /// Other words for it, such as `trapdoor`.
    #[serde(skip_serializing_if = "is_default")]
    pub keywords: List<Name>,
    /// What someone who looks that way sees.
    #[serde(skip_serializing_if = "is_default")]
    pub about: Option<Name>,
    /// How hard it is to swim, climb, pick or find, from 0 to 250.
    #[serde(skip_serializing_if = "is_default")]
    pub difficulty: Whole<250>,
    /// Whether it has to be climbed.
    #[serde(skip_serializing_if = "is_default")]
    pub climb: bool,
    /// Whether someone who falls from a climb at `from` goes this way.
    #[serde(skip_serializing_if = "is_default")]
    pub fall: bool,
    /// Whether it has to be found before it can be used from `from`.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// How its door stands at first. Default: it has none.
    #[serde(skip_serializing_if = "is_default")]
    pub door: Option<DoorState>,
    /// The item that locks and unlocks its door.
    #[serde(skip_serializing_if = "is_default")]
    pub key: Option<Name>,
    /// Whether its lock is beyond picking.
    #[serde(skip_serializing_if = "is_default")]
    pub pickproof: bool,
}

impl LinkSpec {
    /// An easy two-way link.
    pub fn new(from: impl Into<Name>, to: impl Into<Name>, minutes: impl Into<f64>) -> Self {
        Self { from: from.into(), to: to.into(), minutes: Bounded(minutes.into()), ..Self::default() }
    }

    /// The one or two exits that this stands for; none if it has a mistake in its ends.
    #[doc(hidden)]
    pub fn resolve(&self, resolver: &mut Resolver) -> Vec<(Exit, Link)> {
        let (from, to, door) =
            (resolver.find("from", &self.from), resolver.find("to", &self.to), self.resolve_door(resolver));
        let Some((from, to)) = from.zip(to) else { return Vec::new() };
        if from == to && self.direction.is_none() {
            let nowhere = Mistake::impossible("a link must lead to another place");
            resolver.report(nowhere.with_help("for a maze, give it a `direction`").under("to"));
            return Vec::new();
        }
        let exit = Exit { from, to, direction: self.direction };
        let back = Link {
            length: Span::from_minutes(self.minutes.0),
            difficulty: self.difficulty.0,
            keywords: self.keywords.to_vec().into(),
            climb: self.climb,
            door,
            ..Link::default()
        };
        let forth = Link { about: self.about.clone(), hidden: self.hidden, fall: self.fall, ..back.clone() };
        [(exit, forth), (exit.reversed(), back)].into_iter().take(if self.one_way { 1 } else { 2 }).collect()
    }

    fn resolve_door(&self, resolver: &mut Resolver) -> Option<Door> {
        let mut key = None;
        resolver.refer("key", &self.key, &mut key);
        if self.door.is_none() && (key.is_some() || self.pickproof) {
            let missing = Mistake::from(Cause::Missing("door".into()));
            resolver.report(missing.with_help("a lock needs one: write `door = \"locked\"`").under("door"));
        }
        self.door.map(|start| Door { start, key, pickproof: self.pickproof })
    }
}
