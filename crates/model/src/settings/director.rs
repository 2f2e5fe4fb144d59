//! The settings of storylets and pacing.

use super::Scope::World;
use super::settings;

settings! {
    /// How often things happen of their own accord, and how long a world gets to catch its breath.
    Director in director as gaff {
        /// Multiplies the rate at which storylets fire by themselves. At 0, only an input or an effect fires one.
        events: f64 = 1.0, "times" [0, 1000] => World;
        /// Multiplies what a storylet adds to the intensity of its subject.
        intensity: f64 = 1.0, "times" [0, 1000] => World;

        /// What a storylet adds, unless it says.
        bump: f64 = 0.2, "intensity" [-1, 1];
        /// What an hour takes off.
        decay: f64 = 0.04, "intensity" [0, 1];
        /// Intensity that ends the `build` and starts the `peak`.
        peak_at: f64 = 0.7, "intensity" [0, 1];
        /// Length of the `peak`.
        peak_minutes: f64 = 240.0, "minutes" [0, 1e9];
        /// Share of `peak_at` under which the `fade` is over.
        relax_at: f64 = 0.4, "share" [0, 1];
        /// Length of the `relax`, before the next `build`.
        relax_minutes: f64 = 720.0, "minutes" [0, 1e9];
        /// Most people who are tried for a role that anyone could fill, so that casting costs no more in a city.
        auditions: u32 = 256, "people" [1, 1_000_000];
    }
}
