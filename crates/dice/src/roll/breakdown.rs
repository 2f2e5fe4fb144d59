//! What a roll shows of itself.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::number::Number;
use crate::syntax::{Annotated, Node, Selection, Sort};

/// A total, and how it came about. It prints as `4d6kh3 (5, 2 dropped, 4, 3) + 1 = 13`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Roll {
    /// The result.
    pub total: Number,
    /// The expression, with what each term threw or drew written after it.
    pub breakdown: String,
    /// Every dice term, draw, group, item of a group and labelled term, each after those inside it.
    pub terms: Vec<Term>,
}

/// One part of a [`Roll`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Term {
    /// The term as tidy notation.
    pub notation: String,
    /// Its bytes in the text that was parsed.
    pub span: Range<usize>,
    /// The `fire` of `2d6[fire]`.
    pub label: Option<String>,
    /// What it came to by itself.
    pub value: Number,
    /// What its group made of it, if it is an item of one.
    pub marks: Vec<Mark>,
    /// Its throws, in order unless the term sorts them.
    pub throws: Vec<Throw>,
    /// The rows that it drew.
    pub rows: Vec<Drawn>,
}

/// One throw of one die.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Throw {
    /// Which die of its term, from 0. Rerolls, and throws added by `!!` or `oe`, share their die's number.
    pub die: u32,
    /// The face that came up.
    pub face: i64,
    /// What it adds to its die: the face, but 0 if rerolled, 1 less if added by `!p`, and negative if `oe` subtracts it.
    pub value: i64,
    /// What became of it.
    pub marks: Vec<Mark>,
}

/// What became of a throw, or of an item of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mark {
    /// It was thrown again, and does not count.
    Rerolled,
    /// It brought another throw.
    Exploded,
    /// A keep or drop left it out.
    Dropped,
    /// It counts as 1. A die of several throws has this on its last.
    Success,
    /// It counts as -1. A die of several throws has this on its last.
    Failure,
    /// It shows the highest face, or one named by `cs`.
    Critical,
    /// It shows the lowest face, or one named by `cf`.
    Fumble,
}

/// A row drawn from a table. It prints as its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Drawn {
    /// The row's text, with each `[[ ]]` replaced by its result.
    pub text: String,
    /// The text's value if it is a number, and otherwise 0.
    pub value: Number,
    /// The row's place in [`Table::rows`](crate::Table::rows).
    pub row: usize,
    /// The roll that chose it.
    pub roll: Roll,
    /// The rolls in its text.
    pub inline: Vec<Roll>,
}

impl Roll {
    pub(super) fn new(root: &Node, total: Number, terms: Vec<Term>) -> Self {
        let by_span: BTreeMap<_, _> =
            terms.iter().map(|term| ((term.span.start, term.span.end), term)).collect();
        let note = |node: &Node, f: &mut Formatter<'_>| {
            let span = Range::from(node.span);
            by_span.get(&(span.start, span.end)).map_or(Ok(()), |term| term.note(f))
        };
        Self { total, breakdown: Annotated { node: root, note: &note }.to_string(), terms }
    }
}

impl Term {
    pub(super) fn new(node: &Node, value: Number) -> Self {
        Self {
            notation: node.to_string(),
            span: node.span.into(),
            label: node.label.as_deref().map(str::to_owned),
            value,
            marks: Vec::new(),
            throws: Vec::new(),
            rows: Vec::new(),
        }
    }

    fn note(&self, f: &mut Formatter<'_>) -> fmt::Result {
        list(&self.throws, f)?;
        list(&self.rows, f)?;
        self.marks.iter().try_for_each(|mark| write!(f, " {mark}"))
    }
}

fn list(items: &[impl Display], f: &mut Formatter<'_>) -> fmt::Result {
    let Some((first, rest)) = items.split_first() else { return Ok(()) };
    write!(f, " ({first}")?;
    rest.iter().try_for_each(|item| write!(f, ", {item}"))?;
    f.write_str(")")
}

fn same_die(a: &Throw, b: &Throw) -> bool {
    a.die == b.die
}

fn value_of(die: &[Throw]) -> i64 {
    die.iter().map(|throw| throw.value).sum()
}

pub(super) fn sort(throws: &mut Vec<Throw>, order: Sort) {
    let mut dice: Vec<_> = throws.chunk_by(same_die).collect();
    dice.sort_by_key(|die| if order == Sort::Ascending { value_of(die) } else { -value_of(die) });
    *throws = dice.concat();
}

/// Marks what a selection makes of the dice that these terms have not already dropped.
pub(super) fn mark_dice<'a>(terms: impl Iterator<Item = &'a mut Term>, selection: &Selection, bonus: Number) {
    let dice = terms.flat_map(|term| term.throws.chunk_by_mut(same_die));
    let standing = dice.filter(|die| !die.iter().any(|throw| throw.marks.contains(&Mark::Dropped)));
    let pool = standing.filter_map(|die| Some((bonus.plus(value_of(die).into()).ok()?, die))).collect();
    judge(pool, selection, |die, mark| {
        let counted = die.iter_mut().rev().filter(|throw| !throw.marks.contains(&Mark::Rerolled));
        let marked = if mark == Mark::Dropped { usize::MAX } else { 1 };
        counted.take(marked).for_each(|throw| throw.marks.push(mark));
    });
}

/// Marks what a selection makes of the items of a group.
pub(super) fn mark_items<'a>(terms: impl Iterator<Item = &'a mut Term>, selection: &Selection) {
    judge(terms.map(|term| (term.value, term)).collect(), selection, |term, mark| term.marks.push(mark));
}

fn judge<T>(mut pool: Vec<(Number, T)>, selection: &Selection, mark: impl Fn(&mut T, Mark)) {
    pool.sort_by_key(|(value, _)| *value);
    let kept = selection.kept(pool.len());
    for (rank, (value, member)) in pool.iter_mut().enumerate() {
        if !kept.contains(&rank) {
            mark(member, Mark::Dropped);
        } else if let Some(count) = selection.count {
            if count.succeeds(*value) {
                mark(member, Mark::Success);
            }
            if count.fails(*value) {
                mark(member, Mark::Failure);
            }
        }
    }
}

impl Display for Roll {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.breakdown, self.total)
    }
}

impl Display for Throw {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", if self.marks.contains(&Mark::Rerolled) { self.face } else { self.value })?;
        self.marks.iter().try_for_each(|mark| write!(f, " {mark}"))
    }
}

impl Display for Drawn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Display for Mark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rerolled => "rerolled",
            Self::Exploded => "exploded",
            Self::Dropped => "dropped",
            Self::Success => "success",
            Self::Failure => "failure",
            Self::Critical => "critical",
            Self::Fumble => "fumble",
        })
    }
}
