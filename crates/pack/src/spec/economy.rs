//! Goods and production chains, as written.

use derive_setters::Setters;
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, Count, List, Named, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An item that has a price or does some good. Declaring it declares the item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct GoodSpec {
    /// What it is called. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// What one costs. Default: it is not for sale.
    #[serde(skip_serializing_if = "is_default")]
    pub price: Option<Count>,
    /// What sort of good it is, such as `food`, for `goods.X` to count.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Option<Name>,
    /// How far using one lowers each need.
    #[serde(skip_serializing_if = "is_default")]
    pub satisfies: Named<Bounded<-10, 10>>,
}

/// Goods that are made one from another, to be watched for bottlenecks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ChainSpec {
    /// What it is called. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Two or more, from raw to finished.
    #[serde(skip_serializing_if = "is_default")]
    pub goods: List<Name>,
    /// The place whose stock counts. Default: all places together.
    #[serde(skip_serializing_if = "is_default")]
    pub store: Option<Name>,
    /// The stock from which a good is plentiful. Default: twice yesterday's use, and at least 2.
    #[serde(skip_serializing_if = "is_default")]
    pub plenty: Option<Count>,
    /// The stock up to which a good is short. Default: under yesterday's use, or none at all.
    #[serde(skip_serializing_if = "is_default")]
    pub short: Option<Count>,
}
