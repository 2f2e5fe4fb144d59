//! Kinds of exchange, topics and manners.

use fateloom_model::defs::exchanges::{
    ExchangeKind, Landing, Leanings, Lines, Manner, Remark, Repertoire, Rules, Topic, UPSHOTS, Upshot,
};
use fateloom_model::defs::{Defs, Role, Verb};
use fateloom_model::id::{ExchangeId, Kind, MannerId, MemoryId, TagId, TopicId, VerbId};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::realm::exchanges::Customs;
use fateloom_model::spec::{Named, Resolver, check_id};
use fateloom_model::time::Span;

use super::fields::{conditions, each, effects, label, noted, number, optional, range};
use super::social::sight_of;
use super::{entries, table};
use crate::language::Vocabulary;
use crate::spec::{ExchangeSpec, MannerSpec, PackSpec, Points, ScoreRuleSpec, TopicSpec, UpshotSpec};

/// The kind of the memory of making up.
const MADE_UP: &str = "made_up";
const USUAL_SENTIMENT: f64 = 0.05;

/// Besides the ids written, each kind brings a verb for onlookers to take it for, and kinds of memory.
pub fn declare(spec: &PackSpec, resolver: &mut Resolver) {
    entries(resolver, "topic", &spec.topic, |resolver, id, topic| {
        noted(resolver, check_id(id));
        resolver.names.declare::<TopicId>(id);
        resolver.coin_all::<TagId>("tags", &topic.tags);
    });
    entries(resolver, "manner", &spec.manner, |resolver, id, _| {
        noted(resolver, check_id(id));
        resolver.names.declare::<MannerId>(id);
    });
    entries(resolver, "exchange", &spec.exchange, |resolver, id, kind| {
        noted(resolver, check_id(id));
        resolver.names.declare::<ExchangeId>(id);
        resolver.coin_all::<TagId>("tags", &kind.tags);
        if is_seen(kind) {
            resolver.names.declare::<VerbId>(id);
            resolver.names.declare::<MemoryId>(&sight_of(id));
        }
        UPSHOTS.iter().for_each(|upshot| _ = memory_of(resolver, id, upshot));
    });
    resolver.names.declare::<MemoryId>(MADE_UP);
}

pub fn repertoire(vocabulary: &mut Vocabulary, resolver: &mut Resolver, spec: &PackSpec) -> Repertoire {
    let (v, r) = (vocabulary, resolver);
    let mut repertoire = Repertoire {
        kinds: table(r, "exchange", &spec.exchange, |r, id, each| kind(v, r, spec, id, each)),
        topics: table(r, "topic", &spec.topic, |r, id, each| topic(v, r, id, each)),
        manners: table(r, "manner", &spec.manner, |r, _, each| manner(v, r, each)),
        lines: lines(r, "exchanges"),
        made_up: r.names.declare(MADE_UP),
    };
    repertoire.kinds.grow_to(r.names.count(Kind::Exchange));
    entries(r, "exchange", &spec.exchange, |r, id, _| {
        let circle = circle_from(&repertoire, r.names.get(id)?)?;
        let circle = Cause::Cycle(circle.into_iter().map(|kind| r.names[kind].clone()).collect());
        r.report(Mistake::from(circle).with_help("a quarrel could go on for ever").under("escalates_to"));
        Some(())
    });
    repertoire.topics.grow_to(r.names.count(Kind::Topic));
    repertoire.manners.grow_to(r.names.count(Kind::Manner));
    repertoire
}

/// Gives words to the verbs and memories that kinds bring, and checks the names in the settings.
pub fn complete(defs: &mut Defs, spec: &PackSpec, mistakes: &mut Vec<Mistake>) {
    for (id, kind) in defs.repertoire.kinds.iter().filter(|(id, _)| defs.names.is_live(*id)) {
        let name = &defs.names[id];
        if let Some(verb) = kind.seen.filter(|_| !spec.verb.contains_key(name)) {
            let says = kind.on[Landing::Sour as usize].says.iter().chain(&kind.says).next().cloned();
            let sight = defs.names.get(&sight_of(name)).unwrap_or_default();
            *defs.verbs.entry(verb) = Verb { says: says.unwrap_or_default(), sight, ..Verb::default() };
        }
        for upshot in kind.on.iter().filter(|upshot| !spec.memory.contains_key(&defs.names[upshot.memory])) {
            defs.memories.entry(upshot.memory).label = format!("{} with {{target}}", kind.label).into();
        }
    }
    if !spec.memory.contains_key(MADE_UP) {
        defs.memories.entry(defs.repertoire.made_up).label = "making it up with {target}".into();
    }
    let checked = Customs::check(&defs.settings.exchanges, &defs.names);
    mistakes.extend(checked.err().map(|mistake| mistake.under("settings")));
}

