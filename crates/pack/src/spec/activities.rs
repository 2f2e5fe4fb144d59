//! Activity types, ventures, party roles and passive skills, as written.

use derive_setters::Setters;
use fateloom_model::defs::activities::{Aspect, Charting, Minigame, Settling};
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, Count, List, Named, Share, Whole, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::RangeSpec;

/// An activity type: the minigame that gates its ventures, the skill that eases it, and how they settle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ActivitySpec {
    /// What it is called. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Default: none, so that it is ungated.
    #[serde(skip_serializing_if = "is_default")]
    pub minigame: Option<Minigame>,
    /// The skill whose band counts, and which it trains.
    #[serde(skip_serializing_if = "is_default")]
    pub skill: Option<Name>,
    /// Default: `expedition` if it has categories, and otherwise `chance`.
    #[serde(skip_serializing_if = "is_default")]
    pub settles: Option<Settling>,
    /// Given to each of its ventures, for passive skills to go by.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: List<Name>,
    /// For expeditions, by id. Each venture names one.
    #[serde(skip_serializing_if = "is_default")]
    pub categories: Named<CategorySpec>,
}

/// A category of expedition.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct CategorySpec {
    /// Default: the activity type's.
    #[serde(skip_serializing_if = "is_default")]
    pub minigame: Option<Minigame>,
    /// Default: the activity type's, or else each member's best for their role.
    #[serde(skip_serializing_if = "is_default")]
    pub skill: Option<Name>,
    /// Given to each of its ventures, besides the activity type's.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: List<Name>,
}

/// A role in a fighting party.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct PartyRoleSpec {
    /// The best of these gives a member's band.
    #[serde(skip_serializing_if = "is_default")]
    pub skills: List<Name>,
    /// Whether it is a mage's, for whom arcane passive skills count.
    #[serde(skip_serializing_if = "is_default")]
    pub arcane: Option<bool>,
}

/// One thing that a passive skill does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct FeedSpec {
    /// The number that it multiplies.
    #[serde(skip_serializing_if = "is_default")]
    pub feeds: Option<Aspect>,
    /// The share that it adds at band 6, or if negative takes off. Lower bands do their part of that.
    #[serde(skip_serializing_if = "is_default")]
    pub by: Option<Bounded<-1, 10>>,
    /// The tags of the ventures that it feeds.
    #[serde(skip_serializing_if = "is_default")]
    pub on: List<Name>,
    /// Conditions on the member.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// Whether it counts only in an arcane role.
    #[serde(skip_serializing_if = "is_default")]
    pub arcane: Option<bool>,
    /// Whether it also feeds the other members' own numbers, such as their damage.
    #[serde(skip_serializing_if = "is_default")]
    pub shared: Option<bool>,
    /// Whether it counts only in a party of two or more.
    #[serde(skip_serializing_if = "is_default")]
    pub together: Option<bool>,
}

