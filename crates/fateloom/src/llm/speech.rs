//! What a model answers, and what is said in the end.

use std::fmt;

use fateloom_model::name::Name;
use schemars::JsonSchema;
use serde::Serialize;

use super::Prompt;

/// What a model answered.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reply {
    /// The speech.
    pub text: String,
    /// The flags that it raised.
    pub flags: Vec<Name>,
}

impl Reply {
    /// Speech and flags that the provider has told apart.
    pub fn new(text: impl Into<String>, flags: impl IntoIterator<Item = impl Into<Name>>) -> Self {
        Self { text: text.into(), flags: flags.into_iter().map(Into::into).collect() }
    }

    /// Reads a chat model's answer to [`Prompt::orders`]: less any `<think>` block and quotation marks,
    /// and with each `[word]` or `[word, word]` at either end as flags.
    pub fn read(answer: &str) -> Self {
        let answer = answer.rsplit_once("</think>").map_or(answer, |(_, speech)| speech).trim();
        // It ran out of room before it had done thinking.
        let mut text = if answer.starts_with("<think>") { "" } else { answer };
        let (mut opening, mut closing) = (Vec::new(), Vec::new());
        loop {
            if let Some((flags, rest)) = text.strip_prefix('[').and_then(|text| text.split_once(']')) {
                opening.extend(flags.split(','));
                text = rest.trim();
            } else if let Some((rest, flags)) = text.strip_suffix(']').and_then(|text| text.rsplit_once('['))
            {
                closing.extend(flags.rsplit(','));
                text = rest.trim();
            } else if let Some(rest) = unquoted(text) {
                text = rest.trim();
            } else {
                return Self::new(text, opening.into_iter().chain(closing.into_iter().rev()).map(str::trim));
            }
        }
    }
}

fn unquoted(text: &str) -> Option<&str> {
    [('"', '"'), ('“', '”')].into_iter().find_map(|(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
    })
}

/// Why the written line was used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case", tag = "kind", content = "message")]
#[non_exhaustive]
pub enum Fallback {
    /// There is no model, or `modules.llm` is off.
    NoModel,
    /// It took too long.
    TimedOut,
    /// It gave this error.
    Failed(String),
    /// It said nothing.
    Empty,
}

impl fmt::Display for Fallback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoModel => f.write_str("no model is in use"),
            Self::TimedOut => f.write_str("the model took too long"),
            Self::Failed(error) => write!(f, "the model failed: {error}"),
            Self::Empty => f.write_str("the model said nothing"),
        }
    }
}

/// What is said in the end.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Speech {
    /// The model's words or the written line's. Empty if there is neither.
    pub text: String,
    /// The id of the written line.
    pub line: Option<Name>,
    /// Those of the allowed flags that the model raised.
    pub flags: Vec<Name>,
    /// None if the model wrote it.
    pub fallback: Option<Fallback>,
}

impl Prompt {
    /// The speech that comes of a model's answer, or of the lack of one. This is for a game that calls
    /// the model and keeps the time itself; [`Prompt::send`] does both.
    pub fn conclude(&self, answer: Result<Reply, Fallback>) -> Speech {
        let line = self.written.as_ref().map(|written| written.line.clone());
        let answer = if self.enabled { answer } else { Err(Fallback::NoModel) };
        match answer
            .and_then(|reply| if reply.text.trim().is_empty() { Err(Fallback::Empty) } else { Ok(reply) })
        {
            Ok(reply) => {
                let is_raised =
                    |flag: &&Name| reply.flags.iter().any(|raised| raised.eq_ignore_ascii_case(flag));
                let flags = self.flags.iter().filter(is_raised).cloned().collect();
                Speech { text: reply.text.trim().to_owned(), line, flags, fallback: None }
            }
            Err(fallback) => {
                let text = self.written.as_ref().map(|written| written.text.to_string()).unwrap_or_default();
                Speech { text, line, flags: Vec::new(), fallback: Some(fallback) }
            }
        }
    }
}
