//! Keeps generated districts standing, whatever becomes of the pack or of the generator.

use std::sync::Arc;

use fateloom_model::collections::Filed;
use fateloom_model::defs::Defs;
use fateloom_model::id::PlaceId;
use fateloom_model::map::{Layout, MapEdits, Place};

/// The copied places of a layout, and the links that touch them.
pub fn of(layout: &Layout) -> MapEdits {
    let is_copy = |id: PlaceId| layout.places[id].copy_of.is_some();
    let links = layout.links.iter().filter(|(exit, _)| exit.ends().into_iter().any(is_copy));
    MapEdits {
        places: layout
            .places
            .iter()
            .filter(|(id, _)| is_copy(*id))
            .map(|(id, place)| (id, place.clone()))
            .filed(),
        links: links.map(|(exit, link)| (*exit, Some(link.clone()))).filed(),
    }
}

/// Puts the districts back exactly as they were saved.
pub fn restore(defs: &mut Defs, saved: &MapEdits) {
    if of(&defs.layout) != *saved {
        let layout = Arc::make_mut(&mut defs.layout);
        layout.links.retain(|exit, _| !exit.ends().iter().any(|end| saved.places.contains_key(end)));
        saved.apply_to(layout);
    }
}

/// Lets the districts follow an edited pack, but keeps those that it would no longer grow.
///
/// A change to the cast changes how many districts there are and who is generated to live in them,
/// while the saved people stay. So names and owners stay too.
pub fn carry_over(defs: &mut Defs, saved: &MapEdits) {
    let layout = Arc::make_mut(&mut defs.layout);
    let mut kept = MapEdits::default();
    for (&id, before) in &saved.places {
        let original_stands = before.copy_of.is_some_and(|original| layout.places[original].exists);
        let place: &mut Place = &mut layout.places[id];
        if place.exists && place.district.is_some() {
            (place.name, place.owner) = (before.name.clone(), before.owner);
        } else if !place.exists && before.district.is_some() && original_stands {
            kept.places.insert(id, before.clone());
        }
    }
    let links =
        saved.links.iter().filter(|(exit, _)| exit.ends().iter().any(|end| kept.places.contains_key(end)));
    kept.links = links.map(|(exit, link)| (*exit, link.clone())).filed();
    kept.apply_to(layout);
}
