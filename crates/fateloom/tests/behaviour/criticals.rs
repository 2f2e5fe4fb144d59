//! Critical tables: every row in each situation that it tells apart, and the effects that they leave.

use fateloom::combat::{Awaiting, Ban, CriticalQuery, EffectView, Expiry, Turnout};
use fateloom::{EventKind, Happening, Pack, Reload, World};
use serde_json::{Value, json};

use crate::combat_table::{Table, arena, plain};

/// Each line is the rolls, the circumstances and what must come of them.
///
/// Ann rolls, on 5,5 and facing east to Bob; her ally Cat is on 5,6. All have 1 point of armour. A duration's
/// dice show 4 and any other's 3, and every test fails. An effect reads `who bans modifiers expiry`, where `A`,
/// `D` and `F` ban attack, defence and focused defence, and a loss reads `who -health/-endurance`.
const TABLES: [(&str, &str); 5] = [
    (
        "defense_fumble",
        "
        1-10 | melee, ranged, brawl | ann F attack-2 next_attack
        11-20 | melee, ranged, brawl | ann AF next_attack
        21-30 | melee, ranged, magic | ann breaks
        21-30 | unarmed | ann AF attack-2 defense-2 skills-2 next_round
        31-40 | melee, ranged | ann drops 5,5; ann AF next_round
        31-40 | unarmed | ann AF next_round
        41-50 | melee | ann pushed 4,5; bob steps 5,5
        41-50 | ranged | ann pushed 4,5
        41-50 | brawl | ann AF next_round
        51-60 | melee, ranged, brawl | ann AF next_round
        61-70 | melee, brawl | bob attacks freely
        61-70 | ranged | ann DF next_ranged_defense
        71-80 | melee, ranged, brawl | ann B16 rounds 4
        81-90 | melee, brawl | ann ADF next_round; bob ADF next_round
        81-90 | ranged | ann DF next_ranged_defense; ann AF next_attack
        91-99 | melee, ranged | ann falls; ann prone rounds 1
        91-99 | brawl | ann falls; bob attacks freely; ann prone rounds 1
        100-100 | melee, ranged, brawl | ann falls; ann ADF B0 prone helpless rounds 4",
    ),
    (
        "defense_success",
        "
        1-10 | melee, brawl | ann defense+2 next_defense
        1-100 | ranged | ann defense+2 next_defense
        11-30 | melee, brawl, foe.unarmed | bob A next_attack
        31-70 | foe.unarmed | ann defense+2 next_defense
        31-40 | melee, brawl | bob drops 6,7
        41-50 | melee, brawl | bob drops 6,3
        51-60 | melee, brawl | bob drops 8,5
        61-70 | melee, brawl | bob drops 4,5
        71-80 | melee, brawl, foe.unarmed | bob falls; bob AD prone rounds 1
        81-95 | melee, brawl, foe.unarmed | bob -0/-3
        96-99 | melee, brawl, foe.unarmed | bob -2/-3
        100-100 | melee, brawl, foe.unarmed | bob -2/-3; bob ADF B0 prone helpless rounds 4",
    ),
    (
        "melee_fumble",
        "
        1-20 | melee, unarmed | ann A next_round; ann ADF B0 prone helpless rounds 4; bob attack+4 next_attack
        21-23 | melee | ann drops 5,5; ann A next_round
        24-26 | melee | ann drops 5,6
        27-29 | melee | ann drops 5,4
        30-32 | melee | ann drops 4,5
        33-35 | melee | ann drops 6,5
        21-35 | unarmed | ann A next_round
        36-40 | melee, magic | ann breaks
        36-40 | unarmed | ann U minutes 4
        41-50 | melee, unarmed | ann A next_round; cat attack-2 next_round
        51-55 | melee | ann -1/-2
        51-55 | unarmed | ann -0/-2; ann A next_round
        56-60 | melee | cat -1/-2
        56-60 | unarmed | cat -0/-2
        61-80 | melee, brawl, unarmed | bob attacks freely
        81-99 | melee, unarmed | ann A next_round; ann defense-2 B16 rounds 4
        100-100 | melee, helmet | ann ADF B0 prone helpless rounds 4",
    ),
    (
        "ranged_fumble",
        "
        1-10 | bow, thrown | ann A next_round
        11-30 | bow, thrown | ann drops 5,5; ann A next_round
        31-40 | bow | ann breaks a missile
        31-40 | thrown | ann breaks
        41-50 | bow, thrown | ann breaks
        51-60 | bow | ann -0/-2; ann A rounds 7
        51-60 | thrown | ann -0/-2; ann A next_round
        61-70 | bow, thrown | cat -1/-2
        71-99 | bow | ann -0/-2; ann A next_round
        71-99 | thrown | ann -0/-2
        100-100 | bow, helmet | ann ADF B0 prone helpless rounds 4",
    ),
    (
        "attack_success",
        "
        1-10 | melee, bow |
        11-20 | melee, bow | bob AF rounds 1
        21-30 | melee | bob attack-4 defense-4 healed
        31-35 | melee | bob -3/-3
        36-44 | melee | bob attack-4 defense-4 healed
        36-44 | foe.left_handed | bob healed
        45-53 | melee | bob healed
        45-53 | foe.left_handed | bob attack-4 defense-4 healed
        54-71 | melee | bob defense-4 B4 healed
        72-80 | melee | bob healed
        81-85 | melee | bob -3/-3; bob ADF B0 prone helpless rounds 4; bob ADF B0 helpless minutes 30
        81-85 | foe.helmet | bob ADF B0 prone helpless rounds 4; bob ADF B0 helpless minutes 15
        86-89 | melee | bob -3/-3; bob ADF B0 helpless minutes 30; bob hearing-2 healed
        86-89 | foe.helmet | bob ADF B0 helpless minutes 15
        90-93 | melee, foe.helmet | bob sight-2 healed
        90-93 | foe.visor |
        94-96 | melee | bob sight-2 healed
        94-96 | blunt, foe.helmet |
        97-97 | melee | bob bleeds 1 tended
        97-97 | blunt |
        98-98 | melee | bob -3/-3; bob ADF B0 prone helpless rounds 4; bob ADF B0 helpless minutes 30
        98-98 | foe.helmet | bob ADF B0 prone helpless rounds 4; bob ADF B0 helpless minutes 15
        99-99 | melee |
        100-100 | melee, foe.helmet | bob dies",
    ),
];

