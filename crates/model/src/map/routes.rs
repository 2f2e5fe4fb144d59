//! How long it takes to get somewhere, and which places of a kind are nearest.
//!
//! Everything here is worked out from the layout when first asked for, and nothing grows with
//! places × places. Lengths are whole milliseconds, so the answer never depends on what was cached.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use smallvec::SmallVec;

use super::graph::{Graph, Lists, Stop, Way};
use super::{Exit, Layout};
use crate::collections::{Filed, Table};
use crate::defs::Goal;
use crate::id::{ActionId, DistrictId, Id, PlaceId, TagId};
use crate::time::Span;

/// How many of the places closest to an origin have their distance kept.
const NEIGHBOURHOOD: usize = 48;
/// For how many goals an origin keeps the ways that are worth comparing.
const CONTESTED: usize = 16;

/// Those ways, quickest first, unless there are too many to list.
type Contenders = Option<Arc<[Arc<Way>]>>;

/// The settings that routes depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// How many places a search finds.
    pub nearest: u32,
    /// Whether anyone can pass an obstacle.
    pub obstacles: bool,
}

/// The places that match one goal.
#[derive(Debug, Default)]
struct Search {
    members: Vec<PlaceId>,
    /// Its position among the tabled goals, if it is one.
    column: Option<usize>,
}

/// The distances and searches of one layout. A change to that, or to the reach, calls for new routes.
#[derive(Debug)]
pub struct Routes {
    /// What they were worked out under, so that a change of setting can be noticed.
    pub reach: Reach,
    outermost: Table<PlaceId, PlaceId>,
    districts: Table<PlaceId, Option<DistrictId>>,
    graph: Graph,
    by_tag: Table<TagId, Search>,
    by_offer: Table<ActionId, Search>,
    by_place: Table<PlaceId, Search>,
    /// The goals whose nearest places are kept.
    tabled: Vec<Goal>,
    /// For each origin in turn, a list for each tabled goal. One decision reads one origin's, so they lie together.
    nearest: OnceLock<Lists<Stop>>,
    /// For each origin, its closest places in order of id.
    neighbourhoods: Table<PlaceId, OnceLock<Box<[Stop]>>>,
    /// For each origin, the goals that have lately been asked about.
    contenders: Table<PlaceId, Mutex<Vec<(PlaceId, Contenders)>>>,
    /// Longer trips that have been asked about. Emptied when it outgrows the map.
    far: Mutex<BTreeMap<(PlaceId, PlaceId), Option<Stop>>>,
}

impl Routes {
    /// [`Routes::nearest`] answers for the goals that are `sought`, and for what places offer.
    pub fn new(layout: &Layout, reach: Reach, sought: impl IntoIterator<Item = Goal>) -> Self {
        let ids = || layout.places.iter().map(|(id, _)| id);
        let outermost: Table<_, _> = ids().map(|id| layout.outward(id).last().unwrap_or(id)).collect();

        let mut routes = Self {
            reach,
            graph: Graph::new(layout, &outermost, reach.obstacles),
            districts: ids().map(|id| layout.places[outermost[id]].district).collect(),
            outermost,
            by_tag: Table::default(),
            by_offer: Table::default(),
            by_place: Table::default(),
            tabled: Vec::new(),
            nearest: OnceLock::new(),
            neighbourhoods: ids().map(|_| OnceLock::new()).collect(),
            contenders: ids().map(|_| Mutex::default()).collect(),
            far: Mutex::default(),
        };
        for (id, place) in layout.places.iter() {
            place.goals(id).for_each(|goal| routes.search_mut(goal).members.push(id));
        }
        let offered: Vec<Goal> = routes.by_offer.iter().map(|(action, _)| Goal::Offer(action)).collect();
        for goal in sought.into_iter().chain(offered) {
            let column = routes.tabled.len();
            let search = routes.search_mut(goal);
            // A column for every lone place that something names would come to places × places.
            let least = if matches!(goal, Goal::Place(_)) { 2 } else { 1 };
            if search.column.is_none() && search.members.len() >= least {
                search.column = Some(column);
                routes.tabled.push(goal);
            }
        }
        routes
    }

    /// The place around it that has no parent, or else itself. Moving about within that takes no time.
    pub fn outermost(&self, place: PlaceId) -> PlaceId {
        self.outermost[place]
    }

    /// Every place that matches `goal`, in order of id.
    pub fn members(&self, goal: Goal) -> &[PlaceId] {
        self.search(goal).map_or(&[], |search| &search.members)
    }

    /// The quickest way, obstacles or none. It takes no time within one outermost place.
    #[inline]
    pub fn stop(&self, from: PlaceId, place: PlaceId) -> Option<Stop> {
        let (from, to) = (self.outermost[from], self.outermost[place]);
        Some(if from == to { Stop::at(place) } else { self.between(from, to)?.reaching(place) })
    }

    /// The way that costs least, where an obstacle costs its `toll` on top of its length, or with none is shut.
    pub fn way(&self, from: PlaceId, to: PlaceId, toll: impl Fn(Exit) -> Option<Span>) -> Option<Arc<Way>> {
        let (from, to) = (self.outermost[from], self.outermost[to]);
        let Some(contenders) = self.contenders(from, to) else {
            return self.graph.way(from, to, toll).map(Arc::new);
        };
        let mut best: Option<(i64, &Arc<Way>)> = None;
        for way in contenders.iter() {
            if best.is_some_and(|(least, _)| least <= way.length.0) {
                break;
            }
            let cost =
                way.obstacles.iter().try_fold(way.length.0, |cost, obstacle| Some(cost + toll(*obstacle)?.0));
            best = cost
                .filter(|cost| best.is_none_or(|(least, _)| *cost < least))
                .map(|cost| (cost, way))
                .or(best);
        }
        best.map(|(_, way)| way.clone())
    }

