//! Witnesses, reports, gossip, lies and hush.

use fateloom::input::{
    Act, AdjustTie, Believe, Bribe, Deed, Hush, Owe, Report, Revise, Secret, SendAway, Stimulus, Tell,
    Threaten, Warn,
};
use fateloom::view::BeliefView;
use serde_json::json;

use crate::play::{DAY, HOUR, Play, near};

/// Rafe is a thief and Wat the watch. Everyone is recognised, and nobody meets or comes to like anyone.
fn village(more: &str) -> Play {
    let people = ["bo", "cy", "di", "ed", "tam"].map(|who| format!("person.{who}.home = 'house'\n")).concat();
    Play::new(&format!(
        "traits = ['honesty', 'courage', 'greed']\nsettings.rumor.recognize_stranger = 1\nsettings.relations.friendship = 0
        {people}person.rafe.money = 150\nperson.wat = {{}}\ngroup.watch = {{ kind = 'authority', members = 'wat' }}
        action.sit.minutes = 30\nverb.steal.says = 'stole {{subject}}'\nverb.steal.crime.severity = 0.5\n{more}"
    ))
}

fn theft(witness: &str) -> Deed {
    Deed::new("rafe", "steal").object("the ham").witnesses([witness])
}

fn belief(play: &Play, person: &str) -> Option<BeliefView> {
    play.psyche(person).unwrap().beliefs.into_iter().next()
}

fn heat(play: &Play, person: &str) -> f64 {
    play.repute(person).unwrap().heat
}

const SURE: &str = "settings.rumor.reporting = 9\n";
const MUM: &str = "settings.rumor.reporting = 0\n";

#[test]
fn an_average_witness_reports_half_the_time_and_nobody_reports_a_mask() {
    let mut play = village("settings.psyche.belief_cap = 5");
    (1..=1000).for_each(|time| _ = play.apply(theft("ann")).to(f64::from(time) * 100.0));
    // 0.6 × 1 × 0.85. Four standard deviations are 63.
    assert!(play.count("reported").abs_diff(510) < 63, "{}", play.count("reported"));

    let mut play = village(SURE);
    play.apply(theft("ann").disguise(1)).to(DAY);
    assert_eq!((play.count("reported"), play.all("witnessed", "actor")), (0, json!([null])));
    assert_eq!(
        belief(&play, "ann").unwrap().why,
        "Ann believes that someone stole the ham at the house: they saw it (Day 0 00:00)."
    );
}

#[test]
fn a_report_brings_heat_and_infamy_and_tells_the_authority() {
    let mut play = village(&format!("{SURE}person.ann.groups = 'guild'"));
    play.apply(theft("ann"));
    assert!((10.0..=90.0).contains(&play.repute("ann").unwrap().pending[0].1));
    assert_eq!([heat(play.to(2.0 * HOUR), "rafe"), heat(play.to(DAY), "rafe")], [5.0, 4.25]);
    let infamy = Vec::from_iter(
        play.relations("rafe").unwrap().standing.iter().map(|each| (each.group.to_string(), each.infamy)),
    );
    assert_eq!(infamy, [("watch".to_owned(), 0.1), ("guild".to_owned(), 0.05)]);
    near(belief(&play, "wat").unwrap().strength, 0.8 * 0.97);
    let memory = play.psyche("ann").unwrap().memories.remove(0);
    assert_eq!((memory.kind.as_str(), memory.importance), ("saw:steal", 7.0));
    assert_eq!((play.reports().len(), play.to(16.0 * DAY).reports().len()), (1, 0));
}

#[test]
fn a_report_falls_through_if_the_witness_is_silenced_away_or_no_longer_believes_it() {
    let second_thoughts: [fateloom::Input; 4] = [
        Hush::new("ann").incident(1u64).into(),
        Bribe::new("rafe", "ann", 100).into(),
        SendAway::new("ann", 200).into(),
        Revise::new("ann", 1u64).blamed("rafe").denied(true).into(),
    ];
    for input in second_thoughts {
        let mut play = village(&format!("{SURE}person.ann.traits = {{ greed = 1, honesty = 0 }}"));
        assert_eq!(
            heat(play.apply(theft("ann")).apply(input.clone()).to(DAY - 1.0), "rafe"),
            0.0,
            "{input:?}"
        );
    }
}

