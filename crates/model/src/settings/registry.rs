//! How a setting is declared, looked up, read and written.

use heck::ToLowerCamelCase;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{REGISTRY, Settings};
use crate::mistake::{Cause, Mistake};
use crate::schema::{conform, schema_of};

/// The knobs that each person may have their own value of, which multiplies the world's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Knob {
    /// `core.needs`: how fast their needs rise.
    Needs,
    /// `core.habits`: how fast their habits change.
    Habits,
    /// `core.learning`: how fast practice raises a skill.
    Learning,
    /// `core.wishes`: the chance of a new wish or dream.
    Wishes,
    /// `checks.caution`: how much they make of bad odds.
    Caution,
    /// `psyche.breaks`: how often a low mood ends in a break.
    Breaks,
    /// `psyche.forgetting`: how fast their memories and beliefs fade.
    Forgetting,
    /// `psyche.feelings`: how far feelings move their mood.
    Feelings,
    /// `psyche.stress`: how much new stress they take on.
    Stress,
    /// `relations.friendship`: what a meeting does to their regard.
    Friendship,
    /// `relations.romance`: the attraction that comes of meeting.
    Romance,
    /// `relations.fading`: how fast regard fades and acquaintances are forgotten.
    Fading,
    /// `rumor.gossip`: the chance that they pass on news.
    Gossip,
    /// `rumor.reporting`: the chance that they report a crime.
    Reporting,
    /// `rumor.heat`: the heat that a report puts on them.
    Heat,
    /// `rumor.cooling`: how fast their heat cools.
    Cooling,
    /// `rumor.lies`: the chance that a liar takes an opening.
    Lies,
    /// `barks.chatter`: how much their meetings are voiced. It shapes only what is shown.
    Barking,
    /// `dialogue.chatter`: their patience for a talk, and the chance that they raise a subject.
    Talking,
    /// `exchanges.warmth`: the regard and attraction that they gain from an exchange.
    Warmth,
    /// `exchanges.quarrels`: the regard that they lose by one, and their taste for a hostile one.
    Quarrels,
    /// `exchanges.escalation`: the chance that they meet a bad turn with worse.
    Escalation,
    /// `exchanges.grudges`: the grudge that they take from an exchange.
    Grudges,
    /// `exchanges.forgiveness`: how fast their grudges fade, and what amends take off.
    Forgiveness,
    /// `exchanges.talk`: the chance that they get talking, and for how long.
    Talk,
    /// `lifecycle.courtship`: how readily they pair.
    Courtship,
    /// `lifecycle.births`: the chance of a child. Both partners' count.
    Births,
    /// `lifecycle.deaths`: the chance of dying of old age.
    Deaths,
    /// `economy.prices`: how much a price puts them off.
    Prices,
    /// `planner.persistence`: how many failed steps a plan of theirs survives.
    Persistence,
    /// `planner.scruples`: how much they mind a route that is illegal or against their values.
    Scruples,
    /// `illness.contagion`: the chance that they catch a course from a carrier.
    Contagion,
    /// `illness.duration`: the length of each phase that they enter.
    Duration,
    /// `illness.onset`: the chance that a course comes on by itself.
    Onset,
    /// `harm.violence`: the weight of their harmful options.
    Violence,
    /// `harm.lethality`: the chance that they die of a harm.
    Lethality,
    /// `harm.vengeance`: the wish for revenge that resentment gives them.
    Vengeance,
    /// `harm.caution`: how hard they avoid a place that they know to be dangerous.
    Wariness,
    /// `harm.healing`: how fast their wounds run their course.
    Healing,
    /// `harm.suspicion`: how readily they suspect someone of an unseen harm.
    Suspicion,
}

/// What a setting acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// A fine rule of the whole world.
    Rule,
    /// A headline multiplier for the whole world.
    World,
    /// A headline multiplier that each person may have their own of.
    Person(Knob),
    /// How the world is run and shown, never what happens in it. Changes are not recorded or hashed.
    Pace,
    /// Like `Pace`, and a knob that each person may have their own of.
    Show(Knob),
}

