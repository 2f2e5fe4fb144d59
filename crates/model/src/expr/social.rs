//! The terms and effects of the social modules. Those about a pair are about the person and their target.

use super::Expr;
use crate::id::{FactId, FeelingId, GroupId, MemoryId, VerbId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SocialTerm {
    Exchange(super::ExchangeTerm),
    Life(super::LifeTerm),
    Illness(super::IllnessTerm),
    Harm(super::HarmTerm),
    Director(super::DirectorTerm),
    Mood,
    Stress,
    Emotion,
    /// How many copies they hold.
    Felt(FeelingId),
    Believes(FactId),
    Knows(FactId),
    /// The belief, or else the fact.
    Thinks(FactId),
    /// How often they have seen the target do this, or with no verb, met them.
    File(Option<VerbId>),
    /// How many they have of this kind, or with none, about the target.
    Memories(Option<MemoryId>),

    Regard,
    Attraction,
    Compatibility,
    Friend,
    Foe,
    Kin,
    Partner,
    Fame(GroupId),
    Infamy(GroupId),

    Heat,
    Owes,
    Owed,
    /// Whether they believe that the target did this, or with no verb, any crime.
    Blames(Option<VerbId>),
    /// The same, having seen it.
    Saw(Option<VerbId>),
    Sightings(VerbId),
    Warnings(VerbId),

    Barks(super::BarkTerm),
    Talk(super::TalkTerm),
    Economy(super::EconomyTerm),
    /// Whether they are at this task, or with none at any.
    Planning(Option<crate::id::ActionId>),
}

/// What `+=` and its like can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SocialField {
    /// Against the target.
    Grudge,
    Stress,
    Regard,
    Attraction,
    Fame(GroupId),
    Infamy(GroupId),
    Heat,
    Owes,
    Warmth,
    Purse,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SocialEffect {
    Illness(super::IllnessEffect),
    Harm(super::HarmEffect),
    Feel(FeelingId),
    Life(super::LifeEffect),
    Director(super::DirectorEffect),
    Believe(FactId, Expr),
    Forget(FactId),
    Remember(MemoryId),
    /// Dwells on their strongest memories, of the target if there is one.
    Recall,
    /// Toward the target.
    Deed(VerbId),
    Talk(super::TalkEffect),
    /// With the target.
    Exchange(crate::id::ExchangeId),
    Reconcile,
    /// An amount, to this person or else to the owner of the place in question.
    Pay(Expr, Option<Expr>),
}
