//! Small ordered collections keyed by id.

mod order;
mod paged;
mod rolling;

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::ops::{Deref, Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::order::{Filed, Ordered};
pub use self::paged::{Page, Paged};
pub use self::rolling::Rolling;
use crate::id::Id;

/// Like `contains`, which is built for long lists and costs more than it saves on a handful of ids.
#[inline]
#[allow(clippy::manual_contains, reason = "see above")]
pub fn is_listed<T: Copy + PartialEq>(list: &[T], wanted: T) -> bool {
    list.iter().any(|listed| *listed == wanted)
}

/// A list that grows at the back and is capped from the front.
pub trait Recent {
    /// Drops the oldest until at most `most` are left.
    fn keep_latest(&mut self, most: usize);
}

impl<T> Recent for Vec<T> {
    fn keep_latest(&mut self, most: usize) {
        self.drain(..self.len().saturating_sub(most));
    }
}

impl<T> Recent for VecDeque<T> {
    fn keep_latest(&mut self, most: usize) {
        self.drain(..self.len().saturating_sub(most));
    }
}

/// A list that grows by no more than it must.
/// Everyone has such lists, and doubling them would double the size of a world.
pub trait Snug<T> {
    /// As `insert`.
    fn squeeze_in(&mut self, at: usize, item: T);
    /// As `push`.
    fn squeeze_on(&mut self, item: T);
}

impl<T> Snug<T> for Vec<T> {
    fn squeeze_in(&mut self, at: usize, item: T) {
        self.reserve_exact(1);
        self.insert(at, item);
    }

    fn squeeze_on(&mut self, item: T) {
        self.squeeze_in(self.len(), item);
    }
}

/// One value for each id of a kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Table<I, T> {
    rows: Vec<T>,
    #[serde(skip)]
    ids: PhantomData<I>,
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self { rows: Vec::new(), ids: PhantomData }
    }
}

impl<I: Id, T> Table<I, T> {
    /// How many rows it has, which may be fewer than there are ids.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether not even the first id has a row.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// `None` past the last row, where indexing would panic.
    pub fn get(&self, id: I) -> Option<&T> {
        self.rows.get(id.index())
    }

    /// The rows, each at the index of its id.
    pub fn as_slice(&self) -> &[T] {
        &self.rows
    }

    /// Adds the row of the next id.
    pub fn push(&mut self, row: T) {
        self.rows.push(row);
    }

    /// Frees the spare room, for a table that has stopped growing.
    pub fn shrink_to_fit(&mut self) {
        self.rows.shrink_to_fit();
    }

    /// Each row with its id, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> + Clone {
        self.rows.iter().enumerate().map(|(index, row)| (I::new(index), row))
    }

    /// Like [`Table::iter`], for changing the rows.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (I, &mut T)> {
        self.rows.iter_mut().enumerate().map(|(index, row)| (I::new(index), row))
    }
}

impl<I: Id, T: Default> Table<I, T> {
    /// Pads the table with defaults to at least `len` rows.
    pub fn grow_to(&mut self, len: usize) {
        if self.rows.len() < len {
            self.rows.resize_with(len, T::default);
        }
    }

