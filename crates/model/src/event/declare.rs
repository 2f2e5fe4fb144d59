//! The one declaration from which an event gets its variant, its kind and its names.

use std::fmt::Debug;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::{self, DeserializeOwned};
use serde_json::{Map, Value};

use crate::body::Body;
use crate::check::Attempt;
use crate::choice::{Exclusion, Layer, Occasion};
use crate::defs::BreakLevel;
use crate::fact::Fact;
use crate::id::{Id, PersonId};
use crate::map::{Direction, DoorState};
use crate::name::Name;
use crate::names::Names;

/// How an event refers to people, places and the rest.
pub trait Naming: Clone + Debug + PartialEq {
    /// What stands for something whose id is an `I`.
    type Of<I: Id>: Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema;
}

/// By the ids written in the pack.
#[derive(Clone, Debug, PartialEq, JsonSchema)]
pub enum ByName {}

/// By the engine's own ids, as the log keeps events.
#[derive(Clone, Debug, PartialEq)]
pub enum ById {}

impl Naming for ByName {
    type Of<I: Id> = Name;
}

impl Naming for ById {
    type Of<I: Id> = I;
}

/// A field of an event, which can trade its ids for names.
pub(super) trait Field {
    type Named;

    fn named(&self, names: &Names) -> Self::Named;

    fn mentions(&self, _: PersonId) -> bool {
        false
    }
}

impl<I: Id> Field for I {
    type Named = Name;

    fn named(&self, names: &Names) -> Name {
        names[*self].clone()
    }

    fn mentions(&self, person: PersonId) -> bool {
        I::KIND == PersonId::KIND && self.index() == person.index()
    }
}

impl<F: Field> Field for Option<F> {
    type Named = Option<F::Named>;

    fn named(&self, names: &Names) -> Self::Named {
        self.as_ref().map(|field| field.named(names))
    }

    fn mentions(&self, person: PersonId) -> bool {
        self.iter().any(|field| field.mentions(person))
    }
}

impl<F: Field> Field for Vec<F> {
    type Named = Vec<F::Named>;

    fn named(&self, names: &Names) -> Self::Named {
        self.iter().map(|field| field.named(names)).collect()
    }

    fn mentions(&self, person: PersonId) -> bool {
        self.iter().any(|field| field.mentions(person))
    }
}

macro_rules! plain_fields {
    ($($type:ty),*) => {$(
        impl Field for $type {
            type Named = Self;

            fn named(&self, _: &Names) -> Self {
                Clone::clone(self)
            }
        }
    )*};
}

plain_fields!(
    bool,
    i64,
    u64,
    f64,
    Name,
    Fact,
    Layer,
    Occasion,
    Exclusion,
    BreakLevel,
    crate::defs::Settlement,
    crate::defs::director::Pacing,
    crate::state::Farewell,
    crate::state::planner::PlanEnding,
    crate::defs::exchanges::Landing,
    crate::defs::exchanges::Parting,
    crate::defs::exchanges::Remark,
    crate::defs::exchanges::ScorePart,
    crate::defs::harm::Malice,
    crate::defs::harm::Stance,
    crate::defs::harm::Way,
    Direction,
    DoorState,
    Box<Attempt>,
    Box<crate::defs::activities::Reckoning>,
    crate::state::activities::OrderStatus,
    Box<crate::defs::combat::Blow>,
    Box<crate::defs::combat::Rolled>,
    Box<crate::defs::combat::Text>,
    Box<crate::defs::combat::Turnout>,
    Box<Body>,
    Box<serde_json::Value>
);

/// Reads a field. One that is missing counts as null.
#[inline(never)]
pub(super) fn take<T: DeserializeOwned>(fields: &Map<String, Value>, field: &str) -> serde_json::Result<T> {
    fateloom_cbor::from_json(fields.get(field).unwrap_or(&Value::Null)).map_err(|error| within(field, error))
}

fn within(field: &str, error: serde_json::Error) -> serde_json::Error {
    de::Error::custom(format_args!("{field}: {error}"))
}

/// Declares each event as `Variant snake_case (weight) { fields }`.
///
/// The weight, from 0 to 1, is how much it matters to the story. An event without one is not logged.
macro_rules! events {
    ([] $(
        $(#[doc = $about:literal])+
        $variant:ident $kind:ident $(($weight:literal))? {$(
            $(#[doc = $field_about:literal])+
            $field:ident: $type:ty,
        )*}
    )*) => {
        /// What an [`Event`](super::Event) tells of. In JSON, `kind` names the variant.
        ///
        /// A field shown as `Of<..>` is a [`Name`]: the id written in the pack. `N` is for the engine's own use.
        #[derive(Debug, PartialEq, Serialize, JsonSchema)]
        #[serde(tag = "kind", rename_all = "snake_case", bound = "")]
        #[non_exhaustive]
        pub enum Happening<N: Naming = ByName> {$(
            $(#[doc = $about])+
            #[non_exhaustive]
            $variant {$($(#[doc = $field_about])+ $field: $type,)*},
        )*}

        // Derived, this would be copied into each crate that calls it.
        impl<N: Naming> Clone for Happening<N> {
            #[inline(never)]
            fn clone(&self) -> Self {
                match self {
                    $(Self::$variant { $($field),* } => Self::$variant { $($field: Clone::clone($field)),* },)*
                }
            }
        }

        // By way of JSON, so that there is code for each type of field. Derived, it is half a megabyte for each naming.
        impl<'de, N: Naming> Deserialize<'de> for Happening<N> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::read(&Map::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }

        /// The kinds of [`Event`](super::Event), for filtering and counting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum EventKind {
            $($(#[doc = $about])+ $variant,)*
        }

        impl EventKind {
            /// Every kind.
            pub const ALL: &[EventKind] = &[$(Self::$variant,)*];

            /// The kind as JSON spells it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($kind),)*
                }
            }

            /// The names of its fields, between spaces.
            #[doc(hidden)]
            pub fn fields(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!("kind" $(, " ", stringify!($field))*),)*
                }
            }

            /// How much it matters to a story, from 0 to 1. `None` if the log leaves it out.
            pub fn weight(self) -> Option<f64> {
                match self {
                    $(Self::$variant => None$(.or(Some($weight)))?,)*
                }
            }
        }

        impl<N: Naming> Happening<N> {
            /// Which kind of event this is.
            pub fn kind(&self) -> EventKind {
                match self {
                    $(Self::$variant { .. } => EventKind::$variant,)*
                }
            }

            fn read(fields: &Map<String, Value>) -> serde_json::Result<Self> {
                Ok(match take(fields, "kind")? {
                    $(EventKind::$variant => Self::$variant { $($field: take(fields, stringify!($field))?),* },)*
                })
            }

            // Other crates cannot write a non-exhaustive variant out, so each gets a constructor.
            $(
                #[doc(hidden)]
                #[allow(clippy::too_many_arguments, reason = "there is one for each field")]
                pub fn $kind($($field: $type),*) -> Self {
                    Self::$variant { $($field),* }
                }
            )*
        }

        #[doc(hidden)]
        impl Happening<ById> {
            pub fn named(&self, names: &Names) -> Happening {
                match self {
                    $(Self::$variant { $($field),* } => Happening::$variant { $($field: $field.named(names)),* },)*
                }
            }

            /// Whether `who` has any part in it.
            pub fn mentions(&self, who: PersonId) -> bool {
                match self {
                    $(Self::$variant { $($field),* } => $($field.mentions(who))||*,)*
                }
            }
        }
    };
}
pub(super) use events;
