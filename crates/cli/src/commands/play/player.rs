//! What the player sees and knows. Nothing here gives away a hidden exit, or a place behind one.

use std::collections::{BTreeMap, BTreeSet};

use fateloom::combat::FightView;
use fateloom::view::{Description, ExitView, PersonView, PlaceView};
use fateloom::{Direction, Name, World};

use super::matching::{Fit, best, fit, only};
use super::refusal::{Outcome, Refusal};
use super::wording::{second_person, sentence, shortened};
use crate::people::{self, place_name};

/// The skills that every world has.
pub const SKILLS: [&str; 5] = ["swim", "climb", "pick", "search", "flee"];

#[derive(Clone)]
pub struct Player {
    pub world: World,
    pub id: Name,
    pub name: String,
}

impl Player {
    pub fn new(world: World, id: Name) -> Self {
        Self { name: people::name(&world, &id), world, id }
    }

    /// A sentence that may be about the player, as it would be said to them.
    pub fn addressed(&self, text: &str) -> String {
        let text = text.replace(&format!("`{}` cannot", self.id), "you cannot");
        sentence(&second_person(&text.replace("not their job", "not your job"), &self.name))
    }

    pub fn describe(&self) -> Outcome<Description> {
        Ok(self.world.describe(&self.id)?)
    }

    pub fn here(&self) -> Outcome<PlaceView> {
        Ok(self.world.place(&self.world.body(&self.id)?.place)?)
    }

    pub fn exits(&self) -> Vec<ExitView> {
        self.world.exits(&self.id).unwrap_or_default()
    }

    /// The places that are no walk from `place`: the outermost around it first, then all inside that.
    pub fn grounds(&self, place: &str) -> Vec<PlaceView> {
        let grounds = self.world.grounds(place).unwrap_or_default();
        grounds.iter().filter_map(|place| self.world.place(place).ok()).collect()
    }

    /// Everyone else who is no walk away.
    pub fn company(&self) -> Vec<PersonView> {
        let around = self.here().ok().and_then(|here| self.world.people_around(&here.id).ok());
        let others = around.into_iter().flatten().filter(|id| *id != self.id);
        others.filter_map(|id| self.world.glance(&id).ok()).collect()
    }

    /// The places that the player knows how to reach, be it through water or a locked door.
    pub fn known_places(&self) -> Vec<PlaceView> {
        let places = self.world.places();
        let mut beside: BTreeMap<&Name, Vec<&Name>> = BTreeMap::new();
        for place in &places {
            let links = place.links.iter().filter(|link| !link.hidden).map(|link| &link.to);
            beside.entry(&place.id).or_default().extend(links.chain(&place.parent));
            place.parent.iter().for_each(|parent| beside.entry(parent).or_default().push(&place.id));
        }
        let behind_secrets = places.iter().flat_map(|place| &place.links).filter(|link| link.hidden);
        let is_found = |to: &Name| self.world.route(&self.id, to).is_ok_and(|route| route.is_some());
        let mut pending = Vec::from_iter(behind_secrets.map(|link| link.to.clone()).filter(is_found));
        pending.extend(self.exits().into_iter().map(|exit| exit.link.to));
        pending.extend(self.here().map(|here| here.id));

        let mut known = BTreeSet::new();
        while let Some(place) = pending.pop() {
            if known.insert(place.clone()) {
                pending.extend(beside.get(&place).into_iter().flatten().copied().cloned());
            }
        }
        places.into_iter().filter(|place| known.contains(&place.id)).collect()
    }

    /// The exit with this direction or keyword.
    pub fn exit_called(&self, typed: &str) -> Option<ExitView> {
        let (direction, lower) = (Direction::from_word(typed), typed.to_lowercase());
        self.exits().into_iter().find(|exit| {
            direction.is_some() && exit.link.direction == direction
                || exit.link.keywords.iter().any(|keyword| keyword.to_lowercase() == lower)
        })
    }

    /// The exit with this direction or keyword, or to this place.
    pub fn exit(&self, typed: &str) -> Outcome<ExitView> {
        if let Some(exit) = self.exit_called(typed) {
            return Ok(exit);
        }
        if let Some(direction) = Direction::from_word(typed) {
            return Err(Refusal(format!("you see no way {direction}")));
        }
        let leads_there =
            |exit: &ExitView| fit(typed, &exit.link.to, &place_name(&self.world, &exit.link.to));
        only(typed, best(self.exits(), leads_there), |exit| &exit.exit)?
            .ok_or_else(|| Refusal(format!("you see no way called `{}`", shortened(typed))))
    }

    pub fn person_here(&self, typed: &str) -> Outcome<PersonView> {
        let found = best(self.company(), |person| fit(typed, &person.id, &person.name));
        only(typed, found, |person| &person.id)?
            .ok_or_else(|| Refusal(format!("you see nobody called `{}` here", shortened(typed))))
    }

    /// Says so if the words name someone who is elsewhere.
    pub fn absent(&self, typed: &str) -> Option<Refusal> {
        let is_meant = |person: &PersonView| fit(typed, &person.id, &person.name) > Some(Fit::Starts);
        let is_someone = self.world.people().iter().any(|person| person.id != self.id && is_meant(person));
        self.person_here(typed).err().filter(|_| is_someone)
    }

    /// Like [`Player::person_here`], for a verb that must be given a name.
    pub fn someone(&self, verb: &str, typed: &str) -> Outcome<Name> {
        if typed.is_empty() {
            return Err(Refusal(format!("{verb} whom?")));
        }
        Ok(self.person_here(typed.trim())?.id)
    }

    /// Of those whom the words fit equally well, someone who is here wins.
    pub fn person(&self, typed: &str) -> Outcome<Name> {
        let company = BTreeSet::from_iter(self.company().into_iter().map(|person| person.id));
        let merit =
            |person: &PersonView| Some((fit(typed, &person.id, &person.name)?, company.contains(&person.id)));
        let found = only(typed, best(self.world.people(), merit), |person| &person.id);
        match (found, people::find(&self.world, typed)) {
            (Ok(Some(person)), _) => Ok(person.id),
            (_, Ok(id)) => Ok(id),
            (Err(which), _) => Err(which),
            _ => Err(Refusal(format!("you know of nobody called `{}`", shortened(typed)))),
        }
    }

    /// The fight that they are in.
    pub fn fight(&self) -> Option<FightView> {
        self.world.fight(Some(self.world.combatant(&self.id).ok()?.post?.fight)).ok()
    }

    pub fn money(&self) -> f64 {
        self.describe().ok().and_then(|me| me.variables.get("money").copied()).unwrap_or_default()
    }

    pub fn carried(&self) -> Vec<(Name, f64)> {
        self.describe().map(|me| lots(me.items)).unwrap_or_default()
    }

    pub fn lying_here(&self) -> Vec<(Name, f64)> {
        self.here().map(|here| lots(here.stock)).unwrap_or_default()
    }
}

fn lots(items: BTreeMap<Name, f64>) -> Vec<(Name, f64)> {
    items.into_iter().filter(|(_, count)| *count > 0.0).collect()
}