#[test]
fn a_bribe_changes_hands_only_if_taken_and_a_threat_frightens_even_if_it_fails() {
    let mut play = village(&format!(
        "{MUM}person.ann.traits = {{ greed = 1, honesty = 0 }}\nperson.bo.traits = {{ courage = 1, honesty = 1, greed = 0 }}"
    ));
    near(play.silence_odds("cy", Some(50.0)).unwrap(), 0.3 + 0.25 - 0.2 + 0.1);
    near(play.silence_odds("cy", None).unwrap(), 0.4 - 0.1 + 0.1);
    play.apply(Deed::new("rafe", "steal").witnesses(["ann", "bo"]))
        .apply(Bribe::new("rafe", "ann", 100))
        .apply(Bribe::new("rafe", "bo", 50));
    assert_eq!(["rafe", "ann", "bo"].map(|who| play.money(who)), [50.0, 100.0, 0.0]);
    play.refuses(Bribe::new("rafe", "bo", 51), "has only 50").apply(Threaten::new("rafe", "bo"));
    assert_eq!(
        (play.all("silenced", "success"), play.repute("rafe").unwrap().accusers),
        (json!([true, false, false]), vec!["bo".into()])
    );
    assert!(play.psyche("bo").unwrap().feelings.iter().any(|feeling| feeling.id == "scared"));
    assert_eq!(play.tie("bo", "rafe").unwrap().regard, -0.3);
}

#[test]
fn news_weakens_with_each_telling_and_stops_after_three() {
    let mut play = village(&format!("{MUM}settings.rumor.gossip = 9"));
    play.apply(theft("ann"));
    for (hour, pair) in (1..).zip(["ann", "bo", "cy", "di", "ed"].windows(2)) {
        play.apply(Act::new(pair[0], "sit")).apply(Act::new(pair[1], "sit")).to(f64::from(hour) * HOUR);
    }
    for (who, strength) in [("bo", 0.54), ("cy", 0.2916), ("di", 0.157464)] {
        near(belief(&play, who).unwrap().strength, strength);
    }
    assert_eq!((belief(&play, "ed"), play.count("told")), (None, 3));
    assert!(
        belief(&play, "cy")
            .unwrap()
            .why
            .ends_with("told by bo (Day 0 01:00), who had it from Ann (Day 0 00:00), who saw it.")
    );
}

#[test]
fn the_juiciest_news_is_told_and_nothing_private_stale_or_about_the_listener() {
    let mut play = village(&format!("{MUM}verb.wave = {{}}"));
    let news = |play: &Play, listener| {
        let news = play.news("ann", listener).unwrap();
        news.map_or(String::new(), |news| news.key.unwrap_or_else(|| news.deed.unwrap().verb).to_string())
    };
    assert_eq!(news(play.apply(Believe::new("ann", "@diary", true)), "bo"), "");
    assert_eq!(news(play.apply(Believe::new("ann", "rain", true)), "bo"), "rain");
    assert_eq!(
        news(play.apply(theft("ann")).apply(Deed::new("cy", "wave").witnesses(["ann"])), "bo"),
        "steal"
    );
    assert_eq!(news(&play, "rafe"), "wave");
    assert_eq!(news(play.apply(Tell::new("ann", "bo")), "bo"), "wave");
    assert_eq!(news(play.to(7.0 * DAY), "di"), "rain");
}

#[test]
fn a_liar_shifts_the_blame_and_the_watch_takes_gossip_for_a_report() {
    let mut play = village(&format!(
        "{MUM}settings.rumor.lies = 2\nperson.bo.traits.honesty = 0.2\nperson.bo.regard = {{ rafe = -0.4, tam = -0.25, wat = -0.9 }}"
    ));
    play.apply(theft("bo")).apply(Tell::new("bo", "wat"));
    let believed = belief(&play, "wat").unwrap();
    assert_eq!(
        believed.why,
        "wat believes that tam stole the ham at the house: told by bo (Day 0 00:00), who saw rafe doing it and lied."
    );
    assert_eq!(
        (believed.truth, heat(&play, "tam"), heat(&play, "rafe"), play.metrics()["lies_told"]),
        (Some(false), 5.0, 0.0, 1.0)
    );

    // With nobody else whom he dislikes, the news passes unchanged.
    play.apply(AdjustTie::new("bo", "tam").regard(0.1))
        .apply(AdjustTie::new("bo", "wat").regard(1))
        .apply(Tell::new("bo", "cy"));
    assert_eq!(belief(&play, "cy").unwrap().truth, Some(true));
}

#[test]
fn a_secret_is_told_only_out_of_spite_and_is_exposed_once() {
    let mut play = village("person.bo.regard.rafe = -0.5");
    play.apply(Secret::new("rafe", "rafe_is_noble", true, ["ann", "bo", "rafe"]));
    assert_eq!(
        ["ann", "rafe", "bo"].map(|teller| play.news(teller, "cy").unwrap().is_some()),
        [false, false, true]
    );
    assert_eq!(
        play.apply(Tell::new("bo", "cy")).apply(Tell::new("bo", "di")).all("exposed", "person"),
        json!(["rafe"])
    );
    assert_eq!(play.secrets()[0].knowers.len(), 5);
}

