//! Parses tokens into a tree, knowing nothing of what its names mean.

use std::ops::Range;

use fateloom_model::expr::{Assign, Comparison, Operator};
use fateloom_model::mistake::Mistake;

use super::token::{Token, tokens};

/// These two bound the work and the stack that reading an expression can take, here and in play.
const LONGEST: usize = 2000;
const DEEPEST: usize = 32;

const KEYWORDS: [&str; 6] = ["and", "or", "not", "if", "then", "else"];
const COMPARISONS: [(&str, Comparison); 6] = [
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    (">", Comparison::Greater),
    (">=", Comparison::AtLeast),
];
const SUMS: [(&str, Operator); 2] = [("+", Operator::Add), ("-", Operator::Subtract)];
const PRODUCTS: [(&str, Operator); 3] =
    [("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];
const ASSIGNMENTS: [(&str, Assign); 4] =
    [("=", Assign::Set), ("+=", Assign::Add), ("-=", Assign::Subtract), ("*=", Assign::Multiply)];

#[derive(Debug)]
pub struct Node {
    pub form: Form,
    pub span: Range<usize>,
    height: usize,
}

#[derive(Debug)]
pub enum Form {
    Number(f64),
    Text(String),
    /// Not yet checked, as `d4` may be the id of a place.
    Dice(String),
    Path(Path),
    Not(Box<Node>),
    Negate(Box<Node>),
    All(Vec<Node>),
    Any(Vec<Node>),
    Compare(Comparison, Box<[Node; 2]>),
    Math(Operator, Box<[Node; 2]>),
    If(Box<[Node; 3]>),
}

/// Names joined by dots, perhaps called: `hour`, `target.need.rest`, `target.at(inn)`.
#[derive(Debug)]
pub struct Path {
    /// At least one.
    pub words: Vec<Word>,
    pub arguments: Option<Vec<Node>>,
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub span: Range<usize>,
}

/// An effect as written.
#[derive(Debug)]
pub enum Statement {
    Change(Path, Assign, Node),
    Call(Path),
    If(Node, Box<Statement>),
}

impl Node {
    /// The name that this is, if it is one word or a quoted text.
    pub fn bare(&self) -> Option<Word> {
        match &self.form {
            Form::Dice(text) if !text.starts_with(char::is_alphabetic) || text.contains(['!', '%']) => None,
            Form::Text(text) | Form::Dice(text) => Some(Word { text: text.clone(), span: self.span.clone() }),
            Form::Path(Path { words, arguments: None, .. }) if words.len() == 1 => Some(words[0].clone()),
            _ => None,
        }
    }

    /// The `X` of `prefix.X`, if that is what this is.
    pub fn after(&self, prefix: &str) -> Option<&Word> {
        match &self.form {
            Form::Path(Path { words, arguments: None, .. })
                if words[0].text == prefix && words.len() == 2 =>
            {
                words.last()
            }
            _ => None,
        }
    }
}

pub fn expression(text: &str) -> Result<Node, Mistake> {
    Parser::whole(text, Parser::expression)
}

pub fn statement(text: &str) -> Result<Statement, Mistake> {
    Parser::whole(text, Parser::statement)
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Range<usize>)>,
    next: usize,
    depth: usize,
}

type Rule<'a, T> = fn(&mut Parser<'a>) -> Result<T, Mistake>;

impl<'a> Parser<'a> {
    fn whole<T>(text: &'a str, rule: Rule<'a, T>) -> Result<T, Mistake> {
        let length = text.chars().count();
        if length > LONGEST {
            return Err(Mistake::expected(format!("an expression of at most {LONGEST} characters"), length));
        }
        let mut parser = Self { text, tokens: tokens(text)?, next: 0, depth: 0 };
        let parsed = rule(&mut parser)?;
        if *parser.peek() == Token::End {
            Ok(parsed)
        } else {
            Err(parser.unexpected("an operator or the end"))
        }
    }

