//! The terms and effects of `illness`.

use fateloom_model::expr::{Effect, Expr, IllnessEffect, IllnessTerm, SocialEffect, SocialTerm};
use fateloom_model::id::CourseId;

use super::lower::{Entry, Lowering};
use super::syntax::Node;
use super::vocabulary::Type::{self, Any, Number, Truth};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::plain("under", || term(IllnessTerm::Count, Number)),
    Term::named("under.X", |l, x| term(IllnessTerm::Phase(l.find(x)), Any)),
    Term::call("under(tag)", |l, a| term(IllnessTerm::Tagged(l.named(&a[0], "tag")), Truth)),
    Term::named("immune.X", |l, x| term(IllnessTerm::Immune(l.find(x)), Truth)),
    Term::named("sev.X", |l, x| term(IllnessTerm::Severity(l.find(x)), Number)),
    Term::call("sev(tag)", |l, a| term(IllnessTerm::Worst(l.named(&a[0], "tag")), Number)),
    Term::plain("tended", || term(IllnessTerm::Tended(None), Number)),
    Term::named("tended.X", |l, x| term(IllnessTerm::Tended(Some(l.find(x))), Number)),
];

pub static CALLS: &[Entry<Effect>] = &[
    Entry::call("afflict(course)", afflict),
    Entry::call("afflict(course, severity)", afflict),
    Entry::call("cure()", |l, a| effect(IllnessEffect::Cure(course(l, a)))),
    Entry::call("cure(course)", |l, a| effect(IllnessEffect::Cure(course(l, a)))),
    Entry::call("hasten(course, minutes)", |l, a| {
        effect(IllnessEffect::Hasten(l.named(&a[0], "course"), l.expect(&a[1], Number)))
    }),
    Entry::call("tend()", |l, a| effect(IllnessEffect::Tend(course(l, a)))),
    Entry::call("tend(course)", |l, a| effect(IllnessEffect::Tend(course(l, a)))),
];

fn term(term: IllnessTerm, gives: Type) -> (Expr, Type) {
    (Expr::Social(SocialTerm::Illness(term)), gives)
}

fn effect(effect: IllnessEffect) -> Effect {
    Effect::Social(SocialEffect::Illness(effect))
}

fn course(lowering: &mut Lowering, arguments: &[Node]) -> Option<CourseId> {
    arguments.first().map(|course| lowering.named(course, "course"))
}

fn afflict(lowering: &mut Lowering, arguments: &[Node]) -> Effect {
    let course = lowering.named(&arguments[0], "course");
    effect(IllnessEffect::Afflict(course, arguments.get(1).map(|severity| lowering.expect(severity, Number))))
}
