//! A study under way: its progress bar, and Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{process, thread};

use fateloom_lab::Lab;

use crate::failure::Result;
use crate::progress::Progress;
use crate::terminal;

/// What a shell reports of a command that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// Has Ctrl-C stop the study, which then gives what it has. A second one ends the program.
pub fn interruptible<T>(lab: &Lab, study: impl FnOnce() -> Result<T, fateloom_lab::Error>) -> Result<T> {
    let control = lab.control();
    // Without the handler, Ctrl-C only does what it usually does.
    ctrlc::set_handler(
        move || if control.is_stopped() { process::exit(INTERRUPTED) } else { control.stop() },
    )
    .ok();
    watched(lab, study).inspect_err(|failure| {
        if lab.control().is_stopped() {
            terminal::report(failure);
            process::exit(INTERRUPTED);
        }
    })
}

/// Shows the progress of a study.
fn watched<T>(lab: &Lab, study: impl FnOnce() -> Result<T, fateloom_lab::Error>) -> Result<T> {
    let ((running, ended), control) = (mpsc::channel::<()>(), lab.control());
    thread::scope(|scope| {
        scope.spawn(move || {
            let progress = Progress::start();
            while ended.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                let (done, planned) = control.runs();
                progress.show(done as f64 / planned.max(1) as f64);
            }
        });
        let _running = running;
        Ok(study()?)
    })
}
