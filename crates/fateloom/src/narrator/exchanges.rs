//! A whole conversation as one beat, and the grudges and feuds that come of them.

use std::collections::BTreeMap;

use fateloom_model::defs::exchanges::{ExchangeKind, Landing, Parting};
use fateloom_model::event::{EventKind, Happening};
use fateloom_model::name::{Name, spaced};

use super::draft::{Draft, Join, Matter, add_once};
use super::lexicon::Lexicon;
use super::material::{Entry, Material};
use super::words::{Words, object, place, say, several, subject};

/// The minutes before its end in which a grudge is put down to a conversation.
const LONGEST: f64 = 20.0;

/// Whether a kind is told here.
pub fn tells(kind: EventKind) -> bool {
    use EventKind::*;
    [
        ExchangeBegan,
        ExchangeJoined,
        ExchangeParted,
        Calmed,
        Escalated,
        ExchangeSeen,
        ExchangeEnded,
        Grudge,
        Feud,
        Mended,
    ]
    .contains(&kind)
}

pub fn beats(material: &Material<'_>) -> Vec<Draft> {
    let (lexicon, mut drafts) = (material.lexicon, Vec::<Draft>::new());
    let mut turns: BTreeMap<u64, Vec<&Entry<'_>>> = BTreeMap::new();
    let mut grudges: BTreeMap<(&Name, &Name), u32> = BTreeMap::new();
    for entry in &material.entries {
        let between = |one, other, words| Draft {
            matter: Some(Matter::pair(one, other)),
            ..material.draft(entry, words)
        };
        match &entry.event.what {
            Happening::Escalated { number, .. }
            | Happening::Calmed { number, .. }
            | Happening::ExchangeSeen { number, .. } => {
                turns.entry(*number).or_default().push(entry);
            }
            Happening::ExchangeEnded { number, .. } => {
                if let Some(mut draft) =
                    conversation(material, entry, &turns.remove(number).unwrap_or_default())
                {
                    explain_grudge(&mut draft, &drafts);
                    drafts.push(draft);
                }
            }
            Happening::Grudge { person, other, .. } => {
                if just_now(EventKind::Grudge, &drafts, entry).is_some() {
                    continue;
                }
                // A peace that does not last the minute is no story.
                if let Some(peace) = just_now(EventKind::Mended, &drafts, entry) {
                    drafts.remove(peace);
                    grudges.insert((person, other), 1);
                }
                let is_returned = |last: &&mut Draft| {
                    last.kind == EventKind::Grudge
                        && last.until == entry.event.minute
                        && last.doers.contains(other)
                        && last.others.contains(person)
                };
                if let Some(last) = drafts.last_mut().filter(is_returned) {
                    last.add(
                        Join::Detail,
                        last.score(),
                        say!([", and the feeling was mutual", ", and it went both ways"]),
                    );
                    continue;
                }
                let words = match grudges.entry((person, other)).and_modify(|count| *count += 1).or_insert(1)
                {
                    1 => say!(
                        [
                            "came away with a grudge against {0}",
                            "began to bear {0} a grudge",
                            "turned sour on {0}"
                        ],
                        object(other)
                    ),
                    _ => say!(
                        ["resented {0} all the more", "had one more thing to hold against {0}"],
                        object(other)
                    ),
                };
                drafts.push(between(person, other, words));
            }
            Happening::Mended { person, other, .. } => {
                grudges.remove(&(person, other));
                // One that is forgiven in the same breath is no story.
                just_now(EventKind::Grudge, &drafts, entry)
                    .into_iter()
                    .for_each(|index| _ = drafts.remove(index));
                drafts.push(between(
                    person,
                    other,
                    say!(
                        ["forgave {0}", "made it up with {0}", "let go of the grudge against {0}"],
                        object(other)
                    ),
                ));
            }
            Happening::Feud { people, groups, strength, .. } => {
                let sides = match &groups[..] {
                    [one, other] => say!("{0} and {1}", lexicon.group(one), lexicon.group(other)),
                    _ => several(people, object),
                };
                let words = match *strength > 0.0 {
                    true => say!(["it was open feud between {0}", "a feud broke out between {0}"], sides),
                    false => say!(
                        ["the feud between {0} came to an end", "there was peace again between {0}"],
                        sides
                    ),
                };
                let matter = people.first().zip(people.get(1)).map(|(one, other)| Matter::pair(one, other));
                drafts.push(Draft {
                    doers: Vec::new(),
                    others: people.clone(),
                    matter,
                    ..material.draft(entry, words)
                });
            }
            _ => {}
        }
    }
    // The kept story holds the quarrel but not its end, and an onlooker knows only what they saw.
    let unended = turns.values().flatten().filter(|entry| {
        let is_viewer = |who: &Name| material.options.viewpoint.as_ref() == Some(who);
        match &entry.event.what {
            Happening::ExchangeSeen { witnesses, .. } => witnesses.iter().any(is_viewer),
            other => other.kind() == EventKind::Escalated,
        }
    });
    drafts.extend(unended.filter_map(|entry| glimpse(material, entry)));
    drafts
}

