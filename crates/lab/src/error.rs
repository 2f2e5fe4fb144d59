//! Why a study could not be made.

use fateloom::{Mistake, PackError};

/// Why a study could not be made. A mistake in it is found before any run, where it can be.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The engine refused a pack, a setting or a name, or the study is not one that can be made.
    #[error(transparent)]
    Engine(#[from] fateloom::Error),
    /// It was stopped before there was anything to keep.
    #[error("stopped before two seeds had run, so there is nothing to show")]
    Stopped,
}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Self {
        Self::Engine(mistake.into())
    }
}

impl From<PackError> for Error {
    fn from(error: PackError) -> Self {
        Self::Engine(error.into())
    }
}
