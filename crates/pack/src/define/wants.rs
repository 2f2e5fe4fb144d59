//! Needs, skills, pastimes and wishes.

use fateloom_model::collections::Ordered;
use fateloom_model::defs::{Milestone, Need, Pastime, Skill, Wish};
use fateloom_model::id::SkillId;
use fateloom_model::mistake::{Mistake, Step};
use fateloom_model::spec::Resolver;

use super::fields::{
    action_set, conditions, considerations, each, effects, expression, label, number, optional,
};
use crate::language::{Type, Vocabulary};
use crate::spec::{NeedSpec, PastimeSpec, SkillSpec, WishSpec};

pub fn need(resolver: &mut Resolver, id: &str, spec: &NeedSpec) -> Need {
    let mut emotion = None;
    resolver.refer_or_coin("emotion", &spec.emotion, &mut emotion);
    Need {
        emotion,
        label: label(&spec.label, id),
        rise: number(spec.rise).unwrap_or(0.0),
        start: number(spec.start),
        curve: spec.curve.clone(),
        urgent: number(spec.urgent),
    }
}

pub fn pastime(spec: &PastimeSpec) -> Pastime {
    Pastime { gain: number(spec.gain), decay: number(spec.decay), penalty: number(spec.penalty) }
}

/// A skill of which the pack says nothing.
pub fn plain_skill(resolver: &Resolver, id: &str) -> Skill {
    let ability =
        SkillId::BUILT_IN.iter().find(|(_, name, _)| *name == id).and_then(|(.., ability)| *ability);
    Skill { label: label(&None, id), ability, modifier: resolver.names.get(id), ..Skill::default() }
}

pub fn skill(vocabulary: &mut Vocabulary, resolver: &mut Resolver, id: &str, spec: &SkillSpec) -> Skill {
    let mut usual = plain_skill(resolver, id);
    resolver.refer("ability", &spec.ability, &mut usual.ability);
    let max = number(spec.max).unwrap_or(usual.max);
    let floor = number(spec.floor).unwrap_or(usual.floor);
    check_level(resolver, "floor", floor, max);
    let mut milestones = each(resolver, "milestones", &spec.milestones, |resolver, milestone| {
        check_level(resolver, "level", milestone.level.0, max);
        let then = effects(vocabulary, resolver, "then", &milestone.then);
        Some(Milestone { title: milestone.title.clone(), level: milestone.level.0, then })
    });
    milestones.order_by(|a, b| a.level.total_cmp(&b.level));
    Skill {
        label: label(&spec.label, id),
        max,
        rate: number(spec.rate),
        slowing: number(spec.slowing).unwrap_or(usual.slowing),
        considerations: considerations(vocabulary, resolver, &spec.considerations),
        grace: number(spec.grace),
        decay: number(spec.decay).unwrap_or(usual.decay),
        floor,
        milestones,
        ..usual
    }
}

pub fn check_level(resolver: &mut Resolver, field: impl Into<Step>, level: f64, max: f64) {
    if level > max {
        let over = Mistake::expected(format!("a level of at most {max}"), level);
        resolver.report(over.with_help("lower it, or raise the skill's `max`").under(field));
    }
}

pub fn wish(vocabulary: &mut Vocabulary, resolver: &mut Resolver, id: &str, spec: &WishSpec) -> Wish {
    let dream = spec.dream.unwrap_or(false);
    Wish {
        label: label(&spec.label, id),
        dream,
        once: dream || spec.once.unwrap_or(false),
        weight: number(spec.weight).unwrap_or(1.0),
        when: conditions(vocabulary, resolver, "when", &spec.when),
        considerations: considerations(vocabulary, resolver, &spec.considerations),
        subject: expression(vocabulary, resolver, "subject", spec.subject.as_ref(), Type::Any),
        toward: action_set(vocabulary, resolver, "toward", &spec.toward),
        pull: number(spec.pull),
        granted_by: action_set(vocabulary, resolver, "granted_by", &spec.granted_by),
        granted_when: conditions(vocabulary, resolver, "granted_when", &spec.granted_when),
        progress: expression(vocabulary, resolver, "progress", spec.progress.as_ref(), Type::Number),
        then: effects(vocabulary, resolver, "then", &spec.then),
        next: optional(resolver, "next", &spec.next),
        minutes: number(spec.minutes),
        faded: effects(vocabulary, resolver, "faded", &spec.faded),
    }
}
