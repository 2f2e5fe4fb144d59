//! The events of `lifecycle`, `genetics` and `director`, in words.

use fateloom_model::event::Happening;
use fateloom_model::fact::{Fact, rounded};
use fateloom_model::name::{Name, fill, spaced};
use fateloom_model::state::lives::Departure;

use super::{Words, or_id};

impl<'a> Words<'a> {
    pub(super) fn of_generations(&self) -> Option<String> {
        let defs = &self.realm.defs;
        let (person, predicate) = match &self.event.what {
            Happening::Paired { person, other, .. } => {
                (person, format!("settled down with {}", self.person(other)))
            }
            Happening::Born { person, parents, place, .. } => {
                let names = Vec::from_iter(parents.iter().map(|parent| self.person(parent))).join(" and ");
                let to = if parents.is_empty() { String::new() } else { format!(" to {names}") };
                (person, format!("was born{to} at {}", self.place(place)))
            }
            Happening::StageReached { person, to, .. } => {
                let says = self
                    .find(&defs.lives.stages, to)
                    .map(|stage| &stage.says)
                    .filter(|says| !says.is_empty());
                (person, says.map_or_else(|| format!("reached the {} years", spaced(to)), Name::to_string))
            }
            Happening::Died { person, place, .. } => {
                let Departure { why, age, .. } = self.departure(person)?;
                let (how, at) = (death(why)?, self.place(place));
                (person, format!("{how} at {at}, aged {}", age.floor()))
            }
            Happening::Removed { person, .. } => {
                let why = &self.departure(person).filter(|it| !["left", "removed"].contains(&&*it.why))?.why;
                (person, format!("left for good, {why}"))
            }
            Happening::Departed { person, heir: Some(heir), .. } => {
                (person, format!("was succeeded by {}", self.person(heir)))
            }
            Happening::Departed { person, .. } => (person, "had no heir".to_owned()),
            Happening::Inherited { person, from, amount, .. } => {
                (person, format!("inherited {} in cash from {}", rounded(*amount), self.person(from)))
            }
            Happening::Succeeded { person, job, after, .. } => {
                let job = self.find(&defs.jobs, job).map_or(job, |found| or_id(&found.label, job));
                (person, format!("took over from {} as {job}", self.person(after)))
            }
            Happening::MovedHouse { person, place, .. } => {
                (person, format!("moved into {}", self.place(place)))
            }
            Happening::Mutated { person, part, what, by, to, .. } => match (by, to) {
                (Some(_), _) if *part == "talent" => (person, format!("had a gift for {}", spaced(what))),
                (Some(by), _) => {
                    let way = if *by < 0.0 { "less" } else { "more" };
                    (person, format!("took after neither parent, being far {way} given to {}", spaced(what)))
                }
                (None, Fact::Text(allele)) => (
                    person,
                    format!("was the first of the line to carry {} {}", spaced(allele), spaced(what)),
                ),
                (None, _) => return None,
            },
            _ => return None,
        };
        Some(format!("{} {predicate}", self.person(person)))
    }

    pub(super) fn of_storylets(&self) -> Option<String> {
        match &self.event.what {
            Happening::Storylet { storylet, label, person, others, place, .. } => {
                let found = self.find(&self.realm.defs.director.storylets, storylet)?;
                let people = Vec::from_iter(person.iter().chain(others).map(|who| self.person(who)));
                let key = self.realm.state.luck.key.named(storylet).nth(self.event.minute.to_bits());
                let Some(says) = found.says.get(key.stream().below(found.says.len())) else {
                    let at =
                        place.as_ref().map_or(String::new(), |place| format!(" at {}", self.place(place)));
                    let with = if people.is_empty() {
                        String::new()
                    } else {
                        format!(", with {}", people.join(" and "))
                    };
                    return Some(format!("there was {label}{at}{with}"));
                };
                let roles = found.cast.iter().map(|role| self.realm.state.names[role.id].as_str());
                let place = ("place", place.as_ref().map_or("some spot", |place| self.place(place)));
                Some(fill(says, &Vec::from_iter(roles.zip(people).chain([place]))))
            }
            Happening::Paced { subject, phase, .. } => {
                Some(format!("the pacing of `{subject}` turned to {}", phase.name()))
            }
            _ => None,
        }
    }

    fn departure(&self, person: &Name) -> Option<&'a Departure> {
        self.realm.life(self.realm.state.names.get(person)?).departure.as_deref()
    }
}

/// `None` if there is no more to say than that they died.
fn death(why: &str) -> Option<String> {
    match why {
        "died" => None,
        "killed" => Some("was killed".to_owned()),
        "drowning" => Some("drowned".to_owned()),
        cause => Some(format!("died of {cause}")),
    }
}
