//! Commands from a pipe or a file, as people save them.

use std::io::{BufRead, Bytes, Cursor, Read};

use fateloom_dice::text::decode;

use crate::failure::{Blame, Result};

/// The most bytes in a command. Of a longer line, only enough is kept to show that it is too long.
pub const LONGEST: usize = 1000;
/// UTF-16 cannot be read a line at a time, so it is read whole.
const LARGEST_UTF16: u64 = 16 << 20;
const SOURCE: &str = "standard input";

pub struct Script(Bytes<Box<dyn BufRead>>);

impl Script {
    pub fn new(mut input: impl BufRead + 'static) -> Result<Self> {
        // With no byte-order mark, it shows in the empty half of its first letter.
        let is_utf16 = matches!(
            input.fill_buf().blame(SOURCE)?,
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, ..] | [_, 0, ..]
        );
        let input: Box<dyn BufRead> = if is_utf16 {
            let mut bytes = Vec::new();
            if input.take(LARGEST_UTF16 + 1).read_to_end(&mut bytes).blame(SOURCE)? as u64 > LARGEST_UTF16 {
                return Err(format!("UTF-16 is over the limit of {} MiB", LARGEST_UTF16 >> 20)).blame(SOURCE);
            }
            Box::new(Cursor::new(decode(&bytes).blame(SOURCE)?))
        } else {
            Box::new(input)
        };
        Ok(Self(input.bytes()))
    }

    pub fn next_command(&mut self) -> Result<Option<String>> {
        while let Some(line) = self.next_line()? {
            // A line that is not text is refused like any other bad command, and the script goes on.
            let line = decode(&line).unwrap_or_else(|_| String::from_utf8_lossy(&line).into_owned());
            if let Some(command) = command_in(&line) {
                return Ok(Some(command.to_owned()));
            }
        }
        Ok(None)
    }

    fn next_line(&mut self) -> Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in &mut self.0 {
            match byte.blame(SOURCE)? {
                b'\n' | b'\r' => return Ok(Some(line)),
                // Runs of spaces may not use up the room, or a long line could pass for a short one.
                b' ' | b'\t' if line.len() >= LONGEST && line.ends_with(b" ") => {}
                byte if line.len() <= 2 * LONGEST => line.push(byte),
                _ => {}
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

/// What is left of a line without its comment, which starts at any word that starts with `#`.
pub fn command_in(line: &str) -> Option<&str> {
    let line = line.trim_start_matches('\u{feff}');
    let starts_word = |at: &usize| line[..*at].chars().next_back().is_none_or(char::is_whitespace);
    let end = line.match_indices('#').map(|(at, _)| at).find(starts_word).unwrap_or(line.len());
    Some(line[..end].trim()).filter(|command| !command.is_empty())
}
