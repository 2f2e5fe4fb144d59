//! The draw among the options of the highest rank.

use super::weigh::Mind;
use crate::core::record::Choice;

/// Cuts the choices down to a short list and draws one. The notes, if any, get each one's odds.
pub fn pick(mind: &mut Mind<'_>) -> Option<Choice> {
    let (core, choices) = (&mind.realm.settings.core, &mut mind.choices);
    let best = choices.iter().map(|choice| choice.weight).reduce(f64::max)?;
    choices.retain(|choice| choice.weight >= core.cut * best);
    let ids =
        |choice: &Choice| (choice.intent.action, choice.intent.place, choice.intent.target, choice.layer);
    choices.sort_unstable_by(|a, b| b.weight.total_cmp(&a.weight).then_with(|| ids(a).cmp(&ids(b))));
    choices.truncate(core.top as usize);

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
    mind.key.stream().weighted(choices.iter().map(|choice| (*choice, odds(choice))))
}
