//! The verbs. To add one, write its function and give it a row in [`VERBS`]: help and completion follow.

mod acting;
mod asking;
mod dealing;
mod fighting;
mod handling;
mod harming;
mod looking;
mod moving;
mod offers;
mod session;
mod talking;
mod trading;
mod venturing;

use std::collections::BTreeSet;

use fateloom::Direction;
use fateloom::view::Presence;

use self::Needs::{Body, Life, Nothing};
use super::game::Game;
use super::player::Player;
use super::refusal::{Outcome, Refusal};
use super::script::LONGEST;
use crate::page::Column::Left;

struct Verb {
    /// Its name, and then any other words for it.
    words: &'static [&'static str],
    takes: &'static str,
    about: &'static str,
    needs: Needs,
    /// Is given the rest of the line.
    run: fn(&mut Game, &str) -> Outcome,
    /// The words that could come next, after those between it and the cursor.
    offers: fn(&Player, &[&str]) -> Vec<String>,
}

/// What the player must have in order to use a verb.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    Nothing,
    Life,
    /// One that is in the world, and not away.
    Body,
}

#[rustfmt::skip]
const VERBS: &[Verb] = &[
    Verb { words: &["look", "l", "examine", "x"], takes: "[EXIT|PERSON]", needs: Body, run: looking::look,
           offers: offers::sights, about: "See where you are, or look closer" },
    Verb { words: &["go", "walk"], takes: "EXIT|PLACE", needs: Body, run: moving::go,
           offers: offers::destinations, about: "Walk, however far. A direction alone will do: `n`, `up`" },
    Verb { words: &["swim"], takes: "EXIT|on|off", needs: Body, run: moving::swim,
           offers: offers::swims, about: "Swim, or have `go` swim where it must" },
    Verb { words: &["climb"], takes: "EXIT", needs: Body, run: moving::climb,
           offers: offers::exits, about: "Climb, at the risk of a fall" },
    Verb { words: &["flee"], takes: "[PERSON]", needs: Body, run: moving::flee,
           offers: offers::company, about: "Run off by any open way" },
    Verb { words: &["open"], takes: "EXIT", needs: Body, run: handling::open,
           offers: offers::doors, about: "Open a door" },
    Verb { words: &["close", "shut"], takes: "EXIT", needs: Body, run: handling::close,
           offers: offers::doors, about: "Close a door" },
    Verb { words: &["unlock"], takes: "EXIT", needs: Body, run: handling::unlock,
           offers: offers::doors, about: "Unlock a door with its key" },
    Verb { words: &["lock"], takes: "EXIT", needs: Body, run: handling::lock,
           offers: offers::doors, about: "Lock a door with its key" },
    Verb { words: &["pick"], takes: "EXIT|up [ITEM]", needs: Body, run: handling::pick,
           offers: offers::doors, about: "Try a lock without the key, or pick up a lost weapon" },
    Verb { words: &["search"], takes: "DIRECTION|WORD", needs: Body, run: handling::search,
           offers: offers::directions, about: "Look for a hidden way. It may take several tries" },
    Verb { words: &["take", "get"], takes: "[N|all] ITEM", needs: Body, run: handling::take,
           offers: offers::lying_here, about: "Pick something up, or `all`" },
    Verb { words: &["drop"], takes: "[N|all] ITEM", needs: Body, run: handling::drop,
           offers: offers::carried, about: "Put something down, or `all`" },
    Verb { words: &["buy"], takes: "[[N|all] ITEM]", needs: Body, run: trading::buy,
           offers: offers::lying_here, about: "Buy something here, or ask the prices" },
    Verb { words: &["give"], takes: "ITEM|SUM to PERSON", needs: Body, run: trading::give,
           offers: trading::gifts, about: "Make a gift of something, or of money" },
    Verb { words: &["ask"], takes: "PERSON [about TOPIC]", needs: Body, run: dealing::ask,
           offers: offers::company, about: "Hear a word from someone" },
    Verb { words: &["steal", "rob"], takes: "ITEM|PERSON", needs: Body, run: dealing::steal,
           offers: offers::loot, about: "Take what is another's, or pick a pocket" },
    Verb { words: &["bribe"], takes: "PERSON SUM", needs: Body, run: dealing::bribe,
           offers: offers::company, about: "Pay a witness to keep quiet" },
    Verb { words: &["threaten"], takes: "PERSON", needs: Body, run: dealing::threaten,
           offers: offers::company, about: "Frighten a witness into keeping quiet" },
    Verb { words: &["strike", "hit"], takes: "PERSON", needs: Body, run: harming::strike,
           offers: offers::company, about: "Land a blow, and see what they do about it" },
    Verb { words: &["attack", "fight"], takes: "[PERSON] [with ITEM]", needs: Body, run: fighting::attack,
           offers: offers::company, about: "Start a fight, round by round, or attack in one" },
    Verb { words: &["brawl"], takes: "[PERSON]", needs: Body, run: fighting::brawl,
           offers: offers::company, about: "The same, body to body" },
    Verb { words: &["defend"], takes: "", needs: Body, run: fighting::defend,
           offers: offers::nothing, about: "Give up your attack for a better defence" },
    Verb { words: &["step"], takes: "COLUMN,ROW", needs: Body, run: fighting::step,
           offers: offers::nothing, about: "Move on the grid, which `look` shows" },
    Verb { words: &["pass"], takes: "", needs: Body, run: fighting::pass,
           offers: offers::nothing, about: "Let your turn go by" },
    Verb { words: &["dice"], takes: "[KIND N]...", needs: Body, run: fighting::dice,
           offers: offers::nothing, about: "Use real dice: `dice attack 17 damage 4`" },
    Verb { words: &["approve"], takes: "", needs: Nothing, run: fighting::approve,
           offers: offers::nothing, about: "Let a critical that waits take effect" },
    Verb { words: &["reroll"], takes: "", needs: Nothing, run: fighting::reroll,
           offers: offers::nothing, about: "Roll it again" },
    Verb { words: &["dismiss"], takes: "", needs: Nothing, run: fighting::dismiss,
           offers: offers::nothing, about: "Have nothing come of it" },
    Verb { words: &["summon"], takes: "[N] FOE", needs: Body, run: fighting::summon,
           offers: fighting::foes, about: "Be set upon by one of the pack's foes" },
    Verb { words: &["tend"], takes: "[PERSON]", needs: Body, run: harming::tend,
           offers: offers::company, about: "See to someone's wounds or sickness, or your own" },
    Verb { words: &["trap", "set"], takes: "[KIND] [for PERSON]", needs: Body, run: harming::trap,
           offers: offers::carried, about: "Set a trap here, with what you carry" },
    Verb { words: &["poison"], takes: "[pot|ITEM] [for PERSON]", needs: Body, run: harming::poison,
           offers: offers::lying_here, about: "Put a poison that you carry in the food" },
    Verb { words: &["me", "inventory", "i"], takes: "", needs: Nothing, run: looking::me,
           offers: offers::nothing, about: "See your health, needs, skills and items" },
    Verb { words: &["do"], takes: "[ACTION [PERSON]]", needs: Body, run: acting::act,
           offers: offers::actions, about: "Go and do something, or list what you could" },
    Verb { words: &["offers", "board"], takes: "[all]", needs: Life, run: venturing::offers,
           offers: offers::all, about: "List the ventures and orders that you could start" },
    Verb { words: &["start"], takes: "[VENTURE] [SCORE]", needs: Life, run: venturing::start,
           offers: venturing::on_offer, about: "Start one, or its next phase. With no score, a bot plays" },
    Verb { words: &["abandon"], takes: "", needs: Life, run: venturing::abandon,
           offers: offers::nothing, about: "Give up the venture that you are on" },
    Verb { words: &["passive"], takes: "on|off", needs: Life, run: venturing::passive,
           offers: |_, _| vec!["on".to_owned(), "off".to_owned()], about: "Do without minigames, or go back to them" },
    Verb { words: &["talk"], takes: "[PERSON|N]", needs: Body, run: talking::talk,
           offers: offers::company, about: "Talk to someone. A number alone answers" },
    Verb { words: &["wait", "z"], takes: "[MINUTES|30s|2h]", needs: Life, run: acting::wait,
           offers: offers::nothing, about: "Rest, for 10 minutes unless you say otherwise" },
    Verb { words: &["odds"], takes: "ATTEMPT", needs: Body, run: asking::odds,
           offers: offers::attempts, about: "Weigh `swim west`, `pick down`, `steal ada` or `climb 60`" },
    Verb { words: &["why"], takes: "[PERSON]", needs: Nothing, run: asking::why,
           offers: offers::everyone, about: "Explain your last check, or their last decision" },
    Verb { words: &["rewind", "undo"], takes: "[N|all]", needs: Nothing, run: session::rewind,
           offers: offers::all, about: "Undo commands that changed something" },
    Verb { words: &["save"], takes: "FILE", needs: Nothing, run: session::save,
           offers: offers::nothing, about: "Save the world, for `fateloom play --load FILE`" },
    Verb { words: &["help", "?"], takes: "[VERB]", needs: Nothing, run: help,
           offers: |_, _| names().map(str::to_owned).collect(), about: "List the verbs, or explain one" },
    Verb { words: &["quit", "q", "exit"], takes: "", needs: Nothing, run: session::quit,
           offers: offers::nothing, about: "Stop playing, without saving" },
];

