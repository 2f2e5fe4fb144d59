//! Ventures: the templates of activity types.

use fateloom_model::collections::Table;
use fateloom_model::defs::activities::{ActivityType, Gate, Leg, Posting, Project, Settling, Venture};
use fateloom_model::id::ActivityTypeId;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::spec::Resolver;
use fateloom_model::time::Span;

use super::entries;
use super::fields::{
    check_lasts, conditions, each, effects, goal, label, missing, noted, number, range, skills,
};
use crate::language::Vocabulary;
use crate::spec::{LegSpec, ProjectSpec, RangeSpec, VentureSpec};

const USUAL_MINUTES: f64 = 60.0;
const USUAL_CHANCE: f64 = 0.5;
const USUAL_PARTY: [u32; 2] = [1, 4];
/// Each phase's working is kept with its expedition.
const MOST_PHASES: usize = 32;

pub fn venture(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    types: &Table<ActivityTypeId, ActivityType>,
    id: &Name,
    spec: &VentureSpec,
) -> Venture {
    if id.starts_with("order:") {
        resolver.report(Mistake::impossible("ids that start with `order:` are kept for the board"));
    }
    if spec.activity.is_none() {
        missing(resolver, "activity");
    }
    let activity = spec.activity.as_ref().and_then(|activity| resolver.find("activity", activity));
    let gate = activity.and_then(|activity| gate(resolver, &types[activity], spec));
    if let Some(gate) = &gate {
        check_fit(resolver, gate.settles, spec);
    }
    let (minutes, chance) =
        (number(spec.minutes).unwrap_or(USUAL_MINUTES), number(spec.chance).unwrap_or(USUAL_CHANCE));
    let mut count = 0;
    let phases = each(resolver, "phases", &spec.phases, |resolver, written| {
        count += 1;
        Some(leg(resolver, count, minutes, chance, written))
    });
    let party = spec.party.map_or(USUAL_PARTY, |ends| ends.map(|end| end.0));
    if party[0] == 0 || party[0] > party[1] {
        resolver.report(
            Mistake::expected("the fewest, from 1, and then the most", format!("{party:?}")).under("party"),
        );
    }
    let gives = entries(resolver, "gives", &spec.gives, |resolver, item, count| {
        noted(resolver, resolver.look_up(item)).zip(whole(resolver, *count))
    });
    Venture {
        label: label(&spec.label, id),
        activity: activity.unwrap_or_default(),
        gate,
        at: each(resolver, "at", &spec.at, |resolver, text| noted(resolver, goal(resolver, text))),
        when: conditions(vocabulary, resolver, "when", &spec.when),
        willing: conditions(vocabulary, resolver, "willing", &spec.willing),
        target: spec.target.as_ref().map(|target| conditions(vocabulary, resolver, "target", target)),
        band: spec.band.map_or(0, |band| band.0 as u8),
        lasts: lasting(resolver, minutes),
        price: number(spec.price).unwrap_or(0.0),
        uses: resolver.numbers("uses", &spec.uses),
        chance,
        loadout: resolver.numbers("loadout", &spec.loadout),
        gives: gives.into_iter().flatten().collect(),
        pay: number(spec.pay).unwrap_or(0.0),
        sells: spec.sells.map(|shares| shares.map(|share| share.0)),
        charts: spec.charts,
        teaches: skills(resolver, "teaches", &spec.teaches),
        lesson: number(spec.lesson).unwrap_or(minutes / 60.0),
        project: spec.project.as_ref().map(|it| resolver.within("project", |r| project(vocabulary, r, it))),
        posting: spec.order.as_ref().map(|order| Posting {
            chance: number(order.chance).unwrap_or(1.0),
            reward: number(order.reward).unwrap_or(0.0),
            lasts: number(order.minutes).map_or(Span::DAY, |it| resolver.within("order", |r| lasting(r, it))),
        }),
        success: effects(vocabulary, resolver, "success", &spec.success),
        failure: effects(vocabulary, resolver, "failure", &spec.failure),
        party,
        supplies: number(spec.supplies).unwrap_or_else(|| phases.iter().map(|leg| leg.rations).sum()),
        cargo: number(spec.cargo).unwrap_or(0.0),
        phases,
    }
}

fn gate(resolver: &mut Resolver, activity: &ActivityType, spec: &VentureSpec) -> Option<Gate> {
    let Some(gate) = activity.gates.iter().find(|gate| gate.category == spec.category) else {
        let known = activity.gates.iter().filter_map(|gate| gate.category.as_deref());
        match &spec.category {
            Some(category) => {
                resolver.report(Mistake::unknown("category", category, known).under("category"))
            }
            None => missing(resolver, "category"),
        }
        return None;
    };
    Some(Gate { tags: [gate.tags.clone(), resolver.coin_all("tags", &spec.tags)].concat(), ..gate.clone() })
}

