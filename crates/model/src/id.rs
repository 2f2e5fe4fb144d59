//! Typed ids: what names become once a pack is read.

use std::fmt::Debug;

use nonmax::NonMaxU32;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};

/// A position in one kind's table of names. An `Option` of one is no larger than the id.
pub trait Id: Copy + Ord + Debug + Serialize + DeserializeOwned + JsonSchema {
    /// Which table of names it is a position in.
    const KIND: Kind;

    /// The id at a position. Nothing checks that there is a name there.
    fn new(index: usize) -> Self;
    /// Its position, from 0, which is also that of its row in any table keyed by it.
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($(#[doc = $about:literal])+ $id:ident: $kind:ident $noun:literal,)*) => {
        /// The kinds of thing that have names. Two kinds may use the same name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Kind {
            $(#[doc = concat!("What [`", stringify!($id), "`] stands for.")] $kind,)*
        }

        impl Kind {
            /// Each at the position that `kind as usize` gives.
            pub const ALL: &[Kind] = &[$(Kind::$kind,)*];

            /// What messages call it.
            pub fn noun(self) -> &'static str {
                match self {
                    $(Kind::$kind => $noun,)*
                }
            }

            /// From the name that serde gives a type.
            pub fn of_id_type(name: &str) -> Option<Self> {
                match name {
                    $(stringify!($id) => Some(Kind::$kind),)*
                    _ => None,
                }
            }
        }

        $(
            $(#[doc = $about])+
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
            #[serde(transparent)]
            pub struct $id(#[schemars(with = "u32")] NonMaxU32);

            // A bare number in every format, but under its type's name, by which loading checks it.
            impl Serialize for $id {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.serialize_newtype_struct(stringify!($id), &self.0.get())
                }
            }

            impl $id {
                /// For the names that every world has.
                pub const fn nth(index: u32) -> Self {
                    Self(NonMaxU32::new(index).unwrap())
                }
            }

            impl Id for $id {
                const KIND: Kind = Kind::$kind;

                #[inline]
                fn new(index: usize) -> Self {
                    Self(NonMaxU32::new(index as u32).unwrap_or(NonMaxU32::MAX))
                }

                #[inline]
                fn index(self) -> usize {
                    self.0.get() as usize
                }
            }
        )*
    };
}

ids! {
    /// One of the pack's `abilities`, or one of the three that are built in.
    AbilityId: Ability "ability",
    /// An `action` of the pack's, or a `task`.
    ActionId: Action "action",
    /// A `break`: what a low mood can drive someone to.
    BreakId: Break "break",
    /// Something that lingering effects can wait for, such as `healed`.
    CueId: Cue "cue",
    /// A part of the map that places name as their `district`, or one that was grown.
    DistrictId: District "district",
    /// A name that feelings and needs give as their `emotion`.
    EmotionId: Emotion "emotion",
    /// A kind of `exchange`. One that is under way has a number instead.
    ExchangeId: Exchange "kind of exchange",
    /// The key of one of the world's facts, or of something that is only believed.
    FactId: Fact "fact",
    /// A `feeling` of the pack's, or one that is built in.
    FeelingId: Feeling "feeling",
    /// Something that people belong to, such as a household or an authority.
    GroupId: Group "group",
    /// A kind of thing that is held by the count: goods, gear, means and keys alike.
    ItemId: Item "item",
    /// A `job` of the pack's, which any number of people may hold.
    JobId: Job "job",
    /// The key of a value that the input `keep`, or an effect, stores.
    KeptId: Kept "kept value",
    /// A `lingering` effect of the pack's, or a phase of a course.
    LingeringId: Lingering "lingering effect",
    /// A `manner`: how someone carries themselves in an exchange.
    MannerId: Manner "manner",
    /// A kind of memory, whether or not the pack declares it under `memory`.
    MemoryId: Memory "kind of memory",
    /// A key in the `modifiers` of a lingering effect or a phase.
    ModifierId: Modifier "modifier",
    /// A `need` of the pack's. Everyone has a level of each.
    NeedId: Need "need",
    /// A `pastime`: a kind of amusement, whose actions pall together.
    PastimeId: Pastime "pastime",
    /// Anyone who is or has been in the world, though not a stranger. It is never used again.
    PersonId: Person "person",
    /// A place on the map, or one that has been removed from it.
    PlaceId: Place "place",
    /// A part of the map that is watched, and has strangers, as a whole.
    RegionId: Region "region",
    /// A stage of life, from `lifecycle.stages`.
    StageId: Stage "stage",
    /// A `newcomer`: the template for someone whom an effect brings to town.
    NewcomerId: Newcomer "kind of newcomer",
    /// A `gene` of the pack's.
    GeneId: Gene "gene",
    /// A form that a gene can take. Genes that use the same name share its id.
    AlleleId: Allele "allele",
    /// An inherited number under `blend.looks`.
    LookId: Look "look",
    /// A `storylet` of the pack's, which may be a card in a deck.
    StoryletId: Storylet "storylet",
    /// A `deck`, which deals storylets.
    DeckId: Deck "deck",
    /// A key in a storylet's `cast`. Storylets that use the same name share its id.
    CastingId: Casting "role in a storylet",
    /// A subject whose tension the director paces. It has nothing to do with the plots of `harm`.
    PlotId: Plot "subject",
    /// A `routine` of the pack's, which any number of people may keep.
    RoutineId: Routine "routine",
    /// A `skill` of the pack's, or one of the five that are built in.
    SkillId: Skill "skill",
    /// A kind of seat or station, of which a place has so many for actions to take up.
    SlotId: Slot "slot",
    /// A mark on people, places, actions and more. All of them share the one table.
    TagId: Tag "tag",
    /// A `topic` that exchanges talk through.
    TopicId: Topic "topic",
    /// One of the pack's `traits`, of which a person has from 0 to 1.
    TraitId: Trait "trait",
    /// One of the pack's `values`, which people hold and actions can go against.
    ValueId: Value "value",
    /// One of the pack's `variables`, or `money`: a number that each person has.
    VariableId: Variable "variable",
    /// A `verb` that deeds are done by, or the name of a stimulus.
    VerbId: Verb "verb",
    /// A `wish` of the pack's, which may be a dream.
    WishId: Wish "wish",
    /// A `line` that someone can say.
    LineId: Line "line",
    /// What lines give as their `topic`. It is apart from the topics of exchanges.
    LineTopicId: LineTopic "line topic",
    /// A `practice`: a custom of a place, which gives people roles there.
    PracticeId: Practice "practice",
    /// A key in a practice's `roles`.
    RoleId: Role "role",
    /// A `social_act`: something that one person asks of another, who says yes or no.
    SocialActId: SocialAct "social act",
    /// An `approach`: a way of putting something in a talk, which lands well or badly.
    ApproachId: Approach "approach",
    /// One step of a thread, with its words and the answers to them.
    BeatId: Beat "beat",
    /// Something under `learned`, which a speaker can find out about a partner.
    LearnedId: Learned "thing to learn",
    /// A `promise` that a speaker can make in a talk.
    PromiseId: Promise "promise",
    /// A name in a thread's `about`, by which one subject leads to another.
    ThemeId: Theme "theme",
    /// A `thread`: one subject of a talk, made of beats.
    ThreadId: Thread "thread",
    /// A `course`: the phases of an illness, a poison or a wound.
    CourseId: Course "course",
    /// A name in the `kinds` of a means or a wound, by which the two are matched.
    HarmKindId: HarmKind "kind of harm",
    /// A `trap` of the pack's. One that has been set has a number instead.
    TrapId: Trap "trap",
    /// A `wound`: which harms bring on which course.
    WoundId: Wound "wound",
    /// A `foe`: a template that `spawn` makes combatants from.
    FoeId: Foe "foe",
    /// A table under `critical`.
    CriticalId: Critical "critical table",
    /// An `activity` of the pack's: the sort of thing that a venture is.
    ActivityTypeId: ActivityType "activity type",
    /// A `venture` of the pack's. One go at it has a number instead.
    VentureId: Venture "venture",
    /// A `party_role`: a part that a member can take in a venture.
    PartyRoleId: PartyRole "party role",
}

impl Kind {
    /// Whether inputs can coin names of this kind, so that one may be in use though no pack declares it.
    pub fn is_open(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Cue | District
                | Plot
                | Fact
                | Group
                | Kept
                | Memory
                | Person
                | Place
                | Region
                | Slot
                | Tag
                | Verb
        )
    }
}

