//! Gathering events into beats.

use std::collections::{BTreeMap, BTreeSet};

use fateloom_model::collections::Ordered;
use fateloom_model::event::{Event, EventKind, Happening};
use fateloom_model::name::Name;

use super::draft::{Draft, Join, Matter, add_once, sort_by_end};
use super::material::{Entry, Material};
use super::parts::Parts;
use super::words::{Words, object, place, say, several};
use super::{clauses, exchanges};

const FAMILY_TIES: [&str; 3] = ["my partner", "my child", "my parent"];

impl Material<'_> {
    /// A beat of an event by itself.
    pub fn single(&self, entry: &Entry<'_>) -> Draft {
        let (words, has_subject) =
            clauses::words(self.lexicon, entry.event, &entry.parts, self.options.viewpoint.is_none());
        let mut draft = self.draft(entry, words);
        draft.spelled_out = super::gossip::report_in_full(self, entry);
        if !has_subject {
            draft.others.splice(..0, draft.doers.drain(..));
        }
        draft
    }
}

/// Each person's acts, with the walk to them and their company. Back-to-back repeats are one.
pub fn acts(material: &Material<'_>) -> Vec<Draft> {
    #[derive(Default)]
    struct Track<'a> {
        /// The event that best tells the act or walk, and when that began.
        act: Option<(&'a Entry<'a>, f64)>,
        company: Vec<Name>,
    }
    let mut drafts = Vec::new();
    let mut close = |track: &mut Track<'_>| {
        let company = std::mem::take(&mut track.company);
        drafts.extend(track.act.take().and_then(|(entry, began)| act(material, entry, began, company)));
    };
    let mut tracks: BTreeMap<&Name, Track<'_>> = BTreeMap::new();
    for entry @ Entry { event, parts, .. } in &material.entries {
        let Some(person) = &parts.person else { continue };
        let began = match &event.what {
            Happening::Finished { minutes, .. } | Happening::Interrupted { minutes, .. } => {
                (event.minute - minutes).max(0.0)
            }
            Happening::Started { .. } | Happening::Arrived { .. } => event.minute,
            Happening::Met { other, .. } => {
                for (one, two) in [(person, other), (other, person)] {
                    tracks.get_mut(one).into_iter().for_each(|track| add_once(&mut track.company, two));
                }
                continue;
            }
            _ => continue,
        };
        let track = tracks.entry(person).or_default();
        let goes_on = track.act.filter(|(last, _)| {
            let is_same = (&last.parts.topic, &last.parts.place, &last.parts.other)
                == (&parts.topic, &parts.place, &parts.other);
            is_same && (last.event.what.kind() == EventKind::Started || began - last.event.minute < 0.01)
        });
        let led_here = |(last, _): &mut (&Entry<'_>, f64)| {
            last.event.what.kind() == EventKind::Arrived
                && last.parts.place == parts.place
                && began - last.event.minute < 0.01
        };
        if goes_on.is_none() && track.act.take_if(led_here).is_none() {
            close(track);
        }
        track.act = Some((entry, goes_on.map_or(began, |(_, began)| began)));
    }
    tracks.values_mut().for_each(close);
    drafts
}

fn act(material: &Material<'_>, entry: &Entry<'_>, began: f64, mut company: Vec<Name>) -> Option<Draft> {
    let (lexicon, Parts { person, other, place: at, topic }) = (material.lexicon, &entry.parts);
    let (kind, target) = (entry.event.what.kind(), other.as_ref());
    let Some(action) = topic else {
        return Some(material.draft(entry, say!("went to {0}", place(at.as_ref()?))));
    };
    let words = match kind {
        // Its deed tells it.
        EventKind::Finished if lexicon.amounts_to_a_deed(action) => return None,
        EventKind::Finished => lexicon.did(action, target),
        EventKind::Started => say!("was {0}", lexicon.doing(action, target)),
        _ => say!("was {0} for a while", lexicon.doing(action, target)),
    };
    let words = say!("{0} {1}", words, lexicon.whereabouts(person.as_ref()?, at.as_ref()?));
    let mut draft = Draft { minute: began, open: kind == EventKind::Started, ..material.draft(entry, words) };
    company.retain(|met| Some(met) != target);
    if !company.is_empty() {
        let words = say!([", with {0} for company", ", alongside {0}"], several(&company, object));
        draft.add(Join::Detail, draft.score() * material.options.slight, words);
        draft.others.extend(company);
    }
    Some(draft)
}

