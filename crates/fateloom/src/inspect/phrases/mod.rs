//! Events in words.

mod barks;
mod dialogue;
mod economy;
mod exchanges;
mod harm;
mod lives;
mod social;

use fateloom_model::collections::Table;
use fateloom_model::event::{Event, Happening};
use fateloom_model::id::Id;
use fateloom_model::map::DoorState;
use fateloom_model::name::{Name, fill, spaced};
use fateloom_model::realm::Realm;
use fateloom_model::time::{Span, Time};

use crate::world::World;

impl World {
    /// A time for a reader: "Monday 08:30", or "Day 0 08:30" if the pack names no weekdays. After the
    /// first week, a weekday comes with the week's number.
    pub fn date(&self, minute: f64) -> String {
        let (realm, time) = (self.realm(), Time::from_minutes(minute));
        let week = realm.settings.core.week;
        let day = match (realm.defs.weekdays.get(time.weekday(week) as usize), time.day() / i64::from(week)) {
            (None, _) => format!("Day {}", time.day()),
            (Some(weekday), 0) => weekday.to_string(),
            (Some(weekday), weeks) => format!("Week {}, {weekday}", weeks + 1),
        };
        let minutes = time.since_midnight().0 / Span::MINUTE.0;
        format!("{day} {:02}:{:02}", minutes / 60, minutes % 60)
    }

    /// An event as a sentence, in the pack's words where it has any.
    pub fn phrase(&self, event: &Event) -> String {
        let words = Words { realm: self.realm(), event };
        let mut sentence = words
            .of_doings()
            .or_else(|| words.of_generations())
            .or_else(|| words.of_storylets())
            .or_else(|| words.of_lives())
            .or_else(|| words.of_attempts())
            .or_else(|| words.of_trade())
            .or_else(|| words.of_society())
            .or_else(|| words.of_barks())
            .or_else(|| words.of_illness())
            .or_else(|| words.of_harm())
            .or_else(|| words.of_talks())
            .or_else(|| words.of_exchanges())
            .or_else(|| words.of_plans())
            .or_else(|| self.fight_phrase(event))
            .or_else(|| crate::activities::wording::phrase(self, event))
            .unwrap_or_else(|| self.of_the_world(&words));
        if let Some(first) = sentence.chars().next() {
            sentence.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
        if !sentence.ends_with(['.', '!', '?', '"', '”', '。']) {
            sentence.push('.');
        }
        sentence
    }

    /// An action as it would stand after "is", such as "playing dice". If it is unknown, its id.
    pub fn label(&self, action: &str) -> String {
        let realm = self.realm();
        let found = realm.state.names.get(action).and_then(|id| realm.defs.actions.get(id));
        let label = found.map(|found| found.label.as_str()).filter(|label| !label.is_empty());
        label.map_or_else(|| action.to_owned(), |label| fill(label, &[("target", "someone")]))
    }

    /// An item in words, such as "brass key". If it is unknown, its id.
    pub fn item_label(&self, item: &str) -> String {
        let realm = self.realm();
        realm.state.names.get(item).map_or_else(|| item.to_owned(), |item| realm.item_label(item))
    }

    fn of_the_world(&self, words: &Words<'_>) -> String {
        match &words.event.what {
            Happening::WentAway { person, until, .. } => {
                format!("{} went away until {}", words.person(person), self.date(*until))
            }
            Happening::Stimulus { name, place, .. } => format!("there was {name} at {}", words.place(place)),
            Happening::FactSet { fact, value, .. } => {
                format!("the fact `{fact}` became {}", serde_json::Value::from(value.clone()))
            }
            Happening::MapChanged { place, .. } => format!("the map changed at {}", words.place(place)),
            Happening::Tuned { key, person, value, .. } => {
                let whose = person.as_ref().map_or("the world", |person| words.person(person));
                let change = if value.is_null() { "restored".to_owned() } else { format!("set to {value}") };
                format!("for {whose}, `{key}` was {change}")
            }
            Happening::Timer { name, .. } => format!("the timer `{name}` ran out"),
            Happening::Signal { name, person: Some(person), .. } => {
                format!("{} gave the signal `{name}`", words.person(person))
            }
            Happening::Signal { name, .. } => format!("the signal `{name}` was given"),
            Happening::Note { text, .. } => text.to_string(),
            Happening::Midnight { day, .. } => format!("day {day} began"),
            Happening::Runaway { person, .. } => {
                format!("effects on {} kept setting each other off, and were cut short", words.person(person))
            }
            Happening::Sought { from, .. } => format!("time jumped from {}", self.date(*from)),
            Happening::BodyAppeared { body, .. } => format!("{} came into view", body.name),
            Happening::BodyChanged { body, .. } => format!("{} turned to something else", body.name),
            Happening::BodyVanished { person, .. } => format!("{} went out of view", words.person(person)),
            other => spaced(other.kind().name()),
        }
    }
}

/// Finds the words for what an event names. Where the world no longer has them, the id stands in.
struct Words<'a> {
    realm: &'a Realm,
    event: &'a Event,
}

