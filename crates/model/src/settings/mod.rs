//! Every setting, by module.
//!
//! Each setting is declared once, in a `settings!` block. Its struct field, its validation, its
//! schema and its row in every listing all come from that declaration.

mod activities;
mod barks;
mod checks;
mod combat;
mod core;
mod dialogue;
mod director;
mod economy;
mod exchanges;
mod genetics;
mod harm;
mod illness;
mod lifecycle;
mod llm;
mod modules;
mod online;
mod planner;
mod psyche;
mod registry;
mod relations;
mod rumor;
mod timeline;

use std::sync::LazyLock;

pub use self::activities::{Activities, Verify};
pub use self::barks::Barks;
pub use self::checks::Checks;
pub use self::combat::Combat;
pub use self::core::Core;
pub use self::dialogue::Dialogue;
pub use self::director::Director;
pub use self::economy::Economy;
pub use self::exchanges::Exchanges;
pub use self::genetics::{Blending, Genetics};
pub use self::harm::Harm;
pub use self::illness::Illness;
pub use self::lifecycle::Lifecycle;
pub use self::llm::Llm;
pub use self::modules::Modules;
pub use self::online::Online;
pub use self::planner::Planner;
pub use self::psyche::Psyche;
pub use self::registry::{Knob, Scope, Setting};
use self::registry::{Module, Row, settings};
pub use self::relations::Relations;
pub use self::rumor::Rumor;
pub use self::timeline::Timeline;

/// A value for every setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub core: Core,
    pub psyche: Psyche,
    pub relations: Relations,
    pub rumor: Rumor,
    pub barks: Barks,
    pub dialogue: Dialogue,
    pub llm: Llm,
    pub exchanges: Exchanges,
    pub lifecycle: Lifecycle,
    pub genetics: Genetics,
    pub economy: Economy,
    pub planner: Planner,
    pub illness: Illness,
    pub harm: Harm,
    pub director: Director,
    pub checks: Checks,
    pub combat: Combat,
    pub activities: Activities,
    pub modules: Modules,
    pub timeline: Timeline,
    pub online: Online,
}

static REGISTRY: LazyLock<Vec<Setting>> = LazyLock::new(|| {
    let defaults = &Settings::default();
    [
        Core::DECLARED,
        Psyche::DECLARED,
        Relations::DECLARED,
        Rumor::DECLARED,
        Barks::DECLARED,
        Dialogue::DECLARED,
        Llm::DECLARED,
        Exchanges::DECLARED,
        Lifecycle::DECLARED,
        Genetics::DECLARED,
        Economy::DECLARED,
        Planner::DECLARED,
        Illness::DECLARED,
        Harm::DECLARED,
        Director::DECLARED,
        Checks::DECLARED,
        Combat::DECLARED,
        Activities::DECLARED,
        Modules::DECLARED,
        Timeline::DECLARED,
        Online::DECLARED,
    ]
    .iter()
    .flat_map(|module| module.rows.iter().map(move |row| Setting::new(module, row, defaults)))
    .collect()
});
