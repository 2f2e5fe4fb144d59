//! `roll`, `odds` and `table`.

use serde_json::json;

use crate::folder::{Folder, assert_has};

fn with_tables() -> Folder {
    let folder = Folder::new();
    folder.write("purse.csv", "d4,Coins\n1-3,0\n4,[[2d6]]\n");
    folder.write("gems.csv", "d2,Gem\n1-2,an opal\n");
    folder.write("loot.csv", "d6,Loot\n1-6,A ring with [[1t[gems]]]\n");
    folder
}

#[test]
fn a_roll_shows_its_throws_and_may_start_with_a_minus() {
    let folder = Folder::new();
    assert_eq!(folder.json("roll -2d1+7/2 --times 2")["totals"], json!([1.5, 1.5]));
    assert_eq!(folder.json("roll --times 2 -d1")["totals"], json!([-1, -1]));
    let text = folder.text("roll 3d1kh2");
    assert_has(&text, "dropped");
    assert!(text.ends_with(" = 2\n"), "{text}");
}

#[test]
fn rolls_are_random_until_their_seed_is_given() {
    let folder = Folder::new();
    let line = "roll 1d1000000 --times 5";
    let first = folder.json(line);
    assert_ne!(first["totals"], folder.json(line)["totals"]);
    assert_eq!(first, folder.json(&format!("{line} --seed {}", first["seed"].as_str().unwrap())));
}

#[test]
fn many_rolls_lose_their_breakdowns_and_keep_their_throws() {
    let folder = Folder::new();
    let [few, many] =
        [1000, 1001].map(|times| folder.json(&format!("roll 4d6!kh3 --seed a --times {times}")));
    assert_eq!(few["totals"].as_array().unwrap()[..], many["totals"].as_array().unwrap()[..1000]);
    assert_eq!([&few, &many].map(|rolls| rolls["breakdowns"].as_array().unwrap().len()), [1000, 0]);
    assert_eq!(folder.text("roll 2d1 --times 1001"), "2\n".repeat(1001));
}

#[test]
fn rolls_past_a_limit_are_refused() {
    let folder = Folder::new();
    folder.refuses("roll d6 --times 100001", "1..=100000");
    folder.refuses("roll d6 --times 0", "1..=100000");
    folder.refuses("roll 10000d6 --times 1000", "over the limit of 4,000,000 bytes");
    folder.refuses("roll 20000d6", "the limit is 10,000");
}

#[test]
fn a_mistake_is_marked_under_the_expression() {
    for command in ["roll", "odds"] {
        let (_, error) = Folder::new().exits(2, &format!("{command} 2×3+1d6r<6"));
        assert!(error.contains("| 2×3+1d6r<6\n  |     ^^^^^^\n"), "{error}");
        assert_has(&error, "help: try `ro`");
    }
}

#[test]
fn no_text_of_a_user_commands_the_terminal() {
    let folder = Folder::new();
    folder.write(
        "odd.json",
        r#"{"title": "\u009b2J", "rows": [{"from": 1, "to": 2, "text": "a\u0007\u202e"}]}"#,
    );
    let lines = [
        (0, "table odd.json"),
        (0, "table odd.json --roll"),
        (0, "roll 1t[odd] --table odd.json --times 2"),
        (0, "odds d6[\u{202e}]"),
        (2, "roll d6+\u{7}\u{9b}\u{202e}"),
        (2, "odds 1t[\u{202e}]"),
    ];
    for (code, line) in lines {
        let (stdout, stderr) = folder.exits(code, line);
        assert!(!(stdout + &stderr).contains(['\u{7}', '\u{9b}', '\u{202e}']), "{line:?}");
    }
}

