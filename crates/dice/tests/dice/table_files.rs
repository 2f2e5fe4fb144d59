//! Tables as people save them.

use fateloom_dice::{ErrorKind, Table, limits};

/// The table on one line, as `1d6: 1-2 a | 3-6 b`.
fn outline(table: &Table) -> String {
    let rows: Vec<_> =
        table.rows().iter().map(|row| format!("{}-{} {}", row.from, row.to, row.text)).collect();
    format!("{}: {}", table.dice(), rows.join(" | "))
}

fn read(text: &str) -> String {
    outline(&Table::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}")))
}

const CATCH: &str = "1d100: 1-9 Äsche | 10-10 Pike, small | 11-100 Weed";

#[test]
fn a_last_row_without_its_key_is_no_note() {
    for text in ["Result,Weight\na,1\nb,2\nc,\n", "d6,Result\n1-2,a\n3-4,b\n,c\n"] {
        let error = Table::parse(text).unwrap_err().to_string();
        assert!(error.contains("line 4") && error.contains("`c`"), "{error}");
    }
}

#[test]
fn one_table_reads_alike_in_every_layout() {
    for text in [
        "roll,catch\n01-09,Äsche\n10,\"Pike, small\"\n11-00,Weed\n",
        "1-9, Äsche\n10, \"Pike, small\"\n11-100, Weed",
        "1-9,Äsche\n10,Pike, small\n11-100,Weed",
        "Fang;\r\n;\r\nW100;Ergebnis\r\n01–09;Äsche\r\n;\r\n10;Pike, small\r\n11–00;Weed\r\n;\r\nQuelle: Opa;\r\n",
        "sep=:\nd%:Catch\n1-9:Äsche\n10:Pike, small\n11-00:Weed",
        "Saved,2024-01-05\n\n,Catch,Roll\n,Weed,11—100\n,Äsche,'1-9\n,\"Pike, small\",10.0",
        "\tfrom\tto\ttext\n0\t1\t9\tÄsche\n1\t10\t\tPike, small\n2\t11\t100\tWeed",
        "d100,Catch,Chance\n1-9,Äsche,9%\n10,\"Pike, small\",1%\n11-100,Weed,90%\nTotal,,100%",
        "d100|Catch|d100|Catch\n1-9|Äsche|11-00|Weed\n10|Pike, small||",
        "#;Catch;Chance\n1;Äsche;9%\n2;Pike, small;1%\n3;Weed;90%",
        "Weight;Catch;No.\n9;Äsche;1\n1;Pike, small;2\n90;Weed;3",
        "#;Catch;Weight\n1-9;Äsche;9\n10;Pike, small;1\n11-100;Weed;90",
        "Catch;Weight\nÄsche;9\nPike, small;1\nWeed;90\n;\nFrom the old book;",
        "Catch;Weight\nÄsche;9\nPike, small;1\nWeed;90",
        "9%\tÄsche\n1%\tPike, small\n90%\tWeed",
        "weight;catch\n0,09;Äsche\n0,01;Pike, small\n0,9;Weed",
        "# Catch\n\nCast once.\n\nd% | Catch\n:-:|--\n**01–09** | Äsche\n10 | Pike, small\n11-00 | Weed\n\nGood luck.",
        "100 Catches\n\nd100 Catch\n01 – 09  Äsche\n10  Pike,\nsmall\n11 – 00\nWeed\n\nFrom the old book",
        "Catch\tWeight\nÄsche\t9E-02\nPike, small\t1E-02\nWeed\t9E-01",
        "Weight Catch\n9 Äsche\n1 Pike, small\n90 Weed",
        "```json\n{\"rows\":[{\"from\":1,\"to\":9,\"text\":\"Äsche\"},{\"from\":10,\"to\":10,\"text\":\"Pike, small\"},\n{\"from\":11,\"to\":100,\"text\":\"Weed\"}]}\n```",
        "1 to 9: Äsche\n10. Pike, small\n11-100 - Weed",
        r#"{"formula":"1d100","results":[{"text":"Äsche","range":[1,9]},{"text":"Pike, small","range":[10,10]},
           {"text":"Weed","range":[11,100],"weight":1}]}"#,
        r#"{"formula":"","results":[{"name":"","description":"<p>&Auml;sche</p>","weight":9},
           {"name":"Pike, small","weight":1},{"description":"@UUID[Item.x]{Weed}","weight":90}]}"#,
    ] {
        assert_eq!(read(text), CATCH, "{text:?}");
    }
}

