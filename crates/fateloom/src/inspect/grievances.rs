//! Where a grudge came from, in words.

use fateloom_model::defs::exchanges::ScorePart;
use fateloom_model::id::PersonId;
use fateloom_model::realm::Realm;
use fateloom_model::state::Reason;
use fateloom_model::state::exchanges::{Encounter, Spark};

use super::provenance::{self, name};
use crate::world::World;

/// A share of a grudge that is too small to be worth a mention.
const SLIGHT: f64 = 0.005;

/// "Ines holds a grudge against Tam (0.21): an argument at the inn that ended in a row (+0.25, Day 1
/// 14:30), which grew out of a chat when Ines, under strain, took badly what Tam said; time (-0.04)."
pub fn of_grudge(world: &World, who: PersonId, other: PersonId) -> String {
    let realm = world.realm();
    let (one, two, strength) = (name(realm, who), name(realm, other), realm.grudge(who, other));
    let Some(grudge) = realm.social(who).dealings.grudges.get(other).filter(|_| strength > 0.0) else {
        return format!("{one} holds nothing against {two}.");
    };
    let causes = grudge.causes.iter().map(|cause| {
        let origin = if let Reason::Exchange(record) = &cause.reason {
            of_origin(realm, record)
        } else {
            String::new()
        };
        let (what, when) = (provenance::of_reason(realm, &cause.reason), world.date(cause.at.minutes()));
        format!("{what} ({:+.2}, {when}){origin}", cause.amount)
    });
    let rest = grudge.causes.iter().fold(strength, |rest, cause| rest - cause.amount);
    let lesser = (rest.abs() >= SLIGHT && !grudge.causes.is_empty())
        .then(|| format!("time and lesser things ({rest:+.2})"));
    let parts = Vec::from_iter(causes.chain(lesser)).join("; ");
    format!(
        "{one} holds a grudge against {two} ({strength:.2}){}{parts}.",
        if parts.is_empty() { "" } else { ": " }
    )
}

fn of_origin(realm: &Realm, record: &Encounter) -> String {
    let Some(Spark { speaker, hearer, topic, part }) = record.spark else { return String::new() };
    let repertoire = &realm.defs.repertoire;
    let start = record
        .was
        .map_or("went wrong".to_owned(), |was| format!("grew out of {}", repertoire.kinds[was].label));
    let about = topic.map(|topic| format!(" about {}", repertoire.topics[topic].label)).unwrap_or_default();
    let (hearer, speaker) = (name(realm, hearer), name(realm, speaker));
    format!(", which {start} when {hearer}{} took badly what {speaker} said{about}", frame_of_mind(part))
}

/// Why a hearer took a turn badly, as an aside.
fn frame_of_mind(part: ScorePart) -> &'static str {
    match part {
        ScorePart::Natures => ", being the sort to,",
        ScorePart::Regard => ", out of dislike,",
        ScorePart::Compatibility => ", never at ease with them,",
        ScorePart::Attraction => ", not drawn to them,",
        ScorePart::Mood => ", in a low mood,",
        ScorePart::Room => ", in gloomy company,",
        ScorePart::Topic => ", with no taste for the subject,",
        ScorePart::Manner => ", put off by their manner,",
        ScorePart::Stress => ", under strain,",
        ScorePart::Animosity => ", already bearing a grudge,",
        ScorePart::Row => ", still sore from their last row,",
        _ => "",
    }
}
