//! What TOML and JSON both become: plain data that remembers where it was written.

use std::ops::Range;

use fateloom_model::mistake::{Cause, Mistake, Step};
use indexmap::IndexMap;
use serde_json::Value;

/// Some bytes of a file, which is given by its place in the source.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Site {
    pub file: usize,
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub site: Site,
    pub data: Data,
}

#[derive(Clone, Debug)]
pub enum Data {
    Plain(Value),
    List(Vec<Node>),
    Table(Fields),
}

pub type Fields = IndexMap<String, Field>;

#[derive(Clone, Debug)]
pub struct Field {
    pub key: Site,
    pub value: Node,
}

impl Site {
    /// Where it begins, in a form that sorts by file and then by line.
    pub fn start(&self) -> (usize, usize) {
        (self.file, self.span.start)
    }
}

impl Node {
    pub fn to_json(&self) -> Value {
        match &self.data {
            Data::Plain(value) => value.clone(),
            Data::List(items) => items.iter().map(Self::to_json).collect(),
            Data::Table(fields) => fields.iter().map(|(key, field)| (key, field.value.to_json())).collect(),
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Data::Plain(value) = &self.data { value.as_str() } else { None }
    }

    /// The items of a list, for which one item may stand.
    pub fn items(&self) -> &[Node] {
        if let Data::List(items) = &self.data { items } else { std::slice::from_ref(self) }
    }

    pub fn fields(&self) -> Option<&Fields> {
        if let Data::Table(fields) = &self.data { Some(fields) } else { None }
    }

    pub fn fields_mut(&mut self) -> Option<&mut Fields> {
        if let Data::Table(fields) = &mut self.data { Some(fields) } else { None }
    }

    /// Every key and text within.
    pub fn words<'a>(&'a self, found: &mut impl FnMut(&'a str)) {
        match &self.data {
            Data::Plain(value) => value.as_str().into_iter().for_each(found),
            Data::List(items) => items.iter().for_each(|item| item.words(found)),
            Data::Table(fields) => fields.iter().for_each(|(key, field)| {
                found(key);
                field.value.words(found);
            }),
        }
    }

    /// Follows `path` as far as it goes. Gives the node there, its key, and whether that was the end.
    pub fn follow(&self, path: &[Step]) -> (&Node, Option<&Site>, bool) {
        let (mut node, mut key) = (self, None);
        for step in path {
            let next = match (step, &node.data) {
                (Step::Key(name), Data::Table(fields)) => {
                    fields.get(name.as_str()).map(|field| (&field.value, Some(&field.key)))
                }
                (Step::Key(_), _) => None,
                (Step::Index(index), _) => node.items().get(*index).map(|item| (item, None)),
            };
            let Some(next) = next else { return (node, key, false) };
            (node, key) = next;
        }
        (node, key, true)
    }

    /// Where to point for a mistake. `text_of` gives a file's text.
    pub fn locate<'a>(&self, mistake: &Mistake, text_of: impl Fn(usize) -> &'a str) -> Site {
        let (node, key, reached) = self.follow(&mistake.path);
        if let (Some(part), Some(text)) = (&mistake.part, node.text()) {
            let Site { file, span } = &node.site;
            let written = text_of(*file).get(span.clone()).unwrap_or_default();
            let inner = find_part(written, text, part.start as usize..part.end as usize);
            return Site { file: *file, span: span.start + inner.start..span.start + inner.end };
        }
        let key_is_unknown = matches!(
            (&mistake.cause, mistake.path.last()),
            (Cause::Unknown { name, .. }, Some(Step::Key(key))) if key == name && node.text() != Some(name)
        );
        let blames_key = key_is_unknown || !reached || matches!(node.data, Data::Table(_));
        key.filter(|_| blames_key).unwrap_or(&node.site).clone()
    }
}

/// Where `part` of a string's `text` lies in the string as `written`, with its quotes and escapes.
fn find_part(written: &str, text: &str, part: Range<usize>) -> Range<usize> {
    if let Some(start) = written.get(1..).and_then(|inside| inside.find(text)) {
        return 1 + start + part.start..1 + start + part.end;
    }
    // Escapes have moved it, but it is most likely still the same in order among its like.
    let found = text.get(part.clone()).filter(|piece| !piece.is_empty()).and_then(|piece| {
        let (start, _) = written.match_indices(piece).nth(text[..part.start].matches(piece).count())?;
        Some(start..start + piece.len())
    });
    found.unwrap_or(0..written.len())
}
