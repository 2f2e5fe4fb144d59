//! The events of `economy` and `planner`, in words.

use fateloom_model::event::Happening;
use fateloom_model::fact::rounded;
use fateloom_model::name::Name;
use fateloom_model::state::planner::PlanEnding;

use super::Words;
use crate::inspect::economy::debtor;

impl<'a> Words<'a> {
    pub(super) fn of_trade(&self) -> Option<String> {
        let party = |id: &'a Option<Name>| id.as_ref().map_or("the world", |id| self.person(id));
        let owed = |landlord: &'a Option<Name>| {
            landlord.as_ref().map_or("the rent".to_owned(), |id| format!("{} the rent", self.person(id)))
        };
        Some(match &self.event.what {
            Happening::Paid { from, to, amount, why, .. } => {
                format!("{} paid {} {} ({why})", party(from), party(to), rounded(*amount))
            }
            Happening::Bought { person, item, count, place, price, .. } => {
                let (count, price) = (rounded(*count), rounded(*price));
                format!(
                    "{} bought {count} {} for {price} at {}",
                    self.person(person),
                    self.good(item),
                    self.place(place)
                )
            }
            Happening::HandedOver { person, other, item, count, .. } => {
                let what = item.as_ref().map_or("in cash".to_owned(), |item| self.good(item));
                format!("{} handed {} {} {what}", self.person(person), self.person(other), rounded(*count))
            }
            Happening::SoldOut { person, item, place, .. } => {
                format!(
                    "{} got the last of the {} at {}",
                    self.person(person),
                    self.good(item),
                    self.place(place)
                )
            }
            Happening::RentPaid { person, landlord, .. } => {
                format!("{} paid {}", self.person(person), owed(landlord))
            }
            Happening::RentMissed { person, landlord, .. } => {
                format!("{} could not pay {}", self.person(person), owed(landlord))
            }
            Happening::Told { person, listener, key: Some(key), .. } => {
                let (listener, tenant) = (self.person(listener), debtor(self.realm, key)?);
                format!("{} told {listener} that {tenant} was behind with the rent", self.person(person))
            }
            Happening::Production { day, .. } => format!("the work of day {day} was counted"),
            _ => return None,
        })
    }

    pub(super) fn of_plans(&self) -> Option<String> {
        let (person, predicate) = match &self.event.what {
            Happening::Planned { person, task, target, .. } => {
                (person, format!("set about {}", self.doing(task, target)))
            }
            Happening::NoPlan { person, task, .. } => {
                (person, format!("saw no way of {}", self.doing(task, &None)))
            }
            Happening::RouteFound { person, item, actions, .. } => {
                let steps = Vec::from_iter(actions.iter().map(|action| self.doing(action, &None)));
                (person, format!("meant to get {} by {}", self.good(item), steps.join(", then ")))
            }
            Happening::Replanned { person, task, .. } => {
                (person, format!("tried another way of {}", self.doing(task, &None)))
            }
            Happening::PlanSetAside { person, task, .. } => {
                (person, format!("put off {}", self.doing(task, &None)))
            }
            Happening::PlanResumed { person, task, .. } => {
                (person, format!("went back to {}", self.doing(task, &None)))
            }
            Happening::PlanEnded { person, task, target, ending, .. } => {
                let did = match ending {
                    PlanEnding::Done => "finished",
                    PlanEnding::GaveUp => "gave up on",
                    _ => "thought no more of",
                };
                (person, format!("{did} {}", self.doing(task, target)))
            }
            _ => return None,
        };
        Some(format!("{} {predicate}", self.person(person)))
    }

    fn good(&self, id: &Name) -> String {
        self.realm.state.names.get(id).map_or_else(|| id.to_string(), |item| self.realm.item_label(item))
    }
}
