//! The parts of a pack, for making one in code with a [`PackBuilder`](crate::PackBuilder).
//!
//! Each has the fields of its table in a pack file, and a setter for each field.

mod action;
mod activities;
mod barks;
mod combat;
mod dialogue;
mod director;
mod economy;
mod exchanges;
mod forms;
mod harm;
mod illness;
mod lab;
mod lives;
mod pack;
mod planner;
mod schedule;
mod social;
mod table;
mod wants;

pub use action::{ActionSpec, CheckSpec, ConsiderationSpec, LingeringSpec, SlotSpec};
pub use activities::{
    ActivitySpec, CategorySpec, FeedSpec, LegSpec, OrderSpec, PartyRoleSpec, ProjectSpec, VentureSpec,
};
pub use barks::{LineSpec, PracticeSpec, ResponseSpec, RoleSpec, SocialActSpec};
pub use combat::{CaseSpec, CriticalRowSpec, CriticalSpec, MishapSpec};
pub use dialogue::{
    AnswerSpec, ApproachSpec, BeatSpec, LandingRuleSpec, LearnedSpec, PromiseSpec, RouteSpec, TalkSpec,
    ThreadSpec,
};
pub use director::{CastSpec, StoryletSpec};
pub use economy::{ChainSpec, GoodSpec};
pub use exchanges::{ExchangeSpec, MannerSpec, Points, ScoreRuleSpec, TopicSpec, UpshotSpec};
pub use fateloom_model::curve::{Curve, Shape};
pub use fateloom_model::defs::combat::{Mishap, Party, Toward, Trigger};
pub use fateloom_model::defs::director::{Among, Pacing};
pub use fateloom_model::defs::exchanges::{Side, SubjectSource};
pub use fateloom_model::defs::harm::Usage;
pub use fateloom_model::defs::illness::Relapse;
pub use fateloom_model::defs::{BreakLevel, Reception};
pub use fateloom_model::spec::{
    Amount, Bounded, Count, CurrentSpec, Factor, Hour, HoursSpec, Level, LinkSpec, List, Named, PersonSpec,
    PlaceSpec, RentSpec, RestockSpec, Share, Whole,
};
pub use fateloom_model::spec::{Bonus, GearSpec, Hindrance, SheetSpec};
pub use forms::{Day, Departures, Minutes, NumberSpec, RangeSpec, TargetSpec};
pub use harm::{MeansSpec, TrapSpec, WoundSpec};
pub use illness::{BranchSpec, ContagionSpec, CourseSpec, DeathSpec, NextSpec, PhaseSpec, SeveritySpec};
pub use lab::{BotReading, BotSpec, DuelReading, DuelSpec, MetricSpec, ScenarioSpec};
pub use lives::{BlendSpec, BlendsSpec, GeneSpec, NewcomerSpec, StageSpec};
pub use pack::GrowthSpec;
pub(crate) use pack::PackSpec;
pub use planner::{ChoreSpec, MethodSpec, StepSpec, TaskSpec};
pub use schedule::{EntrySpec, ErrandSpec, JobSpec, RegionSpec, RoutineSpec, VariantSpec};
pub use social::{BreakSpec, CrimeSpec, FeelingSpec, GroupSpec, MemorySpec, VerbSpec};
pub use table::{Row, RowSpec, TableSpec};
pub use wants::{MilestoneSpec, NeedSpec, PastimeSpec, SkillSpec, WishSpec};
