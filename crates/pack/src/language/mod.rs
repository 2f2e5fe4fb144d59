//! The expression language: text to tokens, to a syntax tree, to the model's typed terms.

mod dice;
mod effects;
mod lower;
mod syntax;
mod terms;
#[cfg(test)]
mod tests;
mod token;
mod vocabulary;

pub use dice::{Dice, dice_mistake, notation_mistake, unknown_table};
use fateloom_model::expr::{Effect, Expr};
use fateloom_model::spec::Resolver;
use lower::Lowering;
pub use vocabulary::{Type, Vocabulary};

/// Compiles an expression that must give `wanted`, noting its mistakes against the field being read.
pub fn expression(
    text: &str,
    wanted: Type,
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
) -> Option<Expr> {
    let node = syntax::expression(text).map_err(|mistake| resolver.report(mistake)).ok()?;
    Some(lowering(text, vocabulary, resolver).expect(&node, wanted))
}

/// Compiles an effect, noting its mistakes against the field being read.
pub fn effect(text: &str, vocabulary: &mut Vocabulary, resolver: &mut Resolver) -> Option<Effect> {
    let statement = syntax::statement(text).map_err(|mistake| resolver.report(mistake)).ok()?;
    effects::lower(&mut lowering(text, vocabulary, resolver), &statement)
}

fn lowering<'a>(text: &'a str, vocabulary: &'a mut Vocabulary, resolver: &'a mut Resolver) -> Lowering<'a> {
    Lowering {
        terms: terms::TERMS,
        vocabulary,
        resolver,
        text,
        within_someone: false,
        explained: 0..0,
        throws: 0.0,
        stored: Vec::new(),
    }
}
