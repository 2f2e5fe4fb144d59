//! Whether what was read hangs together. The checksum catches accidents, but anyone can write a right one.

use fateloom_model::id::Kind;
use fateloom_model::names::Names;
use fateloom_model::state::State;
use serde::de::value::Error;
use serde::ser::{self, Error as _, Serialize, Serializer};

use crate::envelope::SaveError;

pub fn check_state(state: &State) -> Result<(), SaveError> {
    if state.people.len().max(state.social.len()) > state.names.count(Kind::Person) {
        return Err(SaveError::Unreadable("it has more people than names for them".into()));
    }
    check_ids(state, &state.names)
}

/// That every id in `item` has a name, and that every number is one.
pub fn check_ids(item: &impl Serialize, names: &Names) -> Result<(), SaveError> {
    item.serialize(Walk { names, kind: None }).map_err(|cause| SaveError::Unreadable(cause.to_string()))
}

type Checked<T = ()> = Result<T, Error>;

/// Goes through a value as if to write it, since that reaches every field of every module.
#[derive(Clone, Copy)]
struct Walk<'a> {
    names: &'a Names,
    /// Set while inside an id.
    kind: Option<Kind>,
}

macro_rules! pass {
    ($($method:ident($($argument:ty),*))*) => {
        $(fn $method(self, $(_: $argument),*) -> Checked {
            Ok(())
        })*
    };
}

macro_rules! enter {
    ($($method:ident($($argument:ty),*) -> $compound:ident)*) => {
        $(type $compound = Self;

        fn $method(self, $(_: $argument),*) -> Checked<Self> {
            Ok(self)
        })*
    };
}

impl Serializer for Walk<'_> {
    type Ok = ();
    type Error = Error;

    pass! {
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_f32(f32)
        serialize_u8(u8) serialize_u16(u16) serialize_u64(u64)
        serialize_none() serialize_unit() serialize_unit_struct(&str) serialize_unit_variant(&str, u32, &str)
    }

    enter! {
        serialize_seq(Option<usize>) -> SerializeSeq
        serialize_map(Option<usize>) -> SerializeMap
        serialize_tuple(usize) -> SerializeTuple
        serialize_struct(&str, usize) -> SerializeStruct
        serialize_tuple_struct(&str, usize) -> SerializeTupleStruct
        serialize_tuple_variant(&str, u32, &str, usize) -> SerializeTupleVariant
        serialize_struct_variant(&str, u32, &str, usize) -> SerializeStructVariant
    }

    fn serialize_u32(self, id: u32) -> Checked {
        // An unused row holds id 0 even where nothing has it.
        match self.kind.filter(|kind| id > 0 && id as usize >= self.names.count(*kind)) {
            Some(kind) => Err(Error::custom(format!("it refers to {} {id}, and has none such", kind.noun()))),
            None => Ok(()),
        }
    }

    fn serialize_f64(self, number: f64) -> Checked {
        if number.is_nan() { Err(Error::custom("it holds a NaN")) } else { Ok(()) }
    }

    fn serialize_newtype_struct<T: ?Sized + Serialize>(self, name: &str, inner: &T) -> Checked {
        inner.serialize(Self { kind: Kind::of_id_type(name), ..self })
    }

    fn serialize_newtype_variant<T: ?Sized + Serialize>(
        self,
        _: &str,
        _: u32,
        _: &str,
        inner: &T,
    ) -> Checked {
        inner.serialize(self)
    }

    fn serialize_some<T: ?Sized + Serialize>(self, inner: &T) -> Checked {
        inner.serialize(self)
    }
}

macro_rules! visit {
    ($($compound:ident: $($method:ident($($key:ty)?))*;)*) => {
        $(impl ser::$compound for Walk<'_> {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: ?Sized + Serialize>(&mut self, $(_: $key,)? part: &T) -> Checked {
                part.serialize(*self)
            })*

            pass!(end());
        })*
    };
}

visit! {
    SerializeSeq: serialize_element();
    SerializeMap: serialize_key() serialize_value();
    SerializeTuple: serialize_element();
    SerializeStruct: serialize_field(&str);
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeStructVariant: serialize_field(&str);
}
