//! The events of `combat`.

macro_rules! combat_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// A fight began, with its first round.
        FightBegan fight_began (0.6) {
            /// Its number.
            fight: u64,
            /// Those on the side that began it.
            attackers: Vec<N::Of<PersonId>>,
            /// Everyone else in it.
            defenders: Vec<N::Of<PersonId>>,
            /// Where.
            place: N::Of<PlaceId>,
        }
        /// A round began.
        RoundBegan round_began {
            /// In which fight.
            fight: u64,
            /// Its number, from 1.
            round: u64,
        }
        /// Someone's turn came. Unless they are a bot, the fight now waits for them.
        TurnBegan turn_began {
            /// Whose.
            person: N::Of<PersonId>,
            /// In which fight.
            fight: u64,
        }
        /// Someone attacked.
        Attacked attacked (0.1) {
            /// Who.
            person: N::Of<PersonId>,
            /// Whom.
            target: N::Of<PersonId>,
            /// In which fight.
            fight: u64,
            /// The rolls, and what came of them.
            blow: Box<crate::defs::combat::Blow>,
        }
        /// A critical table was rolled on.
        CriticalRolled critical_rolled (0.3) {
            /// By whom.
            person: N::Of<PersonId>,
            /// Their opponent.
            foe: Option<N::Of<PersonId>>,
            /// In which fight.
            fight: u64,
            /// Which table.
            table: N::Of<crate::id::CriticalId>,
            /// The roll.
            roll: Box<crate::defs::combat::Rolled>,
            /// What the row says, with `{self}` and `{foe}` for the two.
            text: Box<crate::defs::combat::Text>,
            /// The row's picture.
            image: Option<Name>,
            /// Whether it waits for `rule_critical`.
            waits: bool,
        }
        /// A combatant did something else, or had something happen to them.
        Fought fought {
            /// Who.
            person: N::Of<PersonId>,
            /// In which fight, unless it is over.
            fight: Option<u64>,
            /// What.
            turnout: Box<crate::defs::combat::Turnout>,
        }
        /// A fight ended.
        FightEnded fight_ended (0.6) {
            /// Its number.
            fight: u64,
            /// The only side left standing, if just one is.
            side: Option<Name>,
            /// Those of that side who were still in it.
            winners: Vec<N::Of<PersonId>>,
            /// Everyone else who was.
            others: Vec<N::Of<PersonId>>,
            /// How many rounds it took.
            rounds: u64,
            /// Where.
            place: N::Of<PlaceId>,
        }
    }};
}
pub(super) use combat_events;
