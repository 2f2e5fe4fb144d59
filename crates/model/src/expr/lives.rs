//! The terms and effects of `lifecycle` and `genetics`.

use crate::id::{AlleleId, GeneId, LookId, NewcomerId, StageId};
use crate::name::Name;

/// Those of the genome are null or false for someone who has none, and with `genetics` off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LifeTerm {
    /// Whether their profile marks them `essential`.
    Essential,
    /// The id of their stage of life; null with `lifecycle` off.
    Stage,
    /// Whether this is their stage now.
    InStage(StageId),
    /// Whether they have a partner.
    Married,
    /// Those who remain.
    Children,
    /// How many of their household and family share their home.
    Housemates,
    /// Whether they will take a job that falls vacant.
    SeeksWork,
    /// Whether they and the target could become partners.
    Match,

    /// How many posts are unfilled in the district of the place in question.
    Vacancies,
    /// How many homes stand empty in the district of the place in question.
    EmptyHomes,

    /// The text that the gene shows as.
    Gene(GeneId),
    /// Whether any copy of the gene is this allele, showing or not.
    Carries(GeneId, AlleleId),
    /// The number, as expressed.
    Look(LookId),
}

/// The changes of life that a pack can bring about.
#[derive(Clone, Debug, PartialEq)]
pub enum LifeEffect {
    /// With the target.
    Pair,
    /// They leave for good, for this reason.
    Depart(Name),
    /// They die, for this reason.
    Perish(Name),
    /// At the place in question.
    Arrive(NewcomerId),
}
