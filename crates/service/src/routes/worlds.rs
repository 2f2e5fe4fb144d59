//! The admin's routes for a world as a whole.

use std::collections::BTreeMap;

use fateloom::input::Tune;
use fateloom::{Input, Mistake, Name, Pack, Reload, Setup, World};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::shapes::{File, Nothing};
use crate::clock::Millis;
use crate::host::{Fault, Host, Level};
use crate::secrets::draw_text;
use crate::served::Served;
use crate::store::archive;
use crate::turn::Turn;
use crate::wire::{Code, Outcome};
use crate::{records, recovery};

/// It would cost memory, and a served world never rewinds. The admin can turn it on again, for `why`.
const HISTORY: &str = "timeline.enabled";

#[derive(Deserialize, JsonSchema)]
pub struct NewWorld {
    /// Any text. Default: a random one. Whoever knows it can work out every roll.
    seed: Option<Name>,
    /// Settings, by key.
    set: Option<Map<String, Value>>,
    /// Fills the town to this many people.
    people: Option<u32>,
    /// Default: the server's.
    pack: Option<PackUpload>,
}

/// A pack.
#[derive(Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected the name of a bundled pack, or `files` with the text of each by its path"
)]
pub enum PackUpload {
    /// The name of a bundled one.
    Bundled(String),
    /// One of your own.
    Files {
        /// By path, each file's text.
        files: BTreeMap<String, String>,
        /// The file or folder to start from. Default: the folder that the paths are relative to.
        entry: Option<String>,
    },
}

