//! Bodies as rows of numbers, so that reading them every frame needs no JSON.
//!
//! A word stands in a row as its position in a list that only grows, and crosses as text just once. NaN is none.

use std::collections::BTreeMap;

use fateloom::view::Body;
use fateloom::{Layer, Name};
use indexmap::IndexSet;
use serde_json::Value;

#[derive(Default)]
pub struct Rows {
    words: IndexSet<Name>,
    layers: Vec<(Layer, Name)>,
    /// The `data` that JavaScript was last told to fetch for each person.
    data: BTreeMap<Name, Value>,
}

impl Rows {
    /// `web/fateloom/src/bodies.ts` reads the columns in this order.
    pub fn of(&mut self, bodies: Vec<Body>) -> Vec<f64> {
        let mut rows = Vec::new();
        for body in bodies {
            let layer = self.name_of(body.layer);
            let Body { person, name, place, pose, .. } = &body;
            let Body { walking_to, action, intended, slot, target, companion, emotion, .. } = &body;
            let always = [person, name, place, pose, &layer].map(Some);
            let perhaps =
                [walking_to, action, intended, slot, target, companion, emotion].map(Option::as_ref);
            rows.extend(always.into_iter().chain(perhaps).map(|word| self.position(word)));
            rows.extend([
                body.start,
                body.end.unwrap_or(f64::NAN),
                body.progress,
                body.mood.unwrap_or(f64::NAN),
            ]);

            let has_new_data = self.data.get(person).unwrap_or(&Value::Null) != &body.data;
            rows.push(has_new_data.into());
            if has_new_data {
                self.data.insert(body.person, body.data);
            }
        }
        rows
    }

    pub fn word(&self, position: usize) -> Option<&Name> {
        self.words.get_index(position)
    }

    fn position(&mut self, word: Option<&Name>) -> f64 {
        word.map_or(f64::NAN, |word| self.words.insert_full(word.clone()).0 as f64)
    }

    fn name_of(&mut self, layer: Layer) -> Name {
        if let Some((_, name)) = self.layers.iter().find(|(known, _)| *known == layer) {
            return name.clone();
        }
        let name = Name::from(serde_json::json!(layer).as_str().unwrap_or_default());
        self.layers.push((layer, name.clone()));
        name
    }
}
