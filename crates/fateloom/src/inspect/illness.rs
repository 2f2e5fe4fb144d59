//! What ails someone.

use std::collections::BTreeMap;

use fateloom_model::collections::Filed;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// Someone's courses and immunities.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AilmentsView {
    /// Every course that they have, quiet ones included.
    pub courses: Vec<CourseView>,
    /// By course, the minute until which they cannot get it.
    pub immune: BTreeMap<Name, f64>,
}

/// A course that someone has.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CourseView {
    /// Its id.
    pub course: Name,
    /// It in words: "a cold".
    pub label: Name,
    /// The id of the phase that it is in.
    pub phase: Name,
    /// That in words: "running a fever".
    pub phase_label: Name,
    /// Whether the phase is hidden, so that a game should not show it.
    pub quiet: bool,
    /// The minute when the course began.
    pub began: f64,
    /// The minute when the phase began.
    pub since: f64,
    /// The minute when the phase should end.
    pub until: f64,
    /// From 0 to 1.
    pub severity: f64,
    /// The quality of the best tending that it has had.
    pub tended: f64,
    /// Who gave it to them.
    pub from: Option<Name>,
    /// Whether it came of harm.
    pub wound: bool,
}

impl World {
    /// The courses that someone has, and those that they are immune to.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn ailments(&self, person: &str) -> Result<AilmentsView, Mistake> {
        let realm = self.realm();
        let who = realm.state.names.find(person)?;
        let courses = realm.cases(who).map(|(id, case, phase)| CourseView {
            course: realm.name(id),
            label: realm.defs.courses[id].label.clone(),
            phase: phase.name.clone(),
            phase_label: realm.defs.lingering[phase.effect].label.clone(),
            quiet: phase.quiet,
            began: case.began.minutes(),
            since: case.since.minutes(),
            until: case.until.minutes(),
            severity: realm.case_severity(id, case),
            tended: case.tended,
            from: case.from.map(|from| realm.name(from)),
            wound: case.harm.is_some(),
        });
        let immune = realm.social(who).ailments.iter().flat_map(|ailments| ailments.immune.iter());
        let immune = immune.filter(|(_, until)| realm.now() < **until);
        Ok(AilmentsView {
            courses: courses.collect(),
            immune: immune.map(|(id, until)| (realm.name(id), until.minutes())).filed(),
        })
    }
}
