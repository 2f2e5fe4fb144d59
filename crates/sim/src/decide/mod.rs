//! Choosing what to do next.
//!
//! `options` lists what could be done and where, `weigh` scores each, and `draw` picks one. All
//! three only read the world, and do the same whether or not the person is watched.

mod draw;
mod mind;
mod options;
mod planner;
mod weigh;

use fateloom_model::choice::{Exclusion, Layer, Occasion};
use fateloom_model::collections::Recent;
use fateloom_model::event::Happening;
use fateloom_model::id::{ActionId, PersonId, PlaceId};
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::realm::Realm;
use fateloom_model::state::Doing;
use fateloom_model::time::Time;

use self::mind::{Demand, Mind};
use self::planner::Standing;
pub use self::planner::{appraise, routes};
use crate::core::agenda::Motive;
use crate::core::record::Scratch;
pub use crate::core::record::{Choice, Record, Weighed};
use crate::core::{Sim, activity, following};
use crate::minds::psyche::breaks;

/// Has someone look at their options, and switch if they are free to or one outranks what they do.
pub(crate) fn think(sim: &mut Sim, who: PersonId, occasion: Occasion) {
    let (now, before) = (sim.now(), sim.person(who).activity);
    if before.layer == Layer::Fight && sim.realm.is_fighting(who) {
        return;
    }
    let between_things = before.is_over(now);
    if between_things && following::rejoin(sim, who) {
        return;
    }
    let has_plans = sim.realm.defs.planner.has_tasks && sim.realm.plans(who).is_some();
    if !sim.person(who).thinks() {
        if between_things && !(has_plans && planner::go_on_unthinking(sim, who)) {
            activity::wait(sim, who, Time::NEVER);
        }
        return;
    }

    let standing = if has_plans { planner::review(sim, who) } else { Standing::Free };
    let expired = before.intent().is_some_and(|intent| intent.until.is_some_and(|until| until <= now));
    let to_beat = match standing {
        Standing::Ended => return,
        Standing::Bound(rank) => rank,
        _ if expired => f64::MIN,
        _ => before.rank,
    };
    let breaking = if sim.realm.settings.modules.psyche { breaks::test(sim, who) } else { None };
    let key = sim.person_mut(who).luck.draw(Purpose::Deciding);
    let mut mind = Mind::new(&sim.realm, who, key, &mut sim.scratch, sim.watched.contains_key(&who));
    mind.only_above(to_beat);
    breaking.into_iter().for_each(|id| options::list_break(&mut mind, id));
    options::list(&mut mind);
    let drawn = draw::pick(&mut mind);
    let options = mind.notes.unwrap_or_default();

    let same = |choice: &Choice| activity::can_carry_on(&before, &choice.intent, choice.layer, expired);
    let picked = drawn.filter(|choice| !same(choice));
    sim.person_mut(who).decided_at = Some(now);
    sim.emit(Happening::decided(who, occasion, picked.map(|choice| choice.intent.action)));
    if let Some(records) = sim.watched.get_mut(&who) {
        let carried_on = drawn.as_ref().map_or(!expired && before.doing != Doing::Wait, same);
        let plan = sim.realm.undertaking(who).filter(|_| drawn.is_none()).cloned().map(Box::new);
        records.push_back(Record { at: now, occasion, before, drawn, carried_on, options, plan });
        records.keep_latest(sim.realm.settings.core.decisions as usize);
    }

    if has_plans && planner::go_on(sim, who, drawn.as_ref(), between_things || expired) {
        return;
    }
    if let Some(id) = breaking.filter(|_| drawn.is_some_and(|choice| choice.layer == Layer::Break)) {
        breaks::begin(sim, who, id);
    }
    match drawn {
        Some(choice) if same(&choice) => {
            planner::interrupt(sim, who);
            activity::carry_on(sim, who, choice.intent.until, motive(&choice));
        }
        Some(choice) => take(sim, who, &choice),
        None if between_things || expired => {
            activity::stop(sim, who);
            activity::idle(sim, who);
        }
        None => {}
    }
}

/// Drops what someone is doing for `choice`.
pub(crate) fn take(sim: &mut Sim, who: PersonId, choice: &Choice) {
    activity::stop(sim, who);
    if sim.realm.defs.planner.has_tasks {
        planner::interrupt(sim, who);
        if sim.realm.defs.actions[choice.intent.action].is_task() {
            return planner::start(sim, who, choice);
        }
    }
    activity::pursue(sim, who, choice.intent, motive(choice));
}

/// The best way to do what the game asks for, or else the first reason why there is none.
///
/// What the person would like has no say in whether it can be done.
pub(crate) fn obey(
    realm: &Realm,
    who: PersonId,
    action: ActionId,
    place: Option<PlaceId>,
    target: Option<PersonId>,
) -> Result<Choice, (Exclusion, Option<Name>)> {
    let mut scratch = Scratch::default();
    let mut mind = Mind::new(realm, who, realm.person(who).luck.peek(Purpose::Deciding), &mut scratch, true);
    let demand = Demand { target, ..Demand::new(Layer::Input, realm.settings.core.story_rank, None) };
    options::list_action(&mut mind, action, place, &demand);
    let options = mind.notes.unwrap_or_default();
    scratch.choices.first().copied().ok_or_else(|| {
        options.into_iter().find_map(|option| option.excluded).unwrap_or((Exclusion::Unreachable, None))
    })
}

/// Everything that someone would weigh if they were free to choose now, and `action` besides.
pub fn survey(realm: &Realm, who: PersonId, action: ActionId) -> Vec<Weighed> {
    let mut scratch = Scratch::default();
    let mut mind = Mind::new(realm, who, realm.person(who).luck.peek(Purpose::Query), &mut scratch, true);
    options::list(&mut mind);
    let asked = &realm.defs.actions[action];
    if !asked.is_free() {
        let why = if asked.rank < 0.0 { Exclusion::OnlyWhenRequired } else { Exclusion::Pointless };
        mind.exclude(action, None, None, &Demand::FREE, why.into());
    }
    draw::pick(&mut mind);
    mind.notes.unwrap_or_default()
}

fn motive(choice: &Choice) -> Motive {
    Motive { rank: choice.rank, layer: choice.layer }
}
