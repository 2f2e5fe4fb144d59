//! The count of what a pack has no place for.

use std::collections::BTreeMap;

use serde::Serialize;

/// A kind of thing that is not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SkipKind {
    /// An entry of `%mobiles`.
    Mobile,
    /// An entry of `%objects`.
    Object,
    /// A `%reset` section.
    ResetSection,
    /// From `dilbegin` to `dilend`, wherever it stands.
    Script,
    /// A room's `dilcopy` of a script other than the current.
    ScriptCopy,
    /// A field of a room, such as `extra`.
    Field,
    /// A flag or key that means nothing on its exit.
    ExitPart,
    /// An exit whose direction is given again.
    ReplacedExit,
    /// A macro in `%rooms` that the file does not define.
    Macro,
    /// An `#include`.
    Include,
    /// A directive such as `#pragma`.
    Directive,
    /// A branch of an `#if` that is not taken.
    InactiveBlock,
}

/// Everything of one kind that was skipped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// What they are.
    pub kind: SkipKind,
    /// How many there are.
    pub count: usize,
    /// How many go by each name, for the kinds that are told apart by name.
    pub names: BTreeMap<String, usize>,
}

#[derive(Default)]
pub struct Tally(BTreeMap<SkipKind, Skipped>);

impl Tally {
    /// `name` may be empty.
    pub fn add(&mut self, kind: SkipKind, name: &str) {
        let skipped = self.0.entry(kind).or_insert(Skipped { kind, count: 0, names: BTreeMap::new() });
        skipped.count += 1;
        if !name.is_empty() {
            *skipped.names.entry(format!("{name:.80}")).or_default() += 1;
        }
    }

    pub fn finish(self) -> Vec<Skipped> {
        self.0.into_values().collect()
    }
}
