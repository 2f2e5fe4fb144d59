//! Readings of people.

use super::Realm;
use crate::defs::Lingering;
use crate::expr::{Pool, Subject};
use crate::fact::Fact;
use crate::id::{ActionId, ModifierId, NeedId, PastimeId, PersonId, PlaceId, SkillId};
use crate::mistake::{Cause, Mistake};
use crate::name::Name;
use crate::settings::Knob;
use crate::state::{Person, Status};
use crate::time::Span;

impl Realm {
    /// The id of someone who has not left for good.
    pub fn find_person(&self, name: &str) -> Result<PersonId, Mistake> {
        let id = self.state.names.find(name)?;
        if self.person(id).status == Status::Gone { Err(Cause::Absent(name.into()).into()) } else { Ok(id) }
    }

    /// The id of someone who is in the world now.
    pub fn find_active(&self, name: &str) -> Result<PersonId, Mistake> {
        let id = self.state.names.find(name)?;
        if self.person(id).is_active() { Ok(id) } else { Err(Cause::Absent(name.into()).into()) }
    }

    /// Whether they have not left for good.
    pub fn remains(&self, who: PersonId) -> bool {
        self.person(who).status != Status::Gone
    }

    /// Everyone who has not left for good, in order of id.
    pub fn remaining(&self) -> impl Iterator<Item = PersonId> {
        self.state.people.ids().filter(|who| self.remains(*who))
    }

    /// The world's value of a knob times the person's own.
    pub fn knob(&self, person: &Person, knob: Knob) -> f64 {
        let core = &self.settings.core;
        let world = match knob {
            Knob::Needs => core.needs,
            Knob::Habits => core.habits,
            Knob::Learning => core.learning,
            Knob::Wishes => core.wishes,
            Knob::Breaks => self.settings.psyche.breaks,
            Knob::Forgetting => self.settings.psyche.forgetting,
            Knob::Feelings => self.settings.psyche.feelings,
            Knob::Stress => self.settings.psyche.stress,
            Knob::Friendship => self.settings.relations.friendship,
            Knob::Romance => self.settings.relations.romance,
            Knob::Fading => self.settings.relations.fading,
            Knob::Courtship => self.settings.lifecycle.courtship,
            Knob::Births => self.settings.lifecycle.births,
            Knob::Deaths => self.settings.lifecycle.deaths,
            Knob::Gossip => self.settings.rumor.gossip,
            Knob::Reporting => self.settings.rumor.reporting,
            Knob::Heat => self.settings.rumor.heat,
            Knob::Cooling => self.settings.rumor.cooling,
            Knob::Lies => self.settings.rumor.lies,
            Knob::Barking => self.settings.barks.chatter,
            Knob::Talking => self.settings.dialogue.chatter,
            Knob::Warmth => self.settings.exchanges.warmth,
            Knob::Quarrels => self.settings.exchanges.quarrels,
            Knob::Escalation => self.settings.exchanges.escalation,
            Knob::Grudges => self.settings.exchanges.grudges,
            Knob::Forgiveness => self.settings.exchanges.forgiveness,
            Knob::Talk => self.settings.exchanges.talk,
            Knob::Prices => self.settings.economy.prices,
            Knob::Persistence => self.settings.planner.persistence,
            Knob::Scruples => self.settings.planner.scruples,
            Knob::Caution => self.settings.checks.caution,
            Knob::Contagion => self.settings.illness.contagion,
            Knob::Duration => self.settings.illness.duration,
            Knob::Onset => self.settings.illness.onset,
            Knob::Violence => self.settings.harm.violence,
            Knob::Lethality => self.settings.harm.lethality,
            Knob::Vengeance => self.settings.harm.vengeance,
            Knob::Wariness => self.settings.harm.caution,
            Knob::Healing => self.settings.harm.healing,
            Knob::Suspicion => self.settings.harm.suspicion,
        };
        world * person.knob(knob)
    }

