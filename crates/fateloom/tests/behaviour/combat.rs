//! Fights round by round: the rolls, the wounds, the grid and the turns.

use fateloom::audit::Audit;
use fateloom::combat::{Awaiting, Duel, Hit, Situation, Square, Sway};
use fateloom::input::Attack;
use fateloom::{EventKind, Happening, Pack, Setup};
use serde_json::{Value, json};

use crate::combat_table::{Table, arena, plain};

#[test]
fn an_attack_hits_at_twenty_and_a_defence_holds_at_its_total() {
    // 12 + 8 is 20; 8 + 12 matches it. The sword's 1d6+1 shows 4, and Ann adds 2: 7.
    let armoured = || Table::new(json!({ "damage": 2 }), json!({ "carries": ["mail"] }));
    assert_eq!(armoured().attack(json!({ "attack": 11 })).hit, Hit::Miss);

    let mut table = armoured();
    assert_eq!(table.attack(json!({ "attack": 12, "defense": 8, "damage": 4 })).hit, Hit::Light);
    assert_eq!(table.pools("bob"), [20, 23]);

    let mut table = armoured();
    let blow = table.attack(json!({ "attack": 12, "defense": 7, "damage": 4 }));
    assert_eq!((blow.hit, blow.absorbed, table.pools("bob")), (Hit::Heavy, 3, [16, 23]));
    assert_eq!((blow.attack.chance, blow.defense.unwrap().chance), (Some(0.45), Some(0.65)));
    assert_eq!(
        table.chat(&table.heard[0], "en").unwrap(),
        "Ann landed a heavy hit on bob (sword): 4 health and 7 endurance. [attack 1d20 (12) + 8 skill = 20; \
         defence 1d20 (7) + 12 skill = 19; damage 1d6+1 (4) + 2 strength = 7; armour 3]"
    );
    assert!(
        table
            .chat(&table.heard[0], "de")
            .unwrap()
            .starts_with("Ann trifft bob schwer (Langschwert): 4 LP und 7 AP.")
    );
}

#[test]
fn a_shield_adds_to_the_defence_and_softens_a_light_hit_until_its_bearer_is_exhausted() {
    let mut table = Table::new(json!({}), json!({ "carries": "shield" }));
    // 6 + 12 + 2 is 20, and 2 come off the 5.
    assert_eq!(table.attack(json!({ "attack": 12, "defense": 6, "damage": 4 })).endurance, 3);
    table.apply(json!({ "do": "damage", "person": "bob", "amount": "99", "light": true })).until_round(2);
    let blow = table.attack(json!({ "attack": 8, "defense": 12, "damage": 4 }));
    // 8 + 8 + 4 against 12 + 12 - 4.
    assert_eq!((blow.attack.total, blow.defense.unwrap().total, blow.absorbed), (20, 20, 0));
    assert_eq!(table.pools("bob"), [20, 0]);
}

#[test]
fn natural_twenties_and_ones_overrule_the_totals() {
    let tables = |table: &Table| {
        let rolled = table.heard.iter().filter_map(|event| match &event.what {
            Happening::CriticalRolled { table, .. } => Some(table.to_string()),
            _ => None,
        });
        Vec::from_iter(rolled).join(" ")
    };
    for (bonuses, [attack, defense], hit, rolled) in [
        ([50, 12], [1, 10], Hit::Miss, "melee_fumble"),
        ([-1, 12], [20, 10], Hit::Miss, ""),
        ([8, 50], [20, 19], Hit::Critical, "attack_success"),
        ([8, -50], [20, 20], Hit::Light, ""),
        ([8, -50], [19, 20], Hit::Light, "defense_success"),
        ([8, 50], [19, 1], Hit::Heavy, "defense_fumble"),
        ([8, 50], [20, 1], Hit::Critical, "attack_success defense_fumble"),
    ] {
        let mut table = Table::new(json!({ "attack": bonuses[0] }), json!({ "defense": bonuses[1] }));
        let blow =
            table.attack(json!({ "attack": attack, "defense": defense, "damage": 1, "critical": [5, 5] }));
        assert_eq!((blow.hit, tables(&table).as_str()), (hit, rolled), "{attack} against {defense}");
        let most = if attack == 20 { 7 } else { 2 };
        assert_eq!(blow.endurance, if hit == Hit::Miss { 0 } else { most });
    }
}

