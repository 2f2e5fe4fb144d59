//! The one declaration from which an input gets its type, builder and schema.

/// Declares each input as `Type snake_case { required fields } { optional fields }`.
///
/// An optional field's type is taken apart so that `Setters` can see an `Option` in it.
macro_rules! inputs {
    ([] $(
        $(#[doc = $about:literal])+
        $input:ident $verb:ident
        {$($(#[doc = $needed_about:literal])+ $needed:ident: $needed_type:ty,)*}
        {$($(#[doc = $extra_about:literal])+ $extra:ident: $outer:ident $(<$inner:ty>)?,)*}
    )*) => {
        /// Any input. In JSON, `do` names the variant: `{"do": "give", "person": "sam", ...}`.
        #[derive(Debug, Serialize, JsonSchema)]
        #[serde(tag = "do", rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Input {
            $($(#[doc = $about])+ $input(Box<$input>),)*
        }

        // Derived, these two would be copied into each crate that calls them.
        impl Clone for Input {
            fn clone(&self) -> Self {
                match self {
                    $(Self::$input(input) => Self::$input(input.clone()),)*
                }
            }
        }

        impl PartialEq for Input {
            fn eq(&self, other: &Self) -> bool {
                match (self, other) {
                    $((Self::$input(one), Self::$input(other)) => one == other,)*
                    _ => false,
                }
            }
        }

        // By way of JSON. Derived, it would compile each input's reader once more.
        impl<'de> Deserialize<'de> for Input {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let mut fields = Map::deserialize(deserializer)?;
                let verb = fields.shift_remove("do").ok_or_else(|| D::Error::missing_field("do"))?;
                Self::read(&verb, &fields.into()).map_err(D::Error::custom)
            }
        }

        impl Input {
            pub(super) fn read(verb: &Value, fields: &Value) -> serde_json::Result<Self> {
                match verb.as_str() {
                    $(Some(stringify!($verb)) => fateloom_cbor::from_json(fields).map(Self::$input),)*
                    _ => Err(serde_json::Error::custom(format!("unknown input {verb}"))),
                }
            }
        }

        pub(super) static SCHEMAS: [(&str, LazyLock<Value>); [$(stringify!($verb)),*].len()] =
            [$((stringify!($verb), LazyLock::new(schema_of::<$input>)),)*];

        $(
            $(#[doc = $about])+
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
            #[serde(deny_unknown_fields)]
            #[setters(into, strip_option)]
            #[non_exhaustive]
            pub struct $input {
                $($(#[doc = $needed_about])+ #[setters(skip)] pub $needed: $needed_type,)*
                $($(#[doc = $extra_about])+ #[serde(default, skip_serializing_if = "is_default")] pub $extra: $outer $(<$inner>)?,)*
            }

            impl $input {
                /// The input with only what it must have.
                #[allow(clippy::new_without_default, reason = "every input is made the same way")]
                pub fn new($($needed: impl Into<$needed_type>),*) -> Self {
                    Self { $($needed: $needed.into(),)* $($extra: Default::default(),)* }
                }
            }

            impl From<$input> for Input {
                fn from(input: $input) -> Self {
                    Self::$input(Box::new(input))
                }
            }
        )*
    };
}
pub(super) use inputs;
