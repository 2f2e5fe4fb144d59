//! What the service goes by of a world's settings and pack, read once for each change.

use std::collections::{BTreeMap, BTreeSet};

use fateloom::{Name, World};

use crate::clock::{DAY, Millis, SECOND};

/// Those with no comment are `online.*` settings.
#[derive(Debug)]
pub struct Terms {
    pub rate: f64,
    pub catch_up: f64,
    pub away: Millis,
    pub turn: Millis,
    pub pvp: bool,
    pub token_seconds: u64,
    pub sessions: usize,
    pub results: usize,
    pub requests: u64,
    pub orders: usize,
    pub order_minutes: f64,
    pub home: Option<Name>,
    pub characters: usize,
    pub backlog: u64,
    pub traces: Millis,
    pub journal: u64,
    pub snapshot: Millis,
    /// Whether `activities.verify` is `score`.
    pub trusts_scores: bool,
    /// Those of the pack.
    pub activity_types: BTreeSet<Name>,
    /// By venture, its activity type.
    pub ventures: BTreeMap<Name, Name>,
    /// The actions during which one sees nothing.
    pub sleeps: BTreeSet<Name>,
    /// Those that one player may always aim at another.
    pub kindnesses: BTreeSet<Name>,
}

impl Terms {
    pub fn of(world: &World) -> Self {
        let setting = |key: &str| world.setting(key).expect("the engine declares it");
        let number = |name: &str| setting(&format!("online.{name}")).as_f64().unwrap_or_default();
        let whole = |name: &str| number(name) as u64;
        let tagged = |tag: &str| {
            let actions = world.actions().into_iter().filter(|action| action.tags.iter().any(|it| it == tag));
            actions.map(|action| action.id).collect()
        };
        let catalog = world.activities();
        let types = || catalog.active.iter().chain(&catalog.ungated);
        let ventures = types()
            .flat_map(|it| it.ventures.iter().map(|venture| (venture.id.clone(), it.activity.clone())));
        Self {
            rate: number("rate"),
            catch_up: number("catch_up"),
            away: whole("away_seconds") * SECOND,
            turn: whole("turn_seconds") * SECOND,
            pvp: setting("online.pvp") == true,
            token_seconds: whole("token_seconds"),
            sessions: whole("sessions") as usize,
            results: whole("results") as usize,
            requests: whole("requests"),
            orders: whole("orders") as usize,
            order_minutes: number("order_minutes"),
            home: setting("online.home").as_str().map(Name::from),
            characters: whole("characters") as usize,
            backlog: whole("backlog"),
            traces: whole("trace_days") * DAY,
            journal: whole("journal"),
            snapshot: whole("snapshot_seconds") * SECOND,
            trusts_scores: setting("activities.verify") == "score",
            activity_types: types().map(|it| it.activity.clone()).collect(),
            ventures: ventures.collect(),
            sleeps: tagged("sleep"),
            kindnesses: tagged("care"),
        }
    }
}
