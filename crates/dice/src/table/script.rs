//! A row's text, split around the rolls in it.

use crate::error::{Error, ErrorKind, Result, quote};
use crate::number::Number;
use crate::syntax::Tree;

#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub(crate) pieces: Vec<Piece>,
    pub(crate) worth: Worth,
}

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Text(Box<str>),
    Roll(Box<Tree>),
}

/// What a row adds to a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    Fixed(Number),
    /// The row is one roll and nothing else.
    Rolled,
    /// The row is rolls among digits, as `[[1d6]]00` is, and so may spell a number.
    Spliced,
}

impl Piece {
    /// Adds this piece to the number that a row spells, given its total if it is a roll.
    pub(crate) fn splice(&self, spelled: &mut String, total: Number) {
        match self {
            Self::Text(text) => spelled.push_str(text),
            Self::Roll(_) => spelled.push_str(&total.to_string()),
        }
    }
}

impl Script {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let mut pieces = Vec::new();
        let mut rest = text;
        while let Some(open) = rest.find("[[") {
            let (before, marked) = rest.split_at(open);
            let (marked, after) = marked.split_at(closed_length(marked)?);
            pieces.extend((!before.is_empty()).then(|| Piece::Text(before.into())));
            let inside = &marked[2..marked.len() - 2];
            pieces.push(match Tree::parse(inside) {
                Ok(tree) => Piece::Roll(Box::new(tree)),
                Err(_) if is_wiki_link(inside) => Piece::Text(marked.into()),
                Err(error) => return Err(error.unplaced()),
            });
            rest = after;
        }
        pieces.extend((!rest.is_empty()).then(|| Piece::Text(rest.into())));
        Ok(Self { worth: worth(text, &pieces), pieces })
    }

    pub(crate) fn rolls(&self) -> impl Iterator<Item = &Tree> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Roll(tree) => Some(&**tree),
            Piece::Text(_) => None,
        })
    }
}

/// The length of a leading `[[ ]]`, with any labels and names inside it.
fn closed_length(text: &str) -> Result<usize> {
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    });
    end.map(|end| end + 1).filter(|&length| text[..length].ends_with("]]")).ok_or_else(|| {
        Error::new(ErrorKind::Malformed, format!("{}: this \"[[\" is never closed", quote(text)))
            .with_fix("add \"]]\"")
    })
}

/// Notes kept in a wiki link to each other as `[[Goblin]]`. No roll starts with two letters but a function or `dF`.
fn is_wiki_link(inside: &str) -> bool {
    inside.chars().take_while(|c| c.is_alphabetic()).count() >= 2 && !inside.contains(['(', '[', '+', '*'])
}

fn worth(text: &str, pieces: &[Piece]) -> Worth {
    let is_roll = |piece: &Piece| matches!(piece, Piece::Roll(_));
    let numeric = |piece: &Piece| match piece {
        Piece::Text(text) => text.chars().all(|c| c.is_ascii_digit() || ".+-−–".contains(c)),
        Piece::Roll(_) => true,
    };
    match pieces {
        [Piece::Roll(_)] => Worth::Rolled,
        _ if pieces.iter().any(is_roll) && pieces.iter().all(numeric) => Worth::Spliced,
        _ => Worth::Fixed(Number::signed(text).unwrap_or(Number::ZERO)),
    }
}
