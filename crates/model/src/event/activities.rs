//! The events of `activities`.

macro_rules! activity_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Someone began a venture, or a party set out on one.
        VentureBegan venture_began (0.2) {
            /// Who, or who leads.
            person: N::Of<PersonId>,
            /// The rest of the party.
            others: Vec<N::Of<PersonId>>,
            /// Which.
            venture: N::Of<crate::id::VentureId>,
            /// The number of this go at it.
            number: u64,
            /// Where, or where from.
            place: N::Of<PlaceId>,
        }
        /// Someone formed, joined or left a party.
        PartyChanged party_changed {
            /// Who.
            person: N::Of<PersonId>,
            /// For which venture.
            venture: N::Of<crate::id::VentureId>,
            /// The number of this go at it.
            number: u64,
            /// Whether they are in it now.
            joined: bool,
        }
        /// A phase of an expedition waits for results: have these people play its minigame.
        PhaseAwaited phase_awaited {
            /// Those who have yet to play.
            people: Vec<N::Of<PersonId>>,
            /// Which expedition.
            venture: N::Of<crate::id::VentureId>,
            /// The number of this go at it.
            number: u64,
            /// Which phase, from 0.
            phase: u64,
            /// The minute when the party goes on without them. None for someone alone, unless they fill an order.
            deadline: Option<f64>,
        }
        /// A phase of an expedition is over.
        PhaseSettled phase_settled {
            /// Who leads.
            person: N::Of<PersonId>,
            /// The rest of the party.
            others: Vec<N::Of<PersonId>>,
            /// Which expedition.
            venture: N::Of<crate::id::VentureId>,
            /// The number of this go at it.
            number: u64,
            /// Which phase, from 0.
            phase: u64,
            /// What came of it, and why.
            reckoning: Box<crate::defs::activities::Reckoning>,
        }
        /// A venture is over.
        VentureSettled venture_settled (0.5) {
            /// Who did it, or who led.
            person: N::Of<PersonId>,
            /// The rest of the party.
            others: Vec<N::Of<PersonId>>,
            /// Whom it was done to.
            target: Option<N::Of<PersonId>>,
            /// Which.
            venture: N::Of<crate::id::VentureId>,
            /// The number of this go at it.
            number: u64,
            /// Where.
            place: N::Of<PlaceId>,
            /// What came of it, and why.
            reckoning: Box<crate::defs::activities::Reckoning>,
        }
        /// A non-player settled a venture in the course of an action.
        Worked worked {
            /// Who.
            person: N::Of<PersonId>,
            /// Which.
            venture: N::Of<crate::id::VentureId>,
            /// Where.
            place: N::Of<PlaceId>,
            /// What came of it, and why.
            reckoning: Box<crate::defs::activities::Reckoning>,
        }
        /// An order was put on the board, or was taken, filled or closed.
        OrderChanged order_changed {
            /// Its number.
            order: u64,
            /// The venture that fills it.
            venture: N::Of<crate::id::VentureId>,
            /// Where it stands now.
            status: crate::state::activities::OrderStatus,
        }
        /// A town project was finished.
        ProjectFinished project_finished (0.8) {
            /// Who did the last of it.
            person: N::Of<PersonId>,
            /// Which.
            venture: N::Of<crate::id::VentureId>,
            /// Where.
            place: N::Of<PlaceId>,
        }
    }};
}
pub(super) use activity_events;
