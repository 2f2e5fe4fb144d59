//! What is due, and when.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BinaryHeap};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::choice::Occasion;
use crate::id::{LingeringId, PersonId, PlaceId};
use crate::name::Name;
use crate::time::Time;

/// Nothing is ever taken off the queue early. What no longer applies is passed over when it comes up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Due {
    /// The activity with this serial number ends.
    End(PersonId, u32),
    /// Someone thinks again, if still at the activity with this serial number.
    Check(PersonId, u32, Occasion),
    /// Someone's directive lapses, if this is still its deadline.
    Deadline(PersonId),
    /// Someone who is away comes back, if this is still their time.
    Return(PersonId),
    /// A lingering effect runs out, unless it has been renewed or lifted.
    Expiry(PersonId, LingeringId),
    /// Someone's health may be whole again.
    Mending(PersonId),
    /// Someone has been this many beats in a current, if still on the stay with this number.
    Beat(PersonId, u32, u16),
    /// A current may have items to carry off.
    Wash(PlaceId),
    /// Someone may have a crime to report.
    Report(PersonId),
    /// The exchange with this number has its next turn.
    Turn(u64),
    /// Two who have talked may get talking again.
    Again(PersonId, PersonId),
    /// A storylet's chance has come up.
    Storylet(crate::id::StoryletId),
    /// An effect has called for a storylet.
    Sequel(crate::id::StoryletId),
    /// The places from this one on may have a delivery.
    Deliveries(PlaceId),
    /// The phase of someone's course may be over.
    Phase(PersonId, crate::id::CourseId),
    /// The round of the fight with this number may be over.
    Round(u64),
    /// Something that a fight left on someone may be due.
    Aftermath(PersonId),
    /// The venture with this number may be at the end of a stage.
    Venture(u64),
    /// The order with this number has reached its deadline.
    Order(u64),
    /// The hour strikes, which starts the upkeep and queues the next.
    Hour,

    /// One that the game set goes off, as an event.
    Timer(Arc<Timer>),
}

/// What the input `timer` asked to have back. The engine makes nothing of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    /// The game's own word for it. Two may have the same.
    pub name: Name,
    /// Whatever the game sent with it.
    pub data: serde_json::Value,
}

/// Gives entries back in order of time, and of being added.
///
/// Entries are kept in buckets of about four minutes. That keeps each heap small in a large world,
/// and lets a snapshot share the buckets instead of copying them.
#[derive(Clone, Debug, Default)]
pub struct Queue {
    /// None is empty.
    buckets: BTreeMap<i64, Arc<BinaryHeap<Entry>>>,
    added: u64,
}

const BUCKET_BITS: u32 = 18;
const ORDER_BITS: u32 = u64::BITS - BUCKET_BITS;

#[derive(Clone, Debug)]
struct Entry {
    /// The time within its bucket, and below that the order of arrival, so that one comparison sorts.
    key: u64,
    due: Due,
}

impl Entry {
    fn time(&self, bucket: i64) -> Time {
        Time((bucket << BUCKET_BITS) | (self.key >> ORDER_BITS) as i64)
    }
}

impl Queue {
    /// It comes after all that is already due at that time.
    pub fn push(&mut self, at: Time, due: Due) {
        let bucket = self.buckets.entry(at.0 >> BUCKET_BITS).or_default();
        Arc::make_mut(bucket).push(Entry { key: ((at.0 as u64) << ORDER_BITS) | self.added, due });
        self.added += 1;
    }

    /// When the next entry is due. `None` if there is none.
    #[inline]
    pub fn next_time(&self) -> Option<Time> {
        let (bucket, entries) = self.buckets.first_key_value()?;
        Some(entries.peek()?.time(*bucket))
    }

    /// The next entry, and the one after it if that is in the same bucket.
    #[inline]
    pub fn next_two(&self) -> [Option<&Due>; 2] {
        let heap = self.buckets.first_key_value().map_or(&[][..], |(_, entries)| entries.as_slice());
        // A heap's order is not promised, but only hints go by it.
        [heap.first(), heap.iter().skip(1).take(2).max()].map(|entry| Some(&entry?.due))
    }

    /// Takes off the earliest entry, whether or not its time has come.
    pub fn pop(&mut self) -> Option<(Time, Due)> {
        let mut bucket = self.buckets.first_entry()?;
        let entry = Arc::make_mut(bucket.get_mut()).pop()?;
        let at = entry.time(*bucket.key());
        if bucket.get().is_empty() {
            bucket.remove();
        }
        Some((at, entry.due))
    }

    fn in_order(&self) -> Vec<(Time, &Due)> {
        let all =
            self.buckets.iter().flat_map(|(bucket, entries)| entries.iter().map(|entry| (*bucket, entry)));
        let mut all: Vec<(i64, &Entry)> = all.collect();
        all.sort_unstable_by_key(|(bucket, entry)| (*bucket, entry.key));
        all.iter().map(|(bucket, entry)| (entry.time(*bucket), &entry.due)).collect()
    }
}

// Reversed, as `BinaryHeap` gives its greatest first.
impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        other.key.cmp(&self.key)
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Entry {}

// Compared and saved as a plain list, since how the heaps lie in memory depends on their past.
impl PartialEq for Queue {
    fn eq(&self, other: &Self) -> bool {
        self.in_order() == other.in_order()
    }
}

impl Serialize for Queue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.in_order().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Queue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut queue = Self::default();
        Vec::deserialize(deserializer)?.into_iter().for_each(|(at, due)| queue.push(at, due));
        Ok(queue)
    }
}
