//! Who has which part in an event.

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
                return super::harm::parts(event)
                    .or_else(|| super::combat::parts(event))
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

    /// The rarer kinds go by their JSON, which takes in those that are added later.
    fn by_field_names(event: &Event) -> Self {
        let json = serde_json::to_value(event).unwrap_or_default();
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
        if let Some(knows) = super::harm::is_known_to(event, who) {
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
