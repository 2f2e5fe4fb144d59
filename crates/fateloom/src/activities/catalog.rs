//! What a pack declares: activity types, their ventures and the passive skills.

use fateloom_minigames::Game;
use fateloom_model::defs::activities::{Aspect, Settling};
use fateloom_model::name::Name;
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// All of a pack's activities.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Catalog {
    /// The types that have a minigame, with a row for each category of expedition.
    pub active: Vec<ActivityView>,
    /// Those that have none.
    pub ungated: Vec<ActivityView>,
    /// The skills that feed outcomes and open no minigame.
    pub passive_skills: Vec<Name>,
    /// What each of those does.
    pub feeds: Vec<FeedView>,
}

/// An activity type, or one category of it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ActivityView {
    /// Its id.
    pub activity: Name,
    /// What it is called.
    pub label: Name,
    /// The category of expedition.
    pub category: Option<Name>,
    /// What is played for it.
    pub minigame: Option<Game>,
    /// The skill whose band counts. None if there is none, or it goes by role.
    pub skill: Option<Name>,
    /// How its ventures are decided.
    pub settles: Settling,
    /// Its templates.
    pub ventures: Vec<VentureView>,
}

/// A template of an activity type.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct VentureView {
    /// Its id.
    pub id: Name,
    /// As it would stand after "is".
    pub label: Name,
    /// Where it can be started, in words. Empty for anywhere.
    pub at: Vec<String>,
}

/// One thing that a passive skill does.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FeedView {
    /// The skill.
    pub skill: Name,
    /// The number that it multiplies.
    pub feeds: Aspect,
    /// The share that it adds at band 6, or if negative takes off.
    pub by: f64,
    /// The tags of the ventures that it feeds.
    pub on: Vec<Name>,
}

impl World {
    /// The pack's activity types, ventures and passive skills.
    pub fn activities(&self) -> Catalog {
        let (realm, defs) = (self.realm(), &self.realm().defs.activities);
        let rows = defs.types.iter().flat_map(|(id, activity)| {
            activity.gates.iter().map(move |gate| {
                let ventures = defs.ventures.iter().filter(|(_, venture)| {
                    venture.activity == id
                        && venture.gate.as_ref().is_some_and(|own| own.category == gate.category)
                });
                let ventures = ventures.map(|(id, venture)| VentureView {
                    id: realm.name(id),
                    label: venture.label.clone(),
                    at: realm.sites(&venture.at),
                });
                ActivityView {
                    activity: realm.name(id),
                    label: activity.label.clone(),
                    category: gate.category.clone(),
                    minigame: gate.minigame,
                    skill: gate.skill.map(|skill| realm.name(skill)),
                    settles: gate.settles,
                    ventures: ventures.collect(),
                }
            })
        });
        let (active, ungated) = rows.partition(|row| row.minigame.is_some());
        let feeds = Vec::from_iter(defs.feeds.iter().map(|feed| FeedView {
            skill: realm.name(feed.skill),
            feeds: feed.aspect,
            by: feed.by,
            on: feed.on.iter().map(|tag| realm.name(*tag)).collect(),
        }));
        let mut passive_skills = Vec::from_iter(feeds.iter().map(|feed| feed.skill.clone()));
        passive_skills.dedup();
        Catalog { active, ungated, passive_skills, feeds }
    }

    /// A venture as it would stand after "is", such as "mining ore". If it is unknown, its id.
    pub fn venture_label(&self, venture: &str) -> String {
        let found = self.realm().state.names.get(venture).map(|id| self.realm().template(id).label.as_str());
        found.filter(|label| !label.is_empty()).unwrap_or(venture).to_owned()
    }
}
