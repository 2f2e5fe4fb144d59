//! A run, told for a reader.

use fateloom::narrator::Digest;
use fateloom::view::{PersonView, Presence};
use fateloom::{Name, World};

use super::days::Days;
use super::diary::Entry;
use super::time_use::TimeUse;
use super::{Args, Summary};
use crate::commands::story::write_digest;
use crate::page::Column::{Left, Right};
use crate::page::Page;
use crate::people;
use crate::words::{DAY, bar, count, day_name, duration, joined, number, percent, quoted};

/// How many pursuits get a line of their own.
const PURSUITS: usize = 7;

pub struct Account<'a> {
    pub args: &'a Args,
    pub world: &'a World,
    pub summary: &'a Summary,
    pub start: f64,
    pub days: Days,
    pub followed: Option<Name>,
    pub digest: Digest,
    pub time_use: Option<TimeUse>,
}

impl Account<'_> {
    pub fn write(&self, page: &mut Page) {
        let world = self.world;
        let people = count(self.summary.people, "person", "people");
        let title = format!("{}: {people}, seed \"{}\"", world.pack().title(), world.seed());
        page.heading(title);
        if world.minute() < self.start {
            page.line(format!("Rewound from {} to {}.", world.date(self.start), world.date(world.minute())));
        } else if world.minute() > self.start {
            match (&self.followed, &self.summary.diary) {
                (Some(person), Some(diary)) => self.diary(page, person, diary),
                _ => write_digest(page, &self.digest),
            }
            self.time_use(page);
        }
        self.figures(page);
        self.hints(page);
    }

    fn diary(&self, page: &mut Page, person: &Name, diary: &[Entry]) {
        let about = self.world.describe(person).map(|person| person.about).unwrap_or_default();
        page.line(format!("The diary of {}. {about}", people::name(self.world, person)));
        for today in diary.chunk_by(|a, b| self.days.of(a.minute) == self.days.of(b.minute)) {
            page.heading(day_name(self.world, self.days.of(today[0].minute)));
            let row = |entry: &Entry| {
                [
                    self.days.clock(entry.minute),
                    entry.minutes.map_or("*".into(), duration),
                    entry.sentence(self.world),
                ]
            };
            page.table([Left(""), Right(""), Left("")], today.iter().map(row));
        }
    }

    fn time_use(&self, page: &mut Page) {
        let mut shares =
            self.time_use.as_ref().map(|time_use| time_use.shares(self.world)).unwrap_or_default();
        if shares.is_empty() {
            return;
        }
        if shares.len() > PURSUITS + 1 {
            let rest = shares.split_off(PURSUITS);
            shares.push((format!("{} other things", rest.len()), rest.iter().map(|(_, share)| share).sum()));
        }
        page.heading("Where the time went");
        let minutes = self.world.minute() - self.start;
        let spent = |share: f64| match minutes < DAY {
            true => duration(share * minutes),
            false => format!("{} a day", duration(share * DAY)),
        };
        let row = |(label, share): (String, f64)| [label, bar(share), percent(share), spent(share)];
        page.table([Left(""), Left(""), Right(""), Right("")], shares.into_iter().map(row));
    }

    fn figures(&self, page: &mut Page) {
        let Summary { hash, minute, decisions, events, metrics, inputs_applied, .. } = self.summary;
        let mut counts = vec![
            count(*decisions as usize, "decision", "decisions"),
            count(events.values().sum::<u64>() as usize, "event", "events"),
        ];
        counts.extend(self.args.inputs.as_ref().map(|_| count(*inputs_applied, "input", "inputs")));
        let file = |path: &Option<std::path::PathBuf>| joined(path.iter().map(|path| path.display()));
        page.section(
            "At the end",
            [
                ("time", format!("{} (minute {})", self.world.date(*minute), number(*minute))),
                ("this run", joined(counts)),
                ("metrics", joined(metrics.iter().map(|(name, value)| format!("{name} {}", number(*value))))),
                ("hash", hash.to_string()),
                ("saved to", file(&self.args.save)),
                ("logged to", file(&self.args.log)),
            ],
        );
    }

    fn hints(&self, page: &mut Page) {
        // Someone who is away may have decided nothing lately.
        let is_away = |person: &PersonView| person.status != Presence::Active;
        let first = || self.world.people().into_iter().min_by_key(is_away).map(|person| person.id);
        let Some(person) = self.followed.clone().or_else(first).map(quoted) else { return };
        let world = self.args.world.spelled_out();
        page.heading("Try next");
        if let Some(save) = self.args.save.as_ref().map(|save| quoted(save.display())) {
            page.hint("look at someone", format!("show {person} --load {save}"));
            page.hint("ask why they did that", format!("why {person} --load {save}"));
            page.hint("hear their story", format!("story {person} --load {save}"));
            page.hint("run on for a day", format!("run --load {save} --days 1"));
            return;
        }
        if self.followed.is_none() {
            page.hint("read one person's day", format!("run{world} --days 1 --follow {person}"));
        }
        page.hint("keep a world to question", format!("run{world} --days 1.8 --save world.save"));
        if self.args.world.new.pack.is_none() && self.args.world.load.is_none() {
            page.hint("make a town of your own", "new my-town");
        }
    }
}
