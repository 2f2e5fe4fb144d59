//! The events of `illness` and `harm`, in words.

use fateloom_model::defs::harm::{Malice, Stance, Way};
use fateloom_model::event::Happening;
use fateloom_model::name::Name;

use super::{Words, or_id};

impl<'a> Words<'a> {
    pub(super) fn of_illness(&self) -> Option<String> {
        let (person, predicate) = match &self.event.what {
            Happening::Afflicted { person, course, from: Some(from), caught: true, .. } => {
                (person, format!("caught {} from {}", self.course(course), self.person(from)))
            }
            Happening::Afflicted { person, course, .. } => (person, format!("got {}", self.course(course))),
            Happening::PhaseBegan { person, course, phase, .. } => {
                let defs = &self.realm.defs;
                let mut phases = self.find(&defs.courses, course).into_iter().flat_map(|it| &it.phases);
                let found = phases.find(|each| each.name == *phase);
                (person, format!("was {}", found.map_or(phase, |found| &defs.lingering[found.effect].label)))
            }
            Happening::Showed { person, course, .. } => {
                (person, format!("came down with {}", self.course(course)))
            }
            Happening::Tended { person, by: Some(by), courses, .. } if by != person => {
                let did = if courses.is_empty() { "helped up" } else { "tended" };
                (by, format!("{did} {}", self.person(person)))
            }
            Happening::Tended { person, courses, .. } => match courses.first() {
                Some(course) => (person, format!("had {} seen to", self.course(course))),
                None => (person, "was helped up".to_owned()),
            },
            Happening::Recovered { person, course, cured, .. } => (
                person,
                format!("{} {}", if *cured { "was cured of" } else { "got over" }, self.course(course)),
            ),
            Happening::Succumbed { person, course, .. } => {
                (person, format!("succumbed to {}", self.course(course)))
            }
            _ => return None,
        };
        Some(format!("{} {predicate}", self.person(person)))
    }

    pub(super) fn of_harm(&self) -> Option<String> {
        let meant_for = |victim: &'a Option<Name>| {
            victim.as_ref().map(|victim| format!(", meant for {}", self.person(victim))).unwrap_or_default()
        };
        let (person, predicate) = match &self.event.what {
            Happening::Harmed { person, by: Some(by), via, intent, means, severity, .. } => {
                let with =
                    means.as_ref().map(|item| format!(" with {}", self.items(item, 1.0))).unwrap_or_default();
                let hard = if *severity >= 0.3 && *via == Way::Blow { " hard" } else { "" };
                let excuse =
                    if matches!(intent, Malice::Careless | Malice::Accident) { " by accident" } else { "" };
                let did = match via {
                    Way::Blow => "struck",
                    Way::Throw => "hit",
                    Way::Shoot => "shot",
                    Way::Dose => "poisoned",
                    _ => "hurt",
                };
                (self.person(by), format!("{did} {}{hard}{with}{excuse}", self.person(person)))
            }
            Happening::Harmed { person, place, .. } => {
                (self.person(person), format!("came to harm at {}", self.place(place)))
            }
            Happening::HarmNoticed { person, course, .. } => {
                (self.person(person), format!("was taken ill with {}", self.course(course)))
            }
            Happening::WentDown { person, place, .. } => {
                (self.person(person), format!("went down at {}", self.place(place)))
            }
            Happening::GotUp { person, .. } => (self.person(person), "got up again".to_owned()),
            Happening::Killed { person, by: Some(by), place, .. } => {
                (self.person(by), format!("killed {} at {}", self.person(person), self.place(place)))
            }
            Happening::Killed { person, place, .. } => {
                (self.person(person), format!("was killed at {}", self.place(place)))
            }
            Happening::Spared { person, .. } => (self.person(person), "came close to death".to_owned()),
            Happening::TrapSet { person, trap, victim, place, .. } => (
                self.someone(person),
                format!("set {} at {}{}", self.trap(trap), self.place(place), meant_for(victim)),
            ),
            Happening::TrapSprung { person, trap, place, .. } => {
                (self.person(person), format!("was caught in {} at {}", self.trap(trap), self.place(place)))
            }
            Happening::Disarmed { person, trap, place, .. } => {
                let what = trap.as_ref().map_or("the tainted food", |trap| self.trap(trap));
                (self.someone(person), format!("did away with {what} at {}", self.place(place)))
            }
            Happening::Tainted { person, item, victim, place, .. } => {
                let what = item.as_ref().map_or("the food".to_owned(), |item| self.items(item, 1.0));
                (
                    self.someone(person),
                    format!("put poison in {what} at {}{}", self.place(place), meant_for(victim)),
                )
            }
            Happening::Forewarned { person, other, place, .. } => (
                self.person(person),
                format!("warned {} of danger at {}", self.person(other), self.place(place)),
            ),
            Happening::Suspected { person, suspect, victim, .. } => (
                self.person(person),
                format!("suspected {} of harming {}", self.person(suspect), self.person(victim)),
            ),
            Happening::Blamed { person, culprit, victim, .. } => (
                self.person(person),
                format!("knew that {} had harmed {}", self.person(culprit), self.person(victim)),
            ),
            Happening::Responded { person, other, answer, helper, .. } => {
                let did = match answer {
                    Stance::Fight => "squared up to".to_owned(),
                    Stance::Flee => "shrank away from".to_owned(),
                    Stance::Yield => "gave in to".to_owned(),
                    _ => format!("called on {} for help against", self.someone(helper)),
                };
                (self.person(person), format!("{did} {}", self.person(other)))
            }
            _ => return None,
        };
        Some(format!("{person} {predicate}"))
    }

    fn course(&self, id: &'a Name) -> &'a str {
        self.find(&self.realm.defs.courses, id).map_or(id, |course| or_id(&course.label, id))
    }

    fn trap(&self, id: &'a Name) -> &'a str {
        let found = self.realm.defs.armory.as_ref().and_then(|armory| self.find(&armory.traps, id));
        found.map_or(id, |trap| or_id(&trap.label, id))
    }
}
