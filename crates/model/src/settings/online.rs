//! The settings of a world that is served to players.

use super::Scope::Pace;
use super::settings;
use crate::name::Name;

settings! {
    /// What a server allows, and how its clock runs. Seconds and days here are real ones, and only a server reads these.
    Online in online {
        /// How many times faster than real time the world runs. At 0 it stands still.
        rate: f64 = 1.0, "times" [0, 1e6] => Pace;
        /// The most game time that is made up after a stoppage. The rest never passes.
        catch_up: f64 = 43_200.0, "minutes" [1, 1e9] => Pace;
        /// A player who has sent nothing for this long, and has no socket open, goes offline.
        away_seconds: u32 = 300, "seconds" [1, 86_400] => Pace;
        /// How long a player has for their turn in a fight, before it is taken for them.
        turn_seconds: u32 = 60, "seconds" [1, 86_400] => Pace;
        /// Players can attack each other, and aim actions at each other that are not tagged `care`.
        pvp: bool = false => Pace;
        /// How long a minigame session lives, and then its result.
        token_seconds: u32 = 300, "seconds" [60, 86_400] => Pace;
        /// The most minigame sessions that a character can ask for in a minute.
        sessions: u32 = 20, "requests" [1, 1000] => Pace;
        /// The most results that a character can send in a minute.
        results: u32 = 30, "requests" [1, 1000] => Pace;
        /// The most requests of any kind that a character can make in a minute.
        requests: u32 = 1200, "requests" [1, 1e9] => Pace;
        /// The most orders that one character can have on the board.
        orders: u32 = 10, "orders" [0, 100_000] => Pace;
        /// The longest that a character's order can stay open, in game time.
        order_minutes: f64 = 10_080.0, "minutes" [1, 1e9] => Pace;
        /// The place where a new character lives and starts, unless the admin gives them another.
        home: Option<Name> = None => Pace;
        /// The most characters that the world takes.
        characters: u32 = 10_000, "characters" [1, 100_000] => Pace;
        /// How many of their latest events are kept for a player who reconnects.
        backlog: u32 = 500, "events" [1, 100_000] => Pace;
        /// How long the traces of a character's last hundred minigames are kept. One on a leaderboard is kept for good.
        trace_days: u32 = 30, "days" [1, 36_500] => Pace;
        /// The most entries in the journal, after which a snapshot takes their place.
        journal: u32 = 20_000, "entries" [1, 100_000] => Pace;
        /// The longest that an entry stays in the journal.
        snapshot_seconds: u32 = 300, "seconds" [1, 86_400] => Pace;
    }
}
