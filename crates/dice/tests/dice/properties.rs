//! What must hold for any input.

use fateloom_dice::{Expr, Mark, Table, Tables};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Up to `most` of these `~`-separated pieces, in any order.
fn jumble(pieces: &'static str, most: usize) -> impl Strategy<Value = String> + Clone {
    prop::collection::vec(select(pieces.split('~').collect::<Vec<_>>()), 0..=most)
        .prop_map(|pieces| pieces.concat())
}

fn one_of(pieces: &'static str) -> impl Strategy<Value = &'static str> + Clone {
    select(pieces.split('~').collect::<Vec<_>>())
}

fn dice() -> impl Strategy<Value = String> + Clone {
    let modifiers = jumble("r~r2~ro<2~!~!!~!p~!3~k2~kl~d1~dh~>3~=2~<1~>3f1~cs~cf>2~s~sd", 3);
    (one_of("~0~2~3~(1d3)"), one_of("d4~d6~dF~W8~d(1d2+3)"), modifiers, one_of("~~~[a b]"))
        .prop_map(|(count, die, modifiers, label)| format!("{count}{die}{modifiers}{label}"))
}

/// Text that is mostly sound notation.
fn notation() -> impl Strategy<Value = String> {
    let selection = || one_of("~k~kl2~dl~>3~k2>4f<1");
    let pool = (dice(), prop_oneof![dice(), Just("1.5".into())], selection())
        .prop_map(|(first, second, selection)| format!("{{{first}+{second}}}{selection}"));
    let leaf = prop_oneof![4 => dice(), 1 => pool, 1 => one_of("2~0.25~7[x]").prop_map(String::from)];
    leaf.prop_recursive(2, 4, 2, move |inner| {
        prop_oneof![
            (inner.clone(), one_of("+~ - ~*2+~/2-~+-"), inner.clone())
                .prop_map(|(a, sign, b)| format!("{a}{sign}{b}")),
            (one_of("~-~floor~ceil~round~abs"), inner.clone()).prop_map(|(name, a)| format!("{name}({a})")),
            (inner.clone(), inner, selection())
                .prop_map(|(a, b, selection)| format!("{{{a},{b}}}{selection}")),
        ]
    })
}

fn scraps_of_notation() -> impl Strategy<Value = String> {
    let pieces = "d~d6~2d~1~0~00~9223372036854775807~.~%~F~oe~r~o~!~p~k~h~l~s~c~f~>~<~=~≥~-~−~+~*~/~(~)~[~]~[[~]]~{~}~,~ ~t[~abs~#~é";
    prop_oneof![4 => jumble(pieces, 10), 1 => any::<String>()]
}

fn scraps_of_a_table() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "\n~\n~\n1~\n2~1~0~00~-~–~9223372036854775807~,~;~\t~|~ ~\"~ \"~d6~weight~from~to~%~/~Jan~é~[[~]]~\n|-|-|\n~\\~- ~#~*~.~sep=~{\"results\":[{\"text\":\"~\"}]}~<p>~@a[]{~\n```\n";
    prop_oneof![9 => jumble(pieces, 24).prop_map(String::into_bytes), 1 => any::<Vec<u8>>()]
}

/// A sound file of some format, with a few stretches overwritten. Scraps alone seldom get far into a reader.
fn damaged_table() -> impl Strategy<Value = Vec<u8>> {
    let files = select(vec![
        "Loot\nd6,Item\n1-4,\"[[2d6]] gold, loose\"\n5-6,[[2t[self]]]\n",
        "```csv\nweight;item\n0,5;[[1d4]]00\n1/6;Rope\n```\n",
        "# Loot\n| 2d6 | Item |\n|--|--|\n| 2–7 | a \\| b |\n| 8+ | [[(1d3)d6!]] |\n",
        "d100 Loot\n01–95 A pit,\n      deep\n96–00 [[t[self]]]\n",
        r#"{"formula":"1d4","results":[{"text":"<p>a</p>","range":["1",3]},{"name":"@A[b]{c}","range":[4,"4"]}]}"#,
        r#"{"results":[{"text":"a","weight":"2"},{"description":"[[1d6]]","weight":0.5}]}"#,
        r#"{"dice":"1d4","rows":[{"from":1,"to":1,"text":"a"},{"from":2,"to":4,"text":"b"}]}"#,
    ]);
    let patch = one_of("~0~9~-~9223372036854775807~-9223372036854775808~1e308~.5~\"~,~\n~|~[[~]]~é~\0");
    (files, prop::collection::vec((any::<Index>(), 0..3_usize, patch), 0..4)).prop_map(|(file, patches)| {
        let mut bytes = file.as_bytes().to_vec();
        for (at, length, patch) in patches {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), patch.bytes());
        }
        bytes
    })
}

