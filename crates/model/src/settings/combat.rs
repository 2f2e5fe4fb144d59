//! The settings of fights that go round by round.

use super::settings;

settings! {
    /// Rounds, rolls, wounds and criticals.
    Combat in combat {
        /// A critical waits until an input approves, rerolls or dismisses it.
        approve_criticals: bool = false;
        /// How long a round takes.
        round_seconds: f64 = 10.0, "seconds" [1, 3600];
        /// A fight that is still on after this many rounds ends with no winner.
        most_rounds: u32 = 200, "rounds" [1, 100_000];
        /// The most free attacks in one turn. Any more are lost.
        free_attacks: u32 = 4, "attacks" [0, 100];
        /// The width and height of a grid that is given none, unless a crowd needs more.
        grid: u8 = 12, "squares" [2, 255];
        /// How far apart the sides start.
        gap: u8 = 3, "squares" [1, 255];
        /// How far someone can move in a round, unless their sheet says.
        movement: u32 = 24, "squares" [0, 1000];
        /// The levels that make a point of attack or defence, for someone with no bonus on a sheet.
        levels_per_point: f64 = 5.0, "levels" [1, 1000];

        /// The total with which an attack hits.
        hit_at: u32 = 20, "points" [0, 1000];
        /// Added to a melee attack for each of these that its target is: exhausted, prone, helpless, fleeing.
        vulnerable: u32 = 4, "points" [0, 1000];
        /// Added to a melee attack from behind or above.
        flanking: u32 = 2, "points" [0, 1000];
        /// Taken off a spontaneous attack.
        spontaneous: u32 = 4, "points" [0, 1000];
        /// Taken off a hasty attack.
        hasty: u32 = 6, "points" [0, 1000];
        /// Taken off a blind attack.
        blind: u32 = 6, "points" [0, 1000];
        /// Taken off an attack with a weapon that has to be drawn first.
        drawn: u32 = 2, "points" [0, 1000];
        /// Added to a focused defence.
        focus: u32 = 4, "points" [0, 1000];
        /// Taken off the defence of someone surprised.
        surprised: u32 = 4, "points" [0, 1000];
        /// Taken off a defence after a hasty attack.
        after_haste: u32 = 2, "points" [0, 1000];
        /// Taken off the attack and defence of someone with no endurance left.
        exhausted: u32 = 4, "points" [0, 1000];

        /// Health at or under which endurance is capped at half, and movement is halved.
        wounded_at: f64 = 0.5, "share" [0, 1];
        /// Health at or under which someone can neither attack nor defend.
        down_at: u32 = 3, "points" [0, 1_000_000];
        /// How far they can then move in a round, while they have any health.
        crawl: u32 = 4, "squares" [0, 1000];
        /// Below 0 health, someone dies in a throw of this die less the shortfall, in minutes.
        dying_die: u32 = 6, "sides" [1, 1000];
        /// How long those whom a fight has put down stay down after it, at the least.
        down_minutes: f64 = 30.0, "minutes" [0.1, 1e6];
        /// A blow that takes more than this of someone's full health is `grievous` to a critical table.
        grievous: f64 = 1.0 / 3.0, "share" [0, 1];
        /// The chance that each point of magic gives a weapon of not breaking.
        magic_save: u32 = 10, "percent" [0, 100];
        /// Health at or under which a bot tries to flee.
        flee_at: f64 = 0.25, "share" [0, 1];
    }
}
