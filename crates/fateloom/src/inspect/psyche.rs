//! What someone feels, remembers and believes.

use std::collections::BTreeMap;

use fateloom_model::collections::Filed;
use fateloom_model::fact::Fact;
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::state::{Belief, Claim, Deed, File, Memory, Source};
use schemars::JsonSchema;
use serde::Serialize;

use super::provenance;
use crate::world::World;

/// Someone's inner life.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PsycheView {
    /// From 0 to 1.
    pub mood: f64,
    /// The emotion that shows, or `fine`.
    pub emotion: Name,
    /// What their needs take off their mood.
    pub want: f64,
    /// From 0 to 1.
    pub stress: f64,
    /// The short-term and the long-term part that it is made of.
    pub stress_parts: [f64; 2],
    /// Each copy of each feeling.
    pub feelings: Vec<FeelingView>,
    /// The strongest first.
    pub memories: Vec<MemoryView>,
    /// The last seen or heard first.
    pub beliefs: Vec<BeliefView>,
    /// What core memories have done to their traits, oldest first.
    pub shifts: Vec<ShiftView>,
    /// By person, what they have seen of them.
    pub files: BTreeMap<Name, FileView>,
}

/// One copy of a feeling.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FeelingView {
    /// Which.
    pub id: Name,
    /// As it would stand after "is".
    pub label: Name,
    /// What a first copy adds to mood.
    pub weight: f64,
    /// The minute when it runs out.
    pub until: f64,
    /// On whose account it is.
    pub about: Option<Name>,
    /// Why, in the words of the game.
    pub cause: Option<Name>,
}

/// Something remembered.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MemoryView {
    /// Its kind. That of seeing a deed is `saw:` and the verb.
    pub kind: Name,
    /// What it is of, for a reader.
    pub words: String,
    /// When it happened.
    pub minute: f64,
    /// How strong it was at first, up to 10.
    pub importance: f64,
    /// How strong it is now.
    pub strength: f64,
    /// How often it has been recalled.
    pub recalls: u32,
    /// Whether it will never fade.
    pub core: bool,
    /// Whom it is about.
    pub about: Option<Name>,
    /// Where it happened.
    pub place: Name,
    /// The incident that it came of.
    pub incident: Option<u64>,
}

/// Something believed, about either a fact or an incident.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BeliefView {
    /// The fact.
    pub key: Option<Name>,
    /// What they take the fact to be.
    pub value: Fact,
    /// The incident, with whom they blame as its `actor`.
    pub deed: Option<DeedView>,
    /// Whether they believe that it never happened.
    pub denied: bool,
    /// Whether they are right. None if there is no such fact, or they blame nobody.
    pub truth: Option<bool>,
    /// How they came by it.
    pub source: Source,
    /// How sure they are, from 0 to 1.
    pub strength: f64,
    /// When they last saw or heard it.
    pub minute: f64,
    /// Those that it passed through, from the first to know.
    pub chain: Vec<TellingView>,
    /// Whether they are kept from passing it on.
    pub silenced: bool,
    /// What they believe and how they came to, as a sentence.
    pub why: String,
}

/// One step in the spread of a belief.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TellingView {
    /// Who passed it on.
    pub teller: Name,
    /// When.
    pub minute: f64,
    /// If they lied, whom they really blamed.
    pub shielded: Option<Name>,
}

/// A deed or a stimulus.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DeedView {
    /// Its incident.
    pub incident: u64,
    /// What was done.
    pub verb: Name,
    /// By whom.
    pub actor: Option<Name>,
    /// To whom.
    pub receiver: Option<Name>,
    /// With or to what.
    pub object: Option<Name>,
    /// Where.
    pub place: Name,
    /// When.
    pub minute: f64,
    /// How grave it is, if it is a crime.
    pub severity: Option<f64>,
}

/// A change in a trait.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ShiftView {
    /// Which trait.
    pub name: Name,
    /// What was added to it.
    pub by: f64,
    /// The kind of memory that did it.
    pub memory: Name,
    /// When.
    pub minute: f64,
}

/// What one person has seen of another.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FileView {
    /// How often they have met.
    pub meetings: u32,
    /// The minute when the file began.
    pub first: f64,
    /// The minute of its latest entry.
    pub last: f64,
    /// By verb, how often they have seen them do it.
    pub counts: BTreeMap<Name, u32>,
    /// The latest of those deeds, oldest first.
    pub deeds: Vec<DeedView>,
}

