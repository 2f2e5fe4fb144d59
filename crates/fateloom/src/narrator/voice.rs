//! From words to text: what to call people, and which variant has been heard least.

use std::collections::{BTreeMap, BTreeSet};

use fateloom_model::name::Name;
use fateloom_model::random::Key;

use super::lexicon::Lexicon;
use super::views::{Span, Text};
use super::words::{Case, Piece, Words};

/// A name that begins with one of these is never shortened.
const TITLES: [&str; 14] = [
    "The", "Old", "Young", "Little", "Father", "Mother", "Brother", "Sister", "Sir", "Lady", "Lord",
    "Captain", "Doctor", "Master",
];

pub struct Voice<'a> {
    lexicon: Lexicon<'a>,
    /// Who is "I".
    speaker: Option<&'a Name>,
    /// How many of the cast have each first name.
    first_names: BTreeMap<&'a str, usize>,
    introduced: BTreeSet<Name>,
    /// Where the passage last had something happen.
    scene: Option<Name>,
    /// How often each pattern has been chosen.
    used: BTreeMap<Name, u32>,
}

impl<'a> Voice<'a> {
    pub fn new(lexicon: Lexicon<'a>, speaker: Option<&'a Name>, cast: BTreeSet<&'a Name>) -> Self {
        let mut first_names = BTreeMap::new();
        for name in cast.into_iter().filter_map(|person| lexicon.person(person).split(' ').next()) {
            *first_names.entry(name).or_default() += 1;
        }
        Self {
            lexicon,
            speaker,
            first_names,
            introduced: BTreeSet::new(),
            scene: None,
            used: BTreeMap::new(),
        }
    }

    /// Starts a passage that can be read by itself, so people get their full names again.
    pub fn start_passage(&mut self) {
        self.introduced.clear();
        self.scene = None;
    }

    /// Forgets all that was said, so that the next words depend on nothing else.
    pub fn start_afresh(&mut self) {
        self.start_passage();
        self.used.clear();
    }

    /// Adds a sentence, with its capital and its full stop. `minute` seeds the choice of variants.
    pub fn sentence(&mut self, text: &mut Text, words: &Words, minute: f64) {
        let sentence = self.heading(words, minute);
        if !text.text.is_empty() {
            text.push(Span::plain(" "));
        }
        sentence.spans.into_iter().for_each(|span| text.push(span));
        if !text.text.ends_with(['.', '!', '?', '"', '”', '。']) {
            text.push(Span::plain("."));
        }
    }

    /// With a capital, and no full stop.
    pub fn heading(&mut self, words: &Words, minute: f64) -> Text {
        let (mut spans, mut text) = (Vec::new(), Text::default());
        self.speak(&mut spans, words, self.lexicon.key().nth(minute.to_bits()));
        if let Some(span) = spans.first_mut() {
            let mut letters = span.text.chars();
            span.text = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        }
        spans.into_iter().for_each(|span| text.push(span));
        text
    }

    fn speak(&mut self, spans: &mut Vec<Span>, words: &Words, key: Key) {
        for piece in &words.0 {
            match piece {
                Piece::Plain(text) => spans.push(Span::plain(text)),
                Piece::Person(id, case) => {
                    spans.push(Span { person: Some(id.clone()), ..Span::plain(&self.call(id, *case)) });
                }
                Piece::Place(id) => self.locate(spans, id),
                Piece::Variants(variants) => {
                    let turn = |pattern: &Name| {
                        (
                            self.used.get(pattern).copied().unwrap_or(0),
                            key.named(pattern).stream().unit().to_bits(),
                        )
                    };
                    if let Some((pattern, words)) = variants.iter().min_by_key(|(pattern, _)| turn(pattern)) {
                        *self.used.entry(pattern.clone()).or_default() += 1;
                        self.speak(spans, words, key);
                    }
                }
            }
        }
    }

    /// Names a place, unless that would only say "at" where the passage already is.
    fn locate(&mut self, spans: &mut Vec<Span>, place: &Name) {
        const AT: &str = " at ";
        let is_same = self.scene.replace(place.clone()).as_ref() == Some(place);
        match spans.last_mut().filter(|last| is_same && last.text.ends_with(AT)) {
            Some(last) => last.text.truncate(last.text.len() - AT.len()),
            None => spans.push(Span { place: Some(place.clone()), ..Span::plain(self.lexicon.place(place)) }),
        }
    }

    fn call(&mut self, id: &Name, case: Case) -> String {
        let (full, is_new) = (self.lexicon.person(id), self.introduced.insert(id.clone()));
        let is_short_for_it = |(first, last): &(&str, &str)| {
            self.first_names.get(first) == Some(&1)
                && !TITLES.contains(first)
                && last.starts_with(char::is_uppercase)
        };
        let name =
            full.split_once(' ').filter(|_| !is_new).filter(is_short_for_it).map_or(full, |(first, _)| first);
        match (self.speaker == Some(id), case) {
            (true, Case::Subject) => "I".to_owned(),
            (true, Case::Object) => "me".to_owned(),
            (true, Case::Owner) => "my".to_owned(),
            (false, Case::Owner) => format!("{name}'s"),
            (false, _) => name.to_owned(),
        }
    }
}
