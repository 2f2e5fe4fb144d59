//! What harm is done with, and the wounds that it leaves.

use crate::collections::{Sparse, Table};
use crate::expr::Consideration;
use crate::id::{CourseId, FeelingId, HarmKindId, ItemId, MemoryId, TrapId, VerbId, WoundId};
use crate::name::Name;

super::exchanges::words! {
    /// How a harm reaches its victim.
    Way {
        /// By hand, or with something held.
        Blow "blow",
        /// With something thrown.
        Throw "throw",
        /// With something shot.
        Shoot "shoot",
        /// By a spell.
        Cast "cast",
        /// By a trap.
        Trap "trap",
        /// In something eaten or drunk.
        Dose "dose",
        /// By a fall.
        Fall "fall",
        /// In any other way, such as drowning.
        Other "other",
    }
    /// Why a harm was done.
    Malice {
        /// On purpose.
        Meant "meant",
        /// For want of care.
        Careless "careless",
        /// By nobody's fault.
        Accident "accident",
        /// Against an attacker.
        Defense "defense",
    }
    /// How a means is used.
    Usage {
        /// As a weapon in the hand.
        Strike "strike",
        /// As a weapon that is thrown.
        Throw "throw",
        /// As a weapon that shoots.
        Shoot "shoot",
        /// As a weapon that casts.
        Cast "cast",
        /// On a weapon, whose next blow then also brings its course.
        Coat "coat",
        /// As a poison.
        Dose "dose",
        /// As a trap.
        Set "set",
    }
    /// What a character does about a player's blow.
    Stance {
        /// They hit back.
        Fight "fight",
        /// They run.
        Flee "flee",
        /// They give in.
        Yield "yield",
        /// They call on someone there.
        Help "help",
    }
}

impl Usage {
    /// How a weapon of this sort strikes. `None` if it is no weapon.
    #[doc(hidden)]
    pub fn way(self) -> Option<Way> {
        match self {
            Self::Strike => Some(Way::Blow),
            Self::Throw => Some(Way::Throw),
            Self::Shoot => Some(Way::Shoot),
            Self::Cast => Some(Way::Cast),
            Self::Coat | Self::Dose | Self::Set => None,
        }
    }
}

/// All of it, in a pack that has a means, a wound or a trap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Armory {
    /// From `[means.ID]`, by the item that each is carried as.
    pub means: Sparse<ItemId, Means>,
    /// In the order written, as the first that fits is taken.
    pub wounds: Vec<Wound>,
    /// From `[trap.ID]`: the kinds that can be set.
    pub traps: Table<TrapId, Trap>,
    /// What `harm.might` can name.
    pub mights: Vec<(Name, Consideration)>,
    /// The ids of what the module gives people, looked up once.
    pub marks: Marks,
}

/// A weapon, a poison or the makings of a trap.
#[derive(Clone, Debug, PartialEq)]
pub struct Means {
    /// The kinds of harm that it does, the usual one first.
    pub kinds: Vec<HarmKindId>,
    /// The pack's `use`, which also says whether it is a weapon.
    pub usage: Usage,
    /// From 0 to 1. With `None`, a weapon adds nothing to a blow, and a poison takes `harm.dose`.
    pub severity: Option<f64>,
    /// What it brings in place of a wound's course. A dose or a coat always has one.
    pub course: Option<CourseId>,
}

/// Which harms leave a course. An empty filter lets any through.
#[derive(Clone, Debug, PartialEq)]
pub struct Wound {
    /// Kept here because the list of wounds is not indexed by it.
    pub id: WoundId,
    /// What the victim is afflicted with, at the harm's severity.
    pub course: CourseId,
    /// Only harm of these kinds.
    pub kinds: Vec<HarmKindId>,
    /// Only harm from this severity to this, both included.
    pub at: [f64; 2],
    /// Only harm by these means.
    pub what: Vec<ItemId>,
    /// Only harm that comes in these ways.
    pub via: Vec<Way>,
}

/// A kind of trap. One that has been set is in the state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trap {
    /// With its article: "a snare".
    pub label: Name,
    /// What it is made with. Unless the pack says, the means of the same id if there is one.
    pub means: Option<ItemId>,
    /// Of the harm that it does. Unless the pack says, the usual one of its means.
    pub kind: HarmKindId,
    /// Of the harm that it does, from 0 to 1.
    pub severity: f64,
    /// Whether it is out of sight once set.
    pub hidden: bool,
    /// How many people it can catch: at least 1.
    pub uses: u32,
    /// The chance that it catches someone who starts an action at its place. `None` for `harm.catch`.
    pub catch: Option<f64>,
}

/// The feelings, memories and deeds that the module brings with it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    /// The kind of a harm that has no other.
    pub plain: HarmKindId,
    /// Felt by any victim who notices a harm.
    pub in_pain: FeelingId,
    /// Felt besides, from the severity in `harm.shaken_at`.
    pub shaken: FeelingId,
    /// Felt in place of `scared` by a victim whose temper and courage reach `harm.anger_at`.
    pub furious: FeelingId,
    /// Felt by onlookers.
    pub saw_harm: FeelingId,
    /// Felt by someone hurt toward whoever tends them.
    pub cared_for: FeelingId,
    /// A victim's memory, when they have someone to blame.
    pub harmed: MemoryId,
    /// A victim's memory, when they have nobody to blame.
    pub came_to_harm: MemoryId,
    /// An onlooker's memory of the victim.
    pub saw_hurt: MemoryId,
    /// The memory of whom someone blames for a death.
    pub killer: MemoryId,
    /// The verb `harm`: the deed of a harm that is neither fatal nor a crime.
    pub harming: VerbId,
    /// The verb `kill`: the deed of a fatal harm that is no crime.
    pub killing: VerbId,
    /// The verb `set_trap`, whose object is the trap's label.
    pub setting: VerbId,
    /// The verb `taint`: poisoning food or drink.
    pub dosing: VerbId,
}
