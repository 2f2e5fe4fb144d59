//! `fateloom say`

use fateloom::input::Say;

use crate::failure::Result;
use crate::model::Model;
use crate::options::AnyWorld;
use crate::people;
use crate::reply::{Format, Reply};
use crate::words::joined;

#[derive(clap::Args)]
pub struct Args {
    /// An id, a name or a first name
    person: String,
    /// Whom they speak to
    #[arg(long, value_name = "PERSON")]
    to: Option<String>,
    /// What about: a topic of the pack's lines, or for a model any text
    #[arg(long, value_name = "TEXT", default_value = "chat")]
    topic: String,
    /// A flag that the model may raise (repeatable)
    #[arg(long, value_name = "WORD")]
    flag: Vec<String>,
    /// Print what the model would be asked, and ask nothing
    #[arg(long)]
    prompt: bool,
    #[command(flatten)]
    world: AnyWorld,
    #[command(flatten)]
    model: Model,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let world = self.world.open()?;
        let mut say = Say::new(people::find(&world, &self.person)?).topic(self.topic);
        say.listener = self.to.map(|listener| people::find(&world, &listener)).transpose()?;
        let prompt = self.model.styled(world.prompt(&say)?).flags(self.flag);
        if self.prompt {
            return Ok(format.reply(&prompt, |page| {
                prompt.orders().lines().for_each(|line| page.line(line));
                page.gap();
                prompt.text.lines().for_each(|line| page.line(line));
            }));
        }
        let speech = self.model.speak(prompt);
        Ok(format.reply(&speech, |page| {
            page.line(people::quote(&world, &say.person, &speech.text));
            page.list([("flags", joined(&speech.flags))]);
        }))
    }
}
