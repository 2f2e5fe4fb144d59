//! The terms, fields and effects of the social modules.

use fateloom_model::expr::{Effect, Expr, Field, SocialEffect, SocialField, SocialTerm};

use super::lower::{Entry, Lowering};
use super::syntax::Node;
use super::vocabulary::Type::{self, Any, Number, Person, Text, Truth};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::plain("mood", || term(SocialTerm::Mood, Number)),
    Term::plain("stress", || term(SocialTerm::Stress, Number)),
    Term::plain("emotion", || term(SocialTerm::Emotion, Text)),
    Term::named("felt.X", |l, x| term(SocialTerm::Felt(l.find(x)), Number)),
    Term::named("believes.X", |l, x| term(SocialTerm::Believes(l.find(x)), Any)),
    Term::named("knows.X", |l, x| term(SocialTerm::Knows(l.find(x)), Truth)),
    Term::named("thinks.X", |l, x| term(SocialTerm::Thinks(l.find(x)), Any)),
    Term::plain("meetings", || term(SocialTerm::File(None), Number)),
    Term::named("file.X", |l, x| term(SocialTerm::File(Some(l.find(x))), Number)),
    Term::plain("memories", || term(SocialTerm::Memories(None), Number)),
    Term::named("memories.X", |l, x| term(SocialTerm::Memories(Some(l.find(x))), Number)),
    Term::plain("regard", || term(SocialTerm::Regard, Number)),
    Term::plain("attraction", || term(SocialTerm::Attraction, Number)),
    Term::plain("compat", || term(SocialTerm::Compatibility, Number)),
    Term::plain("friend", || term(SocialTerm::Friend, Truth)),
    Term::plain("foe", || term(SocialTerm::Foe, Truth)),
    Term::plain("kin", || term(SocialTerm::Kin, Truth)),
    Term::plain("partner", || term(SocialTerm::Partner, Person)),
    Term::named("fame.X", |l, x| term(SocialTerm::Fame(l.find(x)), Number)),
    Term::named("infamy.X", |l, x| term(SocialTerm::Infamy(l.find(x)), Number)),
    Term::plain("heat", || term(SocialTerm::Heat, Number)),
    Term::plain("owes", || term(SocialTerm::Owes, Number)),
    Term::plain("owed", || term(SocialTerm::Owed, Number)),
    Term::plain("blames", || term(SocialTerm::Blames(None), Truth)),
    Term::named("blames.X", |l, x| term(SocialTerm::Blames(Some(l.find(x))), Truth)),
    Term::plain("saw", || term(SocialTerm::Saw(None), Truth)),
    Term::named("saw.X", |l, x| term(SocialTerm::Saw(Some(l.find(x))), Truth)),
    Term::named("sightings.X", |l, x| term(SocialTerm::Sightings(l.find(x)), Number)),
    Term::named("warnings.X", |l, x| term(SocialTerm::Warnings(l.find(x)), Number)),
];

pub static FIELDS: &[Entry<Field>] = &[
    Entry::plain("stress", || Field::Social(SocialField::Stress)),
    Entry::plain("regard", || Field::Social(SocialField::Regard)),
    Entry::plain("attraction", || Field::Social(SocialField::Attraction)),
    Entry::named("fame.X", |l, x| Field::Social(SocialField::Fame(l.find(x)))),
    Entry::named("infamy.X", |l, x| Field::Social(SocialField::Infamy(l.find(x)))),
    Entry::plain("heat", || Field::Social(SocialField::Heat)),
    Entry::plain("owes", || Field::Social(SocialField::Owes)),
];

pub static CALLS: &[Entry<Effect>] = &[
    Entry::call("feel(X)", |l, a| Effect::Social(SocialEffect::Feel(l.named(&a[0], "feeling")))),
    Entry::call("believe(fact, value)", believe),
    Entry::call("forget(fact)", |l, a| Effect::Social(SocialEffect::Forget(l.named(&a[0], "fact")))),
    Entry::call("remember(X)", |l, a| Effect::Social(SocialEffect::Remember(l.named(&a[0], "memory")))),
    Entry::call("recall()", |_, _| Effect::Social(SocialEffect::Recall)),
    Entry::call("deed(verb)", |l, a| Effect::Social(SocialEffect::Deed(l.named(&a[0], "verb")))),
];

fn term(term: SocialTerm, gives: Type) -> (Expr, Type) {
    (Expr::Social(term), gives)
}

fn believe(lowering: &mut Lowering, arguments: &[Node]) -> Effect {
    let key = lowering.named(&arguments[0], "fact");
    Effect::Social(SocialEffect::Believe(key, lowering.expect(&arguments[1], Any)))
}
