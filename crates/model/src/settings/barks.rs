//! The settings of lines, practices and social acts.

use super::Scope::Show;
use super::{Knob, settings};

settings! {
    /// What people say in passing, and how they behave in company.
    Barks in barks as cityspeak {
        /// Multiplies the chance that a meeting in view is voiced, and the number of lines that it gets.
        chatter: f64 = 1.0, "times" [0, 1000] => Show(Knob::Barking);

        /// Pause from one line of a bark to the next.
        bark_gap: f64 = 2.2, "real seconds" [0, 3600];
        /// Number of lines that a bark can run to, before `chatter`.
        bark_length: u32 = 3, "lines" [1, 100];
        /// Wait before someone barks a line again, unless the line has a cooldown of its own.
        bark_cooldown: f64 = 60.0, "minutes" [0, 1e9];
        /// Factor on the actions of someone's role in a practice, unless the practice says.
        practice_boost: f64 = 1.5, "times" [0, 1000];
        /// Share of an action that must be done for its social act to get an answer.
        social_done: f64 = 0.5, "share" [0, 1];
        /// Number of social acts that the world keeps a record of.
        acts_kept: u32 = 100, "acts" [0, 100_000];
        /// Mood of an empty room, before any practice sets a tone.
        room_empty: f64 = 0.5, "mood" [0, 1];
    }
}