#[test]
fn each_circumstance_adds_what_the_rules_say() {
    let sums = |table: &Table, tactics: Value| {
        let attack =
            serde_json::from_value(json!({ "person": "ann", "target": "bob", "tactics": tactics })).unwrap();
        let odds = table.attack_odds(&attack).unwrap();
        let sum = |parts: Vec<fateloom::combat::Part>| parts.iter().map(|part| part.points).sum::<i64>();
        (sum(odds.attack) - 8, odds.defense.map(|parts| sum(parts) - 12))
    };
    let mut table = plain();
    for (tactic, attack, defense) in
        [("above", 2, 0), ("spontaneous", -4, 0), ("hasty", -6, 0), ("blind", -6, 0), ("surprise", 0, -4)]
    {
        assert_eq!(sums(&table, json!(tactic)), (attack, Some(defense)), "{tactic}");
    }
    table.apply(json!({ "do": "arrange", "person": "bob", "facing": "north" }));
    assert_eq!(sums(&table, json!([])), (0, Some(0)));
    table.apply(json!({ "do": "arrange", "person": "bob", "facing": "southeast" }));
    assert_eq!(sums(&table, json!("above")), (2, Some(0)));
    table.apply(json!({ "do": "add_effect", "person": "bob", "effect": "unconscious", "until": "rounds" }));
    assert_eq!(sums(&table, json!([])), (10, None));

    let mut table = plain();
    table
        .apply(json!({ "do": "end_turn", "person": "ann" }))
        .apply(json!({ "do": "defend", "person": "bob" }));
    assert_eq!(sums(table.until_round(2), json!([])), (0, Some(4)));
    table.apply(json!({ "do": "end_turn", "person": "ann" }));
    table.apply(json!({ "do": "attack", "person": "bob", "target": "ann", "tactics": "hasty", "dice": { "attack": 2 } }));
    assert_eq!(sums(&table, json!([])), (0, Some(-2)));
    table.apply(json!({ "do": "adjust", "person": "ann", "endurance": -30 }));
    assert_eq!(sums(&table, json!([])), (-4, Some(-2)));
}

#[test]
fn the_odds_of_an_approach_are_those_from_where_it_would_end() {
    let mut table = plain();
    table.apply(json!({ "do": "arrange", "person": "bob", "square": [9, 5], "facing": "east" }));
    let attack = Attack::new("ann", "bob");
    assert!(table.attack_odds(&attack).unwrap_err().to_string().contains("out of reach, 4 squares away"));
    // She would come up behind him: +8 and +2 hit on 10 to 20.
    assert_eq!(table.attack_odds(&attack.approach(true)).unwrap().miss, 0.45);
    assert_eq!(table.combatant("ann").unwrap().post.unwrap().square, Square([5, 5]));
}

#[test]
fn sampled_attacks_match_the_exact_odds() {
    const TIMES: usize = 4000;
    let pack = Pack::from_toml("place.yard = {}\nsettings.combat.grid = 8").unwrap();
    let sturdy = || json!({ "health": 0, "endurance": 0, "carries": [] });
    let mut table = Table::in_pack(&pack, sturdy(), sturdy());
    // +8 hits on 12 to 20. Against +12, a face f from 12 to 19 is stopped by f - 4 to 20, which over all f
    // is 13 + 12 + ... + 6 = 76 of the 160 ways. A 20 is stopped by one.
    let odds = table.attack_odds(&Attack::new("ann", "bob")).unwrap();
    let exact = [220.0, 77.0, 84.0, 19.0].map(|ways| ways / 400.0);
    assert_eq!([odds.miss, odds.light, odds.heavy, odds.critical], exact);

    table.apply(json!({ "do": "tune", "set": { "combat.most_rounds": TIMES / 2 } }));
    table.apply(json!({ "do": "arrange", "person": "ann", "bot": true }));
    table.apply(json!({ "do": "arrange", "person": "bob", "bot": true }));
    table.world.play_on(None, &mut table.heard).unwrap();
    let blows = table.blows();
    assert_eq!(blows.len(), TIMES);
    for (hit, chance) in [Hit::Miss, Hit::Light, Hit::Heavy, Hit::Critical].into_iter().zip(exact) {
        let share = blows.iter().filter(|blow| blow.hit == hit).count() as f64 / TIMES as f64;
        assert!(
            (share - chance).abs() < 4.0 * (chance * (1.0 - chance) / TIMES as f64).sqrt(),
            "{hit:?}: {share}"
        );
    }
}

