//! Means, wounds and traps, and what comes with having any.

use std::borrow::Cow;
use std::sync::LazyLock;

use fateloom_model::collections::Sparse;
use fateloom_model::defs::harm::{Armory, Marks, Means, Trap, Usage, Wound};
use fateloom_model::id::{FactId, HarmKindId, ItemId, Kind, TrapId, WoundId};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::names::Names;
use fateloom_model::settings::Harm;
use fateloom_model::spec::{Named, Resolver};

use super::fields::{consideration, each, label, noted, number, optional};
use super::ids::{carried, keys};
use super::{entries, table};
use crate::language::Vocabulary;
use crate::spec::{MeansSpec, PackSpec, TrapSpec, WoundSpec};

const PLAIN_KIND: &str = "harm";
const TRAP_SEVERITY: f64 = 0.2;

// By way of JSON, as any pack is read: a second reader of `PackSpec` costs a megabyte of code.
static BUILT_IN: LazyLock<PackSpec> = LazyLock::new(|| {
    let written = toml::from_str(include_str!("harm.toml")).expect("the built-in definitions are TOML");
    fateloom_cbor::from_json(&written).expect("the built-in definitions are sound")
});

fn is_used(spec: &PackSpec) -> bool {
    !(spec.means.is_empty() && spec.wound.is_empty() && spec.trap.is_empty())
}

/// The pack, with whichever of the module's own definitions it needs and lacks.
pub fn furnished(spec: &PackSpec) -> Cow<'_, PackSpec> {
    fn fill<T: Clone>(own: &mut Named<T>, usual: &Named<T>) {
        usual.iter().for_each(|(id, entry)| _ = own.0.entry(id.clone()).or_insert_with(|| entry.clone()));
    }
    let mut spec = Cow::Borrowed(spec);
    if is_used(&spec) {
        let spec = spec.to_mut();
        fill(&mut spec.action, &BUILT_IN.action);
        fill(&mut spec.feeling, &BUILT_IN.feeling);
        fill(&mut spec.memory, &BUILT_IN.memory);
        fill(&mut spec.verb, &BUILT_IN.verb);
    }
    spec
}

pub fn declare(spec: &PackSpec, resolver: &mut Resolver) {
    if !is_used(spec) {
        return;
    }
    keys::<ItemId, _>(resolver, "means", &spec.means);
    keys::<WoundId, _>(resolver, "wound", &spec.wound);
    keys::<TrapId, _>(resolver, "trap", &spec.trap);
    let usual = Harm::default();
    resolver.names.declare::<FactId>(&usual.player_might);
    carried::<HarmKindId>(resolver, &[PLAIN_KIND.into(), usual.fist_kind]);
    carried::<HarmKindId>(resolver, spec.means.values().flat_map(|means| means.kinds.iter()));
    carried::<HarmKindId>(resolver, spec.wound.values().flat_map(|wound| wound.kinds.iter()));
    carried::<HarmKindId>(resolver, spec.trap.values().flat_map(|trap| &trap.kind));
}

pub fn armory(vocabulary: &mut Vocabulary, resolver: &mut Resolver, spec: &PackSpec) -> Option<Armory> {
    vocabulary.within_might = true;
    let mights = entries(resolver, "might", &spec.might, |resolver, id, written| {
        Some((id.clone(), consideration(vocabulary, resolver, written)?))
    });
    vocabulary.within_might = false;
    if !is_used(spec) {
        return None;
    }
    let marks = marks(&mut resolver.names);
    let all = entries(resolver, "means", &spec.means, |r, id, each| (r.names.declare(id), means(r, each)));
    let means = Sparse::from_iter(all);
    let wounds = entries(resolver, "wound", &spec.wound, |r, id, each| wound(r, spec, id, each));
    let mut traps = table(resolver, "trap", &spec.trap, |r, id, each| trap(r, &means, id, each));
    traps.grow_to(resolver.names.count(Kind::Trap));
    Some(Armory { means, wounds, traps, mights: mights.into_iter().flatten().collect(), marks })
}

