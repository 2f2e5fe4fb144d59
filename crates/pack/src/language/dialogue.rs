//! The terms, field and effects of `dialogue`.

use fateloom_model::expr::{
    Effect, Expr, Field, SocialEffect, SocialField, SocialTerm, TalkEffect, TalkTerm,
};

use super::dice;
use super::lower::{Entry, Lowering};
use super::syntax::Node;
use super::vocabulary::Type::{self, Any, Number, Text, Truth};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::plain("talks", || term(TalkTerm::Talks, Number)),
    Term::plain("talked", || term(TalkTerm::Since, Number)),
    Term::named("talked.X", |l, x| term(TalkTerm::Talked(l.find(x)), Truth)),
    Term::plain("talking", || term(TalkTerm::Talking, Truth)),
    Term::plain("familiar", || term(TalkTerm::Familiar, Number)),
    Term::plain("warmth", || term(TalkTerm::Warmth, Number)),
    Term::plain("patience", || term(TalkTerm::Patience, Number)),
    Term::plain("landed", || term(TalkTerm::Landed, Number)),
    Term::named("learned.X", |l, x| term(TalkTerm::Learned(l.find(x)), Any)),
    Term::named("sore.X", |l, x| term(TalkTerm::Sore(l.find(x)), Truth)),
    Term::named("promise.X", |l, x| term(TalkTerm::Promise(l.find(x)), Text)),
    Term::named("about.X", |l, x| term(TalkTerm::About(l.find(x)), Truth)),
];

pub static FIELDS: &[Entry<Field>] = &[Entry::plain("warmth", || Field::Social(SocialField::Warmth))];

pub static CALLS: &[Entry<Effect>] = &[
    Entry::call("learn(X)", learn),
    Entry::call("learn(X, value)", learn),
    Entry::call("promise(X)", |l, a| effect(TalkEffect::Promise(l.named(&a[0], "promise")))),
    Entry::call("sore()", sore),
    Entry::call("sore(thread)", sore),
    Entry::call("sore(thread, days)", sore),
    Entry::call("about(X)", |l, a| effect(TalkEffect::About(l.named(&a[0], "about")))),
];

fn term(term: TalkTerm, gives: Type) -> (Expr, Type) {
    (Expr::Social(SocialTerm::Talk(term)), gives)
}

fn effect(effect: TalkEffect) -> Effect {
    Effect::Social(SocialEffect::Talk(effect))
}

fn learn(lowering: &mut Lowering, arguments: &[Node]) -> Effect {
    let value = arguments.get(1).map_or(Expr::Literal(true.into()), |value| {
        dice::will_store(lowering, value);
        lowering.expect(value, Any)
    });
    effect(TalkEffect::Learn(lowering.named(&arguments[0], "learned"), value))
}

fn sore(lowering: &mut Lowering, arguments: &[Node]) -> Effect {
    let thread = arguments.first().map(|thread| lowering.named(thread, "thread"));
    effect(TalkEffect::Sore(thread, arguments.get(1).map(|days| lowering.expect(days, Number))))
}
