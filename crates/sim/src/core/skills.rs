//! Getting better at things.

use fateloom_model::event::Happening;
use fateloom_model::id::{PersonId, SkillId};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::Cast;
use fateloom_model::settings::Knob;
use fateloom_model::state::Practice;

use super::Sim;
use super::agenda::Roles;

pub fn practise(sim: &mut Sim, who: PersonId, id: SkillId, hours: f64) {
    if hours > 0.0 {
        let mut stream = sim.person_mut(who).luck.draw(Purpose::Effects).stream();
        practise_with(sim, who, id, hours, &mut stream);
    }
}

/// The same, for a module that draws from a stream of its own.
pub fn practise_with(sim: &mut Sim, who: PersonId, id: SkillId, hours: f64, stream: &mut Stream) {
    let realm = &sim.realm;
    let (person, skill) = (realm.person(who), &realm.defs.skills[id]);
    let rate = skill.rate.unwrap_or(realm.settings.core.skill_rate)
        * person.profile.talents.or(id, 1.0)
        * realm.knob(person, Knob::Learning)
        * realm.consider_all(&skill.considerations, Cast::of(who), stream);
    let level = realm.skill_level(person, id);
    let gap = 1.0 - level / skill.max;
    set_level(sim, who, id, level + skill.max * (gap - gap_left(gap, skill.slowing, rate * hours)));
}

/// Counts as practice, and passes the milestones on the way up.
pub fn set_level(sim: &mut Sim, who: PersonId, id: SkillId, level: f64) {
    let (defs, now) = (sim.realm.defs.clone(), sim.now());
    let skill = &defs.skills[id];
    let (before, level) = (sim.realm.skill_level(sim.person(who), id), level.clamp(0.0, skill.max));
    sim.person_mut(who).skills.set(id, Practice { level, at: now, practised: now });
    for milestone in
        skill.milestones.iter().filter(|milestone| before < milestone.level && milestone.level <= level)
    {
        sim.emit(Happening::skill_reached(who, id, milestone.title.clone()));
        sim.run(&milestone.then, Roles::of(who));
    }
}

/// Stores each level as it is now. Call it before changing how skills decay.
pub fn settle(sim: &mut Sim, who: PersonId) {
    let (realm, person) = (&sim.realm, sim.person(who));
    let settled = |(id, practice): (SkillId, &Practice)| {
        (id, Practice { level: realm.skill_level(person, id), at: realm.now(), ..*practice })
    };
    sim.person_mut(who).skills = person.skills.iter().map(settled).collect();
}

/// Solves `d gap / d effort = −gap^slowing`, so that one long lesson teaches what two short ones do.
fn gap_left(gap: f64, slowing: f64, effort: f64) -> f64 {
    if slowing == 1.0 {
        return gap * libm::exp(-effort);
    }
    let power = 1.0 - slowing;
    let left = libm::pow(gap, power) - power * effort;
    if left > 0.0 { libm::pow(left, 1.0 / power).min(gap) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closed_form_agrees_with_small_steps() {
        for slowing in [0.0, 0.5, 1.0, 2.0, 3.5] {
            let stepped = (0..100_000).fold(0.9, |gap: f64, _| gap - libm::pow(gap, slowing) * 0.7e-5);
            assert!((gap_left(0.9, slowing, 0.7) - stepped).abs() < 1e-5, "slowing {slowing}");
        }
    }

    #[test]
    fn a_master_stays_one() {
        for slowing in [0.0, 0.5, 1.0, 2.0] {
            assert_eq!(gap_left(0.0, slowing, 3.0), 0.0);
        }
        assert_eq!(gap_left(0.2, 0.0, 3.0), 0.0);
    }
}