/// A template of an activity type: one thing that can be gathered, made, tried or set out on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct VentureSpec {
    /// Its activity type.
    #[serde(skip_serializing_if = "is_default")]
    pub activity: Option<Name>,
    /// For an expedition, its category.
    #[serde(skip_serializing_if = "is_default")]
    pub category: Option<Name>,
    /// As it would stand after "is", such as "mining ore". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// For passive skills to go by, besides those of its type and category.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: List<Name>,
    /// The places, or `tag:X`, where it can be started. Default: anywhere.
    #[serde(skip_serializing_if = "is_default")]
    pub at: List<Name>,
    /// Conditions for starting it.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// Conditions on someone there, to whom it is done. Default: it is done to nobody.
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<List<Name>>,
    /// The least band that may try it. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub band: Option<Whole<6>>,
    /// From its start to its settlement. Default: 60.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<Bounded<0, 1_000_000>>,
    /// What starting costs each member.
    #[serde(skip_serializing_if = "is_default")]
    pub price: Option<Count>,
    /// What starting uses up, for each member. Any tier will do.
    #[serde(skip_serializing_if = "is_default")]
    pub uses: Named<Count>,
    /// The base chance, before skill, loadout and charts. Default: 0.5.
    #[serde(skip_serializing_if = "is_default")]
    pub chance: Option<Share>,
    /// What having each item to hand adds to that.
    #[serde(skip_serializing_if = "is_default")]
    pub loadout: Named<Bounded<-1, 1>>,
    /// Whole numbers of items: on a success, or for an expedition with each load of cargo.
    #[serde(skip_serializing_if = "is_default")]
    pub gives: Named<RangeSpec<0, 1000>>,
    /// What the world pays on a success. For an expedition it is multiplied by the quality, and shared.
    #[serde(skip_serializing_if = "is_default")]
    pub pay: Option<Count>,
    /// The shares of its price that what is used fetches, on a failure and on a success.
    #[serde(skip_serializing_if = "is_default")]
    pub sells: Option<[Bounded<0, 1000>; 2]>,
    /// How well a success leaves them knowing the place.
    #[serde(skip_serializing_if = "is_default")]
    pub charts: Option<Charting>,
    /// The skills that a lesson can be in. Default: any that the teacher has.
    #[serde(skip_serializing_if = "is_default")]
    pub teaches: List<Name>,
    /// The hours of practice that a lesson is worth. Default: as long as it takes.
    #[serde(skip_serializing_if = "is_default")]
    pub lesson: Option<Bounded<0, 10_000>>,
    /// The town project that it works toward.
    #[serde(skip_serializing_if = "is_default")]
    pub project: Option<ProjectSpec>,
    /// How the world puts it on the board.
    #[serde(skip_serializing_if = "is_default")]
    pub order: Option<OrderSpec>,
    /// The actions, or `tag:X`, on finishing which a non-player settles it, or may set out on it.
    #[serde(skip_serializing_if = "is_default")]
    pub work: List<Name>,
    /// Conditions on a non-player for doing it unprompted: by `work`, for an order, or in another's party.
    #[serde(skip_serializing_if = "is_default")]
    pub willing: List<Name>,
    /// Effects of a success, for each member.
    #[serde(skip_serializing_if = "is_default")]
    pub success: List<Name>,
    /// Effects of anything else.
    #[serde(skip_serializing_if = "is_default")]
    pub failure: List<Name>,
    /// An expedition's, in order.
    #[serde(skip_serializing_if = "is_default")]
    pub phases: List<LegSpec>,
    /// The fewest and most members. Default: 1 to 4.
    #[serde(skip_serializing_if = "is_default")]
    pub party: Option<[Whole<16>; 2]>,
    /// What each member sets out with. Default: enough for every phase.
    #[serde(skip_serializing_if = "is_default")]
    pub supplies: Option<Count>,
    /// The loads that the party sets out with. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub cargo: Option<Bounded<0, 1000>>,
}

/// One phase of an expedition.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct LegSpec {
    /// What it is called. Default: its number.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Default: the venture's.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<Bounded<0, 1_000_000>>,
    /// Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub encounters: Option<Whole<20>>,
    /// The base chance of winning each. Default: the venture's.
    #[serde(skip_serializing_if = "is_default")]
    pub chance: Option<Share>,
    /// What the ground takes off that.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: Option<Share>,
    /// The chance of a storm.
    #[serde(skip_serializing_if = "is_default")]
    pub storm: Option<Share>,
    /// The chance of a mishap that does `damage`. A party's members split it evenly.
    #[serde(skip_serializing_if = "is_default")]
    pub hazard: Option<Share>,
    /// The health that a blow or a mishap takes. Default: none, and a lost encounter brings no blow.
    #[serde(skip_serializing_if = "is_default")]
    pub damage: Option<RangeSpec<0, 1_000_000>>,
    /// The loads that each encounter won brings. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub cargo: Option<Bounded<0, 1000>>,
    /// The supplies that each member uses. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub rations: Option<Count>,
}

/// Work that adds up, at one place, until something is built.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ProjectSpec {
    /// How much work it takes in all.
    #[serde(skip_serializing_if = "is_default")]
    pub needs: Option<Count>,
    /// The whole amount that one go does. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub share: Option<RangeSpec<0, 1000>>,
    /// Effects once it is finished, for whoever finished it.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
}

/// How the world puts a venture on the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct OrderSpec {
    /// Each midnight, if it is not there already. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub chance: Option<Share>,
    /// What filling it pays.
    #[serde(skip_serializing_if = "is_default")]
    pub reward: Option<Count>,
    /// How long it stays open. Default: a day.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<Bounded<0, 1_000_000>>,
}
