//! The engine's own words for a fight, in English and German.

use std::fmt::Display;

use fateloom_model::defs::combat::{Ban, Expiry, Part, Plight, Rolled, Sway, Text};
use fateloom_model::name::fill;

use super::views::RulesView;

/// A language. Packs can have any; the engine speaks German for `de`, and otherwise English.
#[derive(Clone, Copy)]
pub struct Tongue<'a>(pub &'a str);

impl Tongue<'_> {
    pub(super) fn pick<'t>(self, english: &'t str, german: &'t str) -> &'t str {
        if self.0 == "de" { german } else { english }
    }

    /// With `{0}`, `{1}` and so on filled in.
    pub(super) fn say(self, english: &str, german: &str, values: &[&dyn Display]) -> String {
        let texts = Vec::from_iter(values.iter().map(|value| value.to_string()));
        let blanks = ["0", "1", "2", "3"].into_iter().zip(texts.iter().map(String::as_str));
        fill(self.pick(english, german), &Vec::from_iter(blanks))
    }

    pub(super) fn of(self, text: &Text) -> &str {
        text.in_language(self.0)
    }

    pub(super) fn dice(self, notation: &str) -> String {
        let mut after_count = false;
        let respell =
            |letter: char| match (std::mem::replace(&mut after_count, letter.is_ascii_digit()), letter) {
                (true, 'd') if self.0 == "de" => 'W',
                _ => letter,
            };
        notation.chars().map(respell).collect()
    }

    pub(super) fn ability(self, id: &str) -> &str {
        match id {
            "agility" => self.pick(id, "Gewandtheit"),
            "dexterity" => self.pick(id, "Geschicklichkeit"),
            "constitution" => self.pick(id, "Konstitution"),
            "brain" => self.pick(id, "Intelligenz"),
            _ => id,
        }
    }

    pub(super) fn action(self, action: Ban) -> &'static str {
        match action {
            Ban::Attack => self.pick("attack", "Angriff"),
            Ban::UnarmedAttack => self.pick("unarmed attack", "waffenloser Angriff"),
            Ban::Defense => self.pick("defence", "Abwehr"),
            Ban::FocusedDefense => self.pick("focused defence", "konzentrierte Abwehr"),
            _ => self.pick("movement", "Bewegung"),
        }
    }

    /// "off balance (attack -2, no focused defence)"
    pub(super) fn effect(self, rules: &RulesView) -> String {
        let (label, mut points) = (self.of(&rules.label), Vec::new());
        for (name, amount) in &rules.modifiers {
            let name = match name.as_str() {
                "attack" => self.action(Ban::Attack),
                "defense" => self.action(Ban::Defense),
                "sight" => self.pick(name, "Sehen"),
                "hearing" => self.pick(name, "Hören"),
                "skills" => self.pick("other skills", "übrige EW"),
                other => other,
            };
            points.push(format!("{name} {amount:+}"));
        }
        points.extend(rules.bans.iter().map(|ban| {
            let german =
                if matches!(ban, Ban::Attack | Ban::UnarmedAttack) { "kein {0}" } else { "keine {0}" };
            self.say("no {0}", german, &[&self.action(*ban)])
        }));
        let is_prone = rules.leaves.contains(&Plight::Prone);
        points.extend(
            Some(self.pick("prone", "liegend")).filter(|word| is_prone && *word != label).map(str::to_owned),
        );
        let percent = |share: f64| (share * 100.0).round();
        points
            .extend(rules.movement.map(|most| self.say("movement at most {0}", "B höchstens {0}", &[&most])));
        points.extend(
            rules.stride.map(|share| self.say("movement at {0}%", "B auf {0} %", &[&percent(share)])),
        );
        points.extend(
            rules
                .bleeds
                .map(|it| self.say("{0} health and endurance a round", "{0} LP und AP je Runde", &[&it])),
        );
        points.extend(
            rules.death.map(|it| self.say("{0}% death a round", "{0} % Tod je Runde", &[&percent(it)])),
        );
        if points.is_empty() { label.to_owned() } else { format!("{label} ({})", points.join(", ")) }
    }

    /// "for 3 rounds (1d6)"
    pub(super) fn lasting(self, expiry: Expiry, count: Option<i64>, dice: Option<&str>) -> String {
        let (english, german) = match expiry {
            Expiry::NextAttack => ("for the next attack", "beim nächsten Angriff"),
            Expiry::NextDefense => ("for the next defence", "bei der nächsten Abwehr"),
            Expiry::NextRangedDefense => {
                ("against the next shot or throw", "gegen den nächsten Schuss oder Wurf")
            }
            Expiry::NextRound => ("in the next round", "in der nächsten Runde"),
            Expiry::Rounds if count == Some(0) => ("until the round ends", "bis zum Ende der Runde"),
            Expiry::Rounds if count == Some(1) => ("for 1 round", "für 1 Runde"),
            Expiry::Rounds => ("for {0} rounds", "für {0} Runden"),
            Expiry::Minutes if count == Some(1) => ("for 1 minute", "für 1 Minute"),
            Expiry::Minutes => ("for {0} minutes", "für {0} Minuten"),
            Expiry::Fight => ("for the rest of the fight", "bis zum Ende des Kampfes"),
            Expiry::Healed => ("until healed", "bis zur Heilung"),
            Expiry::Tended => ("until first aid", "bis zur Ersten Hilfe"),
            _ => ("until lifted", "bis auf Weiteres"),
        };
        let dice = dice.map(|dice| self.dice(dice));
        let rolled =
            dice.as_ref().filter(|_| count.is_some()).map_or(String::new(), |dice| format!(" ({dice})"));
        self.say(english, german, &[&count.map(|count| count.to_string()).or(dice).unwrap_or_default()])
            + &rolled
    }

    /// "1d20 (14) + 8 skill - 2 off balance = 20"
    pub(super) fn rolled(self, roll: &Rolled) -> String {
        let throws = Vec::from_iter(roll.throws.iter().map(i64::to_string)).join(", ");
        let shown = if throws.is_empty() { self.pick("at its most", "Höchstwert") } else { &throws };
        let parts = roll.parts.iter().map(|part| {
            format!(" {} {} {}", if part.points < 0 { '-' } else { '+' }, part.points.abs(), self.part(part))
        });
        let is_plain = roll.parts.is_empty() && roll.throws == [roll.total];
        let total = if is_plain { String::new() } else { format!(" = {}", roll.total) };
        format!("{} ({shown}){}{total}", self.dice(&roll.dice), String::from_iter(parts))
    }

    pub(super) fn part(self, part: &Part) -> &str {
        let (english, german) = match (&part.label, part.cause) {
            (Some(label), _) => return self.of(label),
            (_, Sway::Skill) => ("skill", "Erfolgswert"),
            (_, Sway::Strength) => ("strength", "Schadensbonus"),
            (_, Sway::Magic) => ("magic", "Magie"),
            (_, Sway::Shield) => ("shield", "Schild"),
            (_, Sway::Exhausted) => ("exhausted", "erschöpft"),
            (_, Sway::Drawn) => ("just drawn", "eben gezogen"),
            (_, Sway::TargetExhausted) => ("target exhausted", "Ziel erschöpft"),
            (_, Sway::TargetProne) => ("target prone", "Ziel liegt"),
            (_, Sway::TargetHelpless) => ("target helpless", "Ziel wehrlos"),
            (_, Sway::TargetFleeing) => ("target fleeing", "Ziel flieht"),
            (_, Sway::Flanking) => ("from behind or above", "von hinten oder oben"),
            (_, Sway::Spontaneous) => ("spontaneous", "spontan"),
            (_, Sway::Hasty) => ("hasty", "überstürzt"),
            (_, Sway::Blind) => ("blind", "blind"),
            (_, Sway::Focus) => ("focused", "konzentriert"),
            (_, Sway::Surprised) => ("surprised", "überrascht"),
            (_, Sway::AfterHaste) => ("after haste", "nach überstürztem Angriff"),
            _ => ("by hand", "von Hand"),
        };
        self.pick(english, german)
    }
}

/// With a capital to begin each sentence.
pub(super) fn sentences(text: &str) -> String {
    let capitalised = |sentence: &str| {
        let mut letters = sentence.chars();
        String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase)) + letters.as_str()
    };
    text.split_inclusive(". ").map(capitalised).collect()
}
