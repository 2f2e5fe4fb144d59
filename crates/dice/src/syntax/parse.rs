//! Text to tree: arithmetic, brackets, and the start of each term.

use super::cursor::Cursor;
use super::{Amount, Dice, Draw, Group, Kind, Node, Operator, Sides, Unary, modifiers};
use crate::error::{Error, ErrorKind, Result, grouped};
use crate::limits;
use crate::number::Number;

/// Gives the tree, and how deep its brackets nest.
pub(super) fn parse(text: &str) -> Result<(Node, usize)> {
    if text.len() > limits::LENGTH
        && let Some((excess, _)) = text.char_indices().nth(limits::LENGTH)
    {
        let message = format!("the expression has {} characters", grouped(text.chars().count() as u64));
        return Err(Error::too_large(message, limits::LENGTH as u64).at(excess..text.len()));
    }
    let mut parser = Parser { text: Cursor::new(text), depth: 0, deepest: 0 };
    parser.text.eat_any(&[("/roll", ()), ("/r", ())]);
    if parser.at_end() {
        let error = Error::new(ErrorKind::Malformed, "there is nothing to roll").at(0..text.len());
        return Err(error.with_fix("try `2d6 + 1`"));
    }
    let root = parser.sum()?;
    if parser.at_end() { Ok((root, parser.deepest)) } else { Err(parser.leftover()) }
}

struct Parser<'a> {
    text: Cursor<'a>,
    depth: usize,
    deepest: usize,
}

