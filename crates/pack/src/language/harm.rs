//! The terms and effects of `harm`.

use fateloom_model::expr::{Effect, Expr, HarmEffect, HarmTerm, PlaceTerm, SocialEffect, SocialTerm};
use fateloom_model::mistake::Mistake;

use super::lower::{Entry, Lowering, of_venue};
use super::syntax::Node;
use super::vocabulary::Type::{self, Number, Place, Truth};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::plain("hurt", || term(HarmTerm::Hurt, Number)),
    Term::plain("wounded", || term(HarmTerm::Wounded(None), Truth)),
    Term::named("wounded.X", |l, x| term(HarmTerm::Wounded(Some(l.find(x))), Truth)),
    Term::plain("down", || term(HarmTerm::Down, Truth)),
    Term::plain("armed", || term(HarmTerm::Armed, Truth)),
    Term::plain("fleeing", || term(HarmTerm::Fleeing, Truth)),
    Term::plain("might", || term(HarmTerm::Might, Number)),
    Term::plain("danger", || (of_venue(PlaceTerm::Danger), Number)),
    Term::call("danger(place)", |l, a| (Expr::Of(l.boxed(&a[0], Place), PlaceTerm::Danger), Number)),
    Term::plain("hurt_by", || term(HarmTerm::Resentment, Number)),
    Term::plain("afraid_of", || term(HarmTerm::Fear, Number)),
    Term::plain("fight_odds", || term(HarmTerm::Odds, Number)),
    Term::plain("suspects", || term(HarmTerm::Suspects, Number)),
    Term::plain("vengeance", || term(HarmTerm::Vengeance, Number)),
];

pub static CALLS: &[Entry<Effect>] = &[
    Entry::call("strike()", |_, _| effect(HarmEffect::Strike)),
    Entry::call("harm(kind)", harm),
    Entry::call("harm(kind, severity)", harm),
    Entry::call("set_trap(trap)", |l, a| effect(HarmEffect::Set(l.named(&a[0], "trap")))),
    Entry::call("taint(course)", taint),
    Entry::call("taint(course, servings)", taint),
    Entry::call("taint(course, servings, item)", taint),
    Entry::call("disarm()", |_, _| effect(HarmEffect::Disarm(None))),
    Entry::call("disarm(trap)", |l, a| effect(HarmEffect::Disarm(Some(l.named(&a[0], "trap"))))),
];

/// Why a term cannot be part of what might is made of, if it cannot.
pub fn circular(expr: &Expr) -> Option<Mistake> {
    matches!(expr, Expr::Social(SocialTerm::Harm(HarmTerm::Might | HarmTerm::Odds)))
        .then(|| Mistake::impossible("might cannot depend on might, or on the odds that follow from it"))
}

fn term(term: HarmTerm, gives: Type) -> (Expr, Type) {
    (Expr::Social(SocialTerm::Harm(term)), gives)
}

fn effect(effect: HarmEffect) -> Effect {
    Effect::Social(SocialEffect::Harm(effect))
}

fn second_number(lowering: &mut Lowering, arguments: &[Node]) -> Option<Expr> {
    arguments.get(1).map(|number| lowering.expect(number, Number))
}

fn harm(lowering: &mut Lowering, arguments: &[Node]) -> Effect {
    effect(HarmEffect::Harm(lowering.named(&arguments[0], "kind"), second_number(lowering, arguments)))
}

fn taint(lowering: &mut Lowering, arguments: &[Node]) -> Effect {
    let (course, servings) = (lowering.named(&arguments[0], "course"), second_number(lowering, arguments));
    effect(HarmEffect::Taint(course, servings, arguments.get(2).map(|item| lowering.named(item, "item"))))
}
