//! The events of `lifecycle` and `genetics`.

macro_rules! life_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Two became partners.
        Paired paired (0.9) {
            /// One.
            person: N::Of<PersonId>,
            /// The other.
            other: N::Of<PersonId>,
        }
        /// A child was born.
        Born born (0.95) {
            /// Who.
            person: N::Of<PersonId>,
            /// To whom.
            parents: Vec<N::Of<PersonId>>,
            /// Where.
            place: N::Of<PlaceId>,
        }
        /// Someone reached another stage of life.
        StageReached stage_reached (0.6) {
            /// Who.
            person: N::Of<PersonId>,
            /// The one before.
            from: N::Of<crate::id::StageId>,
            /// The new one.
            to: N::Of<crate::id::StageId>,
        }
        /// The particulars of a death or a leaving, besides its `died` or `removed`.
        Departed departed (0.1) {
            /// Who.
            person: N::Of<PersonId>,
            /// Why: `left`, `old age`, `died`, `killed`, or what the game or the pack said.
            why: Name,
            /// Their age in years.
            age: f64,
            /// Who has their things and their places now.
            heir: Option<N::Of<PersonId>>,
        }
        /// Someone was left money.
        Inherited inherited (0.45) {
            /// Who.
            person: N::Of<PersonId>,
            /// By whom.
            from: N::Of<PersonId>,
            /// How much.
            amount: f64,
        }
        /// Someone took a job that had fallen vacant.
        Succeeded succeeded (0.6) {
            /// Who.
            person: N::Of<PersonId>,
            /// Which job.
            job: N::Of<crate::id::JobId>,
            /// Who had it before.
            after: N::Of<PersonId>,
        }
        /// Someone took another home.
        MovedHouse moved_house (0.4) {
            /// Who.
            person: N::Of<PersonId>,
            /// Their home now.
            place: N::Of<PlaceId>,
        }
        /// A newborn has something from neither parent.
        Mutated mutated (0.3) {
            /// Who.
            person: N::Of<PersonId>,
            /// `gene`, `trait` or `talent`.
            part: Name,
            /// Which.
            what: Name,
            /// The size of the leap in a trait or a talent, before its bounds and rounding.
            by: Option<f64>,
            /// The new allele, or the new value.
            to: Fact,
        }
    }};
}
pub(super) use life_events;
