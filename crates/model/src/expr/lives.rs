//! The terms and effects of `lifecycle` and `genetics`.

use crate::id::{AlleleId, GeneId, LookId, NewcomerId, StageId};
use crate::name::Name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LifeTerm {
    Essential,
    Stage,
    InStage(StageId),
    Married,
    /// Those who remain.
    Children,
    Housemates,
    SeeksWork,
    /// Whether they and the target could become partners.
    Match,

    // In the district of the place in question.
    Vacancies,
    EmptyHomes,

    Gene(GeneId),
    Carries(GeneId, AlleleId),
    Look(LookId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LifeEffect {
    /// With the target.
    Pair,
    Depart(Name),
    Perish(Name),
    /// At the place in question.
    Arrive(NewcomerId),
}
