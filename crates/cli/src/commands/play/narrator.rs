//! Tells the player of those events that they could notice.

use std::collections::BTreeSet;

use fateloom::combat::Turnout;
use fateloom::view::{Attempt, Presence};
use fateloom::{DoorState, Event, Happening, Name, Stance, Way};

use super::player::Player;
use super::wording::{chance, second_person, sentence, the_lot, way};
use crate::page::Page;
use crate::people::{self, place_name};
use crate::words::{DAY, capitalised, clock, count, number};

/// How many lines one command may spend on the doings of others.
const MOST_BUSTLE: usize = 12;

/// The last thing that the player put to the test.
#[derive(Clone)]
pub enum Trial {
    Rolled {
        title: String,
        attempt: Box<Attempt>,
    },
    /// Whether there was a roll at all would tell whether there was something to find.
    VainSearch,
    /// The venture with this number.
    Ventured(u64),
}

/// Follows the player through one command. Events come after the fact, so it keeps its own account of
/// where they are and who is with them.
#[derive(Default)]
pub struct Narrator {
    /// The minute when the command began.
    start: f64,
    /// The places in sight. None on the way between two.
    grounds: BTreeSet<Name>,
    company: BTreeSet<Name>,
    pub is_asleep: bool,
    bustle: usize,
    pub trial: Option<Trial>,
    pub has_arrived: bool,
    /// Whether they have been swept away or hurt.
    pub is_alarmed: bool,
    /// Whether the pack has made a note for them.
    pub has_news: bool,
    /// How the one whom they have just struck took it, and whom that one called on.
    pub answer: Option<(Stance, Option<Name>)>,
    /// Whether that answer has been played out, so that after the blow in return only a retreat is news.
    pub is_answered: bool,
    /// The fight that they are in or watching.
    fight: Option<u64>,
}

impl Narrator {
    pub fn new(player: &Player, trial: Option<Trial>) -> Self {
        let mut narrator = Self { start: player.world.minute(), trial, ..Self::default() };
        narrator.fight = player.fight().map(|fight| fight.number);
        if let Ok(body) = player.world.body(&player.id) {
            narrator.look_round(player, &body.place);
            narrator.is_asleep = body.action.is_some_and(|action| is_sleep(player, &action));
        }
        narrator
    }

    pub fn tell(&mut self, page: &mut Page, player: &Player, events: &[Event]) {
        for (index, event) in events.iter().enumerate() {
            let later = &events[index + 1..];
            self.keep_up(player, event);
            if let Some(line) = self.of_fights(player, event).or_else(|| self.of_harm(player, event)) {
                line.into_iter().for_each(|line| page.line(line));
            } else if let Some(line) = self.of_the_player(player, event, later) {
                page.line(line);
            } else if let Some(line) = self.of_others(player, event, later).filter(|_| !self.is_asleep) {
                self.bustle += 1;
                if self.bustle <= MOST_BUSTLE {
                    let is_later = event.minute - self.start >= 1.0;
                    page.line(if is_later { format!("{} {line}", clock(event.minute % DAY)) } else { line });
                }
            }
        }
    }

    /// Owns up to what was left out.
    pub fn sum_up(&mut self, page: &mut Page) {
        if self.bustle > MOST_BUSTLE {
            let rest = count(self.bustle - MOST_BUSTLE, "more coming or going", "more comings and goings");
            page.line(format!("({rest})"));
            self.bustle = MOST_BUSTLE;
        }
    }

    fn look_round(&mut self, player: &Player, place: &str) {
        let grounds = player.grounds(place);
        self.company = grounds.iter().take(1).flat_map(|outermost| outermost.people.clone()).collect();
        self.grounds = grounds.into_iter().map(|place| place.id).collect();
    }

