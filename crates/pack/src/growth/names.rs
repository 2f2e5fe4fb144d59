//! Names and ids for what growth adds.

use std::collections::{BTreeMap, BTreeSet};

use fateloom_model::id::{Id, Kind};
use fateloom_model::name::Name;
use fateloom_model::names::Names;
use fateloom_model::random::Stream;

use crate::spec::GrowthSpec;

const GIVEN: &str = "Ada Agnes Alban Alice Ambrose Anna Ansel Avis Barnaby Basil Beatrix Bede Bram Bridget Cecily \
    Clem Colm Cora Cuthbert Daisy Dora Dunstan Edith Edmund Effie Elias Elsa Emery Enid Ewan Felix Flora Gideon \
    Giles Greta Hal Hattie Hester Hugh Ida Isaac Ivo Ivy Jasper Joan Jonah Judith Kit Leah Lewin Lottie Mabel \
    Martin Maud Merrick Milo Nell Noah Odo Olive Osric Pearl Perrin Piers Rafe Rhoda Robin Rosa Rufus Ruth Sabine \
    Seth Silas Sybil Tamsin Tobias Una Walter Wilfred Winnie";
const FAMILY: &str = "Abbot Alder Ashby Barley Beck Birch Blythe Bramble Brook Burrow Carver Chandler Clay Cobb \
    Cooper Crane Croft Dale Dyer Elder Fairley Fenn Finch Fletcher Frost Gale Garland Glover Hale Harrow Hart \
    Hawke Heath Holt Hooper Ives Kemp Lark Lowe Marsh Mason Mercer Moss Nash Oakes Orchard Page Pike Platt Quill \
    Rook Rowe Rush Sawyer Sedge Shaw Slater Sparrow Stone Swift Tanner Thorne Tiller Vale Wade Webb Weller Wick \
    Wren Yates";
/// The counts of these two share no factor, so stepping through both at once meets every pair.
const DISTRICT_STARTS: [&str; 23] = [
    "Ash", "Elm", "Oak", "Fern", "Stone", "Marsh", "High", "Nether", "Cold", "Fair", "Hazel", "Thorn",
    "Withy", "Barrow", "Crow", "Fox", "Hart", "Lark", "Salt", "Rye", "Long", "Green", "Bram",
];
const DISTRICT_ENDS: [&str; 12] =
    ["ford", "wick", "gate", "field", "bridge", "dale", "ley", "bury", "combe", "stead", "mere", "croft"];

/// How often to draw again for a name that is in use nearby, before putting up with it.
const TRIES: usize = 8;

pub struct Namer<'a> {
    pub given: Vec<&'a str>,
    pub family: Vec<&'a str>,
    districts: &'a [Name],
    /// How many ids each stem has given, so that the next is found at once.
    uses: BTreeMap<(Kind, String), u32>,
}

impl<'a> Namer<'a> {
    pub fn new(spec: &'a GrowthSpec) -> Self {
        let or_built_in = |own: &'a [Name], built_in: &'static str| match own {
            [] => built_in.split_whitespace().collect(),
            _ => own.iter().map(Name::as_str).collect(),
        };
        Self {
            given: or_built_in(&spec.given_names, GIVEN),
            family: or_built_in(&spec.family_names, FAMILY),
            districts: &spec.district_names,
            uses: BTreeMap::new(),
        }
    }

    /// The name of the `n`th new district, from 0. Once they run out, they come again with numbers.
    pub fn district(&self, n: usize) -> String {
        let (name, count) = match self.districts {
            [] => {
                let name =
                    [DISTRICT_STARTS[n % DISTRICT_STARTS.len()], DISTRICT_ENDS[n % DISTRICT_ENDS.len()]];
                (name.concat(), DISTRICT_STARTS.len() * DISTRICT_ENDS.len())
            }
            own => (own[n % own.len()].to_string(), own.len()),
        };
        if n < count { name } else { format!("{name} {}", n / count + 1) }
    }

    /// Declares a new id made from `name`: `ada_thorne`, then `ada_thorne_2`.
    pub fn id<I: Id>(&mut self, names: &mut Names, name: &str) -> I {
        let lower = name.to_lowercase();
        let words = lower.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let stem = if words.is_empty() { I::KIND.noun().to_owned() } else { words.join("_") };
        let uses = self.uses.entry((I::KIND, stem.clone())).or_default();
        loop {
            *uses += 1;
            let id = if *uses == 1 { stem.clone() } else { format!("{stem}_{uses}") };
            if names.get::<I>(&id).is_none() {
                return names.declare(&id);
            }
        }
    }
}

/// Declares the id of a copy of `original` in the district with this index: `inn~2` for the first.
pub fn copy_id<I: Id>(names: &mut Names, original: I, district: usize) -> I {
    let mut id = format!("{}~{}", names[original], district + 1);
    while names.get::<I>(&id).is_some() {
        id.push('~');
    }
    names.declare(&id)
}

/// One of `choices` that is not among the `taken`, if that is easily found.
pub fn draw<'a>(choices: &[&'a str], taken: &mut BTreeSet<&'a str>, stream: &mut Stream) -> &'a str {
    let mut next = || choices[stream.below(choices.len())];
    (0..TRIES).map(|_| next()).find(|name| taken.insert(name)).unwrap_or_else(next)
}
