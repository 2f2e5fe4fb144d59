//! What a host calls.

use fateloom::{Name, Pack, Setup};

use crate::clock::Millis;
use crate::host::{Fault, Host};
use crate::secrets::AdminKey;
use crate::served::Served;
use crate::turn::Turn;
use crate::wire::{Reply, Request};
use crate::{passing, recovery, routes};

/// What a new world is made from, where its admin does not say.
#[derive(Clone, Debug, Default)]
pub struct Template {
    /// Default: the bundled town.
    pub pack: Option<Pack>,
    /// With no seed, each world gets a random one.
    pub setup: Setup,
}

/// One world, which need not exist yet.
pub struct Service {
    admin: AdminKey,
    template: Template,
    served: Option<Served>,
}

impl Service {
    /// It reads nothing until its first call.
    pub fn new(admin: AdminKey, template: Template) -> Self {
        Self { admin, template, served: None }
    }

    /// The reply from a world that does not exist, so that a host need make no storage for it. `None` if the request
    /// would create it.
    pub fn reply_without_world(admin: &AdminKey, request: &Request) -> Option<Reply> {
        routes::turn_away(admin.admits(request.bearer.as_deref()), request)
    }

    /// Brings the world up to `now` and answers a request.
    ///
    /// # Errors
    /// If the transaction must be rolled back. The fault makes the reply.
    pub fn handle(&mut self, host: &mut dyn Host, now: Millis, request: &Request) -> Result<Reply, Fault> {
        let is_admin = self.admin.admits(request.bearer.as_deref());
        if let Some(mut turn) = self.begin(host, now)? {
            let reply = routes::answer(&mut turn, is_admin, request)?;
            return turn.finish().map(|()| reply);
        }
        if let Some(reply) = routes::turn_away(is_admin, request) {
            return Ok(reply);
        }
        let (reply, served) = routes::found(host, now, &self.template.pack, &self.template.setup, request)?;
        self.served = served;
        Ok(reply)
    }

    /// Brings the world up to `now`. Doing so early or twice is harmless.
    ///
    /// # Errors
    /// If the transaction must be rolled back.
    pub fn wake(&mut self, host: &mut dyn Host, now: Millis) -> Result<(), Fault> {
        let Some(mut turn) = self.begin(host, now)? else { return Ok(()) };
        passing::catch_up(&mut turn)?;
        turn.finish()
    }

    /// Leaves a snapshot and no journal, so that any later version opens the world just as it is.
    ///
    /// # Errors
    /// If the transaction must be rolled back.
    pub fn close(&mut self, host: &mut dyn Host) -> Result<(), Fault> {
        let Some(served) = &mut self.served else { return Ok(()) };
        served.wants_snapshot = true;
        Turn::new(host, served).finish()
    }

    /// Drops all that is held in memory, after a rollback. The next call reads the world from storage.
    pub fn forget(&mut self) {
        self.served = None;
    }

    /// Whether it holds a world in memory.
    pub fn is_open(&self) -> bool {
        self.served.is_some()
    }

    /// In how many milliseconds from the last call it must be [woken](Self::wake). `None` if it holds no world.
    pub fn rest(&self) -> Option<Millis> {
        self.served.as_ref().map(passing::rest)
    }

    /// The characters whose sockets should ask for events again, since this was last called.
    pub fn take_news(&mut self) -> Vec<Name> {
        self.served.iter_mut().flat_map(|served| std::mem::take(&mut served.news)).collect()
    }

    /// How many characters are online, and how many game minutes the world is behind.
    pub fn gauges(&self) -> (usize, f64) {
        self.served.as_ref().map_or((0, 0.0), |served| (served.online.count(), served.lag()))
    }

    fn begin<'a>(&'a mut self, host: &'a mut dyn Host, now: Millis) -> Result<Option<Turn<'a>>, Fault> {
        if self.served.is_none() {
            self.served = recovery::open(host)?;
        }
        Ok(self.served.as_mut().map(|served| {
            served.now = served.now.max(now);
            Turn::new(host, served)
        }))
    }
}