/// The declaration of one setting.
#[derive(Debug)]
pub struct Setting {
    /// `module.snake_case`
    pub key: String,
    /// In camel case, and for some modules under another name. It is accepted wherever the key is.
    pub alias: String,
    /// Its doc comment in the `settings!` block, which listings print.
    pub about: String,
    /// What its number counts, such as `minutes`; `None` if it declares none.
    pub unit: Option<&'static str>,
    /// The least and the most that it takes, both allowed. For a list, those of each number in it.
    pub range: Option<[f64; 2]>,
    /// Whether it is a fine rule, a headline knob or a matter of pace.
    pub scope: Scope,
    /// The JSON Schema that a value is checked against, with the range, description and default in it.
    pub schema: Value,
    row: &'static Row,
}

impl Setting {
    /// Module by module, in the order declared.
    pub fn all() -> &'static [Setting] {
        &REGISTRY
    }

    /// Looks a setting up by its key or alias, or the module of one and the name of the other.
    pub fn find(key: &str) -> Result<&'static Setting, Mistake> {
        let all = || Self::all().iter();
        let (module, name) = key.split_once('.').unwrap_or_default();
        let is_mixed = |setting: &&Setting| {
            setting.is_in(module) && (setting.name() == name || setting.alias.ends_with(&key[module.len()..]))
        };
        let exact = all().find(|setting| setting.key == key || setting.alias == key);
        exact.or_else(|| all().find(is_mixed)).ok_or_else(|| {
            let mistake = Mistake::unknown("setting", key, all().map(|setting| setting.key.as_str()));
            match all().find(|setting| setting.name() == key) {
                Some(setting) => mistake.with_help(format!("did you mean `{}`?", setting.key)),
                None => mistake,
            }
        })
    }

    /// The settings of a module, which may be named in either spelling.
    pub fn of_module(module: &str) -> Result<impl Iterator<Item = &'static Setting>, Mistake> {
        let settings = Self::all().iter().filter(move |setting| setting.is_in(module));
        if settings.clone().next().is_none() {
            let prefixes =
                Self::all().iter().flat_map(|it| [&it.key, &it.alias]).filter_map(|it| it.split('.').next());
            return Err(Mistake::unknown("module", module, prefixes));
        }
        Ok(settings)
    }

    /// Looks up a knob that a person may have their own value of.
    pub fn find_knob(key: &str) -> Result<Knob, Mistake> {
        let setting = Self::find(key)?;
        setting.knob().ok_or_else(|| {
            let knobs: Vec<&str> =
                Self::all().iter().filter(|other| other.knob().is_some()).map(|knob| &*knob.key).collect();
            Mistake::impossible(format!("`{}` is the same for everyone", setting.key))
                .with_help(format!("a person can have their own `{}`", knobs.join("`, `")))
        })
    }

    /// `None` unless each person may have their own value of it.
    pub fn knob(&self) -> Option<Knob> {
        match self.scope {
            Scope::Person(knob) | Scope::Show(knob) => Some(knob),
            _ => None,
        }
    }

    /// Whether it leaves what happens alone, so that a change is not recorded or hashed.
    pub fn is_pace(&self) -> bool {
        matches!(self.scope, Scope::Pace | Scope::Show(_))
    }

    /// The part of its key before the dot.
    pub fn module(&self) -> &str {
        self.key.split_once('.').map_or("", |(module, _)| module)
    }

    /// Whether its module goes by this name, in either spelling.
    pub fn is_in(&self, module: &str) -> bool {
        self.module() == module || self.alias.split_once('.').is_some_and(|(alias, _)| alias == module)
    }

    /// The part of its key after the dot.
    pub fn name(&self) -> &str {
        self.key.split_once('.').map_or("", |(_, name)| name)
    }

    /// Its value in `settings`, in the form that [`Setting::set`] takes.
    pub fn get(&self, settings: &Settings) -> Value {
        (self.row.field)(settings).get()
    }

    /// Checks `value` and stores it. A mistake names this setting and changes nothing.
    pub fn set(&self, settings: &mut Settings, value: &Value) -> Result<(), Mistake> {
        let mut value = value.clone();
        // A setting that is unset by default can be unset again.
        let unsets = value.is_null() && self.schema["default"].is_null();
        match conform(&self.schema, &mut value).into_iter().next().filter(|_| !unsets) {
            Some(mistake) => Err(mistake),
            None => (self.row.field_mut)(settings)
                .set(&value)
                .map_err(|error| Cause::Impossible(error.to_string()).into()),
        }
        .map_err(|mistake| mistake.under(self.key.as_str()))
    }

    pub(super) fn new(module: &Module, row: &'static Row, defaults: &Settings) -> Self {
        let (about, default) = (row.about.trim(), (row.field)(defaults));
        let (unit, range) = row.limits.first().copied().unzip();
        let mut schema = default.schema();
        if let Some([low, high]) = range {
            let number = if schema["type"] == "array" { &mut schema["items"] } else { &mut schema };
            number["minimum"] = low.into();
            number["maximum"] = high.into();
        }
        schema["description"] = about.into();
        schema["default"] = default.get();
        Self {
            key: format!("{}.{}", module.name, row.name),
            alias: format!("{}.{}", module.page, row.name.to_lower_camel_case()),
            about: about.to_owned(),
            unit: unit.filter(|unit| !unit.is_empty()),
            range,
            scope: row.scope,
            schema,
            row,
        }
    }
}

