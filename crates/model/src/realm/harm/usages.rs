//! The settings of `illness` and `harm` that hold names, resolved so that play looks none up.

use crate::collections::is_listed;
use crate::defs::harm::{Armory, Malice, Stance};
use crate::defs::{ActionSet, Defs};
use crate::id::{ActionId, ExchangeId, FactId, HarmKindId, Id, SkillId, TagId, TraitId, VerbId};
use crate::mistake::Mistake;
use crate::name::Name;
use crate::names::Names;
use crate::settings::{Harm, Settings};
use crate::spec::{Factor, Named};

/// The sides of a person's nature that `harm` asks about.
#[derive(Clone, Copy, Debug)]
pub enum Mettle {
    /// Sharpens the wish for revenge, and leans them toward hitting back.
    Temper,
    /// Raises the hurt at which they yield, and speeds the fading of fear.
    Courage,
    /// Lowers the chance of being caught by a trap.
    Careful,
    /// Speeds the fading of resentment.
    Forgiveness,
}

const METTLES: [&str; 4] = ["temper", "courage", "careful", "forgiveness"];
const CRIMES: [&str; 4] = ["meant", "careless", "accident", "killed"];

/// All but `tend_skill` are left at their defaults for a pack that has no use for `harm`.
#[derive(Clone, Debug, Default)]
pub struct Usages {
    /// The skill that raises the quality of tending, if any does.
    pub tend_skill: Option<SkillId>,
    /// Whether `harm` is on, and the pack has any use for it.
    pub harms: bool,
    /// The action of lying where one was felled.
    pub down: ActionId,
    /// The action that holds both sides of a fight.
    pub fighting: ActionId,
    /// The task or action by which people take revenge, if the pack has it.
    pub avenge: Option<ActionId>,
    /// The actions with `harm.harm_tag`.
    pub harmful: ActionSet,
    /// The actions with `harm.flee_tag`.
    pub flights: ActionSet,
    /// The actions with `harm.care_tag`.
    pub caring: ActionSet,
    /// All of those.
    pub swayed: ActionSet,
    /// The actions that take a serving from a place's pot, by the tags in `harm.eats`.
    pub eating: ActionSet,
    /// The kinds of exchange that go blow by blow, with each `tag:x` spelt out.
    pub fights: Vec<ExchangeId>,
    /// The kind of harm that an unarmed blow does.
    pub fist_kind: HarmKindId,
    /// Positions in the armory's list.
    pub mights: Vec<usize>,
    /// The fact that, while it is a number, is a player's might before weapons and hurt.
    pub player_might: Option<FactId>,
    /// By [`Malice`], the factor on the resentment, grudge, fear and loss of regard that a harm brings.
    pub intents: [f64; Malice::ALL.len()],
    /// By [`Stance`], the factor on that answer to a player's blow.
    pub respond: [f64; Stance::ALL.len()],
    /// By intent, with a killing in the place of defence.
    crimes: [Option<VerbId>; CRIMES.len()],
    pub(super) traits: [Option<TraitId>; METTLES.len()],
}

impl Usages {
    /// A name that an edited pack has dropped is passed over.
    pub fn new(settings: &Settings, defs: &Defs) -> Self {
        Reader { defs, names: &defs.names, mistakes: Vec::new() }.read(settings)
    }

    /// Refuses settings that name something unknown.
    pub fn check(settings: &Settings, defs: &Defs) -> Result<(), Mistake> {
        let mut reader = Reader { defs, names: &defs.names, mistakes: Vec::new() };
        reader.read(settings);
        reader.mistakes.into_iter().next().map_or(Ok(()), Err)
    }

    /// The crime that a harm is, if it is one. Defence never is, even if it kills.
    pub fn crime(&self, intent: Malice, kills: bool) -> Option<VerbId> {
        let [.., killed] = self.crimes;
        killed.filter(|_| kills).or(self.crimes[intent as usize]).filter(|_| intent != Malice::Defense)
    }
}

struct Reader<'a> {
    defs: &'a Defs,
    names: &'a Names,
    mistakes: Vec<Mistake>,
}