    fn keep_up(&mut self, player: &Player, event: &Event) {
        use Happening::*;
        match &event.what {
            SetOut { person, .. } | WentAway { person, .. } | Died { person, .. } if *person == player.id => {
                self.grounds.clear();
            }
            VentureBegan { .. } if player.describe().is_ok_and(|me| me.glance.status == Presence::Away) => {
                self.grounds.clear();
                self.company.clear();
            }
            Arrived { person, place, .. } | Returned { person, place, .. } if *person == player.id => {
                self.look_round(player, place);
                self.has_arrived = true;
            }
            Swept { person, .. } | Hurt { person, .. } if *person == player.id => self.is_alarmed = true,
            Note { person: Some(person), .. } if *person == player.id => self.has_news = true,
            Started { person, action, .. } if *person == player.id => {
                self.is_asleep = is_sleep(player, action)
            }
            Finished { person, .. } | Interrupted { person, .. } if *person == player.id => {
                self.is_asleep = false;
            }
            _ => {}
        }
    }

    /// `Some(None)` for what the player has no part in, or has just been told in other words.
    fn of_fights(&mut self, player: &Player, event: &Event) -> Option<Option<String>> {
        use Happening::*;
        let me = &player.id;
        let is_told = match &event.what {
            Fought { person, fight, turnout, .. } if matches!(**turnout, Turnout::Joined { .. }) => {
                self.fight = if person == me { *fight } else { self.fight };
                *fight == self.fight && player.fight().is_some_and(|it| it.round > 1)
            }
            FightBegan { place, .. } | FightEnded { place, .. } => {
                self.grounds.contains(place) && !self.is_asleep
            }
            RoundBegan { fight, .. } | Attacked { fight, .. } | CriticalRolled { fight, .. } => {
                self.fight == Some(*fight)
            }
            Fought { person, fight, .. } => person == me || (fight.is_some() && *fight == self.fight),
            Died { person, .. } | Fled { person, .. } if self.fight.is_some() && person != me => {
                self.company.contains(person)
            }
            TurnBegan { .. } => false,
            Harmed { .. } | WentDown { .. } if self.fight.is_some() => false,
            _ => return None,
        };
        let line = player.world.chat(event, "en").filter(|_| is_told);
        // The rolls in brackets end it, and take no full stop.
        Some(line.map(|line| capitalised(&second_person(&line, &player.name))))
    }

    /// `Some(None)` for illness and harm that the player could not notice.
    fn of_harm(&mut self, player: &Player, event: &Event) -> Option<Option<String>> {
        use Happening::*;
        let (me, is_here) = (&player.id, |place| self.grounds.contains(place) && !self.is_asleep);
        let is_noticed = match &event.what {
            Afflicted { .. } | PhaseBegan { .. } | Suspected { .. } | Blamed { .. } | Spared { .. } => false,
            Harmed { by: None, .. } | Harmed { via: Way::Dose | Way::Trap, .. } => false,
            Killed { via: Way::Dose | Way::Trap, .. } | Showed { wound: true, .. } => false,
            Showed { person, .. } | Recovered { person, .. } | Forewarned { other: person, .. } => {
                person == me
            }
            TrapSet { person, witnesses, .. } | Tainted { person, witnesses, .. } => {
                person.as_ref() == Some(me) || witnesses.contains(me)
            }
            Harmed { person, place, .. }
            | HarmNoticed { person, place, .. }
            | TrapSprung { person, place, .. }
            | WentDown { person, place, .. }
            | GotUp { person, place, .. }
            | Killed { person, place, .. }
            | Tended { person, place, .. } => {
                let is_seen = is_here(place);
                self.is_alarmed |= person == me;
                is_seen || person == me
            }
            Responded { other, answer, helper, .. } => {
                self.answer = Some((*answer, helper.clone()));
                other == me && (!self.is_answered || [Stance::Flee, Stance::Yield].contains(answer))
            }
            _ => return None,
        };
        Some(is_noticed.then(|| player.addressed(&player.world.phrase(event))))
    }

