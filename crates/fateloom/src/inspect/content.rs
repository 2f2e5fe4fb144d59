//! What a pack has that could come up in a run, and conditions on the world as a whole.

use std::collections::BTreeMap;

use fateloom_model::event::{EventKind, Happening};
use fateloom_model::id::Kind;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;

use crate::world::World;

/// What the lab needs of a world.
#[doc(hidden)]
impl World {
    /// The kinds that [`World::content_of`] reads.
    pub const CONTENT_EVENTS: &[EventKind] = {
        use EventKind::*;
        &[
            Started,
            Planned,
            Wished,
            WishGranted,
            Felt,
            Broke,
            ExchangeBegan,
            Escalated,
            Storylet,
            Afflicted,
            VentureBegan,
            Worked,
        ]
    };

    /// Whether a condition on nobody in particular holds, with `metric.X` standing for each of `figures` too.
    pub fn holds(&self, condition: &str, figures: &BTreeMap<Name, f64>) -> Result<bool, Mistake> {
        let realm = self.realm();
        let expr = fateloom_pack::late::condition(&realm.defs, &realm.state.names, condition, figures)?;
        let mut stream =
            realm.state.luck.peek(Purpose::Query).named(condition).nth_stream(realm.now().0 as u64);
        Ok(realm.impersonal(None).is_some_and(|cast| realm.value(&expr, &cast, &mut stream).holds()))
    }

    /// Each thing that an event would show to have [come up](Self::content_of), as its kind and its id.
    pub fn content(&self) -> Vec<(&'static str, Name)> {
        use Kind::*;
        let names = &self.realm().state.names;
        let kinds = [Action, Wish, Feeling, Break, Exchange, Storylet, Course, Venture];
        kinds.into_iter().flat_map(|kind| names.live(kind).map(move |id| (kind.noun(), id.into()))).collect()
    }

    pub fn content_of(event: &Happening) -> Option<(&'static str, &Name)> {
        use Happening::*;
        let (kind, id) = match event {
            Started { action, .. } | Planned { task: action, .. } => (Kind::Action, action),
            Wished { wish, .. } | WishGranted { wish, .. } => (Kind::Wish, wish),
            Felt { feeling, .. } => (Kind::Feeling, feeling),
            Broke { breakdown, .. } => (Kind::Break, breakdown),
            ExchangeBegan { exchange, .. } | Escalated { exchange, .. } => (Kind::Exchange, exchange),
            Storylet { storylet, .. } => (Kind::Storylet, storylet),
            Afflicted { course, .. } => (Kind::Course, course),
            VentureBegan { venture, .. } | Worked { venture, .. } => (Kind::Venture, venture),
            _ => return None,
        };
        Some((kind.noun(), id))
    }
}
