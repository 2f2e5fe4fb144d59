//! Saves open whole, or say clearly why not.

use std::fs;

use ciborium::Value as Cbor;
use fateloom::input::{AddPerson, AddPlace, ChangePlace, Direct, Keep, Link, Put, SetSkill, Tune};
use fateloom::pack::{PersonSpec, PlaceSpec};
use fateloom::{DoorState, Error, Loaded, Notice, Pack, Reload, SaveError, Setup, World};
use lz4_flex::frame::{FrameDecoder, FrameEncoder};
use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use crate::{HAMLET, hamlet_at};

fn load(save: &[u8]) -> Result<Loaded, Error> {
    World::load(save, Reload::default())
}

fn load_edited(world: &World, edit: impl FnOnce(&str) -> String) -> Loaded {
    World::load(&world.save(), Reload::default().pack(Pack::from_toml(&edit(HAMLET)).unwrap())).unwrap()
}

fn said(loaded: &Loaded) -> Vec<String> {
    loaded
        .notices
        .iter()
        .filter(|notice| **notice != Notice::HistoryRestarted)
        .map(Notice::to_string)
        .collect()
}

/// A save whose four header bytes at `offset` say `version`.
fn with_version(mut save: Vec<u8>, offset: usize, version: u32) -> Vec<u8> {
    save[offset..offset + 4].copy_from_slice(&version.to_le_bytes());
    let checksum = xxh3_64(&save[16..]);
    save[8..16].copy_from_slice(&checksum.to_le_bytes());
    save
}

/// A save with the right checksum, in whose state the value at `path` has been replaced.
fn forged(save: &[u8], path: &[&str], value: Cbor) -> Vec<u8> {
    let mut items = FrameDecoder::new(&save[24..]);
    let [mut present, history] = [(); 2].map(|()| ciborium::from_reader::<Cbor, _>(&mut items).unwrap());
    *["state"].iter().chain(path).fold(&mut present, |within, step| match within {
        Cbor::Array(rows) => &mut rows[step.parse::<usize>().unwrap()],
        Cbor::Map(fields) => &mut fields.iter_mut().find(|(key, _)| key.as_text() == Some(step)).unwrap().1,
        other => panic!("{other:?} has no {step}"),
    }) = value;
    let mut frame = FrameEncoder::new(save[..24].to_vec());
    [present, history].iter().for_each(|item| ciborium::into_writer(item, &mut frame).unwrap());
    with_version(frame.finish().unwrap(), 16, 1)
}

#[test]
fn a_save_with_a_right_checksum_must_still_hang_together() {
    let save = hamlet_at(600.0).save();
    for (path, value, says) in [
        (&["people", "0", "place"][..], 9999.into(), "refers to place 9999"),
        (&["people", "1", "needs", "0", "level"], f64::NAN.into(), "NaN"),
        (&["social"], Cbor::Array(vec![Cbor::Map(Vec::new()); 99]), "more people than names"),
    ] {
        let error = load(&forged(&save, path, value)).err().unwrap().to_string();
        assert!(error.contains(says), "{error}");
    }
}

#[test]
fn a_loaded_world_stays_equal_hour_after_hour() {
    let mut world =
        World::new(&Pack::bundled("town").unwrap(), Setup::default().people(60).set("core.cut", 0.5))
            .unwrap();
    world.advance(700.0, &mut ()).unwrap();
    let mut copy = load(&world.save()).unwrap().world;
    for _ in 0..24 {
        assert_eq!(copy.hash(), world.hash());
        world.advance(60.0, &mut ()).unwrap();
        copy.advance(60.0, &mut ()).unwrap();
    }
}

#[test]
fn saving_and_loading_again_and_again_keeps_a_day_of_history_and_not_much_more() {
    let mut world = hamlet_at(0.0);
    for _ in 0..60 {
        world.advance(100.0, &mut ()).unwrap();
        world = load(&world.save()).unwrap().world;
    }
    let reach = world.minute() - world.history().earliest;
    assert!((1440.0..2400.0).contains(&reach), "{reach}");
}

