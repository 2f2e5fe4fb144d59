//! The events of `exchanges`.

macro_rules! exchange_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Someone began an exchange.
        ExchangeBegan exchange_began (0.05) {
            /// Who.
            person: N::Of<PersonId>,
            /// With whom.
            other: N::Of<PersonId>,
            /// Its kind.
            exchange: N::Of<crate::id::ExchangeId>,
            /// Where.
            place: N::Of<PlaceId>,
            /// Its number, which all its events share.
            number: u64,
        }
        /// Someone took a turn in an exchange.
        ExchangeTurn exchange_turn {
            /// Who.
            person: N::Of<PersonId>,
            /// To whom.
            hearer: N::Of<PersonId>,
            /// Its kind.
            exchange: N::Of<crate::id::ExchangeId>,
            /// Its number.
            number: u64,
            /// What the turn did.
            step: crate::defs::exchanges::Remark,
            /// On what topic.
            topic: Option<N::Of<crate::id::TopicId>>,
            /// Whom or what that was about, in words.
            subject: Option<Name>,
            /// In what manner.
            manner: Option<N::Of<crate::id::MannerId>>,
            /// How it landed.
            landing: crate::defs::exchanges::Landing,
            /// Its score, luck included.
            score: f64,
            /// What was said, if the pack has a line for it.
            words: Option<Name>,
            /// In a fight, the severity of the blow that they landed.
            blow: Option<f64>,
        }
        /// Someone joined an exchange.
        ExchangeJoined exchange_joined (0.05) {
            /// Who.
            person: N::Of<PersonId>,
            /// Who leads it.
            other: N::Of<PersonId>,
            /// Its kind.
            exchange: N::Of<crate::id::ExchangeId>,
            /// Where.
            place: N::Of<PlaceId>,
            /// Its number.
            number: u64,
        }
        /// Someone dropped out of an exchange that went on without them.
        ExchangeParted exchange_parted (0.05) {
            /// Who.
            person: N::Of<PersonId>,
            /// Its kind.
            exchange: N::Of<crate::id::ExchangeId>,
            /// Where.
            place: N::Of<PlaceId>,
            /// Its number.
            number: u64,
        }
        /// Someone smoothed over an exchange that was about to escalate.
        Calmed calmed (0.3) {
            /// Who.
            person: N::Of<PersonId>,
            /// Whom they calmed.
            other: N::Of<PersonId>,
            /// Its kind.
            exchange: N::Of<crate::id::ExchangeId>,
            /// Where.
            place: N::Of<PlaceId>,
            /// Its number.
            number: u64,
        }
        /// Someone turned an exchange into a worse kind.
        Escalated escalated (0.6) {
            /// Who.
            person: N::Of<PersonId>,
            /// Against whom.
            other: N::Of<PersonId>,
            /// The kind that it was.
            from: N::Of<crate::id::ExchangeId>,
            /// The kind that it is now.
            exchange: N::Of<crate::id::ExchangeId>,
            /// What they were talking about.
            topic: Option<N::Of<crate::id::TopicId>>,
            /// What told most against the turn that did it.
            reason: crate::defs::exchanges::ScorePart,
            /// Where.
            place: N::Of<PlaceId>,
            /// Its number.
            number: u64,
        }
        /// Onlookers noticed an exchange that was no crime.
        ExchangeSeen exchange_seen (0.2) {
            /// Whom they blame.
            person: N::Of<PersonId>,
            /// The other party.
            other: N::Of<PersonId>,
            /// Its kind.
            exchange: N::Of<crate::id::ExchangeId>,
            /// Who saw it.
            witnesses: Vec<N::Of<PersonId>>,
            /// Where.
            place: N::Of<PlaceId>,
            /// Its number.
            number: u64,
        }
        /// An exchange ended.
        ExchangeEnded exchange_ended (0.2) {
            /// Who led it.
            person: N::Of<PersonId>,
            /// The other members.
            others: Vec<N::Of<PersonId>>,
            /// Its kind at the end.
            exchange: N::Of<crate::id::ExchangeId>,
            /// How it went as a whole.
            outcome: crate::defs::exchanges::Landing,
            /// Why it ended.
            parting: crate::defs::exchanges::Parting,
            /// Who left, stepped in, yielded or went down.
            by: Option<N::Of<PersonId>>,
            /// The topic that went badly, or else the first.
            topic: Option<N::Of<crate::id::TopicId>>,
            /// What told most against the first bad turn, if there was one.
            reason: Option<crate::defs::exchanges::ScorePart>,
            /// Where.
            place: N::Of<PlaceId>,
            /// Its number.
            number: u64,
        }
        /// Someone took up a grudge, or it grew.
        Grudge grudge (0.45) {
            /// Who.
            person: N::Of<PersonId>,
            /// Against whom.
            other: N::Of<PersonId>,
            /// How strong it is now.
            strength: f64,
            /// The kind of exchange that did it, if one did.
            exchange: Option<N::Of<crate::id::ExchangeId>>,
            /// Or else why, in the words of the game.
            reason: Option<Name>,
            /// Where they were.
            place: N::Of<PlaceId>,
        }
        /// A feud began or ended.
        Feud feud (0.8) {
            /// The two sides, if they are people.
            people: Vec<N::Of<PersonId>>,
            /// The two sides, if they are groups.
            groups: Vec<N::Of<GroupId>>,
            /// How strong it is; 0 if it has ended.
            strength: f64,
            /// What it is over, in words.
            reason: Option<Name>,
        }
        /// Amends took away the last of someone's grudge.
        Mended mended (0.7) {
            /// Who.
            person: N::Of<PersonId>,
            /// Whom they forgave.
            other: N::Of<PersonId>,
            /// The kind of exchange that did it, if one did.
            exchange: Option<N::Of<crate::id::ExchangeId>>,
            /// Where they were.
            place: N::Of<PlaceId>,
        }
    }};
}
pub(super) use exchange_events;
