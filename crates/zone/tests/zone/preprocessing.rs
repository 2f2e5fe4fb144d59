//! Directives, macros and arithmetic.

use crate::{map, read};

#[test]
fn only_the_first_true_branch_is_read() {
    let conditions = [
        ("#ifdef SET", true),
        ("#ifdef UNSET", false),
        ("#ifndef UNSET", true),
        ("#ifdef GONE", false),
        ("#if 0", false),
        ("#if UNSET", false),
        ("#if SET > 2 && !defined(UNSET) // why", true),
        ("#if defined SET && (SET % 2 == 0 || 1 << 2 != 4)", false),
        ("#if UNSET && 1 / UNSET", false),
    ];
    for (condition, holds) in conditions {
        let text = format!(
            "#define SET 3\n#define GONE\n#undef GONE\n {condition}\nyes end\n#elif 1\nno end\n#elif 1\nlate end\n\
             #else\nlast end\n# endif"
        );
        assert_eq!(map(&text), if holds { "yes:" } else { "no:" }, "{condition}");
    }
}

#[test]
fn nothing_in_an_inactive_block_counts() {
    let text = "#if 0\n#define b c\n#error no\n#if 1 / 0\nx end\n#else\ny end\n#endif\n\"\n#endif\n\" it's\n#endif\nb end";
    assert_eq!(map(text), "b:");
}

#[test]
fn macros_expand_as_in_c() {
    let cases = [
        ("#define GO(way, room) way to room;\na GO(up, b) GO(\ndown,\nc@y) end", "a: up b, down c@y"),
        ("#define ID(x) x\na up to ID(ID(b)); end", "a: up b"),
        ("#define CELL(n, m) cell_##n##m\nCELL(1,) up to CELL(2, b); end", "cell_1: up cell_2b"),
        ("#define JOIN(x, y) to x##y\na up JOIN(, b); end", "a: up b"),
        ("#define b(x) c\na up to b; end", "a: up b"),
        ("#define UPWARD() up to b;\na UPWARD() end", "a: up b"),
        ("#define TO b\n#define TO c\na up to TO; end", "a: up c"),
        ("#define WAYS up to b; // first \\\n down to c;\na WAYS end", "a: up b, down c"),
        ("#define north exit[0]\na north to b; end", "a: north b"),
        ("#define PAIR(x, y) x\n%zone %mobiles m PAIR(1) end %rooms a end %end", "a:"),
    ];
    for (text, expected) in cases {
        assert_eq!(map(text), expected, "{text}");
    }
    let room = &read("#define NAMED(x) title #x descr \"x\"\na NAMED(Tom's  hut) end").rooms[0];
    assert_eq!((&*room.title, &*room.about), ("Tom's hut", "x"));
}

#[test]
fn numbers_follow_the_usual_rules() {
    let sums = [
        ("2+3*4", 14),
        ("(2+3)*4", 20),
        ("20-5-3", 12),
        ("7/2", 3),
        ("-3+0x1F", 28),
        ("{1,{3,8}}", 11),
        ("010", 10),
    ];
    for (sum, expected) in sums {
        let text = format!("#define SUM ({sum})\na up difficulty SUM; down difficulty {sum} to a; end");
        assert!(read(&text).rooms[0].exits.iter().all(|exit| exit.difficulty == expected), "{sum}");
    }
}