#[derive(Deserialize, JsonSchema)]
pub struct NewPack {
    pack: PackUpload,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewSettings {
    /// New values by key. Null puts one back to what was declared.
    set: Map<String, Value>,
    /// Whose own knobs these are. Default: the world's.
    person: Option<Name>,
}

#[derive(Deserialize, JsonSchema)]
pub struct InputList {
    /// In order.
    #[schemars(with = "Vec<Input>")]
    inputs: Vec<Value>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Question {
    /// The name of a method of `World`.
    query: String,
    /// Its arguments, by name.
    arguments: Option<Map<String, Value>>,
}

/// How a world stands.
#[derive(Serialize, JsonSchema)]
pub struct WorldStatus {
    /// The title of its pack.
    pack: String,
    /// Its seed.
    seed: String,
    /// The game minute.
    minute: f64,
    /// The same in words.
    date: String,
    /// The game minutes that it has yet to make up.
    behind: f64,
    /// How many people it has, characters included.
    people: usize,
    /// How many characters.
    characters: usize,
    /// How many of those are online.
    online: usize,
}

/// What a new pack has changed.
#[derive(Serialize, JsonSchema)]
pub struct PackChanges {
    /// Each difference, and each warning about the pack, in words.
    notices: Vec<String>,
}

/// What a query gave.
#[derive(Serialize, JsonSchema)]
pub struct QueryAnswer {
    /// As the library's method of the same name has it.
    answer: Value,
}

impl PackUpload {
    fn read(self) -> Outcome<Pack> {
        Ok(match self {
            Self::Bundled(name) => Pack::bundled(&name)?,
            Self::Files { files, entry } => Pack::from_files(&entry.unwrap_or_default(), files)?,
        })
    }
}

pub fn create(
    host: &mut dyn Host,
    now: Millis,
    pack: &Option<Pack>,
    usual: &Setup,
    asked: NewWorld,
) -> Outcome<Served> {
    let pack = match (asked.pack, pack) {
        (Some(upload), _) => upload.read()?,
        (None, Some(pack)) => pack.clone(),
        (None, None) => Pack::bundled("town")?,
    };
    let mut setup = Setup::default().set(HISTORY, false);
    setup.seed = Some(asked.seed.or(usual.seed.clone()).unwrap_or_else(|| draw_text::<18>(host).into()));
    setup.people = asked.people.or(usual.people);
    setup.settings.extend(usual.settings.iter().cloned());
    setup.settings.extend(asked.set.into_iter().flatten().map(|(key, value)| (key.into(), value)));
    let served = recovery::found(host, World::new(&pack, setup)?, now)?;
    host.log(Level::Info, "created");
    Ok(served)
}

pub fn import(host: &mut dyn Host, now: Millis, File(bytes): File) -> Outcome<Served> {
    let served = if archive::is_archive(&bytes) {
        let opened = archive::import(host, &bytes).and_then(|()| recovery::open(host));
        let blamed = opened.map_err(|fault| match fault {
            Fault::Storage(why) | Fault::Unreadable(why) => Fault::BadImport(why),
            other => other,
        });
        blamed?.ok_or_else(|| Fault::BadImport("it holds no world".into()))?
    } else {
        let loaded = World::load(&bytes, Reload::default().set(HISTORY, false))?;
        recovery::found(host, loaded.world, now)?
    };
    host.log(Level::Info, "imported");
    Ok(served)
}

/// Founding a world over another would take its players back in time.
pub fn create_again(_: &mut Turn, _: NewWorld) -> Outcome<WorldStatus> {
    Err(Code::AlreadyExists.because("this world exists already"))
}

pub fn import_again(_: &mut Turn, _: File) -> Outcome<WorldStatus> {
    Err(Code::AlreadyExists.because("this world exists already, and never rewinds; import under a new name"))
}

pub fn status(turn: &mut Turn, _: Nothing) -> Outcome<WorldStatus> {
    Ok(status_of(turn.served))
}

pub fn status_of(served: &Served) -> WorldStatus {
    let world = &served.world;
    WorldStatus {
        pack: world.pack().title().to_owned(),
        seed: world.seed().to_owned(),
        minute: world.minute(),
        date: world.date(world.minute()),
        behind: served.lag(),
        people: world.population(),
        characters: served.characters.len(),
        online: served.online.count(),
    }
}

pub fn export(turn: &mut Turn, _: Nothing) -> Outcome<File> {
    turn.served.wants_snapshot = true;
    turn.finish()?;
    Ok(File(archive::export(turn.host)?))
}

pub fn save(turn: &mut Turn, _: Nothing) -> Outcome<File> {
    Ok(File(turn.world().save()))
}

pub fn replace_pack(turn: &mut Turn, NewPack { pack }: NewPack) -> Outcome<PackChanges> {
    let pack = pack.read()?;
    let warnings = Vec::from_iter(pack.warnings().iter().map(ToString::to_string));
    let loaded = World::load(&turn.world().save(), Reload::default().pack(pack))?;
    let changes = loaded.notices.iter().filter(|notice| **notice != fateloom::Notice::HistoryRestarted);
    let notices = changes.map(ToString::to_string).chain(warnings).collect();

    turn.served.world = loaded.world;
    turn.served.reread_terms();
    turn.served.wants_snapshot = true;
    records::reconcile(turn)?;
    turn.host.log(Level::Info, "the pack was replaced");
    Ok(PackChanges { notices })
}

pub fn tune(turn: &mut Turn, NewSettings { set, person }: NewSettings) -> Outcome<Nothing> {
    let mut tune = Tune::new(set.into_iter().collect::<fateloom::pack::Named<Value>>());
    tune.person = person;
    turn.apply(tune).map(|()| Nothing {})
}

pub fn apply(turn: &mut Turn, InputList { inputs }: InputList) -> Outcome<Nothing> {
    let blame = |index: usize, mistake: Mistake| mistake.under(index).under("inputs");
    let read = |(index, json)| match Input::from_json(json) {
        Ok(Input::AwaitRulings(_)) => {
            Err(blame(index, Mistake::impossible("a server keeps `await_rulings` for itself")))
        }
        input => input.map_err(|mistake| blame(index, mistake)),
    };
    let inputs = inputs.into_iter().enumerate().map(read).collect::<Result<_, _>>()?;
    turn.apply_all(inputs, blame).map(|()| Nothing {})
}

pub fn query(turn: &mut Turn, Question { query, arguments }: Question) -> Outcome<QueryAnswer> {
    let answer = fateloom_queries::world::ask(turn.world(), &query, &arguments.unwrap_or_default().into())?;
    Ok(QueryAnswer { answer: fateloom_queries::json::parse(&answer)? })
}
