//! Why something was refused.

use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_pack::PackError;

use crate::envelope::SaveError;

/// Anything that a [`World`](crate::World) can refuse. A world that returns one is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A pack has mistakes.
    #[error(transparent)]
    Pack(#[from] PackError),
    /// An input, a setting, a time or a name is wrong.
    #[error(transparent)]
    Mistake(#[from] Mistake),
    /// A save cannot be read.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// The past was asked for while `timeline.enabled` is off.
    #[error("this world keeps no history; turn `timeline.enabled` on")]
    NoHistory,
    /// A mark lies before the history that is kept.
    #[error("the mark `{0}` is older than the history that is kept; raise `timeline.keep`")]
    MarkExpired(Name),
    /// The history holds no decision by this person, who may be a player.
    #[error("`{0}` has decided nothing within the history that is kept")]
    NoDecision(Name),
}
