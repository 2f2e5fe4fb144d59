//! Exchanges under way, and what past ones have left between people.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Belief, Deed, Influence, Memory, Reason};
use crate::collections::Sparse;
use crate::defs::exchanges::{Landing, Parting, Remark, ScorePart};
use crate::id::{ActionId, ExchangeId, GroupId, MannerId, PersonId, PlaceId, TopicId};
use crate::name::Name;
use crate::spec::is_default;
use crate::time::Time;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exchanges {
    /// How many have begun, which is the number of the latest.
    pub begun: u64,
    pub live: Arc<BTreeMap<u64, Arc<Exchange>>>,
    /// Latest last.
    pub recent: Arc<VecDeque<Arc<Encounter>>>,
    /// Between groups, with the lower id first.
    pub feuds: Arc<Sparse<(GroupId, GroupId), Feud>>,
}

/// One person's part in all this.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dealings {
    /// The number of the one that they are in.
    pub exchange: Option<u64>,
    /// Their last, and how it went for them.
    pub last: Option<(ExchangeId, Landing)>,
    #[serde(skip_serializing_if = "is_default")]
    pub grudges: Sparse<PersonId, Grudge>,
    /// Each side has a copy.
    #[serde(skip_serializing_if = "is_default")]
    pub feuds: Sparse<PersonId, Feud>,
    /// A pair's is filed under the one with the lower id.
    #[serde(skip_serializing_if = "is_default")]
    pub pasts: Sparse<PersonId, Arc<Past>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exchange {
    pub kind: ExchangeId,
    pub place: PlaceId,
    pub began: Time,
    /// When the members' time together runs out.
    pub until: Time,
    /// Who is doing the action behind it, and the serial number of that activity.
    pub host: Option<(PersonId, u32)>,
    /// Two or more, with the one who leads first.
    pub members: Vec<Member>,
    /// The mood of those around when it began.
    pub room: f64,

    /// How many turns this kind has had, and is to have.
    pub turn: u32,
    pub turns: u32,
    pub remark: Remark,
    pub thread: Option<Thread>,
    pub raised: Vec<TopicId>,
    pub score: Option<f64>,
    pub bad_turns: u32,

    /// The kind that it began as, if it has escalated.
    pub was: Option<ExchangeId>,
    pub spark: Option<Spark>,
    pub blamed: Option<PersonId>,
    /// What onlookers took this kind for, once they have noticed it.
    pub seen: Option<Arc<Deed>>,
}

impl Exchange {
    pub fn people(&self) -> impl Iterator<Item = PersonId> + Clone {
        self.members.iter().map(|member| member.who)
    }

    pub fn member(&self, who: PersonId) -> Option<&Member> {
        self.members.iter().find(|member| member.who == who)
    }

    /// The member after `who`, going round.
    pub fn after(&self, who: PersonId) -> PersonId {
        self.people().skip_while(|each| *each != who).nth(1).unwrap_or(self.members[0].who)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub who: PersonId,
    pub manner: Option<MannerId>,
    /// The running score of what has been said to them, and who last said any.
    pub heard: Option<(f64, PersonId)>,
    pub turns: u32,
    /// A latecomer waits for the next topic.
    pub waiting: bool,
}

/// A topic being talked through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thread {
    pub topic: TopicId,
    pub opener: PersonId,
    pub gist: Option<Gist>,
    /// The turns still to come, the next last.
    pub rest: Vec<(PersonId, Remark)>,
}

/// What a topic is about, this time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gist {
    News(Box<Belief>),
    Memory(Arc<Memory>),
    Action(ActionId),
    Place(PlaceId),
    Grudge(PersonId, Option<Reason>),
}

/// The first turn that went badly, and what told most against it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spark {
    pub speaker: PersonId,
    pub hearer: PersonId,
    pub topic: Option<TopicId>,
    pub part: ScorePart,
}

/// An exchange that is over. The record, regards and grudges share one copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    pub number: u64,
    pub kind: ExchangeId,
    pub was: Option<ExchangeId>,
    pub people: Vec<PersonId>,
    pub place: PlaceId,
    pub ended: Time,
    pub outcome: Landing,
    pub parting: Parting,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spark: Option<Spark>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blamed: Option<PersonId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub seen: Option<Arc<Deed>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grudge {
    /// As it was `at` some time; the fading since is worked out on reading.
    pub strength: f64,
    pub at: Time,
    pub since: Time,
    /// The weightiest of what has fed or mended it, oldest first.
    pub causes: Vec<Influence>,
}

impl Grudge {
    /// What has fed it most.
    pub fn reason(&self) -> Option<&Reason> {
        let fed = self.causes.iter().filter(|cause| cause.amount > 0.0);
        fed.max_by(|a, b| a.amount.total_cmp(&b.amount)).map(|cause| &cause.reason)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feud {
    /// As it was `at` some time.
    pub strength: f64,
    pub at: Time,
    pub since: Time,
    pub reason: Option<Name>,
}

/// The two sides of a feud.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foes {
    People(PersonId, PersonId),
    Groups(GroupId, GroupId),
}

/// What two people's exchanges have come to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Past {
    pub count: u32,
    pub last: Time,
    // Every pair that has talked has a past, and few have any of these times. Boxed, they take half the room.
    #[serde(skip_serializing_if = "is_default")]
    pub row: Option<Box<Time>>,
    #[serde(skip_serializing_if = "is_default")]
    pub made_up: Option<Box<Time>>,
    /// Latest last.
    #[serde(skip_serializing_if = "is_default")]
    pub topics: Vec<(TopicId, Time)>,
    /// When their next chance to talk again is due.
    #[serde(skip_serializing_if = "is_default")]
    pub again: Option<Box<Time>>,
}
