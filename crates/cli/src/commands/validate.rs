//! `fateloom validate`

use std::path::PathBuf;

use fateloom::pack::{Diagnostic, Severity};
use fateloom::{Pack, Setup, World};
use serde::Serialize;

use crate::failure::Result;
use crate::reply::{Format, Reply, Status};
use crate::terminal;
use crate::words::count;

#[derive(clap::Args)]
pub struct Args {
    /// A folder, a file or the name of a bundled pack
    #[arg(default_value = "town")]
    pack: PathBuf,
}

#[derive(Serialize)]
struct Verdict<'a> {
    valid: bool,
    diagnostics: &'a [Diagnostic],
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let pack = Pack::open(&self.pack);
        let diagnostics = pack.as_ref().map_or_else(|error| error.diagnostics(), Pack::warnings);
        terminal::diagnostics(diagnostics);

        let errors = diagnostics.iter().filter(|each| each.severity == Severity::Error).count();
        let world = pack.as_ref().ok().map(|pack| World::new(pack, Setup::default())).transpose()?;
        let mut summary = match &world {
            Some(world) => format!(
                "{} is sound: {} and {}",
                world.pack().title(),
                count(world.population(), "person", "people"),
                count(world.places().len(), "place", "places")
            ),
            None => format!("{} has {}", self.pack.display(), count(errors, "error", "errors")),
        };
        if diagnostics.len() > errors {
            summary += &format!(", with {}", count(diagnostics.len() - errors, "warning", "warnings"));
        }
        let reply =
            format.reply(&Verdict { valid: pack.is_ok(), diagnostics }, |page| page.line(summary + "."));
        Ok(reply.with_status(if pack.is_ok() { Status::Success } else { Status::BadInput }))
    }
}
