//! What is due, and when.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BinaryHeap};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::choice::Occasion;
use crate::id::{LingeringId, PersonId};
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
    Deadline(PersonId),
    Return(PersonId),
    Expiry(PersonId, LingeringId),
    Hour,
    Timer(Arc<Timer>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub name: Name,
    pub data: serde_json::Value,
}

/// Gives entries back in order of time, and of being added.
///
/// Entries are kept in buckets of about nine minutes. That keeps each heap small in a large world,
/// and lets a snapshot share the buckets instead of copying them.
#[derive(Clone, Debug, Default)]
pub struct Queue {
    /// None is empty.
    buckets: BTreeMap<i64, Arc<BinaryHeap<Entry>>>,
    added: u64,
}

const BUCKET_BITS: u32 = 19;

#[derive(Clone, Debug)]
struct Entry {
    at: Time,
    order: u64,
    due: Due,
}

impl Queue {
    pub fn push(&mut self, at: Time, due: Due) {
        let bucket = self.buckets.entry(at.0 >> BUCKET_BITS).or_default();
        Arc::make_mut(bucket).push(Entry { at, order: self.added, due });
        self.added += 1;
    }

    pub fn next_time(&self) -> Option<Time> {
        Some(self.buckets.first_key_value()?.1.peek()?.at)
    }

    pub fn pop(&mut self) -> Option<(Time, Due)> {
        let mut bucket = self.buckets.first_entry()?;
        let entry = Arc::make_mut(bucket.get_mut()).pop()?;
        if bucket.get().is_empty() {
            bucket.remove();
        }
        Some((entry.at, entry.due))
    }

    fn in_order(&self) -> Vec<(Time, &Due)> {
        let mut entries: Vec<&Entry> = self.buckets.values().flat_map(|bucket| bucket.iter()).collect();
        entries.sort_unstable_by_key(|entry| (entry.at, entry.order));
        entries.iter().map(|entry| (entry.at, &entry.due)).collect()
    }
}

// Reversed, as `BinaryHeap` gives its greatest first.
impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.at, other.order).cmp(&(self.at, self.order))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::id::Id;

    #[test]
    fn pops_by_time_and_then_by_arrival_even_after_a_save() {
        let mut queue = Queue::default();
        for (person, minute) in [90.0, 5.0, 90.0, 5.0, 0.0].into_iter().enumerate() {
            queue.push(Time::from_minutes(minute), Due::Return(PersonId::new(person)));
        }
        let mut queue: Queue = serde_json::from_value(serde_json::to_value(&queue).unwrap()).unwrap();
        queue.push(Time::from_minutes(5.0), Due::Return(PersonId::new(5)));

        let popped: Vec<_> = std::iter::from_fn(|| queue.pop()).map(|(_, due)| due).collect();
        assert_eq!(popped, [4, 1, 3, 5, 0, 2].map(|person| Due::Return(PersonId::new(person))));
    }
}
