//! Prices, stock, wages, purses, rent and production.

use fateloom::audit::Audit;
use fateloom::input::{Act, Buy, HandOver, Income, Pay, Put, RemovePerson, Rent, Restock};
use fateloom::{EventKind, Exclusion, Happening, Input, Pack, Setup, World, only};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::play::{DAY, HOUR, Play, near, pack, part};

const SHOP: &str = r#"
    person.bob = { name = "Bob", home = "mill", player = true }
    person.ann.money = 40
    need.hunger = { rise = 0, start = 0.9, urgent = 2 }
    good.bread = { price = 10, kind = "food", satisfies.hunger = 0.5 }
    place.inn.owner = "bob"
    place.inn.stock.bread = 2
    action.shop = { at = "inn", buys.bread = 1, minutes = 10, appeal = 1 }
    action.eat = { uses.bread = 1, appeal = 1 }
"#;

fn stock(play: &Play, place: &str, item: &str) -> f64 {
    play.place(place).unwrap().stock.get(item).copied().unwrap_or(0.0)
}

#[test]
fn a_price_of_a_quarter_of_the_purse_takes_a_fifth_off_the_weight() {
    let mut play = Play::steered(SHOP);
    // 1 − 10/40 × (0.4 + 0.5 × 0.8)
    near(part(&play.option("shop"), "price"), 0.8);
    play.send(json!({ "do": "tune", "person": "ann", "set": { "economy.prices": 2 } }));
    near(part(&play.option("shop"), "price"), 0.6);
    near(part(&play.tune("economy.prices", 9).option("shop"), "price"), 0.05);
    near(part(&play.tune("economy.prices", 0).option("shop"), "price"), 1.0);
}

#[test]
fn buying_pays_the_owner_and_runs_the_stock_down() {
    let mut play = Play::steered(SHOP);
    assert_eq!(play.obstacle("eat"), Some(Exclusion::Lacking));
    play.apply(Act::new("ann", "shop")).to(20.0).apply(Act::new("ann", "shop")).to(30.0);
    assert_eq!([play.money("ann"), play.money("bob"), stock(&play, "inn", "bread")], [20.0, 20.0, 0.0]);
    assert_eq!((play.obstacle("shop"), play.count("sold_out")), (Some(Exclusion::OutOfStock), 1));

    play.apply(Act::new("ann", "eat")).apply(Pay::new("ann", "world", 11));
    near(play.need("ann", "hunger"), 0.4);
    assert_eq!((play.ann().items["bread"], play.obstacle("shop")), (1.0, Some(Exclusion::Unaffordable)));
}

#[test]
fn a_household_shares_a_purse_and_a_pantry() {
    let home = "person.cat.home = 'house'\nperson.cat.player = true
        group.kin = { kind = 'household', members = ['ann', 'cat'], purse = 15 }";
    let mut play = Play::steered(&format!("{SHOP}{home}"));
    play.apply(Act::new("ann", "shop")).to(20.0);
    let cat = play.purse("cat").unwrap();
    assert_eq!((cat.purse, cat.pantry["bread"], play.money("ann")), (5.0, 1.0, 40.0));
    // The purse has 5 of the price, and her own money makes up the rest.
    play.apply(Act::new("ann", "shop")).apply(Act::new("cat", "eat")).apply(Pay::new("world", "ann", 3));
    let cat = play.purse("cat").unwrap();
    assert_eq!((cat.purse, cat.pantry["bread"], play.money("ann")), (3.0, 1.0, 35.0));
}

#[test]
fn work_cut_off_halfway_earns_half_makes_half_and_gives_nothing() {
    let work = "items = 'crumb'\nplace.house.owner = 'bob'
        action.bake = { minutes = 120, wage = 5, makes.bread = 8, gives.crumb = 1, rank = -1 }";
    let mut play = Play::steered(&format!("{SHOP}{work}"));
    play.apply(Act::new("ann", "bake")).to(HOUR).apply(Put::new("ann", "house"));
    assert_eq!([play.money("ann"), play.money("bob"), stock(&play, "house", "bread")], [45.0, -5.0, 4.0]);
    assert!(play.ann().items.is_empty());

    play.apply(Act::new("ann", "bake")).to(3.0 * HOUR);
    assert_eq!(
        [play.money("ann"), stock(&play, "house", "bread"), play.ann().items["crumb"]],
        [55.0, 12.0, 1.0]
    );
    play.apply(Put::new("bob", "house")).apply(Act::new("bob", "bake")).to(5.0 * HOUR);
    assert_eq!(play.money("bob"), -15.0, "an owner paid themselves");
}

