//! Illness and harm: the words that tell them.

use fateloom_model::defs::harm::{Malice, Way};
use fateloom_model::event::{Event, EventKind, Happening};
use fateloom_model::name::{Name, spaced};

use super::draft::Matter;
use super::lexicon::Lexicon;
use super::words::{Words, object, place, say, whose, with_article};

/// Whether it goes on under the skin, or another event of the same moment tells it better.
pub fn is_untold(event: &Event) -> bool {
    match &event.what {
        Happening::Afflicted { .. } | Happening::PhaseBegan { .. } | Happening::TrapSprung { .. } => true,
        Happening::Showed { wound, .. } | Happening::Recovered { wound, .. } => *wound,
        Happening::Harmed { fight, via, by, .. } => {
            *fight || (by.is_none() && matches!(via, Way::Fall | Way::Other))
        }
        _ => false,
    }
}

pub fn matter(event: &Event, person: &Name, other: Option<&Name>) -> Option<Matter> {
    use EventKind::{Harmed, Killed, Recovered, Showed, Succumbed, Tainted, Tended, TrapSet};
    match (event.what.kind(), other) {
        (Harmed | Killed | TrapSet | Tainted, Some(other)) => Some(Matter::pair(person, other)),
        (Showed | Recovered | Succumbed | Tended, _) => Some(Matter::Life(other.unwrap_or(person).clone())),
        _ => None,
    }
}

/// Only a narrator who `knows_all` can say whether a suspicion is right.
pub fn predicate(lexicon: Lexicon<'_>, event: &Event, knows_all: bool) -> Option<Words> {
    let course =
        |id: &Name| lexicon.find(&lexicon.defs().courses, id).map_or(spaced(id), |it| it.label.to_string());
    Some(match &event.what {
        Happening::Showed { course: id, from: Some(from), .. } => say!(
            ["came down with {0}, caught from {1}", "caught {0} from {1}", "picked up {0} from {1}"],
            course(id),
            object(from)
        ),
        Happening::Showed { course: id, .. } => say!(["came down with {0}", "fell ill with {0}"], course(id)),
        Happening::Recovered { course: id, cured: false, .. } => {
            say!(["got over {0}", "shook off {0}", "saw the last of {0}"], course(id))
        }
        Happening::Tended { person, by: Some(by), courses, .. } if by != person && !courses.is_empty() => {
            say!(["looked after {0}", "nursed {0}", "saw to {0}"], object(person))
        }
        Happening::Harmed {
            person,
            by: Some(_),
            via: Way::Blow,
            intent: Malice::Meant,
            means,
            place: at,
            ..
        } => {
            let with =
                means.as_ref().map(|item| format!(" with {}", with_article(&lexicon.0.item_label(item))));
            let patterns = ["struck {0}{1} at {2}", "lashed out at {0}{1} at {2}", "hit {0}{1} at {2}"];
            Words::any_of(
                &patterns,
                &["0", "1", "2"],
                &[object(person), with.unwrap_or_default().into(), place(at)],
            )
        }
        Happening::Harmed { person, by: Some(_), via: Way::Dose, .. } => {
            say!(
                ["got the poison into {0}, who noticed nothing", "poisoned {1} meal unnoticed"],
                object(person),
                whose(person)
            )
        }
        Happening::WentDown { place: at, .. } => {
            say!(["collapsed at {0}", "was left lying at {0}"], place(at))
        }
        Happening::GotUp { .. } => say!(["came round", "got up again"]),
        Happening::Harmed { via: Way::Trap, means, place: at, .. } => {
            let trap = with_article(&means.as_ref().map_or("trap".into(), |item| lexicon.0.item_label(item)));
            say!(["was caught in {0} at {1}", "walked into {0} at {1}"], trap, place(at))
        }
        Happening::Suspected { person, suspect, victim, right, .. } => {
            let how = match (knows_all, right) {
                (false, _) => "",
                (true, true) => "rightly ",
                (true, false) => "wrongly ",
            };
            if victim == person {
                say!(["{0}blamed {1} for the injury", "{0}put the injury down to {1}"], how, object(suspect))
            } else {
                say!("{0}suspected {1} of harming {2}", how, object(suspect), object(victim))
            }
        }
        Happening::Blamed { culprit, .. } => say!("knew very well that it was {0} doing", whose(culprit)),
        _ => return None,
    })
}
