//! Tree to text, in one spelling that parses back to the same tree.

use std::fmt::{self, Display, Formatter};

use super::{Amount, Dice, Explosion, Keep, Kind, Node, Point, Selection, Sides, Sort, Tree, Unary};
use crate::limits;

/// A node printed with something more after each of its parts, such as what the dice showed.
#[derive(Clone, Copy)]
pub(crate) struct Annotated<'a> {
    pub(crate) node: &'a Node,
    pub(crate) note: &'a dyn Fn(&Node, &mut Formatter<'_>) -> fmt::Result,
}

impl Display for Tree {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Spaces and spelled-out defaults can take a long expression past what the parser accepts.
        let tidy = self.root.to_string();
        f.pad(if tidy.chars().count() <= limits::LENGTH { &tidy } else { &self.source })
    }
}

impl Display for Node {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Annotated { node: self, note: &|_, _| Ok(()) }.fmt(f)
    }
}

impl Display for Annotated<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.node.kind {
            Kind::Number(number) => write!(f, "{number}")?,
            Kind::Dice(dice) => {
                self.amount(&dice.count, f)?;
                f.write_str("d")?;
                match &dice.sides {
                    Sides::Numbered(sides) => self.amount(sides, f)?,
                    Sides::Fate => f.write_str("F")?,
                }
                modifiers(dice, f)?;
            }
            Kind::Group(group) => {
                for (index, item) in group.items.iter().enumerate() {
                    write!(f, "{}{}", if index == 0 { "{" } else { ", " }, self.of(item))?;
                }
                write!(f, "}}{}{}", keeps(&group.selection), count(&group.selection))?;
            }
            Kind::Draw(draw) => {
                self.amount(&draw.count, f)?;
                write!(f, "t[{}]", draw.name)?;
            }
            Kind::Unary(Unary::Negate, inner) => write!(f, "-{}", self.of(inner))?,
            Kind::Unary(unary, inner) => {
                let name = Unary::FUNCTIONS.iter().find(|(_, function)| function == unary);
                write!(f, "{}({})", name.map_or("", |(name, _)| name), self.of(inner))?;
            }
            Kind::Chain(first, rest) => {
                self.of(first).fmt(f)?;
                for (operator, node) in rest {
                    write!(f, " {} {}", operator.symbol(), self.of(node))?;
                }
            }
        }
        if let Some(label) = &self.node.label {
            write!(f, "[{label}]")?;
        }
        (self.note)(self.node, f)
    }
}

impl<'a> Annotated<'a> {
    fn of(self, node: &'a Node) -> Self {
        Self { node, ..self }
    }

    fn amount(self, amount: &'a Amount, f: &mut Formatter<'_>) -> fmt::Result {
        match amount {
            Amount::Fixed(amount) => write!(f, "{amount}"),
            Amount::Bracketed(node) => write!(f, "({})", self.of(node)),
        }
    }
}

fn modifiers(dice: &Dice, f: &mut Formatter<'_>) -> fmt::Result {
    // Written after a bare "!" or "r", a count would be read as that modifier's compare point.
    let last_point = dice.explode.map(|(_, point)| point).or(dice.rerolls.last().copied());
    let count_first =
        dice.selection.keeps.is_empty() && matches!(last_point, Some(Point::Lowest | Point::Highest));
    if count_first {
        count(&dice.selection).fmt(f)?;
    }
    if dice.open_ended {
        f.write_str("oe")?;
    }
    let reroll = if dice.reroll_once { "ro" } else { "r" };
    dice.rerolls.iter().try_for_each(|point| write!(f, "{reroll}{point}"))?;
    match dice.explode {
        Some((Explosion::Separate, point)) => write!(f, "!{point}")?,
        Some((Explosion::Compound, point)) => write!(f, "!!{point}")?,
        Some((Explosion::Penetrate, point)) => write!(f, "!p{point}")?,
        None => {}
    }
    keeps(&dice.selection).fmt(f)?;
    if !count_first {
        count(&dice.selection).fmt(f)?;
    }
    dice.criticals.iter().try_for_each(|point| write!(f, "cs{point}"))?;
    dice.fumbles.iter().try_for_each(|point| write!(f, "cf{point}"))?;
    f.write_str(match dice.sort {
        Some(Sort::Ascending) => "s",
        Some(Sort::Descending) => "sd",
        None => "",
    })
}

fn keeps(selection: &Selection) -> impl Display {
    fmt::from_fn(|f| {
        selection.keeps.iter().try_for_each(|keep| match keep {
            Keep::Highest(dice) => write!(f, "kh{dice}"),
            Keep::Lowest(dice) => write!(f, "kl{dice}"),
            Keep::DropHighest(dice) => write!(f, "dh{dice}"),
            Keep::DropLowest(dice) => write!(f, "dl{dice}"),
        })
    })
}

fn count(selection: &Selection) -> impl Display {
    fmt::from_fn(|f| {
        let Some(count) = selection.count else { return Ok(()) };
        match count.success {
            Point::Exactly(value) => write!(f, "={value}")?,
            point => point.fmt(f)?,
        }
        count.failure.map_or(Ok(()), |point| write!(f, "f{point}"))
    })
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lowest | Self::Highest => Ok(()),
            Self::Exactly(face @ 0..) => write!(f, "{face}"),
            Self::Exactly(face) => write!(f, "={face}"),
            Self::AtLeast(face) => write!(f, ">{face}"),
            Self::AtMost(face) => write!(f, "<{face}"),
        }
    }
}
