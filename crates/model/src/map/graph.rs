//! The links between outermost places, and the searches along them.
//!
//! An *obstacle* is a link that not everyone can count on passing: see [`Layout::is_obstacle`].

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use smallvec::SmallVec;

use super::{Exit, Layout};
use crate::collections::{Filed, Ordered, Table};
use crate::id::{Id, PlaceId};
use crate::time::Span;

/// How many searches may go into listing the ways between two places.
const MOST_SEARCHES: usize = 24;

/// A place and the quickest way's time to it. Orders by time, then with a clear way first, then by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stop {
    // Twice the milliseconds, plus 1 for an obstacle. A walk too long for this is impossible.
    cost: u32,
    /// Where the way ends.
    pub place: PlaceId,
}

impl Stop {
    /// No way is longer than this, which is nearly 25 days.
    pub const FARTHEST: Span = Span((u32::MAX >> 1) as i64);

    /// No distance away.
    pub fn at(place: PlaceId) -> Self {
        Self { cost: 0, place }
    }

    /// The time on foot, with nothing added for obstacles.
    pub fn travel(self) -> Span {
        Span((self.cost >> 1).into())
    }

    /// Whether there is an obstacle on that way, so that the time depends on who goes.
    pub fn is_obstructed(self) -> bool {
        self.cost & 1 == 1
    }

    /// The same way, to a place in or around this one.
    pub(super) fn reaching(self, place: PlaceId) -> Self {
        Self { place, ..self }
    }

    pub(super) fn then(self, step: Stop) -> Option<Stop> {
        Some(Stop { cost: self.cost.checked_add(step.cost & !1)? | (step.cost & 1), place: step.place })
    }
}

/// A chain of links.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Way {
    /// In the order that they are walked.
    pub exits: SmallVec<[Exit; 8]>,
    /// The time on foot, with no tolls.
    pub length: Span,
    /// Those of its exits that are obstacles.
    pub obstacles: SmallVec<[Exit; 2]>,
}

/// Lists, all in one allocation.
#[derive(Debug)]
pub(super) struct Lists<T> {
    pub starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    pub fn new(lists: impl IntoIterator<Item = impl AsRef<[T]>>) -> Self {
        let mut packed = Self { starts: vec![0], items: Vec::new() };
        for list in lists {
            packed.items.extend(list.as_ref());
            packed.starts.push(packed.items.len() as u32);
        }
        packed.items.shrink_to_fit();
        packed.starts.shrink_to_fit();
        packed
    }

    pub fn of(&self, place: PlaceId) -> &[T] {
        self.joined(place.index(), 1)
    }

    /// `count` lists, from the `first`, end to end.
    #[inline]
    pub fn joined(&self, first: usize, count: usize) -> &[T] {
        &self.items[self.starts[first] as usize..self.starts[first + count] as usize]
    }
}

#[derive(Debug)]
pub(super) struct Graph {
    leaving: Lists<(Stop, Exit)>,
    pub entering: Lists<Stop>,
}

impl Graph {
    pub fn new(layout: &Layout, outermost: &Table<PlaceId, PlaceId>, with_obstacles: bool) -> Self {
        let mut leaving = vec![SmallVec::<[_; 2]>::new(); layout.places.len()];
        let mut entering = vec![SmallVec::<[_; 2]>::new(); layout.places.len()];
        for (&exit, link) in layout.links.iter().filter(|(exit, _)| layout.stands(**exit)) {
            let is_obstacle = layout.is_obstacle(exit, link);
            if is_obstacle && !with_obstacles {
                continue;
            }
            let cost = (link.length.0 as u32) << 1 | u32::from(is_obstacle);
            let (from, to) = (outermost[exit.from], outermost[exit.to]);
            leaving[from.index()].push((Stop { cost, place: to }, exit));
            entering[to.index()].push(Stop { cost, place: from });
        }
        Self { leaving: Lists::new(leaving), entering: Lists::new(entering) }
    }

