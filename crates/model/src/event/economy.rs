//! The events of `economy`.

macro_rules! economy_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Money changed hands.
        Paid paid {
            /// The person or group whose money it was. None for the world.
            from: Option<Name>,
            /// The person or group whose money it is now. None for the world.
            to: Option<Name>,
            /// How much.
            amount: f64,
            /// What for.
            why: Name,
        }
        /// Someone bought goods by the `buy` input.
        Bought bought (0.1) {
            /// Who.
            person: N::Of<PersonId>,
            /// What.
            item: N::Of<ItemId>,
            /// How many.
            count: f64,
            /// Where.
            place: N::Of<PlaceId>,
            /// For how much in all.
            price: f64,
        }
        /// Someone handed another goods or money.
        HandedOver handed_over (0.2) {
            /// Who.
            person: N::Of<PersonId>,
            /// To whom.
            other: N::Of<PersonId>,
            /// What. None for money.
            item: Option<N::Of<ItemId>>,
            /// How much.
            count: f64,
        }
        /// Someone took the last that a place had of a good.
        SoldOut sold_out (0.3) {
            /// Who.
            person: N::Of<PersonId>,
            /// What.
            item: N::Of<ItemId>,
            /// Where.
            place: N::Of<PlaceId>,
        }
        /// Someone paid their rent.
        RentPaid rent_paid (0.1) {
            /// Who.
            person: N::Of<PersonId>,
            /// Their landlord, if that is a person.
            landlord: Option<N::Of<PersonId>>,
            /// How much.
            amount: f64,
        }
        /// Someone could not pay their rent.
        RentMissed rent_missed (0.6) {
            /// Who.
            person: N::Of<PersonId>,
            /// Their landlord, if that is a person.
            landlord: Option<N::Of<PersonId>>,
            /// How much was due.
            amount: f64,
        }
        /// A day's production has been counted.
        Production production {
            /// The day that has ended.
            day: i64,
        }
    }};
}
pub(super) use economy_events;
