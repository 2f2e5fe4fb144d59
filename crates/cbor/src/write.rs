//! From values to bytes. Every number takes its shortest form, so equal values give equal bytes.

use std::fmt::{self, Display};
use std::mem;

use half::f16;
use serde::ser::{self, Serialize, Serializer};

use crate::head::*;

/// The name of the newtype that [`crate::by_name`] wraps a field in.
pub const BY_NAME: &str = "ByName";
/// How many bytes gather before they are passed on.
const BATCH: usize = 1 << 14;

/// No type of the engine's refuses to be written.
#[derive(Debug)]
pub enum Never {}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: Display>(cause: T) -> Self {
        panic!("a value refused to be written: {cause}")
    }
}

type Written<T = ()> = Result<T, Never>;
type Take<'a> = &'a mut dyn FnMut(&[u8]);

pub struct Writer<'a> {
    bytes: Vec<u8>,
    take: Option<Take<'a>>,
    has_names: bool,
}

impl<'a> Writer<'a> {
    pub fn named() -> Self {
        Self { bytes: Vec::new(), take: None, has_names: true }
    }

    pub fn unnamed() -> Self {
        Self { has_names: false, ..Self::named() }
    }

    pub fn passing_to(take: Take<'a>) -> Self {
        Self { take: Some(take), ..Self::named() }
    }

    pub fn bytes_of(mut self, item: &impl Serialize) -> Vec<u8> {
        let Ok(()) = item.serialize(&mut self);
        self.bytes
    }

    pub fn pass_on(&mut self) {
        if let Some(take) = &mut self.take {
            take(&self.bytes);
            self.bytes.clear();
        }
    }

    fn byte(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    fn wide<const N: usize>(&mut self, head: u8, number: [u8; N]) {
        let mut item = [head; 9];
        item[1..=N].copy_from_slice(&number);
        self.bytes.extend_from_slice(&item[..=N]);
    }

    #[inline(never)]
    fn head(&mut self, major: u8, number: u64) {
        match number {
            0..24 => self.byte(major | number as u8),
            24..0x100 => self.wide(major | ONE_BYTE, [number as u8]),
            0x100..0x1_0000 => self.wide(major | (ONE_BYTE + 1), (number as u16).to_be_bytes()),
            0x1_0000..0x1_0000_0000 => self.wide(major | (ONE_BYTE + 2), (number as u32).to_be_bytes()),
            _ => self.wide(major | (ONE_BYTE + 3), number.to_be_bytes()),
        }
    }

    #[inline(never)]
    fn signed(&mut self, number: i64) {
        if number < 0 { self.head(NEGATIVE, !number as u64) } else { self.head(UNSIGNED, number as u64) }
    }

    #[inline(never)]
    fn float(&mut self, number: f64) {
        let single = number as f32;
        if f64::from(single).to_bits() != number.to_bits() {
            return self.wide(DOUBLE, number.to_be_bytes());
        }
        let half = f16::from_f32_const(single);
        if half.to_f32_const().to_bits() == single.to_bits() {
            self.wide(HALF, half.to_be_bytes());
        } else {
            self.wide(SINGLE, single.to_be_bytes());
        }
    }

    #[inline(never)]
    fn string(&mut self, major: u8, bytes: &[u8]) {
        self.head(major, bytes.len() as u64);
        self.bytes.extend_from_slice(bytes);
        // There are names all through whatever is passed on.
        if self.bytes.len() >= BATCH {
            self.pass_on();
        }
    }

    fn variant(&mut self, index: u32, name: &str) {
        if self.has_names { self.string(TEXT, name.as_bytes()) } else { self.head(UNSIGNED, index.into()) }
    }

    /// A variant that holds something is a map of one entry.
    #[inline(never)]
    fn holding(&mut self, index: u32, name: &str) -> &mut Self {
        self.byte(MAP | 1);
        self.variant(index, name);
        self
    }

    #[inline(never)]
    fn open(&mut self, major: u8, len: Option<usize>) -> Parts<'_, 'a> {
        match len {
            Some(len) => self.head(major, len as u64),
            None => self.byte(major | OPEN),
        }
        Parts { writer: self, is_open: len.is_none() }
    }

    /// Without names, a struct is an open array.
    fn fields(&mut self, len: usize) -> Parts<'_, 'a> {
        if self.has_names { self.open(MAP, Some(len)) } else { self.open(ARRAY, None) }
    }
}

/// Each method does one thing that cannot fail.
macro_rules! simply {
    ($writer:ident; $($method:ident($($argument:tt: $type:ty),*) $(-> $parts:ty)? = $does:expr;)*) => {$(
        #[allow(unused_parens, reason = "they make the unit type where there are no parts")]
        fn $method(self, $($argument: $type),*) -> Written<($($parts)?)> {
            let $writer = self;
            let made = $does;
            Ok(made)
        }
    )*};
}

impl<'w, 'a> Serializer for &'w mut Writer<'a> {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Parts<'w, 'a>;
    type SerializeTuple = Parts<'w, 'a>;
    type SerializeTupleStruct = Parts<'w, 'a>;
    type SerializeTupleVariant = Parts<'w, 'a>;
    type SerializeMap = Parts<'w, 'a>;
    type SerializeStruct = Parts<'w, 'a>;
    type SerializeStructVariant = Parts<'w, 'a>;

