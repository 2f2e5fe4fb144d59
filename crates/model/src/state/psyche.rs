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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Psyche {
    /// Copies of one feeling lie together, the oldest first. Those that have run out stay until midnight.
    pub feelings: Vec<HeldFeeling>,
    pub stress: Stress,
    /// The break that they last set out on, until its act ends.
    pub breaking: Option<BreakId>,
    /// They seldom change, so snapshots share them.
    pub memories: Vec<Arc<Memory>>,
    /// The one last seen or heard comes last.
    pub beliefs: Vec<Belief>,
    /// What their core memories have done to them, latest last.
    pub shifts: Vec<Shift>,
    pub files: Sparse<PersonId, File>,
}

impl Psyche {
    pub fn belief(&self, matter: Matter) -> Option<&Belief> {
        self.beliefs.iter().rfind(|belief| belief.claim.matter() == matter)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldFeeling {
    pub feeling: FeelingId,
    pub until: Time,
    pub about: Option<PersonId>,
    pub cause: Option<Name>,
}

/// Both parts as they were `at` some time. Each halves at its own pace, so they are worked out on reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stress {
    pub short: f64,
    pub long: f64,
    pub at: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub kind: MemoryId,
    pub at: Time,
    pub importance: f64,
    /// Its strength as of `faded_at`, so that a change in the pace of fading leaves the past alone.
    pub strength: f64,
    pub faded_at: Time,
    pub recalls: u32,
    pub core: bool,
    pub about: Option<PersonId>,
    pub place: PlaceId,
    pub text: Option<Name>,
    pub incident: Option<u64>,
    /// The deed that it is of, if it is of one.
    pub deed: Option<Arc<Deed>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    pub changed: TraitId,
    pub by: f64,
    pub memory: MemoryId,
    pub at: Time,
}

/// What one person has seen of another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct File {
    pub meetings: u32,
    pub first: Time,
    pub last: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub counts: Few<(VerbId, u32)>,
    /// Latest last.
    #[serde(skip_serializing_if = "is_default")]
    pub deeds: Few<Arc<Deed>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Belief {
    pub claim: Claim,
    pub strength: f64,
    /// When it was last seen or heard.
    pub at: Time,
    /// How the first of `chain` came by it, or with no chain, how the believer did.
    pub origin: Source,
    /// Those that it has passed through, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chain: Arc<[Telling]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub silenced: bool,
}

impl Belief {
    pub fn first_hand(claim: Claim, origin: Source, strength: f64, at: Time) -> Self {
        Self { claim, strength, at, origin, chain: Arc::default(), silenced: false }
    }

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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Telling {
    pub teller: PersonId,
    pub at: Time,
    /// If it was a lie, whom the teller really blamed.
    pub shielded: Option<PersonId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    /// Most claims are of deeds, which this would make twice as large if it held its value.
    Fact(FactId, Arc<Fact>),
    Deed {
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
    Fact(FactId),
    Incident(u64),
}

impl Claim {
    pub fn fact(key: FactId, value: impl Into<Fact>) -> Self {
        Self::Fact(key, Arc::new(value.into()))
    }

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
