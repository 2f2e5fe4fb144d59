//! From a pack as written to its definitions, with names as ids and expressions compiled.

mod actions;
mod activities;
mod barks;
mod combat;
mod declare;
mod dialogue;
mod director;
mod economy;
mod exchanges;
mod fields;
mod harm;
mod heredity;
mod ids;
mod illness;
pub mod lab;
pub mod late;
mod lives;
mod planner;
mod schedule;
mod social;
mod tables;
mod tiers;
mod ventures;
mod wants;

use std::sync::Arc;

use fateloom_model::collections::{Ordered, Sparse, Table};
use fateloom_model::defs::{Defs, Newcomer, Profile, Skill};
use fateloom_model::event::EventKind;
use fateloom_model::id::{Id, Kind, PersonId, PlaceId, SkillId};
use fateloom_model::map::{Exit, Layout, Link, Place};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::names::Names;
use fateloom_model::settings::{Setting, Settings};
use fateloom_model::spec::{Named, Resolver, check_id};
use fields::{each, optional};
use schedule::Week;

use crate::language::Dice;
use crate::spec::PackSpec;

const UNTITLED: &str = "Untitled";

/// A pack's definitions, which are sound only if there are no mistakes.
pub struct Defined {
    pub defs: Defs,

    pub mistakes: Vec<Mistake>,
}

/// Resolves `spec`. A name that has an id in `names` keeps it.
pub fn define(spec: &PackSpec, names: Names) -> Defined {
    let spec = &*tiers::with_graded_goods(harm::furnished(spec));
    let mut resolver = Resolver::new(names);
    let mut vocabulary = declare::declare(spec, &mut resolver);
    vocabulary.dice = Dice::new(tables::tables(&mut resolver, &spec.table));
    let (v, r) = (&mut vocabulary, &mut resolver);

    let settings = settings(r, spec);
    lives::declare_stages(r, &settings);
    let week = Week::new(r, settings.core.week, &spec.weekdays);
    let mut skills = table(r, "skill", &spec.skill, |r, id, skill| wants::skill(v, r, id, skill));
    for (id, name, _) in SkillId::BUILT_IN.into_iter().filter(|(_, name, _)| !spec.skill.contains_key(*name))
    {
        *skills.entry(id) = wants::plain_skill(r, name);
    }
    let layout = layout(r, spec);
    check_growth(r, spec);
    let mut people = people(r, spec, &skills);
    social::check_partners(r, spec, &people, &settings.relations);
    let authority = social::authority(r, spec);
    let courses = illness::define(v, r, spec);
    let mut defs = Defs {
        title: title(spec).into(),
        weekdays: spec.weekdays.to_vec(),
        needs: table(r, "need", &spec.need, |r, id, need| wants::need(r, id, need)),
        pastimes: table(r, "pastime", &spec.pastime, |_, _, pastime| wants::pastime(pastime)),
        wishes: table(r, "wish", &spec.wish, |r, id, wish| wants::wish(v, r, id, wish)),
        actions: {
            let plain = table(r, "action", &spec.action, |r, id, action| actions::action(v, r, id, action));
            planner::with_tasks(v, r, spec, plain)
        },
        slots: table(r, "slot", &spec.slot, |r, _, slot| actions::slot(v, r, slot)),
        verbs: table(r, "verb", &spec.verb, |r, id, verb| social::verb(v, r, authority, id, verb)),
        feelings: social::feelings(v, r, spec),
        breaks: table(r, "break", &spec.breakdown, |r, id, each| social::breakdown(v, r, id, each)),
        barks: barks::define(v, r, spec),
        lives: lives::define(v, r, spec),
        director: director::define(v, r, spec),
        heredity: heredity::define(v, r, spec, &settings),
        dialogue: dialogue::define(v, r, spec),
        economy: economy::define(r, spec),
        planner: Default::default(),
        memories: table(r, "memory", &spec.memory, |r, id, memory| social::memory(r, id, memory)),
        groups: table(r, "group", &spec.group, |r, id, group| social::group(r, &mut people, id, group)),
        repertoire: exchanges::repertoire(v, r, spec),
        authority,
        local_groups: Default::default(),
        lingering: table(r, "lingering", &spec.lingering, |r, id, effect| {
            actions::lingering(v, r, id, effect)
        }),
        courses: Table::default(),
        armory: harm::armory(v, r, spec),
        combat: combat::define(r, spec),
        activities: activities::define(v, r, spec),
        jobs: table(r, "job", &spec.job, |r, id, job| schedule::job(&week, r, id, job)),
        routines: table(r, "routine", &spec.routine, |r, _, routine| schedule::routine(&week, v, r, routine)),
        regions: table(r, "region", &spec.region, |r, _, region| schedule::region(r, region)),
        people,
        facts: spec.facts.iter().map(|(id, fact)| (r.names.declare(id), fact.clone())).collect(),
        story: story(r, spec),
        metrics: entries(r, "metric", &spec.metric, |r, name, spec| lab::metric(v, r, name, spec))
            .into_iter()
            .flatten()
            .collect(),
        tables: std::mem::take(&mut vocabulary.dice).tables,
        layout: Arc::new(layout),
        skills,
        settings,
        names: resolver.names,
    };
    courses.add_to(&mut defs);
    let misnamed = fateloom_model::realm::harm::Usages::check(&defs.settings, &defs).err();
    resolver.mistakes.extend(misnamed.map(|mistake| mistake.under("settings")));
    let (_, misnamed) = late::etiquette(&defs, &defs.settings.dialogue);
    resolver.mistakes.extend(misnamed.into_iter().map(|mistake| mistake.under("settings")));
    exchanges::complete(&mut defs, spec, &mut resolver.mistakes);
    planner::complete(&mut defs, spec);
    Defined { defs, mistakes: resolver.mistakes }
}

