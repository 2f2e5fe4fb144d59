//! The settings of `exchanges` that hold names, resolved so that play looks none up.

use crate::defs::Role;
use crate::defs::exchanges::{Bond, Landing, UPSHOTS};
use crate::id::{FeelingId, Id, TagId, TraitId};
use crate::mistake::Mistake;
use crate::name::Name;
use crate::names::Names;
use crate::settings::Exchanges;
use crate::spec::{Bounded, Named};

type ByOutcome = [f64; Landing::ALL.len()];

/// Each field but `hostile` is the setting of that name, with a table's gaps filled from its defaults.
#[derive(Clone, Debug)]
pub struct Customs {
    /// Tags of the actions that keep someone out of any exchange.
    pub quiet: Vec<TagId>,
    /// The tag `hostile`, if the pack uses it. Animosity draws people to the actions that have it.
    pub hostile: Option<TagId>,
    /// By role, the trait that takes the place of the usual one.
    pub traits: [Option<TraitId>; Role::ALL.len()],
    /// By [`Landing`], the change in a member's regard for the others.
    pub regard: ByOutcome,
    /// By [`Landing`], the change in their attraction, after a romantic kind.
    pub attraction: ByOutcome,
    /// By [`Landing`], the grudge that they are left with.
    pub grudge: ByOutcome,
    /// By [`Landing`], the factor on what a kind mends.
    pub mends: ByOutcome,
    /// In the order of [`UPSHOTS`], the feeling that they get unless the kind has its own.
    pub feel: [Option<FeelingId>; UPSHOTS.len()],
    /// In the order of [`UPSHOTS`], the importance of their memory of it.
    pub memory: [f64; UPSHOTS.len()],
    /// By the starter's [`Bond`] with the other, how long a conversation is.
    pub turns: [f64; Bond::ALL.len()],
    /// What making up leaves someone feeling, if anything.
    pub reconcile_feeling: Option<FeelingId>,
    /// What the onlookers of a row feel, if anything.
    pub witness_feeling: Option<FeelingId>,
}

impl Customs {
    /// A name that an edited pack has dropped is passed over.
    pub fn new(settings: &Exchanges, names: &Names) -> Self {
        Reader { names, mistakes: Vec::new() }.read(settings)
    }

    /// Refuses settings that name something unknown.
    pub fn check(settings: &Exchanges, names: &Names) -> Result<(), Mistake> {
        let mut reader = Reader { names, mistakes: Vec::new() };
        reader.read(settings);
        reader.mistakes.into_iter().next().map_or(Ok(()), Err)
    }
}

struct Reader<'a> {
    names: &'a Names,
    mistakes: Vec<Mistake>,
}

impl Reader<'_> {
    fn read(&mut self, set: &Exchanges) -> Customs {
        let (usual, outcomes) = (Exchanges::default(), Landing::ALL.map(Landing::name));
        let traits = self.rows("traits", Role::ALL.map(|(_, name)| name), &set.traits, &usual.traits);
        let feel = self.rows("feel", UPSHOTS, &set.feel, &usual.feel);
        let bare = |name: &Name| name.strip_prefix("trait.").unwrap_or(name).to_owned();
        Customs {
            quiet: set.quiet.iter().filter_map(|tag| self.find("quiet", tag)).collect(),
            hostile: self.names.get("hostile"),
            traits: traits.map(|name| self.find("traits", &bare(name?))),
            regard: self.numbers("regard", outcomes, &set.regard, &usual.regard),
            attraction: self.numbers("attraction", outcomes, &set.attraction, &usual.attraction),
            grudge: self.numbers("grudge", outcomes, &set.grudge, &usual.grudge),
            mends: self.numbers("mends", outcomes, &set.mends, &usual.mends),
            feel: feel.map(|name| self.find("feel", name?)),
            memory: self.numbers("memory", UPSHOTS, &set.memory, &usual.memory),
            turns: self.numbers("turns", Bond::ALL.map(Bond::name), &set.turns, &usual.turns),
            reconcile_feeling: self.find("reconcile_feeling", &set.reconcile_feeling),
            witness_feeling: self.find("witness_feeling", &set.witness_feeling),
        }
    }

    /// An empty name stands for none.
    fn find<I: Id>(&mut self, setting: &str, name: &str) -> Option<I> {
        let found = (!name.is_empty()).then(|| self.names.find(name))?;
        found.map_err(|mistake| self.refuse(setting, mistake)).ok()
    }

    fn rows<'t, T, const N: usize>(
        &mut self,
        setting: &str,
        keys: [&'static str; N],
        table: &'t Named<T>,
        usual: &'t Named<T>,
    ) -> [Option<&'t T>; N] {
        for stray in table.keys().filter(|key| !keys.contains(&key.as_str())) {
            self.refuse(setting, Mistake::unknown("key", stray, keys));
        }
        keys.map(|key| table.get(key).or(usual.get(key)))
    }

    fn numbers<const LOW: i64, const HIGH: i64, const N: usize>(
        &mut self,
        setting: &str,
        keys: [&'static str; N],
        table: &Named<Bounded<LOW, HIGH>>,
        usual: &Named<Bounded<LOW, HIGH>>,
    ) -> [f64; N] {
        self.rows(setting, keys, table, usual).map(|number| number.map_or(0.0, |number| number.0))
    }

    fn refuse(&mut self, setting: &str, mistake: Mistake) {
        self.mistakes.push(mistake.under(format!("exchanges.{setting}").as_str()));
    }
}
