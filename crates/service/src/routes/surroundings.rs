//! What a character sees. The engine's own views are the game master's, so each is cut down here.

use fateloom::combat::{Awaiting, CombatantView, Facing, FightView, LyingView, Square};
use fateloom::view::{ExitView, PersonView, PlaceView, TalkView};
use fateloom::{DoorState, Name, World};
use schemars::JsonSchema;
use serde::Serialize;

use super::own::{self, ItemCount};
use super::shapes::Nothing;
use crate::clock::Millis;
use crate::limits::PAGE;
use crate::turn::Turn;
use crate::wire::Outcome;

/// What a character sees where they are.
#[derive(Default, Serialize, JsonSchema)]
pub struct Surroundings {
    /// Where they are. None while they walk or are away.
    place: Option<SeenPlace>,
    /// Where they are walking to.
    walking_to: Option<Name>,
    /// When their walk or action ends, in Unix milliseconds.
    until_ms: Option<Millis>,
    /// The other places that are no walk away.
    nearby: Vec<SeenPlace>,
    /// The ways out that they know of.
    exits: Vec<SeenExit>,
    /// Up to a hundred of the others who are here.
    people: Vec<PersonView>,
    /// How many others are here in all.
    crowd: usize,
    /// What lies here or is for sale.
    items: Vec<SeenItem>,
    /// The talk that they are in, or have just ended.
    talk: Option<TalkView>,
    /// The fight that they are in.
    fight: Option<SeenFight>,
}

/// A place in sight.
#[derive(Serialize, JsonSchema)]
struct SeenPlace {
    /// Its id.
    id: Name,
    /// What it is called.
    name: Name,
    /// What it looks like.
    about: Name,
    /// Whether people may enter.
    open: bool,
}

/// A way out.
#[derive(Serialize, JsonSchema)]
struct SeenExit {
    /// What to give as the `exit` of a command.
    exit: Name,
    /// Where it leads.
    to: Name,
    /// What that place is called.
    name: Name,
    /// How long it takes, in game minutes.
    minutes: f64,
    /// How its door stands, if it has one.
    door: Option<DoorState>,
    /// `swim` or `climb`, if it cannot be walked.
    skill: Option<Name>,
    /// Their chance at that.
    chance: Option<f64>,
}

/// Some of an item at a place.
#[derive(Serialize, JsonSchema)]
struct SeenItem {
    #[serde(flatten)]
    lot: ItemCount,
    /// What one costs, if it can be bought.
    price: Option<f64>,
}

/// A fight, from inside it.
#[derive(Serialize, JsonSchema)]
struct SeenFight {
    /// From 1.
    round: u32,
    /// What it needs in order to go on.
    awaits: Awaiting,
    /// Whose turn it is.
    turn: Option<Name>,
    /// When a player's turn is taken for them, in Unix milliseconds.
    turn_ends_ms: Option<Millis>,
    /// The grid's width and height.
    size: [u8; 2],
    /// The squares that stop steps and shots.
    obstacles: Vec<Square>,
    /// What lies on the grid.
    ground: Vec<LyingView>,
    /// The character's own numbers.
    you: Option<CombatantView>,
    /// Everyone in it, in the order of their turns.
    combatants: Vec<SeenCombatant>,
}

/// Someone in a fight, without their numbers.
#[derive(Serialize, JsonSchema)]
struct SeenCombatant {
    /// Their id.
    id: Name,
    /// What they are called.
    name: Name,
    /// Their side.
    side: Name,
    /// Their square.
    square: Square,
    /// Which way they look.
    facing: Facing,
    /// The weapon in their hand.
    held: Option<Name>,
    /// Whether they are badly hurt.
    wounded: bool,
    /// Whether they are out of it.
    beaten: bool,
    /// For their token.
    markers: Vec<Name>,
}

pub fn look(turn: &mut Turn, _: Nothing) -> Outcome<Surroundings> {
    let (me, world) = (turn.me()?, turn.world());
    let Ok(body) = world.body(&me) else { return Ok(Surroundings::default()) };
    let until_ms =
        body.end.filter(|end| *end > world.minute()).and_then(|end| turn.served.clock.time_of(end));
    if body.walking_to.is_some() {
        return Ok(Surroundings { walking_to: body.walking_to, until_ms, ..Surroundings::default() });
    }
    let (here, company, goods) = (world.place(&body.place)?, company(world, &me), world.goods());
    let nearby = world.grounds(&here.id)?.into_iter().filter(|place| *place != here.id);
    let priced = |lot: ItemCount| SeenItem {
        price: goods.iter().find(|good| good.id == lot.item).and_then(|it| it.price),
        lot,
    };
    Ok(Surroundings {
        walking_to: None,
        until_ms,
        nearby: nearby.filter_map(|place| world.place(&place).ok()).map(|place| seen_place(&place)).collect(),
        exits: world.exits(&me)?.into_iter().map(|exit| seen_exit(world, exit)).collect(),
        people: company.iter().take(PAGE as usize).filter_map(|who| world.glance(who).ok()).collect(),
        crowd: company.len(),
        place: Some(seen_place(&here)),
        items: own::counted(turn, here.stock).into_iter().map(priced).collect(),
        talk: world.talk(&me).ok().flatten().filter(|talk| company.contains(&talk.partner)),
        fight: fight_of(world, &me).map(|fight| seen_fight(turn, &me, fight)),
    })
}

/// Everyone else who is no walk from someone.
pub fn company(world: &World, who: &Name) -> Vec<Name> {
    let standing = world.body(who).ok().filter(|body| body.walking_to.is_none());
    let mut around = standing.and_then(|body| world.people_around(&body.place).ok()).unwrap_or_default();
    around.retain(|other| other != who);
    around
}

pub fn fight_of(world: &World, who: &Name) -> Option<FightView> {
    world.fight(Some(world.combatant(who).ok()?.post?.fight)).ok()
}

fn seen_place(place: &PlaceView) -> SeenPlace {
    SeenPlace { id: place.id.clone(), name: place.name.clone(), about: place.about.clone(), open: place.open }
}

fn seen_exit(world: &World, ExitView { exit, link, chance, .. }: ExitView) -> SeenExit {
    let name = world.place(&link.to).map(|place| place.name).unwrap_or_default();
    SeenExit { exit, to: link.to, name, minutes: link.minutes, door: link.door, skill: link.skill, chance }
}

fn seen_fight(turn: &Turn, me: &Name, fight: FightView) -> SeenFight {
    let seen = |it: CombatantView| {
        let CombatantView { person: id, name, held, wounded, beaten, markers, .. } = it;
        let post = it.post?;
        Some(SeenCombatant {
            id,
            name,
            side: post.side,
            square: post.square,
            facing: post.facing,
            held,
            wounded,
            beaten,
            markers,
        })
    };
    SeenFight {
        round: fight.round,
        awaits: fight.awaits,
        turn_ends_ms: fight.turn.as_ref().and_then(|who| turn.served.turns.get(who)),
        turn: fight.turn,
        size: fight.size,
        obstacles: fight.obstacles,
        ground: fight.ground,
        you: fight.combatants.iter().find(|it| it.person == *me).cloned(),
        combatants: fight.combatants.into_iter().filter_map(seen).collect(),
    }
}
