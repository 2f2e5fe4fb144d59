//! The settings of generated speech.

use super::Scope::Pace;
use super::settings;

settings! {
    /// What a language model is told, and how long it has. None of it changes the world.
    Llm in llm as joi {
        /// Level above which a need is in the prompt, as something that presses.
        wants: f64 = 0.6, "level" [0, 1] => Pace;
        /// Number of the speaker's strongest memories in the prompt.
        memories: u32 = 3, "memories" [0, 100] => Pace;
        /// Number of their freshest beliefs in it. Those about the listener come first.
        beliefs: u32 = 4, "beliefs" [0, 100] => Pace;
        /// How long a model has to answer before the written line is used.
        timeout_ms: f64 = 2500.0, "milliseconds" [0, 3.6e6] => Pace;
    }
}
