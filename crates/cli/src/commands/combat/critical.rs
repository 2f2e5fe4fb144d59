//! `fateloom critical`

use fateloom::World;
use fateloom::combat::{CriticalQuery, Situation};

use crate::failure::{Blame, Result};
use crate::options::NewWorld;
use crate::page::Column::Left;
use crate::reply::{Format, Reply};
use crate::terminal::is_hazard;

#[derive(clap::Args)]
pub struct Args {
    /// Such as defense_fumble [default: list the tables]
    table: Option<String>,
    #[command(flatten)]
    world: NewWorld,
    /// What the table's dice came to [default: roll them]
    #[arg(long, value_name = "N", allow_negative_numbers = true, requires = "table")]
    roll: Option<i64>,
    /// How the two are fighting
    #[arg(long, default_value = "melee", value_parser = ["melee", "ranged", "brawl"])]
    situation: String,
    /// Whoever rolls has no weapon
    #[arg(long)]
    unarmed: bool,
    /// Another circumstance, such as sharp, thrown, foe.unarmed or foe.helmet (repeatable)
    #[arg(long, value_name = "WORD")]
    with: Vec<String>,
    /// The language of the result, such as de
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let mut setup = self.world.setup();
        if setup.seed.is_none() {
            setup.seed =
                Some(format!("{:016x}", getrandom::u64().blame("no random seed, so give --seed")?).into());
        }
        let world = World::new(&self.world.pack()?, setup)?;
        let Some(table) = &self.table else {
            let tables = world.critical_tables();
            let rows = tables
                .iter()
                .map(|it| [&it.id, it.label.in_language(&self.language), &it.dice].map(str::to_owned));
            return Ok(
                format.reply(&tables, |page| page.table([Left("table"), Left("is"), Left("dice")], rows))
            );
        };
        let situation = Situation::ALL.into_iter().find(|situation| situation.name() == self.situation);
        let with = self.with.iter().map(String::as_str).chain(self.unarmed.then_some("unarmed"));
        let mut query = CriticalQuery::default().language(self.language.as_str()).with(Vec::from_iter(with));
        (query.roll, query.situation) = (self.roll, situation);
        let result = world.critical(table, &query)?;
        if format == Format::Json {
            return Ok(Reply::json(&result));
        }
        // A page would wrap the lines, which are for pasting.
        let lines = result.chat.lines().chain(result.image.as_deref());
        Ok(Reply::verbatim(lines.map(|line| line.replace(is_hazard, " ") + "\n").collect()))
    }
}