pub fn title(spec: &PackSpec) -> &str {
    spec.title.as_deref().filter(|title| !title.is_empty()).unwrap_or(UNTITLED)
}

/// Gives every id a row, retired ones included, and puts people in order of id.
pub fn finish(defs: &mut Defs) {
    defs.names.revive_open_kinds();
    let names = &defs.names;
    defs.needs.grow_to(names.count(Kind::Need));
    defs.actions.grow_to(names.count(Kind::Action));
    defs.routines.grow_to(names.count(Kind::Routine));
    defs.jobs.grow_to(names.count(Kind::Job));
    defs.skills.grow_to(names.count(Kind::Skill));
    defs.pastimes.grow_to(names.count(Kind::Pastime));
    defs.wishes.grow_to(names.count(Kind::Wish));
    defs.lingering.grow_to(names.count(Kind::Lingering));
    defs.verbs.grow_to(names.count(Kind::Verb));
    defs.feelings.grow_to(names.count(Kind::Feeling));
    defs.breaks.grow_to(names.count(Kind::Break));
    defs.director.storylets.grow_to(names.count(Kind::Storylet));
    defs.director.decks.grow_to(names.count(Kind::Deck));
    defs.barks.lines.grow_to(names.count(Kind::Line));
    defs.barks.acts.grow_to(names.count(Kind::SocialAct));
    defs.dialogue.threads.grow_to(names.count(Kind::Thread));
    defs.dialogue.beats.grow_to(names.count(Kind::Beat));
    defs.dialogue.promises.grow_to(names.count(Kind::Promise));
    defs.dialogue.learned.grow_to(names.count(Kind::Learned));
    defs.slots.grow_to(names.count(Kind::Slot));
    defs.activities.types.grow_to(names.count(Kind::ActivityType));
    defs.activities.ventures.grow_to(names.count(Kind::Venture));
    defs.regions.grow_to(names.count(Kind::Region));
    Arc::make_mut(&mut defs.layout).places.grow_to(names.count(Kind::Place));
    defs.people.order_by_key(|(id, _)| *id);
}

/// Reads each entry of a section, in the order written.
fn entries<S, T>(
    resolver: &mut Resolver,
    section: &str,
    written: &Named<S>,
    mut read: impl FnMut(&mut Resolver, &Name, &S) -> T,
) -> Vec<T> {
    resolver.within(section, |resolver| {
        written.iter().map(|(id, spec)| resolver.within(id, |resolver| read(resolver, id, spec))).collect()
    })
}

fn table<I: Id, S, T: Default>(
    resolver: &mut Resolver,
    section: &str,
    written: &Named<S>,
    mut read: impl FnMut(&mut Resolver, &Name, &S) -> T,
) -> Table<I, T> {
    let mut table = Table::default();
    entries(resolver, section, written, |resolver, id, spec| {
        let row = read(resolver, id, spec);
        *table.entry(resolver.names.declare(id)) = row;
    });
    table
}

