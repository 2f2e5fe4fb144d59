//! What is left to do within one step.

use std::collections::VecDeque;
use std::sync::Arc;

use fateloom_model::choice::{Layer, Occasion};
use fateloom_model::defs::harm::Way;
use fateloom_model::expr::{Effects, Subject};
use fateloom_model::id::{MemoryId, PersonId, PlaceId};
use fateloom_model::map::Exit;
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::state::{Act, Activity, Deed, Doing, Intent};
use fateloom_model::time::Time;

/// Work in the order it was asked for, and after all of it, those who have to think.
#[derive(Clone, Debug, Default)]
pub struct Agenda {
    work: VecDeque<(Option<u64>, Work)>,
    thinkers: VecDeque<Work>,
}

#[derive(Clone, Debug)]
pub enum Work {
    Run(Effects, Roles),
    Hear(PersonId, Notice),
    /// This person has started something that their followers should copy.
    Lead(PersonId),
    /// The social modules take in a deed or a stimulus.
    Witness(Box<Scene>),
    /// This person's health has become whole.
    Healed(PersonId),
    /// This person has lost this share of their health.
    Injured(PersonId, f64, Box<super::pools::Injury>),
    /// `combat` takes in what has been done to this person, who fights or has fought.
    Nudge(PersonId, Nudge),
    /// This person has had a bad serving.
    Dose(PersonId, Box<fateloom_model::state::harm::Hazard>),
    /// With the serial number of their activity when they came to the exit that has to be swum or climbed.
    Cross(PersonId, u32, Box<(Exit, Journey)>),
    /// With the serial number of their activity when they were prompted.
    Think(PersonId, u32, Occasion),
}

/// What `combat` hears about a person.
#[derive(Clone, Copy, Debug)]
pub enum Nudge {
    /// Their pools, their effects or what they are doing have changed.
    Changed,
    /// They have lost health in a fight, by no rule of the fight's.
    Hurt,
    Healed,
    Tended,
}

/// A deed or a stimulus, and how it could be seen.
#[derive(Clone, Debug)]
pub struct Scene {
    pub deed: Arc<Deed>,
    pub is_deed: bool,
    pub witnesses: Vec<PersonId>,
    pub clarity: f64,
    pub disguise: f64,
    /// The kind of a witness's memory.
    pub sight: MemoryId,
}

/// Why someone does something, and how hard it is to stop them.
#[derive(Clone, Copy, Debug)]
pub struct Motive {
    pub rank: f64,
    pub layer: Layer,
}

impl Motive {
    pub fn of(activity: &Activity) -> Self {
        Self { rank: activity.rank, layer: activity.layer }
    }

    pub fn of_input(realm: &Realm) -> Self {
        Self { rank: realm.settings.core.story_rank, layer: Layer::Input }
    }

    pub fn activity(self, doing: Doing, start: Time, end: Time) -> Activity {
        Activity { doing, start, end, rank: self.rank, layer: self.layer }
    }
}

/// Where someone is bound, to do what, and why.
#[derive(Clone, Copy, Debug)]
pub struct Journey {
    pub goal: PlaceId,
    pub intent: Option<Intent>,
    pub motive: Motive,
}

impl Journey {
    /// With nothing planned at the end.
    pub fn to(goal: PlaceId, motive: Motive) -> Self {
        Self { goal, intent: None, motive }
    }
}

/// What modules hear about a person.
#[derive(Clone, Copy, Debug)]
pub enum Notice {
    /// They began an act.
    Started,
    /// They ended one, having done this share of it, for the sake of this layer.
    Ended(Act, f64, Layer),
    /// They met someone, for this many minutes.
    Met(PersonId, f64),
    /// They turned to something else while in an exchange.
    Stirred,
    /// Their health ran out. `Gone` follows.
    Died(Way),
    /// They have left for good.
    Gone,
    /// A course of theirs has shown itself.
    Showing(fateloom_model::id::CourseId),
    /// A wound of theirs has come to the end of a fatal phase.
    Sinking(fateloom_model::id::CourseId),
    /// One has ended.
    Mended(fateloom_model::id::CourseId),
    /// The fight with this number, which they lead, is due a blow.
    Bout(u64),
    /// A new hour has begun.
    Hour,
}

/// A [`Cast`] that can wait on the agenda.
#[derive(Clone, Debug)]
pub struct Roles {
    pub person: PersonId,
    pub target: Option<PersonId>,
    pub place: Option<PlaceId>,
    pub topic: Option<Subject>,
}

impl Roles {
    pub fn of(person: PersonId) -> Self {
        Cast::of(person).into()
    }

    pub fn cast(&self) -> Cast<'_> {
        Cast { target: self.target, place: self.place, topic: self.topic.as_ref(), ..Cast::of(self.person) }
    }
}

impl From<Cast<'_>> for Roles {
    fn from(cast: Cast<'_>) -> Self {
        Self { person: cast.person, target: cast.target, place: cast.place, topic: cast.topic.cloned() }
    }
}

impl Agenda {
    pub fn add(&mut self, incident: Option<u64>, work: Work) {
        self.work.push_back((incident, work));
    }

    pub fn add_thinker(&mut self, who: PersonId, serial: u32, occasion: Occasion) {
        self.thinkers.push_back(Work::Think(who, serial, occasion));
    }

    pub fn is_empty(&self) -> bool {
        self.work.is_empty() && self.thinkers.is_empty()
    }

    /// The next piece of work, with the incident that it follows from.
    pub fn take(&mut self) -> Option<(Option<u64>, Work)> {
        self.work.pop_front().or_else(|| Some((None, self.thinkers.pop_front()?)))
    }
}
