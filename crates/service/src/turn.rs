//! One call to the service: a world, its host, and the writes that keep the two in step.

use fateloom::{Input, Name, World};

use crate::clock::Millis;
use crate::host::{Cell, Host, Level};
use crate::served::Served;
use crate::store::{Json, Stored, cells};
use crate::wire::{Code, Outcome};

/// Well under the 2 MB that a Durable Object takes in a row.
const PART: usize = 1 << 20;

pub struct Turn<'a> {
    pub host: &'a mut dyn Host,
    pub served: &'a mut Served,
    /// The character who asks. None for the admin, or for nobody.
    pub caller: Option<Name>,
    /// The id of the token that they ask with.
    pub token: Option<String>,
    has_written: bool,
}

/// A row of the journal.
#[derive(Debug, PartialEq)]
pub struct Entry {
    pub minute: f64,
    pub input: Input,
    /// If this is set, the input was never given. It is what the dice did to this activity, written as a ruling.
    pub settles: Option<u64>,
}

impl<'a> Turn<'a> {
    pub fn new(host: &'a mut dyn Host, served: &'a mut Served) -> Self {
        Self { host, served, caller: None, token: None, has_written: false }
    }

    pub fn world(&self) -> &World {
        &self.served.world
    }

    pub fn now(&self) -> Millis {
        self.served.now
    }

    /// The character who asks, on a route that is for players.
    pub fn me(&self) -> Outcome<Name> {
        self.caller.clone().ok_or_else(|| Code::Unauthorized.because("this takes a player's token"))
    }

    pub fn write(&mut self, statement: &str, values: &[Cell]) -> Stored {
        self.has_written = true;
        self.host.run(statement, values)
    }

    pub fn journal(&mut self, entry: &Entry) -> Stored {
        self.served.entries += 1;
        self.write(
            "INSERT INTO journal (minute, input, settles) VALUES (?, ?, ?)",
            cells![entry.minute, Json(&entry.input), entry.settles],
        )
    }

    pub fn set_online(&mut self, who: &Name, until: Option<Millis>) -> Stored {
        self.served.online.set(who, until);
        self.write("UPDATE characters SET online_until = ? WHERE id = ?", cells![until, who])
    }

    pub fn set_turn(&mut self, who: &Name, ends: Option<Millis>) -> Stored {
        self.served.turns.set(who, ends);
        self.write("UPDATE characters SET turn_ends = ? WHERE id = ?", cells![ends, who])
    }

    /// Stores the world whole, in place of the last snapshot and the journal.
    pub fn snapshot(&mut self) -> Stored {
        let save = self.world().save();
        self.write("DELETE FROM snapshot", &[])?;
        self.write("DELETE FROM journal", &[])?;
        for part in save.chunks(PART) {
            self.write("INSERT INTO snapshot (bytes) VALUES (?)", &[Cell::Blob(part.to_vec())])?;
        }
        self.write("UPDATE world SET snapshot_at = ?", cells![self.now()])?;
        (self.served.entries, self.served.snapshot_at, self.served.wants_snapshot) = (0, self.now(), false);
        self.host.log(Level::Info, &format!("stored a snapshot of {} bytes", save.len()));
        Ok(())
    }

    /// Ends the call. If it wrote anything, it also stores how far the world has got, so that a replay knows
    /// which events have been dealt with.
    pub fn finish(&mut self) -> Stored {
        let served = &*self.served;
        let is_stale = served.entries > 0 && served.now >= served.snapshot_at + served.terms.snapshot;
        if served.wants_snapshot || is_stale || served.entries >= served.terms.journal {
            self.snapshot()?;
        }
        if std::mem::take(&mut self.has_written) {
            let (clock, minute) = (self.served.clock, self.world().minute());
            self.host.run(
                "UPDATE world SET clock_at = ?, clock_minute = ?, seen_at = ?, minute = ?",
                cells![clock.at, clock.minute, self.served.now, minute],
            )?;
        }
        Ok(())
    }
}
