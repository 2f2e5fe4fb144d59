//! Genes and blended values: drawing them, passing them on and expressing them.

use std::sync::Arc;

use fateloom_model::defs::Profile;
use fateloom_model::defs::lives::{Blend, Gene, Heritable};
use fateloom_model::event::Happening;
use fateloom_model::expr::{Subject, Value};
use fateloom_model::fact::Fact;
use fateloom_model::id::{AlleleId, GeneId, PersonId};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::spec::Amount;
use fateloom_model::state::lives::{Genome, Mutation};

use crate::core::Sim;

/// The most that a talent or an instinct can be, as in a pack.
const GREATEST_FACTOR: f64 = 1000.0;

/// How one value is drawn and passed on, with the settings filled in.
pub struct Rule {
    founders: [f64; 2],
    pub bounds: [f64; 2],
    cross: f64,
    noise: f64,
    round: bool,
}

impl Rule {
    pub fn of(realm: &Realm, blend: &Blend) -> Self {
        let whole = realm.settings.genetics.blending(blend.of, blend.blending);
        let range = |ends: Option<[Amount; 2]>| ends.unwrap_or_default().map(|end| end.0);
        Self {
            founders: range(whole.founders),
            bounds: range(whole.bounds),
            cross: whole.cross.unwrap_or_default().0,
            noise: whole.noise.unwrap_or_default().0 * realm.settings.genetics.variation,
            round: blend.round,
        }
    }

    fn keep(&self, value: f64) -> f64 {
        if self.round { value.round() } else { value }.max(self.bounds[0]).min(self.bounds[1])
    }
}

/// Draws whatever someone's genome lacks, as for one with no parents.
pub fn found(sim: &mut Sim, who: PersonId) {
    inherit(sim, who, &[]);
}

/// Gives someone whatever their genome lacks. A value that their definition has is adopted as it is.
pub fn inherit(sim: &mut Sim, who: PersonId, parents: &[PersonId]) {
    if !sim.realm.settings.modules.genetics || sim.realm.defs.heredity.is_empty() {
        return;
    }
    parents.iter().for_each(|parent| found(sim, *parent));
    let (realm, names) = (&sim.realm, &sim.realm.state.names);
    let elders = Vec::from_iter(parents.iter().filter_map(|parent| realm.genome(*parent)));
    let (mut genome, mut drawn) = (realm.genome(who).cloned().unwrap_or_default(), Vec::new());

    let mut is_changed = false;
    for gene in &realm.defs.heredity.genes {
        if genome.copies.get(gene.id).is_none() {
            let mut stream = stream(realm, who, ("gene", &names[gene.id]));
            let mut copies = copies(gene, &elders, &mut stream);
            if !elders.is_empty() && stream.chance(gene.mutate * realm.settings.genetics.mutation) {
                genome.mutations.extend(mutate(gene, &mut copies, &mut stream));
            }
            genome.copies.set(gene.id, copies);
            is_changed = true;
        }
    }
    for blend in &realm.defs.heredity.blends {
        if genome.values.get(blend.of).is_none() {
            let (part, name) = blend.of.named(names);
            let value = written(realm, who, blend.of).unwrap_or_else(|| {
                drawn.push(blend);
                mix(&Rule::of(realm, blend), blend.of, &elders, &mut stream(realm, who, (part, name)))
            });
            genome.values.set(blend.of, value);
            is_changed = true;
        }
    }
    if !is_changed {
        return;
    }
    if !elders.is_empty() {
        leap(realm, who, &mut genome, &drawn);
    }
    let drawn = Vec::from_iter(drawn.into_iter().map(|blend| blend.of));
    let news =
        Vec::from_iter(genome.mutations.iter().filter(|_| !elders.is_empty()).map(
            |mutation| match *mutation {
                Mutation::Gene(gene, to) => Happening::mutated(
                    who,
                    "gene".into(),
                    names[gene].clone(),
                    None,
                    Fact::Text(names[to].clone()),
                ),
                Mutation::Value(of, by) => {
                    let (part, what) = of.named(names);
                    Happening::mutated(
                        who,
                        part.into(),
                        what.clone(),
                        Some(by),
                        genome.values.or(of, 0.0).into(),
                    )
                }
            },
        ));
    sim.social_mut(who).life.genome = Some(Arc::new(genome));
    express(sim, who, &drawn);
    news.into_iter().for_each(|event| sim.emit(event));
}

/// The caller has made sure that all of it is declared.
pub fn overwrite(
    sim: &mut Sim,
    who: PersonId,
    genes: Vec<(GeneId, Vec<AlleleId>)>,
    values: &[(Heritable, f64)],
) {
    found(sim, who);
    if sim.realm.genome(who).is_some() {
        let genome = genome_mut(sim, who);
        genome.copies.extend(genes);
        genome.values.extend(values.iter().copied());
        express(sim, who, &Vec::from_iter(values.iter().map(|(of, _)| *of)));
    }
}

/// Each part has a stream of its own, so that declaring another leaves the rest as they were.
fn stream(realm: &Realm, who: PersonId, (part, name): (&str, &str)) -> Stream {
    realm.person(who).luck.nature().of(Purpose::Inheriting).named(part).named(name).stream()
}

