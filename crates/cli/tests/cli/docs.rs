//! The manual does what it says. Each page's fenced blocks are run in order, in one empty folder.
//!
//! | Block | Is |
//! |---|---|
//! | any with `file=NAME` or `append=NAME` | written to that file, or added to its end |
//! | `toml` | loaded as a pack |
//! | `console` | run, and its output compared; a line `...` stands for any lines, and `< FILE` gives it input |
//! | `rust` | left to the doctests, which must include its page |
//! | `js`, `ts` | left to the npm packages' tests, which must name its page |
//! | `text` | only for reading |

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use fateloom::{EventKind, Input, Pack};
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

struct Page {
    /// From the root of the repository.
    name: String,
    /// All that is outside its blocks.
    prose: String,
    blocks: Vec<Block>,
}

struct Block {
    line: usize,
    info: String,
    body: String,
}

impl Page {
    fn read(name: &str) -> Self {
        let mut page = Self { name: name.to_owned(), prose: String::new(), blocks: Vec::new() };
        let mut open: Option<Block> = None;
        for (line, text) in (1..).zip(read(name).lines()) {
            match (text.trim_start().strip_prefix("```"), &mut open) {
                (Some(_), Some(_)) => page.blocks.extend(open.take()),
                (Some(info), None) => open = Some(Block { line, info: info.to_owned(), body: String::new() }),
                (None, Some(block)) => block.body.extend([text, "\n"]),
                (None, None) => page.prose.extend([text, "\n"]),
            }
        }
        assert!(open.is_none(), "{name} ends inside a block");
        page
    }

    fn all() -> Vec<Self> {
        let docs = folder("docs").into_iter().filter(|name| name.ends_with(".md"));
        let names = ["README.md".to_owned(), "ARCHITECTURE.md".to_owned()].into_iter().chain(docs);
        names.map(|name| Self::read(&name)).collect()
    }

    fn run(&self, block: &Block, folder: &Path) -> Result<(), String> {
        let option = |key| block.info.split(' ').find_map(|word| word.strip_prefix(key));
        match (option("file="), option("append="), block.info.as_str()) {
            (Some(name), ..) => {
                let path = folder.join(name);
                fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, &block.body))
            }
            .map_err(|error| error.to_string()),
            (_, Some(name), _) => OpenOptions::new()
                .append(true)
                .open(folder.join(name))
                .and_then(|mut file| file.write_all(block.body.as_bytes()))
                .map_err(|error| error.to_string()),
            (.., "toml") => Pack::from_toml(&block.body).map(drop).map_err(|error| error.to_string()),
            (.., "console") => run_session(&block.body, folder),
            (.., "rust") if self.is_doctested() => Ok(()),
            (.., "rust") => Err("no crate includes this page in its doctests".into()),
            (.., "js" | "ts") if read("web/test/docs.test.js").contains(&format!("'../{}'", self.name)) => {
                Ok(())
            }
            (.., "text") => Ok(()),
            (.., other) => Err(format!("no test runs a block of the kind {other:?}")),
        }
    }

    fn is_doctested(&self) -> bool {
        let include = format!("#[doc = include_str!(\"../../../{}\")]", self.name);
        let has_it = |name: &String| {
            fs::read_to_string(path(name).join("src/lib.rs")).is_ok_and(|text| text.contains(&include))
        };
        folder("crates").iter().any(has_it)
    }

    /// Where each Markdown link outside code leads.
    fn links(&self) -> impl Iterator<Item = &str> {
        let outside_code = self.prose.split('`').step_by(2);
        outside_code.flat_map(|text| text.split("](").skip(1)).filter_map(|rest| rest.split(')').next())
    }

    fn has_heading(&self, anchor: &str) -> bool {
        let headings = self.prose.lines().filter(|line| line.starts_with('#'));
        headings
            .map(|line| line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-"))
            .any(|slug| slug.chars().filter(|c| c.is_alphanumeric() || "-_".contains(*c)).eq(anchor.chars()))
    }
}

fn path(name: &str) -> PathBuf {
    Path::new(ROOT).join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).expect(name)
}

fn folder(name: &str) -> Vec<String> {
    let entries = fs::read_dir(path(name)).unwrap();
    entries.map(|entry| format!("{name}/{}", entry.unwrap().file_name().display())).collect()
}

