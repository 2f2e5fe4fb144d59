//! The notation: its tree, and the way from text to tree and back.

mod check;
mod cursor;
mod dice;
mod modifiers;
mod parse;
mod print;

use std::convert::Infallible;
use std::ops::Range;

pub(crate) use dice::{Count, Dice, Explosion, Faces, Keep, Point, Selection, Sides, Sort};
pub(crate) use print::Annotated;

use crate::error::{Error, Result, grouped};
use crate::limits;
use crate::number::Number;

/// A parsed and checked expression, with the text that its spans point into.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub(crate) root: Node,
    pub(crate) source: Box<str>,
    pub(crate) has_draws: bool,
    /// How deep its brackets nest.
    pub(crate) depth: usize,
}

impl Tree {
    pub(crate) fn parse(source: &str) -> Result<Self> {
        let (root, depth) = parse::parse(source).map_err(|error| error.quoting(source))?;
        check::check(&root).map_err(|error| error.quoting(source))?;
        let has_draws = root.any(|node| matches!(node.kind, Kind::Draw(_)));
        Ok(Self { root, source: source.into(), has_draws, depth })
    }

    /// Visits every table draw until one is refused.
    pub(crate) fn each_draw<'a>(&'a self, mut visit: impl FnMut(&'a Draw) -> Result<()>) -> Result<()> {
        let visited = self.root.walk(&mut |node| match &node.kind {
            Kind::Draw(draw) => visit(draw).map_err(|error| error.at(node.span)),
            _ => Ok(()),
        });
        visited.map_err(|error| error.quoting(&self.source))
    }
}

/// Where a node was written, in bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    start: usize,
    end: usize,
}

impl From<Span> for Range<usize> {
    fn from(span: Span) -> Self {
        span.start..span.end
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) kind: Kind,
    pub(crate) label: Option<Box<str>>,
    pub(crate) span: Span,
}

/// Nodes that say the same are equal, wherever they were written.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.label == other.label
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Number(Number),
    Dice(Box<Dice>),
    Group(Box<Group>),
    Draw(Box<Draw>),
    Unary(Unary, Box<Node>),
    /// Operators of one precedence, kept flat so that a long sum does not deepen the stack.
    Chain(Box<Node>, Vec<(Operator, Node)>),
}

impl Node {
    /// Visits this node and all below it until one is refused.
    fn walk<'a, E>(&'a self, visit: &mut impl FnMut(&'a Self) -> Result<(), E>) -> Result<(), E> {
        visit(self)?;
        match &self.kind {
            Kind::Number(_) => Ok(()),
            Kind::Dice(dice) => {
                let sides = dice.sides.amount().and_then(Amount::node);
                dice.count.node().into_iter().chain(sides).try_for_each(|node| node.walk(visit))
            }
            Kind::Group(group) => group.items.iter().try_for_each(|item| item.walk(visit)),
            Kind::Draw(draw) => draw.count.node().map_or(Ok(()), |count| count.walk(visit)),
            Kind::Unary(_, inner) => inner.walk(visit),
            Kind::Chain(first, rest) => {
                first.walk(visit)?;
                rest.iter().try_for_each(|(_, node)| node.walk(visit))
            }
        }
    }

    pub(crate) fn each<'a>(&'a self, mut visit: impl FnMut(&'a Self)) {
        let Ok(()) = self.walk(&mut |node| {
            visit(node);
            Ok::<(), Infallible>(())
        });
    }

    pub(crate) fn any(&self, test: impl Fn(&Self) -> bool) -> bool {
        self.walk(&mut |node| if test(node) { Err(()) } else { Ok(()) }).is_err()
    }

    /// The terms of a sum or product, or else the node itself.
    fn operands(&self) -> impl Iterator<Item = &Self> {
        let (first, rest) = match &self.kind {
            Kind::Chain(first, rest) => (&**first, rest.as_slice()),
            _ => (self, [].as_slice()),
        };
        std::iter::once(first).chain(rest.iter().map(|(_, node)| node))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Brackets,
    Negate,
    Floor,
    Ceil,
    Round,
    Abs,
}

impl Unary {
    const FUNCTIONS: [(&str, Self); 4] =
        [("floor", Self::Floor), ("ceil", Self::Ceil), ("round", Self::Round), ("abs", Self::Abs)];

    pub(crate) fn apply(self, value: Number) -> Result<Number> {
        match self {
            Self::Brackets => Ok(value),
            Self::Negate => value.negated(),
            Self::Floor => Ok(value.floor().into()),
            Self::Ceil => Ok(value.ceil().into()),
            Self::Round => Ok(value.round().into()),
            Self::Abs if value < Number::ZERO => value.negated(),
            Self::Abs => Ok(value),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    #[inline]
    pub(crate) fn apply(self, left: Number, right: Number) -> Result<Number> {
        match self {
            Self::Add => left.plus(right),
            Self::Subtract => left.minus(right),
            Self::Multiply => left.times(right),
            Self::Divide => left.over(right),
        }
    }

    pub(crate) fn scales(self) -> bool {
        matches!(self, Self::Multiply | Self::Divide)
    }

    fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
        }
    }
}

/// A count of dice or draws, or a number of sides.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Amount {
    Fixed(i64),
    Bracketed(Node),
}

impl Amount {
    fn node(&self) -> Option<&Node> {
        match self {
            Self::Fixed(_) => None,
            Self::Bracketed(node) => Some(node),
        }
    }
}

/// Counts the dice and draws that a roll starts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Started(u32);

impl Started {
    /// Adds `count` more, and gives it back if it is allowed.
    #[inline]
    pub(crate) fn add(&mut self, count: i64) -> Result<u32> {
        match u32::try_from(count) {
            Ok(count) if count <= limits::DICE - self.0 => {
                self.0 += count;
                Ok(count)
            }
            _ => Err(self.refuse(count)),
        }
    }

    #[cold]
    fn refuse(self, count: i64) -> Error {
        if count < 0 {
            return Error::new(
                crate::ErrorKind::BadValue,
                format!("a count cannot be negative, and is {count}"),
            );
        }
        let all = grouped(count.unsigned_abs() + u64::from(self.0));
        let verb = if self.0 == 0 { "has" } else { "brings the roll to" };
        Error::too_large(format!("this {verb} {all} dice or draws"), limits::DICE.into())
    }
}

/// `Nt[name]`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draw {
    pub(crate) count: Amount,
    pub(crate) name: Box<str>,
    /// The name as tables are filed under it.
    pub(crate) key: String,
}

impl Draw {
    pub(crate) fn key_of(name: &str) -> String {
        name.trim().to_lowercase()
    }
}

/// `{a, b, c}` and its modifiers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Group {
    pub(crate) items: Vec<Node>,
    pub(crate) selection: Selection,
    /// Set when a lone item's dice form one pool, to the number that each die gains before counting.
    pub(crate) pool_bonus: Option<Number>,
}

impl Group {
    /// The dice terms of a lone item.
    pub(crate) fn pooled(&self) -> impl Iterator<Item = (&Node, &Dice)> {
        self.items.iter().flat_map(Node::operands).filter_map(|node| match &node.kind {
            Kind::Dice(dice) => Some((node, &**dice)),
            _ => None,
        })
    }
}
