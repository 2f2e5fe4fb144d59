//! The events of `psyche`, `relations` and `rumor`.

macro_rules! social_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Someone came to feel something, or felt it afresh.
        Felt felt (0.1) {
            /// Who.
            person: N::Of<PersonId>,
            /// What.
            feeling: N::Of<FeelingId>,
            /// On whose account.
            about: Option<N::Of<PersonId>>,
            /// Why, in the words of the game.
            cause: Option<Name>,
        }
        /// Someone could take no more.
        Broke broke (0.8) {
            /// Who.
            person: N::Of<PersonId>,
            /// What they did about it.
            breakdown: N::Of<BreakId>,
            /// How bad it is.
            level: BreakLevel,
            /// Their mood.
            mood: f64,
        }
        /// A memory turned core, with whatever that does to the person's traits.
        Changed changed (0.7) {
            /// Who.
            person: N::Of<PersonId>,
            /// Its kind.
            memory: N::Of<MemoryId>,
            /// Whom it is about.
            about: Option<N::Of<PersonId>>,
        }
        /// Someone's regard moved for a stated reason.
        RegardMoved regard_moved (0.15) {
            /// Who.
            person: N::Of<PersonId>,
            /// Toward whom.
            other: N::Of<PersonId>,
            /// By how much.
            amount: f64,
            /// Why.
            reason: Name,
        }
        /// Someone took up a sentiment.
        Sentiment sentiment (0.25) {
            /// Who.
            person: N::Of<PersonId>,
            /// Toward whom.
            other: N::Of<PersonId>,
            /// What it is.
            label: Name,
            /// What it adds to their regard.
            amount: f64,
        }
        /// Someone saw a deed or a stimulus.
        Witnessed witnessed (0.2) {
            /// Who.
            person: N::Of<PersonId>,
            /// What they saw.
            verb: N::Of<VerbId>,
            /// Who did it, if they could tell.
            actor: Option<N::Of<PersonId>>,
            /// To whom.
            receiver: Option<N::Of<PersonId>>,
            /// Where.
            place: N::Of<PlaceId>,
        }
        /// A crime was reported.
        Reported reported (0.6) {
            /// By whom.
            person: N::Of<PersonId>,
            /// Who was named, rightly or not.
            accused: N::Of<PersonId>,
            /// What crime.
            verb: N::Of<VerbId>,
            /// To which group.
            group: Option<N::Of<GroupId>>,
            /// The heat on the accused now.
            heat: f64,
        }
        /// Someone tried to keep a witness quiet.
        Silenced silenced (0.6) {
            /// Who.
            person: N::Of<PersonId>,
            /// Whom.
            witness: N::Of<PersonId>,
            /// The money offered. None for a threat.
            bribe: Option<f64>,
            /// Whether it worked.
            success: bool,
            /// The chance that it had.
            chance: f64,
        }
        /// Someone passed on news.
        Told told (0.2) {
            /// Who.
            person: N::Of<PersonId>,
            /// To whom.
            listener: N::Of<PersonId>,
            /// What was done, if it was news of a deed.
            verb: Option<N::Of<VerbId>>,
            /// Who was said to have done it.
            blamed: Option<N::Of<PersonId>>,
            /// To whom.
            receiver: Option<N::Of<PersonId>>,
            /// Which fact, if it was news of one.
            key: Option<N::Of<FactId>>,
            /// Whether the teller believed someone else to have done it.
            lie: bool,
        }
        /// So many came to know a secret that it is out.
        Exposed exposed (0.8) {
            /// Whose.
            person: N::Of<PersonId>,
            /// Which.
            key: N::Of<FactId>,
        }
        /// The favours that someone owes another changed.
        Owes owes (0.2) {
            /// Who.
            person: N::Of<PersonId>,
            /// To whom.
            creditor: N::Of<PersonId>,
            /// How many now.
            favors: f64,
        }
    }};
}
pub(super) use social_events;
