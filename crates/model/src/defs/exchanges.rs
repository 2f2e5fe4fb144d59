//! Kinds of exchange, what is talked of in them and in what manner, and the words for how they go.

use super::Role;
use crate::collections::Table;
use crate::expr::{Condition, Effects};
use crate::id::{
    ApproachId, ExchangeId, FeelingId, ItemId, LineTopicId, MannerId, MemoryId, NeedId, TopicId, VerbId,
};
use crate::name::Name;
use crate::random::Range;
use crate::time::Span;

/// Declares a closed set of words, each as `Variant "as_written"`.
macro_rules! words {
    ($($(#[doc = $about:literal])+ $set:ident {$($(#[doc = $meaning:literal])+ $word:ident $name:literal,)*})*) => {$(
        $(#[doc = $about])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[non_exhaustive]
        pub enum $set {
            $($(#[doc = $meaning])+ #[serde(rename = $name)] $word,)*
        }

        impl $set {
            #[doc(hidden)]
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$word),*];

            /// As JSON and packs spell it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$word => $name,)*
                }
            }
        }
    )*};
}
pub(super) use words;

words! {
    /// How a turn or a whole exchange went. Of two, the greater is the worse.
    Landing {
        /// Very well.
        Warm "warm",
        /// Well.
        Good "good",
        /// Neither well nor badly.
        Fine "fine",
        /// Not very well.
        Awkward "awkward",
        /// Badly.
        Sour "sour",
        /// Very badly.
        Row "row",
    }
    /// What a turn does in its exchange.
    Remark {
        /// Raises a topic, or begins a kind that has none.
        Open "open",
        /// Answers that.
        Reply "reply",
        /// Goes on with it.
        More "more",
        /// Has the last word on it.
        Back "back",
        /// Ends the conversation.
        Bye "bye",
    }
    /// Why an exchange ended.
    Parting {
        /// It ran its course.
        Done "done",
        /// Someone went elsewhere, or fell asleep.
        Parted "parted",
        /// Someone walked off in a huff.
        Left "left",
        /// A bystander put a stop to it.
        SteppedIn "stepped_in",
        /// The game put a stop to it.
        Ended "ended",
        /// Someone was called to another, or the action behind it was broken off.
        Interrupted "interrupted",
        /// Someone left the world.
        Gone "gone",
        /// Someone gave up a fight.
        Yielded "yielded",
        /// Someone was struck down in one.
        Down "down",
    }
    /// How one person stands with another.
    Bond {
        /// They are partners.
        Partner "partner",
        /// They are of one household.
        Kin "kin",
        /// With a very high regard.
        Close "close",
        /// With a high one.
        Friend "friend",
        /// With some.
        Acquaintance "acquaintance",
        /// With none either way.
        Stranger "stranger",
        /// There is animosity on both sides.
        Rival "rival",
        /// With a low regard.
        Sour "sour",
    }
    /// One of the things that add up to the score of a turn.
    ScorePart {
        /// The kind's own.
        Base "base",
        /// The kind's rules.
        Rules "rules",
        /// The natures of the two.
        Natures "natures",
        /// The listener's for the speaker.
        Regard "regard",
        /// How the two suit each other.
        Compatibility "compatibility",
        /// The listener's to the speaker.
        Attraction "attraction",
        /// The listener's.
        Mood "mood",
        /// The mood of those around.
        Room "room",
        /// Those of the listener's that it relieves.
        Needs "needs",
        /// The listener's taste for it.
        Topic "topic",
        /// The speaker's.
        Manner "manner",
        /// The listener's.
        Stress "stress",
        /// The listener's grudge, or a feud.
        Animosity "animosity",
        /// Their last row.
        Row "row",
        /// Chance.
        Luck "luck",
    }
    /// Where a topic finds something to be about.
    SubjectSource {
        /// The juiciest belief that the speaker would tell.
        News "news",
        /// A memory that both have, or one of the listener.
        Shared "shared",
        /// The speaker's strongest recent memory.
        Recent "recent",
        /// The action that the speaker loves best.
        Loved "loved",
        /// What the speaker is doing.
        Doing "doing",
        /// Where they are.
        Place "place",
        /// The reason for the speaker's grudge against the listener.
        Grudge "grudge",
    }
    /// Which members of an exchange something is for.
    Side {
        /// The one who leads it.
        Starter "starter",
        /// The rest.
        Other "other",
    }
}

