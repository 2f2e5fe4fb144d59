//! What one cell can be: a range, a weight, a heading, or a range that a spreadsheet took for a date.

use crate::Expr;
use crate::number::Number;
use crate::syntax::Kind;

const DASHES: [&str; 9] = ["-", "–", "—", "−", "‐", "‑", "..", "to", "bis"];
const OPEN_STARTS: [&str; 8] = ["<=", ">=", "≤", "≥", "up to ", "bis ", "ab ", "="];
const OPEN_ENDS: [&str; 12] = [
    "+",
    " or more",
    " or higher",
    " or above",
    " or greater",
    " and up",
    " or less",
    " or lower",
    " or below",
    " or fewer",
    " oder mehr",
    " oder weniger",
];
const MONTHS: [&str; 19] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "mär", "mrz", "mai",
    "okt", "dez", "ene", "fév",
];

/// The rolls that a row is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) from: i64,
    pub(super) to: i64,
}

/// The range that a text starts with, and the text after it. `20+` and `2 or less` are just 20 and 2,
/// since a roll beyond either end takes the end row anyway.
pub(super) fn leading_range(text: &str) -> Option<(Span, &str)> {
    let text = strip_any(text, &OPEN_STARTS).map_or(text, str::trim_start);
    let (from, rest) = leading_number(text)?;
    let second = strip_any(rest.trim_start(), &DASHES).and_then(|after| {
        // In `3 -5 gold` the minus belongs to the gold.
        let is_sign =
            rest.starts_with(char::is_whitespace) && after.starts_with(|c: char| c.is_ascii_digit());
        leading_number(after.trim_start()).filter(|(to, after)| !is_sign || (after.is_empty() || *to > from))
    });
    Some(match second {
        // A d10 shows 0 for 10.
        Some((0, rest)) if from > 0 => (Span { from, to: if from <= 10 { 10 } else { 100 } }, rest),
        Some((to, rest)) => (Span { from, to }, rest),
        None => (Span { from, to: from }, strip_any(rest, &OPEN_ENDS).unwrap_or(rest)),
    })
}

/// A whole number that no letter follows. `00` is 100, and `000` is 1,000.
fn leading_number(text: &str) -> Option<(i64, &str)> {
    let (sign, text) = text.strip_prefix(['-', '−', '–']).map_or((1, text), |digits| (-1, digits));
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number = match digits {
        "00" => 100,
        "000" => 1000,
        _ => digits.parse::<i64>().ok()?,
    };
    (!rest.starts_with(char::is_alphabetic)).then_some((sign * number, rest))
}

fn strip_any<'a>(text: &'a str, starts: &[&str]) -> Option<&'a str> {
    starts.iter().find_map(|start| {
        let (head, rest) = text.split_at_checked(start.len())?;
        head.eq_ignore_ascii_case(start).then_some(rest)
    })
}

/// Takes off Markdown's emphasis, and the `'` or `="..."` that keeps a spreadsheet from making a date.
fn bare(cell: &str) -> &str {
    let cell = cell.strip_prefix("=\"").unwrap_or(cell);
    cell.trim_matches(['*', '_', '`', '\'', '"', ' '])
}

pub(super) fn range(cell: &str) -> Option<Span> {
    let (span, rest) = leading_range(bare(cell).trim_start_matches('+'))?;
    // A numbered list writes `7.`, and a spreadsheet may write `7.0` or `7,00`.
    let padding = rest
        .strip_prefix(['.', ','])
        .is_some_and(|zeros| zeros.len() < 3 && zeros.bytes().all(|b| b == b'0'));
    (rest.is_empty() || padding).then_some(span)
}

