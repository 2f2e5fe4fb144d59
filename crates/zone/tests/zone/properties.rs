//! What must hold for any input.

use fateloom_zone::{Door, Exit, Room, import};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{QUARRY, read};

const SCRAPS: &str = "\n~ ~\"~\\~/*~*/~//~\n#define ~\n#if ~\n#ifdef ~\n#else\n~\n#endif\n~\n#undef ~#~##~A~B(x)~B(~x~(~)~\
    {~}~[~]~,~;~@~/~-~*~<<~0~7~0x~é~\u{1b}~%zone ~%rooms ~%end ~%~ end ~ north ~ exit~ to ~ title ~ difficulty ~ open ~\
    dilbegin ~ dilend ~ dilcopy watercurrent@basemove(~ special ~ affect ~defined~\n#define A B(A)\n~\n#define B(x) #x x##x\n";

const NAMES: &str = "hall~r1~_x~north~end~title~key~exit~to~in~movement~Yard~CELL~rooms~küche";
const WORDS: &str = "a~It's~end~north to x;~//~/*~*/~#if~%end~dilbegin~{~(~'''~ß~=~[x]";
const DIRECTIONS: &str = "north~east~south~west~up~down~northeast~northwest~southeast~southwest";
const SECTORS: &str =
    "inside~city~field~forest~hills~mountain~desert~swamp~water_swim~water_sail~under_water~snow~slush~ice";

const GAPS: &str =
    " ~\n~\t~ /* end \" */ ~ // it's \"north\n~\n#if 0\nghost up to x; end\n#endif\n~\n#define UNUSED end\n";
const BETWEEN_ROOMS: &str = "~BANNER(up, {1, \"end\"})~dilbegin f(); code { end; } dilend~\
    %mobiles orc title \"x\" north to y; end %rooms~%reset load orc into hall %objects k end %rooms";
const IN_ROOMS: &str = "~ALWAYS_LIGHT~LOCK(NORTH, (1))~light -1~flags {A, B}~extra {\"up\"} {1} \"end\"~in north~key end@up~\
    special S \"a\" + \"b\" time P*2 bits R~affect id X data[0] -1;~dilcopy up@end(1, {\"x\"});~gmap(1, 2)~\
    dilbegin f(); code { :end: i := i % 2; north to x; } dilend~spell 5~capacity BIG";

