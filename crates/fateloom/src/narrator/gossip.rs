//! Tellings, one by one or summed up.

use std::collections::{BTreeMap, BTreeSet};

use fateloom_model::event::{EventKind, Happening};
use fateloom_model::name::Name;

use super::calendar::{Calendar, day_of};
use super::draft::{Draft, Join, Timing, add_once};
use super::material::{Entry, Material};
use super::parts::Parts;
use super::words::{Words, how_many, object, place, say, several, someone, subject, whose};
use crate::inspect::provenance::of_news;

/// A beat for every telling.
pub fn each(material: &Material<'_>) -> Vec<Draft> {
    tellings(material).map(|entry| told(material, &[entry])).collect()
}

/// For each piece of news, a beat for how far it spread and one for each lie. From a viewpoint, one
/// for each version that was heard and one for passing it on.
pub fn summed(material: &Material<'_>) -> Vec<Draft> {
    let mut by_news: BTreeMap<_, Vec<&Entry<'_>>> = BTreeMap::new();
    for entry in tellings(material) {
        by_news.entry((entry.event.incident, &entry.parts.topic)).or_default().push(entry);
    }
    let mut drafts = Vec::new();
    for tellings in by_news.values() {
        match &material.options.viewpoint {
            Some(viewer) => drafts.extend(as_known_to(material, tellings, viewer)),
            None => {
                drafts.extend(lies(material, tellings));
                drafts.push(spread(material, tellings));
            }
        }
    }
    drafts
}

/// Makes one beat of a day's reports that name one person for one incident, and marks the false ones.
pub fn sum_reports(material: &Material<'_>, drafts: Vec<Draft>) -> Vec<Draft> {
    let (mut summed, mut firsts) = (Vec::<Draft>::new(), BTreeMap::new());
    for mut draft in drafts {
        if draft.kind == EventKind::Reported && draft.incident.is_some() && draft.clauses.len() == 1 {
            let key = (draft.incident, draft.others.clone(), day_of(draft.minute));
            let index = *firsts.entry(key).or_insert(summed.len());
            if let Some(first) = summed.get_mut(index) {
                draft.doers.iter().for_each(|doer| add_once(&mut first.doers, doer));
                continue;
            }
            let deed = draft.incident.and_then(|incident| material.deeds.get(&incident));
            let is_false = deed.is_some_and(|deed| Parts::of(deed).person.as_ref() != draft.others.first());
            if is_false && material.options.viewpoint.is_none() {
                draft.add(Join::Detail, draft.score(), say!([", wrongly", ", though it was the wrong name"]));
            }
        }
        summed.push(draft);
    }
    summed
}

/// "told the watch that Ada stole from Ben", if it is a report.
pub fn report_in_full(material: &Material<'_>, entry: &Entry<'_>) -> Option<Words> {
    let Happening::Reported { accused, verb, group, .. } = &entry.event.what else { return None };
    let (accused, did) = (subject(accused), material.misdeed(entry.event.incident, verb, None));
    Some(match group.as_ref().map(|group| material.lexicon.group(group)) {
        Some(group) => say!(["told {2} that {0} {1}", "let {2} know that {0} {1}"], accused, did, group),
        None => say!("made it known that {0} {1}", accused, did),
    })
}

fn tellings<'a>(material: &'a Material<'_>) -> impl Iterator<Item = &'a Entry<'a>> {
    material.entries.iter().filter(|entry| entry.event.what.kind() == EventKind::Told)
}

