//! The text of a pack.

use fateloom_model::spec::is_default;
use serde::{Deserialize, Serialize};

/// Every file of a pack, includes and all, in the order that they are merged, and then its table files.
///
/// It goes into saves, so nothing in it depends on the machine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub(crate) files: Vec<File>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct File {
    /// Relative to the pack's folder, or for a bundled file to the bundle, with `/` between parts.
    pub name: String,
    pub text: String,
    pub origin: Origin,
    /// Shared by the files that were read as one folder. None of them may override another.
    pub folder: Option<u32>,
    /// Whether it is the `file` of a roll table, and so no part of what is merged.
    #[serde(skip_serializing_if = "is_default")]
    pub is_table: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    #[default]
    Written,
    Bundled,
    /// Made by a builder, so that there are no lines to show anyone.
    Built,
}

impl File {
    pub fn is_json(&self) -> bool {
        self.name.to_lowercase().ends_with(".json")
    }
}