/// What a member can be left with something for: each [`Landing`], and then [`LONG`], [`LEFT`] and [`END`].
pub const UPSHOTS: [&str; 9] = ["warm", "good", "fine", "awkward", "sour", "row", "long", "left", "end"];
pub const LONG: usize = 6;
/// Being walked out on.
pub const LEFT: usize = 7;
pub const END: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Repertoire {
    pub kinds: Table<ExchangeId, ExchangeKind>,
    pub topics: Table<TopicId, Topic>,
    pub manners: Table<MannerId, Manner>,
    /// The kind of the memory of making up.
    pub made_up: MemoryId,
    /// For turns whose topic and kind have none.
    pub lines: Lines,
}

/// By [`Remark`], the topic of the lines for it.
pub type Lines = [Option<LineTopicId>; Remark::ALL.len()];

/// The amounts of those whose conditions hold are summed.
pub type Rules = Vec<(Vec<Condition>, f64)>;
/// What each role adds at its highest, and takes off at its lowest.
pub type Leanings = Vec<(Role, f64)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExchangeKind {
    /// As a noun: "an argument".
    pub label: Name,
    /// In the past tense: "argued with {target}".
    pub says: Vec<Name>,
    pub when: Vec<Condition>,
    pub weight: f64,
    pub lines: Lines,
    pub hostile: bool,
    pub tags: Vec<crate::id::TagId>,
    pub romantic: bool,

    pub topics: Vec<TopicId>,
    pub opens_with: Option<TopicId>,
    pub turns: Option<u32>,
    pub gap: Option<Range>,
    pub group: bool,
    pub stays: bool,
    /// What must go on holding for each member.
    pub lasts_while: Vec<Condition>,
    pub escalates_to: Option<ExchangeId>,
    pub escalation: f64,
    pub crime: Option<VerbId>,
    /// What onlookers take it for, if they notice it at all.
    pub seen: Option<VerbId>,
    pub seen_by: Vec<Condition>,

    pub base: f64,
    pub approach: Option<ApproachId>,
    pub listener: Rules,
    pub speaker: Rules,
    pub listener_roles: Leanings,
    pub speaker_roles: Leanings,

    pub relieves: Vec<(NeedId, f64)>,
    pub regard: f64,
    pub attraction: f64,
    pub grudge: f64,
    pub mends: f64,
    pub mutual: bool,
    pub deed: Option<VerbId>,
    /// One of the first of these that the starter has changes hands.
    pub gift: Vec<ItemId>,
    pub owes: f64,
    pub teaches: f64,
    /// In the order of [`UPSHOTS`].
    pub on: [Upshot; UPSHOTS.len()],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Upshot {
    pub says: Vec<Name>,
    pub only: Option<Side>,
    /// `None` leaves it to `exchanges.feel`.
    pub feeling: Option<Option<FeelingId>>,
    /// Its label, its amount, and how long it lasts if not for good.
    pub sentiment: Option<(Name, f64, Option<Span>)>,
    pub memory: MemoryId,
    pub importance: Option<f64>,
    pub then: Effects,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Topic {
    /// As it would stand after "about".
    pub label: Name,
    pub romantic: bool,
    pub when: Vec<Condition>,
    pub weight: f64,
    pub taste: Rules,
    pub lines: Lines,
    pub steps: u32,
    pub then: Effects,
    pub subject: Option<SubjectSource>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manner {
    pub when: Vec<Condition>,
    pub base: f64,
    pub fit: Rules,
    pub roles: Leanings,
    /// Read for the listener.
    pub lands: Rules,
}
