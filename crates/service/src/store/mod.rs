//! The database: its tables, and typed rows over a host's bare cells.

pub mod archive;
pub mod schema;

use fateloom::Name;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::host::{Cell, Fault, Host};

pub type Stored<T = ()> = Result<T, Fault>;

/// The values for a statement's parameters.
macro_rules! cells {
    ($($value:expr),* $(,)?) => {
        &[$($crate::store::ToCell::to_cell(&$value)),*]
    };
}
pub(crate) use cells;

/// A value that is stored as JSON.
pub struct Json<T>(pub T);

impl dyn Host + '_ {
    pub(crate) fn run(&mut self, statement: &str, values: &[Cell]) -> Stored {
        self.sql(statement, values).map(drop)
    }

    pub(crate) fn all<R: Row>(&mut self, statement: &str, values: &[Cell]) -> Stored<Vec<R>> {
        let read = |cells: Vec<Cell>| R::read(&mut cells.into_iter()).ok_or_else(|| damaged(statement));
        self.sql(statement, values)?.into_iter().map(read).collect()
    }

    pub(crate) fn first<R: Row>(&mut self, statement: &str, values: &[Cell]) -> Stored<Option<R>> {
        Ok(self.all(statement, values)?.into_iter().next())
    }

    /// For a row that must be there.
    pub(crate) fn one<R: Row>(&mut self, statement: &str, values: &[Cell]) -> Stored<R> {
        self.first(statement, values)?.ok_or_else(|| damaged(statement))
    }
}

fn damaged(statement: &str) -> Fault {
    Fault::Unreadable(format!("a row is missing or malformed in `{statement}`"))
}

pub trait ToCell {
    fn to_cell(&self) -> Cell;
}

/// One or more columns.
pub trait Row: Sized {
    fn read(cells: &mut std::vec::IntoIter<Cell>) -> Option<Self>;
}

macro_rules! columns {
    ($($type:ty: $variant:ident, |$value:ident| $write:expr, $read:expr;)*) => {$(
        impl ToCell for $type {
            fn to_cell(&self) -> Cell {
                let $value = self;
                Cell::$variant($write)
            }
        }

        impl Row for $type {
            fn read(cells: &mut std::vec::IntoIter<Cell>) -> Option<Self> {
                let Cell::$variant($value) = cells.next()? else { return None };
                Some($read)
            }
        }
    )*};
}

columns! {
    f64: Number, |it| *it, it;
    u64: Number, |it| *it as f64, it as u64;
    u32: Number, |it| f64::from(*it), it as u32;
    bool: Number, |it| f64::from(*it), it != 0.0;
    String: Text, |it| it.clone(), it;
    Name: Text, |it| it.to_string(), it.into();
    Vec<u8>: Blob, |it| it.clone(), it;
}

impl ToCell for str {
    fn to_cell(&self) -> Cell {
        Cell::Text(self.to_owned())
    }
}

impl<T: ToCell + ?Sized> ToCell for &T {
    fn to_cell(&self) -> Cell {
        (**self).to_cell()
    }
}

impl<T: ToCell> ToCell for Option<T> {
    fn to_cell(&self) -> Cell {
        self.as_ref().map_or(Cell::Null, T::to_cell)
    }
}

impl<T: Row> Row for Option<T> {
    fn read(cells: &mut std::vec::IntoIter<Cell>) -> Option<Self> {
        match cells.as_slice().first()? {
            Cell::Null => cells.next().map(|_| None),
            _ => T::read(cells).map(Some),
        }
    }
}

// Both ways through a `Value`, for which the engine's types already have their code.
impl<T: Serialize> ToCell for Json<T> {
    fn to_cell(&self) -> Cell {
        Cell::Text(crate::wire::to_value(&self.0).to_string())
    }
}

impl<T: DeserializeOwned> Row for Json<T> {
    fn read(cells: &mut std::vec::IntoIter<Cell>) -> Option<Self> {
        fateloom_queries::json::read(&String::read(cells)?).ok().map(Self)
    }
}

macro_rules! tuples {
    ($first:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: Row, $($rest: Row),+> Row for ($first, $($rest),+) {
            fn read(cells: &mut std::vec::IntoIter<Cell>) -> Option<Self> {
                Some(($first::read(cells)?, $($rest::read(cells)?),+))
            }
        }

        tuples!($($rest)+);
    };
}

tuples!(A B C D E F G H);