    simply! {
        to;
        serialize_bool(yes: bool) = to.byte(if yes { TRUE } else { FALSE });
        serialize_u8(number: u8) = to.head(UNSIGNED, number.into());
        serialize_u16(number: u16) = to.head(UNSIGNED, number.into());
        serialize_u32(number: u32) = to.head(UNSIGNED, number.into());
        serialize_u64(number: u64) = to.head(UNSIGNED, number);
        serialize_i8(number: i8) = to.signed(number.into());
        serialize_i16(number: i16) = to.signed(number.into());
        serialize_i32(number: i32) = to.signed(number.into());
        serialize_i64(number: i64) = to.signed(number);
        serialize_f32(number: f32) = to.float(number.into());
        serialize_f64(number: f64) = to.float(number);
        serialize_char(letter: char) = to.string(TEXT, letter.encode_utf8(&mut [0; 4]).as_bytes());
        serialize_str(text: &str) = to.string(TEXT, text.as_bytes());
        serialize_bytes(bytes: &[u8]) = to.string(BYTES, bytes);
        serialize_none() = to.byte(NULL);
        serialize_unit() = to.byte(NULL);
        serialize_unit_struct(_: &str) = to.byte(NULL);
        serialize_unit_variant(_: &str, index: u32, name: &str) = to.variant(index, name);

        serialize_seq(len: Option<usize>) -> Parts<'w, 'a> = to.open(ARRAY, len);
        serialize_map(len: Option<usize>) -> Parts<'w, 'a> = to.open(MAP, len);
        serialize_tuple(len: usize) -> Parts<'w, 'a> = to.open(ARRAY, Some(len));
        serialize_tuple_struct(_: &str, len: usize) -> Parts<'w, 'a> = to.open(ARRAY, Some(len));
        serialize_struct(_: &str, len: usize) -> Parts<'w, 'a> = to.fields(len);
        serialize_tuple_variant(_: &str, index: u32, name: &str, len: usize) -> Parts<'w, 'a> =
            to.holding(index, name).open(ARRAY, Some(len));
        serialize_struct_variant(_: &str, index: u32, name: &str, len: usize) -> Parts<'w, 'a> =
            to.holding(index, name).fields(len);
    }

    fn serialize_some<T: ?Sized + Serialize>(self, inner: &T) -> Written {
        inner.serialize(self)
    }

    fn serialize_newtype_struct<T: ?Sized + Serialize>(self, name: &str, inner: &T) -> Written {
        if name != BY_NAME {
            return inner.serialize(self);
        }
        let had_names = mem::replace(&mut self.has_names, true);
        inner.serialize(&mut *self)?;
        self.has_names = had_names;
        Ok(())
    }

    fn serialize_newtype_variant<T: ?Sized + Serialize>(
        self,
        _: &str,
        index: u32,
        name: &str,
        inner: &T,
    ) -> Written {
        inner.serialize(self.holding(index, name))
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// The items of an array or a map that is being written.
pub struct Parts<'w, 'a> {
    writer: &'w mut Writer<'a>,
    is_open: bool,
}

impl Parts<'_, '_> {
    fn close(self) -> Written {
        if self.is_open {
            self.writer.byte(BREAK);
        }
        Ok(())
    }
}

macro_rules! in_a_row {
    ($($compound:ident: $($method:ident)+;)*) => {$(
        impl ser::$compound for Parts<'_, '_> {
            type Ok = ();
            type Error = Never;

            $(fn $method<T: ?Sized + Serialize>(&mut self, part: &T) -> Written {
                part.serialize(&mut *self.writer)
            })+

            fn end(self) -> Written {
                self.close()
            }
        }
    )*};
}

in_a_row! {
    SerializeSeq: serialize_element;
    SerializeTuple: serialize_element;
    SerializeTupleStruct: serialize_field;
    SerializeTupleVariant: serialize_field;
    SerializeMap: serialize_key serialize_value;
}

macro_rules! as_fields {
    ($($compound:ident)*) => {$(
        impl ser::$compound for Parts<'_, '_> {
            type Ok = ();
            type Error = Never;

            fn serialize_field<T: ?Sized + Serialize>(&mut self, name: &str, field: &T) -> Written {
                if !self.is_open {
                    self.writer.string(TEXT, name.as_bytes());
                }
                field.serialize(&mut *self.writer)
            }

            fn skip_field(&mut self, _: &str) -> Written {
                if self.is_open {
                    self.writer.byte(UNDEFINED);
                }
                Ok(())
            }

            fn end(self) -> Written {
                self.close()
            }
        }
    )*};
}

as_fields!(SerializeStruct SerializeStructVariant);
