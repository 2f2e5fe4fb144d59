//! The terms, field and effect of `economy`.

use fateloom_model::expr::{
    Comparison, EconomyTerm, Effect, Expr, Field, SocialEffect, SocialField, SocialTerm,
};
use fateloom_model::mistake::Mistake;

use super::lower::{Entry, Lowering};
use super::syntax::Node;
use super::vocabulary::Type::{self, Number, Person, Truth};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::plain("purse", || term(EconomyTerm::Purse)),
    Term::call("afford(amount)", afford),
    Term::named("has.X", |l, x| term(EconomyTerm::Has(l.find(x)))),
    Term::named("goods.X", |l, x| term(EconomyTerm::Goods(l.find(x)))),
    Term::named("price.X", |l, x| term(EconomyTerm::Price(l.find(x)))),
    Term::call("price()", price),
    Term::plain("rents_missed", || term(EconomyTerm::RentsMissed)),
];

pub static FIELDS: &[Entry<Field>] = &[Entry::plain("purse", || Field::Social(SocialField::Purse))];

pub static CALLS: &[Entry<Effect>] =
    &[Entry::call("pay(amount)", pay), Entry::call("pay(amount, person)", pay)];

fn term(term: EconomyTerm) -> (Expr, Type) {
    (Expr::Social(SocialTerm::Economy(term)), Number)
}

fn afford(lowering: &mut Lowering, arguments: &[Node]) -> (Expr, Type) {
    let sides = [term(EconomyTerm::Purse).0, lowering.expect(&arguments[0], Number)];
    (Expr::Compare(Comparison::AtLeast, Box::new(sides)), Truth)
}

fn price(lowering: &mut Lowering, _: &[Node]) -> (Expr, Type) {
    let price = lowering.vocabulary.action_price;
    if price.is_none() {
        let mistake = Mistake::impossible("`price()` is an action's own price, and this is no action");
        lowering.refuse(&(0..lowering.text.len()), mistake.with_help("for a good's, write `price.X`"));
    }
    (Expr::Literal(price.unwrap_or(0.0).into()), Number)
}

fn pay(lowering: &mut Lowering, arguments: &[Node]) -> Effect {
    let amount = lowering.expect(&arguments[0], Number);
    Effect::Social(SocialEffect::Pay(amount, arguments.get(1).map(|to| lowering.expect(to, Person))))
}
