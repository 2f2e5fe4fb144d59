//! Every mistake is reported once, where it was made, and with what would put it right.

use fateloom_pack::{Pack, Severity};

/// Holds `toml` to exactly one mistake, which is at the `§` in it and whose report has `says`.
#[track_caller]
pub fn refused(toml: &str, says: &str) {
    let (before, _) = toml.split_once('§').unwrap();
    let line = before.split('\n').count() as u32;
    let column = before.rsplit('\n').next().unwrap().chars().count() as u32 + 1;
    let error = Pack::from_toml(&toml.replace('§', "")).expect_err(toml);
    let [mistake] = error.diagnostics() else { panic!("{error}") };
    assert_eq!((mistake.line, mistake.column), (Some(line), Some(column)), "{error}");
    assert!(error.to_string().contains(says), "{error}");
}

#[track_caller]
fn refused_in_action(field: &str, says: &str) {
    let others = "items = ['well-water']\nneed.hunger = {}\nplace.inn.tags = 'tavern'\nfacts.rain = false";
    refused(&format!("{others}\n[action.eat]\n{field}"), says);
}

#[test]
fn a_curly_quote_is_blamed_only_outside_text() {
    refused("title =§\u{a0}\"Zoë’s\"\n", "no-break");
    refused("title = \"Zoe”§\n", "straight quotes");
}

#[test]
fn a_report_shows_the_file_the_line_and_a_suggestion() {
    let error = Pack::from_toml("[need.hunger]\n[action.eat]\nwhen = \"need.hugner > 0.3\"\n").unwrap_err();
    let expected = r#"error: unknown need `hugner`
 --> pack.toml:3:14
  |
3 | when = "need.hugner > 0.3"
  |              ^^^^^^
  |
  = help: did you mean `hunger`?"#;
    assert_eq!(error.to_string(), expected);
    assert_eq!(error.diagnostics()[0].field.as_deref(), Some("action.eat.when[0]"));
    assert!(error.render(true).contains('\u{1b}'));
}

#[test]
fn mistakes_of_every_pass_come_together_in_order() {
    let toml = "[action.a]\nwhen = 'hour > noon or dusk'\n[action.b]\nlabel = \"open\n[action.c]\nrank = nan\nminuts = 3\nat = 'inn'";
    let error = Pack::from_toml(toml).unwrap_err();
    let lines: Vec<u32> = error.diagnostics().iter().filter_map(|mistake| mistake.line).collect();
    assert_eq!(lines, [2, 2, 4, 6, 7, 8], "{error}");
}

#[test]
fn one_slip_is_one_mistake() {
    refused("[§acton.nap]\n[wish.w]\ntoward = 'nap'", "did you mean `action`?");
    refused("traits = ['merry', §3]\n[action.a]\nwhen = 'trait.merry > 0'", "expected text");
    refused("need.hunger = §3\naction.eat.relieves.hunger = 1", "expected a table");
    refused("§includes = 'std/needs'\naction.snack.relieves.hunger = 1", "did you mean `include`?");
    refused(
        "place.a = {}\nplace.b = {}\nlink = { §form = 'a', to = 'b', minutes = 1 }",
        "did you mean `from`?",
    );
    refused("place.a = { slots = { bed = §-1 } }\naction.nap.slot = 'bed'", "a whole number");
    refused("[need.hunger§\nrise = 1\n[action.eat]\nrelieves.hunger = 1", "expected `]`");
    refused("[action.a]\n[job.j]\naction = 'a'\n§shfits = [8, 17]", "did you mean `shifts`?");
}

