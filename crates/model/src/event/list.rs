//! Every event: the core's are here, and each module's are gathered in.

use schemars::JsonSchema;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::activities::activity_events;
use super::barks::bark_events;
use super::combat::combat_events;
use super::declare::{ById, ByName, Field, Naming, events, take};
use super::dialogue::dialogue_events;
use super::director::director_events;
use super::economy::economy_events;
use super::exchanges::exchange_events;
use super::harm::harm_events;
use super::illness::illness_events;
use super::lives::life_events;
use super::planner::planner_events;
use super::social::social_events;
use crate::body::Body;
use crate::check::Attempt;
use crate::choice::{Exclusion, Layer, Occasion};
use crate::defs::BreakLevel;
use crate::fact::Fact;
use crate::id::{
    ActionId, BreakId, FactId, FeelingId, GroupId, ItemId, LingeringId, MemoryId, PersonId, PlaceId, SkillId,
    VerbId, WishId,
};
use crate::map::{Direction, DoorState};
use crate::name::Name;
use crate::names::Names;

// Each macro adds the events of some modules to those so far, and hands them to the next.
social_events! { [bark_events dialogue_events exchange_events illness_events harm_events economy_events planner_events life_events director_events combat_events activity_events events]
    /// Someone weighed their options.
    Decided decided {
        /// Who.
        person: N::Of<PersonId>,
        /// What made them think.
        occasion: Occasion,
        /// What they turned to. None if they carried on, or found nothing to do.
        action: Option<N::Of<ActionId>>,
    }
    /// Someone began a walk.
    SetOut set_out (0.02) {
        /// Who.
        person: N::Of<PersonId>,
        /// Where from.
        from: N::Of<PlaceId>,
        /// Where to.
        to: N::Of<PlaceId>,
        /// What they mean to do there.
        action: Option<N::Of<ActionId>>,
        /// The minute when they should arrive.
        until: f64,
    }
    /// Someone ended a walk, or was put somewhere.
    Arrived arrived (0.02) {
        /// Who.
        person: N::Of<PersonId>,
        /// Where.
        place: N::Of<PlaceId>,
        /// Whether the walk was broken off, which leaves them at whichever end was nearer.
        broken_off: bool,
    }
    /// Someone began an act.
    Started started (0.05) {
        /// Who.
        person: N::Of<PersonId>,
        /// What.
        action: N::Of<ActionId>,
        /// Where.
        place: N::Of<PlaceId>,
        /// Whom it is aimed at.
        target: Option<N::Of<PersonId>>,
        /// What called for it.
        layer: Layer,
        /// The minute when it should end.
        until: f64,
    }
    /// Someone saw an act through.
    Finished finished (0.1) {
        /// Who.
        person: N::Of<PersonId>,
        /// What.
        action: N::Of<ActionId>,
        /// Where.
        place: N::Of<PlaceId>,
        /// Whom it was aimed at.
        target: Option<N::Of<PersonId>>,
        /// How long it took.
        minutes: f64,
    }
    /// Someone broke off an act. They keep the relief so far, but its effects do not run.
    Interrupted interrupted (0.1) {
        /// Who.
        person: N::Of<PersonId>,
        /// What.
        action: N::Of<ActionId>,
        /// Where.
        place: N::Of<PlaceId>,
        /// Whom it was aimed at.
        target: Option<N::Of<PersonId>>,
        /// How long they had been at it.
        minutes: f64,
        /// The share that they got done.
        done: f64,
    }
    /// Someone could not do what they meant to.
    Failed failed (0.2) {
        /// Who.
        person: N::Of<PersonId>,
        /// What. None for a walk with nothing planned at the end.
        action: Option<N::Of<ActionId>>,
        /// Where.
        place: N::Of<PlaceId>,
        /// Why not.
        why: Exclusion,
    }
    /// Someone starting an act met someone already there.
    Met met (0.05) {
        /// The newcomer.
        person: N::Of<PersonId>,
        /// The one already there.
        other: N::Of<PersonId>,
        /// Where.
        place: N::Of<PlaceId>,
        /// How long their acts should overlap.
        minutes: f64,
    }
    /// Someone's skill rose to a named level.
    SkillReached skill_reached (0.6) {
        /// Who.
        person: N::Of<PersonId>,
        /// Which skill.
        skill: N::Of<SkillId>,
        /// The level's name.
        title: Name,
    }
    /// Someone took up a wish or a dream.
    Wished wished (0.2) {
        /// Who.
        person: N::Of<PersonId>,
        /// Which.
        wish: N::Of<WishId>,
        /// Whom or what it is about, as a reader would call them.
        subject: Option<Name>,
    }
    /// Someone's wish or dream came true.
    WishGranted wish_granted (0.4) {
        /// Who.
        person: N::Of<PersonId>,
        /// Which.
        wish: N::Of<WishId>,
        /// Whom or what it was about, as a reader would call them.
        subject: Option<Name>,
    }
    /// Someone gave up on a wish.
    WishFaded wish_faded (0.25) {
        /// Who.
        person: N::Of<PersonId>,
        /// Which.
        wish: N::Of<WishId>,
        /// Whom or what it was about, as a reader would call them.
        subject: Option<Name>,
    }
    /// Someone was given a directive.
    Directed directed (0.3) {
        /// Who.
        person: N::Of<PersonId>,
        /// To do what.
        action: N::Of<ActionId>,
        /// The game's label for it.
        label: Option<Name>,
    }
    /// A directive reached its deadline.
    DirectiveLapsed directive_lapsed (0.3) {
        /// Whose.
        person: N::Of<PersonId>,
        /// What it asked for.
        action: N::Of<ActionId>,
        /// The game's label for it.
        label: Option<Name>,
    }
    /// Someone joined the world after its start.
    Joined joined (0.5) {
        /// Who.
        person: N::Of<PersonId>,
        /// Where.
        place: N::Of<PlaceId>,
    }
    /// Someone went away for a time.
    WentAway went_away (0.35) {
        /// Who.
        person: N::Of<PersonId>,
        /// The minute when they come back.
        until: f64,
    }
    /// Someone came back from away.
    Returned returned (0.35) {
        /// Who.
        person: N::Of<PersonId>,
        /// Where to.
        place: N::Of<PlaceId>,
    }
    /// Someone was taken out of the world for good.
    Removed removed (0.7) {
        /// Who.
        person: N::Of<PersonId>,
    }
    /// Someone lost health.
    Hurt hurt (0.6) {
        /// Who.
        person: N::Of<PersonId>,
        /// Points lost.
        loss: f64,
        /// The loss as a share of their full health, at most 1.
        severity: f64,
    }
    /// Someone's health fell to `core.dead_at`.
    Died died (1.0) {
        /// Who.
        person: N::Of<PersonId>,
        /// Where.
        place: N::Of<PlaceId>,
    }
    /// Someone made a skill check.
    Checked checked (0.15) {
        /// Who.
        person: N::Of<PersonId>,
        /// Of which skill.
        skill: N::Of<SkillId>,
        /// Who resisted it.
        opponent: Option<N::Of<PersonId>>,
        /// Where.
        place: N::Of<PlaceId>,
        /// The roll, its parts, the margin and the chance.
        attempt: Box<Attempt>,
    }
    /// Someone failed a swim, but too narrowly to be hurt.
    SwallowedWater swallowed_water (0.2) {
        /// Who.
        person: N::Of<PersonId>,
        /// Where.
        place: N::Of<PlaceId>,
    }
    /// Someone fell from a climb.
    Fell fell (0.5) {
        /// Who.
        person: N::Of<PersonId>,
        /// Where from.
        from: N::Of<PlaceId>,
        /// Where they landed, which may be the same place.
        to: N::Of<PlaceId>,
    }
    /// Someone opened, closed, locked or unlocked a door.
    DoorChanged door_changed (0.1) {
        /// Who.
        person: N::Of<PersonId>,
        /// On which side.
        from: N::Of<PlaceId>,
        /// Where it leads.
        to: N::Of<PlaceId>,
        /// Which way.
        direction: Option<Direction>,
        /// How it stood.
        was: DoorState,
        /// How it stands now.
        door: DoorState,
    }
    /// Someone searched for a hidden exit.
    Searched searched (0.3) {
        /// Who.
        person: N::Of<PersonId>,
        /// Where.
        place: N::Of<PlaceId>,
        /// The direction or keyword that they gave.
        sought: Name,
        /// Where the exit leads, if they found one.
        found: Option<N::Of<PlaceId>>,
    }
    /// Someone tried to flee.
    Fled fled (0.4) {
        /// Who.
        person: N::Of<PersonId>,
        /// From whom.
        opponent: Option<N::Of<PersonId>>,
        /// Where from.
        from: N::Of<PlaceId>,
        /// Where to. None if they did not get away.
        to: Option<N::Of<PlaceId>>,
        /// Whether they failed so badly that the opponent has a free attack.
        exposed: bool,
    }
    /// Someone is being carried along by a current.
    Drifted drifted (0.02) {
        /// Who.
        person: N::Of<PersonId>,
        /// Where.
        place: N::Of<PlaceId>,
        /// The current's message for them.
        text: Option<Name>,
    }
    /// A current carried someone out of a place.
    Swept swept (0.4) {
        /// Who.
        person: N::Of<PersonId>,
        /// Where from.
        from: N::Of<PlaceId>,
        /// Where to.
        to: N::Of<PlaceId>,
        /// The current's message for them.
        moved: Option<Name>,
        /// Its message for those left behind.
        left: Option<Name>,
        /// Its message for those downstream.
        entered: Option<Name>,
    }
    /// A current carried items out of a place.
    ItemSwept item_swept (0.05) {
        /// What.
        item: N::Of<ItemId>,
        /// How many.
        count: f64,
        /// Where from.
        from: N::Of<PlaceId>,
        /// Where to.
        to: N::Of<PlaceId>,
        /// The current's message for those left behind.
        left: Option<Name>,
        /// Its message for those downstream.
        entered: Option<Name>,
    }
    /// Someone took from a place's stock.
    ItemTaken item_taken (0.1) {
        /// Who.
        person: N::Of<PersonId>,
        /// What.
        item: N::Of<ItemId>,
        /// How many.
        count: f64,
        /// Where.
        place: N::Of<PlaceId>,
    }
    /// Someone added to a place's stock.
    ItemDropped item_dropped (0.1) {
        /// Who.
        person: N::Of<PersonId>,
        /// What.
        item: N::Of<ItemId>,
        /// How many.
        count: f64,
        /// Where.
        place: N::Of<PlaceId>,
    }
    /// A lingering effect took hold, or was renewed.
    LingeringBegan lingering_began (0.3) {
        /// On whom.
        person: N::Of<PersonId>,
        /// Which.
        effect: N::Of<LingeringId>,
    }
    /// A lingering effect ran out or was lifted.
    LingeringEnded lingering_ended (0.15) {
        /// On whom.
        person: N::Of<PersonId>,
        /// Which.
        effect: N::Of<LingeringId>,
    }
    /// Someone did something that others may care about.
    Deed deed (0.6) {
        /// The doer.
        person: N::Of<PersonId>,
        /// What they did.
        verb: N::Of<VerbId>,
        /// To whom.
        receiver: Option<N::Of<PersonId>>,
        /// With or to what.
        object: Option<Name>,
        /// Where.
        place: N::Of<PlaceId>,
        /// Who saw it.
        witnesses: Vec<N::Of<PersonId>>,
    }
    /// There was something to notice.
    Stimulus stimulus (0.4) {
        /// What sort of thing, such as "scream".
        name: Name,
        /// Who caused it.
        person: Option<N::Of<PersonId>>,
        /// What it concerned.
        object: Option<Name>,
        /// Where.
        place: N::Of<PlaceId>,
        /// How plain it was, from 0 to 1.
        clarity: f64,
        /// How well hidden the one who caused it was, from 0 to 1.
        disguise: f64,
        /// Who was there to notice.
        perceivers: Vec<N::Of<PersonId>>,
    }
    /// A fact changed.
    FactSet fact_set (0.3) {
        /// Which.
        fact: N::Of<FactId>,
        /// Its new value.
        value: Fact,
    }
    /// A place was added, changed, closed, reopened or removed, or a link from it was.
    MapChanged map_changed (0.2) {
        /// Which place.
        place: N::Of<PlaceId>,
    }
    /// A setting was tuned.
    Tuned tuned (0.0) {
        /// Its key.
        key: Name,
        /// Whose own knob it is, if anyone's.
        person: Option<N::Of<PersonId>>,
        /// The new value; null if it went back to the declared one.
        value: Box<serde_json::Value>,
    }
    /// A timer that the game set ran out.
    Timer timer (0.1) {
        /// Its name.
        name: Name,
        /// What the game attached.
        data: Box<serde_json::Value>,
    }
    /// An event of the game's own, from an `emit` effect or a `signal` input.
    Signal signal (0.3) {
        /// Its name.
        name: Name,
        /// Whom it concerns.
        person: Option<N::Of<PersonId>>,
        /// What came with it.
        data: Box<serde_json::Value>,
    }
    /// A line for the log, from a `log` effect or input.
    Note note (0.4) {
        /// Whom it concerns.
        person: Option<N::Of<PersonId>>,
        /// The line.
        text: Name,
    }
    /// A day began.
    Midnight midnight (0.0) {
        /// Which, from 0.
        day: i64,
    }
    /// Effects kept setting each other off and were cut short. The pack has a loop to fix.
    Runaway runaway (0.5) {
        /// Whose effects they were.
        person: N::Of<PersonId>,
    }
    /// The world jumped to another time. Body events for what differs come next.
    Sought sought {
        /// The minute that it left.
        from: f64,
    }
    /// Someone came into focus, perhaps in the middle of something: give them a body.
    BodyAppeared body_appeared {
        /// Who they are and what they are doing.
        body: Box<Body>,
    }
    /// Someone in focus started something else: animate it.
    BodyChanged body_changed {
        /// Who they are and what they are doing.
        body: Box<Body>,
    }
    /// Someone left the focus or the world: take their body away.
    BodyVanished body_vanished {
        /// Their id.
        person: Name,
    }
}
