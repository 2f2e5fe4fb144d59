//! The inputs of `lifecycle` and `genetics`.

use fateloom_model::defs::Profile;
use fateloom_model::defs::lives::Heritable;
use fateloom_model::id::{AlleleId, GeneId, Id};
use fateloom_model::input::{Birth, Depart, Pair, SetGenome};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::spec::{Amount, Named, check_id};

use super::{Outcome, cast, require_module};
use crate::core::Sim;
use crate::minds::genetics;
use crate::minds::lifecycle::{self, arrivals, couples};

pub fn pair(sim: &mut Sim, input: &Pair) -> Outcome {
    require_on(sim)?;
    require_module(sim.realm.settings.modules.relations, "relations")?;
    let (who, other) = sim.find_pair(&input.person, "other", &input.other)?;
    sim.realm.check_couple(who, other)?;
    if sim.realm.partner(who) == Some(other) {
        return Err(Mistake::impossible("they are partners already"));
    }
    couples::pair(sim, who, other);
    Ok(())
}

pub fn birth(sim: &mut Sim, input: &Birth) -> Outcome {
    require_on(sim)?;
    if input.parents.len() > Profile::MOST_PARENTS {
        return Err(Mistake::expected("at most two parents", input.parents.len()).under("parents"));
    }
    if input.with.parents.is_some() {
        return Err(Mistake::impossible("give `parents` beside `with`").under("parents").under("with"));
    }
    let parents = input.parents.iter().map(|name| sim.find_person("parents", name));
    let parents = parents.collect::<Result<Vec<_>, _>>()?;
    let realm = &sim.realm;
    let minor = parents.iter().find(|who| !realm.is_grown(**who));
    let sound = match (&parents[..], minor) {
        (&[one, other], _) if one == other => Err(Mistake::impossible("it takes two different people")),
        (_, Some(minor)) => {
            let name = &realm.person(*minor).profile.name;
            Err(Mistake::impossible(format!("{name} is too young to have a child")))
        }
        (&[one, other], _) => realm.check_couple(one, other),
        _ => Ok(()),
    };
    sound.map_err(|mistake| mistake.under("parents"))?;
    let id = input.id.clone().unwrap_or_else(|| arrivals::next_id(realm, arrivals::BORN));
    cast::check_new_id(sim, &id)?;

    let mut child = arrivals::newborn(realm, &id, &parents);
    let (given, names) = cast::resolve(sim, Profile::clone(&child.profile), &input.with)?;
    sim.adopt_names(names);
    child.overlay(given);
    arrivals::deliver(sim, &id, child);
    Ok(())
}

pub fn depart(sim: &mut Sim, input: &Depart) -> Outcome {
    require_on(sim)?;
    let who = sim.find_person("person", &input.person)?;
    input.why.as_deref().map_or(Ok(()), check_id).map_err(|mistake| mistake.under("why"))?;
    let went = match input.dies {
        true => lifecycle::die(sim, who, input.why.as_deref().unwrap_or(lifecycle::DIED)),
        false => lifecycle::leave(sim, who, input.why.as_deref().unwrap_or(lifecycle::LEFT)),
    };
    let (state, help) = match sim.person(who).offline {
        true => ("offline", "use `remove_person`"),
        false => ("essential", "patch `essential` to false first"),
    };
    let safe = Mistake::impossible(format!("{} is {state}", sim.person(who).profile.name));
    if went { Ok(()) } else { Err(safe.with_help(help).under("person")) }
}

pub fn set_genome(sim: &mut Sim, input: &SetGenome) -> Outcome {
    require_module(sim.realm.settings.modules.genetics, "genetics")?;
    let who = sim.find_person("person", &input.person)?;
    let genes = input.genes.iter().map(|(gene, alleles)| copies(sim, gene, alleles));
    let genes = genes.collect::<Result<Vec<_>, _>>().map_err(|mistake| mistake.under("genes"))?;
    let values = [
        values(sim, "traits", &input.traits, Heritable::Trait)?,
        values(sim, "talents", &input.talents, Heritable::Talent)?,
        values(sim, "instincts", &input.instincts, Heritable::Instinct)?,
        values(sim, "looks", &input.looks, Heritable::Look)?,
    ];
    genetics::overwrite(sim, who, genes, &values.concat());
    Ok(())
}

fn copies(sim: &Sim, name: &Name, written: &[Name]) -> Result<(GeneId, Vec<AlleleId>), Mistake> {
    let (id, names) = (sim.find(name, name)?, &sim.realm.state.names);
    let gene = sim.realm.defs.heredity.gene(id).ok_or_else(|| Mistake::unknown("gene", name, []))?;
    if ![1, gene.copies].contains(&written.len()) {
        let wanted = format!("one allele, or one for each of its {} copies", gene.copies);
        return Err(Mistake::expected(wanted, written.len()).under(name));
    }
    let own = || gene.alleles.iter().map(|(allele, _)| *allele);
    let find = |wanted: &Name| {
        let unknown = || Mistake::unknown("allele", wanted, own().map(|it| names[it].as_str())).under(name);
        own().find(|allele| names[*allele] == *wanted).ok_or_else(unknown)
    };
    Ok((id, written.iter().cycle().take(gene.copies).map(find).collect::<Result<_, _>>()?))
}

fn values<I: Id>(
    sim: &Sim,
    field: &str,
    written: &Named<Amount>,
    heritable: fn(I) -> Heritable,
) -> Result<Vec<(Heritable, f64)>, Mistake> {
    let value = |(name, value): (&Name, &Amount)| {
        let blend = sim.realm.defs.heredity.blend(heritable(sim.find(name, name)?));
        let blend = blend.ok_or_else(|| {
            Mistake::impossible(format!("`{name}` is not inherited"))
                .with_help(format!("list it in `[blend.{field}]`"))
        })?;
        let [low, high] = genetics::Rule::of(&sim.realm, blend).bounds;
        let outside = || Mistake::expected(format!("a number from {low} to {high}"), value.0).under(name);
        (low..=high).contains(&value.0).then_some((blend.of, value.0)).ok_or_else(outside)
    };
    written.iter().map(value).collect::<Result<_, Mistake>>().map_err(|mistake| mistake.under(field))
}

fn require_on(sim: &Sim) -> Outcome {
    require_module(sim.realm.settings.modules.lifecycle, "lifecycle")
}
