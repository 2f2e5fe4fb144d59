//! Regard, attraction, partners, groups and standing.

use fateloom::input::{
    Act, AddSentiment, AddStanding, AdjustTie, Deed, JoinGroup, LeaveGroup, RemovePerson, SetPartner,
};
use fateloom::view::TieView;
use fateloom::{Pack, Setup, World};

use crate::play::{DAY, HOUR, Play, near, part};

/// Ann and Bob are players at mood 0.5, with compatibility 0 but for their values.
fn pair(more: &str) -> Play {
    Play::steered(&format!(
        "settings.psyche.base = 0.5\nsettings.relations.compat_spread = 0
        person.bob.player = true\nperson.bob.home = 'house'
        action.sit.minutes = 60\naction.stay.minutes = 180\naction.sew.minutes = 60\n{more}"
    ))
}

fn meet<'a>(play: &'a mut Play, action: &str) -> &'a mut Play {
    let end = play.minute() + 3.0 * HOUR;
    play.apply(Act::new("bob", action)).apply(Act::new("ann", action)).to(end)
}

fn tie(play: &Play) -> TieView {
    play.tie("ann", "bob").unwrap()
}

#[test]
fn an_hour_together_gives_six_hundredths_and_no_meeting_more_than_eight() {
    near(tie(meet(&mut pair(""), "sit")).regard, 0.06);
    let mut play = pair("person.bob.tune.'relations.friendship' = 2");
    near(tie(meet(&mut play, "stay")).regard, 0.08);
    near(play.tie("bob", "ann").unwrap().regard, 0.16);
    assert_eq!((tie(&play).meetings, play.psyche("ann").unwrap().files["bob"].meetings), (1, 1));
}

const SOULMATES: &str = "
    values = ['faith', 'gold', 'fame']\nsettings.relations.compat_values = 2
    person.ann.values = { faith = 0.9, gold = 0.5 }\nperson.bob.values = { faith = 0.6, fame = 0.2 }
";

#[test]
fn shared_values_make_for_compatibility_and_that_for_attraction() {
    let mut play = pair(SOULMATES);
    // 2 × (0.6 + 0 + 0) / 3, and an hour gives 0.06 × 1.4, of which 0.08 counts.
    near(tie(&play).compatibility, 0.4);
    near(tie(meet(&mut play, "sit")).attraction, 0.04);
    for bar in [
        "person.bob.age = 17",
        "group.kin = { kind = 'household', members = ['ann', 'bob'] }",
        "person.cat.partner = 'ann'",
    ] {
        assert_eq!(tie(meet(&mut pair(&format!("{SOULMATES}{bar}")), "sit")).attraction, 0.0, "{bar}");
    }
}

#[test]
fn compatibility_is_the_same_both_ways_and_spread_over_its_range() {
    let world =
        World::new(&Pack::bundled("town").unwrap(), Setup::default().set("relations.compat_values", 0))
            .unwrap();
    let (people, mut all) = (world.people(), Vec::new());
    for (one, other) in people.iter().flat_map(|one| people.iter().map(move |other| (&one.id, &other.id))) {
        all.push(world.tie(one, other).unwrap().compatibility);
        assert_eq!(all.last(), Some(&world.tie(other, one).unwrap().compatibility));
    }
    assert!(
        all.iter().all(|each| each.abs() <= 0.6)
            && all.iter().any(|each| *each > 0.5)
            && all.iter().any(|each| *each < -0.5)
    );
}

#[test]
fn a_deed_moves_the_receiver_twice_over_with_a_sentiment_and_a_witness_by_a_share() {
    let mut play = pair(
        "person.cat = {}\nperson.ann.groups = 'guild'
        verb.save = { says = 'saved {target}', regard = 0.25, sentiment = 'my hero', sentiment_minutes = 60, fame = 0.5, infamy = 0.2 }",
    );
    play.apply(Deed::new("bob", "save").receiver("ann").witnesses(["cat"]));
    assert_eq!((tie(&play).regard, play.tie("cat", "bob").unwrap().regard), (0.5, 0.1));
    assert_eq!(
        tie(&play).why,
        "Ann is fond of bob (+0.50): bob saved Ann at the house (+0.25, Day 0 00:00); \"my hero\" (+0.25)."
    );
    assert_eq!(play.relations("bob").unwrap().standing[0].label, "complicated");
    assert_eq!(tie(play.to(HOUR)).regard, 0.25);
    assert_eq!(
        play.apply(AddStanding::new("bob", "guild").fame(2).infamy(0.5)).relations("bob").unwrap().standing
            [0]
        .label,
        "legend"
    );
}

