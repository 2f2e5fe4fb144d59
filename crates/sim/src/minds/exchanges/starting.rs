//! Getting talking: at a meeting, as part of an action, or on an order.

use std::sync::Arc;

use fateloom_model::defs::Role;
use fateloom_model::defs::exchanges::{ExchangeKind, Parting, Remark};
use fateloom_model::event::Happening;
use fateloom_model::id::{ExchangeId, ItemId, PersonId, PlaceId, SkillId, TopicId};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;
use fateloom_model::state::Due;
use fateloom_model::state::exchanges::{Exchange, Member};
use fateloom_model::time::{Span, Time};
use smallvec::SmallVec;

use super::{alter, ending, facing, is_player, live, onlookers, past_mut, stream, turns};
use crate::core::Sim;

/// How an exchange is to begin.
#[derive(Clone, Copy)]
pub struct Opening {
    pub kind: ExchangeId,
    pub pair: [PersonId; 2],
    pub topic: Option<TopicId>,
    pub turns: Option<u32>,
    pub until: Time,
    pub host: Option<(PersonId, u32)>,
}

impl Opening {
    pub fn of(kind: ExchangeId, pair: [PersonId; 2]) -> Self {
        Self { kind, pair, topic: None, turns: None, until: Time::NEVER, host: None }
    }
}

/// Most meetings come to nothing, so this writes nothing until one does.
pub fn met(sim: &mut Sim, pair: [PersonId; 2]) {
    let [one, other] = pair.map(|who| sim.person(who));
    if !sim.realm.defs.repertoire.kinds.is_empty() && !one.profile.player && !other.profile.player {
        let key = one.luck.key.paired(other.luck.key).of(Purpose::Exchanging);
        strike(sim, pair, &mut key.nth_stream(sim.now().0 as u64));
    }
}

/// Like a meeting, on the game's word.
pub fn prompted(sim: &mut Sim, pair: [PersonId; 2]) {
    let mut stream = stream(sim, pair[0]);
    strike(sim, pair, &mut stream);
}

/// Gives two who have talked another chance, and goes on doing so while they are together.
pub fn again(sim: &mut Sim, pair: [PersonId; 2]) {
    if sim.realm.past(pair[0], pair[1]).is_some_and(|past| past.again.as_deref() == Some(&sim.now())) {
        past_mut(sim, pair[0], pair[1]).again = None;
        if sim.realm.settings.modules.exchanges && are_together(&sim.realm, pair) {
            met(sim, pair);
            plan_again(sim, pair);
        }
    }
}

pub(super) fn plan_again(sim: &mut Sim, [one, other]: [PersonId; 2]) {
    let minutes = sim.realm.settings.exchanges.again;
    if minutes > 0.0 {
        let at = sim.now() + Span::from_minutes(minutes).max(crate::core::SHORTEST);
        if past_mut(sim, one, other).again.replace(at.into()).as_deref() != Some(&at) {
            sim.schedule(at, Due::Again(one, other));
        }
    }
}

/// Starts the kind that someone's action names, with its target or else the first who would do.
pub fn acted(sim: &mut Sim, who: PersonId) {
    let (realm, person) = (&sim.realm, sim.person(who));
    let Some(intent) = person.activity.act().map(|act| act.intent) else { return };
    let Some(id) = realm.defs.actions[intent.action].exchange else { return };
    let (kind, mut stream) = (&realm.defs.repertoire.kinds[id], person.stream(Purpose::Exchanging));
    let is_willing = |other| {
        let is_prompted =
            person.profile.player || (!is_player(realm, other) && talk(realm, [who, other]) > 0.0);
        is_prompted && is_possible(realm, id, [who, other])
    };
    let other = match intent.target {
        Some(target) => Some(target).filter(|target| is_willing(*target)),
        None => realm
            .people_in(intent.place)
            .filter(|other| is_willing(*other) && !is_player(realm, *other))
            .filter(|other| realm.all_hold(&kind.when, facing(who, *other, intent.place), &mut stream))
            .min_by_key(|other| !is_free(realm, *other)),
    };
    let Some(other) = other else { return };
    let (until, host) = (person.activity.end, Some((who, person.serial)));
    match realm.social(other).dealings.exchange {
        Some(number) if realm.social(who).dealings.exchange == Some(number) => {}
        Some(number) if live(sim, number).kind == id && has_room(realm, live(sim, number)) => {
            join(sim, number, who)
        }
        _ => {
            let turns = (!kind.topics.is_empty()).then_some(u32::MAX);
            begin(sim, Opening { until, host, turns, ..Opening::of(id, [who, other]) });
        }
    }
}

/// Starts one for a pack's effect, if it can be.
pub fn effected(sim: &mut Sim, kind: ExchangeId, pair: [PersonId; 2]) {
    if is_possible(&sim.realm, kind, pair) && !is_player(&sim.realm, pair[1]) {
        begin(sim, Opening::of(kind, pair));
    }
}