/// Every event that is no part of an act, a deed, an exchange or gossip.
pub fn singles(material: &Material<'_>) -> Vec<Draft> {
    use EventKind::*;
    let (mut drafts, mut stirred_by) = (Vec::new(), BTreeMap::new());
    let (mut killed, mut moments) = (BTreeSet::new(), BTreeSet::new());
    for Entry { event, parts, .. } in &material.entries {
        match &event.what {
            Happening::Killed { person, .. } => _ = killed.insert(person),
            Happening::Mended { .. } | Happening::VentureSettled { .. } => {
                moments.insert((event.what.kind(), &parts.person, event.minute.to_bits()));
            }
            _ => {}
        }
    }
    for (index, entry @ Entry { event, parts, .. }) in material.entries.iter().enumerate() {
        let (kind, deed) =
            (event.what.kind(), event.incident.and_then(|incident| material.deeds.get(&incident)));
        let comes_with = |other| moments.contains(&(other, &parts.person, event.minute.to_bits()));
        let is_told_elsewhere = match kind {
            SetOut | Arrived | Started | Finished | Interrupted | Met | Deed | Told => true,
            // The pairing or the birth tells it.
            Sentiment if matches!(&event.what, Happening::Sentiment { label, .. } if FAMILY_TIES.contains(&&**label)) => {
                true
            }
            Sentiment if comes_with(Mended) => true,
            Returned => comes_with(VentureSettled),
            Died => parts.person.as_ref().is_some_and(|person| killed.contains(person)),
            Witnessed | Felt | Sentiment | RegardMoved => {
                deed.is_some_and(|deed| deed.minute == event.minute)
            }
            _ => {
                exchanges::tells(kind)
                    || super::harm::is_untold(event)
                    || super::combat::is_untold(event)
                    || super::activities::is_untold(event)
            }
        };
        if is_told_elsewhere || is_outdone(&material.entries, index) {
            continue;
        }
        let mut draft = material.single(entry);
        // What becomes of a wish belongs to the incident that stirred it.
        let wish = (&parts.person, &parts.topic);
        match kind {
            Wished => _ = stirred_by.insert(wish, event.incident),
            WishGranted | WishFaded => {
                if let Some(incident) = stirred_by.remove(&wish).flatten() {
                    draft.incident = Some(incident);
                    material.weigh_by_deed(&mut draft);
                }
            }
            _ => {}
        }
        drafts.push(draft);
    }
    drafts
}

/// Several wounds at once are told as the worst of them, and several cares at once as one.
fn is_outdone(entries: &[Entry<'_>], index: usize) -> bool {
    let Entry { event, parts, .. } = &entries[index];
    let weight = |event: &Event| match event.what {
        Happening::Hurt { severity, .. } => Some(severity),
        Happening::Tended { ref courses, .. } => Some(courses.len() as f64),
        _ => None,
    };
    let Some(own) = weight(event) else { return false };
    let is_at_once = |other: &&Entry<'_>| other.event.minute == event.minute;
    let rival = |other: &Entry<'_>| {
        let is_alike = other.event.what.kind() == event.what.kind()
            && (&other.parts.person, &other.parts.other) == (&parts.person, &parts.other);
        weight(other.event).filter(|_| is_alike)
    };
    entries[..index].iter().rev().take_while(is_at_once).filter_map(rival).any(|before| before >= own)
        || entries[index + 1..].iter().take_while(is_at_once).filter_map(rival).any(|after| after > own)
}

/// Puts what follows from an incident in the thread of its first beat that has one.
pub fn follow_incidents(drafts: &mut [Draft]) {
    let mut matters: BTreeMap<u64, Matter> = BTreeMap::new();
    for (incident, matter) in drafts.iter().filter_map(|draft| draft.incident.zip(draft.matter.clone())) {
        matters.entry(incident).or_insert(matter);
    }
    for (incident, draft) in drafts.iter_mut().filter_map(|draft| Some((draft.incident?, draft))) {
        // An onlooker's grudge is between them and the doer.
        if draft.kind != EventKind::Grudge {
            draft.matter = Some(matters.get(&incident).cloned().unwrap_or(Matter::Incident(incident)));
        }
    }
}

