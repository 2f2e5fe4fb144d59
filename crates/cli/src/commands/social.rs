//! What `show` and `why` say of someone's inner life and their place among others.

use fateloom::view::{BeliefView, GrudgeView, PsycheView, RelationsView, ReputeView, TieView};
use fateloom::{Name, World};
use serde::Serialize;

use crate::failure::Result;
use crate::page::Page;
use crate::people;
use crate::words::{bar, joined, number, percent};

/// How many memories, beliefs, friends and foes are shown as text.
const SHOWN: usize = 4;

#[derive(Serialize)]
pub struct Society {
    psyche: PsycheView,
    relations: RelationsView,
    repute: ReputeView,
    grudges: Vec<GrudgeView>,
}

/// All that one person holds about another.
#[derive(Serialize)]
pub struct Opinion {
    person: Name,
    tie: TieView,
    grudge: GrudgeView,
    beliefs: Vec<BeliefView>,
}

impl Society {
    pub fn of(world: &World, person: &str) -> Result<Self> {
        Ok(Self {
            psyche: world.psyche(person)?,
            relations: world.relations(person)?,
            repute: world.repute(person)?,
            grudges: world.grudges(person)?,
        })
    }

    pub fn write(&self, page: &mut Page, world: &World) {
        let Self { psyche, relations, repute, grudges } = self;
        let name = |id: &Name| people::name(world, id);
        let gauge = |level: f64| format!("{}  {:>4}", bar(level), percent(level));
        let mut feelings = Vec::from_iter(psyche.feelings.iter().map(|feeling| &feeling.label));
        feelings.sort();
        feelings.dedup();
        let mind = [
            ("mood", format!("{}  {}", gauge(psyche.mood), psyche.emotion)),
            ("stress", gauge(psyche.stress)),
            ("feels", joined(feelings)),
        ];
        let memories = psyche.memories.iter().take(SHOWN).map(|memory| ("remembers", memory.words.clone()));
        page.section("Mind", mind.into_iter().chain(memories));

        let regard = |tie: &TieView| format!("{} {:+.2}", name(&tie.other), tie.regard);
        let standing =
            relations.standing.iter().map(|standing| format!("{}: {}", standing.group, standing.label));
        let favors = |(other, count): (&Name, &f64)| format!("{} {}", name(other), number(*count));
        page.section(
            "Among others",
            [
                ("partner", joined(relations.partner.iter().map(name))),
                (
                    "likes",
                    joined(relations.ties.iter().take(SHOWN).filter(|tie| tie.regard > 0.0).map(regard)),
                ),
                (
                    "dislikes",
                    joined(
                        relations.ties.iter().rev().take(SHOWN).filter(|tie| tie.regard < 0.0).map(regard),
                    ),
                ),
                (
                    "resents",
                    joined(
                        grudges
                            .iter()
                            .map(|grudge| format!("{} {:.2}", name(&grudge.other), grudge.strength)),
                    ),
                ),
                ("standing", joined(standing)),
                ("heat", joined((repute.heat > 0.0).then(|| number(repute.heat)))),
                ("accused by", joined(repute.accusers.iter().map(name))),
                ("owes favours", joined(repute.owes.iter().map(favors))),
            ],
        );
        write_beliefs(page, &psyche.beliefs[..psyche.beliefs.len().min(SHOWN)]);
    }
}

impl Opinion {
    pub fn of(world: &World, person: &Name, other: &Name) -> Result<Self> {
        let mut beliefs = world.psyche(person)?.beliefs;
        beliefs.retain(|belief| belief.deed.as_ref().is_some_and(|deed| deed.actor.as_ref() == Some(other)));
        Ok(Self {
            person: person.clone(),
            tie: world.tie(person, other)?,
            grudge: world.grudge(person, other)?,
            beliefs,
        })
    }

    pub fn write(&self, page: &mut Page) {
        page.line(&self.tie.why);
        if self.grudge.strength > 0.0 {
            page.line(&self.grudge.why);
        }
        write_beliefs(page, &self.beliefs);
    }
}

pub fn write_beliefs(page: &mut Page, beliefs: &[BeliefView]) {
    let row = |belief: &BeliefView| {
        let notes =
            [(belief.truth == Some(false), " It is not so."), (belief.silenced, " They are keeping quiet.")];
        let notes = String::from_iter(notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)));
        (format!("{:>4} sure", percent(belief.strength)), format!("{}{notes}", belief.why))
    };
    page.section("Beliefs", beliefs.iter().map(row));
}
