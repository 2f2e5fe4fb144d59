//! A fight and a combatant, for `show` and `play`.

use fateloom::World;
use fateloom::combat::{Awaiting, CombatantView, FightView, Square};

use crate::page::Column::{Left, Right};
use crate::page::Page;
use crate::people::{self, place_name};
use crate::words::{count, joined};

/// A larger grid is not drawn.
const WIDEST: u8 = 36;

pub fn write_fight(page: &mut Page, world: &World, fight: &FightView) {
    let awaited = match (fight.awaits, &fight.turn) {
        (Awaiting::Ruling, _) => ", a critical waits for a ruling".to_owned(),
        (Awaiting::Turn, Some(turn)) => format!(", turn: {}", people::name(world, turn)),
        _ => String::new(),
    };
    page.heading(format!(
        "Fight {} at {}, round {}{awaited}",
        fight.number,
        place_name(world, &fight.place),
        fight.round
    ));
    let posts = fight.combatants.iter().filter_map(|each| Some((each, each.post.as_ref()?)));
    let rows = posts.clone().enumerate().map(|(index, (each, post))| {
        let pool =
            |pool: Option<[i64; 2]>| pool.map_or("-".to_owned(), |[left, full]| format!("{left}/{full}"));
        let (token, square) = (format!("{} {}", token(index), each.name), post.square.to_string());
        [
            token,
            post.side.to_string(),
            square,
            pool(each.health),
            pool(each.endurance),
            joined(states(world, each)),
        ]
    });
    page.table(
        [Left("who"), Left("side"), Left("at"), Right("health"), Right("endurance"), Left("is")],
        rows,
    );
    page.list(
        fight
            .ground
            .iter()
            .map(|it| (format!("* {}", it.gear.label.in_language("en")), format!("lies at {}", it.square))),
    );
    if fight.size.iter().all(|side| *side <= WIDEST) {
        let mark = |square: Square| match posts.clone().position(|(_, post)| post.square == square) {
            Some(index) => token(index),
            None if fight.obstacles.contains(&square) => '#',
            None if fight.ground.iter().any(|lying| lying.square == square) => '*',
            None => '.',
        };
        page.gap();
        page.line(format!(
            "    {}",
            String::from_iter((0..fight.size[0]).map(|column| format!(" {}", column % 10)))
        ));
        for row in 0..fight.size[1] {
            let squares = (0..fight.size[0]).flat_map(|column| [' ', mark(Square([column, row]))]);
            page.line(format!("{row:>4}{}", String::from_iter(squares)));
        }
    }
}

/// Nothing for someone with no gear, no effect and no fight.
pub fn write_combatant(page: &mut Page, world: &World, combatant: &CombatantView) {
    if combatant.post.is_none() && combatant.gear.len() == 1 && states(world, combatant).is_empty() {
        return;
    }
    let post = combatant.post.iter().map(|post| {
        format!("{}, for {}, at {} facing {}", post.fight, post.side, post.square, post.facing.name())
    });
    let gear = combatant.gear.iter().map(|gear| match gear.damage.as_ref().zip(gear.attack) {
        Some((damage, attack)) => format!("{} ({attack:+}, {damage})", gear.label.in_language("en")),
        None => gear.label.in_language("en").to_owned(),
    });
    let lines = [
        ("fight", joined(post)),
        (
            "numbers",
            format!(
                "defence {:+}, armour {}, movement {}",
                combatant.defense, combatant.armor, combatant.movement
            ),
        ),
        ("gear", joined(gear)),
        ("is", states(world, combatant).join("; ")),
    ];
    page.section("Combat", lines.into_iter().filter(|(_, text)| !text.is_empty()));
}

fn states(world: &World, combatant: &CombatantView) -> Vec<String> {
    let flags = [
        ("dying", combatant.dies_at.is_some()),
        ("down", combatant.down),
        ("wounded", combatant.wounded && !combatant.down),
        ("exhausted", combatant.exhausted),
        ("focused", combatant.post.as_ref().is_some_and(|post| post.focused)),
    ];
    let flags = flags.into_iter().filter(|(_, is)| *is).map(|(word, _)| word.to_owned());
    let criticals = (combatant.criticals > 0)
        .then(|| format!("[{}]", count(combatant.criticals as usize, "critical", "criticals")));
    flags
        .chain(criticals)
        .chain(combatant.effects.iter().map(|effect| world.effect_text(effect, "en")))
        .collect()
}

fn token(index: usize) -> char {
    ('A'..='Z').chain('a'..='z').nth(index).unwrap_or('@')
}
