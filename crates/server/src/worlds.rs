//! All the worlds of a server.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use fateloom_service::{AdminKey, Code, Millis, Reply, Request, Service};

use crate::error::{Error, blame};
use crate::folder::Folder;
use crate::keeper::{Keeper, Post};
use crate::metrics::Metrics;
use crate::options::Options;

type Kept = (Arc<Keeper>, JoinHandle<()>);

pub struct Worlds {
    folder: Folder,
    admin: AdminKey,
    metrics: Arc<Metrics>,
    options: Options,
    kept: Mutex<BTreeMap<String, Kept>>,
    /// Worlds are founded one at a time.
    founding: tokio::sync::Mutex<()>,
}

impl Worlds {
    /// Starts every world in the folder, since each has settlements to make with nobody connected.
    pub fn open(
        folder: Folder,
        admin: AdminKey,
        metrics: Arc<Metrics>,
        options: Options,
    ) -> Result<Self, Error> {
        let worlds =
            Self { folder, admin, metrics, options, kept: Mutex::default(), founding: Default::default() };
        for id in worlds.folder.worlds()? {
            let kept = worlds.start(&id).map_err(blame(&id))?;
            worlds.kept().insert(id, kept);
        }
        Ok(worlds)
    }

    pub fn get(&self, id: &str) -> Option<Arc<Keeper>> {
        self.kept().get(id).map(|(keeper, _)| keeper.clone())
    }

    pub async fn ask(self: &Arc<Self>, id: &str, request: Request, now: Option<Millis>) -> Reply {
        if let Some(keeper) = self.get(id) {
            return keeper.ask(request, now).await;
        }
        if let Some(reply) = Service::reply_without_world(&self.admin, &request) {
            return reply;
        }
        // A task of its own, so that a client who hangs up cannot leave it half done.
        let founded = tokio::spawn(self.clone().found(id.to_owned(), request, now)).await;
        founded.unwrap_or_else(|_| Reply::refusal(Code::Busy, "the server is stopping"))
    }

    pub fn close(&self) {
        let kept = std::mem::take(&mut *self.kept());
        kept.values().for_each(|(keeper, _)| keeper.stop());
        kept.into_values().for_each(|(_, thread)| drop(thread.join()));
    }

    async fn found(self: Arc<Self>, id: String, request: Request, now: Option<Millis>) -> Reply {
        let _alone = self.founding.lock().await;
        if let Some(keeper) = self.get(&id) {
            return keeper.ask(request, now).await;
        }
        if self.kept().len() >= self.options.worlds {
            return Reply::refusal(Code::LimitReached, "this server has as many worlds as `--worlds` allows");
        }
        // A file that was put there after the server started is somebody's world, whatever the reply.
        let was_there = self.folder.database(&id).exists();
        let Ok((keeper, thread)) = self.start(&id) else {
            return Reply::refusal(Code::Busy, "the system has no thread to spare");
        };
        let reply = keeper.ask(request, now).await;
        if reply.status < 300 || was_there {
            self.kept().insert(id, (keeper, thread));
        } else {
            keeper.stop();
            tokio::task::spawn_blocking(|| thread.join()).await.ok();
            std::fs::remove_file(self.folder.database(&id)).ok();
            self.metrics.forget(&id);
        }
        reply
    }

    fn start(&self, id: &str) -> std::io::Result<Kept> {
        let (keeper, thread) = Keeper::start(Post {
            world: id.to_owned(),
            path: self.folder.database(id),
            megabytes: self.options.storage,
            service: Service::new(self.admin.clone(), self.options.template.clone()),
            test_clock: self.options.test_clock,
            metrics: self.metrics.of_world(id),
        })?;
        Ok((Arc::new(keeper), thread))
    }

    fn kept(&self) -> MutexGuard<'_, BTreeMap<String, Kept>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