#[test]
fn fields_are_held_to_their_ranges() {
    refused_in_action("minutes = §[90, 30]", "write [30, 90]");
    refused_in_action("minutes = §[]", "a list of 2");
    refused_in_action("minutes = §0", "at least 0.1 minutes");
    refused_in_action("cooldown = §-5", "from 0 to");
    refused_in_action("appeal = §inf", "finite");
    refused_in_action("appeal = §'2'", "without quotes");
    refused_in_action("hours = [§08:30:00, 12]", "8.5");
    refused_in_action("rates.hunger = §1001", "from 0 to 1000");
    refused_in_action("considerations = { of = 'age', from = §[3, 3] }", "two different numbers");
    refused_in_action(&format!("considerations = §[{}]", "{ of = 'age' },".repeat(33)), "at most 32");
    refused("settings.core.needs = §-1", "from 0 to 1000");
    refused("[lingering.limp]\nminutes = §0", "at least 0.1");
    refused("[lingering.§limp]\ncount = 2", "`until` is missing");
}

#[test]
fn metrics_and_scenarios_are_checked_with_the_pack() {
    refused("[metric.§m]", "just one of `mean`, `sum`");
    refused("metric.m.events = §'dead'", "did you mean `deed`");
    refused("metric.m = { events = 'deed', with.§verv = 'steal' }", "did you mean `verb`");
    refused("metric.m.first = 'metric.§crime > 0'", "did you mean `crimes`");
    refused("metric.m.first = §'money > 0'", "without a person");
    refused("metric.m.bot.venture = §'mine'", "unknown venture");
    refused("[scenario.§s]", "it would check nothing");
    refused(
        "scenario.s = { expect = 'true', inputs = [{ at = §9000, do = 'log', text = 'x' }] }",
        "from 0 to 4320",
    );
    refused("scenario.s = { expect = 'true', inputs = [{ do = §'logg' }] }", "did you mean `log`");
    refused("scenario.s = { expect = 'true', share = §0 }", "above 0");
    refused(
        "action.fish = {}\nmetric.m = { events = 'started', with.action = §'fsh' }",
        "did you mean `fish`",
    );
}

#[test]
fn names_must_exist() {
    refused_in_action("at = §'tavern'", "did you mean `tag:tavern`?");
    refused_in_action("at = ['inn', §'tag:tavren']", "did you mean `tavern`?");
    refused_in_action("at = §'hom'", "did you mean `home`?");
    refused_in_action("relieves = { §hugner = 1 }", "did you mean `hunger`?");
    refused_in_action("slot = §'bed'", "unknown slot");
    refused_in_action("when = 'group.§guild'", "unknown group");
    refused_in_action("when = 'region.§docks'", "unknown region");
    refused_in_action("then = 'cue(§dawn)'", "unknown cue");
    refused("[settings]\ncore.§inertai = 1", "did you mean `core.inertia`?");
    refused("story.§wish_grantd = 1", "did you mean `wish_granted`?");
    refused("growth.gate = §'gate'", "unknown place");
}

#[test]
fn parts_must_agree_with_each_other() {
    refused("place.a.parent = 'b'\nplace.b.parent = §'a'\nplace.c.parent = 'a'", "b → a → b");
    refused("[person.§sam]", "no place");
    refused("place.a = {}\nskill.s.max = 10\nperson.p.skills.s = §11", "at most 10");
    refused("skill.s.milestones = { title = 't', level = §101 }", "at most 100");
    refused("routine.r.entries = [{ hour = 0 }, { hour = §24 }]", "two entries begin at hour 0");
    refused("routine.r.entries = [§{ hour = 0, do = 'anything' }]", "`at` is missing");
    refused("settings.core.week = 5\nroutine.r.variants = { days = [4, §5] }", "from 0 to 4");
    refused("routine.r.variants = { days = §'Monday' }", "name the days in `weekdays`");
    refused("weekdays = §['Sun', 'Moon']", "core.week = 2");
}

