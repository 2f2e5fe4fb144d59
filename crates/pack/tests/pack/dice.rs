//! Dice in expressions, and tables in packs and in files of their own.

use fateloom_pack::spec::{Row, RowSpec, TableSpec};
use fateloom_pack::{Pack, PackError};

use crate::mistakes::refused;
use crate::{assert_same, define, defs_of};

const LOOT: &str = "d6,Loot\n1-4,Rags\n5-6,A ring\n";

#[track_caller]
fn refused_in_action(field: &str, says: &str) {
    refused(
        &format!("table.sky.rows = ['sun', 'rain']\ntable.purse.rows = '[[2d6]] coins'\n[action.a]\n{field}"),
        says,
    );
}

fn folder(files: &[(&str, &str)]) -> Result<Pack, PackError> {
    Pack::from_files("", files.iter().copied())
}

fn rows(pack: &Pack, table: &str) -> Vec<(i64, i64, String)> {
    let defs = define(pack);
    defs.tables.get(table).unwrap().rows().iter().map(|row| (row.from, row.to, row.text.clone())).collect()
}

fn loot() -> Vec<(i64, i64, String)> {
    vec![(1, 4, "Rags".into()), (5, 6, "A ring".into())]
}

/// Holds a pack whose table is in `loot.csv` to one mistake, on that line of that file.
#[track_caller]
fn refused_in_file(text: &str, (file, line): (&str, u32), says: &str) {
    let pack = "action.a.then = 'kept.x = draw(loot)'\ntable.loot.file = 'loot.csv'";
    let error = folder(&[("pack.toml", pack), ("loot.csv", text)]).unwrap_err();
    let [mistake] = error.diagnostics() else { panic!("{error}") };
    assert_eq!((mistake.file.as_deref(), mistake.line), (Some(file), Some(line)), "{error}");
    assert!(error.to_string().contains(says), "{error}");
}

#[test]
fn a_mistake_in_notation_is_shown_at_its_place() {
    refused_in_action("then = 'money += 2 + §1d0'", "at least 1 side");
    refused_in_action("then = 'money += 2d6§x'", "x");
    refused_in_action("then = \"money += roll('2 + §1d6r<6')\"", "try `ro`");
    refused_in_action("then = \"money += roll(\\\"2 + §1d6r<6\\\")\"", "try `ro`");
    refused_in_action("then = \"money += roll('§20000d6')\"", "the limit is 10000");
    refused_in_action("then = \"money += roll('1 + 2t[§prse]')\"", "did you mean `purse`?");
    refused_in_action("then = 'money += roll(§money)'", "dice notation in quotes");
    refused_in_action("then = \"money += roll('1d6', §101)\"", "at most 100 times");
    refused_in_action("when = '§1d6'", "as in `1d6 > 0`");
}

#[test]
fn notation_that_needs_quotes_says_so() {
    refused_in_action("then = 'money += §3d6!>5'", "roll('3d6!>…')");
    refused_in_action("then = 'money += §2d6ro<2'", "put a space");
    refused_in_action("then = 'money += §2t[purse]'", "roll('…')");
    refused_in_action("then = 'money += §{1d6, 1d8}kh1'", "roll('…')");
    refused_in_action("then = 'money += (1d4)§d6'", "roll('1d6', times)");
}

#[test]
fn an_expression_takes_at_most_a_thousand_throws() {
    defs_of("action.a.when = [\"1000d6 > 0\", \"roll('10d6', age) > 0\", \"roll('500d6', 2) > 0\"]");
    refused_in_action("when = '600d6 + §401d6 + 1d6 > 0'", "found 1001");
    refused_in_action("when = \"roll(§'11d6', age) > 0\"", "found 1100");
    // A d2 that explodes is thrown twice on average.
    refused_in_action("when = '§600d2! > 0'", "found 1200");
    // The draw, the die that chooses its row, and the dice in that row.
    refused("table.t.rows = '[[999d6]]'\naction.a.then = \"log('{table.§t}')\"", "found 1001");
}

