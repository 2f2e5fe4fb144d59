//! `fateloom show`

use fateloom::combat::{CombatantView, FightView};
use fateloom::view::{Description, Line, PersonView, PlaceView, PoolView, Presence, SlotView};
use fateloom::{EventKind, LogFilter, Name, World};
use serde::Serialize;

use super::books::Books;
use super::combat::sheet;
use super::livelihood::Livelihood;
use super::social::Society;
use crate::failure::Result;
use crate::options::SavedWorld;
use crate::page::Column::{Left, Right};
use crate::page::Page;
use crate::people::{self, place_name};
use crate::reply::{Format, Reply};
use crate::words::{bar, capitalised, count, joined, number, percent, some_of, told_at};

/// How many lines of someone's chronicle are shown as text.
const LATELY: usize = 12;
/// Steps on the way to an act, which the line for the act sums up.
const STEPS: [EventKind; 4] = [EventKind::SetOut, EventKind::Arrived, EventKind::Started, EventKind::Met];

#[derive(clap::Args)]
pub struct Args {
    /// An id, a name or a first name [default: everyone]
    person: Option<String>,
    /// Show a place instead
    #[arg(long, value_name = "ID", conflicts_with = "person")]
    place: Option<String>,
    /// Show the money and what is being made instead
    #[arg(long, conflicts_with_all = ["person", "place"])]
    economy: bool,
    #[command(flatten)]
    world: SavedWorld,
}

#[derive(Serialize)]
struct Everyone {
    minute: f64,
    people: Vec<PersonView>,
    fights: Vec<FightView>,
}

#[derive(Serialize)]
struct Portrait {
    #[serde(flatten)]
    person: Description,
    #[serde(flatten)]
    society: Society,
    #[serde(flatten)]
    livelihood: Livelihood,
    ventures: fateloom::activities::VenturerView,
    #[serde(flatten)]
    health: super::health::Health,
    lineage: super::lineage::Lineage,
    /// None for someone who has left for good.
    combat: Option<CombatantView>,
    chronicle: Vec<Line>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let world = self.world.open()?;
        if self.economy {
            let books = Books::of(&world);
            return Ok(format.reply(&books, |page| books.write(page, &world)));
        }
        if let Some(place) = &self.place {
            let place = world.place(place)?;
            return Ok(format.reply(&place, |page| write_place(page, &world, &place)));
        }
        let Some(person) = &self.person else {
            let fights = world.fights().into_iter().flat_map(|number| world.fight(Some(number))).collect();
            let everyone = Everyone { minute: world.minute(), people: world.people(), fights };
            return Ok(format.reply(&everyone, |page| {
                write_everyone(page, &world, &everyone.people);
                everyone.fights.iter().for_each(|fight| sheet::write_fight(page, &world, fight));
            }));
        };
        let id = people::find(&world, person)?;
        let portrait = Portrait {
            person: world.describe(&id)?,
            society: Society::of(&world, &id)?,
            livelihood: Livelihood::of(&world, &id)?,
            ventures: world.venturer(&id)?,
            health: super::health::Health::of(&world, &id)?,
            lineage: super::lineage::Lineage::of(&world, &id)?,
            combat: world.combatant(&id).ok(),
            chronicle: world.chronicle(&id)?,
        };
        let mut events = world.log(&LogFilter::default().person(&id))?;
        events.retain(|event| !STEPS.contains(&event.what.kind()));
        events.sort_by(|a, b| told_at(a).total_cmp(&told_at(b)));
        let lately = events.iter().skip(events.len().saturating_sub(LATELY));
        Ok(format.reply(&portrait, |page| {
            if portrait.person.glance.status == Presence::Gone {
                page.heading(&portrait.person.glance.name);
                return portrait.lineage.write(page, &world);
            }
            write_person(page, &world, &portrait.person);
            portrait.livelihood.write(page, &world);
            super::activities::working::write_venturer(page, &world, &portrait.ventures);
            portrait.lineage.write(page, &world);
            portrait.health.write(page, &world);
            portrait.combat.iter().for_each(|combatant| sheet::write_combatant(page, &world, combatant));
            portrait.society.write(page, &world);
            page.section("Lately", lately.map(|event| (world.date(told_at(event)), world.phrase(event))));
        }))
    }
}

fn write_everyone(page: &mut Page, world: &World, people: &[PersonView]) {
    let population = count(people.len(), "person", "people");
    page.heading(format!("{}, {}: {population}", world.pack().title(), world.date(world.minute())));
    let row = |person: &PersonView| [person.id.to_string(), person.name.to_string(), person.doing.clone()];
    page.table([Left("id"), Left("name"), Left("doing")], people.iter().map(row));
}

