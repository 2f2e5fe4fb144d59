//! Looking at a world and asking it why. Nothing here changes what happens.

mod actions;
mod decisions;
mod exits;
mod figures;
mod log;
mod people;
mod phrases;
mod places;

pub use actions::ActionView;
pub use decisions::{Decision, OptionView, Verdict, WhyNot};
pub use exits::{ExitView, LinkView};
pub use figures::{KnobScope, SettingView};
pub use log::{Line, LogFilter};
pub use people::{
    Description, DirectiveView, LingeringView, NeedView, PersonView, PoolView, Presence, SkillView, WishView,
};
pub use places::{PlaceView, SlotView};