    fn statement(&mut self) -> Result<Statement, Mistake> {
        if self.take("if") {
            let condition = self.nested(Self::expression)?;
            self.require("then")?;
            let then = self.nested(Self::statement)?;
            if self.sees("else") {
                return Err(self.unexpected("the end").with_help("write a second effect: `if not … then …`"));
            }
            return Ok(Statement::If(condition, Box::new(then)));
        }
        let path = self.path("an effect, such as `money += 1`")?;
        if path.arguments.is_some() {
            return Ok(Statement::Call(path));
        }
        match self.take_one_of(&ASSIGNMENTS) {
            Some(how) => Ok(Statement::Change(path, how, self.expression()?)),
            None => Err(self.unexpected("`=`, `+=`, `-=`, `*=` or `(`")),
        }
    }

    fn expression(&mut self) -> Result<Node, Mistake> {
        self.series("or", Form::Any, |this| this.series("and", Form::All, Self::negation))
    }

    fn series(
        &mut self,
        word: &str,
        form: fn(Vec<Node>) -> Form,
        part: Rule<'a, Node>,
    ) -> Result<Node, Mistake> {
        let start = self.start();
        let first = part(self)?;
        if !self.sees(word) {
            return Ok(first);
        }
        let mut parts = vec![first];
        while self.take(word) {
            parts.push(part(self)?);
        }
        self.node(start, form(parts))
    }

    fn negation(&mut self) -> Result<Node, Mistake> {
        let start = self.start();
        if !self.take("not") {
            return self.comparison();
        }
        let inner = self.nested(Self::negation)?;
        self.node(start, Form::Not(Box::new(inner)))
    }

    fn comparison(&mut self) -> Result<Node, Mistake> {
        let start = self.start();
        let left = self.sum()?;
        let Some(comparison) = self.take_one_of(&COMPARISONS) else { return Ok(left) };
        let right = self.sum()?;
        if COMPARISONS.iter().any(|(symbol, _)| self.sees(symbol)) {
            let chained = Mistake::impossible("comparisons cannot be chained").at(&self.tokens[self.next].1);
            return Err(chained.with_help("write `a < b and b < c`"));
        }
        self.node(start, Form::Compare(comparison, Box::new([left, right])))
    }

    fn sum(&mut self) -> Result<Node, Mistake> {
        self.arithmetic(&SUMS, |this| this.arithmetic(&PRODUCTS, Self::signed))
    }

    fn arithmetic(&mut self, operators: &[(&str, Operator)], part: Rule<'a, Node>) -> Result<Node, Mistake> {
        let start = self.start();
        let mut left = part(self)?;
        while let Some(operator) = self.take_one_of(operators) {
            let right = part(self)?;
            left = self.node(start, Form::Math(operator, Box::new([left, right])))?;
        }
        Ok(left)
    }

    fn signed(&mut self) -> Result<Node, Mistake> {
        let start = self.start();
        if !self.take("-") {
            return self.atom();
        }
        let inner = self.nested(Self::signed)?;
        self.node(start, Form::Negate(Box::new(inner)))
    }

    fn atom(&mut self) -> Result<Node, Mistake> {
        let start = self.start();
        if self.take("(") {
            let inner = self.nested(Self::expression)?;
            return self.require(")").map(|()| inner);
        }
        if self.take("if") {
            let condition = self.nested(Self::expression)?;
            self.require("then")?;
            let yes = self.nested(Self::expression)?;
            self.require("else")?;
            let no = self.nested(Self::expression)?;
            return self.node(start, Form::If(Box::new([condition, yes, no])));
        }
        let form = match self.peek() {
            Token::Number(number) => Form::Number(*number),
            Token::Text(text) => Form::Text(text.clone()),
            Token::Dice(notation) => Form::Dice((*notation).to_owned()),
            _ => return self.path("a value").and_then(|path| self.node(start, Form::Path(path))),
        };
        self.next += 1;
        self.node(start, form)
    }

    fn path(&mut self, expected: &str) -> Result<Path, Mistake> {
        let start = self.start();
        if !matches!(self.peek(), Token::Word(word) if !KEYWORDS.contains(word)) {
            return Err(self.unexpected(expected));
        }
        let mut words = vec![self.word()?];
        while self.take(".") {
            words.push(self.word()?);
        }
        let arguments = if self.take("(") { Some(self.nested(Self::arguments)?) } else { None };
        Ok(Path { words, arguments, span: self.since(start) })
    }