impl Parser<'_> {
    fn at_end(&self) -> bool {
        matches!(self.text.peek(), None | Some('#'))
    }

    fn node(&self, start: usize, kind: Kind) -> Node {
        Node { kind, label: None, span: self.text.since(start) }
    }

    fn sum(&mut self) -> Result<Node> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<Node> {
        self.chain(&[("*", Operator::Multiply), ("/", Operator::Divide)], Self::signed)
    }

    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Result<Node>,
    ) -> Result<Node> {
        let start = self.text.start();
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(operator) = self.text.eat_any(operators) {
            if self.at_end() {
                let message = format!("expected a number or dice after \"{}\"", operator.symbol());
                return Err(self.text.malformed(start, message));
            }
            rest.push((operator, operand(self)?));
        }
        Ok(if rest.is_empty() { first } else { self.node(start, Kind::Chain(Box::new(first), rest)) })
    }

    fn signed(&mut self) -> Result<Node> {
        let start = self.text.start();
        let mut negative = false;
        while let Some(flips) = self.text.eat_any(&[("-", true), ("+", false)]) {
            negative ^= flips;
        }
        let mut term = self.term()?;
        term.label = self.text.bracketed_text()?.map(Box::from);
        Ok(if negative { self.node(start, Kind::Unary(Unary::Negate, Box::new(term))) } else { term })
    }

    fn term(&mut self) -> Result<Node> {
        let start = self.text.start();
        if let Some(function) = self.text.eat_any(&Unary::FUNCTIONS) {
            let Some(inner) = self.brackets()? else {
                return Err(self.text.malformed(start, "expected \"(\" after the function's name"));
            };
            return Ok(self.node(start, Kind::Unary(function, Box::new(inner))));
        }
        if self.text.eat("{") {
            return self.group(start);
        }
        let decimal = self.text.digits().contains('.');
        let count = if let Some(number) = self.text.number()? {
            if !self.sees_dice_or_draw() {
                return Ok(self.node(start, Kind::Number(number)));
            }
            if decimal {
                return Err(self.text.malformed(start, "a count must be a whole number"));
            }
            Amount::Fixed(number.floor())
        } else if let Some(inner) = self.brackets()? {
            if !self.sees_dice_or_draw() {
                return Ok(self.node(start, Kind::Unary(Unary::Brackets, Box::new(inner))));
            }
            Amount::Bracketed(inner)
        } else if self.sees_dice_or_draw() {
            Amount::Fixed(1)
        } else {
            return Err(self.not_a_term());
        };
        let kind = if self.text.eat("t") { self.draw(start, count)? } else { self.dice(start, count)? };
        Ok(self.node(start, kind))
    }

    fn sees_dice_or_draw(&self) -> bool {
        matches!(self.text.peek(), Some('d' | 'w' | 't'))
    }

    /// Reads `(...)` or `[[...]]`, and gives what is inside.
    fn brackets(&mut self) -> Result<Option<Node>> {
        let start = self.text.start();
        let Some(closer) = self.text.eat_any(&[("(", ")"), ("[[", "]]")]) else { return Ok(None) };
        self.open(start)?;
        if closer == "]]" {
            self.text.eat_any(&[("/roll", ()), ("/r", ())]);
        }
        let inner = self.sum()?;
        self.close(start, closer)?;
        Ok(Some(inner))
    }

    fn open(&mut self, start: usize) -> Result<()> {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        if self.depth > limits::DEPTH {
            let error = Error::new(ErrorKind::TooDeep, "brackets nest too deep");
            return Err(error.with_limit(limits::DEPTH as u64).at(self.text.since(start)));
        }
        Ok(())
    }

    fn close(&mut self, start: usize, closer: &str) -> Result<()> {
        self.depth -= 1;
        if self.text.eat(closer) {
            Ok(())
        } else if self.at_end() || matches!(self.text.peek(), Some(')' | ']' | '}')) {
            Err(self
                .text
                .malformed(start, "this bracket is never closed")
                .with_fix(format!("add \"{closer}\"")))
        } else {
            Err(self.leftover())
        }
    }

    fn draw(&mut self, start: usize, count: Amount) -> Result<Kind> {
        match self.text.bracketed_text()?.map(str::trim) {
            None | Some("") => {
                let error = self.text.malformed(start, "expected a table's name after \"t\"");
                Err(error.with_fix("write it as `1t[loot]`"))
            }
            Some(name) => {
                Ok(Kind::Draw(Box::new(Draw { count, name: name.into(), key: Draw::key_of(name) })))
            }
        }
    }

    fn dice(&mut self, start: usize, count: Amount) -> Result<Kind> {
        self.text.eat_any(&[("d", ()), ("w", ())]);
        let sides = if self.text.eat("%") || (self.text.digits() == "00" && self.text.eat("00")) {
            Sides::Numbered(Amount::Fixed(100))
        } else if let Some(sides) = self.text.whole()? {
            Sides::Numbered(Amount::Fixed(sides))
        } else if self.text.eat("f") {
            Sides::Fate
        } else if let Some(inner) = self.brackets()? {
            Sides::Numbered(Amount::Bracketed(inner))
        } else {
            let error = self.text.malformed(start, "expected the number of sides");
            return Err(error.with_fix("write it as `d6`, `d%` or `dF`"));
        };
        let mut dice = Box::new(Dice::new(count, sides));
        modifiers::of_dice(&mut self.text, start, &mut dice)?;
        Ok(Kind::Dice(dice))
    }

    fn group(&mut self, start: usize) -> Result<Node> {
        self.open(start)?;
        let mut items = vec![self.sum()?];
        while self.text.eat(",") {
            items.push(self.sum()?);
        }
        self.close(start, "}")?;
        let selection = modifiers::of_group(&mut self.text, start)?;
        let pool_bonus = match items.as_slice() {
            [item] if !selection.is_plain_sum() => {
                let bonus = pool_bonus(item, selection.keeps.is_empty()).ok_or_else(|| {
                    let message = "with modifiers, a lone item must be a sum of uncounted dice, \
                                   or, for counting only, one dice term plus or minus a number";
                    self.text.malformed(start, message).with_fix("to compare totals, put commas between them")
                });
                Some(bonus?)
            }
            _ => None,
        };
        Ok(self.node(start, Kind::Group(Box::new(Group { items, selection, pool_bonus }))))
    }

    fn not_a_term(&self) -> Error {
        let error = self.text.unexpected("expected a number or dice");
        let word = self.text.next_word().to_lowercase();
        match Unary::FUNCTIONS.iter().find(|(name, _)| strsim::damerau_levenshtein(name, &word) == 1) {
            Some((name, _)) => error.with_fix(format!("did you mean `{name}`?")),
            None if word == "[" => error.with_fix("a label follows its term, as in `2d6[fire]`"),
            None => error,
        }
    }

    fn leftover(&self) -> Error {
        const NOTE: &str = "a note goes in a [label] or after \"#\"";
        let fix = match self.text.peek() {
            Some(')' | ']' | '}') => return self.text.unexpected("this closes no bracket"),
            _ if self.text.sees_prose() && self.text.next_word().len() > 1 => NOTE,
            Some('0'..='9' | 'd' | 'w') => "put an operator such as \"+\" before it",
            Some('x' | '(') => "to multiply, write \"*\"",
            Some(',') => "write decimals with a point, and lists in braces: `1.5`, `{1d6, 1d8}`",
            Some('<' | '>' | '=' | '≤' | '≥') => {
                "only dice and groups are counted, as in `{1d20 + 5}>15`"
            }
            Some('!' | 'k') => "modifiers come straight after the dice, before any label or bonus",
            _ => NOTE,
        };
        self.text.unexpected("this is left over").with_fix(fix)
    }
}

/// What each die gains if the lone item of a group can form a pool, which is mostly nothing.
fn pool_bonus(item: &Node, counts_only: bool) -> Option<Number> {
    let uncounted = |node: &Node| matches!(&node.kind, Kind::Dice(dice) if dice.selection.count.is_none());
    let Kind::Chain(first, rest) = &item.kind else { return uncounted(item).then_some(Number::ZERO) };
    if uncounted(first) && rest.iter().all(|(operator, node)| *operator == Operator::Add && uncounted(node)) {
        return Some(Number::ZERO);
    }
    let ([(operator, second)], true) = (rest.as_slice(), counts_only) else { return None };
    let number = |node: &Node| match &node.kind {
        Kind::Number(number) => Some(*number),
        Kind::Unary(Unary::Negate, inner) if let Kind::Number(number) = inner.kind => number.negated().ok(),
        _ => None,
    };
    match operator {
        Operator::Add if uncounted(second) => number(first),
        Operator::Add if uncounted(first) => number(second),
        Operator::Subtract if uncounted(first) => number(second)?.negated().ok(),
        _ => None,
    }
}