fn is_seen(spec: &ExchangeSpec) -> bool {
    spec.seen.unwrap_or(true)
}

fn memory_of(resolver: &mut Resolver, kind: &str, upshot: &str) -> MemoryId {
    resolver.names.declare(&format!("{kind}:{upshot}"))
}

fn lines(resolver: &Resolver, prefix: &str) -> Lines {
    Remark::ALL.map(|remark| resolver.names.get(&format!("{prefix}.{}", remark.name())))
}

fn has(tags: &[Name], tag: &str) -> bool {
    tags.iter().any(|each| *each == tag)
}

fn kind(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    pack: &PackSpec,
    id: &str,
    spec: &ExchangeSpec,
) -> ExchangeKind {
    let (v, r, romantic) = (vocabulary, resolver, has(&spec.tags, "romantic"));
    if romantic && spec.group {
        r.report(Mistake::impossible("a romantic kind is for two people only").under("group"));
    }
    if spec.turns.is_some_and(|turns| turns.0 == 0) {
        r.report(Mistake::expected("1 or more", 0).under("turns"));
    }
    for stray in spec.on.keys().filter(|key| !UPSHOTS.contains(&key.as_str())) {
        r.report(Mistake::unknown("outcome", stray, UPSHOTS).under(stray).under("on"));
    }
    let on = UPSHOTS.map(|name| {
        let (memory, written) = (memory_of(r, id, name), spec.on.get(name).cloned().unwrap_or_default());
        r.within("on", |r| r.within(name, |r| upshot(v, r, memory, &written)))
    });
    ExchangeKind {
        label: label(&spec.label, id),
        says: spec.says.to_vec(),
        when: conditions(v, r, "when", &spec.when),
        weight: number(spec.weight).unwrap_or(1.0),
        lines: lines(r, id),
        hostile: has(&spec.tags, "hostile"),
        tags: r.coin_all("tags", &spec.tags),
        romantic,
        topics: topics(r, pack, id, &spec.topics),
        opens_with: optional(r, "opens_with", &spec.opens_with),
        turns: spec.turns.map(|turns| turns.0),
        gap: spec.gap.map(|gap| range(r, "gap", gap)),
        group: spec.group,
        stays: spec.stays,
        lasts_while: conditions(v, r, "lasts_while", &spec.lasts_while),
        escalates_to: optional(r, "escalates_to", &spec.escalates_to),
        escalation: number(spec.escalation).unwrap_or(1.0),
        crime: optional(r, "crime", &spec.crime),
        seen: is_seen(spec).then(|| r.names.declare(id)),
        seen_by: conditions(v, r, "seen_by", &spec.seen_by),
        base: spec.base.0,
        approach: optional(r, "approach", &spec.approach),
        listener: rules(v, r, "listener", &spec.listener),
        speaker: rules(v, r, "speaker", &spec.speaker),
        listener_roles: leanings(r, "listener_roles", &spec.listener_roles),
        speaker_roles: leanings(r, "speaker_roles", &spec.speaker_roles),
        relieves: r.numbers("relieves", &spec.relieves),
        regard: number(spec.regard).unwrap_or(1.0),
        attraction: number(spec.attraction).unwrap_or(1.0),
        grudge: number(spec.grudge).unwrap_or(1.0),
        mends: spec.mends.0,
        mutual: spec.mutual,
        deed: optional(r, "deed", &spec.deed),
        gift: each(r, "gift", &spec.gift, |r, item| noted(r, r.look_up(item))),
        owes: spec.owes.0,
        teaches: spec.teaches.0,
        on,
    }
}