/// A field that its way of settling would never read is a mistake, as is the lack of one that it needs.
fn check_fit(resolver: &mut Resolver, settles: Settling, spec: &VentureSpec) {
    use Settling::{Chance, Expedition, Lesson, Quality, Yield};
    let alone = &[Chance, Quality, Yield, Lesson][..];
    let fields: [(&str, bool, &[Settling]); 13] = [
        ("chance", spec.chance.is_some(), &[Chance, Expedition]),
        ("loadout", !spec.loadout.is_empty(), &[Chance, Expedition]),
        ("failure", !spec.failure.is_empty(), &[Chance, Expedition]),
        ("sells", spec.sells.is_some(), &[Chance]),
        ("gives", !spec.gives.is_empty(), &[Chance, Quality, Yield, Expedition]),
        ("teaches", !spec.teaches.is_empty(), &[Lesson]),
        ("lesson", spec.lesson.is_some(), &[Lesson]),
        ("project", spec.project.is_some(), &[Yield]),
        ("target", spec.target.is_some(), alone),
        ("phases", !spec.phases.is_empty(), &[Expedition]),
        ("party", spec.party.is_some(), &[Expedition]),
        ("supplies", spec.supplies.is_some(), &[Expedition]),
        ("cargo", spec.cargo.is_some(), &[Expedition]),
    ];
    for (field, ..) in fields.into_iter().filter(|(_, is_given, fits)| *is_given && !fits.contains(&settles))
    {
        let idle = format!("`{field}` does nothing in a venture that settles by `{}`", settles.name());
        resolver.report(Mistake::impossible(idle).under(field));
    }
    match settles {
        Expedition if spec.phases.is_empty() => missing(resolver, "phases"),
        Expedition if spec.phases.len() > MOST_PHASES => {
            resolver.report(
                Mistake::expected(format!("at most {MOST_PHASES}"), spec.phases.len()).under("phases"),
            );
        }
        Quality | Yield if spec.gives.is_empty() && spec.project.is_none() => missing(resolver, "gives"),
        _ => {}
    }
}

fn leg(resolver: &mut Resolver, nth: usize, minutes: f64, chance: f64, spec: &LegSpec) -> Leg {
    Leg {
        label: label(&spec.label, &format!("phase {nth}")),
        lasts: number(spec.minutes).map_or(Span::from_minutes(minutes), |own| lasting(resolver, own)),
        encounters: spec.encounters.map_or(1, |count| count.0),
        chance: number(spec.chance).unwrap_or(chance),
        terrain: number(spec.terrain).unwrap_or(0.0),
        storm: number(spec.storm).unwrap_or(0.0),
        hazard: number(spec.hazard).unwrap_or(0.0),
        damage: spec.damage.map(|damage| range(resolver, "damage", damage)).unwrap_or_default(),
        cargo: number(spec.cargo).unwrap_or(1.0),
        rations: number(spec.rations).unwrap_or(1.0),
    }
}

fn project(vocabulary: &mut Vocabulary, resolver: &mut Resolver, spec: &ProjectSpec) -> Project {
    let needs = number(spec.needs).unwrap_or(0.0);
    if needs <= 0.0 {
        resolver.report(Mistake::expected("some work to do", "none").under("needs"));
    }
    let share = spec.share.and_then(|share| resolver.within("share", |resolver| whole(resolver, share)));
    Project { share: share.unwrap_or([1, 1]), needs, then: effects(vocabulary, resolver, "then", &spec.then) }
}

fn lasting(resolver: &mut Resolver, minutes: f64) -> Span {
    check_lasts(resolver, minutes);
    Span::from_minutes(minutes)
}

fn whole(resolver: &mut Resolver, written: RangeSpec<0, 1000>) -> Option<[u32; 2]> {
    let ends = match written {
        RangeSpec::Exactly(count) => [count.0; 2],
        RangeSpec::Between(ends) => ends.map(|end| end.0),
    };
    if ends.iter().any(|end| end.fract() != 0.0) || ends[0] > ends[1] {
        resolver.report(Mistake::expected(
            "whole numbers, the lower first",
            format!("{} to {}", ends[0], ends[1]),
        ));
        return None;
    }
    Some(ends.map(|end| end as u32))
}
