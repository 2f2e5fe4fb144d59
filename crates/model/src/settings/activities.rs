//! The settings of ventures: what a minigame is worth, and how gathering, crafts and expeditions settle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Scope::Pace;
use super::settings;

/// What a server takes as the result of a minigame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verify {
    /// What the player did, which it scores itself.
    Trace,
    /// The client's own score.
    Score,
}

settings! {
    /// Modifiers, bands, tiers, expeditions and the board.
    Activities in activities {
        /// The modifier for a score of 0, and for a member whom a party gave up waiting for.
        modifier_floor: f64 = 0.7, "times" [0, 10];
        /// The modifier for a score of 1.
        modifier_ceiling: f64 = 1.4, "times" [0, 10];
        /// The modifier of non-players, and of players in Passive Mode.
        passive_modifier: f64 = 1.0, "times" [0, 10];
        /// What a server takes as a result: `trace`, which it scores itself, or the `score` of a game's own minigame.
        verify: Verify = Verify::Trace => Pace;
        /// No chance is higher than this, whatever multiplies it.
        max_chance: f64 = 0.95, "chance" [0, 1];
        /// The levels of a skill that make one band. Band 6 is the last.
        band_levels: f64 = 15.0, "levels" [1, 250];
        /// What a skill at its maximum adds to a base chance.
        skill_bonus: f64 = 0.3, "chance" [0, 1];
        /// What each of scouting, surveying and charting a place adds to base chances there.
        chart_bonus: f64 = 0.03, "chance" [0, 1];
        /// The practice that a passive skill gets from a venture that it feeds, for each hour of it.
        passive_practice: f64 = 0.5, "hours" [0, 1000];
        /// A venture can be started anywhere, for a game that has no map.
        anywhere: bool = false;
        /// The most of one item that a day's work leaves in a workplace, or a pastime in someone's hands.
        shelf: f64 = 4.0, "items" [0, 1e6];

        /// The least quality that is common. Anything under it is poor.
        common_from: f64 = 0.15, "quality" [0, 1];
        /// The least quality that is good.
        good_from: f64 = 0.45, "quality" [0, 1];
        /// The least quality that is fine.
        fine_from: f64 = 0.7, "quality" [0, 1];
        /// The least quality that is exceptional.
        exceptional_from: f64 = 0.87, "quality" [0, 1];
        /// The least quality that is a masterwork.
        masterwork_from: f64 = 0.97, "quality" [0, 1];

        /// How long a party waits for its members' results before each phase. Someone alone waits for good, unless on an order.
        phase_wait: f64 = 1440.0, "minutes" [0, 1e7];
        /// What a storm takes off the base chance of a phase's encounters.
        storm_penalty: f64 = 0.15, "chance" [0, 1];
        /// What running out of supplies takes off it.
        hunger_penalty: f64 = 0.15, "chance" [0, 1];
        /// The chance that a mage's ritual takes hold before a phase.
        ritual_chance: f64 = 0.3, "chance" [0, 1];
        /// What a ritual that holds adds to the base chance.
        ritual_bonus: f64 = 0.1, "chance" [0, 1];
        /// The chance that a lost encounter brings a blow on someone alone. A party's members split it evenly.
        struck_chance: f64 = 0.8, "chance" [0, 1];
        /// The chance of blocking that blow.
        block_chance: f64 = 0.15, "chance" [0, 1];
        /// A party turns back once a member's toll reaches this share of their health.
        resilience: f64 = 0.5, "share" [0, 1];
        /// The chance that it does so in time, and keeps its cargo.
        retreat_chance: f64 = 0.55, "chance" [0, 1];
        /// The share of their full health that members get back between phases.
        mending: f64 = 0.05, "share" [0, 1];
        /// The share of its cargo that a party loses in each phase.
        spoilage: f64 = 0.05, "share" [0, 1];
        /// The share of its cargo that a lost encounter costs.
        plunder: f64 = 0.2, "share" [0, 1];
        /// The cargo that each member can carry.
        capacity: f64 = 4.0, "loads" [0, 1e6];

        /// The most orders that can be on the board at once.
        max_orders: u32 = 200, "orders" [0, 100_000];
        /// How long an order is left for players, before non-players may take it.
        first_pick: f64 = 720.0, "minutes" [0, 1e7];
        /// How many people look at the board each hour, for an order that they could take. 0 leaves all to players.
        board_readers: u32 = 12, "people" [0, 1000];
        /// The chance that a non-player sets out on an expedition when its `work` comes up, if they can.
        outing_chance: f64 = 0.1, "chance" [0, 1];
        /// How many settled ventures are kept for looking up, and as many closed orders.
        history: u32 = 200, "ventures" [0, 100_000];
    }
}