pub struct Answer {
    pub text: String,
    /// Whether the command was not carried out, or only in part.
    pub refused: bool,
}

/// What is said before the first command.
pub fn welcome(game: &mut Game) -> String {
    let Player { world, name, .. } = &game.player;
    let title = Some(world.pack().title()).filter(|title| !title.is_empty());
    let setting = title.map_or(String::new(), |title| format!(" to {title}"));
    let role = if name.eq_ignore_ascii_case("you") { String::new() } else { format!(" You are {name}.") };
    game.page.line(format!("Welcome{setting}.{role} `help` lists what you can do."));
    obey(game, "look").text
}

pub fn obey(game: &mut Game, command: &str) -> Answer {
    game.begin(command);
    let refusal = dispatch(game, command).err();
    game.narrator.sum_up(&mut game.page);
    if let Some(Refusal(why)) = &refusal {
        game.page.line(game.player.addressed(why));
    }
    if game.narrator.has_arrived {
        // The dead see nothing, and have been told so.
        _ = looking::look(game, "");
    }
    Answer { text: std::mem::take(&mut game.page).into(), refused: refusal.is_some() }
}

/// The words that start with `partial` and could follow `before`.
pub fn completions(player: &Player, before: &str, partial: &str) -> BTreeSet<String> {
    let words = match &Vec::from_iter(before.split_whitespace())[..] {
        [] => {
            let directions = player.exits().into_iter().filter_map(|exit| exit.link.direction);
            names()
                .chain(["inventory"])
                .map(str::to_owned)
                .chain(directions.map(|way| way.to_string()))
                .collect()
        }
        [verb, between @ ..] => find(verb).map(|verb| (verb.offers)(player, between)).unwrap_or_default(),
    };
    let partial = partial.to_lowercase();
    words.into_iter().filter(|word| word.to_lowercase().starts_with(&partial)).collect()
}

