//! A person and all that has happened to them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::activity::{Activity, Doing};
use crate::collections::{Sparse, Table};
use crate::defs::{Defs, Profile};
use crate::expr::{Pool, Subject, tame};
use crate::id::{
    ActionId, ItemId, LingeringId, NeedId, PastimeId, PersonId, PlaceId, SkillId, VariableId, WishId,
};
use crate::map::Exit;
use crate::name::Name;
use crate::random::{Luck, Purpose, Stream};
use crate::settings::Knob;
use crate::spec::is_default;
use crate::time::Time;

/// What the core keeps of someone. The social modules' part is in [`Social`](super::Social).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    /// Who they are: name, traits, home, job and the like. It seldom changes, so snapshots share it.
    pub profile: Arc<Profile>,
    /// When they came into the world, which for the pack's first people is minute 0.
    pub joined: Time,
    /// Keyed by the world's key and their written id, so that no one else's draws affect theirs.
    pub luck: Luck,
    /// Whether they are in the world, away or gone for good.
    pub status: Status,
    /// Where they are, or where their walk began.
    pub place: PlaceId,
    /// What they are doing. Away or gone, it is a wait with no end.
    pub activity: Activity,
    /// Counts their activities, so that what was queued for an earlier one can be told apart.
    pub serial: u32,

    /// As of `needs_at`.
    pub needs: Table<NeedId, NeedLevel>,
    /// When the levels in `needs` were last stored.
    pub needs_at: Time,
    /// When a need will next cross a threshold, if that is during this activity.
    /// A walk is not broken off for it.
    pub urge_at: Option<Time>,
    /// When they last weighed their options. `None` if they never have.
    pub decided_at: Option<Time>,

    /// Their own money among them. One with no entry reads as 0.
    pub variables: Sparse<VariableId, f64>,
    /// How many of each they carry. One that runs out has no entry.
    pub items: Sparse<ItemId, f64>,
    /// One with no entry is at level 0.
    pub skills: Sparse<SkillId, Practice>,
    /// An action with no entry has the default, which leaves its weight alone.
    pub habits: Sparse<ActionId, Habit>,
    /// A pastime with no entry has not palled at all.
    pub tolerances: Sparse<PastimeId, Tolerance>,
    /// When each action with a cooldown last ended.
    pub cooling: Sparse<ActionId, Time>,
    /// The last action that they ended, finished or not, and when. Doing it again soon weighs less.
    pub last_act: Option<(ActionId, Time)>,
    /// Those that they hold, oldest first. At most one is a dream.
    pub wishes: Vec<HeldWish>,
    /// How many times each has come true for them.
    pub granted: Sparse<WishId, u32>,

    // Most people have none of the rest, so saves leave it out.
    /// Each counts for `core.backoff` minutes, and is then dropped at their next failure.
    #[serde(skip_serializing_if = "is_default")]
    pub setbacks: Vec<Setback>,
    /// How many times they failed at the latest moment when they did.
    #[serde(skip_serializing_if = "is_default")]
    pub failures: (Time, u32),
    /// The story order that they are under. A new one replaces it.
    #[serde(skip_serializing_if = "is_default")]
    pub directive: Option<Box<Directive>>,
    /// The effects on them, the phases of their courses included.
    #[serde(skip_serializing_if = "is_default")]
    pub lingering: Sparse<LingeringId, Affliction>,
    /// Kept as what is missing, so that a change of full health shows at once. As of `recovery`.
    #[serde(skip_serializing_if = "is_default")]
    pub health_lost: f64,
    /// Like `health_lost`, in points of endurance.
    #[serde(skip_serializing_if = "is_default")]
    pub endurance_lost: f64,
    /// `None` while nothing is missing.
    #[serde(skip_serializing_if = "is_default")]
    pub recovery: Option<Box<Recovery>>,
    /// Of their latest check.
    #[serde(skip_serializing_if = "is_default")]
    pub margin: i64,
    /// The hidden exits that they have found.
    #[serde(skip_serializing_if = "is_default")]
    pub found: Box<[Exit]>,
    /// Counts their stays in currents, so that the beats of an earlier one can be told apart.
    #[serde(skip_serializing_if = "is_default")]
    pub stay: u32,

    /// Whom they follow. Leaders never form a circle.
    #[serde(skip_serializing_if = "is_default")]
    pub leader: Option<PersonId>,
    /// Those whose `leader` they are, in the order that they began to follow.
    #[serde(skip_serializing_if = "is_default")]
    pub followers: Vec<PersonId>,
    /// Whether the game is holding them still.
    #[serde(skip_serializing_if = "is_default")]
    pub held: bool,
    /// Whether they are a player who is away until the game says otherwise.
    #[serde(skip_serializing_if = "is_default")]
    pub offline: bool,
    /// Whether their walks last until the game says that they have arrived.
    #[serde(skip_serializing_if = "is_default")]
    pub awaits_arrivals: bool,
    /// What `tune` has put over their profile's knobs.
    #[serde(skip_serializing_if = "is_default")]
    pub tuned: Sparse<Knob, f64>,
}

