//! A command's answer, for a person or for a program.

use serde::Serialize;

use crate::page::Page;
use crate::terminal::is_hazard;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
}

/// The exit code.
#[derive(Clone, Copy)]
pub enum Status {
    Success = 0,
    /// A check failed, or a target was not met.
    Unmet = 1,
    BadInput = 2,
}

pub struct Reply {
    pub text: String,
    pub status: Status,
}

impl Format {
    /// Either `data` as JSON, or the page that `write` makes of it.
    pub fn reply(self, data: &impl Serialize, write: impl FnOnce(&mut Page)) -> Reply {
        match self {
            Self::Json => Reply::json(data),
            Self::Text => {
                let mut page = Page::default();
                write(&mut page);
                Reply::verbatim(page.into())
            }
        }
    }
}

impl Reply {
    pub fn json(data: &impl Serialize) -> Self {
        Self::verbatim(
            escaped(&serde_json::to_string_pretty(data).expect("a reply's keys are all text")) + "\n",
        )
    }

    /// For text that has nothing of a user's in it.
    pub fn verbatim(text: String) -> Self {
        Self { text, status: Status::Success }
    }

    pub fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }
}

/// JSON escapes only the first 32 control characters. The rest can occur only inside its strings,
/// where an escape reads back the same.
fn escaped(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for c in json.chars() {
        if is_hazard(c) && c != '\n' {
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}
