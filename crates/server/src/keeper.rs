//! The thread that keeps one world. Requests that wait together share one commit, and none is answered before it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use fateloom_service::{Code, Fault, Millis, Reply, Request, Service};
use tokio::sync::oneshot;

use crate::audience::Audience;
use crate::database::Database;
use crate::metrics::WorldMetrics;

/// The most requests that can wait for one world.
const QUEUE: usize = 4096;
/// A commit takes no more requests after this long, so that the first is not kept waiting for the last.
const BATCH: Duration = Duration::from_millis(20);
/// Opening a world is costly, so after a failure requests get the same answer for this long.
const RESPITE: Duration = Duration::from_secs(1);
/// After a failure, the world is tried again this soon even if nobody asks.
const RETRY: Duration = Duration::from_secs(10);
/// As much as the main thread has, on which packs and saves are otherwise read.
const STACK: usize = 8 << 20;

/// The way to a world's thread.
pub struct Keeper {
    queue: SyncSender<Option<Job>>,
    pub audience: Arc<Audience>,
}

/// What the thread works with.
pub struct Post {
    pub world: String,
    pub path: PathBuf,
    pub megabytes: Option<u32>,
    pub service: Service,
    pub test_clock: bool,
    pub metrics: WorldMetrics,
}

struct Job {
    request: Request,
    /// By the test clock.
    now: Option<Millis>,
    reply: oneshot::Sender<Reply>,
}

struct Watch {
    post: Post,
    queue: Receiver<Option<Job>>,
    audience: Arc<Audience>,
    database: Option<Database>,
    failure: Option<(Instant, Fault)>,
    is_stopping: bool,
}

impl Keeper {
    pub fn start(post: Post) -> std::io::Result<(Self, JoinHandle<()>)> {
        let ((sender, queue), audience) = (mpsc::sync_channel(QUEUE), Arc::<Audience>::default());
        let thread = thread::Builder::new().name(post.world.clone()).stack_size(STACK);
        let watch = Watch {
            post,
            queue,
            audience: audience.clone(),
            database: None,
            failure: None,
            is_stopping: false,
        };
        Ok((Self { queue: sender, audience }, thread.spawn(|| watch.keep())?))
    }

    pub async fn ask(&self, request: Request, now: Option<Millis>) -> Reply {
        let (reply, answer) = oneshot::channel();
        // A job that finds no room is dropped, as are those left at the end.
        self.queue.try_send(Some(Job { request, now, reply })).ok();
        answer.await.unwrap_or_else(|_| {
            Reply::refusal(Code::Busy, "the world cannot take this now, and nothing was done")
        })
    }

    /// Has the thread answer what is waiting, store the world and end.
    pub fn stop(&self) {
        self.queue.send(None).ok();
    }
}

impl Watch {
    fn keep(mut self) {
        let mut rest = Some(Duration::ZERO);
        while !self.is_stopping {
            match self.queue.recv_timeout(rest.unwrap_or(Duration::MAX)) {
                Ok(Some(job)) => self.answer(job),
                Err(RecvTimeoutError::Timeout) => {
                    let now = self.now(None);
                    self.commit(|watch, database| watch.post.service.wake(database, now)).ok();
                }
                Ok(None) | Err(RecvTimeoutError::Disconnected) => break,
            }
            rest = self
                .post
                .service
                .rest()
                .map(Duration::from_millis)
                .or(self.failure.is_some().then_some(RETRY));
            self.post.metrics.set(self.post.service.gauges());
        }
        self.commit(|watch, database| watch.post.service.close(database)).ok();
    }

    fn answer(&mut self, first: Job) {
        if let Some((_, fault)) = self.failure.as_ref().filter(|(at, _)| at.elapsed() < RESPITE) {
            return drop(first.reply.send(fault.into()));
        }
        // One that may found the world goes alone, so that a bad import costs no other request.
        let (began, is_open, mut jobs) = (Instant::now(), self.post.service.is_open(), vec![first]);
        let replies = self.commit(|watch, database| {
            let mut replies = Vec::new();
            while let Some(job) = jobs.get(replies.len()) {
                let now = watch.now(job.now);
                replies.push(watch.post.service.handle(database, now, &job.request)?);
                jobs.extend((is_open && began.elapsed() < BATCH).then(|| watch.next_job()).flatten());
            }
            Ok(replies)
        });
        let replies = replies.unwrap_or_else(|fault| vec![Reply::from(&fault); jobs.len()]);
        jobs.into_iter().zip(replies).for_each(|(job, reply)| drop(job.reply.send(reply)));
    }

    fn next_job(&mut self) -> Option<Job> {
        let next = self.queue.try_recv().ok()?;
        self.is_stopping = next.is_none();
        next
    }

    /// After a failure, memory may be ahead of the disk. So all of it is dropped, and read again at the next call.
    fn commit<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Database) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let opened = self
            .database
            .take()
            .map_or_else(|| Database::open(&self.post.path, &self.post.world, self.post.megabytes), Ok);
        let done = opened.and_then(|mut database| {
            let guarded =
                catch_unwind(AssertUnwindSafe(|| database.transaction(|database| work(self, database))));
            let done = guarded.unwrap_or_else(|_| Err(Fault::Bug("it panicked".into())))?;
            self.database = Some(database);
            Ok(done)
        });
        match &done {
            Ok(_) => {
                self.failure = None;
                self.post.metrics.commits.inc();
                self.post.service.take_news().iter().for_each(|character| self.audience.alert(character));
            }
            Err(Fault::BadImport(_)) => self.post.service.forget(),
            Err(fault) => {
                tracing::error!(world = self.post.world, "{fault}");
                self.post.service.forget();
                self.post.metrics.failures.inc();
                self.failure = Some((Instant::now(), fault.clone()));
            }
        }
        done
    }

    /// The service never goes back, so under the test clock 0 leaves the time as it is.
    fn now(&self, given: Option<Millis>) -> Millis {
        let real = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis;
        if self.post.test_clock { given.unwrap_or(0) } else { real() }
    }
}
