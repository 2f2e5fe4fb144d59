//! Broken and runaway zones.

use fateloom_zone::{LARGEST_FILE, import};

#[track_caller]
fn refuses(text: &str, line: usize, marked: &str, cause: &str) {
    let error = import([("z.zon", text)]).expect_err(text);
    let spot = error.spot.as_ref().unwrap();
    assert_eq!((spot.line, &spot.snippet[spot.marked.clone()]), (line, marked), "{error}");
    assert!(
        error.to_string().starts_with(&format!("z.zon:{line}:")) && error.to_string().contains(cause),
        "{error}"
    );
}

#[test]
fn a_bad_value_is_pointed_at() {
    refuses("a\nup difficulty 200+51; end", 2, "200+51", "from 0 to 250, and this is 251");
    refuses("a up difficulty -1; end", 1, "-1", "from 0 to 250");
    refuses("a up difficulty 1 + 5/(2-2); end", 1, "5/(2-2)", "divides by zero");
    refuses("a up difficulty 99999999999999999999; end", 1, "99999999999999999999", "too large");
    refuses("a up difficulty 0x7fffffffffffffff*2; end", 1, "0x7fffffffffffffff*2", "too large");
    refuses("a movement SECT_FEILD end", 1, "SECT_FEILD", "`#define` it");
    refuses("a movement 14 end", 1, "14", "from 0 to 13");
    refuses("a exit[10] to a; end", 1, "10", "from 0 to 9");
    refuses("#define HARD 300\na\n\nup difficulty HARD; end", 4, "HARD", "this is 300");
    refuses("a dilcopy watercurrent@basemove(UP, {\"x\"}, 1); end", 1, "{\"x\"}", "4 messages");
    refuses(&format!("{} end", "a".repeat(199)), 1, &"a".repeat(199), "limit is 200");
}

#[test]
fn what_is_left_open_is_blamed_where_it_starts() {
    refuses("a\ntitle \"Hall\nend", 2, "\"", "string is never closed");
    refuses("a\ntitle \"Hall\ndescr \"Big.\"\nend\nb title \"Yard\" end", 2, "\"", "string is never closed");
    refuses("a end\n/* b\nend", 2, "/*", "comment is never closed");
    refuses("#ifdef X\na end", 1, "ifdef", "no `#endif`");
    refuses("a\ndilbegin x(); end\nb dilbegin y(); dilend end", 2, "dilbegin", "no `dilend`");
    refuses("a\nLIGHT(1 end b end", 2, "(", "never closed");
    refuses("#define F(x) x\na F(1 end", 2, "F", "never closed");
    refuses("a affect id 1\nup to b; end", 1, "affect", "does not end in `;`");
    refuses("a\nup to b\ndown to c; end", 2, "up to b", "expected `;`");
    refuses("%zone z %rooms\na title \"A\"\n%end", 2, "a", "has no `end`");
    refuses("a title \"A\"\nb title \"B\" end", 2, "b", "`a` has no `end`");
    refuses("\n%zone z %rooms a end", 2, "%zone", "no `%end`");
}

#[test]
fn a_slip_that_would_lose_a_room_or_exit_is_not_skipped() {
    refuses("a\nnroth to b; end", 2, "nroth", "not a direction");
    refuses("a\nNORTH to b; end", 2, "NORTH", "not a direction");
    refuses("a\nup to b DOWN to c; end", 2, "up to b", "expected `;`");
    refuses("%zone z\n%room\na end %end", 2, "%room", "no section");
    refuses("%zone z\na end %end", 2, "end", "put `%rooms`");
    refuses("%zone z %end\n%rooms a end", 2, "%rooms", "after `%end`");
    refuses("#define GO(x) up to x;\na GO(b, c) end", 2, "GO", "wrong number of arguments");
    refuses("a end\n#endif", 2, "endif", "has no `#if`");
    refuses("%zone ../up %end", 1, ".", "zone's name");
}

#[test]
fn a_room_given_twice_names_both_places() {
    refuses("a end\nb end\na end", 3, "a", "`a@z` is defined twice; the first is at z.zon:1");
    let error = import([("one/z.zon", "\na end"), ("two/z.zon", "a end")]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "two/z.zon:1:1: the room `a@z` is defined twice; the first is at one/z.zon:2"
    );
}

#[test]
fn runaways_are_refused_with_their_limit() {
    refuses("#define A A\nA", 2, "A", "limit is 64");
    refuses("#define A x B\n#define B A y\n\nA", 4, "A", "limit is 64");
    refuses("#define F(x) x(x)\nF(F)", 2, "F", "limit is 64");
    let doubling: String = (1..40).map(|n| format!("#define M{n} M{0} M{0}\n", n - 1)).collect();
    for seed in ["", "x", &format!("\"{}\"", "x".repeat(9999))] {
        refuses(&format!("#define M0 {seed}\n{doubling}M39"), 41, "M39", "limit is 4 MiB");
    }
    refuses(&format!("#define D(x) x x\n{}x{}", "D(".repeat(40), ")".repeat(40)), 2, "D", "limit is 4 MiB");
    refuses(&format!("a movement {}", "(".repeat(9999)), 1, "(", "limit is 64");
}

#[test]
fn a_file_that_is_no_zone_is_refused_whole() {
    let refusal =
        |files: &[&[u8]]| import(files.iter().map(|bytes| ("z.zon", bytes))).unwrap_err().to_string();
    assert_eq!(refusal(&[&vec![b' '; LARGEST_FILE + 1]]), "z.zon: the file is over the limit of 4 MiB");
    assert_eq!(refusal(&[b"// to do"]), "z.zon: there is no `%zone` and no room in this file");
    assert!(refusal(&[b"\x7fELF\x02\x01"]).contains("not a text file"));
    let large = format!("%zone %end /*{}*/", " ".repeat(LARGEST_FILE - 20));
    assert!(refusal(&[large.as_bytes(); 17]).contains("together are over the limit of 64 MiB"));
}
