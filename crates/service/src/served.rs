//! What is held of a world in memory. All of it can be made again from storage.

use std::collections::{BTreeMap, BTreeSet};

use fateloom::input::SetVariable;
use fateloom::{Input, Name, World};

use crate::clock::{Clock, Deadlines, Millis};
use crate::secrets::Signer;
use crate::terms::Terms;

pub struct Served {
    pub world: World,
    pub terms: Terms,
    pub signer: Signer,
    pub clock: Clock,
    /// The latest time that a host has given. It never goes back, whatever the host's clock does.
    pub now: Millis,
    /// Whether the world has more time to make up.
    pub is_behind: bool,

    pub characters: BTreeMap<Name, Seat>,
    /// When each who is online goes offline, unless they are heard from.
    pub online: Deadlines,
    /// When turns in fights run out.
    pub turns: Deadlines,
    /// Whose sockets should look again: they have new events, or have lost a token.
    pub news: BTreeSet<Name>,

    /// How many entries the journal has.
    pub entries: u64,
    pub snapshot_at: Millis,
    /// Whether this call must end with a snapshot.
    pub wants_snapshot: bool,
    pub purged_at: Millis,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Seat {
    /// That of their latest event.
    pub cursor: u64,
    /// When their present minute of requests began, and how many it has had.
    pub requests: (Millis, u64),
}

impl Served {
    pub fn is_character(&self, who: &str) -> bool {
        self.characters.contains_key(who)
    }

    pub fn is_online(&self, who: &str) -> bool {
        self.online.get(who).is_some()
    }

    /// That of a character's latest event.
    pub fn cursor(&self, who: &str) -> u64 {
        self.characters.get(who).map_or(0, |seat| seat.cursor)
    }

    /// The game minutes that have yet to be made up.
    pub fn lag(&self) -> f64 {
        if self.is_behind { (self.clock.minute_at(self.now) - self.world.minute()).max(0.0) } else { 0.0 }
    }

    pub fn name_of(&self, who: &Name) -> Name {
        self.world.glance(who).map_or_else(|_| who.clone(), |person| person.name)
    }

    /// The input that gives someone money from the world, or takes it.
    pub fn payment(&self, who: &Name, amount: f64) -> Input {
        let own = self.world.describe(who).ok().and_then(|person| person.variables.get("money").copied());
        SetVariable::new(who, "money", own.unwrap_or_default() + amount).into()
    }

    /// Reads the settings as a replay has left them. The clock that was stored already allows for them.
    pub fn resume_terms(&mut self) {
        self.terms = Terms::of(&self.world);
        self.clock.rate = self.terms.rate;
    }

    /// Reads the settings again, after anything that may have changed them.
    pub fn reread_terms(&mut self) {
        self.terms = Terms::of(&self.world);
        if self.terms.rate != self.clock.rate {
            self.clock = Clock { at: self.now, minute: self.world.minute(), rate: self.terms.rate };
        }
    }
}
