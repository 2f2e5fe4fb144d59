//! The settings of skill checks, and of getting about by them.

use super::Scope::Person;
use super::{Knob, settings};
use crate::map::Sector;

settings! {
    /// Checks, recovery, exits, swimming and currents.
    Checks in checks {
        /// How much a mind makes of bad odds: an option's weight is multiplied by its chance to this power.
        caution: f64 = 1.0, "power" [0, 1000] => Person(Knob::Caution);
        /// Least chance at which a mind will swim or climb, unless it is in the water or desperate.
        least_odds: f64 = 0.5, "chance" [0, 1];
        /// Least health with which it will, with the same exceptions.
        least_health: f64 = 0.75, "share" [0, 1];
        /// How long a mind takes to gather itself after failing a swim or a climb.
        retry: f64 = 0.25, "minutes" [0.1, 1e6];

        /// Taken off every check. At 50, a skill equal to the difficulty has even odds.
        even: u32 = 50, "points" [0, 1000];
        /// The d100 subtracts another throw on this or less. At 0, it never does.
        open_low: u8 = 4, "face" [0, 50];
        /// The d100 adds another throw on this or more. At 101, it never does.
        open_high: u8 = 96, "face" [51, 101];
        /// Level of anyone who does not have their own. A non-player with no skill or ability uses it.
        level: f64 = 1.0, "level" [0, 250];
        /// An ability that a person does not list, where a search or an opposed check counts it.
        ability: f64 = 40.0, "level" [0, 250];

        /// Health that comes back at rest.
        health_recovery: f64 = 0.01, "share per hour" [0, 1000];
        /// Endurance that comes back at rest.
        endurance_recovery: f64 = 2.0, "share per hour" [0, 1000];
        /// Factor on both while asleep.
        recovery_asleep: f64 = 3.0, "times" [0, 1000];
        /// Factor on both during any other act.
        recovery_busy: f64 = 0.5, "times" [0, 1000];
        /// Factor on both while walking.
        recovery_walking: f64 = 0.0, "times" [0, 1000];
        /// Factor on both in the water, whatever the swimmer does there.
        recovery_afloat: f64 = 0.25, "times" [0, 1000];

        /// A swim that fails by up to this much costs only a mouthful of water.
        swim_grace: u32 = 20, "points" [0, 1000];
        /// Beyond that, a point of health is lost for each this much of the whole margin.
        swim_harm: u32 = 10, "points" [1, 1000];
        /// Added to the swimming of anyone tagged `fish`.
        fish: u32 = 100, "points" [0, 1000];
        /// Added to the swimming of anyone tagged `amphibian`.
        amphibian: u32 = 80, "points" [0, 1000];
        /// Added to the swimming of anyone tagged `arthropod`.
        arthropod: u32 = 50, "points" [0, 1000];
        /// Length of a beat, which currents count in.
        beat: f64 = 5.0, "seconds" [1, 86_400];
        /// Number of beats between the messages to someone adrift.
        drift_every: u16 = 2, "beats" [1, 1000];

        /// A climb that fails by more than this is a fall.
        climb_grace: u32 = 20, "points" [0, 1000];
        /// A fall costs a point of health for each this much of the whole margin.
        climb_harm: u32 = 10, "points" [1, 1000];
        /// Endurance that trying to pick a lock needs and costs.
        pick_cost: f64 = 5.0, "points" [0, 1e6];
        /// Endurance that a search needs and costs, even if there is nothing to find.
        search_cost: f64 = 20.0, "points" [0, 1e6];
        /// How many times a player's skill counts in a search, in a mean with their brain.
        search_weight: f64 = 2.0, "times" [0, 1000];

        /// Endurance that trying to flee needs and costs.
        flee_cost: f64 = 20.0, "points" [0, 1e6];
        /// Difficulty of fleeing an opponent of one's own level.
        flee_difficulty: f64 = 50.0, "points" [0, 1000];
        /// Taken off that for each level over the opponent's, and added for each under.
        flee_per_level: f64 = 5.0, "points" [0, 1000];
        /// Failing to flee by this much or more leaves an opening for a free attack.
        flee_exposed: u32 = 35, "points" [0, 1000];

        /// Endurance for the `inside` sector. A move costs the mean of both ends, rounded down.
        cost_inside: f64 = 1.0, "points" [0, 1e6];
        /// Endurance for the `city` sector, which a place has unless it says.
        cost_city: f64 = 1.0, "points" [0, 1e6];
        /// Endurance for the `field` sector.
        cost_field: f64 = 2.0, "points" [0, 1e6];
        /// Endurance for the `forest` sector.
        cost_forest: f64 = 3.0, "points" [0, 1e6];
        /// Endurance for the `hills` sector.
        cost_hills: f64 = 4.0, "points" [0, 1e6];
        /// Endurance for the `mountain` sector.
        cost_mountain: f64 = 6.0, "points" [0, 1e6];
        /// Endurance for the `desert` sector.
        cost_desert: f64 = 8.0, "points" [0, 1e6];
        /// Endurance for the `swamp` sector.
        cost_swamp: f64 = 8.0, "points" [0, 1e6];
        /// Endurance for the `water_swim` sector.
        cost_water_swim: f64 = 20.0, "points" [0, 1e6];
        /// Endurance for the `water_sail` sector.
        cost_water_sail: f64 = 20.0, "points" [0, 1e6];
        /// Endurance for the `under_water` sector.
        cost_under_water: f64 = 20.0, "points" [0, 1e6];
        /// Endurance for the `snow` sector.
        cost_snow: f64 = 8.0, "points" [0, 1e6];
        /// Endurance for the `slush` sector.
        cost_slush: f64 = 8.0, "points" [0, 1e6];
        /// Endurance for the `ice` sector.
        cost_ice: f64 = 10.0, "points" [0, 1e6];
    }
}

impl Checks {
    /// In endurance. A move costs the mean of this for its two ends, rounded down.
    pub fn cost(&self, sector: Sector) -> f64 {
        match sector {
            Sector::Inside => self.cost_inside,
            Sector::City => self.cost_city,
            Sector::Field => self.cost_field,
            Sector::Forest => self.cost_forest,
            Sector::Hills => self.cost_hills,
            Sector::Mountain => self.cost_mountain,
            Sector::Desert => self.cost_desert,
            Sector::Swamp => self.cost_swamp,
            Sector::WaterSwim => self.cost_water_swim,
            Sector::WaterSail => self.cost_water_sail,
            Sector::UnderWater => self.cost_under_water,
            Sector::Snow => self.cost_snow,
            Sector::Slush => self.cost_slush,
            Sector::Ice => self.cost_ice,
        }
    }
}
