//! The terms, fields and effects of `exchanges`.

use fateloom_model::defs::Role;
use fateloom_model::expr::{Effect, ExchangeTerm, Expr, Field, SocialEffect, SocialField, SocialTerm};

use super::lower::{Entry, Lowering, STAND_IN};
use super::syntax::Word;
use super::vocabulary::Type::{self, Any, Number, Text};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::named("nature.X", nature),
    Term::plain("grudge", || term(ExchangeTerm::Grudge, Number)),
    Term::plain("grudged", || term(ExchangeTerm::Grudged, Number)),
    Term::plain("feud", || term(ExchangeTerm::Feud, Number)),
    Term::plain("bond", || term(ExchangeTerm::Bond, Text)),
    Term::plain("rowed", || term(ExchangeTerm::Rowed, Number)),
    Term::plain("exchanges", || term(ExchangeTerm::Exchanges, Number)),
    Term::plain("exchange", || term(ExchangeTerm::Kind, Text)),
    Term::plain("outcome", || term(ExchangeTerm::Outcome, Text)),
    Term::plain("turn", || term(ExchangeTerm::Turn, Number)),
    Term::plain("step", || term(ExchangeTerm::Step, Text)),
    Term::plain("manner", || term(ExchangeTerm::Manner, Text)),
    Term::plain("subject", || term(ExchangeTerm::Subject, Any)),
];

pub static FIELDS: &[Entry<Field>] = &[Entry::plain("grudge", || Field::Social(SocialField::Grudge))];

pub static CALLS: &[Entry<Effect>] = &[
    Entry::call("exchange(kind)", |l, a| Effect::Social(SocialEffect::Exchange(l.named(&a[0], "exchange")))),
    Entry::call("reconcile()", |_, _| Effect::Social(SocialEffect::Reconcile)),
];

fn term(term: ExchangeTerm, gives: Type) -> (Expr, Type) {
    (Expr::Social(SocialTerm::Exchange(term)), gives)
}

fn nature(lowering: &mut Lowering, name: &Word) -> (Expr, Type) {
    let role = Role::find(&name.text).map_err(|mistake| lowering.refuse(&name.span, mistake));
    role.map_or(STAND_IN, |role| term(ExchangeTerm::Nature(role), Number))
}
