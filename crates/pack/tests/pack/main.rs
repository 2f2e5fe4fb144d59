//! Packs, as authors and the engine use them.

mod building;
mod definitions;
mod dice;
mod files;
mod growth;
mod language;
mod mistakes;
mod noise;
mod reference;

use fateloom_model::defs::Defs;
use fateloom_model::id::Id;
use fateloom_pack::Pack;

fn define(pack: &Pack) -> Defs {
    pack.define(pack.seed(), None, None).unwrap()
}

fn defs_of(toml: &str) -> Defs {
    define(&Pack::from_toml(toml).unwrap())
}

fn id<I: Id>(defs: &Defs, name: &str) -> I {
    defs.names.find(name).unwrap()
}

/// Definitions have no equality of their own, but all that they hold is in their debug form.
fn assert_same(one: &Defs, other: &Defs) {
    assert!(format!("{one:?}") == format!("{other:?}"), "the definitions differ");
}
