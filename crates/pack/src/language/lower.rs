//! Checks the types of a syntax tree and turns its names into ids.

use std::ops::Range;

use fateloom_model::defs::Goal;
use fateloom_model::expr::{Comparison, Effect, Expr, Field, Function, PlaceTerm, Test, WorldTerm};
use fateloom_model::fact::Fact;
use fateloom_model::id::{
    AbilityId, FactId, GroupId, Id, ItemId, JobId, LingeringId, NeedId, PersonId, PlaceId, SkillId, TagId,
    TraitId, ValueId, VariableId, WishId,
};
use fateloom_model::mistake::Mistake;
use fateloom_model::names::Names;
use fateloom_model::spec::{Resolver, check_id};

use super::dice;
use super::syntax::{Form, Node, Path, Word};
use super::vocabulary::{Type, Vocabulary};

/// One way of writing a term or an effect, and what it becomes.
#[derive(Clone)]
pub struct Entry<T> {
    /// As the reference writes it: `hour`, `need.X`, `during(from, to)`.
    pub usage: &'static str,
    pub build: Build<T>,
}

#[derive(Clone)]
pub enum Build<T> {
    Plain(fn() -> T),
    /// Followed by a dot and a name.
    Named(fn(&mut Lowering, &Word) -> T),
    /// Called with as many arguments as its usage shows.
    Call(fn(&mut Lowering, &[Node]) -> T),
}

impl<T> Entry<T> {
    pub const fn plain(usage: &'static str, build: fn() -> T) -> Self {
        Self { usage, build: Build::Plain(build) }
    }

    pub const fn named(usage: &'static str, build: fn(&mut Lowering, &Word) -> T) -> Self {
        Self { usage, build: Build::Named(build) }
    }

    pub const fn call(usage: &'static str, build: fn(&mut Lowering, &[Node]) -> T) -> Self {
        Self { usage, build: Build::Call(build) }
    }

    pub fn name(&self) -> &'static str {
        self.usage.split(['.', '(']).next().unwrap_or_default()
    }

    fn takes(&self, count: usize) -> bool {
        let shown = if self.usage.ends_with("()") { 0 } else { self.usage.split(',').count() };
        if self.usage.ends_with("…)") { count + 1 >= shown } else { count == shown }
    }
}

/// Lowers one expression or effect. After a mistake it carries on with a stand-in, to find the rest.
pub struct Lowering<'a> {
    pub terms: &'static [Entry<(Expr, Type)>],
    pub fields: &'static [Entry<Field>],
    pub calls: &'static [Entry<Effect>],
    pub vocabulary: &'a mut Vocabulary,
    pub resolver: &'a mut Resolver,
    pub text: &'a str,
    pub within_someone: bool,
    /// Text that a mistake already noted accounts for.
    pub explained: Range<usize>,
    /// The throws and draws that what has been lowered takes on average.
    pub throws: f64,
    /// Where a `draw` whose text is stored names its table.
    pub stored: Vec<Range<usize>>,
}

type Has = fn(&Names, &str) -> bool;

/// The prefixes that are most often forgotten, and the kind of name that follows each.
const PREFIXES: [(&str, Has); 16] = [
    ("ability", has::<AbilityId>),
    ("need", has::<NeedId>),
    ("var", has::<VariableId>),
    ("item", has::<ItemId>),
    ("trait", has::<TraitId>),
    ("value", has::<ValueId>),
    ("fact", has::<FactId>),
    ("skill", has::<SkillId>),
    ("level", has::<SkillId>),
    ("tag", has::<TagId>),
    ("group", has::<GroupId>),
    ("job", has::<JobId>),
    ("wish", has::<WishId>),
    ("lingering", has::<LingeringId>),
    ("place", has::<PlaceId>),
    ("person", has::<PersonId>),
];

fn has<I: Id>(names: &Names, name: &str) -> bool {
    names.get::<I>(name).is_some()
}

