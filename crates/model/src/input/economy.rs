//! The inputs of `economy`.

macro_rules! economy_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Moves money, even into debt. A party is a person, a group or `world`.
        Pay pay {
            /// Who pays.
            from: Name,
            /// Who is paid.
            to: Name,
            /// How much.
            amount: Count,
        } {
            /// What the ledger says it was for. Default: `payment`.
            why: Option<Name>,
        }
        /// Has someone pay rent, in place of any that they did. An amount of 0 ends it.
        Rent rent {
            /// The tenant.
            person: Name,
            /// How much each time.
            amount: Count,
        } {
            /// From one rent day to the next. Default: 7.
            days: Option<Whole<100_000>>,
            /// The landlord: a person or a group. Default: `world`.
            to: Option<Name>,
        }
        /// Gives someone an income from the next midnight, in place of any that they had. An amount of 0 ends it.
        Income income {
            /// Who.
            person: Name,
            /// How much each time.
            amount: Count,
        } {
            /// From one payment to the next. Default: 7.
            days: Option<Whole<100_000>>,
            /// Who pays: a person or a group. Default: `world`.
            from: Option<Name>,
        }
        /// Adds to a place's stock, or with a negative count takes as much as it has.
        Restock restock {
            /// Where.
            place: Name,
            /// What.
            item: Name,
            /// How many.
            count: Amount,
        } {}
        /// Has someone buy a good at its price from the stock of the place where they are, and carry it.
        Buy buy {
            /// Who.
            person: Name,
            /// What.
            item: Name,
        } {
            /// How many. Default: 1.
            count: Option<Count>,
        }
        /// Has someone hand what they carry, or money, to another in the same place.
        HandOver hand_over {
            /// Who.
            person: Name,
            /// To whom.
            other: Name,
        } {
            /// What. Default: money.
            item: Option<Name>,
            /// How much. Default: 1.
            count: Option<Count>,
            /// The verb that it amounts to, such as `give`.
            deed: Option<Name>,
        }
    }};
}
pub(super) use economy_inputs;