    /// The places that can be reached from `origin`, nearest first (Dijkstra's algorithm).
    pub fn spread(&self, origin: PlaceId) -> impl Iterator<Item = Stop> {
        let mut frontier = BinaryHeap::from([Reverse(Stop::at(origin))]);
        let mut reached = BTreeSet::new();
        std::iter::from_fn(move || {
            let stop = std::iter::from_fn(|| frontier.pop()).find(|next| reached.insert(next.0.place))?.0;
            let onward = self.leaving.of(stop.place).iter().filter_map(|(step, _)| stop.then(*step));
            frontier.extend(onward.map(Reverse));
            Some(stop)
        })
    }

    /// The way that costs least, where an obstacle costs its `toll` on top of its length, or with none is shut.
    pub fn way(&self, from: PlaceId, to: PlaceId, toll: impl Fn(Exit) -> Option<Span>) -> Option<Way> {
        let toll =
            |(step, exit): &(Stop, Exit)| if step.is_obstructed() { toll(*exit) } else { Some(Span::ZERO) };
        // Searching from the far end too shows at once that an island is cut off, however large the mainland.
        let mut backward = Some(self.leading_to(to, |step| toll(step).is_some()));
        let mut frontier = BinaryHeap::from([Reverse((0, from, None))]);
        let mut reached = BTreeMap::new();
        while let Some(Reverse((cost, place, came_by))) = frontier.pop() {
            if reached.contains_key(&place) {
                continue;
            }
            reached.insert(place, came_by);
            if place == to {
                return Some(retrace(&reached, to));
            }
            if let Some(sources) = &mut backward
                && reached.contains_key(&sources.next()?)
            {
                backward = None;
            }
            for link @ (step, exit) in self.leaving.of(place) {
                if let Some(toll) = Some(link).filter(|_| !reached.contains_key(&step.place)).and_then(toll) {
                    let came_by = Some((step.reaching(place), *exit));
                    frontier.push(Reverse((cost + step.travel().0 + toll.0, step.place, came_by)));
                }
            }
        }
        None
    }

    /// Every way that would cost least under some tolls, quickest first. `None` if there are too many.
    ///
    /// The best way either has all the obstacles of the quickest, and then is no better, or else lacks one of
    /// them. So it is found by shutting each in turn, and going on likewise from the ways that are left.
    pub fn contenders(&self, from: PlaceId, to: PlaceId) -> Option<Vec<Way>> {
        let (mut ways, mut tried, mut waiting) = (Vec::new(), BTreeSet::new(), vec![BTreeSet::new()]);
        while let Some(shut) = waiting.pop() {
            if tried.len() >= MOST_SEARCHES {
                return None;
            }
            if !tried.insert(shut.clone()) {
                continue;
            }
            let Some(way) = self.way(from, to, |exit| (!shut.contains(&exit)).then_some(Span::ZERO)) else {
                continue;
            };
            waiting
                .extend(way.obstacles.iter().map(|obstacle| shut.iter().chain([obstacle]).copied().filed()));
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        ways.order_by_key(|way| way.length);
        Some(ways)
    }

    /// `goal` and each place from which it can be reached over links that are `open`.
    fn leading_to(
        &self,
        goal: PlaceId,
        open: impl Fn(&(Stop, Exit)) -> bool,
    ) -> impl Iterator<Item = PlaceId> {
        let (mut seen, mut frontier) = (BTreeSet::from([goal]), vec![goal]);
        std::iter::from_fn(move || {
            let place = frontier.pop()?;
            let leads_here = |source: &&Stop| {
                !source.is_obstructed()
                    || self.leaving.of(source.place).iter().any(|link| link.0.place == place && open(link))
            };
            let sources = self.entering.of(place).iter().filter(leads_here).map(|source| source.place);
            frontier.extend(sources.filter(|source| seen.insert(*source)));
            Some(place)
        })
    }
}

/// `came_by` has, for each place, the step back from it and the exit that led there.
fn retrace(came_by: &BTreeMap<PlaceId, Option<(Stop, Exit)>>, end: PlaceId) -> Way {
    let mut way = Way::default();
    for (step, exit) in std::iter::successors(came_by[&end], |(step, _)| came_by[&step.place]) {
        way.length.0 += step.travel().0;
        way.exits.push(exit);
        way.obstacles.extend(step.is_obstructed().then_some(exit));
    }
    way.exits.reverse();
    way
}
