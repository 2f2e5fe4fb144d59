//! Who there is, and all about one of them.

use std::collections::BTreeMap;

use fateloom_model::body::Body;
use fateloom_model::choice::Layer;
use fateloom_model::collections::{Filed, Sparse};
use fateloom_model::expr::Pool;
use fateloom_model::id::{Id, PersonId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::{Name, fill};
use fateloom_model::realm::Realm;
use fateloom_model::state::{Doing, Habit, HeldWish, Person, Status};
use fateloom_model::time::Time;
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// A person at a glance.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PersonView {
    /// Their id.
    pub id: Name,
    /// What they are called.
    pub name: Name,
    /// Whether they are in the world.
    pub status: Presence,
    /// Where they are or set out from, if they are in the world.
    pub place: Option<Name>,
    /// What they are doing, as it would stand after "is".
    pub doing: String,
}

/// Whether someone is in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Presence {
    /// They are.
    Active,
    /// They will be back.
    Away,
    /// They have died or been removed.
    Gone,
}

/// All about a person. Maps are by id.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Description {
    /// Their id, name and doings.
    #[serde(flatten)]
    pub glance: PersonView,
    /// The pack's line about them.
    pub about: Name,
    /// In years.
    pub age: f64,
    /// Whether their choices come from inputs.
    pub player: bool,
    /// Whether the simulation may not kill them.
    pub essential: bool,
    /// Their tags.
    pub tags: Vec<Name>,
    /// The groups that they belong to.
    pub groups: Vec<Name>,
    /// Where they live.
    pub home: Option<Name>,
    /// Their job.
    pub job: Option<Name>,
    /// Where they do it.
    pub work: Option<Name>,
    /// Their routine.
    pub routine: Option<Name>,
    /// How they look, if they are in the world.
    pub body: Option<Body>,
    /// Their level as a character.
    pub level: f64,
    /// The abilities that their definition gives.
    pub abilities: BTreeMap<Name, f64>,
    /// Their health.
    pub health: PoolView,
    /// Their endurance.
    pub endurance: PoolView,
    /// Every need.
    pub needs: Vec<NeedView>,
    /// The skills that they have any of.
    pub skills: Vec<SkillView>,
    /// Their wishes and their dream.
    pub wishes: Vec<WishView>,
    /// How many times each wish has come true.
    pub granted: BTreeMap<Name, u32>,
    /// The lingering effects on them.
    pub lingering: Vec<LingeringView>,
    /// The modifiers of those effects, added up.
    pub modifiers: BTreeMap<Name, f64>,
    /// The order that they are under.
    pub directive: Option<DirectiveView>,
    /// Whom they follow.
    pub leader: Option<Name>,
    /// The traits that their definition gives.
    pub traits: BTreeMap<Name, f64>,
    /// What they care about.
    pub values: BTreeMap<Name, f64>,
    /// Their variables, `money` among them.
    pub variables: BTreeMap<Name, f64>,
    /// What they carry.
    pub items: BTreeMap<Name, f64>,
    /// By action, the factor that habit gives it.
    pub habits: BTreeMap<Name, f64>,
    /// By pastime, how tired of it they are.
    pub tolerances: BTreeMap<Name, f64>,
}

/// Health or endurance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PoolView {
    /// Points now.
    pub left: f64,
    /// Points when whole.
    pub full: f64,
}

/// One of someone's needs.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct NeedView {
    /// Its id.
    pub id: Name,
    /// What it is called.
    pub label: Name,
    /// From 0, met, to 1.
    pub level: f64,
    /// Whether it is high enough to break a routine.
    pub urgent: bool,
}

/// One of someone's skills.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SkillView {
    /// Its id.
    pub id: Name,
    /// What it is called.
    pub label: Name,
    /// From 0 to `max`.
    pub level: f64,
    /// The highest level there is.
    pub max: f64,
    /// The highest milestone at or under their level.
    pub title: Option<Name>,
}

/// A wish or a dream that someone holds.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WishView {
    /// Its id.
    pub id: Name,
    /// As it would stand after "wishes to".
    pub label: String,
    /// Whether it is their dream.
    pub dream: bool,
    /// The minute when it came.
    pub since: f64,
}

/// A lingering effect on someone.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LingeringView {
    /// Its id.
    pub id: Name,
    /// As it would stand after "is".
    pub label: Name,
    /// The minute when it runs out, if it goes by time.
    pub until: Option<f64>,
    /// The incident that caused it.
    pub incident: Option<u64>,
}

/// The order that someone is under.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DirectiveView {
    /// To do what.
    pub action: Name,
    /// The game's name for it.
    pub label: Option<Name>,
    /// The minute when it lapses.
    pub deadline: Option<f64>,
}

impl World {
    /// Everyone who has not left for good, in the order they joined.
    pub fn people(&self) -> Vec<PersonView> {
        self.realm().remaining().map(|who| glance(self.realm(), who)).collect()
    }

