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

/// A tree that gives a [`Value`] when it is read for a person and an occasion.
#[derive(Clone, Debug, PartialEq)]
// A plain tag is quicker to match on than one folded into a field.
#[repr(u8)]
pub enum Expr {
    /// A number, text, truth or null that is known when the pack loads.
    Literal(Fact),
    /// Something about the person; null if there is none.
    Own(Own),
    /// Something about the world or the occasion, such as the hour or the target.
    World(WorldTerm),
    /// Something about the place that the expression gives; null if it gives none.
    Of(Box<Expr>, PlaceTerm),
    /// The second expression as the person given by the first would read it, with the original
    /// person as their target.
    As(Box<Expr>, Box<Expr>),

    /// True of whatever does not hold, null included.
    Not(Box<Expr>),
    /// `and`, which stops at the first that does not hold.
    All(Vec<Expr>),
    /// `or`, which stops at the first that holds.
    Any(Vec<Expr>),
    /// Left, then right. Numbers within 10⁻⁹ are equal.
    Compare(Comparison, Box<[Expr; 2]>),
    /// Left, then right, each read as a number.
    Math(Operator, Box<[Expr; 2]>),
    /// A function of one number.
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
    /// A term that belongs to a module, rather than to the core.
    Social(SocialTerm),
    /// Dice, thrown afresh at each reading.
    Roll(Box<Roll>),
    /// The text of a row.
    Draw(Box<Draw>),
}

/// A check as a pack asks for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    /// The one that the person rolls with.
    pub skill: SkillId,
    /// Points against them, read at each attempt.
    pub difficulty: Expr,
    /// The skill with which the target resists, if it is opposed.
    pub against: Option<SkillId>,
}

/// What can be read of a person.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub enum Own {
    /// As the pack writes it, not the name that they are called by.
    Id,
    /// In years.
    Age,
    /// Whether inputs make their choices.
    Player,
    /// Whether their profile carries it.
    Tag(TagId),
    /// Whether they are in the group, or in one that stands in for it.
    Group(GroupId),
    /// Whether this is their job, on shift or not.
    Job(JobId),
    /// Whether they have any job.
    Employed,
    /// Whether a shift of theirs is on.
    OnShift,
    /// Null if they have none.
    Home,
    /// Their own workplace, or else their job's; null with neither.
    Work,
    /// Null while they walk or are away.
    Here,
    /// Whether they are on their way somewhere.
    Walking,
    /// Whether they are at one of these actions, which walking to it is not.
    Doing(ActionSet),
    /// From 0 (met) to 1.
    Need(NeedId),
    /// `var.X` or `money`; 0 if it was never set.
    Variable(VariableId),
    /// How many they carry, leaving out any pantry.
    Item(ItemId),
    /// From 0 to 1, and `core.trait_default` if they do not list it.
    Trait(TraitId),
    /// How dearly they hold it, from 0 to 1.
    Value(ValueId),
    /// The factor that use has put on the action's weight; 1 with no habit.
    Habit(ActionId),
    /// The factor that their profile puts on the action's weight; 1 if it gives none.
    Instinct(ActionId),
    /// Level over maximum.
    Skill(SkillId),
    /// In the skill, less any rust.
    Level(SkillId),
    /// The factor on how fast they learn the skill; 1 if they do not list it.
    Talent(SkillId),
    /// How tired they are of the pastime, from 0 to 1.
    Tolerance(PastimeId),
    /// Whether they hold this wish or dream.
    Wish(WishId),
    /// What their wish is about; null if they do not hold it, or it has no subject.
    Subject(WishId),
    /// How many wishes they hold, a dream aside.
    Wishes,
    /// Whether they hold any dream.
    Dreaming,
    /// How often the wish has been granted to them.
    Granted(WishId),
    /// The points that are left: `health` or `endurance`.
    Left(Pool),
    /// The points when whole: `max_health` or `max_endurance`.
    Full(Pool),
    /// Whether the effect is on them.
    Lingering(LingeringId),
    /// Its sum over all that lingers on them.
    Modifier(ModifierId),
    /// `checks.ability` if they do not list it.
    Ability(AbilityId),
    /// As a character.
    OwnLevel,
    /// Of their latest check.
    Margin,
}

