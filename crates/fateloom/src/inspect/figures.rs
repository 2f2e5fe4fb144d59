//! Settings, counts and metrics.

use std::collections::BTreeMap;

use fateloom_model::collections::Filed;
use fateloom_model::event::EventKind;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::settings::{Knob, Scope, Setting, Settings};
use fateloom_model::state::Status;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::world::World;

/// A setting, and its value in one world.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SettingView {
    /// `module.snake_case`
    pub key: &'static str,
    /// `module.camelCase`, accepted wherever the key is.
    pub alias: &'static str,
    /// The engine's own value.
    pub default: Value,
    /// The value that the pack or the host gave, to which tuning it to null goes back.
    pub declared: Value,
    /// The value now.
    pub value: Value,
    /// Whose it is, if it is one of the headline multipliers.
    pub knob: Option<KnobScope>,
    /// Whether it shapes only how the world is run, so that a change is neither recorded nor hashed.
    pub pace: bool,
    /// What it is measured in.
    pub unit: Option<&'static str>,
    /// The least and the most that it can be.
    pub range: Option<[f64; 2]>,
    /// What it does.
    pub about: &'static str,
}

/// Whose a knob is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum KnobScope {
    /// The world's alone.
    World,
    /// Each person may have their own, which multiplies the world's.
    Person,
}

/// Someone's own value of a knob, which multiplies the world's.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct OwnKnobView {
    /// Whose it is.
    pub person: Name,
    /// `module.snake_case`
    pub key: &'static str,
    /// The value that they were defined with, to which tuning it to null goes back.
    pub declared: f64,
    /// The value now.
    pub value: f64,
}

impl World {
    /// Every setting.
    pub fn settings(&self) -> Vec<SettingView> {
        let defaults = Settings::default();
        Vec::from_iter(Setting::all().iter().map(|setting| SettingView {
            key: &setting.key,
            alias: &setting.alias,
            default: setting.get(&defaults),
            declared: setting.get(&self.declared),
            value: setting.get(&self.realm().settings),
            knob: match setting.scope {
                Scope::World => Some(KnobScope::World),
                Scope::Person(_) | Scope::Show(_) => Some(KnobScope::Person),
                Scope::Rule | Scope::Pace => None,
            },
            pace: setting.is_pace(),
            unit: setting.unit,
            range: setting.range,
            about: &setting.about,
        }))
    }

    /// The value of one setting now.
    ///
    /// # Errors
    /// If it is unknown.
    pub fn setting(&self, key: &str) -> Result<Value, Mistake> {
        Ok(Setting::find(key)?.get(&self.realm().settings))
    }

    /// By key, the knobs as they apply to someone: the world's times their own.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn tuning(&self, person: &str) -> Result<BTreeMap<&'static str, f64>, Mistake> {
        let realm = self.realm();
        let who = realm.state.names.find(person)?;
        let value = |knob| match knob {
            Knob::Barking => realm.settings.barks.chatter * realm.own_chatter(who),
            _ => realm.knob(realm.person(who), knob),
        };
        Ok(Setting::all().iter().filter_map(|each| Some((&*each.key, value(each.knob()?)))).filed())
    }

    /// The knobs that people have a value of their own for. Any other is 1.
    pub fn own_knobs(&self) -> Vec<OwnKnobView> {
        let realm = self.realm();
        let knobs = Vec::from_iter(Setting::all().iter().filter_map(|each| Some((&*each.key, each.knob()?))));
        let mut own = Vec::new();
        for who in realm.remaining() {
            let person = realm.person(who);
            for &(key, knob) in &knobs {
                let declared = person.profile.knobs.or(knob, 1.0);
                let value = if knob == Knob::Barking { realm.own_chatter(who) } else { person.knob(knob) };
                if (declared, value) != (1.0, 1.0) {
                    own.push(OwnKnobView { person: realm.name(who), key, declared, value });
                }
            }
        }
        own
    }

    /// How many events of each kind there have been since minute 0. Kinds with none are left out.
    pub fn counts(&self) -> BTreeMap<EventKind, u64> {
        self.realm().state.tally.counts()
    }

    /// The engine's figures and the pack's own. Counts run from minute 0.
    ///
    /// The engine's are listed in the guide for games.
    pub fn metrics(&self) -> BTreeMap<Name, f64> {
        let realm = self.realm();
        let mut stream = realm.state.luck.peek(Purpose::Query).stream();
        let mut metrics = BTreeMap::new();
        for metric in &realm.defs.metrics {
            let sum = realm
                .remaining()
                .fold(0.0, |sum, who| sum + realm.value(&metric.of, &Cast::of(who), &mut stream).number());
            let among = if metric.mean { self.population().max(1) } else { 1 };
            metrics.insert(metric.name.clone(), sum / among as f64);
        }
        metrics.extend(own_metrics(realm).map(|(name, value)| (name.into(), value)));
        metrics
    }
}

fn own_metrics(realm: &Realm) -> impl Iterator<Item = (&'static str, f64)> {
    let (state, counts) = (&realm.state, realm.state.tally.counts());
    let count = |kind| counts.get(&kind).map_or(0.0, |count| *count as f64);
    let friends = |who| {
        let known = realm
            .social(who)
            .circle
            .ties
            .iter()
            .filter(|(other, _)| realm.person(*other).status != Status::Gone);
        known.filter(|(other, _)| realm.regard(who, *other) >= realm.settings.relations.friend_at).count()
    };
    let moods: f64 = realm.remaining().map(|who| realm.mood(who)).sum();
    [
        ("wishes", state.wishes_come as f64),
        ("couples", realm.remaining().filter(|who| realm.partner(*who) > Some(*who)).count() as f64),
        ("births", count(EventKind::Born)),
        ("deaths", count(EventKind::Died)),
        ("storylets", state.director.unprompted as f64),
        ("mood", moods / realm.remaining().count().max(1) as f64),
        ("breaks", count(EventKind::Broke)),
        ("friendships", realm.remaining().map(friends).sum::<usize>() as f64),
        ("crimes", state.rumors.crimes as f64),
        ("reports", count(EventKind::Reported)),
        ("rumors_told", count(EventKind::Told)),
        ("lies_told", state.rumors.lies as f64),
        ("exchanges", count(EventKind::ExchangeBegan)),
        ("infections", state.infections as f64),
        ("harms", count(EventKind::Harmed)),
        ("killings", count(EventKind::Killed)),
        ("escalations", count(EventKind::Escalated)),
        ("grudges", super::exchanges::grudges_held(realm) as f64),
        ("money", realm.money_held()),
        ("plans", count(EventKind::Planned)),
    ]
    .into_iter()
}