#[test]
fn any_flipped_bit_or_missing_byte_is_noticed() {
    let save = hamlet_at(30.0).save();
    for index in 0..save.len() {
        let mut flipped = save.clone();
        flipped[index] ^= 1 << (index % 8);
        let expected = if index < 8 { SaveError::NotASave } else { SaveError::Damaged };
        for damaged in [&flipped, &save[..index]] {
            assert!(matches!(load(damaged), Err(Error::Save(error)) if error == expected), "at byte {index}");
        }
    }
}

#[test]
fn a_newer_save_is_refused_as_such() {
    for offset in [16, 20] {
        let refusal = load(&with_version(hamlet_at(30.0).save(), offset, 999)).unwrap_err();
        assert!(matches!(refusal, Error::Save(SaveError::Newer { .. })), "{refusal}");
    }
}

#[test]
fn under_newer_rules_the_present_loads_and_history_starts_afresh() {
    let world = hamlet_at(700.0);
    let loaded = load(&with_version(world.save(), 20, 0)).unwrap();
    assert_eq!(loaded.notices, [Notice::NewRules, Notice::HistoryRestarted]);
    assert_eq!(loaded.world.history().earliest, 700.0);
    for person in world.people() {
        assert_eq!(loaded.world.describe(&person.id), world.describe(&person.id));
    }
}

