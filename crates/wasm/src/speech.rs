//! A prompt that waits for JavaScript to hear from its model.

use fateloom::Name;
use fateloom::llm::{Fallback, Prompt, Reply};
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::json;

#[wasm_bindgen]
pub struct RawPrompt(Prompt);

impl RawPrompt {
    pub fn new(mut prompt: Prompt, options: &Value) -> Result<Self> {
        prompt.style = json::field(options, "style")?;
        prompt.flags = json::field::<Option<_>>(options, "flags")?.unwrap_or_default();
        prompt.timeout_ms = json::field::<Option<_>>(options, "timeoutMs")?.unwrap_or(prompt.timeout_ms);
        prompt.timeout_ms = prompt.timeout().as_millis() as f64;
        Ok(Self(prompt))
    }

    fn conclude(&self, answer: std::result::Result<Reply, Fallback>) -> String {
        json::write(&self.0.conclude(answer))
    }
}

#[wasm_bindgen]
impl RawPrompt {
    pub fn view(&self) -> String {
        json::write(&self.0)
    }

    pub fn orders(&self) -> String {
        self.0.orders()
    }

    /// An answer is a chat model's text, or an object with the text and flags apart.
    pub fn answered(&self, answer: &str) -> String {
        let read = || -> std::result::Result<Reply, fateloom::Mistake> {
            let answer = json::parse(answer)?;
            if let Some(text) = answer.as_str() {
                return Ok(Reply::read(text));
            }
            let flags: Option<Vec<Name>> = json::field(&answer, "flags")?;
            Ok(Reply::new(json::field::<String>(&answer, "text")?, flags.unwrap_or_default()))
        };
        self.conclude(read().map_err(|mistake| Fallback::Failed(mistake.to_string())))
    }

    pub fn failed(&self, why: String) -> String {
        self.conclude(Err(Fallback::Failed(why)))
    }

    pub fn timed_out(&self) -> String {
        self.conclude(Err(Fallback::TimedOut))
    }
}
