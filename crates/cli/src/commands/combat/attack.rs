//! `fateloom odds --attack`

use std::path::PathBuf;

use fateloom::combat::{AttackOdds, Part, Tactic};
use fateloom::input::Attack;
use fateloom::{Mistake, World};

use crate::failure::Result;
use crate::options::AnyWorld;
use crate::page::Column::{Left, Right};
use crate::page::Page;
use crate::people;
use crate::reply::{Format, Reply};
use crate::words::joined;

#[derive(clap::Args)]
#[group(id = "blow")]
#[command(next_help_heading = "An attack")]
pub struct Args {
    /// In place of EXPR: the person or foe who attacks
    #[arg(long, value_name = "WHO", requires = "against", conflicts_with_all = ["expr", "skill", "table"])]
    attack: Option<String>,
    /// Whom
    #[arg(long, value_name = "WHO", requires = "attack")]
    against: Option<String>,
    /// With what [default: their first weapon]
    #[arg(long, value_name = "ID", requires = "attack")]
    weapon: Option<String>,
    /// above, spontaneous, hasty, blind, surprise or brawl (repeatable)
    #[arg(long, value_name = "WORD", requires = "attack", value_parser = tactic)]
    tactic: Vec<Tactic>,
    /// Anything else to add to the attack roll
    #[arg(long, value_name = "N", allow_negative_numbers = true, requires = "attack")]
    modifier: Option<i16>,
    /// The pack that has them [default: town]
    #[arg(long, conflicts_with_all = ["expr", "skill", "table"])]
    pub pack: Option<PathBuf>,
    /// Or a save
    #[arg(long, value_name = "SAVE", conflicts_with_all = ["expr", "skill", "table"])]
    pub load: Option<PathBuf>,
}

impl Args {
    /// `None` unless an attack is asked about.
    pub fn run(self, format: Format) -> Result<Option<Reply>> {
        let Some((attacker, target)) = self.attack.zip(self.against) else { return Ok(None) };
        let mut world = AnyWorld::plain(self.pack, self.load).open()?;
        let mut attack =
            Attack::new(super::summon(&mut world, &attacker)?, super::summon(&mut world, &target)?);
        attack.weapon = self.weapon.map(Into::into);
        attack.modifier = self.modifier.map(|points| i32::from(points).into());
        let odds = world.attack_odds(&attack.clone().tactics(self.tactic))?;
        let [attacker, target] = [&attack.person, &attack.target].map(|id| people::name(&world, id));
        Ok(Some(format.reply(&odds, |page| {
            page.heading(format!("{attacker} against {target}"));
            write(page, &world, &odds);
        })))
    }
}

pub fn write(page: &mut Page, world: &World, odds: &AttackOdds) {
    let sum = |parts: &[Part]| {
        joined(parts.iter().map(|part| format!("{:+} {}", part.points, world.part_text(part, "en"))))
    };
    page.list([
        ("weapon", format!("{}, {}, {}", odds.weapon.in_language("en"), odds.damage, odds.situation.name())),
        ("attack", sum(&odds.attack)),
        ("defence", odds.defense.as_deref().map_or("none".to_owned(), sum)),
    ]);
    page.gap();
    let outcomes =
        [("miss", odds.miss), ("light", odds.light), ("heavy", odds.heavy), ("critical", odds.critical)];
    page.table(
        [Left(""), Right("")],
        outcomes.map(|(hit, chance)| [hit.to_owned(), format!("{:.2}%", chance * 100.0)]),
    );
}

fn tactic(word: &str) -> Result<Tactic, Mistake> {
    let known = Tactic::ALL.into_iter().find(|tactic| tactic.name() == word);
    known.ok_or_else(|| Mistake::unknown("tactic", word, Tactic::ALL.map(Tactic::name)))
}
