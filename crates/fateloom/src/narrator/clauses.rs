//! The clause and the thread of an event that is told by itself.
//!
//! To give a new kind its own wording, add an arm to [`predicate`]; to put it in a thread, one to
//! [`matter`]. Without them it is told by [`World::phrase`](crate::World::phrase), in the thread of
//! its incident.

use fateloom_model::choice::Exclusion;
use fateloom_model::event::{Event, EventKind, Happening};
use fateloom_model::name::{Name, spaced};

use super::draft::Matter;
use super::lexicon::{Lexicon, aimed};
use super::parts::Parts;
use super::words::{Case, Piece, Words, object, place, say, whose, with_article};

/// Whether a kind is for a game to hear, and no part of a story.
pub fn is_machinery(kind: EventKind) -> bool {
    use EventKind::{Checked, Directed, FactSet, MapChanged, Midnight, Runaway, Signal, Timer, Tuned};
    kind.weight().is_none()
        // `died` or `removed` tells it.
        || kind == EventKind::Departed
        || [Checked, Directed, FactSet, MapChanged, Midnight, Runaway, Signal, Timer, Tuned].contains(&kind)
}

/// Whether it matters less than the gravest of its kind.
pub fn is_slight(lexicon: Lexicon<'_>, event: &Event) -> bool {
    match &event.what {
        Happening::Deed { verb, .. } | Happening::Told { verb: Some(verb), .. } => !lexicon.is_crime(verb),
        Happening::Wished { wish, .. }
        | Happening::WishGranted { wish, .. }
        | Happening::WishFaded { wish, .. } => !lexicon.wish(wish, None).1,
        Happening::LingeringBegan { effect, .. } | Happening::LingeringEnded { effect, .. } => lexicon
            .find(&lexicon.defs().lingering, effect)
            .and_then(|effect| effect.lasts)
            .is_some_and(|lasts| lasts.days() < 1.0),
        _ => super::economy::is_slight(event),
    }
}

/// The thread that an event belongs to, unless its incident has one.
pub fn matter(lexicon: Lexicon<'_>, event: &Event, parts: &Parts) -> Option<Matter> {
    use EventKind::*;
    let person = parts.person.as_ref()?;
    match (event.what.kind(), &parts.other) {
        (Deed | Sentiment | Silenced | Owes | Fled, Some(other)) => Some(Matter::pair(person, other)),
        (RentMissed, _) => Some(Matter::Life(person.clone())),
        (Paired, Some(other)) => Some(Matter::pair(person, other)),
        (Born | StageReached | Succeeded | Mutated, _) => Some(Matter::Life(person.clone())),
        (Deed | Stimulus, _) => event.incident.map(Matter::Incident),
        (
            SkillReached | WishGranted | LingeringBegan | LingeringEnded | Broke | Changed | Hurt | Died
            | Fell | Swept | Exposed | Joined | Removed | WentAway | Returned,
            _,
        ) if !is_slight(lexicon, event) => Some(Matter::Life(person.clone())),
        (_, other) => super::harm::matter(event, person, other.as_ref())
            .or_else(|| super::combat::matter(event))
            .or_else(|| super::activities::matter(event)),
    }
}

/// An event in words, and whether they need its person put before them.
pub fn words(lexicon: Lexicon<'_>, event: &Event, parts: &Parts, knows_all: bool) -> (Words, bool) {
    if let Some(words) = super::harm::predicate(lexicon, event, knows_all)
        .or_else(|| predicate(lexicon, event))
        .or_else(|| super::economy::predicate(lexicon, event))
        .or_else(|| super::combat::predicate(event))
        .or_else(|| super::activities::predicate(lexicon, event))
    {
        return (words, true);
    }
    let phrase = lexicon.0.phrase(event);
    let phrase = phrase.strip_suffix('.').unwrap_or(&phrase);
    let people = parts.person.iter().chain(&parts.other);
    let mut known =
        Vec::from_iter(people.map(|id| (lexicon.person(id), Piece::Person(id.clone(), Case::Object))));
    known.extend(parts.place.iter().map(|id| (lexicon.place(id), Piece::Place(id.clone()))));
    match parts.person.as_ref().and_then(|id| phrase.strip_prefix(lexicon.person(id))?.strip_prefix(' ')) {
        Some(rest) => (Words::recognised(rest, &known), true),
        None => (Words::recognised(&uncapitalised(phrase), &known), false),
    }
}

