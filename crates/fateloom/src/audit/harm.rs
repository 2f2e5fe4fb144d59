//! The check on illness and harm.

use std::collections::BTreeSet;

use fateloom_model::choice::Layer;
use fateloom_model::event::{Event, EventKind, Happening};
use fateloom_model::id::PersonId;
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;

use super::Check;
use crate::world::World;

/// Fails if someone is killed whom lethality should spare, an essential person dies of illness or harm,
/// a phase outstays its time or loses its effect, or someone is held in a fight that is over.
#[derive(Debug, Default)]
pub(super) struct Bodies {
    /// Each fault is told once, however long it lasts.
    told: BTreeSet<(PersonId, &'static str)>,
}

impl Check for Bodies {
    fn name(&self) -> &str {
        "bodies"
    }

    fn listens_to(&self) -> &[EventKind] {
        &[EventKind::Killed, EventKind::Succumbed]
    }

    fn sample(&mut self, world: &World, events: &[Event], failures: &mut Vec<String>) {
        let realm = world.realm();
        let deaths = events.iter().filter_map(|event| wrongful_death(realm, event));
        for (who, fault) in deaths.chain(realm.remaining().filter_map(|who| Some((who, fault(realm, who)?))))
        {
            if self.told.insert((who, fault)) {
                failures.push(format!("{}: {} {fault}", world.date(world.minute()), realm.name(who)));
            }
        }
    }
}

fn wrongful_death(realm: &Realm, event: &Event) -> Option<(PersonId, &'static str)> {
    let (Happening::Killed { person, .. } | Happening::Succumbed { person, .. }) = &event.what else {
        return None;
    };
    let who = realm.state.names.get(person)?;
    let is_shielded =
        event.what.kind() == EventKind::Killed && realm.knob(realm.person(who), Knob::Lethality) == 0.0;
    (is_shielded || realm.person(who).profile.essential).then_some((who, "died, and should have been spared"))
}

fn fault(realm: &Realm, who: PersonId) -> Option<&'static str> {
    let person = realm.person(who);
    let phases = realm.lingering(person).filter(|effect| effect.course.is_some());
    if realm.cases(who).any(|(_, case, _)| case.until < realm.now()) {
        Some("is in a phase that should have ended")
    } else if phases.count() != realm.cases(who).count() {
        Some("has courses and lingering effects that disagree")
    } else if person.activity.layer == Layer::Fight
        && realm.exchange_of(who).is_none()
        && !realm.is_fighting(who)
    {
        Some("is held in a fight that is over")
    } else {
        None
    }
}
