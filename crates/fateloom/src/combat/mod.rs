//! Fights that go round by round: their views, their words, and many of them at once.
//!
//! ```
//! use fateloom::combat::Awaiting;
//! use fateloom::input::{Spawn, StartFight};
//! use fateloom::{Pack, Setup, World};
//!
//! let mut world = World::new(&Pack::bundled("arena")?, Setup::default())?;
//! world.apply(Spawn::new("orc"))?;
//! world.apply(Spawn::new("wolf"))?;
//! world.apply(StartFight::new([("orcs", ["orc"]), ("wolves", ["wolf"])]))?;
//! assert_eq!(world.fight(None)?.awaits, Awaiting::Clock);
//!
//! // Both are bots, so nothing stops it before its end.
//! world.play_on(None, &mut ())?;
//! assert!(world.fights().is_empty());
//! # Ok::<(), fateloom::Error>(())
//! ```

mod chat;
mod duels;
mod lookup;
mod views;
mod wording;

pub use duels::{Duel, DuelReport, Estimate, SideReport};
pub use fateloom_model::defs::combat::{
    AttackOdds, Ban, Blow, Expiry, Facing, Hit, Lasting, Part, Plight, RollKind, Rolled, Ruling, Situation,
    Square, Sway, Tactic, Text, Turnout,
};
pub use fateloom_model::spec::{GearSpec, Hindrance, SheetSpec, Throws};
pub use lookup::{CriticalQuery, CriticalView, ExpiryView, OutlookView, TableView};
pub use views::{
    Awaiting, CombatantView, EffectView, FightView, FoeView, GearView, LyingView, PostView, RulesView,
};
