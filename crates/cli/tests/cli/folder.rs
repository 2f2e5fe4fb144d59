//! A scratch folder to run commands in.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// Three people whose days can be worked out by hand: an hour of ringing at the tower, ten minutes'
/// walk from home, from 08:00, and sleep at all other times.
pub const BELLS: &str = r#"
title = "Bells"
weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
link = [{ from = "house", to = "tower", minutes = 10 }]
place.house = { name = "the house" }
place.tower = { name = "the tower" }
person.ann = { name = "Ann Lee", home = "house", routine = "ringer" }
person.bo = { name = "Bo Lee", home = "house", routine = "ringer" }
person.bo2 = { name = "Bo Ström", home = "house", routine = "ringer" }
routine.ringer.entries = [{ hour = 8, do = "ring" }, { hour = 9, do = "sleep" }]
action.ring = { label = "ringing", says = "rang the bell", at = "tower", minutes = 50, rank = -1 }
action.sleep = { label = "sleeping", says = "slept", at = "home", stretch = true, rank = -1 }
action.feast = { at = "home", when = "money >= 1000", appeal = 1 }
"#;

pub struct Folder(TempDir);

impl Folder {
    /// With [`BELLS`] as `bells.toml`.
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("bells.toml", BELLS);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fateloom"));
        command.args(line.split(' ')).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command
    }

    /// Standard output and standard error, of a command that must exit with `code`.
    #[track_caller]
    pub fn exits(&self, code: i32, line: &str) -> (String, String) {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(status.code(), Some(code), "{line}\n{stdout}\n{stderr}");
        (stdout, stderr)
    }

    #[track_caller]
    pub fn text(&self, line: &str) -> String {
        self.exits(0, line).0
    }

    #[track_caller]
    pub fn notes(&self, line: &str) -> String {
        self.exits(0, line).1
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, cause: &str) {
        let (stdout, stderr) = self.exits(2, line);
        assert_eq!(stdout, "");
        assert_has(&stderr, cause);
    }
}

/// Runs of white space count as one space, so that columns and wrapping do not matter.
#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    let flat = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(flat.contains(part), "no {part:?} in:\n{text}");
}
