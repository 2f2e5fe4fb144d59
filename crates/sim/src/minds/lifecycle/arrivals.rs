//! Newborns and newcomers.

use std::sync::Arc;

use fateloom_model::collections::Sparse;
use fateloom_model::defs::lives::Heritable;
use fateloom_model::defs::{Newcomer, Profile};
use fateloom_model::event::Happening;
use fateloom_model::id::{Id, NewcomerId, PersonId, PlaceId};
use fateloom_model::name::Name;
use fateloom_model::random::{Key, Purpose, Stream};
use fateloom_model::realm::Realm;
use fateloom_model::state::Sentiment;

use super::{openings, stages, tidy};
use crate::core::{Sim, roster};
use crate::minds::relations::ties;
use crate::minds::{self, genetics};

/// The stems of the ids that the engine makes up.
pub const BORN: &str = "born";
const NEWCOMER: &str = "newcomer";
const MY_CHILD: &str = "my child";
const MY_PARENT: &str = "my parent";
/// How often to draw again for a given name that one of the family has.
const NAME_TRIES: usize = 8;

/// Those who have gone count too, as their rows stay in memory.
pub fn has_room(realm: &Realm) -> bool {
    realm.state.people.len() < realm.settings.lifecycle.most_ever as usize
}

/// The first free id of `born1`, `born2` and so on.
pub fn next_id(realm: &Realm, stem: &str) -> Name {
    let lives = &realm.state.lives;
    let counted = if stem == BORN { lives.born } else { lives.arrived };
    let mut ids = (counted + 1..).map(|number| format!("{stem}{number}"));
    ids.find(|id| realm.state.names.get::<PersonId>(id).is_none()).unwrap_or_default().into()
}

/// The child that these parents would have under this id, all but what `genetics` carries.
pub fn newborn(realm: &Realm, id: &str, parents: &[PersonId]) -> Newcomer {
    let (key, mut child) = (key_of(realm, id), realm.defs.lives.newborn.clone());
    let elders = Vec::from_iter(parents.iter().map(|parent| &*realm.person(*parent).profile));
    let profile = Arc::make_mut(&mut child.profile);
    ripen(realm, profile, 0.0);
    profile.parents = parents.to_vec();
    profile.home = profile.home.or(elders.first().and_then(|parent| parent.home));
    if profile.name.is_empty() {
        let family = parents.iter().flat_map(|parent| realm.children(*parent).chain([*parent]));
        let taken = Vec::from_iter(family.filter_map(|kin| realm.person(kin).profile.name.split(' ').next()));
        let surname =
            elders.iter().find_map(|parent| parent.name.rsplit_once(' ')).map(|(_, surname)| surname);
        profile.name = name(realm, &taken, surname, &mut key.stream());
    }

    let is_genetic =
        |id| realm.settings.modules.genetics && realm.defs.heredity.blend(Heritable::Trait(id)).is_some();
    let (spread, names) = (realm.settings.lifecycle.trait_spread, &realm.state.names);
    for (id, mean) in means(&elders, |parent| &parent.traits, realm.settings.core.trait_default) {
        if profile.traits.get(id).is_none() && !is_genetic(id) {
            let stray = key.named(&names[id]).stream().between(-spread, spread);
            profile.traits.set(id, (mean + stray).clamp(0.0, 1.0));
        }
    }
    let own = std::mem::take(&mut profile.values);
    profile.values.extend(means(&elders, |parent| &parent.values, 0.0).chain(own.as_slice().iter().copied()));
    child.at = child
        .at
        .or(elders.first().filter(|parent| parent.home.is_none()).map(|_| realm.person(parents[0]).place));
    child
}

