//! `fateloom table`

use std::path::PathBuf;

use fateloom_dice::{Drawn, Row, Table};
use serde::Serialize;

use super::{Seed, TableFiles, read_table, table_name};
use crate::failure::{Blame, Result};
use crate::page::{Column, Page};
use crate::reply::{Format, Reply};
use crate::words::count;

#[derive(clap::Args)]
#[command(mut_arg("seed", |arg| arg.requires("roll")), mut_arg("table", |arg| arg.requires("roll")))]
pub struct Args {
    /// CSV, TSV, Markdown, pasted text or a Foundry VTT export
    file: PathBuf,
    /// Draw one row, and make the rolls in its text
    #[arg(long)]
    roll: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    others: TableFiles,
}

#[derive(Serialize)]
struct Draw<'a> {
    #[serde(flatten)]
    table: &'a Table,
    seed: String,
    drawn: &'a Drawn,
}

impl Args {
    pub fn run(mut self, format: Format) -> Result<Reply> {
        let (name, table) = (table_name(&self.file), read_table(&self.file)?);
        if !self.roll {
            return Ok(format.reply(&table, |page| list(page, &name, &table)));
        }
        // A list of every table in a folder may well include this one.
        self.others.table.retain(|other| !crate::files::same(other, &self.file));
        let tables = self.others.read_beside(Some((name.clone(), table.clone())))?;
        let (seed, mut rng) = self.seed.start()?;
        let drawn = tables.draw(&name, &mut rng).blame(self.file.display())?;
        Ok(format.reply(&Draw { table: &table, seed, drawn: &drawn }, |page| {
            page.line(format!("{}: {}", drawn.roll, drawn.text));
        }))
    }
}

fn list(page: &mut Page, name: &str, table: &Table) {
    let rows = count(table.rows().len(), "row", "rows");
    page.heading(format!("{}: {rows} on {}", table.title().unwrap_or(name), table.dice()));
    page.table(
        [Column::Right(""), Column::Left("")],
        table.rows().iter().map(|row| [range(row), row.text.to_string()]),
    );
}

fn range(row: &Row) -> String {
    match (row.from, row.to) {
        (from, to) if from == to => from.to_string(),
        // A dash beside a minus sign is hard to read.
        (from @ ..0, to) => format!("{from} to {to}"),
        (from, to) => format!("{from}-{to}"),
    }
}
