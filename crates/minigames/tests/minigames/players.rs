//! Mean scores of bots and of players who do not look, and the manual's tables of them.

use std::sync::LazyLock;

use fateloom_minigames::{Band, Bot, Challenge, Game, Input, Score};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const SEEDS: i32 = 100;
pub const SKILLS: [f64; 4] = [0.2, 0.5, 0.8, 1.0];
pub const BANDS: [usize; 3] = [0, 3, 6];

/// Ways to play blind: the ms between presses, and how long each is held. The first never presses.
pub const CARELESS: [(&str, u32, u32); 4] =
    [("Idle", u32::MAX, 0), ("Hold", 60_000, 59_000), ("Mash", 120, 60), ("Slow", 1_700, 850)];

/// Thousandths, by game, band and skill.
pub static BOTS: LazyLock<Vec<[[u32; 4]; 3]>> = LazyLock::new(|| {
    let of =
        |game, band, skill| mean(game, band, |challenge| Bot::new(skill).unwrap().play(challenge).0.score);
    Game::ALL.iter().map(|&game| BANDS.map(|band| SKILLS.map(|skill| of(game, band, skill)))).collect()
});

fn mean(game: Game, band: usize, play: impl Fn(Challenge) -> Score) -> u32 {
    let score = |seed| play(Challenge::new(game, seed, Band::ALL[band])).thousandths();
    (0..SEEDS).map(score).sum::<u32>() / SEEDS as u32
}

/// The mean of a player who picks and presses at random places, about every `gap` ms.
pub fn careless(game: Game, band: usize, gap: u32, hold: u32) -> u32 {
    let choices = match game {
        Game::Sequence => 4,
        Game::Recipe => 8,
        _ => 9,
    };
    mean(game, band, |challenge| {
        let mut rng = Pcg32::seed_from_u64(challenge.seed as u64);
        let mut below = |count: u32| (rng.next_u32() % count) as i32;
        let mut play = challenge.start();
        let mut t = 0;
        while gap != u32::MAX && !play.is_over() {
            play.input(t, Input::Pick { i: below(choices) });
            play.input(t, Input::Down { x: below(601), y: below(601) });
            play.input(t + hold, Input::Up);
            t += gap * 3 / 4 + below(gap / 2) as u32;
        }
        play.finish().0.score
    })
}

fn table(heads: Vec<String>, row: impl Fn(usize, Game) -> Vec<String>) -> String {
    let mut text = format!("| Game | {} |\n|---|{}\n", heads.join(" | "), "---|".repeat(heads.len()));
    for (index, &game) in Game::ALL.iter().enumerate() {
        text += &format!("| {game} | {} |\n", row(index, game).join(" | "));
    }
    text
}

fn cell(means: impl IntoIterator<Item = u32>) -> String {
    let hundredths = means.into_iter().map(|mean| (mean + 5) / 10);
    hundredths.map(|mean| format!("{}.{:02}", mean / 100, mean % 100)).collect::<Vec<_>>().join(" / ")
}

pub fn bot_table() -> String {
    table(SKILLS.map(|skill| format!("Skill {skill}")).into(), |index, _| {
        (0..SKILLS.len()).map(|skill| cell(BOTS[index].map(|band| band[skill]))).collect()
    })
}

pub fn careless_table() -> String {
    table(CARELESS.map(|(name, ..)| name.into()).into(), |_, game| {
        CARELESS.map(|(_, gap, hold)| cell([0, 6].map(|band| careless(game, band, gap, hold)))).into()
    })
}