// The names that every world has; `Names::default` declares them first.

impl VariableId {
    /// What someone has of their own to pay with. In play it changes only by a payment.
    pub const MONEY: Self = Self::nth(0);
}

impl TagId {
    /// Marks the actions that count as sleeping.
    pub const SLEEP: Self = Self::nth(0);
    /// Marks the people who get `checks.fish` on swim checks.
    pub const FISH: Self = Self::nth(1);
    /// Marks those who get `checks.amphibian` on them, unless they are fish.
    pub const AMPHIBIAN: Self = Self::nth(2);
    /// Marks those who get `checks.arthropod` on them, unless they are either of the above.
    pub const ARTHROPOD: Self = Self::nth(3);
    /// Marks the aimed actions that people would rather do with those they like.
    pub const SOCIAL: Self = Self::nth(4);
}

impl AbilityId {
    /// What `search` is tied to, unless the pack says otherwise.
    pub const BRAIN: Self = Self::nth(0);
    /// What `swim` is tied to, unless the pack says otherwise.
    pub const CONSTITUTION: Self = Self::nth(1);
    /// What `climb` and `pick` are tied to, unless the pack says otherwise. It is also the usual initiative.
    pub const DEXTERITY: Self = Self::nth(2);
}

impl SkillId {
    /// Checked on crossing water, and on being swept off by a current.
    pub const SWIM: Self = Self::nth(0);
    /// Checked on taking an exit that has to be climbed.
    pub const CLIMB: Self = Self::nth(1);
    /// Checked on picking a lock.
    pub const PICK: Self = Self::nth(2);
    /// Checked on looking for a hidden exit.
    pub const SEARCH: Self = Self::nth(3);
    /// Checked on getting away from an opponent, in a fight or out of one.
    pub const FLEE: Self = Self::nth(4);

    /// Each with its name, and the ability that it is tied to unless the pack says otherwise.
    pub const BUILT_IN: [(Self, &str, Option<AbilityId>); 5] = [
        (Self::SWIM, "swim", Some(AbilityId::CONSTITUTION)),
        (Self::CLIMB, "climb", Some(AbilityId::DEXTERITY)),
        (Self::PICK, "pick", Some(AbilityId::DEXTERITY)),
        (Self::SEARCH, "search", Some(AbilityId::BRAIN)),
        (Self::FLEE, "flee", None),
    ];
}

impl RegionId {
    /// Where a place lies when neither it nor a parent says.
    pub const DEFAULT: Self = Self::nth(0);
}

impl CueId {
    /// Given when someone's health is whole again.
    pub const HEALED: Self = Self::nth(0);
}