/// The two, with Cat, and Dan to keep the fight going whatever becomes of Bob.
fn table_for(pack: &Pack, circumstance: &str) -> Table {
    let ann = match circumstance {
        "unarmed" => json!({ "carries": [] }),
        "magic" => json!({ "gear": { "sword": { "magic": 2 } } }),
        "bow" | "blunt" | "thrown" => {
            json!({ "carries": if circumstance == "bow" { "bow" } else if circumstance == "blunt" { "mace" } else { "javelin" } })
        }
        "helmet" => json!({ "helmet": true }),
        _ => json!({}),
    };
    let bob = match circumstance.strip_prefix("foe.") {
        Some("unarmed") => json!({ "carries": [] }),
        Some(field) => json!({ field: true }),
        None => json!({}),
    };
    let [ann, bob, cat] = [ann, bob, json!({})].map(|mut sheet| {
        sheet["armor"] = 1.into();
        sheet
    });
    let mut table = Table::in_pack(pack, ann, bob);
    table
        .seat("cat", "us", [5, 6], "east", 2, cat)
        .seat("dan", "them", [11, 11], "west", 1, json!({}))
        .heard
        .clear();
    table
}

fn outcome(table: &Table) -> String {
    let mut told = Vec::from_iter(table.heard.iter().filter_map(|event| {
        Some(match &event.what {
            Happening::Attacked { person, blow, .. } if blow.free && blow.odds.defense.is_none() => {
                format!("{person} attacks freely")
            }
            Happening::Died { person, .. } => format!("{person} dies"),
            Happening::Fought { person, turnout, .. } => match &**turnout {
                Turnout::Broke { label, .. } => {
                    format!("{person} breaks{}", if label.is_some() { "" } else { " a missile" })
                }
                Turnout::Dropped { at, .. } => format!("{person} drops {at}"),
                Turnout::Pushed { to, .. } => format!("{person} pushed {}", to.unwrap()),
                Turnout::Stepped { path, .. } => format!("{person} steps {}", path[0]),
                Turnout::Fell => format!("{person} falls"),
                Turnout::Damaged { health, endurance, .. } => format!("{person} -{health}/-{endurance}"),
                _ => return None,
            },
            _ => return None,
        })
    }));
    for combatant in table.fight(None).unwrap().combatants {
        told.extend(combatant.effects.iter().map(|effect| format!("{} {}", combatant.person, brief(effect))));
        assert_eq!(combatant.criticals as usize, combatant.effects.len());
    }
    told.join("; ")
}

