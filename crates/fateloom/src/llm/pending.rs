//! Waiting for a model without holding up the game.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::thread;
use std::time::Duration;

use super::{Fallback, Prompt, Reply, Speech};

/// Speech on its way. It comes within the prompt's time-out, whatever the model does.
#[derive(Debug)]
pub struct Pending {
    prompt: Prompt,
    answer: Receiver<Result<Reply, Fallback>>,
    speech: Option<Speech>,
}

impl Prompt {
    /// Has `model` answer on a thread of its own. One that overruns is left to finish unheard, so give it
    /// a time limit too. Where there are no threads, as in WebAssembly, use [`Prompt::conclude`].
    pub fn send(self, model: impl FnOnce(&Prompt) -> Result<Reply, Fallback> + Send + 'static) -> Pending {
        let (sender, answer) = mpsc::channel();
        if !self.enabled {
            return Pending { speech: Some(self.conclude(Err(Fallback::NoModel))), prompt: self, answer };
        }
        let prompt = self.clone();
        // A thread that cannot start drops its sender, and that reads as a failure.
        _ = thread::Builder::new().spawn(move || sender.send(ask_in_time(prompt, model)));
        Pending { prompt: self, answer, speech: None }
    }
}

impl Pending {
    /// The speech, if it has come. This never waits, so it can be called every frame.
    pub fn ready(&mut self) -> Option<&Speech> {
        if self.speech.is_none() {
            self.speech = match self.answer.try_recv() {
                Ok(answer) => Some(self.prompt.conclude(answer)),
                Err(TryRecvError::Disconnected) => Some(self.prompt.conclude(Err(lost()))),
                Err(TryRecvError::Empty) => None,
            };
        }
        self.speech.as_ref()
    }

    /// Waits for the speech.
    pub fn wait(self) -> Speech {
        self.speech
            .unwrap_or_else(|| self.prompt.conclude(self.answer.recv().unwrap_or_else(|_| Err(lost()))))
    }
}

fn ask_in_time(
    prompt: Prompt,
    model: impl FnOnce(&Prompt) -> Result<Reply, Fallback> + Send + 'static,
) -> Result<Reply, Fallback> {
    let ((sender, answer), timeout) = (mpsc::channel(), prompt.timeout());
    _ = thread::Builder::new().spawn(move || sender.send(model(&prompt)));
    answer.recv_timeout(timeout).unwrap_or_else(|error| match error {
        RecvTimeoutError::Timeout => Err(Fallback::TimedOut),
        RecvTimeoutError::Disconnected => Err(lost()),
    })
}

impl Prompt {
    /// How long the model has, from nothing to an hour.
    pub fn timeout(&self) -> Duration {
        Duration::from_millis((self.timeout_ms as u64).min(3_600_000))
    }
}

fn lost() -> Fallback {
    Fallback::Failed("its thread ended with no answer".to_owned())
}
