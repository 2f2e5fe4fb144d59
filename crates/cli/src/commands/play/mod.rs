//! `fateloom play`
//!
//! A line comes from the `editor` or a `script`, and names one of the `verbs`. That asks the `player`
//! what they know and gives inputs to the `game`, whose `narrator` tells of what follows.

mod casting;
mod editor;
mod game;
mod matching;
mod narrator;
mod player;
mod refusal;
mod script;
mod verbs;
mod wording;

use std::io::{self, IsTerminal};

use fateloom::{Hash, Name};
use serde::Serialize;

use self::casting::Role;
use self::editor::Editor;
use self::game::Game;
use self::script::Script;
use self::verbs::Answer;
use crate::failure::Result;
use crate::model::Model;
use crate::options::AnyWorld;
use crate::reply::{Format, Reply};
use crate::terminal::{self, clean};

/// How many commands are carried out once nobody reads the answers. A script still gets to its `save`,
/// and an endless one ends.
const MOST_UNREAD: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = "Commands are read from standard input, one to a line. `help` lists them.")]
pub struct Args {
    #[command(flatten)]
    role: Role,
    #[command(flatten)]
    world: AnyWorld,
    #[command(flatten)]
    model: Model,
}

#[derive(Serialize)]
struct Record {
    player: Name,
    opening: String,
    transcript: Vec<Exchange>,
    hash: Hash,
    minute: f64,
}

#[derive(Serialize)]
struct Exchange {
    command: String,
    text: String,
    refused: bool,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let mut game = Game::new(self.role.cast(self.world.open()?, self.world.load.is_none())?);
        game.model = self.model;
        let opening = verbs::welcome(&mut game);
        if format == Format::Json {
            return record(game, &opening).map(|record| Reply::json(&record));
        }
        terminal::print(&opening)?;
        if io::stdin().is_terminal() && io::stdout().is_terminal() { converse(game) } else { recite(game) }?;
        Ok(Reply::verbatim(String::new()))
    }
}

fn converse(mut game: Game) -> Result<()> {
    let mut editor = Editor::new()?;
    while !game.is_over {
        terminal::print("\n")?;
        let Some(line) = editor.read(&game.prompt(), &game.player)? else { break };
        if let Some(command) = script::command_in(&line) {
            terminal::print(&verbs::obey(&mut game, command).text)?;
        }
    }
    Ok(())
}

fn recite(mut game: Game) -> Result<()> {
    let (mut script, mut unread) = (Script::new(io::stdin().lock())?, 0);
    while !game.is_over
        && let Some(command) = script.next_command()?
    {
        if unread == MOST_UNREAD {
            terminal::note(format!("stopped {MOST_UNREAD} commands after standard output was closed"));
            break;
        }
        let echo = format!("\n{}{}\n", game.prompt(), clean(wording::shortened(&command)));
        unread += usize::from(!terminal::offer(&(echo + &verbs::obey(&mut game, &command).text))?);
    }
    Ok(())
}

fn record(mut game: Game, opening: &str) -> Result<Record> {
    let unstyled = |text: &str| anstream::adapter::strip_str(text).to_string();
    let (mut script, mut transcript) = (Script::new(io::stdin().lock())?, Vec::new());
    while !game.is_over
        && let Some(command) = script.next_command()?
    {
        let Answer { text, refused } = verbs::obey(&mut game, &command);
        transcript.push(Exchange { command, text: unstyled(&text), refused });
    }
    let (hash, minute) = (game.player.world.hash(), game.player.world.minute());
    Ok(Record { player: game.player.id, opening: unstyled(opening), transcript, hash, minute })
}
