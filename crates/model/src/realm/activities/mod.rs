//! Readings of ventures: who is at what, what they may start, and the numbers that settle it.

mod bids;
mod figures;
mod trips;

pub use bids::{Bid, deny};
pub use figures::{Crew, Fortune, scaled};
pub use trips::{Haulage, breaking_point, hundredths, running_quality, unloaded, verdict};

use super::Realm;
use crate::defs::activities::{Charting, MASTER, Tier, Venture};
use crate::id::{PersonId, PlaceId, SkillId, VentureId};
use crate::name::Name;
use crate::settings::Activities;
use crate::state::activities::{Run, Stage, Venturer};

impl Activities {
    /// The modifier that a score earns, to four decimals. The score is clamped to 0 to 1.
    pub fn modifier(&self, score: f64) -> f64 {
        let span = self.modifier_ceiling - self.modifier_floor;
        ((self.modifier_floor + score.clamp(0.0, 1.0) * span) * 1e4).round() / 1e4
    }

    /// A base chance under a modifier and the cap.
    pub fn chance(&self, base: f64, modifier: f64) -> f64 {
        (base * modifier).clamp(0.0, self.max_chance)
    }

    /// The best whose floor a quality from 0 to 1 reaches.
    pub fn tier(&self, quality: f64) -> Tier {
        Tier::ALL[self.floors().iter().rposition(|floor| quality >= *floor).unwrap_or(0)]
    }

    /// The chance of each tier, when an even roll from 0 to 1 is multiplied by `factor`.
    pub fn tier_odds(&self, factor: f64) -> [f64; Tier::ALL.len()] {
        let reached = |floor: f64| if floor <= 0.0 { 1.0 } else { (1.0 - floor / factor).max(0.0) };
        let (mut odds, mut better) = (self.floors().map(reached), 0.0);
        for chance in odds.iter_mut().rev() {
            (*chance, better) = ((*chance - better).max(0.0), chance.max(better));
        }
        odds
    }

    fn floors(&self) -> [f64; Tier::ALL.len()] {
        [0.0, self.common_from, self.good_from, self.fine_from, self.exceptional_from, self.masterwork_from]
    }
}

impl Realm {
    /// `None` until they have had something to do with ventures.
    pub fn venturer(&self, who: PersonId) -> Option<&Venturer> {
        self.social(who).venturer.as_deref()
    }

    /// The venture that they are at.
    pub fn run_of(&self, who: PersonId) -> Option<&Run> {
        let run = self.state.ventures.live.get(&self.venturer(who)?.latest?)?;
        run.member(who).map(|_| &**run)
    }

    /// Whether they are in a party that has set out.
    pub fn is_on_expedition(&self, who: PersonId) -> bool {
        let is_out = |run: &Run| run.stage != Stage::Mustering && self.template(run.venture).is_expedition();
        self.run_of(who).is_some_and(is_out)
    }

    /// The venture as the pack declares it, as against a [`Run`] of it.
    pub fn template(&self, id: VentureId) -> &Venture {
        &self.defs.activities.ventures[id]
    }

    /// What a venture goes by in inputs: its id, or the order that it fills.
    pub fn reference(&self, venture: VentureId, order: Option<u64>) -> Name {
        order.map_or_else(|| self.name(venture), |number| format!("order:{number}").into())
    }

    /// Whether they play no minigames.
    pub fn is_passive(&self, who: PersonId) -> bool {
        !self.person(who).profile.player || self.venturer(who).is_some_and(|own| own.passive)
    }

    /// The members who have yet to play for a party's next phase.
    pub fn awaited(&self, run: &Run) -> Vec<PersonId> {
        let is_asked = run.stage != Stage::Running && run.stage != Stage::Settled;
        let unplayed = run.members.iter().filter(|member| is_asked && member.modifier.is_none());
        let people = unplayed.map(|member| member.person);
        people.filter(|who| self.modifier_for(*who, run.venture, None).is_err()).collect()
    }

    /// Their level in whole steps of `activities.band_levels`, from 0 to [`MASTER`].
    pub fn band(&self, who: PersonId, skill: SkillId) -> u8 {
        let level = self.skill_level(self.person(who), skill);
        (level / self.settings.activities.band_levels).min(MASTER.into()) as u8
    }

    /// How well they know the outermost place around `place`.
    pub fn charting(&self, who: PersonId, place: PlaceId) -> Option<Charting> {
        self.venturer(who)?.charts.get(self.routes.outermost(place)).copied()
    }

    /// The work done so far toward a project at a place.
    pub fn project_work(&self, venture: VentureId, place: PlaceId) -> f64 {
        self.state.ventures.projects.get(&(venture, self.routes.outermost(place))).copied().unwrap_or(0.0)
    }

    /// What a lesson would be in: where the teacher leads the pupil most, or alone where they know least.
    pub fn lesson_skill(&self, who: PersonId, pupil: Option<PersonId>, venture: &Venture) -> Option<SkillId> {
        let (teacher, level) = (self.person(who), |who, skill| self.skill_level(self.person(who), skill));
        let lead = |skill: SkillId| match pupil {
            Some(pupil) => level(who, skill) - level(pupil, skill),
            None => self.defs.skills[skill].max - level(who, skill),
        };
        let own = teacher.skills.iter().map(|(skill, _)| skill).filter(|_| venture.teaches.is_empty());
        let leads = venture.teaches.iter().copied().chain(own).map(|skill| (skill, lead(skill)));
        let best = leads.filter(|(_, lead)| *lead > 0.0).min_by(|a, b| b.1.total_cmp(&a.1));
        best.map(|(skill, _)| skill)
    }
}
