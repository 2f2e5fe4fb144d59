//! Wording that still knows whom it speaks of. A [`Voice`](super::voice::Voice) makes text of it.

use fateloom_model::name::Name;

/// A run of wording. Names and variants are left open, since they depend on what was said before.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Plain(String),
    Person(Name, Case),
    Place(Name),
    /// Ways to say one thing, each under the pattern that it was made from.
    Variants(Vec<(Name, Words)>),
}

/// It shows only in the first person: I, me, my.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Case {
    Subject,
    Object,
    Owner,
}

/// Words from a pattern, or from a choice of them. `{0}` stands for the first argument, and so on.
macro_rules! say {
    ([$($pattern:expr),+ $(,)?] $(, $part:expr)* $(,)?) => {
        Words::any_of(&[$($pattern),+], &["0", "1", "2", "3"], &[$(Words::from($part)),*])
    };
    ($pattern:expr $(, $part:expr)* $(,)?) => { say!([$pattern] $(, $part)*) };
}
pub(super) use say;

impl Words {
    /// One of `patterns`, with each `{blank}` replaced by the part in the same position.
    pub fn any_of(patterns: &[impl AsRef<str>], blanks: &[&str], parts: &[Words]) -> Self {
        let filled = |pattern: &str| {
            let mut pieces = pattern.split('{');
            let mut words = Self::from(pieces.next().unwrap_or_default());
            for piece in pieces {
                let found = piece.split_once('}').and_then(|(name, rest)| {
                    Some((parts.get(blanks.iter().position(|blank| *blank == name)?)?, rest))
                });
                words = match found {
                    Some((part, rest)) => words.then(part.clone()).then(rest),
                    None => words.then("{").then(piece),
                };
            }
            words
        };
        match patterns {
            [only] => filled(only.as_ref()),
            _ => {
                let variants =
                    patterns.iter().map(|pattern| (pattern.as_ref().into(), filled(pattern.as_ref())));
                Self(vec![Piece::Variants(variants.collect())])
            }
        }
    }

    /// Finished text, in which each of the `known` wordings is put back as its piece.
    pub fn recognised(mut text: &str, known: &[(&str, Piece)]) -> Self {
        let mut words = Self::default();
        loop {
            let found =
                known.iter().filter_map(|(name, piece)| Some((find_word(text, name)?, name.len(), piece)));
            let Some((at, length, piece)) = found.min_by_key(|(at, length, _)| (*at, usize::MAX - length))
            else {
                return words.then(text);
            };
            words = words.then(&text[..at]);
            words.0.push(piece.clone());
            text = &text[at + length..];
        }
    }

    /// Whether any of its variants begins so.
    pub fn starts_with(&self, start: &str) -> bool {
        self.0.first().is_some_and(|piece| match piece {
            Piece::Plain(text) => text.starts_with(start),
            Piece::Variants(variants) => variants.iter().any(|(_, words)| words.starts_with(start)),
            _ => false,
        })
    }

    pub fn then(mut self, more: impl Into<Words>) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

/// Where `word` first stands in `text`, other than inside a longer one.
fn find_word(text: &str, word: &str) -> Option<usize> {
    let stands_alone = |at: &usize| {
        !text[..*at].ends_with(char::is_alphanumeric)
            && !text[at + word.len()..].starts_with(char::is_alphanumeric)
    };
    text.match_indices(word).map(|(at, _)| at).filter(|_| !word.is_empty()).find(stands_alone)
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Self(Vec::from_iter((!text.is_empty()).then(|| Piece::Plain(text.to_owned()))))
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

pub fn subject(person: &Name) -> Words {
    Words(vec![Piece::Person(person.clone(), Case::Subject)])
}

pub fn object(person: &Name) -> Words {
    Words(vec![Piece::Person(person.clone(), Case::Object)])
}

pub fn whose(person: &Name) -> Words {
    Words(vec![Piece::Person(person.clone(), Case::Owner)])
}

pub fn place(place: &Name) -> Words {
    Words(vec![Piece::Place(place.clone())])
}

pub fn someone(person: Option<&Name>, case: fn(&Name) -> Words) -> Words {
    person.map_or_else(|| "someone".into(), case)
}

/// "Ada", "Ada, Ben and Cora", or "Ada, Ben and four others".
pub fn several(people: &[Name], case: fn(&Name) -> Words) -> Words {
    match people {
        [] => "someone".into(),
        [one] => case(one),
        [one, two] => say!("{0} and {1}", case(one), case(two)),
        [one, two, three] => say!("{0}, {1} and {2}", case(one), case(two), case(three)),
        [one, two, rest @ ..] => say!("{0}, {1} and {2} others", case(one), case(two), how_many(rest.len())),
    }
}

/// A count as a storyteller would give it, before a plural.
pub fn how_many(count: usize) -> &'static str {
    const SMALL: [&str; 11] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    match count {
        0..=10 => SMALL[count],
        11..=16 => "a dozen or so",
        17..=29 => "a score of",
        30..=199 => "dozens of",
        _ => "hundreds of",
    }
}

/// "a reader", "an old hand".
pub fn with_article(noun: &str) -> String {
    let article =
        if noun.starts_with(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']) { "an" } else { "a" };
    format!("{article} {noun}")
}