#[test]
fn a_draw_names_a_table_and_suits_its_place() {
    refused_in_action("when = \"draw(§ski) == 'sun'\"", "did you mean `sky`?");
    refused_in_action("then = \"log('It is {table.§ski}')\"", "did you mean `sky`?");
    refused_in_action("then = 'money += §draw(sky)'", "roll('1t[sky]')");
    refused_in_action("when = '§draw(sky)'", "compare it");
    refused_in_action("when = \"draw(§purse) == '7 coins'\"", "only be stored");
    refused_in_action("then = \"kept.x = if draw(§purse) == '' then draw(purse) else ''\"", "only be stored");
}

#[test]
fn an_id_that_looks_like_a_die_stays_an_id() {
    let pack = "variables = ['d6', 'd']\nplace.d4 = {}\nlingering.d8_curse = {}\ntable.d20.rows = 'x'
        action.a.when = ['var.d6 > var.d%3', 'at(d4)', 'd4 == here', 'here == d4', 'd4 == 4']
        action.a.then = ['linger(d8_curse)', 'emit(d6, draw(d20))']";
    let spelt_out = pack.replace("(d4)", "(place.d4)").replace("d4 == h", "place.d4 == h");
    let spelt_out = spelt_out.replace("== d4", "== place.d4").replace("d4 == 4", "1d4 == 4");
    let tests = |toml| {
        let defs = defs_of(toml);
        Vec::from_iter(defs.actions.iter().flat_map(|(_, action)| &action.when).map(|when| when.expr.clone()))
    };
    assert_eq!(tests(pack), tests(&spelt_out));
}

#[test]
fn rows_go_by_weight_or_by_range_in_a_file_or_in_code() {
    let toml = "table.a.rows = [{ text = 'Rags', weight = 4 }, { text = 'No', weight = 0 }, { text = 'A ring', weight = 2 }]
        table.b = { dice = 'd6', rows = [{ roll = [5, 6], text = 'A ring' }, { roll = [1, 4], text = 'Rags' }] }
        table.c.rows = ['x', 'y']";
    let written = Pack::from_toml(toml).unwrap();
    assert_eq!([rows(&written, "a"), rows(&written, "b")], [loot(), loot()]);
    assert_eq!(rows(&written, "c"), [(1, 1, "x".into()), (2, 2, "y".into())]);

    let weighed =
        [("Rags", 4), ("No", 0), ("A ring", 2)].map(|(text, weight)| RowSpec::new(text).weight(weight));
    let ranged = [RowSpec::new("A ring").roll([5, 6]), RowSpec::new("Rags").roll([1, 4])];
    let built = Pack::builder()
        .table("a", TableSpec::default().rows(weighed))
        .table("b", TableSpec::default().dice("d6").rows(ranged))
        .table("c", TableSpec::default().rows([Row::from("x"), RowSpec::new("y").into()]));
    assert_same(&define(&built.build().unwrap()), &define(&written));
}

#[test]
fn a_mistake_in_a_table_is_not_blamed_on_what_draws_from_it() {
    let table = |fields: &str, says| refused(&format!("action.a.then = 'kept.x = draw(t)'\n{fields}"), says);
    table("[table.§t]", "needs `rows` or a `file`");
    table("table.t.rows = ['a', §'[[1d0]]']", "at least 1 side");
    table("table.t.rows = §[{ text = 'a', weight = 0 }]", "any weight");
    table("table.t.rows = [{ text = 'a', weight = §-1 }]", "a whole number");
    table("table.t.rows = [§{ weight = 1 }]", "`text` is missing");
    table("table.t.rows = [{ text = 'a', roll = §1 }]", "no `dice`");
    table("table.t = { dice = '1 + §1d0', rows = { text = 'a', roll = 1 } }", "at least 1 side");
    table("table.t = { dice = 'd6', rows = [§'a'] }", "each row has a `roll`");
    table("table.t = { dice = 'd6', rows = { text = 'a', roll = §1.5 } }", "a whole number");
    table("table.t = { dice = 'd6', rows = { text = 'a', roll = §[6, 1] } }", "write [1, 6]");
    table(
        "table.t = { dice = 'd6', rows = §[{ text = 'a', roll = 1 }, { text = 'b', roll = 3 }] }",
        "gap at 2",
    );
    table("table.gems.rows = 'jet'\ntable.t.rows = ['a', 'a [[1t[§gem]]]']", "did you mean `gems`?");
    table("table.§t.rows = ['a', '[[1t[u]]]']\ntable.u.rows = '[[1t[t]]]'", "t > u > t");
    table("table.t.rows = 'a'\ntable.§T.rows = 'b'", "ignore case");
    table("table.t.rows = 'a'\ntable.§'a]'.rows = 'b'", "brackets");
    table("table.t.file = §'loot.csv'", "unknown file `loot.csv`");
    table("table.t.file = §'/loot.csv'", "relative to this file");
}

