//! Ages, families, genomes and the departed.

use std::collections::BTreeMap;

use fateloom_model::collections::{Filed, Ordered};
use fateloom_model::defs::lives::Heritable;
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::state::lives::{Fate, Mutation};
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// Where someone is in life.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LifeView {
    /// In years. For one of the departed, when they went.
    pub age: f64,
    /// Their stage of life.
    pub stage: Option<Name>,
    /// Their parents, the departed included.
    pub parents: Vec<Name>,
    /// Their children, the departed included.
    pub children: Vec<Name>,
    /// Whether they will take a job that falls vacant.
    pub seeks_work: bool,
    /// How they went, if they have.
    pub departure: Option<DepartureView>,
}

/// Someone who has died or left for good.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DepartureView {
    /// Their id.
    pub person: Name,
    /// What they were called.
    pub name: Name,
    /// The minute of their birth, which may be negative.
    pub born: f64,
    /// When they went.
    pub minute: f64,
    /// Their age then.
    pub age: f64,
    /// Why.
    pub why: Name,
    /// Whether it was a death.
    pub died: bool,
    /// Who got their things and their places.
    pub heir: Option<Name>,
}

/// A job that nobody has taken over.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct VacancyView {
    /// Which.
    pub job: Name,
    /// Where.
    pub place: Option<Name>,
    /// Who had it.
    pub after: Name,
    /// The minute when it fell vacant.
    pub since: f64,
}

/// What someone has inherited, and can pass on.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GenomeView {
    /// By gene.
    pub genes: BTreeMap<Name, GeneView>,
    /// As inherited, by keys such as `trait.merry` and `talent.swim`.
    pub values: BTreeMap<String, f64>,
    /// As expressed.
    pub looks: BTreeMap<Name, f64>,
    /// What came from neither parent.
    pub mutations: Vec<MutationView>,
}

/// One gene in one person.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GeneView {
    /// The alleles that they carry.
    pub copies: Vec<Name>,
    /// What comes of them.
    pub shows: Option<Name>,
}

/// Something that came from neither parent.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MutationView {
    /// `gene`, `trait` or `talent`.
    pub part: &'static str,
    /// Which.
    pub what: Name,
    /// For a gene, the new allele.
    pub allele: Option<Name>,
    /// For the others, the size of the leap, before bounds and rounding.
    pub by: Option<f64>,
}

impl World {
    /// Someone's age, stage and family. It answers for the departed too.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn life(&self, person: &str) -> Result<LifeView, Mistake> {
        let realm = self.realm();
        let who = realm.state.names.find(person)?;
        let names = |people: &[PersonId]| people.iter().map(|who| realm.name(*who)).collect();
        Ok(LifeView {
            age: realm.age_of(who),
            stage: realm.stage(who).map(|stage| realm.name(stage)),
            parents: names(&realm.person(who).profile.parents),
            children: names(&realm.life(who).children),
            seeks_work: realm.life(who).seeks_work,
            departure: departure(realm, who),
        })
    }

    /// Everyone who has died or left for good, in the order that they went.
    pub fn departed(&self) -> Vec<DepartureView> {
        let realm = self.realm();
        let mut all = Vec::from_iter(realm.state.people.ids().filter_map(|who| departure(realm, who)));
        all.order_by(|a, b| a.minute.total_cmp(&b.minute));
        all
    }

    /// The jobs that have fallen vacant and wait for someone.
    pub fn vacancies(&self) -> Vec<VacancyView> {
        let realm = self.realm();
        let posts = realm.state.lives.openings.values().flat_map(|openings| &openings.posts);
        Vec::from_iter(posts.map(|post| VacancyView {
            job: realm.name(post.job),
            place: post.work.or(realm.defs.jobs[post.job].at).map(|place| realm.name(place)),
            after: realm.name(post.holder),
            since: post.since.minutes(),
        }))
    }

    /// `None` if the pack declares nothing to inherit, or they went over a day ago.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn genome(&self, person: &str) -> Result<Option<GenomeView>, Mistake> {
        let (realm, names) = (self.realm(), &self.realm().state.names);
        let Some(genome) = realm.genome(names.find(person)?) else { return Ok(None) };
        let genes = genome.copies.iter().map(|(gene, copies)| {
            let copies = copies.iter().map(|allele| realm.name(*allele)).collect();
            (realm.name(gene), GeneView { copies, shows: genome.shows.get(gene).cloned() })
        });
        let key = |of: Heritable| format!("{}.{}", of.named(names).0, of.named(names).1);
        let mutations = genome.mutations.iter().map(|mutation| match *mutation {
            Mutation::Gene(gene, to) => {
                MutationView { part: "gene", what: realm.name(gene), allele: Some(realm.name(to)), by: None }
            }
            Mutation::Value(of, by) => {
                let (part, what) = of.named(names);
                MutationView { part, what: what.clone(), allele: None, by: Some(by) }
            }
        });
        Ok(Some(GenomeView {
            genes: genes.collect(),
            values: genome.values.iter().map(|(of, value)| (key(of), *value)).filed(),
            looks: genome.looks.iter().map(|(look, value)| (realm.name(look), *value)).filed(),
            mutations: mutations.collect(),
        }))
    }
}

fn departure(realm: &Realm, who: PersonId) -> Option<DepartureView> {
    let departure = realm.life(who).departure.as_ref()?;
    Some(DepartureView {
        person: realm.name(who),
        name: realm.person(who).profile.name.clone(),
        born: departure.at.minutes() - departure.age * realm.settings.lifecycle.year,
        minute: departure.at.minutes(),
        age: departure.age,
        why: departure.why.clone(),
        died: departure.fate == Fate::Died,
        heir: departure.heir.map(|heir| realm.name(heir)),
    })
}
