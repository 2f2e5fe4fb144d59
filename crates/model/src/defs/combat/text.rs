//! Words that may come in several languages.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::name::Name;
use crate::spec::Named;

/// One text for everyone, or one for each language: `{ en = "sword", de = "Schwert" }`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Text {
    /// The same in every language.
    Plain(Name),
    /// By language.
    Translated(Named<Name>),
}

impl Text {
    /// The text in `language`, or else in the first that it has.
    pub fn in_language(&self, language: &str) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Translated(all) => all.get(language).or(all.values().next()).map_or("", Name::as_str),
        }
    }

    /// The text in each language that it has.
    #[doc(hidden)]
    pub fn wordings(&self) -> impl Iterator<Item = &Name> {
        let (plain, translated) = match self {
            Self::Plain(text) => (Some(text), None),
            Self::Translated(all) => (None, Some(all.values())),
        };
        plain.into_iter().chain(translated.into_iter().flatten())
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(Name::default())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Plain(text.into())
    }
}

impl From<Name> for Text {
    fn from(text: Name) -> Self {
        Self::Plain(text)
    }
}

impl<const N: usize> From<[(&str, &str); N]> for Text {
    fn from(texts: [(&str, &str); N]) -> Self {
        Self::Translated(texts.into())
    }
}