/// What a [`settings!`] block comes to. It is all data, where code for each of some 500 settings would be large.
pub(super) struct Module {
    pub name: &'static str,
    /// Its name in aliases.
    pub page: &'static str,
    pub rows: &'static [Row],
}

#[derive(Debug)]
pub(super) struct Row {
    pub name: &'static str,
    pub about: &'static str,
    /// A number's unit and range.
    pub limits: &'static [(&'static str, [f64; 2])],
    pub scope: Scope,
    pub field: fn(&Settings) -> &dyn Field,
    pub field_mut: fn(&mut Settings) -> &mut dyn Field,
}

/// A setting's value, of whatever type.
pub(super) trait Field {
    fn get(&self) -> Value;
    fn set(&mut self, value: &Value) -> serde_json::Result<()>;
    fn schema(&self) -> Value;
}

impl<T: Serialize + DeserializeOwned + JsonSchema> Field for T {
    fn get(&self) -> Value {
        serde_json::json!(self)
    }

    fn set(&mut self, value: &Value) -> serde_json::Result<()> {
        fateloom_cbor::from_json(value).map(|value| *self = value)
    }

    fn schema(&self) -> Value {
        schema_of::<T>()
    }
}

/// Declares a module's settings, each as `name: Type = default, "unit" [low, high] => scope;`.
///
/// With `as`, the aliases have another name for the module. The unit and range are for
/// numbers, and the scope is [`Scope::Rule`] unless given.
macro_rules! settings {
    (
        $(#[$meta:meta])*
        $group:ident in $module:ident $(as $page:ident)? {$(
            $(#[doc = $about:literal])+
            $name:ident: $type:ty = $default:expr $(, $unit:literal [$low:expr, $high:expr])? $(=> $scope:expr)?;
        )*}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $group {
            $($(#[doc = $about])+ pub $name: $type,)*
        }

        impl Default for $group {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl $group {
            pub(super) const DECLARED: super::Module = super::Module {
                name: stringify!($module),
                page: [$(stringify!($page),)? stringify!($module)][0],
                rows: &[$(super::Row {
                    name: stringify!($name),
                    about: concat!($($about),+),
                    limits: &[$(($unit, [$low as f64, $high as f64]))?],
                    scope: [$($scope,)? super::Scope::Rule][0],
                    field: |settings| &settings.$module.$name,
                    field_mut: |settings| &mut settings.$module.$name,
                },)*],
            };
        }
    };
}
pub(super) use settings;
