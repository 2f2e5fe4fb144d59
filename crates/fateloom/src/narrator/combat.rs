//! Fights that go round by round, told by how they began, turned and ended.

use fateloom_model::event::{Event, Happening};

use super::draft::Matter;
use super::parts::Parts;
use super::words::{Words, object, say, several};

/// A story has no room for each blow. The first wound is told by `harmed`.
pub fn is_untold(event: &Event) -> bool {
    matches!(event.what, Happening::Attacked { .. })
}

pub fn matter(event: &Event) -> Option<Matter> {
    let Parts { person, other, .. } = Parts::of_fight(event)?;
    Some(Matter::pair(&person?, &other?))
}

pub fn predicate(event: &Event) -> Option<Words> {
    let with = |allies: &[_]| match allies {
        [] => Words::from(""),
        _ => say!(", with {0} alongside", several(allies, object)),
    };
    Some(match &event.what {
        Happening::FightBegan { attackers, defenders, .. } if !defenders.is_empty() => {
            say!(
                ["set upon {0}{1}", "came to blows with {0}{1}"],
                several(defenders, object),
                with(attackers.get(1..)?)
            )
        }
        Happening::FightEnded { winners, others, .. } => match (&winners[..], &others[..]) {
            ([_, allies @ ..], [_, ..]) => {
                say!(["got the better of {0}{1}", "beat {0}{1}"], several(others, object), with(allies))
            }
            ([], [_, rest @ ..]) if !rest.is_empty() => {
                say!("fought {0} to a standstill", several(rest, object))
            }
            _ => return None,
        },
        _ => return None,
    })
}
