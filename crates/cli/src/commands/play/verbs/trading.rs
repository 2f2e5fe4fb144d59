//! Buying and giving.

use fateloom::Name;
use fateloom::input::{Buy, HandOver};

use super::handling;
use crate::commands::play::game::Game;
use crate::commands::play::player::Player;
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::people;
use crate::words::{joined, number};

/// The id of the verb in `std/crimes`.
const GIVE: &str = "give";

pub fn buy(game: &mut Game, typed: &str) -> Outcome {
    let wares = wares(&game.player);
    if typed.is_empty() && !wares.is_empty() {
        let world = &game.player.world;
        let quote =
            |(item, _, price): &(Name, f64, f64)| format!("{} at {}", world.item_label(item), number(*price));
        game.page.line(format!("For sale: {}.", joined(wares.iter().map(quote))));
        return Ok(());
    }
    let on_show = wares.iter().map(|(item, stock, _)| (item.clone(), *stock)).collect();
    for (item, count) in handling::lots(on_show, typed, "buy", "you see")? {
        let (world, me) = (&game.player.world, &game.player.id);
        let (label, before) = (world.item_label(&item), world.purse(me)?.purse);
        game.apply(Buy::new(me, item).count(count))?;
        let paid = before - game.player.world.purse(&game.player.id)?.purse;
        game.page.line(format!("You buy {} {label} for {}.", number(count), number(paid)));
    }
    game.take_time()
}

/// "bread to ada", "2 bread to ada", "5 to ada".
pub fn give(game: &mut Game, typed: &str) -> Outcome {
    let unclear = || Refusal::new("give what to whom? Try `give bread to ada`, or for money `give 5 to ada`");
    let (what, whom) = typed.rsplit_once(" to ").ok_or_else(unclear)?;
    let other = game.player.someone("give to", whom)?;
    let mut gift = HandOver::new(&game.player.id, &other);
    gift.deed = game.player.world.verbs().into_iter().find(|verb| *verb == GIVE);

    let name = people::name(&game.player.world, &other);
    if let Ok(sum) = what.trim().trim_end_matches(" coins").trim_end_matches(" coin").parse::<u32>() {
        game.apply(gift.count(f64::from(sum)))?;
        game.page.line(format!("You give {name} {sum} in cash."));
        return game.take_time();
    }
    for (item, count) in handling::lots(game.player.carried(), what.trim(), GIVE, "you have")? {
        game.apply(gift.clone().item(&item).count(count))?;
        game.page.line(format!("You give {name} {} {}.", number(count), game.player.world.item_label(&item)));
    }
    game.take_time()
}

pub fn gifts(player: &Player, between: &[&str]) -> Vec<String> {
    match between.last() {
        Some(&"to") => super::offers::company(player, &[]),
        Some(_) => vec!["to".to_owned()],
        None => super::offers::carried(player, between),
    }
}

/// What is for sale here, with how many whole ones there are and the price of each.
pub fn wares(player: &Player) -> Vec<(Name, f64, f64)> {
    let goods = player.world.goods();
    let priced = |(item, stock): (Name, f64)| {
        let price = goods.iter().find(|good| good.id == item)?.price?;
        (stock >= 1.0).then(|| (item, stock.floor(), price))
    };
    player.lying_here().into_iter().filter_map(priced).collect()
}