    fn of_the_player(&mut self, player: &Player, event: &Event, later: &[Event]) -> Option<String> {
        use Happening::*;
        let (world, me) = (&player.world, &player.id);
        let place = |id| place_name(world, id);
        Some(match &event.what {
            Checked { person, skill, opponent, attempt, .. } if person == me => {
                if later.first().is_some_and(|next| matches!(next.what, Searched { found: None, .. })) {
                    return None;
                }
                let against = opponent.iter().map(|other| format!(" against {}", people::name(world, other)));
                let title = format!("{} check{}", capitalised(skill), String::from_iter(against));
                let line = verdict(&title, attempt);
                self.trial = Some(Trial::Rolled { title, attempt: attempt.clone() });
                line
            }
            Searched { person, found: None, .. } if person == me => {
                self.trial = Some(Trial::VainSearch);
                "You search, but find nothing new.".to_owned()
            }
            Searched { person, found: Some(to), .. } if person == me => {
                let exit = player.exits().into_iter().find(|exit| exit.link.hidden && exit.link.to == *to)?;
                format!(
                    "You find a hidden way {}! {}",
                    way(world, &exit),
                    exit.link.about.unwrap_or_default()
                )
            }
            SwallowedWater { person, .. } if person == me => "You swallow a mouthful of water.".to_owned(),
            Fell { person, .. } if person == me => "You lose your grip and fall.".to_owned(),
            Hurt { person, loss, .. } if person == me => format!("You lose {} health.", number(*loss)),
            Died { person, .. } if person == me => "You die. `rewind` takes it back.".to_owned(),
            Drifted { person, text, .. } if person == me => or(text, "The current pulls at you."),
            Swept { person, moved, .. } if person == me => or(moved, "The current sweeps you away."),
            Fled { person, to, exposed, .. } if person == me => match (to, exposed) {
                (Some(to), _) => format!("You flee: {}.", place(to)),
                (None, false) => "You do not get away.".to_owned(),
                (None, true) => "You stumble, and leave yourself wide open.".to_owned(),
            },
            DoorChanged { person, to, direction, was, door, .. } if person == me => {
                let way = direction.map_or_else(|| format!("to {}", place(to)), |way| way.to_string());
                format!("You {} the way {way}.", handling(*was, *door))
            }
            ItemTaken { person, item, count, .. } if person == me => {
                format!("You take {}.", the_lot(world, item, *count))
            }
            ItemDropped { person, item, count, .. } if person == me => {
                format!("You drop {}.", the_lot(world, item, *count))
            }
            SetOut { person, to, action: Some(_), .. } if person == me => {
                format!("You set out for {}.", place(to))
            }
            Silenced { person, witness, bribe, success, .. } if person == me => {
                let answer = match (bribe.is_some(), success) {
                    (true, true) => "takes the money, and will say nothing",
                    (true, false) => "will not take your money",
                    (false, true) => "goes pale, and will say nothing",
                    (false, false) => "will not be cowed",
                };
                format!("{} {answer}.", people::name(world, witness))
            }
            VentureBegan { person, others, .. }
            | PhaseSettled { person, others, .. }
            | VentureSettled { person, others, .. }
                if person == me || others.contains(me) =>
            {
                player.addressed(&world.phrase(event))
            }
            Finished { person, .. }
            | Interrupted { person, .. }
            | Failed { person, .. }
            | SkillReached { person, .. }
            | LingeringBegan { person, .. }
            | LingeringEnded { person, .. }
            | WishGranted { person, .. }
            | ProjectFinished { person, .. }
            | WentAway { person, .. }
            | Returned { person, .. }
            | Removed { person, .. }
            | Note { person: Some(person), .. }
                if person == me =>
            {
                player.addressed(&world.phrase(event))
            }
            _ => return None,
        })
    }

