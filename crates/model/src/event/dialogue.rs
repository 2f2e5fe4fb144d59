//! The events of `dialogue`.

macro_rules! dialogue_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// A talk began.
        TalkStarted talk_started (0.1) {
            /// The speaker.
            person: N::Of<PersonId>,
            /// Their partner.
            other: N::Of<PersonId>,
        }
        /// A talk ended.
        TalkEnded talk_ended (0.1) {
            /// The speaker.
            person: N::Of<PersonId>,
            /// Their partner.
            other: N::Of<PersonId>,
            /// Why.
            parting: crate::state::Farewell,
            /// How warm it was by then.
            warmth: f64,
        }
        /// Someone learned something about another.
        Learned learned (0.3) {
            /// Who.
            person: N::Of<PersonId>,
            /// About whom.
            other: N::Of<PersonId>,
            /// What.
            key: N::Of<crate::id::LearnedId>,
            /// Its value.
            value: Fact,
        }
        /// Someone made a promise.
        Promised promised (0.4) {
            /// Who.
            person: N::Of<PersonId>,
            /// To whom.
            other: N::Of<PersonId>,
            /// Which.
            promise: N::Of<crate::id::PromiseId>,
            /// The minute when it falls due.
            due: f64,
        }
        /// A promise was kept, was broken or lapsed.
        PromiseSettled promise_settled (0.5) {
            /// Who made it.
            person: N::Of<PersonId>,
            /// To whom.
            other: N::Of<PersonId>,
            /// Which.
            promise: N::Of<crate::id::PromiseId>,
            /// How it turned out.
            result: crate::defs::Settlement,
        }
    }};
}
pub(super) use dialogue_events;
