//! Dice and draws from tables: their notation, their mistakes and their cost.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use fateloom_dice::{Error, Tables};
use fateloom_model::collections::Filed;
use fateloom_model::expr::{Draw, Expr, Phrase, Roll};
use fateloom_model::fact::Fact;
use fateloom_model::mistake::Mistake;

use super::lower::{Lowering, STAND_IN};
use super::syntax::{Form, Node};
use super::vocabulary::Type;

/// The throws and draws that one expression or effect may take on average. Any of them may be read at
/// every decision, and must not stall the clock.
const MOST_THROWS: f64 = 1000.0;

/// A pack's tables, and what has been worked out about them. Working out a cost can itself be costly.
#[derive(Debug, Default)]
pub struct Dice {
    pub tables: Tables,
    costs: BTreeMap<String, f64>,
    draws: BTreeMap<String, Draw>,
}

/// What the dice library found wrong, with no place yet.
pub fn dice_mistake(error: &Error) -> Mistake {
    let limit = error.limit().map(|limit| format!("; the limit is {limit}")).unwrap_or_default();
    let mut mistake = Mistake::impossible(format!("{}{limit}", error.message()));
    mistake.help = error.fix().map(str::to_owned);
    mistake
}

/// The same, at its part of the notation.
pub fn notation_mistake(error: &Error) -> Mistake {
    error.span().iter().fold(dice_mistake(error), Mistake::at)
}

/// Blames the name of the first `t[name]` in `text` that is not `known`.
pub fn unknown_table(text: &str, known: &[&str]) -> Option<Mistake> {
    let keys: BTreeSet<String> = known.iter().map(|id| id.to_lowercase()).filed();
    text.match_indices('[').find_map(|(open, _)| {
        let count = text[..open].trim_end().strip_suffix(['t', 'T'])?;
        let (name, _) = text[open + 1..].split_once(']')?;
        let is_draw = !count.ends_with(char::is_alphabetic) && !name.starts_with('[');
        (is_draw && !keys.contains(&name.trim().to_lowercase())).then(|| {
            Mistake::unknown("table", name.trim(), known.iter().copied())
                .at(&(open + 1..open + 1 + name.len()))
        })
    })
}

/// `roll('notation')`, perhaps with a number of times.
pub fn roll(lowering: &mut Lowering, arguments: &[Node]) -> (Expr, Type) {
    let times = arguments.get(1).map(|node| {
        let times = lowering.expect(node, Type::Number);
        if matches!(times, Expr::Literal(Fact::Number(times)) if times > Roll::MOST_TIMES) {
            lowering.refuse_argument(node, &format!("at most {} times", Roll::MOST_TIMES));
        }
        times
    });
    let (Form::Text(notation) | Form::Dice(notation)) = &arguments[0].form else {
        lowering.refuse_argument(&arguments[0], "dice notation in quotes");
        return STAND_IN;
    };
    lower(lowering, &arguments[0], notation, times)
}

/// `notation` is the text of `node`, bare or in quotes.
pub fn lower(lowering: &mut Lowering, node: &Node, notation: &str, times: Option<Expr>) -> (Expr, Type) {
    match lowering.vocabulary.dice.price(notation) {
        Ok((dice, cost)) => {
            let most_times = match times {
                None => 1.0,
                Some(Expr::Literal(Fact::Number(times))) => times.round().min(Roll::MOST_TIMES),
                Some(_) => Roll::MOST_TIMES,
            };
            charge(lowering, &node.span, cost * most_times);
            (Expr::Roll(Box::new(Roll { dice, times })), Type::Number)
        }
        Err(mistake) => {
            let part = mistake
                .part
                .as_ref()
                .map_or(0..notation.len(), |part| part.start as usize..part.end as usize);
            lowering.refuse(&part_of(lowering, node, notation, part), mistake);
            STAND_IN
        }
    }
}

/// `draw(table)`.
pub fn draw(lowering: &mut Lowering, arguments: &[Node]) -> (Expr, Type) {
    let node = &arguments[0];
    let Some(name) = node.after("table").cloned().or_else(|| node.bare()) else {
        lowering.refuse_argument(node, "the name of one table");
        return STAND_IN;
    };
    let Some(draw) = find(lowering, &name.text, &name.span) else { return STAND_IN };
    if draw.plain.is_none() && !lowering.stored.contains(&node.span) {
        let why = format!(
            "`{}` has `[[ ]]` in its rows, so its text can only be stored, emitted or logged",
            draw.name
        );
        let help = format!(
            "store it first, as in `kept.drawn = draw(…)`; for a number, write `roll('1t[{}]')`",
            draw.name
        );
        lowering.refuse(&name.span, Mistake::impossible(why).with_help(help));
        return STAND_IN;
    }
    (Expr::Draw(Box::new(draw)), Type::Text)
}

