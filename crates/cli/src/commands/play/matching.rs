//! From what a player types to what they mean.

use super::refusal::{Outcome, Refusal};
use super::wording::shortened;
use crate::words::some_of;

/// How well some words fit a thing. Later is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Each is the start of one of its words.
    Starts,
    /// Each is one of its words.
    Words,
    /// They are its name, or its id without the zone.
    Name,
    Id,
}

pub fn fit(typed: &str, id: &str, name: &str) -> Option<Fit> {
    let (wanted, own) = (words(typed), [words(short(id)), words(name)]);
    let all = |fits: fn(&str, &str) -> bool| {
        wanted.iter().all(|wanted| own.iter().flatten().any(|word| fits(word, wanted)))
    };
    match () {
        () if typed.to_lowercase() == id.to_lowercase() => Some(Fit::Id),
        () if wanted.is_empty() => None,
        () if own.contains(&wanted) => Some(Fit::Name),
        () if all(|word, wanted| word == wanted) => Some(Fit::Words),
        () => all(|word, wanted| word.starts_with(wanted)).then_some(Fit::Starts),
    }
}

/// Those with the highest merit, of those that have any.
pub fn best<T, M: Ord>(things: impl IntoIterator<Item = T>, merit: impl Fn(&T) -> Option<M>) -> Vec<T> {
    let mut rated = Vec::from_iter(things.into_iter().filter_map(|thing| Some((merit(&thing)?, thing))));
    rated.sort_by(|(a, _), (b, _)| b.cmp(a));
    let tied = rated.iter().take_while(|(merit, _)| *merit == rated[0].0).count();
    rated.into_iter().take(tied).map(|(_, thing)| thing).collect()
}

/// The one that was found, if any was. Of several, the player is asked which, by what `word` gives.
pub fn only<T>(typed: &str, mut found: Vec<T>, word: impl Fn(&T) -> &str) -> Outcome<Option<T>> {
    if found.len() < 2 {
        return Ok(found.pop());
    }
    let words = Vec::from_iter(found.iter().map(|thing| format!("`{}`", word(thing))));
    Err(Refusal(format!("`{}` fits {}; which do you mean?", shortened(typed), some_of(&words, 5))))
}

/// An id without the zone that it was imported from.
pub fn short(id: &str) -> &str {
    id.split('@').next().unwrap_or(id)
}

/// `text` without any of these words at its start, unless nothing else would be left.
pub fn without<'a>(fillers: &[&str], text: &'a str) -> &'a str {
    match text.split_once(char::is_whitespace) {
        Some((first, rest)) if fillers.iter().any(|filler| filler.eq_ignore_ascii_case(first)) => {
            without(fillers, rest.trim_start())
        }
        _ => text,
    }
}

fn words(text: &str) -> Vec<String> {
    let text = without(&["the", "a", "an"], text).to_lowercase().replace(['\'', '’'], "");
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_more_of_a_name_is_typed_the_better_it_fits() {
        let fits = ["RACE@mill", "race", "in the race", "the Race in", "ra", "mill", "?"]
            .map(|typed| fit(typed, "race@mill", "In the Race"));
        let (id, name) = (Some(Fit::Id), Some(Fit::Name));
        assert_eq!(fits, [id, name, name, Some(Fit::Words), Some(Fit::Starts), None, None]);
    }
}