impl<'a> Words<'a> {
    fn of_doings(&self) -> Option<String> {
        Some(match &self.event.what {
            Happening::Decided { person, action: Some(action), .. } => {
                format!("{} decided on {}", self.person(person), self.doing(action, &None))
            }
            Happening::Decided { person, .. } => {
                format!("{} thought again and changed nothing", self.person(person))
            }
            Happening::SetOut { person, to, .. } => {
                format!("{} set out for {}", self.person(person), self.place(to))
            }
            Happening::Arrived { person, place, broken_off: true, .. } => {
                format!("{} broke off a walk at {}", self.person(person), self.place(place))
            }
            Happening::Arrived { person, place, .. } => {
                format!("{} arrived at {}", self.person(person), self.place(place))
            }
            Happening::Started { person, action, place, target, .. } => {
                format!(
                    "{} began {} at {}",
                    self.person(person),
                    self.doing(action, target),
                    self.place(place)
                )
            }
            Happening::Finished { person, action, place, target, .. } => {
                format!(
                    "{} {} at {}",
                    self.person(person),
                    self.did(person, action, target),
                    self.place(place)
                )
            }
            Happening::Interrupted { person, action, place, target, .. } => {
                format!(
                    "{} broke off {} at {}",
                    self.person(person),
                    self.doing(action, target),
                    self.place(place)
                )
            }
            Happening::Failed { person, action, place, why, .. } => {
                let what = action.as_ref().map_or("the walk".to_owned(), |action| self.doing(action, &None));
                format!("{} gave up on {what} at {}: {why}", self.person(person), self.place(place))
            }
            Happening::Met { person, other, place, .. } => {
                format!("{} met {} at {}", self.person(person), self.person(other), self.place(place))
            }
            Happening::Directed { person, action, .. } => {
                format!("{} was given an order: {}", self.person(person), self.doing(action, &None))
            }
            Happening::DirectiveLapsed { person, action, .. } => {
                format!("{} ran out of time for {}", self.person(person), self.doing(action, &None))
            }
            Happening::Deed { person, verb, receiver, object, place, .. } => {
                let says =
                    self.find(&self.realm.defs.verbs, verb).map_or(verb, |found| or_id(&found.says, verb));
                let blanks = [
                    ("target", self.someone(receiver)),
                    ("subject", object.as_deref().unwrap_or("something")),
                ];
                format!("{} {} at {}", self.person(person), fill(says, &blanks), self.place(place))
            }
            _ => return None,
        })
    }

    fn of_lives(&self) -> Option<String> {
        let defs = &self.realm.defs;
        let lingering = |id: &'a Name| self.find(&defs.lingering, id).map_or(id, |effect| &effect.label);
        let (person, predicate) = match &self.event.what {
            Happening::SkillReached { person, skill, title, .. } => (
                person,
                format!(
                    "reached the rank of {title} in {}",
                    self.find(&defs.skills, skill).map_or(skill, |found| &found.label)
                ),
            ),
            Happening::Wished { person, wish, subject, .. } => {
                (person, format!("took up a {}", self.wish(wish, subject)))
            }
            Happening::WishGranted { person, wish, subject, .. } => {
                (person, format!("fulfilled a {}", self.wish(wish, subject)))
            }
            Happening::WishFaded { person, wish, subject, .. } => {
                (person, format!("let go of a {}", self.wish(wish, subject)))
            }
            Happening::Joined { person, place, .. } => {
                (person, format!("turned up at {}", self.place(place)))
            }
            Happening::Returned { person, place, .. } => {
                (person, format!("came back to {}", self.place(place)))
            }
            Happening::Removed { person, .. } => (person, "left for good".to_owned()),
            Happening::Hurt { person, loss, .. } => {
                (person, format!("lost {} health", (loss * 10.0).round() / 10.0))
            }
            Happening::Died { person, place, .. } => (person, format!("died at {}", self.place(place))),
            Happening::LingeringBegan { person, effect, .. } => {
                (person, format!("was left {}", lingering(effect)))
            }
            Happening::LingeringEnded { person, effect, .. } => {
                (person, format!("was no longer {}", lingering(effect)))
            }
            _ => return None,
        };
        Some(format!("{} {predicate}", self.person(person)))
    }

