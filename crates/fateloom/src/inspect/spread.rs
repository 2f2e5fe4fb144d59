//! What is going round, and by whom it has gone.

use std::collections::BTreeMap;

use fateloom_model::collections::Ordered;
use fateloom_model::id::PersonId;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::state::{Belief, Claim, Source};
use schemars::JsonSchema;
use serde::Serialize;

use super::provenance;
use crate::world::World;

/// Something that people hold beliefs about.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RumorView {
    /// Such as `incident:12` or `fact:flood`, for [`World::spread`].
    pub id: String,
    /// What really happened, or the fact as its first holder has it. It would stand after "believes".
    pub words: String,
    /// How many hold a belief about it.
    pub holders: u32,
    /// How many of those had it from someone else.
    pub told: u32,
    /// The earliest minute at which one of them came by it.
    pub minute: f64,
}

/// How one person came by a rumor.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HolderView {
    /// Who.
    pub person: Name,
    /// How.
    pub source: Source,
    /// Who told them, if anyone did. That person may since have forgotten it.
    pub teller: Option<Name>,
    /// Whether the teller lied.
    pub lied_to: bool,
    /// When.
    pub minute: f64,
    /// What they believe, as it would stand after "believes".
    pub words: String,
    /// Whether they are right. None if there is no such fact, or they blame nobody.
    pub truth: Option<bool>,
}

impl World {
    /// All that anyone holds a belief about, the most often told first. It looks at everyone.
    pub fn rumors(&self) -> Vec<RumorView> {
        let realm = self.realm();
        let mut rumors = BTreeMap::new();
        for (_, belief) in beliefs(realm) {
            let rumor = rumors.entry(id_of(realm, belief)).or_insert_with_key(|id| RumorView {
                id: id.clone(),
                words: provenance::of_claim(realm, &as_it_was(&belief.claim)),
                holders: 0,
                told: 0,
                minute: f64::MAX,
            });
            rumor.holders += 1;
            rumor.told += u32::from(!belief.chain.is_empty());
            rumor.minute = rumor.minute.min(minute_of(belief));
        }
        let mut rumors = Vec::from_iter(rumors.into_values());
        rumors.order_by(|a, b| b.told.cmp(&a.told).then(b.minute.total_cmp(&a.minute)));
        rumors
    }

    /// Everyone who holds a belief about one of [`World::rumors`], in the order that they came by it.
    pub fn spread(&self, rumor: &str) -> Vec<HolderView> {
        let realm = self.realm();
        let held = beliefs(realm).filter(|(_, belief)| id_of(realm, belief) == rumor);
        let mut holders = Vec::from_iter(held.map(|(who, belief)| HolderView {
            person: realm.name(who),
            source: belief.source(),
            teller: belief.chain.last().map(|telling| realm.name(telling.teller)),
            lied_to: belief.chain.last().is_some_and(|telling| telling.shielded.is_some()),
            minute: minute_of(belief),
            words: provenance::of_claim(realm, &belief.claim),
            truth: realm.is_true(&belief.claim),
        }));
        holders.order_by(|a, b| a.minute.total_cmp(&b.minute));
        holders
    }
}

fn beliefs(realm: &Realm) -> impl Iterator<Item = (PersonId, &Belief)> {
    realm.remaining().flat_map(|who| realm.social(who).psyche.beliefs.iter().map(move |belief| (who, belief)))
}

fn id_of(realm: &Realm, belief: &Belief) -> String {
    match &belief.claim {
        Claim::Fact(key, _) => format!("fact:{}", realm.name(*key)),
        Claim::Deed { deed, .. } => format!("incident:{}", deed.incident),
    }
}

/// Hearing a thing again renews `at`, but leaves the chain as it was.
fn minute_of(belief: &Belief) -> f64 {
    belief.chain.last().map_or(belief.at, |telling| telling.at).minutes()
}

fn as_it_was(claim: &Claim) -> Claim {
    match claim {
        Claim::Deed { deed, .. } => Claim::Deed { deed: deed.clone(), blamed: deed.actor, denied: false },
        Claim::Fact(..) => claim.clone(),
    }
}
