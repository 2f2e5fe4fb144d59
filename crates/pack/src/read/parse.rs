//! Reads one file of TOML or JSON into a tree.

use std::ops::Range;

use fateloom_model::collections::Ordered;
use fateloom_model::mistake::Mistake;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::{Number, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::tree::{Data, Field, Fields, Node, Site};
use crate::source::File;

/// Well past what any field allows, and well short of what would overflow the stack.
const DEEPEST: usize = 64;

/// As much of a file as could be read.
#[derive(Default)]
pub struct Parsed {
    pub fields: Fields,
    pub mistakes: Vec<(Site, Mistake)>,
    /// The stretches of text whose syntax is broken, which may have been read wrongly or not at all.
    pub broken: Vec<Range<usize>>,
}

/// Parses `file`, which is the `index`th of its source.
pub fn parse(file: &File, index: usize) -> Parsed {
    let mut parser = Parser { file: index, text: &file.text, parsed: Parsed::default() };
    parser.parsed.fields = if file.is_json() { parser.json() } else { parser.toml() };
    parser.parsed
}

struct Parser<'a> {
    file: usize,
    text: &'a str,
    parsed: Parsed,
}

impl Parser<'_> {
    fn toml(&mut self) -> Fields {
        let (table, mut errors) = DeTable::parse_recoverable(self.text);
        errors.order_by_key(|error| error.span().map(|span| span.start));
        for error in errors {
            let span = error.span().unwrap_or_default();
            // What follows a slip in the same table is most often its echo.
            if self.parsed.broken.last().is_none_or(|broken| broken.end < span.start) {
                let section = section_around(self.text, span.start);
                let mut mistake = Mistake::impossible(error.message());
                mistake.help = toml_help(self.text, span.start).map(str::to_owned);
                self.refuse(span, mistake);
                self.parsed.broken.push(section);
            }
        }
        self.toml_table(table.get_ref(), 0)
    }

    fn toml_table(&mut self, table: &DeTable, depth: usize) -> Fields {
        let field = |(key, value): (&Spanned<_>, _)| {
            let field = Field { key: self.site(key.span()), value: self.toml_value(value, depth + 1) };
            (str::to_owned(AsRef::as_ref(key.get_ref())), field)
        };
        table.iter().map(field).collect()
    }

    fn toml_value(&mut self, value: &Spanned<DeValue>, depth: usize) -> Node {
        let span = value.span();
        let data = match value.get_ref() {
            _ if depth > DEEPEST => self.too_deep(&span),
            DeValue::String(text) => self.string(&span, text),
            DeValue::Boolean(truth) => Data::Plain((*truth).into()),
            DeValue::Integer(whole) => {
                self.number(&span, i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(Number::from))
            }
            DeValue::Float(float) => {
                self.number(&span, float.as_str().parse().ok().and_then(Number::from_f64))
            }
            DeValue::Datetime(_) => {
                let help = "times are plain numbers, so half past eight is the hour 8.5; put text in quotes";
                self.placeholder(
                    &span,
                    Mistake::impossible("a pack has no dates or clock times").with_help(help),
                )
            }
            DeValue::Array(items) => {
                Data::List(items.iter().map(|item| self.toml_value(item, depth + 1)).collect())
            }
            DeValue::Table(table) => Data::Table(self.toml_table(table, depth)),
        };
        Node { site: self.site(span), data }
    }

    fn json(&mut self) -> Fields {
        // Comments and trailing commas are what people add to JSON, and are never ambiguous.
        let options = jsonc_parser::ParseOptions {
            allow_missing_commas: false,
            allow_hexadecimal_numbers: false,
            allow_non_finite_numbers: true,
            ..Default::default()
        };
        let (range, mistake) = match jsonc_parser::parse_to_ast(self.text, &Default::default(), &options) {
            Ok(parsed) => match parsed.value {
                None => return Fields::default(),
                Some(ast::Value::Object(object)) => return self.json_object(&object, 0),
                Some(other) => (other.range(), Mistake::expected("an object in `{ }`", "something else")),
            },
            Err(error) => {
                let mut message = error.kind().to_string();
                message.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
                let mut mistake = Mistake::impossible(message);
                mistake.help =
                    Mistake::help_for_pasted(line_around(self.text, error.range().start)).map(str::to_owned);
                (error.range(), mistake)
            }
        };
        self.refuse(range.start..range.end, mistake);
        self.parsed.broken.push(0..self.text.len());
        Fields::default()
    }

    fn json_object(&mut self, object: &ast::Object, depth: usize) -> Fields {
        let mut fields = Fields::default();
        for property in &object.properties {
            let (name, span) = (property.name.as_str(), property.name.start()..property.name.end());
            let field =
                Field { key: self.site(span.clone()), value: self.json_value(&property.value, depth + 1) };
            if fields.insert(name.to_owned(), field).is_some() {
                self.refuse(span, Mistake::impossible(format!("`{name}` is given twice")));
            }
        }
        fields
    }

    fn json_value(&mut self, value: &ast::Value, depth: usize) -> Node {
        let span = value.start()..value.end();
        let data = match value {
            _ if depth > DEEPEST => self.too_deep(&span),
            ast::Value::StringLit(text) => self.string(&span, &text.value),
            ast::Value::BooleanLit(truth) => Data::Plain(truth.value.into()),
            ast::Value::NullKeyword(_) => Data::Plain(Value::Null),
            ast::Value::NumberLit(number) => {
                let whole = number.value.parse::<i64>().ok().map(Number::from);
                self.number(&span, whole.or_else(|| Number::from_f64(number.value.parse().ok()?)))
            }
            ast::Value::Array(array) => {
                Data::List(array.elements.iter().map(|item| self.json_value(item, depth + 1)).collect())
            }
            ast::Value::Object(object) => Data::Table(self.json_object(object, depth)),
        };
        Node { site: self.site(span), data }
    }

    /// A pack's texts end up on terminals, which would obey an escape code.
    fn string(&mut self, span: &Range<usize>, text: &str) -> Data {
        match text.chars().find(|c| c.is_control() && !matches!(c, '\t' | '\n' | '\r')) {
            Some(control) => self.placeholder(
                span,
                Mistake::expected("text with no control characters", control.escape_unicode()),
            ),
            None => Data::Plain(text.into()),
        }
    }

    fn number(&mut self, span: &Range<usize>, number: Option<Number>) -> Data {
        let written = self.text.get(span.clone()).unwrap_or_default();
        match number {
            Some(number) => Data::Plain(number.into()),
            None => self.placeholder(
                span,
                Mistake::expected("a finite number of ordinary size", format!("`{written}`")),
            ),
        }
    }

    fn too_deep(&mut self, span: &Range<usize>) -> Data {
        self.placeholder(span, Mistake::expected(format!("data at most {DEEPEST} deep"), "deeper"))
    }

    /// Refuses a value, and gives what stands in for it.
    fn placeholder(&mut self, span: &Range<usize>, mistake: Mistake) -> Data {
        let broken = &self.parsed.broken;
        let around = broken.get(broken.partition_point(|broken| broken.end < span.start));
        if around.is_none_or(|broken| broken.start > span.start) {
            self.refuse(span.clone(), mistake);
        }
        Data::Plain(Value::Null)
    }

    fn refuse(&mut self, span: Range<usize>, mistake: Mistake) {
        self.parsed.mistakes.push((self.site(span), mistake));
    }

    fn site(&self, span: Range<usize>) -> Site {
        Site { file: self.file, span }
    }
}

