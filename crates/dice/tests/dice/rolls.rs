//! Rolls of known throws, worked by hand.

use fateloom_dice::{ErrorKind, Expr, Mark, Number, OpenEnded, Roll, Table, Tables};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::loaded::{Loaded, loaded};

fn roll(text: &str, sides: u32, faces: &[u32]) -> Roll {
    let expr = Expr::parse(text).unwrap();
    let mut rng = loaded(sides, faces);
    let roll = expr.roll(&mut rng).unwrap();
    assert_eq!(rng.0.len(), 0, "{text} left throws unused");
    assert_eq!(expr.total(&mut loaded(sides, faces)), Ok(roll.total), "{text}");
    roll
}

#[test]
fn modifiers_apply_in_their_order() {
    for (text, faces, total) in [
        ("3d6+2", [1, 4, 6].as_slice(), 13),
        ("2d6r<2", &[1, 2, 5, 3], 8),
        ("2d6ro<2", &[1, 2, 5], 7),
        ("2d6!", &[6, 6, 1, 3], 16),
        ("1d6!r1", &[6, 1, 1, 2], 8),
        ("2d6!k2", &[6, 5, 4], 11),
        ("2d6!!k1", &[6, 2, 5], 8),
        ("1d6!p", &[6, 6, 6, 1], 16),
        ("3d6!>5", &[5, 1, 2, 3], 11),
        ("3d6>5!", &[5, 6, 5, 3], 3),
        ("2d6!!>6>8", &[6, 2, 5], 1),
        ("5d6dh1dl2", &[1, 5, 3, 6, 4], 9),
        ("2d6k5", &[2, 3], 5),
        ("2d6dl5", &[2, 3], 0),
        ("3d6>5f<2", &[1, 2, 6], -1),
        ("(1d6/2)d6", &[3, 4, 5], 9),
        ("{2d6+2d6kl1}k2", &[2, 4, 6, 3], 7),
        ("{3d6+1}>5", &[3, 4, 5], 2),
        ("{2d6,1d6,7}>7", &[3, 4, 6], 2),
        ("{1d6,4}kh1", &[2], 4),
        ("-1d6*2+0d0", &[4], -8),
    ] {
        assert_eq!(roll(text, 6, faces).total, total.into(), "{text}");
    }
    assert_eq!(roll("3dF", 3, &[1, 1, 2]).total, (-2).into());
}

#[test]
fn arithmetic_is_exact() {
    for (text, value) in [
        ("7/2", "3.5"),
        ("1/3*3", "1"),
        ("0.1+0.2", "0.3"),
        ("-7/3", "-7/3"),
        ("8-2-1+12/2/3", "7"),
        ("floor(-0.5)", "-1"),
        ("ceil(-1.5)", "-1"),
        ("round(2.5)", "3"),
        ("round(-2.5)", "-2"),
        ("abs(1-3.25)", "2.25"),
        ("-9223372036854775807-1", "-9223372036854775808"),
    ] {
        assert_eq!(roll(text, 6, &[]).total.to_string(), value);
    }
}

#[test]
fn the_breakdown_shows_what_became_of_each_throw() {
    let shown = |text, faces| roll(text, 6, faces).to_string();
    assert_eq!(shown("4d6kh3+1[luck]", &[5, 2, 4, 3]), "4d6kh3 (5, 2 dropped, 4, 3) + 1[luck] = 13");
    assert_eq!(shown("1d6r2!", &[2, 6, 1]), "1d6r2! (2 rerolled, 6 exploded critical, 1 fumble) = 7");
    assert_eq!(shown("3d6>5f2sd", &[2, 5, 3]), "3d6>5f2sd (5 success, 3, 2 failure) = 0");
    assert_eq!(shown("2d6cs>5cf2", &[5, 1]), "2d6cs>5cf2 (5 critical, 1) = 6");
    assert_eq!(shown("{1d6+1,1d6}k", &[2, 5]), "{1d6 (2) + 1 dropped, 1d6 (5)}kh1 = 5");
    assert_eq!(shown("{1d6+2d6}k2", &[2, 5, 3]), "{1d6 (2 dropped) + 2d6 (5, 3)}kh2 = 8");

    let term = roll("1 + 2d6!!5kl1[cold]", 6, &[5, 2, 3]).terms.remove(0);
    assert_eq!((term.span, term.label.as_deref(), term.value), (4..13, Some("cold"), 3.into()));
    let throws: Vec<_> = term.throws.into_iter().map(|throw| (throw.die, throw.face, throw.marks)).collect();
    assert_eq!(
        throws,
        [(0, 5, vec![Mark::Exploded, Mark::Dropped]), (0, 2, vec![Mark::Dropped]), (1, 3, vec![])]
    );
}

