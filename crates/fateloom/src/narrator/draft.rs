//! A beat before it is put into words.

use fateloom_model::collections::Ordered;
use fateloom_model::event::EventKind;
use fateloom_model::name::Name;

use super::words::{Words, several, subject};

#[derive(Clone)]
pub struct Draft {
    pub minute: f64,
    pub until: f64,
    /// Where its event stands among all of them, which tells cause from effect within one instant.
    pub order: usize,
    /// Whether it is still going on.
    pub open: bool,
    pub timing: Timing,
    pub kind: EventKind,
    pub topic: Option<Name>,
    /// The subject of its clauses. With none, the first clause is a whole sentence.
    pub doers: Vec<Name>,
    pub others: Vec<Name>,
    pub place: Option<Name>,
    pub incident: Option<u64>,
    pub matter: Option<Matter>,
    /// Never empty.
    pub clauses: Vec<Clause>,
    /// For a beat that speaks of "it", a first clause that says what, for where that would be unclear.
    pub spelled_out: Option<Words>,
}

/// How its time is given.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    At,
    /// It tells how things stood by then.
    By,
    /// Its words say when.
    Own,
}

#[derive(Clone)]
pub struct Clause {
    pub words: Words,
    pub score: f64,
    pub join: Join,
}

/// How a clause follows the one before.
#[derive(Clone, Copy, PartialEq)]
pub enum Join {
    /// Another thing that the doers did.
    And,
    /// More about the first clause, which it stands or falls with. It brings its own space or comma.
    Detail,
    /// A sentence of its own, which stands or falls with the first clause too.
    Sentence,
}

/// What a thread is about.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Matter {
    /// In order of id.
    Pair(Name, Name),
    Incident(u64),
    Life(Name),
}

impl Matter {
    pub fn pair(one: &Name, other: &Name) -> Self {
        Self::Pair(one.min(other).clone(), one.max(other).clone())
    }
}

impl Draft {
    pub fn score(&self) -> f64 {
        self.clauses.iter().map(|clause| clause.score).fold(0.0, f64::max)
    }

    pub fn people(&self) -> impl Iterator<Item = &Name> {
        self.doers.iter().chain(self.others.iter().filter(|other| !self.doers.contains(other)))
    }

    /// Whether it is worth telling apart from what came before and after.
    pub fn stands_alone(&self) -> bool {
        use EventKind::{
            Deed, Died, Grudge, Hurt, Interrupted, LingeringEnded, Started, Stimulus, Storylet, Wished,
        };
        let is_sequel =
            self.incident.is_some() && ![Deed, Stimulus, Hurt, Died, Storylet].contains(&self.kind);
        !is_sequel && ![Started, Interrupted, Wished, LingeringEnded, Grudge].contains(&self.kind)
    }

    /// Whether it is a birth, a marriage or a death, which no account should leave out.
    pub fn is_turning_point(&self) -> bool {
        [EventKind::Born, EventKind::Paired, EventKind::Died, EventKind::Killed].contains(&self.kind)
    }

    /// Whether it only says what came of the beat before, and so needs no time of its own.
    pub fn is_upshot(&self) -> bool {
        [EventKind::Grudge, EventKind::Feud].contains(&self.kind)
    }

    /// As it should be told after `before`.
    pub fn after(&self, before: Option<&Self>) -> Self {
        let mut draft = self.clone();
        if let Some(words) = draft.spelled_out.take()
            && before.is_none_or(|before| before.incident != self.incident)
        {
            draft.clauses[0].words = words;
        }
        draft
    }

    pub fn add(&mut self, join: Join, score: f64, words: Words) {
        self.clauses.push(Clause { words, score, join });
    }

    /// Without the clauses that score under `threshold`, if any are left.
    pub fn trimmed(mut self, threshold: f64) -> Option<Self> {
        let passes = |clause: &Clause| clause.score >= threshold && clause.score > 0.0;
        let keeps_first = passes(&self.clauses[0]);
        self.spelled_out.take_if(|_| !keeps_first);
        self.clauses.retain(|clause| passes(clause) && (keeps_first || clause.join == Join::And));
        (!self.clauses.is_empty()).then_some(self)
    }

    /// What the doers did, without them.
    pub fn predicate(&self) -> Words {
        let joined = |join: Join| self.clauses.iter().skip(1).filter(move |clause| clause.join == join);
        let first = joined(Join::Detail)
            .fold(self.clauses[0].words.clone(), |words, clause| words.then(clause.words.clone()));
        let count = joined(Join::And).count();
        joined(Join::And).enumerate().fold(first, |words, (index, clause)| {
            words.then(if index + 1 == count { ", and " } else { ", " }).then(clause.words.clone())
        })
    }

    pub fn sentence(&self) -> Words {
        match &self.doers[..] {
            [] => self.predicate(),
            doers => several(doers, subject).then(" ").then(self.predicate()),
        }
    }

    pub fn afterwords(&self) -> impl Iterator<Item = &Words> {
        self.clauses.iter().filter(|clause| clause.join == Join::Sentence).map(|clause| &clause.words)
    }
}

pub fn add_once(people: &mut Vec<Name>, person: &Name) {
    if !people.contains(person) {
        people.push(person.clone());
    }
}

/// In order of when they ended.
pub fn sort_by_end(drafts: &mut [Draft]) {
    drafts.order_by(|a, b| a.until.total_cmp(&b.until).then(a.order.cmp(&b.order)));
}
