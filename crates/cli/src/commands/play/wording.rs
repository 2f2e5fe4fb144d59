//! Words for a player.

use fateloom::World;
use fateloom::view::{ExitView, PoolView};

use crate::people::place_name;
use crate::words::{capitalised, duration, number, percent};

/// What the player typed, cut down to what is worth repeating.
pub fn shortened(typed: &str) -> String {
    const MOST: usize = 80;
    typed.char_indices().nth(MOST).map_or_else(|| typed.to_owned(), |(end, _)| format!("{}…", &typed[..end]))
}

pub fn sentence(text: &str) -> String {
    capitalised(text) + if text.ends_with(['.', '?', '!']) { "" } else { "." }
}

/// The die is open-ended, so nothing reads as certain.
pub fn chance(chance: f64) -> String {
    if chance >= 0.995 { ">99%".to_owned() } else { percent(chance.max(f64::MIN_POSITIVE)) }
}

/// "30s", "45m", "7h30".
pub fn span(minutes: f64) -> String {
    let seconds = (minutes * 60.0).round();
    if seconds < 60.0 { format!("{seconds}s") } else { duration(minutes) }
}

pub fn pool(pool: PoolView) -> String {
    format!("{} of {}", pool.left.floor().max(0.0), number(pool.full))
}

/// "brass key", "12 × bread".
pub fn lot(world: &World, item: &str, count: f64) -> String {
    let label = world.item_label(item);
    if count == 1.0 { label } else { format!("{} × {label}", number(count)) }
}

/// "the brass key", "12 × bread".
pub fn the_lot(world: &World, item: &str, count: f64) -> String {
    format!("{}{}", if count == 1.0 { "the " } else { "" }, lot(world, item, count))
}

/// "north", or for an exit with no direction, "to the mill".
pub fn way(world: &World, exit: &ExitView) -> String {
    let to = || format!("to {}", place_name(world, &exit.link.to));
    exit.link.direction.map_or_else(to, |direction| direction.to_string())
}

/// The engine's and the pack's words about whoever is called `name`, as they would be said to them.
pub fn second_person(text: &str, name: &str) -> String {
    const FORMS: [(&str, &str); 5] =
        [("'s", "your"), (" has", "you have"), (" is", "you are"), (" was", "you were"), ("", "you")];
    let forms = [name.to_owned(), capitalised(name)]
        .into_iter()
        .flat_map(|name| FORMS.map(|(after, yours)| (format!("{name}{after}"), yours)));
    forms.fold(text.to_owned(), |text, (theirs, yours)| replace_words(&text, &theirs, yours))
}

/// Leaves alone what is part of a longer word, or quoted from the player.
fn replace_words(text: &str, old: &str, new: &str) -> String {
    let is_edge = |c: Option<char>| c.is_none_or(|c| !c.is_alphanumeric() && c != '_');
    let (mut replaced, mut done) = (String::new(), 0);
    for (start, _) in text.match_indices(old) {
        let (before, after) = (&text[..start], &text[start + old.len()..]);
        let is_quoted = before.matches('`').count() % 2 == 1;
        if is_edge(before.chars().next_back()) && is_edge(after.chars().next()) && !is_quoted {
            replaced.extend([&text[done..start], new]);
            done = start + old.len();
        }
    }
    replaced + &text[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_name_becomes_you() {
        let told = second_person("Al was robbed: Alice has Al's purse, and Al has no `Al`", "Al");
        assert_eq!(told, "you were robbed: Alice has your purse, and you have no `Al`");
    }
}
