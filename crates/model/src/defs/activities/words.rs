//! The closed sets of words that `activities` has.

crate::defs::exchanges::words! {
    /// How a venture's outcome is decided.
    Settling {
        /// It succeeds or fails, on a capped chance.
        Chance "chance",
        /// It makes items of one of six tiers.
        Quality "quality",
        /// It brings in a number of items, or does a share of a project.
        Yield "yield",
        /// It gives someone hours of practice.
        Lesson "lesson",
        /// A party goes through phases.
        Expedition "expedition",
    }
    /// How well something was made.
    Tier {
        /// The worst.
        Poor "poor",
        /// The plain item.
        Common "common",
        /// Better than common.
        Good "good",
        /// Better than good.
        Fine "fine",
        /// Better than fine.
        Exceptional "exceptional",
        /// The best.
        Masterwork "masterwork",
    }
    /// How well someone knows a place. Each needs the one before.
    Charting {
        /// They have looked it over.
        Scouted "scouted",
        /// They have measured it.
        Surveyed "surveyed",
        /// They have mapped it.
        Charted "charted",
    }
    /// A number in a settlement that a passive skill can multiply.
    Aspect {
        /// The chance of an attempt, or of winning an encounter.
        Success "success",
        /// The quality of what is made, or of a phase.
        Quality "quality",
        /// How much is brought in, or done toward a project.
        Yield "yield",
        /// The hours that a lesson is worth.
        Lesson "lesson",
        /// The price of starting.
        Cost "cost",
        /// The minutes that it, or a phase, takes.
        Time "time",
        /// The supplies used in a phase.
        Supplies "supplies",
        /// The chance of being caught in a storm.
        Storm "storm",
        /// The chance of a mishap on the way.
        Hazard "hazard",
        /// What the ground takes off a base chance.
        Terrain "terrain",
        /// The chance that a ritual takes hold.
        Ritual "ritual",
        /// The chance that a lost encounter brings a blow.
        Struck "struck",
        /// The chance of blocking it.
        Block "block",
        /// The health that a blow takes.
        Damage "damage",
        /// The share of their health that a member can lose before the party turns back.
        Resilience "resilience",
        /// The chance of turning back in time.
        Retreat "retreat",
        /// The share of their health that members get back between phases.
        Mending "mending",
        /// The share of the cargo lost in a phase.
        Spoilage "spoilage",
        /// The share of the cargo that a lost encounter costs.
        Plunder "plunder",
        /// The cargo that the party can carry.
        Capacity "capacity",
    }
    /// How a venture or a phase came out.
    Ending {
        /// As hoped.
        Succeeded "succeeded",
        /// Not as hoped.
        Failed "failed",
        /// The party turned back in time, with its cargo.
        Retreated "retreated",
        /// It turned back too late, and lost its cargo.
        Routed "routed",
        /// It was given up, or can no longer be done.
        Abandoned "abandoned",
    }
    /// Why a venture was refused, for a program to tell apart.
    Denial {
        /// No venture or order goes by that reference, or it is of another activity type.
        ActivityNotFound "activity_not_found",
        /// The order's deadline has passed.
        BoardOrderExpired "board_order_expired",
        /// It is taken, has departed, or cannot be done by this person here and now.
        ActivityUnavailable "activity_unavailable",
        /// It has a minigame, and no score was given.
        MinigameRequired "minigame_required",
    }
}

impl Aspect {
    /// Whether it is a chance, which `activities.max_chance` caps.
    pub fn is_chance(self) -> bool {
        use Aspect::*;
        matches!(self, Success | Storm | Hazard | Ritual | Struck | Block | Retreat)
    }
}
