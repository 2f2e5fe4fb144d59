//! Lines, practices and social acts, as written.

use derive_setters::Setters;
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, Factor, HoursSpec, List, Named, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::ConsiderationSpec;
use super::forms::{Minutes, TargetSpec};

/// Something that people can say. Of the lines that fit, the most specific is said.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct LineSpec {
    /// Its wordings. `{name}`, `{target}` and `{place}` are filled in. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub text: List<Name>,
    /// What it is said on. Topics exist by being used.
    #[serde(skip_serializing_if = "is_default")]
    pub topic: Option<Name>,
    /// Who can say it: a person, `tag:x`, `job:x` or `group:x`. Default: anyone.
    #[serde(skip_serializing_if = "is_default")]
    pub speaker: Option<Name>,
    /// Conditions on the speaker and the moment.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// `true` if it needs a listener, or conditions with the listener as `target`.
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<TargetSpec>,
    /// Its share among lines as specific. At 0, it is only ever a reply by id. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<Factor>,
    /// Added to its specificity.
    #[serde(skip_serializing_if = "is_default")]
    pub priority: Option<Bounded<-1000, 1000>>,
    /// Minutes before one speaker can use it again.
    #[serde(skip_serializing_if = "is_default")]
    pub cooldown: Option<Minutes>,
    /// Whether each speaker can say it only once.
    #[serde(skip_serializing_if = "is_default")]
    pub once: bool,
    /// Effects of saying it. A bark has none.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
    /// What answers it: a line, or `topic:x`.
    #[serde(skip_serializing_if = "is_default")]
    pub reply: Option<Name>,
}

/// A way of carrying on that a place has at some hours.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct PracticeSpec {
    /// What it is called. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// A place, with all that is inside it, or `tag:x`. It must be given.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Name>,
    /// When it goes on. Default: always.
    #[serde(skip_serializing_if = "is_default")]
    pub hours: Option<HoursSpec>,
    /// Its roles, by id. A person has the first that fits.
    #[serde(skip_serializing_if = "is_default")]
    pub roles: Named<RoleSpec>,
    /// What it adds to the mood of the room.
    #[serde(skip_serializing_if = "is_default")]
    pub tone: Option<Bounded<-1, 1>>,
    /// Factor on the actions of a person's role. Default: `barks.practice_boost`.
    #[serde(skip_serializing_if = "is_default")]
    pub boost: Option<Factor>,
}

/// A part to play in a practice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct RoleSpec {
    /// Conditions on who has it.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// The jobs of which one is needed. Default: anyone will do.
    #[serde(skip_serializing_if = "is_default")]
    pub job: List<Name>,
    /// The actions that it favours, by id or as `tag:x`.
    #[serde(skip_serializing_if = "is_default")]
    pub actions: List<Name>,
}

/// Something that one person asks of another, who weighs it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct SocialActSpec {
    /// In the past tense: "asked {target} to dance".
    #[serde(skip_serializing_if = "is_default")]
    pub says: Option<Name>,
    /// Read for the one asked, with the asker as `target`. They multiply to the score.
    #[serde(skip_serializing_if = "is_default")]
    pub considerations: List<ConsiderationSpec>,
    /// Conditions, read likewise, without which the answer is no.
    #[serde(skip_serializing_if = "is_default")]
    pub requires: List<Name>,
    /// The score from which the answer is yes. Default: the score is the chance of yes.
    #[serde(skip_serializing_if = "is_default")]
    pub threshold: Option<Factor>,
    /// What the one asked feels, either way.
    #[serde(skip_serializing_if = "is_default")]
    pub feeling: Option<Name>,
    /// What comes of a yes.
    #[serde(skip_serializing_if = "is_default")]
    pub yes: ResponseSpec,
    /// What comes of a no.
    #[serde(skip_serializing_if = "is_default")]
    pub no: ResponseSpec,
}

/// What comes of one answer to a social act.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ResponseSpec {
    /// Effects, for the asker with the one asked as `target`.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
    /// What the asker feels.
    #[serde(skip_serializing_if = "is_default")]
    pub feeling: Option<Name>,
    /// Added to the regard of the one asked for the asker.
    #[serde(skip_serializing_if = "is_default")]
    pub regard: Option<Bounded<-2, 2>>,
}
