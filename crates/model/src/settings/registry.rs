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
    Needs,
    Habits,
    Learning,
    Wishes,
    Caution,
    Breaks,
    Forgetting,
    Feelings,
    Stress,
    Friendship,
    Romance,
    Fading,
    Gossip,
    Reporting,
    Heat,
    Cooling,
    Lies,
    Barking,
    Talking,
    Warmth,
    Quarrels,
    Escalation,
    Grudges,
    Forgiveness,
    Talk,
    Courtship,
    Births,
    Deaths,
    Prices,
    Persistence,
    Scruples,
    Contagion,
    Duration,
    Onset,
    Violence,
    Lethality,
    Vengeance,
    Wariness,
    Healing,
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
    pub about: String,
    pub unit: Option<&'static str>,
    pub range: Option<[f64; 2]>,
    pub scope: Scope,
    pub schema: Value,
    row: &'static Row,
}

impl Setting {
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

    pub fn knob(&self) -> Option<Knob> {
        match self.scope {
            Scope::Person(knob) | Scope::Show(knob) => Some(knob),
            _ => None,
        }
    }

    pub fn is_pace(&self) -> bool {
        matches!(self.scope, Scope::Pace | Scope::Show(_))
    }

    pub fn module(&self) -> &str {
        self.key.split_once('.').map_or("", |(module, _)| module)
    }

    /// Whether its module goes by this name, in either spelling.
    pub fn is_in(&self, module: &str) -> bool {
        self.module() == module || self.alias.split_once('.').is_some_and(|(alias, _)| alias == module)
    }

    pub fn name(&self) -> &str {
        self.key.split_once('.').map_or("", |(_, name)| name)
    }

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
