//! The expression language: text to tokens, to a syntax tree, to the model's typed terms.

mod barks;
mod dialogue;
mod dice;
mod director;
mod economy;
mod effects;
mod exchanges;
mod harm;
mod illness;
mod lives;
mod lower;
mod planner;
mod social;
mod syntax;
mod terms;
mod token;
mod vocabulary;

use std::sync::LazyLock;

pub use dice::{Dice, dice_mistake, notation_mistake, unknown_table};
use fateloom_model::expr::{Effect, Expr, Field};
use fateloom_model::spec::Resolver;
use lower::{Entry, Lowering};
pub use vocabulary::{Type, Vocabulary};

// The core's, and then each module's.
static TERMS: LazyLock<Vec<Entry<(Expr, Type)>>> = LazyLock::new(|| {
    [
        terms::TERMS,
        social::TERMS,
        barks::TERMS,
        dialogue::TERMS,
        exchanges::TERMS,
        illness::TERMS,
        harm::TERMS,
        economy::TERMS,
        planner::TERMS,
        lives::TERMS,
        director::TERMS,
    ]
    .concat()
});
static FIELDS: LazyLock<Vec<Entry<Field>>> = LazyLock::new(|| {
    [effects::FIELDS, social::FIELDS, dialogue::FIELDS, exchanges::FIELDS, economy::FIELDS].concat()
});
static CALLS: LazyLock<Vec<Entry<Effect>>> = LazyLock::new(|| {
    [
        effects::CALLS,
        social::CALLS,
        dialogue::CALLS,
        exchanges::CALLS,
        illness::CALLS,
        harm::CALLS,
        economy::CALLS,
        lives::CALLS,
        director::CALLS,
    ]
    .concat()
});

/// Every term and effect, as the reference writes it.
pub fn usages() -> impl Iterator<Item = &'static str> {
    let terms = TERMS.iter().map(|term| term.usage);
    terms.chain(FIELDS.iter().map(|field| field.usage)).chain(CALLS.iter().map(|call| call.usage))
}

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
        terms: &TERMS,
        fields: &FIELDS,
        calls: &CALLS,
        vocabulary,
        resolver,
        text,
        within_someone: false,
        explained: 0..0,
        throws: 0.0,
        stored: Vec::new(),
    }
}
