//! What `#define` declares, and what a use of it becomes.

use std::collections::BTreeMap;

use crate::error::Result;
use crate::limits::{DEEPEST, MOST_EXPANDED};
use crate::token::{Kind, Token};

pub struct Macro<'a> {
    /// How many arguments it takes, if it is written with brackets.
    pub arity: Option<usize>,
    /// Each token, with the place of the parameter that it names.
    body: Vec<(Token<'a>, Option<usize>)>,
}

impl<'a> Macro<'a> {
    pub fn define(name: &Token, rest: &[Token<'a>]) -> Result<Self> {
        let has_parameters =
            rest.first().is_some_and(|open| open.is("(") && open.span.start == name.span.end);
        let (mut parameters, mut arity, mut body) = (BTreeMap::new(), None, rest);
        if has_parameters {
            let unclosed = || rest[0].fault("this `(` is never closed");
            let close = rest.iter().position(|token| token.is(")")).ok_or_else(unclosed)?;
            for (place, pair) in rest[1..close].chunks(2).enumerate() {
                match pair {
                    [word, ..] if word.kind != Kind::Word => return Err(word.unexpected("a parameter")),
                    [_, mark] if !mark.is(",") => return Err(mark.unexpected("`,` or `)`")),
                    _ => parameters.insert(&*pair[0].text, place),
                };
            }
            (arity, body) = (Some(close / 2), &rest[close + 1..]);
        }
        let place =
            |token: &Token| parameters.get(&*token.text).copied().filter(|_| token.kind == Kind::Word);
        Ok(Self { arity, body: body.iter().map(|token| (token.clone(), place(token))).collect() })
    }

    pub fn takes(&self, arguments: &[Vec<Token>]) -> bool {
        self.arity == Some(arguments.len())
            || (self.arity == Some(0) && matches!(arguments, [only] if only.is_empty()))
    }

    /// The tokens that stand for `call`. `spent` counts the bytes that macros have added.
    pub fn expand(
        &self,
        call: &Token,
        arguments: &[Vec<Token<'a>>],
        spent: &mut usize,
    ) -> Result<Vec<Token<'a>>> {
        if call.depth >= DEEPEST {
            let message =
                format!("the macro {call} runs away; the limit is {DEEPEST} macros within one another");
            return Err(call.fault(message).help("a macro cannot use itself, even through another"));
        }
        let mut spend = |bytes: usize| {
            *spent += bytes + 1;
            if *spent <= MOST_EXPANDED {
                return Ok(());
            }
            let most = MOST_EXPANDED >> 20;
            Err(call.fault(format!("macros run away here; the limit is {most} MiB added to one file")))
        };

        let mut tokens: Vec<Token> = Vec::new();
        // Where the operand to the left of a `##` starts, and whether one has just been passed.
        let (mut left, mut pasting) = (0, false);
        let mut body = self.body.iter().peekable();
        while let Some((token, place)) = body.next() {
            spend(token.text.len())?;
            if token.is("##") {
                pasting = true;
                continue;
            }
            let start = tokens.len();
            let quoted = body.next_if(|(_, place)| token.is("#") && place.is_some()).and_then(|next| next.1);
            let argument = quoted.or(*place).map(|place| &arguments[place]);
            argument.into_iter().flatten().try_for_each(|token| spend(token.text.len()))?;
            match argument {
                Some(argument) if quoted.is_some() => {
                    tokens.push(Token { kind: Kind::Text, text: spelling(argument).into(), ..call.clone() });
                }
                Some(argument) => tokens.extend_from_slice(argument),
                None => tokens.push(Token { span: call.span.clone(), ..token.clone() }),
            }
            if !std::mem::take(&mut pasting) {
                left = start;
            } else if left < start && start < tokens.len() {
                let right = tokens.remove(start);
                tokens[start - 1].text.to_mut().push_str(&right.text);
            }
        }
        tokens.iter_mut().for_each(|token| token.depth = call.depth + 1);
        Ok(tokens)
    }
}

/// An argument as it was written, for `#` to make a string of.
fn spelling(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && tokens[index - 1].span.end != token.span.start {
            text.push(' ');
        }
        text += &token.text;
    }
    text
}