fn settings(resolver: &mut Resolver, spec: &PackSpec) -> Settings {
    let mut settings = Settings::default();
    for (key, value) in spec.settings.iter() {
        let setting = Setting::find(key).map_err(|mistake| mistake.under(key));
        resolver.check("settings", setting.and_then(|setting| setting.set(&mut settings, value)));
    }
    settings
}

fn story(resolver: &mut Resolver, spec: &PackSpec) -> Sparse<EventKind, f64> {
    let logged = || EventKind::ALL.iter().copied().filter(|kind| kind.weight().is_some());
    let weights = entries(resolver, "story", &spec.story, |resolver, name, weight| {
        let kind = logged().find(|kind| *name == kind.name());
        if kind.is_none() {
            resolver.report(Mistake::unknown("kind of logged event", name, logged().map(|kind| kind.name())));
        }
        Some((kind?, weight.0))
    });
    weights.into_iter().flatten().collect()
}

fn layout(resolver: &mut Resolver, spec: &PackSpec) -> Layout {
    let mut layout = Layout::default();
    entries(resolver, "place", &spec.place, |resolver, name, written| {
        let id = resolver.names.declare(name);
        *layout.places.entry(id) = written.resolve(Place::named(name), resolver);
        check_parent(resolver, &mut layout, id);
    });
    // A place can end up too deep by what is later put around its parent.
    entries(resolver, "place", &spec.place, |resolver, name, _| {
        let id = resolver.names.declare(name);
        check_parent(resolver, &mut layout, id);
    });
    each(resolver, "link", &spec.link, |resolver, link| {
        link.resolve(resolver)
            .into_iter()
            .for_each(|(exit, link)| add_link(resolver, &mut layout, exit, link));
        Some(())
    });
    layout
}

/// A later link takes the place of an earlier one between the same places, but not of one to elsewhere.
fn add_link(resolver: &mut Resolver, layout: &mut Layout, exit: Exit, link: Link) {
    if let Some((rival, direction)) =
        layout.rivals(exit).find(|rival| rival.to != exit.to).zip(exit.direction)
    {
        let [from, to] = rival.ends().map(|place| &resolver.names[place]);
        let taken = Mistake::impossible(format!("{direction} from `{from}` already leads to `{to}`"));
        resolver.report(
            taken
                .with_help("a two-way link also takes the opposite direction at its far end")
                .under("direction"),
        );
    }
    layout.put_link(exit, link);
}

/// Takes a place out of a parent that it cannot be in, so that a circle is reported once.
fn check_parent(resolver: &mut Resolver, layout: &mut Layout, place: PlaceId) {
    if let Some(parent) = layout.places[place].parent
        && resolver.check("parent", layout.check_parent(place, parent, &resolver.names)).is_none()
    {
        layout.places[place].parent = None;
    }
}

fn people(
    resolver: &mut Resolver,
    spec: &PackSpec,
    skills: &Table<SkillId, Skill>,
) -> Vec<(PersonId, Newcomer)> {
    if let Some(first) = spec.person.keys().next().filter(|_| spec.place.is_empty()) {
        let nowhere = Mistake::impossible("there are people, but no place for them to be");
        resolver.report(nowhere.with_help("add one, such as `[place.square]`").under(first).under("person"));
    }
    entries(resolver, "person", &spec.person, |resolver, id, written| {
        let newcomer = written.resolve(Profile::named(id), resolver);
        resolver.within("skills", |resolver| {
            for &(skill, level) in &newcomer.skills {
                wants::check_level(resolver, &resolver.names[skill].clone(), level, skills[skill].max);
            }
        });
        (resolver.names.declare(id), newcomer)
    })
}

/// Growth is checked whether or not it is asked for, so that a valid pack always grows.
fn check_growth(resolver: &mut Resolver, spec: &PackSpec) {
    let growth = &spec.growth;
    resolver.within("growth", |resolver| {
        optional::<PlaceId>(resolver, "gate", &growth.gate);
        for (field, names) in [
            ("given_names", &growth.given_names),
            ("family_names", &growth.family_names),
            ("district_names", &growth.district_names),
        ] {
            each(resolver, field, names, |resolver, name| fields::noted(resolver, check_id(name)));
        }
    });
}
