//! The terms of `barks`.

use crate::id::{LineId, PracticeId, RoleId};

/// All but `Said` are about the place in question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BarkTerm {
    Room,
    Said(LineId),
    Practice(PracticeId),
    /// The pack reader refuses one in a role's own conditions, which would never end.
    Role(RoleId),
}
