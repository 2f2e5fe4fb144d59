//! Who has which part in an event.

use fateloom_model::defs::harm::Way;
use fateloom_model::event::{Event, EventKind, Happening};
use fateloom_model::name::Name;

/// The fields in which an event names the one whom it is done to.
const OTHERS: [&str; 6] = ["other", "target", "receiver", "opponent", "witness", "creditor"];

#[derive(Default)]
pub struct Parts {
    pub person: Option<Name>,
    /// Whom it was done to or with.
    pub other: Option<Name>,
    pub place: Option<Name>,
    /// What sets it apart from others of its kind, such as the action or the wish.
    pub topic: Option<Name>,
}

impl Parts {
    pub fn of(event: &Event) -> Self {
        let (person, other, place, topic) = match &event.what {
            Happening::Started { person, action, place, target, .. }
            | Happening::Finished { person, action, place, target, .. }
            | Happening::Interrupted { person, action, place, target, .. } => {
                (person, target.as_ref(), Some(place), Some(action))
            }
            Happening::SetOut { person, to: place, .. } | Happening::Arrived { person, place, .. } => {
                (person, None, Some(place), None)
            }
            Happening::Met { person, other, place, .. } => (person, Some(other), Some(place), None),
            Happening::Deed { person, verb, receiver, place, .. } => {
                (person, receiver.as_ref(), Some(place), Some(verb))
            }
            Happening::Told { person, listener, verb, key, .. } => {
                (person, Some(listener), None, verb.as_ref().or(key.as_ref()))
            }
            Happening::ExchangeEnded { person, others, exchange, place, .. } => {
                (person, others.first(), Some(place), Some(exchange))
            }
            Happening::ExchangeBegan { person, other, exchange, place, .. }
            | Happening::Escalated { person, other, exchange, place, .. } => {
                (person, Some(other), Some(place), Some(exchange))
            }
            Happening::Reported { person, accused, verb, .. } => (person, Some(accused), None, Some(verb)),
            Happening::Felt { person, feeling: topic, about, .. }
            | Happening::Changed { person, memory: topic, about, .. } => {
                (person, about.as_ref(), None, Some(topic))
            }
            Happening::SkillReached { person, skill: topic, .. }
            | Happening::StageReached { person, to: topic, .. }
            | Happening::Wished { person, wish: topic, .. }
            | Happening::WishGranted { person, wish: topic, .. }
            | Happening::WishFaded { person, wish: topic, .. }
            | Happening::LingeringBegan { person, effect: topic, .. }
            | Happening::LingeringEnded { person, effect: topic, .. }
            | Happening::Broke { person, breakdown: topic, .. } => (person, None, None, Some(topic)),
            Happening::Storylet { storylet, person, others, place, .. } => {
                let (person, other) = (person.clone(), others.first().cloned());
                return Self { person, other, place: place.clone(), topic: Some(storylet.clone()) };
            }
            _ => {
                return Self::of_harm(event)
                    .or_else(|| Self::of_fight(event))
                    .unwrap_or_else(|| Self::by_field_names(event));
            }
        };
        Self {
            person: Some(person.clone()),
            other: other.cloned(),
            place: place.cloned(),
            topic: topic.cloned(),
        }
    }

    /// Whoever acts is its person, though the event is filed under the one that it happens to.
    fn of_harm(event: &Event) -> Option<Self> {
        let (person, other, place, topic) = match &event.what {
            Happening::Harmed { person, via: Way::Trap, place, .. } => (person, None, Some(place), None),
            Happening::Harmed { person, by: Some(by), place, .. }
            | Happening::Killed { person, by: Some(by), place, .. }
            | Happening::Tended { person, by: Some(by), place, .. } => {
                (by, Some(person).filter(|it| *it != by), Some(place), None)
            }
            Happening::TrapSet { person: Some(person), victim, place, .. }
            | Happening::Tainted { person: Some(person), victim, place, .. } => {
                (person, victim.as_ref(), Some(place), None)
            }
            Happening::Suspected { person, suspect: other, .. }
            | Happening::Blamed { person, culprit: other, .. } => (person, Some(other), None, None),
            Happening::Showed { person, course, .. } | Happening::Recovered { person, course, .. } => {
                (person, None, None, Some(course))
            }
            _ => return None,
        };
        Some(Self {
            person: Some(person.clone()),
            other: other.cloned(),
            place: place.cloned(),
            topic: topic.cloned(),
        })
    }

    pub fn of_fight(event: &Event) -> Option<Self> {
        let (person, other, place) = match &event.what {
            Happening::FightBegan { attackers, defenders, place, .. } => {
                (attackers.first(), defenders.first(), Some(place))
            }
            Happening::FightEnded { winners, others, place, .. } => {
                let mut all = winners.iter().take(1).chain(others);
                (all.next(), all.next(), Some(place))
            }
            Happening::CriticalRolled { person, foe, .. } => (Some(person), foe.as_ref(), None),
            _ => return None,
        };
        Some(Self { person: person.cloned(), other: other.cloned(), place: place.cloned(), topic: None })
    }

    /// The rarer kinds go by their JSON, which takes in those that are added later.
    fn by_field_names(event: &Event) -> Self {
        let json = fateloom_cbor::to_json(event).unwrap_or_default();
        let field = |name: &str| json[name].as_str().map(Name::from);
        Self {
            person: field("person"),
            other: OTHERS.into_iter().find_map(field),
            place: field("place"),
            topic: None,
        }
    }

    /// Whether `who` did it, underwent it, noticed it or was told it.
    pub fn is_known_to(&self, event: &Event, who: &Name) -> bool {
        use EventKind::{Changed, Felt, Grudge, Interrupted, RegardMoved, Reported, Sentiment, Started};
        if let Some(knows) = knows_of_harm(event, who) {
            return knows;
        }
        let is_onlooker = match &event.what {
            Happening::Deed { witnesses: them, .. }
            | Happening::Stimulus { perceivers: them, .. }
            | Happening::ExchangeSeen { witnesses: them, .. }
            | Happening::ExchangeEnded { others: them, .. }
            | Happening::Storylet { others: them, .. }
            | Happening::Born { parents: them, .. }
            | Happening::Feud { people: them, .. } => them.contains(who),
            _ => false,
        };
        let is_private = [Felt, Changed, Grudge, RegardMoved, Sentiment, Reported, Started, Interrupted]
            .contains(&event.what.kind());
        is_onlooker || self.person.as_ref() == Some(who) || !is_private && self.other.as_ref() == Some(who)
    }
}

/// Whether `who` knows of it, for the events that are kept from the one whom they concern.
fn knows_of_harm(event: &Event, who: &Name) -> Option<bool> {
    Some(match &event.what {
        Happening::Harmed { by, via: Way::Dose, .. }
        | Happening::Killed { by, via: Way::Dose | Way::Trap, .. } => by.as_ref() == Some(who),
        Happening::TrapSet { person, witnesses, .. } | Happening::Tainted { person, witnesses, .. } => {
            person.as_ref() == Some(who) || witnesses.contains(who)
        }
        Happening::Suspected { person, .. } | Happening::Blamed { person, .. } => person == who,
        _ => return None,
    })
}