#[test]
fn the_open_ended_die_keeps_its_sign() {
    let die = OpenEnded::default();
    for (faces, total) in
        [([5].as_slice(), 5), (&[95], 95), (&[97, 99, 3], 199), (&[2, 98, 10], -106), (&[4, 1], 3)]
    {
        assert_eq!(die.roll(&mut loaded(100, faces)), total);
        assert_eq!(roll("d100oe", 100, faces).total, i64::from(total).into());
    }
    let check = die.check(60, 40, &mut loaded(100, &[30]));
    assert_eq!((check.margin, check.success, check.chance), (0, false, 0.7));
    assert_eq!(die.check(0, 0, &mut loaded(100, &[3, 20])).throws, [3, -20]);
    assert_eq!(OpenEnded::new(0, 101).unwrap().roll(&mut loaded(100, &[100])), 100);
    assert!(OpenEnded::new(4, 50).is_err());
}

#[test]
fn mistakes_that_depend_on_a_throw_are_caught_then() {
    let fails = |text: &str, mut rng: Loaded| {
        let error = Expr::parse(text).unwrap().total(&mut rng).unwrap_err();
        (error.kind(), text[error.span().unwrap()].to_owned())
    };
    assert_eq!(fails("1+6/(1d6-1)", loaded(6, &[1])), (ErrorKind::BadValue, "6/(1d6-1)".into()));
    assert_eq!(fails("(1d6-2)d6", loaded(6, &[1])).0, ErrorKind::BadValue);
    assert_eq!(fails("1d(1d6)!", loaded(6, &[1])).0, ErrorKind::NeverEnds);
    assert_eq!(fails("(1d6*5000)d6", loaded(6, &[2])).0, ErrorKind::TooLarge);
    assert_eq!(fails("1d6*9223372036854775807", loaded(6, &[2])).0, ErrorKind::TooLarge);
    assert_eq!(fails("1d6!", loaded(6, &[6; 100_000])).0, ErrorKind::TooLarge);
    assert_eq!(fails("1d6r6", loaded(6, &[6; 100_000])).0, ErrorKind::TooLarge);
    assert_eq!(fails("1d6+1t[loot]", loaded(6, &[])), (ErrorKind::BadValue, "1t[loot]".into()));
}

/// Saved games replay from a seed, so which face a random number gives must never change.
#[test]
fn a_face_is_the_high_half_of_one_random_number_times_the_sides() {
    let (mut rng, mut twin) = (Pcg32::seed_from_u64(1), Pcg32::seed_from_u64(1));
    for throw in &Expr::parse("200d20").unwrap().roll(&mut rng).unwrap().terms[0].throws {
        assert_eq!(throw.face, ((i64::from(twin.next_u32()) * 20) >> 32) + 1);
    }
}

#[test]
fn a_total_allocates_nothing() {
    let tables =
        Tables::new([("purse", Table::weighted([(1, "[[2d6]]"), (1, "[[1d4]] buttons")]).unwrap())]).unwrap();
    let mut rng = Pcg32::seed_from_u64(2);
    for text in
        ["1d20+5", "4d6kh3", "500d6!>5>4", "20d6r1dl2", "{1d8!,d%oe}k/3", "{2d6+2d8}k3", "(1d4)t[Purse]"]
    {
        let expr = Expr::parse(text).unwrap();
        let allocated =
            allocation_counter::measure(|| (0..50).for_each(|_| _ = tables.total(&expr, &mut rng).unwrap()));
        assert_eq!(allocated.count_total, 0, "{text}");
    }
}

#[test]
fn results_survive_json_and_cross_threads() {
    fn shareable<T: Clone + Send + Sync + std::fmt::Debug>() {}
    shareable::<(Expr, Tables, OpenEnded, Roll, fateloom_dice::Error)>();

    let roll = roll("2d6kh/3 - 1/7", 6, &[2, 5]);
    assert_eq!(serde_json::from_str::<Roll>(&serde_json::to_string(&roll).unwrap()).unwrap(), roll);
    assert_eq!(serde_json::to_string(&Number::from(3)).unwrap(), "3");
}
