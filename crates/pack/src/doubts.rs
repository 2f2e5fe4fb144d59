//! What is allowed in a pack but probably not meant.

use std::collections::{BTreeMap, BTreeSet};

use fateloom_model::collections::Filed;
use fateloom_model::defs::planner::Method;
use fateloom_model::defs::{Action, Defs, Goal, Plan, Spot};
use fateloom_model::expr::{Effect, Field};
use fateloom_model::id::{ActionId, LearnedId, NeedId, PlaceId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;

pub fn doubts(defs: &Defs) -> Vec<Mistake> {
    [
        unrelieved_needs,
        unreachable_places,
        still_currents,
        idle_obstacles,
        idle_actions,
        homeless_people,
        idle_strangers,
        wordless_beats,
        unknown_blanks,
    ]
    .iter()
    .flat_map(|check| check(defs))
    .collect()
}

fn doubt(section: &str, id: &Name, what: &str, help: &str) -> Mistake {
    Mistake::impossible(format!("the {section} `{id}` {what}")).with_help(help).under(id).under(section)
}

fn unrelieved_needs(defs: &Defs) -> Vec<Mistake> {
    let mut relieved = BTreeSet::new();
    for (_, action) in defs.actions.iter() {
        relieved
            .extend(action.relieves.iter().filter(|(_, relief)| relief.high > 0.0).map(|(need, _)| *need));
        relieved.extend(action.then.iter().flat_map(needs_changed));
    }
    relieved.extend(defs.economy.goods.iter().flat_map(|(_, good)| &good.satisfies).map(|(need, _)| *need));
    let unrelieved = defs.needs.iter().filter(|(id, need)| need.rise > 0.0 && !relieved.contains(id));
    let help = "list it in the `relieves` of an action";
    unrelieved.map(|(id, _)| doubt("need", &defs.names[id], "rises, but nothing relieves it", help)).collect()
}

fn needs_changed(effect: &Effect) -> Vec<NeedId> {
    match effect {
        Effect::Change { field: Field::Need(need), .. } => vec![*need],
        Effect::If(_, inner) | Effect::As(_, inner) => needs_changed(inner),
        Effect::Check { success, failure, .. } => {
            success.iter().chain(&**failure).flat_map(needs_changed).collect()
        }
        _ => Vec::new(),
    }
}

fn still_currents(defs: &Defs) -> Vec<Mistake> {
    let layout = &defs.layout;
    let still = layout.places.iter().filter_map(|(id, place)| {
        let direction = place.current.as_ref()?.direction;
        let mut exits = layout.outward(id).flat_map(|place| layout.leaving(place));
        let what = format!("has a current, but no exit {direction} for it to flow through");
        let help = "give a link from it that `direction`";
        exits
            .all(|(exit, _)| exit.direction != Some(direction))
            .then(|| doubt("place", &defs.names[id], &what, help))
    });
    still.collect()
}

/// Everything inside one outermost place is a step from everything else in it, whatever stands between.
fn idle_obstacles(defs: &Defs) -> Vec<Mistake> {
    let layout = &defs.layout;
    let outermost = |place| layout.outward(place).last().unwrap_or(place);
    let is_water = |place: PlaceId| layout.places[place].sector.is_water();
    let inner = layout.links.iter().filter(|(exit, _)| outermost(exit.from) == outermost(exit.to));
    let barred = inner.filter(|(exit, link)| link.hidden || link.climb || layout.has_lock(**exit, link));
    let pools =
        layout.places.iter().map(|(id, _)| id).filter(|id| is_water(*id) && !is_water(outermost(*id)));
    let places: BTreeSet<PlaceId> = barred.map(|(exit, _)| exit.to).chain(pools).filed();
    let doubted = places.into_iter().filter(|id| outermost(*id) != *id).map(|id| {
        let what =
            format!("is inside `{}`, so people get in with no key or check", defs.names[outermost(id)]);
        doubt("place", &defs.names[id], &what, "give it a `[[link]]` instead of a `parent`")
    });
    doubted.collect()
}

/// The outermost places with no way to or from the best linked one.
fn unreachable_places(defs: &Defs) -> Vec<Mistake> {
    let layout = &defs.layout;
    let outermost = |place| layout.outward(place).last().unwrap_or(place);
    let (mut onward, mut back) = (Ways::new(), Ways::new());
    for (from, to) in layout.links.keys().map(|exit| (outermost(exit.from), outermost(exit.to))) {
        onward.entry(from).or_default().push(to);
        back.entry(to).or_default().push(from);
    }
    let places = || layout.places.iter().filter(|(_, place)| place.parent.is_none()).map(|(id, _)| id);
    let Some(hub) = places().min_by_key(|id| std::cmp::Reverse(onward.get(id).map_or(0, Vec::len))) else {
        return Vec::new();
    };
    let (reached, left) = (spread(&onward, hub), spread(&back, hub));
    let cut_off = places().filter_map(|id| {
        let way = if !reached.contains(&id) {
            "from"
        } else if !left.contains(&id) {
            "back to"
        } else {
            return None;
        };
        let what = format!("has no way {way} `{}`", defs.names[hub]);
        Some(doubt("place", &defs.names[id], &what, "add a `[[link]]`, or give it a `parent`"))
    });
    cut_off.collect()
}

type Ways = BTreeMap<PlaceId, Vec<PlaceId>>;

fn spread(ways: &Ways, start: PlaceId) -> BTreeSet<PlaceId> {
    let (mut reached, mut frontier) = (BTreeSet::from([start]), vec![start]);
    while let Some(place) = frontier.pop() {
        frontier.extend(ways.get(&place).into_iter().flatten().filter(|next| reached.insert(**next)));
    }
    reached
}

fn idle_actions(defs: &Defs) -> Vec<Mistake> {
    let goals: BTreeSet<Goal> = defs.layout.places.iter().flat_map(|(id, place)| place.goals(id)).filed();
    let variants = || defs.routines.iter().flat_map(|(_, routine)| &routine.variants);
    let entries = || variants().flat_map(|variant| &variant.entries);
    let any_will_do = entries().any(|entry| entry.plan == Plan::Anything);

    // Jobs, routines and errands can each bring a place of their own.
    let mut required: BTreeSet<ActionId> = defs.jobs.iter().map(|(_, job)| job.action).filed();
    required.extend(
        entries().filter_map(|entry| if let Plan::Do(action) = entry.plan { Some(action) } else { None }),
    );
    required.extend(
        defs.regions.iter().flat_map(|(_, region)| &region.errands).filter_map(|errand| errand.action),
    );

    required.extend(defs.actions.iter().flat_map(|(_, task)| &task.methods).flat_map(Method::actions));
    required.extend(defs.planner.providers.iter().flat_map(|(_, providers)| providers).map(|each| each.id));
    required.extend(defs.actions.iter().filter(|(_, it)| it.is_task() && !it.is_free()).map(|(id, _)| id));

    let has_place = |id, action: &Action| {
        let exists = |spot: &Spot| !matches!(spot, Spot::Nearest(goal) if !goals.contains(goal));
        goals.is_empty() || goals.contains(&Goal::Offer(id)) || action.at.iter().any(exists)
    };
    let idle = defs.actions.iter().filter(|(id, action)| action.rank >= 0.0 && !required.contains(id));
    idle.filter_map(|(id, action)| {
        let (what, help) = if !has_place(id, action) {
            (
                "has nowhere to be done",
                "give a place the tag that its `at` names, or list it in a place's `offers`",
            )
        } else if !action.is_free() && !any_will_do {
            ("is never chosen", "give it `appeal` or `relieves`, or `rank = -1` if only the game asks for it")
        } else {
            return None;
        };
        Some(doubt("action", &defs.names[id], what, help))
    })
    .collect()
}

fn homeless_people(defs: &Defs) -> Vec<Mistake> {
    let homeless =
        defs.people.iter().filter(|(_, person)| person.profile.home.is_none() && !person.profile.player);
    let help = "give them a `home`, or they can do nothing that is done at home";
    homeless.map(|(id, _)| doubt("person", &defs.names[*id], "has no home", help)).collect()
}

fn idle_strangers(defs: &Defs) -> Vec<Mistake> {
    let idle = defs.regions.iter().filter(|(_, region)| {
        region.errands.is_empty() == region.departures.iter().any(|count| *count > 0.0)
    });
    let help = "strangers need both `strangers` and `errands`";
    idle.map(|(id, _)| doubt("region", &defs.names[id], "will see no strangers", help)).collect()
}

fn wordless_beats(defs: &Defs) -> Vec<Mistake> {
    let wordless = defs.dialogue.beats.iter().filter_map(|(id, beat)| {
        let topic = beat.wording.topic.filter(|_| beat.wording.texts.is_empty())?;
        let what = format!("has a beat on the topic `{}`, which no line has", defs.names[topic]);
        let (thread, _) = defs.names[id].rsplit_once('.')?;
        let is_wordless = defs.barks.by_topic.get(topic).is_none_or(Vec::is_empty);
        is_wordless.then(|| doubt("thread", &thread.into(), &what, "add a line, or give the beat a `text`"))
    });
    wordless.collect()
}

fn unknown_blanks(defs: &Defs) -> Vec<Mistake> {
    let check = |section, id: &Name, text: &str, known: &[&str]| {
        let is_known = |blank: &str| match blank.strip_prefix("learned.") {
            Some(key) => key.split(':').next().and_then(|key| defs.names.get::<LearnedId>(key)).is_some(),
            None => known.contains(&blank),
        };
        let mut blanks = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        let what = format!("has `{{{}}}`, which nothing fills in", blanks.find(|blank| !is_known(blank))?);
        Some(doubt(section, id, &what, &format!("its blanks are `{{{}}}`", known.join("}`, `{"))))
    };
    let lines = defs.barks.lines.iter().filter_map(|(id, line)| {
        line.texts
            .iter()
            .find_map(|text| check("line", &defs.names[id], text, &["name", "target", "place", "subject"]))
    });
    let verbs = defs.verbs.iter();
    lines
        .chain(
            verbs.filter_map(|(id, verb)| check("verb", &defs.names[id], &verb.says, &["target", "subject"])),
        )
        .collect()
}
