//! From bytes to tokens. Nothing here knows what type is being read, so it is compiled once.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};

use half::f16;
use serde::de::{DeserializeOwned, Error as _, Expected, Unexpected};
use serde_json::{Error, Result};

use crate::head::*;

/// How far arrays and maps may nest, so that no input overflows the stack.
const DEEPEST: u32 = 256;
const BUFFER: usize = 1 << 13;

/// Reads items one after another.
pub struct Reader<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// The last text or bytes.
    held: Vec<u8>,
    /// How many arrays and maps are around the next item.
    depth: u32,
    /// The next field's number, in a struct without names.
    field: Option<u64>,
    /// Whether a number may stand for a field or a variant.
    has_numbers: bool,
}

/// A whole item, or the start of one. No length means that it runs until a break.
#[derive(Clone, Copy)]
pub enum Token {
    Null,
    Bool(bool),
    Unsigned(u64),
    Negative(i64),
    Float(f64),
    Text,
    Bytes,
    Array(Option<u64>),
    Map(Option<u64>),
}

/// Which field or variant follows.
pub enum Identifier<'r> {
    Name(&'r str),
    Number(u64),
}

/// The items of an array or a map that is being read.
pub struct Parts<'r, 'a> {
    reader: &'r mut Reader<'a>,
    pub left: Option<usize>,
    depth: u32,
    /// How many fields have gone by, in a struct without names.
    passed: Option<u32>,
}

