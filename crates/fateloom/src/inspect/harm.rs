//! Wounds, fears and suspicions, the harms on record, and what lies in wait.

use std::collections::BTreeMap;

use fateloom_model::collections::{Filed, Ordered};
use fateloom_model::defs::harm::{Malice, Stance, Usage, Way};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::state::economy::Holder;
use fateloom_model::state::harm::{Harm, Hazard, Ploy};
use schemars::JsonSchema;
use serde::Serialize;

use super::provenance;
use crate::world::World;

/// What harm has done to someone, in body and mind.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HurtsView {
    /// The sum over their wounds. It can pass 1.
    pub hurt: f64,
    /// Whether they are down.
    pub down: bool,
    /// Whether they want to get away.
    pub fleeing: bool,
    /// With their weapon and their hurt counted.
    pub might: f64,
    /// The best weapon that they carry.
    pub weapon: Option<Name>,
    /// Their open wounds.
    pub wounds: Vec<WoundView>,
    /// What they feel toward each person whom they blame for harm.
    pub wrongs: Vec<WrongView>,
    /// By place, how wary they are of it.
    pub wary: BTreeMap<Name, f64>,
    /// Their own guesses at who did what.
    pub suspicions: Vec<SuspicionView>,
}

/// An open wound.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WoundView {
    /// Its course.
    pub course: Name,
    /// What it adds to their hurt now.
    pub hurt: f64,
    /// The latest harm that went into it.
    pub harm: HarmView,
}

/// What someone feels toward a person whom they blame.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WrongView {
    /// Whom they blame.
    pub other: Name,
    /// From 0 to 1.
    pub resentment: f64,
    /// From 0 to 1.
    pub fear: f64,
    /// Their wish for revenge.
    pub vengeance: f64,
    /// The chance that a blow between the two is theirs.
    pub odds: f64,
}

/// A guess at a culprit.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SuspicionView {
    /// Whom they suspect.
    pub suspect: Name,
    /// Of which incident.
    pub incident: u64,
    /// How sure they are.
    pub strength: f64,
    /// Whether they are right.
    pub right: bool,
    /// The belief, and how they came by it, in words.
    pub why: String,
}

/// A harm as it really was.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HarmView {
    /// The incident that its events and the beliefs about it share.
    pub incident: u64,
    /// When.
    pub minute: f64,
    /// Where.
    pub place: Name,
    /// Its victim.
    pub person: Name,
    /// Its doer.
    pub by: Option<Name>,
    /// Its kind.
    pub kind: Name,
    /// From 0 to 1.
    pub severity: f64,
    /// How it reached them.
    pub via: Way,
    /// Why it was done.
    pub intent: Malice,
    /// With what.
    pub means: Option<Name>,
    /// The wound that fitted it.
    pub wound: Option<Name>,
    /// The course that it brought.
    pub course: Option<Name>,
    /// The number of the trap or taint behind it.
    pub cause: Option<u64>,
}

/// A trap, or what one holder has of a taint.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HazardView {
    /// The incident of its laying, by which inputs and beliefs know it.
    pub number: u64,
    /// Its kind, if it is a trap.
    pub trap: Option<Name>,
    /// What it brings, if it is a taint.
    pub course: Option<Name>,
    /// The goods that it is in. None for a trap or a pot.
    pub item: Option<Name>,
    /// Where it was laid.
    pub place: Name,
    /// The place, person or household that has it now.
    pub holder: Name,
    /// Who laid it.
    pub by: Option<Name>,
    /// For whom.
    pub victim: Option<Name>,
    /// How bad its harm is.
    pub severity: f64,
    /// Its uses or servings.
    pub left: u32,
    /// The minute when it stops working.
    pub until: f64,
}

/// A means of harm that the pack declares.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MeansView {
    /// The item that it is carried as.
    pub item: Name,
    /// How it is used.
    pub usage: Usage,
    /// How bad its harm is.
    pub severity: Option<f64>,
    /// The course that it brings.
    pub course: Option<Name>,
}

/// A kind of trap that the pack declares.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TrapView {
    /// Its id.
    pub id: Name,
    /// It in words: "a snare".
    pub label: Name,
    /// The item that it is made with.
    pub means: Option<Name>,
}

