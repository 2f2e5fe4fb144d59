//! Speech from a language model, with the written line to fall back on.
//!
//! [`World::prompt`](crate::World::prompt) tells a model who is speaking and what they know. The
//! [`Prompt`] owns all that it needs, so the world runs on while the model thinks. Nothing here
//! changes the world: it is up to the game to act on what is said.

mod briefing;
mod pending;
mod speech;

use derive_setters::Setters;
use fateloom_model::name::Name;
use schemars::JsonSchema;
use serde::Serialize;

pub use self::pending::Pending;
pub use self::speech::{Fallback, Reply, Speech};
use crate::view::LineView;

/// What a model is asked.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, Setters)]
#[setters(into, strip_option, generate = false)]
#[non_exhaustive]
pub struct Prompt {
    /// Who the speaker is, how they are, and what they are to say.
    pub text: String,
    /// Who speaks.
    pub speaker: Name,
    /// To whom.
    pub listener: Option<Name>,
    /// What they would say without a model.
    pub written: Option<LineView>,
    /// How the game's people talk: "Terse, rural, no modern words."
    #[setters(generate)]
    pub style: Option<String>,
    /// The flags that a reply may raise. Any other is dropped.
    pub flags: Vec<Name>,
    /// How long the model has. Default: `llm.timeout_ms`.
    #[setters(generate)]
    pub timeout_ms: f64,
    /// False while `modules.llm` is off, when the written line is always used.
    pub enabled: bool,
}

impl Prompt {
    /// Lets a reply raise these flags.
    #[must_use]
    pub fn flags(self, flags: impl IntoIterator<Item = impl Into<Name>>) -> Self {
        Self { flags: flags.into_iter().map(Into::into).collect(), ..self }
    }

    /// The style and the flags as standing orders, for a chat model's system message.
    pub fn orders(&self) -> String {
        let role = "You give voice to a person in a role-playing game.".to_owned();
        let flags = Vec::from_iter(self.flags.iter().map(|flag| format!("[{flag}]")));
        let flags = (!flags.is_empty())
            .then(|| format!("After the speech, add whichever of these apply, if any: {}", flags.join(" ")));
        Vec::from_iter([Some(role), self.style.clone(), flags].into_iter().flatten()).join("\n")
    }
}
