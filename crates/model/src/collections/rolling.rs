//! A queue that is cheap to clone.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Recent;

const RUN: usize = 32;

/// Items come at the back and go from the front, and never change.
/// So its clones share all but the latest few.
#[derive(Clone, Debug)]
pub struct Rolling<T> {
    /// Each has [`RUN`] items.
    runs: VecDeque<Arc<Vec<T>>>,
    latest: Vec<T>,
    /// How many at the front have gone. They are freed with their run.
    gone: usize,
}

impl<T> Default for Rolling<T> {
    fn default() -> Self {
        Self { runs: VecDeque::new(), latest: Vec::new(), gone: 0 }
    }
}

impl<T> Recent for Rolling<T> {
    #[inline]
    fn keep_latest(&mut self, most: usize) {
        self.gone += self.len().saturating_sub(most);
        while self.gone >= RUN {
            self.runs.pop_front();
            self.gone -= RUN;
        }
    }
}

impl<T> Rolling<T> {
    /// How many items it holds, not counting those that have gone but are not yet freed.
    pub fn len(&self) -> usize {
        self.runs.len() * RUN + self.latest.len() - self.gone
    }

    /// Whether all that came have gone, or none has come.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds at the back. Nothing goes from the front until [`Recent::keep_latest`] is called.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.latest.push(item);
        if self.latest.len() == RUN {
            self.runs.push_back(Arc::new(mem::replace(&mut self.latest, Vec::with_capacity(RUN))));
        }
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        let mut all = self.runs.iter().flat_map(|run| run.iter()).chain(&self.latest);
        all.by_ref().take(self.gone).for_each(drop);
        all
    }
}

// Compared and saved as a plain list, since where the runs part depends on its past.
impl<T: PartialEq> PartialEq for Rolling<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T: Serialize> Serialize for Rolling<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.len()))?;
        self.iter().try_for_each(|item| list.serialize_element(item))?;
        list.end()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Rolling<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut rolling = Self::default();
        Vec::deserialize(deserializer)?.into_iter().for_each(|item| rolling.push(item));
        Ok(rolling)
    }
}
