//! Storylines: which beats make one, what it is called, and which are worth the room.

use std::collections::{BTreeMap, BTreeSet};

use fateloom_model::collections::Ordered;
use fateloom_model::event::EventKind;
use fateloom_model::name::Name;

use super::calendar::day_of;
use super::draft::{Draft, Matter};
use super::lexicon::Lexicon;
use super::words::{Words, object, place, say, several, someone, whose};

pub struct Strand<'a> {
    pub matter: &'a Matter,
    /// At least two, in order of time.
    pub drafts: Vec<&'a Draft>,
}

/// Every matter with two beats, of which one scores `least`, in the order that they began.
pub fn strands(drafts: &[Draft], least: f64) -> Vec<Strand<'_>> {
    let mut by_matter: BTreeMap<&Matter, Vec<&Draft>> = BTreeMap::new();
    for (matter, draft) in drafts.iter().filter_map(|draft| Some((draft.matter.as_ref()?, draft))) {
        // A grudge that comes out of nowhere is no way to open a story.
        if draft.kind != EventKind::Grudge || by_matter.contains_key(matter) {
            by_matter.entry(matter).or_default().push(draft);
        }
    }
    let all = by_matter.into_iter().map(|(matter, drafts)| Strand { matter, drafts });
    let mut strands = Vec::from_iter(all.filter(|strand| strand.drafts.len() > 1 && strand.score() >= least));
    strands.order_by(|a, b| a.drafts[0].minute.total_cmp(&b.drafts[0].minute));
    strands
}

impl Strand<'_> {
    pub fn score(&self) -> f64 {
        self.drafts.iter().map(|draft| draft.score()).fold(0.0, f64::max)
    }

    /// The scores of its beats, each counting for less the more of its kind came before.
    pub fn interest(&self) -> f64 {
        let mut seen: BTreeMap<EventKind, f64> = BTreeMap::new();
        let worth = |draft: &Draft| {
            draft.score() / *seen.entry(draft.kind).and_modify(|nth| *nth *= 2.0).or_insert(1.0)
        };
        self.without_repeats().map(worth).sum()
    }

    /// Its beats, less those that would only say again what an earlier one did.
    pub fn without_repeats(&self) -> impl Iterator<Item = &Draft> {
        let mut seen = BTreeSet::new();
        self.drafts.iter().copied().filter(move |draft| match draft.kind {
            EventKind::Deed | EventKind::Feud => true,
            // After a peace, the same old quarrel is news again.
            EventKind::Mended => {
                seen.clear();
                true
            }
            EventKind::Grudge => seen.insert((draft.kind, draft.timing, None, None, None)),
            EventKind::Reported => {
                seen.insert((draft.kind, draft.timing, None, draft.others.first(), draft.incident))
            }
            _ => seen.insert((draft.kind, draft.timing, draft.topic.as_ref(), draft.doers.first(), None)),
        })
    }

    pub fn id(&self) -> String {
        match self.matter {
            Matter::Pair(one, other) => format!("pair:{one}+{other}"),
            Matter::Incident(incident) => format!("incident:{incident}"),
            Matter::Life(person) => format!("life:{person}"),
        }
    }

    pub fn title(&self, lexicon: Lexicon<'_>) -> Words {
        use EventKind::{
            Broke, Changed, Deed, Died, Escalated, Exposed, Fell, Hurt, LingeringBegan, SkillReached, Swept,
            WishGranted,
        };
        let first = self.drafts[0];
        let is_crime = first.kind == Deed && first.topic.as_ref().is_some_and(|verb| lexicon.is_crime(verb));
        match (self.matter, &first.place) {
            (Matter::Pair(one, other), _) => {
                let mut pair = [one.clone(), other.clone()];
                pair.order_by_key(|person| !first.doers.contains(person));
                match is_crime {
                    true => say!(
                        ["what {0} did to {1}", "{0} wrongs {1}", "the trouble between {0} and {1}"],
                        object(&pair[0]),
                        object(&pair[1])
                    ),
                    false if first.kind == Escalated => {
                        say!(["the quarrel between {0}", "bad blood between {0}"], several(&pair, object))
                    }
                    false => several(&pair, object),
                }
            }
            (Matter::Incident(_), Some(at)) if is_crime => say!("the crime at {0}", place(at)),
            (Matter::Incident(_), Some(at)) => say!("what happened at {0}", place(at)),
            (Matter::Incident(_), None) => say!("talk of {0}", someone(first.people().last(), object)),
            (Matter::Life(person), _) => match first.kind {
                SkillReached | WishGranted => say!(["{0} good fortune", "{0} finest hour"], whose(person)),
                Broke | Changed | Died | Exposed | Fell | Hurt | Swept => say!("{0} troubles", whose(person)),
                LingeringBegan => say!("{0} ups and downs", whose(person)),
                _ => say!("{0} days", whose(person)),
            },
        }
    }
}

/// The `most` best of `items`, in their own order. Each counts for less the more of its sort have
/// been taken, and the more of its doer and its day.
pub fn varied<'a, T>(items: Vec<T>, most: usize, judge: impl Fn(&T) -> (f64, &'a Draft)) -> Vec<T> {
    let judged = Vec::from_iter(items.iter().map(judge));
    let mut taken = vec![false; items.len()];
    let mut sorts: BTreeMap<(EventKind, Option<&Name>), f64> = BTreeMap::new();
    let mut people: BTreeMap<Option<&Name>, f64> = BTreeMap::new();
    let mut days: BTreeMap<i64, f64> = BTreeMap::new();
    for _ in 0..most.min(items.len()) {
        let worth = |index: &usize| {
            let (score, draft) = judged[*index];
            let alike = sorts.get(&(draft.kind, draft.topic.as_ref())).unwrap_or(&0.0);
            let (of_person, of_day) = (people.get(&draft.doers.first()), days.get(&day_of(draft.minute)));
            score
                / (1.0 + alike)
                / (1.0 + of_person.unwrap_or(&0.0) / 2.0)
                / (1.0 + of_day.unwrap_or(&0.0) / 8.0)
        };
        let left = (0..items.len()).rev().filter(|index| !taken[*index]);
        let Some(best) = left.max_by(|a, b| worth(a).total_cmp(&worth(b))) else { break };
        let draft = judged[best].1;
        taken[best] = true;
        *days.entry(day_of(draft.minute)).or_default() += 1.0;
        *sorts.entry((draft.kind, draft.topic.as_ref())).or_default() += 1.0;
        *people.entry(draft.doers.first()).or_default() += 1.0;
    }
    items.into_iter().zip(taken).filter_map(|(item, taken)| taken.then_some(item)).collect()
}