/// The kinds through which one escalates back into itself, if it does and is the first of them.
fn circle_from(repertoire: &Repertoire, start: ExchangeId) -> Option<Vec<ExchangeId>> {
    let mut chain = vec![start];
    while chain.len() <= repertoire.kinds.len() {
        let next = repertoire.kinds.get(*chain.last()?)?.escalates_to.filter(|next| *next >= start)?;
        chain.push(next);
        if next == start {
            return Some(chain);
        }
    }
    None
}

/// Those that a kind lists and that suit it, in order of id.
fn topics(resolver: &mut Resolver, pack: &PackSpec, kind: &str, written: &[Name]) -> Vec<TopicId> {
    each(resolver, "topics", written, |resolver, text| match text.strip_prefix("tag:") {
        Some(tag) => noted(resolver, resolver.look_up::<TagId>(tag.trim_start()).map(drop)),
        None if *text == "any" => None,
        None => noted(resolver, resolver.look_up::<TopicId>(text).map(drop)),
    });
    let is_listed = |id: &Name, topic: &TopicSpec| {
        let by_tag =
            |text: &Name| text.strip_prefix("tag:").is_some_and(|tag| has(&topic.tags, tag.trim_start()));
        written.iter().any(|text| *text == "any" || text == id || by_tag(text))
    };
    let suited = pack.topic.iter().filter(|(_, topic)| topic.kinds.is_empty() || has(&topic.kinds, kind));
    let listed = suited.filter(|(id, topic)| is_listed(id, topic));
    let mut topics = Vec::from_iter(listed.map(|(id, _)| resolver.names.declare::<TopicId>(id)));
    topics.sort_unstable();
    topics
}

fn upshot(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    memory: MemoryId,
    spec: &UpshotSpec,
) -> Upshot {
    let (amount, lasts) = (number(spec.sentiment_regard), number(spec.sentiment_minutes));
    Upshot {
        says: spec.says.to_vec(),
        only: spec.only,
        feeling: spec.feeling.is_some().then(|| optional(resolver, "feeling", &spec.feeling)),
        sentiment: spec
            .sentiment
            .clone()
            .map(|label| (label, amount.unwrap_or(USUAL_SENTIMENT), lasts.map(Span::from_minutes))),
        memory,
        importance: number(spec.memory),
        then: effects(vocabulary, resolver, "then", &spec.then),
    }
}

fn topic(vocabulary: &mut Vocabulary, resolver: &mut Resolver, id: &str, spec: &TopicSpec) -> Topic {
    let steps = spec.steps.map_or(4, |steps| steps.0);
    if steps < 2 {
        resolver.report(Mistake::expected("2, 3 or 4", steps).under("steps"));
    }
    resolver.find_all::<ExchangeId>("kinds", &spec.kinds);
    Topic {
        label: label(&spec.label, id),
        romantic: has(&spec.tags, "romantic"),
        when: conditions(vocabulary, resolver, "when", &spec.when),
        weight: number(spec.weight).unwrap_or(1.0),
        taste: rules(vocabulary, resolver, "taste", &spec.taste),
        steps,
        lines: lines(resolver, id),
        then: effects(vocabulary, resolver, "then", &spec.then),
        subject: spec.subject,
    }
}

fn manner(vocabulary: &mut Vocabulary, resolver: &mut Resolver, spec: &MannerSpec) -> Manner {
    Manner {
        when: conditions(vocabulary, resolver, "when", &spec.when),
        base: spec.base.0,
        fit: rules(vocabulary, resolver, "fit", &spec.fit),
        roles: leanings(resolver, "roles", &spec.roles),
        lands: rules(vocabulary, resolver, "lands", &spec.lands),
    }
}

fn rules(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    field: &str,
    written: &[ScoreRuleSpec],
) -> Rules {
    each(resolver, field, written, |resolver, rule| {
        Some((conditions(vocabulary, resolver, "when", &rule.when), rule.add.0))
    })
}

fn leanings(resolver: &mut Resolver, field: &str, written: &Named<Points>) -> Leanings {
    let read = |resolver: &mut Resolver, name: &Name, weight: &Points| {
        Some((noted(resolver, Role::find(name))?, weight.0))
    };
    entries(resolver, field, written, read).into_iter().flatten().collect()
}
