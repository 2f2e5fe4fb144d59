//! Tasks, and the ways in which items can be got.

use std::collections::BTreeSet;

use fateloom_model::collections::{Filed, Table};
use fateloom_model::defs::planner::{Chore, Ingredient, Method, Provider, Step, StepKind};
use fateloom_model::defs::{Action, Defs};
use fateloom_model::expr::{Comparison, Condition, EconomyTerm, Expr, Own, SocialTerm};
use fateloom_model::fact::Fact;
use fateloom_model::id::ActionId;
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::spec::Resolver;
use fateloom_model::time::Span;

use super::fields::{check_lasts, conditions, each, noted, optional, range, spot, spots};
use super::ids::keys;
use super::{actions, entries};
use crate::language::Vocabulary;
use crate::spec::{ActionSpec, ChoreSpec, PackSpec, StepSpec, TaskSpec};

/// How many tasks can lie one inside another.
const DEEPEST: usize = 32;
const WAITS: std::ops::RangeInclusive<f64> = 0.1..=1e6;

pub fn declare(spec: &PackSpec, vocabulary: &mut Vocabulary, resolver: &mut Resolver) {
    keys::<ActionId, _>(resolver, "task", &spec.task);
    entries(resolver, "task", &spec.task, |resolver, name, task| {
        if spec.action.contains_key(name) {
            resolver.report(Mistake::taken("action", name));
        }
        let id = resolver.names.declare(name);
        for tag in task.tags.iter() {
            vocabulary.actions_by_tag.entry(resolver.names.declare(tag)).or_default().push(id);
        }
    });
}

/// Adds the tasks to the actions.
pub fn with_tasks(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    spec: &PackSpec,
    mut all: Table<ActionId, Action>,
) -> Table<ActionId, Action> {
    entries(resolver, "task", &spec.task, |resolver, id, written| {
        *all.entry(resolver.names.declare(id)) = task(vocabulary, resolver, spec, id, written);
    });
    let mut nesting = Nesting { actions: &all, heights: Table::default(), reported: BTreeSet::new() };
    entries(resolver, "task", &spec.task, |resolver, id, _| {
        let id = resolver.names.declare(id);
        nesting.height(resolver, &mut vec![id]);
    });
    all
}

/// Finds what provides each item, once the actions and verbs are known.
pub fn complete(defs: &mut Defs, spec: &PackSpec) {
    defs.planner.has_tasks = !spec.task.is_empty();
    let illegal = defs.names.get("illegal");
    for id in spec.action.keys().filter_map(|name| defs.names.get::<ActionId>(name)) {
        let action = &mut defs.actions[id];
        let is_crime =
            action.deed.and_then(|verb| defs.verbs.get(verb)).is_some_and(|verb| verb.crime.is_some());
        action.is_illegal = is_crime || illegal.is_some_and(|tag| action.tags.contains(&tag));
        let Some(trade) = &action.trade else { continue };
        for item in trade.buys.iter().chain(trade.gives.iter()).map(|(item, _)| item).filed::<BTreeSet<_>>() {
            defs.planner.providers.entry(item).push(provider(id, action, trade.provides(item)));
        }
    }
}

fn task(v: &mut Vocabulary, r: &mut Resolver, pack: &PackSpec, id: &str, spec: &TaskSpec) -> Action {
    let TaskSpec {
        label,
        says,
        tags,
        at,
        hours,
        job,
        when,
        cooldown,
        target,
        relieves,
        appeal,
        rank,
        considerations,
        methods,
        then,
    } = spec.clone();
    let as_action = ActionSpec {
        label,
        says,
        tags,
        at,
        hours,
        job,
        when,
        cooldown,
        target,
        relieves,
        appeal,
        rank,
        considerations,
        then,
        ..ActionSpec::default()
    };
    if methods.is_empty() {
        r.report(Mistake::expected("one or more methods", "none").under("methods"));
    }
    let mut count = 0;
    let methods = each(r, "methods", &methods, |r, method| {
        count += 1;
        if method.steps.is_empty() {
            r.report(Mistake::expected("one or more steps", "none").under("do"));
        }
        Some(Method {
            name: method.name.clone().unwrap_or_else(|| format!("way {count}").into()),
            when: conditions(v, r, "when", &method.when),
            steps: each(r, "do", &method.steps, |r, written| match written {
                StepSpec::Named(text) => {
                    Some(Step { text: text.clone(), kind: noted(r, named_step(r, text))? })
                }
                StepSpec::Chore(chore) => chore_step(r, pack, chore),
            }),
        })
    });
    Action { methods, ..actions::action(v, r, id, &as_action) }
}