#[test]
fn deliveries_come_by_the_clock_and_stop_at_the_starting_stock() {
    let mut play = Play::steered(
        "items = 'ale'\nplace.inn.stock.ale = 5
        place.inn.restock.ale = { amount = 2, hours = 3 }\nplace.mill.restock.ale = { amount = 4, hours = 1 }",
    );
    play.apply(Restock::new("inn", "ale", -9));
    let seen = [2.5, 3.0, 6.0, 9.0, 12.0].map(|hour| stock(play.to(hour * HOUR), "inn", "ale"));
    assert_eq!((seen, stock(&play, "mill", "ale")), ([0.0, 2.0, 4.0, 5.0, 5.0], 4.0));
}

#[test]
fn rent_is_paid_whole_or_missed_and_an_income_starts_at_midnight() {
    let mut play = Play::steered(SHOP);
    play.to(HOUR).apply(Rent::new("ann", 30).days(2u32).to("bob")).apply(Income::new("bob", 1).days(3u32));
    play.to(5.0 * DAY + 1.0);
    assert_eq!((play.times("rent_paid"), play.times("rent_missed")), (vec![3.0 * DAY], vec![5.0 * DAY]));
    // Bob had his income on days 1 and 4.
    assert_eq!([play.money("ann"), play.money("bob")], [10.0, 32.0]);
    assert_eq!(play.all("felt", "feeling"), json!(["behind_on_rent"]));
    assert!(play.psyche("bob").unwrap().beliefs[0].why.contains("that Ann is behind with the rent"));

    play.apply(Pay::new("world", "ann", 20)).to(7.0 * DAY + 1.0);
    assert_eq!((play.purse("ann").unwrap().rents_missed, play.psyche("bob").unwrap().beliefs.len()), (0, 0));
}

#[test]
fn a_house_pays_its_rent_once_however_many_live_in_it() {
    let house = "person.cat = { home = 'house', money = 40, player = true }
        place.house.owner = 'bob'\nplace.house.rent = { amount = 5, days = 2 }";
    let mut play = Play::steered(&format!("{SHOP}{house}"));
    assert_eq!(play.to(4.5 * DAY).money("bob"), 10.0);
}

#[test]
fn the_report_finds_the_bottleneck_in_a_chain() {
    let mut play = Play::steered(
        "items = ['grain', 'flour']\nplace.mill.stock.grain = 20\nchain.milling.goods = ['grain', 'flour']
        action.grind = { store = 'mill', uses.grain = 4, makes.flour = 3, rank = -1 }",
    );
    play.apply(Act::new("ann", "grind")).to(HOUR).apply(Restock::new("mill", "flour", -2)).to(DAY + 1.0);
    let report = play.production();
    let rows = Vec::from_iter(report.stocks.iter().map(|row| (row.stock, row.made, row.used, row.days_left)));
    assert_eq!(rows, [(16.0, 0.0, 4.0, Some(4.0)), (1.0, 3.0, 2.0, None)]);
    assert_eq!(
        (json!(report.chains[0].bottlenecks), play.count("production")),
        (json!([["grain", "flour"]]), 1)
    );
    assert_eq!(play.to(2.0 * DAY).production().stocks[0].used, 0.0);
}

#[test]
fn a_player_buys_and_gives_and_bad_inputs_leave_no_trace() {
    let mut play = Play::steered(SHOP);
    play.refuses(Buy::new("ann", "bread"), "the house has no bread").apply(Put::new("ann", "inn"));
    play.refuses(Buy::new("ann", "bread").count(3), "only 2 bread")
        .refuses(HandOver::new("ann", "bob"), "Bob is not here")
        .refuses(Pay::new("ann", "bbo", 1), "did you mean `bob`?")
        .refuses(Rent::new("ann", 1).days(0u32), "1 or more days")
        .apply(Buy::new("ann", "bread"))
        .apply(Put::new("bob", "inn"))
        .refuses(HandOver::new("ann", "bob").count(31), "Ann has only 30 money")
        .apply(HandOver::new("ann", "bob").item("bread"))
        .apply(HandOver::new("ann", "bob").count(25))
        .refuses(Buy::new("ann", "bread"), "that costs 10, and Ann has only 5");
    assert_eq!((play.money("bob"), play.describe("bob").unwrap().items["bread"]), (35.0, 1.0));
}

