//! `rewind`, `save` and `quit`

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::commands::play::game::Game;
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::commands::play::wording::shortened;
use crate::files;
use crate::words::{count, quoted};

/// How every save starts.
const MAGIC: &[u8] = b"FATELOOM";
const OUT_OF_REACH: &str = "history reaches no further back; `--set timeline.keep=MINUTES` keeps more";

pub fn rewind(game: &mut Game, typed: &str) -> Outcome {
    let (made, in_reach) = game.undoable();
    let wanted = match typed.parse() {
        _ if typed.is_empty() => 1,
        _ if typed.eq_ignore_ascii_case("all") => made,
        Ok(wanted @ 1..) => wanted,
        _ => return Err(Refusal::new("rewind how far? Give a number of commands, or `all`")),
    };
    if made == 0 {
        return Err(Refusal::new("there is nothing to undo"));
    }
    if game.player.world.history().snapshots.is_empty() {
        return Err(fateloom::Error::NoHistory.into());
    }
    let undone = wanted.min(in_reach);
    if undone > 0 {
        let first = shortened(&game.undo(undone)?);
        game.page.line(format!("Undid {}, back to before `{first}`.", count(undone, "command", "commands")));
        game.narrator.has_arrived = true;
    }
    if undone < wanted.min(made) { Err(Refusal::new(OUT_OF_REACH)) } else { Ok(()) }
}

pub fn save(game: &mut Game, typed: &str) -> Outcome {
    let unquoted = ['"', '\''].iter().find_map(|quote| typed.strip_prefix(*quote)?.strip_suffix(*quote));
    let name = unquoted.unwrap_or(typed);
    if name.is_empty() {
        return Err(Refusal::new("save where? Give a file, as in `save mine.save`"));
    }
    let (path, refuse) =
        (Path::new(name), |why| Refusal(format!("`{}` was not saved: {why}", shortened(name))));
    files::check_replaceable(path).map_err(refuse)?;
    if holds_something_else(path) {
        return Err(refuse("that would overwrite a file that is not a save".to_owned()));
    }
    game.player.world.save_to(path).map_err(|error| refuse(error.to_string()))?;
    game.page.line("Saved.");
    game.page.hint("To carry on from here", format!("play --load {}", quoted(name)));
    Ok(())
}

pub fn quit(game: &mut Game, _: &str) -> Outcome {
    game.is_over = true;
    Ok(())
}

/// Such as a file of the pack, or the script being played.
fn holds_something_else(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAGIC.len() as u64).read_to_end(&mut start));
    read.map_or(path.exists(), |length| length > 0 && start != MAGIC)
}