#[test]
fn the_victim_of_a_covert_crime_may_not_know_whom_to_blame() {
    for (covert, regard) in [(false, -0.3), (true, 0.0)] {
        let mut play = village(&format!(
            "{MUM}verb.steal.crime.covert = {covert}\nverb.steal.regard = -0.3\nverb.steal.feeling = 'wronged'"
        ));
        play.apply(theft("bo").receiver("ann").disguise(1));
        assert_eq!(
            (play.tie("ann", "rafe").unwrap().regard, play.tie("bo", "rafe").unwrap().regard),
            (regard, 0.0)
        );
        assert!(play.psyche("ann").unwrap().feelings.iter().any(|feeling| feeling.id == "wronged"));
    }
}

#[test]
fn a_stimulus_is_seen_too_and_may_have_a_severity_of_its_own() {
    let mut play = village("person.ann.player = true");
    play.apply(Stimulus::new("a scream").place("inn").clarity(0.1).perceivers(["ann"]));
    let scream = belief(&play, "ann").unwrap();
    assert_eq!((scream.strength, scream.why.contains("there was a scream at the inn")), (0.3, true));
    play.refuses(Report::new("ann", 1u64), "needs a crime");
    play.apply(Stimulus::new("steal").person("rafe").severity(0.9).perceivers(["ann"])).to(5.0 * HOUR);
    assert_eq!((heat(&play, "rafe"), heat(play.apply(Report::new("ann", 2u64)), "rafe")), (0.0, 9.0));
}

#[test]
fn a_witness_who_keeps_count_is_likelier_to_report_each_time() {
    let mut play = village(
        "settings.rumor.repeat_days = 2\nsettings.rumor.repeat_report = 100\nverb.steal.crime.report = 0.01",
    );
    play.apply(theft("ann")).apply(Warn::new("ann", "rafe", "steal")).apply(theft("ann")).to(2.0 * HOUR);
    // The third time, 0.01 × 0.85 × (1 + 2 × 100) is over 1.
    let repute = play.apply(theft("ann")).repute("ann").unwrap();
    assert_eq!((repute.pending.len(), repute.repeats[0].sightings, repute.repeats[0].warnings), (1, 3, 1));
    assert_eq!(play.to(3.0 * DAY).repute("ann").unwrap().repeats, []);
}

#[test]
fn without_psyche_only_heat_and_favours_work() {
    let mut play = village(&format!("{SURE}settings.modules.psyche = false"));
    assert_eq!(play.apply(theft("ann")).to(DAY).count("witnessed") + play.count("reported"), 0);
    assert_eq!(play.apply(Owe::new("ann", "bo", 2)).repute("bo").unwrap().owed["ann"], 2.0);
    assert!(play.apply(Owe::new("ann", "bo", -3)).repute("ann").unwrap().owes.is_empty());
}

#[test]
fn expressions_read_and_change_all_three_modules() {
    let effects = [
        "feel(grief)",
        "believe(king, 'Erik')",
        "remember(feast)",
        "stress += 0.35",
        "regard += 0.6",
        "attraction = 0.3",
        "target.regard -= 0.5",
        "fame.watch += 0.2",
        "infamy.watch = 0.4",
        "heat += 3",
        "owes += 2",
        "target.deed(steal)",
    ];
    let terms = json!({
        "mood": 0.24, "emotion": "sad", "felt.grief": 1, "believes.king": "Erik", "knows.rain": false, "thinks.rain": true,
        "memories.feast": 1, "memories": 2, "meetings": 0, "file.steal": 1, "regard": 0.6, "attraction": 0.3, "friend": true,
        "target.foe": true, "kin": false, "partner": "cy", "fame.watch": 0.2, "infamy.watch": 0.4, "heat": 3, "owes": 2,
        "target.owed": 2, "saw": true, "saw.steal": true, "blames": true, "target.blames.steal": false, "compat": 0,
        "sightings.steal": 1, "warnings.steal": 0, "round(100 * stress)": 37,
    });
    let emits =
        Vec::from_iter(terms.as_object().unwrap().keys().map(|term| format!("emit(reading, {term})")));
    let mut play = village(&format!(
        "facts = {{ king = 'Olaf', rain = true }}\nmemory.feast = {{}}\nperson.ann.partner = 'cy'\nsettings.rumor.repeat_days = 1
        settings.relations.compat_spread = 0\nsettings.psyche.stress_short = 1e9\nsettings.psyche.stress_long = 1e9
        action.first = {{ target = true, then = {} }}\naction.second = {{ target = true, then = {} }}",
        json!(effects), json!(emits),
    ));
    play.apply(Act::new("ann", "first").target("bo"))
        .to(30.0)
        .apply(Act::new("ann", "second").target("bo"))
        .to(60.0);
    assert_eq!(play.count("signal"), emits.len());
    // Stress: 0.15 + 0.35 + 0.03 in the short term, and 15% of that in the long, each weighing 0.6.
    for ((term, expected), event) in terms.as_object().unwrap().iter().zip(play.events("signal")) {
        let same = expected.as_f64().zip(event["data"].as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-9);
        assert!(same || event["data"] == *expected, "{term}: {}", event["data"]);
    }
}

