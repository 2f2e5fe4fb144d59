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
    pub means: Sparse<ItemId, Means>,
    /// In the order written, as the first that fits is taken.
    pub wounds: Vec<Wound>,
    pub traps: Table<TrapId, Trap>,
    /// What `harm.might` can name.
    pub mights: Vec<(Name, Consideration)>,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Means {
    pub kinds: Vec<HarmKindId>,
    pub usage: Usage,
    pub severity: Option<f64>,
    pub course: Option<CourseId>,
}

/// Which harms leave a course. An empty filter lets any through.
#[derive(Clone, Debug, PartialEq)]
pub struct Wound {
    pub id: WoundId,
    pub course: CourseId,
    pub kinds: Vec<HarmKindId>,
    pub at: [f64; 2],
    pub what: Vec<ItemId>,
    pub via: Vec<Way>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trap {
    /// With its article: "a snare".
    pub label: Name,
    pub means: Option<ItemId>,
    pub kind: HarmKindId,
    pub severity: f64,
    pub hidden: bool,
    pub uses: u32,
    pub catch: Option<f64>,
}

/// The feelings, memories and deeds that the module brings with it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    /// The kind of a harm that has no other.
    pub plain: HarmKindId,
    pub in_pain: FeelingId,
    pub shaken: FeelingId,
    pub furious: FeelingId,
    pub saw_harm: FeelingId,
    pub cared_for: FeelingId,
    pub harmed: MemoryId,
    pub came_to_harm: MemoryId,
    pub saw_hurt: MemoryId,
    pub killer: MemoryId,
    pub harming: VerbId,
    pub killing: VerbId,
    pub setting: VerbId,
    pub dosing: VerbId,
}
