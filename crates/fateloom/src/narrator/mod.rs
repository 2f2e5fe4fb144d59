//! Events told as stories. Nothing here changes what happens.
//!
//! ```
//! use fateloom::narrator::{Narrator, Options};
//! use fateloom::{Pack, Setup, World};
//!
//! let (mut world, mut events) = (World::new(&Pack::bundled("town")?, Setup::default())?, Vec::new());
//! world.advance(2.0 * 1440.0, &mut events)?;
//! for thread in Narrator::new(&world, events, Options::default())?.threads() {
//!     println!("{}\n{}\n", thread.title, thread.text);
//! }
//! # Ok::<(), fateloom::Error>(())
//! ```

mod activities;
mod beats;
mod calendar;
mod clauses;
mod combat;
mod deeds;
mod draft;
mod economy;
mod exchanges;
mod feed;
mod gossip;
mod harm;
mod lexicon;
mod material;
mod options;
mod parts;
mod prose;
mod threads;
mod views;
mod voice;
mod words;

use fateloom_model::collections::Ordered;
use fateloom_model::event::{Event, EventKind};
use fateloom_model::mistake::Mistake;

use self::calendar::day_of;
use self::draft::Draft;
pub use self::feed::Feed;
use self::lexicon::Lexicon;
use self::material::Material;
pub use self::options::Options;
use self::prose::Writer;
use self::threads::{strands, varied};
pub use self::views::{Beat, Digest, Paragraph, Span, Text, Thread};
use crate::inspect::LogFilter;
use crate::world::World;

/// Tells a list of events, in the words of a world's pack.
#[derive(Clone, Debug)]
pub struct Narrator<'a> {
    world: &'a World,
    events: Vec<Event>,
    options: Options,
}

impl World {
    /// A narrator of all that the world remembers: its [story](World::story), then its [log](World::log).
    ///
    /// # Errors
    /// If an option is out of range or names someone unknown.
    pub fn narrator(&self, options: Options) -> Result<Narrator<'_>, Mistake> {
        let (mut events, recent) = (self.story(&LogFilter::default())?, self.log(&LogFilter::default())?);
        if let Some(first) = recent.first() {
            let opening = &recent[..recent.partition_point(|event| event.minute == first.minute)];
            events.retain(|event| event.minute <= first.minute && !opening.contains(event));
        }
        events.extend(recent);
        Narrator::new(self, events, options)
    }
}

impl<'a> Narrator<'a> {
    /// A narrator of events that a game has collected from `world`. What a rewind undid is left out,
    /// if its `sought` is among them.
    ///
    /// # Errors
    /// If an option is out of range or names someone unknown.
    pub fn new(
        world: &'a World,
        events: impl IntoIterator<Item = Event>,
        options: Options,
    ) -> Result<Self, Mistake> {
        options.check(world)?;
        let mut kept: Vec<Event> = Vec::new();
        for event in events {
            match event.what.kind() {
                EventKind::Sought => kept.retain(|earlier| earlier.minute <= event.minute),
                _ => kept.push(event),
            }
        }
        kept.order_by(|a, b| a.minute.total_cmp(&b.minute));
        Ok(Self { world, events: kept, options })
    }

    /// Every beat, in order of time. The default threshold is 0.
    pub fn beats(&self) -> Vec<Beat> {
        let drafts = self.drafts(0.0);
        let mut writer = self.writer(&drafts);
        drafts.iter().map(|draft| writer.beat(draft)).collect()
    }

