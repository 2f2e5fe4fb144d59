//! Why a command was not carried out. No refusal ends the session.

use std::fmt::Display;

use fateloom::Mistake;

use super::wording::shortened;
use crate::failure::Failure;

pub type Outcome<T = ()> = Result<T, Refusal>;

/// One line, which is put in the second person and given its capital and full stop when it is shown.
pub struct Refusal(pub String);

impl Refusal {
    pub fn new(why: impl Display) -> Self {
        Self(why.to_string())
    }

    /// For a word that is none of those `known`: with the closest, or else with `advice`.
    pub fn unknown<'a>(
        what: &'static str,
        typed: &str,
        known: impl IntoIterator<Item = &'a str>,
        advice: &str,
    ) -> Self {
        let help = Mistake::unknown(what, typed, known).help;
        Self(format!("there is no {what} `{}`; {}", shortened(typed), help.as_deref().unwrap_or(advice)))
    }
}

// Without its path, since a player has seen no fields.
impl From<Mistake> for Refusal {
    fn from(mut mistake: Mistake) -> Self {
        mistake.path.clear();
        Self::new(mistake)
    }
}

impl From<fateloom::Error> for Refusal {
    fn from(error: fateloom::Error) -> Self {
        Self::new(error)
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Messages(messages) => Self(messages.join("; ")),
            Failure::Pack(_) => Self::new("the pack has mistakes"),
        }
    }
}