impl World {
    /// Someone's wounds, and what harm has left in their mind.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn hurts(&self, person: &str) -> Result<HurtsView, Mistake> {
        let realm = self.realm();
        let who = realm.state.names.find(person)?;
        let wounds = realm.wounds(who);
        let wrongs = realm.scars(who).into_iter().flat_map(|scars| scars.wrongs.iter());
        let wary = realm.scars(who).into_iter().flat_map(|scars| scars.wary.iter());
        let suspicions = realm.suspicions(who).filter_map(|(suspect, belief)| {
            let (deed, _) = belief.claim.accusation()?;
            Some(SuspicionView {
                suspect: realm.name(suspect),
                incident: deed.incident,
                strength: belief.strength,
                right: deed.actor == Some(suspect),
                why: provenance::of_belief(self, who, belief),
            })
        });
        Ok(HurtsView {
            hurt: realm.hurt(who),
            down: realm.is_down(who),
            fleeing: realm.is_fleeing(who),
            might: realm.might(who),
            weapon: realm.weapon(who).map(|(item, _)| realm.name(item)),
            wounds: Vec::from_iter(wounds.map(|(id, by, hurt)| WoundView {
                course: realm.name(id),
                hurt,
                harm: harm(realm, by),
            })),
            wrongs: Vec::from_iter(wrongs.map(|(other, wrong)| WrongView {
                other: realm.name(other),
                resentment: wrong.resentment,
                fear: wrong.fear,
                vengeance: realm.vengeance(who, other),
                odds: realm.fighting_odds(who, other),
            })),
            wary: wary.map(|(place, level)| (realm.name(place), *level)).filed(),
            suspicions: suspicions.collect(),
        })
    }

    /// The latest `harm.recent` harms, and any older that are still unnoticed, oldest first.
    pub fn harms(&self) -> Vec<HarmView> {
        let realm = self.realm();
        let recent = &realm.state.perils.recent;
        let unnoticed =
            realm.remaining().filter_map(|who| realm.scars(who)).flat_map(|scars| &scars.unnoticed);
        let all = unnoticed.filter(|each| !recent.contains(each)).chain(recent.iter());
        let mut harms = Vec::from_iter(all.map(|each| harm(realm, each)));
        harms.order_by(|a, b| a.minute.total_cmp(&b.minute));
        harms
    }

    /// Every trap and taint that can still do harm.
    pub fn hazards(&self) -> Vec<HazardView> {
        self.realm().hazards().map(|each| hazard(self.realm(), each)).collect()
    }

    /// The chance of each answer that a character would now give to a blow between them and `other`.
    ///
    /// # Errors
    /// If either is unknown or absent.
    pub fn stances(&self, person: &str, other: &str) -> Result<BTreeMap<Stance, f64>, Mistake> {
        let realm = self.realm();
        let stances = realm.stances(realm.find_active(person)?, realm.find_active(other)?);
        let total: f64 = stances.iter().map(|(_, weight)| weight).sum();
        Ok(stances.map(|(stance, weight)| (stance, if total > 0.0 { weight / total } else { 0.0 })).into())
    }

    /// The pack's means of harm. There are none while `modules.harm` is off.
    pub fn means(&self) -> Vec<MeansView> {
        let realm = self.realm();
        let all = realm.armory().into_iter().flat_map(|armory| armory.means.iter());
        Vec::from_iter(all.map(|(item, means)| MeansView {
            item: realm.name(item),
            usage: means.usage,
            severity: means.severity,
            course: means.course.map(|course| realm.name(course)),
        }))
    }

    /// The pack's kinds of trap. There are none while `modules.harm` is off.
    pub fn traps(&self) -> Vec<TrapView> {
        let realm = self.realm();
        let all = realm.armory().into_iter().flat_map(|armory| armory.traps.iter());
        Vec::from_iter(all.filter(|(id, _)| realm.state.names.is_live(*id)).map(|(id, trap)| TrapView {
            id: realm.name(id),
            label: trap.label.clone(),
            means: trap.means.map(|item| realm.name(item)),
        }))
    }
}

fn harm(realm: &Realm, harm: &Harm) -> HarmView {
    HarmView {
        incident: harm.incident,
        minute: harm.at.minutes(),
        place: realm.name(harm.place),
        person: realm.name(harm.to),
        by: harm.by.map(|by| realm.name(by)),
        kind: realm.name(harm.kind),
        severity: harm.severity,
        via: harm.via,
        intent: harm.intent,
        means: harm.means.map(|item| realm.name(item)),
        wound: harm.wound.map(|wound| realm.name(wound)),
        course: harm.course.map(|course| realm.name(course)),
        cause: harm.plot.as_ref().map(|plot| plot.number()),
    }
}

fn hazard(realm: &Realm, Hazard { plot, holder, left, .. }: &Hazard) -> HazardView {
    let (trap, course, item) = match plot.ploy {
        Ploy::Trap(trap) => (Some(realm.name(trap)), None, None),
        Ploy::Taint(course, item) => (None, Some(realm.name(course)), item.map(|item| realm.name(item))),
    };
    HazardView {
        number: plot.number(),
        trap,
        course,
        item,
        place: realm.name(plot.deed.place),
        holder: match *holder {
            Holder::Stock(place) => realm.name(place),
            Holder::Pantry(group) => realm.name(group),
            Holder::Person(who) => realm.name(who),
        },
        by: plot.deed.actor.map(|by| realm.name(by)),
        victim: plot.victim.map(|victim| realm.name(victim)),
        severity: plot.severity,
        left: *left,
        until: plot.until.minutes(),
    }
}