#[test]
fn a_table_file_lies_beside_the_file_that_names_it_and_travels_with_the_pack() {
    let utf16: Vec<u8> = LOOT.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        ("pack.toml", "include = 'more/a.toml'\ntable.own.file = 'loot.md'".into()),
        ("loot.md", "- Mud\n- Moss".into()),
        ("more/a.toml", "table.loot.file = 'loot.md'\ntable.same.file = '../more/loot.md'".into()),
        ("more/loot.md", utf16),
    ];
    let pack = Pack::from_files("", files).unwrap();
    assert_eq!(Vec::from_iter(pack.files()), ["more/a.toml", "pack.toml", "loot.md", "more/loot.md"]);
    let carried = serde_json::from_str(&serde_json::to_string(pack.source()).unwrap()).unwrap();
    let pack = Pack::from_source(carried).unwrap();
    assert_eq!([rows(&pack, "loot"), rows(&pack, "same")], [loot(), loot()]);
    assert_eq!(rows(&pack, "own"), [(1, 1, "Mud".into()), (2, 2, "Moss".into())]);
}

#[test]
fn a_table_in_json_is_not_read_as_part_of_its_folder() {
    let foundry = r#"{ "formula": "1d6", "results": [{ "range": [1, 4], "text": "Rags" }, { "range": [5, 6], "text": "A ring" }] }"#;
    for namer in ["a.toml", "z.toml"] {
        let pack = folder(&[(namer, "table.loot.file = 'loot.json'"), ("loot.json", foundry)]).unwrap();
        assert_eq!(rows(&pack, "loot"), loot());
    }
    assert!(folder(&[("pack.json", r#"{ "table": { "t": { "file": "pack.json" } } }"#)]).is_err());
}

#[test]
fn a_later_file_can_swap_a_file_for_rows() {
    let over = |fields| {
        let pack = format!("include = 'base.toml'\n[table.loot]\n{fields}");
        folder(&[("pack.toml", &pack), ("base.toml", "table.loot.file = 'loot.csv'"), ("loot.csv", LOOT)])
    };
    assert_eq!(rows(&over("file = ''\nrows = 'Mud'").unwrap(), "loot"), [(1, 1, "Mud".into())]);
    assert!(over("rows = 'Mud'").unwrap_err().to_string().contains("file = \"\""));
}

#[test]
fn a_mistake_in_a_table_file_gives_that_file_and_line() {
    refused_in_file("d6,Loot\n1-3,Rags\n\n5-6,A ring", ("loot.csv", 4), "gap at 4");
    refused_in_file("d6,Loot\r\n1-4,Rags\r\n5-6,[[1d0]] rings", ("loot.csv", 3), "at least 1 side");
    refused_in_file("d6,Loot\n1-4,Rags\n5-6,[[1t[gems]]]", ("loot.csv", 3), "unknown table `gems`");
    refused_in_file("d6,Loot\n1-4,Ra\u{1b}[2Jgs\n5-6,A ring", ("loot.csv", 2), "control characters");
    refused_in_file("", ("pack.toml", 2), "loot.csv");
    refused_in_file("PK\u{3}\u{4}", ("pack.toml", 2), "save it as CSV");
    refused_in_file(&"x".repeat(4_000_001), ("pack.toml", 2), "the limit is 4000000");
}

#[test]
fn table_files_count_toward_the_limit_on_files() {
    let with = |count: usize| {
        let pack: String = (0..count).map(|n| format!("table.t{n}.file = '{n}.csv'\n")).collect();
        let tables = (0..count).map(|n| (format!("{n}.csv"), LOOT.to_owned()));
        Pack::from_files("pack.toml", tables.chain([("pack.toml".to_owned(), pack)]))
    };
    assert_eq!(with(999).unwrap().files().count(), 1000);
    assert!(with(1000).unwrap_err().to_string().contains("at most 1000 files"));
}
