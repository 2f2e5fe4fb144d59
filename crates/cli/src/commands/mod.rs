//! The commands. Each is a file with an `Args` and its `run`, and has one line in each list here.

mod activities;
mod audit;
mod books;
mod combat;
mod dice;
mod health;
mod import;
mod lab;
mod lineage;
mod livelihood;
mod new;
mod play;
mod run;
mod say;
mod schema;
mod serve;
mod settings;
mod show;
mod social;
mod story;
mod validate;
mod why;

use clap::Subcommand;

use crate::failure::Result;
use crate::reply::{Format, Reply};

#[derive(Subcommand)]
pub enum Command {
    /// Run a world and tell what happened
    Run(run::Args),
    /// Be a person in a running world
    Play(play::Args),
    /// Serve worlds to players over HTTP
    Serve(serve::Args),
    /// Show everyone in a save, or one person or place
    Show(show::Args),
    /// Tell the story of a save, or of one person in it
    Story(story::Args),
    /// Explain someone's latest decision, a belief, or what they think of another
    Why(why::Args),
    /// Hear someone speak, in a written line or a language model's words
    Say(say::Args),
    /// List the settings and their values
    Settings(settings::Args),
    /// Start a pack of your own in a folder
    New(new::Args),
    /// Turn DikuMUD3 zone files into a pack
    Import(import::Args),
    /// List every mistake and warning in a pack
    Validate(validate::Args),
    /// Run a pack, and check that its people thrive, that it replays and that its scenarios pass
    Audit(audit::Args),
    /// Measure what each value of a setting does, over many seeds
    Sweep(lab::sweep::Args),
    /// Measure what a change of settings does, against the baseline
    Compare(lab::compare::Args),
    /// Find the settings that bring metrics to your targets
    Solve(lab::solve::Args),
    /// Find which settings move a metric most
    Sensitivity(lab::sensitivity::Args),
    /// Print the JSON Schema of a pack file or of a line of inputs
    Schema(schema::Args),
    /// Roll dice, and show each throw
    Roll(dice::roll::Args),
    /// Give the exact odds of dice, a skill check, an attack or a venture
    Odds(dice::odds::Args),
    /// List the rows of a roll table, or draw one
    Table(dice::table::Args),
    /// Look up or roll a critical hit or fumble
    Critical(combat::critical::Args),
    /// Have two sides fight many times, and give their win rates
    Fight(combat::fight::Args),
    /// List a pack's activities, with their minigames, and its passive skills
    Activities(activities::catalog::Args),
    /// Score a trace of a minigame, or have a bot play it
    Minigame(activities::minigame::Args),
}

impl Command {
    pub fn run(self, format: Format) -> Result<Reply> {
        match self {
            Self::Run(args) => args.run(format),
            Self::Play(args) => args.run(format),
            Self::Serve(args) => args.run(),
            Self::Show(args) => args.run(format),
            Self::Story(args) => args.run(format),
            Self::Why(args) => args.run(format),
            Self::Say(args) => args.run(format),
            Self::Settings(args) => args.run(format),
            Self::New(args) => args.run(format),
            Self::Import(args) => args.run(format),
            Self::Validate(args) => args.run(format),
            Self::Audit(args) => args.run(format),
            Self::Sweep(args) => args.run(format),
            Self::Compare(args) => args.run(format),
            Self::Solve(args) => args.run(format),
            Self::Sensitivity(args) => args.run(format),
            Self::Schema(args) => args.run(),
            Self::Roll(args) => args.run(format),
            Self::Odds(args) => args.run(format),
            Self::Table(args) => args.run(format),
            Self::Critical(args) => args.run(format),
            Self::Fight(args) => args.run(format),
            Self::Activities(args) => args.run(format),
            Self::Minigame(args) => args.run(format),
        }
    }
}
