//! The events of a fight as plain text.

use fateloom_model::defs::combat::{Blow, Hit, Part, Rolled, Ruling, Text, Turnout};
use fateloom_model::event::{Event, Happening};
use fateloom_model::name::{Name, fill};

use super::views::EffectView;
use super::wording::{Tongue, sentences};
use crate::world::World;

/// A sentence, and the rolls behind it.
type Account = (String, Vec<String>);

impl World {
    /// An event of a fight with its rolls, as one line to paste into a virtual tabletop's chat. `None` for any other.
    ///
    /// It is in German for `de`, and otherwise in English, apart from what the pack has in `language`.
    pub fn chat(&self, event: &Event, language: &str) -> Option<String> {
        let teller = Teller { world: self, tongue: Tongue(language) };
        let (sentence, rolls) = teller.of_fight(event).or_else(|| teller.of_its_edges(event))?;
        let rolls = if rolls.is_empty() { String::new() } else { format!(" [{}]", rolls.join("; ")) };
        let stop = if sentence.ends_with(['.', '!', '?']) { "" } else { "." };
        Some(defused(&format!("{}{stop}{rolls}", sentences(&sentence))))
    }

    /// An effect on a combatant in words: "prone, for 1 round".
    pub fn effect_text(&self, effect: &EffectView, language: &str) -> String {
        let (tongue, lasts) = (Tongue(language), effect.expiry);
        let lasts = match effect.active && lasts.expiry == super::Expiry::NextRound {
            true => tongue.lasting(super::Expiry::Rounds, Some(0), None),
            false => tongue.lasting(lasts.expiry, Some(lasts.count), None),
        };
        format!("{}, {lasts}", tongue.effect(&effect.rules))
    }

    /// Why something is added to a roll, in words: "target prone".
    pub fn part_text(&self, part: &Part, language: &str) -> String {
        Tongue(language).part(part).to_owned()
    }

    /// The sentence alone, in English.
    pub(crate) fn fight_phrase(&self, event: &Event) -> Option<String> {
        Teller { world: self, tongue: Tongue("en") }.of_fight(event).map(|(sentence, _)| sentence)
    }
}

/// One line, in which a tabletop will find no command, macro or roll.
pub(super) fn defused(text: &str) -> String {
    let mut line = text.replace(char::is_control, " ").trim().to_owned();
    for (markup, harmless) in
        [("[[", "[ ["), ("@{", "@ {"), ("%{", "% {"), ("?{", "? {"), ("&{", "& {"), ("](", "] (")]
    {
        while line.contains(markup) {
            line = line.replace(markup, harmless);
        }
    }
    if line.starts_with(['/', '!', '#', '%', '`']) { format!("· {line}") } else { line }
}

struct Teller<'a> {
    world: &'a World,
    tongue: Tongue<'a>,
}

