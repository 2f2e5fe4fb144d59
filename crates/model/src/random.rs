//! Seeded randomness. Changing any arithmetic here changes every replay.

use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// What a stream is drawn for. Each purpose has streams of its own, so more of one leaves the others
/// as they were. The numbers are part of the seed and must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Deciding = 0,
    Effects = 1,
    Checks = 2,
    Lasting = 3,
    Relief = 4,
    Meeting = 5,
    Wishing = 6,
    Routine = 7,
    Strangers = 8,
    Growth = 9,
    Query = 10,
    Arriving = 11,
    Feeling = 12,
    Relating = 13,
    Rumor = 14,
    Barking = 15,
    Talking = 16,
    Exchanging = 17,
    Living = 21,
    Inheriting = 22,
    Directing = 23,
    Making = 18,
    Planning = 19,
    Sickening = 25,
    Onset = 26,
    Harming = 27,
    Suspecting = 28,
    Fighting = 30,
    Bleeding = 31,
    Settling = 36,
    Playing = 37,
    Posting = 38,
    Offering = 39,
    Volunteering = 40,
}

/// The seed of a family of streams: a world's, a person's, one decision's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Key(u64);

impl Key {
    pub fn from_seed(seed: &str) -> Self {
        Self(0).named(seed)
    }

    /// A key of its own for whatever has this name.
    pub fn named(self, name: &str) -> Self {
        Self(xxh3_64_with_seed(name.as_bytes(), self.0))
    }

    /// A key of its own for the `n`th of something.
    pub fn nth(self, n: u64) -> Self {
        // The mixing step of SplitMix64.
        let mut bits = self.0.wrapping_add(n.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ (bits >> 31))
    }

    /// A key of their own for two, whichever comes first.
    pub fn paired(self, other: Self) -> Self {
        Self(self.0.min(other.0)).nth(self.0.max(other.0))
    }

    pub fn of(self, purpose: Purpose) -> Self {
        // From the top, to keep clear of what is numbered from 0.
        self.nth(u64::MAX - 1 - purpose as u64)
    }

    pub fn stream(self) -> Stream {
        self.nth_stream(0)
    }

    /// The `n`th of this key's streams.
    #[inline]
    pub fn nth_stream(self, n: u64) -> Stream {
        Stream { key: self, n, generator: None }
    }
}

/// A key, and how many streams it has given out for each purpose.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    pub key: Key,
    /// By purpose, as far as the last that has been drawn for.
    drawn: SmallVec<[u32; 4]>,
    /// The key that it began with, if it has been given another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first: Option<Key>,
}

impl Luck {
    pub fn new(key: Key) -> Self {
        Self { key, drawn: SmallVec::new(), first: None }
    }

    /// The key for what is inborn, such as whom someone takes to. [`Luck::reroll`] leaves it alone.
    #[inline]
    pub fn nature(&self) -> Key {
        self.first.unwrap_or(self.key)
    }

    /// Has all that is still to be drawn come out otherwise.
    pub fn reroll(&mut self, seed: &str) {
        (self.first, self.key) = (Some(self.nature()), self.key.named(seed));
    }

    /// The key that [`Luck::draw`] will give next, for queries, which must change nothing.
    pub fn peek(&self, purpose: Purpose) -> Key {
        self.key.of(purpose).nth(self.drawn.get(purpose as usize).copied().unwrap_or(0).into())
    }

    #[inline]
    pub fn draw(&mut self, purpose: Purpose) -> Key {
        if self.drawn.len() <= purpose as usize {
            self.drawn.resize(purpose as usize + 1, 0);
        }
        let drawn = &mut self.drawn[purpose as usize];
        let key = self.key.of(purpose).nth((*drawn).into());
        *drawn = drawn.wrapping_add(1);
        key
    }
}

/// A run of random numbers.
#[derive(Clone, Debug)]
pub struct Stream {
    key: Key,
    n: u64,
    // Most streams handed to a condition are never drawn from, so seeding waits for the first draw.
    generator: Option<Pcg32>,
}

impl Stream {
    pub fn generator(&mut self) -> &mut impl Rng {
        self.generator.get_or_insert_with(|| Pcg32::new(self.key.nth(self.n).0, self.key.0))
    }

    /// From 0 up to but not including 1.
    pub fn unit(&mut self) -> f64 {
        (self.generator().next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// From 0 up to but not including `count`; 0 if `count` is. It must fit in 32 bits.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.generator().next_u32()) * count as u64) >> 32) as usize
    }

    /// One of `choices`, in proportion to its weight. `None` if no weight is above 0.
    pub fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, f64)> + Clone) -> Option<T> {
        let choices = choices.filter(|(_, weight)| *weight > 0.0);
        let mut left = self.unit() * choices.clone().map(|(_, weight)| weight).sum::<f64>();
        let mut drawn = None;
        for (choice, weight) in choices {
            drawn = Some(choice);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        drawn
    }

    /// Moves an item chosen at random to the front, and gives it with the rest.
    pub fn take<'a, T>(&mut self, items: &'a mut [T]) -> Option<(&'a mut T, &'a mut [T])> {
        if items.len() > 1 {
            items.swap(0, self.below(items.len()));
        }
        items.split_first_mut()
    }

    /// Moves `count` items, chosen at random, to the front, and returns them.
    pub fn pick<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let count = count.min(items.len());
        for taken in 0..count {
            self.take(&mut items[taken..]);
        }
        &items[..count]
    }
}

/// A number that is either fixed or drawn evenly between two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Range {
    pub low: f64,
    pub high: f64,
}

impl Range {
    pub fn exactly(value: f64) -> Self {
        Self { low: value, high: value }
    }

    pub fn middle(self) -> f64 {
        (self.low + self.high) * 0.5
    }

    pub fn draw(self, stream: &mut Stream) -> f64 {
        if self.low == self.high { self.low } else { stream.between(self.low, self.high) }
    }
}