/// Takes the two out of any that they are in. The caller has made sure that it [`is_possible`].
pub fn begin(sim: &mut Sim, opening: Opening) {
    let Opening { kind: id, pair: [starter, other], until, host, .. } = opening;
    opening.pair.into_iter().for_each(|who| ending::withdraw(sim, who, Parting::Interrupted));
    let (defs, mut stream) = (sim.realm.defs.clone(), stream(sim, starter));
    let (realm, kind, place) = (&sim.realm, &defs.repertoire.kinds[id], sim.person(starter).place);
    let exchange = Exchange {
        kind: id,
        place,
        began: sim.now(),
        until,
        host,
        members: vec![member(realm, starter, other), member(realm, other, starter)],
        room: realm.room_mood(place),
        turn: 0,
        turns: opening.turns.unwrap_or_else(|| length(realm, kind, opening.pair, &mut stream)),
        remark: Remark::Open,
        thread: None,
        raised: Vec::new(),
        score: None,
        bad_turns: 0,
        was: None,
        spark: None,
        blamed: kind.hostile.then_some(starter),
        seen: None,
    };
    let exchanges = &mut sim.realm.state.exchanges;
    exchanges.begun += 1;
    let number = exchanges.begun;
    Arc::make_mut(&mut exchanges.live).insert(number, Arc::new(exchange));
    opening.pair.into_iter().for_each(|who| sim.social_mut(who).dealings.exchange = Some(number));
    sim.emit(Happening::exchange_began(starter, other, id, place, number));
    onlookers::break_out(sim, number, &mut stream);
    gather(sim, number, &mut stream);
    turns::take(sim, number, opening.topic);
}

/// Takes them out of any other. The caller has made sure that this one [`has_room`].
pub fn join(sim: &mut Sim, number: u64, who: PersonId) {
    ending::withdraw(sim, who, Parting::Interrupted);
    let Exchange { kind, place, ref members, ref thread, .. } = *live(sim, number);
    let (leader, more) = (members[0].who, sim.realm.settings.exchanges.group_turns);
    let member = Member { waiting: thread.is_some(), ..member(&sim.realm, who, leader) };
    alter(sim, number, |exchange| {
        exchange.members.push(member);
        exchange.turns = exchange.turns.saturating_add(more);
    });
    sim.social_mut(who).dealings.exchange = Some(number);
    sim.emit(Happening::exchange_joined(who, leader, kind, place, number));
}

/// Someone who has just started an action may join a group that is talking there.
pub fn arrived(sim: &mut Sim, who: PersonId) {
    let realm = &sim.realm;
    if realm.state.exchanges.live.is_empty() || !is_free(realm, who) {
        return;
    }
    let mut theirs = realm
        .people_around(sim.person(who).place)
        .iter()
        .filter_map(|other| realm.social(*other).dealings.exchange);
    if let Some(number) = theirs.find(|number| has_room(realm, live(sim, *number)))
        && would_join(realm, live(sim, number), who, &mut sim.person(who).stream(Purpose::Exchanging))
    {
        join(sim, number, who);
    }
}

fn gather(sim: &mut Sim, number: u64, stream: &mut Stream) {
    if !has_room(&sim.realm, live(sim, number)) {
        return;
    }
    for who in SmallVec::<[PersonId; 16]>::from_iter(sim.realm.people_in(live(sim, number).place)) {
        if has_room(&sim.realm, live(sim, number)) && would_join(&sim.realm, live(sim, number), who, stream) {
            join(sim, number, who);
        }
    }
}

fn would_join(realm: &Realm, exchange: &Exchange, who: PersonId, stream: &mut Stream) -> bool {
    let (exchanges, person) = (&realm.settings.exchanges, realm.person(who));
    is_free(realm, who)
        && stream.chance(exchanges.join_chance * realm.knob(person, Knob::Talk))
        && !person.profile.player
        && person.activity.act().is_some()
        && realm.is_inside(person.place, exchange.place)
        && realm.can_talk(who, exchange.place)
        && exchange.people().any(|member| realm.regard(who, member) >= exchanges.join_regard)
}

pub fn has_room(realm: &Realm, exchange: &Exchange) -> bool {
    realm.defs.repertoire.kinds[exchange.kind].group
        && !realm.is_fight(exchange.kind)
        && exchange.members.len() < realm.settings.exchanges.group_max as usize
}

pub fn is_possible(realm: &Realm, kind: ExchangeId, pair: [PersonId; 2]) -> bool {
    realm.settings.modules.exchanges
        && are_together(realm, pair)
        && (!realm.defs.repertoire.kinds[kind].romantic || realm.may_court(pair[0], pair[1]))
}