fn write_person(page: &mut Page, world: &World, person: &Description) {
    let place = |id: &Option<Name>| joined(id.iter().map(|id| place_name(world, id)));
    let pool = |pool: PoolView| format!("{:.0} of {:.0}", pool.left, pool.full);
    let until =
        |minute: Option<f64>| minute.map_or(String::new(), |end| format!(" until {}", world.date(end)));
    let work = person.work.as_ref().map_or(String::new(), |work| format!(" at {}", place_name(world, work)));
    let flags = [("player", person.player), ("essential", person.essential)];
    let flags = flags.into_iter().filter_map(|(flag, set)| set.then_some(flag));

    page.heading(format!("{} ({}), aged {}", person.glance.name, person.glance.id, person.age.floor()));
    if !person.about.is_empty() {
        page.line(&person.about);
    }
    page.gap();
    page.list([
        ("now", format!("{}, {}", world.date(world.minute()), person.glance.doing)),
        (
            "orders",
            joined(person.directive.iter().map(|order| world.label(&order.action) + &until(order.deadline))),
        ),
        ("follows", joined(person.leader.iter().map(|leader| people::name(world, leader)))),
        (
            "is",
            joined(person.lingering.iter().map(|effect| format!("{}{}", effect.label, until(effect.until)))),
        ),
        ("home", place(&person.home)),
        ("job", joined(person.job.iter().map(|job| format!("{job}{work}")))),
        ("routine", joined(&person.routine)),
        ("health", pool(person.health)),
        ("endurance", pool(person.endurance)),
        ("tags", joined(flags.chain(person.tags.iter().map(Name::as_str)))),
        ("groups", joined(&person.groups)),
        ("traits", amounts(&person.traits)),
        ("values", amounts(&person.values)),
        ("has", amounts(person.variables.iter().chain(&person.items).filter(|(_, amount)| **amount != 0.0))),
    ]);

    let needs = person.needs.iter().map(|need| {
        let urgent = if need.urgent { "urgent" } else { "" };
        (&need.label, format!("{}  {:>4}  {urgent}", bar(need.level), percent(need.level)))
    });
    page.section("Needs", needs);
    let skills = person.skills.iter().map(|skill| {
        (
            &skill.label,
            format!(
                "{}  {:>4.0}  {}",
                bar(skill.level / skill.max),
                skill.level.floor(),
                joined(&skill.title)
            ),
        )
    });
    page.section("Skills", skills);
    let wishes = person.wishes.iter().map(|wish| {
        (
            if wish.dream { "dream" } else { "wish" },
            format!("to {}, since {}", wish.label, world.date(wish.since)),
        )
    });
    page.section("Wishes", wishes);
}

fn write_place(page: &mut Page, world: &World, place: &PlaceView) {
    let slot = |(kind, slot): (&Name, &SlotView)| match slot.capacity {
        Some(capacity) => format!("{kind} {} of {capacity} taken", slot.taken),
        None => format!("{kind} {} taken", slot.taken),
    };
    let present: Vec<String> = place.people.iter().map(|person| people::name(world, person)).collect();
    page.heading(format!("{} ({})", capitalised(&place_name(world, &place.id)), place.id));
    page.list([
        ("now", format!("{}, {}", world.date(world.minute()), if place.open { "open" } else { "closed" })),
        ("present", if present.is_empty() { "nobody".to_owned() } else { some_of(&present, 30) }),
        ("inside", joined(&place.parent)),
        ("region", place.region.to_string()),
        ("copy of", joined(&place.copy_of)),
        ("owner", joined(place.owner.iter().map(|owner| people::name(world, owner)))),
        ("tags", joined(&place.tags)),
        ("quality", number(place.quality)),
        ("slots", joined(place.slots.iter().map(slot))),
        ("stock", amounts(&place.stock)),
    ]);
    if !place.links.is_empty() {
        page.heading("Links");
        let rows = place
            .links
            .iter()
            .map(|link| [link.to.to_string(), number(link.minutes), link.difficulty.to_string()]);
        page.table([Left("to"), Right("minutes"), Right("difficulty")], rows);
    }
}

fn amounts<'a>(amounts: impl IntoIterator<Item = (&'a Name, &'a f64)>) -> String {
    joined(amounts.into_iter().map(|(name, amount)| format!("{name} {}", number(*amount))))
}
