//! Storylets and decks.

use std::collections::BTreeSet;

use fateloom_model::defs::director::{Among, Casting, DirectorDefs, Storylet};
use fateloom_model::expr::Reliance;
use fateloom_model::id::{CastingId, DeckId, PlotId, StoryletId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::spec::Resolver;
use fateloom_model::time::Span;

use super::fields::{check_blanks, conditions, each, effects, label, noted, number, optional};
use super::ids::{carried, keys};
use super::{entries, table};
use crate::language::Vocabulary;
use crate::spec::{PackSpec, StoryletSpec};

const WORLD: &str = "world";

pub fn declare(spec: &PackSpec, resolver: &mut Resolver) {
    keys::<StoryletId, _>(resolver, "storylet", &spec.storylet);
    keys::<DeckId, _>(resolver, "deck", &spec.deck);
    resolver.names.declare::<PlotId>(WORLD);
    carried::<PlotId>(resolver, spec.storylet.values().filter_map(|storylet| storylet.subject.as_ref()));
    entries(resolver, "storylet", &spec.storylet, |r, _, storylet| {
        keys::<CastingId, _>(r, "cast", &storylet.cast)
    });
}

pub fn define(v: &mut Vocabulary, r: &mut Resolver, spec: &PackSpec) -> DirectorDefs {
    let metrics =
        Vec::from_iter(spec.metric.iter().filter(|(_, it)| it.is_of_people()).map(|(name, _)| name.clone()));
    DirectorDefs {
        storylets: table(r, "storylet", &spec.storylet, |r, id, each| storylet(v, r, id, each, &metrics)),
        order: spec.storylet.keys().filter_map(|id| r.names.get(id)).collect(),
        decks: table(r, "deck", &spec.deck, |r, _, cards| deck(r, spec, cards)),
        world: r.names.declare(WORLD),
    }
}

fn deck(r: &mut Resolver, spec: &PackSpec, cards: &[Name]) -> Vec<StoryletId> {
    if cards.is_empty() {
        r.report(Mistake::expected("at least one storylet", "none"));
    }
    let mut seen = BTreeSet::new();
    let card = |(index, name): (usize, &Name)| {
        let draws =
            spec.storylet.get(name).and_then(|card| card.deck.as_ref()).is_some_and(|deck| !deck.is_empty());
        let card = match (seen.insert(name.clone()), draws) {
            (false, _) => Err(Mistake::impossible(format!("`{name}` is in this deck twice"))),
            (_, true) => {
                Err(Mistake::impossible(format!("`{name}` draws from a deck, so it cannot be a card")))
            }
            _ => r.look_up(name),
        };
        r.check(index, card)
    };
    cards.iter().enumerate().filter_map(card).collect()
}

fn storylet(
    v: &mut Vocabulary,
    r: &mut Resolver,
    id: &str,
    spec: &StoryletSpec,
    metrics: &[Name],
) -> Storylet {
    v.metrics = Some(metrics.to_vec());
    let when = conditions(v, r, "when", &spec.when);
    v.metrics = None;
    let cast = entries(r, "cast", &spec.cast, |r, name, role| {
        if v.cast.is_empty() && role.among == Among::Known {
            r.report(
                Mistake::impossible("this is the lead, so there is nobody yet to know them").under("among"),
            );
        }
        let casting = Casting {
            id: r.names.declare(name),
            among: role.among,
            when: conditions(v, r, "when", &role.when),
        };
        v.cast.push(casting.id);
        casting
    });
    v.metrics = Some(metrics.to_vec());
    let then = effects(v, r, "then", &spec.then);
    (v.metrics, v.cast) = Default::default();

    // One that did not compile has been left out, and the rest would be blamed under the wrong numbers.
    if when.len() == spec.when.len() {
        each(r, "when", &when, |r, condition| {
            let lacking = Reliance::of(&condition.expr) != Reliance::default();
            lacking.then(|| {
                r.report(nobody("`when` is read without a person or a place", "use that role's `when`"))
            })
        });
    }
    if cast.is_empty() && then.len() == spec.then.len() {
        each(r, "then", &then, |r, effect| {
            let lacking = Reliance::of_effect(effect).person;
            lacking.then(|| r.report(nobody("this storylet casts nobody", "it will be the lead's")))
        });
    }
    let roles = Vec::from_iter(spec.cast.keys().map(Name::as_str).chain(["place"]));
    each(r, "says", &spec.says, |r, text| noted(r, check_blanks(text, &roles)));
    let mut subject = None;
    r.refer_or_coin("subject", &spec.subject, &mut subject);
    Storylet {
        label: label(&spec.label, id),
        says: spec.says.to_vec(),
        mtb: number(spec.mtb),
        per: number(spec.per),
        cooldown: Span::from_minutes(number(spec.cooldown).unwrap_or(0.0)),
        phases: spec.phase.to_vec(),
        subject: subject.unwrap_or_else(|| r.names.declare(WORLD)),
        bump: number(spec.bump),
        deck: optional(r, "deck", &spec.deck),
        unseen: optional(r, "unseen", &spec.unseen),
        when,
        cast,
        then,
    }
}

fn nobody(why: &str, remedy: &str) -> Mistake {
    Mistake::impossible(format!("this needs someone or somewhere, but {why}"))
        .with_help(format!("name them, as in `person.ann.money`, or add a role under `cast` and {remedy}"))
}