#[test]
fn wounds_cap_endurance_slow_the_step_and_put_down() {
    let mut table = Table::new(json!({}), json!({ "endurance": 41 }));
    table.seat("cat", "them", [9, 9], "north", 1, json!({}));
    assert_eq!((table.damage("bob", 9).pools("bob"), table.of("bob").movement), ([11, 32], 24));
    assert_eq!((table.damage("bob", 1).pools("bob"), table.of("bob").movement), ([10, 21], 12));
    assert_eq!((table.damage("bob", 6).of("bob").down, table.of("bob").movement), (false, 12));
    assert_eq!((table.damage("bob", 1).of("bob").down, table.of("bob").movement), (true, 4));
    assert_eq!(table.attack(json!({ "attack": 2 })).odds.defense, None);
    assert_eq!(
        table.refusal(json!({ "do": "attack", "person": "bob", "target": "ann" })),
        "bob is too badly hurt to attack"
    );
    // `core.dead_at` is 0, and has no say.
    assert_eq!(
        (table.damage("bob", 3).pools("bob")[0], table.of("bob").movement, table.of("bob").dies_at),
        (0, 0, None)
    );
}

#[test]
fn below_zero_they_die_in_a_die_less_the_shortfall_unless_tended_or_essential() {
    let felled = |bob, die| {
        let mut table = Table::new(json!({}), bob);
        table.apply(json!({ "do": "damage", "person": "bob", "amount": "23", "dice": { "dying": die } }));
        table
    };
    assert_eq!(felled(json!({}), 2).count(EventKind::Died), 1);

    let mut table = felled(json!({}), 5);
    assert_eq!((table.fights().len(), table.pools("bob")[0], table.of("bob").dies_at), (0, -3, Some(2.0)));
    assert_eq!(table.wait(1.9).count(EventKind::Died), 0);
    assert_eq!(table.wait(0.1).count(EventKind::Died), 1);

    let mut table = felled(json!({}), 5);
    assert_eq!(
        table.apply(json!({ "do": "tend", "person": "bob", "by": "ann" })).wait(9.0).count(EventKind::Died),
        0
    );
    let mut table = felled(json!({}), 5);
    assert_eq!(
        table.apply(json!({ "do": "adjust", "person": "bob", "health": 3 })).wait(9.0).count(EventKind::Died),
        0
    );

    let mut table = felled(json!({ "essential": true }), 1);
    assert_eq!(
        (table.wait(9.0).count(EventKind::Died), table.pools("bob")[0], table.of("bob").down),
        (0, 1, true)
    );
}

#[test]
fn a_pool_of_zero_is_an_immunity() {
    let mut table = Table::new(json!({}), json!({ "endurance": 0 }));
    let blow = table.attack(json!({ "attack": 19, "defense": 2, "damage": 6 }));
    assert_eq!(
        (blow.health, blow.endurance, table.of("bob").endurance, table.of("bob").exhausted),
        (7, 0, None, false)
    );
}

#[test]
fn steps_go_round_obstacles_and_stop_at_the_allowance() {
    let mut table = Table::new(json!({ "movement": 5 }), json!({}));
    table.apply(json!({ "do": "set_obstacles", "obstacles": [[4, 3], [4, 4], [4, 5], [4, 6], [4, 7]] }));
    let step = |square: [u8; 2]| json!({ "do": "step_to", "person": "ann", "square": square });
    // Three to get round either end, and three back.
    assert_eq!(table.refusal(step([3, 5])), "that is 6 squares, and ann can move only 5 more");
    assert_eq!(table.refusal(step([6, 5])), "square: 6,5 is not free");
    assert_eq!(table.refusal(step([12, 0])), "square: expected a square from 0,0 to 11,11, found 12,0");
    assert_eq!(table.apply(step([3, 4])).of("ann").post.unwrap().steps_left, 0);
    assert_eq!(
        table.refusal(json!({ "do": "attack", "person": "ann", "target": "bob" })),
        "bob is out of reach, 3 squares away"
    );
    assert_eq!(table.until_round(2).of("ann").post.unwrap().steps_left, 5);
}

