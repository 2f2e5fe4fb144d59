//! Reading a critical table, with no fight and no change to the world.

use derive_setters::Setters;
use fateloom_model::defs::combat::{
    Circumstances, Consequence, CriticalTable, Expiry, Mishap, Party, Proviso, RollKind, Situation, Text,
    Toward,
};
use fateloom_model::id::CriticalId;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::{Name, fill};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::spec::List;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::chat::defused;
use super::views::{RulesView, rules};
use super::wording::{Tongue, sentences};
use crate::world::World;

/// What to look up in a critical table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct CriticalQuery {
    /// What the table's dice came to. Default: they are rolled.
    pub roll: Option<i64>,
    /// How the two are fighting. Default: `melee`.
    pub situation: Option<Situation>,
    /// The other circumstances that hold, such as `unarmed` or `foe.helmet`.
    pub with: List<Name>,
    /// The language of its words. Default: `en`.
    pub language: Option<Name>,
    /// Text that gives other dice than the world's seed would.
    pub seed: Option<Name>,
}

/// A critical table.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TableView {
    /// Its id.
    pub id: Name,
    /// What it is called.
    pub label: Text,
    /// What is rolled on it.
    pub dice: Name,
    /// The least and the greatest roll of each row.
    pub rows: Vec<[i64; 2]>,
}

/// One result from a critical table.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CriticalView {
    /// The table's id.
    pub table: Name,
    /// Who rolled it, if anyone did.
    pub person: Option<Name>,
    /// Their opponent.
    pub foe: Option<Name>,
    /// The roll.
    pub roll: i64,
    /// The least and the greatest that give this row.
    pub rolls: [i64; 2],
    /// What happens.
    pub text: String,
    /// The row's picture.
    pub image: Option<Name>,
    /// What it does at once, in words.
    pub immediate: Vec<String>,
    /// What it leaves.
    pub lingering: Vec<OutlookView>,
    /// All of it as plain text, to paste into a virtual tabletop's chat.
    pub chat: String,
}

/// A lingering effect that a critical would leave.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct OutlookView {
    /// On whom: `self`, `foe`, `ally`, `neighbor` or `in_line`.
    pub to: Party,
    /// What it does.
    #[serde(flatten)]
    pub rules: RulesView,
    /// When it ends.
    pub expiry: ExpiryView,
    /// The ability by a test of which they escape it.
    pub test: Option<Name>,
    /// The chance that it comes at all.
    pub chance: f64,
    /// All of that in words.
    pub text: String,
}

/// When an effect would end.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExpiryView {
    /// What ends it.
    #[serde(rename = "type")]
    pub expiry: Expiry,
    /// The rounds or the minutes, or else 1. None while `dice` are still to be rolled.
    pub count: Option<i64>,
    /// What the rounds or minutes are rolled with.
    pub dice: Option<Name>,
}

impl World {
    /// The pack's critical tables.
    pub fn critical_tables(&self) -> Vec<TableView> {
        let realm = self.realm();
        let view = |(id, table): (CriticalId, &CriticalTable)| TableView {
            id: realm.name(id),
            label: table.label.clone(),
            dice: table.dice.notation.clone(),
            rows: table.rows.iter().map(|row| row.rolls).collect(),
        };
        realm.defs.combat.tables.iter().map(view).collect()
    }