fn marks(names: &mut Names) -> Marks {
    Marks {
        plain: names.declare(PLAIN_KIND),
        in_pain: names.declare("in_pain"),
        shaken: names.declare("shaken"),
        furious: names.declare("furious"),
        saw_harm: names.declare("saw_harm"),
        cared_for: names.declare("cared_for"),
        harmed: names.declare("harmed"),
        came_to_harm: names.declare("came_to_harm"),
        saw_hurt: names.declare("saw_hurt"),
        killer: names.declare("killer"),
        harming: names.declare("harm"),
        killing: names.declare("kill"),
        setting: names.declare("set_trap"),
        dosing: names.declare("taint"),
    }
}

fn means(resolver: &mut Resolver, spec: &MeansSpec) -> Means {
    let usage = spec.usage.unwrap_or(Usage::Strike);
    if matches!(usage, Usage::Dose | Usage::Coat) && spec.course.as_ref().is_none_or(|name| name.is_empty()) {
        let missing = Mistake::from(Cause::Missing("course".into()));
        resolver.report(missing.with_help("say what it does to whoever gets it").under("use"));
    }
    Means {
        // In the order written, as the first is the usual one.
        kinds: each(resolver, "kinds", &spec.kinds, |resolver, kind| noted(resolver, resolver.look_up(kind))),
        usage,
        severity: number(spec.severity),
        course: optional(resolver, "course", &spec.course),
    }
}

fn wound(resolver: &mut Resolver, pack: &PackSpec, id: &str, spec: &WoundSpec) -> Wound {
    let at = spec.at.map_or([0.0, 1.0], |ends| ends.map(|end| end.0));
    if at[0] > at[1] {
        let reversed = Mistake::impossible("this range runs backwards");
        resolver.report(reversed.with_help(format!("write [{}, {}]", at[1], at[0])).under("at"));
    }
    let what = each(resolver, "what", &spec.what, |resolver, name| {
        if !pack.means.contains_key(name) {
            resolver.report(Mistake::unknown("means", name, pack.means.keys().map(Name::as_str)));
        }
        resolver.names.get(name)
    });
    Wound {
        id: resolver.names.declare(id),
        course: resolver.find("course", spec.course.as_deref().unwrap_or_default()).unwrap_or_default(),
        kinds: resolver.find_all("kinds", &spec.kinds),
        at,
        what,
        via: spec.via.clone(),
    }
}

fn trap(resolver: &mut Resolver, all: &Sparse<ItemId, Means>, id: &str, spec: &TrapSpec) -> Trap {
    let name = spec.means.as_deref().unwrap_or(id);
    let made_with = resolver.names.get(name).and_then(|item| Some((item, all.get(item)?)));
    if made_with.is_none() && spec.means.is_some() && !name.is_empty() {
        let known = all.iter().map(|(item, _)| resolver.names[item].as_str());
        resolver.report(Mistake::unknown("means", name, known).under("means"));
    }
    let (uses, means) = (spec.uses.map_or(1, |uses| uses.0), made_with.map(|(_, means)| means));
    if uses == 0 {
        resolver.report(Mistake::expected("1 or more uses", 0).under("uses"));
    }
    let kind =
        optional(resolver, "kind", &spec.kind).or(means.and_then(|means| means.kinds.first().copied()));
    Trap {
        label: label(&spec.label, id),
        means: made_with.map(|(item, _)| item),
        kind: kind.unwrap_or_else(|| resolver.names.declare(PLAIN_KIND)),
        severity: number(spec.severity).or(means.and_then(|means| means.severity)).unwrap_or(TRAP_SEVERITY),
        hidden: spec.hidden.unwrap_or(true),
        uses,
        catch: number(spec.catch),
    }
}
