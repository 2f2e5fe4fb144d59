//! Choosing what someone would say. No stream is used up, so asking changes nothing.

use smallvec::SmallVec;

use super::{Cast, Realm};
use crate::defs::Reply;
use crate::id::{Id, LineId, LineTopicId, PersonId};
use crate::input::Say;
use crate::mistake::Mistake;
use crate::name::{Name, fill};
use crate::random::{Key, Purpose};
use crate::settings::Knob;

/// However chatty two people are, a bark has no more lines than this.
const LONGEST_BARK: f64 = 100.0;

/// What a line is wanted for.
#[derive(Clone, Copy, Debug)]
pub struct Prompt<'a> {
    /// Whose side the lines' conditions are read from.
    pub speaker: PersonId,
    /// Their target. With `None`, lines that ask anything of a target are passed over.
    pub listener: Option<PersonId>,
    /// With `None`, only lines with no topic will do.
    pub topic: Option<LineTopicId>,
    /// Whether lines with no topic are passed over.
    pub exact: bool,
    /// Varies the draw, which is otherwise the same for one pair at one moment.
    pub salt: u64,
    /// Lines to use only if there is no other.
    pub avoid: &'a [LineId],
    /// Lines not to use at all.
    pub barred: &'a [LineId],
}

impl Prompt<'_> {
    /// One that is not exact, with no salt and no lines to keep clear of.
    pub fn new(speaker: PersonId, listener: Option<PersonId>, topic: Option<LineTopicId>) -> Self {
        Self { speaker, listener, topic, exact: false, salt: 0, avoid: &[], barred: &[] }
    }

    fn cast(&self) -> Cast<'static> {
        Cast { target: self.listener, ..Cast::of(self.speaker) }
    }
}

/// A line, and one of its texts with the blanks filled.
#[derive(Clone, Debug, PartialEq)]
pub struct Utterance {
    /// Which was chosen, for its cooldown and its reply.
    pub line: LineId,
    /// Ready to show.
    pub text: Name,
}

impl Realm {
    /// The best line on exactly this topic. One to `avoid` is given only if there is no other.
    pub fn line_on(
        &self,
        speaker: PersonId,
        listener: PersonId,
        topic: LineTopicId,
        salt: u64,
        avoid: &[LineId],
    ) -> Option<Utterance> {
        self.choose_line(&Prompt {
            exact: true,
            salt,
            avoid,
            ..Prompt::new(speaker, Some(listener), Some(topic))
        })
    }

    /// Drawn by weight from the most specific of those that fit. `None` if none does, or the module is off.
    pub fn choose_line(&self, prompt: &Prompt<'_>) -> Option<Utterance> {
        let (defs, key) = (&self.defs.barks, self.line_key(prompt));
        let on_topic = prompt.topic.and_then(|topic| defs.by_topic.get(topic)).into_iter().flatten();
        let general = defs.without_topic.iter().filter(|_| !prompt.exact || prompt.topic.is_none());

        let (mut best, mut top) = (SmallVec::<[LineId; 16]>::new(), (false, f64::MIN));
        for &id in on_topic.chain(general).filter(|_| self.settings.modules.barks) {
            let level = (!prompt.avoid.contains(&id), defs.lines[id].specificity);
            if level >= top && self.fits(id, prompt, key) {
                if level > top {
                    best.clear();
                }
                best.push(id);
                top = level;
            }
        }
        let mut stream = key.stream();
        let line = stream.weighted(best.iter().map(|id| (*id, defs.lines[*id].weight)))?;
        let texts = &defs.lines[line].texts;
        Some(Utterance { line, text: self.spoken(texts.get(stream.below(texts.len()))?, prompt.cast()) })
    }

    /// The speaker and listener of a `say` input, and the line that it would come to.
    pub fn line_for(&self, say: &Say) -> Result<(PersonId, Option<PersonId>, Option<Utterance>), Mistake> {
        let (names, under) = (&self.state.names, |field| move |mistake: Mistake| mistake.under(field));
        let speaker = self.find_active(&say.person).map_err(under("person"))?;
        let listener = say.listener.as_ref().map(|name| self.find_active(name));
        let listener = listener.transpose().map_err(under("listener"))?;
        let topic = say.topic.as_ref().map(|name| names.find(name)).transpose().map_err(under("topic"))?;
        let avoid: Result<Vec<LineId>, _> = say.avoid.iter().map(|name| names.find(name)).collect();
        let (avoid, exact, salt) =
            (&avoid.map_err(under("avoid"))?, say.exact, say.salt.map_or(0, |salt| salt.0.into()));
        let line = self.choose_line(&Prompt { exact, salt, avoid, ..Prompt::new(speaker, listener, topic) });
        Ok((speaker, listener, line))
    }

