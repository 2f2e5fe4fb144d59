//! Tables built in code, and drawing from them.

use fateloom_dice::{Error, ErrorKind, Expr, Table, Tables};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use crate::loaded::{Loaded, loaded};

fn even(rows: &[&str]) -> Table {
    Table::weighted(rows.iter().map(|&text| (1, text))).unwrap()
}

fn expr(text: &str) -> Expr {
    text.parse().unwrap()
}

/// Tables `0`, `1`, ... that each draw from the next through `around`, the last being worth 7.
fn chain(length: usize, around: impl Fn(String) -> String) -> Result<Tables, Error> {
    let row = |at: usize| {
        if at + 1 < length { format!("[[{}]]", around(format!("t[{}]", at + 1))) } else { "7".into() }
    };
    Tables::new((0..length).map(|at| (at.to_string(), even(&[&row(at)]))))
}

#[test]
fn weights_become_ranges() {
    let table = Table::weighted([(3, "rain"), (0, "frogs"), (1, "hail")]).unwrap();
    let rows: Vec<_> = table.rows().iter().map(|row| (row.from, row.to, row.text.as_str())).collect();
    assert_eq!((table.dice(), rows), (&expr("1d4"), vec![(1, 3, "rain"), (4, 4, "hail")]));
    assert_eq!(Table::weighted([(3_000_000, "a"), (1_000_000, "b")]).unwrap().dice(), &expr("1d4"));
    assert_eq!(Table::weighted([(1_000_000, "a"), (1, "b")]).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn ranges_must_join_and_the_ends_take_what_is_beyond() {
    let table = Table::ranged(expr("1d6+2"), [(5..=6, "high"), (4..=4, "low")]).unwrap();
    assert_eq!([3, 4, 5, 8].map(|roll| table.row(roll).text.as_str()), ["low", "low", "high", "high"]);
    let said = |rows: [_; 2]| Table::ranged(expr("1d6"), rows).unwrap_err().to_string();
    assert_eq!(said([(1..=2, "a"), (5..=6, "b")]), "there is a gap at 3-4, between `a` and `b`");
    assert_eq!(said([(1..=3, "a"), (3..=6, "b")]), "the rows `a` and `b` overlap on 3");
}

#[test]
fn a_row_makes_the_rolls_in_its_text() {
    let loot = even(&["[[1d6*10]] gold and [[2t[gems]]] from [[Old Tom]]", "nothing"]);
    let tables = Tables::new([("Loot", loot), ("gems", even(&["jet", "an opal"]))]).unwrap();
    let throws = || Loaded(vec![(1, 2), (4, 6), (2, 2), (1, 2)].into_iter());
    let drawn = tables.draw("loot", &mut throws()).unwrap();
    assert_eq!(drawn.text, "40 gold and an opal, jet from [[Old Tom]]");
    assert_eq!((drawn.row, drawn.value, drawn.inline.len()), (0, 0.into(), 2));
    assert_eq!(
        tables.roll(&expr("t[LOOT]+1"), &mut throws()).unwrap().to_string(),
        format!("1t[LOOT] ({drawn}) + 1 = 1")
    );
}

#[test]
fn a_row_is_worth_its_text_if_that_is_a_number() {
    let tables = Tables::new([("pay", even(&["-2.5", "3 coins", "[[1d4]]", "[[1d4]]00"]))]).unwrap();
    for (faces, worth) in [([1].as_slice(), -2.5), (&[2], 0.0), (&[3, 2], 2.0), (&[4, 2], 200.0)] {
        assert_eq!(tables.total(&expr("t[pay]"), &mut loaded(4, faces)).unwrap().to_f64(), worth);
    }
    assert!((tables.odds(&expr("3t[pay]")).unwrap().mean() - 3.0 * 250.0 / 4.0).abs() < 1e-12);
    tables.total(&expr("10000t[pay]*0"), &mut loaded(4, &[1; 10_000])).unwrap();
}

#[test]
fn references_are_checked_up_front() {
    let error = Tables::new([("loot", even(&["[[t[gem]]]"])), ("gems", even(&["jet"]))]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "in table `loot`, `t[gem]`: there is no table named `gem`; did you mean `gems`?"
    );
    assert!(Tables::new([("a", even(&["1"])), ("A", even(&["2"]))]).is_err());

    let error =
        Tables::new([("loot", even(&["[[t[gems]]]"])), ("gems", even(&["[[t[loot]]]"]))]).unwrap_err();
    assert_eq!(error.to_string(), "tables nest too deep: gems > loot > gems; the limit is 32");
    assert_eq!(chain(32, |draw| draw).unwrap().total(&expr("t[0]"), &mut loaded(1, &[1; 32])), Ok(7.into()));
    assert_eq!(chain(33, |draw| draw).unwrap_err().kind(), ErrorKind::TooDeep);
}

#[test]
fn a_table_may_say_roll_twice_unless_the_host_forbids_it() {
    let loot = || [("loot", even(&["a ring", "[[2t[loot]]]"]))];
    let tables = Tables::new(loot()).unwrap();
    assert_eq!(tables.draw("loot", &mut loaded(2, &[2, 1, 1])).unwrap().text, "a ring, a ring");
    let error = tables.total(&expr("1+t[loot]"), &mut loaded(2, &[2; 32])).unwrap_err();
    assert_eq!(error.to_string(), "`t[loot]`: tables nest too deep: loot > loot; the limit is 32");
    assert_eq!(Tables::acyclic(loot()).unwrap_err().kind(), ErrorKind::TooDeep);
}

#[test]
fn a_fault_in_a_row_points_at_the_draw() {
    let tables = Tables::new([("split", even(&["[[6/(1d2-1)]] each"]))]).unwrap();
    let error = tables.total(&expr("2 + t[split]"), &mut loaded(2, &[1, 1])).unwrap_err();
    assert_eq!((error.span(), error.table()), (Some(4..12), Some("split")));
    assert_eq!(tables.odds(&expr("t[split]")).unwrap_err().kind(), ErrorKind::BadValue);
}

#[test]
fn runaway_tables_are_stopped() {
    let mut rng = Pcg32::seed_from_u64(1);
    let doubling = chain(32, |draw| format!("2{draw}")).unwrap();
    assert_eq!(doubling.roll(&expr("t[0]"), &mut rng).unwrap_err().limit(), Some(10_000));
    assert_eq!(doubling.odds(&expr("t[0]")).unwrap().mean(), 7.0 * f64::from(1_u32 << 31));
    let wordy = Tables::new([("saga", even(&[&"la".repeat(1000)]))]).unwrap();
    assert_eq!(wordy.roll(&expr("10000t[saga]"), &mut rng).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_host_can_embed_expressions_and_tables() {
    fn equals_its_clone<T: Clone + std::fmt::Debug + PartialEq + Send + Sync + 'static>(value: T, other: T) {
        assert_eq!(value.clone(), value);
        assert_ne!(value, other);
    }
    equals_its_clone(expr("2d6"), expr("2d8"));
    equals_its_clone(even(&["a"]), even(&["b"]));
    equals_its_clone(Tables::new([("loot", even(&["a"]))]).unwrap(), Tables::default());
}

#[test]
fn the_cost_of_a_roll_is_known_before_rolling() {
    let bell = Table::ranged(expr("2d6"), [(2..=11, "a"), (12..=12, "[[72d6]]")]).unwrap();
    let risky = Table::ranged(expr("6/(1d6-1)"), [(1..=1, "[[3d6]]"), (2..=6, "[[5d6]]")]).unwrap();
    let tables = Tables::new([
        ("gems", even(&["jet", "[[4d6]] opals"])),
        ("loot", even(&["[[2d6]] gold and [[3t[gems]]]", "dust"])),
        ("again", even(&["a", "b", "c", "[[2t[again]]]"])),
        ("bell", bell),
        ("risky", risky),
    ])
    .unwrap();
    for (text, by_hand) in [
        ("7 + 0d6", 0.0),
        ("10000d6", 10_000.0),
        ("{4d6kh3, 1d20}k", 5.0),
        ("10d6!", 10.0 * 6.0 / 5.0),
        ("1d1000!>2", 1000.0),
        ("1d6r<2r1!", 2.0),
        // 7/6 throws give a face, which is a 6 with a chance of 7/36.
        ("1d6ro!", 7.0 / 6.0 * 36.0 / 29.0),
        ("1d100oe", 1.0 + 0.09 / 0.95),
        ("(1d4*100)d6", 1.0 + 250.0),
        ("1d(1d2*2)!", 1.0 + (2.0 + 4.0 / 3.0) / 2.0),
        // The draw, the throw that chooses a row, and the rows by their chances.
        ("t[gems]", 2.0 + 4.0 / 2.0),
        ("2t[LOOT]", 2.0 * (2.0 + (2.0 + 3.0 * 4.0) / 2.0)),
        ("t[bell]", 3.0 + 72.0 / 36.0),
        // x = 2 + 2x / 4.
        ("t[again]", 4.0),
        // Without odds, the costliest row and the largest count are assumed.
        ("t[risky]", 2.0 + 5.0),
        ("(6/(1d6-1))d6", 1.0 + 10_000.0),
    ] {
        let cost = tables.cost(&expr(text)).unwrap();
        assert!((cost - by_hand).abs() < 1e-8, "{text}: {cost}, not {by_hand}");
    }
    assert_eq!(tables.cost(&expr("t[gem]")).unwrap_err().kind(), ErrorKind::BadValue);
}

/// WebAssembly programs get a stack of one mebibyte.
#[test]
fn the_deepest_nesting_fits_a_browser_stack() {
    let nest = |depth: usize| move |draw| format!("{}{draw}{}", "0+1*-{".repeat(depth), ",0}k".repeat(depth));
    let deepest = move || {
        let (tables, outer) = (chain(32, nest(4)).unwrap(), expr(&nest(32)("t[0]".into())));
        let mut rng = Pcg32::seed_from_u64(1);
        assert_eq!(tables.roll(&outer, &mut rng).unwrap().total, 0.into());
        assert_eq!(tables.odds(&outer).unwrap().mean(), 0.0);
        assert_eq!(
            chain(32, nest(32)).unwrap().total(&outer, &mut rng).unwrap_err().kind(),
            ErrorKind::TooDeep
        );
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(deepest).unwrap().join().unwrap();
}
