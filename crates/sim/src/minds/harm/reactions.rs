//! What a harm does to the minds of its victim and of those who see it.

use std::sync::Arc;

use fateloom_model::defs::harm::Malice;
use fateloom_model::id::{FeelingId, PersonId};
use fateloom_model::realm::exchanges::lean;
use fateloom_model::realm::harm::Mettle;
use fateloom_model::settings::Knob;
use fateloom_model::state::exchanges::Foes;
use fateloom_model::state::harm::Harm;
use fateloom_model::state::{Belief, Claim, Deed, Matter, Reason, Source};

use super::suspicion::{self, Finding};
use super::wounds::Setting;
use super::{marks, scars_mut};
use crate::core::Sim;
use crate::minds::exchanges::grudges;
use crate::minds::psyche::memories::{self, Details};
use crate::minds::psyche::{self, beliefs, feelings};
use crate::minds::relations::ties;
use crate::minds::rumor;

/// The most people that someone fears or resents, and the most places that they are wary of.
const MOST_KEPT: usize = 16;
/// The share of temper in what makes a victim furious. The rest is courage.
const TEMPER_SHARE: f64 = 0.6;

/// How a harm comes to light.
pub(super) struct Sighting {
    pub onlookers: Vec<PersonId>,
    pub setting: Setting,
    pub kills: bool,
}

pub(super) fn notice(sim: &mut Sim, harm: &Harm, Sighting { mut onlookers, setting, kills }: Sighting) {
    onlookers.retain(|who| *who != harm.to && harm.by != Some(*who));
    let is_direct = sim.realm.settings.harm.direct.contains(&harm.via);
    let deed = deed_of(sim, harm, kills, setting);
    sim.realm.state.rumors.crimes += u64::from(deed.severity.is_some() && sim.realm.settings.modules.rumor);
    // Anyone can see that a drowning or a slip was nobody's doing.
    let is_mystery = !is_direct && (setting != Setting::Loss || harm.by.is_some());
    let leads = is_mystery.then(|| suspicion::leads(&sim.realm, harm));
    // Those who are there when a slow harm tells did not see it done.
    let was_there = |who| harm.at == sim.now() || who == harm.to;
    let people = (!kills).then_some(harm.to).into_iter().chain(onlookers);

    for (who, was_there) in Vec::from_iter(people.map(|who| (who, was_there(who)))) {
        let finding = match &leads {
            Some(leads) => suspicion::seek(sim, who, harm, &deed, leads),
            None => harm.by.filter(|_| was_there).map(Finding::Saw),
        };
        let is_reported = match finding {
            Some(Finding::Saw(culprit)) if setting != Setting::Fight => see(sim, who, &deed, culprit),
            _ => false,
        };
        if who == harm.to {
            suffer(sim, harm, &deed, finding.map(Finding::culprit), setting);
        } else {
            look_on(sim, who, harm, &deed, finding, is_reported);
        }
    }
    if harm.intent == Malice::Meant {
        set_feuding(sim, harm);
    }
}

fn deed_of(sim: &Sim, harm: &Harm, kills: bool, setting: Setting) -> Arc<Deed> {
    let crime = harm.by.filter(|_| setting != Setting::Fight).and(sim.realm.usages.crime(harm.intent, kills));
    let plain = if kills { marks(sim).killing } else { marks(sim).harming };
    Arc::new(Deed {
        incident: harm.incident,
        verb: crime.unwrap_or(plain),
        actor: harm.by,
        receiver: Some(harm.to),
        object: harm.means.map(|item| sim.realm.item_label(item).into()),
        place: harm.place,
        at: harm.at,
        severity: crime.map(|_| if kills { 1.0 } else { harm.severity }),
    })
}

/// Has someone believe their eyes. Says whether it was a crime, whose memory and feeling `rumor` has seen to.
pub(super) fn see(sim: &mut Sim, who: PersonId, deed: &Arc<Deed>, culprit: PersonId) -> bool {
    let (is_victim, on) = (deed.receiver == Some(who), &sim.realm.settings.modules);
    let strength = if is_victim { 1.0 } else { sim.realm.settings.harm.witness_strength };
    let is_crime = deed.severity.is_some() && on.rumor && on.psyche;
    if is_crime {
        let sight = Some(sim.realm.defs.verbs[deed.verb].sight).filter(|_| !is_victim);
        rumor::witness(sim, who, deed, Some(culprit), strength, sight);
    } else {
        let claim = Claim::Deed { deed: deed.clone(), blamed: Some(culprit), denied: false };
        beliefs::believe(sim, who, Belief::first_hand(claim, Source::Saw, strength, sim.now()));
    }
    psyche::file_deed(sim, who, deed);
    is_crime
}

