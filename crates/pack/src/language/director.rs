//! The terms and effects of `director`.

use fateloom_model::expr::{DirectorEffect, DirectorTerm, Effect, Expr, SocialEffect, SocialTerm};
use fateloom_model::mistake::Mistake;

use super::lower::{Entry, Lowering, STAND_IN};
use super::syntax::Word;
use super::vocabulary::Type::{self, Number, Person, Text};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::plain("intensity", || term(DirectorTerm::Intensity(None), Number)),
    Term::named("intensity.X", |l, x| term(DirectorTerm::Intensity(Some(l.find(x))), Number)),
    Term::plain("pacing", || term(DirectorTerm::Pacing(None), Text)),
    Term::named("pacing.X", |l, x| term(DirectorTerm::Pacing(Some(l.find(x))), Text)),
    Term::named("cast.X", role),
    Term::named("metric.X", metric),
];

pub static CALLS: &[Entry<Effect>] = &[
    Entry::call("bump(by)", |l, a| effect(DirectorEffect::Bump(None, l.expect(&a[0], Number)))),
    Entry::call("bump(subject, by)", |l, a| {
        effect(DirectorEffect::Bump(Some(l.named(&a[0], "subject")), l.expect(&a[1], Number)))
    }),
    Entry::call("trigger(storylet)", |l, a| effect(DirectorEffect::Trigger(l.named(&a[0], "storylet")))),
];

fn term(term: DirectorTerm, gives: Type) -> (Expr, Type) {
    (Expr::Social(SocialTerm::Director(term)), gives)
}

fn effect(effect: DirectorEffect) -> Effect {
    Effect::Social(SocialEffect::Director(effect))
}

pub fn role(lowering: &mut Lowering, name: &Word) -> (Expr, Type) {
    let (cast, names) = (&lowering.vocabulary.cast, &lowering.resolver.names);
    if let Some(role) = cast.iter().find(|role| names[**role] == *name.text) {
        return term(DirectorTerm::Cast(*role), Person);
    }
    let unknown = Mistake::unknown("role", &name.text, cast.iter().map(|role| names[*role].as_str()));
    let help = "only a storylet's effects and later roles can name one of its roles";
    let unknown = if cast.is_empty() { unknown.with_help(help) } else { unknown };
    lowering.refuse(&name.span, unknown);
    STAND_IN
}

fn metric(lowering: &mut Lowering, name: &Word) -> (Expr, Type) {
    let figures = &lowering.vocabulary.figures;
    if let Some(value) = figures.get(name.text.as_str()) {
        return (Expr::Literal(fateloom_model::fact::Fact::Number(*value)), Number);
    }
    let found = match (&lowering.vocabulary.metrics, name.text.as_str()) {
        (None, _) => Err(Mistake::impossible("a metric is read over everyone, which is too slow here")
            .with_help("only a storylet's `when` and `then` can read one")),
        (_, "mood") => Ok(DirectorTerm::Mood),
        (_, "people") => Ok(DirectorTerm::People),
        (Some(own), name) => (own.iter().position(|metric| *metric == name))
            .map(|index| DirectorTerm::Metric(index as u32))
            .ok_or_else(|| {
                Mistake::unknown(
                    "metric",
                    name,
                    own.iter().chain(figures.keys()).map(|it| it.as_str()).chain(["mood", "people"]),
                )
            }),
    };
    found
        .map_err(|mistake| lowering.refuse(&name.span, mistake))
        .map_or(STAND_IN, |found| term(found, Number))
}