    /// Looks a result up, or rolls one, and rolls its durations.
    ///
    /// # Errors
    /// If the table or a circumstance is unknown, or its dice cannot give the roll.
    pub fn critical(&self, table: &str, query: &CriticalQuery) -> Result<CriticalView, Mistake> {
        let realm = self.realm();
        let id = realm.state.names.find(table)?;
        let rows =
            realm.defs.combat.tables.get(id).ok_or_else(|| Mistake::unknown("critical table", table, []))?;
        let mut circumstances = Circumstances::of(query.situation.unwrap_or(Situation::Melee));
        for text in query.with.iter() {
            let Proviso { circumstance, of_foe, holds } =
                Proviso::parse(text).map_err(|it| it.under("with"))?;
            circumstances.set(of_foe, circumstance, holds);
        }
        let key = realm.state.luck.key.of(Purpose::Query).named(query.seed.as_deref().unwrap_or_default());
        let (mut stream, dice) = (key.stream(), &rows.dice);
        let roll = query.roll.unwrap_or_else(|| dice.roll(RollKind::Critical, &mut stream).total);
        if !(dice.low..=dice.high).contains(&roll) {
            return Err(Mistake::expected(format!("{} to {}", dice.low, dice.high), roll).under("roll"));
        }
        let tongue = Tongue(query.language.as_deref().unwrap_or("en"));
        let cast = [tongue.pick("the combatant", "die Figur"), tongue.pick("the foe", "der Gegner")];
        Ok(Reading { world: self, tongue, cast, stream: Some(stream) }.result(id, rows, roll, circumstances))
    }

    /// The criticals that wait for `rule_critical` in a fight, or with `None` the latest. The first is ruled on first.
    ///
    /// # Errors
    /// If it is not under way.
    pub fn waiting_criticals(
        &self,
        fight: Option<u64>,
        language: &str,
    ) -> Result<Vec<CriticalView>, Mistake> {
        let (realm, tongue) = (self.realm(), Tongue(language));
        let views = realm.find_fight(fight)?.pending.iter().filter_map(|critical| {
            let name = |who| realm.person(who).profile.name.as_str();
            let cast =
                [name(critical.roller), critical.foe.map_or(tongue.pick("the foe", "der Gegner"), name)];
            let (table, mut reading) = (
                realm.defs.combat.tables.get(critical.table)?,
                Reading { world: self, tongue, cast, stream: None },
            );
            let view = reading.result(critical.table, table, critical.roll.total, critical.circumstances);
            let (person, foe) = (Some(realm.name(critical.roller)), critical.foe.map(|foe| realm.name(foe)));
            Some(CriticalView { person, foe, ..view })
        });
        Ok(views.collect())
    }
}

/// Puts a row into words.
struct Reading<'a> {
    world: &'a World,
    tongue: Tongue<'a>,
    /// What to call the roller and the foe.
    cast: [&'a str; 2],
    /// For the durations, if they are to be rolled.
    stream: Option<Stream>,
}

