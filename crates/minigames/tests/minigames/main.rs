//! The minigames, through their public interface.

mod balance;
mod fingerprint;
mod live;
mod players;
mod refusals;
mod scores;
mod values;

use fateloom_minigames::{Band, Challenge, Event, Game, Input};

fn challenge(game: Game, seed: i32, band: usize) -> Challenge {
    Challenge::new(game, seed, Band::ALL[band])
}

fn pick(t: u32, i: u32) -> Event {
    Event::new(t, Input::Pick { i: i as i32 })
}

fn down(t: u32, x: i32, y: i32) -> Event {
    Event::new(t, Input::Down { x, y })
}

fn drag(t: u32, x: i32, y: i32) -> Event {
    Event::new(t, Input::Move { x, y })
}

fn up(t: u32) -> Event {
    Event::new(t, Input::Up)
}
