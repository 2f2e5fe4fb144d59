//! Each game played by script, with its score worked out by hand. The scripts read the deal from the views.

use fateloom_minigames::scene::{CropStage, FishingPhase, PatiencePhase, RecipePhase, SequencePhase, Spot};
use fateloom_minigames::{Challenge, Event, Game, Input, Outcome, Play, Point, Scene, Trace, Verdict};

use crate::{challenge, down, drag, pick, up};

/// Runs the clock until the game's scene meets a condition, and gives that scene.
macro_rules! until {
    ($script:expr, $game:ident($scene:ident) if $condition:expr) => {
        loop {
            match $script.play.view().scene {
                Scene::$game($scene) if $condition => break $scene,
                _ => assert!(!$script.play.is_over(), "the game ended first"),
            }
            $script.wait(1);
        }
    };
}

struct Script {
    challenge: Challenge,
    play: Play,
    t: u32,
}

impl Script {
    fn new(game: Game, seed: i32, band: usize) -> Self {
        let challenge = challenge(game, seed, band);
        Self { challenge, play: challenge.start(), t: 0 }
    }

    fn wait(&mut self, ms: u32) -> &mut Self {
        self.t += ms;
        self.play.advance(self.t);
        self
    }

    fn give(&mut self, event: impl Fn(u32) -> Event) -> &mut Self {
        self.play.input(self.t, event(self.t).input);
        self
    }

    fn press(&mut self) -> &mut Self {
        self.give(|t| down(t, 0, 0))
    }

    fn tap(&mut self) -> &mut Self {
        self.press().give(up)
    }

    fn touch(&mut self, at: Point, right: i32) -> &mut Self {
        self.give(|t| down(t, at.x + right, at.y)).give(up)
    }

    fn pick(&mut self, i: u32) -> &mut Self {
        self.give(|t| pick(t, i))
    }

    /// The outcome, by replay.
    fn finish(self) -> Outcome {
        self.challenge.replay(&self.play.finish().1).unwrap()
    }
}

fn values(outcome: &Outcome) -> Vec<u32> {
    outcome.marks.iter().map(|mark| mark.value).collect()
}

fn strays(outcome: &Outcome) -> usize {
    outcome.marks.iter().filter(|mark| mark.verdict == Verdict::Stray).count()
}

pub fn odd_one(spot: &Spot) -> Point {
    let alike = |shape| spot.glyphs.iter().filter(|glyph| glyph.shape == shape).count();
    spot.glyphs.iter().find(|glyph| alike(glyph.shape) == 1).unwrap().at
}

/// When each beat lands, from when an idle player misses it.
fn beats(challenge: Challenge) -> Vec<u32> {
    let misses = challenge.replay(&Trace::default()).unwrap().marks;
    misses.iter().map(|miss| miss.t - challenge.band.window_ms() - 1).collect()
}

#[test]
fn rhythm_grades_by_thirds_and_bands_help() {
    let seed = (0..).find(|&seed| beats(challenge(Game::Rhythm, seed, 0)).len() == 12).unwrap();
    let landings = beats(challenge(Game::Rhythm, seed, 0));
    let errors = [0, 40, -41, 80, 81, -120, 121, 0, 0, 0];
    let taps = landings.iter().zip(errors).map(|(beat, error)| beat.saturating_add_signed(error));
    let trace = Trace::new(taps.flat_map(|t| [down(t, 0, 0), up(t)]).collect());
    let at = |band| challenge(Game::Rhythm, seed, band).replay(&trace).unwrap();

    // W is 120. The seventh tap leaves a miss and a stray, and two beats go unplayed: 7200 / 13.
    assert_eq!(values(&at(0)), [1000, 1000, 700, 700, 400, 400, 0, 0, 1000, 1000, 1000, 0, 0]);
    assert_eq!((at(0).score.thousandths(), at(0).duration_ms), (553, landings[11] + 500));
    // W is 180, and one miss is free: 8500 / 11 + 100.
    assert_eq!(values(&at(3)), [1000, 1000, 1000, 700, 700, 700, 400, 1000, 1000, 1000, 0, 0]);
    assert_eq!(at(3).score.thousandths(), 872);
    // Both misses are free: 9100 / 10 + 200 is past the top.
    assert_eq!(at(6).score.thousandths(), 1_000);
}

#[test]
fn a_mage_gets_the_same_beats_and_two_more_for_each_band() {
    let (mut counts, mut gaps) = (Vec::new(), Vec::new());
    for seed in 0..500 {
        let plain = beats(challenge(Game::Rhythm, seed, 0));
        let mage = beats(challenge(Game::Rhythm, seed, 5).with_mage(true));
        assert_eq!((plain[0], &mage[..mage.len() - 10]), (2_000, &plain[..]));
        counts.push(plain.len());
        gaps.extend(plain.windows(2).map(|pair| pair[1] - pair[0]));
    }
    assert_eq!((counts.iter().min(), counts.iter().max()), (Some(&12), Some(&24)));
    assert!(gaps.iter().all(|gap| [500, 1_000].contains(gap)));
    assert!((68..72).contains(&(100 * gaps.iter().filter(|&&gap| gap == 500).count() / gaps.len())));
}

