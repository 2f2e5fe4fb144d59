//! Witnesses, reports, gossip and hush. Without `psyche` nobody believes anything, so only heat and favours work.

pub mod gossip;
pub mod reports;

use std::sync::Arc;

use fateloom_model::event::Happening;
use fateloom_model::expr::tame;
use fateloom_model::id::{FeelingId, MemoryId, PersonId};
use fateloom_model::random::Purpose;
use fateloom_model::settings::Knob;
use fateloom_model::state::economy::Party;
use fateloom_model::state::{Belief, Claim, Deed, Reason, Source};

use super::psyche::memories::{self, Details};
use super::psyche::{beliefs, feelings};
use super::relations::ties;
use crate::core::{Sim, money};

/// Whether a witness can tell who it is that they see this plainly.
pub fn recognises(sim: &mut Sim, who: PersonId, actor: PersonId, plainness: f64) -> bool {
    let realm = &sim.realm;
    let is_known = realm.tie(who, actor).is_some() || realm.social(who).psyche.files.seek(actor).is_some();
    let chance = plainness * if is_known { 1.0 } else { realm.settings.rumor.recognize_stranger };
    sim.social_stream(who, Purpose::Rumor).chance(chance)
}

/// What seeing something leaves a witness with, and whether they will report it.
pub fn witness(
    sim: &mut Sim,
    who: PersonId,
    deed: &Arc<Deed>,
    blamed: Option<PersonId>,
    clarity: f64,
    sight: Option<MemoryId>,
) {
    let rumor = &sim.realm.settings.rumor;
    let importance = deed
        .severity
        .map_or(rumor.plain_memory, |severity| rumor.crime_memory + severity * rumor.severity_memory);
    let claim = Claim::Deed { deed: deed.clone(), blamed, denied: false };
    let belief = Belief::first_hand(claim, Source::Saw, clarity.max(rumor.saw_strength), sim.now());
    beliefs::believe(sim, who, belief);
    sim.emit(Happening::witnessed(who, deed.verb, blamed, deed.receiver, deed.place));
    if let Some(kind) = sight {
        memories::remember(sim, who, kind, Details::of_deed(deed, blamed, importance));
    }
    if deed.severity.is_some() {
        let feeling = sim.realm.crime(deed.verb).map_or(Some(FeelingId::WITNESSED), |crime| crime.feeling);
        feeling.into_iter().for_each(|feeling| feelings::feel(sim, who, feeling, blamed, None));
        blamed.into_iter().for_each(|actor| reports::consider(sim, who, actor, deed));
    }
    blamed.into_iter().for_each(|actor| reports::count(sim, who, actor, deed.verb, false));
}

/// Has `actor` try to keep a witness quiet with a bribe, which they have, or else with a threat.
pub fn silence(sim: &mut Sim, actor: PersonId, witness: PersonId, bribe: Option<f64>) {
    let chance = sim.realm.silence_chance(witness, bribe);
    // One draw serves for the day, so that only a better offer can change their mind.
    let key = sim.person(witness).luck.key.paired(sim.person(actor).luck.key).of(Purpose::Rumor);
    let success = key.nth(bribe.is_some().into()).nth_stream(sim.now().day() as u64).chance(chance);
    sim.emit(Happening::silenced(actor, witness, bribe, success, chance));
    if success {
        beliefs::silence(sim, witness, true, |belief| {
            belief.claim.accusation().is_some_and(|(_, blamed)| blamed == actor)
        });
    }
    match bribe {
        Some(amount) if success => {
            money::hand(sim, Party::Person(actor), Party::Person(witness), amount, &"bribe".into());
        }
        Some(_) => {}
        None => {
            feelings::feel(sim, witness, FeelingId::SCARED, Some(actor), None);
            let amount = sim.realm.settings.rumor.scare_regard;
            ties::move_regard(sim, witness, actor, amount, Some(Reason::Words("a threat".into())));
        }
    }
}

pub fn add_heat(sim: &mut Sim, who: PersonId, amount: f64) {
    if sim.realm.settings.modules.rumor {
        let heat = &mut sim.social_mut(who).repute.heat;
        *heat = tame(*heat + amount).max(0.0);
    }
}

/// A negative count settles favours.
pub fn owe(sim: &mut Sim, debtor: PersonId, creditor: PersonId, count: f64) {
    if sim.realm.settings.modules.rumor && debtor != creditor && count != 0.0 {
        let owes = &mut sim.social_mut(debtor).repute.owes;
        let owed = tame(owes.remove(creditor).unwrap_or(0.0) + count).max(0.0);
        owes.extend((owed > 0.0).then_some((creditor, owed)));
        sim.emit(Happening::owes(debtor, creditor, owed));
    }
}

/// A day's cooling, and the end of counts that have lapsed.
pub fn midnight(sim: &mut Sim, who: PersonId) {
    let (now, cooling, rumor) =
        (sim.now(), sim.realm.knob(sim.person(who), Knob::Cooling), &sim.realm.settings.rumor);
    let repute = &mut sim.realm.state.social[who].repute;
    let heat = if repute.heat > 0.0 { repute.heat * libm::pow(rumor.heat_decay, cooling) } else { 0.0 };
    repute.heat = if heat < rumor.heat_floor { 0.0 } else { heat };
    repute.repeats.retain(|_, repeat| (now - repeat.last).days() < rumor.repeat_days);
    reports::trim(sim);
}