fn brief(EffectView { rules, expiry, .. }: &EffectView) -> String {
    let letters =
        [(Ban::Attack, 'A'), (Ban::UnarmedAttack, 'U'), (Ban::Defense, 'D'), (Ban::FocusedDefense, 'F')];
    let mut words =
        vec![String::from_iter(letters.iter().filter(|(ban, _)| rules.bans.contains(ban)).map(|it| it.1))];
    words.extend(rules.modifiers.iter().map(|(name, points)| format!("{name}{points:+}")));
    let rooted = rules.bans.contains(&Ban::Movement).then_some(0);
    words.extend(
        rooted
            .or(rules.movement)
            .or(rules.stride.map(|share| (24.0 * share) as u32))
            .map(|most| format!("B{most}")),
    );
    words.extend(rules.leaves.iter().map(|plight| plight.name().to_owned()));
    words.extend(rules.bleeds.map(|points| format!("bleeds {points}")));
    words.extend(rules.death.map(|chance| format!("death {chance}")));
    words.push(expiry.expiry.name().to_owned());
    words.extend(expiry.expiry.is_counted().then(|| expiry.count.to_string()));
    words.join(" ").trim().to_owned()
}

fn critical(table: &str, roll: i64, situation: &str, more: Value) -> Value {
    let mut dice =
        json!({ "critical": roll, "duration": [4, 4], "effect": 3, "test": [100, 100], "attack": 2 });
    more.as_object().unwrap().iter().for_each(|(kind, faces)| dice[kind] = faces.clone());
    json!({ "do": "roll_critical", "person": "ann", "foe": "bob", "table": table, "situation": situation, "dice": dice })
}

