//! Actions, and what goes with them, as written.

use derive_setters::Setters;
use fateloom_model::curve::Curve;
use fateloom_model::name::Name;
use fateloom_model::spec::{Amount, Bounded, Count, Factor, HoursSpec, List, Named, Whole, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::{Minutes, NumberSpec, RangeSpec, TargetSpec};

/// Something that people can do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ActionSpec {
    /// As it would stand after "is": "baking bread". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Ways to tell it in the past tense: "baked bread". `{target}` stands for the target's name.
    #[serde(skip_serializing_if = "is_default")]
    pub says: List<Name>,
    /// How the game should draw someone doing it.
    #[serde(skip_serializing_if = "is_default")]
    pub pose: Option<Name>,
    /// What kind of action it is. `sleep` marks those that count as sleeping.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: List<Name>,
    /// Where it is done, besides the places that offer it. Default: `here`.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<List<Name>>,
    /// The kind of slot that it takes up.
    #[serde(skip_serializing_if = "is_default")]
    pub slot: Option<Name>,
    /// When it may start. Default: always.
    #[serde(skip_serializing_if = "is_default")]
    pub hours: Option<HoursSpec>,
    /// The jobs of which one is needed. Default: anyone may.
    #[serde(skip_serializing_if = "is_default")]
    pub job: List<Name>,
    /// Conditions on who may consider it at all, read with no place or target.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// Conditions for starting, read for each place and target and again on arrival.
    #[serde(skip_serializing_if = "is_default")]
    pub requires: List<Name>,
    /// Minutes from its end until it can be done again.
    #[serde(skip_serializing_if = "is_default")]
    pub cooldown: Option<Minutes>,
    /// `true` if it is aimed at someone, or else conditions for them to qualify.
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<TargetSpec>,
    /// How far it lowers each need.
    #[serde(skip_serializing_if = "is_default")]
    pub relieves: Named<RangeSpec<-10, 10>>,
    /// What it is worth apart from any relief.
    #[serde(skip_serializing_if = "is_default")]
    pub appeal: Option<Bounded<-1000, 1000>>,
    /// A higher rank always beats a lower one. Below 0, it is done only when required.
    #[serde(skip_serializing_if = "is_default")]
    pub rank: Option<Bounded<-1000, 1000>>,
    /// Factors on its weight; at most 32.
    #[serde(skip_serializing_if = "is_default")]
    pub considerations: List<ConsiderationSpec>,
    /// The kind of pastime that it is, which people tire of.
    #[serde(skip_serializing_if = "is_default")]
    pub pastime: Option<Name>,
    /// The values that hold people back from it, and make it a strain.
    #[serde(skip_serializing_if = "is_default")]
    pub against: List<Name>,
    /// How long it takes: at least 0.1. Default: 30.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<RangeSpec<0, 1_000_000>>,
    /// Whether it runs to the end of the shift or routine entry that asks for it. Default: true.
    #[serde(skip_serializing_if = "is_default")]
    pub stretch: Option<bool>,
    /// Factors on how fast needs rise meanwhile.
    #[serde(skip_serializing_if = "is_default")]
    pub rates: Named<Factor>,
    /// By skill, the hours of practice for each hour spent.
    #[serde(skip_serializing_if = "is_default")]
    pub trains: Named<Factor>,
    /// A check to make on finishing it, before `then`.
    #[serde(skip_serializing_if = "is_default")]
    pub check: Option<CheckSpec>,
    /// Effects of finishing it.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
    /// The verb that finishing it amounts to.
    #[serde(skip_serializing_if = "is_default")]
    pub deed: Option<Name>,
    /// A topic on which they say a line as they start.
    #[serde(skip_serializing_if = "is_default")]
    pub say: Option<Name>,
    /// A social act that its target answers as it ends.
    #[serde(skip_serializing_if = "is_default")]
    pub social_act: Option<Name>,
    /// The kind of exchange that goes on while it lasts.
    #[serde(skip_serializing_if = "is_default")]
    pub exchange: Option<Name>,
    /// What it costs, paid to the place's owner on starting. Default: the prices of what it `buys`.
    #[serde(skip_serializing_if = "is_default")]
    pub price: Option<Count>,
    /// What the place's owner pays for each hour of it. Default: the job's, on a shift.
    #[serde(skip_serializing_if = "is_default")]
    pub wage: Option<Count>,
    /// Goods that move on starting from the place's stock to the pantry, or else the buyer.
    #[serde(skip_serializing_if = "is_default")]
    pub buys: Named<Count>,
    /// Goods that are used up on starting: their own and then their pantry's, or else the `store`'s.
    #[serde(skip_serializing_if = "is_default")]
    pub uses: Named<Count>,
    /// Goods that they get if they finish it.
    #[serde(skip_serializing_if = "is_default")]
    pub gives: Named<Count>,
    /// Goods that join a place's stock as it ends, by the share of it that was done.
    #[serde(skip_serializing_if = "is_default")]
    pub makes: Named<Count>,
    /// Factors on what it `makes`, read at the place where that goes.
    #[serde(skip_serializing_if = "is_default")]
    pub yields: List<ConsiderationSpec>,
    /// A place, or `here`, whose stock its `uses` come from and its `makes` go to.
    #[serde(skip_serializing_if = "is_default")]
    pub store: Option<Name>,
    /// A place, or `here`, that its `makes` go to instead. Default: the `store`, or else `here`.
    #[serde(skip_serializing_if = "is_default")]
    pub into: Option<Name>,
    /// Whether the owner of that place pays this one's for them, at their price. Default: false.
    #[serde(skip_serializing_if = "is_default")]
    pub wholesale: Option<bool>,
    /// Minutes of effort that a search for an item counts for it, besides its length.
    #[serde(skip_serializing_if = "is_default")]
    pub cost: Option<Minutes>,
}

