//! The draw among the options of the highest rank.

use super::mind::Mind;
use crate::core::record::Choice;

/// Draws one of the short list, less those far lighter than the best. The notes, if any, get each one's odds.
pub fn pick(mind: &mut Mind<'_>) -> Option<Choice> {
    let (core, choices) = (&mind.realm.settings.core, &mut mind.scratch.choices);
    let best = choices.first()?.weight;
    choices.retain(|choice| choice.weight >= core.cut * best);

    // As a share of the best, so that no power can overflow.
    let odds = |choice: &Choice| {
        let share = choice.weight / best;
        if core.power == 2.0 { share * share } else { libm::pow(share, core.power) }
    };
    if let Some(notes) = &mut mind.notes {
        let total: f64 = choices.iter().map(odds).sum();
        for choice in choices.iter() {
            let note = notes.iter_mut().find(|note| note.is(choice) && note.chance == 0.0);
            note.into_iter().for_each(|note| note.chance = odds(choice) / total);
        }
    }
    if let [only] = choices[..] {
        return Some(only);
    }
    mind.key.stream().weighted(choices.iter().map(|choice| (choice, odds(choice)))).copied()
}
