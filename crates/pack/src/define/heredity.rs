//! Genes and blended values.

use fateloom_model::defs::lives::{Blend, Gene, Heredity, Heritable};
use fateloom_model::id::{GeneId, Id, LookId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::settings::{Blending, Settings};
use fateloom_model::spec::{Named, Resolver};

use super::entries;
use super::fields::{each, expression, noted, number};
use super::ids::keys;
use crate::language::{Type, Vocabulary};
use crate::spec::{BlendSpec, GeneSpec, PackSpec};

pub fn declare(spec: &PackSpec, resolver: &mut Resolver, vocabulary: &mut Vocabulary) {
    keys::<GeneId, _>(resolver, "gene", &spec.gene);
    resolver.within("blend", |resolver| keys::<LookId, _>(resolver, "looks", &spec.blend.looks));
    entries(resolver, "gene", &spec.gene, |resolver, name, gene| {
        let id = resolver.names.declare(name);
        let alleles = resolver.coin_all("alleles", &gene.alleles);
        vocabulary.alleles.extend(alleles.into_iter().map(|allele| (id, allele)));
    });
}

pub fn define(v: &mut Vocabulary, r: &mut Resolver, spec: &PackSpec, settings: &Settings) -> Heredity {
    r.check("settings", settings.genetics.check());
    let blends = r.within("blend", |r| {
        [
            blends(v, r, "traits", &spec.blend.traits, Heritable::Trait),
            blends(v, r, "talents", &spec.blend.talents, Heritable::Talent),
            blends(v, r, "instincts", &spec.blend.instincts, Heritable::Instinct),
            blends(v, r, "looks", &spec.blend.looks, Heritable::Look),
        ]
    });
    Heredity {
        genes: entries(r, "gene", &spec.gene, |r, id, spec| gene(v, r, id, spec)),
        blends: blends.concat(),
    }
}

fn gene(v: &mut Vocabulary, r: &mut Resolver, id: &Name, spec: &GeneSpec) -> Gene {
    if spec.alleles.is_empty() {
        let bare = Mistake::impossible(format!("the gene `{id}` has no alleles"));
        r.report(bare.with_help(r#"list them, the most dominant first: `alleles = ["brown", "blue"]`"#));
    } else if !spec.weights.is_empty() && spec.weights.len() != spec.alleles.len() {
        let each_one = format!("a weight for each of {} alleles", spec.alleles.len());
        r.report(Mistake::expected(each_one, spec.weights.len()).under("weights"));
    } else if !spec.weights.is_empty() && spec.weights.iter().all(|weight| weight.0 == 0.0) {
        r.report(Mistake::expected("some weight above 0", "none").under("weights"));
    }
    let copies = spec.copies.map_or(2, |copies| copies.0 as usize);
    if copies == 0 {
        r.report(Mistake::expected("1 or 2", 0).under("copies"));
    }
    let mut seen = std::collections::BTreeSet::new();
    let alleles = each(r, "alleles", &spec.alleles, |r, name| {
        if !seen.insert(name.clone()) {
            r.report(Mistake::impossible(format!("`{name}` is listed twice")));
        }
        r.names.get(name)
    });
    let weights = spec.weights.iter().map(|weight| weight.0).chain(std::iter::repeat(1.0));
    Gene {
        id: r.names.declare(id),
        alleles: alleles.into_iter().zip(weights).collect(),
        copies,
        mutate: number(spec.mutate).unwrap_or(0.0),
        express: expression(v, r, "express", spec.express.as_ref(), Type::Text),
    }
}

fn blends<I: Id>(
    v: &mut Vocabulary,
    r: &mut Resolver,
    section: &str,
    written: &Named<BlendSpec>,
    heritable: fn(I) -> Heritable,
) -> Vec<Blend> {
    let blends = entries(r, section, written, |r, name, spec| {
        let blending = Blending::of(spec.founders, spec.bounds, spec.cross, spec.noise);
        noted(r, blending.check());
        let express = expression(v, r, "express", spec.express.as_ref(), Type::Number);
        Some(Blend { of: heritable(noted(r, r.look_up(name))?), blending, round: spec.round, express })
    });
    blends.into_iter().flatten().collect()
}