impl Reading<'_> {
    fn result(
        &mut self,
        id: CriticalId,
        table: &CriticalTable,
        roll: i64,
        circumstances: Circumstances,
    ) -> CriticalView {
        let (row, tongue) = (table.row(roll), self.tongue);
        let case = row.case(circumstances);
        let text = sentences(&fill(tongue.of(&case.text), &[("self", self.cast[0]), ("foe", self.cast[1])]));
        let immediate = Vec::from_iter(case.effects.iter().filter_map(|each| self.immediate(each)));
        let lingering = Vec::from_iter(case.effects.iter().filter_map(|each| self.outlook(each)));
        let heading = format!("{} ({roll}): {text}", sentences(tongue.of(&table.label)));
        let points =
            immediate.iter().chain(lingering.iter().map(|each| &each.text)).map(|line| format!("- {line}"));
        let chat = Vec::from_iter([heading].into_iter().chain(points).map(|line| defused(&line))).join("\n");
        let (table, image) = (self.world.realm().name(id), case.image.clone());
        CriticalView {
            table,
            person: None,
            foe: None,
            roll,
            rolls: row.rolls,
            text,
            image,
            immediate,
            lingering,
            chat,
        }
    }

    fn immediate(&self, each: &Consequence) -> Option<String> {
        let (tongue, dice) = (self.tongue, each.dice.as_ref().map_or("1", |dice| &dice.notation));
        let way = |toward| match toward {
            Toward::Left => tongue.pick("to the left", "nach links"),
            Toward::Right => tongue.pick("to the right", "nach rechts"),
            Toward::Back => tongue.pick("backwards", "nach hinten"),
            _ => tongue.pick("forwards", "nach vorn"),
        };
        let (english, german) = match (each.mishap, each.toward) {
            (Mishap::Fall, _) => ("falls", "stürzt"),
            (Mishap::Hit, _) => (
                "takes a heavy hit of {0}, less armour",
                "erleidet einen schweren Treffer mit {0}, Rüstung schützt",
            ),
            (Mishap::Wound, _) => ("loses {0} health and endurance", "verliert {0} LP und AP"),
            (Mishap::Tire, _) => ("loses {0} endurance", "verliert {0} AP"),
            (Mishap::Break, _) => (
                "weapon breaks, unless its magic saves it",
                "Waffe zerbricht, wenn ihre Magie sie nicht rettet",
            ),
            (Mishap::BreakMissile, _) => ("missile breaks", "Geschoss zerbricht"),
            (Mishap::Drop, None) => ("weapon drops on their own square", "Waffe fällt auf das eigene Feld"),
            (Mishap::Drop, Some(Toward::Foe)) => {
                ("weapon lands on the opponent's square", "Waffe landet auf dem Feld des Gegners")
            }
            (Mishap::Drop, _) => ("weapon flies {0} m {1}", "Waffe fliegt {0} m {1}"),
            (Mishap::Push, _) => (
                "moves a square back; if that is blocked, 1d6: 1-2 left, 3-4 right, 5-6 forward",
                "ein Feld zurück; ist es versperrt, 1W6: 1-2 links, 3-4 rechts, 5-6 nach vorn",
            ),
            (Mishap::FreeAttack, _) => ("attacks at once, with no defence", "greift sofort an, ohne Abwehr"),
            (Mishap::Kill, _) => ("dies", "stirbt"),
            _ => return None,
        };
        Some(
            self.line(each, tongue.say(english, german, &[&tongue.dice(dice), &each.toward.map_or("", way)])),
        )
    }

    fn outlook(&mut self, each: &Consequence) -> Option<OutlookView> {
        let (realm, tongue) = (self.world.realm(), self.tongue);
        let (rules, dice) = (rules(realm, realm.declared_burden(each.effect?)), each.dice.as_ref());
        let count = match (dice, &mut self.stream) {
            (None, _) => Some(1),
            (Some(dice), Some(stream)) => Some(dice.roll(RollKind::Duration, stream).total.max(0)),
            (Some(dice), None) => dice.is_fixed().then_some(dice.low),
        };
        let dice = dice.filter(|dice| !dice.is_fixed()).map(|dice| dice.notation.clone());
        let lasts = tongue.lasting(each.until, count, dice.as_deref());
        let text = self.line(each, format!("{}, {lasts}", tongue.effect(&rules)));
        Some(OutlookView {
            to: each.to,
            rules,
            expiry: ExpiryView { expiry: each.until, count, dice },
            test: each.test.map(|ability| realm.name(ability)),
            chance: each.chance.map_or(1.0, |percent| percent as f64 / 100.0),
            text,
        })
    }

    /// Says whom `what` is about, and what could spare them.
    fn line(&self, each: &Consequence, mut what: String) -> String {
        let tongue = self.tongue;
        let who = match each.to {
            Party::Foe => self.cast[1],
            Party::Ally => tongue.pick("the nearest ally", "der nächste Gefährte"),
            Party::Neighbor => tongue.pick("an ally alongside", "ein Gefährte nebenan"),
            Party::InLine => {
                tongue.pick("an ally near the line of fire", "ein Gefährte nahe der Schusslinie")
            }
            _ => self.cast[0],
        };
        what.extend(each.chance.map(|percent| tongue.say(" ({0}% of the time)", " (zu {0} %)", &[&percent])));
        let ability = each.test.map(|ability| self.world.realm().name(ability));
        what.extend(ability.map(|it| {
            tongue.say(
                ", unless they pass a test of {0}",
                ", außer bei gelungenem PW:{0}",
                &[&tongue.ability(&it)],
            )
        }));
        sentences(&format!("{who}: {what}"))
    }
}
