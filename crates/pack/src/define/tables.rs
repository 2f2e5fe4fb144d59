//! Roll tables, from their rows or their files.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use fateloom_dice::{Error, ErrorKind, Expr, Table, Tables};
use fateloom_model::collections::Filed;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::spec::{Named, Resolver, check_id};

use super::entries;
use super::fields::{each, noted, range};
use crate::language::{dice_mistake, notation_mistake, unknown_table};
use crate::spec::{Row, RowSpec, TableSpec};

/// Finding each one means going through all the tables again.
const MOST_BAD_LINKS: usize = 20;

/// Every table. One with a mistake has a stand-in, so that nothing that draws from it is blamed too.
pub fn tables(resolver: &mut Resolver, written: &Named<TableSpec>) -> Tables {
    let mut ids = BTreeMap::new();
    let tables = entries(resolver, "table", written, |resolver, id, spec| {
        noted(resolver, check_name(id, &mut ids))?;
        Some((id.to_string(), table(resolver, spec).unwrap_or_else(stand_in)))
    });
    let mut tables: BTreeMap<String, Table> = tables.into_iter().flatten().filed();

    for _ in 0..MOST_BAD_LINKS {
        let error = match Tables::acyclic(tables.clone()) {
            Ok(tables) => return tables,
            Err(error) => error,
        };
        // An error about nesting names its tables only in its message, which ends with one of them.
        let ends_with = |id: &&Name| error.message().ends_with(&format!(" > {id}"));
        let blamed = error.table().or_else(|| written.keys().find(ends_with).map(Name::as_str));
        let Some((id, spec)) = blamed.and_then(|id| written.get_key_value(id)) else {
            resolver.report(dice_mistake(&error).under("table"));
            break;
        };
        resolver.report(bad_link(&error, spec, written).under(id).under("table"));
        tables.insert(id.to_string(), stand_in());
    }
    Tables::new(tables.into_keys().map(|id| (id, stand_in()))).unwrap_or_default()
}

fn stand_in() -> Table {
    Table::weighted([(1, "")]).expect("one plain row is a table")
}

/// `seen` holds the earlier ids, by their lower case.
fn check_name(id: &Name, seen: &mut BTreeMap<String, Name>) -> Result<(), Mistake> {
    check_id(id)?;
    if id.contains(['[', ']', '{', '}']) {
        return Err(Mistake::expected("an id with no square or curly brackets", format!("`{id}`")));
    }
    seen.insert(id.to_lowercase(), id.clone())
        .map_or(Ok(()), |name| Err(Mistake::taken("table", &name).with_help("the ids of tables ignore case")))
}

fn table(resolver: &mut Resolver, spec: &TableSpec) -> Option<Table> {
    let dice = spec.dice.as_ref().filter(|dice| !dice.is_empty());
    let Some(file) = spec.file.as_ref().filter(|file| !file.is_empty()) else {
        return from_rows(resolver, dice, &spec.rows);
    };
    let table = match &spec.contents {
        _ if dice.is_some() || !spec.rows.is_empty() => {
            Err(Mistake::impossible("a table with a `file` takes its `rows` and `dice` from there")
                .with_help(
                    "to clear what an included file gave, write `file = \"\"`, `dice = \"\"` or `rows = []`",
                ))
        }
        Some(text) => from_file(text),
        None => Err(Mistake::impossible(format!("`{file}` is not among the pack's files"))),
    };
    resolver.check("file", table)
}

/// The part of a mistake is a part of `text`.
fn from_file(text: &str) -> Result<Table, Mistake> {
    let table = Table::parse(text).map_err(|error| match error.line() {
        Some(line) => dice_mistake(&error).at(&line_of(text, line)),
        None => dice_mistake(&error),
    })?;
    // As in a pack's own files: rows end up on terminals, which would obey an escape code.
    let is_control = |c: &char| c.is_control() && !matches!(c, '\t' | '\n' | '\r');
    let Some(control) = table.rows().iter().flat_map(|row| row.text.chars()).find(is_control) else {
        return Ok(table);
    };
    let mut mistake = Mistake::expected("text with no control characters", control.escape_unicode());
    if let Some(at) = text.find(control) {
        mistake = mistake.at(&(at..at + control.len_utf8()));
    }
    Err(mistake)
}

