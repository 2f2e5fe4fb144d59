//! Guessing who was behind a harm that nobody saw done.

use std::sync::Arc;

use fateloom_model::collections::Sparse;
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::random::Purpose;
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;
use fateloom_model::state::harm::Harm;
use fateloom_model::state::{Belief, Claim, Deed, Matter, Source};

use crate::core::Sim;
use crate::minds::psyche::beliefs;

/// However well someone is liked, this share of the evidence against them counts.
const NAGGING_DOUBT: f64 = 0.1;

/// Whom someone holds to blame.
#[derive(Clone, Copy)]
pub(super) enum Finding {
    Saw(PersonId),
    /// With the strength of the suspicion.
    Suspects(PersonId, f64),
}

impl Finding {
    pub fn culprit(self) -> PersonId {
        let (Self::Saw(culprit) | Self::Suspects(culprit, _)) = self;
        culprit
    }

    pub fn certainty(self) -> f64 {
        if let Self::Suspects(_, strength) = self { strength } else { 1.0 }
    }
}

/// The evidence that anyone could go by. Grudges are looked for among those whom the victim has had to do with.
pub(super) fn leads(realm: &Realm, harm: &Harm) -> Sparse<PersonId, f64> {
    let (set, social) = (&realm.settings.harm, realm.social(harm.to));
    let about = harm.about.iter().chain(harm.plot.iter().flat_map(|plot| &plot.about));
    let mut leads = Sparse::from_iter(about.map(|who| (*who, set.suspect_about)));
    harm.served.iter().for_each(|who| *leads.entry(*who) += set.suspect_served);
    let known = social
        .circle
        .ties
        .iter()
        .map(|(who, _)| who)
        .chain(social.dealings.grudges.iter().map(|(who, _)| who));
    known.chain(harm.by).for_each(|who| _ = leads.entry(who));
    leads.retain(|who, evidence| {
        *evidence += realm.animosity(who, harm.to) * set.suspect_grudge;
        *evidence > 0.0
    });
    leads
}

/// Has someone look for a culprit. A suspicion becomes a belief here; what they saw is left to the caller.
pub(super) fn seek(
    sim: &mut Sim,
    who: PersonId,
    harm: &Harm,
    deed: &Arc<Deed>,
    leads: &Sparse<PersonId, f64>,
) -> Option<Finding> {
    let mut stream = sim.social_stream(who, Purpose::Suspecting);
    let (realm, set) = (&sim.realm, &sim.realm.settings.harm);
    let heard =
        harm.plot.as_ref().and_then(|plot| realm.social(who).psyche.belief(Matter::Incident(plot.number())));
    let heard = heard.and_then(|belief| Some((belief.claim.accusation()?.1, belief)));
    if let Some((culprit, _)) = heard.filter(|(_, belief)| belief.source() == Source::Saw) {
        sim.emit(Happening::blamed(who, culprit, harm.to));
        return Some(Finding::Saw(culprit));
    }
    let mut leads = leads.clone();
    heard.into_iter().for_each(|(named, belief)| *leads.entry(named) += belief.strength * set.suspect_told);
    leads.retain(|suspect, evidence| {
        let regard = realm.regard(who, suspect);
        let slant = if regard < 0.0 { set.suspect_spite } else { set.suspect_loyal };
        *evidence *= (1.0 - regard * slant).max(NAGGING_DOUBT);
        ![who, harm.to].contains(&suspect) && realm.remains(suspect)
    });
    let suspicion = realm.knob(realm.person(who), Knob::Suspicion);
    let wonders = stream.chance(set.suspect * suspicion);
    let drawn = stream.weighted(leads.as_slice().iter().map(|lead| (*lead, lead.1))).filter(|_| wonders);
    let held = drawn.map(|(suspect, evidence)| {
        (suspect, (evidence * set.suspect_strength * suspicion).min(set.suspect_max))
    });
    let (suspect, strength) = held.filter(|(_, strength)| *strength >= set.suspect_floor)?;

    let claim = Claim::Deed { deed: deed.clone(), blamed: Some(suspect), denied: false };
    beliefs::believe(sim, who, Belief::first_hand(claim, Source::Assumed, strength, sim.now()));
    sim.emit(Happening::suspected(who, suspect, harm.to, strength, harm.by == Some(suspect)));
    Some(Finding::Suspects(suspect, strength))
}