#[test]
fn one_table_reads_alike_in_every_encoding() {
    let text = "d100\tCatch\r\n01–09\tÄsche\r\n10\tPike, small\r\n11–00\tWeed\r\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        encoding_rs::MACINTOSH.encode(&text.replace('\n', "")).0.into_owned(),
        text.replace('\n', "").into_bytes(),
    ] {
        assert_eq!(outline(&Table::read(&bytes).unwrap()), CATCH);
    }
}

#[test]
fn the_dice_come_from_the_heading_or_the_ranges() {
    assert_eq!(read("2-6,a\n7-12,b"), "2d6: 2-6 a | 7-12 b");
    assert_eq!(read("0-4,a\n5-9,b"), "1d10 - 1: 0-4 a | 5-9 b");
    assert_eq!(read("Roll (d12 + d8),x\n2-9,a\n10-20,b"), "1d12 + 1d8: 2-9 a | 10-20 b");
    assert_eq!(read("2d6,x\n6 or less,a\n7-9,b\n10+,c"), "2d6: 6-6 a | 7-9 b | 10-10 c");
    assert_eq!(read("4dF,x\n-4--1,a\n0,b\n1-4,c"), "4dF: -4--1 a | 0-0 b | 1-4 c");
    assert_eq!(read("High Seas\nRoll 1d4 + 1 Result\n1 a\n2 b"), "1d4 + 1: 1-1 a | 2-2 b");
    assert_eq!(read("Chance meetings\n1 a\n2 b"), "1d2: 1-1 a | 2-2 b");
    assert_eq!(read("Each takes 2d6 damage\n1 a\n2 b"), "1d2: 1-1 a | 2-2 b");
    assert_eq!(read("## Loot (d4)\n1. a\n2. b"), "1d4: 1-1 a | 2-2 b");
    assert_eq!(read("1-99,a\n0,b"), "1d100: 1-99 a | 100-100 b");
    assert_eq!(read("Names\n- Ada\n- Bo"), "1d2: 1-1 Ada | 2-2 Bo");
}