    fn contenders(&self, from: PlaceId, to: PlaceId) -> Contenders {
        let mut known = self.contenders[from].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, ways)) = known.iter().find(|(goal, _)| *goal == to) {
            return ways.clone();
        }
        let ways: Contenders =
            self.graph.contenders(from, to).map(|ways| ways.into_iter().map(Arc::new).collect());
        known.truncate(CONTESTED - 1);
        known.insert(0, (to, ways.clone()));
        ways
    }

    /// The places closest to `from`, if they have been worked out.
    #[inline]
    pub fn neighbourhood(&self, from: PlaceId) -> &[Stop] {
        self.neighbourhoods[self.outermost[from]].get().map_or(&[], |near| near)
    }

    /// For two different outermost places.
    fn between(&self, from: PlaceId, to: PlaceId) -> Option<Stop> {
        let near = self.neighbourhoods[from].get_or_init(|| {
            let mut near: Box<[Stop]> = self.graph.spread(from).take(NEIGHBOURHOOD).collect();
            near.sort_unstable_by_key(|stop| stop.place);
            near
        });
        match near.binary_search_by_key(&to, |stop| stop.place) {
            Ok(found) => Some(near[found]),
            Err(_) if near.len() < NEIGHBOURHOOD => None,
            Err(_) => self.far_between(from, to),
        }
    }

    /// Adds the nearest places that match `goal` to `found`, nearest first.
    ///
    /// If the district of `from` has any, only those count.
    #[inline(always)]
    pub fn nearest(&self, from: PlaceId, goal: Goal, found: &mut Vec<Stop>) {
        match self.search(goal) {
            Some(Search { column: Some(column), .. }) => {
                let row = self.outermost[from].index() * self.tabled.len();
                self.table().joined(row + column, 1).iter().for_each(|stop| found.push(*stop));
            }
            Some(Search { members, .. }) if members.len() == 1 => found.extend(self.stop(from, members[0])),
            _ => {}
        }
    }

    /// Every place that a search from `from` could find in the table.
    #[inline(always)]
    pub fn outlook(&self, from: PlaceId) -> &[Stop] {
        self.table().joined(self.outermost[from].index() * self.tabled.len(), self.tabled.len())
    }

    /// What [`Routes::outlook`] reads in order to find them.
    #[inline]
    pub fn outlook_index(&self, from: PlaceId) -> &[u32] {
        &self.table().starts[self.outermost[from].index() * self.tabled.len()..][..=self.tabled.len()]
    }

    #[inline]
    fn table(&self) -> &Lists<Stop> {
        self.nearest.get_or_init(|| {
            let columns: Vec<_> =
                self.tabled.iter().map(|goal| self.find_nearest(self.members(*goal))).collect();
            let origins = self.outermost.iter().map(|(origin, _)| origin);
            Lists::new(origins.flat_map(|origin| columns.iter().map(move |column| column.of(origin))))
        })
    }

    fn search_mut(&mut self, goal: Goal) -> &mut Search {
        match goal {
            Goal::Tag(tag) => self.by_tag.entry(tag),
            Goal::Offer(action) => self.by_offer.entry(action),
            Goal::Place(original) => self.by_place.entry(original),
        }
    }

    fn search(&self, goal: Goal) -> Option<&Search> {
        match goal {
            Goal::Tag(tag) => self.by_tag.get(tag),
            Goal::Offer(action) => self.by_offer.get(action),
            Goal::Place(original) => self.by_place.get(original),
        }
    }

    fn far_between(&self, from: PlaceId, to: PlaceId) -> Option<Stop> {
        let mut far = self.far.lock().unwrap_or_else(PoisonError::into_inner);
        if far.len() > 4 * self.outermost.len() {
            far.clear();
        }
        *far.entry((from, to)).or_insert_with(|| self.graph.spread(from).find(|stop| stop.place == to))
    }

    /// Spreads backward from all of `members` at once, letting each place keep the first few to reach it.
    fn find_nearest(&self, members: &[PlaceId]) -> Lists<Stop> {
        let supplied: BTreeSet<_> = members.iter().map(|member| self.districts[*member]).filed();
        let serves = |member: PlaceId, place: PlaceId| {
            self.districts[member] == self.districts[place] || !supplied.contains(&self.districts[place])
        };
        let mut found = vec![SmallVec::<[Stop; 4]>::new(); self.outermost.len()];
        let wants = |found: &[Stop], member: PlaceId| {
            found.len() < self.reach.nearest as usize && found.iter().all(|stop| stop.place != member)
        };

        let start = |&place: &PlaceId| Reverse((Stop::at(place), self.outermost[place]));
        let mut frontier: BinaryHeap<_> = members.iter().map(start).collect();
        while let Some(Reverse((stop, origin))) = frontier.pop() {
            if !wants(&found[origin.index()], stop.place) {
                continue;
            }
            found[origin.index()].push(stop);
            for step in self.graph.entering.of(origin) {
                if wants(&found[step.place.index()], stop.place) && serves(stop.place, step.place) {
                    let further = stop.then(step.reaching(stop.place));
                    frontier.extend(further.map(|further| Reverse((further, step.place))));
                }
            }
        }
        Lists::new(found)
    }
}