fn named_step(resolver: &Resolver, text: &str) -> Result<StepKind, Mistake> {
    match text.split_once(':').map(|(verb, rest)| (verb, rest.trim_start())) {
        Some(("go", place)) => spot(resolver, place).map(StepKind::Go),
        Some(("get", item)) => resolver.look_up(item).map(StepKind::Get),
        Some(("wait", minutes)) => match minutes.parse() {
            Ok(minutes) if WAITS.contains(&minutes) => Ok(StepKind::Wait(Span::from_minutes(minutes))),
            _ => Err(Mistake::expected(
                format!("minutes from {} to {}", WAITS.start(), WAITS.end()),
                format!("`{minutes}`"),
            )),
        },
        _ => resolver.look_up(text).map(|action| StepKind::Do(Chore { action, ..Chore::default() })),
    }
}

fn chore_step(resolver: &mut Resolver, pack: &PackSpec, spec: &ChoreSpec) -> Option<Step> {
    if pack.task.contains_key(&spec.action) {
        let mistake =
            Mistake::impossible(format!("`{}` is a task, and its steps have their own fields", spec.action));
        resolver.report(mistake.with_help("write its id alone").under("action"));
    }
    let minutes = spec.minutes.map(|minutes| range(resolver, "minutes", minutes));
    minutes.into_iter().for_each(|minutes| check_lasts(resolver, minutes.low));
    let named = spec.target.clone().filter(|target| *target != "target");
    let (at, target) = (spots(resolver, &spec.at), optional(resolver, "target", &named));
    let chore = Chore { action: resolver.find("action", &spec.action)?, at, target, minutes };
    Some(Step { text: spec.action.clone(), kind: StepKind::Do(chore) })
}

/// Finds the tasks that expand into themselves, or too deep.
struct Nesting<'a> {
    actions: &'a Table<ActionId, Action>,
    /// How many tasks deep each goes, once that is known.
    heights: Table<ActionId, Option<usize>>,
    reported: BTreeSet<ActionId>,
}

impl Nesting<'_> {
    /// Of the last task in `chain`, each of which is a step of the one before.
    fn height(&mut self, resolver: &mut Resolver, chain: &mut Vec<ActionId>) -> usize {
        let (actions, task) = (self.actions, chain[chain.len() - 1]);
        if let Some(start) = chain[..chain.len() - 1].iter().position(|outer| *outer == task) {
            let circle: Vec<Name> = chain[start..].iter().map(|id| resolver.names[*id].clone()).collect();
            let help = "a task cannot expand into itself; to repeat one, name it in a routine or a directive";
            self.report(resolver, task, Mistake::from(Cause::Cycle(circle)).with_help(help));
            return 0;
        }
        let known = self.heights.get(task).copied().flatten();
        if chain.len() + known.unwrap_or(1) - 1 > DEEPEST {
            self.report(
                resolver,
                chain[0],
                Mistake::expected(format!("tasks nested at most {DEEPEST} deep"), "more"),
            );
            return 0;
        }
        known.unwrap_or_else(|| {
            let mut below = 0;
            let named = actions[task].methods.iter().flat_map(Method::actions);
            for inner in named.filter(|inner| actions[*inner].is_task()) {
                chain.push(inner);
                below = below.max(self.height(resolver, chain));
                chain.pop();
            }
            *self.heights.entry(task).insert(below + 1)
        })
    }

    fn report(&mut self, resolver: &mut Resolver, task: ActionId, mistake: Mistake) {
        if self.reported.insert(task) {
            resolver.report(mistake.under("methods"));
        }
    }
}

fn provider(id: ActionId, action: &Action, brings: f64) -> Provider {
    let (mut supplied, mut needs) = (action.clone(), Vec::new());
    if let Some(trade) = supplied.trade.as_mut().filter(|trade| trade.store.is_none()) {
        let uses = std::mem::take(&mut trade.uses);
        needs.extend(uses.iter().map(|(item, count)| Ingredient { item, count: *count, is_used_up: true }));
    }
    for conditions in [&mut supplied.when, &mut supplied.requires] {
        conditions.retain(|condition| {
            let Some(asked) = asked_for(condition) else { return true };
            match needs.iter_mut().find(|need| need.item == asked.item) {
                Some(need) => need.count = need.count.max(asked.count),
                None => needs.push(asked),
            }
            false
        });
    }
    Provider { id, supplied, needs, brings }
}

/// What a condition such as `has.rod >= 1` or `item.rod > 0` asks to be had.
fn asked_for(condition: &Condition) -> Option<Ingredient> {
    let Expr::Compare(how, sides) = &condition.expr else { return None };
    let [
        Expr::Own(Own::Item(item)) | Expr::Social(SocialTerm::Economy(EconomyTerm::Has(item))),
        Expr::Literal(Fact::Number(limit)),
    ] = &**sides
    else {
        return None;
    };
    let count = match how {
        Comparison::AtLeast => *limit,
        Comparison::Greater => limit.floor() + 1.0,
        _ => return None,
    };
    Some(Ingredient { item: *item, count, is_used_up: false })
}
