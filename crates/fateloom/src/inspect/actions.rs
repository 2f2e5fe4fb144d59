//! What there is to do.

use fateloom_model::name::Name;
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// One of the pack's actions.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ActionView {
    /// Its id.
    pub id: Name,
    /// Its tags.
    pub tags: Vec<Name>,
}

impl World {
    /// The id of every kind of deed.
    pub fn verbs(&self) -> Vec<Name> {
        self.realm().state.names.live(fateloom_model::id::Kind::Verb).map(Name::from).collect()
    }

    /// Every action, whether or not anyone could do it now.
    pub fn actions(&self) -> Vec<ActionView> {
        let realm = self.realm();
        let live = realm.defs.actions.iter().filter(|(id, _)| realm.state.names.is_live(*id));
        Vec::from_iter(live.map(|(id, action)| ActionView {
            id: realm.name(id),
            tags: action.tags.iter().map(|tag| realm.name(*tag)).collect(),
        }))
    }
}
