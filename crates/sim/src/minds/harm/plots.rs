//! Traps and taints: laying them, falling foul of them, warning of them and doing away with them.

use std::sync::Arc;

use fateloom_model::choice::Layer;
use fateloom_model::defs::harm::{Means, Usage, Way};
use fateloom_model::event::Happening;
use fateloom_model::id::{CourseId, ItemId, PersonId, PlaceId, TrapId};
use fateloom_model::random::Purpose;
use fateloom_model::realm::exchanges::lean;
use fateloom_model::realm::harm::Mettle;
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::state::economy::Holder;
use fateloom_model::state::harm::{Hazard, Plot, Ploy};
use fateloom_model::state::{Belief, Claim, Deed, Matter, Source, Telling};
use fateloom_model::time::Span;

use super::wounds::{self, Blow};
use super::{marks, push_capped, reactions, scars_mut};
use crate::core::pools::Injury;
use crate::core::{Sim, goods, hazards, incidents};
use crate::minds::psyche::beliefs;

/// Who lays a trap or a taint, where, and for whom. What is `None` takes its default.
pub struct Laying {
    pub by: Option<PersonId>,
    pub place: PlaceId,
    pub victim: Option<PersonId>,
    pub seen_by: Option<Vec<PersonId>>,
    pub about: Option<Vec<PersonId>>,
}

/// What is tainted, and how badly.
pub struct Dosing {
    pub course: CourseId,
    /// The goods and who has them. `None` for the place's pot.
    pub goods: Option<(ItemId, Holder)>,
    pub servings: u32,
    pub severity: Option<f64>,
}

pub fn set_trap(sim: &mut Sim, id: TrapId, laying: Laying) {
    let Some(trap) = sim.realm.armory().map(|armory| armory.traps[id].clone()) else { return };
    let Laying { by, place, victim, .. } = laying;
    by.zip(trap.means).into_iter().for_each(|(by, means)| use_up(sim, by, means));
    lay(
        sim,
        laying,
        (Ploy::Trap(id), trap.severity),
        (Holder::Stock(place), trap.uses),
        |witnesses, number| Happening::trap_set(by, id, victim, witnesses, place, number),
    );
}

/// There are never more bad servings than goods.
pub fn taint(sim: &mut Sim, Dosing { course, goods, servings, severity }: Dosing, laying: Laying) {
    let (realm, Laying { by, place, victim, .. }) = (&sim.realm, &laying);
    let (by, place, victim, item) = (*by, *place, *victim, goods.map(|(item, _)| item));
    let servings =
        goods.map_or(servings, |(item, holder)| servings.min(realm.held_by(holder, item).ceil() as u32));
    if realm.armory().is_none() || servings == 0 {
        return;
    }
    let (poison, holder) = (poison(realm, course), goods.map_or(Holder::Stock(place), |(_, holder)| holder));
    let severity =
        severity.or(poison.and_then(|(_, means)| means.severity)).unwrap_or(realm.settings.harm.dose);
    by.zip(poison.map(|(item, _)| item)).into_iter().for_each(|(by, poison)| use_up(sim, by, poison));
    lay(sim, laying, (Ploy::Taint(course, item), severity), (holder, servings), |witnesses, number| {
        Happening::tainted(by, course, item, victim, witnesses, place, number)
    });
}

fn poison(realm: &Realm, course: CourseId) -> Option<(ItemId, &Means)> {
    realm.armory()?.means.iter().find(|(_, means)| means.usage == Usage::Dose && means.course == Some(course))
}

/// Takes one of a means from someone, if they have any.
pub(super) fn use_up(sim: &mut Sim, who: PersonId, means: ItemId) {
    if sim.person(who).items.or(means, 0.0) >= 1.0 {
        goods::add(sim, Holder::Person(who), means, -1.0);
    }
}

