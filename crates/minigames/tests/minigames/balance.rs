//! Skill pays, carelessness does not, and the manual's tables are true.

use fateloom_minigames::{Bot, Game};

use crate::challenge;
use crate::players::{BOTS, CARELESS, bot_table, careless, careless_table};

#[test]
fn more_skill_or_a_higher_band_scores_more() {
    let rises = |means: &[u32]| means.is_sorted_by(|a, b| a < b || (*a, *b) == (1_000, 1_000));
    for (game, bands) in Game::ALL.iter().zip(BOTS.iter()) {
        assert!(bands.iter().all(|skills| rises(skills)), "{game} by skill: {bands:?}");
        assert!((0..4).all(|skill| rises(&bands.map(|band| band[skill]))), "{game} by band: {bands:?}");
    }
}

#[test]
fn the_best_player_can_reach_the_top_with_no_help() {
    for &game in Game::ALL {
        let scores = (0..12).map(|seed| Bot::new(1.0).unwrap().play(challenge(game, seed, 0)).0.score);
        let scores: Vec<u32> = scores.map(|score| score.thousandths()).collect();
        assert!(scores.contains(&1_000) && scores.iter().all(|&score| score >= 900), "{game}: {scores:?}");
    }
}

#[test]
fn a_dozen_games_are_enough_to_tell_players_apart() {
    for &game in Game::ALL {
        let total = |band, skill| -> u32 {
            let bot = Bot::new(skill).unwrap();
            (0..12).map(|seed| bot.play(challenge(game, seed, band)).0.score.thousandths()).sum()
        };
        assert!(total(0, 0.2) < total(0, 0.5) && total(0, 0.5) < total(6, 0.5), "{game}");
    }
}

#[test]
fn playing_blind_is_worse_than_not_playing_at_any_band() {
    // A score of 3/7 earns the modifier of Passive Mode.
    for &game in Game::ALL {
        for (name, gap, hold) in CARELESS {
            let means = [0, 3, 6].map(|band| careless(game, band, gap, hold));
            assert!(means[0] < 200 && means.iter().all(|mean| 7 * mean < 3_000), "{game}, {name}: {means:?}");
        }
    }
}

#[test]
fn the_manual_has_the_measured_tables() {
    let manual = include_str!("../../../../docs/minigames.md").replace("\r\n", "\n");
    for table in [bot_table(), careless_table()] {
        assert!(manual.contains(&table), "docs/minigames.md should have:\n{table}");
    }
}