fn as_known_to(material: &Material<'_>, tellings: &[&Entry<'_>], viewer: &Name) -> Vec<Draft> {
    let (mut drafts, mut versions) = (Vec::new(), BTreeSet::new());
    let (passed_on, heard): (Vec<&Entry<'_>>, Vec<_>) =
        tellings.iter().partition(|entry| entry.parts.person.as_ref() == Some(viewer));
    // What they did or saw for themselves is no news to them.
    let deed = tellings[0].event.incident.and_then(|incident| material.deeds.get(&incident));
    if let Some(deed) = deed.filter(|deed| Parts::of(deed).is_known_to(deed, viewer)) {
        let missed_who = |entry: &Entry<'_>| {
            entry.event.incident == deed.incident
                && matches!(entry.event.what, Happening::Witnessed { actor: None, .. })
        };
        versions.extend([None, Parts::of(deed).person.filter(|_| !material.entries.iter().any(missed_who))]);
    }
    for entry in heard.into_iter().filter(|entry| versions.insert(blamed(entry).cloned())) {
        let teller = someone(entry.parts.person.as_ref(), object);
        let words = say!(
            ["heard from {0} {1}", "learned from {0} {1}", "had it from {0} {1}"],
            teller,
            claim(material, entry)
        );
        let others = entry.parts.person.iter().chain(blamed(entry)).cloned().collect();
        drafts.push(Draft { doers: vec![viewer.clone()], others, ..material.draft(entry, words) });
    }
    drafts.extend(lies(material, &passed_on));
    let truths = Vec::from_iter(passed_on.into_iter().filter(|entry| !is_lie(entry)));
    if let Some(first) = truths.first() {
        drafts.push(told(
            material,
            &Vec::from_iter(truths.iter().copied().filter(|it| blamed(it) == blamed(first))),
        ));
    }
    drafts
}

/// One teller's tellings of one claim.
fn told(material: &Material<'_>, tellings: &[&Entry<'_>]) -> Draft {
    let mut listeners = Vec::new();
    tellings
        .iter()
        .flat_map(|entry| &entry.parts.other)
        .for_each(|listener| add_once(&mut listeners, listener));
    let words = say!("told {0} {1}", several(&listeners, object), claim(material, tellings[0]));
    Draft { others: listeners, ..material.draft(tellings[0], words) }
}

/// The first lie about something, and who else told one.
fn lies(material: &Material<'_>, tellings: &[&Entry<'_>]) -> Option<Draft> {
    let mut lies = tellings.iter().filter(|entry| is_lie(entry));
    let first = lies.next()?;
    let (listener, scapegoat) = (someone(first.parts.other.as_ref(), object), blamed(first)?);
    let deed = first.event.incident.and_then(|incident| material.deeds.get(&incident));
    let is_right = deed.is_some_and(|deed| Parts::of(deed).person.as_ref() == Some(scapegoat));
    let in_full = say!(
        ["lied to {0}, saying {1}", "knew better, but told {0} {1}"],
        listener.clone(),
        claim(material, first)
    );
    let words = match deed {
        None => in_full.clone(),
        Some(_) if is_right && material.options.viewpoint.is_none() => {
            say!("blamed {0} out of spite, and happened to be right", object(scapegoat))
        }
        Some(_) => say!(
            [
                "lied to {0}, putting the blame on {1}",
                "knew better, but told {0} that it was {2} doing",
                "gave {0} a false account, blaming {1}",
                "spitefully told {0} that {1} had done it",
            ],
            listener,
            object(scapegoat),
            whose(scapegoat),
        ),
    };
    let mut draft = Draft { spelled_out: Some(in_full), ..material.draft(first, words) };
    draft.others.push(scapegoat.clone());
    material.weigh_by_deed(&mut draft);

    let mut liars = Vec::new();
    let others = lies.flat_map(|entry| &entry.parts.person).filter(|liar| !draft.doers.contains(liar));
    others.for_each(|liar| add_once(&mut liars, liar));
    if !liars.is_empty() {
        let words = say!(
            [
                "{0} would lie about it too",
                "more lies were to come from {1}",
                "{0} would prove no more honest"
            ],
            several(&liars, subject),
            several(&liars, object),
        );
        draft.add(Join::Sentence, draft.score(), words);
        liars.iter().for_each(|liar| add_once(&mut draft.others, liar));
    }
    Some(draft)
}