fn suffer(sim: &mut Sim, harm: &Harm, deed: &Arc<Deed>, blamed: Option<PersonId>, setting: Setting) {
    let (realm, who, marks, severity) = (&sim.realm, harm.to, marks(sim), harm.severity);
    let (set, [temper, courage]) =
        (&realm.settings.harm, [Mettle::Temper, Mettle::Courage].map(|it| realm.mettle(who, it)));
    let is_angry = temper * TEMPER_SHARE + courage * (1.0 - TEMPER_SHARE) >= set.anger_at;
    let felt = [
        Some(marks.in_pain),
        Some(marks.shaken).filter(|_| severity >= set.shaken_at),
        harm.by.or(blamed).map(|_| if is_angry { marks.furious } else { FeelingId::SCARED }),
    ];
    let (importance, wariness) = (set.memory + severity * set.memory_severity, severity * set.wary);
    let (place, blame) =
        (realm.routes.outermost(harm.place), severity * realm.usages.intents[harm.intent as usize]);
    let fear = blame * set.fear * (1.0 - lean(courage) * set.fear_courage);
    let (grudge, regard) =
        (blame * set.grudge * realm.knob(realm.person(who), Knob::Grudges), blame * set.regard);

    felt.into_iter().flatten().for_each(|feeling| feelings::feel(sim, who, feeling, blamed, None));
    if setting != Setting::Fight {
        let kind = if blamed.is_some() { marks.harmed } else { marks.came_to_harm };
        let details = Details {
            importance: Some(importance),
            about: blamed,
            place: Some(harm.place),
            ..Details::default()
        };
        memories::remember(sim, who, kind, details);
    }
    if wariness > 0.0 {
        let wary = &mut scars_mut(sim, who).wary;
        let level = (wary.remove(place).unwrap_or(0.0) + wariness).min(1.0);
        wary.make_room(MOST_KEPT, |_, level| *level);
        wary.set(place, level);
    }
    let Some(culprit) = blamed.filter(|_| blame > 0.0) else { return };
    let wrongs = &mut scars_mut(sim, who).wrongs;
    let mut wrong = wrongs.remove(culprit).unwrap_or_default();
    (wrong.resentment, wrong.fear) = ((wrong.resentment + blame).min(1.0), (wrong.fear + fear).min(1.0));
    wrongs.make_room(MOST_KEPT, |_, wrong| wrong.resentment + wrong.fear);
    wrongs.set(culprit, wrong);
    grudges::add(sim, who, culprit, grudge, Some(reason(deed, culprit)));
    ties::shift(sim, who, culprit, -regard, Some(reason(deed, culprit)));
}

fn look_on(
    sim: &mut Sim,
    who: PersonId,
    harm: &Harm,
    deed: &Arc<Deed>,
    finding: Option<Finding>,
    is_reported: bool,
) {
    let (set, marks, culprit) = (&sim.realm.settings.harm, marks(sim), finding.map(Finding::culprit));
    let importance = set.witness_memory + harm.severity * set.memory_severity / 2.0;
    let regard = harm.severity * set.witness_regard * sim.realm.usages.intents[harm.intent as usize];
    if !is_reported {
        feelings::feel(sim, who, marks.saw_harm, culprit, None);
        let (kind, details) = match finding {
            Some(Finding::Saw(_)) => {
                (sim.realm.defs.verbs[deed.verb].sight, Details::of_deed(deed, culprit, importance))
            }
            _ => {
                let (about, place) = (Some(harm.to), Some(harm.place));
                (marks.saw_hurt, Details { importance: Some(importance), about, place, ..Details::default() })
            }
        };
        memories::remember(sim, who, kind, details);
    }
    if let Some(finding) = finding.filter(|_| regard > 0.0) {
        let (culprit, regard) = (finding.culprit(), regard * finding.certainty());
        ties::shift(sim, who, culprit, -regard, Some(reason(deed, culprit)));
    }
}

/// A wrong guess must not be explained by what really happened.
fn reason(deed: &Arc<Deed>, culprit: PersonId) -> Reason {
    if deed.actor == Some(culprit) { Reason::Deed(deed.clone()) } else { Reason::Words("a suspicion".into()) }
}

/// Doing harm eases what the doer held against its victim.
pub(super) fn sate(sim: &mut Sim, by: PersonId, harm: &Harm) {
    if sim.realm.wrong(by, harm.to).resentment > 0.0 {
        let eased = harm.severity * sim.realm.settings.harm.sated;
        let wrong = scars_mut(sim, by).wrongs.entry(harm.to);
        wrong.resentment = (wrong.resentment - eased).max(0.0);
    }
}

fn set_feuding(sim: &mut Sim, harm: &Harm) {
    let (realm, amount) = (&sim.realm, harm.severity * sim.realm.settings.harm.feud);
    let Some(by) = harm.by.filter(|_| amount > 0.0 && realm.settings.modules.exchanges) else { return };
    if let Some((ours, theirs)) = realm.household(by).zip(realm.household(harm.to)).filter(|(a, b)| a != b) {
        let (foes, [one, other]) =
            (Foes::Groups(ours, theirs), [by, harm.to].map(|who| &realm.person(who).profile.name));
        let before = realm.feud_between(foes).map_or(0.0, |feud| realm.feud_strength(feud));
        grudges::set_feud(sim, foes, before + amount, Some(format!("what {one} did to {other}").into()));
    }
}

/// Those whom the dead knew, and who believe that they know who did it, will not forget.
pub(super) fn remember_killer(sim: &mut Sim, harm: &Harm) {
    let realm = &sim.realm;
    let known = realm.social(harm.to).circle.ties.iter().filter(|(who, _)| realm.remains(*who));
    let accusers = known.filter_map(|(who, _)| {
        Some((who, realm.social(who).psyche.belief(Matter::Incident(harm.incident))?.claim.accusation()?.1))
    });
    let importance = Some(realm.settings.harm.memory + realm.settings.harm.memory_severity);
    for (who, killer) in Vec::from_iter(accusers.filter(|(who, killer)| who != killer)) {
        let details =
            Details { importance, about: Some(killer), place: Some(harm.place), ..Details::default() };
        memories::remember(sim, who, marks(sim).killer, details);
    }
}
