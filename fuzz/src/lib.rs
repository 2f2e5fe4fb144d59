//! What each reader must do with any bytes at all. A panic, a hang or a broken promise is a finding.

mod cbor;
mod saves;

use std::sync::LazyLock;

use fateloom::minigames::{Band, Challenge, Game, Trace};
use fateloom::{Budget, Pack, Setup, World, zone};
use fateloom_dice::{Expr, Table};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

/// Reads some bytes, and panics at a finding.
pub type Reader = fn(&[u8]);

/// The one whose inputs are in this folder of `seeds`.
pub fn reader(name: &str) -> Reader {
    match name {
        "cbor" => cbor::read,
        "dice" => dice,
        "expressions" => expressions,
        "packs" => packs,
        "saves" => saves::read,
        "tables" => tables,
        "traces" => traces,
        "zones" => zones,
        _ => panic!("`{name}` is no folder in `seeds`"),
    }
}

fn dice(bytes: &[u8]) {
    let Ok(expr) = Expr::parse(&String::from_utf8_lossy(bytes)) else { return };
    let tidy = expr.to_string();
    if tidy.chars().count() <= fateloom_dice::limits::LENGTH {
        assert_eq!(Expr::parse(&tidy).as_ref(), Ok(&expr), "it prints as `{tidy}`");
    }
    let (total, roll) = (expr.total(&mut Pcg32::seed_from_u64(1)), expr.roll(&mut Pcg32::seed_from_u64(1)));
    assert_eq!(total.ok(), roll.ok().map(|roll| roll.total), "a breakdown changes the total");
    // Large numbers may take seconds to reach the limit on odds, which would starve the search.
    if !bytes.windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit))
        && let Ok(odds) = expr.odds()
    {
        let sum: f64 = odds.pmf().iter().map(|(_, chance)| chance).sum();
        assert!((sum - 1.0).abs() < 1e-6, "its chances add up to {sum}");
    }
}

fn tables(bytes: &[u8]) {
    match Table::read(bytes) {
        Ok(table) => drop(table.draw(&mut Pcg32::seed_from_u64(1))),
        Err(error) => drop(error.to_string()),
    }
}

fn expressions(bytes: &[u8]) {
    static TOWN: LazyLock<World> = LazyLock::new(|| {
        let mut world = World::new(&Pack::bundled("town").unwrap(), Setup::default()).unwrap();
        world.advance(600.0, &mut ()).unwrap();
        world
    });
    if let Err(mistake) = TOWN.evaluate(&String::from_utf8_lossy(bytes), "maud_marsh", Some("bram_thorne")) {
        drop(mistake.to_string());
    }
}

/// These reach effects and lines, which no query reads.
fn packs(bytes: &[u8]) {
    match Pack::from_files("pack.toml", [("pack.toml", bytes)]) {
        Ok(pack) => {
            let Ok(mut world) = World::new(&pack, Setup::default()) else { return };
            world.tick(60.0, 24.0, Budget::Steps(200), &mut Vec::new()).unwrap();
        }
        Err(error) => drop(error.to_string()),
    }
}

fn zones(bytes: &[u8]) {
    match zone::import([("keep.zon", bytes)]) {
        Ok(import) => drop(Pack::from_toml(&import.to_toml()).expect("an import is a sound pack")),
        Err(error) => drop(error.to_string()),
    }
}

fn traces(bytes: &[u8]) {
    let Ok(trace) = Trace::from_json(bytes) else { return };
    let band = Band::ALL[bytes.len() % Band::ALL.len()];
    for &game in Game::ALL {
        let challenge = Challenge::new(game, 1, band);
        let Ok(replayed) = challenge.replay(&trace) else { continue };
        let mut live = challenge.start();
        for event in &trace.events {
            live.input(event.t, event.input);
        }
        let (outcome, recorded) = live.finish();
        assert_eq!(challenge.replay(&recorded), Ok(outcome), "{game} replays otherwise than it played");
        assert!((0.0..=1.0).contains(&replayed.score.fraction()));
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{read, read_dir};

    #[test]
    fn no_seed_or_past_finding_breaks_its_reader() {
        for folder in read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/seeds")).unwrap().map(Result::unwrap) {
            for seed in read_dir(folder.path()).unwrap().map(|seed| seed.unwrap().path()) {
                println!("{}", seed.display());
                super::reader(folder.file_name().to_str().unwrap())(&read(seed).unwrap());
            }
        }
    }
}