fn dispatch(game: &mut Game, command: &str) -> Outcome {
    if command.len() > LONGEST {
        return Err(Refusal(format!("that is too long: a command has at most {LONGEST} bytes")));
    }
    let (word, rest) = match first_word(command) {
        (word, "") if Direction::from_word(word).is_some() => ("go", word),
        (word, "") if word.parse::<u32>().is_ok() => ("talk", word),
        (word, _) if find(word).is_err() && acting::is_action(&game.player, word) => ("do", command),
        split => split,
    };
    let verb = find(word)?;
    match (game.player.describe()?.glance.status, verb.needs) {
        (Presence::Gone, Life | Body) => Err(Refusal::new("your story has ended, but you can `rewind`")),
        (Presence::Away, Body) => Err(venturing::away(&game.player)),
        _ if verb.takes.is_empty() && !rest.is_empty() => {
            Err(Refusal(format!("`{}` takes nothing after it", verb.words[0])))
        }
        _ => (verb.run)(game, rest),
    }
}

fn help(game: &mut Game, typed: &str) -> Outcome {
    let usage = |verb: &Verb| format!("{} {}", verb.words[0], verb.takes);
    if typed.is_empty() {
        game.page.table([Left(""); 2], VERBS.iter().map(|verb| [usage(verb), verb.about.to_owned()]));
        game.page.line("An EXIT is a direction, a keyword or the place that it leads to.");
    } else {
        let verb = find(typed)?;
        game.page.list([(usage(verb), verb.about), ("also".to_owned(), &verb.words[1..].join(", "))]);
    }
    Ok(())
}