#[test]
fn a_sentiment_replaces_its_namesake_and_the_smallest_makes_room() {
    let mut play = pair("settings.relations.sentiments = 2");
    for (label, amount) in [("kind", 0.5), ("rude", -0.3), ("kind", 0.1), ("brave", 0.2)] {
        play.apply(AddSentiment::new("ann", "bob", label, amount));
    }
    assert_eq!(
        Vec::from_iter(tie(&play).sentiments.iter().map(|held| held.label.to_string())),
        ["rude", "brave"]
    );
    near(tie(&play).regard, -0.1);
}

#[test]
fn regard_fades_and_a_slight_acquaintance_is_forgotten_unless_a_partner() {
    let mut play = pair("person.cat = {}");
    play.apply(AdjustTie::new("ann", "bob").regard(-0.1)).apply(SetPartner::new("ann").partner("cat"));
    near(tie(play.to(10.5 * DAY)).regard, -0.06);
    assert!(
        tie(play.to(14.5 * DAY)).known
            && !tie(play.to(15.5 * DAY)).known
            && play.tie("ann", "cat").unwrap().known
    );
}

#[test]
fn partners_are_mutual_grown_and_parted_by_leaving() {
    let mut play = pair("person.cat.partner = 'ann'\nperson.kid.age = 12");
    let partners = |play: &Play| {
        ["ann", "bob", "cat"].map(|who| play.relations(who).unwrap().partner.unwrap_or_default())
    };
    assert_eq!(partners(&play), ["cat", "", "ann"]);
    assert_eq!(partners(play.apply(SetPartner::new("bob").partner("ann"))), ["bob", "ann", ""]);
    play.refuses(SetPartner::new("cat").partner("kid"), "too young")
        .refuses(SetPartner::new("cat").partner("cat"), "two different");
    play.refuses(AdjustTie::new("cat", "kid").attraction(0.1), "no attraction");
    assert_eq!(partners(play.apply(RemovePerson::new("bob"))), ["", "", ""]);

    let bigamy = Pack::from_toml("place.p = {}\nperson = { a.partner = 'b', b = {}, c.partner = 'b' }");
    assert!(bigamy.unwrap_err().to_string().contains("has another partner"));
}

#[test]
fn membership_unites_both_lists_and_later_joins() {
    let mut play = pair(
        "person.cat = {}\nperson.ann.groups = 'kin'\ngroup.kin = { kind = 'household', members = 'bob' }",
    );
    play.apply(JoinGroup::new("cat", "kin")).apply(LeaveGroup::new("bob", "kin"));
    assert_eq!(play.groups()[0].members, ["ann", "cat"]);
    assert_eq!(play.relations("cat").unwrap().household.unwrap(), "kin");
}

#[test]
fn people_seek_out_those_they_like_and_take_up_their_habits() {
    let mut play = pair("action.chat = { tags = 'social', target = true, appeal = 1 }");
    play.apply(AdjustTie::new("ann", "bob").regard(0.5).reason("an old kindness"));
    near(part(&play.option("chat"), "liking"), 1.4);
    assert_eq!(play.friends("ann", 3).unwrap()[0].causes[0].words, "an old kindness");
    // Her regard is 0.56 once they have met, and a habit is the mean of two halves.
    near(
        play.apply(Act::new("bob", "sew")).apply(Act::new("ann", "sit")).ann().habits["sew"],
        1.0 + 0.03 * 0.56 / 2.0,
    );
}

#[test]
fn a_grown_district_has_the_same_web_of_ties_and_its_own_groups() {
    let world = World::new(&Pack::bundled("town").unwrap(), Setup::default().people(48)).unwrap();
    let sizes = |id: &str| {
        Vec::from_iter(
            world.groups().iter().filter(|group| group.id.starts_with(id)).map(|group| group.members.len()),
        )
    };
    assert_eq!((sizes("watch"), sizes("thornes")), (vec![2, 2], vec![4, 4]));
    let ties =
        Vec::from_iter(world.people().iter().map(|person| world.relations(&person.id).unwrap().ties.len()));
    assert!(
        ties[..24].iter().sum::<usize>() > 24
            && ties[..24].iter().sum::<usize>() == ties[24..].iter().sum::<usize>()
    );
}

#[test]
fn regards_lists_the_strong_ones_and_those_of_couples() {
    let mut play = pair("person.cat.home = 'house'\nperson.dan.home = 'house'");
    play.apply(AdjustTie::new("ann", "bob").regard(-0.4)).apply(AdjustTie::new("bob", "ann").regard(0.1));
    play.apply(SetPartner::new("cat").partner("dan"));
    let rows = |least| {
        Vec::from_iter(
            play.regards(least).iter().map(|it| format!("{} {} {}", it.person, it.other, it.partners)),
        )
    };
    assert_eq!(rows(0.3), ["ann bob false", "cat dan true", "dan cat true"]);
    assert_eq!(rows(0.05).len(), 4);
    near(play.regards(0.3)[0].regard, -0.4);
}