impl<'a> Teller<'a> {
    fn name(&self, id: &'a Name) -> &'a str {
        let realm = self.world.realm();
        realm.state.names.get(id).map_or(id, |who| &realm.person(who).profile.name)
    }

    fn names(&self, ids: &'a [Name]) -> String {
        const MOST: usize = 4;
        let mut names = Vec::from_iter(ids.iter().take(MOST).map(|id| self.name(id).to_owned()));
        if ids.len() > MOST {
            names[MOST - 1] = self.tongue.say("{0} others", "{0} weitere", &[&(ids.len() - MOST + 1)]);
        }
        match names.split_last() {
            Some((last, [])) => last.clone(),
            Some((last, rest)) => self.tongue.say("{0} and {1}", "{0} und {1}", &[&rest.join(", "), last]),
            None => self.tongue.pick("nobody", "niemand").to_owned(),
        }
    }

    fn of_fight(&self, event: &'a Event) -> Option<Account> {
        let tongue = self.tongue;
        let sentence = match &event.what {
            Happening::FightBegan { attackers, defenders, .. } => {
                let [attackers, defenders] = [attackers, defenders].map(|side| self.names(side));
                tongue.say("{0} started a fight with {1}", "Kampf: {0} gegen {1}", &[&attackers, &defenders])
            }
            Happening::RoundBegan { round, .. } => tongue.say("Round {0}", "Runde {0}", &[round]),
            Happening::TurnBegan { person, .. } => {
                tongue.say("It was {0}'s turn", "{0} ist am Zug", &[&self.name(person)])
            }
            Happening::FightEnded { winners, rounds, .. } => {
                let rounds = match rounds {
                    1 => tongue.pick("1 round", "1 Runde").to_owned(),
                    _ => tongue.say("{0} rounds", "{0} Runden", &[rounds]),
                };
                tongue.say(
                    "{0} won the fight, after {1}",
                    "Ende des Kampfes nach {1}, Sieg: {0}",
                    &[&self.names(winners), &rounds],
                )
            }
            Happening::Attacked { person, target, blow, .. } => {
                return Some(self.attack(person, target, blow));
            }
            Happening::Fought { person, turnout, .. } => return self.turnout(self.name(person), turnout),
            Happening::CriticalRolled { person, foe, table, roll, text, waits, .. } => {
                let realm = self.world.realm();
                let rows = realm.state.names.get(table).and_then(|id| realm.defs.combat.tables.get(id));
                let foe = foe.as_ref().map_or(tongue.pick("the foe", "der Gegner"), |foe| self.name(foe));
                let text = fill(tongue.of(text), &[("self", self.name(person)), ("foe", foe)]);
                let mut rolls = vec![format!(
                    "{}: {}",
                    rows.map_or(table.as_str(), |it| tongue.of(&it.label)),
                    tongue.rolled(roll)
                )];
                rolls.extend(
                    waits.then(|| tongue.pick("waits for a ruling", "wartet auf Bestätigung").to_owned()),
                );
                return Some((text, rolls));
            }
            _ => return None,
        };
        Some((sentence, Vec::new()))
    }

    /// The events that fights share with the rest of the world.
    fn of_its_edges(&self, event: &'a Event) -> Option<Account> {
        let (person, english, german) = match &event.what {
            Happening::Died { person, .. } => (person, "{0} died", "{0} stirbt"),
            Happening::Fled { person, to: Some(_), .. } => (person, "{0} got away", "{0} entkommt"),
            Happening::Fled { person, .. } => (person, "{0} failed to get away", "{0} kann nicht entkommen"),
            Happening::Checked { person, skill, attempt, .. } if *skill == "flee" => {
                let sentence =
                    self.tongue.say("{0} tried to flee", "{0} versucht zu fliehen", &[&self.name(person)]);
                let sum = format!(
                    "{} ({}) {:+} = {}",
                    self.tongue.dice("1d100"),
                    attempt.roll,
                    attempt.margin - attempt.roll,
                    attempt.margin
                );
                return Some((sentence, vec![self.tongue.say("{0}, needs 1", "{0}, braucht 1", &[&sum])]));
            }
            _ => return None,
        };
        Some((self.tongue.say(english, german, &[&self.name(person)]), Vec::new()))
    }

    fn attack(&self, person: &'a Name, target: &'a Name, blow: &Blow) -> Account {
        let tongue = self.tongue;
        let (english, german) = match blow.hit {
            Hit::Miss => ("{0} missed {1} ({2})", "{0} verfehlt {1} ({2})"),
            Hit::Light => ("{0} landed a light hit on {1} ({2}): {3}", "{0} trifft {1} leicht ({2}): {3}"),
            Hit::Critical => {
                ("{0} landed a critical hit on {1} ({2}): {3}", "{0} trifft {1} kritisch ({2}): {3}")
            }
            _ => ("{0} landed a heavy hit on {1} ({2}): {3}", "{0} trifft {1} schwer ({2}): {3}"),
        };
        let free = if blow.free { tongue.pick(", free attack", ", außer der Reihe") } else { "" };
        let (weapon, loss) =
            (format!("{}{free}", tongue.of(&blow.odds.weapon)), self.loss(blow.health, blow.endurance));
        let named = |english, german, roll: &Rolled| {
            format!("{} {}", tongue.pick(english, german), tongue.rolled(roll))
        };
        let mut rolls = vec![named("attack", "Angriff", &blow.attack)];
        if let Some(damage) = &blow.damage {
            let none = || tongue.pick("no defence", "keine Abwehr").to_owned();
            rolls.push(blow.defense.as_ref().map_or_else(none, |roll| named("defence", "Abwehr", roll)));
            rolls.push(named("damage", "Schaden", damage));
        }
        let (by, durch) = if blow.hit == Hit::Light {
            ("shield {0}", "Schild {0}")
        } else {
            ("armour {0}", "Rüstung {0}")
        };
        rolls.extend((blow.absorbed > 0).then(|| tongue.say(by, durch, &[&blow.absorbed])));
        (tongue.say(english, german, &[&self.name(person), &self.name(target), &weapon, &loss]), rolls)
    }

    fn loss(&self, health: i64, endurance: i64) -> String {
        let (english, german) = match (health, endurance) {
            (0, 0) => ("no damage", "kein Schaden"),
            (0, _) => ("{1} endurance", "{1} AP"),
            (_, 0) => ("{0} health", "{0} LP"),
            _ => ("{0} health and {1} endurance", "{0} LP und {1} AP"),
        };
        self.tongue.say(english, german, &[&health, &endurance])
    }

    fn turnout(&self, who: &str, turnout: &Turnout) -> Option<Account> {
        let tongue = self.tongue;
        let (text, none) = (|label: &Text| tongue.of(label).to_owned(), String::new);
        let aside = |label: Option<&str>| label.map_or(none(), |label| format!(" ({label})"));
        let (english, german, first, second, roll) = match turnout {
            Turnout::Joined { side, .. } => (
                "{0} joined the fight ({1})",
                "{0} tritt in den Kampf ein ({1})",
                side.to_string(),
                none(),
                None,
            ),
            Turnout::Left => ("{0} left the fight", "{0} verlässt den Kampf", none(), none(), None),
            Turnout::Stepped { path, .. } => {
                ("{0} moved to {1}", "{0} zieht auf {1}", path.last()?.to_string(), none(), None)
            }
            Turnout::Pushed { to: Some(to), roll, .. } => {
                ("{0} was driven to {1}", "{0} wird auf {1} gedrängt", to.to_string(), none(), roll.as_ref())
            }
            Turnout::Pushed { roll, .. } => {
                ("{0} had no room to give", "{0} kann nicht zurückweichen", none(), none(), roll.as_ref())
            }
            Turnout::Focused => ("{0} focused on defence", "{0} wehrt konzentriert ab", none(), none(), None),
            Turnout::Passed => ("{0} let the turn pass", "{0} setzt aus", none(), none(), None),
            Turnout::Forfeited { action, label, .. } => (
                "{0} lost the {1}, being {2}",
                "{0} ist {2}: {1} entfällt",
                tongue.action(*action).to_owned(),
                text(label),
                None,
            ),
            Turnout::Damaged { health: 0, endurance: 0, roll, .. } => {
                ("{0} took no damage", "{0} bleibt unversehrt", none(), none(), roll.as_ref())
            }
            Turnout::Damaged { health, endurance, roll, label, .. } => {
                let cause = aside(label.as_ref().map(|label| tongue.of(label)));
                (
                    "{0} lost {1}{2}",
                    "{0} verliert {1}{2}",
                    self.loss(*health, *endurance),
                    cause,
                    roll.as_ref(),
                )
            }
            Turnout::Tested { label, roll, passed, .. } => {
                let (english, german) = match passed {
                    true => ("{0} passed a test{1}", "{0} besteht einen Prüfwurf{1}"),
                    false => ("{0} failed a test{1}", "{0} misslingt ein Prüfwurf{1}"),
                };
                let about = aside(label.as_ref().map(|label| tongue.ability(tongue.of(label))));
                let limit = tongue.say(
                    "{0}, needs {1} or less",
                    "{0}, höchstens {1}",
                    &[&tongue.rolled(roll), &roll.needs?],
                );
                return Some((tongue.say(english, german, &[&who, &about]), vec![limit]));
            }
            Turnout::Broke { label: Some(label), .. } => {
                ("{0}'s {1} broke", "{0}: {1} zerbricht", text(label), none(), None)
            }
            Turnout::Broke { .. } => ("{0}'s missile broke", "{0}: Geschoss zerbricht", none(), none(), None),
            Turnout::Dropped { label, at, roll, .. } => (
                "{0}'s {1} landed on {2}",
                "{0}: {1} landet auf {2}",
                text(label),
                at.to_string(),
                roll.as_ref(),
            ),
            Turnout::PickedUp { label, .. } => {
                ("{0} picked up the {1}", "{0} hebt auf: {1}", text(label), none(), None)
            }
            Turnout::Fell => ("{0} fell", "{0} stürzt", none(), none(), None),
            Turnout::Gained { label, lasts, roll, .. } => (
                "{0} was {1}, {2}",
                "{0} ist {1}, {2}",
                text(label),
                tongue.lasting(lasts.expiry, Some(lasts.count), None),
                roll.as_ref(),
            ),
            Turnout::Shed { label, .. } => {
                ("{0} was no longer {1}", "{0} ist nicht mehr {1}", text(label), none(), None)
            }
            Turnout::Ruled { ruling, .. } => {
                let verdict = match ruling {
                    Ruling::Approve => tongue.pick("approved", "bestätigt"),
                    Ruling::Reroll => tongue.pick("rolled again", "neu gewürfelt"),
                    _ => tongue.pick("dismissed", "verworfen"),
                };
                ("{0}'s critical was {1}", "{0}: kritisches Ereignis {1}", verdict.to_owned(), none(), None)
            }
            Turnout::Down => ("{0} could fight no more", "{0} ist kampfunfähig", none(), none(), None),
            Turnout::Dying { minutes: ..=0, roll, .. } => {
                ("{0} was mortally wounded", "{0} ist tödlich verwundet", none(), none(), Some(roll))
            }
            Turnout::Dying { minutes, roll, .. } => (
                "{0} was dying, with {1} min to live",
                "{0} liegt im Sterben, noch {1} min",
                minutes.to_string(),
                none(),
                Some(roll),
            ),
            Turnout::Saved => ("{0} was no longer dying", "{0} ist außer Lebensgefahr", none(), none(), None),
            _ => return None,
        };
        Some((
            tongue.say(english, german, &[&who, &first, &second]),
            Vec::from_iter(roll.map(|roll| tongue.rolled(roll))),
        ))
    }
}
