//! What the notation accepts, how it prints, and what it refuses before any throw.

use fateloom_dice::{ErrorKind, Expr};

#[test]
fn what_people_type_prints_tidily() {
    for (typed, tidy) in [
        ("d20", "1d20"),
        ("/roll 2D20KL + 5 # disadvantage", "2d20kl1 + 5"),
        ("/R 1W6", "1d6"),
        ("W% – d00 ÷ 4", "1d100 - 1d100 / 4"),
        ("[[d% − 2w6 × 3]]", "(1d100 - 2d6 * 3)"),
        ("[[1d4]]d6", "(1d4)d6"),
        ("[[/r 2d6[fire]]]", "(2d6[fire])"),
        ("4\u{a0}d 6 kh 3\u{200b}", "4d6kh3"),
        ("4d6d1r", "4d6rdl1"),
        ("4d6 dl", "4d6dl1"),
        ("4d6sdl1", "4d6dl1s"),
        ("6d10!10≥8", "6d10!10>8"),
        ("3d6>5!", "3d6>5!"),
        ("3d6>5!k2", "3d6!kh2>5"),
        ("6d10f1>=8", "6d10>8f1"),
        ("4df=-1", "4dF=-1"),
        ("4dFr-1", "4dFr - 1"),
        ("--+1d4*-.50", "1d4 * -0.5"),
        ("d%OE", "1d100oe"),
        ("2d6[# not a comment]", "2d6[# not a comment]"),
        ("T[ Loot ]", "1t[Loot]"),
        ("{1d8!,1d6!}k", "{1d8!, 1d6!}kh1"),
        ("0d0", "0d0"),
    ] {
        let expr = Expr::parse(typed).unwrap();
        assert_eq!(expr.to_string(), tidy);
        assert_eq!(Expr::parse(tidy).unwrap(), expr);
    }
}

#[test]
fn the_longest_expression_still_prints_as_one_that_parses() {
    let expr = Expr::parse(&["d6"; 333].join("+")).unwrap();
    assert_eq!(Expr::parse(&expr.to_string()).unwrap(), expr);
}

#[test]
fn mistakes_are_named_and_placed() {
    use ErrorKind::{BadValue, Malformed, NeverEnds, TooLarge};
    for (text, kind, at_fault) in [
        ("", Malformed, ""),
        ("1 + 2d10<", Malformed, "2d10<"),
        ("1d20 5", Malformed, "5"),
        ("2d6 d8", Malformed, "d8"),
        ("1d6 fire", Malformed, "fire"),
        ("1d20 damage", Malformed, "damage"),
        ("1d6 +", Malformed, "1d6 +"),
        ("2*(1d6", Malformed, "(1d6"),
        ("1d6)", Malformed, ")"),
        ("1d6[fire", Malformed, "[fire"),
        ("1.5d6", Malformed, "1.5"),
        ("3d6>2.5", Malformed, "2.5"),
        ("3d6>+2", Malformed, "3d6>"),
        ("4d6d", Malformed, "4d6d"),
        ("3d6!!!", Malformed, "3d6!!!"),
        ("3d6r1ro2", Malformed, "3d6r1ro2"),
        ("3d6f1", Malformed, "3d6f1"),
        ("3d6>4>5", Malformed, "3d6>4>5"),
        ("1d20oe", Malformed, "1d20oe"),
        ("1d100oe!", Malformed, "1d100oe!"),
        ("{3d20+5}kh1", Malformed, "{3d20+5}kh1"),
        ("{3d6>4}k1", Malformed, "{3d6>4}k1"),
        ("{1d6,1d8}!", Malformed, "!"),
        ("1 + 1d1!", NeverEnds, "1d1!"),
        ("1d6r<6", NeverEnds, "1d6r<6"),
        ("1d3r3r1r2", NeverEnds, "1d3r3r1r2"),
        ("1d6r<4!>5", NeverEnds, "1d6r<4!>5"),
        ("6000d6 + 4001d6", TooLarge, "4001d6"),
        ("(100*101)t[x]", TooLarge, "(100*101)t[x]"),
        ("1d1000001", TooLarge, "1d1000001"),
        ("1d6+9223372036854775808", TooLarge, "9223372036854775808"),
        ("9223372036854775807+1", TooLarge, "9223372036854775807+1"),
        ("1d0", BadValue, "1d0"),
        ("1d(2-2)", BadValue, "1d(2-2)"),
        ("(-1)d6", BadValue, "(-1)d6"),
        ("1 + 1d6/{0,1}kl", BadValue, "1d6/{0,1}kl"),
        ("1/0d6", BadValue, "1/0d6"),
    ] {
        let error = Expr::parse(text).expect_err(text);
        assert_eq!((error.kind(), &text[error.span().unwrap()]), (kind, at_fault), "{text}: {error}");
    }
}

#[test]
fn errors_read_as_one_line_with_the_limit_and_the_fix() {
    let said = |text: &str| Expr::parse(text).unwrap_err().to_string();
    assert_eq!(said("2d10<"), "`2d10<`: expected a number after \"<\"");
    assert_eq!(said("20000d6"), "`20000d6`: this has 20,000 dice or draws; the limit is 10,000");
    assert_eq!(
        said("1d6r<6"),
        "`1d6r<6`: this rerolls every face (\"<6\" includes 6); try `ro`, which rerolls once"
    );
    assert_eq!(said("flor(1d6/2)"), "`flor`: expected a number or dice; did you mean `floor`?");
    assert_eq!(said("2d6x3"), "`x3`: this is left over; to multiply, write \"*\"");
}

#[test]
fn limits_are_inclusive() {
    let nested = |depth: usize| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    let padded = |length: usize| format!("1d6 #{}", "é".repeat(length - 5));
    for fine in [&nested(32), &padded(1000), "10000d6", "1d1000000", "9223372036854775807"] {
        Expr::parse(fine).unwrap();
    }
    assert_eq!(Expr::parse(&nested(33)).unwrap_err().kind(), ErrorKind::TooDeep);
    assert_eq!(Expr::parse(&padded(1001)).unwrap_err().limit(), Some(1000));
}

#[test]
fn an_expression_is_stored_as_its_notation() {
    let expr: Expr = serde_json::from_str("\"4D6k3\"").unwrap();
    assert_eq!(serde_json::to_string(&expr).unwrap(), "\"4d6kh3\"");
    assert!(serde_json::from_str::<Expr>("\"1d0\"").is_err());
}
