//! What people and places are called. Where the world no longer has them, the id stands in.

use fateloom_model::name::Name;
use fateloom_model::realm::Realm;

pub fn person<'a>(realm: &'a Realm, id: &'a Name) -> &'a str {
    or_id(realm.state.names.get(id).map(|who| &realm.person(who).profile.name), id)
}

pub fn place<'a>(realm: &'a Realm, id: &'a Name) -> &'a str {
    let place = realm.state.names.get(id).and_then(|place| realm.layout.places.get(place));
    or_id(place.map(|place| &place.name), id)
}

pub fn or_id<'a>(words: Option<&'a Name>, id: &'a Name) -> &'a str {
    words.filter(|words| !words.is_empty()).unwrap_or(id)
}
