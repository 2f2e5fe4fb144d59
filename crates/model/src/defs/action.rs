//! What people can do, and where.

use crate::collections::Sparse;
use crate::expr::{Condition, Consideration, Effects};
use crate::id::{
    ActionId, Id, JobId, LineTopicId, NeedId, PastimeId, PersonId, PlaceId, SkillId, SlotId, SocialActId,
    TagId, ValueId, VerbId,
};
use crate::name::Name;
use crate::random::Range;
use crate::time::{Hours, Span};

/// Something that people can do, or a task made of such things. From `[action.ID]` or `[task.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    /// As it would stand after "is": "baking bread".
    pub label: Name,
    /// Ways to tell it in the past tense: "baked bread". `{target}` stands for the target's name.
    pub says: Vec<Name>,
    /// How the game should draw someone doing it. Never empty.
    pub pose: Option<Name>,
    /// What `tag:x` picks it by. `sleep` and `illegal` also have a meaning to the engine.
    pub tags: Vec<TagId>,

    /// Places that offer the action count besides these.
    pub at: Vec<Spot>,
    /// The kind of seat, bed or counter that it takes up while it lasts.
    pub slot: Option<SlotId>,
    /// When it may start.
    pub hours: Hours,
    /// The jobs of which one is needed; empty for anyone.
    pub jobs: Vec<JobId>,
    /// Who may consider it at all. Read once, with no place or target.
    pub when: Vec<Condition>,
    /// What must hold to start. Read for each place and target, and again on arrival.
    pub requires: Vec<Condition>,
    /// If it is aimed at someone, what must hold for them to qualify.
    pub target: Option<Vec<Condition>>,
    /// From its end until the same person can do it again.
    pub cooldown: Span,

    /// How far it lowers each need, drawn from the range.
    pub relieves: Vec<(NeedId, Range)>,
    /// What it is worth apart from any relief.
    pub appeal: f64,
    /// Below 0, it is done only when required.
    pub rank: f64,
    /// Multiply its weight. The odds of its check come last, if they are weighed.
    pub considerations: Vec<Consideration>,
    /// The kind of pastime that it counts as, which people tire of.
    pub pastime: Option<PastimeId>,
    /// The values that hold people back from it.
    pub against: Vec<ValueId>,

    /// How long it takes, drawn each time. At least 0.1.
    pub minutes: Range,
    /// Whether it runs to the end of the shift or routine entry that asks for it.
    pub stretch: bool,
    /// Multiplies how fast needs rise meanwhile.
    pub rates: Sparse<NeedId, f64>,
    /// Hours of practice for each hour spent.
    pub trains: Sparse<SkillId, f64>,
    /// Run on finishing it. Its check, if it has one, comes first.
    pub then: Effects,
    /// The deed that finishing it amounts to.
    pub deed: Option<VerbId>,
    /// What they say as they start it.
    pub say: Option<LineTopicId>,
    /// What it asks of its target.
    pub social_act: Option<SocialActId>,
    /// The kind of exchange that starting it starts.
    pub exchange: Option<crate::id::ExchangeId>,
    /// `None` if it moves neither money nor goods.
    pub trade: Option<Box<super::economy::Trade>>,
    /// Effort that a search counts for it, besides its minutes.
    pub cost: f64,
    /// Whether it is tagged `illegal`, or its deed is a crime.
    pub is_illegal: bool,
    /// It is a task if it has any.
    pub methods: Vec<super::planner::Method>,
}

impl Action {
    /// Whether people think of it by themselves.
    pub fn is_free(&self) -> bool {
        self.rank >= 0.0
            && (self.appeal != 0.0 || !self.relieves.is_empty())
            && !(self.is_task() && self.target.is_some())
    }

    /// Whether it is carried out by a plan of steps, and never as one act.
    #[inline]
    pub fn is_task(&self) -> bool {
        !self.methods.is_empty()
    }

    /// Whether someone doing it counts as asleep, which the tag `sleep` says.
    pub fn is_sleep(&self) -> bool {
        self.tags.contains(&TagId::SLEEP)
    }
}

/// One way of saying where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    /// Where they are, or where the target is if there is one.
    Here,
    /// Where they live; nowhere for the homeless.
    Home,
    /// Their own place of work, or else their job's; nowhere if there is neither.
    Work,
    /// Wherever this person is; nowhere while they walk.
    With(PersonId),
    /// Wherever the target is.
    WithTarget,
    /// The nearest of the places that match, from where they are.
    Nearest(Goal),
}

/// A set of places to search the map for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// This place and its copies.
    Place(PlaceId),
    /// The places that carry this tag themselves.
    Tag(TagId),
    /// The places that offer this action.
    Offer(ActionId),
}

/// Actions listed by name or by tag, with the tags already expanded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ActionSet {
    bits: Vec<u64>,
}

impl ActionSet {
    /// False for any action that was declared after the set was made.
    #[inline]
    pub fn contains(&self, action: ActionId) -> bool {
        self.bits.get(action.index() / 64).is_some_and(|word| word >> (action.index() % 64) & 1 == 1)
    }
}

impl FromIterator<ActionId> for ActionSet {
    fn from_iter<I: IntoIterator<Item = ActionId>>(actions: I) -> Self {
        let mut bits = Vec::new();
        for index in actions.into_iter().map(Id::index) {
            bits.resize(bits.len().max(index / 64 + 1), 0);
            bits[index / 64] |= 1 << (index % 64);
        }
        Self { bits }
    }
}

/// A kind of seat, bed or counter. How many there are is up to each place.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slot {
    /// Who may take one.
    pub when: Vec<Condition>,
}