/// Puts a break in the thread of the deed that it led to.
pub fn follow_breaks(drafts: &mut [Draft]) {
    const WITHIN: f64 = 60.0;
    for index in 0..drafts.len() {
        if let [broke, later @ ..] = &mut drafts[index..]
            && broke.kind == EventKind::Broke
            && let Some(deed) = (later.iter().take_while(|next| next.until - broke.until <= WITHIN))
                .find(|next| next.kind == EventKind::Deed && next.doers == broke.doers)
        {
            broke.matter.clone_from(&deed.matter);
        }
    }
}

/// Makes one beat of what one person did in one minute, and then of what several did alike.
pub fn merge(mut drafts: Vec<Draft>) -> Vec<Draft> {
    sort_by_end(&mut drafts);
    let minute = |draft: &Draft| draft.until.floor() as i64;
    let mut own: Vec<Draft> = Vec::new();
    let mut latest: BTreeMap<(Name, i64), usize> = BTreeMap::new();
    for draft in drafts {
        let (true, [doer]) = (!draft.open && draft.kind != EventKind::Told, &draft.doers[..]) else {
            own.push(draft);
            continue;
        };
        let index = *latest.entry((doer.clone(), minute(&draft))).or_insert(own.len());
        let fits = |first: &&mut Draft| {
            !are_apart(first, &draft) && draft.clauses.len() == 1 && first.afterwords().next().is_none()
        };
        match own.get_mut(index).filter(fits) {
            Some(first) => absorb(first, draft),
            None => own.push(draft),
        }
    }

    let mut shared: Vec<Draft> = Vec::new();
    let mut alike: BTreeMap<_, usize> = BTreeMap::new();
    for draft in own {
        let key =
            (minute(&draft), draft.kind, draft.topic.clone(), draft.place.clone(), draft.matter.clone());
        let index = *alike.entry(key).or_insert(shared.len());
        match shared.get_mut(index).filter(|first| is_shared(first, &draft)) {
            Some(first) => {
                first.clauses.truncate(1);
                first.until = draft.until;
                draft.doers.iter().for_each(|doer| add_once(&mut first.doers, doer));
            }
            None => shared.push(draft),
        }
    }
    shared.order_by(|a, b| a.minute.total_cmp(&b.minute).then(a.order.cmp(&b.order)));
    shared
}

/// Whether one beat of the two would drag the other into a thread where it has no business.
fn are_apart(one: &Draft, other: &Draft) -> bool {
    match (&one.matter, &other.matter) {
        (Some(one), Some(other)) => one != other,
        (Some(Matter::Life(_)), None) | (None, Some(Matter::Life(_)) | None) => false,
        _ => true,
    }
}

fn absorb(first: &mut Draft, mut draft: Draft) {
    // A pack's line on a dream that came true says it better, and the two together would say it twice.
    if (first.kind, draft.kind) == (EventKind::WishGranted, EventKind::Note) && first.matter.is_some() {
        let dream = say!([", a dream come true", ", fulfilling an old ambition"]);
        first.clauses[0].words = draft.clauses.remove(0).words.then(dream);
    }
    if draft.score() > first.score() {
        (first.kind, first.topic, first.timing) = (draft.kind, draft.topic, draft.timing);
    }
    first.until = draft.until;
    first.matter = first.matter.take().or(draft.matter);
    first.incident = first.incident.or(draft.incident);
    draft.others.iter().for_each(|other| add_once(&mut first.others, other));
    first.clauses.extend(draft.clauses);
}

fn is_shared(one: &Draft, other: &Draft) -> bool {
    let is_bare = |draft: &Draft| {
        !draft.doers.is_empty() && draft.clauses[1..].iter().all(|it| it.join == Join::Detail)
    };
    // "was" would not agree with several.
    is_bare(one)
        && is_bare(other)
        && one.clauses[0].words == other.clauses[0].words
        && !one.clauses[0].words.starts_with("was ")
}

/// Everyone who has a part in any of them.
pub fn cast(drafts: &[Draft]) -> BTreeSet<&Name> {
    drafts.iter().flat_map(Draft::people).collect()
}
