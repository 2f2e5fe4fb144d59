//! What there is to feel, remember and belong to, and what deeds mean. A `None` falls back on a setting.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::collections::Sparse;
use crate::expr::{Consideration, Effects};
use crate::id::{ActionId, DistrictId, EmotionId, FeelingId, GroupId, MemoryId, TraitId};
use crate::mistake::Mistake;
use crate::name::Name;
use crate::time::Span;

/// Something that moves a mood for a while. From `[feeling.ID]`, or built in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feeling {
    /// As it would stand after "is": "glad of the help".
    pub label: Name,
    /// Ways to tell of its coming, in the past tense.
    pub says: Vec<Name>,
    /// What it adds to mood, from −1 to 1.
    pub weight: f64,
    /// From being felt until it is gone.
    pub lasts: Span,
    /// How many copies one person can hold.
    pub stack: u32,
    /// What each further copy counts beside the one before. `None` for `psyche.stack_mul`.
    pub stack_mul: Option<f64>,
    /// What it shows as while it is held.
    pub emotion: Option<EmotionId>,
    /// The stress that it brings. `None` for `psyche.feeling_stress` of a bad one's weight.
    pub stress: Option<f64>,
    /// Multiplies the weight of options while it is held.
    pub weights: Sparse<ActionId, f64>,
}

/// How bad a break is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BreakLevel {
    /// It comes under the mood in `psyche.minor`.
    #[default]
    Minor,
    /// Under that in `psyche.major`.
    Major,
    /// Under that in `psyche.extreme`.
    Extreme,
}

/// Something that a person does when they can take no more.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Break {
    /// As it would stand after "is": "sulking".
    pub label: Name,
    /// Ways to tell of its coming, in the past tense.
    pub says: Vec<Name>,
    /// How low a mood it takes.
    pub level: BreakLevel,
    /// What they do while it lasts.
    pub action: ActionId,
    /// Empty for wherever the action is done.
    pub at: Vec<super::Spot>,
    /// How likely it is among the breaks of its level.
    pub weight: f64,
    /// Multiply the weight.
    pub considerations: Vec<Consideration>,
    /// What going through with it leaves them with.
    pub feeling: Option<FeelingId>,
}

/// A kind of memory. Inputs can coin more, which have no row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MemoryKind {
    /// As it would stand after "remembers". `{target}` stands for whom it is about.
    pub label: Name,
    /// How strong one starts, from 0 to 10. `None` for `psyche.memory_importance`.
    pub importance: Option<f64>,
    /// What its turning core adds to traits.
    pub shifts: Vec<(TraitId, f64)>,
}

/// Inputs can coin more groups, which have no row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    /// With any article: "the watch".
    pub label: Name,
    /// Any word, or empty. Only [`Self::HOUSEHOLD`] and [`Self::AUTHORITY`] have a meaning to the engine.
    pub kind: Name,
    /// For one that growth made: the pack's own that it stands in for, and in which district.
    pub copy: Option<(GroupId, DistrictId)>,
    /// If its members share a purse and a pantry, the money that the purse starts with.
    pub purse: Option<f64>,
}

impl Group {
    /// The `kind` of a group whose members count as one household.
    pub const HOUSEHOLD: &str = "household";
    /// The `kind` of a group that keeps the law. Crimes go to the first, unless they name another.
    pub const AUTHORITY: &str = "authority";
}

/// A kind of deed, or of thing to be noticed. Stimuli can coin more, which have no row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verb {
    /// In the past tense: "stole from {target}".
    pub says: Name,
    /// Run for the doer, with the receiver as target and the object as topic.
    pub then: Effects,

    /// The receiver's.
    pub feeling: Option<FeelingId>,
    /// What onlookers feel, about whomever they blame.
    pub witness_feeling: Option<FeelingId>,
    /// The receiver's memory of it, and its importance.
    pub memory: Option<(MemoryId, f64)>,
    /// The kind of a witness's memory.
    pub sight: MemoryId,
    /// Added to the receiver's regard for the doer. Witnesses take `relations.witness_regard` of it.
    pub regard: f64,
    /// The label of the sentiment that it leaves, and how long that lasts if not for good.
    pub sentiment: Option<(Name, Option<Span>)>,
    /// Added to the doer's fame with each of the receiver's groups, from 0 to 1.
    pub fame: f64,
    /// Added to the doer's infamy with each of the receiver's groups, from 0 to 1.
    pub infamy: f64,
    /// `None` if it is lawful.
    pub crime: Option<Crime>,
}