#[test]
fn a_shot_needs_a_clear_line_and_a_longbow_gets_through_plate() {
    let mut table =
        Table::new(json!({ "carries": ["longbow", "javelin"], "damage": 3 }), json!({ "carries": "plate" }));
    table.apply(json!({ "do": "arrange", "person": "bob", "square": [11, 5], "facing": "east" }));
    table.apply(json!({ "do": "set_obstacles", "obstacles": [[8, 5]] }));
    assert_eq!(
        table.refusal(json!({ "do": "attack", "person": "ann", "target": "bob" })),
        "bob is behind an obstacle"
    );
    table.apply(json!({ "do": "set_obstacles", "obstacles": [] }));
    // Neither her strength nor his turned back counts, and 3 of his 4 points of armour do.
    let blow = table.attack(json!({ "attack": 12, "defense": 2, "damage": 6 }));
    assert_eq!((blow.attack.total, blow.health, blow.endurance), (20, 4, 7));

    let throw = json!({ "do": "attack", "person": "ann", "target": "bob", "weapon": "javelin", "dice": { "attack": 5 } });
    let blow = table.until_round(2).apply(throw).blows().pop().unwrap();
    assert_eq!((blow.attack.parts[1].cause, blow.attack.total), (Sway::Drawn, 11));
    assert_eq!((table.fight(None).unwrap().ground[0].square, table.of("ann").held), (Square([11, 5]), None));
}

#[test]
fn turns_go_by_dexterity_or_by_hand_and_nothing_is_done_out_of_one() {
    let mut table = Table::empty(&arena(""));
    table
        .apply(json!({ "do": "spawn", "id": "orc", "count": 2 }))
        .apply(json!({ "do": "spawn", "id": "wolf" }));
    table.apply(json!({ "do": "start_fight", "sides": { "orcs": ["orc1", "orc2"], "wolves": "wolf" }, "manual": true }));
    let order = |table: &Table| {
        Vec::from_iter(table.fight(None).unwrap().combatants.iter().map(|it| it.name.to_string()))
    };
    assert_eq!(order(&table), ["Wolf", "Orc 1", "Orc 2"]);
    assert_eq!(table.refusal(json!({ "do": "defend", "person": "orc2" })), "it is Wolf's turn, not Orc 2's");
    assert_eq!(
        table.refusal(json!({ "do": "go", "person": "wolf", "place": "arena" })),
        "Wolf is in a fight"
    );

    table.apply(json!({ "do": "arrange", "person": "orc2", "initiative": 71 }));
    for who in ["orc2", "wolf", "orc1"] {
        table.apply(json!({ "do": "defend", "person": who }));
    }
    assert_eq!(table.fight(None).unwrap().awaits, Awaiting::Clock);
    assert_eq!(table.until_round(2).minute(), 10.0 / 60.0);
}

#[test]
fn bad_inputs_name_their_cause_and_change_nothing() {
    let mut table = plain();
    let attack = |dice| json!({ "do": "attack", "person": "ann", "target": "bob", "dice": dice });
    for (input, why) in [
        (
            attack(json!({ "attack": 21 })),
            "dice.attack: expected what the dice of 1d20 can show, 1 to 20, found 21",
        ),
        (
            attack(json!({ "attack": 19, "defense": 2, "damage": 7 })),
            "dice.damage: expected what the dice of 1d6+1 can show, 1 to 6, found 7",
        ),
        (attack(json!({ "attack": 1.5 })), "dice.attack: expected a whole number, found 1.5"),
        (
            json!({ "do": "attack", "person": "ann", "target": "ann" }),
            "target: it takes two different people",
        ),
        (
            json!({ "do": "attack", "person": "ann", "target": "bob", "weapon": "sord" }),
            "weapon: unknown weapon of theirs `sord`; did you mean `sword`?",
        ),
        (
            json!({ "do": "attack", "person": "ann", "target": "bob", "weapon": "sword", "tactics": "brawl" }),
            "weapon: that is too long a weapon for a brawl",
        ),
        (
            json!({ "do": "enter_dice", "person": "ann", "dice": { "critical": 101 } }),
            "dice.critical: expected what those dice can show, 1 to 100, found 101",
        ),
        (json!({ "do": "spawn", "id": "ork" }), "id: unknown foe `ork`; did you mean `orc`?"),
        (
            json!({ "do": "spawn", "id": "orc", "count": 143, "side": "them" }),
            "the grid has room for 142, and not for 143",
        ),
        (
            json!({ "do": "spawn", "id": "x", "sheet": { "carries": "swrod" } }),
            "sheet.carries[0]: unknown gear `swrod`; did you mean `sword`?",
        ),
        (json!({ "do": "start_fight", "sides": { "a": "ann" } }), "ann is already in a fight"),
        (json!({ "do": "rule_critical", "ruling": "approve" }), "no critical waits for a ruling"),
        (json!({ "do": "pick_up", "person": "ann" }), "no weapon or shield lies here"),
        (json!({ "do": "end_fight", "fight": 7 }), "fight: fight 7 is not under way"),
    ] {
        assert_eq!(table.refusal(input), why);
    }
}

