//! Actions, slots, verbs and lingering effects.

use fateloom_model::collections::Sparse;
use fateloom_model::defs::{Action, Lingering, Slot, Spot};
use fateloom_model::expr::{Consideration, Effect, Expr, Test};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::random::Range;
use fateloom_model::spec::Resolver;
use fateloom_model::time::Span;

use super::fields::{
    action_set, action_weights, check_lasts, conditions, considerations, effects, expression, label, number,
    optional, range, spots,
};
use crate::language::{Type, Vocabulary};
use crate::spec::{ActionSpec, CheckSpec, LingeringSpec, NumberSpec, SlotSpec, TargetSpec};

const USUAL_MINUTES: f64 = 30.0;

pub fn action(vocabulary: &mut Vocabulary, resolver: &mut Resolver, id: &str, spec: &ActionSpec) -> Action {
    let minutes =
        spec.minutes.map_or(Range::exactly(USUAL_MINUTES), |minutes| range(resolver, "minutes", minutes));
    check_lasts(resolver, minutes.low);
    let relieves = resolver.within("relieves", |resolver| {
        let relief = |(need, relief): (&Name, &_)| {
            let relief = range(resolver, need, *relief);
            Some((resolver.find(need, need)?, relief))
        };
        spec.relieves.iter().filter_map(relief).collect()
    });
    let mut action = Action {
        // First, so that its expressions can read its price.
        trade: super::economy::trade(vocabulary, resolver, spec),
        label: label(&spec.label, id),
        says: spec.says.to_vec(),
        pose: spec.pose.clone().filter(|pose| !pose.is_empty()),
        tags: resolver.coin_all("tags", &spec.tags),
        at: spec.at.as_ref().map_or_else(|| vec![Spot::Here], |at| spots(resolver, at)),
        slot: optional(resolver, "slot", &spec.slot),
        hours: spec.hours.as_ref().map(Into::into).unwrap_or_default(),
        jobs: resolver.find_all("job", &spec.job),
        when: conditions(vocabulary, resolver, "when", &spec.when),
        requires: conditions(vocabulary, resolver, "requires", &spec.requires),
        target: spec.target.as_ref().and_then(|target| match target {
            TargetSpec::Anyone(aimed) => aimed.then(Vec::new),
            TargetSpec::Where(texts) => Some(conditions(vocabulary, resolver, "target", texts)),
        }),
        cooldown: Span::from_minutes(number(spec.cooldown).unwrap_or(0.0)),
        relieves,
        appeal: number(spec.appeal).unwrap_or(0.0),
        rank: number(spec.rank).unwrap_or(0.0),
        considerations: considerations(vocabulary, resolver, &spec.considerations),
        pastime: optional(resolver, "pastime", &spec.pastime),
        against: resolver.find_all("against", &spec.against),
        minutes,
        stretch: spec.stretch.unwrap_or(true),
        rates: Sparse::from_iter(resolver.numbers("rates", &spec.rates)),
        trains: Sparse::from_iter(resolver.numbers("trains", &spec.trains)),
        then: effects(vocabulary, resolver, "then", &spec.then),
        deed: optional(resolver, "deed", &spec.deed),
        say: optional(resolver, "say", &spec.say),
        social_act: optional(resolver, "social_act", &spec.social_act),
        exchange: optional(resolver, "exchange", &spec.exchange),
        cost: number(spec.cost).unwrap_or(0.0),
        is_illegal: false,
        methods: Vec::new(),
    };
    if let Some(check) = &spec.check {
        resolver.within("check", |resolver| add_check(vocabulary, resolver, &mut action, check));
    }
    vocabulary.action_price = None;
    action
}

/// A check is an effect that comes before the others, and a consideration of its odds.
fn add_check(vocabulary: &mut Vocabulary, resolver: &mut Resolver, action: &mut Action, spec: &CheckSpec) {
    let difficulty = match &spec.difficulty {
        Some(NumberSpec::Expression(text)) => {
            expression(vocabulary, resolver, "difficulty", Some(text), Type::Number)
        }
        Some(NumberSpec::Fixed(number)) => Some(Expr::Literal(number.0.into())),
        None => None,
    };
    let test = Box::new(Test {
        skill: resolver.find("skill", &spec.skill).unwrap_or_default(),
        difficulty: difficulty.unwrap_or(Expr::Literal(0.0.into())),
        against: optional(resolver, "against", &spec.against),
    });
    if test.against.is_some() && action.target.is_none() {
        let alone = Mistake::impossible("the action is aimed at nobody who could resist");
        resolver.report(alone.with_help("give it `target = true`").under("against"));
    }
    if spec.weighed.unwrap_or(true) {
        let (name, input) = ("odds".into(), Expr::Odds(test.clone()));
        let (from, curve, to) = ([0.0, 1.0], Default::default(), [0.0, 1.0]);
        action.considerations.push(Consideration { name, input, from, curve, to });
    }
    let success = effects(vocabulary, resolver, "success", &spec.success);
    let failure = effects(vocabulary, resolver, "failure", &spec.failure);
    action.then =
        [Effect::Check { test, success, failure }].into_iter().chain(action.then.iter().cloned()).collect();
}

pub fn slot(vocabulary: &mut Vocabulary, resolver: &mut Resolver, spec: &SlotSpec) -> Slot {
    Slot { when: conditions(vocabulary, resolver, "when", &spec.when) }
}

pub fn lingering(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    id: &str,
    spec: &LingeringSpec,
) -> Lingering {
    if let Some(minutes) = spec.minutes {
        check_lasts(resolver, minutes.0);
    }
    let count = spec.count.map_or(1, |count| count.0);
    if count == 0 {
        resolver.report(Mistake::expected("a count of 1 or more", 0).under("count"));
    }
    if spec.count.is_some() && spec.until.is_none() {
        let missing = Mistake::from(Cause::Missing("until".into()));
        resolver.report(missing.with_help("name the cue that `count` counts").under("until"));
    }
    let mut cue = None;
    resolver.refer_or_coin("until", &spec.until, &mut cue);

    let modifiers = resolver.within("modifiers", |resolver| {
        spec.modifiers
            .iter()
            .filter_map(|(name, amount)| Some((resolver.coin(name, name)?, amount.0)))
            .collect()
    });
    Lingering {
        label: label(&spec.label, id),
        modifiers,
        bans: action_set(vocabulary, resolver, "bans", &spec.bans),
        weights: action_weights(vocabulary, resolver, &spec.weights),
        rates: Sparse::from_iter(resolver.numbers("rates", &spec.rates)),
        pace: number(spec.pace),
        combat: spec.combat.clone().map(Box::new),
        lasts: number(spec.minutes).map(Span::from_minutes),
        until: cue.map(|cue| (cue, count)),
        course: None,
        then: effects(vocabulary, resolver, "then", &spec.then),
    }
}
