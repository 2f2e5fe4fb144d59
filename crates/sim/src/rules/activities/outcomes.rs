//! Rolling what one person's venture comes to, and making any outcome real.

use std::sync::Arc;

use fateloom_model::defs::activities::{Aspect, Ending, Figure, Reckoning, Settling};
use fateloom_model::event::Happening;
use fateloom_model::expr::tame;
use fateloom_model::id::{ItemId, PersonId};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::state::activities::Run;
use fateloom_model::state::economy::{Holder, Party};

use super::runs::{self, crew};
use super::venturer;
use crate::core::agenda::Roles;
use crate::core::{Sim, goods, money, skills};

/// An outcome, with the items that have yet to be handed out.
pub struct Spoils {
    pub reckoning: Reckoning,
    pub items: Vec<(ItemId, f64)>,
}

pub fn settle(sim: &mut Sim, run: Run) {
    if run.target.is_some_and(|target| !sim.realm.remains(target)) {
        return runs::call_off(sim, run, Ending::Failed);
    }
    let mut stream = sim.social_stream(run.members[0].person, Purpose::Settling);
    let spoils = roll(sim, &run, &mut stream);
    train(sim, &run, sim.realm.template(run.venture).lasts.hours(), &mut stream);
    conclude(sim, run, spoils);
}

/// Hands out what it brought, runs its effects and closes it.
pub fn conclude(sim: &mut Sim, run: Run, Spoils { mut reckoning, items }: Spoils) {
    let filled = run.order.filter(|_| reckoning.ending == Ending::Succeeded);
    let order = filled.and_then(|number| sim.realm.state.ventures.orders.get(&number).cloned());
    for &(item, count) in &items {
        match order.as_ref().map(|order| order.poster.filter(|poster| sim.realm.remains(*poster))) {
            Some(Some(poster)) => goods::add(sim, Holder::Person(poster), item, count),
            Some(None) => {}
            None => share_out(sim, &run, item, count),
        }
    }
    reckoning.delivered = order.is_some();
    reckoning.money += order.map_or(0.0, |order| order.reward);
    let (share, why) = (tame(reckoning.money / run.members.len() as f64), sim.realm.name(run.venture));
    for member in &run.members {
        money::pay(sim, Party::World, Party::Person(member.person), share, &why);
    }
    reckoning.items = items.into_iter().map(|(item, count)| (sim.realm.name(item), count)).collect();
    follow_up(sim, &run, reckoning.ending);
    runs::close(sim, run, reckoning);
}

/// Rolls its dice. A lesson and a share of a project take effect here, as they have nothing to hand out.
pub fn roll(sim: &mut Sim, run: &Run, stream: &mut Stream) -> Spoils {
    let (defs, who, modifier) = (sim.realm.defs.clone(), run.members[0].person, run.modifier.unwrap_or(1.0));
    let (venture, crew) = (&defs.activities.ventures[run.venture], crew(&sim.realm, run));
    let mut reckoning = Reckoning::new(Ending::Succeeded, modifier);
    let mut items: Vec<_> =
        venture.gives.iter().map(|(item, ends)| (*item, draw(*ends, stream).into())).collect();
    match venture.settles() {
        Some(Settling::Quality) => {
            let quality = crew.modified(Aspect::Quality, stream.unit(), modifier);
            let tier = sim.realm.settings.activities.tier(quality.value);
            for (item, _) in &mut items {
                *item = defs.activities.grades.get(*item).map_or(*item, |grades| grades[tier as usize]);
            }
            (reckoning.quality, reckoning.tier) = (Some(quality.value), Some(tier));
            reckoning.figures.push(quality);
        }
        Some(Settling::Yield) => {
            for (item, count) in &mut items {
                let harvest = crew.harvest(*count as u32, Some(sim.realm.name(*item)), modifier);
                *count = harvest.value;
                reckoning.figures.push(harvest);
            }
            if let Some(project) = &venture.project {
                let share = crew.harvest(draw(project.share, stream), None, modifier);
                build(sim, run, share.value);
                reckoning.figures.push(share);
            }
        }
        Some(Settling::Lesson) => {
            let lesson = crew.modified(Aspect::Lesson, venture.lesson, modifier);
            let (pupil, skill) =
                (run.target.unwrap_or(who), sim.realm.lesson_skill(who, run.target, venture));
            match skill {
                Some(skill) => {
                    skills::practise_with(sim, pupil, skill, lesson.value, stream);
                    reckoning.taught = Some(sim.realm.name(skill));
                }
                None => reckoning.ending = Ending::Failed,
            }
            reckoning.figures.push(lesson);
        }
        _ => {
            if !attempt(crew.success(None, modifier), stream, &mut reckoning) {
                reckoning.ending = Ending::Failed;
            }
        }
    }
    let succeeded = reckoning.ending == Ending::Succeeded;
    items.retain(|(_, count)| succeeded && *count > 0.0);
    let fetched = venture.sells.map_or(0.0, |shares| run.worth * shares[usize::from(succeeded)]);
    reckoning.money = tame(fetched + if succeeded { venture.pay } else { 0.0 });
    Spoils { reckoning, items }
}

