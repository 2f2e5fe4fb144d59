//! `look` and `me`

use fateloom::view::{ExitView, PersonView, PlaceView, Presence};
use fateloom::{Direction, World};

use super::trading;
use crate::commands::combat::sheet;
use crate::commands::play::game::Game;
use crate::commands::play::matching::{fit, short, without};
use crate::commands::play::player::{Player, SKILLS};
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::commands::play::wording::{chance, lot, pool, sentence, shortened, span, the_lot, way};
use crate::page::Column::Left;
use crate::page::Page;
use crate::people::place_name;
use crate::words::{bar, capitalised, count, joined, number, percent};

/// How many of a crowd are named.
const MOST_PEOPLE: usize = 10;

pub fn look(game: &mut Game, typed: &str) -> Outcome {
    let typed = without(&["at", "to", "the"], typed);
    if typed.is_empty() && super::fighting::look(game) {
        return Ok(());
    }
    let Game { player, page, .. } = game;
    match typed.to_lowercase().as_str() {
        "" | "around" | "here" => return write_place(page, player),
        "me" | "myself" => return me(game, ""),
        _ => {}
    }
    let is_direction = Direction::from_word(typed).is_some();
    let is_meant = |id: &str, name: &str| fit(typed, id, name).is_some();
    let mut items = player.lying_here().into_iter().chain(player.carried());
    let grounds = player.grounds(&player.here()?.id);
    if is_direction || player.exit_called(typed).is_some() {
        write_exit(page, &player.world, &player.exit(typed)?);
    } else if player.company().iter().any(|person| is_meant(&person.id, &person.name)) {
        let person = player.world.describe(&player.person_here(typed)?.id)?;
        page.line(doing(player, &person.glance));
        if !person.about.is_empty() {
            page.line(person.about);
        }
    } else if let Ok(exit) = player.exit(typed) {
        write_exit(page, &player.world, &exit);
    } else if let Some(place) = grounds.iter().find(|place| is_meant(&place.id, &place.name)) {
        page.line(format!("{} {}", sentence(&place_name(&player.world, &place.id)), place.about));
    } else if let Some((item, count)) = items.find(|(item, _)| is_meant(item, "")) {
        page.line(format!("You see {}.", the_lot(&player.world, &item, count)));
    } else if let Some(absent) = player.absent(typed) {
        return Err(absent);
    } else {
        let typed = shortened(typed);
        return Err(Refusal(format!("you see no more of `{typed}` at a glance; `search` looks harder")));
    }
    Ok(())
}

pub fn me(game: &mut Game, _: &str) -> Outcome {
    let Game { player, page, swims, .. } = game;
    let (me, world) = (player.describe()?, &player.world);
    let now = if me.glance.status == Presence::Gone { "dead or gone" } else { &me.glance.doing };
    let items = joined(player.carried().iter().map(|(item, count)| lot(world, item, *count)));
    let trained = me.skills.iter().map(|skill| format!("{} {}", skill.label, skill.level.floor()));
    let untrained = SKILLS.iter().filter(|id| me.skills.iter().all(|skill| skill.id != **id));
    let money = me.variables.get("money").filter(|money| **money != 0.0);
    page.heading(format!("{}, {now}", capitalised(&player.name)));
    page.list([
        ("health", pool(me.health)),
        ("endurance", pool(me.endurance)),
        ("you are", joined(me.lingering.iter().map(|effect| &effect.label))),
        ("skills", joined(trained.chain(untrained.map(|skill| format!("{skill} 0"))))),
        ("abilities", joined(me.abilities.iter().map(|(name, level)| format!("{name} {}", level.floor())))),
        ("money", joined(money.map(|money| number(*money)))),
        ("carrying", if items.is_empty() { "nothing".to_owned() } else { items }),
        ("swim", joined(swims.then_some("on"))),
    ]);
    let needs = me.needs.iter().map(|need| {
        let urgent = if need.urgent { "urgent" } else { "" };
        (&need.label, format!("{}  {:>4}  {urgent}", bar(need.level), percent(need.level)))
    });
    page.section("Needs", needs);
    world.combatant(&player.id).iter().for_each(|combatant| sheet::write_combatant(page, world, combatant));
    Ok(())
}

