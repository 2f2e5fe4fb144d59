//! What the host adds to a pack in order to make a world.

use derive_setters::Setters;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::settings::{Setting, Settings};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The seed, the size and the settings to start a world with. By default, those of its pack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default)]
#[setters(strip_option)]
#[non_exhaustive]
pub struct Setup {
    /// Any text. One pack, seed and sequence of inputs always give the same run.
    #[setters(into)]
    pub seed: Option<Name>,
    /// Fills the world to this many people, at most 100,000, with generated districts.
    pub people: Option<u32>,
    /// Values to put over the pack's settings, by key. A later one wins.
    #[setters(skip)]
    pub settings: Vec<(Name, Value)>,
}

impl Setup {
    /// Sets one setting, such as `core.needs`. It is checked when the world is made.
    pub fn set(mut self, key: impl Into<Name>, value: impl Into<Value>) -> Self {
        self.settings.push((key.into(), value.into()));
        self
    }
}

/// The key of a setting, as `module.snake_case`, from any of its spellings.
///
/// # Errors
/// If it is unknown.
pub fn setting_key(spelling: &str) -> Result<&'static str, Mistake> {
    Ok(&Setting::find(spelling)?.key)
}

/// `settings` with `values` over them.
pub(crate) fn overridden(mut settings: Settings, values: &[(Name, Value)]) -> Result<Settings, Mistake> {
    for (key, value) in values {
        Setting::find(key)?.set(&mut settings, value)?;
    }
    Ok(settings)
}
