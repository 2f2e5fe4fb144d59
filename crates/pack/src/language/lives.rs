//! The terms and effects of `lifecycle` and `genetics`.

use fateloom_model::expr::{Effect, Expr, LifeEffect, LifeTerm, SocialEffect, SocialTerm, WorldTerm};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;

use super::lower::{Entry, Lowering};
use super::syntax::Node;
use super::vocabulary::Type::{self, Number, Text, Truth};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::plain("essential", || term(LifeTerm::Essential, Truth)),
    Term::plain("stage", || term(LifeTerm::Stage, Text)),
    Term::named("stage.X", |l, x| term(LifeTerm::InStage(l.find(x)), Truth)),
    Term::plain("married", || term(LifeTerm::Married, Truth)),
    Term::plain("match", || term(LifeTerm::Match, Truth)),
    Term::plain("children", || term(LifeTerm::Children, Number)),
    Term::plain("housemates", || term(LifeTerm::Housemates, Number)),
    Term::plain("seeks_work", || term(LifeTerm::SeeksWork, Truth)),
    Term::plain("vacancies", || term(LifeTerm::Vacancies, Number)),
    Term::plain("empty_homes", || term(LifeTerm::EmptyHomes, Number)),
    Term::named("gene.X", |l, x| term(LifeTerm::Gene(l.find(x)), Text)),
    Term::call("carries(gene, allele)", carries),
    Term::named("look.X", |l, x| term(LifeTerm::Look(l.find(x)), Number)),
    Term::plain("inherited", || (Expr::World(WorldTerm::Topic), Number)),
];

pub static CALLS: &[Entry<Effect>] = &[
    Entry::call("pair()", |_, _| effect(LifeEffect::Pair)),
    Entry::call("depart()", |_, _| effect(LifeEffect::Depart("left".into()))),
    Entry::call("depart('why')", |l, a| effect(LifeEffect::Depart(why(l, &a[0])))),
    Entry::call("perish('why')", |l, a| effect(LifeEffect::Perish(why(l, &a[0])))),
    Entry::call("arrive(newcomer)", |l, a| effect(LifeEffect::Arrive(l.named(&a[0], "newcomer")))),
];

fn term(term: LifeTerm, gives: Type) -> (Expr, Type) {
    (Expr::Social(SocialTerm::Life(term)), gives)
}

fn effect(effect: LifeEffect) -> Effect {
    Effect::Social(SocialEffect::Life(effect))
}

fn why(lowering: &mut Lowering, node: &Node) -> Name {
    let why = node.bare().map(|word| word.text).unwrap_or_default();
    if why.is_empty() {
        lowering.refuse_argument(node, "a reason in quotes");
    }
    why.into()
}

fn carries(lowering: &mut Lowering, arguments: &[Node]) -> (Expr, Type) {
    let before = lowering.resolver.mistakes.len();
    let (gene, allele) = (lowering.named(&arguments[0], "gene"), lowering.named(&arguments[1], "allele"));
    if lowering.resolver.mistakes.len() == before && !lowering.vocabulary.alleles.contains(&(gene, allele)) {
        let names = &lowering.resolver.names;
        let foreign = Mistake::impossible(format!("`{}` is no allele of `{}`", names[allele], names[gene]));
        lowering.refuse(&arguments[1].span, foreign);
    }
    term(LifeTerm::Carries(gene, allele), Truth)
}
