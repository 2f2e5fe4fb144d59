//! The two ways in which a name gets its id.

use fateloom_model::id::Id;
use fateloom_model::name::Name;
use fateloom_model::spec::{Named, Resolver};

pub fn keys<I: Id, T>(resolver: &mut Resolver, section: &str, entries: &Named<T>) {
    resolver.within(section, |resolver| entries.keys().for_each(|id| _ = resolver.coin::<I>(id, id)));
}

/// Names that exist by being carried. A bad one is reported when its carrier is resolved.
pub fn carried<'a, I: Id>(resolver: &mut Resolver, names: impl IntoIterator<Item = &'a Name>) {
    for name in names.into_iter().filter(|name| !name.is_empty()) {
        resolver.names.declare::<I>(name);
    }
}
