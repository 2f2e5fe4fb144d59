//! The events of `illness`.

macro_rules! illness_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// A course took hold of someone, or was renewed. It may not show yet.
        Afflicted afflicted (0.15) {
            /// Who.
            person: N::Of<PersonId>,
            /// Which.
            course: N::Of<crate::id::CourseId>,
            /// Who gave it to them.
            from: Option<N::Of<PersonId>>,
            /// How bad it is now.
            severity: f64,
            /// Whether it came by contagion.
            caught: bool,
        }
        /// Someone's course entered a phase.
        PhaseBegan phase_began (0.1) {
            /// Who.
            person: N::Of<PersonId>,
            /// The course.
            course: N::Of<crate::id::CourseId>,
            /// The phase's id.
            phase: Name,
            /// Whether it is hidden.
            quiet: bool,
            /// The minute when it should end.
            until: f64,
        }
        /// A course showed itself, in a phase that `tells`.
        Showed showed (0.4) {
            /// In whom.
            person: N::Of<PersonId>,
            /// Which.
            course: N::Of<crate::id::CourseId>,
            /// Who gave it to them.
            from: Option<N::Of<PersonId>>,
            /// Whether it is a wound.
            wound: bool,
            /// Where they were.
            place: N::Of<PlaceId>,
        }
        /// Someone was tended.
        Tended tended (0.35) {
            /// Who.
            person: N::Of<PersonId>,
            /// By whom.
            by: Option<N::Of<PersonId>>,
            /// For which courses. There are none if they were only helped up.
            courses: Vec<N::Of<crate::id::CourseId>>,
            /// How well, from 0 to 1.
            quality: f64,
            /// Where.
            place: N::Of<PlaceId>,
        }
        /// A course ended, and left someone alive.
        Recovered recovered (0.2) {
            /// Who.
            person: N::Of<PersonId>,
            /// Which.
            course: N::Of<crate::id::CourseId>,
            /// Whether it was cured, rather than running out.
            cured: bool,
            /// Whether it was a wound.
            wound: bool,
        }
        /// A fatal phase ran out, and took someone with it.
        Succumbed succumbed (0.6) {
            /// Who.
            person: N::Of<PersonId>,
            /// The course.
            course: N::Of<crate::id::CourseId>,
        }
    }};
}
pub(super) use illness_events;
