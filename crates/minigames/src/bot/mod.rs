//! Players for tests and balancing.

mod hand;
mod tactics;

use self::hand::Hand;
use self::tactics::Player;
use crate::challenge::Challenge;
use crate::draw::Draw;
use crate::error::BadValue;
use crate::score::Outcome;
use crate::trace::Trace;

/// How often a bot looks, in ms.
const FRAME: u32 = 20;
/// Keeps a bot's errors apart from the draws of the deal.
const STREAM: u32 = 1 << 31;

/// A player of adjustable skill. It sees only each [`View`](crate::View), and errs as people do: in reaction time,
/// timing, aim and memory.
///
/// The same bot plays the same challenge alike on every platform, but a later release may play it otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    clumsiness: u32,
}

impl Bot {
    /// A bot with a skill from 0, a distracted beginner, to 1, which is as good as people get.
    ///
    /// # Errors
    /// If the skill is outside 0-1 or NaN.
    pub fn new(skill: f64) -> Result<Self, BadValue> {
        if !(0.0..=1.0).contains(&skill) {
            return Err(BadValue::Skill(skill));
        }
        Ok(Self { clumsiness: ((1.0 - skill) * 1_000.0).round() as u32 })
    }

    /// Plays a whole game, and returns what [`Play::finish`](crate::Play::finish) does.
    pub fn play(self, challenge: Challenge) -> (Outcome, Trace) {
        let draw = Draw::new(challenge.seed, STREAM | challenge.game as u32);
        let mut player = Player::new(Hand::new(self.clumsiness, draw));
        let mut play = challenge.start();
        let mut now = 0;
        while !play.is_over() {
            player.look(&play.view());
            now += FRAME;
            while let Some(event) = player.hand.act(now) {
                play.input(event.t, event.input);
            }
            play.advance(now);
        }
        play.finish()
    }
}