    /// Someone at a glance, even if they have gone.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn glance(&self, person: &str) -> Result<PersonView, Mistake> {
        Ok(glance(self.realm(), self.realm().state.names.find(person)?))
    }

    /// How many people have not left for good.
    pub fn population(&self) -> usize {
        self.realm().remaining().count()
    }

    /// All about someone, even if they have gone.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn describe(&self, person: &str) -> Result<Description, Mistake> {
        let realm = self.realm();
        let who = realm.state.names.find(person)?;
        let (person, defs) = (realm.person(who), &realm.defs);
        let profile = &person.profile;
        let pool = |pool| PoolView { left: realm.left(person, pool), full: realm.full(person, pool) };
        let modifiers = realm.lingering(person).flat_map(|effect| effect.modifiers.iter());
        let is_quiet = |id| realm.cases(who).any(|(.., phase)| phase.quiet && phase.effect == id);
        let showing = person.lingering.iter().filter(|(id, _)| !is_quiet(*id));
        let formed = person
            .habits
            .iter()
            .filter(|(_, habit)| **habit != Habit::default())
            .map(|(action, _)| (action, ()));
        Ok(Description {
            glance: glance(realm, who),
            about: profile.about.clone(),
            age: realm.age_of(who),
            player: profile.player,
            essential: profile.essential,
            tags: profile.tags.iter().map(|tag| realm.name(*tag)).collect(),
            groups: profile.groups.iter().map(|group| realm.name(*group)).collect(),
            home: profile.home.map(|home| realm.name(home)),
            job: profile.job.map(|job| realm.name(job)),
            work: realm.workplace(person).map(|work| realm.name(work)),
            routine: profile.routine.map(|routine| realm.name(routine)),
            body: realm.body(who),
            level: realm.level(person),
            abilities: by_name(realm, &profile.abilities, |_, level| *level),
            health: pool(Pool::Health),
            endurance: pool(Pool::Endurance),
            needs: needs(realm, person),
            skills: skills(realm, person),
            wishes: person.wishes.iter().map(|held| wish(realm, held)).collect(),
            granted: by_name(realm, &person.granted, |_, times| *times),
            lingering: Vec::from_iter(showing.map(|(id, affliction)| LingeringView {
                id: realm.name(id),
                label: defs.lingering[id].label.clone(),
                until: affliction.until.map(Time::minutes),
                incident: affliction.incident,
            })),
            modifiers: modifiers.map(|(id, _)| (realm.name(id), realm.modifier(person, id))).filed(),
            directive: person.directive.as_ref().map(|directive| DirectiveView {
                action: realm.name(directive.action),
                label: directive.label.clone(),
                deadline: directive.deadline.map(Time::minutes),
            }),
            leader: person.leader.map(|leader| realm.name(leader)),
            traits: by_name(realm, &profile.traits, |_, level| *level),
            values: by_name(realm, &profile.values, |_, level| *level),
            variables: by_name(realm, &person.variables, |_, value| *value),
            items: by_name(realm, &person.items, |_, count| *count),
            habits: by_name(realm, &formed.collect(), |action, ()| realm.habit(person, action)),
            tolerances: by_name(realm, &person.tolerances, |pastime, _| realm.tolerance(person, pastime)),
        })
    }
}

fn glance(realm: &Realm, who: PersonId) -> PersonView {
    let person = realm.person(who);
    let (status, doing) = match person.status {
        Status::Active => (Presence::Active, doing(realm, person)),
        Status::Away { .. } => (Presence::Away, "away".to_owned()),
        Status::Gone => (Presence::Gone, "gone".to_owned()),
    };
    let place = person.is_active().then(|| realm.name(person.place));
    PersonView { id: realm.name(who), name: person.profile.name.clone(), status, place, doing }
}

fn doing(realm: &Realm, person: &Person) -> String {
    let here = &realm.place(person.place).name;
    match person.activity.doing {
        Doing::Wait if person.activity.layer == Layer::Fight => format!("fighting at {here}"),
        Doing::Wait if person.activity.layer == Layer::Down => format!("lying hurt at {here}"),
        Doing::Wait => format!("waiting at {here}"),
        Doing::Walk { to, .. } => {
            let wet = [person.place, to].iter().any(|end| realm.place(*end).sector.is_water());
            format!("{} to {}", if wet { "swimming" } else { "walking" }, realm.place(to).name)
        }
        Doing::Act(act) => {
            let label = Some(&realm.defs.actions[act.intent.action].label).filter(|label| !label.is_empty());
            let target = act.intent.target.map_or("someone", |target| &realm.person(target).profile.name);
            format!("{} at {here}", fill(label.map_or("busy", Name::as_str), &[("target", target)]))
        }
    }
}

fn needs(realm: &Realm, person: &Person) -> Vec<NeedView> {
    let live = realm.defs.needs.iter().filter(|(id, _)| realm.state.names.is_live(*id));
    Vec::from_iter(live.map(|(id, need)| {
        let level = person.need(id, realm.now());
        NeedView {
            id: realm.name(id),
            label: need.label.clone(),
            level,
            urgent: level >= realm.thresholds(id)[0],
        }
    }))
}

fn skills(realm: &Realm, person: &Person) -> Vec<SkillView> {
    let live = person.skills.iter().filter(|(id, _)| realm.state.names.is_live(*id));
    Vec::from_iter(live.map(|(id, _)| {
        let (skill, level) = (&realm.defs.skills[id], realm.skill_level(person, id));
        let title = skill
            .milestones
            .iter()
            .rfind(|milestone| milestone.level <= level)
            .map(|reached| reached.title.clone());
        SkillView { id: realm.name(id), label: skill.label.clone(), level, max: skill.max, title }
    }))
}

fn wish(realm: &Realm, held: &HeldWish) -> WishView {
    let (wish, subject) =
        (&realm.defs.wishes[held.wish], held.subject.as_ref().map(|subject| realm.subject_name(subject)));
    let label = fill(&wish.label, &[("subject", subject.as_deref().unwrap_or("someone"))]);
    WishView { id: realm.name(held.wish), label, dream: wish.dream, since: held.since.minutes() }
}

/// The entries whose names the pack still has.
fn by_name<I: Id, T, U>(
    realm: &Realm,
    entries: &Sparse<I, T>,
    read: impl Fn(I, &T) -> U,
) -> BTreeMap<Name, U> {
    let live = entries.iter().filter(|(id, _)| realm.state.names.is_live(*id));
    live.map(|(id, entry)| (realm.name(id), read(id, entry))).filed()
}