#[test]
fn a_mistake_in_an_expression_is_pointed_at() {
    for (expression, says) in [
        ("hour §= 5", "write `==`"),
        ("hour > 5 §&& player", "write `and`"),
        ("§!player", "write `not`"),
        ("player §AND walking", "write `and`"),
        ("1 < hour §< 5", "cannot be chained"),
        ("§hunger > 0", "did you mean `need.hunger`?"),
        ("item.§well-water > 0", "'well-water'"),
        ("§money", "`money > 0`"),
        ("§home", "`at(home)`"),
        ("age > §'old'", "expected a number, found text"),
        ("here == §3", "expected a place, found a number"),
        ("§during(1)", "`during(from, to)`"),
        ("at(inn§", "found the end"),
        ("age > §2x", "a plain number"),
        ("age > §1e99", "at most 1e15"),
        ("id == §“sam”", "straight quotes"),
        ("someone(someone(§player))", "inside another"),
        (r#"id == \"é\" or §agee > 3"#, "did you mean `age`?"),
    ] {
        refused_in_action(&format!("when = \"{expression}\""), says);
    }
    refused_in_action("when = '''\n  player and\n  §walkng'''", "did you mean `walking`?");
    refused_in_action("then = '§age += 1'", "can be read but not changed");
    refused_in_action("then = 'money §== 1'", "write `=`");
    refused_in_action("then = 'fact.rain = §target'", "found a person");
    refused_in_action("then = 'log(§rain)'", "text in quotes");
}

#[test]
fn over_long_and_over_deep_expressions_are_refused() {
    for (expression, says) in [
        ("(".repeat(500) + "player" + &")".repeat(500), "32 deep"),
        ("not ".repeat(400) + "player", "32 deep"),
        ("1+".repeat(900) + "1 > 0", "32 deep"),
        ("target.".repeat(200) + "player", "32 deep"),
        ("player or ".repeat(300) + "player", "2000 characters"),
    ] {
        let error = Pack::from_toml(&format!("action.a.when = '{expression}'")).unwrap_err();
        assert!(error.diagnostics()[0].message.contains(says), "{error}");
    }
}

#[test]
fn a_flood_of_mistakes_is_cut_short() {
    let toml: String = (0..1000).map(|n| format!("action.a{n}.slot = 'bed'\n")).collect();
    let error = Pack::from_toml(&toml).unwrap_err();
    assert_eq!(error.diagnostics().len(), 201);
    assert_eq!(error.diagnostics()[200].message, "800 more are not shown");
}

#[test]
fn an_authors_text_cannot_command_the_terminal() {
    refused(r#"title = §"\u001b[2J""#, "no control characters");
    let error = Pack::from_toml("\"\\u001b[2J\" = 1\n'\u{9b}2J' = 2 # \u{9b}").unwrap_err();
    assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'), "{:?}", error.to_string());
}

#[test]
fn doubtful_content_loads_with_warnings() {
    let toml = "need.thirst.rise = 0.1
        place = { a = {}, b = {}, c = {} }
        link = { from = 'a', to = 'b', minutes = 1, one_way = true }
        person.sam = {}
        action.idle = {}
        action.fly = { appeal = 1, at = [] }
        action.quest = { rank = -1 }
        region.docks.strangers = 3";
    let pack = Pack::from_toml(toml).unwrap();
    assert!(pack.warnings().iter().all(|warning| warning.severity == Severity::Warning));
    let warnings: Vec<_> = pack.warnings().iter().map(|it| (it.line.unwrap(), it.message.as_str())).collect();
    assert_eq!(
        warnings,
        [
            (1, "the need `thirst` rises, but nothing relieves it"),
            (2, "the place `b` has no way back to `a`"),
            (2, "the place `c` has no way from `a`"),
            (4, "the person `sam` has no home"),
            (5, "the action `idle` is never chosen"),
            (6, "the action `fly` has nowhere to be done"),
            (8, "the region `docks` will see no strangers"),
        ]
    );
}

#[test]
fn words_that_would_come_out_as_written_load_with_warnings() {
    let toml = "line.hi.text = 'Hello, {tagret}.'\nverb.nod.says = 'nodded to {target}'
        thread.chat.beat.first.topic = 'how_i_amm'";
    let pack = Pack::from_toml(toml).unwrap();
    assert_eq!(
        Vec::from_iter(pack.warnings().iter().map(|it| it.message.as_str())),
        [
            "the line `hi` has `{tagret}`, which nothing fills in",
            "the thread `chat` has a beat on the topic `how_i_amm`, which no line has"
        ]
    );
}
