//! `fateloom new`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use fateloom::Pack;
use serde_json::json;

use crate::failure::{Blame, Failure, Result};
use crate::files::folder_of;
use crate::reply::{Format, Reply};
use crate::words::{joined, quoted};

const SCHEMA: &str = "pack.schema.json";

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write in, which is made if need be
    dir: PathBuf,
    /// The bundled pack to copy
    #[arg(long, value_name = "PACK", default_value = "starter", value_parser = PossibleValuesParser::new(templates()))]
    from: String,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let mut files: Vec<(&str, String)> = Vec::new();
        for (path, text) in fateloom_packs::files(&self.from).unwrap_or_default() {
            let name = path.split_once('/').map_or(*path, |(_, name)| name);
            let up = "../".repeat(name.matches('/').count());
            files.push((name, format!("#:schema ./{up}{SCHEMA}\n\n{text}")));
        }
        files.push((SCHEMA, Reply::json(&Pack::schema()).text));

        let paths: Vec<PathBuf> = files.iter().map(|(name, _)| self.dir.join(name)).collect();
        if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
            return Err(Failure::new(format!("{} already exists; nothing was written", taken.display())));
        }
        let mut written = Vec::new();
        for (path, (_, text)) in paths.iter().zip(&files) {
            let outcome = create(path).and_then(|mut file| {
                written.push(path);
                file.write_all(text.as_bytes())
            });
            outcome
                .inspect_err(|_| written.iter().for_each(|path| _ = fs::remove_file(path)))
                .blame(path.display())?;
        }

        let (names, dir) = (Vec::from_iter(files.iter().map(|(name, _)| *name)), self.dir.display());
        Ok(format.reply(&json!({ "dir": dir.to_string(), "files": names }), |page| {
            page.line(format!("Wrote {} in {dir}.", joined(&names)));
            page.heading("Try next");
            page.hint("see what everyone does", format!("run {} --days 2", quoted(&dir)));
            page.hint("check it after an edit", format!("validate {}", quoted(&dir)));
        }))
    }
}

/// The bundled packs that are whole worlds, and not libraries such as `std/needs`.
fn templates() -> impl Iterator<Item = &'static str> {
    fateloom_packs::names().filter(|name| !name.contains('/'))
}

fn create(path: &Path) -> io::Result<File> {
    let folder = folder_of(path);
    if folder.is_file() {
        return Err(io::Error::other(format!("`{}` is a file, not a folder", folder.display())));
    }
    fs::create_dir_all(folder)?;
    File::create_new(path)
}
