//! Every route. One entry gives its dispatch, its OpenAPI operation and its method in the typed client.

use super::route::{Kind, Route, Who};
use super::shapes::{Answer, Gives, Takes};
use super::{activities, characters, commands, minigames, orders, own, scores, surroundings, worlds};
use crate::turn::Turn;
use crate::wire::{Outcome, Request};

macro_rules! routes {
    ($($(#[doc = $about:literal])+ $name:ident: $who:ident $kind:ident $method:ident $path:literal $status:literal => $handler:path;)*) => {
        pub const ROUTES: &[Route] = &[$(Route {
            name: stringify!($name),
            about: &[$($about),+],
            who: Who::$who,
            kind: Kind::$kind,
            method: stringify!($method),
            path: $path,
            status: $status,
        }),*];

        // A match and not a table of functions, so that a WebAssembly module without the service can shed them.
        pub fn call(turn: &mut Turn, route: &Route, request: &Request) -> Outcome<Answer> {
            match route.name {
                $(stringify!($name) => $handler(turn, Takes::read(route, request)?).map(Gives::answer),)*
                _ => unreachable!("every route is listed"),
            }
        }

        /// In the order of `ROUTES`, the schemas of what each takes and gives.
        pub fn schemas(types: &mut fateloom_queries::Types) -> Vec<[Option<schemars::Schema>; 2]> {
            vec![$(super::shapes::of(types, $handler)),*]
        }
    };
}

routes! {
    /// Creates the world.
    create_world: Admin Upload PUT "" 201 => worlds::create_again;
    /// Creates the world from an export, or from a save.
    import_world: Admin Upload PUT "/api/import" 201 => worlds::import_again;
    /// How the world stands.
    status: Admin Read GET "" 200 => worlds::status;
    /// The world with its characters, tokens, activities and leaderboards, for importing on any host.
    export_world: Admin Read GET "/api/export" 200 => worlds::export;
    /// A save of the world, which the command line and the library open.
    save: Admin Read GET "/api/save" 200 => worlds::save;
    /// Puts an edited pack in place of the world's own.
    replace_pack: Admin Upload PUT "/api/pack" 200 => worlds::replace_pack;
    /// Changes settings from now on.
    tune: Admin Change PATCH "/api/settings" 200 => worlds::tune;
    /// Gives the world any of the engine's inputs: all of them, or none.
    apply: Admin Change POST "/api/inputs" 200 => worlds::apply;
    /// Asks any of the engine's queries, such as `describe`, `settings` or `log`.
    query: Admin Read POST "/api/queries/{query}" 200 => worlds::query;

    /// Adds a character, or makes one of a player whom the world already has.
    create_character: Admin Issue POST "/api/characters" 201 => characters::create;
    /// Lists characters, in order of id.
    characters: Admin Read GET "/api/characters" 200 => characters::list;
    /// One character, with their inventory.
    read_character: Admin Read GET "/api/characters/{character}" 200 => characters::read;
    /// Issues another bearer token for a character.
    issue_token: Admin Issue POST "/api/characters/{character}/tokens" 201 => characters::issue_token;
    /// Revokes all of a character's bearer tokens, and closes their sockets.
    revoke_tokens: Admin Change DELETE "/api/characters/{character}/tokens" 200 => characters::revoke_tokens;
    /// Gives a character items, money or skills: all of them, or none.
    grant: Admin Change POST "/api/characters/{character}/grants" 200 => characters::grant;
    /// The minigames that a character has played, latest first, for replaying.
    traces: Admin Read GET "/api/characters/{character}/traces" 200 => scores::traces;

    /// The caller's character.
    character: Player Read GET "/api/character" 200 => own::character;
    /// What they carry.
    inventory: Player Read GET "/api/inventory" 200 => own::inventory;
    /// Switches Passive Mode.
    set_passive_mode: Player Change PUT "/api/character/passive-mode" 200 => minigames::set_passive_mode;
    /// Goes offline at once, until the next request. It is refused in a fight.
    go_offline: Player Change DELETE "/api/presence" 200 => own::go_offline;
    /// Revokes the token that it is sent with.
    sign_out: Player Change DELETE "/api/token" 200 => own::sign_out;
    /// What they have noticed. As a WebSocket, it sends a page whenever there is one.
    events: Player Read GET "/api/events" 200 => own::events;
    /// What they see where they are.
    surroundings: Player Read GET "/api/surroundings" 200 => surroundings::look;
    /// Moves, talks, searches, trades or fights.
    command: Player Change POST "/api/commands" 200 => commands::obey;

    /// What they can start now, or the phase that they can play for.
    offers: Player Read GET "/api/offers" 200 => activities::offers;
    /// The exact odds of an activity.
    odds: Player Read POST "/api/odds" 200 => activities::odds;
    /// Deals the minigame for an activity. Asking again gives the same session, or its unspent result.
    open_session: Player Change POST "/api/minigame/session" 200 => minigames::open_session;
    /// Scores a minigame, and uses its session up.
    submit_result: Player Change POST "/api/minigame/result" 200 => minigames::submit_result;
    /// The best hundred at a minigame.
    leaderboard: Either Read GET "/api/minigame/leaderboard/{type}" 200 => scores::leaderboard;
    /// Spends a result on starting an activity, or on the next phase of an expedition.
    start_activity: Player Change POST "/api/activities" 200 => activities::start;
    /// Their activities, latest first.
    activities: Player Read GET "/api/activities" 200 => activities::list;
    /// One activity, with its outcome once it has settled.
    activity: Either Read GET "/api/activities/{id}" 200 => activities::read;
    /// Gives an activity up, or leaves its party. Nothing is given back.
    leave_activity: Player Change DELETE "/api/activities/{id}" 200 => activities::leave;

    /// The parties that are forming.
    parties: Either Read GET "/api/parties" 200 => activities::parties;
    /// Forms a party for an expedition. The leader's first result sets it out.
    form_party: Player Change POST "/api/parties" 201 => activities::form_party;
    /// Joins a party that is forming.
    join_party: Player Change POST "/api/parties/{id}/members" 200 => activities::join_party;
    /// Leaves a party.
    leave_party: Player Change DELETE "/api/parties/{id}/members" 200 => activities::leave;

    /// The orders on the board, and those lately closed.
    orders: Either Read GET "/api/orders" 200 => orders::list;
    /// Puts an order on the board. A player pays its reward at once, and the admin's is the world's.
    post_order: Either Change POST "/api/orders" 201 => orders::post;
    /// Takes an open order down, and gives its reward back.
    cancel_order: Either Change DELETE "/api/orders/{id}" 200 => orders::cancel;
}