    /// What the prompt's speaker would answer to a line. The line gives the topic.
    pub fn reply(&self, to: LineId, prompt: &Prompt<'_>) -> Option<Utterance> {
        let lines = &self.defs.barks.lines;
        match lines[to].reply.filter(|_| self.settings.modules.barks)? {
            Reply::Line(line) => {
                Some(Utterance { line, text: self.spoken(lines[line].texts.first()?, prompt.cast()) })
            }
            Reply::Topic(topic) => self.choose_line(&Prompt { topic: Some(topic), ..*prompt }),
        }
    }

    /// What two people would say in passing, turn about, each line with its speaker.
    ///
    /// `barred` gives the lines that someone has barked too lately. Nothing is put in a player's mouth.
    pub fn bark(
        &self,
        mut pair: [PersonId; 2],
        barred: impl Fn(PersonId) -> Vec<LineId>,
    ) -> Vec<(PersonId, Utterance)> {
        let (chatter, mut bark) = (self.chatter(pair), Vec::<(PersonId, Utterance)>::new());
        let is_player = |who| self.person(who).profile.player;
        if is_player(pair[0]) {
            pair.reverse();
        }
        let length = (f64::from(self.settings.barks.bark_length) * chatter).round().clamp(1.0, LONGEST_BARK);
        for turn in (0..length as usize).filter(|_| chatter > 0.0) {
            let (speaker, listener) = (pair[turn % 2], pair[1 - turn % 2]);
            let avoid = &Vec::from_iter(bark.iter().map(|(_, said)| said.line));
            let opening = Prompt::new(speaker, Some(listener), self.defs.barks.chat);
            let prompt = Prompt { salt: turn as u64, avoid, barred: &barred(speaker), ..opening };
            let next =
                avoid.last().map_or_else(|| self.choose_line(&prompt), |last| self.reply(*last, &prompt));
            let Some(next) = next.filter(|_| !is_player(speaker)) else { break };
            bark.push((speaker, next));
        }
        bark
    }

    /// Whether a meeting of these two, now, is voiced if it is in view.
    pub fn would_bark(&self, pair: [PersonId; 2]) -> bool {
        let is_asleep = |who: &PersonId| self.is_asleep(*who);
        let [one, other] = pair.map(|who| self.person(who).luck.key);
        let mut stream = one.paired(other).of(Purpose::Barking).nth_stream(self.now().0 as u64);
        !pair.iter().any(is_asleep) && stream.chance(self.chatter(pair))
    }

    /// Whether they are at an action that counts as sleep, which walking to bed is not.
    pub fn is_asleep(&self, who: PersonId) -> bool {
        self.person(who).activity.act().is_some_and(|act| self.defs.actions[act.intent.action].is_sleep())
    }

    /// Someone's own value of `barks.chatter`, before the world's multiplies it.
    pub fn own_chatter(&self, who: PersonId) -> f64 {
        let tuned = self.tuned_chatter.get(&self.state.names[who]).copied();
        tuned.unwrap_or_else(|| self.person(who).knob(Knob::Barking))
    }

    /// Fills in `{name}`, `{target}` and `{place}`.
    pub fn spoken(&self, text: &str, cast: Cast<'_>) -> Name {
        let name = |who| self.person(who).profile.name.as_str();
        let blanks = [
            ("name", name(cast.person)),
            ("target", cast.target.map_or("someone", name)),
            ("place", &self.place(self.venue(&cast)).name),
        ];
        fill(text, &blanks).into()
    }

    fn chatter(&self, [one, other]: [PersonId; 2]) -> f64 {
        self.settings.barks.chatter * self.own_chatter(one) * self.own_chatter(other)
    }

    fn line_key(&self, prompt: &Prompt<'_>) -> Key {
        let own = self.person(prompt.speaker).luck.key.of(Purpose::Barking);
        let pair = prompt.listener.map_or(own, |listener| own.paired(self.person(listener).luck.key));
        pair.nth(self.now().0 as u64).nth(prompt.salt)
    }

    fn fits(&self, id: LineId, prompt: &Prompt<'_>, key: Key) -> bool {
        let (line, cast) = (&self.defs.barks.lines[id], prompt.cast());
        let stream = &mut key.nth_stream(1 + id.index() as u64);
        let is_spent =
            self.social(prompt.speaker).said.get(id).is_some_and(|at| {
                line.once || line.cooldown.is_some_and(|cooldown| self.now() - *at < cooldown)
            });
        line.weight > 0.0
            && !is_spent
            && !prompt.barred.contains(&id)
            && line.speaker.as_ref().is_none_or(|filter| self.value(filter, &cast, stream).holds())
            && self.all_hold(&line.when, cast, stream)
            && (line.target.as_ref())
                .is_none_or(|each| cast.target.is_some() && self.all_hold(each, cast, stream))
    }
}
