//! Approaches, threads, promises and things to learn.

use fateloom_model::collections::{Filed, Table};
use fateloom_model::defs::{
    Answer, Approach, Beat, Destination, DialogueDefs, Learnable, Promise, Remark, Route, Thread, Wording,
};
use fateloom_model::expr::{Effects, Expr, Test};
use fateloom_model::id::{ApproachId, BeatId, LearnedId, LineTopicId, PromiseId, ThemeId, ThreadId};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::spec::{Resolver, check_id};
use fateloom_model::time::Span;

use super::fields::{conditions, each, effects, expression, label, noted, number, optional};
use super::ids::{carried, keys};
use super::{entries, table};
use crate::language::{Type, Vocabulary};
use crate::spec::{
    AnswerSpec, ApproachSpec, BeatSpec, CheckSpec, LearnedSpec, NumberSpec, PackSpec, PromiseSpec, ThreadSpec,
};

/// The destinations that are not beats.
const WAYS_OUT: [(&str, Destination); 2] = [("end", Destination::End), ("bye", Destination::Bye)];

pub fn declare(spec: &PackSpec, resolver: &mut Resolver) {
    keys::<ApproachId, _>(resolver, "approach", &spec.approach);
    keys::<ThreadId, _>(resolver, "thread", &spec.thread);
    keys::<PromiseId, _>(resolver, "promise", &spec.promise);
    keys::<LearnedId, _>(resolver, "learned", &spec.learned);
    for thread in spec.thread.values() {
        carried::<ThemeId>(resolver, thread.about.iter());
    }
}

pub fn define(v: &mut Vocabulary, r: &mut Resolver, spec: &PackSpec) -> DialogueDefs {
    let mut beats = Table::default();
    let [warmth, patience] = [("warmth", &spec.talk.warmth), ("patience", &spec.talk.patience)]
        .map(|(field, text)| r.within("talk", |r| expression(v, r, field, text.as_ref(), Type::Number)));
    DialogueDefs {
        approaches: table(r, "approach", &spec.approach, |r, _, spec| approach(v, r, spec)),
        threads: table(r, "thread", &spec.thread, |r, id, spec| Scope { id, spec }.thread(v, r, &mut beats)),
        promises: table(r, "promise", &spec.promise, |r, id, spec| promise(v, r, id, spec)),
        learned: table(r, "learned", &spec.learned, |_, id, spec| learnable(id, spec)),
        beats,
        warmth,
        patience,
    }
}

fn approach(v: &mut Vocabulary, r: &mut Resolver, spec: &ApproachSpec) -> Approach {
    Approach {
        base: number(spec.base).unwrap_or(0.0),
        rules: each(r, "rules", &spec.rules, |r, rule| {
            Some((conditions(v, r, "when", &rule.when), number(rule.add).unwrap_or(0.0)))
        }),
        familiar: number(spec.familiar).unwrap_or(1.0),
    }
}

fn promise(v: &mut Vocabulary, r: &mut Resolver, id: &str, spec: &PromiseSpec) -> Promise {
    Promise {
        label: label(&spec.label, id),
        kept: conditions(v, r, "kept", &spec.kept),
        broken: conditions(v, r, "broken", &spec.broken),
        days: number(spec.days),
        due: spec.due,
        on_kept: effects(v, r, "on_kept", &spec.on_kept),
        on_broken: effects(v, r, "on_broken", &spec.on_broken),
        on_lapsed: effects(v, r, "on_lapsed", &spec.on_lapsed),
    }
}

fn learnable(id: &str, spec: &LearnedSpec) -> Learnable {
    let plain = || format!("Learned about {{name}}: {}.", label(&None, id)).into();
    let forms = spec.forms.iter().map(|(form, words)| (form.clone(), words.0.clone().into_iter().filed()));
    Learnable { note: spec.note.clone().unwrap_or_else(plain), forms: forms.filed() }
}

/// A topic that no line has yet is no mistake: its name stands in, for a game to put into words.
fn wording(r: &mut Resolver, topic: &Option<Name>, texts: &[Name]) -> Wording {
    let mut wording = Wording { topic: None::<LineTopicId>, texts: texts.to_vec() };
    r.refer_or_coin("topic", topic, &mut wording.topic);
    wording
}

fn check(v: &mut Vocabulary, r: &mut Resolver, spec: &CheckSpec) -> (Test, [Effects; 2]) {
    if spec.weighed.is_some() {
        r.report(Mistake::impossible("only an action's check is weighed").under("weighed"));
    }
    let difficulty = match &spec.difficulty {
        Some(NumberSpec::Expression(text)) => expression(v, r, "difficulty", Some(text), Type::Number),
        Some(NumberSpec::Fixed(number)) => Some(Expr::Literal(number.0.into())),
        None => None,
    };
    let test = Test {
        skill: r.find("skill", &spec.skill).unwrap_or_default(),
        difficulty: difficulty.unwrap_or(Expr::Literal(0.0.into())),
        against: optional(r, "against", &spec.against),
    };
    (test, [effects(v, r, "success", &spec.success), effects(v, r, "failure", &spec.failure)])
}

