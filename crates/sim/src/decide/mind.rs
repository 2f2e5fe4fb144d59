//! One person in the middle of one decision: how they feel, and the best options so far.

use fateloom_model::choice::Layer;
use fateloom_model::defs::Action;
use fateloom_model::id::{ActionId, Id, NeedId, PersonId, PlaceId};
use fateloom_model::random::{Key, Stream};
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;
use fateloom_model::state::Person;
use fateloom_model::time::Time;
use smallvec::SmallVec;

use crate::core::gates::{Barred, Gate};
use crate::core::record::{Choice, Scratch, Weighed};

/// What asks for an option.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    pub layer: Layer,
    pub rank: f64,
    pub until: Option<Time>,
    pub stretch: bool,
    pub target: Option<PersonId>,
}

impl Demand {
    /// Nothing does: the option's own action and the person's needs give it its rank.
    pub const FREE: Self = Self { layer: Layer::Free, rank: 0.0, until: None, stretch: false, target: None };

    pub fn new(layer: Layer, rank: f64, until: Option<Time>) -> Self {
        Self { layer, rank, until, stretch: true, target: None }
    }

    pub fn is_required(&self) -> bool {
        self.layer != Layer::Free
    }

    /// The start of a note on an option that this asks for.
    pub fn note(&self, action: ActionId, place: Option<PlaceId>, target: Option<PersonId>) -> Weighed {
        let (rank, layer, required) = (self.rank, self.layer, self.is_required());
        let (weight, chance, parts, needs, excluded) = Default::default();
        Weighed { action, place, target, rank, layer, required, weight, chance, parts, needs, excluded }
    }
}

/// A need as it stands at the moment of deciding.
#[derive(Clone, Copy, Debug)]
pub struct Felt {
    pub level: f64,
    /// Per hour of walking.
    pub rise: f64,
}

pub struct Mind<'a> {
    pub realm: &'a Realm,
    pub who: PersonId,
    pub person: &'a Person,
    pub origin: PlaceId,
    pub key: Key,
    pub needs: SmallVec<[Felt; 8]>,
    /// The needs that are urgent, each with the rank that it gives its remedies.
    pub pressing: SmallVec<[(NeedId, f64, Layer); 4]>,
    pub scratch: &'a mut Scratch,
    /// Every option, if the person is watched.
    pub notes: Option<Vec<Weighed>>,
    /// The least rank that could still win.
    floor: f64,
    /// The least weight that could, at that rank.
    bar: f64,
}

impl<'a> Mind<'a> {
    #[inline]
    pub fn new(realm: &'a Realm, who: PersonId, key: Key, scratch: &'a mut Scratch, watched: bool) -> Self {
        let (person, core) = (realm.person(who), &realm.settings.core);
        scratch.choices.clear();
        let mut mind = Self {
            realm,
            who,
            person,
            origin: person.footing(realm.now()),
            key,
            needs: SmallVec::new(),
            pressing: SmallVec::new(),
            scratch,
            notes: watched.then(Vec::new),
            floor: f64::MIN,
            bar: 0.0,
        };
        let hours = (realm.now() - person.needs_at).hours();
        let knob = realm.knob(person, Knob::Needs);
        for (id, need) in person.needs.iter() {
            let (level, [urgent, desperate]) = (need.after(hours), realm.thresholds(id));
            mind.needs.push(Felt { level, rise: person.resting_rise(id, knob, &realm.defs) });
            // By the level now, not on arrival: that would rank the farthest remedy highest.
            if level >= desperate {
                let rank = core.desperate_rank + (level - core.desperate) * core.desperate_slope;
                mind.pressing.push((id, rank, Layer::Desperate));
            } else if level >= urgent {
                mind.pressing.push((id, core.urgent_rank, Layer::Urgent));
            }
        }
        mind
    }

    #[inline]
    pub fn gate(&self, id: ActionId, action: &'a Action) -> Gate<'a> {
        Gate { realm: self.realm, who: self.who, person: self.person, id, action }
    }

    /// Leaves out every option that does not outrank `rank`.
    pub fn only_above(&mut self, rank: f64) {
        self.floor = rank.next_up();
    }

    /// Whether an option of this rank is worth weighing. For someone watched, all are.
    #[inline]
    pub fn could_win(&self, rank: f64) -> bool {
        rank >= self.floor || self.notes.is_some()
    }

    #[inline]
    pub fn could_win_freely(&self, action: &Action) -> bool {
        let lifts = |(need, rank, _): &(NeedId, f64, Layer)| {
            *rank >= self.floor && action.relieves.iter().any(|(relieved, _)| relieved == need)
        };
        self.could_win(action.rank) || self.pressing.iter().any(lifts)
    }

    /// Whether any free option could, none having a rank of its own above `highest`.
    pub fn could_any_win_freely(&self, highest: f64) -> bool {
        self.could_win(highest) || self.pressing.iter().any(|(_, rank, _)| *rank >= self.floor)
    }

    /// Whether an option of this rank that weighs at most `weight` could make the short list.
    #[inline]
    pub fn has_room_for(&self, rank: f64, weight: f64) -> bool {
        weight >= self.bar || rank > self.floor
    }

    /// Puts `choice` on the short list, if it belongs there. Of equal weights, the lower ids come first.
    pub fn keep(&mut self, choice: Choice) {
        if choice.rank < self.floor || !self.has_room_for(choice.rank, choice.weight) {
            return;
        }
        let (choices, core) = (&mut self.scratch.choices, &self.realm.settings.core);
        if choice.rank > self.floor {
            choices.clear();
            self.floor = choice.rank;
        }
        let ids = |of: &Choice| (of.intent.action, of.intent.place, of.intent.target, of.layer);
        let beats = |other: &Choice| {
            choice.weight > other.weight || (choice.weight == other.weight && ids(&choice) < ids(other))
        };
        choices.insert(choices.iter().position(beats).unwrap_or(choices.len()), choice);
        choices.truncate(core.top as usize);
        let last_in = choices.get(core.top as usize - 1).map_or(0.0, |last| last.weight);
        self.bar = last_in.max(core.cut * choices[0].weight);
    }

    /// Each option has a stream of its own, so that passing over one changes nothing for the others.
    #[inline]
    pub fn stream(&self, action: ActionId, place: Option<PlaceId>, target: Option<PersonId>) -> Stream {
        let place = place.map_or(0, |place| place.index() as u64 + 1);
        let target = target.map_or(0, |target| target.index() as u64 + 1);
        self.key.nth_stream(((action.index() as u64 + 1) << 48) ^ (place << 24) ^ target)
    }

    /// Notes, for someone watched, an option that cannot be taken.
    #[inline]
    pub fn exclude(
        &mut self,
        action: ActionId,
        place: Option<PlaceId>,
        target: Option<PersonId>,
        demand: &Demand,
        barred: Barred<'_>,
    ) {
        if self.notes.is_some() {
            self.note_exclusion(demand.note(action, place, target), barred);
        }
    }

    #[cold]
    fn note_exclusion(&mut self, note: Weighed, Barred(why, detail): Barred<'_>) {
        let rank = if note.required { note.rank } else { self.realm.defs.actions[note.action].rank };
        self.notes.get_or_insert_default().push(Weighed {
            rank,
            excluded: Some((why, detail.cloned())),
            ..note
        });
    }
}
