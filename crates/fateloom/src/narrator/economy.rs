//! The clauses for shops, rents and plans.

use fateloom_model::event::{Event, Happening};
use fateloom_model::state::planner::PlanEnding;

use super::lexicon::Lexicon;
use super::words::{Words, object, place, say, whose};

/// Whether it is only a plan going as plans do.
pub fn is_slight(event: &Event) -> bool {
    match event.what {
        Happening::PlanEnded { ending, .. } => ending != PlanEnding::GaveUp,
        Happening::Replanned { .. } => true,
        _ => false,
    }
}

pub fn predicate(lexicon: Lexicon<'_>, event: &Event) -> Option<Words> {
    Some(match &event.what {
        Happening::SoldOut { item, place: at, .. } => say!(
            ["got the last of the {0} at {1}", "came away from {1} with the last of the {0}"],
            lexicon.0.item_label(item),
            place(at)
        ),
        Happening::RentMissed { landlord: Some(landlord), .. } => say!(
            [
                "could not find {1} rent",
                "had to tell {0} that the rent would be late",
                "fell behind with {1} rent"
            ],
            object(landlord),
            whose(landlord)
        ),
        Happening::RentMissed { .. } => say!(["could not find the rent", "fell behind with the rent"]),
        Happening::PlanEnded { task, target, ending: PlanEnding::GaveUp, .. } => {
            say!(["gave up on {0}", "had no luck {0}"], lexicon.doing(task, target.as_ref()))
        }
        Happening::PlanEnded { task, target, ending: PlanEnding::Done, .. } => {
            lexicon.did(task, target.as_ref())
        }
        _ => return None,
    })
}
