//! The inputs of `psyche`, `relations` and `rumor`.

macro_rules! social_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Gives a person a feeling.
        Feel feel {
            /// Who.
            person: Name,
            /// Which.
            feeling: Name,
        } {
            /// On whose account.
            about: Option<Name>,
            /// Why, in words.
            cause: Option<Name>,
        }
        /// Adds to the stress on a person, or with a negative amount eases it.
        AddStress add_stress {
            /// Who.
            person: Name,
            /// How much.
            amount: Bounded<-1000, 1000>,
        } {}
        /// Gives a person a memory.
        Remember remember {
            /// Who.
            person: Name,
            /// Its kind, which need not be declared.
            kind: Name,
        } {
            /// Default: the kind's, or else `psyche.memory_importance`.
            importance: Option<Bounded<0, 10>>,
            /// Whom it is about.
            about: Option<Name>,
            /// Where it happened. Default: where they are.
            place: Option<Name>,
            /// What happened, in words.
            text: Option<Name>,
        }
        /// Has a person dwell on their strongest memories, which may turn one core.
        Recall recall {
            /// Who.
            person: Name,
        } {
            /// Only those about this person.
            about: Option<Name>,
            /// Only those of this kind.
            kind: Option<Name>,
            /// Only those of this place.
            place: Option<Name>,
            /// How many. Default: 3.
            count: Option<Whole<1000>>,
        }
        /// Has a person believe that a fact has some value, whether or not it does.
        Believe believe {
            /// Who.
            person: Name,
            /// The fact, which need not be declared. One that starts with `@` is never passed on.
            key: Name,
            /// What they take it to be.
            value: Fact,
        } {
            /// How they came by it. Default: `told` with a `teller`, or else `knew`.
            source: Option<Source>,
            /// How sure they are. Default: 1.
            strength: Option<Share>,
            /// Who told them.
            teller: Option<Name>,
        }
        /// Changes what a person believes about an incident that they know of.
        Revise revise {
            /// Who.
            person: Name,
            /// Which.
            incident: u64,
        } {
            /// Who they now think did it. Default: they cannot say.
            blamed: Option<Name>,
            /// Whether they now think that it never happened.
            denied: bool,
        }
        /// Takes a belief from a person.
        Forget forget {
            /// Who.
            person: Name,
        } {
            /// The fact that the belief is about.
            key: Option<Name>,
            /// Or else the incident.
            incident: Option<u64>,
        }
        /// Keeps a person from passing on or reporting one belief.
        Hush hush {
            /// Who.
            person: Name,
        } {
            /// The fact that the belief is about.
            key: Option<Name>,
            /// Or else the incident.
            incident: Option<u64>,
            /// Whether to undo that instead.
            release: bool,
        }

        /// Moves what one person thinks of another.
        AdjustTie adjust_tie {
            /// Who.
            person: Name,
            /// Toward whom.
            other: Name,
        } {
            /// What to add to their regard.
            regard: Swing,
            /// What to add to their attraction.
            attraction: Swing,
            /// Why, as it would stand after "because of". With one, it is logged and remembered.
            reason: Option<Name>,
        }
        /// Gives a person a sentiment toward another, in place of one with the same label.
        AddSentiment add_sentiment {
            /// Who.
            person: Name,
            /// Toward whom.
            other: Name,
            /// What it is, such as "saved my life".
            label: Name,
            /// What it adds to their regard.
            amount: Bounded<-2, 2>,
        } {
            /// How long it lasts. Default: for good.
            minutes: Option<Minutes>,
        }
        /// Has a person join a group.
        JoinGroup join_group {
            /// Who.
            person: Name,
            /// Which. It need not be declared.
            group: Name,
        } {}
        /// Has a person leave a group.
        LeaveGroup leave_group {
            /// Who.
            person: Name,
            /// Which.
            group: Name,
        } {}
        /// Makes two people partners, which ends any partnership that either had.
        SetPartner set_partner {
            /// Who.
            person: Name,
        } {
            /// With whom. Without one, they are single.
            partner: Option<Name>,
        }
        /// Moves a person's standing with a group.
        AddStanding add_standing {
            /// Who.
            person: Name,
            /// With which.
            group: Name,
        } {
            /// What to add to their fame.
            fame: Swing,
            /// What to add to their infamy.
            infamy: Swing,
        }

        /// Puts heat on a person, or with a negative amount takes it off.
        AddHeat add_heat {
            /// Who.
            person: Name,
            /// How much.
            amount: Amount,
        } {}
        /// Has a person offer a witness money to keep quiet. It changes hands only if they accept.
        Bribe bribe {
            /// Who.
            person: Name,
            /// Whom.
            witness: Name,
            /// How much, which they must have.
            amount: Count,
        } {}
        /// Has a person try to frighten a witness into keeping quiet.
        Threaten threaten {
            /// Who.
            person: Name,
            /// Whom.
            witness: Name,
        } {}
        /// Has a person pass on a belief. With neither `key` nor `incident`, it is their best news.
        Tell tell {
            /// Who.
            person: Name,
            /// To whom.
            listener: Name,
        } {
            /// The fact that the belief is about.
            key: Option<Name>,
            /// Or else the incident.
            incident: Option<u64>,
        }
        /// Has a person report a crime now. This is how a player reports.
        Report report {
            /// Who.
            person: Name,
            /// Which. They must believe that someone in particular did it.
            incident: u64,
        } {}
        /// Makes a fact a secret, which is passed on only out of spite.
        Secret secret {
            /// Whose.
            subject: Name,
            /// The fact, which need not be declared and is not set.
            key: Name,
            /// What its knowers believe it to be.
            value: Fact,
            /// Who knows it.
            knowers: List<Name>,
        } {
            /// It in words, as they would stand after "that": "Bob has a child".
            says: Option<Name>,
        }
        /// Adds to the favours that a person owes, or with a negative count settles some.
        Owe owe {
            /// Who.
            person: Name,
            /// To whom.
            creditor: Name,
            /// How many.
            count: Amount,
        } {}
        /// Notes that a witness has warned someone off a thing. It needs `rumor.repeat_days`.
        Warn warn {
            /// The witness.
            person: Name,
            /// Whom they warned.
            other: Name,
            /// Off what.
            verb: Name,
        } {}
    }};
}
pub(super) use social_inputs;
