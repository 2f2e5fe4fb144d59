//! Courses, and the lingering effect that each of their phases is.

use fateloom_model::collections::{Sparse, Table};
use fateloom_model::defs::illness::{Branch, Course, Phase};
use fateloom_model::defs::{Defs, Lingering};
use fateloom_model::expr::Expr;
use fateloom_model::id::{ActionId, CourseId, Id, Kind, LingeringId, ModifierId, TagId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::random::Range;
use fateloom_model::spec::{Factor, Named, Resolver};

use super::fields::{
    SHORTEST_MINUTES, actions, conditions, considerations_in, each, effects, expression, label, number,
    optional, range,
};
use super::ids::{carried, keys};
use super::{entries, table};
use crate::language::{Type, Vocabulary};
use crate::spec::{CourseSpec, DeathSpec, LingeringSpec, NextSpec, NumberSpec, PackSpec, PhaseSpec};

/// Courses, and the lingering effects that go with them.
#[derive(Default)]
pub struct Courses {
    courses: Table<CourseId, Course>,
    effects: Vec<(LingeringId, Lingering)>,
}

fn effect_name(course: &str, phase: &str) -> String {
    format!("{course}:{phase}")
}

/// Whether this names the lingering effect that stands for a phase.
pub fn is_phase(effect: &str, resolver: &Resolver) -> bool {
    effect.split_once(':').is_some_and(|(course, _)| resolver.names.get::<CourseId>(course).is_some())
}

pub fn declare(spec: &PackSpec, resolver: &mut Resolver) {
    keys::<CourseId, _>(resolver, "course", &spec.course);
    entries(resolver, "course", &spec.course, |resolver, id, course| {
        carried::<TagId>(resolver, course.tags.iter());
        entries(resolver, "phase", &course.phase, |resolver, name, phase| {
            let effect = effect_name(id, name);
            if name.is_empty() {
                resolver.report(Mistake::impossible("a phase needs an id"));
            } else if resolver.names.get::<LingeringId>(&effect).is_some() {
                resolver
                    .report(Mistake::impossible(format!("there is already a lingering effect `{effect}`")));
            }
            resolver.names.declare::<LingeringId>(&effect);
            carried::<ModifierId>(resolver, phase.modifiers.keys());
        });
    });
}

pub fn define(vocabulary: &mut Vocabulary, resolver: &mut Resolver, spec: &PackSpec) -> Courses {
    let mut effects = Vec::new();
    let mut courses = table(resolver, "course", &spec.course, |resolver, id, written| {
        entries(resolver, "phase", &written.phase, |resolver, name, phase| {
            let effect = lingering(vocabulary, resolver, name, phase);
            let course = Some(resolver.names.declare(id));
            effects.push((resolver.names.declare(&effect_name(id, name)), Lingering { course, ..effect }));
        });
        course(vocabulary, resolver, id, written)
    });
    courses.grow_to(resolver.names.count(Kind::Course));
    Courses { courses, effects }
}

impl Courses {
    pub fn add_to(self, defs: &mut Defs) {
        defs.courses = self.courses;
        self.effects.into_iter().for_each(|(id, effect)| *defs.lingering.entry(id) = effect);
    }
}

fn course(v: &mut Vocabulary, r: &mut Resolver, id: &str, spec: &CourseSpec) -> Course {
    let phases = entries(r, "phase", &spec.phase, |r, name, each| phase(v, r, (id, spec), name, each));
    check_advances(r, id, &phases);
    for (field, given) in [("at", number(spec.severity.at)), ("stretch", number(spec.severity.stretch))] {
        if given == Some(0.0) {
            r.report(Mistake::expected("a number above 0", 0).under(field).under("severity"));
        }
    }
    let contagion = spec.contagion.clone().unwrap_or_default();
    Course {
        label: label(&spec.label, id),
        tags: r.coin_all("tags", &spec.tags),
        phases,
        contagion: number(contagion.chance).unwrap_or(0.0),
        resist: r.within("contagion", |r| considerations_in(v, r, "resist", &contagion.resist)),
        onset: spec.onset.as_ref().and_then(|onset| match onset {
            NumberSpec::Expression(text) => expression(v, r, "onset", Some(text), Type::Number),
            NumberSpec::Fixed(chance) => {
                if !(0.0..=1.0).contains(&chance.0) {
                    r.report(Mistake::expected("a chance from 0 to 1", chance.0).under("onset"));
                }
                Some(Expr::Literal(chance.0.into()))
            }
        }),
        immunity: number(spec.immunity).unwrap_or(0.0),
        again: spec.again,
        sev_at: number(spec.severity.at),
        sev_stretch: number(spec.severity.stretch),
        sev_depth: number(spec.severity.depth),
        then: effects(v, r, "then", &spec.then),
    }
}

fn phase(
    v: &mut Vocabulary,
    r: &mut Resolver,
    (id, course): (&str, &CourseSpec),
    name: &Name,
    spec: &PhaseSpec,
) -> Phase {
    let find = |r: &mut Resolver, field: &str, to: &str| {
        let found = course.phase.get_index_of(to);
        if found.is_none() && !to.is_empty() {
            r.report(Mistake::unknown("phase", to, course.phase.keys().map(Name::as_str)).under(field));
        }
        found
    };
    let mut next = match &spec.next {
        None => Vec::new(),
        Some(NextSpec::Phase(to)) => vec![Branch { when: Vec::new(), to: find(r, "next", to) }],
        Some(NextSpec::Branches(branches)) => each(r, "next", branches, |r, branch| {
            let to = find(r, "to", branch.to.as_deref().unwrap_or_default());
            Some(Branch { when: conditions(v, r, "when", &branch.when), to })
        }),
    };
    let following = course.phase.get_index_of(name).map(|own| own + 1).filter(|to| *to < course.phase.len());
    next.push(Branch { when: Vec::new(), to: following });
    next.truncate(next.iter().take_while(|branch| !branch.when.is_empty()).count() + 1);
    Phase {
        name: name.clone(),
        effect: r.names.declare(&effect_name(id, name)),
        minutes: spec.minutes.map_or(Range::default(), |minutes| range(r, "minutes", minutes)),
        scale: considerations_in(v, r, "scale", &spec.scale),
        feel: optional(r, "feel", &spec.feel),
        then: effects(v, r, "then", &spec.then),
        stop: spec.stop,
        spreads: spec.spreads.unwrap_or(true),
        next,
        dies: spec.dies.as_ref().and_then(|dies| match dies {
            DeathSpec::Plain(dies) => dies.then(|| "died".into()),
            DeathSpec::Because(why) => Some(why.clone()).filter(|why| !why.is_empty()),
        }),
        quiet: spec.quiet,
        tells: spec.tells,
        hurts: number(spec.hurts).unwrap_or(if spec.quiet { 0.0 } else { 1.0 }),
    }
}

fn lingering(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    name: &str,
    spec: &PhaseSpec,
) -> Lingering {
    let PhaseSpec { label, rates, bans, pace, modifiers, .. } = spec.clone();
    let written = LingeringSpec { label, rates, bans, pace, modifiers, ..LingeringSpec::default() };
    let effect = super::actions::lingering(vocabulary, resolver, name, &written);
    Lingering { weights: resolver.within("weights", |r| weights(vocabulary, r, &spec.weights)), ..effect }
}

/// Each action takes the one factor that names it most closely.
fn weights(
    vocabulary: &Vocabulary,
    resolver: &mut Resolver,
    written: &Named<Factor>,
) -> Sparse<ActionId, f64> {
    let mut weights = Sparse::default();
    if let Some(factor) = written.get("*") {
        weights.extend((0..resolver.names.count(Kind::Action)).map(|index| (ActionId::new(index), factor.0)));
    }
    let (tags, ids): (Vec<_>, Vec<_>) =
        written.iter().filter(|(text, _)| **text != "*").partition(|(text, _)| text.starts_with("tag:"));
    for (text, factor) in tags.into_iter().rev().chain(ids) {
        let named = resolver.check(text, actions(vocabulary, resolver, text)).unwrap_or_default();
        weights.extend(named.into_iter().map(|action| (action, factor.0)));
    }
    weights
}

/// Refuses a course that could run its length, or go round for ever, in no time.
fn check_advances(resolver: &mut Resolver, id: &str, phases: &[Phase]) {
    if phases.is_empty() {
        let bare = Mistake::impossible(format!("the course `{id}` has no phases"));
        return resolver.report(bare.with_help(format!("add one, such as `[course.{id}.phase.sick]`")));
    }
    let is_instant = |phase: &Phase| phase.minutes.high < SHORTEST_MINUTES;
    let all = || phases.iter().all(is_instant).then(|| Vec::from_iter(0..phases.len()));
    if let Some(chain) = circle(phases, is_instant).or_else(all) {
        let names = Vec::from_iter(chain.iter().map(|index| phases[*index].name.as_str()));
        let stuck = format!("the course `{id}` never advances the clock: {}", names.join(" → "));
        let help = format!("give one of these phases at least {SHORTEST_MINUTES} `minutes`");
        resolver.report(Mistake::impossible(stuck).with_help(help).under(names[0]).under("phase"));
    }
}

/// A way from one of the `wanted` phases back to itself through others, with it at both ends.
fn circle(phases: &[Phase], wanted: impl Fn(&Phase) -> bool) -> Option<Vec<usize>> {
    let mut cleared = Vec::from_iter(phases.iter().map(|phase| !wanted(phase)));
    for start in 0..phases.len() {
        let mut path = vec![start];
        while let Some(&last) = path.last().filter(|last| !cleared[**last]) {
            let Some(to) = phases[last].next.iter().filter_map(|branch| branch.to).find(|to| !cleared[*to])
            else {
                cleared[last] = true;
                path.pop();
                continue;
            };
            let seen = path.iter().position(|earlier| *earlier == to);
            path.push(to);
            if let Some(first) = seen {
                return Some(path.split_off(first));
            }
        }
    }
    None
}
