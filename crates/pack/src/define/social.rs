//! Feelings, breaks, kinds of memory, groups and verbs.

use std::sync::Arc;

use fateloom_model::collections::Table;
use fateloom_model::defs::{Break, Crime, Feeling, Group, MemoryKind, Newcomer, Verb};
use fateloom_model::id::{FeelingId, GroupId, PersonId};
use fateloom_model::mistake::Mistake;
use fateloom_model::settings::Relations;
use fateloom_model::spec::Resolver;
use fateloom_model::time::Span;

use super::fields::{action_weights, check_lasts, considerations, effects, label, number, optional, spots};
use super::{entries, table};
use crate::language::Vocabulary;
use crate::spec::{BreakSpec, CrimeSpec, FeelingSpec, GroupSpec, MemorySpec, PackSpec, VerbSpec};

/// The kind of memory that a witness has of a verb.
pub fn sight_of(verb: &str) -> String {
    format!("saw:{verb}")
}

pub fn feelings(
    vocabulary: &Vocabulary,
    resolver: &mut Resolver,
    spec: &PackSpec,
) -> Table<FeelingId, Feeling> {
    let mut feelings = table(resolver, "feeling", &spec.feeling, |resolver, id, spec| {
        feeling(vocabulary, resolver, id, spec)
    });
    for (id, ..) in FeelingId::BUILT_IN.iter().filter(|(id, ..)| !spec.feeling.contains_key(*id)) {
        *feelings.entry(resolver.names.declare(id)) = plain_feeling(resolver, id);
    }
    feelings
}

/// A feeling of which the pack says nothing.
fn plain_feeling(resolver: &mut Resolver, id: &str) -> Feeling {
    let Some(&(_, label, weight, hours, stack, emotion)) =
        FeelingId::BUILT_IN.iter().find(|(name, ..)| *name == id)
    else {
        return Feeling { label: label(&None, id), lasts: Span::DAY, stack: 1, ..Feeling::default() };
    };
    let (lasts, emotion) = (Span::from_hours(hours), Some(resolver.names.declare(emotion)));
    Feeling { label: label.into(), weight, lasts, stack, emotion, ..Feeling::default() }
}

fn feeling(vocabulary: &Vocabulary, resolver: &mut Resolver, id: &str, spec: &FeelingSpec) -> Feeling {
    let mut usual = plain_feeling(resolver, id);
    resolver.refer_or_coin("emotion", &spec.emotion, &mut usual.emotion);
    spec.minutes.into_iter().for_each(|minutes| check_lasts(resolver, minutes.0));
    let stack = spec.stack.map_or(usual.stack, |stack| stack.0);
    if stack == 0 {
        resolver.report(Mistake::expected("a stack of 1 or more", 0).under("stack"));
    }
    Feeling {
        label: spec.label.clone().unwrap_or(usual.label),
        says: spec.says.to_vec(),
        weight: number(spec.weight).unwrap_or(usual.weight),
        lasts: number(spec.minutes).map_or(usual.lasts, Span::from_minutes),
        stack,
        stack_mul: number(spec.stack_mul),
        emotion: usual.emotion,
        stress: number(spec.stress),
        weights: action_weights(vocabulary, resolver, &spec.weights),
    }
}

pub fn breakdown(vocabulary: &mut Vocabulary, resolver: &mut Resolver, id: &str, spec: &BreakSpec) -> Break {
    let mut feeling = Some(FeelingId::CATHARSIS);
    resolver.refer("feeling", &spec.feeling, &mut feeling);
    Break {
        label: label(&spec.label, id),
        says: spec.says.to_vec(),
        level: spec.level,
        action: resolver.find("action", &spec.action).unwrap_or_default(),
        at: spots(resolver, &spec.at),
        weight: number(spec.weight).unwrap_or(1.0),
        considerations: considerations(vocabulary, resolver, &spec.considerations),
        feeling,
    }
}

pub fn memory(resolver: &mut Resolver, id: &str, spec: &MemorySpec) -> MemoryKind {
    let shifts = resolver.numbers("shifts", &spec.shifts);
    MemoryKind { label: label(&spec.label, id), importance: number(spec.importance), shifts }
}

