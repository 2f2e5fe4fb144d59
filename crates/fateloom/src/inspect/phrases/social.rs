//! The events of `psyche`, `relations` and `rumor`, in words.

use fateloom_model::event::Happening;
use fateloom_model::name::{Name, fill};

use super::{Words, or_id};
use crate::inspect::provenance;

impl<'a> Words<'a> {
    pub(super) fn of_society(&self) -> Option<String> {
        let defs = &self.realm.defs;
        let (person, predicate) = match &self.event.what {
            Happening::Felt { person, feeling, about, .. } => {
                let feeling = self.find(&defs.feelings, feeling)?;
                (
                    person,
                    self.told(person, &feeling.says, about)
                        .unwrap_or_else(|| format!("was {}", feeling.label)),
                )
            }
            Happening::Broke { person, breakdown, .. } => {
                let each = self.find(&defs.breaks, breakdown)?;
                (
                    person,
                    self.told(person, &each.says, &None)
                        .unwrap_or_else(|| format!("could take no more, and was {}", each.label)),
                )
            }
            Happening::Changed { person, about: Some(about), .. } => {
                (person, format!("was changed for good by a memory of {}", self.person(about)))
            }
            Happening::Changed { person, .. } => (person, "was changed for good by a memory".to_owned()),
            Happening::RegardMoved { person, other, amount, reason, .. } => (
                person,
                format!(
                    "thought {} of {} because of {reason}",
                    if *amount > 0.0 { "better" } else { "worse" },
                    self.person(other)
                ),
            ),
            Happening::Sentiment { person, other, label, .. } => {
                (person, format!("came to think of {}: \"{label}\"", self.person(other)))
            }
            Happening::Witnessed { person, verb, actor, receiver, place, .. } => {
                (person, format!("saw that {} at {}", self.rumour(verb, actor, receiver), self.place(place)))
            }
            Happening::Reported { person, accused, group, .. } => {
                let group = group.as_ref().and_then(|group| self.realm.state.names.get(group));
                let to = group.map(|group| format!(" to {}", provenance::group(self.realm, group)));
                (person, format!("reported {}{}", self.person(accused), to.unwrap_or_default()))
            }
            Happening::Silenced { person, witness, bribe, success, .. } => {
                let witness = self.person(witness);
                let predicate = match (bribe, success) {
                    (Some(_), true) => format!("bought the silence of {witness}"),
                    (Some(_), false) => format!("tried in vain to bribe {witness}"),
                    (None, true) => format!("frightened {witness} into silence"),
                    (None, false) => format!("threatened {witness} in vain"),
                };
                (person, predicate)
            }
            Happening::Told { person, listener, verb: Some(verb), blamed, receiver, lie, .. } => {
                let lie = if *lie { ", which was a lie" } else { "" };
                (
                    person,
                    format!(
                        "told {} that {}{lie}",
                        self.person(listener),
                        self.rumour(verb, blamed, receiver)
                    ),
                )
            }
            Happening::Told { person, listener, key, .. } => (
                person,
                format!("told {} {}", self.person(listener), provenance::of_news(self.realm, key.as_ref()?)),
            ),
            Happening::Exposed { person, key, .. } => {
                let what = provenance::of_fact(self.realm, key).map(|clause| format!(": {clause}"));
                (person, format!("could no longer keep a secret{}", what.unwrap_or_default()))
            }
            Happening::Owes { person, creditor, favors, .. } => {
                let count = match favors {
                    0.0 => "no more favours".to_owned(),
                    1.0 => "a favour".to_owned(),
                    _ => format!("{favors} favours"),
                };
                (person, format!("owed {} {count}", self.person(creditor)))
            }
            _ => return None,
        };
        Some(format!("{} {predicate}", self.person(person)))
    }

    /// A deed as a clause, with no word of whom it was done to.
    fn rumour(&self, verb: &'a Name, actor: &'a Option<Name>, receiver: &'a Option<Name>) -> String {
        let says = self.find(&self.realm.defs.verbs, verb).map(|found| or_id(&found.says, verb));
        let says = says.map_or_else(
            || format!("was behind {verb}"),
            |says| fill(says, &[("target", self.someone(receiver)), ("subject", "something")]),
        );
        format!("{} {says}", self.someone(actor))
    }
}