    /// A paragraph for each part of each day. The default threshold is 0.3.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        self.by_part_of_day(&self.drafts(0.3))
    }

    /// One person's paragraphs for one day, counted from 0, as they knew it. The default threshold is 0.3.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn day(&self, person: &str, day: u32) -> Result<Vec<Paragraph>, Mistake> {
        let narrator = self.seen_by(person)?;
        let mut drafts = narrator.drafts(0.3);
        drafts.retain(|draft| day_of(draft.minute) == i64::from(day));
        Ok(narrator.by_part_of_day(&drafts))
    }

    /// The best beats, in order of time. By default there are 5, and the threshold is 0.3.
    pub fn recap(&self) -> Vec<Beat> {
        let drafts = self.drafts(0.3);
        let mut writer = self.writer(&drafts);
        best(&drafts, self.options.top.unwrap_or(5)).into_iter().map(|draft| writer.beat(draft)).collect()
    }

    /// The best beats that someone knows of, each with how long ago it was. By default there are 3,
    /// and the threshold is 0.4.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn news(&self, person: &str) -> Result<Vec<Beat>, Mistake> {
        let narrator = self.seen_by(person)?;
        let drafts = narrator.drafts(0.4);
        let mut writer = narrator.writer(&drafts);
        let tell = |draft: &Draft| writer.beat_after(Some(writer.calendar.ago(draft.minute)), draft);
        Ok(best(&drafts, self.options.top.unwrap_or(3)).into_iter().map(tell).collect())
    }

    /// Every storyline, in the order that they began. The default threshold is 0.25.
    pub fn threads(&self) -> Vec<Thread> {
        let drafts = self.drafts(0.25);
        let mut writer = self.writer(&drafts);
        strands(&drafts, self.options.thread_score).iter().map(|strand| writer.thread(strand)).collect()
    }

    /// The best storylines (by default 6), twice as many of the best beats outside them, and as many again
    /// of the births, marriages and deaths. The default threshold is 0.25, or 0.1 if too few beats reach that.
    pub fn digest(&self) -> Digest {
        let (mut drafts, top) = (self.drafts(0.25), self.options.top.unwrap_or(6));
        let most = top.saturating_mul(2);
        if drafts.iter().filter(|draft| draft.stands_alone()).count() < top {
            drafts = self.drafts(0.1);
        }
        let all = strands(&drafts, self.options.thread_score);
        let told = varied(all, top, |strand| (strand.interest(), strand.drafts[0]));
        let mut writer = self.writer(&drafts);
        let threads = told.iter().map(|strand| writer.thread(strand)).collect();

        let is_untold =
            |draft: &&Draft| told.iter().all(|strand| draft.matter.as_ref() != Some(strand.matter));
        let (turning, others): (Vec<&Draft>, _) =
            drafts.iter().filter(is_untold).partition(|draft| draft.is_turning_point());
        let mut rest =
            [best(turning, most), best(others.into_iter().filter(|it| it.stands_alone()), most)].concat();
        rest.order_by(|a, b| a.minute.total_cmp(&b.minute));
        let mut besides = Vec::new();
        for day in rest.chunk_by(|a, b| day_of(a.minute) == day_of(b.minute)) {
            writer.start_passage();
            besides.push(writer.paragraph(writer.calendar.day(day[0].minute), day));
        }
        Digest { threads, besides }
    }

    fn seen_by(&self, person: &str) -> Result<Self, Mistake> {
        Self::new(self.world, self.events.clone(), self.options.clone().viewpoint(person))
    }

    fn drafts(&self, threshold: f64) -> Vec<Draft> {
        gather(self.world, &self.events, &self.options, Gossip::Summed, threshold)
    }

    fn writer<'b>(&'b self, drafts: &'b [Draft]) -> Writer<'b> {
        Writer::new(self.world, &self.options, drafts)
    }

    fn by_part_of_day(&self, drafts: &[Draft]) -> Vec<Paragraph> {
        let mut writer = self.writer(drafts);
        let (calendar, drafts) = (writer.calendar, Vec::from_iter(drafts));
        let parts = drafts.chunk_by(|a, b| calendar.stretch(a.minute) == calendar.stretch(b.minute));
        parts.map(|part| writer.paragraph(calendar.label(part[0].minute), part)).collect()
    }
}

fn best<'a>(drafts: impl IntoIterator<Item = &'a Draft>, most: usize) -> Vec<&'a Draft> {
    varied(drafts.into_iter().collect(), most, |draft| (draft.score(), *draft))
}

/// A sum grows with every telling, so a feed cannot give one.
enum Gossip {
    Each,
    Summed,
}

/// The beats of `events` in order of time, trimmed by the options' threshold or else by `threshold`.
fn gather(world: &World, events: &[Event], options: &Options, gossip: Gossip, threshold: f64) -> Vec<Draft> {
    let material = Material::new(Lexicon(world), events, options);
    let mut drafts =
        [beats::acts, exchanges::beats, deeds::beats, beats::singles].map(|part| part(&material)).concat();
    match gossip {
        Gossip::Each => drafts.extend(gossip::each(&material)),
        Gossip::Summed => {
            exchanges::fold_into_deeds(material.lexicon, &mut drafts);
            drafts = [gossip::sum_reports(&material, drafts), gossip::summed(&material)].concat();
        }
    }
    draft::sort_by_end(&mut drafts);
    beats::follow_incidents(&mut drafts);
    beats::follow_breaks(&mut drafts);
    let threshold = options.threshold.unwrap_or(threshold);
    beats::merge(drafts).into_iter().filter_map(|draft| draft.trimmed(threshold)).collect()
}
