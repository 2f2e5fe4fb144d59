//! What the narrator makes of whole episodes, from each module that has any.

use fateloom::input::{
    Afflict, Birth, Deed, Depart, Harm, Rent, Report, SetTrap, SpringTrap, StartExchange, Trigger,
};
use fateloom::narrator::Options;
use fateloom::pack::PersonSpec;

use crate::play::{DAY, HOUR, Play};

fn hamlet(more: &str) -> Play {
    Play::steered(&format!(
        "settings.rumor = {{ reporting = 0, crime_seen = 1, recognize_stranger = 1 }}
        person.bob = {{ name = 'Bob', home = 'house', player = true }}
        person.cat = {{ name = 'Cat', home = 'house', player = true }}
        verb.steal = {{ says = 'stole from {{target}}', crime = {{ severity = 0.4, covert = true }} }}
        course.bruise.phase.sore.minutes = 600
        wound.any.course = 'bruise'
        {more}"
    ))
}

fn told(play: &Play, options: Options) -> String {
    let beats = play.narrator(options).unwrap().beats();
    Vec::from_iter(beats.iter().map(|beat| beat.text.text.as_str())).join(" ")
}

#[track_caller]
fn tells_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("{part}: {text}")).1);
}

#[test]
fn a_report_names_its_matter_once_another_has_come_between() {
    let mut play = hamlet("");
    let theft = Deed::new("bob", "steal").receiver("cat").witnesses(["ann"]);
    play.apply(theft.clone()).to(HOUR).apply(theft).to(2.0 * HOUR).apply(Report::new("ann", 2u64));
    play.to(3.0 * HOUR).apply(Report::new("ann", 1u64));
    let thread = play.narrator(Options::default()).unwrap().threads().remove(0).text.text;
    tells_in_order(&thread, &["again", "Ann denounced Bob.", "Ann made it known that Bob stole from Cat."]);
    assert_eq!(thread.matches("at the house").count(), 1, "{thread}");
}

#[test]
fn an_old_theft_is_told_with_a_name_only_by_those_who_saw_the_thief() {
    for (disguise, thief) in [(0.0, "Bob stole"), (1.0, "Someone stole")] {
        let mut play = hamlet("settings.core = { story_size = 9, log_size = 0 }");
        play.apply(Deed::new("bob", "steal").receiver("cat").disguise(disguise));
        tells_in_order(&told(&play, Options::default().viewpoint("cat")), &[thief]);
    }
}

#[test]
fn a_fight_begins_before_it_ends() {
    let mut play = hamlet(
        "settings.harm = { yield_at = 0.01, yield_courage = 0, walk_off = 0 }
        settings.exchanges.step_in_from = 1
        person.dan = { name = 'Dan', home = 'inn' }\nperson.eve = { name = 'Eve', home = 'inn' }
        exchange.fight = { weight = 0, base = -4, crime = 'brawl' }
        verb.brawl = { says = 'started a fight with {target}', crime.severity = 0.3 }",
    );
    play.apply(StartExchange::new("dan", "eve", "fight")).to(HOUR);
    let text = told(&play, Options::default());
    let ending = if text.contains("yielded") { "yielded" } else { "gave in" };
    tells_in_order(&text, &["Dan started a fight with Eve", ending]);
}

#[test]
fn a_blow_comes_before_its_grudge_and_only_the_narrator_knows_a_guess_to_be_right() {
    let mut play =
        hamlet("settings.harm.suspect = 1\ntrap.pit = {}\nperson.dan = { name = 'Dan', home = 'house' }");
    play.apply(Harm::new("dan").by("bob").severity(0.3));
    tells_in_order(&told(&play, Options::default()), &["Bob ", "Dan at the house", "Dan ", " Bob"]);

    play.to(HOUR).apply(SetTrap::new("pit").by("bob").seen_by(["cat"])).apply(SpringTrap::new(2u64, "dan"));
    let has_verdict = |text: String| text.contains("rightly") || text.contains("wrongly");
    assert!(has_verdict(told(&play, Options::default())));
    assert!(!has_verdict(told(&play, Options::default().viewpoint("dan"))));
}

#[test]
fn lives_illness_rent_and_storylets_have_their_sentences() {
    let mut play = hamlet(
        "course.flu = { label = 'the flu', phase.sick = { minutes = 60, tells = true } }
        storylet.comet.says = 'A comet hung over the mill'\nperson.ann.money = 8",
    );
    play.apply(Birth::new(["ann"]).with(PersonSpec::default().name("Pip")));
    play.to(HOUR).apply(Afflict::new("bob", "flu")).to(3.0 * HOUR).apply(Trigger::new("comet"));
    play.apply(Rent::new("cat", 5).days(1u32))
        .to(3.0 * DAY)
        .apply(Depart::new("ann").dies(true).why("a chill"));
    let parts = [
        "Pip was born to Ann at the house",
        "with the flu",
        "A comet hung over the mill.",
        "the rent",
        "Ann died of a chill at the house, aged 30",
        "Pip was grieving, and inherited 8 in cash from Ann",
    ];
    tells_in_order(&told(&play, Options::default()), &parts);
}

#[test]
fn a_digest_leaves_out_no_death_for_lesser_news() {
    let mut play =
        hamlet("storylet.comet.says = 'A comet hung over the mill'\nstory = { storylet = 1, died = 0.3 }");
    play.apply(Trigger::new("comet")).to(DAY).apply(Trigger::new("comet")).to(2.0 * DAY);
    play.apply(Depart::new("ann").dies(true));
    let digest = play.narrator(Options::default().top(1)).unwrap().digest();
    assert!(digest.besides.iter().any(|day| day.text.text.contains("Ann died")), "{digest:?}");
}