/// A weight such as `3`, `0.5`, `0,5`, `12 %`, `1/6` or a spreadsheet's `1E-03`.
pub(super) fn weight(cell: &str) -> Option<Number> {
    let cell = bare(cell).trim_end_matches('%');
    let number = |text: &str| Number::signed(&text.replacen(',', ".", 1));
    if let Some((above, below)) = cell.split_once('/') {
        return number(above)?.over(number(below)?).ok();
    }
    let Some((digits, exponent)) = cell.split_once(['e', 'E']) else { return number(cell) };
    let exponent: i32 = exponent.parse().ok()?;
    let scale = 10_i64.checked_pow(exponent.unsigned_abs())?.into();
    if exponent < 0 { number(digits)?.over(scale).ok() } else { number(digits)?.times(scale).ok() }
}

/// Whether the mark in a number may as well part thousands as start decimals: `1,500`.
pub(super) fn may_be_thousands(cell: &str) -> bool {
    bare(cell).split_once([',', '.']).is_some_and(|(whole, rest)| {
        let leads = (1..=3).contains(&whole.len()) && !whole.starts_with('0');
        leads && rest.len() == 3 && rest.bytes().all(|byte| byte.is_ascii_digit())
    })
}

/// Whether this is `5-Jan`, `Jan-05`, `01. Mai`, `1/5/2024`, `2024-01-05` or the like.
pub(super) fn is_date(cell: &str) -> bool {
    if cell.len() > 32 {
        return false;
    }
    let cell = cell.to_lowercase();
    let parts: Vec<&str> =
        cell.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    let numbers = parts.iter().filter(|part| part.starts_with(|c: char| c.is_ascii_digit())).count();
    let months =
        parts.iter().filter(|part| part.chars().count() <= 4 && strip_any(part, &MONTHS).is_some()).count();
    match (numbers, months, parts.len() - numbers - months) {
        (1 | 2, 1, 0) => true,
        (2, 0, 0) => cell.contains('/') || cell.ends_with('.'),
        (3.., 0, 0) => !cell.contains(',') && cell.matches(['/', '.', '-']).count() >= 2,
        _ => false,
    }
}

/// Whether a cell is, or once was, a row's range or weight.
pub(super) fn is_key(cell: &str) -> bool {
    cell.len() <= 64 && (range(cell).is_some() || weight(cell).is_some() || is_date(cell))
}

/// What a column's heading says it holds.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Heading {
    Dice(Expr),
    Roll,
    /// The rows are numbered, which is how to roll them unless they have weights.
    Number,
    From,
    To,
    Weight,
    Other,
}

pub(super) fn heading(cell: &str) -> Heading {
    let cell = bare(cell);
    if cell.len() > 64 {
        return Heading::Other;
    }
    // As in `2d6 + 1`, `Roll 2d6 + 1`, `Roll (2d6 + 1)` or `d8 result`.
    let after_a_word = cell.split_once(' ').map(|(_, rest)| rest.trim_matches(['(', ')', ':']));
    let words = cell.split([' ', '(', ')', ':', '`']);
    if let Some(dice) = [cell].into_iter().chain(after_a_word).chain(words).find_map(dice) {
        return Heading::Dice(dice);
    }
    let word = cell.split([' ', '(', ':']).next().unwrap_or("").to_lowercase();
    match word.as_str() {
        "roll" | "range" | "die" | "dice" | "wurf" | "würfel" => Heading::Roll,
        "#" => Heading::Number,
        "no" | "no." | "nr" | "nr." | "id" if word.len() == cell.len() => Heading::Number,
        "from" | "min" | "low" | "von" => Heading::From,
        "to" | "max" | "high" | "bis" => Heading::To,
        "weight" | "weights" | "chance" | "odds" | "probability" | "frequency" | "percent" | "%"
        | "gewicht" | "gewichtung" => Heading::Weight,
        _ => Heading::Other,
    }
}

/// The text as an expression, if it is one that throws dice.
pub(super) fn dice(text: &str) -> Option<Expr> {
    Expr::parse(text).ok().filter(|expr| expr.0.root.any(|node| matches!(node.kind, Kind::Dice(_))))
}
