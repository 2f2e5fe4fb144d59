//! Buying, giving and plans, from the command line.

use std::fs::File;

use crate::folder::{Folder, assert_has};

const SHOP: &str = r#"
good.bread.price = 2
verb.give.says = "gave {subject} to {target}"
place.bakery = { owner = "ada", stock.bread = 3 }
person.sam = { name = "Sam", player = true, at = "bakery", money = 5 }
person.ada = { name = "Ada", home = "bakery" }
person.jory = { name = "Jory", home = "bakery" }

action.buy = { buys.bread = 1, minutes = 5 }
action.filch = { buys.bread = 1, price = 0, minutes = 200, tags = "illegal" }
task.supper = { appeal = 1, hours = [20, 21], when = "self == person.jory", methods.do = "get:bread" }
"#;

#[test]
fn a_player_buys_and_gives() {
    let folder = Folder::new();
    folder.write("shop.toml", SHOP);
    folder.write(
        "script.txt",
        "buy\nbuy 2 bread\nbuy bread\ngive bread to ada\ngive 1 to jory\ngive 1 to jory\ngive\n",
    );
    let output =
        folder.command("play shop.toml").stdin(File::open(folder.path("script.txt")).unwrap()).output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    for part in [
        "For sale: bread at 2.",
        "You buy 2 bread for 4.",
        "That costs 2, and",
        "You give Ada 1 bread.",
        "You give Jory 1 in cash.",
        "You have no money.",
        "Give what to whom?",
    ] {
        assert_has(&text, part);
    }
}

#[test]
fn why_and_show_give_the_plan_and_the_routes_that_lost() {
    let folder = Folder::new();
    folder.write("shop.toml", SHOP);
    folder.json("run shop.toml --until 1270 --save shop.save");
    for line in ["why jory --load shop.save", "show jory --load shop.save"] {
        let text = folder.text(line);
        ["[get:bread]", "filch at bakery", "doing 200 + risk 210", "too dear"]
            .iter()
            .for_each(|part| assert_has(&text, part));
    }
}

#[test]
fn a_player_sees_what_is_for_sale_and_can_ask_for_news() {
    let folder = Folder::new();
    folder.write("shop.toml", format!("{SHOP}person.bo = {{ name = 'Bo', home = 'bakery' }}"));
    let gift = r#"{"at": 0, "do": "deed", "person": "jory", "verb": "give", "receiver": "bo", "witnesses": ["ada"]}"#;
    folder.write("gift.jsonl", gift);
    folder.write("script.txt", "ask ada about jory\nask bo about the weather\n");
    folder.text("run shop.toml --until 1 --inputs gift.jsonl --save shop.save");
    let mut play = folder.command("play --load shop.save");
    let output = play.stdin(File::open(folder.path("script.txt")).unwrap()).output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    for part in ["For sale: 3 × bread.", "Ada told you that Jory gave something to Bo", "Try asking about"] {
        assert_has(&text, part);
    }
}

#[test]
fn show_gives_the_production_report() {
    let folder = Folder::new();
    folder.text("run --days 2.5 --save town.save");
    let text = folder.text("show --economy --load town.save");
    for part in ["People and households hold", "days left", "flour", "Latest payments"] {
        assert_has(&text, part);
    }
}
