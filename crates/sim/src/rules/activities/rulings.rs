//! Settlements that the game dictates, in place of the dice.

use fateloom_model::defs::activities::{Ending, Reckoning};
use fateloom_model::defs::harm::Way;
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::{ItemId, PersonId, SkillId};
use fateloom_model::input::{SettlePhase, SettleVenture};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::state::activities::Run;

use super::outcomes::{self, Spoils};
use super::{parties, phases, runs};
use crate::core::{Sim, skills};

/// By member, the health that each loses.
pub type Wounds = Vec<(PersonId, f64)>;

/// The party must have another phase after this one.
pub fn end_phase(sim: &mut Sim, mut run: Run, ruling: &SettlePhase, wounds: Wounds) {
    let mut reckoning = Reckoning::new(ruling.ending, run.modifier.unwrap_or(1.0));
    reckoning.quality = Some(ruling.quality.0);
    live_through(sim, &mut run, wounds);
    phases::mend(sim, &mut run, ruling.mending.map_or(0.0, |share| share.0));
    run.tally[0] += ruling.won.map_or(0, |count| count.0);
    run.tally[1] += ruling.lost.map_or(0, |count| count.0);
    run.supplies = ruling.supplies.map_or(run.supplies, |supplies| supplies.0);
    run.cargo = ruling.cargo.map_or(run.cargo, |cargo| cargo.0);
    run.members.iter_mut().for_each(|member| member.modifier = None);

    let (leader, phase, told) = (run.members[0].person, run.phases.len() as u64, Box::new(reckoning.clone()));
    sim.emit(Happening::phase_settled(leader, runs::others(&run), run.venture, run.number, phase, told));
    run.phases.push(reckoning);
    parties::await_results(sim, run);
}

pub fn end_venture(
    sim: &mut Sim,
    mut run: Run,
    ruling: &SettleVenture,
    (items, skill, wounds): (Vec<(ItemId, f64)>, Option<SkillId>, Wounds),
) {
    if ruling.ending == Ending::Abandoned {
        return runs::call_off(sim, run, Ending::Abandoned);
    }
    let mut reckoning = Reckoning::new(ruling.ending, run.modifier.unwrap_or(1.0));
    let mut stream = live_through(sim, &mut run, wounds);
    if let Some((skill, hours)) = skill.zip(ruling.lesson) {
        skills::practise_with(sim, run.target.unwrap_or(run.members[0].person), skill, hours.0, &mut stream);
        reckoning.taught = Some(sim.realm.name(skill));
    }
    if let Some(work) = ruling.work {
        outcomes::build(sim, &run, work.0);
    }
    // Concluding adds the reward.
    let filled = run.order.filter(|_| ruling.ending == Ending::Succeeded);
    let reward =
        filled.and_then(|number| sim.realm.state.ventures.orders.get(&number)).map_or(0.0, |it| it.reward);
    reckoning.money = ruling.money.map_or(0.0, |money| (money.0 - reward).max(0.0));
    outcomes::conclude(sim, run, Spoils { reckoning, items });
}

/// The wounds and the practice of the venture, or of its present phase.
fn live_through(sim: &mut Sim, run: &mut Run, wounds: Wounds) -> Stream {
    for (who, damage) in wounds {
        let share = damage / sim.realm.full(sim.person(who), Pool::Health);
        run.members
            .iter_mut()
            .filter(|it| it.person == who)
            .for_each(|it| phases::hurt(sim, it, damage, share, Way::Other));
    }
    let venture = sim.realm.template(run.venture);
    let hours = venture.phases.get(run.phases.len()).map_or(venture.lasts, |leg| leg.lasts).hours();
    let mut stream = sim.social_stream(run.members[0].person, Purpose::Settling);
    outcomes::train(sim, run, hours, &mut stream);
    stream
}