fn write_place(page: &mut Page, player: &Player) -> Outcome {
    let (here, me, world) = (player.here()?, player.describe()?, &player.world);
    page.heading(format!("{}, {}", capitalised(&place_name(world, &here.id)), world.date(world.minute())));
    if !here.about.is_empty() {
        page.line(&here.about);
    }
    if let Some(direction) = here.current {
        page.line(format!("A current runs {direction}."));
    }
    let company = player.company();
    let named = if company.len() > MOST_PEOPLE + 1 { MOST_PEOPLE } else { company.len() };
    company[..named].iter().for_each(|person| page.line(doing(player, person)));
    if named < company.len() {
        page.line(format!("{} are here too.", count(company.len() - named, "other", "others")));
    }
    if let Some(action) = me.body.and_then(|body| body.action) {
        page.line(format!("You are {}.", world.label(&action)));
    }
    if me.health.left < me.health.full / 2.0 || me.endurance.left < me.endurance.full / 2.0 {
        page.line(format!("You have {} health and {} endurance.", pool(me.health), pool(me.endurance)));
    }
    let (mut loose, wares) = (player.lying_here(), trading::wares(player));
    loose.retain(|(item, _)| wares.iter().all(|(ware, ..)| ware != item));
    let wares = wares.into_iter().map(|(item, count, _)| (item, count)).collect();
    for (heading, items) in [("For sale", wares), ("Lying here", loose)] {
        if !items.is_empty() {
            page.line(format!(
                "{heading}: {}.",
                joined(items.iter().map(|(item, count)| lot(world, item, *count)))
            ));
        }
    }
    let arms = joined(world.litter(&here.id)?.iter().map(|lying| lying.gear.label.in_language("en")));
    if !arms.is_empty() {
        page.line(format!("Left from a fight, to `pick up`: {arms}."));
    }

    let exits = player.exits().into_iter().map(|exit| {
        [short(&exit.exit).to_owned(), place_name(world, &exit.link.to), obstacles(world, &exit).join(", ")]
    });
    let grounds = player.grounds(&here.id).into_iter().filter(|place| place.id != here.id).map(|place| {
        let notes = [bearing(&place, &here)].into_iter().chain((!place.open).then_some("closed now"));
        [short(&place.id).to_owned(), place_name(world, &place.id), joined(notes)]
    });
    let ways = Vec::from_iter(exits.chain(grounds));
    if ways.is_empty() {
        page.line("You see no way out.");
    }
    page.table([Left(""); 3], ways);
    Ok(())
}

fn write_exit(page: &mut Page, world: &World, exit: &ExitView) {
    let link = &exit.link;
    let leads = link.direction.map(|_| format!(": {}", place_name(world, &link.to)));
    page.line(sentence(&format!("the way {}{}", way(world, exit), leads.unwrap_or_default())));
    link.about.iter().for_each(|about| page.line(about));
    page.list([
        ("takes", format!("{} and {} endurance", span(link.minutes), number(link.cost))),
        ("note", obstacles(world, exit).join(", ")),
        ("also called", joined(&link.keywords)),
    ]);
}

fn obstacles(world: &World, exit: &ExitView) -> Vec<String> {
    let link = &exit.link;
    let door = link.door.map(|door| format!("{door} {}", link.keywords.first().map_or("door", |word| word)));
    let crossing =
        link.skill.as_ref().zip(exit.chance).map(|(skill, odds)| format!("{skill} {}", chance(odds)));
    let closed = world.place(&link.to).is_ok_and(|place| !place.open).then(|| "closed now".to_owned());
    [link.hidden.then(|| "hidden".to_owned()), door, crossing, closed].into_iter().flatten().collect()
}

fn bearing(place: &PlaceView, here: &PlaceView) -> &'static str {
    match () {
        () if place.parent.as_ref() == Some(&here.id) => "inside",
        () if here.parent.as_ref() == Some(&place.id) => "outside",
        () => "close by",
    }
}

/// "Ada is weaving.", with the place only if it is not this one.
fn doing(player: &Player, person: &PersonView) -> String {
    let at_here = player.here().map(|here| format!(" at {}", here.name)).unwrap_or_default();
    let doing = person.doing.strip_suffix(&at_here).unwrap_or(&person.doing);
    player.addressed(&format!("{} is {doing}", person.name))
}
