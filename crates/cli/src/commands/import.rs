//! `fateloom import`

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use fateloom::Pack;
use fateloom::zone::{self, Import, SkipKind, Skipped};
use serde::Serialize;

use crate::failure::{Blame, Failure, Result};
use crate::files;
use crate::page::{Column, Page};
use crate::reply::{Format, Reply};
use crate::terminal::clean;
use crate::words::{count, joined, quoted, some_of};

const PACK: &str = "pack.toml";

/// How many names a line of the report lists. The JSON has them all.
const MOST_LISTED: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    /// The zone files, whose exits may lead into one another
    #[arg(required = true, value_name = "FILE.zon")]
    files: Vec<PathBuf>,
    /// A new or empty folder to write the pack in. Without it, nothing is written
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    import: &'a Import,
    written: Option<String>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        // Read one by one, so that a heap of files is refused before it is all in memory.
        let mut unreadable = None;
        let named = self.files.iter().map_while(|path| {
            let bytes =
                files::read(path, zone::LARGEST_FILE as u64).map_err(|cause| unreadable = Some(cause));
            Some((path.display().to_string(), bytes.ok()?))
        });
        let import = zone::import(named).map_err(|error| show(&error))?;
        unreadable.map_or(Ok(()), Err)?;

        let written = self.out.as_deref().map(|dir| write(&import, dir)).transpose()?;
        let report = Report { import: &import, written: written.map(|path| path.display().to_string()) };
        Ok(format.reply(&report, |page| {
            account(&import, page);
            page.gap();
            let Some((dir, written)) = self.out.as_ref().zip(report.written.as_ref()) else {
                return page.line("Nothing was written. Add `--out DIR` to write the pack.");
            };
            page.line(format!("Wrote {written}."));
            page.heading("Try next");
            page.hint("walk about in it", format!("play {}", quoted(dir.display())));
            page.hint("find cut-off rooms", format!("validate {}", quoted(dir.display())));
        }))
    }
}

/// Writes the pack whole or not at all, and only if it loads.
fn write(import: &Import, dir: &Path) -> Result<PathBuf> {
    let refuse = |cause: &str| Err(Failure::new(format!("{}: {cause}; nothing was written", dir.display())));
    if import.rooms.is_empty() {
        return refuse("the zones have no rooms to make a pack of");
    }
    if dir.is_file() {
        return refuse("it is a file, not a folder");
    }
    if fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_some()) {
        return refuse("the folder is not empty");
    }
    let text = import.to_toml();
    if let Err(error) = Pack::from_toml(&text) {
        return refuse(&format!("the pack would not load: {}", error.diagnostics()[0].message));
    }
    let path = dir.join(PACK);
    create(dir, &path, &text).blame(path.display())?;
    Ok(path)
}

fn create(dir: &Path, path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(dir)?;
    // A temporary file of the usual kind would keep permissions for its owner alone.
    let mut draft = tempfile::Builder::new().make_in(dir, |path| fs::File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    draft.persist_noclobber(path)?;
    Ok(())
}

fn account(import: &Import, page: &mut Page) {
    let exits = || import.rooms.iter().flat_map(|room| room.exits.iter().map(move |exit| (room, exit)));
    let zones = Vec::from_iter(import.zones.iter().map(|zone| zone.name.clone()));
    page.line(format!(
        "Read {} and {} from {}.",
        count(import.rooms.len(), "room", "rooms"),
        count(exits().count(), "exit", "exits"),
        some_of(&zones, MOST_LISTED)
    ));

    if !import.keys.is_empty() {
        page.heading("Keys that become items");
        page.table([Column::Left("")], [[joined(&import.keys)]]);
    }

    // By the zone that they lead into, which is the file to add.
    let imported = BTreeSet::from_iter(zones.iter().map(String::as_str));
    let mut outward: BTreeMap<&str, Vec<[String; 3]>> = BTreeMap::new();
    for (room, exit) in exits().filter(|(_, exit)| !exit.resolved) {
        let to = exit.to.as_deref().unwrap_or("nowhere");
        let zone = to.split_once('@').map_or("", |(_, zone)| zone);
        let known = imported.contains(zone);
        let to = if known { format!("to {to}, which its zone lacks") } else { format!("to {to}") };
        outward.entry(zone).or_default().push([room.id.clone(), exit.direction.to_owned(), to]);
    }
    if !outward.is_empty() {
        page.heading("Exits that lead out, kept as comments");
        page.table([Column::Left(""); 3], outward.into_values().flatten());
    }

    if !import.skipped.is_empty() {
        page.heading("Skipped");
        page.table(
            [Column::Left(""); 2],
            import.skipped.iter().map(|skipped| [label(skipped), names(skipped)]),
        );
    }
}

fn label(skipped: &Skipped) -> String {
    let (one, many) = match skipped.kind {
        SkipKind::Mobile => ("mobile", "mobiles"),
        SkipKind::Object => ("object", "objects"),
        SkipKind::ResetSection => ("reset section", "reset sections"),
        SkipKind::Script => ("script", "scripts"),
        SkipKind::ScriptCopy => ("copy of a script", "copies of scripts"),
        SkipKind::Field => ("room field", "room fields"),
        SkipKind::ExitPart => ("part of an exit", "parts of exits"),
        SkipKind::ReplacedExit => ("exit given again", "exits given again"),
        SkipKind::Macro => ("unknown macro", "unknown macros"),
        SkipKind::Include => ("include", "includes"),
        SkipKind::Directive => ("directive", "directives"),
        SkipKind::InactiveBlock => ("inactive block", "inactive blocks"),
        _ => ("other thing", "other things"),
    };
    count(skipped.count, one, many)
}

/// The commonest first.
fn names(skipped: &Skipped) -> String {
    let mut names = Vec::from_iter(&skipped.names);
    names.sort_by_key(|(_, times)| Reverse(**times));
    let shown = |(name, times): (&String, &usize)| {
        if *times > 1 { format!("{name} ×{times}") } else { name.clone() }
    };
    some_of(&Vec::from_iter(names.into_iter().map(shown)), MOST_LISTED)
}

/// Shows `error` beside the line at fault, if there is one.
fn show(error: &zone::Error) -> Failure {
    let Some(spot) = &error.spot else { return Failure::new(error) };
    let mut group = Group::with_title(Level::ERROR.primary_title(clean(&error.message)));
    let [before, through] = [spot.marked.start, spot.marked.end].map(|at| clean(&spot.snippet[..at]));
    let mark = AnnotationKind::Primary.span(before.len()..through.len());
    let mut snippet = Snippet::source(clean(&spot.snippet)).line_start(spot.line).annotation(mark);
    // A snippet works its column out for itself, which it can do only from the start of the line.
    if before.chars().count() + 1 == spot.column {
        snippet = snippet.path(clean(&error.file));
    } else {
        group = group.element(Origin::path(clean(&error.file)).line(spot.line).char_column(spot.column));
    }
    let help = error.help.as_ref().map(|help| Level::HELP.message(clean(help)));
    // If standard error is closed, there is nowhere left to say so.
    _ = writeln!(
        anstream::stderr(),
        "{}",
        Renderer::styled().render(&[group.element(snippet).elements(help)])
    );
    Failure::Messages(Vec::new())
}
