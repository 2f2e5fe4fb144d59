//! Metrics and scenarios. Only the metrics over people become definitions: the lab reads the rest as they are written.

use std::collections::{BTreeMap, BTreeSet};

use fateloom_model::defs::{Defs, Metric};
use fateloom_model::event::EventKind;
use fateloom_model::id::{FoeId, Kind, PersonId, VentureId};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::names::Names;
use fateloom_model::spec::{Resolver, Whole, check_id};
use serde_json::Value;

use super::fields::{self, each, expression, optional};
use super::{entries, late};
use crate::language::{Type, Vocabulary};
use crate::spec::{DuelSpec, MetricSpec, PackSpec, ScenarioSpec};

const WAYS: &str = "just one of `mean`, `sum`, `count`, `share`, `events`, `first`, `duel` and `bot`";

pub fn metric(v: &mut Vocabulary, r: &mut Resolver, name: &Name, spec: &MetricSpec) -> Option<Metric> {
    fields::noted(r, check_id(name));
    if Metric::RESERVED.contains(&name.as_str()) {
        let mistake = Mistake::impossible(format!("`{name}` is kept for one of the engine's own metrics"));
        r.report(mistake.with_help(format!("call it something else, such as `my_{name}`")));
    }
    let texts = [&spec.mean, &spec.sum, &spec.count, &spec.share, &spec.events, &spec.first];
    let given = texts.into_iter().flatten().count() + spec.duel.iter().count() + spec.bot.iter().count();
    if given != 1 {
        r.report(Mistake::expected(WAYS, if given == 0 { "none".to_owned() } else { given.to_string() }));
    }
    let compiled = [
        expression(v, r, "mean", spec.mean.as_ref(), Type::Number),
        expression(v, r, "sum", spec.sum.as_ref(), Type::Number),
        expression(v, r, "count", spec.count.as_ref(), Type::Truth),
        expression(v, r, "share", spec.share.as_ref(), Type::Truth),
    ];
    let of = compiled.into_iter().flatten().next()?;
    Some(Metric { name: name.clone(), mean: spec.mean.is_some() || spec.share.is_some(), of })
}

/// What is wrong with the rest. No world needs this, so it is done once for a pack.
pub fn check(spec: &PackSpec, defs: &Defs) -> Vec<Mistake> {
    let mut resolver = Resolver::new(defs.names.clone());
    let counted =
        spec.metric.iter().filter(|(_, metric)| metric.events.is_some()).map(|(name, _)| name.clone());
    let figures = BTreeMap::from_iter(
        Metric::RESERVED.iter().map(|name| Name::from(*name)).chain(counted).map(|it| (it, 0.0)),
    );
    let condition = |text: &str| late::condition(defs, &defs.names, text, &figures).map(drop);

    entries(&mut resolver, "metric", &spec.metric, |r, _, metric| {
        check_events(r, metric);
        metric.first.iter().for_each(|text| _ = r.check("first", condition(text)));
        metric.duel.iter().for_each(|duel| r.within("duel", |r| check_duel(r, duel)));
        if let Some(bot) = &metric.bot {
            r.within("bot", |r| {
                r.find::<VentureId>("venture", &bot.venture);
                optional::<PersonId>(r, "person", &bot.person);
                check_some(r, "times", bot.times);
            });
        }
    });
    entries(&mut resolver, "scenario", &spec.scenario, |r, name, scenario| {
        fields::noted(r, check_id(name));
        check_scenario(r, scenario, condition);
    });
    resolver.mistakes
}

fn check_events(r: &mut Resolver, metric: &MetricSpec) {
    let Some(kind) = &metric.events else {
        if !metric.with.is_empty() {
            r.report(Mistake::impossible("it goes with `events`").under("with"));
        }
        return;
    };
    let Some(kind) = EventKind::ALL.iter().find(|known| kind == known.name()) else {
        return r.report(
            Mistake::unknown("kind of event", kind, EventKind::ALL.iter().map(|it| it.name()))
                .under("events"),
        );
    };
    let known = || kind.fields().split(' ');
    for field in metric.with.keys().filter(|field| known().all(|known| *field != known)) {
        r.report(Mistake::unknown("field", field, known()).under(field).under("with"));
    }
    for (field, value) in metric.with.iter() {
        let checked = check_wanted(&r.names, field, value);
        r.check("with", checked.map_err(|mistake| mistake.under(field)));
    }
}

/// A misspelt id would count nothing, in silence. People and places are not checked, as a town grows more of them.
fn check_wanted(names: &Names, field: &str, value: &Value) -> Result<(), Mistake> {
    let kind =
        Kind::ALL.iter().find(|kind| kind.noun() == field && ![Kind::Person, Kind::Place].contains(kind));
    match (kind, value) {
        (_, Value::Array(_) | Value::Object(_)) => Err(Mistake::expected("one value", value)),
        (Some(&kind), Value::String(id)) if names.live(kind).all(|known| known != id) => {
            Err(Mistake::unknown(kind.noun(), id, names.live(kind)))
        }
        _ => Ok(()),
    }
}

fn check_duel(r: &mut Resolver, duel: &DuelSpec) {
    for (field, side) in [("side", &duel.side), ("against", &duel.against)] {
        if side.is_empty() {
            r.report(Cause::Missing(field.into()).into());
        }
        each(r, field, side, |r, name| {
            if r.names.get::<PersonId>(name).is_none() && r.names.get::<FoeId>(name).is_none() {
                r.report(Mistake::unknown(
                    "person or foe",
                    name,
                    r.names.live(Kind::Foe).chain(r.names.live(Kind::Person)),
                ));
            }
            None::<()>
        });
    }
    let people =
        duel.side.iter().chain(duel.against.iter()).filter(|name| r.names.get::<PersonId>(name).is_some());
    let mut listed = BTreeSet::new();
    if let Some(twice) = people.into_iter().find(|name| !listed.insert(*name)) {
        r.report(Mistake::impossible(format!("`{twice}` is in it twice, which only a foe can be")));
    }
    check_some(r, "times", duel.times);
}

fn check_scenario(
    r: &mut Resolver,
    scenario: &ScenarioSpec,
    condition: impl Fn(&str) -> Result<(), Mistake>,
) {
    for (index, input) in scenario.timed().enumerate() {
        r.check("inputs", input.map_err(|mistake| mistake.under(index)));
    }
    if scenario.expect.is_empty() && scenario.always.is_empty() {
        r.report(Mistake::impossible("it would check nothing").with_help("give `expect` or `always`"));
    }
    check_some(r, "seeds", scenario.seeds);
    if scenario.share.is_some_and(|share| share.0 == 0.0) {
        r.report(Mistake::expected("a share above 0", 0).under("share"));
    }

    // An input may bring in a person or a fact that the pack has never heard of.
    let brings = |name: &Name| {
        let coined =
            scenario.inputs.iter().flat_map(|input| ["id", "fact", "key"].map(|field| input.get(field)));
        coined.flatten().filter_map(Value::as_str).any(|coined| name.starts_with(coined))
    };
    for (field, texts) in [("expect", &scenario.expect), ("always", &scenario.always)] {
        each(r, field, texts, |r, text| match condition(text) {
            Err(Mistake { cause: Cause::Unknown { name, .. }, .. }) if brings(&name) => None,
            checked => fields::noted(r, checked),
        });
    }
}

fn check_some(r: &mut Resolver, field: &str, count: Option<Whole<100_000>>) {
    if count.is_some_and(|count| count.0 == 0) {
        r.report(Mistake::expected("1 or more", 0).under(field));
    }
}
