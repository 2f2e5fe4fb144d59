//! Plans, and the routes by which someone could get something.

use fateloom_model::choice::{Exclusion, Layer};
use fateloom_model::id::ItemId;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::state::planner::{Effort, Frame, Passed, Sourcing, Undertaking};
use fateloom_sim::decide;
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// What someone is working through, and what they mean to go back to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlansView {
    /// The plan that is running.
    pub running: Option<PlanView>,
    /// Those set aside. The last is the next to be resumed.
    pub aside: Vec<PlanView>,
}

/// One go at a task.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlanView {
    /// What.
    pub task: Name,
    /// Whom it is aimed at.
    pub target: Option<Name>,
    /// What called for it.
    pub layer: Layer,
    /// The rank of all its steps.
    pub rank: f64,
    /// The minute when it began.
    pub began: f64,
    /// How many of its steps have failed.
    pub tries: u32,
    /// The method being followed, and then that of each task inside it. Empty if the plan has ended.
    pub methods: Vec<MethodView>,
    /// The methods that did not fit, or failed.
    pub passed: Vec<PassedView>,
    /// The item that it last searched for.
    pub sought: Option<Name>,
    /// The routes of that search: the winner first, and those that were impossible last.
    pub routes: Vec<SourcingView>,
}

/// A method that is being followed.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MethodView {
    /// Its task.
    pub task: Name,
    /// Its name.
    pub method: Name,
    /// Its steps, as written.
    pub steps: Vec<Name>,
    /// Which of them they are at, counting from 0.
    pub step: usize,
}

/// A method that is not being followed.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PassedView {
    /// Its task.
    pub task: Name,
    /// Its name.
    pub method: Name,
    /// Whether it was tried.
    pub failed: bool,
    /// Why it did not fit, or failed.
    pub why: Exclusion,
    /// The condition, item or action at fault.
    pub because: Option<Name>,
}

/// A way to get something, or why it is none.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SourcingView {
    /// The action that brings it.
    pub action: Name,
    /// Each action on the way with its place, in order.
    pub steps: Vec<(Name, Name)>,
    /// In minutes of effort. None if it is ruled out.
    pub cost: Option<f64>,
    /// What that is made of.
    pub effort: Effort,
    /// Why it is ruled out, if it is.
    pub excluded: Option<Exclusion>,
    /// The condition, item, trait or value that rules it out.
    pub because: Option<Name>,
}

impl World {
    /// What someone is working through, and what they mean to go back to.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn plans(&self, person: &str) -> Result<PlansView, Mistake> {
        let realm = self.realm();
        Ok(realm.plans(realm.state.names.find(person)?).map_or_else(PlansView::default, |plans| PlansView {
            running: plans.running.as_ref().map(|each| plan(realm, each)),
            aside: plans.aside.iter().map(|each| plan(realm, each)).collect(),
        }))
    }

    /// The actions that give or buy an item.
    ///
    /// # Errors
    /// If it is unknown.
    pub fn providers(&self, item: &str) -> Result<Vec<Name>, Mistake> {
        let realm = self.realm();
        let providers = realm.defs.planner.providers.get(realm.state.names.find::<ItemId>(item)?);
        Ok(providers.into_iter().flatten().map(|provider| realm.name(provider.id)).collect())
    }

    /// How someone could get one of an item now, by each provider: the best first, and the impossible last.
    ///
    /// # Errors
    /// If the person is unknown or not in the world, or the item is unknown.
    pub fn ways_to_get(&self, person: &str, item: &str) -> Result<Vec<SourcingView>, Mistake> {
        let realm = self.realm();
        let routes = decide::routes(realm, realm.find_active(person)?, realm.state.names.find(item)?);
        Ok(routes.iter().map(|route| sourcing(realm, route)).collect())
    }

    /// What it would cost someone to go and do an action now.
    ///
    /// # Errors
    /// If the person is unknown or not in the world, or the action is unknown.
    pub fn cost_of(&self, person: &str, action: &str) -> Result<SourcingView, Mistake> {
        let realm = self.realm();
        Ok(sourcing(
            realm,
            &decide::appraise(realm, realm.find_active(person)?, realm.state.names.find(action)?),
        ))
    }
}

pub(super) fn plan(realm: &Realm, plan: &Undertaking) -> PlanView {
    let method = |frame: &Frame| {
        let method = realm.method(frame.task, frame.method)?;
        let steps = method.steps.iter().map(|step| step.text.clone()).collect();
        Some(MethodView {
            task: realm.name(frame.task),
            method: method.name.clone(),
            steps,
            step: frame.step as usize,
        })
    };
    let passed = |passed: &Passed| {
        let (method, (why, because)) =
            (realm.method(passed.task, passed.method)?.name.clone(), passed.snag.clone());
        Some(PassedView { task: realm.name(passed.task), method, failed: passed.failed, why, because })
    };
    PlanView {
        task: realm.name(plan.task),
        target: plan.target.map(|target| realm.name(target)),
        layer: plan.layer,
        rank: plan.rank,
        began: plan.began.minutes(),
        tries: plan.tries,
        methods: plan.frames.iter().filter_map(method).collect(),
        passed: plan.passed.iter().filter_map(passed).collect(),
        sought: plan.search.as_ref().map(|search| realm.name(search.item)),
        routes: plan
            .search
            .iter()
            .flat_map(|search| &search.routes)
            .map(|route| sourcing(realm, route))
            .collect(),
    }
}

fn sourcing(realm: &Realm, route: &Sourcing) -> SourcingView {
    SourcingView {
        action: realm.name(route.action),
        steps: route.steps.iter().map(|(action, place)| (realm.name(*action), realm.name(*place))).collect(),
        cost: route.snag.is_none().then(|| route.effort.total()),
        effort: route.effort,
        excluded: route.snag.as_ref().map(|(why, _)| *why),
        because: route.snag.as_ref().and_then(|(_, because)| because.clone()),
    }
}