/// From the table header at or before `at` up to the next.
fn section_around(text: &str, at: usize) -> Range<usize> {
    let at = text.floor_char_boundary(at);
    let start = text[..text.ceil_char_boundary(at + 1)].rfind("\n[").map_or(0, |line| line + 1);
    start..text[at..].find("\n[").map_or(text.len(), |line| at + line)
}

fn line_around(text: &str, at: usize) -> &str {
    let start = text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |end| end + 1);
    text[start..].lines().next().unwrap_or_default()
}

/// Recognises the slips of those who are new to TOML.
fn toml_help(text: &str, at: usize) -> Option<&'static str> {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = line_around(text, at).trim_start_matches([' ', '\t']);
    let value = line.split_once('=').map(|(_, value)| value.trim());
    let is_number = |text: &str| text.parse::<f64>().is_ok();
    Some(match value {
        _ if let Some(help) = Mistake::help_for_pasted(line) => help,
        _ if line.starts_with('[') && before.ends_with('\n') => "a list or table above may be left open",
        _ if line.starts_with("//") => "a comment starts with `#`",
        _ if line.starts_with('{') && line_start == 0 => "if this is JSON, end the file's name with `.json`",
        _ if after.starts_with(|c: char| !c.is_ascii()) && !before[line_start..].contains('=') => {
            "put a key in quotes unless it is all ASCII letters, digits, `_` and `-`"
        }
        Some(value) if value.split_once(',').is_some_and(|(a, b)| is_number(a) && is_number(b)) => {
            "write a decimal with a point, as in 0.5, and a list in brackets"
        }
        None if line.contains(':') && !line.starts_with('[') => "write `key = value`",
        _ => return None,
    })
}
