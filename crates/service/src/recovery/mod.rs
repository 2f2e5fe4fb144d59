//! Putting a world into storage for the first time, and getting it out again.

mod upgrade;

use fateloom::{Input, Name, Reload, World};

use crate::clock::{Clock, Deadlines, Millis};
use crate::ears::Ears;
use crate::host::{Fault, Host, Level};
use crate::secrets::{Signer, draw};
use crate::served::{Seat, Served};
use crate::store::{Json, Stored, cells, schema};
use crate::terms::Terms;
use crate::turn::{Entry, Turn};
use crate::{perception, rulings};

/// Makes the tables of an empty database, and stores `world` in them.
pub fn found(host: &mut dyn Host, world: World, now: Millis) -> Stored<Served> {
    let (key, minute) = (draw::<32>(host).to_vec(), world.minute());
    schema::create(host, schema::FORMAT)?;
    host.run(
        "INSERT INTO world VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        cells![schema::FORMAT, key, now, minute, now, minute, now, now],
    )?;
    let (mut served, _) = gather(host, world)?;
    Turn::new(host, &mut served).snapshot()?;
    Ok(served)
}

/// The stored world, just as it was at its last write. `None` if the database is empty.
pub fn open(host: &mut dyn Host) -> Stored<Option<Served>> {
    let Some(format) = schema::stored_format(host)? else { return Ok(None) };
    schema::migrate(host, format)?;
    let save = host.all::<Vec<u8>>("SELECT bytes FROM snapshot ORDER BY part", &[])?.concat();
    let loaded =
        World::load(&save, Reload::default()).map_err(|error| Fault::Unreadable(error.to_string()))?;
    let rows = host.all("SELECT minute, input, settles FROM journal ORDER BY entry", &[])?;
    let entry = |(minute, Json(input), settles)| Entry { minute, input, settles };
    let journal = Vec::from_iter(rows.into_iter().map(entry));
    let (mut served, reached) = gather(host, loaded.world.clone())?;
    served.entries = journal.len() as u64;

    // The replay is checked even so, in case the rules have changed without saying.
    if !(loaded.notices.is_empty() && replays(&mut served, &journal, reached)?) {
        loaded.notices.iter().for_each(|notice| host.log(Level::Warning, &notice.to_string()));
        served.world = loaded.world;
        upgrade::replay(&mut Turn::new(host, &mut served), journal, reached)?;
    }
    served.resume_terms();
    Ok(Some(served))
}

/// Reads what is kept beside the world, and the minute of the last write.
fn gather(host: &mut dyn Host, world: World) -> Stored<(Served, f64)> {
    let (key, at, minute, now, reached, snapshot_at, purged_at): (Vec<u8>, _, _, _, _, _, _) = host.one(
        "SELECT signing_key, clock_at, clock_minute, seen_at, minute, snapshot_at, purged_at FROM world",
        &[],
    )?;
    let terms = Terms::of(&world);
    let mut served = Served {
        world,
        signer: Signer::new(&key),
        clock: Clock { at, minute, rate: terms.rate },
        terms,
        now,
        is_behind: false,
        characters: Default::default(),
        online: Deadlines::default(),
        turns: Deadlines::default(),
        news: Default::default(),
        entries: 0,
        snapshot_at,
        wants_snapshot: false,
        purged_at,
    };
    let characters: Vec<(Name, _, _, _)> = host.all(
        "SELECT id, online_until, turn_ends, (SELECT coalesce(max(cursor), 0) FROM events WHERE character = id) \
        FROM characters",
        &[],
    )?;
    for (who, online_until, turn_ends, cursor) in characters {
        served.online.set(&who, online_until);
        served.turns.set(&who, turn_ends);
        served.characters.insert(who, Seat { cursor, ..Seat::default() });
    }
    Ok((served, reached))
}

/// Gives the world the journal's inputs, and says whether the dice then did just what the journal says they did.
fn replays(served: &mut Served, journal: &[Entry], reached: f64) -> Stored<bool> {
    let (mut ears, mut settled) = (Ears::new(&[perception::VENTURES]), Vec::<Input>::new());
    let inputs = journal.iter().filter(|entry| entry.settles.is_none());
    for (minute, input) in inputs.map(|entry| (entry.minute, Some(&entry.input))).chain([(reached, None)]) {
        while let Some(events) = ears.next_step(&mut served.world, minute)? {
            let rulings = rulings::of(&served.world, &events, |who| served.is_character(who));
            settled.extend(rulings.into_iter().map(|ruling| ruling.input));
        }
        if input.is_some_and(|input| served.world.apply(input.clone()).is_err()) {
            return Ok(false);
        }
    }
    Ok(journal.iter().filter(|entry| entry.settles.is_some()).map(|entry| &entry.input).eq(&settled))
}