#[test]
fn fleeing_takes_the_flee_check_and_a_bad_failure_a_free_attack() {
    // Level 1 against level 1 is difficulty 0 in the arena, so the margin is the roll + 1 - 50.
    let flight = |roll: i64| {
        let mut table = plain();
        table.apply(
            json!({ "do": "flee", "person": "ann", "dice": { "flee": roll, "attack": 8, "damage": 1 } }),
        );
        table
    };
    assert_eq!((flight(50).fights().len(), flight(50).pools("ann")), (0, [20, 28]));
    assert_eq!((flight(49).fights().len(), flight(15).blows().len()), (1, 0));
    let blow = flight(14).blows().remove(0);
    assert_eq!((blow.free, blow.attack.total, blow.defense, blow.health), (true, 20, None, 2));
}

#[test]
fn a_weapon_lies_where_it_fell_until_it_is_picked_up_even_after_the_fight() {
    let own = json!({ "carries": [], "gear": { "flail": { "damage": "1d6+2", "attack": 11 } } });
    let mut table = Table::new(own, json!({}));
    // Bob's parry sends it 1d6-1 squares behind her.
    table.attack(json!({ "attack": 12, "defense": 20, "damage": 1, "critical": 55, "effect": 4 }));
    let pick_up = json!({ "do": "pick_up", "person": "ann" });
    assert_eq!(table.until_round(2).refusal(pick_up.clone()), "the flail lies at 2,5, 3 squares away");
    assert_eq!(table.attack_odds(&Attack::new("ann", "bob")).unwrap().damage, "1d6-2");

    let mut later = Table { world: table.fork(), heard: Vec::new() };
    table.apply(json!({ "do": "step_to", "person": "ann", "square": [3, 5] })).apply(pick_up.clone());
    assert_eq!((table.of("ann").held.unwrap().as_str(), table.of("ann").gear[0].attack), ("flail", Some(11)));

    assert_eq!(later.apply(json!({ "do": "end_fight" })).litter("arena").unwrap().len(), 1);
    later.apply(json!({ "do": "pick_up", "person": "bob" }));
    assert_eq!((later.of("bob").gear[1].attack, later.litter("arena").unwrap().len()), (Some(8), 0));
}

#[test]
fn whoever_is_taken_out_of_the_world_is_out_of_the_fight() {
    for input in [
        json!({ "do": "remove_person", "person": "ann" }),
        json!({ "do": "send_away", "person": "ann", "minutes": 5 }),
        json!({ "do": "put", "person": "ann", "place": "arena" }),
        json!({ "do": "leave_fight", "person": "ann" }),
        json!({ "do": "adjust", "person": "ann", "health": -99 }),
        json!({ "do": "tune", "set": { "modules.combat": false } }),
    ] {
        let mut table = plain();
        assert!(table.apply(input.clone()).fights().is_empty(), "{input}");
        assert_eq!(table.describe("bob").unwrap().glance.doing, "waiting at the arena");
    }
}

#[test]
fn a_crowd_of_bots_fights_to_an_end_and_passes_the_audit() {
    let mut table = Table::empty(&arena("settings.combat.flee_at = 0.4"));
    table.apply(json!({ "do": "start_fight", "sides": {}, "wait": true, "size": [20, 20], "obstacles": [[9, 9], [9, 10]] }));
    for (foe, side) in [("orc", "a"), ("bandit", "b"), ("wolf", "c"), ("skeleton", "a"), ("guard", "b")] {
        table.apply(json!({ "do": "spawn", "id": foe, "count": 12, "side": side }));
    }
    table.apply(json!({ "do": "begin_fight" }));
    let report = Audit::default().days(0.1).run(table.pack(), Setup::default()).unwrap();
    assert!(report.checks.iter().any(|check| check.name == "fights" && check.passed), "{report:?}");
    table.world.play_on(None, &mut table.heard).unwrap();
    assert!(matches!(
        &table.heard.iter().rfind(|it| it.what.kind() == EventKind::FightEnded).unwrap().what,
        Happening::FightEnded { side: Some(_), .. }
    ));
    assert!(table.count(EventKind::CriticalRolled) > 20);
}