#[test]
fn every_roll_of_every_table_does_what_the_rules_say() {
    let (pack, mut faults) = (arena(""), Vec::new());
    for (id, lines) in TABLES {
        let mut covered = std::collections::BTreeSet::new();
        for line in lines.trim().lines() {
            let [rolls, circumstances, expected] = Vec::from_iter(line.split('|').map(str::trim))[..] else {
                panic!("{line}")
            };
            let [low, high] =
                <[&str; 2]>::from(rolls.split_once('-').unwrap()).map(|roll| roll.parse::<i64>().unwrap());
            for circumstance in circumstances.split(", ") {
                let situation = match circumstance {
                    "ranged" | "bow" | "thrown" => "ranged",
                    "brawl" => "brawl",
                    _ => "melee",
                };
                let ready = table_for(&pack, circumstance);
                for roll in low..=high {
                    let mut table = Table { world: ready.fork(), heard: Vec::new() };
                    let found = outcome(table.apply(critical(id, roll, situation, json!({}))));
                    faults
                        .extend((found != expected).then(|| format!("{id} {roll} {circumstance}: {found}")));
                    covered.insert(roll);
                }
            }
        }
        assert_eq!(covered.len(), 100, "{id}");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_test_that_is_passed_spares_whoever_made_it() {
    let pack = arena("");
    // An ability is 50 here, magic saves 10 for each point, and a helmet half the time.
    for (id, roll, circumstance, most, spared) in [
        ("defense_fumble", 85, "melee", 50, "ann ADF next_round"),
        ("defense_fumble", 25, "magic", 20, ""),
        ("melee_fumble", 5, "melee", 50, "ann A next_round; bob attack+4 next_attack"),
        ("melee_fumble", 38, "magic", 20, ""),
        ("melee_fumble", 100, "helmet", 50, ""),
        ("ranged_fumble", 100, "helmet", 50, ""),
    ] {
        let [passed, failed] = [most, most + 1].map(|test| {
            outcome(table_for(&pack, circumstance).apply(critical(
                id,
                roll,
                "melee",
                json!({ "test": test }),
            )))
        });
        assert!(passed == spared && failed != spared, "{id} {roll}: {passed} / {failed}");
    }
}

#[test]
fn only_a_blow_of_over_a_third_breaks_a_neck_or_a_back() {
    // The mace's 7, less 1 for armour, is a third of 18 and more than a third of 17.
    for (roll, health, left) in [
        (97, 17, "bob death 0.1 tended"),
        (97, 18, ""),
        (99, 17, "bob ADF B0 helpless minutes 30"),
        (99, 18, ""),
    ] {
        let mut table = table_for(&arena(""), "blunt");
        table.apply(json!({ "do": "set_sheet", "person": "bob", "sheet": { "health": health } }));
        table.attack(json!({ "attack": 20, "defense": 2, "critical": roll }));
        assert_eq!(outcome(&table), left);
    }
}

#[test]
fn a_defence_fumble_rolled_by_hand_costs_the_shield_as_one_in_play_would() {
    let mut table = Table::new(json!({ "carries": ["sword", "shield"] }), json!({}));
    table.apply(critical("defense_fumble", 25, "melee", json!({})));
    assert_eq!(Vec::from_iter(table.of("ann").gear.iter().map(|it| it.id.as_str())), ["sword", "fists"]);
}

#[test]
fn reeling_tells_on_other_checks_too() {
    let mut table = plain();
    table.apply(effect("ann", "reeling", "next_round")).until_round(2);
    // 51 + 1 - 2 - 50 is a margin of 0, which fails.
    table.apply(json!({ "do": "flee", "person": "ann", "dice": { "flee": 51 } }));
    assert_eq!((table.count(EventKind::Fled), table.fights().len()), (1, 1));
}

#[test]
fn someone_who_cannot_give_ground_goes_where_the_die_says() {
    for (die, hold_ground, ann, bob) in
        [(2, false, [5, 5], [6, 6]), (3, true, [5, 5], [6, 4]), (6, false, [5, 5], [6, 5])]
    {
        let mut table = plain();
        table.apply(json!({ "do": "set_obstacles", "obstacles": [[7, 5]] }));
        let dice = json!({ "attack": 12, "defense": 1, "critical": 45, "effect": die });
        table.apply(json!({ "do": "attack", "person": "ann", "target": "bob", "hold_ground": hold_ground, "dice": dice }));
        assert_eq!([table.square("ann"), table.square("bob")], [ann, bob]);
    }
    let mut table = plain();
    let dice = json!({ "attack": 12, "defense": 1, "critical": 45 });
    table.apply(
        json!({ "do": "attack", "person": "ann", "target": "bob", "hold_ground": true, "dice": dice }),
    );
    assert_eq!([table.square("ann"), table.square("bob")], [[5, 5], [7, 5]]);
}

fn effect(who: &str, effect: &str, until: &str) -> Value {
    json!({ "do": "add_effect", "person": who, "effect": effect, "until": until })
}

#[test]
fn an_effect_gained_in_round_four_for_two_rounds_ends_with_round_six_and_rewinding_restores_its_count() {
    let left = |table: &Table| {
        table.of("ann").effects.first().map(|effect| (effect.expiry.count, effect.last_round))
    };
    let mut table = plain();
    table.until_round(4).apply(critical("defense_fumble", 75, "melee", json!({ "duration": 2 })));
    assert_eq!((left(&table), table.of("ann").movement), (Some((2, Some(6))), 16));
    assert_eq!(left(table.until_round(5)), Some((1, Some(6))));
    table.world.mark("five");
    assert_eq!(
        (left(table.until_round(6)), table.of("ann").markers),
        (Some((0, Some(6))), vec!["critical".into()])
    );
    assert_eq!(
        (left(table.until_round(7)), table.of("ann").movement, table.of("ann").markers),
        (None, 24, vec![])
    );

    table.world = World::load(&table.save(), Reload::default()).unwrap().world;
    table.world.seek_mark("five", &mut ()).unwrap();
    assert_eq!((left(&table), table.fight(None).unwrap().round), (Some((1, Some(6))), 5));
}

#[test]
fn a_ban_for_the_next_round_holds_in_that_round_only_and_refuses_by_name() {
    let (mut table, attack) =
        (plain(), json!({ "do": "attack", "person": "ann", "target": "bob", "dice": { "attack": 2 } }));
    table.apply(effect("ann", "half_blinded", "next_round")).apply(attack.clone()).until_round(2);
    assert_eq!(table.refusal(attack.clone()), "ann cannot attack while half blinded");
    assert_eq!(
        table.refusal(json!({ "do": "defend", "person": "ann" })),
        "ann cannot focus on defence while half blinded"
    );
    // Gained again, it runs on for a round more.
    table.apply(effect("ann", "half_blinded", "next_round")).until_round(3).refusal(attack.clone());
    assert!(table.until_round(4).apply(attack).describe("ann").unwrap().lingering.is_empty());
}

#[test]
fn a_one_off_is_spent_by_the_action_even_if_it_bans_it_or_else_lapses_after_the_next_round() {
    let mut table = plain();
    table.apply(effect("ann", "stumbling", "next_attack")).apply(effect("ann", "off_balance", "next_attack"));
    table.apply(json!({ "do": "attack", "person": "ann", "target": "bob" }));
    assert_eq!(
        (table.blows().len(), table.of("ann").effects.len(), table.fight(None).unwrap().turn),
        (0, 0, Some("bob".into()))
    );

    table.until_round(2).apply(effect("ann", "off_balance", "next_attack")).apply(effect(
        "ann",
        "off_balance",
        "next_attack",
    ));
    table.apply(effect("bob", "poised", "next_defense")).apply(effect(
        "bob",
        "exposed",
        "next_ranged_defense",
    ));
    // Both of hers count. In melee, his bonus counts and his ban does not.
    let blow = table.attack(json!({ "attack": 16, "defense": 6, "damage": 1 }));
    assert_eq!((blow.attack.total, blow.defense.unwrap().total), (20, 20));
    assert_eq!(
        (table.of("ann").effects.len(), table.of("bob").effects[0].expiry.expiry),
        (0, Expiry::NextRangedDefense)
    );
    assert_eq!(
        [table.until_round(3).of("bob").effects.len(), table.until_round(4).of("bob").effects.len()],
        [1, 0]
    );
}

#[test]
fn a_ban_on_the_next_ranged_defence_is_spent_by_a_shot_that_hits() {
    let mut table = Table::new(json!({ "carries": "bow" }), json!({}));
    table.apply(json!({ "do": "arrange", "person": "bob", "square": [9, 5] }));
    table.apply(effect("bob", "exposed", "next_ranged_defense")).attack(json!({ "attack": 2 }));
    assert_eq!(table.until_round(2).attack(json!({ "attack": 12, "damage": 1 })).defense, None);
    assert!(table.of("bob").effects.is_empty());
}

#[test]
fn effects_outlast_the_fight_where_they_should_and_can_be_made_up_and_lifted() {
    let labels = |table: &Table| {
        Vec::from_iter(table.of("bob").effects.iter().map(|it| it.rules.label.in_language("en").to_owned()))
            .join(", ")
    };
    let made_up = |label: &str, until: &str| json!({ "do": "add_effect", "person": "bob", "until": until, "with": { "label": label }, "attack": 1 });
    let mut table = plain();
    table
        .damage("bob", 1)
        .apply(made_up("a", "fight"))
        .apply(made_up("b", "rounds"))
        .apply(made_up("c", "minutes"));
    table.apply(made_up("d", "healed")).apply(made_up("e", "lifted")).apply(effect(
        "bob",
        "cut_throat",
        "tended",
    ));
    assert_eq!(labels(table.apply(json!({ "do": "end_fight" }))), "b, c, d, e, bleeding from the neck");
    // Three rounds have ended, and each has cost a point.
    assert_eq!(
        (labels(table.wait(0.55)).as_str(), table.pools("bob")[0]),
        ("c, d, e, bleeding from the neck", 16)
    );
    assert_eq!(labels(table.apply(json!({ "do": "tend", "person": "bob" })).wait(0.5)), "d, e");
    assert_eq!(labels(table.apply(json!({ "do": "adjust", "person": "bob", "health": 9 }))), "e");
    let number = table.of("bob").effects[0].number;
    assert_eq!(labels(table.apply(json!({ "do": "lift_effect", "person": "bob", "number": number }))), "");
}

#[test]
fn a_broken_neck_kills_one_round_in_ten() {
    let mut table = plain();
    table.apply(effect("bob", "broken_neck", "tended"));
    table.apply(json!({ "do": "enter_dice", "person": "bob", "dice": { "test": [90, 91] } })).until_round(2);
    table
        .apply(json!({ "do": "end_turn", "person": "ann" }))
        .apply(json!({ "do": "end_turn", "person": "bob" }));
    assert_eq!([table.count(EventKind::Died), table.wait(0.2).count(EventKind::Died)], [0, 1]);
}

#[test]
fn a_critical_can_wait_to_be_approved_rerolled_or_dismissed_and_is_saved_waiting() {
    let rule = |ruling: &str| json!({ "do": "rule_critical", "ruling": ruling, "dice": { "critical": 15 } });
    let mut table = Table::in_pack(&arena("settings.combat.approve_criticals = true"), json!({}), json!({}));
    table.attack(json!({ "attack": 12, "defense": 1, "damage": 1, "critical": 100 }));
    assert_eq!(
        (table.fight(None).unwrap().awaits, table.pools("bob")[0], table.of("bob").criticals),
        (Awaiting::Ruling, 18, 0)
    );
    assert_eq!(table.refusal(json!({ "do": "end_turn", "person": "bob" })), "a critical waits for a ruling");
    table.world = World::load(&table.wait(5.0).save(), Reload::default()).unwrap().world;
    assert!(table.waiting_criticals(None, "de").unwrap()[0].lingering[0].text.ends_with("für 1W6 Runden"));

    let mut dismissed = Table { world: table.fork(), heard: Vec::new() };
    assert_eq!(
        (dismissed.apply(rule("dismiss")).of("bob").criticals, dismissed.fight(None).unwrap().turn),
        (0, Some("bob".into()))
    );
    assert_eq!(table.apply(rule("reroll")).waiting_criticals(None, "en").unwrap()[0].roll, 15);
    assert_eq!(outcome(table.apply(rule("approve"))), "bob AF next_attack");
}

#[test]
fn a_chain_of_free_attacks_ends() {
    let endless = "critical.again = { on = ['melee_fumble'], dice = '1', row = [{ rolls = 1, text = 'Again.', \
                   effects = [{ do = 'free_attack', to = 'foe' }, { do = 'free_attack' }] }] }";
    let mut table = Table::in_pack(&arena(endless), json!({}), json!({}));
    table.attack(json!({ "attack": vec![1; 50] }));
    assert_eq!((table.blows().len(), table.fight(None).unwrap().turn), (5, Some("bob".into())));
}

#[test]
fn every_row_has_words_of_its_own_in_both_languages() {
    let world = Table::empty(&arena("")).world;
    assert_eq!(world.critical_tables().len(), 5);
    for table in world.critical_tables() {
        for (roll, with) in table.rows.iter().flat_map(|row| {
            ["melee", "brawl", "ranged", "unarmed", "sharp", "thrown", "grievous", "foe.helmet", "foe.visor"]
                .map(|with| (row[0], with))
        }) {
            let query = CriticalQuery::default().roll(roll).with(with);
            let [english, german] = ["en", "de"]
                .map(|language| world.critical(&table.id, &query.clone().language(language)).unwrap());
            let is_shared = english.chat.lines().any(|line| german.chat.lines().any(|other| other == line));
            assert!(
                !is_shared && !english.chat.contains('{') && !german.chat.contains('{'),
                "{}",
                german.chat
            );
        }
    }
}

#[test]
fn chat_carries_no_command_from_a_name() {
    let mut table = Table::new(json!({ "name": "/w gm\n[[9d9]] @{x}" }), json!({}));
    table.apply(json!({ "do": "defend", "person": "ann" }));
    assert_eq!(table.chat(&table.heard[0], "en").unwrap(), "· /w gm [ [9d9]] @ {x} focused on defence.");
}

#[test]
fn a_table_with_a_gap_an_overlap_or_an_unknown_effect_fails_on_load() {
    for (rows, why) in [
        ("{ rolls = [1, 2], text = 'a' }, { rolls = [5, 6], text = 'b' }", "no row is for 3 to 4"),
        ("{ rolls = [1, 5], text = 'a' }", "no row is for 6"),
        ("", "no row is for 1 to 6"),
        ("{ rolls = [1, 4], text = 'a' }, { rolls = [4, 6], text = 'b' }", "another row is also for 4"),
        ("{ rolls = [1, 7], text = 'a' }", "1d6 gives only 1 to 6"),
        ("{ rolls = [1, 6], text = 'a', effects = [{ do = 'explode' }] }", "unknown choice `explode`"),
        ("{ rolls = [1, 6], text = 'a', effects = [{ effect = 'prnoe' }] }", "did you mean `prone`?"),
        ("{ rolls = [1, 6], text = 'a', effects = [{ do = 'hit' }] }", "`dice` is missing"),
        (
            "{ rolls = [1, 6], text = 'a', effects = [{ do = 'push', dice = '2' }] }",
            "this `push` has no use for `dice`",
        ),
        ("{ rolls = [1, 6], text = 'a', case = [{ when = 'foe.helmt' }] }", "did you mean `helmet`?"),
        ("{ rolls = [1, 6], text = '{sefl} fell' }", "did you mean `self`?"),
        (
            "{ rolls = [1, 6], text = 'a', case = [{ when = 'brawl', text.de = '{feind}' }] }",
            "unknown role `feind`",
        ),
        ("{ rolls = [1, 6], text = {} }", "no text in any language"),
        ("{ rolls = [1, 6], text = 'a', effects = [{ effect = 'gash:open' }] }", "is a phase of a course"),
    ] {
        let pack =
            format!("include = ['arena', 'std/harm']\ncritical.own = {{ dice = '1d6', row = [{rows}] }}");
        let error = Pack::from_toml(&pack).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
}
