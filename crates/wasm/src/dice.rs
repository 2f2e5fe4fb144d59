//! Dice, with a generator and tables of their own.

use fateloom::Mistake;
use fateloom_dice::{Expr, Table, Tables};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use wasm_bindgen::prelude::wasm_bindgen;
use xxhash_rust::xxh3::xxh3_64;

use crate::failure::{Failure, Result};
use crate::json;

#[wasm_bindgen]
pub struct RawDice {
    rng: Pcg32,
    tables: Tables,
}

#[wasm_bindgen]
impl RawDice {
    /// `tables` is a list of names with their texts. A seed gives the throws that it does on the command line.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &str, tables: &str) -> Result<Self> {
        let read = |(name, text): (String, String)| match Table::read(text.as_bytes()) {
            Ok(table) => Ok((name, table)),
            Err(error) => Err(Failure::from(error).within(format!("table `{name}`"))),
        };
        let written: Vec<_> = json::read(tables).map_err(|mistake| mistake.under("tables"))?;
        let tables = Tables::new(written.into_iter().map(read).collect::<Result<Vec<_>>>()?)?;
        Ok(Self { rng: Pcg32::seed_from_u64(xxh3_64(seed.as_bytes())), tables })
    }

    pub fn roll(&mut self, notation: &str) -> Result<String> {
        Ok(json::write(&self.tables.roll(&Expr::parse(notation)?, &mut self.rng)?))
    }

    pub fn odds(&self, notation: &str) -> Result<String> {
        Ok(json::write(&self.tables.odds(&Expr::parse(notation)?)?))
    }

    pub fn draw(&mut self, table: &str) -> Result<String> {
        Ok(json::write(&self.tables.draw(table, &mut self.rng)?))
    }

    pub fn table(&self, name: &str) -> Result<String> {
        let unknown = || Mistake::unknown("table", name, self.tables.iter().map(|(known, _)| known));
        Ok(json::write(self.tables.get(name).ok_or_else(unknown)?))
    }
}
