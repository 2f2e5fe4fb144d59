//! Looking at a world and asking it why. Nothing here changes what happens.

mod decisions;
mod exits;
mod figures;
mod log;
mod people;
mod phrases;
mod places;
mod provenance;
mod psyche;
mod relations;
mod rumor;

pub use decisions::{Decision, OptionView, Verdict, WhyNot};
pub use exits::{ExitView, LinkView};
pub use figures::{KnobScope, SettingView};
pub use log::{Line, LogFilter};
pub use people::{
    Description, DirectiveView, LingeringView, NeedView, PersonView, PoolView, Presence, SkillView, WishView,
};
pub use places::{PlaceView, SlotView};
pub use psyche::{
    BeliefView, DeedView, FeelingView, FileView, MemoryView, PsycheView, ShiftView, TellingView,
};
pub use relations::{CauseView, GroupView, RelationsView, SentimentView, StandingView, TieView};
pub use rumor::{RepeatView, ReportView, ReputeView, SecretView};
