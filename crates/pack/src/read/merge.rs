//! Lays a pack's files over one another.

use fateloom_model::mistake::Mistake;
use fateloom_model::settings::Setting;
use indexmap::map::Entry;

use super::tree::{Data, Field, Fields, Node, Site};
use crate::source::File;

/// The top-level lists, which add up over files. Any other list replaces the one before it.
const ADDING_UP: [&str; 10] =
    ["include", "traits", "abilities", "values", "items", "variables", "tags", "groups", "cues", "link"];

/// Merges the top-level fields of each of `files`, in order.
pub fn merge(files: &[File], parsed: Vec<Fields>, mistakes: &mut Vec<(Site, Mistake)>) -> Node {
    let mut merger = Merger { files, mistakes };
    let mut merged = Fields::default();
    for mut fields in parsed {
        merger.normalise(&mut fields);
        for (key, field) in fields {
            merger.section(&mut merged, key, field);
        }
    }
    Node { site: Site::default(), data: Data::Table(merged) }
}

struct Merger<'a> {
    files: &'a [File],
    mistakes: &'a mut Vec<(Site, Mistake)>,
}

impl Merger<'_> {
    /// Gives one spelling to what has several, so that a later file overrides whichever was used.
    fn normalise(&mut self, fields: &mut Fields) {
        fields.shift_remove("$schema");
        if let Some(settings) = table_in(fields, "settings") {
            self.flatten_settings(settings);
        }
        for person in table_in(fields, "person").into_iter().flat_map(|people| people.values_mut()) {
            if let Some(knobs) = person.value.fields_mut().and_then(|person| table_in(person, "tune")) {
                self.flatten_settings(knobs);
            }
        }
    }

    fn flatten_settings(&mut self, settings: &mut Fields) {
        let mut flat = Vec::new();
        for (key, field) in std::mem::take(settings) {
            match field.value.data {
                Data::Table(inner) if !key.contains('.') => {
                    flat.extend(inner.into_iter().map(|(name, field)| (format!("{key}.{name}"), field)));
                }
                _ => flat.push((key, field)),
            }
        }
        for (key, field) in flat {
            let aliased = Setting::all().iter().find(|setting| setting.alias == key);
            let key = aliased.map_or(key, |setting| setting.key.clone());
            if settings.contains_key(&key) {
                self.mistakes
                    .push((field.key.clone(), Mistake::impossible(format!("`{key}` is given twice"))));
            }
            settings.insert(key, field);
        }
    }

    fn section(&mut self, merged: &mut Fields, key: String, new: Field) {
        let Some(old) = merged.get_mut(&key) else {
            merged.insert(key, new);
            return;
        };
        if ADDING_UP.contains(&key.as_str()) {
            old.value.data = Data::List([old.value.items(), new.value.items()].concat());
            return;
        }
        if let (Data::Table(olds), Data::Table(news)) = (&old.value.data, &new.value.data) {
            for (id, entry) in news {
                if let Some(earlier) = olds.get(id) {
                    self.refuse_sibling(&format!("{key}.{id}"), &earlier.key, &entry.key);
                }
            }
        } else {
            self.refuse_sibling(&key, &old.key, &new.key);
        }
        overlay(old, new);
    }

    /// The files of a folder are in no order that their author chose, so none may override another.
    fn refuse_sibling(&mut self, what: &str, earlier: &Site, later: &Site) {
        let (first, second) = (&self.files[earlier.file], &self.files[later.file]);
        if first.folder.is_some() && first.folder == second.folder {
            let both = format!("`{what}` is defined in both {} and {}", first.name, second.name);
            let help = "keep one, or have the file that should win `include` the other";
            self.mistakes.push((later.clone(), Mistake::impossible(both).with_help(help)));
        }
    }
}

fn table_in<'a>(fields: &'a mut Fields, key: &str) -> Option<&'a mut Fields> {
    fields.get_mut(key)?.value.fields_mut()
}

fn overlay(old: &mut Field, new: Field) {
    old.key = new.key;
    match (&mut old.value.data, new.value.data) {
        (Data::Table(olds), Data::Table(news)) => {
            for (key, field) in news {
                match olds.entry(key) {
                    Entry::Occupied(mut earlier) => overlay(earlier.get_mut(), field),
                    Entry::Vacant(free) => _ = free.insert(field),
                }
            }
        }
        (_, data) => old.value = Node { site: new.value.site, data },
    }
}
