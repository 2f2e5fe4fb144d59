//! Beats set down as sentences, paragraphs and threads.

use super::calendar::Calendar;
use super::draft::{Draft, Timing, add_once};
use super::lexicon::Lexicon;
use super::options::Options;
use super::threads::{Strand, varied};
use super::views::{Beat, Paragraph, Text, Thread};
use super::voice::Voice;
use super::words::{Words, say};
use crate::world::World;

/// The most beats in a thread's paragraph. Its list of beats has them all.
const LONGEST_THREAD: usize = 10;

pub struct Writer<'a> {
    pub calendar: Calendar<'a>,
    lexicon: Lexicon<'a>,
    options: &'a Options,
    /// For running prose, which avoids what it has said already.
    voice: Voice<'a>,
    /// For what must read the same wherever it is shown.
    aside: Voice<'a>,
}

impl<'a> Writer<'a> {
    pub fn new(world: &'a World, options: &'a Options, drafts: &'a [Draft]) -> Self {
        let (lexicon, speaker) =
            (Lexicon(world), options.viewpoint.as_ref().filter(|_| options.first_person));
        let voice = || Voice::new(lexicon, speaker, super::beats::cast(drafts));
        Self {
            calendar: Calendar { world, parts: options.parts },
            lexicon,
            options,
            voice: voice(),
            aside: voice(),
        }
    }

    pub fn beat(&mut self, draft: &Draft) -> Beat {
        let lead = (draft.timing == Timing::By).then(|| self.calendar.deadline(None, draft.minute));
        self.beat_after(lead, draft)
    }

    /// A beat whose sentence opens with `lead`.
    pub fn beat_after(&mut self, lead: Option<Words>, draft: &Draft) -> Beat {
        let mut text = Text::default();
        self.aside.start_afresh();
        tell(&mut self.aside, &mut text, lead, draft.sentence(), draft);
        let Draft { minute, until, kind, incident, .. } = *draft;
        let (people, place) = (draft.people().cloned().collect(), draft.place.clone());
        Beat { minute, until, score: draft.score(), kind, people, place, incident, text }
    }

    /// Beats of one stretch. Two that one person did in a row share a sentence.
    pub fn paragraph(&mut self, when: String, drafts: &[&Draft]) -> Paragraph {
        let (mut text, mut rest) = (Text::default(), drafts.iter().peekable());
        while let Some(&draft) = rest.next() {
            let follows = |next: &&&Draft| {
                !draft.doers.is_empty() && next.doers == draft.doers && draft.clauses.len() == 1
            };
            match rest.next_if(follows) {
                Some(next) => tell(
                    &mut self.voice,
                    &mut text,
                    None,
                    say!("{0}, then {1}", draft.sentence(), next.predicate()),
                    next,
                ),
                None => tell(&mut self.voice, &mut text, None, draft.sentence(), draft),
            }
        }
        Paragraph { minute: drafts[0].minute, when, text }
    }

    pub fn start_passage(&mut self) {
        self.voice.start_passage();
    }

    pub fn thread(&mut self, strand: &Strand<'_>) -> Thread {
        let (mut text, mut before, mut people) = (Text::default(), None, Vec::new());
        self.start_passage();
        let first = strand.drafts[0];
        let rest = varied(strand.without_repeats().skip(1).collect(), LONGEST_THREAD - 1, |draft| {
            (draft.score(), *draft)
        });
        let mut last_told = None;
        for draft in [first].into_iter().chain(rest) {
            let draft = &draft.after(last_told.replace(draft));
            let lead = match (draft.timing, before) {
                (Timing::By, _) => Some(self.calendar.deadline(before, draft.minute)),
                (Timing::Own, _) => None,
                (Timing::At, Some(before)) if draft.minute - before < 1.0 => None,
                (Timing::At, Some(before)) if draft.minute - before < 60.0 && draft.is_upshot() => None,
                (Timing::At, _) => Some(self.calendar.lead(before, draft.minute)),
            };
            tell(&mut self.voice, &mut text, lead, draft.sentence(), draft);
            // "By Friday" fixes no hour for "soon afterwards" to count from.
            before = (draft.timing == Timing::At).then_some(draft.minute);
        }
        strand
            .drafts
            .iter()
            .flat_map(|draft| draft.people())
            .for_each(|person| add_once(&mut people, person));
        self.aside.start_afresh();
        let last = strand.drafts.iter().map(|draft| draft.until).fold(0.0, f64::max);
        Thread {
            id: strand.id(),
            title: self.aside.heading(&strand.title(self.lexicon), first.minute).text,
            score: strand.score(),
            active: self.lexicon.0.minute() - last <= self.options.active,
            people,
            beats: strand.drafts.iter().map(|draft| self.beat(draft)).collect(),
            text,
        }
    }
}

fn tell(voice: &mut Voice<'_>, text: &mut Text, lead: Option<Words>, sentence: Words, draft: &Draft) {
    let sentence = lead.map_or_else(Words::default, |lead| lead.then(" ")).then(sentence);
    voice.sentence(text, &sentence, draft.minute);
    draft.afterwords().for_each(|words| voice.sentence(text, words, draft.minute));
}
