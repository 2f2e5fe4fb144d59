//! Readings of someone's courses.

use super::Realm;
use crate::collections::is_listed;
use crate::defs::illness::Phase;
use crate::expr::{IllnessTerm, Value};
use crate::id::{CourseId, PersonId};
use crate::state::illness::Case;

impl Realm {
    /// Whether anyone can have a course.
    #[inline]
    pub fn has_illness(&self) -> bool {
        self.settings.modules.illness && !self.defs.courses.is_empty()
    }

    /// Each course that they have, quiet or not.
    #[inline]
    pub fn cases(&self, who: PersonId) -> impl Iterator<Item = (CourseId, &Case, &Phase)> {
        let cases = self.social(who).ailments.iter().flat_map(|ailments| ailments.cases.iter());
        cases.filter_map(|(id, case)| Some((id, case, self.defs.courses[id].phase(case.phase)?)))
    }

    /// Theirs of one course, quiet or not, with the phase that it is in.
    pub fn case(&self, who: PersonId, course: CourseId) -> Option<(&Case, &Phase)> {
        let case = self.social(who).ailments.as_ref()?.cases.get(course)?;
        Some((case, self.defs.courses[course].phase(case.phase)?))
    }

    /// Whether an immunity to it has yet to run out.
    pub fn is_immune(&self, who: PersonId, course: CourseId) -> bool {
        let until = self.social(who).ailments.as_ref().and_then(|ailments| ailments.immune.get(course));
        until.is_some_and(|until| self.now() < *until)
    }

    /// The severity that a course is written for.
    pub fn usual_severity(&self, course: CourseId) -> f64 {
        self.defs.courses[course].sev_at.unwrap_or(self.settings.illness.sev_at)
    }

    /// Its own if it was given one, or else the course's usual.
    pub fn case_severity(&self, course: CourseId, case: &Case) -> f64 {
        case.severity.unwrap_or_else(|| self.usual_severity(course))
    }

    /// The factor that a case's severity puts on the length of its phases.
    pub fn case_stretch(&self, course: CourseId, case: &Case) -> f64 {
        let stretch = self.defs.courses[course].sev_stretch.unwrap_or(self.settings.illness.sev_stretch);
        libm::pow(stretch, (self.case_severity(course, case) - self.usual_severity(course)) * 2.0)
    }

    /// The power to which it raises their rates and weights, unless that is 1.
    pub fn case_depth(&self, course: CourseId, case: &Case) -> Option<f64> {
        let (depth, usual) = (self.defs.courses[course].sev_depth, self.usual_severity(course));
        let over = (self.case_severity(course, case) - usual) / usual;
        Some((1.0 + depth.unwrap_or(self.settings.illness.sev_depth) * over).max(0.0)).filter(|it| *it != 1.0)
    }

    /// From 0 to 1.
    pub fn tending_quality(&self, tender: Option<PersonId>) -> f64 {
        let (base, skill) = (self.settings.illness.tend_base, self.usages.tend_skill);
        let share = tender.zip(skill).map_or(0.0, |(who, skill)| {
            self.skill_level(self.person(who), skill) / self.defs.skills[skill].max
        });
        base + (1.0 - base) * share
    }

    pub(super) fn illness_term(&self, term: IllnessTerm, who: PersonId) -> Value<'_> {
        use Value::{Bool, Number, Text};

        let showing = || self.cases(who).filter(|(.., phase)| !phase.quiet);
        let has_tag = |course: CourseId, tag| is_listed(&self.defs.courses[course].tags, tag);
        match term {
            IllnessTerm::Count => Number(showing().count() as f64),
            IllnessTerm::Phase(course) => {
                showing().find(|(id, ..)| *id == course).map_or(Bool(false), |(.., phase)| Text(&phase.name))
            }
            IllnessTerm::Tagged(tag) => Bool(showing().any(|(id, ..)| has_tag(id, tag))),
            IllnessTerm::Immune(course) => Bool(self.is_immune(who, course)),
            IllnessTerm::Severity(course) => {
                Number(self.case(who, course).map_or(0.0, |(case, _)| self.case_severity(course, case)))
            }
            IllnessTerm::Worst(tag) => {
                let tagged = self.cases(who).filter(|(id, ..)| has_tag(*id, tag));
                Number(tagged.map(|(id, case, _)| self.case_severity(id, case)).fold(0.0, f64::max))
            }
            IllnessTerm::Tended(course) => {
                let wanted = self.cases(who).filter(|(id, ..)| course.is_none_or(|course| course == *id));
                Number(wanted.map(|(_, case, _)| case.tended).fold(0.0, f64::max))
            }
        }
    }
}
