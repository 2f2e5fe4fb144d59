//! The events of `harm`.

macro_rules! harm_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Someone came to harm, whether or not they know it yet.
        Harmed harmed (0.5) {
            /// Who.
            person: N::Of<PersonId>,
            /// Who really did it.
            by: Option<N::Of<PersonId>>,
            /// Its kind.
            harm: N::Of<crate::id::HarmKindId>,
            /// How bad it was.
            severity: f64,
            /// How it reached them.
            via: crate::defs::harm::Way,
            /// Why it was done.
            intent: crate::defs::harm::Malice,
            /// With what.
            means: Option<N::Of<ItemId>>,
            /// The wound that fitted it.
            wound: Option<N::Of<crate::id::WoundId>>,
            /// Their hurt after it.
            hurt: f64,
            /// Whether it was a blow in a fight.
            fight: bool,
            /// Where.
            place: N::Of<PlaceId>,
        }
        /// A harm that had gone unnoticed made itself felt.
        HarmNoticed harm_noticed (0.7) {
            /// Its victim.
            person: N::Of<PersonId>,
            /// Its course.
            course: N::Of<crate::id::CourseId>,
            /// Where they were.
            place: N::Of<PlaceId>,
        }
        /// Someone went down.
        WentDown went_down (0.7) {
            /// Who.
            person: N::Of<PersonId>,
            /// Where.
            place: N::Of<PlaceId>,
            /// The minute when they should come round.
            until: f64,
        }
        /// Someone who was down got up.
        GotUp got_up (0.2) {
            /// Who.
            person: N::Of<PersonId>,
            /// Where.
            place: N::Of<PlaceId>,
        }
        /// Harm killed someone, as `harm.lethality` allowed.
        Killed killed (1.0) {
            /// Who.
            person: N::Of<PersonId>,
            /// Who really did it.
            by: Option<N::Of<PersonId>>,
            /// How it reached them.
            via: crate::defs::harm::Way,
            /// Where they died.
            place: N::Of<PlaceId>,
        }
        /// Someone lived through harm at its worst.
        Spared spared (0.3) {
            /// Who.
            person: N::Of<PersonId>,
        }
        /// A trap was set.
        TrapSet trap_set (0.6) {
            /// By whom.
            person: Option<N::Of<PersonId>>,
            /// Its kind.
            trap: N::Of<crate::id::TrapId>,
            /// For whom.
            victim: Option<N::Of<PersonId>>,
            /// Who saw it done.
            witnesses: Vec<N::Of<PersonId>>,
            /// Where.
            place: N::Of<PlaceId>,
            /// The number that inputs know it by.
            number: u64,
        }
        /// A trap caught someone.
        TrapSprung trap_sprung (0.7) {
            /// Whom.
            person: N::Of<PersonId>,
            /// Its kind.
            trap: N::Of<crate::id::TrapId>,
            /// Where.
            place: N::Of<PlaceId>,
            /// Its number.
            number: u64,
        }
        /// A trap or a taint was done away with.
        Disarmed disarmed (0.5) {
            /// By whom.
            person: Option<N::Of<PersonId>>,
            /// Its kind, if it was a trap.
            trap: Option<N::Of<crate::id::TrapId>>,
            /// Where.
            place: N::Of<PlaceId>,
            /// Its number.
            number: u64,
        }
        /// A pot or some goods were tainted.
        Tainted tainted (0.7) {
            /// By whom.
            person: Option<N::Of<PersonId>>,
            /// What a bad serving brings.
            course: N::Of<crate::id::CourseId>,
            /// The goods. None for the pot.
            item: Option<N::Of<ItemId>>,
            /// For whom.
            victim: Option<N::Of<PersonId>>,
            /// Who saw it done.
            witnesses: Vec<N::Of<PersonId>>,
            /// Where.
            place: N::Of<PlaceId>,
            /// The number that inputs know it by.
            number: u64,
        }
        /// Someone warned another of a trap or a taint that was meant for them.
        Forewarned forewarned (0.6) {
            /// Who.
            person: N::Of<PersonId>,
            /// Whom.
            other: N::Of<PersonId>,
            /// Where it was laid.
            place: N::Of<PlaceId>,
            /// Its number.
            number: u64,
        }
        /// Someone settled on a culprit for a harm that they did not see done.
        Suspected suspected (0.55) {
            /// Who.
            person: N::Of<PersonId>,
            /// Whom they suspect.
            suspect: N::Of<PersonId>,
            /// Who was harmed.
            victim: N::Of<PersonId>,
            /// How sure they are.
            strength: f64,
            /// Whether they are right.
            right: bool,
        }
        /// Someone knew the culprit, having seen the trap or the taint laid.
        Blamed blamed (0.5) {
            /// Who.
            person: N::Of<PersonId>,
            /// The culprit.
            culprit: N::Of<PersonId>,
            /// Who was harmed.
            victim: N::Of<PersonId>,
        }
        /// A character chose their answer to a blow between them and a player. The game plays it out.
        Responded responded (0.3) {
            /// The character.
            person: N::Of<PersonId>,
            /// The player.
            other: N::Of<PersonId>,
            /// What they do.
            answer: crate::defs::harm::Stance,
            /// Whom they call, if they call for help.
            helper: Option<N::Of<PersonId>>,
            /// Whether this blow began a fight, rather than carrying one on.
            start: bool,
        }
    }};
}
pub(super) use harm_events;
