//! The tables that turn names into ids and back.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::sync::Arc;

use indexmap::IndexSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::id::{AbilityId, CueId, EmotionId, FeelingId, Id, Kind, RegionId, SkillId, TagId, VariableId};
use crate::mistake::Mistake;
use crate::name::Name;

/// Every name in a world, by kind.
///
/// Tables only grow. A name that an edited pack drops is retired and keeps its id, so that a saved
/// id never comes to mean something else.
#[derive(Clone, Debug, PartialEq)]
pub struct Names([Arc<NameTable>; Kind::ALL.len()]);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct NameTable {
    names: IndexSet<Name>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    retired: BTreeSet<u32>,
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Self(std::array::from_fn(|_| Arc::default()));
        names.declare_built_ins();
        names
    }
}

impl Names {
    fn declare_built_ins(&mut self) {
        self.declare::<VariableId>("money");
        for (feeling, .., emotion) in FeelingId::BUILT_IN {
            self.declare::<FeelingId>(feeling);
            self.declare::<EmotionId>(emotion);
        }
        for tag in ["sleep", "fish", "amphibian", "arthropod", "social"] {
            self.declare::<TagId>(tag);
        }
        for ability in ["brain", "constitution", "dexterity"] {
            self.declare::<AbilityId>(ability);
        }
        for (_, skill, _) in SkillId::BUILT_IN {
            self.declare::<SkillId>(skill);
        }
        self.declare::<RegionId>("world");
        self.declare::<CueId>("healed");
    }

    /// The id of `name`, which is added or brought out of retirement if need be.
    pub fn declare<I: Id>(&mut self, name: &str) -> I {
        self.get(name).unwrap_or_else(|| {
            let table = Arc::make_mut(&mut self.0[I::KIND as usize]);
            let (index, _) = table.names.insert_full(name.into());
            table.retired.remove(&(index as u32));
            I::new(index)
        })
    }

    /// `None` if the name is unknown or retired.
    pub fn get<I: Id>(&self, name: &str) -> Option<I> {
        let id = I::new(self.0[I::KIND as usize].names.get_index_of(name)?);
        self.is_live(id).then_some(id)
    }

    /// Like [`Names::get`], with a mistake that suggests the closest name.
    pub fn find<I: Id>(&self, name: &str) -> Result<I, Mistake> {
        self.get(name).ok_or_else(|| Mistake::unknown(I::KIND.noun(), name, self.live(I::KIND)))
    }

    /// Whether it has not been retired. An id that the state holds may have been, by an edit to the pack.
    pub fn is_live<I: Id>(&self, id: I) -> bool {
        !self.0[I::KIND as usize].retired.contains(&(id.index() as u32))
    }

    /// How many ids of a kind there are, retired ones included.
    pub fn count(&self, kind: Kind) -> usize {
        self.0[kind as usize].names.len()
    }

    /// The names of a kind that are not retired, in order of id.
    pub fn live(&self, kind: Kind) -> impl Iterator<Item = &str> {
        let table = &self.0[kind as usize];
        let live = move |(index, _): &(u32, &Name)| !table.retired.contains(index);
        (0..).zip(&table.names).filter(live).map(|(_, name)| name.as_str())
    }

    /// The names that came after the first `count`.
    pub fn since(&self, kind: Kind, count: usize) -> impl Iterator<Item = &Name> {
        self.0[kind as usize].names.get_range(count..).into_iter().flatten()
    }

    /// The same ids with every name retired, for a pack to declare those it still has.
    pub fn retired(&self) -> Self {
        let mut names = self.clone();
        for table in &mut names.0 {
            Arc::make_mut(table).retired = (0..table.names.len() as u32).collect();
        }
        names.declare_built_ins();
        names
    }

    /// Brings back the retired names that inputs could have coined, as play may still use them.
    pub fn revive_open_kinds(&mut self) {
        for (kind, table) in Kind::ALL.iter().zip(&mut self.0) {
            if kind.is_open() && !table.retired.is_empty() {
                Arc::make_mut(table).retired.clear();
            }
        }
    }
}

impl<I: Id> Index<I> for Names {
    type Output = Name;

    fn index(&self, id: I) -> &Name {
        &self.0[I::KIND as usize].names[id.index()]
    }
}

// Saved by kind rather than by position, so that a later version can add kinds.
impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Kind::ALL.iter().zip(&self.0))
    }
}

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut names = Self::default();
        for (kind, table) in BTreeMap::<Kind, Arc<NameTable>>::deserialize(deserializer)? {
            names.0[kind as usize] = table;
        }
        Ok(names)
    }
}
