//! `fateloom activities`

use fateloom::activities::{ActivityView, Catalog};

use crate::failure::Result;
use crate::options::AnyWorld;
use crate::page::Column::Left;
use crate::page::Page;
use crate::reply::{Format, Reply};
use crate::words::joined;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    world: AnyWorld,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let catalog = self.world.open()?.activities();
        Ok(format.reply(&catalog, |page| write(page, &catalog)))
    }
}

fn write(page: &mut Page, catalog: &Catalog) {
    if catalog.active.is_empty() && catalog.ungated.is_empty() {
        return page.line("This pack has no activities. Include `std/activities` for the usual ones.");
    }
    page.heading("Activities");
    let columns = [Left("type"), Left("minigame"), Left("skill"), Left("ventures")];
    page.table(columns, catalog.active.iter().chain(&catalog.ungated).map(row));
    let passives = catalog.passive_skills.iter().map(|skill| {
        let feeds = catalog
            .feeds
            .iter()
            .filter(|feed| feed.skill == *skill)
            .map(|feed| format!("{} {:+.0}% ({})", feed.feeds.name(), feed.by * 100.0, joined(&feed.on)));
        (skill, Vec::from_iter(feeds).join("; "))
    });
    page.section("Passive skills, at band 6", passives);
}

fn row(activity: &ActivityView) -> [String; 4] {
    let unskilled = if activity.category.is_some() { "by role" } else { "" };
    [
        activity
            .category
            .as_ref()
            .map_or(activity.activity.to_string(), |it| format!("{} ({it})", activity.activity)),
        activity.minigame.map_or("none", |game| game.name()).to_owned(),
        activity.skill.as_deref().unwrap_or(unskilled).to_owned(),
        Vec::from_iter(activity.ventures.iter().map(|venture| venture.id.as_str())).join(", "),
    ]
}
