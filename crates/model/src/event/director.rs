//! The events of `director`.

macro_rules! director_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// A storylet fired. Its effects come next, as part of the same incident.
        Storylet storylet (0.7) {
            /// Which.
            storylet: N::Of<crate::id::StoryletId>,
            /// What it is called.
            label: Name,
            /// Its lead, if it casts anyone.
            person: Option<N::Of<PersonId>>,
            /// Who has its other roles, in order.
            others: Vec<N::Of<PersonId>>,
            /// Where, if anywhere.
            place: Option<N::Of<PlaceId>>,
        }
        /// A subject's intensity entered another phase.
        Paced paced {
            /// Which subject.
            subject: N::Of<crate::id::PlotId>,
            /// Which phase.
            phase: crate::defs::director::Pacing,
        }
    }};
}
pub(super) use director_events;