fn pieces(list: &'static str) -> Vec<&'static str> {
    list.split('~').collect()
}

fn one_of(list: &'static str) -> impl Strategy<Value = &'static str> {
    select(pieces(list))
}

fn prose() -> impl Strategy<Value = String> {
    vec(one_of(WORDS), 0..5).prop_map(|words| words.join(" "))
}

prop_compose! {
    fn exit()(
        (to, zone, key) in (one_of(NAMES), one_of("z~up"), proptest::option::of(one_of(NAMES))),
        (about, keywords) in (prose(), vec(one_of(WORDS), 0..3)),
        door in select(&[None, Some(Door::Open), Some(Door::Closed), Some(Door::Locked)]),
        difficulty in 0..=250_u8,
        [pickproof, hidden, climb, fall] in any::<[bool; 4]>(),
    ) -> Exit {
        let mut exit = Exit::default();
        (exit.to, exit.key) = (Some(format!("{to}@{zone}")), key.map(|key| format!("{key}@z")));
        (exit.about, exit.keywords) = (about, keywords.into_iter().map(String::from).collect());
        (exit.door, exit.difficulty, exit.pickproof) = (door, difficulty, pickproof && door.is_some());
        (exit.hidden, exit.climb, exit.fall) = (hidden, climb, fall);
        exit
    }
}

fn rooms() -> impl Strategy<Value = Vec<Room>> {
    let parts = (prose(), prose(), one_of(SECTORS), btree_map(one_of(DIRECTIONS), exit(), 0..4));
    btree_map(one_of(NAMES), parts, 1..6).prop_map(|rooms| {
        let ids = Vec::from_iter(rooms.keys().map(|name| format!("{name}@z")));
        let rooms = rooms.into_values().zip(&ids).map(|((title, about, sector, exits), id)| {
            let mut room = Room::default();
            (room.id, room.title, room.about, room.sector) = (id.clone(), title, about, sector);
            for (direction, mut exit) in exits {
                (exit.direction, exit.resolved) =
                    (direction, ids.iter().any(|id| Some(id) == exit.to.as_ref()));
                room.exits.push(exit);
            }
            room
        });
        rooms.collect()
    })
}

/// Writes rooms as a zone, in the forms and among the noise that its dice pick.
struct Printer<I>(I);

impl<I: Iterator<Item = Index>> Printer<I> {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.0.next().unwrap().get(choices).clone()
    }

    fn zone(&mut self, rooms: &[Room]) -> String {
        let mut parts = vec!["%zone z %rooms".to_owned()];
        for room in rooms {
            parts.extend(
                [self.pick(&pieces(BETWEEN_ROOMS)), room.id.trim_end_matches("@z")].map(String::from),
            );
            let mut fields = vec![
                format!("title\"{}\"", room.title),
                format!("descr \"{}\"", room.about.replace(' ', self.pick(&[" ", "\n", " \n   "]))),
                format!("movement SECT_{}", room.sector.to_uppercase()),
            ];
            fields.extend(room.exits.iter().map(|exit| self.exit(exit)));
            for field in fields {
                parts.extend([field, self.pick(&pieces(IN_ROOMS)).to_owned()]);
            }
            parts.push("end".to_owned());
        }
        parts.into_iter().map(|part| part + self.pick(&pieces(GAPS))).collect::<String>() + "%end"
    }

    fn exit(&mut self, exit: &Exit) -> String {
        let door = [None, Some(Door::Open), Some(Door::Closed), Some(Door::Locked)]
            .iter()
            .position(|door| *door == exit.door);
        let mut flags = ["EX_OPEN_CLOSE", "EX_CLOSED", "EX_LOCKED"][..door.unwrap()].to_vec();
        let others = [
            (exit.pickproof, "8"),
            (exit.hidden, "EX_HIDDEN"),
            (exit.climb, "0x40"),
            (exit.fall, "EX_FALL_THIS_WAY"),
        ];
        flags.extend(others.into_iter().filter_map(|(set, flag)| set.then_some(flag)));
        let mut parts = vec![
            format!("to {}", self.reference(exit.to.as_ref().unwrap())),
            format!("difficulty {} * 7 + {}", exit.difficulty / 7, exit.difficulty % 7),
            format!("open {{{}}}", flags.join(", ")),
            format!("descr \"{}\"", exit.about),
            format!(
                "keyword {{{}}}",
                Vec::from_iter(exit.keywords.iter().map(|word| format!("\"{word}\""))).join(",")
            ),
        ];
        parts.extend(exit.key.iter().map(|key| format!("key {}", self.reference(key))));
        parts.rotate_left(self.pick(&[0, 1, 2, 3, 4]));
        let direction =
            self.pick(&[exit.direction.to_owned(), format!("exit[{}]", exit.direction.to_uppercase())]);
        format!("{direction} {};", parts.join(self.pick(&pieces(GAPS))))
    }

    fn reference(&mut self, id: &str) -> String {
        let (name, zone) = id.split_once('@').unwrap();
        self.pick(&[id, &format!("{zone}/{name}"), id.trim_end_matches("@z")].map(String::from))
    }
}

/// It is read and makes sound TOML, or is refused at a place that exists.
fn survives(text: &str) {
    match import([("z.zon", text)]) {
        Ok(import) => {
            let pack: toml::Table = import.to_toml().parse().unwrap();
            let places = pack.get("place").and_then(toml::Value::as_table).map_or(0, toml::Table::len);
            assert_eq!(places, import.rooms.len());
        }
        Err(error) => error.spot.iter().for_each(|spot| {
            assert!(
                text.split('\n').nth(spot.line - 1).unwrap().contains(&spot.snippet[spot.marked.clone()])
            );
        }),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn printed_rooms_are_read_back_exactly(rooms in rooms(), dice in vec(any::<Index>(), 61)) {
        let text = Printer(dice.into_iter().cycle()).zone(&rooms);
        prop_assert_eq!(read(&text).rooms, rooms, "{}", text);
    }

    #[test]
    fn no_jumble_panics(scraps in vec(one_of(SCRAPS), 0..40)) {
        survives(&scraps.concat());
    }

    #[test]
    fn no_damage_to_a_zone_panics(cuts in vec((any::<Index>(), 0..30_usize, one_of(SCRAPS)), 1..4)) {
        let mut text = QUARRY.to_owned();
        for (at, length, scrap) in cuts {
            let at = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(at..text.floor_char_boundary(at + length), scrap);
        }
        survives(&text);
    }

    #[test]
    fn no_bytes_panic(bytes in vec(any::<u8>(), 0..60)) {
        if let Err(error) = import([("z.zon", bytes)]) {
            prop_assert!(error.to_string().starts_with("z.zon:"));
        }
    }
}
