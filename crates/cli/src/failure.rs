//! Why a command could not do what it was asked.

use std::fmt::Display;

use fateloom::pack::Diagnostic;
use fateloom::{Mistake, PackError};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// Bad input, in words for the person who gave it.
#[derive(Debug)]
pub enum Failure {
    Messages(Vec<String>),
    Pack(Vec<Diagnostic>),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Messages(vec![message.to_string()])
    }
}

/// Names the file or option that an error is about.
pub trait Blame<T> {
    fn blame(self, place: impl Display) -> Result<T>;
}

impl<T, E: Display> Blame<T> for Result<T, E> {
    fn blame(self, place: impl Display) -> Result<T> {
        self.map_err(|cause| Failure::new(format!("{place}: {cause}")))
    }
}

impl From<PackError> for Failure {
    fn from(error: PackError) -> Self {
        Self::Pack(error.diagnostics().to_vec())
    }
}

impl From<Mistake> for Failure {
    fn from(mistake: Mistake) -> Self {
        Self::new(mistake)
    }
}

impl From<fateloom::Error> for Failure {
    fn from(error: fateloom::Error) -> Self {
        match error {
            fateloom::Error::Pack(error) => error.into(),
            other => Self::new(other),
        }
    }
}

impl From<fateloom_lab::Error> for Failure {
    fn from(error: fateloom_lab::Error) -> Self {
        match error {
            fateloom_lab::Error::Engine(error) => error.into(),
            other => Self::new(other),
        }
    }
}
