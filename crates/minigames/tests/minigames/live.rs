//! Whatever a host does with a live game, its trace is accepted and replays to the same outcome, within the bounds.

use fateloom_minigames::{Bot, Game, Input, Mark, Point, Scene, Trace, Verdict, View, limits};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{challenge, down, drag, pick, up};

#[test]
fn wild_inputs_and_ragged_frames_replay_alike() {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut below = |count: u32| rng.next_u32() % count;
    for round in 0..1_000 {
        let game = Game::ALL[round % Game::ALL.len()];
        let challenge = challenge(game, below(u32::MAX) as i32, round % 7).with_mage(below(2) == 0);
        let pace = [8, 60, 400, 3_000][below(4) as usize];
        let (mut play, mut t, mut shown) = (challenge.start(), 0, Vec::<Mark>::new());
        while !play.is_over() {
            t += below(pace);
            let (x, y) = (below(700) as i32 - 50, below(700) as i32 - 50);
            let inputs = [
                Input::Down { x, y },
                Input::Move { x, y },
                Input::Up,
                Input::Pick { i: below(12) as i32 - 1 },
            ];
            match inputs.get(below(5) as usize) {
                // Some are stamped before the last frame, as in a browser.
                Some(&input) => _ = play.input(t.saturating_sub(below(30)), input),
                None => play.advance(t),
            }
            let seen = shown.len() as u32;
            shown.extend(play.view().feedback.into_iter().filter(|mark| mark.serial >= seen));
        }
        let last = play.view();
        let (outcome, trace) = play.finish();
        let sent = Trace::from_json(serde_json::to_vec(&trace).unwrap()).unwrap();
        assert_eq!(challenge.replay(&sent).as_ref(), Ok(&outcome), "{challenge:?}");
        assert_eq!((last.score, last.t, last.done), (outcome.score, outcome.duration_ms, last.tasks));
        assert!((game.min_duration_ms()..=game.max_duration_ms()).contains(&last.t), "{challenge:?}");
        if pace < 1_000 {
            assert_eq!(shown, outcome.marks, "every mark is shown once: {challenge:?}");
        }
    }
}

#[test]
fn the_slowest_and_the_quickest_play_keep_the_bounds() {
    for &game in Game::ALL {
        for (seed, band) in (0..300).flat_map(|seed| (0..7).map(move |band| (seed, band))) {
            let slowest = challenge(game, seed, band).with_mage(seed % 2 == 0).replay(&Trace::default());
            let length = slowest.unwrap().duration_ms;
            assert!(
                (game.min_duration_ms()..=game.max_duration_ms()).contains(&length),
                "{game} {seed} {band}"
            );
        }
    }
    // These four end sooner for a quick player, and this one answers everything in the ms that it appears.
    for (game, least) in
        [(Game::Spot, 6_000), (Game::Sequence, 11_360), (Game::Recipe, 6_700), (Game::Price, 9_000)]
    {
        let mut play = challenge(game, 1, 0).start();
        for t in (0..40_000).step_by(20) {
            play.advance(t);
            while !play.is_over() {
                let view = serde_json::to_value(play.view().scene).unwrap();
                let events = match play.view().scene {
                    Scene::Spot(spot) if !spot.glyphs.is_empty() => {
                        let Point { x, y } = crate::scores::odd_one(&spot);
                        vec![down(t, x, y), up(t)]
                    }
                    _ if view["phase"] == "answering" => vec![pick(t, 0)],
                    _ if view["phase"] == "choosing" || view["needle"].is_u64() => {
                        vec![pick(t, 0), down(t, 0, 0), up(t)]
                    }
                    _ => break,
                };
                assert!(events.iter().all(|event| play.input(t, event.input) || play.is_over()));
            }
        }
        assert_eq!(play.finish().0.duration_ms, least, "{game}");
        assert!(game.min_duration_ms() <= least);
    }
}

#[test]
fn a_bot_repeats_itself_and_its_trace_earns_its_score() {
    for &game in Game::ALL {
        for (seed, skill) in [(i32::MIN, 0.0), (-1, 0.4), (7, 0.7), (i32::MAX, 1.0)] {
            let (challenge, bot) = (challenge(game, seed, 3).with_mage(true), Bot::new(skill).unwrap());
            let (outcome, trace) = bot.play(challenge);
            assert_eq!(challenge.replay(&trace).as_ref(), Ok(&outcome));
            assert_eq!(bot.play(challenge), (outcome, trace));
        }
    }
}

#[test]
fn a_flood_of_input_stays_within_the_limits() {
    for &game in Game::ALL {
        let challenge = challenge(game, 3, 6).with_mage(true);
        let mut play = challenge.start();
        for t in 0..46_000 {
            for event in [down(t, 0, 0), drag(t, 1, 1), up(t)] {
                play.input(t, event.input);
            }
        }
        let (outcome, trace) = play.finish();
        assert!(trace.events.len() <= limits::MAX_EVENTS / 2, "{game}");
        assert_eq!(challenge.replay(&trace), Ok(outcome));
    }
}

#[test]
fn the_recorder_mends_or_drops_what_a_replay_would_refuse() {
    let mut play = challenge(Game::Steady, 0, 0).start();
    let given = [
        (up(5), false),
        (down(10, -40, 900), true),
        (down(11, 5, 5), false),
        (pick(12, 9), false),
        (drag(100, 1, 1), true),
        (drag(105, 2, 2), true),
        (drag(110, 3, 3), true),
        (up(130), true),
        (pick(90, 1), true),
        (pick(14_000, 1), false),
    ];
    for (event, taken) in given {
        assert_eq!(play.input(event.t, event.input), taken, "{event:?}");
    }
    let kept = [down(10, 0, 600), drag(100, 1, 1), drag(120, 3, 3), up(130), pick(130, 1)];
    assert_eq!(play.finish().1.events, kept);
}

#[test]
fn feedback_says_what_happened_and_lasts_a_second() {
    let mut play = challenge(Game::Rhythm, 0, 0).start();
    for event in [down(1_500, 0, 0), up(1_510), down(1_950, 0, 0)] {
        play.input(event.t, event.input);
    }
    let told = |view: View| -> Vec<_> {
        view.feedback.iter().map(|mark| (mark.verdict, mark.value, mark.id, mark.error_ms)).collect()
    };
    let hit = (Verdict::Hit, 700, Some(0), Some(-50));
    assert_eq!(told(play.view()), [(Verdict::Stray, 0, None, None), hit]);
    play.advance(2_500);
    assert_eq!(told(play.view()), [hit]);
}

#[test]
fn a_view_names_its_game_and_survives_json() {
    for &game in Game::ALL {
        let mut play = challenge(game, 5, 2).start();
        for t in (0..46_000).step_by(700) {
            play.advance(t);
            let json = serde_json::to_value(play.view()).unwrap();
            assert_eq!(json["scene"]["game"], game.name());
            assert_eq!(serde_json::from_value::<View>(json).unwrap(), play.view());
        }
    }
}
