//! Readings of plans, and of what an action costs someone who is after something.

use super::{Realm, suffices};
use crate::choice::Exclusion;
use crate::defs::planner::{Method, Step};
use crate::defs::{Action, Role};
use crate::expr::Value;
use crate::id::{ActionId, FactId, PersonId, PlaceId};
use crate::settings::Knob;
use crate::state::Claim;
use crate::state::planner::{Effort, Frame, Plans, Snag, Undertaking};

impl Realm {
    /// `None` for someone of whom the planner has had nothing to keep.
    pub fn plans(&self, who: PersonId) -> Option<&Plans> {
        self.social(who).plans.as_deref()
    }

    /// The task that they are at now, not any that they have set aside.
    pub fn undertaking(&self, who: PersonId) -> Option<&Undertaking> {
        self.plans(who)?.running.as_ref()
    }

    /// `None` if an edited pack no longer has it.
    pub fn method(&self, task: ActionId, method: u32) -> Option<&Method> {
        self.defs.actions[task].methods.get(method as usize)
    }

    /// `None` once its method has run its course.
    pub fn step_of(&self, frame: &Frame) -> Option<&Step> {
        self.method(frame.task, frame.method)?.steps.get(frame.step as usize)
    }

    /// Whether a task came to nothing too short a while ago.
    pub fn has_shelved(&self, who: PersonId, task: ActionId) -> bool {
        self.plans(who).and_then(|plans| plans.barred.get(task)).is_some_and(|until| self.now() < *until)
    }

    /// Their belief that a place is open, if they hold one: a fact called `open:` and its id.
    pub fn thinks_open(&self, who: PersonId, place: PlaceId) -> Option<FactId> {
        let (names, on) = (&self.state.names, self.settings.modules.psyche);
        self.social(who).psyche.beliefs.iter().find_map(|belief| {
            let Claim::Fact(key, value) = &belief.claim else { return None };
            let is_about = names[*key].strip_prefix("open:") == Some(&names[place]);
            (on && is_about && Value::from(&**value).holds()).then_some(*key)
        })
    }

    /// What doing an action `times` over costs someone, the walk aside, or why they never would.
    pub fn effort(&self, who: PersonId, action: &Action, times: f64) -> Result<Effort, Snag> {
        let (person, planner) = (self.person(who), &self.settings.planner);
        let scruples = self.knob(person, Knob::Scruples) * times;
        let mut effort =
            Effort { doing: (action.minutes.middle() + action.cost) * times, ..Effort::default() };

        let price = action.trade.as_ref().map_or(0.0, |trade| self.price_of(trade)) * times;
        if price > 0.0 {
            let purse = self.spendable(who);
            if !suffices(purse, price) {
                return Err((Exclusion::Unaffordable, None));
            }
            let share = if purse > price { price / purse } else { 1.0 };
            effort.paying =
                price * planner.price_weight * (0.5 + self.nature(who, Role::Thrift)) * (1.0 + share);
        }
        if action.is_illegal {
            let honesty = self.nature(who, Role::Honesty);
            if honesty >= planner.honest_never {
                return Err((Exclusion::Unthinkable, Some("honesty".into())));
            }
            let risk =
                planner.risk_base + honesty * planner.risk_honesty + self.heat(who) * planner.risk_heat;
            effort.risk = risk * scruples;
        }
        for &value in &action.against {
            let held = person.profile.values.or(value, 0.0);
            if held > 0.0 && held >= planner.values_never {
                return Err((Exclusion::Unthinkable, Some(self.name(value))));
            }
            effort.values += held * planner.values_cost * scruples;
        }
        Ok(effort)
    }

    /// Whether they have a plan running, or with `task`, one that is at that task.
    pub(super) fn is_planning(&self, who: PersonId, task: Option<ActionId>) -> bool {
        let is_at =
            |plan: &Undertaking| task.is_none_or(|task| plan.frames.iter().any(|frame| frame.task == task));
        self.undertaking(who).is_some_and(is_at)
    }
}
