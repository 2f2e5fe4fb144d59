//! What someone feels, remembers and believes.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Deed;
use crate::collections::{Few, Sparse};
use crate::fact::Fact;
use crate::id::{BreakId, FactId, FeelingId, MemoryId, PersonId, PlaceId, TraitId, VerbId};
use crate::name::Name;
use crate::spec::is_default;
use crate::time::Time;

/// One person's part in `psyche`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Psyche {
    /// Copies of one feeling lie together, the oldest first. Those that have run out stay until midnight.
    pub feelings: Vec<HeldFeeling>,
    /// As it was last stored. Read it through the realm, which lets it ebb.
    pub stress: Stress,
    /// The break that they last set out on, until its act ends.
    pub breaking: Option<BreakId>,
    /// They seldom change, so snapshots share them.
    pub memories: Vec<Arc<Memory>>,
    /// The one last seen or heard comes last.
    pub beliefs: Vec<Belief>,
    /// What their core memories have done to them, latest last.
    pub shifts: Vec<Shift>,
    /// By whom each is on. The stalest goes to make room past `psyche.file_cap`.
    pub files: Sparse<PersonId, File>,
}

impl Psyche {
    /// The one that they hold on this matter, if any.
    pub fn belief(&self, matter: Matter) -> Option<&Belief> {
        self.beliefs.iter().rfind(|belief| belief.claim.matter() == matter)
    }
}

/// One copy of a feeling that someone has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldFeeling {
    /// Which it is. They may hold as many copies as its `stack`.
    pub feeling: FeelingId,
    /// When this copy runs out.
    pub until: Time,
    /// Who gave rise to it, if anyone did.
    pub about: Option<PersonId>,
    /// Why, in words, if any were given.
    pub cause: Option<Name>,
}

/// Both parts as they were `at` some time. Each halves at its own pace, so they are worked out on reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stress {
    /// What all stress goes into. It halves every `psyche.stress_short` minutes, and may be over 1.
    pub short: f64,
    /// What is carried over from that. It halves every `psyche.stress_long` minutes.
    pub long: f64,
    /// When both were last stored.
    pub at: Time,
}

/// Something that someone remembers. Its fading is worked out on reading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// What sort it is. If the pack declares that, it says which traits shift when this turns core.
    pub kind: MemoryId,
    /// When it was made.
    pub at: Time,
    /// At most 10. It is the strength that it starts with, and that it has while core.
    pub importance: f64,
    /// Its strength as of `faded_at`, so that a change in the pace of fading leaves the past alone.
    pub strength: f64,
    /// When `strength` was last stored.
    pub faded_at: Time,
    /// How many times it has come back to them. From `psyche.core_recalls` on, it may turn core.
    pub recalls: u32,
    /// Whether it has become part of them, and so does not fade.
    pub core: bool,
    /// Whom it concerns. For a deed, that is whom they blame, rightly or not.
    pub about: Option<PersonId>,
    /// Where it happened, or else where they were.
    pub place: PlaceId,
    /// What happened, in words, if the input `remember` gave any.
    pub text: Option<Name>,
    /// The one that it followed from, if any.
    pub incident: Option<u64>,
    /// The deed that it is of, if it is of one.
    pub deed: Option<Arc<Deed>>,
}

/// A change of one trait, made by a memory's turning core.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    /// The trait that moved.
    pub changed: TraitId,
    /// How far it really did, which is less than the pack says if it reached 0 or 1.
    pub by: f64,
    /// The kind of memory that did it.
    pub memory: MemoryId,
    /// When that turned core.
    pub at: Time,
}

/// What one person has seen of another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct File {
    /// How many times the two have met.
    pub meetings: u32,
    /// When it was opened, by a meeting or a deed.
    pub first: Time,
    /// When either was last entered in it.
    pub last: Time,
    /// How many deeds of each verb have been entered, including those that `deeds` no longer holds.
    #[serde(skip_serializing_if = "is_default")]
    pub counts: Few<(VerbId, u32)>,
    /// Latest last.
    #[serde(skip_serializing_if = "is_default")]
    pub deeds: Few<Arc<Deed>>,
}

/// Something that someone holds to be so, and how they came by it. It may be false.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Belief {
    /// What they take to be so.
    pub claim: Claim,
    /// How sure they are, with 1 for certain.
    /// It fades each midnight, and is dropped under `psyche.belief_floor`.
    pub strength: f64,
    /// When it was last seen or heard.
    pub at: Time,
    /// How the first of `chain` came by it, or with no chain, how the believer did.
    pub origin: Source,
    /// Those that it has passed through, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chain: Arc<[Telling]>,
    /// Whether they keep it to themselves, after a bribe, a threat or the input `hush`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub silenced: bool,
}

impl Belief {
    /// One that has passed through nobody.
    pub fn first_hand(claim: Claim, origin: Source, strength: f64, at: Time) -> Self {
        Self { claim, strength, at, origin, chain: Arc::default(), silenced: false }
    }

    /// How the believer came by it, which is by being told if it has passed through anyone.
    pub fn source(&self) -> Source {
        if self.chain.is_empty() { self.origin } else { Source::Told }
    }
}

/// How someone came to believe something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Source {
    /// With their own eyes.
    Saw,
    /// From someone else.
    Told,
    /// By a guess.
    Assumed,
    /// They just know.
    #[default]
    Knew,
}

/// One link in the chain of a [`Belief`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Telling {
    /// Who passed it on, to the next teller or else the believer.
    pub teller: PersonId,
    /// When they did.
    pub at: Time,
    /// If it was a lie, whom the teller really blamed.
    pub shielded: Option<PersonId>,
}

/// What a [`Belief`] says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    /// Most claims are of deeds, which this would make twice as large if it held its value.
    Fact(FactId, Arc<Fact>),
    /// That a deed was done, or was not, and by whom.
    Deed {
        /// What really happened, which may not bear out `blamed`.
        deed: Arc<Deed>,
        /// `None` for "someone".
        blamed: Option<PersonId>,
        /// Whether the claim is that it did not happen.
        denied: bool,
    },
}

/// What a claim is about. Nobody holds two beliefs on one matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    /// A fact, whatever its value is said to be.
    Fact(FactId),
    /// The deed of this incident, whoever is blamed.
    Incident(u64),
}

impl Claim {
    /// That the fact `key` has this value.
    pub fn fact(key: FactId, value: impl Into<Fact>) -> Self {
        Self::Fact(key, Arc::new(value.into()))
    }

    /// What it is about. Two claims on one matter are rivals, unless they are equal.
    pub fn matter(&self) -> Matter {
        match self {
            Self::Fact(key, _) => Matter::Fact(*key),
            Self::Deed { deed, .. } => Matter::Incident(deed.incident),
        }
    }

    /// The deed and its doer, if it says that someone in particular did one.
    pub fn accusation(&self) -> Option<(&Arc<Deed>, PersonId)> {
        if let Self::Deed { deed, blamed: Some(blamed), denied: false } = self {
            Some((deed, *blamed))
        } else {
            None
        }
    }
}
