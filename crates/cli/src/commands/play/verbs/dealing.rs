//! Asking, stealing, and keeping witnesses quiet.

use fateloom::input::{Bribe, Say, TakeItem, Tell, Threaten};
use fateloom::{Name, World};

use super::{acting, handling};
use crate::commands::play::game::Game;
use crate::commands::play::matching::{fit, without};
use crate::commands::play::player::Player;
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::people;
use crate::words::number;

/// The action of picking a pocket and the verb for taking goods, in `std/crimes`.
const STEAL: &str = "steal";
const PILFER: &str = "pilfer";
const NEWS: &str = "news";

pub fn ask(game: &mut Game, typed: &str) -> Outcome {
    let (whom, topic) = typed.split_once(" about ").unwrap_or((typed, "chat"));
    let (other, Player { world, id: me, .. }) = (game.player.someone("ask", whom)?, &game.player);
    let topic = without(&["the"], topic.trim());
    if let Some(tell) = gossip(world, &other, me, topic) {
        return game.attempt(tell);
    }
    let speech = game.model.speak(world.prompt(&Say::new(&other).listener(me).topic(topic))?);
    game.page.line(people::quote(world, &other, &speech.text));
    if speech.text.is_empty() && topic != NEWS {
        game.page.line(format!("Try asking about `{NEWS}`, or about someone by name."));
    }
    Ok(())
}

/// Their best news, or the latest that they have heard of the person whom the topic names.
fn gossip(world: &World, teller: &Name, listener: &Name, topic: &str) -> Option<Tell> {
    let tell = Tell::new(teller, listener);
    if topic == NEWS {
        return world.news(teller, listener).ok()?.map(|_| tell);
    }
    let subject = Some(people::find(world, topic).ok()?);
    let beliefs = world.psyche(teller).ok()?.beliefs.into_iter().filter(|it| !it.silenced && !it.denied);
    let deeds = beliefs.filter_map(|belief| Some((belief.minute, belief.deed?)));
    let about = deeds.filter(|(_, deed)| deed.actor == subject || deed.receiver == subject);
    about.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, deed)| tell.incident(deed.incident))
}

pub fn steal(game: &mut Game, typed: &str) -> Outcome {
    let (player, typed) = (&game.player, without(&["from", "the"], typed));
    if !player.world.actions().iter().any(|action| action.id == STEAL) {
        return Err(Refusal::new("this world knows nothing of theft; its pack could include `std/crimes`"));
    }
    if typed.is_empty() {
        return Err(Refusal::new("steal what? Name an item, or someone whose pocket to pick"));
    }
    if !player.company().iter().any(|person| fit(typed, &person.id, &person.name).is_some()) {
        let lots = handling::lots(player.lying_here(), typed, STEAL, "you see");
        for (item, count) in lots.map_err(|no_such_item| player.absent(typed).unwrap_or(no_such_item))? {
            game.apply(TakeItem::new(&game.player.id, item).count(count).theft(PILFER))?;
        }
        return game.take_time();
    }
    let (victim, before) = (player.person_here(typed)?.id, player.money());
    acting::see_through(game, STEAL, Some(victim))?;
    let gain = game.player.money() - before;
    if gain > 0.0 {
        game.page.line(format!("You come away with {} in cash.", number(gain)));
    }
    Ok(())
}

pub fn bribe(game: &mut Game, typed: &str) -> Outcome {
    let (witness, sum) = offer(&game.player, typed)?;
    game.attempt(Bribe::new(&game.player.id, witness, sum))
}

pub fn threaten(game: &mut Game, typed: &str) -> Outcome {
    game.attempt(Threaten::new(&game.player.id, game.player.someone("threaten", typed)?))
}

/// "ada 20", "ada with 20".
pub fn offer(player: &Player, typed: &str) -> Outcome<(Name, f64)> {
    let parts = typed.rsplit_once(' ').and_then(|(whom, sum)| Some((whom, sum.parse::<u32>().ok()?)));
    let (whom, sum) = parts.ok_or_else(|| Refusal::new("bribe whom, with how much? Try `bribe ada 20`"))?;
    Ok((player.someone("bribe", whom.trim_end().trim_end_matches(" with"))?, sum.into()))
}
