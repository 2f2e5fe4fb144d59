//! The commands that need dice and no world, and the arguments that they share.

mod fault;
mod histogram;
pub mod odds;
pub mod roll;
pub mod table;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use fateloom_dice::{Table, Tables, limits};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use xxhash_rust::xxh3::xxh3_64;

use crate::failure::{Blame, Failure, Result};

/// The tables that may be drawn from.
#[derive(clap::Args)]
struct TableFiles {
    /// A table to draw from, as 1t[loot] if the file is loot.csv (repeatable)
    #[arg(long, value_name = "FILE")]
    table: Vec<PathBuf>,
}

/// Where the throws come from.
#[derive(clap::Args)]
struct Seed {
    /// Any text; one seed always gives the same throws [default: a random one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
}

impl TableFiles {
    fn read(&self) -> Result<Tables> {
        self.read_beside(None)
    }

    /// With a table that has been read already.
    fn read_beside(&self, first: Option<(String, Table)>) -> Result<Tables> {
        let others = self.table.iter().map(|path| Ok((table_name(path), read_table(path)?)));
        let tables = first.map(Ok).into_iter().chain(others).collect::<Result<Vec<_>>>()?;
        Tables::new(tables).map_err(|error| match fault::help(&error) {
            Some(help) if error.fix().is_none() => Failure::new(format!("{error}; {help}")),
            _ => Failure::new(error),
        })
    }
}

impl Seed {
    /// The seed that repeats these throws, and their generator.
    fn start(self) -> Result<(String, Pcg32)> {
        let seed = match self.seed {
            Some(seed) => seed,
            None => format!("{:016x}", getrandom::u64().blame("no random seed, so give --seed")?),
        };
        let rng = Pcg32::seed_from_u64(xxh3_64(seed.as_bytes()));
        Ok((seed, rng))
    }
}

fn table_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn read_table(path: &Path) -> Result<Table> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough to have the file refused.
    let enough = limits::FILE_SIZE as u64 + 1;
    File::open(path).and_then(|file| file.take(enough).read_to_end(&mut bytes)).blame(path.display())?;
    Table::read(&bytes).blame(path.display())
}

/// A chance to two decimals, which reads as none or as certain only if it is.
fn percent(chance: f64) -> String {
    match chance * 100.0 {
        percent if percent > 0.0 && percent < 0.005 => "<0.01%".to_owned(),
        percent if (99.995..100.0).contains(&percent) => ">99.99%".to_owned(),
        percent => format!("{percent:.2}%"),
    }
}