impl Own {
    /// Whether it gives true or false, as against a number, a text or a place.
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

    /// Whether it always gives a number. A truth does not count.
    pub fn is_number(&self) -> bool {
        !self.is_truth()
            && !matches!(self, Self::Id | Self::Home | Self::Work | Self::Here | Self::Subject(_))
    }
}

/// The two pools that every body has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    /// Lost to wounds. It can fall below 0.
    Health,
    /// Spent on moving and fighting. It never reads below 0.
    Endurance,
}

/// What can be read of the world and of the occasion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorldTerm {
    /// Of the day, with its fraction.
    Hour,
    /// Since the start.
    Minute,
    /// Whole days since the start, from 0.
    Day,
    /// From 0, in a week of `core.week` days.
    Weekday,
    /// The truth of it, whatever anyone believes.
    Fact(FactId),
    /// A value that the game or an effect keeps; null until one does.
    Kept(KeptId),
    /// From 0 up to 1.
    Random,
    /// Someone named in the pack, as in `person.sam`.
    Person(PersonId),
    /// A place named in the pack, as in `place.inn`.
    Place(PlaceId),
    /// The person whose expression it is.
    Actor,
    /// Whom the action, deed or wish is aimed at; null if nobody.
    Target,
    /// The place in question, or else where the person is.
    Venue,
    /// What the occasion is about, such as the subject of a wish or the object of a deed; null if nothing.
    Topic,
    /// Minutes of walking to the place in question.
    Travel,
}

/// What can be read of a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaceTerm {
    /// Whether it or a place around it matches.
    Matches(Goal),
    /// Whether it lies in the region, or is a copy of a place that does.
    Region(RegionId),
    /// Whether it and all around it are open now.
    Open,
    /// Its own factor on relief, whatever its parent's.
    Quality,
    /// Of it, or else of a place around it. A group gives its first member, and the world null.
    Owner,
    /// How many it has now.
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

/// Numbers within 10⁻⁹ of each other count as equal in all of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// `==`, which also compares texts, people and places.
    Equal,
    /// `!=`, which also compares texts, people and places.
    Unequal,
    /// `<`.
    Less,
    /// `<=`.
    AtMost,
    /// `>`.
    Greater,
    /// `>=`.
    AtLeast,
}

/// Dividing by 0 gives 0, as does its remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `+`.
    Add,
    /// `-` between two numbers.
    Subtract,
    /// `*`.
    Multiply,
    /// `/`, which keeps the fraction.
    Divide,
    /// Never negative.
    Remainder,
    /// `min`, and the upper bound of `clamp`.
    Min,
    /// `max`, and the lower bound of `clamp`.
    Max,
}

/// Arithmetic on one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// `-x`, which never gives −0.
    Negate,
    /// Without its sign.
    Abs,
    /// Down to a whole number, so away from 0 if negative.
    Floor,
    /// Up to a whole number, so toward 0 if negative.
    Ceil,
    /// To the nearest whole number. Halves go away from 0.
    Round,
}

/// A number read from the world and shaped into a factor.
#[derive(Clone, Debug, PartialEq)]
pub struct Consideration {
    /// What explanations call its factor.
    pub name: Name,
    /// The pack's `of`, read as a number.
    pub input: Expr,
    /// The inputs that become 0 and 1 on the curve. They differ.
    pub from: [f64; 2],
    /// The shape between those ends, from 0 to 1 on both axes.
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

    /// Before compensation. An input beyond `from` counts as the nearer end.
    #[inline]
    pub fn factor(&self, input: f64) -> f64 {
        let x = ((input - self.from[0]) / (self.from[1] - self.from[0])).clamp(0.0, 1.0);
        self.to[0] + (self.to[1] - self.to[0]) * self.curve.at(x)
    }
}