fn lay(
    sim: &mut Sim,
    Laying { by, place, victim, seen_by, about }: Laying,
    (ploy, severity): (Ploy, f64),
    (holder, left): (Holder, u32),
    event: impl FnOnce(Vec<PersonId>, u64) -> Happening<fateloom_model::event::ById>,
) {
    let mut witnesses = seen_by.unwrap_or_else(|| {
        let (onlookers, chance) =
            (super::onlookers(&sim.realm, place, &[by]), sim.realm.settings.harm.plot_seen);
        onlookers
            .into_iter()
            .filter(|who| sim.social_stream(*who, Purpose::Suspecting).chance(chance))
            .collect()
    });
    let (realm, at) = (&sim.realm, sim.now());
    witnesses.retain(|who| by != Some(*who));
    let about = about.unwrap_or_else(|| wounds::about(realm, place));
    let (verb, object) = match ploy {
        Ploy::Trap(id) => (marks(sim).setting, realm.armory().map(|armory| armory.traps[id].label.clone())),
        Ploy::Taint(_, item) => (marks(sim).dosing, item.map(|item| realm.item_label(item).into())),
    };
    let crime = by.and(realm.crime(verb)).map(|crime| crime.severity);
    let until = at + Span::from_hours(24.0 * realm.settings.harm.hazard_days);
    incidents::open(sim, |sim| {
        let incident = sim.realm.state.incidents;
        let deed =
            Arc::new(Deed { incident, verb, actor: by, receiver: None, object, place, at, severity: crime });
        let plot = Arc::new(Plot { deed: deed.clone(), ploy, severity, victim, about, until });
        sim.emit(event(witnesses.clone(), incident));
        sim.realm.state.rumors.crimes += u64::from(crime.is_some() && sim.realm.settings.modules.rumor);
        victim.into_iter().for_each(|victim| push_capped(&mut scars_mut(sim, victim).marked, plot.clone()));
        hazards::add(sim, Hazard { plot: plot.clone(), holder, left, sold_at: None });
        for who in witnesses {
            match by {
                Some(by) => _ = reactions::see(sim, who, &deed, by),
                None => discover(sim, who, &plot),
            }
        }
        if let Some(by) = by {
            let effects = sim.realm.defs.verbs[verb].then.clone();
            sim.run(&effects, Cast { target: victim, place: Some(place), ..Cast::of(by) }.into());
        }
    });
}

/// What lies in wait where someone has just started an action.
#[inline]
pub(super) fn started(sim: &mut Sim, who: PersonId) {
    if sim.realm.hazards_around(sim.person(who).place).next().is_some() {
        run_risks(sim, who);
    }
}

#[cold]
fn run_risks(sim: &mut Sim, who: PersonId) {
    let (realm, person) = (&sim.realm, sim.person(who));
    let is_about = !matches!(person.activity.layer, Layer::Down | Layer::Fight);
    let Some(act) = person.activity.act().filter(|_| is_about) else { return };
    let (eats, place) = (realm.usages.eating.contains(act.intent.action), person.place);
    let is_near = realm.state.perils.near.contains(&realm.region(place));
    let threats = realm.hazards_around(place).filter(|hazard| hazard.plot.threatens(who));
    for hazard in Vec::from_iter(threats.cloned()) {
        match hazard.plot.ploy {
            Ploy::Trap(id) if !is_near && !sim.realm.knows_of(who, &hazard.plot) => {
                risk(sim, who, id, &hazard)
            }
            Ploy::Taint(_, None) if eats => {
                hazards::spend(sim, &hazard, 1);
                dose(sim, who, &Hazard { sold_at: Some(hazard.plot.deed.place), ..hazard });
            }
            _ => {}
        }
    }
}

fn risk(sim: &mut Sim, who: PersonId, id: TrapId, hazard: &Hazard) {
    let (realm, set) = (&sim.realm, &sim.realm.settings.harm);
    let Some((hidden, catch)) =
        realm.armory().map(|armory| (armory.traps[id].hidden, armory.traps[id].catch))
    else {
        return;
    };
    let chance = catch.unwrap_or(set.catch)
        * (1.0 - lean(realm.mettle(who, Mettle::Careful)) * set.careful)
        * if hidden { 1.0 } else { set.seen_catch };
    if sim.social_stream(who, Purpose::Harming).chance(chance) {
        spring(sim, who, hazard, None, None);
    } else if !hidden {
        discover(sim, who, &hazard.plot);
    }
}

pub fn spring(
    sim: &mut Sim,
    who: PersonId,
    hazard: &Hazard,
    seen_by: Option<Vec<PersonId>>,
    about: Option<Vec<PersonId>>,
) {
    let (plot, place) = (&hazard.plot, hazard.plot.deed.place);
    let (Ploy::Trap(id), Some(armory)) = (plot.ploy, sim.realm.armory()) else { return };
    let (kind, means) = (Some(armory.traps[id].kind), armory.traps[id].means);
    let injury = Injury { by: plot.deed.actor, kind, means, ..Injury::by_way_of(Way::Trap) };
    hazards::spend(sim, hazard, 1);
    sim.following(Some(plot.number()), |sim| sim.emit(Happening::trap_sprung(who, id, place, plot.number())));
    let blow = Blow {
        plot: Some(plot.clone()),
        place: Some(place),
        seen_by,
        about,
        ..Blow::new(who, plot.severity, injury)
    };
    wounds::inflict(sim, blow);
    discover(sim, who, plot);
    unmark(sim, plot);
}