/// Rolls against a chance, notes it, and says whether it came about.
pub fn attempt(chance: Figure, stream: &mut Stream, reckoning: &mut Reckoning) -> bool {
    let mut tried = chance;
    tried.roll = Some(stream.unit());
    let came_about = tried.came_about();
    reckoning.figures.push(tried);
    came_about
}

pub fn draw([low, high]: [u32; 2], stream: &mut Stream) -> u32 {
    low + stream.below((high - low) as usize + 1) as u32
}

/// Each member practises their own skill, and the passive skills that they brought to it.
pub fn train(sim: &mut Sim, run: &Run, hours: f64, stream: &mut Stream) {
    let (defs, share) = (sim.realm.defs.clone(), sim.realm.settings.activities.passive_practice);
    for member in &run.members {
        let feeds = defs.activities.feeds.iter().filter(|feed| crew(&sim.realm, run).is_fed(feed, member));
        let mut passive: Vec<_> =
            feeds.map(|feed| feed.skill).filter(|it| member.skill != Some(*it)).collect();
        passive.dedup();
        let own = member.skill.map(|skill| (skill, hours));
        let lessons = own.into_iter().chain(passive.into_iter().map(|skill| (skill, hours * share)));
        for (skill, hours) in lessons.filter(|(_, hours)| *hours > 0.0) {
            skills::practise_with(sim, member.person, skill, hours, stream);
        }
    }
}

/// The venture's effects, and what its members now know of the place.
pub fn follow_up(sim: &mut Sim, run: &Run, ending: Ending) {
    let (defs, site) = (sim.realm.defs.clone(), sim.realm.routes.outermost(run.place));
    let (venture, succeeded) = (&defs.activities.ventures[run.venture], ending == Ending::Succeeded);
    for member in &run.members {
        sim.run(if succeeded { &venture.success } else { &venture.failure }, roles(run, member.person));
        if let Some(stage) = venture.charts.filter(|_| succeeded) {
            venturer(sim, member.person).charts.set(site, stage);
        }
    }
}

/// Whole items, with the odd ones going to the first members.
fn share_out(sim: &mut Sim, run: &Run, item: ItemId, count: f64) {
    let mut left = count;
    for (index, member) in run.members.iter().enumerate() {
        let share = (left / (run.members.len() - index) as f64).ceil();
        goods::add(sim, Holder::Person(member.person), item, share);
        left -= share;
    }
}

pub fn build(sim: &mut Sim, run: &Run, work: f64) {
    let (defs, who) = (sim.realm.defs.clone(), run.members[0].person);
    let Some(project) = &defs.activities.ventures[run.venture].project else { return };
    let (before, site) =
        (sim.realm.project_work(run.venture, run.place), sim.realm.routes.outermost(run.place));
    let done = (before + work).min(project.needs);
    Arc::make_mut(&mut sim.realm.state.ventures.projects).insert((run.venture, site), done);
    if before < project.needs && done >= project.needs {
        sim.emit(Happening::project_finished(who, run.venture, site));
        sim.run(&project.then, roles(run, who));
    }
}

fn roles(run: &Run, person: PersonId) -> Roles {
    Roles { person, target: run.target, place: Some(run.place), topic: None }
}
