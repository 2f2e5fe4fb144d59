//! What is wrong with something a user wrote, and where.

use std::fmt;
use std::ops::Range;

use crate::defs::activities::Denial;
use crate::name::Name;

/// Why an input, a setting or a query was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub struct Mistake {
    /// The way to the field at fault, outermost first. Empty if the whole is at fault.
    pub path: Vec<Step>,
    /// The bytes at fault, if the field is text of which only a part is, as with an expression.
    pub part: Option<Range<u32>>,
    /// What is wrong.
    pub cause: Cause,
    /// What would probably put it right.
    pub help: Option<String>,
}

/// One step on the way to a field.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// Into a table.
    Key(Name),
    /// Into a list, counting from 0.
    Index(usize),
}

/// The kinds of [`Mistake`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// Nothing has that name.
    #[error("unknown {what} `{name}`")]
    #[non_exhaustive]
    Unknown {
        /// What was looked for, such as "action".
        what: &'static str,
        /// The name given.
        name: Name,
    },
    /// Something already has that name.
    #[error("the {what} `{name}` already exists")]
    #[non_exhaustive]
    Taken {
        /// What was being added.
        what: &'static str,
        /// The name given.
        name: Name,
    },
    /// A field that must be given is not.
    #[error("`{0}` is missing")]
    Missing(Name),
    /// A value is of the wrong type or out of range.
    #[error("expected {expected}, found {found}")]
    #[non_exhaustive]
    Expected {
        /// What would do.
        expected: String,
        /// What was given.
        found: String,
    },
    /// Things would lead back to themselves, as with a place inside its own room.
    #[error("this goes round in a circle: {}", .0.join(" → "))]
    Cycle(Vec<Name>),
    /// The person is away or has left for good.
    #[error("`{0}` is not in the world now")]
    Absent(Name),
    /// It is well formed, but the world as it stands does not allow it.
    #[error("{0}")]
    Impossible(String),
    /// A venture cannot be started, for a reason that a program can tell apart.
    #[error("{why} ({})", denial.name())]
    #[non_exhaustive]
    Denied {
        /// Which reason.
        denial: Denial,
        /// The same in words.
        why: String,
    },
}

impl Mistake {
    /// The path as it is written, such as `person.needs[2]`. None if the whole is at fault.
    pub fn field(&self) -> Option<String> {
        let steps = self.path.iter().enumerate().map(|(depth, step)| match step {
            Step::Key(key) if depth == 0 => key.to_string(),
            Step::Key(key) => format!(".{key}"),
            Step::Index(index) => format!("[{index}]"),
        });
        (!self.path.is_empty()).then(|| steps.collect())
    }

    /// Why a venture was refused, if that is what this is.
    pub fn denial(&self) -> Option<Denial> {
        if let Cause::Denied { denial, .. } = self.cause { Some(denial) } else { None }
    }
}

#[doc(hidden)]
impl Mistake {
    pub fn unknown<'a>(what: &'static str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let help = suggest(name, known);
        Self { path: Vec::new(), part: None, cause: Cause::Unknown { what, name: name.into() }, help }
    }

    pub fn expected(expected: impl fmt::Display, found: impl fmt::Display) -> Self {
        Cause::Expected { expected: expected.to_string(), found: found.to_string() }.into()
    }

    pub fn taken(what: &'static str, name: &Name) -> Self {
        Cause::Taken { what, name: name.clone() }.into()
    }

    pub fn impossible(why: impl fmt::Display) -> Self {
        Cause::Impossible(why.to_string()).into()
    }

    /// Help for a broken line of TOML or JSON that came by way of a word processor or a web page.
    pub fn help_for_pasted(line: &str) -> Option<&'static str> {
        // What stands between two straight quotes is text, which may hold any sign.
        let has_bare = |signs: &[char]| {
            line.split('"').step_by(2).chain(line.rsplit('"').take(1)).any(|part| part.contains(signs))
        };
        Some(match () {
            () if has_bare(&['“', '”', '‘', '’']) => "use straight quotes, not curly ones",
            () if has_bare(&['\u{a0}', '\u{202f}', '\u{3000}', '\u{200b}']) => {
                "this line has a no-break or other special space; type a plain one"
            }
            () if line.trim_start().starts_with("```") => "take out the lines of the code fence",
            () => return None,
        })
    }

    /// The same mistake, seen from one level further out.
    pub fn under(mut self, step: impl Into<Step>) -> Self {
        self.path.insert(0, step.into());
        self
    }

    /// Narrows the mistake to these bytes of its field's text.
    pub fn at(mut self, part: &Range<usize>) -> Self {
        self.part = Some(part.start as u32..part.end as u32);
        self
    }

    pub fn with_help(mut self, help: impl fmt::Display) -> Self {
        self.help = Some(help.to_string());
        self
    }
}

impl From<Cause> for Mistake {
    fn from(cause: Cause) -> Self {
        Self { path: Vec::new(), part: None, cause, help: None }
    }
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.into())
    }
}

impl From<&Name> for Step {
    fn from(key: &Name) -> Self {
        Self::Key(key.clone())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.field().iter().try_for_each(|field| write!(f, "{field}: "))?;
        write!(f, "{}", self.cause)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

/// Names the known word closest to `name`, or else lists them if they are few.
pub fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const LISTED: usize = 12;
    // Comparing costs length times length, and nothing this long is a slip of the finger.
    const LONGEST: usize = 100;

    let known: Vec<&str> = known.into_iter().collect();
    let typed = name.to_lowercase();
    let length = typed.chars().count();
    let closest = known
        .iter()
        .filter(|_| length <= LONGEST)
        .map(|word| (strsim::osa_distance(&typed, &word.to_lowercase()), word))
        .filter(|(distance, _)| *distance <= length.max(3) / 3)
        .min_by_key(|(distance, _)| *distance);
    match closest {
        Some((_, word)) => Some(format!("did you mean `{word}`?")),
        None if (1..=LISTED).contains(&known.len()) => Some(format!("try one of `{}`", known.join("`, `"))),
        None => None,
    }
}