/// Someone has had a bad serving.
pub fn dose(sim: &mut Sim, who: PersonId, hazard: &Hazard) {
    let (realm, plot) = (&sim.realm, &hazard.plot);
    let Ploy::Taint(course, _) = plot.ploy else { return };
    let injury = Injury {
        by: plot.deed.actor,
        means: poison(realm, course).map(|(item, _)| item),
        ..Injury::by_way_of(Way::Dose)
    };
    let served = hazard.sold_at.map(|place| servers(realm, place)).unwrap_or_default();
    wounds::inflict(
        sim,
        Blow {
            course: Some(course),
            plot: Some(plot.clone()),
            served,
            ..Blow::new(who, plot.severity, injury)
        },
    );
    unmark(sim, plot);
}

/// The owner of a place, and those who are at work there.
fn servers(realm: &Realm, place: PlaceId) -> Vec<PersonId> {
    let (owner, around) = (realm.owner(place), realm.people_around(place).iter().copied());
    let staff = around.filter(|who| realm.person(*who).activity.layer == Layer::Job && owner != Some(*who));
    staff.chain(owner).collect()
}

pub fn disarm(sim: &mut Sim, by: Option<PersonId>, hazard: &Hazard) {
    let plot = &hazard.plot;
    let trap = if let Ploy::Trap(id) = plot.ploy { Some(id) } else { None };
    hazards::spend(sim, hazard, hazard.left);
    unmark(sim, plot);
    sim.following(Some(plot.number()), |sim| {
        sim.emit(Happening::disarmed(by, trap, plot.deed.place, plot.number()))
    });
}

/// Does away with all that someone knows of at a place, or with just the traps of one kind.
pub fn disarm_known(sim: &mut Sim, who: PersonId, place: PlaceId, kind: Option<TrapId>) {
    let is_wanted =
        |plot: &Plot| kind.is_none_or(|id| plot.ploy == Ploy::Trap(id)) && sim.realm.knows_of(who, plot);
    for hazard in Vec::from_iter(sim.realm.hazards_around(place).filter(|it| is_wanted(&it.plot)).cloned()) {
        disarm(sim, Some(who), &hazard);
    }
}

/// Has `who` tell `other` of whatever they know to be meant for them, if they care to.
pub(super) fn warn(sim: &mut Sim, who: PersonId, other: PersonId) {
    let realm = &sim.realm;
    let marked = realm.scars(other).into_iter().flat_map(|scars| &scars.marked);
    let untold = marked.filter(|plot| {
        realm.now() < plot.until
            && plot.deed.actor != Some(who)
            && !realm.person(who).profile.player
            && realm.regard(who, other) >= realm.settings.harm.warn_at
            && !realm.knows_of(other, plot)
    });
    let known = untold.filter_map(|plot| {
        let belief = realm.social(who).psyche.belief(Matter::Incident(plot.number()))?;
        (!belief.silenced).then(|| (plot.clone(), belief.clone()))
    });
    for (plot, belief) in Vec::from_iter(known) {
        let at = sim.now();
        let chain =
            belief.chain.iter().copied().chain([Telling { teller: who, at, shielded: None }]).collect();
        beliefs::believe(sim, other, Belief { at, chain, ..belief });
        let warning = Happening::forewarned(who, other, plot.deed.place, plot.number());
        sim.following(Some(plot.number()), |sim| sim.emit(warning));
    }
}

/// Has someone know that it is there, though not whose work it is.
fn discover(sim: &mut Sim, who: PersonId, plot: &Plot) {
    if !sim.realm.knows_of(who, plot) && sim.realm.remains(who) {
        let (claim, strength) = (
            Claim::Deed { deed: plot.deed.clone(), blamed: None, denied: false },
            sim.realm.settings.harm.witness_strength,
        );
        beliefs::believe(sim, who, Belief::first_hand(claim, Source::Saw, strength, sim.now()));
    }
}

/// There is no more point in warning its victim.
fn unmark(sim: &mut Sim, plot: &Plot) {
    if let Some(victim) = plot.victim.filter(|victim| sim.realm.scars(*victim).is_some()) {
        scars_mut(sim, victim).marked.retain(|marked| marked.number() != plot.number());
    }
}
