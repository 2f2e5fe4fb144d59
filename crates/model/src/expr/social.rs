//! The terms and effects of the social modules. Those about a pair are about the person and their target.

use super::Expr;
use crate::id::{FactId, FeelingId, GroupId, MemoryId, VerbId};

/// A term of a module's. Most of those about a pair are null with no target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SocialTerm {
    /// Of grudges, feuds and the exchange that they are in.
    Exchange(super::ExchangeTerm),
    /// Of ages, families and genomes.
    Life(super::LifeTerm),
    /// Of the courses that they have.
    Illness(super::IllnessTerm),
    /// Of wounds, might and fear.
    Harm(super::HarmTerm),
    /// Of pacing, a storylet's roles and metrics.
    Director(super::DirectorTerm),
    /// From 0 to 1, and 0.5 with `psyche` off.
    Mood,
    /// From 0 to 1, with its short and long parts together.
    Stress,
    /// The name of the one that shows, or `fine`.
    Emotion,
    /// How many copies they hold.
    Felt(FeelingId),
    /// What they take the fact to be; null if they have no belief about it.
    Believes(FactId),
    /// Whether they have any belief about the fact, true or not.
    Knows(FactId),
    /// The belief, or else the fact.
    Thinks(FactId),
    /// How often they have seen the target do this, or with no verb, met them.
    File(Option<VerbId>),
    /// How many they have of this kind, or with none, about the target.
    Memories(Option<MemoryId>),

    /// Theirs for the target, from −1 to 1.
    Regard,
    /// Theirs to the target, from −1 to 1.
    Attraction,
    /// With the target, from −1 to 1, and the same both ways round.
    Compatibility,
    /// Whether their regard for the target is at least `relations.friend_at`.
    Friend,
    /// Whether their regard for the target is at most `relations.foe_at`.
    Foe,
    /// Whether they and the target share blood or a household, or once shared a household.
    Kin,
    /// The person, whoever the target is; null if they have none.
    Partner,
    /// From 0 to 1, with the group or the one that stands in for it at the place in question.
    Fame(GroupId),
    /// Like `Fame`, for the ill that is thought of them. Neither cancels the other.
    Infamy(GroupId),

    /// What reports of their crimes have put on them, from 0 up.
    Heat,
    /// How many favours they owe the target.
    Owes,
    /// How many favours the target owes them.
    Owed,
    /// Whether they believe that the target did this, or with no verb, any crime.
    Blames(Option<VerbId>),
    /// The same, having seen it.
    Saw(Option<VerbId>),
    /// Their count of the target doing this, until it lapses.
    Sightings(VerbId),
    /// How often they have warned the target off this, until the count lapses.
    Warnings(VerbId),

    /// Of lines said, practices and the mood of a room.
    Barks(super::BarkTerm),
    /// Of talks, with the person as the partner and the target as the speaker.
    Talk(super::TalkTerm),
    /// Of money and goods.
    Economy(super::EconomyTerm),
    /// Whether they are at this task, or with none at any.
    Planning(Option<crate::id::ActionId>),
}

/// What `+=` and its like can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SocialField {
    /// Against the target.
    Grudge,
    /// A change goes to its short part, and a rise carries over to the long one.
    Stress,
    /// Theirs for the target.
    Regard,
    /// Theirs to the target. It moves only if the two may court.
    Attraction,
    /// With the group, or the one that stands in for it there. It stays from 0 to 1.
    Fame(GroupId),
    /// Like `Fame`, and kept apart from it.
    Infamy(GroupId),
    /// It never goes below 0.
    Heat,
    /// The favours that they owe the target, never below 0.
    Owes,
    /// Of the talk that the target is having with them. Outside one, nothing changes.
    Warmth,
    /// What they can spend, their household's purse included.
    Purse,
}

/// A call that belongs to a module. It acts on the actor unless it says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum SocialEffect {
    /// Starts, ends, hastens or tends a course.
    Illness(super::IllnessEffect),
    /// A blow, a trap or a taint.
    Harm(super::HarmEffect),
    /// Gives them the feeling, about the target if there is one.
    Feel(FeelingId),
    /// A pairing, a departure or an arrival.
    Life(super::LifeEffect),
    /// Moves an intensity, or calls for a storylet.
    Director(super::DirectorEffect),
    /// Has them believe, at first hand and full strength, that the fact has this value.
    Believe(FactId, Expr),
    /// Drops their belief about the fact.
    Forget(FactId),
    /// Gives them a memory of this kind, about the target if there is one.
    Remember(MemoryId),
    /// Dwells on their strongest memories, of the target if there is one.
    Recall,
    /// Toward the target.
    Deed(VerbId),
    /// Within a talk, with the actor as the partner and the target as the speaker.
    Talk(super::TalkEffect),
    /// With the target.
    Exchange(crate::id::ExchangeId),
    /// Mends the grudges both ways between them and the target, and ends the pair's own feud.
    Reconcile,
    /// An amount, to this person or else to the owner of the place in question.
    Pay(Expr, Option<Expr>),
}
