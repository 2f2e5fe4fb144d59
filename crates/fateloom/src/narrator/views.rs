//! What the narrator gives. All of it can be written as JSON.

use std::fmt;

use fateloom_model::event::EventKind;
use fateloom_model::name::Name;
use schemars::JsonSchema;
use serde::Serialize;

/// Prose, both whole and in spans that a game can turn into links.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Text {
    /// All of it.
    pub text: String,
    /// The same, in pieces.
    pub spans: Vec<Span>,
}

/// A piece of a [`Text`].
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Span {
    /// The words.
    pub text: String,
    /// The id of the person whom they name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<Name>,
    /// The id of the place that they name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Name>,
}

/// One thing that happened, made of the events that belong together.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Beat {
    /// When it began.
    pub minute: f64,
    /// When it ended, or was last heard of.
    pub until: f64,
    /// How much it matters, from 0 to 1.
    pub score: f64,
    /// The kind of its main event.
    pub kind: EventKind,
    /// Those who have a part in it, doers first.
    pub people: Vec<Name>,
    /// Where it happened.
    pub place: Option<Name>,
    /// The incident that it is or follows from.
    pub incident: Option<u64>,
    /// It in words.
    #[serde(flatten)]
    pub text: Text,
}

/// What happened in a stretch of time.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Paragraph {
    /// When its first beat began.
    pub minute: f64,
    /// The stretch in words, such as "Monday morning".
    pub when: String,
    /// What happened.
    #[serde(flatten)]
    pub text: Text,
}

/// A storyline: the beats of one matter, one pair or one life.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Thread {
    /// It stays the same as the thread grows: `pair:ada+ben`, `incident:12` or `life:ada`.
    pub id: String,
    /// It follows from the first beat.
    pub title: String,
    /// The score of its best beat.
    pub score: f64,
    /// Whether its last beat was within [`Options::active`](super::Options::active) of now.
    pub active: bool,
    /// Those who have a part in it.
    pub people: Vec<Name>,
    /// Each in words that can stand alone, in order of time.
    pub beats: Vec<Beat>,
    /// The whole, as a paragraph.
    #[serde(flatten)]
    pub text: Text,
}

/// The best storylines, and the best of the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Digest {
    /// In the order that they began.
    pub threads: Vec<Thread>,
    /// What else happened, a day to a paragraph.
    pub besides: Vec<Paragraph>,
}

impl Text {
    pub(super) fn push(&mut self, span: Span) {
        self.text += &span.text;
        match self.spans.last_mut() {
            Some(last) if last.is_plain() && span.is_plain() => last.text += &span.text,
            _ => self.spans.push(span),
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl Span {
    pub(super) fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), person: None, place: None }
    }

    fn is_plain(&self) -> bool {
        self.person.is_none() && self.place.is_none()
    }
}
