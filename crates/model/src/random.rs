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
    /// The draw among someone's options, and the conditions read in weighing them.
    Deciding = 0,
    /// A list of a pack's effects, or the considerations on a spell of practice.
    Effects = 1,
    /// The rolls of skill checks, and the exit that someone flees by.
    Checks = 2,
    /// How long an act takes.
    Lasting = 3,
    /// How much an act relieves each need.
    Relief = 4,
    /// Whom someone runs into as they start an act.
    Meeting = 5,
    /// Which wishes and dreams come, and the reading of their subjects and conditions.
    Wishing = 6,
    /// The conditions that pick someone's variant of a routine for the day.
    Routine = 7,
    /// When strangers set out, on what errand, and how they look.
    Strangers = 8,
    /// The districts and people of a grown town.
    Growth = 9,
    /// Whatever a query has to draw. These are never counted, so asking changes nothing.
    Query = 10,
    /// The conditions that are read again when someone arrives, or joins in with a leader.
    Arriving = 11,
    /// Whether a break comes, and which; and whether a memory turns core.
    Feeling = 12,
    /// The part of two people's compatibility that is sheer luck.
    Relating = 13,
    /// Recognising a doer, reporting, gossip, lies, bribes and threats.
    Rumor = 14,
    /// The choice of lines, roles in practices, and the answers to social acts.
    Barking = 15,
    /// The threads and words of a talk, and the conditions of promises.
    Talking = 16,
    /// Whether an exchange starts, each of its turns, and someone's manner.
    Exchanging = 17,
    /// Births, deaths of old age, and the making of newborns and newcomers.
    Living = 21,
    /// The drawing and expressing of a genome.
    Inheriting = 22,
    /// Storylets' chances, casts and effects, and the dealing of cards.
    Directing = 23,
    /// The yield of an action that makes goods.
    Making = 18,
    /// The conditions read in choosing a plan's methods and places.
    Planning = 19,
    /// Catching a course from someone, how long each phase lasts, and which comes next.
    Sickening = 25,
    /// A course's daily chance to come on by itself.
    Onset = 26,
    /// Blows, traps, bad servings, and whether a harm kills.
    Harming = 27,
    /// Who sees a trap or a taint laid, and who is suspected of a harm.
    Suspecting = 28,
    /// The dice of a fight.
    Fighting = 30,
    /// The rolls of `combat` for someone who is in no fight.
    Bleeding = 31,
    /// The dice of a venture, or of one of its phases.
    Settling = 36,
    /// The seed of the minigame that a player is dealt.
    Playing = 37,
    /// The orders that the world posts at midnight.
    Posting = 38,
    /// The conditions on a venture, its target and its passive skills.
    Offering = 39,
    /// Whether non-players take orders, set out or settle a venture as they work, and who goes along.
    Volunteering = 40,
}

/// The seed of a family of streams: a world's, a person's, one decision's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Key(u64);

impl Key {
    /// The root of all the keys of a world with this seed.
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

    /// A key of its own for one purpose.
    pub fn of(self, purpose: Purpose) -> Self {
        // From the top, to keep clear of what is numbered from 0.
        self.nth(u64::MAX - 1 - purpose as u64)
    }

    /// The first of this key's streams, for a key that needs only one.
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
    /// What all of its draws derive from. [`Luck::reroll`] replaces it.
    pub key: Key,
    /// By purpose, as far as the last that has been drawn for.
    drawn: SmallVec<[u32; 4]>,
    /// The key that it began with, if it has been given another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first: Option<Key>,
}

impl Luck {
    /// With nothing drawn yet.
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

    /// The next key for a purpose. It is counted, so each call gives another.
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
    /// For code that takes any [`Rng`], such as the dice. It draws from this same run.
    pub fn generator(&mut self) -> &mut impl Rng {
        self.generator.get_or_insert_with(|| Pcg32::new(self.key.nth(self.n).0, self.key.0))
    }

    /// From 0 up to but not including 1.
    pub fn unit(&mut self) -> f64 {
        (self.generator().next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Never at 0 or under, and always at 1 or over. It takes one draw either way.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// Evenly, from `low` toward `high`.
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
    /// The least that it can be.
    pub low: f64,
    /// The other end, which equals `low` if it is fixed.
    pub high: f64,
}

impl Range {
    /// A fixed number.
    pub fn exactly(value: f64) -> Self {
        Self { low: value, high: value }
    }

    /// What a draw comes to on average.
    pub fn middle(self) -> f64 {
        (self.low + self.high) * 0.5
    }

    /// A fixed number takes nothing from the stream.
    pub fn draw(self, stream: &mut Stream) -> f64 {
        if self.low == self.high { self.low } else { stream.between(self.low, self.high) }
    }
}
