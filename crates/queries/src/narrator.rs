//! What JavaScript can ask of a narrator. Each query is documented where [`Narrator`] has it.

use fateloom::Name;
use fateloom::narrator::Narrator;

use super::queries;

queries! {
    narrator: Narrator<'_>;
    beats() = narrator.beats();
    day(person: Name, day: u32) = narrator.day(&person, day)?;
    digest() = narrator.digest();
    news(person: Name) = narrator.news(&person)?;
    paragraphs() = narrator.paragraphs();
    recap() = narrator.recap();
    threads() = narrator.threads();
}
