//! Splits an expression into tokens.

use std::ops::Range;

use fateloom_model::mistake::Mistake;
use winnow::ascii::{digit0, digit1};
use winnow::combinator::{alt, delimited, opt, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, none_of, one_of, take_while};

/// The largest number that expressions hold.
const LARGEST: f64 = 1e15;

/// Longer ones come first, so that `<=` is not read as `<`.
const SYMBOLS: [&str; 19] =
    ["==", "!=", "<=", ">=", "+=", "-=", "*=", "<", ">", "=", "+", "-", "*", "/", "%", "(", ")", ",", "."];

/// What other languages and word processors have, and what to write for it.
const FOREIGN: [(&str, &str); 20] = [
    ("&&", "write `and`"),
    ("&", "write `and`"),
    ("||", "write `or`"),
    ("|", "write `or`"),
    ("===", "write `==`"),
    ("!==", "write `!=`"),
    ("<>", "write `!=`"),
    ("~=", "write `!=`"),
    ("≠", "write `!=`"),
    ("=>", "write `>=`"),
    ("≥", "write `>=`"),
    ("=<", "write `<=`"),
    ("≤", "write `<=`"),
    ("×", "write `*`"),
    ("−", "write `-`"),
    ("/=", "write `*=` with the inverse, as in `*= 0.5`"),
    ("++", "write `+= 1`"),
    ("?", "write `if condition then a else b`"),
    (":", "within an expression, write a dot, as in `tag.tavern`"),
    (";", "write several as a list, each in its own quotes"),
];

const QUOTE_DICE: &str = "if this is dice notation, put it in quotes: `roll('…')`";

const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Number(f64),
    Text(String),
    Word(&'a str),
    Dice(&'a str),
    Symbol(&'static str),
    End,
}

/// Each token of `text` with its place, the last being [`Token::End`].
pub fn tokens(text: &str) -> Result<Vec<(Token<'_>, Range<usize>)>, Mistake> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let is_name = matches!(tokens.last(), Some((Token::Symbol("."), _)));
        let token = if !is_name && starts_with_dice(rest) { dice(&mut rest) } else { token(&mut rest) };
        let span = start..text.len() - rest.len();
        tokens.push((token.map_err(|mistake| mistake.at(&span))?, span));
        rest = rest.trim_start();
    }
    let end = text.trim_end().len();
    tokens.push((Token::End, end..end));
    Ok(tokens)
}

/// Takes one token, or else the text at fault.
fn token<'a>(rest: &mut &'a str) -> Result<Token<'a>, Mistake> {
    if let Some((sign, help)) = FOREIGN.iter().find(|(sign, _)| rest.starts_with(sign)) {
        *rest = &rest[sign.len()..];
        return Err(Mistake::impossible(format!("`{sign}` has no meaning here")).with_help(help));
    }
    if let Ok(Some(digits)) = opt(number).parse_next(rest) {
        return match digits.parse() {
            Ok(number) if number <= LARGEST => Ok(Token::Number(number)),
            Ok(_) => Err(Mistake::expected("a number of at most 1e15", format!("`{digits}`"))),
            Err(_) if rest.starts_with(['(', '[']) => {
                Err(Mistake::expected("a plain number", format!("`{digits}`")).with_help(QUOTE_DICE))
            }
            Err(_) => Err(Mistake::expected("a plain number", format!("`{digits}`"))),
        };
    }
    if let Ok(Some(token)) = opt(alt((word.map(Token::Word), quoted('"'), quoted('\'')))).parse_next(rest) {
        return Ok(token);
    }
    if let Some(symbol) = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)) {
        *rest = &rest[symbol.len()..];
        return Ok(Token::Symbol(symbol));
    }
    let sign = any::<_, EmptyError>(rest).unwrap_or_default();
    let meaningless = Mistake::impossible(format!("`{sign}` has no meaning here"));
    Err(match sign {
        '"' | '\'' => Mistake::impossible("this quote is never closed"),
        '[' | '{' => meaningless.with_help(QUOTE_DICE),
        '!' => meaningless.with_help("write `not`"),
        _ if CURLY_QUOTES.contains(&sign) => meaningless.with_help("use straight quotes, not curly ones"),
        _ => meaningless,
    })
}

/// Whether `text` starts as `2d6`, `d%`, `4dF` or the German `3W6` does.
fn starts_with_dice(text: &str) -> bool {
    let sides = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['d', 'D', 'w', 'W']);
    sides.is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '%' | 'f' | 'F')))
}

/// Takes dice and the modifiers that cling to them, up to any sign that is an operator here.
fn dice<'a>(rest: &mut &'a str) -> Result<Token<'a>, Mistake> {
    let text = *rest;
    let clings = |&(at, c): &(usize, char)| match c {
        '%' => text[..at].trim_start_matches(|c: char| c.is_ascii_digit()).len() == 1,
        '!' => !text[at..].starts_with("!="),
        _ => is_word_character(c),
    };
    let end = text.char_indices().find(|next| !clings(next)).map_or(text.len(), |(at, _)| at);
    let notation;
    (notation, *rest) = text.split_at(end);
    // To anyone who knows the notation, `3d6!>5` explodes on 5 and 6.
    let takes_point = ["!", "!p", "r", "ro"].iter().any(|end| notation.to_lowercase().ends_with(end));
    if let Some(sign) = rest.chars().next().filter(|sign| takes_point && matches!(sign, '<' | '>')) {
        let unclear = Mistake::impossible(format!("`{notation}{sign}` could be a modifier or a comparison"));
        return Err(
            unclear.with_help(format!("write `roll('{notation}{sign}…')`, or put a space before `{sign}`"))
        );
    }
    Ok(Token::Dice(notation))
}

/// A number with any letters that cling to it, so that `5min` is one token.
fn number<'a>(rest: &mut &'a str) -> Result<&'a str, EmptyError> {
    let digits = alt(((digit1, opt(('.', digit0))).void(), ('.', digit1).void()));
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    (digits, opt(exponent), opt(word)).take().parse_next(rest)
}

fn word<'a>(rest: &mut &'a str) -> Result<&'a str, EmptyError> {
    take_while(1.., is_word_character).parse_next(rest)
}

/// Beyond ASCII nearly everything counts, as many scripts need marks that are not letters.
fn is_word_character(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric() || c == '_';
    }
    !c.is_whitespace() && !CURLY_QUOTES.contains(&c) && !FOREIGN.iter().any(|(sign, _)| sign.starts_with(c))
}

/// Text between two of `quote`. A backslash lets in a quote or another backslash.
fn quoted<'a>(quote: char) -> impl Parser<&'a str, Token<'a>, EmptyError> {
    let escaped = ('\\', one_of(['"', '\'', '\\'])).map(|(_, c)| c);
    delimited(quote, repeat(0.., alt((escaped, none_of(quote)))), quote).map(Token::Text)
}
