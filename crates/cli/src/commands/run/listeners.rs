//! Whatever wants a run's events.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use fateloom::{Event, EventKind, Sink};

use super::diary::Diary;
use super::gleanings::Gleanings;
use crate::failure::{Blame, Result};

pub struct Listeners<'a> {
    pub log: Option<Log<'a>>,
    pub gleanings: Option<Gleanings>,
    pub diary: Option<Diary>,
}

impl Listeners<'_> {
    pub fn is_empty(&self) -> bool {
        self.log.is_none() && self.gleanings.is_none() && self.diary.is_none()
    }
}

impl Sink for Listeners<'_> {
    fn wants(&self, kind: EventKind) -> bool {
        self.log.is_some()
            || self.gleanings.as_ref().is_some_and(|gleanings| gleanings.wants(kind))
            || self.diary.is_some() && Diary::wants(kind)
    }

    fn hear(&mut self, event: Event) {
        self.log.iter_mut().for_each(|log| log.hear(&event));
        self.gleanings.iter_mut().for_each(|gleanings| gleanings.hear(&event));
        self.diary.iter_mut().for_each(|diary| diary.hear(&event));
    }
}

/// Every event, as JSON Lines.
pub struct Log<'a> {
    path: &'a Path,
    file: BufWriter<File>,
    /// A sink cannot fail, so an error waits here for the next check.
    written: io::Result<()>,
}

impl<'a> Log<'a> {
    pub fn create(path: &'a Path) -> Result<Self> {
        let file = File::create(path).blame(format!("--log {}", path.display()))?;
        Ok(Self { path, file: BufWriter::new(file), written: Ok(()) })
    }

    /// Fails if a write has. A pipe whose reader has gone only ends the log.
    pub fn check(&self) -> Result<()> {
        match &self.written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(error).blame(format!("--log {}", self.path.display()))
            }
            _ => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<()> {
        self.write(|file| file.flush());
        self.check()
    }

    fn hear(&mut self, event: &Event) {
        self.write(|file| {
            serde_json::to_writer(&mut *file, event)?;
            file.write_all(b"\n")
        });
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) {
        if self.written.is_ok() {
            self.written = write(&mut self.file);
        }
    }
}
