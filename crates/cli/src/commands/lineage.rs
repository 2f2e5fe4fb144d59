//! What `show` says of someone's family and what they have inherited.

use fateloom::view::{GenomeView, LifeView};
use fateloom::{Name, World};
use serde::Serialize;

use crate::failure::Result;
use crate::page::Page;
use crate::people;
use crate::words::{joined, number};

#[derive(Serialize)]
pub struct Lineage {
    life: LifeView,
    genome: Option<GenomeView>,
}

impl Lineage {
    pub fn of(world: &World, person: &str) -> Result<Self> {
        Ok(Self { life: world.life(person)?, genome: world.genome(person)? })
    }

    pub fn write(&self, page: &mut Page, world: &World) {
        let Self { life, genome } = self;
        let names = |ids: &[Name]| joined(ids.iter().map(|id| people::name(world, id)));
        let genes = genome.iter().flat_map(|genome| &genome.genes).map(|(gene, held)| {
            format!("{gene} {} ({})", held.shows.as_deref().unwrap_or("unknown"), held.copies.join("/"))
        });
        let looks =
            genome.iter().flat_map(|it| &it.looks).map(|(look, value)| format!("{look} {}", number(*value)));
        let departure = life.departure.iter();
        let rows = [
            ("parents", names(&life.parents)),
            ("children", names(&life.children)),
            ("wants", joined(life.seeks_work.then_some("work"))),
            ("genes", joined(genes)),
            ("looks", joined(looks)),
            ("gone", joined(departure.clone().map(|it| format!("{}: {}", world.date(it.minute), it.why)))),
            ("heir", names(&Vec::from_iter(departure.filter_map(|it| it.heir.clone())))),
        ];
        if rows.iter().any(|(_, text)| !text.is_empty()) {
            page.section("Life", [("stage", joined(&life.stage))].into_iter().chain(rows));
        }
    }
}