/// A skill check, and what comes of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["skill"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct CheckSpec {
    /// The skill that it tests.
    #[setters(skip)]
    pub skill: Name,
    /// A number or an expression. A skill equal to it has even odds. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub difficulty: Option<NumberSpec>,
    /// The skill with which the action's target resists, for an opposed check.
    #[serde(skip_serializing_if = "is_default")]
    pub against: Option<Name>,
    /// Effects of passing. They can read `margin`.
    #[serde(skip_serializing_if = "is_default")]
    pub success: List<Name>,
    /// Effects of failing.
    #[serde(skip_serializing_if = "is_default")]
    pub failure: List<Name>,
    /// Whether minds multiply the action's weight by its chance. Default: true.
    #[serde(skip_serializing_if = "is_default")]
    pub weighed: Option<bool>,
}

impl CheckSpec {
    /// A check with no difficulty and no effects.
    pub fn new(skill: impl Into<Name>) -> Self {
        Self { skill: skill.into(), ..Self::default() }
    }
}

/// A number read from the world and shaped into a factor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["of"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ConsiderationSpec {
    /// What explanations call it. Default: the text of `of`.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<Name>,
    /// An expression that gives a number.
    #[setters(skip)]
    pub of: Name,
    /// The two different numbers that become 0 and 1 on the curve. Default: `[0, 1]`.
    #[serde(skip_serializing_if = "is_default")]
    #[setters(skip)]
    pub from: Option<[Amount; 2]>,
    /// A named shape or a list of points. Default: `linear`.
    #[serde(skip_serializing_if = "is_default")]
    pub curve: Option<Curve>,
    /// The factors that the curve's 0 and 1 become. Default: `[0, 1]`.
    #[serde(skip_serializing_if = "is_default")]
    #[setters(skip)]
    pub to: Option<[Factor; 2]>,
}

impl ConsiderationSpec {
    /// One whose factor is the expression's value, held from 0 to 1.
    pub fn new(of: impl Into<Name>) -> Self {
        Self { of: of.into(), ..Self::default() }
    }

    /// The two numbers that become 0 and 1 on the curve.
    pub fn from(self, zero: impl Into<Amount>, one: impl Into<Amount>) -> Self {
        Self { from: Some([zero.into(), one.into()]), ..self }
    }

    /// The factors that the curve's 0 and 1 become.
    pub fn to(self, zero: impl Into<Factor>, one: impl Into<Factor>) -> Self {
        Self { to: Some([zero.into(), one.into()]), ..self }
    }
}

/// A kind of seat, bed or counter. How many there are is up to each place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct SlotSpec {
    /// Conditions on who may take one.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
}

/// Something that hangs on a person for a while, such as an injury.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct LingeringSpec {
    /// As it would stand after "is": "limping". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Numbers that add up by name over all that lingers on someone.
    #[serde(skip_serializing_if = "is_default")]
    pub modifiers: Named<Amount>,
    /// The actions that it rules out, by id or as `tag:x`.
    #[serde(skip_serializing_if = "is_default")]
    pub bans: List<Name>,
    /// Factors on the weight of actions, by id or as `tag:x`.
    #[serde(skip_serializing_if = "is_default")]
    pub weights: Named<Factor>,
    /// Factors on how fast needs rise.
    #[serde(skip_serializing_if = "is_default")]
    pub rates: Named<Factor>,
    /// A factor on walking speed. At 0 there is no walking.
    #[serde(skip_serializing_if = "is_default")]
    pub pace: Option<Factor>,
    /// How long it lasts: at least 0.1. Default: until its cue, or until lifted.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<Minutes>,
    /// A cue that ends it.
    #[serde(skip_serializing_if = "is_default")]
    pub until: Option<Name>,
    /// How many of that cue it takes. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub count: Option<Whole<1_000_000>>,
    /// Effects of its running out, but not of its being lifted.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
    /// What it does in a fight, besides its modifiers `attack` and `defense`.
    #[serde(skip_serializing_if = "is_default")]
    pub combat: Option<super::Hindrance>,
}
