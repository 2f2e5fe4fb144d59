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
    /// Deciding, needs, habits, wishes, skills, meetings and the clock.
    pub core: Core,
    /// Feelings, mood, stress, breaks, memories and beliefs.
    pub psyche: Psyche,
    /// Regard, attraction and standing with groups.
    pub relations: Relations,
    /// Witnesses, reports, heat and gossip.
    pub rumor: Rumor,
    /// Lines said in passing, and the mood of a room.
    pub barks: Barks,
    /// Talks: familiarity, what is worth raising, and promises.
    pub dialogue: Dialogue,
    /// What a language model is told, and how long it has.
    pub llm: Llm,
    /// Conversations, quarrels, grudges and feuds.
    pub exchanges: Exchanges,
    /// Ageing, pairing, births and deaths.
    pub lifecycle: Lifecycle,
    /// Blending and mutation, in what children get from their parents.
    pub genetics: Genetics,
    /// How a price weighs on a choice.
    pub economy: Economy,
    /// Tasks of several steps, and what people will do to get something.
    pub planner: Planner,
    /// How courses spread and run, and tending.
    pub illness: Illness,
    /// Wounds, fear and revenge, and fights that go blow by blow.
    pub harm: Harm,
    /// How often storylets fire, and the pacing between them.
    pub director: Director,
    /// Rolls, recovery, exits, swimming and currents.
    pub checks: Checks,
    /// Fights on a grid: rounds, rolls, wounds and criticals.
    pub combat: Combat,
    /// Ventures: modifiers, bands, tiers, expeditions and the board.
    pub activities: Activities,
    /// Which modules run.
    pub modules: Modules,
    /// The history behind rewinding and `why`.
    pub timeline: Timeline,
    /// What a server allows, and how its clock runs.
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
