//! Fights under way, and what they leave on people and on the ground.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::collections::Ordered;
use crate::defs::combat::{Circumstances, Expiry, Facing, Gear, Grid, RollKind, Rolled, Sheet, Square};
use crate::defs::harm::Malice;
use crate::id::{CriticalId, LingeringId, PersonId, PlaceId};
use crate::name::Name;
use crate::random::Key;
use crate::spec::Hindrance;
use crate::time::Time;

/// The world's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fights {
    /// By number, from 1.
    pub live: BTreeMap<u64, Arc<Fight>>,
    pub begun: u64,
    /// How many effects have been given a number.
    pub terms: u64,
    /// What fights that are over have left lying.
    pub litter: Arc<BTreeMap<PlaceId, Vec<Lying>>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    /// 0 stands for no fight, when the rules act on someone who is in none.
    pub number: u64,
    pub place: PlaceId,
    pub grid: Grid,
    /// The first began it.
    pub sides: Vec<Name>,
    /// In order of joining.
    pub members: Vec<Combatant>,
    /// Those who have died, fled or been taken out.
    pub gone: Vec<PersonId>,
    pub ground: Vec<Lying>,
    /// 0 while it is being set up.
    pub round: u32,
    /// When the round's time is up.
    pub round_ends: Time,
    /// None between rounds.
    pub turn: Option<PersonId>,
    /// How many free attacks there have been in this turn.
    pub free_attacks: u32,
    /// The criticals that have yet to take effect, oldest first.
    pub pending: VecDeque<Critical>,
    /// Real dice, thrown ahead for the rolls of these people.
    pub entered: Vec<(PersonId, RollKind, i64)>,
    /// Who has been seen to wound whom. Further blows are no news.
    pub blamed: Vec<[PersonId; 2]>,
    /// For two sides that have come to blows, the one that attacked first and then the other.
    pub provoked: Vec<[u32; 2]>,
    pub brawl: bool,
    pub manual: bool,
    pub endless: bool,
    pub key: Key,
    pub draws: u64,
}

impl Fight {
    pub fn member(&self, who: PersonId) -> Option<&Combatant> {
        self.members.iter().find(|member| member.who == who)
    }

    pub fn member_mut(&mut self, who: PersonId) -> Option<&mut Combatant> {
        self.members.iter_mut().find(|member| member.who == who)
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.grid.contains(square)
            && !self.grid.obstacles.contains(&square)
            && self.members.iter().all(|member| member.at != square)
    }

    /// Highest initiative first, and of equals the one who joined first.
    pub fn in_order(&self) -> Vec<&Combatant> {
        let mut members = Vec::from_iter(&self.members);
        members.order_by_key(|member| -member.initiative);
        members
    }

    /// The shortest way for `member` to a square that `is_goal`.
    pub fn path(&self, member: &Combatant, is_goal: impl Fn(Square) -> bool) -> Option<Vec<Square>> {
        self.grid.path(member.at, self.members.iter().map(|other| other.at), is_goal)
    }

    /// The shortest way to a square beside the target, however long.
    pub fn approach(&self, who: PersonId, target: PersonId) -> Option<Vec<Square>> {
        let goal = self.member(target)?.at;
        self.path(self.member(who)?, |square| square.distance(goal) == 1)
    }

    /// Puts someone on a square, which parts them from whoever they were brawling with.
    pub fn shift(&mut self, who: PersonId, to: Square) {
        if let Some(member) = self.member_mut(who) {
            (member.at, member.grips) = (to, None);
        }
        self.members.iter_mut().for_each(|other| _ = other.grips.take_if(|held| *held == who));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Combatant {
    pub who: PersonId,
    /// A position in the fight's sides.
    pub side: u32,
    pub at: Square,
    pub facing: Facing,
    pub initiative: i64,
    /// Whether the policy takes their turns.
    pub bot: bool,
    pub held: Option<Arc<Gear>>,
    /// Whom they have closed with. It is a brawl for as long as neither moves.
    pub grips: Option<PersonId>,
    /// Whether the fight has been told that they are down.
    pub down: bool,
    pub acted: bool,
    pub stance: Stance,
}

/// What someone's last turn has left them with, until their next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stance {
    pub moved: u32,
    pub focused: bool,
    pub hasty: bool,
    pub fleeing: bool,
    /// Whether they stay where they are if their foe is pushed back.
    pub holds_ground: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lying {
    pub gear: Arc<Gear>,
    pub at: Square,
    pub owner: PersonId,
}

/// A critical that has been rolled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Critical {
    pub table: CriticalId,
    pub roll: Rolled,
    pub roller: PersonId,
    pub foe: Option<PersonId>,
    pub circumstances: Circumstances,
    /// What the roller and the foe attacked or defended with, if it can be lost.
    pub arms: [Option<Arc<Gear>>; 2],
}

/// One person's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fighter {
    pub sheet: Option<Arc<Sheet>>,
    pub fight: Option<u64>,
    pub terms: Vec<Term>,
    /// When they die, unless they are tended or healed.
    pub dies_at: Option<Time>,
    /// Who last wounded them, and why, until they are healed.
    pub felled_by: Option<(PersonId, Malice)>,
    /// Outside a fight, when their next round ends.
    pub round_ends: Option<Time>,
}

/// One gaining of a lingering effect, and how long it has to run. The effect stays for as long as it has a term.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub number: u64,
    pub effect: Effect,
    pub expiry: Expiry,
    /// For an expiry that rounds bring, how many have yet to end, this one included.
    pub rounds: Option<u32>,
    pub until: Option<Time>,
    pub critical: bool,
}

impl Term {
    /// Whether it has to wait for the next round.
    pub fn is_dormant(&self) -> bool {
        self.expiry == Expiry::NextRound && self.rounds > Some(1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Declared(LingeringId),
    /// Made up by an input, with its modifiers to attack and defence.
    Improvised(Arc<Hindrance>, [i64; 2]),
}