/// Text near and past the limits on length and depth.
fn runaway_notation() -> impl Strategy<Value = String> {
    let (before, after) = (one_of("(~{~[[~-~abs(~1d(~1+~9~é"), one_of("~)~}k~]]~)d6~r1~!~*9"));
    (before, after, prop_oneof![0..40_usize, 0..3_000_usize])
        .prop_map(|(before, after, times)| format!("{}d6{}", before.repeat(times), after.repeat(times)))
}

proptest! {
    #![proptest_config(config(10_000))]

    #[test]
    fn any_text_parses_and_prints_back_or_is_refused_in_place(text in prop_oneof![4 => scraps_of_notation(), 4 => notation(), 1 => runaway_notation()]) {
        match Expr::parse(&text) {
            Ok(expr) => prop_assert_eq!(Expr::parse(&expr.to_string()), Ok(expr)),
            Err(error) => prop_assert!(error.span().and_then(|span| text.get(span)).is_some(), "{}", error),
        }
    }

    #[test]
    fn a_total_and_a_breakdown_use_the_same_throws(text in prop_oneof![scraps_of_notation(), notation()], seed: u64) {
        let Ok(expr) = Expr::parse(&text) else { return Ok(()) };
        let (mut rng, mut twin) = (Pcg32::seed_from_u64(seed), Pcg32::seed_from_u64(seed));
        let total = expr.total(&mut rng);
        prop_assert_eq!(&total, &expr.roll(&mut twin).map(|roll| roll.total));
        prop_assert!(total.is_err() || rng == twin);
    }

    #[test]
    fn the_marks_account_for_the_total(text in dice(), seed: u64) {
        let Ok(roll) = Expr::parse(&text).and_then(|expr| expr.roll(&mut Pcg32::seed_from_u64(seed))) else { return Ok(()) };
        let throws = &roll.terms.last().unwrap().throws;
        let marked = |mark| throws.iter().filter(|throw| throw.marks.contains(&mark)).count() as i64;
        let counted = marked(Mark::Success) - marked(Mark::Failure);
        let summed: i64 = throws.iter().filter(|throw| !throw.marks.contains(&Mark::Dropped)).map(|throw| throw.value).sum();
        let is_count = marked(Mark::Success) + marked(Mark::Failure) > 0 || roll.total == 0.into();
        prop_assert_eq!(roll.total, if is_count { counted } else { summed }.into());
    }

    #[test]
    fn any_file_is_a_sound_table_or_is_refused(bytes in prop_oneof![scraps_of_a_table(), damaged_table()]) {
        let Ok(table) = Table::read(&bytes) else { return Ok(()) };
        prop_assert!(table.rows().windows(2).all(|pair| pair[0].from <= pair[0].to && pair[0].to + 1 == pair[1].from));
        prop_assert_eq!(Table::parse(&serde_json::to_string(&table).unwrap()), Ok(table));
    }

    #[test]
    fn any_table_that_loads_draws_a_row_or_names_its_fault(bytes in damaged_table(), seed: u64) {
        let Ok(tables) = Table::read(&bytes).and_then(|table| Tables::new([("self", table)])) else { return Ok(()) };
        prop_assert!(tables.cost(&"t[self]".parse().unwrap()).unwrap() >= 1.0);
        match tables.draw("self", &mut Pcg32::seed_from_u64(seed)) {
            Ok(drawn) => prop_assert!(drawn.row < tables.get("self").unwrap().rows().len()),
            Err(error) => prop_assert!(error.to_string().contains("self"), "{}", error),
        }
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn rolls_follow_their_odds(text in notation()) {
        const ROLLS: u32 = 2_000;
        let Ok(expr) = Expr::parse(&text) else { return Ok(()) };
        let odds = expr.odds().unwrap();
        let (mut rng, mut sum) = (Pcg32::seed_from_u64(3), 0.0);
        for _ in 0..ROLLS {
            let total = expr.total(&mut rng).unwrap();
            prop_assert!(odds.pmf().binary_search_by_key(&total, |&(value, _)| value).is_ok());
            sum += total.to_f64();
        }
        let allowed = 5.0 * odds.std_dev() / f64::from(ROLLS).sqrt() + 0.005;
        prop_assert!((sum / f64::from(ROLLS) - odds.mean()).abs() <= allowed);
    }
}
