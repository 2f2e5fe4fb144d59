//! The events of `barks`, in words.

use fateloom_model::event::Happening;
use fateloom_model::name::fill;

use super::{Words, or_id};

impl Words<'_> {
    pub(super) fn of_barks(&self) -> Option<String> {
        Some(match &self.event.what {
            Happening::Said { person, listener: None, text, .. } => {
                format!("{} said, \"{text}\"", self.person(person))
            }
            Happening::Said { person, listener: Some(listener), text, .. }
            | Happening::Barked { person, listener, text, .. } => {
                format!("{} said to {}, \"{text}\"", self.person(person), self.person(listener))
            }
            Happening::Asked { person, other, act, accepted, .. } => {
                let says = self
                    .find(&self.realm.defs.barks.acts, act)
                    .map_or(&**act, |found| or_id(&found.says, act));
                let answer = if *accepted { "yes" } else { "no" };
                let asked = fill(says, &[("target", self.person(other))]);
                format!("{} {asked}, and the answer was {answer}", self.person(person))
            }
            _ => return None,
        })
    }
}