pub fn deliver(sim: &mut Sim, id: &str, mut child: Newcomer) {
    let profile = Arc::make_mut(&mut child.profile);
    let parents = profile.parents.clone();
    profile.tags.push(sim.realm.defs.lives.born);
    profile.groups.extend(parents.iter().filter_map(|parent| sim.realm.household(*parent)));
    tidy(profile);

    let who = sim.coin(id);
    sim.realm.state.lives.born += u64::from(id.strip_prefix(BORN).is_some_and(|n| n.parse::<u64>().is_ok()));
    roster::admit(sim, who, &child);
    sim.emit(Happening::born(who, parents.clone(), sim.person(who).place));
    genetics::inherit(sim, who, &parents);
    minds::introduce(sim, who, &child);
    let amount = sim.realm.settings.lifecycle.child_sentiment;
    for (one, other, label) in parents.into_iter().flat_map(|it| [(it, who, MY_CHILD), (who, it, MY_PARENT)])
    {
        ties::add_sentiment(sim, one, other, Sentiment { label: label.into(), amount, until: None });
    }
}

/// Brings in a stranger, who takes an empty home near `place` or else lodges there, and looks for work.
pub fn arrive(sim: &mut Sim, kind: NewcomerId, place: PlaceId) {
    let defs = sim.realm.defs.clone();
    let Some(Some(settler)) = defs.lives.newcomers.get(kind).filter(|_| has_room(&sim.realm)) else { return };
    let id = next_id(&sim.realm, NEWCOMER);
    let (mut newcomer, mut stream) = (settler.template.clone(), key_of(&sim.realm, &id).stream());
    let profile = Arc::make_mut(&mut newcomer.profile);
    let stage = ripen(&sim.realm, profile, settler.ages.draw(&mut stream));
    if profile.name.is_empty() {
        let surnames = &defs.lives.family_names;
        let surname = surnames.get(stream.below(surnames.len())).map(Name::as_str);
        profile.name = name(&sim.realm, &[], surname, &mut stream);
    }
    if profile.home.is_none() {
        let host = sim.realm.people_in(place).find(|host| sim.person(*host).profile.home == Some(place));
        let lodging = (place, host.and_then(|host| sim.realm.household(host)));
        let (home, household) = openings::claim_home(sim, place).unwrap_or(lodging);
        profile.home = Some(home);
        profile.groups.extend(household);
    }
    tidy(profile);
    let seeks_work = profile.job.is_none() && stage != Some(false);
    newcomer.at = newcomer.at.or(Some(place));

    let who = sim.coin(&id);
    sim.realm.state.lives.arrived += 1;
    roster::admit(sim, who, &newcomer);
    minds::introduce(sim, who, &newcomer);
    sim.social_mut(who).life.seeks_work = seeks_work;
    sim.emit(Happening::joined(who, sim.person(who).place));
}

/// Gives a template an age and what goes with its stage, and says whether that stage works.
fn ripen(realm: &Realm, profile: &mut Profile, age: f64) -> Option<bool> {
    (profile.age, profile.aged_at) = (age, realm.now());
    let stage = realm.defs.lives.stages.get(realm.stage_at(age)?)?;
    let own = (profile.routine, profile.health);
    stages::dress(profile, stage);
    (profile.routine, profile.health) = (own.0.or(profile.routine), own.1.or(profile.health));
    stage.works
}

fn key_of(realm: &Realm, id: &str) -> Key {
    realm.state.luck.key.of(Purpose::Living).named(id)
}

fn name(realm: &Realm, taken: &[&str], surname: Option<&str>, stream: &mut Stream) -> Name {
    let choices = &realm.defs.lives.given_names;
    let mut draw = || choices[stream.below(choices.len())].as_str();
    let given = (0..NAME_TRIES).map(|_| draw()).find(|given| !taken.contains(given)).unwrap_or_else(draw);
    surname.map_or_else(|| given.into(), |surname| format!("{given} {surname}").into())
}

/// For each number that any of the parents has, their mean.
fn means<'a, I: Id + 'a>(
    parents: &'a [&Profile],
    table: fn(&Profile) -> &Sparse<I, f64>,
    unlisted: f64,
) -> impl Iterator<Item = (I, f64)> + 'a {
    let mean =
        move |id| parents.iter().map(|it| table(it).or(id, unlisted)).sum::<f64>() / parents.len() as f64;
    parents.iter().flat_map(move |parent| table(parent).iter()).map(move |(id, _)| (id, mean(id)))
}
