//! The packs that ship with Fateloom, built into the program so that they
//! open anywhere, with or without a file system.

/// The files of one pack, each as its path within this crate and its text.
type Files = &'static [(&'static str, &'static str)];

macro_rules! embed {
    ($($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!("../", $path)))),+]
    };
}

const PACKS: &[(&str, Files)] = &[
    ("arena", embed!["arena/pack.toml"]),
    ("starter", embed!["starter/pack.toml"]),
    (
        "station",
        embed![
            "station/pack.toml",
            "station/air.toml",
            "station/case.toml",
            "station/crew.toml",
            "station/decks.toml",
            "station/scenarios.toml",
            "station/talk.toml"
        ],
    ),
    ("std/activities", embed!["std/activities.toml"]),
    ("std/combat", embed!["std/combat.toml"]),
    ("std/crimes", embed!["std/crimes.toml"]),
    ("std/criticals", embed!["std/criticals.toml"]),
    ("std/economy", embed!["std/economy.toml"]),
    ("std/exchanges", embed!["std/exchanges.toml"]),
    ("std/fumbles", embed!["std/fumbles.toml"]),
    ("std/genes", embed!["std/genes.toml"]),
    ("std/harm", embed!["std/harm.toml"]),
    ("std/illness", embed!["std/illness.toml"]),
    ("std/injuries", embed!["std/injuries.toml"]),
    ("std/lines", embed!["std/lines.toml"]),
    ("std/lives", embed!["std/lives.toml"]),
    ("std/needs", embed!["std/needs.toml"]),
    ("std/psyche", embed!["std/psyche.toml"]),
    ("std/remarks", embed!["std/remarks.toml"]),
    ("std/social", embed!["std/social.toml"]),
    ("std/storylets", embed!["std/storylets.toml"]),
    ("std/tasks", embed!["std/tasks.toml"]),
    (
        "town",
        embed![
            "town/pack.toml",
            "town/ailments.toml",
            "town/errands.toml",
            "town/expeditions.toml",
            "town/fights.toml",
            "town/generations.toml",
            "town/growth.toml",
            "town/harm.toml",
            "town/leisure.toml",
            "town/people.toml",
            "town/places.toml",
            "town/river.toml",
            "town/routines.toml",
            "town/secrets.toml",
            "town/skills.toml",
            "town/society.toml",
            "town/strangers.toml",
            "town/talk.toml",
            "town/trade.toml",
            "town/ventures.toml",
            "town/wishes.toml",
            "town/work.toml"
        ],
    ),
];

/// The files of the bundled pack called `name`, as `(path, text)`.
///
/// The first is the pack's entry file, which includes the others by relative
/// path: `town/pack.toml` includes `town/people.toml` as `"people.toml"`.
pub fn files(name: &str) -> Option<&'static [(&'static str, &'static str)]> {
    PACKS.iter().find(|(known, _)| *known == name).map(|(_, files)| *files)
}

/// The names of the bundled packs, in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    PACKS.iter().map(|(name, _)| *name)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::{Path, PathBuf};

    use super::*;

    fn toml_files_under(folder: &Path, found: &mut BTreeSet<PathBuf>) {
        for entry in folder.read_dir().unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                toml_files_under(&path, found);
            } else if path.extension().is_some_and(|it| it == "toml") {
                found.insert(path);
            }
        }
    }

    #[test]
    fn the_listed_files_are_exactly_those_on_disk() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut on_disk = BTreeSet::new();
        toml_files_under(root, &mut on_disk);
        on_disk.remove(&root.join("Cargo.toml"));

        let listed: BTreeSet<_> =
            names().flat_map(|name| files(name).unwrap()).map(|(path, _)| root.join(path)).collect();
        assert_eq!(listed, on_disk);
    }

    #[test]
    fn the_entry_file_comes_first() {
        for name in names() {
            let (entry, _) = files(name).unwrap()[0];
            assert!(entry == format!("{name}.toml") || entry == format!("{name}/pack.toml"));
        }
    }

    #[test]
    fn an_unknown_name_has_no_files() {
        assert_eq!(files("std"), None);
    }
}
