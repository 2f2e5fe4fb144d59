//! The checks on families, genomes and storylets. Each runs only for a pack that has what it checks.

use fateloom_model::defs::director::Pacing;
use fateloom_model::event::Event;
use fateloom_model::realm::Realm;

use super::Check;
use crate::world::World;

pub fn checks<'a>(world: &World) -> Vec<Box<dyn Check + 'a>> {
    let defs = &world.realm().defs;
    let all: [(bool, Invariant); 3] = [
        (world.realm().settings.modules.lifecycle, Invariant { name: "families", faults: families }),
        (!defs.heredity.is_empty(), Invariant { name: "genomes", faults: genomes }),
        (!defs.director.order.is_empty(), Invariant { name: "pacing", faults: pacing }),
    ];
    all.into_iter().filter(|(is_used, _)| *is_used).map(|(_, check)| Box::new(check) as _).collect()
}

struct Invariant {
    name: &'static str,
    faults: fn(&Realm) -> Vec<String>,
}

impl Check for Invariant {
    fn name(&self) -> &str {
        self.name
    }

    fn sample(&mut self, world: &World, _: &[Event], failures: &mut Vec<String>) {
        for fault in (self.faults)(world.realm()) {
            if !failures.contains(&fault) {
                failures.push(fault);
            }
        }
    }
}

/// No couple is of one blood or under age, no child is older than a parent, and nobody born is homeless.
fn families(realm: &Realm) -> Vec<String> {
    let mut faults = Vec::new();
    for who in realm.remaining() {
        let (name, profile) = (realm.name(who), &realm.person(who).profile);
        if let Some(Err(unfit)) =
            realm.partner(who).filter(|it| who < *it).map(|it| realm.check_couple(who, it))
        {
            faults.push(format!("{name} has a partner, but {unfit}"));
        }
        for parent in profile.parents.iter().filter(|parent| realm.remains(**parent)) {
            if realm.age_of(*parent) <= realm.age_of(who) && !profile.ageless {
                faults.push(format!("{name} is no younger than their parent {}", realm.name(*parent)));
            }
        }
        if profile.home.is_none() && profile.tags.contains(&realm.defs.lives.born) {
            faults.push(format!("{name} was born with no home"));
        }
    }
    faults
}

/// Whoever has a genome carries only alleles that the pack declares, as many as it says.
fn genomes(realm: &Realm) -> Vec<String> {
    let mut faults = Vec::new();
    for (who, genome) in realm.remaining().filter_map(|who| Some((who, realm.genome(who)?))) {
        for gene in &realm.defs.heredity.genes {
            let copies = genome.copies.get(gene.id).into_iter().flatten();
            if copies.filter(|copy| gene.alleles.iter().any(|(allele, _)| allele == *copy)).count()
                != gene.copies
            {
                faults.push(format!("{} lacks a copy of `{}`", realm.name(who), realm.name(gene.id)));
            }
        }
    }
    faults
}

/// No subject is kept in its fade for over a week, by storylets that go on bumping it.
fn pacing(realm: &Realm) -> Vec<String> {
    const LONGEST_DAYS: f64 = 7.0;
    let tensions = realm.state.director.tensions.iter();
    let stuck =
        tensions.filter(|(_, it)| it.phase == Pacing::Fade && (realm.now() - it.since).days() > LONGEST_DAYS);
    stuck.map(|(subject, _)| format!("`{}` has not got to relax for a week", realm.name(*subject))).collect()
}
