//! The events of `barks`.

macro_rules! bark_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Someone said a line.
        Said said (0.05) {
            /// Who.
            person: N::Of<PersonId>,
            /// To whom.
            listener: Option<N::Of<PersonId>>,
            /// Which.
            line: N::Of<crate::id::LineId>,
            /// Its words.
            text: Name,
        }
        /// A social act had its answer.
        Asked asked (0.3) {
            /// Who asked.
            person: N::Of<PersonId>,
            /// Whom.
            other: N::Of<PersonId>,
            /// What.
            act: N::Of<crate::id::SocialActId>,
            /// Whether the answer was yes.
            accepted: bool,
            /// What the one asked made of it.
            score: f64,
        }
        /// A line to show for a meeting in view. It changes nothing, and is not counted.
        Barked barked {
            /// Who speaks.
            person: N::Of<PersonId>,
            /// To whom.
            listener: N::Of<PersonId>,
            /// Which line.
            line: N::Of<crate::id::LineId>,
            /// Its words.
            text: Name,
            /// Real seconds to wait before showing it.
            delay: f64,
        }
    }};
}
pub(super) use bark_events;
