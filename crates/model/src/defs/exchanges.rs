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
/// Having had `exchanges.long_turns` turns in one that went at least fine.
pub const LONG: usize = 6;
/// Being walked out on.
pub const LEFT: usize = 7;
/// Having taken part at all, however it went.
pub const END: usize = 8;

/// All that the pack gives exchanges to work with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Repertoire {
    /// From `[exchange.ID]`. None escalates, by way of others, back into itself.
    pub kinds: Table<ExchangeId, ExchangeKind>,
    /// From `[topic.ID]`. Each kind lists those that it may raise.
    pub topics: Table<TopicId, Topic>,
    /// From `[manner.ID]`. Each member of an exchange takes the one that fits them best.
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

/// Something that people do with each other, turn by turn. From `[exchange.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExchangeKind {
    /// As a noun: "an argument".
    pub label: Name,
    /// In the past tense: "argued with {target}".
    pub says: Vec<Name>,
    /// What must hold for someone to start it unprompted, with the other as target.
    pub when: Vec<Condition>,
    /// How likely it is among those that could start. At 0, no meeting starts it.
    pub weight: f64,
    /// Those on `KIND.open` and so on, for turns whose topic has none.
    pub lines: Lines,
    /// Whether it is tagged `hostile`. Its starter is then to blame, and animosity draws people to it.
    pub hostile: bool,
    /// What `tag:x` picks it by in `harm.fights`.
    pub tags: Vec<crate::id::TagId>,
    /// Whether it is tagged `romantic`. It is then only for two who may court, and moves attraction.
    pub romantic: bool,

    /// Those that it lists and that suit it, in order of id. With none, the members simply take turns.
    pub topics: Vec<TopicId>,
    /// The topic that comes first, if it can.
    pub opens_with: Option<TopicId>,
    /// How long it is. `None` goes by the bond, or with no topics by `exchanges.quick_turns`.
    pub turns: Option<u32>,
    /// Minutes between turns. `None` for `exchanges.turn_gap`.
    pub gap: Option<Range>,
    /// Whether bystanders join in.
    pub group: bool,
    /// Whether a group goes on when a member who has spoken leaves.
    pub stays: bool,
    /// What must go on holding for each member.
    pub lasts_while: Vec<Condition>,
    /// The kind that a bad turn can turn it into.
    pub escalates_to: Option<ExchangeId>,
    /// Multiplies the chance of that.
    pub escalation: f64,
    /// The deed that its breaking out amounts to.
    pub crime: Option<VerbId>,
    /// What onlookers take it for, if they notice it at all.
    pub seen: Option<VerbId>,
    /// What must hold for an onlooker to notice, with whoever is to blame as target.
    pub seen_by: Vec<Condition>,

    /// What each turn scores before all else.
    pub base: f64,
    /// One of the talks' approaches, which adds to each turn as it would to an answer.
    pub approach: Option<ApproachId>,
    /// Add to a turn's score. Read for the listener, with the speaker as target.
    pub listener: Rules,
    /// Add to a turn's score. Read for the speaker, with the listener as target.
    pub speaker: Rules,
    /// What the listener's nature adds to a turn's score.
    pub listener_roles: Leanings,
    /// What the speaker's nature adds to a turn's score.
    pub speaker_roles: Leanings,

    /// How far it lowers each need. A member gets their share of that, by the turns that they had.
    pub relieves: Vec<(NeedId, f64)>,
    /// Multiplies `exchanges.regard`.
    pub regard: f64,
    /// Multiplies `exchanges.attraction`, if it is romantic.
    pub attraction: f64,
    /// Multiplies `exchanges.grudge`.
    pub grudge: f64,
    /// What it takes off the other's grudge, before `exchanges.mends` and their forgiveness.
    pub mends: f64,
    /// Whether it mends the starter's grudge too.
    pub mutual: bool,
    /// What the starter has done the other, if it goes at least fine for them. So too the next three.
    pub deed: Option<VerbId>,
    /// One of the first of these that the starter has changes hands.
    pub gift: Vec<ItemId>,
    /// Favours that the starter then owes the other.
    pub owes: f64,
    /// Hours of practice that the other gets, in the skill where the starter leads most.
    pub teaches: f64,
    /// In the order of [`UPSHOTS`].
    pub on: [Upshot; UPSHOTS.len()],
}

/// What an exchange leaves a member with, for one of [`UPSHOTS`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Upshot {
    /// For an outcome, ways to tell of it in place of the kind's own.
    pub says: Vec<Name>,
    /// Whom it is for; `None` for every member. The rest get only what the settings give.
    pub only: Option<Side>,
    /// `None` leaves it to `exchanges.feel`.
    pub feeling: Option<Option<FeelingId>>,
    /// Its label, its amount, and how long it lasts if not for good.
    pub sentiment: Option<(Name, f64, Option<Span>)>,
    /// The kind of their memory of it, named `kind:upshot`.
    pub memory: MemoryId,
    /// Of that memory; under 1, they keep none. `None` leaves it to `exchanges.memory`.
    pub importance: Option<f64>,
    /// Run for the member, with the other as target.
    pub then: Effects,
}

/// Something to talk about in an exchange. From `[topic.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Topic {
    /// As it would stand after "about".
    pub label: Name,
    /// Whether it is tagged `romantic`, and so is only for those who may court.
    pub romantic: bool,
    /// What must hold for someone to raise it, with the listener as target.
    pub when: Vec<Condition>,
    /// How likely it is among those that could be raised.
    pub weight: f64,
    /// How much someone cares for it. The listener's adds to a turn's score.
    pub taste: Rules,
    /// Those on `TOPIC.open` and so on, which are tried before the kind's.
    pub lines: Lines,
    /// 2 for an opening and replies, 3 to add `more`, or 4 to add `back`.
    pub steps: u32,
    /// Run for each member, once it has been talked through.
    pub then: Effects,
    /// Where it finds something to be about. If there is nothing there, it is not raised.
    pub subject: Option<SubjectSource>,
}

/// A way of speaking. From `[manner.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manner {
    /// What must hold for someone to take it.
    pub when: Vec<Condition>,
    /// Its fit before all else.
    pub base: f64,
    /// Add to its fit. Read for whoever might take it.
    pub fit: Rules,
    /// What their nature adds to its fit.
    pub roles: Leanings,
    /// What it adds to a turn's score. Read for the listener.
    pub lands: Rules,
}