fn written(realm: &Realm, who: PersonId, of: Heritable) -> Option<f64> {
    let profile = &realm.person(who).profile;
    match of {
        Heritable::Trait(id) => profile.traits.get(id).copied(),
        Heritable::Talent(id) => profile.talents.get(id).copied(),
        Heritable::Instinct(id) => profile.instincts.get(id).copied(),
        Heritable::Look(_) => None,
    }
}

/// A copy from each parent. An only parent gives both, and with none they are drawn by weight.
fn copies(gene: &Gene, parents: &[&Genome], stream: &mut Stream) -> Vec<AlleleId> {
    let first = if gene.copies == 1 { stream.below(parents.len()) } else { 0 };
    let mut givers = parents.iter().cycle().skip(first);
    let copy = |_| match givers.next().and_then(|parent| parent.copies.get(gene.id)) {
        Some(theirs) => theirs.get(stream.below(theirs.len())).copied(),
        None => stream.weighted(gene.alleles.iter().copied()),
    };
    (0..gene.copies).filter_map(copy).collect()
}

fn mutate(gene: &Gene, copies: &mut [AlleleId], stream: &mut Stream) -> Option<Mutation> {
    let copy = copies.get_mut(stream.below(copies.len()))?;
    *copy = stream.weighted(gene.alleles.iter().copied().filter(|(allele, _)| allele != copy))?;
    Some(Mutation::Gene(gene.id, *copy))
}

fn mix(rule: &Rule, of: Heritable, parents: &[&Genome], stream: &mut Stream) -> f64 {
    let theirs = Vec::from_iter(parents.iter().filter_map(|parent| parent.values.get(of).copied()));
    let Some(picked) = theirs.get(stream.below(theirs.len())) else {
        return rule.keep(stream.between(rule.founders[0], rule.founders[1]));
    };
    let mean = theirs.iter().sum::<f64>() / theirs.len() as f64;
    rule.keep(picked * rule.cross + mean * (1.0 - rule.cross) + stream.between(-rule.noise, rule.noise))
}

/// A child's one chance of a jump in a trait, and of a gift.
fn leap(realm: &Realm, who: PersonId, genome: &mut Genome, drawn: &[&Blend]) {
    let genetics = &realm.settings.genetics;
    for (part, leap, either_way) in [("trait", genetics.jump, true), ("talent", genetics.gift, false)] {
        let mut stream = stream(realm, who, ("leap", part));
        let open = Vec::from_iter(drawn.iter().filter(|blend| blend.of.named(&realm.state.names).0 == part));
        if stream.chance(leap.chance.0 * genetics.mutation)
            && let Some(blend) = open.get(stream.below(open.len()))
        {
            let by = if either_way && stream.chance(0.5) { -leap.by.0 } else { leap.by.0 };
            let value = genome.values.entry(blend.of);
            *value = Rule::of(realm, blend).keep(*value + by);
            genome.mutations.push(Mutation::Value(blend.of, by));
        }
    }
}

/// Works out what every gene shows, and then the person's own value of each of `values`.
fn express(sim: &mut Sim, who: PersonId, values: &[Heritable]) {
    let (defs, mut stream) = (sim.realm.defs.clone(), stream(&sim.realm, who, ("express", "")));
    for gene in &defs.heredity.genes {
        let realm = &sim.realm;
        let carried =
            realm.genome(who).and_then(|genome| genome.copies.get(gene.id)).map_or(&[][..], Vec::as_slice);
        let dominant = gene.alleles.iter().map(|(allele, _)| allele).find(|allele| carried.contains(allele));
        let shows = match gene.express.as_ref().map(|rule| realm.value(rule, &Cast::of(who), &mut stream)) {
            Some(Value::Text(text)) => Some(text.into()),
            _ => dominant.or(carried.first()).map(|allele| realm.state.names[*allele].clone()),
        };
        genome_mut(sim, who).shows.extend(shows.map(|shows| (gene.id, shows)));
    }
    for blend in defs.heredity.blends.iter().filter(|blend| values.contains(&blend.of)) {
        let inherited = genome_mut(sim, who).values.or(blend.of, 0.0);
        let value = blend.express.as_ref().map_or(inherited, |rule| {
            let topic = Subject::Plain(inherited.into());
            sim.realm.number(rule, &Cast::about(who, Some(&topic)), &mut stream)
        });
        let factor = value.clamp(0.0, GREATEST_FACTOR);
        match blend.of {
            Heritable::Trait(id) => profile_mut(sim, who).traits.set(id, factor.min(1.0)),
            Heritable::Talent(id) => profile_mut(sim, who).talents.set(id, factor),
            Heritable::Instinct(id) => profile_mut(sim, who).instincts.set(id, factor),
            Heritable::Look(id) => genome_mut(sim, who).looks.set(id, value),
        }
    }
}

fn genome_mut(sim: &mut Sim, who: PersonId) -> &mut Genome {
    Arc::make_mut(sim.social_mut(who).life.genome.get_or_insert_default())
}

fn profile_mut(sim: &mut Sim, who: PersonId) -> &mut Profile {
    Arc::make_mut(&mut sim.person_mut(who).profile)
}