#[test]
fn spot_pays_for_speed() {
    let mut script = Script::new(Game::Spot, 1, 0);
    script.wait(999).tap();
    for delay in [0, 1_500, 3_250, 4_999] {
        let odd = odd_one(&until!(script, Spot(scene) if !scene.glyphs.is_empty()));
        if delay == 0 {
            script.touch(odd, 38);
        }
        // The radius is 25, and 12 more are allowed.
        script.wait(delay).touch(odd, 37);
    }
    let outcome = script.finish();
    assert_eq!(values(&outcome), [0, 1000, 1000, 700, 400, 0, 0]);
    // 3100 / 7, in six blanks, 9749 ms of looking and two rounds of 5000.
    assert_eq!((outcome.score.thousandths(), outcome.duration_ms), (442, 25_749));
}

#[test]
fn fishing_pays_a_third_for_a_fish_that_was_not_hooked() {
    let mut script = Script::new(Game::Fishing, 1, 0);
    for cast in 0..3 {
        // The first press is too soon to count, the second spoils the strike, and the third is a ms late.
        script.wait([499, 500, 0][cast]).tap();
        until!(script, Fishing(scene) if scene.phase == FishingPhase::Bite);
        script.wait([539, 0, 540][cast]).tap();
        until!(script, Fishing(scene) if scene.phase == FishingPhase::Reel);
        for _ in 0..200 {
            let scene = until!(script, Fishing(scene) if scene.bar_height == 100);
            // Every other step, to stay under the plausible rate of presses.
            if scene.left_ms % 40 == 0 {
                let input = if scene.fish < scene.bar { Input::Down { x: 0, y: 0 } } else { Input::Up };
                script.give(|t| Event::new(t, input));
            }
            script.wait(20);
        }
        script.give(up);
    }
    let outcome = script.finish();
    assert_eq!(values(&outcome), [[1000; 5], [0, 333, 333, 333, 333], [0, 333, 333, 333, 333]].concat());
    // 7664 / 15
    assert_eq!(outcome.score.thousandths(), 510);
}

#[test]
fn the_bar_moves_six_units_a_step_and_stays_in_the_column() {
    let mut script = Script::new(Game::Fishing, 1, 0);
    until!(script, Fishing(scene) if scene.phase == FishingPhase::Reel);
    for (hold, ms, bar) in [(false, 200, 360), (true, 400, 240), (true, 1_000, 50), (false, 2_000, 550)] {
        if hold { script.press() } else { script.give(up) }.wait(ms);
        assert_eq!(until!(script, Fishing(scene) if scene.cast == 0).bar, bar);
    }
}

#[test]
fn whack_pays_for_cracks_and_fines_decoys() {
    let mut script = Script::new(Game::Whack, 1, 0);
    // A pop-up lasts 740 ms, of which two thirds are 493.
    let mut delays = [493, 494, 0].into_iter().chain([100; 10]);
    script.pick(0);
    for id in 0..20 {
        let popups = until!(script, Whack(scene) if scene.popups.iter().any(|popup| popup.id == id)).popups;
        let popup = popups.last().unwrap();
        assert_eq!(script.t, 1_000 + 700 * id);
        if let Some(delay) = if popup.decoy { Some(0) } else { delays.next() } {
            script.wait(delay).pick(popup.cell);
        }
    }
    let outcome = script.finish();
    // Twelve quick and one slow, over 16 cracks, four decoys and an empty cell: 12700 / 21.
    assert_eq!((outcome.score.thousandths(), strays(&outcome), outcome.duration_ms), (604, 5, 16_000));
}

#[test]
fn harvest_pays_for_ripeness() {
    let mut script = Script::new(Game::Harvest, 1, 0);
    // A crop is ripe from 600 ms to 960, and gone at 1560.
    for (id, age) in [(0, 599), (3, 600), (6, 959), (9, 960), (12, 1_559), (15, 1_560)] {
        let crops = until!(script, Harvest(scene) if scene.crops.iter().any(|crop| crop.id == id)).crops;
        let crop = crops.last().unwrap();
        assert_eq!((script.t, crop.stage), (1_000 + 600 * id, CropStage::Growing));
        script.wait(age).touch(crop.at, 0);
    }
    let outcome = script.finish();
    let earned: Vec<u32> = values(&outcome).into_iter().filter(|&value| value > 0).collect();
    assert_eq!(earned, [400, 1000, 1000, 400, 400]);
    // 3200 / 25
    assert_eq!((outcome.score.thousandths(), strays(&outcome), outcome.duration_ms), (128, 1, 17_000));
}

