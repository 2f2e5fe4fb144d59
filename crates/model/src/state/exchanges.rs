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

/// The world's part in `exchanges`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exchanges {
    /// How many have begun, which is the number of the latest.
    pub begun: u64,
    /// By number, from 1.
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
    /// By whom each is held against. The weakest goes to make room past `exchanges.grudge_cap`.
    #[serde(skip_serializing_if = "is_default")]
    pub grudges: Sparse<PersonId, Grudge>,
    /// Each side has a copy.
    #[serde(skip_serializing_if = "is_default")]
    pub feuds: Sparse<PersonId, Feud>,
    /// A pair's is filed under the one with the lower id.
    #[serde(skip_serializing_if = "is_default")]
    pub pasts: Sparse<PersonId, Arc<Past>>,
}

/// A conversation or a quarrel that is under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exchange {
    /// What it is now. Escalating changes it.
    pub kind: ExchangeId,
    /// Where the one who began it stood.
    pub place: PlaceId,
    /// When its first kind did. Escalating leaves this alone.
    pub began: Time,
    /// When the members' time together runs out.
    pub until: Time,
    /// Who is doing the action behind it, and the serial number of that activity.
    pub host: Option<(PersonId, u32)>,
    /// Two or more, with the one who leads first.
    pub members: Vec<Member>,
    /// The mood of those around when it began.
    pub room: f64,

    /// How many turns this kind has had.
    pub turn: u32,
    /// How many it is to have. `u32::MAX` for an action's conversation, which goes on to `until`.
    pub turns: u32,
    /// What sort of thing was said in the latest turn.
    pub remark: Remark,
    /// The latest topic. `None` if there is none to talk through.
    pub thread: Option<Thread>,
    /// The topics that this kind has had, in order. None is drawn twice.
    pub raised: Vec<TopicId>,
    /// The running score, which each turn pulls toward its own by `exchanges.sway`. `None` before the first.
    pub score: Option<f64>,
    /// How many of this kind's turns have landed at `exchanges.escalate_at` or worse.
    pub bad_turns: u32,

    /// The kind that it began as, if it has escalated.
    pub was: Option<ExchangeId>,
    /// `None` until a turn lands badly enough to escalate or be noticed.
    pub spark: Option<Spark>,
    /// Whoever last escalated it, or else began it as a kind that is hostile or a crime.
    pub blamed: Option<PersonId>,
    /// What onlookers took this kind for, once they have noticed it.
    pub seen: Option<Arc<Deed>>,
}

impl Exchange {
    /// The members, with the one who leads first.
    pub fn people(&self) -> impl Iterator<Item = PersonId> + Clone {
        self.members.iter().map(|member| member.who)
    }

    /// `None` if they never joined, or have dropped out.
    pub fn member(&self, who: PersonId) -> Option<&Member> {
        self.members.iter().find(|member| member.who == who)
    }

    /// The member after `who`, going round.
    pub fn after(&self, who: PersonId) -> PersonId {
        self.people().skip_while(|each| *each != who).nth(1).unwrap_or(self.members[0].who)
    }
}

/// One person's part in an [`Exchange`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// Whose part it is. Nobody is in two exchanges.
    pub who: PersonId,
    /// The one that fitted them best as they joined. `None` if the pack has none that does.
    pub manner: Option<MannerId>,
    /// The running score of what has been said to them, and who last said any.
    pub heard: Option<(f64, PersonId)>,
    /// How many of this kind's turns they have been in on, whoever spoke.
    pub turns: u32,
    /// A latecomer waits for the next topic.
    pub waiting: bool,
}

/// A topic being talked through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thread {
    /// Its `then` runs for each member after the last turn.
    pub topic: TopicId,
    /// Who raised it. The others' replies are said to them.
    pub opener: PersonId,
    /// `None` if the topic takes no subject, or was ordered and found none.
    pub gist: Option<Gist>,
    /// The turns still to come, the next last.
    pub rest: Vec<(PersonId, Remark)>,
}

/// What a topic is about, this time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gist {
    /// The opener's best news, which is passed on if the opening lands well enough.
    News(Box<Belief>),
    /// One of the opener's. It is recalled by them, and by the hearer if they have its like.
    Memory(Arc<Memory>),
    /// Something that the opener loves, or is doing.
    Action(ActionId),
    /// Where the opener is.
    Place(PlaceId),
    /// The opener's against this person, with what has fed it most.
    Grudge(PersonId, Option<Reason>),
}

/// The first turn that went badly, and what told most against it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spark {
    /// Whose turn it was.
    pub speaker: PersonId,
    /// Who took it badly.
    pub hearer: PersonId,
    /// `None` if no topic was under way.
    pub topic: Option<TopicId>,
    /// The lowest part of its score, which may be luck.
    pub part: ScorePart,
}

/// An exchange that is over. The record, regards and grudges share one copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    /// The one that it had while under way.
    pub number: u64,
    /// What it was by the end.
    pub kind: ExchangeId,
    /// The kind that it began as, if it escalated.
    pub was: Option<ExchangeId>,
    /// Those who were in it at the end, with the one who led first.
    pub people: Vec<PersonId>,
    /// Where it was held.
    pub place: PlaceId,
    /// When it broke up, or in the copy of one who dropped out, when they did.
    pub ended: Time,
    /// How it went as a whole, or in the copy that explains a member's regard or grudge, for them.
    pub outcome: Landing,
    /// What brought it to an end.
    pub parting: Parting,
    /// `None` if no turn landed badly enough to escalate or be noticed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spark: Option<Spark>,
    /// Whoever last escalated it, or else began it as a kind that is hostile or a crime.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blamed: Option<PersonId>,
    /// What onlookers took it for, if they noticed it. `see_exchange` can add this afterwards.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seen: Option<Arc<Deed>>,
}

/// What one person holds against another. Its strength is from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grudge {
    /// As it was `at` some time; the fading since is worked out on reading.
    pub strength: f64,
    /// When `strength` was last stored.
    pub at: Time,
    /// When it began. One that fades to nothing begins afresh.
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

/// Bad blood that two people, or two groups, have in common. Its strength is from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feud {
    /// As it was `at` some time.
    pub strength: f64,
    /// When `strength` was last stored.
    pub at: Time,
    /// When it broke out.
    pub since: Time,
    /// In words, the latest cause that was given for it.
    pub reason: Option<Name>,
}

/// The two sides of a feud.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foes {
    /// In either order. It is kept in the [`Dealings`] of both.
    People(PersonId, PersonId),
    /// In either order. It is kept in [`Exchanges::feuds`].
    Groups(GroupId, GroupId),
}

/// What two people's exchanges have come to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Past {
    /// How many they have had together.
    pub count: u32,
    /// When anything here last changed. It is all forgotten after `exchanges.pair_days`, unless that is 0.
    pub last: Time,
    /// When they last had a row. Making up clears it.
    // Every pair that has talked has a past, and few have any of these times. Boxed, they take half the room.
    #[serde(skip_serializing_if = "is_default")]
    pub row: Option<Box<Time>>,
    /// When one last forgave the other a grudge.
    #[serde(skip_serializing_if = "is_default")]
    pub made_up: Option<Box<Time>>,
    /// Latest last.
    #[serde(skip_serializing_if = "is_default")]
    pub topics: Vec<(TopicId, Time)>,
    /// When their next chance to talk again is due.
    #[serde(skip_serializing_if = "is_default")]
    pub again: Option<Box<Time>>,
}
