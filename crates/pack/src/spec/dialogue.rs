//! Approaches, threads, promises and things to learn, as written.
//!
//! Their expressions take the partner as the person, and the speaker as `target`.

use derive_setters::Setters;
use fateloom_model::defs::{Reception, Settlement, Voice};
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, Factor, List, Named, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::CheckSpec;
use super::forms::Minutes;

/// What a talk starts with, in place of what the settings give.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct TalkSpec {
    /// An expression for its warmth.
    #[serde(skip_serializing_if = "is_default")]
    pub warmth: Option<Name>,
    /// An expression for the partner's patience, before `dialogue.chatter`.
    #[serde(skip_serializing_if = "is_default")]
    pub patience: Option<Name>,
}

/// A way of putting something, which some take better than others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ApproachSpec {
    /// How it lands before any rule. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub base: Option<Bounded<-1000, 1000>>,
    /// Each that holds adds to the landing.
    #[serde(skip_serializing_if = "is_default")]
    pub rules: List<LandingRuleSpec>,
    /// Multiplies what familiarity adds. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub familiar: Option<Factor>,
}

/// Something that makes an approach land better or worse.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct LandingRuleSpec {
    /// Conditions that must all hold.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// What it then adds.
    #[serde(skip_serializing_if = "is_default")]
    pub add: Option<Bounded<-1000, 1000>>,
}

/// A subject to talk about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ThreadSpec {
    /// What its option shows. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Conditions for it to come up.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// Its worth beside other subjects. At 0, only an answer leads to it. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<Factor>,
    /// Minutes that it takes to seem new again. Default: `dialogue.cooldown`.
    #[serde(skip_serializing_if = "is_default")]
    pub cooldown: Option<Minutes>,
    /// Whether it is the partner who raises it.
    #[serde(skip_serializing_if = "is_default")]
    pub theirs: bool,
    /// Whether the partner raises it in place of a greeting.
    #[serde(skip_serializing_if = "is_default")]
    pub opens: bool,
    /// Its themes, which exist by being used.
    #[serde(skip_serializing_if = "is_default")]
    pub about: List<Name>,
    /// Something that it may teach, which makes it worth more until that is learned.
    #[serde(skip_serializing_if = "is_default")]
    pub reveals: Option<Name>,
    /// Something that must have been learned, and that its opener recalls.
    #[serde(skip_serializing_if = "is_default")]
    pub recalls: Option<Name>,
    /// What the speaker says to raise it. Default: its label.
    #[serde(skip_serializing_if = "is_default")]
    pub opener: Option<Name>,
    /// How the opener is put.
    #[serde(skip_serializing_if = "is_default")]
    pub approach: Option<Name>,
    /// Its beats, by id. It needs at least one.
    #[serde(skip_serializing_if = "is_default")]
    pub beat: Named<BeatSpec>,
    /// The beat that it starts on. Default: the first written.
    #[serde(skip_serializing_if = "is_default")]
    pub first: Option<Name>,
    /// Effects of completing it.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
}

/// One turn of a thread.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct BeatSpec {
    /// The topic of a line to use for its words.
    #[serde(skip_serializing_if = "is_default")]
    pub topic: Option<Name>,
    /// Wordings for when it has no such line. `{name}` is the partner and `{target}` the speaker.
    #[serde(skip_serializing_if = "is_default")]
    pub text: List<Name>,
    /// Who says it. Default: the partner.
    #[serde(skip_serializing_if = "is_default")]
    pub by: Voice,
    /// Effects of reaching it.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
    /// What the speaker can answer. With none, it completes the thread.
    #[serde(skip_serializing_if = "is_default")]
    pub answers: List<AnswerSpec>,
    /// Whether it completes the thread, whatever answers it has.
    #[serde(skip_serializing_if = "is_default")]
    pub end: bool,
}

/// Something that the speaker can answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct AnswerSpec {
    /// Its words.
    #[serde(skip_serializing_if = "is_default")]
    pub text: Option<Name>,
    /// The topic of a line to use in their place.
    #[serde(skip_serializing_if = "is_default")]
    pub topic: Option<Name>,
    /// What its option shows. Default: its text, or else its topic.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// How it is put.
    #[serde(skip_serializing_if = "is_default")]
    pub approach: Option<Name>,
    /// Conditions for it to be open.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// The least warmth at which it is open.
    #[serde(skip_serializing_if = "is_default")]
    pub warmth: Option<Bounded<-1000, 1000>>,
    /// Something that must have been learned, and that it recalls.
    #[serde(skip_serializing_if = "is_default")]
    pub recalls: Option<Name>,
    /// Whether it is shown, disabled, when it is not open.
    #[serde(skip_serializing_if = "is_default")]
    pub soft: bool,
    /// A check that the speaker makes, with the partner resisting if it is opposed.
    #[serde(skip_serializing_if = "is_default")]
    pub check: Option<CheckSpec>,
    /// Effects of giving it.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
    /// Where it may lead. The first that fits is taken.
    #[serde(skip_serializing_if = "is_default")]
    pub routes: List<RouteSpec>,
    /// Where it leads otherwise: a beat, `end`, `bye` or `thread:x`. Default: `end`.
    #[serde(skip_serializing_if = "is_default")]
    pub to: Option<Name>,
}

/// One way on from an answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct RouteSpec {
    /// Conditions that must hold.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// How the answer must have landed.
    #[serde(skip_serializing_if = "is_default")]
    pub landed: Option<Reception>,
    /// The least warmth.
    #[serde(skip_serializing_if = "is_default")]
    pub warmth: Option<Bounded<-1000, 1000>>,
    /// Whether the answer's check must have been passed, or failed.
    #[serde(skip_serializing_if = "is_default")]
    pub passed: Option<bool>,
    /// A beat, `end`, `bye` or `thread:x`. Default: `end`.
    #[serde(skip_serializing_if = "is_default")]
    pub to: Option<Name>,
}

/// Something that a speaker can promise. It is checked on every hour.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct PromiseSpec {
    /// As it would stand after "promised to". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Conditions under which it is kept.
    #[serde(skip_serializing_if = "is_default")]
    pub kept: List<Name>,
    /// Conditions under which it is broken.
    #[serde(skip_serializing_if = "is_default")]
    pub broken: List<Name>,
    /// Days until it falls due. Default: `dialogue.promise_days`.
    #[serde(skip_serializing_if = "is_default")]
    pub days: Option<Bounded<0, 100_000>>,
    /// What it then counts as. Default: `lapsed`.
    #[serde(skip_serializing_if = "is_default")]
    pub due: Option<Settlement>,
    /// Effects of its being kept.
    #[serde(skip_serializing_if = "is_default")]
    pub on_kept: List<Name>,
    /// Effects of its being broken.
    #[serde(skip_serializing_if = "is_default")]
    pub on_broken: List<Name>,
    /// Effects of its lapsing.
    #[serde(skip_serializing_if = "is_default")]
    pub on_lapsed: List<Name>,
}

/// Something that can be learned about a person.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct LearnedSpec {
    /// What the talk shows on first learning it.
    #[serde(skip_serializing_if = "is_default")]
    pub note: Option<Name>,
    /// By form and then by value, the words for `{learned.key:form}`.
    #[serde(skip_serializing_if = "is_default")]
    pub forms: Named<Named<Name>>,
}
