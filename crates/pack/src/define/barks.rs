//! Lines, practices and social acts.

use fateloom_model::defs::{ActionSet, BarkDefs, Line, Practice, PracticeRole, Reply, Response, SocialAct};
use fateloom_model::expr::{Comparison, Expr, Own, WorldTerm};
use fateloom_model::id::{LineId, LineTopicId, PracticeId, RoleId, SocialActId};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::spec::{Resolver, check_id};
use fateloom_model::time::Span;

use super::fields::{self, action_set, conditions, considerations, effects, goal, label, number, optional};
use super::ids::{carried, keys};
use super::{entries, table};
use crate::language::Vocabulary;
use crate::spec::{LineSpec, PackSpec, PracticeSpec, ResponseSpec, SocialActSpec, TargetSpec};

/// What naming a speaker adds to a line's specificity. A topic and each condition add 1.
const NAMED_SPEAKER: usize = 2;

pub fn declare(spec: &PackSpec, resolver: &mut Resolver) {
    keys::<LineId, _>(resolver, "line", &spec.line);
    keys::<PracticeId, _>(resolver, "practice", &spec.practice);
    keys::<SocialActId, _>(resolver, "social_act", &spec.social_act);
    carried::<LineTopicId>(resolver, spec.line.values().filter_map(|line| line.topic.as_ref()));
    carried::<RoleId>(resolver, spec.practice.values().flat_map(|practice| practice.roles.keys()));
}

pub fn define(v: &mut Vocabulary, r: &mut Resolver, spec: &PackSpec) -> BarkDefs {
    let mut defs = BarkDefs { chat: r.names.get("chat"), ..BarkDefs::default() };
    defs.lines = table(r, "line", &spec.line, |r, name, spec| {
        let (id, mut topic) = (r.names.declare(name), None);
        r.refer_or_coin("topic", &spec.topic, &mut topic);
        topic.map_or(&mut defs.without_topic, |topic| defs.by_topic.entry(topic)).push(id);
        line(v, r, name, spec, topic.is_some())
    });
    let practices = entries(r, "practice", &spec.practice, |r, id, spec| {
        Some((r.names.declare(id), practice(v, r, id, spec)?))
    });
    defs.practices = practices.into_iter().flatten().collect();
    let roles = || defs.practices.iter().flat_map(|(_, practice)| &practice.roles);
    let actions = spec.action.keys().filter_map(|name| r.names.get(name));
    defs.boosted = ActionSet::from_iter(actions.filter(|id| roles().any(|role| role.actions.contains(*id))));
    defs.acts = table(r, "social_act", &spec.social_act, |r, id, spec| social_act(v, r, id, spec));
    entries(r, "action", &spec.action, |r, _, action| {
        let is_aimed = action.target.as_ref().is_some_and(|target| *target != TargetSpec::Anyone(false));
        if !is_aimed && action.social_act.as_ref().is_some_and(|act| !act.is_empty()) {
            let alone = Mistake::impossible("the action is aimed at nobody who could answer");
            r.report(alone.with_help("add `target = true`").under("social_act"));
        }
    });
    defs
}

/// A person's id, or `tag:x`, `job:x` or `group:x`, as a condition.
fn somebody(resolver: &Resolver, text: &str) -> Result<Expr, Mistake> {
    Ok(match text.split_once(':').map(|(kind, name)| (kind, name.trim_start())) {
        Some(("tag", tag)) => Expr::Own(Own::Tag(resolver.look_up(tag)?)),
        Some(("job", job)) => Expr::Own(Own::Job(resolver.look_up(job)?)),
        Some(("group", group)) => Expr::Own(Own::Group(resolver.look_up(group)?)),
        _ => {
            let sides = [WorldTerm::Actor, WorldTerm::Person(resolver.look_up(text)?)];
            Expr::Compare(Comparison::Equal, Box::new(sides.map(Expr::World)))
        }
    })
}

fn line(v: &mut Vocabulary, r: &mut Resolver, id: &str, spec: &LineSpec, has_topic: bool) -> Line {
    let speaker = spec.speaker.as_ref().filter(|text| !text.is_empty());
    let speaker = speaker.and_then(|text| r.check("speaker", somebody(r, text)));
    let when = conditions(v, r, "when", &spec.when);
    let target = spec.target.as_ref().and_then(|target| match target {
        TargetSpec::Anyone(needed) => needed.then(Vec::new),
        TargetSpec::Where(texts) => Some(conditions(v, r, "target", texts)),
    });
    let reply = spec.reply.as_ref().filter(|text| !text.is_empty()).and_then(|text| {
        match text.strip_prefix("topic:") {
            Some(topic) => r.find("reply", topic.trim_start()).map(Reply::Topic),
            None => r.find("reply", text).map(Reply::Line),
        }
    });
    let points = usize::from(has_topic)
        + usize::from(speaker.is_some()) * NAMED_SPEAKER
        + when.len()
        + target.as_ref().map_or(0, Vec::len);
    Line {
        texts: if spec.text.is_empty() { vec![id.into()] } else { spec.text.to_vec() },
        specificity: points as f64 + number(spec.priority).unwrap_or(0.0),
        weight: number(spec.weight).unwrap_or(1.0),
        cooldown: number(spec.cooldown).map(Span::from_minutes),
        once: spec.once,
        then: effects(v, r, "then", &spec.then),
        speaker,
        when,
        target,
        reply,
    }
}

fn practice(v: &mut Vocabulary, r: &mut Resolver, id: &str, spec: &PracticeSpec) -> Option<Practice> {
    v.within_role = true;
    let roles = entries(r, "roles", &spec.roles, |r, name, role| {
        fields::noted(r, check_id(name));
        PracticeRole {
            id: r.names.declare(name),
            when: conditions(v, r, "when", &role.when),
            jobs: r.find_all("job", &role.job),
            actions: action_set(v, r, "actions", &role.actions),
        }
    });
    v.within_role = false;
    let at = spec.at.as_ref().map_or_else(|| Err(Cause::Missing("at".into()).into()), |at| goal(r, at));
    Some(Practice {
        label: label(&spec.label, id),
        at: r.check("at", at)?,
        hours: spec.hours.as_ref().map(Into::into).unwrap_or_default(),
        tone: number(spec.tone).unwrap_or(0.0),
        boost: number(spec.boost),
        roles,
    })
}

fn social_act(v: &mut Vocabulary, r: &mut Resolver, id: &str, spec: &SocialActSpec) -> SocialAct {
    let plain = || format!("asked {{target}} for {}", label(&None, id)).into();
    SocialAct {
        says: spec.says.clone().unwrap_or_else(plain),
        considerations: considerations(v, r, &spec.considerations),
        requires: conditions(v, r, "requires", &spec.requires),
        threshold: number(spec.threshold),
        feeling: optional(r, "feeling", &spec.feeling),
        yes: r.within("yes", |r| response(v, r, &spec.yes)),
        no: r.within("no", |r| response(v, r, &spec.no)),
    }
}

fn response(v: &mut Vocabulary, r: &mut Resolver, spec: &ResponseSpec) -> Response {
    Response {
        then: effects(v, r, "then", &spec.then),
        feeling: optional(r, "feeling", &spec.feeling),
        regard: number(spec.regard).unwrap_or(0.0),
    }
}