/// How far the news had got when it last reached someone new.
fn spread(material: &Material<'_>, tellings: &[&Entry<'_>]) -> Draft {
    let mut hearers = BTreeSet::new();
    let last =
        tellings.iter().filter(|entry| hearers.insert(&entry.parts.other)).last().unwrap_or(&tellings[0]);
    let deed = last.event.incident.and_then(|incident| material.deeds.get(&incident));
    let crowd = crowd(hearers.len(), material.lexicon.0.population());
    let news = match deed {
        Some(deed) => say!(
            ["what had happened at {0}", "the business at {0}"],
            someone(Parts::of(deed).place.as_ref(), place)
        ),
        None => say!("the rumour {0}", claim(material, tellings[0])),
    };
    // Where the first tellings have left the log, a count would be too low.
    let is_late = deed.is_some_and(|deed| day_of(tellings[0].event.minute) > day_of(deed.minute) + 1);
    let day = Calendar { world: material.lexicon.0, parts: material.options.parts }.day(last.event.minute);
    let plainest =
        tellings.iter().find(|entry| blamed(entry).is_some() && !is_lie(entry)).unwrap_or(&tellings[0]);
    let in_full = match is_late {
        true => say!("on {1} it was still being said {0}", claim(material, plainest), day.as_str()),
        false => {
            say!(["{0} had heard {1}", "word had reached {0} {1}"], crowd.as_str(), claim(material, plainest))
        }
    };
    let words = match (is_late, hearers.len()) {
        (true, _) => say!(
            [
                "people were still talking about {0} on {1}",
                "as late as {1} there was talk of {0}",
                "on {1} the story was still going round"
            ],
            news,
            day
        ),
        (_, 1) => return told(material, &tellings[..1]),
        _ if deed.is_none() => say!("{0} had heard {1}", crowd, news),
        _ => say!(
            [
                "{0} knew of {1}",
                "word of {1} had reached {0}",
                "the story had spread to {0}",
                "{0} had heard the tale",
                "the news had got round to {0}"
            ],
            crowd,
            news
        ),
    };
    let timing = if is_late { Timing::Own } else { Timing::By };
    let mut draft = Draft { doers: Vec::new(), others: Vec::new(), timing, ..material.draft(last, words) };
    draft.spelled_out = Some(in_full);
    material.weigh_by_deed(&mut draft);

    let culprit = deed.and_then(|deed| Parts::of(deed).person);
    let wronged = |entry: &&&Entry<'_>| {
        culprit.is_some() && blamed(entry).is_some() && blamed(entry) != culprit.as_ref()
    };
    if let Some(scapegoat) = tellings.iter().find(wronged).and_then(|entry| blamed(entry)) {
        let misled = BTreeSet::from_iter(
            tellings.iter().filter(|it| blamed(it) == Some(scapegoat)).map(|it| &it.parts.other),
        );
        let words = match misled.len() * 2 > hearers.len() {
            true => say!(
                [", and most had heard {0} blamed", ", more often than not with {0} as the culprit"],
                object(scapegoat)
            ),
            false => say!(
                [", though some had heard {0} blamed for it", ", in some tellings with {0} as the culprit"],
                object(scapegoat)
            ),
        };
        if misled.len() > 1 {
            draft.add(Join::Detail, draft.score(), words);
            draft.others.push(scapegoat.clone());
        }
    }
    draft
}

fn crowd(hearers: usize, population: usize) -> String {
    match hearers as f64 / population.max(1) as f64 {
        _ if hearers < 5 => format!("{} people", how_many(hearers)),
        0.9.. => "nearly everyone".to_owned(),
        0.65.. => "most people".to_owned(),
        0.45.. => "half of everyone".to_owned(),
        _ => format!("{} people", how_many(hearers)),
    }
}

/// "that Ada stole from Ben".
fn claim(material: &Material<'_>, entry: &Entry<'_>) -> Words {
    match &entry.event.what {
        Happening::Told { verb: Some(verb), blamed, receiver, .. } => {
            let did = material.misdeed(entry.event.incident, verb, receiver.as_ref());
            say!("that {0} {1}", someone(blamed.as_ref(), subject), did)
        }
        _ => of_news(material.lexicon.0.realm(), entry.parts.topic.as_deref().unwrap_or("news")).into(),
    }
}

fn blamed<'a>(entry: &Entry<'a>) -> Option<&'a Name> {
    match &entry.event.what {
        Happening::Told { blamed, .. } => blamed.as_ref(),
        _ => None,
    }
}

fn is_lie(entry: &Entry<'_>) -> bool {
    matches!(entry.event.what, Happening::Told { lie: true, .. })
}
