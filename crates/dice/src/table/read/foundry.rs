//! JSON: Foundry VTT's RollTable exports, old and new, and tables as we serialize them.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::cell;
use crate::Expr;
use crate::error::{Error, Result, quote};
use crate::number::Number;
use crate::table::build::{self, Draft};
use crate::table::{Saved, Table};

#[derive(Deserialize)]
#[serde(expecting = "one table")]
struct Export {
    name: Option<String>,
    formula: Option<String>,
    results: Option<Vec<Entry>>,
    /// Only our own tables have these.
    rows: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(expecting = "a result")]
struct Entry {
    text: Option<String>,
    name: Option<String>,
    description: Option<String>,
    weight: Option<Field>,
    range: Option<Vec<Option<Field>>>,
}

/// A number, which forms and converters often save as text.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number")]
enum Field {
    Number(Number),
    Text(String),
}

impl Field {
    fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if text.trim().is_empty())
    }

    fn roll(&self) -> Option<i64> {
        match self {
            Self::Number(number) => number.to_i64(),
            Self::Text(text) => cell::range(text).filter(|span| span.from == span.to).map(|span| span.from),
        }
    }
}

/// The text if it is JSON, with any comment lines blanked so that the others keep their numbers.
pub(super) fn json(text: &str) -> Option<String> {
    let lines = text.lines().map(|line| if line.trim_start().starts_with("//") { "" } else { line });
    let mut signs = lines.clone().flat_map(str::chars).filter(|c| !c.is_whitespace());
    let is_json =
        matches!((signs.next(), signs.next()), (Some('{'), Some('"' | '\'' | '}')) | (Some('['), Some('{')));
    is_json.then(|| lines.collect::<Vec<_>>().join("\n"))
}

pub(super) fn table(text: &str) -> Result<Table> {
    if text.trim_start().starts_with('[') {
        let error = Error::bad_table("the file holds a list, not a table");
        return Err(error.with_fix("export each table to a file of its own"));
    }
    let export: Export = parse(text)?;
    let entries = match (export.results, export.rows) {
        (Some(entries), _) => entries,
        (None, Some(_)) => return parse::<Saved>(text)?.build(),
        (None, None) => return Err(Error::bad_table("this JSON has no `results`, so it is not a RollTable")),
    };
    let table = if entries.iter().all(|entry| !entry.has_range()) {
        let draft =
            |(number, entry): (u32, &Entry)| Ok(Draft::new(entry.weight(number)?, entry.words(), None));
        build::weighted((1..).zip(&entries).map(draft).collect::<Result<_>>()?)?
    } else {
        let draft = |(number, entry): (u32, &Entry)| match entry.range() {
            Some((from, to)) => Ok(Draft::new(from..=to, entry.words(), None)),
            None => Err(Error::bad_table(format!("result {number} has no range of two whole numbers"))),
        };
        let formula = export.formula.filter(|formula| !formula.trim().is_empty());
        let dice = formula.map(|formula| Expr::parse(&formula).map_err(Error::unplaced)).transpose()?;
        build::ranged(dice, (1..).zip(&entries).map(draft).collect::<Result<_>>()?)?
    };
    Ok(Table { title: export.name, ..table })
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        Error::bad_table(format!("bad JSON at column {}: {cause}", error.column()))
            .on_line(error.line() as u32)
    })
}

impl Entry {
    fn range(&self) -> Option<(i64, i64)> {
        match self.range.as_deref()? {
            [Some(from), Some(to)] => from.roll().zip(to.roll()),
            _ => None,
        }
    }

    /// Whether any of a range is filled in, soundly or not.
    fn has_range(&self) -> bool {
        self.range.iter().flatten().flatten().any(|end| !end.is_blank())
    }

    fn weight(&self, number: u32) -> Result<Number> {
        match self.weight.as_ref().filter(|weight| !weight.is_blank()) {
            None => Ok(1.into()),
            Some(Field::Number(weight)) => Ok(*weight),
            Some(Field::Text(text)) => Number::signed(text).ok_or_else(|| {
                Error::bad_table(format!("in result {number}, {} is not a weight", quote(text)))
                    .with_fix("write it as `3` or `0.5`")
            }),
        }
    }

    fn words(&self) -> String {
        let plain = |field: &Option<String>| field.as_deref().map(plain_text).filter(|text| !text.is_empty());
        match (plain(&self.text), plain(&self.name), plain(&self.description)) {
            (None, Some(name), Some(description)) if name != description => format!("{name}: {description}"),
            (text, name, description) => text.or(name).or(description).unwrap_or_default(),
        }
    }
}

/// Foundry's rich text without its tags, and with each link as its label.
fn plain_text(html: &str) -> String {
    const BREAKS: [&str; 7] = ["p", "br", "li", "div", "tr", "td", "hr"];
    let mut text = String::new();
    let mut parts = html.split('<');
    text.extend(parts.next());
    for part in parts {
        // In `[[1d6<3]]` it is a comparison.
        let is_tag = part.trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic());
        match part.split_once('>').filter(|_| is_tag) {
            Some((tag, rest)) => {
                let name = tag.trim_matches('/').split(' ').next().unwrap_or("");
                text.extend([if BREAKS.contains(&name) { " " } else { "" }, rest]);
            }
            None => text.extend(["<", part]),
        }
    }
    let text = link_labels(&text);
    html_escape::decode_html_entities(&text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Turns `@UUID[Actor.x]{Goblin}` into `Goblin`.
fn link_labels(text: &str) -> String {
    fn label(link: &str) -> Option<(&str, &str)> {
        let (kind, rest) = link.split_once('[')?;
        let (_, rest) =
            rest.split_once(']').filter(|_| kind.bytes().all(|byte| byte.is_ascii_alphabetic()))?;
        rest.strip_prefix('{')?.split_once('}')
    }
    let mut parts = text.split('@');
    let first = parts.next();
    first.into_iter().chain(parts.flat_map(|part| label(part).map_or(["@", part], Into::into))).collect()
}
