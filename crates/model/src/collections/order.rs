//! Putting things in order with one copy of the code.
//!
//! The standard sort is compiled afresh for each closure, to some five kilobytes, and so is the
//! one that `collect` runs for a B-tree. Nearly all lists here are short.

use std::cmp::Ordering;

/// Up to here, sorting by insertion is the quicker.
const SHORT: usize = 12;

/// Stable sorts.
pub trait Ordered<T> {
    /// As `sort_by`.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As `sort_by_key`.
    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Ordered<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        sort(self.len(), &mut (self, compare));
    }
}

/// Collects into a map or a set.
pub trait Filed: Iterator + Sized {
    /// As `collect`. Of two entries with one key, the later wins.
    fn filed<C: Default + Extend<Self::Item>>(self) -> C {
        let mut all = C::default();
        all.extend(self);
        all
    }
}

impl<I: Iterator> Filed for I {}

trait Sortable {
    fn compare(&self, one: usize, other: usize) -> Ordering;
    fn swap(&mut self, one: usize, other: usize);
}

impl<T, F: Fn(&T, &T) -> Ordering> Sortable for (&mut [T], F) {
    fn compare(&self, one: usize, other: usize) -> Ordering {
        self.1(&self.0[one], &self.0[other])
    }

    fn swap(&mut self, one: usize, other: usize) {
        self.0.swap(one, other);
    }
}

#[inline(never)]
fn sort(len: usize, list: &mut dyn Sortable) {
    if len <= SHORT {
        for mut at in 1..len {
            while at > 0 && list.compare(at, at - 1).is_lt() {
                list.swap(at, at - 1);
                at -= 1;
            }
        }
        return;
    }
    let mut sources = Vec::from_iter(0..len);
    sources.sort_by(|one, other| list.compare(*one, *other));
    // Each cycle of the permutation is walked once. A place that has its item is its own source.
    for start in 0..len {
        let mut at = start;
        loop {
            let source = std::mem::replace(&mut sources[at], at);
            if source == start {
                break;
            }
            list.swap(at, source);
            at = source;
        }
    }
}
