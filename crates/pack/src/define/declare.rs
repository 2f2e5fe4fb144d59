//! Gives every name its id before anything refers to one, so that order never matters in a pack.

use fateloom_model::id::{
    AbilityId, ActionId, BreakId, CueId, FactId, FeelingId, GroupId, ItemId, JobId, LingeringId, MemoryId,
    ModifierId, NeedId, PastimeId, PersonId, PlaceId, RegionId, RoutineId, SkillId, SlotId, TagId, TraitId,
    ValueId, VariableId, VerbId, WishId,
};
use fateloom_model::spec::Resolver;

use super::ids::{carried, keys};
use super::social::sight_of;
use crate::language::Vocabulary;
use crate::spec::PackSpec;

pub fn declare(spec: &PackSpec, resolver: &mut Resolver) -> Vocabulary {
    resolver.coin_all::<TraitId>("traits", &spec.traits);
    resolver.coin_all::<AbilityId>("abilities", &spec.abilities);
    resolver.coin_all::<ValueId>("values", &spec.values);
    resolver.coin_all::<ItemId>("items", &spec.items);
    resolver.coin_all::<VariableId>("variables", &spec.variables);
    resolver.coin_all::<TagId>("tags", &spec.tags);
    resolver.coin_all::<GroupId>("groups", &spec.groups);
    resolver.coin_all::<CueId>("cues", &spec.cues);

    keys::<FactId, _>(resolver, "facts", &spec.facts);
    keys::<NeedId, _>(resolver, "need", &spec.need);
    keys::<PlaceId, _>(resolver, "place", &spec.place);
    keys::<PersonId, _>(resolver, "person", &spec.person);
    keys::<SlotId, _>(resolver, "slot", &spec.slot);
    keys::<PastimeId, _>(resolver, "pastime", &spec.pastime);
    keys::<SkillId, _>(resolver, "skill", &spec.skill);
    keys::<ActionId, _>(resolver, "action", &spec.action);
    keys::<JobId, _>(resolver, "job", &spec.job);
    keys::<RoutineId, _>(resolver, "routine", &spec.routine);
    keys::<WishId, _>(resolver, "wish", &spec.wish);
    keys::<LingeringId, _>(resolver, "lingering", &spec.lingering);
    keys::<VerbId, _>(resolver, "verb", &spec.verb);
    keys::<FeelingId, _>(resolver, "feeling", &spec.feeling);
    keys::<BreakId, _>(resolver, "break", &spec.breakdown);
    keys::<MemoryId, _>(resolver, "memory", &spec.memory);
    keys::<GroupId, _>(resolver, "group", &spec.group);
    keys::<RegionId, _>(resolver, "region", &spec.region);
    super::barks::declare(spec, resolver);
    super::lives::declare(spec, resolver);
    super::director::declare(spec, resolver);
    super::dialogue::declare(spec, resolver);
    super::economy::declare(spec, resolver);

    for place in spec.place.values() {
        carried::<TagId>(resolver, place.tags.iter().flat_map(|tags| tags.iter()));
        carried::<RegionId>(resolver, &place.region);
        carried::<SlotId>(resolver, place.slots.keys());
    }
    for person in spec.person.values() {
        carried::<TagId>(resolver, person.tags.iter().flat_map(|tags| tags.iter()));
        carried::<GroupId>(resolver, person.groups.iter().flat_map(|groups| groups.iter()));
    }
    super::illness::declare(spec, resolver);
    super::harm::declare(spec, resolver);
    super::combat::declare(spec, resolver);
    for lingering in spec.lingering.values() {
        carried::<ModifierId>(resolver, lingering.modifiers.keys());
        carried::<CueId>(resolver, &lingering.until);
    }
    for (id, verb) in spec.verb.iter() {
        carried::<MemoryId>(resolver, &verb.memory.map(|_| id.clone()));
        resolver.names.declare::<MemoryId>(&sight_of(id));
    }
    super::exchanges::declare(spec, resolver);
    let mut vocabulary =
        Vocabulary { prices: super::economy::quote(spec, resolver), ..Vocabulary::default() };
    super::heredity::declare(spec, resolver, &mut vocabulary);
    for (id, action) in spec.action.iter() {
        let id = resolver.names.declare(id);
        for tag in action.tags.iter() {
            let actions = vocabulary.actions_by_tag.entry(resolver.names.declare(tag)).or_default();
            if actions.last() != Some(&id) {
                actions.push(id);
            }
        }
    }
    super::planner::declare(spec, &mut vocabulary, resolver);
    super::activities::declare(spec, resolver);
    vocabulary
}
