//! Numbers, times and lists as a reader would have them.

use std::fmt::Display;

use fateloom::{Event, Happening, World};

pub const DAY: f64 = 1440.0;

/// With at most two decimals, or three figures if it is under 1.
pub fn number(value: f64) -> String {
    let zeros = [0.1, 0.01, 0.001, 0.0001].iter().filter(|step| value.abs() < **step).count();
    let decimals = if value.abs() < 1.0 { 3 + zeros } else { 2 };
    format!("{:.decimals$}", value + 0.0).trim_end_matches('0').trim_end_matches('.').to_owned()
}

pub fn percent(share: f64) -> String {
    if share > 0.0 && share < 0.005 { "<1%".to_owned() } else { format!("{:.0}%", share * 100.0) }
}

/// A share from 0 to 1, drawn.
pub fn bar(share: f64) -> String {
    const CELLS: usize = 20;
    let full = (share.clamp(0.0, 1.0) * CELLS as f64).round() as usize;
    "█".repeat(full) + &"░".repeat(CELLS - full)
}

/// "1 person", "12,000 people".
pub fn count(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", indicatif::HumanCount(count as u64), if count == 1 { one } else { many })
}

/// "08:30", from the minutes since midnight.
pub fn clock(minutes: f64) -> String {
    format!("{:02}:{:02}", minutes as u64 / 60, minutes as u64 % 60)
}

/// "45m", "2h", "7h30".
pub fn duration(minutes: f64) -> String {
    let minutes = minutes.round() as u64;
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes}m"),
        (hours, 0) => format!("{hours}h"),
        (hours, minutes) => format!("{hours}h{minutes:02}"),
    }
}

/// "Monday", or whatever the pack calls the day of this number.
pub fn day_name(world: &World, day: u64) -> String {
    let date = world.date(day as f64 * DAY);
    date.strip_suffix(" 00:00").unwrap_or(&date).to_owned()
}

/// The minute to put before an event's sentence. An act is told as a whole, as in "went to bed", and
/// so belongs where it began.
pub fn told_at(event: &Event) -> f64 {
    match event.what {
        Happening::Finished { minutes, .. } => ((event.minute - minutes) * 60.0).round() / 60.0,
        _ => event.minute,
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// "Ada, Ben and Cora", or past the first `most`, "Ada, Ben and 4 others".
pub fn some_of(items: &[String], most: usize) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        _ if items.len() > most + 1 => {
            format!("{} and {} others", joined(&items[..most]), items.len() - most)
        }
        [first @ .., last] => format!("{} and {last}", joined(first)),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// As one word of a command line.
pub fn quoted(word: impl Display) -> String {
    let word = word.to_string();
    let plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-./:=@,+".contains(c));
    if plain { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_the_figures_that_matter() {
        let shown = [0.0, -0.0, 100.0, 12.345_6, 0.5, 0.012_34, -0.000_456_7].map(number);
        assert_eq!(shown, ["0", "0", "100", "12.35", "0.5", "0.0123", "-0.000457"]);
    }

    #[test]
    fn durations_round_into_the_next_hour() {
        assert_eq!([0.2, 59.7, 65.0].map(duration), ["0m", "1h", "1h05"]);
    }

    #[test]
    fn a_long_list_never_ends_in_one_other() {
        let names = ["Ada", "Ben", "Cora", "Dan"].map(String::from);
        assert_eq!(some_of(&names[..3], 2), "Ada, Ben and Cora");
        assert_eq!(some_of(&names, 2), "Ada, Ben and 2 others");
    }

    #[test]
    fn a_word_is_quoted_only_if_a_shell_would_change_it() {
        assert_eq!(["a/b.save", "Sam's $HOME"].map(quoted), ["a/b.save", r"'Sam'\''s $HOME'"]);
    }
}
