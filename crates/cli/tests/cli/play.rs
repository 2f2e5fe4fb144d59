//! `fateloom play`, from scripts.

use std::fs::File;
use std::io::Write;
use std::process::Stdio;

use serde_json::Value;

use crate::folder::{Folder, assert_has};

/// As zones are imported: ids with their zone, titles for names, and no actions or needs. With a skill
/// of 100 a difficulty of 0 is passed 98 times in 100, and one of 250 hardly ever.
const MILL: &str = r#"
title = "The Mill"
items = ["brass_key@mill", "cork@mill"]
link = [
    { from = "bank@mill", to = "race@mill", minutes = 1, direction = "east" },
    { from = "race@mill", to = "pool@mill", minutes = 1, direction = "south", one_way = true },
    { from = "pool@mill", to = "race@mill", minutes = 1, direction = "north", one_way = true, difficulty = 250 },
    { from = "bank@mill", to = "hall@mill", minutes = 2, direction = "north", door = "closed" },
    { from = "hall@mill", to = "store@mill", minutes = 3, direction = "west", door = "locked", key = "brass_key@mill", keywords = "gate" },
    { from = "bank@mill", to = "roof@mill", minutes = 1, direction = "up", climb = true },
    { from = "bank@mill", to = "cellar@mill", minutes = 1, direction = "down", keywords = "hatch", hidden = true, difficulty = 250 },
]

[place]
"bank@mill" = { name = "On the Bank", sector = "field", stock = { "brass_key@mill" = 1, "cork@mill" = 3 } }
"race@mill" = { name = "In the Race", sector = "water_swim", current = { direction = "south", beats = 3 } }
"pool@mill" = { name = "The Pool", sector = "water_swim" }
"hall@mill" = { name = "The Hall", about = "Dust.\u202e!" }
"store@mill" = { name = "The Store" }
"roof@mill" = { name = "On the Roof" }
"cellar@mill" = { name = "Under the Mill" }

[person.sam]
name = "Sam"
player = true
at = "bank@mill"
skills = { swim = 100, climb = 100, pick = 100, search = 40, flee = 100 }
"#;

struct Session(Value);

impl Session {
    /// The answer to the command at `index`.
    #[track_caller]
    fn answer(&self, index: usize) -> &str {
        self.0["transcript"][index]["text"].as_str().unwrap()
    }

    fn seconds(&self) -> f64 {
        (self.0["minute"].as_f64().unwrap() * 60.0).round()
    }
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("mill.toml", MILL);
    folder
}

