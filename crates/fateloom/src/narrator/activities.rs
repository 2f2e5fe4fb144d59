//! Ventures, told by how they came out.

use fateloom_model::event::{Event, Happening};

use super::draft::Matter;
use super::lexicon::Lexicon;
use super::words::{Words, object, place, say, several};
use crate::activities::wording;

/// How it came out tells that it began.
pub fn is_untold(event: &Event) -> bool {
    matches!(event.what, Happening::VentureBegan { .. })
}

pub fn matter(event: &Event) -> Option<Matter> {
    match &event.what {
        Happening::VentureSettled { person, .. } | Happening::ProjectFinished { person, .. } => {
            Some(Matter::Life(person.clone()))
        }
        _ => None,
    }
}

pub fn predicate(lexicon: Lexicon<'_>, event: &Event) -> Option<Words> {
    Some(match &event.what {
        Happening::VentureSettled { others, venture, reckoning, .. } => {
            let outcome = wording::outcome(lexicon.0, venture, reckoning);
            match &others[..] {
                [] => say!("{0}", outcome),
                _ => say!("went out with {0}, and {1}", several(others, object), outcome),
            }
        }
        Happening::ProjectFinished { venture, place: at, .. } => {
            say!("did the last of {0} at {1}", lexicon.0.venture_label(venture), place(at))
        }
        _ => return None,
    })
}