/// Fit to follow "On Monday". Only a word that is surely no name loses its capital.
fn uncapitalised(sentence: &str) -> String {
    match sentence.split_once(' ') {
        Some((first @ ("The" | "A" | "An" | "There" | "It" | "Someone"), rest)) => {
            format!("{} {rest}", first.to_lowercase())
        }
        _ => sentence.to_owned(),
    }
}

/// What its person did, in the past tense.
fn predicate(lexicon: Lexicon<'_>, event: &Event) -> Option<Words> {
    let defs = lexicon.defs();
    let lingering =
        |id: &Name| lexicon.find(&defs.lingering, id).map_or(spaced(id), |effect| effect.label.to_string());
    Some(match &event.what {
        Happening::Failed { action, place: at, why, .. } => {
            let plan = action.as_ref().map_or("going on".into(), |action| lexicon.doing(action, None));
            match why {
                Exclusion::SlotFull => say!("found {0} too full for {1}", place(at), plan),
                Exclusion::Closed => say!("found {0} shut", place(at)),
                _ => say!("gave up on {1} at {0}", place(at), plan),
            }
        }
        Happening::SkillReached { title, .. } => say!(
            ["earned the name of {0}", "could at last be called {1}", "had practised enough to pass for {1}"],
            title.as_str(),
            with_article(title),
        ),
        Happening::Wished { wish, subject, .. } => match lexicon.wish(wish, subject.as_ref()) {
            (wish, true) => say!("began to long to {0}", wish),
            (wish, false) => say!(["wanted to {0}", "had a mind to {0}", "felt the urge to {0}"], wish),
        },
        Happening::WishGranted { wish, subject, .. } => match lexicon.wish(wish, subject.as_ref()) {
            (wish, true) => say!(
                [
                    "fulfilled an old ambition to {0}",
                    "realised a long-held wish to {0}",
                    "managed at long last to {0}"
                ],
                wish
            ),
            (wish, false) => say!(["managed to {0}", "found a way to {0}", "was able to {0}"], wish),
        },
        Happening::WishFaded { wish, subject, .. } => {
            say!(["never did get to {0}", "gave up hoping to {0}"], lexicon.wish(wish, subject.as_ref()).0)
        }
        Happening::LingeringBegan { effect, .. } => say!(["ended up {0}", "wound up {0}"], lingering(effect)),
        Happening::LingeringEnded { effect, .. } => say!("was no longer {0}", lingering(effect)),
        Happening::Hurt { severity, .. } => match severity {
            ..0.15 => say!(["took a knock", "got a scrape"]),
            ..0.5 => say!(["got hurt", "took a nasty hurt"]),
            _ => "got badly hurt".into(),
        },
        Happening::Paired { other, .. } => {
            say!(["settled down with {0}", "married {0}"], object(other))
        }
        Happening::WentAway { .. } => "went away for a time".into(),
        Happening::Felt { feeling, about, .. } => match lexicon.find(&defs.feelings, feeling)? {
            feeling if !feeling.says.is_empty() => aimed(&feeling.says, about.as_ref()),
            feeling if feeling.label.ends_with("ing") => say!("was {0}", feeling.label.as_str()),
            feeling => say!("felt {0}", feeling.label.as_str()),
        },
        Happening::Broke { breakdown, .. } => {
            aimed(&lexicon.find(&defs.breaks, breakdown).filter(|it| !it.says.is_empty())?.says, None)
        }
        Happening::Changed { memory, about, .. } => {
            let label = lexicon
                .find(&defs.memories, memory)
                .map(|kind| &kind.label)
                .filter(|label| !label.is_empty())?;
            say!(
                ["was never quite the same after {0}", "could not get over {0}"],
                aimed(&[label], about.as_ref())
            )
        }
        Happening::Sentiment { other, amount: ..0.0, .. } => {
            say!(["turned against {0}", "took against {0}"], object(other))
        }
        Happening::Sentiment { other, .. } => say!(["warmed to {0}", "took a liking to {0}"], object(other)),
        Happening::Reported { accused, group, .. } => {
            match group.as_ref().map(|group| lexicon.group(group)) {
                Some(group) => say!(
                    [
                        "reported {0} to {1}",
                        "went to {1} about {0}",
                        "gave {2} name to {1}",
                        "denounced {0} to {1}"
                    ],
                    object(accused),
                    group,
                    whose(accused),
                ),
                None => say!("denounced {0}", object(accused)),
            }
        }
        Happening::Owes { creditor, favors: 0.0, .. } => say!("settled up with {0}", object(creditor)),
        Happening::Owes { creditor, .. } => say!("ended up in {0} debt", whose(creditor)),
        _ => return None,
    })
}