    fn word(&mut self) -> Result<Word, Mistake> {
        let text = match self.peek() {
            Token::Word(word) => (*word).to_owned(),
            Token::Text(text) => text.clone(),
            _ => return Err(self.unexpected("a name")),
        };
        self.next += 1;
        Ok(Word { text, span: self.tokens[self.next - 1].1.clone() })
    }

    fn arguments(&mut self) -> Result<Vec<Node>, Mistake> {
        let mut arguments = Vec::new();
        while !self.take(")") {
            if !arguments.is_empty() && !self.take(",") {
                return Err(self.unexpected("`,` or `)`"));
            }
            arguments.push(self.expression()?);
        }
        Ok(arguments)
    }

    fn nested<T>(&mut self, rule: Rule<'a, T>) -> Result<T, Mistake> {
        if self.depth == DEEPEST {
            return Err(too_deep().at(&self.tokens[self.next].1));
        }
        self.depth += 1;
        let parsed = rule(self);
        self.depth -= 1;
        parsed
    }

    /// Closes a node. A long sum is a deep tree, though parsing it never recurses.
    fn node(&self, start: usize, form: Form) -> Result<Node, Mistake> {
        let (own, children): (usize, &[Node]) = match &form {
            Form::Number(_) | Form::Text(_) | Form::Dice(_) => (0, &[]),
            Form::Path(path) => (path.words.len() - 1, path.arguments.as_deref().unwrap_or_default()),
            Form::Not(inner) | Form::Negate(inner) => (0, std::slice::from_ref(inner)),
            Form::All(parts) | Form::Any(parts) => (0, parts),
            Form::Compare(_, sides) | Form::Math(_, sides) => (0, &sides[..]),
            Form::If(parts) => (0, &parts[..]),
        };
        let height = own + children.iter().map(|child| child.height + 1).max().unwrap_or(0);
        let span = self.since(start);
        if height > DEEPEST { Err(too_deep().at(&span)) } else { Ok(Node { form, span, height }) }
    }

    fn peek(&self) -> &Token<'a> {
        &self.tokens[self.next].0
    }

    fn start(&self) -> usize {
        self.tokens[self.next].1.start
    }

    fn since(&self, start: usize) -> Range<usize> {
        start..self.tokens[self.next - 1].1.end
    }

    fn sees(&self, sign: &str) -> bool {
        matches!(self.peek(), Token::Word(seen) | Token::Symbol(seen) if *seen == sign)
    }

    fn take(&mut self, sign: &str) -> bool {
        let seen = self.sees(sign);
        self.next += usize::from(seen);
        seen
    }

    fn take_one_of<T: Copy>(&mut self, signs: &[(&str, T)]) -> Option<T> {
        signs.iter().find(|(sign, _)| self.take(sign)).map(|(_, meaning)| *meaning)
    }

    fn require(&mut self, sign: &str) -> Result<(), Mistake> {
        if self.take(sign) { Ok(()) } else { Err(self.unexpected(&format!("`{sign}`"))) }
    }

    fn unexpected(&self, expected: &str) -> Mistake {
        let (token, span) = &self.tokens[self.next];
        let written = &self.text[span.clone()];
        let found = if *token == Token::End { "the end".to_owned() } else { format!("`{written}`") };
        let mistake = Mistake::expected(expected, found).at(span);
        match token {
            Token::Symbol("=") => mistake.with_help("to compare, write `==`"),
            Token::Symbol("==") if expected.starts_with("`=`") => mistake.with_help("to set it, write `=`"),
            Token::Symbol("+=" | "-=" | "*=") => {
                mistake.with_help("only an effect, as in `then`, can change things")
            }
            Token::Dice(_) if expected.starts_with("an operator") => {
                mistake.with_help("for a count that is worked out, write `roll('1d6', times)`")
            }
            Token::Word(word)
                if !KEYWORDS.contains(word) && KEYWORDS.contains(&word.to_lowercase().as_str()) =>
            {
                mistake.with_help(format!("write `{}`", word.to_lowercase()))
            }
            _ => mistake,
        }
    }
}

fn too_deep() -> Mistake {
    Mistake::expected(format!("an expression at most {DEEPEST} deep"), "deeper")
        .with_help("split it into several")
}