/// The thread being read, within which beats have their names.
struct Scope<'a> {
    id: &'a str,
    spec: &'a ThreadSpec,
}

impl Scope<'_> {
    fn thread(&self, v: &mut Vocabulary, r: &mut Resolver, beats: &mut Table<BeatId, Beat>) -> Thread {
        let spec = self.spec;
        entries(r, "beat", &spec.beat, |r, name, beat| {
            noted(r, check_id(name));
            if name.contains('.') || WAYS_OUT.iter().any(|(word, _)| name == word) {
                r.report(Mistake::impossible(
                    "a beat cannot be called `end` or `bye`, or have a dot in its name",
                ));
            }
            let beat = self.beat(v, r, beat);
            *beats.entry(self.beat_id(r, name)) = beat;
        });
        let first = match spec.first.as_ref().or(spec.beat.keys().next()) {
            Some(name) => self.find_beat(r, name).map_err(|mistake| mistake.under("first")),
            None => Err(Cause::Missing("beat".into()).into()),
        };
        let label = label(&spec.label, self.id);
        let wording =
            Wording { topic: None, texts: vec![spec.opener.clone().unwrap_or_else(|| label.clone())] };
        Thread {
            when: conditions(v, r, "when", &spec.when),
            weight: number(spec.weight).unwrap_or(1.0),
            cooldown: number(spec.cooldown).map(Span::from_minutes),
            theirs: spec.theirs,
            opens: spec.opens,
            about: r.coin_all("about", &spec.about),
            reveals: optional(r, "reveals", &spec.reveals),
            opener: Remark {
                approach: optional(r, "approach", &spec.approach),
                recalls: optional(r, "recalls", &spec.recalls),
                wording,
            },
            first: noted(r, first).unwrap_or_default(),
            then: effects(v, r, "then", &spec.then),
            label,
        }
    }

    fn beat(&self, v: &mut Vocabulary, r: &mut Resolver, spec: &BeatSpec) -> Beat {
        let answers = each(r, "answers", &spec.answers, |r, answer| self.answer(v, r, answer));
        Beat {
            wording: wording(r, &spec.topic, &spec.text),
            by: spec.by,
            then: effects(v, r, "then", &spec.then),
            answers: if spec.end { Vec::new() } else { answers },
        }
    }

    fn answer(&self, v: &mut Vocabulary, r: &mut Resolver, spec: &AnswerSpec) -> Option<Answer> {
        let label = [&spec.label, &spec.text, &spec.topic].into_iter().find_map(Option::clone);
        let routes = each(r, "routes", &spec.routes, |r, route| {
            if route.passed.is_some() && spec.check.is_none() {
                r.report(Mistake::impossible("the answer has no `check` to pass").under("passed"));
            }
            Some(Route {
                when: conditions(v, r, "when", &route.when),
                landed: route.landed,
                warmth: number(route.warmth),
                passed: route.passed,
                to: self.destination(r, &route.to),
            })
        });
        Some(Answer {
            remark: Remark {
                wording: wording(r, &spec.topic, spec.text.as_slice()),
                approach: optional(r, "approach", &spec.approach),
                recalls: optional(r, "recalls", &spec.recalls),
            },
            when: conditions(v, r, "when", &spec.when),
            warmth: number(spec.warmth),
            soft: spec.soft,
            check: spec.check.as_ref().map(|spec| r.within("check", |r| check(v, r, spec))),
            then: effects(v, r, "then", &spec.then),
            to: self.destination(r, &spec.to),
            label: noted(r, label.ok_or_else(|| Cause::Missing("text".into()).into()))?,
            routes,
        })
    }

    fn destination(&self, r: &mut Resolver, to: &Option<Name>) -> Destination {
        let Some(to) = to else { return Destination::End };
        let found = match (WAYS_OUT.iter().find(|(word, _)| to == word), to.strip_prefix("thread:")) {
            (Some((_, way)), _) => Ok(*way),
            (None, Some(thread)) => r.look_up(thread.trim_start()).map(Destination::Thread),
            (None, None) => self.find_beat(r, to).map(Destination::Beat),
        };
        r.check("to", found).unwrap_or_default()
    }

    fn find_beat(&self, r: &mut Resolver, name: &str) -> Result<BeatId, Mistake> {
        if self.spec.beat.contains_key(name) {
            Ok(self.beat_id(r, name))
        } else {
            Err(Mistake::unknown("beat", name, self.spec.beat.keys().map(Name::as_str)))
        }
    }

    fn beat_id(&self, r: &mut Resolver, name: &str) -> BeatId {
        r.names.declare(&format!("{}.{name}", self.id))
    }
}
