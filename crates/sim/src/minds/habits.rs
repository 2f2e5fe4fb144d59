//! Habits: a fast weight that follows how each go turned out, and a slow one that follows the fast.

use fateloom_model::id::{ActionId, PersonId};
use fateloom_model::settings::{Core, Knob};
use fateloom_model::state::{Act, Habit};

use crate::core::Sim;

pub fn ended(sim: &mut Sim, who: PersonId, act: &Act, done: f64) {
    let (core, person) = (&sim.realm.settings.core, sim.person(who));
    if done > core.habit_done {
        let outcome = act.payoff.map_or(1.0, |payoff| (payoff * done).min(core.habit_best));
        let before = person.habits.get(act.intent.action).copied().unwrap_or_default();
        let after = learn(before, outcome, core, sim.realm.knob(person, Knob::Habits));
        if after != before {
            *sim.person_mut(who).habits.entry(act.intent.action) = after;
        }
    }
}

pub fn reward(sim: &mut Sim, who: PersonId, action: ActionId, amount: f64) {
    let core = &sim.realm.settings.core;
    let Habit { fast, slow } = sim.person(who).habits.get(action).copied().unwrap_or_default();
    let habit =
        Habit { fast: bound(fast + amount, core), slow: bound(slow + amount * core.nudge_slow, core) };
    *sim.person_mut(who).habits.entry(action) = habit;
}

/// What rubs off from another goes into the fast half alone.
pub fn imitate(sim: &mut Sim, who: PersonId, action: ActionId, amount: f64) {
    if sim.realm.settings.modules.habits && amount > 0.0 {
        let amount = amount * sim.realm.knob(sim.person(who), Knob::Habits);
        let habit = sim.realm.state.people[who].habits.entry(action);
        habit.fast = bound(habit.fast + amount, &sim.realm.settings.core);
    }
}

/// An `outcome` of 1 is just as expected.
fn learn(Habit { mut fast, mut slow }: Habit, outcome: f64, core: &Core, knob: f64) -> Habit {
    // A share over 1 would overshoot, and swing wider with every go.
    let share = |rate: f64| (rate * knob).min(1.0);
    fast += core.habit_fast * knob * (outcome - 1.0);
    fast = bound(fast + share(core.habit_drift) * (1.0 - fast), core);
    slow += share(core.habit_slow) * (fast - slow);
    Habit { fast, slow: bound(slow, core) }
}

// Not `clamp`, which panics if the two settings cross.
fn bound(weight: f64, core: &Core) -> f64 {
    weight.max(core.habit_min).min(core.habit_max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_go_twice_as_good_as_hoped() {
        // fast: 1 + 0.25 = 1.25, less 2% of 0.25 = 1.245. slow: 1 + 5% of 0.245.
        let habit = learn(Habit::default(), 2.0, &Core::default(), 1.0);
        assert!((habit.fast - 1.245).abs() < 1e-12 && (habit.slow - 1.01225).abs() < 1e-12, "{habit:?}");
    }
}