#[test]
fn no_words_of_a_row_are_lost() {
    assert_eq!(read("d2,Item,Weight\n1,Rope,10\n2,Lamp,1"), "1d2: 1-1 Rope, 10 | 2-2 Lamp, 1");
    assert_eq!(read("1,\"two\nlines\"\n2,"), "1d2: 1-1 two\nlines | 2-2 ");
    assert_eq!(read("|d2|x|\n|-|-|\n|1|a \\| b|\n|2|c|"), "1d2: 1-1 a | b | 2-2 c");
    assert_eq!(
        read("1  A pit,\n   10 feet deep\n2  2d6 rats"),
        "1d2: 1-1 A pit, 10 feet deep | 2-2 2d6 rats"
    );
    assert_eq!(
        read(r#"{"results":[{"name":"Imp","description":"[[3d6<2]] of them"}]}"#),
        "1d1: 1-1 Imp: [[3d6<2]] of them"
    );
}

#[test]
fn a_table_keeps_its_title_and_reads_back_from_json() {
    let table = Table::parse("## Catch\n| d4 | Fish |\n|--|--|\n| 1-4 | [[1d3]] eels |").unwrap();
    assert_eq!(table.title(), Some("Catch"));
    let json = serde_json::to_string(&table).unwrap();
    assert_eq!(json, r#"{"title":"Catch","dice":"1d4","rows":[{"from":1,"to":4,"text":"[[1d3]] eels"}]}"#);
    assert_eq!(Table::parse(&json).unwrap(), table);
    assert_eq!(serde_json::from_str::<Table>(&json).unwrap(), table);
}

#[test]
fn the_type_that_powershell_writes_is_no_title() {
    let text = "#TYPE System.Management.Automation.PSCustomObject\r\n\"d4\",\"Fish\"\r\n\"1-4\",\"Eel\"\r\n";
    let table = Table::parse(text).unwrap();
    assert_eq!((table.title(), &*outline(&table)), (None, "1d4: 1-4 Eel"));
}

#[test]
fn a_code_fence_is_no_part_of_a_table() {
    for (text, title) in [
        ("```csv\nd4,Fish\n1-3,Eel\n4,Pike\n```", None),
        ("~~~\r\n1-3;Eel\r\n4;Pike\r\n~~~\r\n", None),
        ("```csv\nsep=:\n1-3:Eel\n4:Pike\n```", None),
        ("```text\n1-3 Eel\n4 Pike\n```", None),
        ("```csv\nCatch\nd4,Fish\n1-3,Eel\n4,Pike", Some("Catch")),
        ("# Catch\n\n````csv\nd4,Fish\n1-3,Eel\n4,Pike\n````\nGood luck.", Some("Catch")),
    ] {
        let table = Table::parse(text).unwrap();
        assert_eq!((table.title(), &*outline(&table)), (title, "1d4: 1-3 Eel | 4-4 Pike"), "{text:?}");
    }
    assert_eq!(Table::parse("```csv\nd4,x\n1,a\n3-4,b\n```").unwrap_err().line(), Some(4));
    assert_eq!(read("1,\"a\n```\nb\n```\n\"\n2,c"), "1d2: 1-1 a\n```\nb\n``` | 2-2 c");
}

#[test]
fn foundry_numbers_may_be_text() {
    let export = |a: &str, b: &str| format!(r#"{{"results":[{{"text":"a",{a}}},{{"text":"b",{b}}}]}}"#);
    for (a, b, table) in [
        (r#""range":["1","3"],"weight":"2""#, r#""range":[4," 4"]"#, "1d4: 1-3 a | 4-4 b"),
        (r#""range":["01","95"]"#, r#""range":["96","00"]"#, "1d100: 1-95 a | 96-100 b"),
        (r#""weight":"2""#, r#""weight":"0.5""#, "1d5: 1-4 a | 5-5 b"),
        (r#""weight":"2","range":["",""]"#, r#""weight":"""#, "1d3: 1-2 a | 3-3 b"),
    ] {
        assert_eq!(read(&export(a, b)), table);
    }
    for (a, b, says) in [
        (r#""weight":"2""#, r#""weight":"lots""#, "in result 2, `lots` is not a weight"),
        (r#""range":["one","two"]"#, r#""range":["x","y"]"#, "result 1 has no range of two whole numbers"),
    ] {
        assert_eq!(Table::parse(&export(a, b)).unwrap_err().message(), says);
    }
}

#[test]
fn a_range_turned_into_a_date_is_called_one() {
    for date in [
        "5-Jan",
        "Jan-05",
        "01. Mai",
        "1/5/2024",
        "1/5",
        "05.01.2024",
        "2024-01-05",
        "2024-01-05 00:00:00",
        "45296",
    ] {
        for (text, line) in
            [(format!("d20;Fish\n{date};Eel\n6-20;Weed"), 2), (format!("{date},Eel\n6-20,Weed"), 1)]
        {
            let error = Table::parse(&text).expect_err(&text);
            assert!(error.message().contains("turned into a date"), "{text:?}: {error}");
            assert_eq!(error.line(), Some(line), "{text:?}");
        }
    }
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    for (text, line, says) in [
        ("", None, "no rows"),
        ("just some words", None, "no rows"),
        ("d6,x\n1-2,a\n\n4-6,b", Some(4), "gap at 3"),
        ("1-4 a\n4-6 b", Some(2), "overlap on 4"),
        ("d6,x\n6-1,a", Some(2), "backwards"),
        ("d6,x\nl-3,a\n4-6,b", Some(2), "`l-3` is not a roll"),
        ("d6,x\n1-3,a\n,b\n4-6,c", Some(3), "has no roll"),
        ("3,a\n1,b\n1,c", Some(3), "head their column `weight`"),
        ("7-9,a\n10-11,b", Some(1), "which dice"),
        ("weight;x\n1,500;a", Some(2), "thousands"),
        ("weight;x\n0,5;a\n1.500;b", Some(3), "thousands"),
        ("d2,x\n#REF!,a\n2,b", Some(2), "`#REF!` is not a roll"),
        ("d12 Loot\nl a\n2-12 b", Some(2), "`l a` is not a roll"),
        ("d2\n1\n2", None, "any text"),
        ("weight,x\n-1,a", Some(2), "negative"),
        ("1,\"a\n2,b\n3,c", Some(1), "quotation mark"),
        ("1,a\n2,[[1d0]] rats", Some(2), "at least 1 side"),
        ("1,[[1d6 rats", Some(1), "never closed"),
        ("d2,x\n1-2,a\nd4,y\n1-4,b", Some(3), "second table"),
        ("{\n\"results\": [\n}", Some(3), "bad JSON"),
        ("{\"name\": \"Orc\"}", None, "not a RollTable"),
        ("PK\u{3}\u{4}", None, "workbook"),
        ("{\\rtf1\\ansi\n\\f0 d6 Weather\\\n1-3 Rain\\\n4-6 Sun}", None, "rich text"),
    ] {
        let error = Table::parse(text).expect_err(text);
        assert!(error.to_string().contains(says) && error.line() == line, "{text:?}: {error}");
    }
    assert_eq!(Table::parse(&"1,a\n".repeat(limits::LINES + 1)).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(Table::read(&vec![b'1'; limits::FILE_SIZE + 1]).unwrap_err().kind(), ErrorKind::TooLarge);
}
