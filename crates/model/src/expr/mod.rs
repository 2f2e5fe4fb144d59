//! Compiled expressions and effects: a closed set of terms over ids.
//!
//! The pack reader has checked their types. Reading one never fails: what is missing is null, and
//! arithmetic stays finite.

mod barks;
mod condition;
mod dialogue;
mod dice;
mod director;
mod economy;
mod effect;
mod exchanges;
mod harm;
mod illness;
mod lives;
mod social;
mod value;

pub use barks::BarkTerm;
pub use condition::{Bracket, Condition};
pub use dialogue::{TalkEffect, TalkTerm};
pub use dice::{Draw, Roll};
pub use director::{DirectorEffect, DirectorTerm, Reliance};
pub use economy::EconomyTerm;
pub use effect::{Assign, Effect, Effects, Field, Phrase};
pub use exchanges::ExchangeTerm;
pub use harm::{HarmEffect, HarmTerm};
pub use illness::{IllnessEffect, IllnessTerm};
pub use lives::{LifeEffect, LifeTerm};
pub use social::{SocialEffect, SocialField, SocialTerm};
pub use value::{Subject, Value, tame};

use crate::curve::Curve;
use crate::defs::{ActionSet, Goal};
use crate::fact::Fact;
use crate::id::{
    AbilityId, ActionId, FactId, GroupId, ItemId, JobId, KeptId, LingeringId, ModifierId, NeedId, PastimeId,
    PersonId, PlaceId, RegionId, SkillId, SlotId, TagId, TraitId, ValueId, VariableId, WishId,
};
use crate::name::Name;

#[derive(Clone, Debug, PartialEq)]
// A plain tag is quicker to match on than one folded into a field.
#[repr(u8)]
pub enum Expr {
    Literal(Fact),
    /// Something about the person; null if there is none.
    Own(Own),
    World(WorldTerm),
    /// Something about the place that the expression gives; null if it gives none.
    Of(Box<Expr>, PlaceTerm),
    /// The second expression as the person given by the first would read it, with the original
    /// person as their target.
    As(Box<Expr>, Box<Expr>),

    Not(Box<Expr>),
    All(Vec<Expr>),
    Any(Vec<Expr>),
    Compare(Comparison, Box<[Expr; 2]>),
    Math(Operator, Box<[Expr; 2]>),
    Apply(Function, Box<Expr>),
    /// Condition, then, else.
    If(Box<[Expr; 3]>),
    /// Whether the hour is from the first up to the second, past midnight if need be.
    During(Box<[Expr; 2]>),
    /// True with this probability.
    Chance(Box<Expr>),
    /// Whether the person is in the same outermost place as this one, and neither is walking.
    With(Box<Expr>),
    /// Whether the first place is the second, or inside it.
    Inside(Box<[Expr; 2]>),
    /// Someone in the same outermost place, drawn from those who meet the condition as `target`.
    /// The pack reader refuses one inside another, which could take for ever.
    Someone(Box<Expr>),
    /// The chance of passing.
    Odds(Box<Test>),
    Social(SocialTerm),
    Roll(Box<Roll>),
    /// The text of a row.
    Draw(Box<Draw>),
}

/// A check as a pack asks for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub skill: SkillId,
    pub difficulty: Expr,
    /// The skill with which the target resists, if it is opposed.
    pub against: Option<SkillId>,
}

/// What can be read of a person.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub enum Own {
    Id,
    Age,
    Player,
    Tag(TagId),
    Group(GroupId),
    Job(JobId),
    Employed,
    /// Whether a shift of theirs is on.
    OnShift,
    Home,
    Work,
    /// Null while they walk or are away.
    Here,
    Walking,
    Doing(ActionSet),
    Need(NeedId),
    Variable(VariableId),
    Item(ItemId),
    Trait(TraitId),
    Value(ValueId),
    Habit(ActionId),
    Instinct(ActionId),
    /// Level over maximum.
    Skill(SkillId),
    Level(SkillId),
    Talent(SkillId),
    Tolerance(PastimeId),
    /// Whether they hold this wish or dream.
    Wish(WishId),
    Subject(WishId),
    /// How many wishes they hold, a dream aside.
    Wishes,
    /// Whether they hold any dream.
    Dreaming,
    Granted(WishId),
    Left(Pool),
    Full(Pool),
    Lingering(LingeringId),
    Modifier(ModifierId),
    Ability(AbilityId),
    /// As a character.
    OwnLevel,
    /// Of their latest check.
    Margin,
}

impl Own {
    pub fn is_truth(&self) -> bool {
        use Own::*;
        matches!(
            self,
            Player
                | Tag(_)
                | Group(_)
                | Job(_)
                | Employed
                | OnShift
                | Walking
                | Doing(_)
                | Wish(_)
                | Dreaming
                | Lingering(_)
        )
    }

    pub fn is_number(&self) -> bool {
        !self.is_truth()
            && !matches!(self, Self::Id | Self::Home | Self::Work | Self::Here | Self::Subject(_))
    }
}

/// The two pools that every body has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    Health,
    Endurance,
}

/// What can be read of the world and of the occasion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorldTerm {
    /// Of the day, with its fraction.
    Hour,
    /// Since the start.
    Minute,
    Day,
    Weekday,
    Fact(FactId),
    Kept(KeptId),
    /// From 0 up to 1.
    Random,
    Person(PersonId),
    Place(PlaceId),
    /// The person whose expression it is.
    Actor,
    Target,
    /// The place in question, or else where the person is.
    Venue,
    Topic,
    /// Minutes of walking to the place in question.
    Travel,
}

/// What can be read of a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaceTerm {
    /// Whether it or a place around it matches.
    Matches(Goal),
    Region(RegionId),
    Open,
    Quality,
    Owner,
    Stock(ItemId),
    /// Slots of this kind left; a million if there is no limit.
    Free(SlotId),
    /// Share of its limited slots that are taken.
    Taken,
    /// How many people other than the person are in it.
    Company,
    /// As the person knows it.
    Danger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// Dividing by 0 gives 0, as does its remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Never negative.
    Remainder,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Negate,
    Abs,
    Floor,
    Ceil,
    Round,
}

/// A number read from the world and shaped into a factor.
#[derive(Clone, Debug, PartialEq)]
pub struct Consideration {
    pub name: Name,
    pub input: Expr,
    /// The inputs that become 0 and 1 on the curve. They differ.
    pub from: [f64; 2],
    pub curve: Curve,
    /// The factors that the curve's 0 and 1 become. Neither is negative.
    pub to: [f64; 2],
}

impl Consideration {
    /// No factor that it gives is above this, rounding and compensation included.
    pub fn ceiling(&self) -> f64 {
        let [low, high] = self.to;
        let most = if low > high { low } else { high };
        if most > 1.0 { most * 1.000_001 } else { 1.000_001 }
    }

    #[inline]
    pub fn factor(&self, input: f64) -> f64 {
        let x = ((input - self.from[0]) / (self.from[1] - self.from[0])).clamp(0.0, 1.0);
        self.to[0] + (self.to[1] - self.to[0]) * self.curve.at(x)
    }
}