impl Person {
    /// Whether they are in the world, being neither away nor gone.
    pub fn is_active(&self) -> bool {
        self.status == Status::Active
    }

    /// Whether the simulation may not kill them, or take them out for good.
    pub fn is_safe(&self) -> bool {
        self.profile.essential || self.offline
    }

    /// Whether they make their own choices just now.
    pub fn thinks(&self) -> bool {
        self.is_active() && !self.profile.player && !self.held
    }

    /// Where they are; nowhere while they walk or are away.
    pub fn here(&self) -> Option<PlaceId> {
        (self.is_active() && !self.activity.is_walk()).then_some(self.place)
    }

    /// Where they would be if they stopped now. A walk leaves them at whichever end is nearer.
    pub fn footing(&self, now: Time) -> PlaceId {
        match self.activity.doing {
            Doing::Walk { to, .. } if self.activity.progress(now) > 0.5 => to,
            _ => self.place,
        }
    }

    /// Its level at `now`, from 0 for met to 1.
    pub fn need(&self, need: NeedId, now: Time) -> f64 {
        self.needs[need].after((now - self.needs_at).hours())
    }

    /// Stores each need's level as it is `now`.
    #[inline]
    pub fn settle_needs(&mut self, now: Time) {
        if now == self.needs_at {
            return;
        }
        let hours = (now - std::mem::replace(&mut self.needs_at, now)).hours();
        self.needs.iter_mut().for_each(|(_, need)| need.level = need.after(hours));
    }

    /// How fast a need rises in an hour, before what they are doing is counted. `knob` is `core.needs`
    /// as it applies to them.
    #[inline]
    pub fn resting_rise(&self, need: NeedId, knob: f64, defs: &Defs) -> f64 {
        let scaled = |rise: f64, (effect, held): (_, &Affliction)| {
            tame(rise * held.deepen(defs.lingering[effect].rates.or(need, 1.0)))
        };
        self.lingering.iter().fold(defs.needs[need].rise * knob, scaled)
    }

    /// A stream for something that happens at most once in each activity.
    #[inline]
    pub fn stream(&self, purpose: Purpose) -> Stream {
        self.luck.key.nth_stream(((purpose as u64) << 32) | u64::from(self.serial))
    }

    /// Their own value of a knob, before the world's multiplies it.
    pub fn knob(&self, knob: Knob) -> f64 {
        self.tuned.get(knob).copied().unwrap_or_else(|| self.profile.knobs.or(knob, 1.0))
    }

    /// `None` unless they hold it now.
    pub fn wish(&self, wish: WishId) -> Option<&HeldWish> {
        self.wishes.iter().find(|held| held.wish == wish)
    }

    /// How many points of a pool are missing at `now`, after what has come back.
    pub fn lost(&self, pool: Pool, now: Time) -> f64 {
        let Some(recovery) = &self.recovery else { return 0.0 };
        let (lost, rate) = match pool {
            Pool::Health => (self.health_lost, recovery.health),
            Pool::Endurance => (self.endurance_lost, recovery.endurance),
        };
        (lost - rate * (now - recovery.since).hours()).max(0.0)
    }
}

/// Whether someone is in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// At a place, or walking between two.
    Active,
    /// Out of the world for a time, and at no place.
    Away {
        /// When they come back. [`Time::NEVER`] for someone offline or on an expedition.
        until: Time,
        /// Where they come back to, if not home.
        to: Option<PlaceId>,
    },
    /// Dead, left or removed, for good. It is also the status of a row that nobody has filled.
    #[default]
    Gone,
}

