//! The inputs of `exchanges`.

macro_rules! exchange_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Starts an exchange and takes its first turn, whatever the kind's conditions. Both leave any that they are in.
        StartExchange start_exchange {
            /// Who leads.
            person: Name,
            /// With whom. They must be together.
            other: Name,
            /// Its kind.
            exchange: Name,
        } {
            /// What to open with. Default: drawn.
            topic: Option<Name>,
            /// How long it is. Default: as the kind and the settings say.
            turns: Option<Whole<1000>>,
        }
        /// Gives two people who are together the chance to get talking that a meeting would.
        StrikeUp strike_up {
            /// One.
            person: Name,
            /// The other.
            other: Name,
        } {}
        /// Has someone join an exchange of a group kind, at its next topic.
        JoinExchange join_exchange {
            /// Who.
            person: Name,
            /// Any of its members.
            other: Name,
        } {}
        /// Ends an exchange, with the results of what has been said so far.
        EndExchange end_exchange {
            /// Any of its members.
            person: Name,
        } {}
        /// Names onlookers of someone's exchange, or of their last if it is still on record.
        SeeExchange see_exchange {
            /// Any of its members.
            person: Name,
            /// Who saw it.
            witnesses: List<Name>,
        } {}
        /// Adds to someone's grudge, or with a negative amount takes from it.
        AddGrudge add_grudge {
            /// Who holds it.
            person: Name,
            /// Against whom.
            other: Name,
            /// How much.
            amount: Bounded<-1, 1>,
        } {
            /// Why, as it would stand after "over": "a broken fence".
            reason: Option<Name>,
        }
        /// Sets the strength of a feud. At 0 it ends.
        SetFeud set_feud {
            /// One side.
            one: Name,
            /// The other.
            other: Name,
            /// How strong.
            strength: Share,
        } {
            /// Whether the sides are groups rather than people.
            groups: bool,
            /// What it is over.
            reason: Option<Name>,
        }
        /// Mends two people's grudges against each other in full, and ends their own feud.
        Reconcile reconcile {
            /// One.
            person: Name,
            /// The other.
            other: Name,
        } {}
    }};
}
pub(super) use exchange_inputs;
