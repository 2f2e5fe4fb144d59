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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub profile: Arc<Profile>,
    pub joined: Time,
    pub luck: Luck,
    pub status: Status,
    /// Where they are, or where their walk began.
    pub place: PlaceId,
    pub activity: Activity,
    /// Counts their activities, so that what was queued for an earlier one can be told apart.
    pub serial: u32,

    /// As of `needs_at`.
    pub needs: Table<NeedId, NeedLevel>,
    pub needs_at: Time,
    /// When a need will next cross a threshold, if that is during this activity. A walk is not broken off for it.
    pub urge_at: Option<Time>,
    pub decided_at: Option<Time>,

    pub variables: Sparse<VariableId, f64>,
    pub items: Sparse<ItemId, f64>,
    pub skills: Sparse<SkillId, Practice>,
    pub habits: Sparse<ActionId, Habit>,
    pub tolerances: Sparse<PastimeId, Tolerance>,
    /// When each action with a cooldown last ended.
    pub cooling: Sparse<ActionId, Time>,
    pub last_act: Option<(ActionId, Time)>,
    pub wishes: Vec<HeldWish>,
    pub granted: Sparse<WishId, u32>,

    // Most people have none of the rest, so saves leave it out.
    #[serde(skip_serializing_if = "is_default")]
    pub setbacks: Vec<Setback>,
    /// How many times they failed at the latest moment when they did.
    #[serde(skip_serializing_if = "is_default")]
    pub failures: (Time, u32),
    #[serde(skip_serializing_if = "is_default")]
    pub directive: Option<Box<Directive>>,
    #[serde(skip_serializing_if = "is_default")]
    pub lingering: Sparse<LingeringId, Affliction>,
    /// Kept as what is missing, so that a change of full health shows at once. As of `recovery`.
    #[serde(skip_serializing_if = "is_default")]
    pub health_lost: f64,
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

    #[serde(skip_serializing_if = "is_default")]
    pub leader: Option<PersonId>,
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

    pub fn wish(&self, wish: WishId) -> Option<&HeldWish> {
        self.wishes.iter().find(|held| held.wish == wish)
    }

    pub fn lost(&self, pool: Pool, now: Time) -> f64 {
        let Some(recovery) = &self.recovery else { return 0.0 };
        let (lost, rate) = match pool {
            Pool::Health => (self.health_lost, recovery.health),
            Pool::Endurance => (self.endurance_lost, recovery.endurance),
        };
        (lost - rate * (now - recovery.since).hours()).max(0.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Active,
    Away {
        until: Time,
        /// Where they come back to, if not home.
        to: Option<PlaceId>,
    },
    #[default]
    Gone,
}

/// How fast health and endurance are coming back, in points an hour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recovery {
    pub since: Time,
    pub health: f64,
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
    pub level: f64,
    /// Per hour, with every factor applied.
    pub rise: f64,
    /// Per hour, from the act under way.
    pub relief: f64,
}

impl NeedLevel {
    pub fn after(self, hours: f64) -> f64 {
        (self.level + (self.rise - self.relief) * hours).clamp(0.0, 1.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    /// As of `at`.
    pub level: f64,
    pub at: Time,
    /// The grace before decay counts from here.
    pub practised: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    pub fast: f64,
    pub slow: f64,
}

impl Default for Habit {
    fn default() -> Self {
        Self { fast: 1.0, slow: 1.0 }
    }
}

impl Habit {
    pub fn factor(self) -> f64 {
        (self.fast + self.slow) * 0.5
    }
}

/// How tired of a pastime someone was at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tolerance {
    pub level: f64,
    pub at: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldWish {
    pub wish: WishId,
    pub since: Time,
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
    pub action: ActionId,
    pub place: PlaceId,
    pub at: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Directive {
    pub action: ActionId,
    pub place: Option<PlaceId>,
    pub target: Option<PersonId>,
    pub deadline: Option<Time>,
    pub rank: Option<f64>,
    pub repeat: bool,
    pub label: Option<Name>,
}

/// A lingering effect on one person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Affliction {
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