#[test]
fn a_rumors_spread_says_who_told_whom_and_who_lied() {
    let liar = "settings.rumor.lies = 2\nperson.bo.traits.honesty = 0\nperson.bo.regard = { rafe = -0.4, tam = -0.5 }";
    let mut play = village(&format!("{MUM}settings.rumor.gossip = 0\n{liar}"));
    play.apply(theft("ed").object("an egg")).apply(theft("bo")).to(10.0).apply(Tell::new("bo", "cy"));

    let rumors = play.rumors();
    let listed = Vec::from_iter(rumors.iter().map(|it| (it.id.as_str(), it.holders, it.told)));
    assert_eq!(listed, [("incident:2", 2, 1), ("incident:1", 1, 0)]);
    assert_eq!(rumors[0].words, "that rafe stole the ham at the house");

    let holders = play.spread("incident:2");
    let rows = holders.iter().map(|it| json!([it.person, it.teller, it.lied_to, it.minute, it.truth]));
    assert_eq!(
        json!(Vec::from_iter(rows)),
        json!([["bo", null, false, 0.0, true], ["cy", "bo", true, 10.0, false]])
    );
    assert_eq!(holders[1].words, "that tam stole the ham at the house");
    assert!(play.spread("incident:3").is_empty());
}

#[test]
fn a_lie_is_told_to_each_listener_once_and_never_by_the_victim() {
    let liar = "settings.rumor.lies = 2\nperson.bo.traits.honesty = 0\nperson.bo.regard = { rafe = -0.4, tam = -0.5 }";
    let mut play = village(&format!("{MUM}{liar}"));
    play.apply(theft("bo")).apply(Tell::new("bo", "cy")).refuses(Tell::new("bo", "cy"), "has no news");
    play.apply(theft("bo").receiver("bo")).apply(Tell::new("bo", "cy").incident(2u64));
    assert_eq!(play.all("told", "lie"), json!([true, false]));
}

#[test]
fn a_refusal_stands_for_the_day_and_nothing_is_no_bribe() {
    let mut play = village(MUM);
    play.apply(theft("cy")).refuses(Bribe::new("rafe", "cy", 0), "above 0");
    for day in 0..12 {
        play.to(f64::from(day) * DAY).apply(Threaten::new("rafe", "cy")).apply(Threaten::new("rafe", "cy"));
    }
    let answers: Vec<bool> = serde_json::from_value(play.all("silenced", "success")).unwrap();
    assert!(
        answers.chunks(2).all(|day| day[0] == day[1]) && answers.contains(&true) && answers.contains(&false)
    );
}

#[test]
fn one_witness_reports_one_crime_once() {
    let mut play = village(MUM);
    play.apply(theft("ann")).apply(Report::new("ann", 1u64)).refuses(Report::new("ann", 1u64), "already");
    assert_eq!(heat(&play, "rafe"), 5.0);
}

#[test]
fn neither_the_doer_nor_a_victim_who_saw_is_told_another_version() {
    let mut play = village(MUM);
    play.apply(theft("ann").receiver("bo")).apply(Revise::new("ann", 1u64).blamed("tam"));
    let has_news = |listener| play.news("ann", listener).unwrap().is_some();
    assert_eq!(["rafe", "bo", "cy"].map(has_news), [false, false, true]);
}

#[test]
fn a_secret_is_told_in_its_own_words_or_as_its_subjects() {
    let mut play = village(MUM);
    play.apply(Secret::new("bo", "child", true, ["ann"]).says("Bo has a child"));
    play.apply(Secret::new("bo", "debt", true, ["ann"]));
    play.apply(Tell::new("ann", "cy").key("child")).apply(Tell::new("ann", "cy").key("debt"));
    let lines = play.chronicle("ann").unwrap().into_iter().map(|line| line.text);
    assert_eq!(
        Vec::from_iter(lines.filter(|line| line.contains("told"))),
        ["Ann told cy that Bo has a child.", "Ann told cy about bo's secret."]
    );
}
