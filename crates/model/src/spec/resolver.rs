//! Turns written names into ids, noting every mistake on the way.

use super::forms::{Bounded, Named};
use crate::id::Id;
use crate::mistake::{Mistake, Step};
use crate::name::Name;
use crate::names::Names;

const LONGEST_ID: usize = 200;
/// A suggestion searches every name, so a file of nothing but mistakes gets only so many.
const MOST_SUGGESTIONS: usize = 200;

/// Refuses text that would make a confusing id.
pub fn check_id(id: &str) -> Result<(), Mistake> {
    let length = id.chars().count();
    if length == 0 || length > LONGEST_ID {
        return Err(Mistake::expected(format!("an id of 1 to {LONGEST_ID} characters"), length));
    }
    if id.trim() != id || id.contains(char::is_control) {
        return Err(Mistake::expected("an id with no control characters or outer spaces", format!("{id:?}")));
    }
    Ok(())
}

/// The names to resolve against, the field being read, and the mistakes so far.
#[derive(Debug)]
pub struct Resolver {
    /// Those declared, and any that have been coined since.
    pub names: Names,
    /// In the order found, each with the whole path to its field.
    pub mistakes: Vec<Mistake>,
    path: Vec<Step>,
}

impl Resolver {
    /// One at the top level, with no mistakes yet.
    pub fn new(names: Names) -> Self {
        Self { names, mistakes: Vec::new(), path: Vec::new() }
    }

    /// The field being read.
    pub fn path(&self) -> &[Step] {
        &self.path
    }

    /// Reads one level further in.
    pub fn within<T>(&mut self, step: impl Into<Step>, read: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(step.into());
        let value = read(self);
        self.path.pop();
        value
    }

    /// Notes a mistake in the field being read.
    pub fn report(&mut self, mut mistake: Mistake) {
        mistake.path.splice(0..0, self.path.iter().cloned());
        self.mistakes.push(mistake);
    }

    /// The value, or else `None` with its mistake noted against `field`.
    pub fn check<T>(&mut self, field: impl Into<Step>, result: Result<T, Mistake>) -> Option<T> {
        result.map_err(|mistake| self.report(mistake.under(field))).ok()
    }

    /// The id of a name, or else a mistake for the caller to report.
    pub fn look_up<I: Id>(&self, name: &str) -> Result<I, Mistake> {
        if self.mistakes.len() < MOST_SUGGESTIONS {
            return self.names.find(name);
        }
        self.names.get(name).ok_or_else(|| Mistake::unknown(I::KIND.noun(), name, []))
    }

    /// The id of a name that must exist already.
    pub fn find<I: Id>(&mut self, field: impl Into<Step>, name: &str) -> Option<I> {
        self.check(field, self.look_up(name))
    }

    /// The id of a name that exists by being used, as a tag does.
    pub fn coin<I: Id>(&mut self, field: impl Into<Step>, name: &str) -> Option<I> {
        self.check(field, check_id(name)).map(|()| self.names.declare(name))
    }

    /// [`Resolver::find`] for a list. The ids come in order and each once, without those that are unknown.
    pub fn find_all<I: Id>(&mut self, field: &str, names: &[Name]) -> Vec<I> {
        self.each(field, names, |this, index, name| this.find(index, name))
    }

    /// [`Resolver::coin`] for a list. The ids come in order and each once.
    pub fn coin_all<I: Id>(&mut self, field: &str, names: &[Name]) -> Vec<I> {
        self.each(field, names, |this, index, name| this.coin(index, name))
    }

    /// The ids of a list of names, in order of id and each once.
    fn each<I: Id>(
        &mut self,
        field: &str,
        names: &[Name],
        resolve: impl Fn(&mut Self, usize, &str) -> Option<I>,
    ) -> Vec<I> {
        let mut ids: Vec<I> = self.within(field, |this| {
            names.iter().enumerate().filter_map(|(index, name)| resolve(this, index, name)).collect()
        });
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// A table of numbers, with its keys as ids.
    pub fn numbers<I: Id, const LOW: i64, const HIGH: i64>(
        &mut self,
        field: &str,
        table: &Named<Bounded<LOW, HIGH>>,
    ) -> Vec<(I, f64)> {
        self.within(field, |this| {
            table.iter().filter_map(|(name, number)| Some((this.find(name, name)?, number.0))).collect()
        })
    }

    /// Points `slot` at the name given, if one is. An empty name clears it.
    pub fn refer<I: Id>(&mut self, field: &str, name: &Option<Name>, slot: &mut Option<I>) {
        if let Some(name) = name {
            *slot = if name.is_empty() { None } else { self.find(field, name) };
        }
    }

    /// Like [`Resolver::refer`], for a name that exists by being used.
    pub fn refer_or_coin<I: Id>(&mut self, field: &str, name: &Option<Name>, slot: &mut Option<I>) {
        if let Some(name) = name {
            *slot = if name.is_empty() { None } else { self.coin(field, name) };
        }
    }

    /// The names with any that were coined, or else the first mistake.
    pub fn finish(self) -> Result<Names, Mistake> {
        self.mistakes.into_iter().next().map_or(Ok(self.names), Err)
    }
}