/// What the law makes of a deed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crime {
    /// How grave it is, from 0 to 1.
    pub severity: f64,
    /// From each report. `None` for the severity times `rumor.heat_per_severity`.
    pub heat: Option<f64>,
    /// Whom it is reported to. The pack reader fills in the first authority.
    pub group: Option<GroupId>,
    /// What a witness feels. The pack reader fills in `witnessed`, so `None` is no feeling.
    pub feeling: Option<FeelingId>,
    /// The chance of a report, before the nature of the witness. `None` for `rumor.report_chance`.
    pub report: Option<f64>,
    /// Whether the receiver is no surer who did it than any witness.
    pub covert: bool,
}

/// The sides of a person's nature that the modules ask about. Each is read from a trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// Makes quarrels flare, and grudges run deeper.
    Temper,
    /// How kindly they are. It counts only where a kind of exchange or a manner lists it.
    Warmth,
    /// How playful they are. It counts only where a kind of exchange or a manner lists it.
    Humor,
    /// Helps them to calm a quarrel.
    Patience,
    /// Makes them readier to step into a quarrel or report a crime, and harder to scare.
    Courage,
    /// Makes their grudges smaller, and quicker to fade or be mended.
    Forgiveness,
    /// Makes them start more exchanges, and pass on more gossip.
    Talkative,
    /// Keeps them from lying and from unlawful plans, and makes them harder to bribe or scare.
    Honesty,
    /// Makes them easier to bribe.
    Greed,
    /// Makes them readier to report a crime. Without the trait, it is read from their value `law`.
    Lawful,
    /// Makes prices weigh more in their choices.
    Thrift,
}

impl Role {
    /// Each with the name of the trait that it is read from, in the order declared.
    pub const ALL: [(Self, &str); 11] = [
        (Self::Temper, "temper"),
        (Self::Warmth, "warmth"),
        (Self::Humor, "humor"),
        (Self::Patience, "patience"),
        (Self::Courage, "courage"),
        (Self::Forgiveness, "forgiveness"),
        (Self::Talkative, "talkative"),
        (Self::Honesty, "honesty"),
        (Self::Greed, "greed"),
        (Self::Lawful, "lawful"),
        (Self::Thrift, "thrift"),
    ];

    /// The role that a pack spells this way, whichever trait it is read from.
    pub fn find(name: &str) -> Result<Self, Mistake> {
        let found = Self::ALL.iter().find(|(_, known)| *known == name).map(|(role, _)| *role);
        found.ok_or_else(|| Mistake::unknown("role", name, Self::ALL.map(|(_, known)| known)))
    }
}

impl FeelingId {
    /// What a break leaves, unless it names another feeling.
    pub const CATHARSIS: Self = Self::nth(0);
    /// Felt on starting an action that goes against one's values.
    pub const CONSCIENCE: Self = Self::nth(1);
    /// Felt on seeing a crime, unless it names another feeling.
    pub const WITNESSED: Self = Self::nth(2);
    /// Felt on giving up a plan.
    pub const FRUSTRATED: Self = Self::nth(3);
    /// Felt when someone dear dies or leaves for good.
    pub const GRIEF: Self = Self::nth(4);
    /// Felt by a witness who is threatened, and by a victim whom harm does not make furious.
    pub const SCARED: Self = Self::nth(5);

    /// The feelings that every world has, in order of id: name, label, weight, hours, stack and emotion.
    pub const BUILT_IN: &[(&str, &str, f64, f64, u32, &str)] = &[
        ("catharsis", "better for having let it out", 0.25, 48.0, 1, "relieved"),
        ("conscience", "troubled by conscience", -0.1, 24.0, 3, "guilty"),
        ("witnessed", "shaken by a crime", -0.06, 12.0, 2, "tense"),
        ("frustrated", "frustrated", -0.06, 6.0, 3, "angry"),
        ("grief", "grieving", -0.3, 168.0, 1, "sad"),
        ("scared", "scared", -0.15, 24.0, 2, "scared"),
        ("helped", "glad of the help", 0.1, 24.0, 3, "happy"),
        ("wronged", "smarting from a wrong", -0.12, 48.0, 3, "angry"),
        ("good_talk", "cheered by a good talk", 0.05, 4.0, 1, "happy"),
        ("long_chat", "content after a long chat", 0.07, 7.0, 1, "happy"),
        ("had_words", "ruffled by hard words", -0.1, 6.0, 2, "angry"),
        ("snubbed", "stung by a snub", -0.05, 4.0, 1, "sad"),
        ("fought", "sore from a fight", -0.2, 24.0, 1, "angry"),
        ("made_up", "glad to have made up", 0.1, 24.0, 1, "relieved"),
        ("saw_row", "unsettled by a quarrel", -0.04, 4.0, 1, "tense"),
        ("comforted", "comforted", 0.08, 6.0, 1, "relieved"),
        ("behind_on_rent", "behind with the rent", -0.12, 72.0, 3, "tense"),
    ];
}