#[test]
fn a_failed_save_leaves_the_old_one_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slot 1.save");
    hamlet_at(10.0).save_to(&path).unwrap();
    hamlet_at(20.0).save_to(&path).unwrap();
    assert!(hamlet_at(30.0).save_to(folder.path()).is_err());
    assert!(hamlet_at(30.0).save_to(path.join("inside a file")).is_err());

    assert_eq!(load(&fs::read(&path).unwrap()).unwrap().world.minute(), 20.0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_same_pack_or_a_change_of_pace_keeps_history() {
    let world = hamlet_at(700.0);
    assert_eq!(load_edited(&world, |pack| format!("# A comment.\n{pack}")).notices, []);
    let loaded = World::load(&world.save(), Reload::default().set("core.budget_ms", 9)).unwrap();
    assert_eq!((loaded.world.history().earliest, loaded.world.hash()), (0.0, world.hash()));
}

#[test]
fn a_new_declared_setting_applies_under_the_saved_tuning() {
    let mut world = hamlet_at(700.0);
    world.apply(Tune::new([("core.needs", 3)])).unwrap();
    let mut loaded = World::load(&world.save(), Reload::default().set("core.needs", 2)).unwrap();
    assert_eq!(said(&loaded), ["the setting `core.needs` has changed"]);
    assert_eq!(loaded.world.tuning("ann").unwrap()["core.needs"], 3.0);

    loaded.world.apply(Tune::new([("core.needs", json!(null))])).unwrap();
    assert_eq!(loaded.world.tuning("ann").unwrap()["core.needs"], 2.0);
}

#[test]
fn an_edited_pack_is_matched_by_id_whatever_its_order() {
    let mut world = hamlet_at(600.0);
    world.apply(AddPlace::new("shed", PlaceSpec::default())).unwrap();
    world.apply(Link::new("shed", "green", 2)).unwrap();
    world.apply(AddPerson::new("eve", PersonSpec::default().home("shed").tags(["odd"]))).unwrap();
    world.apply(Keep::new("quest", json!({ "stage": 2 }))).unwrap();

    let loaded = load_edited(&world, |pack| {
        pack.replace("[need]\n", "[need]\nthirst = { rise = 0.1, start = 0.3 }\n")
            .replace("[person]\n", "[person]\nabe = { home = \"well\" }\n")
            .replace("[place]\n", "[place]\nwell = {}\n")
            .replace("traits.merry = 0.9", "traits.merry = 0.1")
            .replace("wage = 1.5", "wage = 9")
    });
    assert_eq!(
        said(&loaded),
        [
            "the need `thirst` is new",
            "the job `picker` has changed",
            "the place `well` is new",
            "`ann` differs in the pack but stays as saved",
            "the person `abe` is new",
        ]
    );
    let mut edited = loaded.world;
    let (before, after) = (world.describe("ann").unwrap(), edited.describe("ann").unwrap());
    assert_eq!((&after.traits, &after.needs[..3]), (&before.traits, &before.needs[..]));
    // Mood goes by the mean of the needs, which now has a mild one more in it.
    let (mut body, was) = (after.body.clone().unwrap(), before.body.unwrap());
    assert!(std::mem::replace(&mut body.mood, was.mood) > was.mood);
    assert_eq!(body, was);
    assert_eq!((after.needs[3].id.as_str(), after.needs[3].level), ("thirst", 0.3));
    assert_eq!(edited.describe("eve").unwrap().tags, ["odd"]);
    assert_eq!(edited.body("abe").unwrap().place, "well");
    assert_eq!(edited.distance("shed", "inn").unwrap(), Some(6.0));
    assert_eq!(edited.kept("quest"), Some(&json!({ "stage": 2 })));

    // It is a world like any other: it saves, loads and rewinds to where it was edited.
    edited.advance(500.0, &mut ()).unwrap();
    let mut again = load(&edited.save()).unwrap().world;
    assert_eq!(again.seek(0.0, &mut ()).unwrap(), 600.0);
    again.advance(500.0, &mut ()).unwrap();
    assert_eq!(again.hash(), edited.hash());
}

#[test]
fn an_act_whose_action_is_gone_ends_on_time_and_a_place_that_is_gone_is_left() {
    let mut world = hamlet_at(600.0);
    world.apply(Direct::new("dot", "eat")).unwrap();
    world.apply(Put::new("pip", "loft")).unwrap();
    let end = world.body("dot").unwrap().end.unwrap();

    let without = |pack: &str| {
        pack.lines()
            .filter(|line| !line.starts_with("eat =") && !line.starts_with("loft ="))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let loaded = load_edited(&world, without);
    assert_eq!(said(&loaded), ["the action `eat` is gone", "the place `loft` is gone"]);
    let mut edited = loaded.world;
    assert_eq!(edited.body("pip").unwrap().place, "inn");
    assert!(edited.apply(Direct::new("ann", "eat")).is_err());

    edited.advance_to(end - 0.01, &mut ()).unwrap();
    assert_eq!(edited.body("dot").unwrap().action.unwrap(), "eat");
    edited.advance_to(end, &mut ()).unwrap();
    assert_eq!(edited.body("dot").unwrap().start, end);
}

#[test]
fn a_save_survives_a_pack_that_has_next_to_nothing_left() {
    let mut loaded = load_edited(&hamlet_at(900.0), |_| "place.moor = {}".to_owned()).world;
    loaded.advance(2000.0, &mut ()).unwrap();
    for person in loaded.people() {
        assert_eq!(loaded.describe(&person.id).unwrap().glance.doing, "waiting at moor");
        loaded.chronicle(&person.id).unwrap();
    }
    assert_eq!(loaded.population(), 5);

    let empty = Reload::default().pack(Pack::from_toml("").unwrap());
    assert!(World::load(&loaded.save(), empty).unwrap_err().to_string().contains("no place"));
}

#[test]
fn editing_the_cast_of_a_grown_town_adds_only_the_newcomer() {
    let world = World::new(&Pack::bundled("town").unwrap(), Setup::default().people(100)).unwrap();
    let pack = Pack::from_toml("include = ['town']\nperson.aaron = { home = 'square' }").unwrap();
    let mut edited = World::load(&world.save(), Reload::default().pack(pack)).unwrap().world;
    edited.advance(1440.0, &mut ()).unwrap();
    assert_eq!(edited.population(), 101);

    // A cast of 25 would grow one district fewer than one of 24, but its people still live there.
    let mut again = load(&edited.save()).unwrap().world;
    for place in world.places() {
        let kept = again.place(&place.id).unwrap();
        assert_eq!((kept.name, kept.owner), (place.name, place.owner));
        assert_eq!(
            again.distance("square", &place.id).unwrap().is_some(),
            world.distance("square", &place.id).unwrap().is_some()
        );
        assert_eq!(kept.links.len().min(1), place.links.len().min(1));
    }
    edited.advance(600.0, &mut ()).unwrap();
    again.advance(600.0, &mut ()).unwrap();
    assert_eq!(again.hash(), edited.hash());
}

#[test]
fn someone_whose_home_was_renamed_moves_with_it() {
    let edited = load_edited(&hamlet_at(600.0), |pack| pack.replace("cottage", "cabin")).world;
    assert_eq!(edited.describe("cy").unwrap().home.unwrap(), "cabin");
}

#[test]
fn a_place_that_the_game_changed_still_follows_the_pack_in_all_else() {
    let mut world = hamlet_at(600.0);
    world.apply(ChangePlace::new("inn", PlaceSpec::default().quality(2))).unwrap();
    let inn = load_edited(&world, |pack| pack.replace("slots.stool = 2", "slots.stool = 7"))
        .world
        .place("inn")
        .unwrap();
    assert_eq!((inn.quality, inn.slots["stool"].capacity), (2.0, Some(7)));
}

#[test]
fn a_new_rate_of_decay_does_not_reach_into_the_past() {
    let mut world = hamlet_at(0.0);
    world.apply(SetSkill::new("pip", "picking", 80)).unwrap();
    world.advance(2.1 * 1440.0, &mut ()).unwrap();
    // Two days past the grace, at 5 a day.
    let edited = load_edited(&world, |pack| pack.replace("decay = 0.05", "decay = 0.3")).world;
    assert!((edited.describe("pip").unwrap().skills[0].level - 70.0).abs() < 1e-9);
}

#[test]
fn after_a_smaller_log_is_declared_listening_still_changes_nothing() {
    let save = hamlet_at(900.0).save();
    let [mut deaf, mut listening] =
        [(); 2].map(|()| World::load(&save, Reload::default().set("core.log_size", 10)).unwrap().world);
    deaf.advance(100.0, &mut ()).unwrap();
    listening.advance(100.0, &mut Vec::new()).unwrap();
    assert_eq!(deaf.hash(), listening.hash());
    assert_eq!(deaf.log(&Default::default()).unwrap().len(), 10);
}

#[test]
fn a_longer_history_asked_for_in_play_outlasts_a_save() {
    let mut world = hamlet_at(0.0);
    world.apply(Tune::new([("timeline.keep", 10_000)])).unwrap();
    world.advance(5000.0, &mut ()).unwrap();
    let mut loaded = load(&world.save()).unwrap().world;
    loaded.advance(100.0, &mut ()).unwrap();
    assert_eq!(loaded.history().earliest, 0.0);
}

#[test]
fn whatever_data_is_accepted_can_be_read_back() {
    let mut world = hamlet_at(10.0);
    let nested = |depth: usize| {
        (0..depth).fold(json!("x".repeat(10_000)), |inner, _| json!({ "k".repeat(10_000): inner }))
    };
    world.apply(Keep::new("most", nested(32))).unwrap();
    world.apply(fateloom::input::Log::new("x".repeat(10_000))).unwrap();
    world.apply(Keep::new("deeper", nested(33))).unwrap_err();
    assert_eq!(load(&world.save()).unwrap().world.kept("most"), Some(&nested(32)));
}

/// Made with `fateloom run hamlet.toml --people 8 --days 0.9 --inputs format-1.jsonl --save format-1.save`.
const FORMAT_1: &[u8] = include_bytes!("format-1.save");

#[test]
fn a_save_of_the_first_format_opens_whole() {
    let mut world = load(FORMAT_1).unwrap().world;
    assert_eq!((world.minute(), world.population()), (1296.0, 10));
    assert_eq!(world.describe("eve").unwrap().home.unwrap(), "shed");
    assert_eq!(world.tuning("ann").unwrap()["core.needs"], 3.0);
    assert_eq!(world.kept("quest"), Some(&json!({ "stage": 2 })));
    assert!(world.distance("shed", "inn~2").unwrap().is_some());
    assert!(world.place("inn").unwrap().links.iter().any(|link| link.door == Some(DoorState::Closed)));
    world.advance(1.0, &mut ()).unwrap();
    assert_eq!(world.place("brook").unwrap().stock["apple"], 0.0);
    world.advance(1440.0, &mut ()).unwrap();
}

#[test]
fn history_saved_under_these_rules_still_replays() {
    let Loaded { mut world, notices, .. } = load(FORMAT_1).unwrap();
    assert_eq!(notices, [], "the rules have a new version: add a save made under it, and replay that here");
    let saved = world.hash();
    assert_eq!(world.seek(0.0, &mut ()).unwrap(), 0.0);
    world.advance_to(1296.0, &mut ()).unwrap();
    assert_eq!(world.hash(), saved, "the same inputs now give another run: raise `RULES_VERSION`");
}