    fn of_attempts(&self) -> Option<String> {
        let (person, predicate) = match &self.event.what {
            Happening::Checked { person, skill, opponent, attempt, .. } => {
                let skill = self
                    .find(&self.realm.defs.skills, skill)
                    .map_or(skill, |found| or_id(&found.label, skill));
                let against = opponent.as_ref().map(|other| format!(" against {}", self.person(other)));
                let verb = if attempt.success { "passed" } else { "failed" };
                (
                    person,
                    format!(
                        "{verb} a check of {skill}{} by {}",
                        against.unwrap_or_default(),
                        attempt.margin.abs()
                    ),
                )
            }
            Happening::SwallowedWater { person, place, .. } => {
                (person, format!("swallowed water at {}", self.place(place)))
            }
            Happening::Fell { person, from, to, .. } if from == to => {
                (person, format!("fell at {}", self.place(from)))
            }
            Happening::Fell { person, from, to, .. } => {
                (person, format!("fell from {} to {}", self.place(from), self.place(to)))
            }
            Happening::DoorChanged { person, to, was, door, .. } => {
                let verb = match (was, door) {
                    (_, DoorState::Open) => "opened",
                    (_, DoorState::Locked) => "locked",
                    (DoorState::Locked, _) => "unlocked",
                    _ => "closed",
                };
                (person, format!("{verb} the way to {}", self.place(to)))
            }
            Happening::Searched { person, found: Some(to), .. } => {
                (person, format!("found a hidden way to {}", self.place(to)))
            }
            Happening::Searched { person, place, .. } => {
                (person, format!("searched at {} and found nothing", self.place(place)))
            }
            Happening::Fled { person, to: Some(to), .. } => {
                (person, format!("fled toward {}", self.place(to)))
            }
            Happening::Fled { person, .. } => (person, "tried to flee, and did not get away".to_owned()),
            Happening::Drifted { person, place, .. } => {
                (person, format!("drifted with the current at {}", self.place(place)))
            }
            Happening::Swept { person, to, .. } => (person, format!("was swept to {}", self.place(to))),
            Happening::ItemTaken { person, item, count, place, .. } => {
                (person, format!("took {} at {}", self.items(item, *count), self.place(place)))
            }
            Happening::ItemDropped { person, item, count, place, .. } => {
                (person, format!("dropped {} at {}", self.items(item, *count), self.place(place)))
            }
            Happening::ItemSwept { item, count, to, .. } => {
                return Some(format!(
                    "the current carried {} to {}",
                    self.items(item, *count),
                    self.place(to)
                ));
            }
            _ => return None,
        };
        Some(format!("{} {predicate}", self.person(person)))
    }

    fn items(&self, id: &Name, count: f64) -> String {
        let label =
            self.realm.state.names.get(id).map_or_else(|| id.to_string(), |item| self.realm.item_label(item));
        if count == 1.0 { format!("the {label}") } else { format!("{count} × {label}") }
    }

    fn find<I: Id, T>(&self, table: &'a Table<I, T>, id: &str) -> Option<&'a T> {
        table.get(self.realm.state.names.get(id)?)
    }

    fn person(&self, id: &'a Name) -> &'a str {
        self.realm.state.names.get(id).map_or(id, |who| or_id(&self.realm.person(who).profile.name, id))
    }

    fn someone(&self, id: &'a Option<Name>) -> &'a str {
        id.as_ref().map_or("someone", |id| self.person(id))
    }

    fn place(&self, id: &'a Name) -> &'a str {
        self.find(&self.realm.layout.places, id).map_or(id, |place| or_id(&place.name, id))
    }

    fn doing(&self, action: &'a Name, target: &'a Option<Name>) -> String {
        let label = self.find(&self.realm.defs.actions, action).map_or(action, |found| &found.label);
        fill(label, &[("target", self.someone(target))])
    }

    fn did(&self, person: &Name, action: &'a Name, target: &'a Option<Name>) -> String {
        let says = self.find(&self.realm.defs.actions, action).map_or(&[][..], |found| &found.says);
        self.told(person, says, target).unwrap_or_else(|| format!("finished {}", self.doing(action, target)))
    }

    /// One of a pack's wordings. Which one depends only on the seed and the event.
    fn told(&self, person: &Name, says: &[Name], target: &'a Option<Name>) -> Option<String> {
        let key = self.realm.state.luck.key.named(person).nth(self.event.minute.to_bits());
        Some(fill(says.get(key.stream().below(says.len()))?, &[("target", self.someone(target))]))
    }

    fn wish(&self, id: &'a Name, subject: &Option<Name>) -> String {
        let wish = self.find(&self.realm.defs.wishes, id);
        let label = fill(
            wish.map_or(id, |wish| &wish.label),
            &[("subject", subject.as_deref().unwrap_or("someone"))],
        );
        format!("{} to {label}", if wish.is_some_and(|wish| wish.dream) { "dream" } else { "wish" })
    }
}

fn or_id<'a>(words: &'a Name, id: &'a Name) -> &'a Name {
    if words.is_empty() { id } else { words }
}