#[test]
fn odds_give_the_mean_the_spread_and_each_chance() {
    let folder = Folder::new();
    assert_eq!(folder.json("odds -1d2")["pmf"], json!([[-2, 0.5], [-1, 0.5]]));
    let text = folder.text("odds 2d6");
    // The variance is 35/6. Of 36 throws, 6 make seven and 21 at least that.
    assert_has(&text, "mean 7 standard deviation 2.42 median 7 middle 90% 3 to 11");
    assert_has(&text, &format!("7 16.67% 58.33% {} 8", "█".repeat(30)));
}

#[test]
fn a_wide_histogram_is_gathered_into_bands_and_tails() {
    let folder = Folder::new();
    assert_has(&folder.text("odds d100"), "96 to 100 5.00% 5.00%");
    assert_has(&folder.text("odds d100*3"), "3 to 15 5.00% 100.00%");
    assert_has(&folder.text("odds d100+9000000000000000000"), "9000000000000000100 5.00% 5.00%");
    // Four sixes come once in 1,296 rolls. Half of those reach 28, the first total under 0.05%.
    assert_has(&folder.text("odds d6!"), "28 or more 0.04% 0.04%");
    for expr in ["100d6", "10d6!", "d100oe", "d100/d100", "d100000", "5"] {
        let text = folder.text(&format!("odds {expr}"));
        assert!(text.lines().count() <= 39 && text.contains("100.00%"), "{text}");
    }
}

#[test]
fn a_check_has_its_chance() {
    let folder = Folder::new();
    assert_eq!(folder.json("odds --skill 75 --difficulty 50"), json!({"success": 0.75, "needs": 26}));
    assert_has(&folder.text("odds --skill -10 --difficulty 0"), "40.00% of the time. It takes 61 or more");
    assert_has(&folder.text("odds --skill 9999 --difficulty 0"), ">99.99%");
    folder.refuses("odds --skill 75", "--difficulty");
    folder.refuses("odds d6 --skill 75 --difficulty 50", "cannot be used with");
    folder.refuses("odds", "give dice");
}

#[test]
fn expressions_draw_from_tables_by_the_names_of_their_files() {
    let folder = with_tables();
    let mean = folder.json("odds 2t[purse] --table purse.csv")["mean"].as_f64().unwrap();
    assert!((mean - 3.5).abs() < 1e-12);
    assert_has(&folder.text("roll t[loot] --table loot.csv --table gems.csv"), "A ring with an opal");
    folder.refuses("roll t[loot]", "--table FILE");
    folder.refuses("roll t[gem] --table gems.csv", "did you mean `gems`?");
}

#[test]
fn a_table_is_listed_or_drawn_from() {
    let folder = with_tables();
    assert_eq!(folder.json("table purse.csv")["rows"][0], json!({"from": 1, "to": 3, "text": "0"}));
    assert_has(&folder.text("table loot.csv"), "1 row on 1d6 1-6 A ring with [[1t[gems]]]");
    let drawn = folder.json("table loot.csv --roll --table gems.csv --table loot.csv");
    assert_eq!(drawn["drawn"]["text"], "A ring with an opal");
    folder.refuses("table loot.csv --roll", "--table FILE");
    folder.refuses("table loot.csv --seed a", "--roll");
}

#[test]
fn a_bad_table_is_refused_with_its_file() {
    let folder = Folder::new();
    folder.write("gap.csv", "d6,Loot\n1-2,a\n4-6,b\n");
    folder.write("huge.csv", vec![b'a'; 4_000_001]);
    folder.refuses("table gap.csv", "gap.csv: line 3");
    folder.refuses("table huge.csv", "the limit is 4,000,000");
    folder.refuses("roll d6 --table nowhere.csv", "nowhere.csv");
}

#[test]
fn a_row_that_is_one_huge_word_is_shown_whole() {
    let folder = Folder::new();
    folder.write("long.csv", format!("d2,Text\n1-2,{}\n", "z".repeat(1_000_000)));
    for line in ["table long.csv", "table long.csv --roll", "roll t[long] --table long.csv"] {
        assert_eq!(folder.text(line).matches('z').count(), 1_000_000, "{line}");
    }
}