/// The bytes of a line, counting from 1.
fn line_of(text: &str, line: u32) -> Range<usize> {
    let start = text.split_inclusive('\n').take(line.saturating_sub(1) as usize).map(str::len).sum();
    start..start + text[start..].lines().next().map_or(0, str::len)
}

fn from_rows(resolver: &mut Resolver, dice: Option<&Name>, rows: &[Row]) -> Option<Table> {
    if rows.is_empty() {
        resolver.report(Mistake::impossible("a table needs `rows` or a `file`").under("rows"));
        return None;
    }
    let table = match dice {
        None => Table::weighted(keyed(resolver, rows, weight)?),
        Some(dice) => {
            let dice = Expr::parse(dice).map_err(|error| notation_mistake(&error));
            let (dice, rows) = (resolver.check("dice", dice), keyed(resolver, rows, totals));
            Table::ranged(dice?, rows?)
        }
    };
    resolver.check("rows", table.map_err(|error| dice_mistake(&error)))
}

/// Each row's weight or range with its text, unless any has a mistake.
fn keyed<K>(
    resolver: &mut Resolver,
    rows: &[Row],
    key: fn(&mut Resolver, &RowSpec) -> Option<K>,
) -> Option<Vec<(K, String)>> {
    let sound = each(resolver, "rows", rows, |resolver, row| {
        let row = in_full(row);
        // Tried alone, a bad roll can be blamed on its own row.
        let alone = Table::weighted([(1, row.text.as_str())]).map_err(|error| dice_mistake(&error));
        let (key, alone) = (key(resolver, &row), resolver.check("text", alone));
        alone.and(key).map(|key| (key, row.text.to_string()))
    });
    (sound.len() == rows.len()).then_some(sound)
}

fn in_full(row: &Row) -> RowSpec {
    match row {
        Row::Text(text) => RowSpec::new(text),
        Row::Full(row) => row.clone(),
    }
}

fn weight(resolver: &mut Resolver, row: &RowSpec) -> Option<u32> {
    if row.roll.is_some() {
        let mistake = Mistake::impossible("this row has a `roll`, but its table has no `dice`");
        resolver.report(mistake.with_help("give it some, as in `dice = \"2d6\"`").under("roll"));
        return None;
    }
    Some(row.weight.map_or(1, |weight| weight.0))
}

fn totals(resolver: &mut Resolver, row: &RowSpec) -> Option<RangeInclusive<i64>> {
    let Some(roll) = row.roll.filter(|_| row.weight.is_none()) else {
        resolver.report(Mistake::impossible("in a table with `dice`, each row has a `roll` and no `weight`"));
        return None;
    };
    let roll = range(resolver, "roll", roll);
    if let Some(end) = [roll.low, roll.high].into_iter().find(|end| end.fract() != 0.0) {
        resolver.report(Mistake::expected("a whole number", end).under("roll"));
        return None;
    }
    (roll.low <= roll.high).then_some(roll.low as i64..=roll.high as i64)
}

/// Places what is wrong with how a table draws from others.
fn bad_link(error: &Error, spec: &TableSpec, written: &Named<TableSpec>) -> Mistake {
    if error.kind() == ErrorKind::TooDeep {
        return Mistake::impossible(error.message())
            .with_help("in a pack, no table may lead back to itself, and a chain is at most 32 long");
    }
    let known: Vec<&str> = written.keys().map(Name::as_str).collect();
    let unknown = |text: &str| unknown_table(text, &known);
    let in_row = |(index, row): (usize, &Row)| {
        let mistake = match row {
            Row::Text(text) => unknown(text)?,
            Row::Full(row) => unknown(&row.text)?.under("text"),
        };
        Some(mistake.under(index).under("rows"))
    };
    let in_field = |field: &str, text: &Option<Name>| Some(unknown(text.as_ref()?)?.under(field));
    in_field("file", &spec.contents)
        .or_else(|| in_field("dice", &spec.dice))
        .or_else(|| spec.rows.iter().enumerate().find_map(in_row))
        .unwrap_or_else(|| dice_mistake(error))
}