impl Reader<'_> {
    fn read(&mut self, settings: &Settings) -> Usages {
        let skill = settings.illness.tend_skill.as_ref();
        let tend_skill = skill.and_then(|skill| self.find("illness.tend_skill", skill, false));
        let usages = self.defs.armory.as_ref().map(|armory| self.read_harm(&settings.harm, armory));
        Usages { tend_skill, harms: settings.modules.harm && usages.is_some(), ..usages.unwrap_or_default() }
    }

    fn read_harm(&mut self, set: &Harm, armory: &Armory) -> Usages {
        let usual = Harm::default();
        let tags = [
            self.find("harm.harm_tag", &set.harm_tag, set.harm_tag == usual.harm_tag),
            self.find("harm.flee_tag", &set.flee_tag, set.flee_tag == usual.flee_tag),
            self.find("harm.care_tag", &set.care_tag, set.care_tag == usual.care_tag),
        ];
        let [harmful, flights, caring] = tags.map(|tag| self.tagged(tag.as_slice()));
        let eats = Vec::from_iter(
            set.eats.iter().filter_map(|tag| self.find("harm.eats", tag, usual.eats.contains(tag))),
        );
        let avenge = self.find("harm.avenge", &set.avenge, set.avenge == usual.avenge);
        let traits = self.rows("harm.traits", METTLES, &set.traits);
        let mut traits = traits.map(|name| {
            name.and_then(|name| self.find("harm.traits", name.strip_prefix("trait.").unwrap_or(name), false))
        });
        // No other module asks how careful someone is, so there is no usual role to fall back on.
        let careful = &mut traits[Mettle::Careful as usize];
        *careful = careful.or(self.names.get("careful"));
        Usages {
            tend_skill: None,
            harms: true,
            down: self.find_or("harm.down", &set.down, &usual.down),
            fighting: self.find_or("harm.fighting", &set.fighting, &usual.fighting),
            avenge,
            swayed: [&harmful, &flights, &caring].into_iter().flatten().copied().chain(avenge).collect(),
            harmful: harmful.into_iter().collect(),
            flights: flights.into_iter().collect(),
            caring: caring.into_iter().collect(),
            eating: self.tagged(&eats).into_iter().collect(),
            fights: set
                .fights
                .iter()
                .flat_map(|name| self.kinds(name, usual.fights.contains(name)))
                .collect(),
            fist_kind: self.find_or("harm.fist_kind", &set.fist_kind, &usual.fist_kind),
            mights: set.might.iter().filter_map(|name| self.might(name, armory)).collect(),
            player_might: self.find("harm.player_might", &set.player_might, false),
            intents: self.factors(
                "harm.intents",
                Malice::ALL.map(Malice::name),
                &set.intents,
                &usual.intents,
            ),
            respond: self.factors(
                "harm.respond",
                Stance::ALL.map(Stance::name),
                &set.respond,
                &usual.respond,
            ),
            crimes: self.rows("harm.crimes", CRIMES, &set.crimes).map(|name| self.crime(name?)),
            traits,
        }
    }

    /// An empty name stands for none. A pack need not have what a default names.
    fn find<I: Id>(&mut self, key: &str, name: &str, is_default: bool) -> Option<I> {
        if is_default || name.is_empty() {
            return self.names.get(name);
        }
        self.names.find(name).map_err(|mistake| self.mistakes.push(mistake.under(key))).ok()
    }

    /// For what the module cannot do without, and so brings a `usual` one of.
    fn find_or<I: Id + Default>(&mut self, key: &str, name: &str, usual: &str) -> I {
        let found = self.names.find(name).map_err(|mistake| self.mistakes.push(mistake.under(key)));
        found.ok().or(self.names.get(usual)).unwrap_or_default()
    }

    fn tagged(&self, tags: &[TagId]) -> Vec<ActionId> {
        let actions = self.defs.actions.iter();
        actions.filter(|(_, it)| tags.iter().any(|tag| is_listed(&it.tags, *tag))).map(|(id, _)| id).collect()
    }

    fn kinds(&mut self, name: &str, is_default: bool) -> Vec<ExchangeId> {
        let Some(tag) = name.strip_prefix("tag:") else {
            return Vec::from_iter(self.find("harm.fights", name, is_default));
        };
        let (tag, kinds) = (self.find("harm.fights", tag.trim_start(), false), &self.defs.repertoire.kinds);
        let tagged = kinds.iter().filter(|(_, kind)| tag.is_some_and(|tag| is_listed(&kind.tags, tag)));
        tagged.map(|(id, _)| id).collect()
    }

    fn might(&mut self, name: &Name, armory: &Armory) -> Option<usize> {
        let position = armory.mights.iter().position(|(known, _)| known == name);
        if position.is_none() {
            let known = armory.mights.iter().map(|(known, _)| known.as_str());
            self.mistakes.push(Mistake::unknown("might", name, known).under("harm.might"));
        }
        position
    }

    fn crime(&mut self, name: &Name) -> Option<VerbId> {
        let verb = self.find("harm.crimes", name, false)?;
        if self.defs.verbs.get(verb).is_none_or(|verb| verb.crime.is_none()) {
            let lawful = Mistake::impossible(format!("the verb `{name}` is no crime"));
            self.mistakes.push(lawful.with_help("give it a `crime` table").under("harm.crimes"));
            return None;
        }
        Some(verb)
    }

    fn rows<'t, T, const N: usize>(
        &mut self,
        key: &str,
        rows: [&'static str; N],
        table: &'t Named<T>,
    ) -> [Option<&'t T>; N] {
        let strays = table.keys().filter(|row| !rows.contains(&row.as_str()));
        self.mistakes.extend(strays.map(|stray| Mistake::unknown("key", stray, rows).under(key)));
        rows.map(|row| table.get(row))
    }

    fn factors<const N: usize>(
        &mut self,
        key: &str,
        rows: [&'static str; N],
        table: &Named<Factor>,
        usual: &Named<Factor>,
    ) -> [f64; N] {
        let given = self.rows(key, rows, table);
        std::array::from_fn(|index| given[index].or(usual.get(rows[index])).map_or(0.0, |factor| factor.0))
    }
}
