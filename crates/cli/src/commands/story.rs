//! `fateloom story`

use fateloom::narrator::{Digest, Options};

use crate::failure::Result;
use crate::options::SavedWorld;
use crate::page::Column::Left;
use crate::page::Page;
use crate::people;
use crate::reply::{Format, Reply};

#[derive(clap::Args)]
pub struct Args {
    /// Tell only what this person knows: an id, a name or a first name
    person: Option<String>,
    /// Have that person tell it
    #[arg(long, requires = "person")]
    first_person: bool,
    /// The most storylines to tell
    #[arg(long, value_name = "N", default_value = "6", value_parser = clap::value_parser!(u16).range(1..=1000))]
    top: u16,
    #[command(flatten)]
    world: SavedWorld,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let world = self.world.open()?;
        let person = self.person.as_ref().map(|person| people::find(&world, person)).transpose()?;
        let whose =
            person.as_ref().map_or(world.pack().title().to_string(), |person| people::name(&world, person));
        let mut options = Options::default().first_person(self.first_person).top(self.top.into());
        options.viewpoint = person;
        let digest = world.narrator(options)?.digest();
        Ok(format.reply(&digest, |page| {
            page.heading(format!("The story of {whose}, up to {}", world.date(world.minute())));
            if digest == Digest::default() {
                page.line("There is nothing to tell. `core.story_size` says how many events a world keeps.");
            }
            write_digest(page, &digest);
        }))
    }
}

pub fn write_digest(page: &mut Page, digest: &Digest) {
    for thread in &digest.threads {
        page.heading(&thread.title);
        page.table([Left("")], [[thread.text.to_string()]]);
    }
    let heading = if digest.threads.is_empty() { "Day by day" } else { "Meanwhile" };
    page.section(heading, digest.besides.iter().map(|day| (&day.when, &day.text)));
}
