//! How much of the past a world keeps. None of it changes what happens.

use super::Scope::Pace;
use super::settings;

settings! {
    /// The history behind rewinding and `why`.
    Timeline in timeline {
        /// Keeps history. Without it there is no rewinding, and `why` knows only watched people.
        enabled: bool = true => Pace;
        /// How far back the world can always be rewound.
        keep: f64 = 1440.0, "minutes" [1, 1e9] => Pace;
        /// Time between snapshots. A rewind replays from the last one before its target.
        every: f64 = 15.0, "minutes" [1, 1e9] => Pace;
        /// Age from which snapshots are thinned out.
        thin_after: f64 = 240.0, "minutes" [0, 1e9] => Pace;
        /// Time between the snapshots that thinning leaves.
        thin_to: f64 = 60.0, "minutes" [1, 1e9] => Pace;
        /// Memory for snapshots. A world too large for it spaces them out, down to two, and packs those.
        memory: f64 = 8.0, "megabytes" [0, 1e6] => Pace;
    }
}