#[test]
fn the_takings_of_someone_who_has_gone_are_not_lost_on_them() {
    let mut play = Play::steered(SHOP);
    play.apply(RemovePerson::new("bob")).apply(Act::new("ann", "shop")).to(20.0);
    assert_eq!([play.money("bob"), play.ledger().held, play.ledger().from_world], [0.0, 30.0, 30.0]);
}

#[test]
fn the_town_balances_its_books() {
    let audit = Audit::default().days(2.0);
    let report = audit.run(&Pack::bundled("town").unwrap(), Setup::default()).unwrap();
    assert!(report.passed(), "{:?}", report.checks);
}

const MARKET: &str = r#"
    person.ann.money = 30
    person.ann.job = "miller"
    person.bob = { home = "house", money = 5 }
    person.cat = { home = "mill", money = 50, job = "miller" }
    person.dan = { home = "inn" }
    group.kin = { kind = "household", members = ["ann", "bob"], purse = 12 }
    groups = "guild"
    good.bread = { price = 1.5 }
    place.inn.owner = "guild"
    place.mill.owner = "dan"
    place.house.owner = "cat"
    place.house.rent = { amount = 7, days = 1 }
    job.miller = { at = "mill", action = "bake", shifts = [6, 14], wage = 0.7 }
    action.bake = { rank = -1, makes.bread = 5, into = "inn", wholesale = true }
    action.shop = { at = "inn", appeal = 1, minutes = 200, buys.bread = 1 }
    action.bet = { appeal = 1, minutes = 200, target = true, then = "pay(random() * 6 - 3, target)" }
    action.beg = { appeal = 1, minutes = 200, then = ["money += 0.3", "purse *= 0.99", "pay(0.1)"] }
"#;

fn dealing() -> impl Strategy<Value = Input> {
    let (people, parties) =
        (&["ann", "bob", "cat", "dan"][..], &["ann", "cat", "dan", "kin", "guild", "world"][..]);
    (select(people), select(people), select(parties), 0.0..60.0, 0..11usize).prop_map(
        |(who, other, party, sum, kind)| {
            let inputs = [
                json!({ "do": "pay", "from": who, "to": party, "amount": sum }),
                json!({ "do": "pay", "from": party, "to": who, "amount": sum }),
                json!({ "do": "rent", "person": who, "to": party, "amount": sum, "days": 1 }),
                json!({ "do": "income", "person": who, "from": party, "amount": sum, "days": 1 }),
                json!({ "do": "set_variable", "person": who, "variable": "money", "value": sum }),
                json!({ "do": "bribe", "person": who, "witness": other, "amount": sum }),
                json!({ "do": "hand_over", "person": who, "other": other, "count": sum }),
                json!({ "do": "buy", "person": who, "item": "bread" }),
                json!({ "do": "remove_person", "person": who }),
                json!({ "do": "adjust", "person": who, "health": -1000 }),
                json!({ "do": "add_person", "id": "eve", "with": { "home": "house", "money": sum } }),
            ];
            Input::from_json(inputs[kind].clone()).unwrap()
        },
    )
}

/// Counted purse by purse, without the engine's own total.
fn all_money(world: &World) -> f64 {
    let own =
        ["ann", "bob", "cat", "dan", "eve"].map(|who| world.purse(who).map_or(0.0, |purse| purse.money));
    own.iter().chain(world.ledger().groups.values()).sum()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn money_changes_only_by_payments_with_the_world(script in prop::collection::vec((dealing(), 0.0..600.0), 1..12)) {
        let mut world = World::new(&pack(MARKET), Setup::default()).unwrap();
        let mut expected = 30.0 + 5.0 + 50.0 + 12.0;
        for (input, minutes) in script {
            world.apply(input).ok();
            let mut sink = only(&[EventKind::Paid], |event| match event.what {
                Happening::Paid { from: None, amount, .. } => expected += amount,
                Happening::Paid { to: None, amount, .. } => expected -= amount,
                _ => {}
            });
            world.advance(minutes, &mut sink).unwrap();
            drop(sink);
            near(all_money(&world), expected);
            near(world.ledger().from_world, expected);
            near(world.metrics()["money"], expected);
        }
    }
}
