//! The terms of `barks`.

use fateloom_model::expr::{BarkTerm, Expr, SocialTerm};
use fateloom_model::mistake::Mistake;

use super::lower::{Entry, Lowering};
use super::syntax::Word;
use super::vocabulary::Type::{self, Number, Truth};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::plain("room", || term(BarkTerm::Room, Number)),
    Term::named("said.X", |l, x| term(BarkTerm::Said(l.find(x)), Truth)),
    Term::named("practice.X", |l, x| term(BarkTerm::Practice(l.find(x)), Truth)),
    Term::named("role.X", role),
];

fn term(term: BarkTerm, gives: Type) -> (Expr, Type) {
    (Expr::Social(SocialTerm::Barks(term)), gives)
}

fn role(lowering: &mut Lowering, name: &Word) -> (Expr, Type) {
    if lowering.vocabulary.within_role {
        let circular = Mistake::impossible("a role cannot depend on who has a role");
        lowering
            .refuse(&name.span, circular.with_help("a person takes the first role that fits, so order them"));
    }
    term(BarkTerm::Role(lowering.find(name)), Truth)
}