impl World {
    /// What someone feels, remembers and believes.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn psyche(&self, person: &str) -> Result<PsycheView, Mistake> {
        let realm = self.realm();
        let who = realm.state.names.find(person)?;
        let (psyche, stress) = (&realm.social(who).psyche, realm.stress_parts(who));
        let memories = realm.strongest_memories(who, |_| true).into_iter();
        Ok(PsycheView {
            mood: realm.mood(who),
            emotion: realm.emotion_name(who).into(),
            want: realm.want(who),
            stress: realm.stress(who),
            stress_parts: [stress.short, stress.long],
            feelings: Vec::from_iter(realm.feelings(who).map(|held| FeelingView {
                id: realm.name(held.feeling),
                label: realm.defs.feelings[held.feeling].label.clone(),
                weight: realm.defs.feelings[held.feeling].weight,
                until: held.until.minutes(),
                about: held.about.map(|about| realm.name(about)),
                cause: held.cause.clone(),
            })),
            memories: memories.map(|index| memory(realm, who, &psyche.memories[index])).collect(),
            beliefs: psyche.beliefs.iter().rev().map(|belief| self.belief_view(who, belief)).collect(),
            shifts: Vec::from_iter(psyche.shifts.iter().map(|shift| ShiftView {
                name: realm.name(shift.changed),
                by: shift.by,
                memory: realm.name(shift.memory),
                minute: shift.at.minutes(),
            })),
            files: psyche.files.iter().map(|(other, held)| (realm.name(other), file(realm, held))).filed(),
        })
    }

    /// What someone believes a fact to be, or if they have no belief about it, what it is.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn thinks(&self, person: &str, key: &str) -> Result<Fact, Mistake> {
        let (realm, names) = (self.realm(), &self.realm().state.names);
        let (who, fact) = (names.find(person)?, names.get(key));
        Ok(fact.and_then(|fact| realm.believed(who, fact)).cloned().unwrap_or_else(|| self.fact(key)))
    }

    pub(super) fn belief_view(&self, who: PersonId, belief: &Belief) -> BeliefView {
        let realm = self.realm();
        let (key, value, deed, denied) = match &belief.claim {
            Claim::Fact(key, value) => (Some(realm.name(*key)), Fact::clone(value), None, false),
            Claim::Deed { deed: real, blamed, denied } => {
                let told = DeedView { actor: blamed.map(|blamed| realm.name(blamed)), ..deed(realm, real) };
                (None, Fact::Null, Some(told), *denied)
            }
        };
        BeliefView {
            key,
            value,
            deed,
            denied,
            truth: realm.is_true(&belief.claim),
            source: belief.source(),
            strength: belief.strength,
            minute: belief.at.minutes(),
            chain: Vec::from_iter(belief.chain.iter().map(|telling| TellingView {
                teller: realm.name(telling.teller),
                minute: telling.at.minutes(),
                shielded: telling.shielded.map(|shielded| realm.name(shielded)),
            })),
            silenced: belief.silenced,
            why: provenance::of_belief(self, who, belief),
        }
    }
}

pub(super) fn deed(realm: &Realm, deed: &Deed) -> DeedView {
    DeedView {
        incident: deed.incident,
        verb: realm.name(deed.verb),
        actor: deed.actor.map(|actor| realm.name(actor)),
        receiver: deed.receiver.map(|receiver| realm.name(receiver)),
        object: deed.object.clone(),
        place: realm.name(deed.place),
        minute: deed.at.minutes(),
        severity: deed.severity,
    }
}

fn memory(realm: &Realm, who: PersonId, memory: &Memory) -> MemoryView {
    MemoryView {
        kind: realm.name(memory.kind),
        words: provenance::of_memory(realm, memory),
        minute: memory.at.minutes(),
        importance: memory.importance,
        strength: realm.memory_strength(who, memory),
        recalls: memory.recalls,
        core: memory.core,
        about: memory.about.map(|about| realm.name(about)),
        place: realm.name(memory.place),
        incident: memory.incident,
    }
}

fn file(realm: &Realm, file: &File) -> FileView {
    FileView {
        meetings: file.meetings,
        first: file.first.minutes(),
        last: file.last.minutes(),
        counts: file.counts.iter().map(|(verb, count)| (realm.name(*verb), *count)).filed(),
        deeds: file.deeds.iter().map(|each| deed(realm, each)).collect(),
    }
}