    /// The row for `id`, padding the table to reach it.
    pub fn entry(&mut self, id: I) -> &mut T {
        self.grow_to(id.index() + 1);
        &mut self[id]
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.rows[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Table<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.rows[id.index()]
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<R: IntoIterator<Item = T>>(rows: R) -> Self {
        Self { rows: rows.into_iter().collect(), ids: PhantomData }
    }
}

/// How far apart the landmarks of a [`Sparse`] are.
const STRIDE: usize = 5;

/// Values for a few keys out of many, in key order. Empty, it allocates nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sparse<K, V>(Vec<(K, V)>);

impl<K, V> Default for Sparse<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Copy + Ord, V> Sparse<K, V> {
    /// Whether no key has a value.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The entries, in key order.
    pub fn as_slice(&self) -> &[(K, V)] {
        &self.0
    }

    /// The value held for `key`, if there is one.
    // A scan beats a binary search at the handful of entries these hold.
    pub fn get(&self, key: K) -> Option<&V> {
        self.0.iter().find(|(held, _)| *held == key).map(|(_, value)| value)
    }

    /// Like [`Sparse::get`], for dozens of large entries, where a scan would read too much memory.
    pub fn seek(&self, key: K) -> Option<&V> {
        self.0.get(self.rank(key)).filter(|(held, _)| *held == key).map(|(_, value)| value)
    }

    /// Like [`Sparse::entry`], for the same.
    pub fn seek_entry(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.entry_at(self.rank(key), key)
    }

    /// The keys that [`Sparse::seek`] reads first.
    pub fn landmarks(&self) -> impl Iterator<Item = &K> {
        self.0.chunks_exact(STRIDE).map(|run| &run[STRIDE - 1].0)
    }

    /// How many keys come before `key`.
    /// Unlike the reads of a binary search, these need not wait for each other.
    fn rank(&self, key: K) -> usize {
        let passed = self.landmarks().filter(|held| **held < key).count() * STRIDE;
        passed + self.0[passed..].iter().take_while(|(held, _)| *held < key).count()
    }

    /// Puts `value` under `key`, in place of any that is there.
    pub fn set(&mut self, key: K, value: V) {
        match self.0.binary_search_by_key(&key, |(held, _)| *held) {
            Ok(at) => self.0[at].1 = value,
            Err(at) => self.0.squeeze_in(at, (key, value)),
        }
    }

    /// The value for `key`, which starts as the default if there was none.
    pub fn entry(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.entry_at(self.0.iter().position(|(held, _)| *held >= key).unwrap_or(self.0.len()), key)
    }

    fn entry_at(&mut self, at: usize, key: K) -> &mut V
    where
        V: Default,
    {
        if self.0.get(at).is_none_or(|(held, _)| *held != key) {
            self.0.squeeze_in(at, (key, V::default()));
        }
        &mut self.0[at].1
    }

    /// Takes out the entry for `key`, and gives its value if there was one.
    pub fn remove(&mut self, key: K) -> Option<V> {
        let at = self.0.iter().position(|(held, _)| *held == key)?;
        Some(self.0.remove(at).1)
    }

    /// Drops the entries that `keep` refuses. It may change the others as it goes.
    pub fn retain(&mut self, mut keep: impl FnMut(K, &mut V) -> bool) {
        self.0.retain_mut(|(key, value)| keep(*key, value));
    }

    /// Drops the entries of least `worth` until one more would not take it past `cap`.
    pub fn make_room(&mut self, cap: usize, worth: impl Fn(K, &V) -> f64) {
        while self.0.len() >= cap.max(1) {
            let worths = self.iter().map(|(key, value)| worth(key, value)).enumerate();
            self.0.remove(worths.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index));
        }
    }

    /// In key order, whatever order they were set in.
    pub fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        self.0.iter().map(|(key, value)| (*key, value))
    }
}

impl<K: Copy + Ord> Sparse<K, f64> {
    /// The number held for `key`, or else `unset`.
    pub fn or(&self, key: K, unset: f64) -> f64 {
        self.get(key).copied().unwrap_or(unset)
    }
}

impl<K: Copy + Ord, V> Extend<(K, V)> for Sparse<K, V> {
    fn extend<E: IntoIterator<Item = (K, V)>>(&mut self, entries: E) {
        entries.into_iter().for_each(|(key, value)| self.set(key, value));
    }
}

impl<K: Copy + Ord, V> FromIterator<(K, V)> for Sparse<K, V> {
    fn from_iter<E: IntoIterator<Item = (K, V)>>(entries: E) -> Self {
        let mut sparse = Self::default();
        sparse.extend(entries);
        sparse
    }
}

/// A list that is mostly empty and seldom changes. It is one pointer wide, and its clones share it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Few<T>(Option<Arc<Vec<T>>>);

impl<T> Default for Few<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Deref for Few<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_ref().map_or(&[], |items| items)
    }
}

impl<T: Clone> Few<T> {
    /// Has `change` work on the list, which is first copied if a clone shares it. Left empty, it is freed.
    pub fn edit(&mut self, change: impl FnOnce(&mut Vec<T>)) {
        let mut items = self.0.take().map(Arc::unwrap_or_clone).unwrap_or_default();
        change(&mut items);
        items.shrink_to_fit();
        self.0 = (!items.is_empty()).then(|| Arc::new(items));
    }
}
