//! A deed as one beat, with those who saw it and how it was taken.

use std::collections::BTreeMap;

use fateloom_model::collections::Ordered;
use fateloom_model::event::{EventKind, Happening};
use fateloom_model::name::Name;

use super::draft::{Draft, Join, Matter};
use super::material::{Entry, Material};
use super::words::{Words, object, place, say, several, subject};

pub fn beats(material: &Material<'_>) -> Vec<Draft> {
    let mut scenes: BTreeMap<u64, Vec<&Entry<'_>>> = BTreeMap::new();
    let mut acts = BTreeMap::new();
    for entry @ Entry { event, parts, .. } in &material.entries {
        if let Some(incident) =
            event.incident.filter(|it| material.deeds.get(it).is_some_and(|deed| deed.minute == event.minute))
        {
            scenes.entry(incident).or_default().push(entry);
        }
        if let Happening::Finished { person, action, .. } = &event.what
            && material.lexicon.amounts_to_a_deed(action)
        {
            acts.insert((person, parts.other.as_ref(), event.minute.to_bits()), action);
        }
    }
    let mut times: BTreeMap<_, u32> = BTreeMap::new();
    let mut drafts = Vec::new();
    for entry @ Entry { event, .. } in &material.entries {
        let Happening::Deed { person, verb, receiver, object: thing, place: at, witnesses, .. } = &event.what
        else {
            continue;
        };
        let scene = event.incident.and_then(|incident| scenes.get(&incident)).map_or(&[][..], Vec::as_slice);
        let (lexicon, receiver, viewer) =
            (material.lexicon, receiver.as_ref(), material.options.viewpoint.as_ref());
        let is_crime = lexicon.is_crime(verb);
        let is_covert =
            lexicon.verb(verb).and_then(|verb| verb.crime.as_ref()).is_some_and(|crime| crime.covert);
        // The kept story has the deed but not what each witness made of it, which only they can say.
        let on = &lexicon.0.realm().settings.modules;
        let is_unknown = viewer.filter(|viewer| *viewer != person).is_some_and(|viewer| {
            let is_doubtful = is_crime && on.rumor && on.psyche && (is_covert || receiver != Some(viewer));
            let recalled = || !is_doubtful || event.incident.is_some_and(|it| lexicon.saw_who(viewer, it));
            !recognised(scene, viewer).unwrap_or_else(recalled)
        });

        // An action has the more particular words, but those for a crime tell only how it looked.
        let did = match acts.get(&(person, receiver, event.minute.to_bits())).filter(|_| !is_crime) {
            Some(action) => lexicon.did(action, receiver),
            None => lexicon.deed(verb, receiver, thing.as_ref()),
        };
        let count = times.entry((person, verb, receiver, is_unknown)).or_default();
        *count += 1;
        let words = match count {
            1 => say!("{0} at {1}", did, place(at)),
            2 => say!("{0} again at {1}", did, place(at)),
            _ => say!(["{0} yet again at {1}", "{0} once more at {1}"], did, place(at)),
        };
        let mut draft = material.draft(entry, words);
        if is_unknown {
            draft.clauses[0].words = say!("someone {0}", draft.clauses[0].words.clone());
            (draft.doers, draft.matter) = (Vec::new(), event.incident.map(Matter::Incident));
        }

        let score = draft.score() * material.options.slight;
        let mut onlookers =
            Vec::from_iter(witnesses.iter().filter(|it| Some(*it) != receiver && *it != person).cloned());
        onlookers.order_by_key(|onlooker| Some(onlooker) != viewer);
        if !onlookers.is_empty() {
            let patterns = [
                ", in front of {0}",
                ", with {0} looking on",
                ", in full view of {0}",
                ", with {0} close by",
            ];
            draft.add(Join::Detail, score, Words::any_of(&patterns, &["0"], &[several(&onlookers, object)]));
            draft.others.extend(onlookers);
        }
        if let Some((words, felt)) =
            receiver.and_then(|receiver| reception(material, scene, receiver, is_covert))
        {
            draft.add(Join::Sentence, if is_covert { score } else { felt }, words);
        }
        drafts.push(draft);
    }
    drafts
}

/// Whether someone could tell who did it, if they saw it at all.
fn recognised(scene: &[&Entry<'_>], who: &Name) -> Option<bool> {
    scene.iter().find_map(|entry| match &entry.event.what {
        Happening::Witnessed { person, actor, .. } if person == who => Some(actor.is_some()),
        _ => None,
    })
}

/// How the receiver took it, and the score of that.
fn reception(
    material: &Material<'_>,
    scene: &[&Entry<'_>],
    receiver: &Name,
    is_covert: bool,
) -> Option<(Words, f64)> {
    let is_theirs = |entry: &&&Entry<'_>| {
        entry.event.what.kind() == EventKind::Felt && entry.parts.person.as_ref() == Some(receiver)
    };
    // The verb's own feeling comes after the one that any witness gets.
    let felt = scene.iter().rfind(is_theirs)?;
    let (who, feeling) = (subject(receiver), material.single(felt).predicate());
    let words = match recognised(scene, receiver).filter(|_| is_covert) {
        Some(true) => say!(
            [
                "{0} {1}, and knew whom to blame",
                "{0} {1}, and had no doubt who was behind it",
                "{0} saw who it was",
                "none of it escaped {2}",
                "{0} {1}, and was not fooled"
            ],
            who,
            feeling,
            object(receiver),
        ),
        Some(false) => say!(
            [
                "{0} {1}, but never saw who did it",
                "{0} {1}, with no idea whom to blame",
                "{0} could not say who it had been"
            ],
            who,
            feeling
        ),
        None => say!("{0} {1}", who, feeling),
    };
    Some((words, material.score(felt)))
}