    fn of_others(&mut self, player: &Player, event: &Event, later: &[Event]) -> Option<String> {
        use Happening::*;
        let (world, me) = (&player.world, &player.id);
        let is_here = |place: &Name| self.grounds.contains(place);
        let does = |person: &Name, what: &str| {
            (person != me).then(|| sentence(&format!("{} {what}", people::name(world, person))))
        };
        let way_to = |to: &Name| Some(way(world, player.exits().iter().find(|exit| exit.link.to == *to)?));
        let current = |text: &Option<Name>, what: String, goes: &str| {
            Some(sentence(&or(text, &format!("the current carries {what} {goes}"))))
        };
        match &event.what {
            Arrived { person, place, .. } | Joined { person, place, .. } | Returned { person, place, .. } => {
                if !is_here(place) {
                    return self.company.remove(person).then(|| does(person, "leaves"))?;
                }
                self.company.insert(person.clone()).then(|| does(person, "arrives"))?
            }
            SetOut { person, from, to, .. } if is_here(from) => {
                self.company.remove(person);
                does(person, &way_to(to).map_or("leaves".to_owned(), |way| format!("goes {way}")))
            }
            WentAway { person, .. } | Removed { person, .. } => {
                self.company.remove(person).then(|| does(person, "leaves"))?
            }
            Swept { person, from, left, .. } if is_here(from) => {
                self.company.remove(person);
                current(left, people::name(world, person), "away")
            }
            Swept { person, to, entered, .. } if is_here(to) => {
                self.company.insert(person.clone());
                current(entered, people::name(world, person), "in")
            }
            ItemSwept { item, count, from, left, .. } if is_here(from) => {
                current(left, the_lot(world, item, *count), "away")
            }
            ItemSwept { item, count, to, entered, .. } if is_here(to) => {
                current(entered, the_lot(world, item, *count), "in")
            }
            ItemTaken { person, item, count, place, .. } if is_here(place) => {
                does(person, &format!("takes {}", the_lot(world, item, *count)))
            }
            ItemDropped { person, item, count, place, .. } if is_here(place) => {
                does(person, &format!("drops {}", the_lot(world, item, *count)))
            }
            DoorChanged { person, from, to, was, door, .. } if is_here(from) => {
                does(person, &format!("{}s the way {}", handling(*was, *door), way_to(to)?))
            }
            DoorChanged { from, to, was, door, .. } if is_here(to) => {
                Some(format!("Someone {}s the way {} from beyond.", handling(*was, *door), way_to(from)?))
            }
            SwallowedWater { person, place, .. } if is_here(place) => does(person, "splutters"),
            Fell { person, from, to, .. } if is_here(from) || is_here(to) => does(person, "falls"),
            Died { person, place, .. } if is_here(place) => does(person, "dies"),
            Witnessed { person, actor: Some(actor), .. } if actor == me => does(person, "sees what you did"),
            Told { listener, .. } if listener == me => Some(player.addressed(&world.phrase(event))),
            Deed { person, witnesses, .. } if person != me && witnesses.contains(me) => {
                Some(player.addressed(&world.phrase(event)))
            }
            // An act that amounts to a deed is noticed only by the deed's witnesses.
            Finished { person, target: Some(target), place, .. } if target == me && is_here(place) => {
                let mut at_once = later.iter().take_while(|next| next.minute == event.minute);
                let is_deed =
                    at_once.any(|next| matches!(&next.what, Deed { person: by, .. } if by == person));
                (!is_deed).then(|| player.addressed(&world.phrase(event)))
            }
            _ => None,
        }
    }
}

/// A check in one line.
pub fn verdict(title: &str, attempt: &Attempt) -> String {
    let Attempt { roll, margin, success, odds, .. } = attempt;
    let outcome = if *success { "passed" } else { "failed" };
    format!("{title} {outcome}: roll {roll}, margin {margin:+}, chance {}.", chance(odds.chance))
}

fn or(text: &Option<Name>, plain: &str) -> String {
    text.as_deref().filter(|text| !text.is_empty()).unwrap_or(plain).to_owned()
}

fn handling(was: DoorState, door: DoorState) -> &'static str {
    match (was, door) {
        (_, DoorState::Open) => "open",
        (_, DoorState::Locked) => "lock",
        (DoorState::Locked, _) => "unlock",
        _ => "close",
    }
}

fn is_sleep(player: &Player, action: &Name) -> bool {
    player.world.actions().iter().any(|each| each.id == *action && each.tags.contains(&"sleep".into()))
}
