use fateloom_model::time::{LAST_MINUTE, Shift, Span, Time};

fn at(day: f64, hour: f64) -> Time {
    Time::from_minutes((day * 24.0 + hour) * 60.0)
}

#[test]
fn a_night_shift_is_half_open_and_belongs_to_the_day_it_starts() {
    let night = Shift::between(22.0, 6.0);
    assert!(night.contains(at(1.0, 22.0)) && night.contains(at(2.0, 5.9)));
    assert!(!night.contains(at(2.0, 6.0)) && !night.contains(at(2.0, 21.9)));
    assert_eq!(night.began(at(2.0, 3.0)), at(1.0, 22.0));
    assert_eq!(night.began(at(0.0, 3.0)).weekday(7), 6);
}

#[test]
fn equal_hours_are_the_whole_day() {
    assert_eq!(Shift::between(0.0, 24.0).length, Span::DAY);
    assert_eq!(Shift::between(9.0, 9.0).length, Span::DAY);
}

#[test]
fn minutes_round_trip_to_the_millisecond_until_the_last() {
    for time in [Time(1), Time(59_999), Time::from_minutes(LAST_MINUTE) - Span::INSTANT] {
        assert_eq!(Time::from_minutes(time.minutes()), time);
    }
}
