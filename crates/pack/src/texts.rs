//! A pack's files, given back to be edited.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::read::folder_of;
use crate::source::{Origin, Source};

/// The files of a pack. Reading `files` from `entry` gives the same pack again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Texts {
    /// The file or folder that it starts from.
    pub entry: String,
    /// Its own, by path.
    pub files: BTreeMap<String, String>,
    /// The bundled ones that those include, by the path that a diagnostic gives.
    pub included: BTreeMap<String, String>,
}

impl Texts {
    pub(crate) fn of(source: &Source) -> Self {
        // Whatever a file includes is merged before it, so the last is where reading began.
        let Some(last) = source.files.iter().rfind(|file| !file.is_table) else { return Self::default() };
        let home = match last.origin {
            Origin::Bundled => format!("{}/", folder_of(&last.name)),
            Origin::Written | Origin::Built => String::new(),
        };
        let entry = if last.folder.is_some() { folder_of(&last.name) } else { &last.name };
        let mut texts = Self { entry: entry.strip_prefix(&home).unwrap_or(entry).into(), ..Self::default() };
        for file in &source.files {
            match file.name.strip_prefix(&home).filter(|_| file.origin == last.origin) {
                Some(path) => texts.files.insert(path.into(), file.text.clone()),
                None => texts.included.insert(file.name.clone(), file.text.clone()),
            };
        }
        texts
    }
}
