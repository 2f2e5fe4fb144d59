//! The settings of illnesses and their tending.

use super::Scope::Person;
use super::{Knob, settings};
use crate::name::Name;

settings! {
    /// How courses spread, how long they run and what tending does for them.
    Illness in illness as athelas {
        /// Multiplies the chance, for each hour with a carrier, that someone catches a course.
        contagion: f64 = 1.0, "times" [0, 1000] => Person(Knob::Contagion);
        /// Multiplies the length of each phase that they enter.
        duration: f64 = 1.0, "times" [0, 1000] => Person(Knob::Duration);
        /// Multiplies the daily chance that a course comes on them by itself.
        onset: f64 = 1.0, "times" [0, 1000] => Person(Knob::Onset);

        /// Severity at which a course runs just as written, unless the course has its own.
        sev_at: f64 = 0.5, "severity" [0.01, 1];
        /// Factor on a phase's length for each 0.5 of severity over that. At 1, severity does not change lengths.
        sev_stretch: f64 = 2.0, "times" [0.01, 1000];
        /// How far severity sharpens or blunts a phase's rates and weights. At 0, it does neither.
        sev_depth: f64 = 1.0, "times" [0, 10];

        /// Quality of tending by someone with no skill.
        tend_base: f64 = 0.5, "share" [0, 1];
        /// The skill that raises that quality, to 1 at its maximum.
        tend_skill: Option<Name> = None;
        /// Share of what is left of a phase that tending of the best quality takes off.
        tend_hasten: f64 = 0.25, "share" [0, 1];
    }
}
