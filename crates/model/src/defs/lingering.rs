//! The one mechanism behind illness, injuries, criticals and whatever else hangs on someone.

use super::action::ActionSet;
use crate::collections::Sparse;
use crate::expr::Effects;
use crate::id::{ActionId, CueId, ModifierId, NeedId};
use crate::name::Name;
use crate::time::Span;

/// Something that hangs on a person for a while. From `[lingering.ID]`, or a phase of a course.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lingering {
    /// As it would stand after "is": "limping".
    pub label: Name,
    /// Added up by name over all that linger on someone.
    pub modifiers: Sparse<ModifierId, f64>,
    /// The actions that it rules out. Its bans in a fight are in `combat`.
    pub bans: ActionSet,
    /// Multiplies the weight of options.
    pub weights: Sparse<ActionId, f64>,
    /// Multiplies how fast needs rise.
    pub rates: Sparse<NeedId, f64>,
    /// Multiplies walking speed. At 0 there is no walking.
    pub pace: Option<f64>,
    /// It ends after this long, or on the last of its cues, whichever is first.
    pub lasts: Option<Span>,
    /// A cue, and how many of it end the effect.
    pub until: Option<(CueId, u32)>,
    /// Run when it runs out, but not when it is lifted.
    pub then: Effects,
    /// If it is a phase, its course, which alone puts it on and takes it off.
    pub course: Option<crate::id::CourseId>,
    /// What it does in a fight.
    pub combat: Option<Box<crate::spec::Hindrance>>,
}
