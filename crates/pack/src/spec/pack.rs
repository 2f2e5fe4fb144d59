//! The top level of a pack, as written.

use derive_setters::Setters;
use fateloom_model::fact::Fact;
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, LinkSpec, List, Named, PersonSpec, PlaceSpec, Share, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::{ActionSpec, LingeringSpec, SlotSpec};
use super::barks::{LineSpec, PracticeSpec, SocialActSpec};
use super::dialogue::{ApproachSpec, LearnedSpec, PromiseSpec, TalkSpec, ThreadSpec};
use super::director::StoryletSpec;
use super::exchanges::{ExchangeSpec, MannerSpec, TopicSpec};
use super::lives::{BlendsSpec, GeneSpec, NewcomerSpec, StageSpec};
use super::schedule::{JobSpec, RegionSpec, RoutineSpec};
use super::social::{BreakSpec, FeelingSpec, GroupSpec, MemorySpec, VerbSpec};
use super::table::TableSpec;
use super::wants::{NeedSpec, PastimeSpec, SkillSpec, WishSpec};

/// A Fateloom pack, or one file of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "Fateloom pack")]
pub(crate) struct PackSpec {
    /// What the pack calls itself.
    #[serde(skip_serializing_if = "is_default")]
    pub title: Option<Name>,
    /// The seed of worlds that are given none. Default: "fateloom".
    #[serde(skip_serializing_if = "is_default")]
    pub seed: Option<Name>,
    /// Bundled packs, and files or folders relative to this file, to read first.
    #[serde(skip_serializing_if = "is_default")]
    pub include: List<Name>,
    /// A name for each day of the week.
    #[serde(skip_serializing_if = "is_default")]
    pub weekdays: List<Name>,
    /// The traits that people can have.
    #[serde(skip_serializing_if = "is_default")]
    pub traits: List<Name>,
    /// The abilities that people can have, besides `brain`, `constitution` and `dexterity`.
    #[serde(skip_serializing_if = "is_default")]
    pub abilities: List<Name>,
    /// The things that people can care about.
    #[serde(skip_serializing_if = "is_default")]
    pub values: List<Name>,
    /// The things that people and places can hold.
    #[serde(skip_serializing_if = "is_default")]
    pub items: List<Name>,
    /// The numbers that each person has, besides `money`.
    #[serde(skip_serializing_if = "is_default")]
    pub variables: List<Name>,
    /// Tags that nothing carries yet.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: List<Name>,
    /// Groups that nobody is in yet.
    #[serde(skip_serializing_if = "is_default")]
    pub groups: List<Name>,
    /// Cues that no lingering effect waits for.
    #[serde(skip_serializing_if = "is_default")]
    pub cues: List<Name>,
    /// The facts of the world, with their starting values.
    #[serde(skip_serializing_if = "is_default")]
    pub facts: Named<Fact>,
    /// Values for settings, in place of their defaults.
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Named<serde_json::Value>,
    /// By kind of event, how much it matters to the story.
    #[serde(skip_serializing_if = "is_default")]
    pub story: Named<Share>,
    /// Needs, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub need: Named<NeedSpec>,
    /// Places, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub place: Named<PlaceSpec>,
    /// The ways between places.
    #[serde(skip_serializing_if = "is_default")]
    pub link: List<LinkSpec>,
    /// People, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub person: Named<PersonSpec>,
    /// Kinds of slot, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub slot: Named<SlotSpec>,
    /// Kinds of pastime, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub pastime: Named<PastimeSpec>,
    /// Skills, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub skill: Named<SkillSpec>,
    /// Actions, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub action: Named<ActionSpec>,
    /// Jobs, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub job: Named<JobSpec>,
    /// Routines, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub routine: Named<RoutineSpec>,
    /// Wishes and dreams, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub wish: Named<WishSpec>,
    /// Lingering effects, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub lingering: Named<LingeringSpec>,
    /// Illnesses, wounds and poisons, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub course: Named<super::CourseSpec>,
    /// Weapons, poisons and the makings of traps, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub means: Named<super::MeansSpec>,
    /// The courses that harms leave, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub wound: Named<super::WoundSpec>,
    /// Kinds of trap, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub trap: Named<super::TrapSpec>,
    /// Factors that `harm.might` can name, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub might: Named<super::ConsiderationSpec>,
    /// Weapons, shields and armour, by id. Each is carried as the item of that id.
    #[serde(skip_serializing_if = "is_default")]
    pub gear: Named<super::GearSpec>,
    /// The sheets that monsters and extras are spawned from, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub foe: Named<super::SheetSpec>,
    /// Critical tables, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub critical: Named<super::CriticalSpec>,
    /// Activity types, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub activity: Named<super::ActivitySpec>,
    /// Their templates, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub venture: Named<super::VentureSpec>,
    /// Roles in a fighting party, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub party_role: Named<super::PartyRoleSpec>,
    /// By skill, what each passive skill feeds.
    #[serde(skip_serializing_if = "is_default")]
    pub passive: Named<List<super::FeedSpec>>,
    /// By tier, what a crafted good costs against a common one. Default: the same.
    #[serde(skip_serializing_if = "is_default")]
    pub tier_prices: Named<super::Factor>,
    /// Kinds of deed, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub verb: Named<VerbSpec>,
    /// Kinds of exchange, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub exchange: Named<ExchangeSpec>,
    /// Topics of conversation, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub topic: Named<TopicSpec>,
    /// Manners of speaking, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub manner: Named<MannerSpec>,
    /// Goods, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub good: Named<super::GoodSpec>,
    /// Production chains, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub chain: Named<super::ChainSpec>,
    /// Tasks, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub task: Named<super::TaskSpec>,
    /// Feelings, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub feeling: Named<FeelingSpec>,
    /// Breaks, by id.
    #[serde(skip_serializing_if = "is_default", rename = "break")]
    pub breakdown: Named<BreakSpec>,
    /// Kinds of memory, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub memory: Named<MemorySpec>,
    /// Groups, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub group: Named<GroupSpec>,
    /// Lines, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub line: Named<LineSpec>,
    /// Practices, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub practice: Named<PracticeSpec>,
    /// Social acts, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub social_act: Named<SocialActSpec>,
    /// Approaches, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub approach: Named<ApproachSpec>,
    /// Threads, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub thread: Named<ThreadSpec>,
    /// Promises, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub promise: Named<PromiseSpec>,
    /// Things that can be learned about people, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub learned: Named<LearnedSpec>,
    /// What a talk starts with.
    #[serde(skip_serializing_if = "is_default")]
    pub talk: TalkSpec,
    /// Storylets, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub storylet: Named<StoryletSpec>,
    /// By id, lists of storylets that are dealt in a shuffled order.
    #[serde(skip_serializing_if = "is_default")]
    pub deck: Named<List<Name>>,
    /// Stages of life, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub stage: Named<StageSpec>,
    /// What every child born in play starts with.
    #[serde(skip_serializing_if = "is_default")]
    pub newborn: PersonSpec,
    /// Kinds of newcomer, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub newcomer: Named<NewcomerSpec>,
    /// Genes, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub gene: Named<GeneSpec>,
    /// The numbers that are inherited.
    #[serde(skip_serializing_if = "is_default")]
    pub blend: BlendsSpec,
    /// Regions, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub region: Named<RegionSpec>,
    /// Roll tables, by id.
    #[serde(skip_serializing_if = "is_default")]
    pub table: Named<TableSpec>,
    /// The pack's own figures, by name.
    #[serde(skip_serializing_if = "is_default")]
    pub metric: Named<super::MetricSpec>,
    /// Tests of the pack, by name.
    #[serde(skip_serializing_if = "is_default")]
    pub scenario: Named<super::ScenarioSpec>,
    /// How the town grows when asked for more people.
    #[serde(skip_serializing_if = "is_default")]
    pub growth: GrowthSpec,
}

/// How a town grows: by districts, each a copy of the pack's own places with new people in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct GrowthSpec {
    /// The place by which a district is linked to its neighbours. Default: the first outermost place.
    #[serde(skip_serializing_if = "is_default")]
    pub gate: Option<Name>,
    /// The walk between neighbouring gates. Default: 12.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<Bounded<0, 10_000>>,
    /// Given names to draw from. Default: a built-in list.
    #[serde(skip_serializing_if = "is_default")]
    pub given_names: List<Name>,
    /// Family names to draw from. Default: a built-in list.
    #[serde(skip_serializing_if = "is_default")]
    pub family_names: List<Name>,
    /// Names for new districts, in order. Default: made-up English ones.
    #[serde(skip_serializing_if = "is_default")]
    pub district_names: List<Name>,
    /// How far traits and values stray from those of the person copied. Default: 0.2.
    #[serde(skip_serializing_if = "is_default")]
    pub variety: Option<Share>,
    /// The share of workers whose workplace is in a neighbouring district. Default: 0.05.
    #[serde(skip_serializing_if = "is_default")]
    pub commuters: Option<Share>,
}
