//! Every kind of error, in the one form that JavaScript turns into an `Error`.

use std::fmt::Display;

use fateloom::activities::Denial;
use fateloom::minigames::{BadValue, Refusal};
use fateloom::pack::Diagnostic;
use fateloom::{Error, Mistake, PackError};
use schemars::JsonSchema;
use serde::Serialize;
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a call was refused.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Failure {
    /// What was at fault.
    kind: FailureKind,
    /// The cause and the place, in words.
    message: String,
    /// The field at fault, such as `with.traits.bold`.
    field: Option<String>,
    /// What would probably put it right.
    help: Option<String>,
    /// Why a venture was refused.
    denial: Option<Denial>,
    /// Every mistake in a pack.
    diagnostics: Vec<Diagnostic>,
}

/// What was at fault.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum FailureKind {
    /// An input, a setting, a time, a name or another argument.
    Mistake,
    /// A pack.
    Pack,
    /// A save.
    Save,
    /// The history does not reach that far.
    History,
    /// Dice notation or a roll table.
    Dice,
    /// The trace of a minigame.
    Trace,
    /// The engine. The world that it happened in cannot be used again.
    Bug,
}

impl Failure {
    fn new(kind: FailureKind, message: impl Display) -> Self {
        let message = message.to_string();
        Self { kind, message, field: None, help: None, denial: None, diagnostics: Vec::new() }
    }

    pub fn bug(panic: impl Display) -> Self {
        Self::new(FailureKind::Bug, format!("this is a bug in Fateloom, which {panic}"))
    }

    /// The same failure, said to be in something.
    pub fn within(self, what: impl Display) -> Self {
        Self { message: format!("{what}: {}", self.message), ..self }
    }
}

impl From<Mistake> for Failure {
    fn from(mistake: Mistake) -> Self {
        let plain = Self::new(FailureKind::Mistake, &mistake);
        Self { field: mistake.field(), denial: mistake.denial(), help: mistake.help, ..plain }
    }
}

impl From<PackError> for Failure {
    fn from(error: PackError) -> Self {
        Self { diagnostics: error.diagnostics().to_vec(), ..Self::new(FailureKind::Pack, error) }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Pack(error) => error.into(),
            Error::Mistake(mistake) => mistake.into(),
            Error::Save(_) => Self::new(FailureKind::Save, error),
            Error::NoHistory | Error::MarkExpired(_) | Error::NoDecision(_) => {
                Self::new(FailureKind::History, error)
            }
            _ => Self::new(FailureKind::Mistake, error),
        }
    }
}

impl From<fateloom_dice::Error> for Failure {
    fn from(error: fateloom_dice::Error) -> Self {
        Self { help: error.fix().map(str::to_owned), ..Self::new(FailureKind::Dice, error) }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::new(FailureKind::Trace, refusal)
    }
}

impl From<BadValue> for Failure {
    fn from(error: BadValue) -> Self {
        Self::new(FailureKind::Mistake, error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        crate::json::write(&failure).into()
    }
}