/// Whether they are two people in one place, neither of them quiet.
pub fn are_together(realm: &Realm, pair: [PersonId; 2]) -> bool {
    let place = realm.person(pair[0]).place;
    pair[0] != pair[1] && pair.into_iter().all(|who| realm.can_talk(who, place))
}

fn strike(sim: &mut Sim, mut pair: [PersonId; 2], stream: &mut Stream) {
    let realm = &sim.realm;
    if !pair.into_iter().all(|who| is_free(realm, who))
        || !stream.chance(realm.settings.exchanges.strike * talk(realm, pair))
        || !are_together(realm, pair)
    {
        return;
    }
    let [first, second] = pair.map(|who| 0.5 + realm.nature(who, Role::Talkative));
    if stream.chance(second / (first + second)) {
        pair.reverse();
    }
    let place = realm.person(pair[0]).place;
    let kinds = realm.defs.repertoire.kinds.iter();
    let appeals: SmallVec<[(ExchangeId, f64); 24]> =
        kinds.map(|(id, kind)| (id, appeal(realm, kind, pair, place, stream))).collect();
    if let Some(kind) = stream.weighted(appeals.iter().copied().filter(|(_, appeal)| *appeal > 0.0)) {
        let ends = pair
            .map(|who| &realm.person(who).activity)
            .into_iter()
            .filter(|activity| activity.act().is_some());
        let until = ends.map(|activity| activity.end).min().unwrap_or(Time::NEVER);
        begin(sim, Opening { until, ..Opening::of(kind, pair) });
    }
}

fn appeal(
    realm: &Realm,
    kind: &ExchangeKind,
    [who, other]: [PersonId; 2],
    place: PlaceId,
    stream: &mut Stream,
) -> f64 {
    let could = kind.weight > 0.0
        && realm.all_hold(&kind.when, facing(who, other, place), stream)
        && (!kind.romantic || realm.may_court(who, other))
        && (kind.gift.is_empty() || present(realm, kind, who).is_some())
        && (kind.teaches == 0.0 || lesson(realm, who, other).is_some());
    if !could {
        return 0.0;
    }
    let temper = if kind.hostile { realm.knob(realm.person(who), Knob::Quarrels) } else { 1.0 };
    kind.weight * temper * (1.0 + realm.welcome(who, kind) * realm.settings.exchanges.need_pull)
}

pub(super) fn present(realm: &Realm, kind: &ExchangeKind, giver: PersonId) -> Option<ItemId> {
    kind.gift.iter().copied().find(|item| realm.person(giver).items.or(*item, 0.0) >= 1.0)
}

/// The skill in which the teacher leads most, if by enough.
pub(super) fn lesson(realm: &Realm, teacher: PersonId, pupil: PersonId) -> Option<SkillId> {
    let level = |who, skill| realm.skill_level(realm.person(who), skill);
    let lead = |skill| (level(teacher, skill) - level(pupil, skill)) / realm.defs.skills[skill].max;
    let leads = realm.person(teacher).skills.iter().map(|(skill, _)| (skill, lead(skill)));
    let enough = leads.filter(|(_, lead)| *lead > 0.0 && *lead >= realm.settings.exchanges.teach_over);
    enough.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(skill, _)| skill)
}

/// How many turns a kind is to have, time allowing.
pub(super) fn length(realm: &Realm, kind: &ExchangeKind, pair: [PersonId; 2], stream: &mut Stream) -> u32 {
    let exchanges = &realm.settings.exchanges;
    kind.turns.or(kind.topics.is_empty().then_some(exchanges.quick_turns)).unwrap_or_else(|| {
        let chattiness: f64 = pair.map(|who| realm.nature(who, Role::Talkative) - 0.5).iter().sum();
        let is_low = pair.into_iter().any(|who| realm.mood(who) < exchanges.low_mood);
        let turns = realm.customs.turns[realm.bond(pair[0], pair[1]) as usize]
            + chattiness * exchanges.talkative_turns
            - if is_low { exchanges.low_mood_turns } else { 0.0 }
            + stream.between(-1.0, 1.0) * exchanges.turns_jitter;
        // Not `clamp`, which panics if the two settings cross.
        let turns = turns.max(exchanges.min_turns.into()).min(exchanges.max_turns.into());
        (libm::round(turns * talk(realm, pair)) as u32).max(1)
    })
}

fn member(realm: &Realm, who: PersonId, other: PersonId) -> Member {
    Member { who, manner: realm.manner(who, other), heard: None, turns: 0, waiting: false }
}

fn talk(realm: &Realm, [one, other]: [PersonId; 2]) -> f64 {
    realm.knob(realm.person(one), Knob::Talk) * realm.person(other).knob(Knob::Talk)
}

fn is_free(realm: &Realm, who: PersonId) -> bool {
    realm.social(who).dealings.exchange.is_none()
}