#[track_caller]
fn transcript(folder: &Folder, line: &str, script: impl AsRef<[u8]>) -> String {
    folder.write("script.txt", script);
    let output = folder.command(line).stdin(File::open(folder.path("script.txt")).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn play(folder: &Folder, line: &str, commands: &[&str]) -> Session {
    Session(
        serde_json::from_str(&transcript(folder, &format!("{line} --json"), commands.join("\n"))).unwrap(),
    )
}

/// Plays each command, and looks in its answer for the text beside it.
#[track_caller]
fn expect(folder: &Folder, line: &str, exchanges: &[(&str, &str)]) -> Session {
    let session = play(folder, line, &Vec::from_iter(exchanges.iter().map(|(command, _)| *command)));
    for (index, (_, part)) in exchanges.iter().enumerate() {
        assert_has(session.answer(index), part);
    }
    session
}

#[test]
fn a_newcomer_finds_the_hollow_swims_upstream_is_swept_down_and_rewinds_it_all() {
    let folder = Folder::new();
    let adventure = [
        ("go wood", "Hob's Wood, Monday 11:13"),
        ("down", "You see no way down."),
        // Skill 40 against difficulty 30 is 10 over even odds.
        ("search roots", "chance 60%. You find a hidden way down!"),
        ("down", "Lying here: iron key."),
        ("take key", "You take the iron key."),
        ("go jetty", "north the river swim 90%"),
        ("wait 30", "30m passed."),
        ("swim north", "A current runs east."),
        ("swim west", "margin -31, chance 60%. You lose 3 health."),
        ("swim west", "chance 60%. You swim west: the weir pool."),
        ("wait", "The pool spins you round once and sends you downstream. Only 20s passed."),
        ("wait", "The river carries you down to the shallows. Only 40s passed."),
        ("rewind all", "Undid 11 commands, back to before `go wood`. The square, Monday 11:00"),
    ];
    let (untouched, rewound) = (play(&folder, "play", &[]), expect(&folder, "play", &adventure));
    assert_eq!(rewound.0["hash"], untouched.0["hash"]);
    assert_ne!(expect(&folder, "play", &adventure[..12]).0["hash"], untouched.0["hash"]);
}

#[test]
fn what_was_undone_does_not_come_back_as_time_passes() {
    let folder = folder();
    let straight = play(&folder, "play mill.toml", &["take cork", "wait"]);
    let script = ["take cork", "take key", "look", "fly", "climb up", "rewind 2", "wait", "why"];
    let winding = play(&folder, "play mill.toml", &script);
    assert_has(winding.answer(5), "back to before `take key`");
    assert_has(winding.answer(7), "You have made no check yet.");
    assert_eq!(winding.0["hash"], straight.0["hash"]);
}

#[test]
fn a_rewind_says_where_history_ends() {
    let folder = Folder::new();
    let script = [
        ("rewind", "There is nothing to undo."),
        ("wait 5h", "5h passed."),
        ("wait 10", "10m passed."),
        ("rewind all", "Undid 1 command, back to before `wait 10`. History reaches no further back"),
    ];
    expect(&folder, "play --set timeline.keep=60", &script);
    expect(&folder, "play --set timeline.enabled=false", &[("wait", "10m"), ("rewind", "keeps no history")]);
}

#[test]
fn doors_open_by_hand_by_key_and_by_picking() {
    let script = [
        ("n", "The way north is closed."),
        ("open door", "You open the way north."),
        ("north", "west The Store locked gate"),
        ("unlock gate", "The way west takes the brass key."),
        ("odds pick west", "Your chance is 98%: it takes a roll of -49 or more. +100 pick +0 difficulty -50"),
        ("pick gate", "You unlock the way west."),
        ("close south", "You close the way south."),
        ("lock gate", "takes the brass key"),
    ];
    // Three beats and one walk.
    assert_eq!(expect(&folder(), "play mill.toml", &script).seconds(), 3.0 * 5.0 + 120.0);
}

#[test]
fn a_far_place_is_reached_exit_by_exit_through_its_doors() {
    let script = [
        ("go store", "The Store cannot be walked to from here"),
        ("take brass key", "You take the brass key."),
        (
            "go to the store",
            "You open the way north. You walk north: The Hall. You unlock the way west. You open the way west. \
             You walk west: The Store.",
        ),
        ("shut gate", "You close the way east."),
        ("lock e", "You lock the way east."),
    ];
    assert_eq!(expect(&folder(), "play mill.toml", &script).seconds(), 6.0 * 5.0 + 300.0);
}

#[test]
fn a_current_carries_off_items_and_then_the_swimmer() {
    let script = [
        ("take 2 cork", "You take 2 × cork."),
        ("go race", "has to be swum"),
        ("swim on", "`go` swims"),
        ("go in the race", "You swim east: In the Race."),
        ("drop all", "You drop 2 × cork."),
        ("inventory", "carrying nothing"),
        ("wait 1h", "The current pulls at you."),
        ("look", "The Pool, Day 0 00:01 Lying here: 2 × cork."),
    ];
    let session = expect(&folder(), "play mill.toml", &script);
    assert_has(session.answer(6), "The current sweeps you away.");
    assert_eq!(session.seconds(), 5.0 + 60.0 + 3.0 * 5.0);
}

#[test]
fn each_message_of_a_current_goes_to_its_own_audience() {
    let folder = Folder::new();
    let messages = r#"beats = 3, drifting = "Adrift.", moved = "Moved.", left = "{name} left.", entered = "{name} came." "#;
    folder.write(
        "mill.toml",
        MILL.replace("beats = 3", messages) + "[person.ada]\nname = 'Ada'\nat = 'race@mill'\nplayer = true",
    );
    let heard = |place: &str| {
        let session = play(&folder, &format!("play mill.toml --as sam --at {place}@mill"), &["wait 20s"]);
        ["Adrift.", "Moved.", "Ada left.", "Ada came."].map(|message| session.answer(0).contains(message))
    };
    assert_eq!(heard("race"), [true, true, true, false]);
    assert_eq!(heard("pool"), [false, false, false, true]);
    assert_eq!(heard("bank"), [false; 4]);
}

#[test]
fn nothing_tells_a_missed_exit_from_none() {
    let folder = folder();
    folder
        .write("bare.toml", Vec::from_iter(MILL.lines().filter(|line| !line.contains("cellar"))).join("\n"));
    let script = "search down\nwhy\nsearch hatch\nme\nodds search down\nodds pick down\nopen hatch\nlook down\n\
                  look hatch\ngo cellar\ngo under the mill\ngo cellar@mill\nd\nlook";
    let with_cellar = transcript(&folder, "play mill.toml", script);
    assert_has(&with_cellar, "You search, but find nothing new.");
    assert_eq!(with_cellar, transcript(&folder, "play bare.toml", script));
}

#[test]
fn why_adds_up_the_last_check() {
    let script = [("climb", "You climb up: On the Roof."), ("why", "+100 climb +0 difficulty -50 even odds")];
    let session = expect(&folder(), "play mill.toml", &script);
    let rows = session.answer(1).lines().skip(1).map(|row| row.split_whitespace().next().unwrap());
    let points = Vec::from_iter(rows.map(|points| points.parse::<i64>().unwrap()));
    let (margin, parts) = points.split_last().unwrap();
    assert_eq!(parts.iter().sum::<i64>(), *margin);
    assert_has(session.answer(0), &format!("margin {margin:+}, chance 98%."));
}

#[test]
fn death_ends_all_but_rewinding() {
    let script = [
        ("swim north", "You die."),
        ("look", "Your story has ended"),
        ("wait", "Your story has ended"),
        ("why", "Swim check failed"),
        ("save dead.save", "Saved."),
        ("rewind", "The Pool, Day 0 00:00"),
        ("me", "health 1 of 1"),
    ];
    let folder = folder();
    expect(&folder, "play mill.toml --at pool@mill --set core.health=1", &script);
    folder.refuses("play --load dead.save --as sam", "Sam has died");
    assert_has(&folder.text("play --load dead.save"), "You are the newcomer.");
}

#[test]
fn a_townsperson_keeps_their_gifts_and_lives_among_the_others() {
    let script = [
        // His constitution.
        ("me", "swim 60"),
        ("look col", "Col Dunn is working the forge. The smith's apprentice"),
        ("why col", "Col Dunn chose forge"),
        ("odds flee col", "-50 difficulty"),
        ("odds smithing 57", "Your chance is 75%"),
        ("do bake", "You cannot `bake` now: not your job."),
        ("do forje", "did you mean `forge`?"),
        ("do", "rest"),
        ("do chat with col", "with Col Dunn at the smithy."),
        ("flee", "You flee: the"),
        ("go market", "The market, Monday"),
    ];
    expect(&Folder::new(), "play --as Bram", &script);
}

#[test]
fn only_comings_and_goings_here_are_told() {
    // The ringers leave the tower at 09:00 and are home ten minutes later; the next day they are back.
    let folder = Folder::new();
    let tower = play(&folder, "play bells.toml --at tower", &["wait 22h30"]);
    assert_has(tower.answer(0), "08:10 Ann Lee arrives.");
    assert_has(tower.answer(0), "09:00 Ann Lee goes to the house.");
    assert_eq!(tower.answer(0).matches("Ann Lee").count(), 2);
}

#[test]
fn a_save_carries_on_and_overwrites_only_saves() {
    let folder = folder();
    let script = [
        ("save My.save", "fateloom play --load My.save"),
        ("take key", "You take"),
        ("SAVE \"My.save\"", "Saved."),
        ("save mill.toml", "would overwrite a file that is not a save"),
        ("save nowhere/my.save", "was not saved: cannot write in `nowhere`"),
        ("save .", "not an ordinary file"),
    ];
    let saved = expect(&folder, "play mill.toml", &script);
    let loaded = expect(&folder, "play --load My.save", &[("i", "carrying brass key")]);
    assert_eq!(loaded.0["hash"], saved.0["hash"]);
    assert_eq!(folder.read("mill.toml"), MILL.as_bytes());
}

#[test]
fn a_script_reads_alike_however_it_was_saved() {
    let folder = folder();
    let read = |script: &[u8]| transcript(&folder, "play mill.toml", script);
    let clean = read(b"take key\nopen north\n");
    assert!(clean.ends_with(
        "00:00> take key\nYou take the brass key.\n\n00:00> open north\nYou open the way north.\n"
    ));
    let messy = "\u{feff}# A note\r\n\r\n  take key # and another\ropen north";
    assert_eq!(read(messy.as_bytes()), clean);
    assert_eq!(read(&Vec::from_iter(messy.encode_utf16().flat_map(u16::to_le_bytes))), clean);
    assert_eq!(
        read(&Vec::from_iter("take key\nopen north".encode_utf16().flat_map(u16::to_be_bytes))),
        clean
    );
    assert_eq!(read(b"take key\r\nopen north\r\n\x1a"), clean);
    assert_eq!(read(b"go h\xfctte\n"), read("go hütte\n".as_bytes()));
    assert_eq!(read(b"TAKE KEY\nOpen North\n").to_lowercase(), clean.to_lowercase());
    assert!(!read(b"quit\ntake key\n").contains("take"));
}

#[test]
fn bad_commands_get_one_line_and_change_nothing() {
    let (folder, long) = (folder(), "look ".repeat(100_000));
    let script = [
        ("serch down", "There is no verb `serch`; did you mean `search`?"),
        ("xyzzy", "`help` lists them"),
        (&long, "too long"),
        ("go", "Go where?"),
        ("go on the", "fits `bank@mill` and `roof@mill`; which do you mean?"),
        ("go moon", "You know of no way to `moon`."),
        ("search", "Search what?"),
        ("swim north", "is closed"),
        ("take 0 cork", "a count above 0"),
        ("take moon", "You see no `moon` to take."),
        ("drop key", "You have nothing to drop."),
        ("do dance", "no actions"),
        ("flee ada", "You see nobody called `ada` here."),
        ("wait -1", "Wait how long?"),
        ("wait 25h", "From `1s` to `24h`"),
        ("wait NaN", "Wait how long?"),
        ("odds", "Odds of what?"),
        ("odds swin 5", "did you mean `swim`?"),
        ("rewind 0", "Rewind how far?"),
        ("rewind 99999999999999999999999", "Rewind how far?"),
        ("quit now", "takes nothing"),
    ];
    let session = expect(&folder, "play mill.toml", &script);
    for exchange in session.0["transcript"].as_array().unwrap() {
        assert!(
            exchange["refused"] == true && exchange["text"].as_str().unwrap().lines().count() == 1,
            "{exchange}"
        );
    }
    assert_eq!(session.0["hash"], play(&folder, "play mill.toml", &[]).0["hash"]);
}

#[test]
fn neither_a_pack_nor_a_script_can_command_the_terminal() {
    let text = transcript(&folder(), "play mill.toml", b"go \x1b[2J\xff\x00\ngo hall\n");
    assert_has(&text, "Dust.\u{fffd}!");
    assert!(!text.contains(['\u{1b}', '\0', '\u{202e}']));
}

#[test]
fn with_no_reader_a_script_is_finished_and_an_endless_one_is_not() {
    let (folder, (reader, writer)) = (folder(), std::io::pipe().unwrap());
    drop(reader);
    let mut command = folder.command("play mill.toml");
    let mut child = command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"look\nsave my.save\n").unwrap();
    while input.write_all(b"look\n").is_ok() {}
    assert!(child.wait().unwrap().success());
    assert!(folder.path("my.save").exists());
}

#[test]
fn a_role_that_cannot_be_played_is_refused() {
    let folder = folder();
    folder.write("empty.toml", "title = 'Nothing'");
    folder.refuses("play --as nobody", "nobody");
    folder.refuses("play --at woood", "did you mean `wood`?");
    folder.refuses("play empty.toml", "no place to play in");
}

/// Sam is sure to pick a pocket, and is seen at it. Ada can be bought, and Ben cannot be frightened.
const SHOP: &str = r#"
include = "std/crimes"
items = "ham"
settings = { rumor = { crime_seen = 1, recognize_stranger = 1 }, checks = { even = 0, open_low = 0 } }
place.shop = { name = "the shop", owner = "ada", stock.ham = 2 }
line.hello.text = "Good day, {target}."

[person]
sam = { name = "Sam", player = true, at = "shop", money = 95, skills.pick = 100 }
ada = { name = "Ada", at = "shop", money = 7, traits = { greed = 1, honesty = 0 } }
ben = { name = "Ben", at = "shop", traits = { courage = 1, honesty = 1 } }
"#;

#[test]
fn an_alarm_ends_a_wait_and_the_station_stands_still_after_its_ending() {
    let session = expect(
        &folder(),
        "play station",
        &[
            ("look imara", "nobody called `imara` here"),
            ("steal from imara", "nobody called `imara` here"),
            ("do orders", "one warrant"),
            ("wait 24h", "ALARM"),
            ("arrest imara", "YOU HAVE LOST"),
            ("wait 1", "1m passed"),
            ("do", "gauges"),
        ],
    );
    assert_has(session.answer(3), "Only ");
    assert!(!session.answer(6).contains("orders"));
}

#[test]
fn a_thief_is_seen_and_tries_to_keep_it_quiet() {
    let folder = folder();
    folder.write("shop.toml", SHOP);
    expect(
        &folder,
        "play shop.toml",
        &[
            ("ask ada", "Ada: \"Good day, Sam.\""),
            ("take ham", "belongs to Ada"),
            ("steal ham", "Ada sees what you did."),
            ("odds steal ada", "Your chance is"),
            ("steal from ada", "You come away with 7 in cash."),
            ("bribe ada", "with how much?"),
            ("bribe ada 500", "only 102"),
            ("odds bribe ada 100", "100%"),
            ("bribe ada with 100", "Ada takes the money"),
            ("odds threaten ben", "is 0%"),
            ("threaten ben", "Ben will not be cowed."),
            ("save shop.save", "shop.save"),
        ],
    );
    let opinion = folder.text("why ada --about sam --load shop.save");
    for part in ["Ada cannot abide Sam", "Sam stole ham from Ada at the shop", "quiet."] {
        assert_has(&opinion, part);
    }
    assert_eq!(folder.json("why ada --beliefs --load shop.save")["beliefs"][1]["deed"]["object"], "ham");
    assert_has(&folder.text("show ada --load shop.save"), "Sam -1.00");
    expect(&folder, "play mill.toml", &[("steal cork", "std/crimes")]);
}

#[test]
fn a_player_strikes_tends_traps_and_poisons() {
    let folder = folder();
    let camp = r#"
        include = "std/harm"
        settings.harm.respond = { flee = 0, yield = 0, help = 0 }
        place.camp = { name = "the camp", stock.bread = 2 }
        items = ["bread"]
        person.sam = { name = "Sam", player = true, home = "camp", items = { snare = 1, nightshade = 1 } }
        person.ada = { name = "Ada", home = "camp" }
    "#;
    folder.write("camp.toml", camp);
    expect(
        &folder,
        "play camp.toml",
        &[
            ("tend ada", "Ada has nothing to tend"),
            ("strike ada", "Ada squared up to you. Ada struck you."),
            ("tend ada", "You tended Ada."),
            ("set a snare for ada", "You set a snare at the camp, meant for Ada."),
            ("trap", "nothing to set it with"),
            ("poison soup", "none of that here"),
            ("poison the bread", "You put poison in the bread"),
            ("poison pot", "no poison"),
            ("save camp.save", "camp.save"),
        ],
    );
    assert_has(&folder.text("show ada --load camp.save"), "bruised until");
}
