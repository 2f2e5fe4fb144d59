//! Writing settings and fields into a pack's TOML, with its comments and layout kept.

use fateloom::{Mistake, Name, setting_key};
use serde_json::Value;
use toml_edit::{DocumentMut, Item, Table, TableLike};

/// Whether a pack's file gives a setting, in any spelling, or has the entry that a field belongs to.
pub fn sets(toml: &str, key: &str) -> bool {
    toml.parse().is_ok_and(|mut document: DocumentMut| match setting_key(key) {
        Ok(key) => find_setting(&mut document, key).is_some(),
        Err(_) => find(&mut document, key.split('.').take(2)).is_some(),
    })
}

/// A pack's file with these numbers set: each where it stands, or else at the end of its table.
///
/// # Errors
/// If the text is not TOML, a key is neither a setting nor a path, or a value is no number.
pub fn with_settings<'a>(
    toml: &str,
    set: impl IntoIterator<Item = (&'a Name, &'a Value)>,
) -> Result<String, Mistake> {
    let mut document: DocumentMut = toml.parse().map_err(Mistake::impossible)?;
    for (key, value) in set {
        let number = value.as_i64().map(toml_edit::Value::from).or(value.as_f64().map(Into::into));
        let mut number = number.ok_or_else(|| Mistake::expected("a number", value).under(key))?;
        let (old, path, heading) = match setting_key(key) {
            Ok(key) => (find_setting(&mut document, key), format!("settings.{key}"), 1),
            Err(unknown) if key.split('.').count() < 3 => return Err(unknown),
            Err(_) => (find(&mut document, key.split('.')).and_then(Item::as_value_mut), key.to_string(), 2),
        };
        match old {
            Some(old) => {
                *number.decor_mut() = old.decor().clone();
                *old = number;
            }
            None => add(&mut document, &path, heading, number)
                .ok_or_else(|| Mistake::impossible("it would lie within what is no table").under(key))?,
        }
    }
    Ok(document.to_string())
}

fn find<'a, 'b>(
    document: &'a mut DocumentMut,
    mut path: impl Iterator<Item = &'b str>,
) -> Option<&'a mut Item> {
    path.try_fold(document.as_item_mut(), |item, step| item.as_table_like_mut()?.get_mut(step))
}

fn find_setting<'a>(document: &'a mut DocumentMut, key: &str) -> Option<&'a mut toml_edit::Value> {
    let is_it = |written: &str| setting_key(written) == Ok(key);
    find(document, ["settings"].into_iter())?.as_table_like_mut()?.iter_mut().find_map(|(outer, item)| {
        if is_it(outer.get()) {
            return item.as_value_mut();
        }
        let mut inner = item.as_table_like_mut()?.iter_mut();
        inner.find(|(name, _)| is_it(&format!("{}.{}", outer.get(), name.get())))?.1.as_value_mut()
    })
}

/// Of the tables that it has to make, the first `heading` steps go in a heading and the rest are dotted.
fn add(document: &mut DocumentMut, path: &str, heading: usize, number: toml_edit::Value) -> Option<()> {
    let (tables, name) = path.rsplit_once('.')?;
    let (mut table, mut is_dotted): (&mut dyn TableLike, _) = (document.as_table_mut(), false);
    for (depth, step) in tables.split('.').enumerate() {
        if !table.contains_key(step) {
            let mut new = Table::new();
            new.set_implicit(true);
            new.set_dotted(is_dotted || depth >= heading);
            table.insert(step, new.into());
        }
        table = table.get_mut(step)?.as_table_like_mut()?;
        is_dotted = table.is_dotted();
    }
    table.insert(name, Item::Value(number));
    Some(())
}