/// Notes that the value of `node` is stored and not read further, so that it may be text made for the occasion.
pub fn will_store(lowering: &mut Lowering, node: &Node) {
    match &node.form {
        Form::If(parts) => parts[1..].iter().for_each(|branch| will_store(lowering, branch)),
        Form::Path(path) if path.words.len() == 1 && path.words[0].text == "draw" => {
            lowering.stored.extend(path.arguments.iter().flatten().map(|table| table.span.clone()));
        }
        _ => {}
    }
}

/// Splits the `text` of a note around its `{table.X}` blanks.
pub fn phrases(lowering: &mut Lowering, node: &Node, text: &str) -> Box<[Phrase]> {
    let (mut phrases, mut rest) = (Vec::new(), text);
    while let Some((before, blank)) = rest.split_once("{table.")
        && let Some((name, after)) = blank.split_once('}')
    {
        let start = text.len() - blank.len();
        let span = part_of(lowering, node, text, start..start + name.len());
        phrases.push(Phrase::Text(before.into()));
        phrases.extend(find(lowering, name, &span).map(Phrase::Draw));
        rest = after;
    }
    phrases.push(Phrase::Text(rest.into()));
    phrases.into()
}

fn find(lowering: &mut Lowering, name: &str, span: &Range<usize>) -> Option<Draw> {
    let (draw, cost) =
        lowering.vocabulary.dice.draw(name).map_err(|mistake| lowering.refuse(span, mistake)).ok()?;
    charge(lowering, span, cost);
    Some(draw)
}

/// Adds to the cost of the expression, and blames the roll that takes it past the limit.
fn charge(lowering: &mut Lowering, span: &Range<usize>, throws: f64) {
    let before = lowering.throws;
    lowering.throws += throws;
    if before <= MOST_THROWS && lowering.throws > MOST_THROWS {
        let most = format!("an expression that takes at most {MOST_THROWS} throws and draws on average");
        let help = format!(
            "explosions, rerolls and tables count, and `times` as {} unless it is a plain number",
            Roll::MOST_TIMES
        );
        lowering.refuse(span, Mistake::expected(most, lowering.throws.ceil()).with_help(help));
    }
}

/// Where a part of the `text` of `node` was written. Escapes move it, and then all of `node` is meant.
fn part_of(lowering: &Lowering, node: &Node, text: &str, part: Range<usize>) -> Range<usize> {
    match lowering.text[node.span.clone()].find(text).map(|start| node.span.start + start) {
        Some(start) => start + part.start..start + part.end,
        None => node.span.clone(),
    }
}

impl Dice {
    pub fn new(tables: Tables) -> Self {
        Self { tables, ..Self::default() }
    }

    fn names(&self) -> Vec<&str> {
        self.tables.iter().map(|(name, _)| name).collect()
    }

    /// The roll that `notation` is, and its cost.
    fn price(&mut self, notation: &str) -> Result<(fateloom_dice::Expr, f64), Mistake> {
        let dice = fateloom_dice::Expr::parse(notation).map_err(|error| notation_mistake(&error))?;
        if let Some(cost) = self.costs.get(notation) {
            return Ok((dice, *cost));
        }
        let cost = self.tables.cost(&dice).map_err(|error| {
            unknown_table(notation, &self.names()).unwrap_or_else(|| notation_mistake(&error))
        })?;
        self.costs.insert(notation.to_owned(), cost);
        Ok((dice, cost))
    }

    /// A draw from the table of this name, and its cost.
    fn draw(&mut self, name: &str) -> Result<(Draw, f64), Mistake> {
        let table = self.tables.get(name).ok_or_else(|| Mistake::unknown("table", name, self.names()))?;
        let draw = self.draws.entry(name.to_owned()).or_insert_with(|| {
            let is_plain = table.rows().iter().all(|row| !row.text.contains("[["));
            Draw { name: name.into(), plain: is_plain.then(|| Arc::new(table.clone())) }
        });
        Ok((draw.clone(), self.price(&format!("1t[{name}]"))?.1))
    }
}
