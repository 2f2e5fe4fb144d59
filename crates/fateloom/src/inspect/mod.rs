//! Looking at a world and asking it why. Nothing here changes what happens.

mod actions;
mod barks;
mod content;
mod decisions;
mod dialogue;
mod director;
mod economy;
mod exchanges;
mod exits;
mod figures;
mod grievances;
mod harm;
mod illness;
mod lives;
mod log;
mod people;
mod phrases;
mod places;
mod planner;
pub mod provenance;
mod psyche;
mod relations;
mod rumor;
mod spread;

pub use log::LogFilter;
pub(crate) use provenance::group as group_label;

/// All that `fateloom::view` offers from here.
pub mod views {
    pub use super::actions::ActionView;
    pub use super::barks::{LineView, PracticeView, RoomView, SocialActView};
    pub use super::decisions::{Decision, OptionView, Verdict, WhyNot};
    pub use super::dialogue::{AcquaintanceView, OfferKind, OfferView, PromiseView, SpeechView, TalkView};
    pub use super::director::{FiringView, StoryletView, TensionView};
    pub use super::economy::{
        ChainView, GoodView, InstallmentView, LedgerView, PaymentView, ProductionView, PurseView, StockView,
    };
    pub use super::exchanges::{BondView, EncounterView, ExchangeView, FeudView, GrudgeView, ScoreView};
    pub use super::exits::{ExitView, LinkView};
    pub use super::figures::{KnobScope, OwnKnobView, SettingView};
    pub use super::harm::{
        HarmView, HazardView, HurtsView, MeansView, SuspicionView, TrapView, WoundView, WrongView,
    };
    pub use super::illness::{AilmentsView, CourseView};
    pub use super::lives::{DepartureView, GeneView, GenomeView, LifeView, MutationView, VacancyView};
    pub use super::log::Line;
    pub use super::people::{
        Description, DirectiveView, LingeringView, NeedView, PersonView, PoolView, Presence, SkillView,
        WishView,
    };
    pub use super::places::{PlaceView, SlotView};
    pub use super::planner::{MethodView, PassedView, PlanView, PlansView, SourcingView};
    pub use super::psyche::{
        BeliefView, DeedView, FeelingView, FileView, MemoryView, PsycheView, ShiftView, TellingView,
    };
    pub use super::relations::{
        CauseView, GroupView, RegardView, RelationsView, SentimentView, StandingView, TieView,
    };
    pub use super::rumor::{RepeatView, ReportView, ReputeView, SecretView};
    pub use super::spread::{HolderView, RumorView};
    pub use fateloom_model::state::planner::{Effort, PlanEnding};
}
