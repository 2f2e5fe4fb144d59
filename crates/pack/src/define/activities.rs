//! Activity types, party roles, and what passive skills feed.

use fateloom_model::collections::Sparse;
use fateloom_model::defs::activities::{ActivityDefs, ActivityType, Feed, Gate, PartyRole, Settling};
use fateloom_model::id::{ActionId, ActivityTypeId, PartyRoleId, SkillId, TagId, VentureId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::spec::{Resolver, check_id};

use super::fields::{actions, conditions, each, label, missing, noted, number, optional, skills};
use super::ids::{carried, keys};
use super::{entries, table, tiers, ventures};
use crate::language::Vocabulary;
use crate::spec::{ActivitySpec, FeedSpec, PackSpec};

pub fn declare(spec: &PackSpec, resolver: &mut Resolver) {
    keys::<ActivityTypeId, _>(resolver, "activity", &spec.activity);
    keys::<VentureId, _>(resolver, "venture", &spec.venture);
    keys::<PartyRoleId, _>(resolver, "party_role", &spec.party_role);
    for activity in spec.activity.values() {
        let of_categories = activity.categories.values().flat_map(|category| category.tags.iter());
        carried::<TagId>(resolver, activity.tags.iter().chain(of_categories));
    }
    carried::<TagId>(resolver, spec.venture.values().flat_map(|venture| venture.tags.iter()));
}

pub fn define(vocabulary: &mut Vocabulary, resolver: &mut Resolver, spec: &PackSpec) -> ActivityDefs {
    let types = table(resolver, "activity", &spec.activity, |resolver, id, written| {
        activity(resolver, spec, id, written)
    });
    let roles = table(resolver, "party_role", &spec.party_role, |resolver, _, role| {
        if role.skills.is_empty() {
            missing(resolver, "skills");
        }
        PartyRole { skills: skills(resolver, "skills", &role.skills), arcane: role.arcane.unwrap_or(false) }
    });
    let feeds = entries(resolver, "passive", &spec.passive, |resolver, id, feeds| {
        let skill = noted(resolver, resolver.look_up(id)).unwrap_or_default();
        let read =
            |(index, written)| resolver.within(index, |resolver| feed(vocabulary, resolver, skill, written));
        feeds.iter().enumerate().filter_map(read).collect::<Vec<_>>()
    });
    let ventures = table(resolver, "venture", &spec.venture, |resolver, id, written| {
        let venture = ventures::venture(vocabulary, resolver, &types, id, written);
        if venture.has_roles() && spec.party_role.is_empty() {
            let help = "declare a `[party_role.X]`, or give the category a `skill`";
            resolver.report(Mistake::impossible("it goes by roles, and there are none").with_help(help));
        }
        venture
    });
    let (grades, work) = (tiers::grades(resolver, spec), work(vocabulary, resolver, spec));
    ActivityDefs { types, ventures, roles, feeds: feeds.concat(), grades, work }
}

fn activity(resolver: &mut Resolver, pack: &PackSpec, id: &Name, spec: &ActivitySpec) -> ActivityType {
    let gating_skill = |resolver: &mut Resolver, name: &Option<Name>| {
        if let Some(name) = name.as_ref().filter(|name| pack.passive.contains_key(*name)) {
            let passive = Mistake::impossible(format!("`{name}` is a passive skill, and opens no minigame"));
            resolver.report(passive.under("skill"));
        }
        optional(resolver, "skill", name)
    };
    let usual = if spec.categories.is_empty() { Settling::Chance } else { Settling::Expedition };
    let own = Gate {
        category: None,
        minigame: spec.minigame,
        skill: gating_skill(resolver, &spec.skill),
        settles: spec.settles.unwrap_or(usual),
        tags: resolver.coin_all("tags", &spec.tags),
    };
    let mut gates = entries(resolver, "categories", &spec.categories, |resolver, id, category| {
        noted(resolver, check_id(id));
        Gate {
            category: Some(id.clone()),
            minigame: category.minigame.or(own.minigame),
            skill: gating_skill(resolver, &category.skill).or(own.skill),
            settles: own.settles,
            tags: [own.tags.clone(), resolver.coin_all("tags", &category.tags)].concat(),
        }
    });
    if gates.is_empty() {
        gates.push(own);
    }
    ActivityType { label: label(&spec.label, id), gates }
}

fn feed(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    skill: SkillId,
    spec: &FeedSpec,
) -> Option<Feed> {
    let given = [("feeds", spec.feeds.is_some()), ("by", spec.by.is_some()), ("on", !spec.on.is_empty())];
    given.into_iter().filter(|(_, is_given)| !is_given).for_each(|(field, _)| missing(resolver, field));
    Some(Feed {
        skill,
        on: resolver.find_all("on", &spec.on),
        when: conditions(vocabulary, resolver, "when", &spec.when),
        aspect: spec.feeds?,
        by: number(spec.by)?,
        arcane: spec.arcane.unwrap_or(false),
        shared: spec.shared.unwrap_or(false),
        together: spec.together.unwrap_or(false),
    })
}

fn work(
    vocabulary: &Vocabulary,
    resolver: &mut Resolver,
    spec: &PackSpec,
) -> Sparse<ActionId, Vec<VentureId>> {
    let mut work = Sparse::<ActionId, Vec<_>>::default();
    entries(resolver, "venture", &spec.venture, |resolver, id, written| {
        let venture: VentureId = resolver.names.declare(id);
        each(resolver, "work", &written.work, |resolver, text| {
            for action in noted(resolver, actions(vocabulary, resolver, text))? {
                if !work.entry(action).contains(&venture) {
                    work.entry(action).push(venture);
                }
            }
            Some(())
        });
    });
    work
}