/// What stands in for a part with a mistake. It suits every type, so that no more follow from it.
pub const STAND_IN: (Expr, Type) = (Expr::Literal(Fact::Null), Type::Any);

impl Lowering<'_> {
    pub fn infer(&mut self, node: &Node) -> (Expr, Type) {
        match &node.form {
            Form::Number(number) => (Expr::Literal((*number).into()), Type::Number),
            Form::Text(text) => (Expr::Literal(text.as_str().into()), Type::Text),
            Form::Dice(notation) => dice::lower(self, node, notation, None),
            Form::Path(path) => self.term(path, &path.words),
            Form::Not(inner) => (Expr::Not(self.boxed(inner, Type::Truth)), Type::Truth),
            Form::Negate(inner) => {
                (Expr::Apply(Function::Negate, self.boxed(inner, Type::Number)), Type::Number)
            }
            Form::All(parts) => (Expr::All(self.each(parts, Type::Truth)), Type::Truth),
            Form::Any(parts) => (Expr::Any(self.each(parts, Type::Truth)), Type::Truth),
            Form::Math(operator, sides) => (Expr::Math(*operator, self.numbers(&sides[..])), Type::Number),
            Form::Compare(how @ (Comparison::Equal | Comparison::Unequal), sides) => {
                (Expr::Compare(*how, Box::new(self.alike(&sides[0], &sides[1]).0)), Type::Truth)
            }
            Form::Compare(how, sides) => (Expr::Compare(*how, self.numbers(&sides[..])), Type::Truth),
            Form::If(parts) => {
                let condition = self.expect(&parts[0], Type::Truth);
                let ([yes, no], gives) = self.alike(&parts[1], &parts[2]);
                (Expr::If(Box::new([condition, yes, no])), gives)
            }
        }
    }

    /// Lowers a part that must give `wanted`. For a place or a person, a bare id will do.
    pub fn expect(&mut self, node: &Node, wanted: Type) -> Expr {
        self.lower_as(node, wanted, Type::accepts).0
    }

    pub fn boxed(&mut self, node: &Node, wanted: Type) -> Box<Expr> {
        Box::new(self.expect(node, wanted))
    }

    pub fn each(&mut self, nodes: &[Node], wanted: Type) -> Vec<Expr> {
        nodes.iter().map(|node| self.expect(node, wanted)).collect()
    }

    /// The first two of `nodes`, as numbers.
    pub fn numbers(&mut self, nodes: &[Node]) -> Box<[Expr; 2]> {
        Box::new([self.expect(&nodes[0], Type::Number), self.expect(&nodes[1], Type::Number)])
    }

    fn lower_as(&mut self, node: &Node, wanted: Type, fits: fn(Type, Type) -> bool) -> (Expr, Type) {
        match (wanted, self.bare_id(node, wanted)) {
            (Type::Place, Some(id)) => return (Expr::World(WorldTerm::Place(self.find(&id))), wanted),
            (Type::Person, Some(id)) => return (Expr::World(WorldTerm::Person(self.find(&id))), wanted),
            _ => {}
        }
        let (expr, found) = self.infer(node);
        if !fits(wanted, found) {
            let written = &self.text[node.span.clone()];
            let mut mistake = Mistake::expected(wanted.noun(), found.noun());
            mistake.help = match (wanted, found) {
                (Type::Truth, Type::Number) => {
                    Some(format!("compare it with something, as in `{written} > 0`"))
                }
                (Type::Truth, Type::Place) => Some(format!("write `at({written})` or `{written} != null`")),
                (Type::Number, Type::Text) if let Expr::Draw(draw) = &expr => {
                    Some(format!("for the number that a row spells, write `roll('1t[{}]')`", draw.name))
                }
                (Type::Truth, Type::Text) if matches!(expr, Expr::Draw(_)) => {
                    Some(format!("compare it with something, as in `{written} == 'rain'`"))
                }
                (Type::Number | Type::Truth, Type::Text) => Some("what is in quotes is only text".to_owned()),
                _ => None,
            };
            self.refuse(&node.span, mistake);
            return STAND_IN;
        }
        (expr, found)
    }

    /// Two parts of one type, and that type.
    fn alike(&mut self, left: &Node, right: &Node) -> ([Expr; 2], Type) {
        // In `inn == here`, only the second part says what kind of id the first is.
        let swapped = self.bare_id(left, Type::Any).is_some() && self.bare_id(right, Type::Any).is_none();
        let (first, second) = if swapped { (right, left) } else { (left, right) };
        let (first, wanted) = self.infer(first);
        let (second, found) =
            self.lower_as(second, wanted, |a, b| a == b || a == Type::Any || b == Type::Any);
        let gives = if wanted == found { found } else { Type::Any };
        (if swapped { [second, first] } else { [first, second] }, gives)
    }

    /// The name that `node` is, unless it is a term that could give `wanted`.
    fn bare_id(&self, node: &Node, wanted: Type) -> Option<Word> {
        let word = node.bare()?;
        let is_term = |term: &Entry<(Expr, Type)>| {
            term.usage == word.text && matches!(term.build, Build::Plain(build) if wanted.accepts(build().1))
        };
        (matches!(node.form, Form::Text(_)) || !self.terms.iter().any(is_term)).then_some(word)
    }

    fn term(&mut self, path: &Path, words: &[Word]) -> (Expr, Type) {
        match self.side(words) {
            (None, words) => {
                let term = self.build(self.terms, "term", path, words).unwrap_or(STAND_IN);
                let circular = super::harm::circular(&term.0).filter(|_| self.vocabulary.within_might);
                circular.into_iter().for_each(|mistake| self.refuse(&path.span, mistake));
                term
            }
            (Some(whose), words) => {
                let (expr, gives) = self.term(path, words);
                (Expr::As(Box::new(whose), Box::new(expr)), gives)
            }
        }
    }

    /// Splits off a leading `target.`, `owner.` or `person.X.`, and gives that person.
    pub fn side<'w>(&mut self, words: &'w [Word]) -> (Option<Expr>, &'w [Word]) {
        match (words[0].text.as_str(), words.len()) {
            ("self", 2..) => self.side(&words[1..]),
            ("target", 2..) => (Some(Expr::World(WorldTerm::Target)), &words[1..]),
            ("cast", 3..) => (Some(super::director::role(self, &words[1]).0), &words[2..]),
            ("owner", 2..) => (Some(of_venue(PlaceTerm::Owner)), &words[1..]),
            ("person", 3..) => (Some(Expr::World(WorldTerm::Person(self.find(&words[1])))), &words[2..]),
            _ => (None, words),
        }
    }

    /// Builds the entry of `table` that `words`, the end of `path`, are written as.
    pub fn build<T>(
        &mut self,
        table: &[Entry<T>],
        what: &'static str,
        path: &Path,
        words: &[Word],
    ) -> Option<T> {
        let first = &words[0];
        let namesakes = || table.iter().filter(|entry| entry.name() == first.text);
        for entry in namesakes() {
            match (&entry.build, &words[1..], &path.arguments) {
                (Build::Plain(build), [], None) => return Some(build()),
                (Build::Named(build), [name], None) => return Some(build(self, name)),
                (Build::Call(build), [], Some(given)) if entry.takes(given.len()) => {
                    return Some(build(self, given));
                }
                _ => {}
            }
        }
        let usages: Vec<&str> = namesakes().map(|entry| entry.usage).collect();
        if usages.is_empty() {
            let mistake = self.unknown(table, what, &first.text);
            self.refuse(&first.span, mistake);
        } else {
            let span = first.span.start..path.span.end;
            let expected = format!("`{}`", usages.join("` or `"));
            self.refuse(&span, Mistake::expected(expected, format!("`{}`", &self.text[span.clone()])));
        }
        None
    }

    /// Suggests a near spelling, or else the prefix that a name of the pack's own is missing.
    fn unknown<T>(&self, table: &[Entry<T>], what: &'static str, name: &str) -> Mistake {
        let mut known: Vec<&str> = table.iter().map(Entry::name).collect();
        known.dedup();
        let mistake = Mistake::unknown(what, name, known);
        let mut prefixes =
            PREFIXES.iter().filter(|(prefix, _)| table.iter().any(|entry| entry.name() == *prefix));
        match prefixes.find(|(_, has)| has(&self.resolver.names, name)) {
            Some((prefix, _)) => mistake.with_help(format!("did you mean `{prefix}.{name}`?")),
            None => mistake,
        }
    }

    /// The id of a name that must exist.
    pub fn find<I: Id>(&mut self, name: &Word) -> I {
        self.resolver.look_up(&name.text).unwrap_or_else(|mut mistake| {
            let (mut span, onward) = (name.span.clone(), &self.text[name.span.start..]);
            let is_cut_short = |whole: &&str| whole.len() > name.span.len() && onward.starts_with(whole);
            if onward[name.span.len()..].starts_with('-')
                && let Some(whole) = self.resolver.names.live(I::KIND).find(is_cut_short)
            {
                span.end = span.start + whole.len();
                mistake =
                    mistake.with_help(format!("put a name that is not a plain word in quotes: `'{whole}'`"));
            }
            self.refuse(&span, mistake);
            self.explained = span;
            I::new(0)
        })
    }

    /// The id of a name that exists by being used.
    pub fn coin<I: Id>(&mut self, name: &Word) -> I {
        if let Err(mistake) = check_id(&name.text) {
            self.refuse(&name.span, mistake);
        }
        self.resolver.names.declare(&name.text)
    }

    /// The id that an argument names, as `baking` or as `skill.baking`.
    pub fn named<I: Id>(&mut self, node: &Node, prefix: &str) -> I {
        match node.after(prefix).cloned().or_else(|| node.bare()) {
            Some(name) => self.find(&name),
            None => {
                self.refuse_argument(node, &format!("the name of one {}", I::KIND.noun()));
                I::new(0)
            }
        }
    }

    /// A check of a skill against a difficulty, which are the two `arguments`.
    pub fn plain_test(&mut self, arguments: &[Node]) -> Box<Test> {
        let skill = self.named(&arguments[0], "skill");
        Box::new(Test { skill, difficulty: self.expect(&arguments[1], Type::Number), against: None })
    }

    /// A check of a skill against one of the target's.
    pub fn opposed_test(&mut self, arguments: &[Node]) -> Box<Test> {
        let [skill, against] = [0, 1].map(|index| self.named(&arguments[index], "skill"));
        Box::new(Test { skill, difficulty: Expr::Literal(0.0.into()), against: Some(against) })
    }

    /// Whether `place` is, or lies in, the place, tag or place expression of `node`.
    pub fn lies_in(&mut self, place: Expr, node: &Node) -> Expr {
        let goal = match node.after("tag") {
            Some(tag) => Goal::Tag(self.find(tag)),
            None => match self.expect(node, Type::Place) {
                Expr::World(WorldTerm::Place(id)) => Goal::Place(id),
                outer => return Expr::Inside(Box::new([place, outer])),
            },
        };
        Expr::Of(Box::new(place), PlaceTerm::Matches(goal))
    }

    pub fn refuse_argument(&mut self, node: &Node, expected: &str) {
        self.refuse(&node.span, Mistake::expected(expected, format!("`{}`", &self.text[node.span.clone()])));
    }

    pub fn refuse(&mut self, span: &Range<usize>, mistake: Mistake) {
        if !self.explained.contains(&span.start) {
            self.resolver.report(mistake.at(span));
        }
    }
}

/// Something about the place in question.
pub fn of_venue(term: PlaceTerm) -> Expr {
    Expr::Of(Box::new(Expr::World(WorldTerm::Venue)), term)
}