/// It also enrols its members.
pub fn group(
    resolver: &mut Resolver,
    people: &mut [(PersonId, Newcomer)],
    id: &str,
    spec: &GroupSpec,
) -> Group {
    let (group, members) =
        (resolver.names.declare(id), resolver.find_all::<PersonId>("members", &spec.members));
    for (_, member) in people.iter_mut().filter(|(who, _)| members.binary_search(who).is_ok()) {
        let groups = &mut Arc::make_mut(&mut member.profile).groups;
        if let Err(position) = groups.binary_search(&group) {
            groups.insert(position, group);
        }
    }
    Group {
        label: label(&spec.label, id),
        kind: spec.kind.clone().unwrap_or_default(),
        copy: None,
        purse: number(spec.purse),
    }
}

/// The first that the pack lists.
pub fn authority(resolver: &Resolver, spec: &PackSpec) -> Option<GroupId> {
    let (id, _) = spec.group.iter().find(|(_, group)| group.kind.as_deref() == Some(Group::AUTHORITY))?;
    resolver.names.get(id)
}

pub fn verb(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    authority: Option<GroupId>,
    id: &str,
    spec: &VerbSpec,
) -> Verb {
    Verb {
        says: label(&spec.says, id),
        then: effects(vocabulary, resolver, "then", &spec.then),
        feeling: optional(resolver, "feeling", &spec.feeling),
        witness_feeling: optional(resolver, "witness_feeling", &spec.witness_feeling),
        memory: number(spec.memory).map(|importance| (resolver.names.declare(id), importance)),
        sight: resolver.names.declare(&sight_of(id)),
        regard: number(spec.regard).unwrap_or(0.0),
        sentiment: spec
            .sentiment
            .clone()
            .map(|label| (label, number(spec.sentiment_minutes).map(Span::from_minutes))),
        fame: number(spec.fame).unwrap_or(0.0),
        infamy: number(spec.infamy).unwrap_or(0.0),
        crime: spec
            .crime
            .as_ref()
            .map(|spec| resolver.within("crime", |resolver| crime(resolver, authority, spec))),
    }
}

fn crime(resolver: &mut Resolver, mut group: Option<GroupId>, spec: &CrimeSpec) -> Crime {
    let mut feeling = Some(FeelingId::WITNESSED);
    resolver.refer("feeling", &spec.feeling, &mut feeling);
    resolver.refer("group", &spec.group, &mut group);
    Crime {
        severity: spec.severity.0,
        heat: number(spec.heat),
        group,
        feeling,
        report: number(spec.report),
        covert: spec.covert,
    }
}

/// Partners must be two grown people who are no kin, neither of whom is anyone else's.
pub fn check_partners(
    resolver: &mut Resolver,
    spec: &PackSpec,
    people: &[(PersonId, Newcomer)],
    relations: &Relations,
) {
    let couples = Vec::from_iter(people.iter().filter_map(|(who, person)| Some([*who, person.partner?])));
    let mut written = people.iter();
    entries(resolver, "person", &spec.person, |resolver, _, _| {
        let (who, person) = written.next()?;
        let (partner, other) = people.iter().find(|(other, _)| person.partner == Some(*other))?;
        let shared =
            |couple: &[PersonId; 2]| couple.iter().filter(|each| [*who, *partner].contains(each)).count();
        let sound = if who == partner {
            Err(Mistake::impossible("nobody can be their own partner"))
        } else if couples.iter().any(|couple| shared(couple) == 1) {
            Err(Mistake::impossible("one of these two has another partner"))
        } else if lineage(*who, person).any(|kin| lineage(*partner, other).any(|theirs| theirs == kin)) {
            Err(Mistake::impossible("these two are close kin"))
        } else {
            relations.check_grown([&person.profile, &other.profile])
        };
        resolver.check("partner", sound)
    });
}

/// Someone and their parents.
fn lineage(who: PersonId, person: &Newcomer) -> impl Iterator<Item = PersonId> {
    person.profile.parents.iter().copied().chain([who])
}
