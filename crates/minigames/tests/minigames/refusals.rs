//! Each rule of a trace refuses what is just past it, names the event, and accepts what is just within.

use fateloom_minigames::{Event, Game, Input, Reason, Trace};

use crate::{challenge, down, drag, pick, up};

/// The reason, code and index of the refusal. Whack lasts 16 s.
fn judge(events: impl IntoIterator<Item = Event>) -> Option<(Reason, &'static str, u32)> {
    let refusal = challenge(Game::Whack, 0, 0).replay(&Trace::new(events.into_iter().collect())).err()?;
    Some((refusal.reason, refusal.reason.code(), refusal.event.unwrap()))
}

#[test]
fn the_input_rules_hold() {
    let broken = [
        (vec![pick(3_000, 0), pick(2_999, 1)], Reason::OutOfOrder, 1),
        (vec![down(0, 601, 0)], Reason::OutOfRange, 0),
        (vec![pick(0, 0), drag(0, 0, -1)], Reason::OutOfRange, 1),
        (vec![down(0, i32::MIN, i32::MAX)], Reason::OutOfRange, 0),
        (vec![pick(0, 9)], Reason::OutOfRange, 0),
        (vec![Event::new(0, Input::Pick { i: -1 })], Reason::OutOfRange, 0),
        (vec![down(0, 0, 0), pick(1, 0), down(2, 0, 0)], Reason::AlreadyDown, 2),
        (vec![up(0)], Reason::NotDown, 0),
        (vec![down(0, 0, 0), up(1), up(2)], Reason::NotDown, 2),
        (vec![drag(0, 0, 0), pick(5, 0), drag(19, 0, 0)], Reason::MovesTooClose, 2),
    ];
    for (events, reason, index) in broken {
        assert_eq!(judge(events.clone()), Some((reason, "invalid_trace", index)), "{events:?}");
    }
    assert_eq!(
        judge([drag(0, 0, 0), down(0, 600, 600), up(0), drag(20, 0, 600), pick(20, 8), down(20, 0, 0)]),
        None
    );
}

#[test]
fn a_trace_has_at_most_4000_events() {
    let picks = |count| (0..count).map(|_| pick(0, 0));
    assert_eq!(judge(picks(4_001)), Some((Reason::TooManyEvents, "invalid_trace", 4_000)));
    assert_eq!(judge(picks(4_000)).unwrap().0, Reason::TooManyPresses);
}

#[test]
fn an_event_past_the_longest_game_is_refused() {
    assert_eq!(judge([pick(16_000, 0)]), None);
    assert_eq!(judge([pick(0, 0), pick(16_001, 0)]), Some((Reason::PastTheEnd, "invalid_duration", 1)));
    assert_eq!(judge([drag(u32::MAX, 0, 0)]), Some((Reason::PastTheEnd, "invalid_duration", 0)));
}

#[test]
fn an_event_after_the_end_but_within_the_bound_is_ignored() {
    let challenge = challenge(Game::Rhythm, 0, 0);
    assert_eq!(challenge.replay(&Trace::new(vec![down(45_000, 0, 0)])), challenge.replay(&Trace::default()));
}

#[test]
fn twenty_presses_in_a_second_are_the_most() {
    let twenty = || (0..20).map(|press| pick(700 + 50 * press, 0));
    assert_eq!(judge(twenty().chain([down(1_700, 0, 0)])), None);
    assert_eq!(
        judge(twenty().chain([down(1_699, 0, 0)])),
        Some((Reason::TooManyPresses, "implausible_input", 20))
    );
}

#[test]
fn input_rules_come_before_time_and_time_before_plausibility() {
    let late = || (0..21).map(|_| pick(0, 0)).chain([pick(17_000, 0)]);
    assert_eq!(judge(late()).unwrap().0, Reason::PastTheEnd);
    assert_eq!(judge(late().chain([up(17_000)])).unwrap().0, Reason::NotDown);
}

#[test]
fn a_result_cannot_arrive_before_it_was_played() {
    let outcome = challenge(Game::Whack, 0, 0).replay(&Trace::default()).unwrap();
    assert_eq!(outcome.check_elapsed(15_000), Ok(()));
    let refusal = outcome.check_elapsed(14_999).unwrap_err();
    assert_eq!((refusal.reason, refusal.reason.code()), (Reason::TooSoon, "invalid_duration"));
    assert_eq!(refusal.to_string(), "a game of 16000 ms cannot be played in 14999 ms");
}

#[test]
fn text_that_is_no_trace_is_refused_with_its_place() {
    let second = |event| format!(r#"{{"events": [{{"t": 0, "kind": "pick", "i": 0}}, {event}]}}"#);
    let bad = [
        (String::new(), "line 1 column 0"),
        ("{\n\"events\": [,]}".into(), "line 2 column 12"),
        ("[".repeat(100_000), "not JSON"),
        ("[]".into(), "an `events` array"),
        (" ".repeat(2 << 20), "at most 1048576 bytes"),
        (second(r#"{"t": 1, "kind": "jump"}"#), "events[1]: unknown variant `jump`"),
        (second(r#"{"t": 1, "kind": "down", "x": 3}"#), "events[1]: missing field `y`"),
        (second(r#"{"t": -1, "kind": "up"}"#), "events[1]: `t` must be a whole number"),
        (second(r#"{"t": 1.5, "kind": "up"}"#), "events[1]: `t` must be a whole number"),
        (second(r#"{"t": 1, "kind": "move", "x": 1, "y": "2"}"#), "events[1]: `y` must be a whole number"),
        (second("null"), "events[1]: "),
    ];
    for (json, says) in bad {
        let refusal = Trace::from_json(&json).unwrap_err();
        assert_eq!((refusal.reason, refusal.reason.code()), (Reason::Malformed, "invalid_request"));
        assert!(refusal.to_string().contains(says), "{refusal}");
    }
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let json = "\u{feff}{\"score\": 1,\r\n\"events\": [{\"kind\": \"up\", \"t\": 4, \"x\": 1}]}\r\n";
    let little: Vec<u8> = json.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = json.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [json.as_bytes(), &little, &big] {
        assert_eq!(Trace::from_json(bytes).unwrap().events, [up(4)]);
    }
}