#[test]
fn sequence_fines_a_guess_more_than_silence() {
    let mut script = Script::new(Game::Sequence, 1, 0);
    for length in 3..=6 {
        let mut pattern = Vec::new();
        for step in 0..length {
            pattern.extend(until!(script, Sequence(scene) if scene.step == step && scene.lit.is_some()).lit);
            script.pick(0);
        }
        until!(script, Sequence(scene) if scene.phase == SequencePhase::Answering);
        for (step, pad) in pattern.into_iter().enumerate() {
            match (length, step) {
                (4, 1) => script.wait(100).pick((pad + 1) % 4),
                (5, 2) => script.wait(1_500),
                _ => script.wait(100).pick(4).pick(pad),
            };
        }
    }
    let outcome = script.finish();
    // 16000 / 19, in 4 × 500 + 18 × 520 + 17 × 100 + 1500 ms.
    assert_eq!((outcome.score.thousandths(), strays(&outcome), outcome.duration_ms), (842, 1, 14_560));
}

#[test]
fn recipe_marks_the_jar_and_the_pour() {
    let mut script = Script::new(Game::Recipe, 1, 0);
    let card = until!(script, Recipe(scene) if scene.phase == RecipePhase::Card).card;
    // The second jar is wrong, the fourth pour never ends, and the fifth jar is never picked.
    for (jar, error) in [(card[0], Some(40)), (card[0], Some(-80)), (card[2], Some(121)), (card[3], None)] {
        assert!(until!(script, Recipe(scene) if scene.phase == RecipePhase::Choosing).card.is_empty());
        script.tap().pick(8).pick(jar).pick(7).wait(300).press();
        let line = until!(script, Recipe(scene) if scene.phase == RecipePhase::Pouring).line_ms;
        if let Some(error) = error {
            script.wait(line.saturating_add_signed(error)).give(up);
        }
    }
    let outcome = script.finish();
    assert_eq!(values(&outcome), [1000, 1000, 0, 350, 1000, 0, 1000, 0, 0, 0]);
    assert_eq!(outcome.score.thousandths(), 435);
}

#[test]
fn steady_pays_for_each_step_held_in_the_ring() {
    let mut script = Script::new(Game::Steady, 1, 0);
    script.wait(1_000).press().wait(1_000);
    for step in 0..600 {
        let ring = until!(script, Steady(scene) if scene.lead_in_ms == 0).ring;
        // The pointer is outside for ten steps of the third second, and lifted halfway through the tenth.
        let off = if (100..110).contains(&step) { 42 } else { 32 };
        script.give(|t| drag(t, ring.x + off, ring.y));
        if step == 475 {
            script.give(up);
        }
        script.wait(20);
    }
    let outcome = script.finish();
    assert_eq!(values(&outcome), [1000, 1000, 800, 1000, 1000, 1000, 1000, 1000, 1000, 500, 0, 0]);
    assert_eq!((outcome.score.thousandths(), outcome.duration_ms), (775, 14_000));
}

#[test]
fn price_pays_for_stopping_at_the_median() {
    let mut script = Script::new(Game::Price, 1, 0);
    // The window is 180 ms, and the needle gains a coin in 100.
    for error in [-60, 61, -121, 180, 181] {
        let mut lot = until!(script, Price(scene) if scene.needle.is_none());
        lot.sales.sort_unstable();
        assert!(lot.low <= lot.sales[0] && lot.sales[2] <= lot.high);
        script.tap().wait((1_500 + 100 * (lot.sales[1] - lot.low)).saturating_add_signed(error)).tap();
    }
    let outcome = script.finish();
    assert_eq!(values(&outcome), [1000, 700, 400, 400, 0, 0]);
    assert_eq!(outcome.score.thousandths(), 416);
}

#[test]
fn patience_pays_for_the_calm_and_loses_it_in_the_stare() {
    let mut script = Script::new(Game::Patience, 1, 0);
    // The twitch lasts 490 ms. The second hold outlasts it, and the third cycle has a tap in its stare.
    for (cycle, (wait, release)) in [(400, 489), (0, 490), (0, 0), (0, 0)].into_iter().enumerate() {
        script.wait(wait).press();
        until!(script, Patience(scene) if scene.phase == PatiencePhase::Twitch);
        script.wait(release).give(up);
        until!(script, Patience(scene) if scene.phase == PatiencePhase::Stare);
        if cycle == 2 {
            script.wait(5).tap();
        }
        until!(script, Patience(scene) if scene.phase == PatiencePhase::Calm);
    }
    let start = script.t;
    script.wait(300).press().wait(500).give(up);
    until!(script, Patience(scene) if scene.phase == PatiencePhase::Twitch);
    let share = 400_000 / (script.t - start - 400);
    let outcome = script.finish();
    assert_eq!(values(&outcome), [1000, 0, 0, 1000, share, 0]);
    assert_eq!(outcome.score.thousandths(), (2_000 + share) / 6);
}
