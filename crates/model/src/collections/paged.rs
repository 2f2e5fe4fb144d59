//! A table that is cheap to clone.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::id::Id;

/// A [`Table`](super::Table) whose clones share their rows, a page at a time, until one of them writes.
///
/// This is what spreads the cost of a snapshot over the frames that follow it.
#[derive(Clone, Debug, PartialEq)]
pub struct Paged<I, T> {
    /// The last is padded with defaults.
    pages: Vec<Page<T>>,
    len: usize,
    ids: PhantomData<I>,
}

const PAGE: usize = 16;

/// A run of rows that are shared, and copied, as one.
pub type Page<T> = Arc<[T; PAGE]>;

impl<I, T> Default for Paged<I, T> {
    fn default() -> Self {
        Self { pages: Vec::new(), len: 0, ids: PhantomData }
    }
}

impl<I: Id, T: Clone + Default> Paged<I, T> {
    /// How many rows it has, not counting the padding of the last page.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether not even the first id has a row.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// `None` past the last row, where it must not be indexed.
    pub fn get(&self, id: I) -> Option<&T> {
        (id.index() < self.len).then(|| &self[id])
    }

    /// Where the count of a row's sharers lies, which every write to it reads first.
    #[inline]
    pub fn sharers(&self, id: I) -> Option<*const usize> {
        Some(Arc::as_ptr(self.pages.get(id.index() / PAGE)?).cast::<usize>().wrapping_sub(1))
    }

    /// Adds the row of the next id.
    pub fn push(&mut self, row: T) {
        *self.entry(I::new(self.len)) = row;
    }

    /// The row for `id`, padding the table to reach it.
    pub fn entry(&mut self, id: I) -> &mut T {
        if self.len <= id.index() {
            self.len = id.index() + 1;
            self.pages.resize_with(self.len.div_ceil(PAGE), Arc::default);
        }
        &mut self[id]
    }

    /// In order, those that have a row now. It borrows nothing, so the table can change meanwhile.
    pub fn ids(&self) -> impl Iterator<Item = I> + use<I, T> {
        (0..self.len).map(I::new)
    }

    /// Each row with its id, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(self.pages.iter().flat_map(|page| page.iter()))
    }

    /// For packing a snapshot. The last page comes with its padding, so note [`Paged::len`] first.
    pub fn into_pages(self) -> Vec<Page<T>> {
        self.pages
    }

    /// Undoes [`Paged::into_pages`], given how many rows there were.
    pub fn from_pages(pages: Vec<Page<T>>, len: usize) -> Self {
        Self { pages, len, ids: PhantomData }
    }

    /// Lets go of the last page, and says whether there was one.
    pub fn shed_page(&mut self) -> bool {
        let shed = self.pages.pop().is_some();
        self.len = self.pages.len() * PAGE;
        shed
    }
}

impl<I: Id, T> Index<I> for Paged<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        debug_assert!(id.index() < self.len);
        &self.pages[id.index() / PAGE][id.index() % PAGE]
    }
}

impl<I: Id, T: Clone> IndexMut<I> for Paged<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        debug_assert!(id.index() < self.len);
        &mut Arc::make_mut(&mut self.pages[id.index() / PAGE])[id.index() % PAGE]
    }
}

// Saved as a flat list, so that the page size is free to change.
impl<I: Id, T: Clone + Default + Serialize> Serialize for Paged<I, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.ids().map(|id| &self[id]))
    }
}

impl<'de, I: Id, T: Clone + Default + Deserialize<'de>> Deserialize<'de> for Paged<I, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut paged = Self::default();
        Vec::deserialize(deserializer)?.into_iter().for_each(|row| paged.push(row));
        Ok(paged)
    }
}
