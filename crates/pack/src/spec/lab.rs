//! What is measured of a pack, and what it is held to.

use derive_setters::Setters;
use fateloom_model::input::Input;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, List, Named, Share, Whole, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A figure of the pack's own. It gives just one of its fields, but that `with` goes with `events`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct MetricSpec {
    /// An expression to average over everyone who has not left.
    #[serde(skip_serializing_if = "is_default")]
    pub mean: Option<Name>,
    /// An expression to add up over them.
    #[serde(skip_serializing_if = "is_default")]
    pub sum: Option<Name>,
    /// A condition: how many of them meet it.
    #[serde(skip_serializing_if = "is_default")]
    pub count: Option<Name>,
    /// A condition: the share of them who meet it.
    #[serde(skip_serializing_if = "is_default")]
    pub share: Option<Name>,
    /// A kind of event to count.
    #[serde(skip_serializing_if = "is_default")]
    pub events: Option<Name>,
    /// By field, the value that such an event must have, or have in its list.
    #[serde(skip_serializing_if = "is_default")]
    pub with: Named<Value>,
    /// A condition on the world: the days until it first holds.
    #[serde(skip_serializing_if = "is_default")]
    pub first: Option<Name>,
    /// A fight between bots.
    #[serde(skip_serializing_if = "is_default")]
    pub duel: Option<DuelSpec>,
    /// A venture that a bot plays.
    #[serde(skip_serializing_if = "is_default")]
    pub bot: Option<BotSpec>,
}

/// A fight between bots, as the world stands when a run begins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct DuelSpec {
    /// The people or foes on the side that is measured.
    pub side: List<Name>,
    /// Their opponents.
    pub against: List<Name>,
    /// What is measured. Default: `wins`.
    pub read: DuelReading,
    /// Whether they brawl.
    pub brawl: bool,
    /// How many fights for each seed. Default: 100.
    #[serde(skip_serializing_if = "is_default")]
    pub times: Option<Whole<100_000>>,
}

/// What is measured of fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DuelReading {
    /// The share that the side wins.
    #[default]
    Wins,
    /// The share that leave one of it dead or dying.
    Deaths,
    /// Their mean length.
    Rounds,
}

/// A venture that a bot plays from start to finish, as the world stands when a run begins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct BotSpec {
    /// Which.
    pub venture: Name,
    /// Whose skills and belongings the bot has. Default: those of a newcomer.
    #[serde(skip_serializing_if = "is_default")]
    pub person: Option<Name>,
    /// How well it plays the minigames. Default: it is in Passive Mode.
    #[serde(skip_serializing_if = "is_default")]
    pub skill: Option<Share>,
    /// What is measured. Default: `success`.
    pub read: BotReading,
    /// How many goes for each seed. Default: 20.
    #[serde(skip_serializing_if = "is_default")]
    pub times: Option<Whole<100_000>>,
}

/// What is measured of a venture, as a mean over the goes at it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BotReading {
    /// The share that succeed.
    #[default]
    Success,
    /// The items that it brings.
    Items,
    /// The money that it brings.
    Money,
    /// Its quality.
    Quality,
    /// The modifier that the bot earns.
    Modifier,
}

/// A test of a pack: given these inputs, this comes about by some day, on most seeds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ScenarioSpec {
    /// Inputs, each with the minute `at` which it comes. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub inputs: Vec<Named<Value>>,
    /// Conditions on the world, which must all hold at once on some hour after the last input.
    #[serde(skip_serializing_if = "is_default")]
    pub expect: List<Name>,
    /// Conditions that must hold on every hour from the first input to the end.
    #[serde(skip_serializing_if = "is_default")]
    pub always: List<Name>,
    /// How many days it runs for. Default: 3.
    #[serde(skip_serializing_if = "is_default")]
    pub by_day: Option<Bounded<0, 100_000>>,
    /// How many seeds it is tried on. Default: 10.
    #[serde(skip_serializing_if = "is_default")]
    pub seeds: Option<Whole<100_000>>,
    /// The share of them on which it must pass. Default: 0.9.
    #[serde(skip_serializing_if = "is_default")]
    pub share: Option<Share>,
}

impl MetricSpec {
    /// Whether it is read over people, so that a world can give it at any moment.
    pub fn is_of_people(&self) -> bool {
        [&self.mean, &self.sum, &self.count, &self.share].iter().any(|field| field.is_some())
    }
}

impl ScenarioSpec {
    /// The minute when it ends.
    pub fn end(&self) -> f64 {
        self.by_day.map_or(3.0, |days| days.0) * 1440.0
    }

    /// Each input with its minute, in the order written.
    #[doc(hidden)]
    pub fn timed(&self) -> impl Iterator<Item = Result<(f64, Input), Mistake>> {
        self.inputs.iter().map(|fields| {
            let mut json =
                serde_json::Map::from_iter(fields.iter().map(|(key, it)| (key.to_string(), it.clone())));
            let at = json.shift_remove("at").unwrap_or(0.into());
            let late = || Mistake::expected(format!("a minute from 0 to {}", self.end()), &at).under("at");
            let minute = at.as_f64().filter(|minute| (0.0..=self.end()).contains(minute)).ok_or_else(late)?;
            Ok((minute, Input::from_json(json.into())?))
        })
    }
}
