//! A stored trace must keep its score. If this changes, raise `RULES_VERSION`.

use fateloom_minigames::{Band, Challenge, Game, Input};

/// A digest of every mark of 1,400 games, played by a fixed pattern of inputs.
pub fn fingerprint() -> u64 {
    let mut digest = 0_u64;
    for &game in &Game::ALL[..10] {
        for (seed, band) in (-10..10).flat_map(|seed| Band::ALL.map(|band| (seed * 200_000_033, band))) {
            let mut play = Challenge::new(game, seed, band).with_mage(seed > 0).start();
            for step in 0..150 {
                let (t, x, y) = (step as u32 * 310, step * 173 % 601, step * 311 % 601);
                play.input(t, Input::Pick { i: step * 5 % 9 });
                if step % 3 == 0 {
                    play.input(t, if step % 2 == 0 { Input::Down { x, y } } else { Input::Up });
                }
                play.input(t, Input::Move { x, y });
            }
            let outcome = play.finish().0;
            let marks = outcome
                .marks
                .iter()
                .flat_map(|mark| [mark.t, mark.value, mark.at.map_or(0, |at| (at.x * 601 + at.y) as u32)]);
            for number in marks.chain([outcome.score.thousandths(), outcome.duration_ms]) {
                digest = (digest ^ u64::from(number)).wrapping_mul(0x100_0000_01b3);
            }
        }
    }
    digest
}

#[test]
fn the_rules_have_not_changed() {
    assert_eq!((fateloom_minigames::RULES_VERSION, fingerprint()), (1, 5_663_203_331_531_062_883));
}