#[test]
fn equals_win_about_half_of_their_duels_and_an_ogre_nearly_all() {
    let world = Table::empty(&arena("")).world;
    let (before, even) = (world.hash(), world.duel(&Duel::new("orc", "orc", 300)).unwrap());
    assert!((0.4..0.65).contains(&even.sides[0].wins.mean), "{even:?}");
    assert!(even.rounds.low < even.rounds.mean && even.rounds.mean < even.rounds.high);
    assert!(world.duel(&Duel::new("ogre", "wolf", 100)).unwrap().sides[0].wins.low > 0.8);
    assert_eq!(world.hash(), before);

    // Wilson's bound for 10 of 10 is 10 / (10 + 1.96²).
    let pack = arena(
        "foe.ghost = { health = 0, endurance = 0, attack = 30, gear.touch = { damage = '9', natural = true } }",
    );
    let wins = Table::empty(&pack).duel(&Duel::new("ghost", "orc", 10)).unwrap().sides[0].wins;
    assert!((wins.mean, wins.high) == (1.0, 1.0) && (wins.low - 0.72247).abs() < 1e-5, "{wins:?}");
}

#[test]
fn an_impossible_die_takes_back_even_a_death_and_the_end_of_the_fight() {
    let mut table = Table::new(json!({}), json!({ "health": 4 }));
    let mut twin = Table { world: table.fork(), heard: Vec::new() };
    // Bob is at -16, and so dead at once whatever the die shows.
    table.refusal(json!({ "do": "damage", "person": "bob", "amount": "20", "dice": { "dying": 7 } }));
    assert_eq!(table.place("arena").unwrap(), twin.place("arena").unwrap());
    for table in [&mut table, &mut twin] {
        table.apply(json!({ "do": "end_turn", "person": "ann", "auto": true })).wait(60.0);
    }
    assert_eq!((table.hash(), &table.heard), (twin.hash(), &twin.heard));
}

#[test]
fn a_further_wound_buys_the_dying_no_time_and_does_not_say_so() {
    let mut table = plain();
    for (amount, die) in [("21", 2), ("1", 6)] {
        table.apply(json!({ "do": "damage", "person": "bob", "amount": amount, "dice": { "dying": die } }));
    }
    let last =
        table.heard.iter().filter_map(|event| table.chat(event, "en")).rfind(|it| it.contains("dying"));
    assert_eq!(last.unwrap(), "Bob was dying, with 1 min to live. [1d6 (6)]");
    assert_eq!(table.of("bob").dies_at, Some(1.0));
}

#[test]
fn an_archer_who_means_to_brawl_closes_in_rather_than_shoots() {
    let mut table = Table::new(json!({ "carries": "bow" }), json!({}));
    table.apply(json!({ "do": "arrange", "person": "bob", "square": [9, 5] }));
    let brawl = |approach| json!({ "do": "attack", "person": "ann", "target": "bob", "tactics": "brawl", "approach": approach, "dice": { "attack": 2 } });
    assert_eq!(table.refusal(brawl(false)), "bob is out of reach, 4 squares away");
    assert_eq!(table.apply(brawl(true)).blows()[0].odds.situation, Situation::Brawl);

    let mut table = Table::empty(&arena("foe.archer = { carries = 'bow' }"));
    table.apply(json!({ "do": "spawn", "id": "archer", "count": 2 }));
    table.apply(json!({ "do": "start_fight", "sides": { "a": "archer1", "b": "archer2" }, "brawl": true }));
    assert_eq!(table.blows()[0].odds.situation, Situation::Brawl);
}

#[test]
fn a_fight_ends_when_its_place_is_removed() {
    let mut table = Table::empty(&arena("place.pit = {}"));
    table.apply(json!({ "do": "start_fight", "sides": {}, "place": "pit", "wait": true }));
    table.apply(json!({ "do": "spawn", "id": "orc", "side": "orcs" }));
    assert!(table.apply(json!({ "do": "remove_place", "place": "pit" })).fights().is_empty());
    assert_eq!(
        table.refusal(json!({ "do": "spawn", "id": "orc", "side": "orcs" })),
        "fight: no fight is under way"
    );
}

#[test]
fn a_foe_of_the_arena_tries_to_flee_before_it_is_down() {
    let mut table = plain();
    table.apply(json!({ "do": "spawn", "id": "orc", "side": "them" })).damage("orc", 9);
    table.apply(json!({ "do": "arrange", "person": "orc", "bot": true }));
    assert_eq!(table.until_round(2).count(EventKind::Fled), 1);
}