/// Where among the drafts this person took a grudge against the other, or let one go, within the minute.
fn just_now(kind: EventKind, drafts: &[Draft], Entry { event, parts, .. }: &Entry<'_>) -> Option<usize> {
    let mut recent = drafts.iter().enumerate().rev().take_while(|(_, it)| event.minute - it.until < 1.0);
    let is_same =
        |it: &Draft| it.doers.first() == parts.person.as_ref() && it.others.first() == parts.other.as_ref();
    recent.find(|(_, it)| it.kind == kind && is_same(it)).map(|(index, _)| index)
}

/// Where a conversation amounts to a deed, such as a fight, leaves the deed to tell it and how it ended.
pub fn fold_into_deeds(lexicon: Lexicon<'_>, drafts: &mut Vec<Draft>) {
    let verb_of = |draft: &Draft| {
        let kind = lexicon
            .find(&lexicon.defs().repertoire.kinds, draft.topic.as_ref().filter(|_| tells(draft.kind))?)?;
        Some(lexicon.0.realm().name(kind.crime.or(kind.deed)?))
    };
    let talks = Vec::from_iter(drafts.extract_if(.., |draft| verb_of(draft).is_some()));
    let mut deeds: BTreeMap<Vec<Name>, Vec<usize>> = BTreeMap::new();
    for (index, deed) in drafts.iter().enumerate().filter(|(_, it)| it.kind == EventKind::Deed) {
        deeds.entry(deed.doers.clone()).or_default().push(index);
    }
    for talk in talks {
        let (verb, during) = (verb_of(&talk), talk.minute - LONGEST..=talk.until);
        let is_its =
            |index: &&usize| drafts[**index].topic == verb && during.contains(&drafts[**index].minute);
        let Some(&index) = deeds.get(&talk.doers).into_iter().flatten().rfind(is_its) else {
            drafts.push(talk);
            continue;
        };
        let deed = &mut drafts[index];
        if talk.kind == EventKind::Escalated {
            let did = deed.clauses[0].words.clone();
            deed.clauses[0].words = say!(["lost all patience and {0}", "ran out of words and {0}"], did);
        }
        talk.afterwords().for_each(|words| deed.add(Join::Sentence, deed.score(), words.clone()));
    }
}