/// How fast health and endurance are coming back, in points an hour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recovery {
    /// When the person's `health_lost` and `endurance_lost` were last stored.
    pub since: Time,
    /// Their full health times `checks.health_recovery`, scaled by how restful their activity is.
    pub health: f64,
    /// The same, by their full endurance and `checks.endurance_recovery`.
    pub endurance: f64,
    /// When their health will be whole, if that is during this activity.
    pub whole_at: Option<Time>,
    /// Whether `combat` took their health to `core.dead_at` or under, and has the say over their life.
    #[serde(default, skip_serializing_if = "is_default")]
    pub felled: bool,
}

/// A need moves in a straight line until something changes its slope, so it is worked out on reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NeedLevel {
    /// From 0 for met to 1, as of the person's `needs_at`.
    pub level: f64,
    /// Per hour, with every factor applied.
    pub rise: f64,
    /// Per hour, from the act under way.
    pub relief: f64,
}

impl NeedLevel {
    /// The level so many hours after it was stored, held within 0 and 1.
    pub fn after(self, hours: f64) -> f64 {
        (self.level + (self.rise - self.relief) * hours).clamp(0.0, 1.0)
    }
}

/// Someone's level in a skill. Its decay is worked out on reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    /// As of `at`.
    pub level: f64,
    /// When `level` was last stored, which a change of settings does without any practice.
    pub at: Time,
    /// The grace before decay counts from here.
    pub practised: Time,
}

/// How an action has turned out for someone, as two weights for which 1 is as expected.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    /// Follows each go, and drifts back toward 1. Imitation moves only this one.
    pub fast: f64,
    /// Follows `fast`, a little at each go.
    pub slow: f64,
}

impl Default for Habit {
    fn default() -> Self {
        Self { fast: 1.0, slow: 1.0 }
    }
}

impl Habit {
    /// What the action's weight is multiplied by: the mean of the two.
    pub fn factor(self) -> f64 {
        (self.fast + self.slow) * 0.5
    }
}

/// How tired of a pastime someone was at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tolerance {
    /// From 0 for fresh to 1. How it has worn off since is worked out on reading.
    pub level: f64,
    /// When `level` was last stored.
    pub at: Time,
}

/// A wish or a dream that someone has now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldWish {
    /// Which of the pack's. Nobody holds the same one twice over.
    pub wish: WishId,
    /// When it came. A wish fades by this, and a dream does not.
    pub since: Time,
    /// Whom or what it is about, fixed when it came.
    pub subject: Option<Subject>,
}

impl HeldWish {
    /// The person that it is about, if it is about one.
    pub fn about(&self) -> Option<PersonId> {
        self.subject.as_ref()?.value().person()
    }
}

/// A failure that keeps someone from trying the same again for a while.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setback {
    /// What they failed at.
    pub action: ActionId,
    /// Where. They may still try the action elsewhere.
    pub place: PlaceId,
    /// When. It counts for `core.backoff` minutes from then.
    pub at: Time,
}

/// A story order, from the input `direct`. It is weighed as an option, so more pressing things come first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Directive {
    /// What they are to do.
    pub action: ActionId,
    /// `None` for wherever the action is done.
    pub place: Option<PlaceId>,
    /// Whom to aim it at, if anyone in particular.
    pub target: Option<PersonId>,
    /// When it lapses. `None` if it never does.
    pub deadline: Option<Time>,
    /// `None` for `core.story_rank`.
    pub rank: Option<f64>,
    /// Whether it stands after being done. If not, one go uses it up.
    pub repeat: bool,
    /// The game's name for it, which events give back.
    pub label: Option<Name>,
}

/// A lingering effect on one person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Affliction {
    /// When it runs out. `None` if it has no set length, or if a course or a combat term times it.
    pub until: Option<Time>,
    /// How many of its cue have come.
    pub cues: u32,
    /// The incident that caused it.
    pub incident: Option<u64>,
    /// The power to which its rates and weights are raised, if not 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub depth: Option<f64>,
}

impl Affliction {
    /// One of the effect's rates or weights, as it applies to this person.
    #[inline]
    pub fn deepen(&self, factor: f64) -> f64 {
        self.depth.filter(|_| factor != 1.0).map_or(factor, |depth| tame(libm::pow(factor, depth)))
    }
}
