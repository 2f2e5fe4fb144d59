//! What is kept, and what is passed over.

use fateloom_zone::{Door, SkipKind, import};

use crate::{QUARRY, map, read, skipped};

#[test]
fn rooms_are_found_among_all_else() {
    assert_eq!(
        map(QUARRY).replace("@quarry", ""),
        "gate: east ledge, west road@lowlands, north store; ledge: down sump, west gate; \
         sump: up ledge, southeast store, south -; store: south gate"
    );
    let quarry = read(QUARRY);
    assert_eq!((&*quarry.zones[0].title, quarry.zones[0].rooms), ("The Old Quarry", 4));
    let sectors = Vec::from_iter(quarry.rooms.iter().map(|room| room.sector));
    assert_eq!(sectors, ["hills", "mountain", "water_swim", "inside"]);
    assert_eq!(
        quarry.rooms[0].about,
        "Carts have worn two ruts that run east.\nA sign says: // keep out /* all */"
    );
    assert_eq!(quarry.keys, ["iron_key@quarry", "master_key@town"]);
}

#[test]
fn an_exit_keeps_its_parts() {
    let rooms = read(QUARRY).rooms;
    let (door, shaft) = (&rooms[0].exits[2], &rooms[1].exits[0]);
    assert_eq!((door.door, door.pickproof, door.difficulty), (Some(Door::Locked), true, 45));
    assert_eq!(door.keywords, ["iron door", "door"]);
    assert_eq!((shaft.door, shaft.climb, shaft.fall, shaft.difficulty), (None, true, true, 70));
    assert_eq!((rooms[2].exits[0].difficulty, rooms[2].exits[1].hidden), (70, true));
    assert_eq!(rooms[3].exits[0].door, Some(Door::Closed));
}

#[test]
fn a_current_keeps_its_messages_in_order() {
    let current = read(QUARRY).rooms[2].current.clone().unwrap();
    assert_eq!((current.direction, current.beats), ("southeast", 4));
    assert_eq!(
        [current.moved, current.left, current.drifting, current.entered],
        ["The drain takes you.", "{name} is sucked under.", "You circle.", "{name} pops up."]
    );
}

#[test]
fn all_that_is_skipped_is_counted() {
    let quarry = read(QUARRY);
    let fields = vec!["affect", "extra", "flags", "gmap", "in", "key", "light", "names", "special"];
    let expected = [
        (SkipKind::Mobile, 2, vec![]),
        (SkipKind::Object, 1, vec![]),
        (SkipKind::ResetSection, 1, vec![]),
        (SkipKind::Script, 3, vec![]),
        (SkipKind::ScriptCopy, 1, vec!["slide@quarry"]),
        (SkipKind::Field, 10, fields),
        (SkipKind::ExitPart, 1, vec!["EX_INSIDE_OPEN"]),
        (SkipKind::Macro, 4, vec!["ALWAYS_LIGHT", "MAP_LABEL", "QUARRY_BANNER", "SECRET_DOOR_DIFFICULTY"]),
        (SkipKind::Include, 2, vec!["local/quarry.h", "macros.h"]),
        (SkipKind::InactiveBlock, 1, vec![]),
    ];
    assert_eq!(quarry.skipped.len(), expected.len());
    for (kind, count, names) in expected {
        assert_eq!(skipped(&quarry, kind), (count, names), "{kind:?}");
    }
}

#[test]
fn a_direction_given_twice_keeps_only_the_last() {
    let import = read("a up to b difficulty 9 key k open 1; exit[4] to c; end");
    let [exit] = &import.rooms[0].exits[..] else { panic!("{import:?}") };
    assert_eq!((exit.to.as_deref(), exit.difficulty, exit.door), (Some("c@z"), 0, None));
    assert_eq!(skipped(&import, SkipKind::ReplacedExit), (1, vec!["up of a@z"]));
    assert!(import.keys.is_empty());
}

#[test]
fn flags_become_the_nearest_door() {
    let doors = [0, 1, 2, 3, 4, 5, 6, 7]
        .map(|flags| read(&format!("a up to a open {flags}; end")).rooms[0].exits[0].door);
    let [open, closed, locked] = [Door::Open, Door::Closed, Door::Locked].map(Some);
    assert_eq!(doors, [None, open, closed, closed, None, open, locked, locked]);
}

#[test]
fn a_room_may_be_called_anything() {
    assert_eq!(
        map(r#"north north to end; end  end title "x" in end up to title; end  title title "y" link up end"#),
        "north: north end; end: up title; title:"
    );
    assert_eq!(map(r#"BANNER key title "x" end  BANNER up up to key; end"#), "key:; up: up key");
    assert_eq!(
        map(r#"HALL DARK title "x" end  A1 up to HALL; end  B2 end  FOOTER"#),
        "HALL:; A1: up HALL; B2:"
    );
}

#[test]
fn sections_come_in_any_order_and_layout() {
    assert_eq!(map("% zone z\n%rooms a end %reset load x\n %  rooms b end%dil%end"), "a:; b:");
}

#[test]
fn a_zone_is_named_by_its_header_or_else_its_file() {
    let name = |file: &str, text: &str| import([(file, text)]).unwrap().zones[0].name.clone();
    assert_eq!(name("zones/old-town.zon", "%zone title \"T\" %end"), "old-town");
    assert_eq!(name("C:\\zones\\My Zone.v2.zon", "a end"), "My_Zone_v2");
    assert_eq!(name("a.zon", "%zone reset RESET_NOT %end"), "a");
    assert_eq!(name("a.zon", "%zone weather reset RESET_NOT %end"), "weather");
    assert_eq!(name("a.zon", "%zone help %end"), "help");
}

#[test]
fn exits_join_across_files_and_zones() {
    let (one, two) =
        ("a up to b@two; down to c@two; east to d@three; end", "%zone two %rooms b down to one/a; end %end");
    let resolved = |files: &[(&str, &str)]| {
        let exits = import(files.iter().copied()).unwrap().rooms.into_iter().flat_map(|room| room.exits);
        Vec::from_iter(exits.map(|exit| exit.resolved))
    };
    assert_eq!(resolved(&[("one.zon", one)]), [false, false, false]);
    assert_eq!(resolved(&[("one.zon", one), ("2.zon", two)]), [true, false, false, true]);
    assert_eq!(map("%zone x %rooms a end %end %zone y %rooms a end %end That's \"all"), "a@x:; a@y:");
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let text = QUARRY.replace("Old", "Ölde");
    let crlf = text.replace('\n', "\r\n");
    let utf16 = "\u{feff}".encode_utf16().chain(crlf.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let latin = text.chars().map(|c| c as u8).collect();
    for bytes in
        [format!("\u{feff}{crlf}").into_bytes(), text.replace('\n', " \t\n").into_bytes(), utf16, latin]
    {
        assert_eq!(import([("z.zon", bytes)]).unwrap(), read(&text));
    }
}
