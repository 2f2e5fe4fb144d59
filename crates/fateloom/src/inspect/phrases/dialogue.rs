//! The events of `dialogue`, in words.

use fateloom_model::defs::Settlement;
use fateloom_model::event::Happening;
use fateloom_model::name::{Name, spaced};
use fateloom_model::state::Farewell;

use super::{Words, or_id};

impl<'a> Words<'a> {
    pub(super) fn of_talks(&self) -> Option<String> {
        let promises = &self.realm.defs.dialogue.promises;
        let pledge = |id: &'a Name| self.find(promises, id).map_or(id, |found| or_id(&found.label, id));
        let (person, predicate) = match &self.event.what {
            Happening::TalkStarted { person, other, .. } => {
                (person, format!("spoke to {}", self.person(other)))
            }
            Happening::TalkEnded { person, other, parting, .. } => {
                let parted =
                    if *parting == Farewell::Bye { "said goodbye to" } else { "left off talking to" };
                (person, format!("{parted} {}", self.person(other)))
            }
            Happening::Learned { person, other, key, .. } => {
                (person, format!("learned something about {}: {}", self.person(other), spaced(key)))
            }
            Happening::Promised { person, other, promise, .. } => {
                (person, format!("promised {} to {}", self.person(other), pledge(promise)))
            }
            Happening::PromiseSettled { person, other, promise, result, .. } => {
                let did = if *result == Settlement::Kept {
                    "kept"
                } else if *result == Settlement::Broken {
                    "broke"
                } else {
                    "let lapse"
                };
                (person, format!("{did} a promise to {}: to {}", self.person(other), pledge(promise)))
            }
            _ => return None,
        };
        Some(format!("{} {predicate}", self.person(person)))
    }
}