impl<'a> Reader<'a> {
    /// It has a buffer of its own.
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self::buffered(BUFFER, input)
    }

    pub(crate) fn of_slice(bytes: &'a [u8]) -> Self {
        Self::buffered(bytes.len().clamp(1, BUFFER), Box::new(bytes))
    }

    fn buffered(capacity: usize, input: Box<dyn Read + 'a>) -> Self {
        let input = BufReader::with_capacity(capacity, input);
        Self { input, held: Vec::new(), depth: 0, field: None, has_numbers: false }
    }

    pub(crate) fn unnamed(bytes: &'a [u8]) -> Self {
        Self { has_numbers: true, ..Self::of_slice(bytes) }
    }

    /// Reads the next item.
    ///
    /// # Errors
    /// If it is cut short, is not a `T`, nests too deep, or has a tag or a string in pieces, which are never written.
    pub fn item<T: DeserializeOwned>(&mut self) -> Result<T> {
        self.depth = 0;
        T::deserialize(self)
    }

    #[inline(never)]
    pub(crate) fn token(&mut self) -> Result<Token> {
        if let Some(field) = self.field.take() {
            return Ok(Token::Unsigned(field));
        }
        let [head] = self.take()?;
        let unknown = || Error::custom(format_args!("an item starts with the unknown byte {head:#04x}"));
        let number = match head & !MAJOR {
            number @ ..ONE_BYTE => Some(number.into()),
            24 => Some(u8::from_be_bytes(self.take()?).into()),
            25 => Some(u16::from_be_bytes(self.take()?).into()),
            26 => Some(u32::from_be_bytes(self.take()?).into()),
            27 => Some(u64::from_be_bytes(self.take()?)),
            OPEN => None,
            _ => return Err(unknown()),
        };
        Ok(match (head & MAJOR, head, number) {
            (ARRAY, _, len) => Token::Array(len),
            (MAP, _, len) => Token::Map(len),
            (UNSIGNED, _, Some(number)) => Token::Unsigned(number),
            (NEGATIVE, _, Some(number)) => Token::Negative(!i64::try_from(number).map_err(Error::custom)?),
            (TEXT, _, Some(len)) => self.hold(len).map(|()| Token::Text)?,
            (BYTES, _, Some(len)) => self.hold(len).map(|()| Token::Bytes)?,
            (_, FALSE | TRUE, _) => Token::Bool(head == TRUE),
            (_, NULL, _) => Token::Null,
            (_, HALF, Some(bits)) => Token::Float(f16::from_bits(bits as u16).to_f64_const()),
            (_, SINGLE, Some(bits)) => Token::Float(f32::from_bits(bits as u32).into()),
            (_, DOUBLE, Some(bits)) => Token::Float(f64::from_bits(bits)),
            _ => return Err(unknown()),
        })
    }

    /// Passes the next byte, if it is this one.
    #[inline(never)]
    pub(crate) fn skips(&mut self, byte: u8) -> Result<bool> {
        let is_next = self.input.fill_buf().map_err(unreadable)?.first() == Some(&byte);
        self.input.consume(is_next.into());
        Ok(is_next)
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.input.read_exact(&mut bytes).map_err(unreadable)?;
        Ok(bytes)
    }

    /// A buffer at a time, so that a false length takes no more memory than there is input.
    fn hold(&mut self, mut len: u64) -> Result<()> {
        self.held.clear();
        while len > 0 {
            let (start, more) = (self.held.len(), len.min(BUFFER as u64));
            self.held.resize(start + more as usize, 0);
            self.input.read_exact(&mut self.held[start..]).map_err(unreadable)?;
            len -= more;
        }
        Ok(())
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.held
    }

    pub(crate) fn text(&self) -> Result<&str> {
        str::from_utf8(&self.held).map_err(Error::custom)
    }

    #[inline(never)]
    pub(crate) fn expect_text(&mut self, expected: &dyn Expected) -> Result<&str> {
        match self.token()? {
            Token::Text => self.text(),
            other => Err(self.mismatch(other, expected)),
        }
    }

    #[inline(never)]
    pub(crate) fn expect_identifier(&mut self) -> Result<Identifier<'_>> {
        match self.token()? {
            Token::Text => self.text().map(Identifier::Name),
            Token::Unsigned(number) if self.has_numbers => Ok(Identifier::Number(number)),
            other => Err(self.mismatch(other, &"a name")),
        }
    }

    #[inline(never)]
    pub(crate) fn expect_array(&mut self, expected: &dyn Expected) -> Result<Parts<'_, 'a>> {
        match self.token()? {
            Token::Array(len) => self.parts(len),
            other => Err(self.mismatch(other, expected)),
        }
    }

    /// Whoever reads a tuple stops at its last item, and would leave any more to be read as something else.
    #[inline(never)]
    pub(crate) fn expect_tuple(&mut self, len: usize, expected: &dyn Expected) -> Result<Parts<'_, 'a>> {
        let parts = self.expect_array(expected)?;
        match parts.left {
            Some(found) if found == len => Ok(parts),
            found => Err(Error::invalid_length(found.unwrap_or_default(), expected)),
        }
    }

    #[inline(never)]
    pub(crate) fn expect_map(&mut self, expected: &dyn Expected) -> Result<Parts<'_, 'a>> {
        match self.token()? {
            Token::Map(len) => self.parts(len),
            Token::Array(None) if self.has_numbers => Ok(Parts { passed: Some(0), ..self.parts(None)? }),
            other => Err(self.mismatch(other, expected)),
        }
    }

    /// Says whether the variant that comes next holds something.
    #[inline(never)]
    pub(crate) fn expect_variant(&mut self) -> Result<bool> {
        let holds = self.skips(MAP | 1)?;
        if holds {
            self.parts(Some(1))?.inside();
        }
        Ok(holds)
    }

    pub(crate) fn parts(&mut self, len: Option<u64>) -> Result<Parts<'_, 'a>> {
        if self.depth >= DEEPEST {
            return Err(Error::custom(format_args!("it nests more than {DEEPEST} deep")));
        }
        let left = len.map(usize::try_from).transpose().map_err(Error::custom)?;
        Ok(Parts { depth: self.depth + 1, reader: self, left, passed: None })
    }

    #[cold]
    fn mismatch(&self, found: Token, expected: &dyn Expected) -> Error {
        let found = match found {
            Token::Null => Unexpected::Unit,
            Token::Bool(yes) => Unexpected::Bool(yes),
            Token::Unsigned(number) => Unexpected::Unsigned(number),
            Token::Negative(number) => Unexpected::Signed(number),
            Token::Float(number) => Unexpected::Float(number),
            Token::Text => Unexpected::Str(self.text().unwrap_or_default()),
            Token::Bytes => Unexpected::Bytes(&self.held),
            Token::Array(_) => Unexpected::Seq,
            Token::Map(_) => Unexpected::Map,
        };
        Error::invalid_type(found, expected)
    }
}

impl<'a> Parts<'_, 'a> {
    /// The reader, for the next item.
    pub fn inside(&mut self) -> &mut Reader<'a> {
        self.reader.depth = self.depth;
        self.reader
    }

    /// Says whether another item or entry follows.
    #[inline(never)]
    pub fn advance(&mut self) -> Result<bool> {
        if let Some(passed) = &mut self.passed {
            while self.reader.skips(UNDEFINED)? {
                *passed = passed.saturating_add(1);
            }
        }
        let follows = match self.left {
            Some(left) => left > 0,
            None => !self.reader.skips(BREAK)?,
        };
        if follows {
            self.left = self.left.map(|left| left - 1);
            self.reader.field = self.passed.map(u64::from);
            self.passed = self.passed.map(|passed| passed.saturating_add(1));
        }
        Ok(follows)
    }
}

#[cold]
fn unreadable(error: io::Error) -> Error {
    let cause: &dyn Display =
        if error.kind() == io::ErrorKind::UnexpectedEof { &"it is cut short" } else { &error };
    Error::custom(cause)
}