fn find(word: &str) -> Outcome<&'static Verb> {
    let found = VERBS.iter().find(|verb| verb.words.iter().any(|known| known.eq_ignore_ascii_case(word)));
    found.ok_or_else(|| {
        let directions = Vec::from_iter(Direction::all().map(|direction| direction.to_string()));
        let words = VERBS.iter().flat_map(|verb| verb.words).copied().filter(|word| word.len() > 1);
        Refusal::unknown(
            "verb",
            word,
            words.chain(directions.iter().map(String::as_str)),
            "`help` lists them",
        )
    })
}

fn names() -> impl Iterator<Item = &'static str> {
    VERBS.iter().map(|verb| verb.words[0])
}

/// The first word, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

#[cfg(test)]
mod tests {
    use fateloom::{Pack, Setup, World};

    use super::*;

    #[test]
    fn completion_offers_a_hidden_exit_only_once_it_is_found() {
        let pack = r#"
            items = ["brass_key@mill"]
            place = { "bank@mill" = { stock."brass_key@mill" = 1 }, "road@mill" = {}, "cellar@mill" = {} }
            link = [
                { from = "bank@mill", to = "road@mill", minutes = 1, direction = "east", keywords = "stile" },
                { from = "bank@mill", to = "cellar@mill", minutes = 1, direction = "down", keywords = "hatch", hidden = true },
            ]
            person.sam = { player = true, at = "bank@mill", skills.search = 100, abilities.brain = 250 }
            person.ada = { at = "bank@mill" }
            action.greet = { target = true }
        "#;
        let world = World::new(&Pack::from_toml(pack).unwrap(), Setup::default()).unwrap();
        let mut game = Game::new(Player::new(world, "sam".into()));
        let offered = |game: &Game, before, partial| {
            Vec::from_iter(completions(&game.player, before, partial)).join(" ")
        };
        assert_eq!(offered(&game, "", "D"), "defend dice dismiss do drop");
        assert_eq!(offered(&game, "go ", ""), "bank east road stile");
        assert_eq!(offered(&game, "search ", "h"), "");
        assert_eq!(offered(&game, "take ", "b"), "brass_key");
        assert_eq!([offered(&game, "do ", ""), offered(&game, "do greet ", "")], ["greet", "ada"]);

        obey(&mut game, "search hatch");
        assert_eq!(offered(&game, "", "D"), "defend dice dismiss do down drop");
        assert_eq!(offered(&game, "go ", ""), "bank cellar down east hatch road stile");
    }
}
