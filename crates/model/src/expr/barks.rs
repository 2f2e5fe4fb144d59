//! The terms of `barks`.

use crate::id::{LineId, PracticeId, RoleId};

/// With the module off, no practice is going on and nobody has a role.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BarkTerm {
    /// The mood of the place in question, from 0 to 1.
    Room,
    /// Whether they have ever said the line.
    Said(LineId),
    /// Whether it is going on at the place in question.
    Practice(PracticeId),
    /// Whether they have this role in a practice at the place in question.
    /// The pack reader refuses one in a role's own conditions, which would never end.
    Role(RoleId),
}
