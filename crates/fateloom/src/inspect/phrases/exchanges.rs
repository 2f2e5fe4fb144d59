//! The events of `exchanges`, in words.

use fateloom_model::defs::exchanges::{Landing, Parting};
use fateloom_model::event::Happening;
use fateloom_model::name::{Name, fill};

use super::{Words, or_id};
use crate::inspect::provenance;

impl<'a> Words<'a> {
    pub(super) fn of_exchanges(&self) -> Option<String> {
        let (person, predicate) = match &self.event.what {
            Happening::ExchangeBegan { person, other, exchange, place, .. } => (
                person,
                format!("began {} with {} at {}", self.kind(exchange), self.person(other), self.place(place)),
            ),
            Happening::ExchangeTurn { person, hearer, words: Some(words), .. } => {
                (person, format!("said to {}, \"{words}\"", self.person(hearer)))
            }
            Happening::ExchangeTurn { person, hearer, topic, .. } => {
                (person, format!("spoke to {}{}", self.person(hearer), self.about(topic)))
            }
            Happening::ExchangeJoined { person, other, exchange, .. } => {
                (person, format!("joined {} in {}", self.person(other), self.kind(exchange)))
            }
            Happening::ExchangeParted { person, exchange, .. } => {
                (person, format!("dropped out of {}", self.kind(exchange)))
            }
            Happening::Calmed { person, other, place, .. } => {
                (person, format!("calmed {} down at {}", self.person(other), self.place(place)))
            }
            Happening::Escalated { person, other, from, exchange, topic, place, .. } => {
                let (from, to, other) = (self.kind(from), self.kind(exchange), self.person(other));
                (
                    person,
                    format!(
                        "turned {from} with {other}{} into {to} at {}",
                        self.about(topic),
                        self.place(place)
                    ),
                )
            }
            Happening::ExchangeSeen { person, other, exchange, witnesses, .. } => {
                let (verb, other) = (self.find(&self.realm.defs.verbs, exchange), self.person(other));
                let says = verb
                    .filter(|verb| !verb.says.is_empty())
                    .map(|verb| fill(&verb.says, &[("target", other)]));
                let did = says.unwrap_or_else(|| format!("had {} with {other}", self.kind(exchange)));
                (person, format!("{did} in front of {}", self.several(witnesses)))
            }
            Happening::ExchangeEnded { person, others, exchange, outcome, parting, by, place, .. } => {
                let end = match parting {
                    Parting::Left => format!(", until {} walked off", self.someone(by)),
                    Parting::Yielded => format!(", until {} yielded", self.someone(by)),
                    Parting::Down => format!(", until {} went down", self.someone(by)),
                    Parting::SteppedIn => format!(", until {} stepped in", self.someone(by)),
                    _ => String::new(),
                };
                (person, format!("{}{end}", self.exchanged(person, others, exchange, *outcome, place)))
            }
            Happening::Grudge { person, other, exchange, reason, .. } => {
                let over = exchange.as_ref().map(|kind| format!(" after {} went badly", self.kind(kind)));
                let over = over.or(reason.as_ref().map(|over| format!(" over {over}"))).unwrap_or_default();
                (person, format!("nursed a grudge against {}{over}", self.person(other)))
            }
            Happening::Mended { person, other, exchange, .. } => {
                let after = exchange.as_ref().map(|kind| format!(" after {}", self.kind(kind)));
                (person, format!("forgave {}{}", self.person(other), after.unwrap_or_default()))
            }
            Happening::Feud { people, groups, strength, reason, .. } => {
                let group = |id: &'a Name| {
                    self.realm.state.names.get(id).map_or(id.as_str(), |id| provenance::group(self.realm, id))
                };
                let sides =
                    Vec::from_iter(people.iter().map(|who| self.person(who)).chain(groups.iter().map(group)));
                let over = reason.as_ref().map(|reason| format!(" over {reason}")).unwrap_or_default();
                let did = if *strength > 0.0 { "began a feud" } else { "ended their feud" };
                return Some(format!("{} {did}{over}", sides.join(" and ")));
            }
            _ => return None,
        };
        Some(format!("{} {predicate}", self.person(person)))
    }

    fn exchanged(
        &self,
        person: &Name,
        others: &'a [Name],
        id: &'a Name,
        outcome: Landing,
        place: &'a Name,
    ) -> String {
        let kind = self.find(&self.realm.defs.repertoire.kinds, id);
        let own = kind.map(|kind| &kind.on[outcome as usize].says).filter(|says| !says.is_empty());
        let says = own.or(kind.map(|kind| &kind.says)).map_or(&[][..], |says| says);
        let key = self.realm.state.luck.key.named(person).nth(self.event.minute.to_bits());
        let (others, place) = (self.several(others), self.place(place));
        let did = says.get(key.stream().below(says.len())).map(|says| fill(says, &[("target", &others)]));
        let did = did.unwrap_or_else(|| format!("had {} with {others}", self.kind(id)));
        let is_told = own.is_some() || outcome == Landing::Fine || kind.is_some_and(|kind| kind.hostile);
        if is_told {
            format!("{did} at {place}")
        } else {
            format!("{did} at {place}, and it {}", provenance::went(outcome))
        }
    }

    fn kind(&self, id: &'a Name) -> &'a str {
        self.find(&self.realm.defs.repertoire.kinds, id).map_or(id, |kind| or_id(&kind.label, id))
    }

    fn about(&self, topic: &'a Option<Name>) -> String {
        let topic = topic.as_ref().and_then(|id| self.find(&self.realm.defs.repertoire.topics, id));
        topic.map(|topic| format!(" about {}", topic.label)).unwrap_or_default()
    }

    fn several(&self, people: &'a [Name]) -> String {
        match &Vec::from_iter(people.iter().map(|who| self.person(who)))[..] {
            [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
            one => one.concat(),
        }
    }
}
