//! Taking a crime to the authorities.

use std::sync::Arc;

use fateloom_model::event::Happening;
use fateloom_model::id::{GroupId, PersonId, VerbId};
use fateloom_model::random::Purpose;
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;
use fateloom_model::state::{Belief, Deed, Due, Matter, Repeat, Report, Standing, Telling};
use fateloom_model::time::Span;

use super::add_heat;
use crate::core::Sim;
use crate::minds::psyche::beliefs;
use crate::minds::relations::groups;

/// Has a witness make up their mind whether to report what they saw `actor` do. A player's is their own.
pub(super) fn consider(sim: &mut Sim, who: PersonId, actor: PersonId, deed: &Arc<Deed>) {
    let mut stream = sim.social_stream(who, Purpose::Rumor);
    if !sim.person(who).profile.player && stream.chance(sim.realm.report_chance(who, actor, deed.verb)) {
        let [soonest, latest] = sim.realm.settings.rumor.report_delay;
        let due = sim.now() + Span::from_minutes(stream.between(soonest, latest));
        sim.social_mut(who).repute.pending.push((deed.clone(), due));
        sim.schedule(due, Due::Report(who));
    }
}

/// Counts a sighting, or else a warning, if counts are kept.
pub fn count(sim: &mut Sim, who: PersonId, actor: PersonId, verb: VerbId, is_warning: bool) {
    if sim.realm.settings.rumor.repeat_days > 0.0 {
        let Repeat { sightings, warnings, .. } = sim.realm.repeat(who, actor, verb);
        let (sightings, warnings) =
            (sightings.saturating_add((!is_warning).into()), warnings.saturating_add(is_warning.into()));
        let last = sim.now();
        sim.social_mut(who).repute.repeats.set((actor, verb), Repeat { sightings, warnings, last });
    }
}

/// Makes the reports that are due, if the witness is still about, believes it and is free to speak.
pub fn fall_due(sim: &mut Sim, who: PersonId) {
    let now = sim.now();
    for (deed, _) in Vec::from_iter(sim.social_mut(who).repute.pending.extract_if(.., |(_, due)| *due <= now))
    {
        let belief = sim.realm.social(who).psyche.belief(Matter::Incident(deed.incident));
        let is_able = sim.person(who).is_active()
            && sim.realm.settings.modules.rumor
            && sim.realm.settings.modules.psyche;
        if let Some(belief) = belief.filter(|belief| is_able && !belief.silenced).cloned() {
            lodge(sim, who, &belief);
        }
    }
}

/// Has someone report what they believe.
pub fn lodge(sim: &mut Sim, who: PersonId, belief: &Belief) {
    let chain = passed_on(belief, Telling { teller: who, at: sim.now(), shielded: None });
    let incident = belief.claim.accusation().map(|(deed, _)| deed.incident);
    sim.following(incident, |sim| make(sim, who, &Belief { chain, ..belief.clone() }));
}

/// Puts heat and infamy on whomever `told` accuses, and has the whole authority believe it.
pub fn make(sim: &mut Sim, by: PersonId, told: &Belief) {
    let Some((deed, accused)) = told.claim.accusation() else { return };
    if sim.realm.has_reported(by, accused, deed.incident) {
        return;
    }
    let (realm, rumor, at) = (&sim.realm, &sim.realm.settings.rumor, sim.now());
    let (severity, group) = (deed.severity.unwrap_or(0.0), authority(realm, deed));
    let heat =
        realm.crime(deed.verb).and_then(|crime| crime.heat).unwrap_or(severity * rumor.heat_per_severity);
    let heat = heat * realm.knob(realm.person(accused), Knob::Heat);
    let own = realm.person(by).profile.groups.iter().copied().filter(|own| Some(*own) != group);
    let infamy =
        own.map(|own| (own, rumor.infamy_groups)).chain(group.map(|group| (group, rumor.infamy_authority)));
    let infamy: Vec<(GroupId, f64)> = infamy.collect();
    let members = group.into_iter().flat_map(|group| realm.members(group));
    let members: Vec<PersonId> = members.filter(|member| ![by, accused].contains(member)).collect();
    let believed = Belief { strength: rumor.told_authority, at, silenced: false, ..told.clone() };

    add_heat(sim, accused, heat);
    for (group, infamy) in infamy {
        groups::add_standing(sim, accused, group, Standing { fame: 0.0, infamy: infamy * severity });
    }
    members.into_iter().for_each(|member| _ = beliefs::believe(sim, member, believed.clone()));
    sim.realm.state.rumors.reports.push_back(Report { deed: deed.clone(), by, accused, group, at });
    trim(sim);
    sim.emit(Happening::reported(by, accused, deed.verb, group, sim.realm.heat(accused)));
}

/// The group that a crime is reported to where it was done.
pub(super) fn authority(realm: &Realm, deed: &Deed) -> Option<GroupId> {
    let group = realm.crime(deed.verb).map_or(realm.defs.authority, |crime| crime.group);
    Some(realm.local_group(
        group.filter(|_| deed.severity.is_some() && realm.settings.modules.relations)?,
        deed.place,
    ))
}

/// A belief's chain with one more telling.
pub(super) fn passed_on(belief: &Belief, telling: Telling) -> Arc<[Telling]> {
    belief.chain.iter().copied().chain([telling]).collect()
}

pub(super) fn trim(sim: &mut Sim) {
    let (now, rumor, reports) = (sim.now(), &sim.realm.settings.rumor, &mut sim.realm.state.rumors.reports);
    while reports.len() > rumor.reports_kept as usize
        || reports.front().is_some_and(|old| (now - old.at).days() > rumor.report_days)
    {
        reports.pop_front();
    }
}
