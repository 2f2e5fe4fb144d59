//! Commands from a terminal, with history and completion.

use std::io::ErrorKind;

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Helper};

use super::player::Player;
use super::verbs;
use crate::failure::{Blame, Result};
use crate::terminal::clean;

pub struct Editor(rustyline::Editor<Prompter, DefaultHistory>);

/// Completes words from what the player knows.
struct Prompter(Player);

impl Editor {
    pub fn new() -> Result<Self> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        rustyline::Editor::with_config(config).map(Self).blame("the terminal")
    }

    /// `None` at the end of input. Ctrl-C gives up only the line.
    pub fn read(&mut self, prompt: &str, player: &Player) -> Result<Option<String>> {
        self.0.set_helper(Some(Prompter(player.clone())));
        match self.0.readline(prompt) {
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Ok(Some(String::new())),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some(String::new()))
            }
            line => line.map(Some).blame("the terminal"),
        }
    }
}

impl Completer for Prompter {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let start = line[..cursor].rfind(' ').map_or(0, |space| space + 1);
        let words = verbs::completions(&self.0, &line[..start], &line[start..cursor]).into_iter().map(clean);
        Ok((start, words.map(|word| Pair { replacement: format!("{word} "), display: word }).collect()))
    }
}

impl Hinter for Prompter {
    type Hint = String;
}

impl Highlighter for Prompter {}
impl Validator for Prompter {}
impl Helper for Prompter {}
