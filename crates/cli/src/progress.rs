//! A progress bar on standard error, if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that is over sooner shows no bar, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(300);
const STEPS: u64 = 10_000;

/// It clears itself when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start() -> Self {
        let style =
            ProgressStyle::with_template("{bar:40} {percent:>3}%  {eta} left").expect("a fixed template");
        Self(ProgressBar::new(STEPS).with_style(style).with_finish(ProgressFinish::AndClear))
    }

    /// Shows the share that is done, from 0 to 1.
    pub fn show(&self, share: f64) {
        if self.elapsed() > PATIENCE {
            self.0.set_position((share * STEPS as f64) as u64);
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}
