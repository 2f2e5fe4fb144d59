//! What a string says, apart from how it was laid out.

use crate::preprocess::after_splice;

/// Lines are only where the author's editor wrapped, so they are joined; `\n` is a real break.
/// Control characters are dropped, since a pack takes none.
pub fn prose(written: &str) -> String {
    let mut pieces = written.split('\\');
    let mut spliced = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let escape = format!("\\{piece}");
        spliced += after_splice(&escape).unwrap_or(&escape);
    }
    let lines = spliced.replace("\\r", "").split("\\n").map(one_line).collect::<Vec<_>>();
    lines.join("\n").trim().to_owned()
}

/// With single spaces between its words.
pub fn one_line(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.replace(char::is_control, ""));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
