//! Typed ids: what names become once a pack is read.

use std::fmt::Debug;

use nonmax::NonMaxU32;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};

/// A position in one kind's table of names. An `Option` of one is no larger than the id.
pub trait Id: Copy + Ord + Debug + Serialize + DeserializeOwned + JsonSchema {
    const KIND: Kind;

    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($id:ident: $kind:ident $noun:literal,)*) => {
        /// The kinds of thing that have names. Two kinds may use the same name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Kind {
            $($kind,)*
        }

        impl Kind {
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
    AbilityId: Ability "ability",
    ActionId: Action "action",
    BreakId: Break "break",
    CueId: Cue "cue",
    DistrictId: District "district",
    EmotionId: Emotion "emotion",
    ExchangeId: Exchange "kind of exchange",
    FactId: Fact "fact",
    FeelingId: Feeling "feeling",
    GroupId: Group "group",
    ItemId: Item "item",
    JobId: Job "job",
    KeptId: Kept "kept value",
    LingeringId: Lingering "lingering effect",
    MannerId: Manner "manner",
    MemoryId: Memory "kind of memory",
    ModifierId: Modifier "modifier",
    NeedId: Need "need",
    PastimeId: Pastime "pastime",
    PersonId: Person "person",
    PlaceId: Place "place",
    RegionId: Region "region",
    StageId: Stage "stage",
    NewcomerId: Newcomer "kind of newcomer",
    GeneId: Gene "gene",
    AlleleId: Allele "allele",
    LookId: Look "look",
    StoryletId: Storylet "storylet",
    DeckId: Deck "deck",
    CastingId: Casting "role in a storylet",
    PlotId: Plot "subject",
    RoutineId: Routine "routine",
    SkillId: Skill "skill",
    SlotId: Slot "slot",
    TagId: Tag "tag",
    TopicId: Topic "topic",
    TraitId: Trait "trait",
    ValueId: Value "value",
    VariableId: Variable "variable",
    VerbId: Verb "verb",
    WishId: Wish "wish",
    LineId: Line "line",
    LineTopicId: LineTopic "line topic",
    PracticeId: Practice "practice",
    RoleId: Role "role",
    SocialActId: SocialAct "social act",
    ApproachId: Approach "approach",
    BeatId: Beat "beat",
    LearnedId: Learned "thing to learn",
    PromiseId: Promise "promise",
    ThemeId: Theme "theme",
    ThreadId: Thread "thread",
    CourseId: Course "course",
    HarmKindId: HarmKind "kind of harm",
    TrapId: Trap "trap",
    WoundId: Wound "wound",
    FoeId: Foe "foe",
    CriticalId: Critical "critical table",
    ActivityTypeId: ActivityType "activity type",
    VentureId: Venture "venture",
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
    pub const MONEY: Self = Self::nth(0);
}

impl TagId {
    /// Marks the actions that count as sleeping.
    pub const SLEEP: Self = Self::nth(0);
    pub const FISH: Self = Self::nth(1);
    pub const AMPHIBIAN: Self = Self::nth(2);
    pub const ARTHROPOD: Self = Self::nth(3);
    /// Marks the aimed actions that people would rather do with those they like.
    pub const SOCIAL: Self = Self::nth(4);
}

impl AbilityId {
    pub const BRAIN: Self = Self::nth(0);
    pub const CONSTITUTION: Self = Self::nth(1);
    pub const DEXTERITY: Self = Self::nth(2);
}

impl SkillId {
    pub const SWIM: Self = Self::nth(0);
    pub const CLIMB: Self = Self::nth(1);
    pub const PICK: Self = Self::nth(2);
    pub const SEARCH: Self = Self::nth(3);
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