fn conversation(material: &Material<'_>, ended: &Entry<'_>, turns: &[&Entry<'_>]) -> Option<Draft> {
    let Happening::ExchangeEnded { person, others, exchange, outcome, parting, by, place: at, .. } =
        &ended.event.what
    else {
        return None;
    };
    let (lexicon, escalation) =
        (material.lexicon, turns.iter().rfind(|turn| turn.event.what.kind() == EventKind::Escalated));
    let kind = lexicon.find(&lexicon.defs().repertoire.kinds, exchange);
    let mut draft = match escalation {
        Some(turn) => Draft {
            minute: just_before(turn.event.minute),
            until: ended.event.minute,
            open: false,
            ..glimpse(material, turn)?
        },
        None => {
            let own = kind.map(|kind| &kind.on[*outcome as usize].says).filter(|says| !says.is_empty());
            let did = match own.or(kind.map(|kind| &kind.says)).filter(|says| !says.is_empty()) {
                Some(says) => Words::any_of(says, &["target"], &[several(others, object)]),
                None => say!("had {0} with {1}", label(lexicon, exchange), several(others, object)),
            };
            let mut draft = material.draft(ended, say!("{0} at {1}", did, place(at)));
            let is_hostile = kind.is_some_and(|kind| kind.hostile);
            if let Some(words) = went(*outcome).filter(|_| own.is_none() && !is_hostile) {
                draft.add(Join::Detail, draft.score(), words);
            }
            if let ([other], true) =
                (&others[..], kind.is_some_and(has_consequences) || *outcome >= Landing::Sour)
            {
                draft.matter = Some(Matter::pair(person, other));
                // It explains the grudge or the peace that follows, so it counts as a share of one.
                let least = material.weight(EventKind::Escalated) * material.options.slight;
                draft.clauses.iter_mut().for_each(|clause| clause.score = clause.score.max(least));
            }
            draft
        }
    };
    others.iter().for_each(|other| add_once(&mut draft.others, other));
    let score = draft.score();
    for turn in turns {
        match &turn.event.what {
            Happening::ExchangeSeen { witnesses, .. }
                if !witnesses.is_empty() && draft.clauses.len() == 1 =>
            {
                draft.add(
                    Join::Detail,
                    score,
                    say!([", within earshot of {0}", ", for {0} to hear"], several(witnesses, object)),
                );
            }
            Happening::Calmed { person, .. } if escalation.is_none() => {
                draft.add(
                    Join::Sentence,
                    material.score(turn),
                    say!(
                        ["{0} kept it from going further", "but for {1}, it would have got worse"],
                        subject(person),
                        object(person)
                    ),
                );
            }
            _ => {}
        }
    }
    if let (Parting::Yielded, Some(by)) = (parting, by) {
        draft.add(
            Join::Sentence,
            score,
            say!(["{0} had the worst of it, and gave in", "it ended when {0} yielded"], subject(by)),
        );
    }
    // Nobody walks out on a fight, or on what is over in a word.
    if kind.is_some_and(|kind| kind.crime.is_some() || kind.turns == Some(1)) {
        return Some(draft);
    }
    match (parting, by) {
        (Parting::Left, Some(by)) => draft.add(
            Join::Sentence,
            score,
            say!(["{0} walked off", "in the end {0} walked away", "{0} turned and left"], subject(by)),
        ),
        (Parting::SteppedIn, Some(by)) => draft.add(
            Join::Sentence,
            score,
            say!(["{0} had to step in", "it went on until {0} stepped in"], subject(by)),
        ),
        _ => {}
    }
    Some(draft)
}

/// An exchange as known from one moment of it.
fn glimpse(material: &Material<'_>, entry: &Entry<'_>) -> Option<Draft> {
    let lexicon = material.lexicon;
    let (person, other, words) = match &entry.event.what {
        Happening::Escalated { person, other, from, exchange, topic, place: at, .. } => {
            let topic = topic.as_ref().and_then(|id| lexicon.find(&lexicon.defs().repertoire.topics, id));
            let about = topic.map(|topic| format!(" about {}", topic.label)).unwrap_or_default();
            let talk = say!("{0} with {1}{2}", label(lexicon, from), object(other), about);
            let words =
                match lexicon.find(&lexicon.defs().repertoire.kinds, exchange).and_then(|kind| kind.crime) {
                    // Its deed tells the rest.
                    Some(_) => say!("lost all patience in {0}", talk),
                    None => say!(
                        ["turned {0} into {1} at {2}", "let {0} boil over into {1} at {2}"],
                        talk,
                        label(lexicon, exchange),
                        place(at)
                    ),
                };
            (person, other, words)
        }
        Happening::ExchangeSeen { person, other, exchange, place: at, .. } => (
            person,
            other,
            say!("had {0} with {1} at {2}", label(lexicon, exchange), object(other), place(at)),
        ),
        _ => return None,
    };
    // A feed waits for the end.
    Some(Draft { matter: Some(Matter::pair(person, other)), open: true, ..material.draft(entry, words) })
}

/// Puts a conversation ahead of a grudge that came of it, in the same thread, however it went otherwise.
fn explain_grudge(talk: &mut Draft, earlier: &[Draft]) {
    let recent = earlier.iter().rev().take_while(|it| talk.until - it.until < LONGEST);
    let came_of_it = |it: &&Draft| {
        it.kind == EventKind::Grudge && it.people().all(|who| talk.people().any(|member| member == who))
    };
    if let Some(grudge) = recent.filter(came_of_it).last() {
        talk.minute = talk.minute.min(just_before(grudge.minute));
        talk.matter.clone_from(&grudge.matter);
        talk.clauses.iter_mut().for_each(|clause| clause.score = clause.score.max(grudge.score()));
    }
}

fn just_before(minute: f64) -> f64 {
    (minute - 0.001).max(0.0)
}

fn has_consequences(kind: &ExchangeKind) -> bool {
    kind.hostile || kind.romantic || kind.mends > 0.0
}

fn went(outcome: Landing) -> Option<Words> {
    match outcome {
        Landing::Warm => Some(say!([", to a warm reception", ", with happy results"])),
        Landing::Awkward => Some(say!([", to little effect", ", awkwardly"])),
        Landing::Sour | Landing::Row => Some(say!([", to a cold reception", ", with unhappy results"])),
        _ => None,
    }
}

/// "a chat".
fn label(lexicon: Lexicon<'_>, exchange: &Name) -> String {
    let kind = lexicon.find(&lexicon.defs().repertoire.kinds, exchange).filter(|kind| !kind.label.is_empty());
    kind.map_or_else(|| spaced(exchange), |kind| kind.label.to_string())
}
