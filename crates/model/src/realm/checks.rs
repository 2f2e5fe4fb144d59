//! What goes into a check, and its odds.

use super::{Cast, Realm};
use crate::check::{Attempt, Odds, Trial, points};
use crate::collections::is_listed;
use crate::expr::Test;
use crate::id::{AbilityId, SkillId, TagId};
use crate::name::Name;
use crate::random::Stream;
use crate::state::Person;

impl Realm {
    /// Their level as a character, as against that of any one skill.
    pub fn level(&self, person: &Person) -> f64 {
        person.profile.level.unwrap_or(self.settings.checks.level)
    }

    /// Their own score, or else `checks.ability`.
    pub fn ability(&self, person: &Person, ability: AbilityId) -> f64 {
        person.profile.abilities.or(ability, self.settings.checks.ability)
    }

    /// The check that a pack's `test` comes to for this cast. With no target, nobody opposes it.
    pub fn trial(&self, test: &Test, cast: &Cast<'_>, stream: &mut Stream) -> Trial {
        let difficulty = self.number(&test.difficulty, cast, stream);
        Trial { opponent: cast.target.zip(test.against), ..Trial::new(test.skill, difficulty) }
    }

    /// The chance of passing, which with the module off is 1.
    pub fn chance(&self, person: &Person, trial: &Trial) -> f64 {
        let mut sum = 0;
        self.parts(person, trial, &mut |_, _, part| sum += part);
        if self.settings.modules.checks { self.die.chance_above(-sum) } else { 1.0 }
    }

    /// Throws the dice for a check, and applies nothing of the result.
    pub fn attempt(&self, person: &Person, trial: &Trial, stream: &mut Stream) -> Attempt {
        self.attempt_with(person, trial, self.die.throws(stream.generator()).collect())
    }

    /// A check whose dice have been thrown already.
    pub fn attempt_with(&self, person: &Person, trial: &Trial, throws: Vec<i32>) -> Attempt {
        let mut odds = Odds { chance: self.chance(person, trial), ..Odds::default() };
        self.parts(person, trial, &mut |theirs, name, part| {
            odds.parts.push((if theirs { format!("their {name}").into() } else { Name::from(name) }, part));
        });
        Attempt::new(odds, throws)
    }

    /// Gives `each` all that is added to the roll: whether it is the opponent's, its name and its points.
    fn parts(&self, person: &Person, trial: &Trial, each: &mut impl FnMut(bool, &str, i64)) {
        let opposed = trial.opponent.is_some();
        self.strengths(person, trial.skill, opposed, &mut |name, value| {
            each(false, name, points(value).into())
        });
        if let Some((opponent, skill)) = trial.opponent {
            let mut against = |name: &str, value| each(true, name, -i64::from(points(value)));
            self.strengths(self.person(opponent), skill, opposed, &mut against);
        }
        if !opposed || trial.difficulty != 0 {
            each(false, "difficulty", -i64::from(trial.difficulty));
        }
        each(false, "even odds", -i64::from(self.settings.checks.even));
    }

    fn strengths(&self, person: &Person, id: SkillId, opposed: bool, each: &mut impl FnMut(&str, f64)) {
        let (skill, names, checks) = (&self.defs.skills[id], &self.state.names, &self.settings.checks);
        let (name, value) = self.proficiency(person, id);
        let ability = skill.ability.filter(|_| opposed);
        if ability.is_some_and(|ability| names[ability] == name) {
            each(&format!("{} (from {name})", names[id]), value);
        } else {
            each(name, value);
        }
        if let Some(ability) = ability {
            each(&names[ability], self.ability(person, ability));
        }
        for effect in self.lingering(person) {
            let named = [skill.modifier, self.defs.combat.skills].into_iter().flatten();
            named.filter_map(|name| effect.modifiers.get(name)).for_each(|it| each(&effect.label, *it));
        }
        let kinds = [
            (TagId::FISH, checks.fish),
            (TagId::AMPHIBIAN, checks.amphibian),
            (TagId::ARTHROPOD, checks.arthropod),
        ];
        let kind = kinds.iter().find(|(tag, _)| id == SkillId::SWIM && is_listed(&person.profile.tags, *tag));
        kind.into_iter().for_each(|(tag, bonus)| each(&names[*tag], f64::from(*bonus)));
    }

    /// What someone brings to a check of a skill, and the name of where it comes from.
    fn proficiency(&self, person: &Person, id: SkillId) -> (&str, f64) {
        let (names, ability) = (&self.state.names, self.defs.skills[id].ability);
        let trained = (names[id].as_str(), self.skill_level(person, id));
        match (person.profile.player, id, ability) {
            (true, SkillId::SEARCH, Some(ability)) => {
                let weight = self.settings.checks.search_weight;
                (trained.0, (weight * trained.1 + self.ability(person, ability)) / (weight + 1.0))
            }
            (true, ..) => trained,
            (false, SkillId::FLEE, _) => ("level", self.level(person)),
            (false, ..) => {
                let listed =
                    |ability| Some((names[ability].as_str(), *person.profile.abilities.get(ability)?));
                let native = ability.and_then(listed).unwrap_or(("level", self.level(person)));
                // The better of the two, so that a first lesson never makes anyone worse.
                if trained.1 > native.1 { trained } else { native }
            }
        }
    }
}
