//! Stages of life, newborns and newcomers.

use fateloom_model::defs::lives::{LifeDefs, Settler, Stage};
use fateloom_model::defs::{Newcomer, Profile};
use fateloom_model::id::{MemoryId, NewcomerId, StageId, TagId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::random::Range;
use fateloom_model::settings::{Lifecycle, Settings};
use fateloom_model::spec::{PersonSpec, Resolver};

use super::fields::{effects, number, optional, range};
use super::ids::{carried, keys};
use super::{entries, table};
use crate::growth::Namer;
use crate::language::Vocabulary;
use crate::spec::PackSpec;

const BORN: &str = "born";
const LOSS: &str = "loss";
const USUAL_AGES: Range = Range { low: 20.0, high: 35.0 };

pub fn declare(spec: &PackSpec, resolver: &mut Resolver) {
    keys::<NewcomerId, _>(resolver, "newcomer", &spec.newcomer);
    resolver.names.declare::<TagId>(BORN);
    resolver.names.declare::<MemoryId>(LOSS);
    carried::<TagId>(resolver, spec.stage.values().flat_map(|stage| stage.tags.iter()));
    for template in spec.newcomer.values().map(|newcomer| &newcomer.with).chain([&spec.newborn]) {
        carried::<TagId>(resolver, template.tags.iter().flat_map(|tags| tags.iter()));
    }
}

/// The stages are the usual ones and those that the pack's own settings name.
pub fn declare_stages(resolver: &mut Resolver, settings: &Settings) {
    carried::<StageId>(resolver, Lifecycle::default().stages.keys());
    resolver.within("settings", |r| keys::<StageId, _>(r, "lifecycle.stages", &settings.lifecycle.stages));
    resolver.check("settings", settings.lifecycle.check(&resolver.names));
}

pub fn define(v: &mut Vocabulary, r: &mut Resolver, spec: &PackSpec) -> LifeDefs {
    entries(r, "stage", &spec.stage, |r, name, _| {
        if let Err(unknown) = r.look_up::<StageId>(name) {
            let help = unknown.help.clone().filter(|help| help.ends_with('?'));
            r.report(unknown.with_help(help.unwrap_or("give it an age in `lifecycle.stages`".into())));
        }
    });
    let namer = Namer::new(&spec.growth);
    LifeDefs {
        stages: table(r, "stage", &spec.stage, |r, _, stage| Stage {
            says: stage.says.clone().unwrap_or_default(),
            tags: r.coin_all("tags", &stage.tags),
            routine: optional(r, "routine", &stage.routine),
            health: number(stage.health),
            works: stage.works,
            then: effects(v, r, "then", &stage.then),
        }),
        newborn: r.within("newborn", |r| template(r, &spec.newborn)),
        newcomers: table(r, "newcomer", &spec.newcomer, |r, _, newcomer| {
            let ages = newcomer.age.map_or(USUAL_AGES, |ages| range(r, "age", ages));
            Some(Settler { ages, template: r.within("with", |r| template(r, &newcomer.with)) })
        }),
        given_names: namer.given.into_iter().map(Name::from).collect(),
        family_names: namer.family.into_iter().map(Name::from).collect(),
        born: r.names.declare(BORN),
        loss: r.names.declare(LOSS),
    }
}

fn template(resolver: &mut Resolver, spec: &PersonSpec) -> Newcomer {
    let particular = [
        ("age", spec.age.is_some()),
        ("partner", spec.partner.is_some()),
        ("parents", spec.parents.is_some()),
    ];
    for (field, _) in particular.into_iter().filter(|(_, given)| *given) {
        resolver.report(
            Mistake::impossible(format!("`{field}` cannot be the same for all of them")).under(field),
        );
    }
    spec.resolve(Profile::default(), resolver)
}
