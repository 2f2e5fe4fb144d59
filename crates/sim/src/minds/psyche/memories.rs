//! Remembering, recalling, and being changed by it.

use std::sync::Arc;

use fateloom_model::collections::Recent;
use fateloom_model::event::Happening;
use fateloom_model::id::{MemoryId, PersonId, PlaceId};
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::state::{Deed, Memory, Shift};

use super::psyche_mut;
use crate::core::Sim;

/// How many memories one recall brings back, unless it is told.
pub const RECALLED: usize = 3;
/// How many of someone's latest changes of trait are kept, to explain them by.
const SHIFTS_KEPT: usize = 32;

/// All that can be said of a new memory but its kind.
#[derive(Clone, Debug, Default)]
pub struct Details {
    pub importance: Option<f64>,
    pub about: Option<PersonId>,
    /// `None` for where they are.
    pub place: Option<PlaceId>,
    pub text: Option<Name>,
    pub deed: Option<Arc<Deed>>,
}

impl Details {
    pub fn of_deed(deed: &Arc<Deed>, blamed: Option<PersonId>, importance: f64) -> Self {
        Self {
            importance: Some(importance),
            about: blamed,
            place: Some(deed.place),
            text: None,
            deed: Some(deed.clone()),
        }
    }
}

pub fn remember(
    sim: &mut Sim,
    who: PersonId,
    kind: MemoryId,
    Details { importance, about, place, text, deed }: Details,
) {
    let (realm, at, incident) = (&sim.realm, sim.now(), sim.incident);
    if !realm.settings.modules.psyche {
        return;
    }
    let declared = || realm.defs.memories.get(kind)?.importance;
    let importance =
        importance.or_else(declared).unwrap_or(realm.settings.psyche.memory_importance).min(10.0);
    let place = place.unwrap_or(sim.person(who).footing(at));
    let (strength, faded_at, recalls, core) = (importance, at, 0, false);
    let memory = Memory {
        kind,
        at,
        importance,
        strength,
        faded_at,
        recalls,
        core,
        about,
        place,
        text,
        incident,
        deed,
    };
    psyche_mut(sim, who).memories.push(Arc::new(memory));
    trim(sim, who);
}

/// Counts a recall on each of the `count` strongest memories that are `wanted`.
pub fn recall(sim: &mut Sim, who: PersonId, count: usize, wanted: impl Fn(&Memory) -> bool) {
    if !sim.realm.settings.modules.psyche {
        return;
    }
    for index in sim.realm.strongest_memories(who, wanted).into_iter().take(count) {
        let memory = Arc::make_mut(&mut sim.realm.state.social[who].psyche.memories[index]);
        memory.recalls = memory.recalls.saturating_add(1);
        let psyche = &sim.realm.settings.psyche;
        let is_ripe = !memory.core
            && memory.recalls >= psyche.core_recalls
            && memory.importance >= psyche.core_importance;
        let chance = if psyche.core_cap > 0 { psyche.core_chance } else { 0.0 };
        if is_ripe && sim.social_stream(who, Purpose::Feeling).chance(chance) {
            turn_core(sim, who, index);
        }
    }
    trim(sim, who);
}

/// Lets go of those that have grown too faint.
pub(super) fn fade(sim: &mut Sim, who: PersonId) {
    let mut memories = std::mem::take(&mut psyche_mut(sim, who).memories);
    let floor = sim.realm.settings.psyche.memory_floor;
    memories.retain(|memory| memory.core || sim.realm.memory_strength(who, memory) >= floor);
    psyche_mut(sim, who).memories = memories;
}

/// Stores each memory's strength as it is now.
pub(super) fn settle(sim: &mut Sim, who: PersonId) {
    let now = sim.now();
    for index in 0..sim.realm.social(who).psyche.memories.len() {
        let strength = sim.realm.memory_strength(who, &sim.realm.social(who).psyche.memories[index]);
        let memory = Arc::make_mut(&mut psyche_mut(sim, who).memories[index]);
        (memory.strength, memory.faded_at) = (strength, now);
    }
}

fn turn_core(sim: &mut Sim, who: PersonId, index: usize) {
    let (defs, at, usual) = (sim.realm.defs.clone(), sim.now(), sim.realm.settings.core.trait_default);
    let memory = Arc::make_mut(&mut psyche_mut(sim, who).memories[index]);
    memory.core = true;
    let Memory { kind, about, incident, .. } = *memory;
    for &(changed, wanted) in defs.memories.get(kind).into_iter().flat_map(|kind| &kind.shifts) {
        let traits = &mut Arc::make_mut(&mut sim.person_mut(who).profile).traits;
        let before = traits.or(changed, usual);
        let after = (before + wanted).clamp(0.0, 1.0);
        traits.set(changed, after);
        let shifts = &mut psyche_mut(sim, who).shifts;
        shifts.push(Shift { changed, by: after - before, memory: kind, at });
        shifts.keep_latest(SHIFTS_KEPT);
    }
    sim.following(incident, |sim| sim.emit(Happening::changed(who, kind, about)));
}

/// Holds both sorts of memory to their caps.
fn trim(sim: &mut Sim, who: PersonId) {
    let (now, psyche) = (sim.now(), &sim.realm.settings.psyche);
    let (core_cap, cap) = (psyche.core_cap as usize, psyche.memory_cap as usize);
    if sim.realm.social(who).psyche.memories.len() <= core_cap.min(cap) {
        return;
    }
    for index in sim.realm.strongest_memories(who, |memory| memory.core).into_iter().skip(core_cap) {
        let memory = Arc::make_mut(&mut psyche_mut(sim, who).memories[index]);
        (memory.core, memory.strength, memory.faded_at) = (false, memory.importance, now);
    }
    if sim.realm.social(who).psyche.memories.iter().filter(|memory| !memory.core).count() > cap {
        let lost = sim.realm.strongest_memories(who, |memory| !memory.core).split_off(cap);
        let mut indexes = 0..;
        psyche_mut(sim, who).memories.retain(|_| indexes.next().is_some_and(|index| !lost.contains(&index)));
    }
}