fn run_session(session: &str, folder: &Path) -> Result<(), String> {
    let session = session.strip_prefix("$ ").ok_or("a console block starts with `$ `")?;
    for exchange in session.split("\n$ ") {
        let mut lines = exchange.lines();
        let (command, expected) = (lines.next().unwrap_or_default(), Vec::from_iter(lines));
        // These would run this very test, or take minutes.
        if ["cargo xtask ", "cargo bench"].iter().any(|start| command.starts_with(start)) {
            continue;
        }
        let arguments = ["fateloom ", "cargo run --release -- "]
            .iter()
            .find_map(|start| command.strip_prefix(start))
            .ok_or_else(|| format!("no test can run `{command}`"))?;
        let (succeeded, output) = fateloom(arguments, folder).map_err(|error| error.to_string())?;
        // Otherwise a `...` could pass for an error message.
        let shows_failure = expected.iter().any(|line| line.starts_with("error") || line.contains("FAIL"));
        if succeeded == shows_failure || !fits(&expected, &Vec::from_iter(output.lines())) {
            return Err(format!(
                "`{command}` {} with:\n{output}",
                if succeeded { "ended" } else { "failed" }
            ));
        }
    }
    Ok(())
}

/// Whether it succeeded, and both of its outputs in the order that a terminal would show them.
fn fateloom(arguments: &str, folder: &Path) -> io::Result<(bool, String)> {
    let (arguments, input) = match arguments.split_once(" < ") {
        Some((arguments, file)) => (arguments, File::open(folder.join(file))?.into()),
        None => (arguments, Stdio::null()),
    };
    let (reader, writer) = io::pipe()?;
    let mut child = Command::new(env!("CARGO_BIN_EXE_fateloom"))
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .env_remove("CLICOLOR_FORCE")
        .stdin(input)
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let output = io::read_to_string(reader);
    Ok((child.wait()?.success(), output?))
}

fn fits(expected: &[&str], found: &[&str]) -> bool {
    match (expected, found) {
        (["...", rest @ ..], _) => (0..=found.len()).any(|skipped| fits(rest, &found[skipped..])),
        ([line, rest @ ..], [other, others @ ..]) => {
            line.trim_end() == other.trim_end() && fits(rest, others)
        }
        _ => expected.is_empty() && found.is_empty(),
    }
}

#[test]
fn every_block_does_what_it_shows() {
    let mut faults = Vec::new();
    for page in Page::all() {
        let folder = TempDir::new().unwrap();
        for block in &page.blocks {
            let fault = page.run(block, folder.path()).err();
            faults.extend(fault.map(|fault| format!("{}:{}: {fault}", page.name, block.line)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_block_that_is_wrong_or_cannot_be_run_is_caught() {
    let (page, folder) = (Page::read("ARCHITECTURE.md"), TempDir::new().unwrap());
    let wrong = [
        ("console", "$ fateloom validate starter\nIt is sound.\n"),
        ("console", "$ fateloom validate starter\n"),
        ("console", "$ fateloom validate starter\n...\nand more\n"),
        ("console", "$ fateloom validate nowhere\n...\n"),
        ("console", "$ ls\n...\n"),
        ("toml", "person.sam.home = 'nowhere'\n"),
        ("toml append=missing.toml", ""),
        ("rust", ""),
        ("js", ""),
        ("sh", ""),
    ];
    for (info, body) in wrong {
        let block = Block { line: 1, info: info.into(), body: body.into() };
        assert!(page.run(&block, folder.path()).is_err(), "{info}: {body}");
    }
}

#[test]
fn every_link_leads_somewhere() {
    for page in Page::all() {
        for link in page.links().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let own = Path::new(&page.name);
            let target = if file.is_empty() { own.to_owned() } else { own.with_file_name(file) };
            let target = target.to_str().unwrap();
            let found =
                path(target).exists() && (anchor.is_empty() || Page::read(target).has_heading(anchor));
            assert!(found, "{} links to {link}", page.name);
        }
    }
}

#[test]
fn the_manual_lists_every_input_and_event() {
    let pages = Page::all();
    // In a section on them, or in a table that is headed so.
    let lists = |noun: &str, kind: &str| {
        let sections = pages.iter().flat_map(|page| page.prose.split("\n## "));
        let tables =
            pages.iter().flat_map(|page| page.prose.split("\n\n")).filter_map(|text| text.strip_prefix("| "));
        let rows = sections.chain(tables).filter(|text| text.starts_with(noun)).flat_map(str::lines);
        let mut first_cells = rows.filter_map(|line| line.strip_prefix('|')?.split('|').next());
        assert!(first_cells.any(|cell| cell.contains(&format!("`{kind}`"))), "no `{kind}` under {noun}");
    };
    for input in Input::schema()["oneOf"].as_array().unwrap() {
        lists("Input", input["properties"]["do"]["const"].as_str().unwrap());
    }
    EventKind::ALL.iter().for_each(|kind| lists("Event", kind.name()));
}