    /// How many dreams they hold, or else how many wishes.
    pub fn wishes_held(&self, person: &Person, dreams: bool) -> usize {
        person.wishes.iter().filter(|held| self.defs.wishes[held.wish].dream == dreams).count()
    }

    /// The levels from which a need is urgent and desperate.
    #[inline]
    pub fn thresholds(&self, need: NeedId) -> [f64; 2] {
        self.defs.needs[need].thresholds(&self.settings.core)
    }

    /// The factor that use has put on the action's weight; 1 with no habit, or with the module off.
    pub fn habit(&self, person: &Person, action: ActionId) -> f64 {
        let habit = person.habits.get(action).filter(|_| self.settings.modules.habits);
        habit.map_or(1.0, |habit| habit.factor())
    }

    /// As it is now, less the rust since its grace ran out. 0 for a skill that they do not have.
    pub fn skill_level(&self, person: &Person, skill: SkillId) -> f64 {
        let Some(practice) = person.skills.get(skill) else { return 0.0 };
        let skill = &self.defs.skills[skill];
        let level = practice.level.min(skill.max);
        if skill.decay == 0.0 {
            return level;
        }
        let grace = Span::from_hours(24.0 * skill.grace.unwrap_or(self.settings.core.skill_grace));
        let rusting = (self.now() - practice.at.max(practice.practised + grace)).max(Span::ZERO);
        (level - skill.decay * skill.max * rusting.days()).max(skill.floor.min(level))
    }

    /// How tired they are of it now, from 0 to 1.
    pub fn tolerance(&self, person: &Person, pastime: PastimeId) -> f64 {
        let Some(tolerance) = person.tolerances.get(pastime) else { return 0.0 };
        let decay = self.defs.pastimes[pastime].decay.unwrap_or(self.settings.core.pall_decay);
        (tolerance.level - decay * (self.now() - tolerance.at).hours()).max(0.0)
    }

    /// The points that they have when whole: their own, or else the setting's.
    pub fn full(&self, person: &Person, pool: Pool) -> f64 {
        match pool {
            Pool::Health => person.profile.health.unwrap_or(self.settings.core.health),
            Pool::Endurance => person.profile.endurance.unwrap_or(self.settings.core.endurance),
        }
    }

    /// Shrinking a pool never kills, nor takes endurance below 0.
    pub fn left(&self, person: &Person, pool: Pool) -> f64 {
        let (left, dead_at) =
            (self.full(person, pool) - person.lost(pool, self.now()), self.settings.core.dead_at);
        match pool {
            Pool::Health if person.recovery.as_ref().is_some_and(|recovery| recovery.felled) => left,
            Pool::Health if left <= dead_at && person.status != Status::Gone => dead_at + 1.0,
            Pool::Endurance if left < 0.0 => 0.0,
            _ => left,
        }
    }

    /// Their own, or else their job's.
    pub fn workplace(&self, person: &Person) -> Option<PlaceId> {
        person.profile.work.or_else(|| self.defs.jobs[person.profile.job?].at)
    }

    /// The definition of each effect that is on them.
    pub fn lingering<'a>(&'a self, person: &'a Person) -> impl Iterator<Item = &'a Lingering> {
        person.lingering.iter().map(|(effect, _)| &self.defs.lingering[effect])
    }

    /// Its sum over all that lingers on them.
    pub fn modifier(&self, person: &Person, modifier: ModifierId) -> f64 {
        self.lingering(person).fold(0.0, |sum, effect| sum + effect.modifiers.or(modifier, 0.0))
    }

    /// What a reader would call the subject of a wish or the object of a deed.
    pub fn subject_name(&self, subject: &Subject) -> Name {
        match subject {
            Subject::Person(person) => self.person(*person).profile.name.clone(),
            Subject::Place(place) => self.place(*place).name.clone(),
            Subject::Plain(Fact::Text(text)) => text.clone(),
            Subject::Plain(Fact::Number(number)) => number.to_string().into(),
            Subject::Plain(other) => serde_json::Value::from(other.clone()).to_string().into(),
        }
    }
}
