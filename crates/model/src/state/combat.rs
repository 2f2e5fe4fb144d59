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
    /// How many have been started, which is the number of the latest.
    pub begun: u64,
    /// How many effects have been given a number.
    pub terms: u64,
    /// What fights that are over have left lying.
    pub litter: Arc<BTreeMap<PlaceId, Vec<Lying>>>,
}

/// A fight that goes round by round on a grid. The rules work on a copy, and put it back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    /// 0 stands for no fight, when the rules act on someone who is in none.
    pub number: u64,
    /// Where it is fought. Everyone must be there to join.
    pub place: PlaceId,
    /// Its size and its obstacles.
    pub grid: Grid,
    /// The first began it.
    pub sides: Vec<Name>,
    /// In order of joining.
    pub members: Vec<Combatant>,
    /// Those who have died, fled or been taken out.
    pub gone: Vec<PersonId>,
    /// The gear that has been dropped or thrown. What is left at the end becomes litter.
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
    /// Whether every attack at close quarters is a brawl.
    pub brawl: bool,
    /// Whether everyone's turns come from inputs, and not only the players'.
    pub manual: bool,
    /// Whether it goes on until `end_fight`, whoever is left standing.
    pub endless: bool,
    /// The seed of its dice, from the world's, its number and any `seed` that it was started with.
    pub key: Key,
    /// How many streams have been drawn from `key`.
    pub draws: u64,
}

impl Fight {
    /// `None` if they never joined, or have gone.
    pub fn member(&self, who: PersonId) -> Option<&Combatant> {
        self.members.iter().find(|member| member.who == who)
    }

    /// Like [`Fight::member`], for changing them.
    pub fn member_mut(&mut self, who: PersonId) -> Option<&mut Combatant> {
        self.members.iter_mut().find(|member| member.who == who)
    }

    /// Whether it is on the grid, with no obstacle and nobody on it.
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

/// Someone's part in one fight. What outlasts it is in their [`Fighter`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Combatant {
    /// Whose part it is. Nobody is in two fights.
    pub who: PersonId,
    /// A position in the fight's sides.
    pub side: u32,
    /// The square that they stand on, and share with nobody.
    pub at: Square,
    /// The way that they look. A step turns them along it, and an attack toward its target.
    pub facing: Facing,
    /// The highest goes first. It starts as their sheet's, or else as their dexterity.
    pub initiative: i64,
    /// Whether the policy takes their turns.
    pub bot: bool,
    /// The weapon in their hand. A natural one is never held.
    pub held: Option<Arc<Gear>>,
    /// Whom they have closed with. It is a brawl for as long as neither moves.
    pub grips: Option<PersonId>,
    /// Whether the fight has been told that they are down.
    pub down: bool,
    /// Whether they have had their turn in this round.
    pub acted: bool,
    /// Cleared as their next turn begins.
    pub stance: Stance,
}

/// What someone's last turn has left them with, until their next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stance {
    /// How many squares they have moved in this round.
    pub moved: u32,
    /// Whether they gave up their attack for a focused defence.
    pub focused: bool,
    /// Whether they made a hasty attack, which weakens their defence.
    pub hasty: bool,
    /// Whether they tried to flee and failed, which makes them easier to hit.
    pub fleeing: bool,
    /// Whether they stay where they are if their foe is pushed back.
    pub holds_ground: bool,
}

/// A weapon or a shield on the ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lying {
    /// What it is. It is nobody's to use until it is picked up.
    pub gear: Arc<Gear>,
    /// The square where it fell. Once the fight is over, that no longer counts.
    pub at: Square,
    /// Who dropped or threw it. Anyone else who picks it up goes without its own attack bonus.
    pub owner: PersonId,
}

/// A critical that has been rolled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Critical {
    /// The one that it was rolled on.
    pub table: CriticalId,
    /// Its total picks the row.
    pub roll: Rolled,
    /// Who rolled: the attacker, or on a table of defence the defender.
    pub roller: PersonId,
    /// The other side of the attack. One rolled by an input may have none.
    pub foe: Option<PersonId>,
    /// As they were at the roll. They pick the row's case.
    pub circumstances: Circumstances,
    /// What the roller and the foe attacked or defended with, if it can be lost.
    pub arms: [Option<Arc<Gear>>; 2],
}

/// One person's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fighter {
    /// What `spawn` or `set_sheet` gave them, and gear gained or lost since. `None` for a blank one.
    pub sheet: Option<Arc<Sheet>>,
    /// The number of the one that they are in.
    pub fight: Option<u64>,
    /// In the order that they were gained.
    pub terms: Vec<Term>,
    /// When they die, unless they are tended or healed.
    pub dies_at: Option<Time>,
    /// Who last wounded them, and why, until they are healed.
    pub felled_by: Option<(PersonId, Malice)>,
    /// Outside a fight, when their next round ends.
    pub round_ends: Option<Time>,
}

/// One gaining of a lingering effect, and how long it has to run.
/// The effect stays for as long as it has a term.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    /// From 1, across the world. `lift_effect` names it by this.
    pub number: u64,
    /// What it keeps on them.
    pub effect: Effect,
    /// What ends it.
    pub expiry: Expiry,
    /// For an expiry that rounds bring, how many have yet to end, this one included.
    pub rounds: Option<u32>,
    /// For an expiry in minutes, when they are up.
    pub until: Option<Time>,
    /// Whether a critical gave it, rather than an input.
    pub critical: bool,
}

impl Term {
    /// Whether it has to wait for the next round.
    pub fn is_dormant(&self) -> bool {
        self.expiry == Expiry::NextRound && self.rounds > Some(1)
    }
}

/// What a [`Term`] is of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// One of the pack's lingering effects.
    Declared(LingeringId),
    /// Made up by an input, with its modifiers to attack and defence.
    Improvised(Arc<Hindrance>, [i64; 2]),
}
