//! Failures to start.

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Error {
    place: String,
    cause: String,
}

pub fn blame<E: ToString>(place: impl ToString) -> impl FnOnce(E) -> Error {
    move |cause| Error { place: place.to_string(), cause: cause.to_string() }
}
