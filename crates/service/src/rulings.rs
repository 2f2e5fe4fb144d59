//! Settlements, written as the inputs that would bring them about again under any rules.

use std::collections::BTreeMap;

use fateloom::activities::{Aspect, Figure, Reckoning};
use fateloom::input::{SettlePhase, SettleVenture};
use fateloom::{Event, Happening, Input, Name, World};

/// What the dice did to one venture.
pub struct Ruling {
    /// The engine's number for it.
    pub run: u64,
    pub input: Input,
}

/// The rulings of one step, for the ventures that a character is at.
pub fn of(world: &World, events: &[Event], is_character: impl Fn(&Name) -> bool) -> Vec<Ruling> {
    let ruling = |event: &Event| {
        let (Happening::PhaseSettled { person, others, number, reckoning, .. }
        | Happening::VentureSettled { person, others, number, reckoning, .. }) = &event.what
        else {
            return None;
        };
        // A trip's last phase ends in the same step as the trip, and one ruling covers both.
        let input = match (&event.what, find(events, *number)) {
            _ if !is_character(person) && !others.iter().any(&is_character) => return None,
            (Happening::VentureSettled { .. }, (last_phase, _)) => of_venture(person, reckoning, last_phase),
            (_, (_, true)) => return None,
            _ => of_phase(world, person, *number, reckoning),
        };
        Some(Ruling { run: *number, input })
    };
    events.iter().filter_map(ruling).collect()
}

/// The phase of a venture that these events settle, and whether they settle the whole.
fn find(events: &[Event], run: u64) -> (Option<&Reckoning>, bool) {
    let phase = events.iter().find_map(|event| match &event.what {
        Happening::PhaseSettled { number, reckoning, .. } if *number == run => Some(&**reckoning),
        _ => None,
    });
    let ends =
        |event: &Event| matches!(event.what, Happening::VentureSettled { number, .. } if number == run);
    (phase, events.iter().any(ends))
}

fn of_venture(leader: &Name, reckoning: &Reckoning, last_phase: Option<&Reckoning>) -> Input {
    let mut ruling = SettleVenture::new(leader, reckoning.ending).money(reckoning.money);
    ruling.items = reckoning.items.iter().cloned().collect();
    ruling.wounds = last_phase.map(wounds).unwrap_or_default().into_iter().collect();
    ruling.work = figures(reckoning, Aspect::Yield).find(|it| it.about.is_none()).map(|it| it.value.into());
    if let Some((skill, lesson)) = reckoning.taught.as_ref().zip(figures(reckoning, Aspect::Lesson).next()) {
        ruling = ruling.skill(skill).lesson(lesson.value);
    }
    ruling.into()
}

fn of_phase(world: &World, leader: &Name, run: u64, reckoning: &Reckoning) -> Input {
    let encounters =
        |won| figures(reckoning, Aspect::Success).filter(|it| it.came_about() == won).count() as u32;
    let mut ruling = SettlePhase::new(leader, reckoning.ending, reckoning.quality.unwrap_or_default())
        .won(encounters(true))
        .lost(encounters(false));
    ruling.wounds = wounds(reckoning).into_iter().collect();
    ruling.mending = figures(reckoning, Aspect::Mending).next().map(|it| it.value.min(1.0).into());
    if let Some(run) = world.venture(run) {
        ruling = ruling.supplies(run.supplies).cargo(run.cargo);
    }
    ruling.into()
}

fn wounds(reckoning: &Reckoning) -> BTreeMap<Name, f64> {
    let mut wounds = BTreeMap::new();
    for (who, damage) in
        figures(reckoning, Aspect::Damage).filter_map(|it| Some((it.about.clone()?, it.value)))
    {
        *wounds.entry(who).or_default() += damage;
    }
    wounds
}

fn figures(reckoning: &Reckoning, aspect: Aspect) -> impl Iterator<Item = &Figure> {
    reckoning.figures.iter().filter(move |figure| figure.aspect == aspect)
}
