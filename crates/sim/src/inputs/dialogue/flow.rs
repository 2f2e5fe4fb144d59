//! Takes a talk from one choice of the speaker's to the next.
//!
//! What is offered depends on what effects have just done, so each list of them is worked off at once.

use std::sync::Arc;

use fateloom_model::defs::{
    Defs, Destination, Etiquette, Provocation, Reception, Remark, Thread, Voice, Wording,
};
use fateloom_model::event::Happening;
use fateloom_model::expr::{Effects, Expr, tame};
use fateloom_model::id::{BeatId, LineTopicId, ThreadId};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::Talkers;
use fateloom_model::settings::Knob;
use fateloom_model::state::{Farewell, Offer, Pick, Speech, Talk};

use crate::clock;
use crate::core::Sim;
use crate::minds::dialogue::{self, acquaintance_mut, talks_mut};
use crate::rules::checks;

pub struct Flow<'a> {
    sim: &'a mut Sim,
    defs: Arc<Defs>,
    etiquette: Arc<Etiquette>,
    pair: Talkers,
    stream: Stream,
}

/// What comes next, if it is not the speaker's turn.
enum Next {
    Beat(BeatId),
    /// One subject is over, and another has yet to come up.
    Lull,
    Bye,
}

impl<'a> Flow<'a> {
    pub fn new(sim: &'a mut Sim, pair: Talkers) -> Self {
        let (etiquette, stream) =
            (dialogue::etiquette(sim), sim.social_stream(pair.speaker, Purpose::Talking));
        Self { defs: sim.realm.defs.clone(), sim, etiquette, pair, stream }
    }

    pub fn start(mut self) {
        let (realm, Talkers { speaker, partner }) = (&self.sim.realm, self.pair);
        let (settings, now, chatter) = (&realm.settings.dialogue, realm.now(), self.chatter());
        let mut read =
            |own: &Option<Expr>| Some(realm.number(own.as_ref()?, &self.pair.cast(), &mut self.stream));
        let of_regard = (realm.regard(partner, speaker) * settings.warmth_regard).round();
        // Not `clamp`, which panics if the two settings cross. Adding 0 turns −0 into 0.
        let usual = of_regard.max(settings.warmth_min).min(settings.warmth_max) + 0.0;
        let warmth = read(&self.defs.dialogue.warmth).unwrap_or(usual);
        let patience =
            (read(&self.defs.dialogue.patience).unwrap_or(settings.patience) * chatter).round().max(1.0);

        let fresh = settings.fresh;
        let known = acquaintance_mut(self.sim, self.pair);
        known.heard.retain(|_, at| (now - *at).minutes() < fresh);
        known.sore.retain(|_, until| now < *until);
        *self.talk() = Talk { partner, warmth, patience, ..Talk::default() };
        self.sim.emit(Happening::talk_started(speaker, partner));

        let next =
            self.draw_thread(|thread| thread.opens).map(|thread| self.raise(thread)).unwrap_or_else(|| {
                self.speak(Voice::Partner, &self.etiquette.clone().greet);
                Next::Lull
            });
        self.go_on(next);
    }

    pub fn take(mut self, pick: Pick) {
        let (defs, talk) = (self.defs.clone(), self.talk());
        talk.earlier = talk.speeches.len() as u32;
        let next = match pick {
            Pick::Subject(thread) => {
                let next = self.raise(thread);
                self.remark(&defs.dialogue.threads[thread].opener);
                next
            }
            Pick::Answer { beat, index, .. } => {
                talk.given.push((beat, index));
                self.answer(pick).unwrap_or_else(|| self.drop_subject())
            }
            Pick::Drop => self.drop_subject(),
            Pick::Bye => Next::Bye,
        };
        self.go_on(next);
    }

    fn go_on(&mut self, first: Next) {
        let mut next = Some(first);
        while let Some(now) = next.filter(|_| self.sim.realm.are_present(self.pair)) {
            next = match now {
                Next::Beat(beat) => self.play(beat),
                Next::Lull => self.lull(),
                Next::Bye => {
                    self.speak(Voice::Partner, &self.etiquette.clone().bye);
                    return dialogue::end(self.sim, self.pair.speaker, Farewell::Bye);
                }
            };
        }
        if !self.sim.realm.are_present(self.pair) {
            dialogue::end(self.sim, self.pair.speaker, Farewell::Gone);
        }
    }

    fn lull(&mut self) -> Option<Next> {
        if self.talk().patience <= 0.0 {
            self.speak(Voice::Partner, &self.etiquette.clone().close);
            self.talk().closed = true;
            return self.offer(Vec::new());
        }
        let chance = self.sim.realm.settings.dialogue.theirs * self.chatter();
        if self.stream.chance(chance)
            && let Some(thread) = self.draw_thread(|thread| thread.theirs)
        {
            return Some(self.raise(thread));
        }
        let realm = &self.sim.realm;
        let subjects = realm.subjects(self.pair, &mut self.stream).into_iter().map(|thread| Offer {
            pick: Pick::Subject(thread),
            label: realm.in_talk(self.pair, &self.defs.dialogue.threads[thread].label),
            needs: None,
        });
        self.offer(subjects.collect())
    }

    /// One that the partner would raise, of those off their cooldown.
    fn draw_thread(&mut self, wanted: fn(&Thread) -> bool) -> Option<ThreadId> {
        let (realm, pair) = (&self.sim.realm, self.pair);
        let mut threads = realm.open_threads(pair, wanted, &mut self.stream);
        threads.retain(|(id, _)| realm.cooldowns_since(pair, *id).is_none_or(|passed| passed >= 1.0));
        self.stream.weighted(threads.iter().map(|(id, thread)| (*id, thread.weight)))
    }

    fn raise(&mut self, id: ThreadId) -> Next {
        let (defs, now) = (self.defs.clone(), self.sim.now());
        acquaintance_mut(self.sim, self.pair).raised.set(id, now);
        let (thread, talk) = (&defs.dialogue.threads[id], self.talk());
        (talk.thread, talk.about) = (Some(id), thread.about.clone());
        talk.raised.push(id);
        // An edited pack may have dropped a thread that was on show.
        if self.sim.realm.state.names.is_live(id) { Next::Beat(thread.first) } else { self.drop_subject() }
    }

    fn play(&mut self, id: BeatId) -> Option<Next> {
        let defs = self.defs.clone();
        let (beat, position) = (&defs.dialogue.beats[id], self.talk().speeches.len());
        self.talk().patience -= 1.0;
        // Its words can tell of what its effects have taught, but come before the note of that.
        self.run(&beat.then);
        if let Some(speech) = self.speech(beat.by, &beat.wording) {
            self.talk().speeches.insert(position, speech);
        }
        if beat.answers.is_empty() {
            self.complete();
            return Some(Next::Lull);
        }

        let given = self.talk().given.clone();
        let (realm, pair, stream) = (&self.sim.realm, self.pair, &mut self.stream);
        let left = (0..).zip(&beat.answers).filter(|(index, _)| !given.contains(&(id, *index)));
        let shown = left.filter_map(|(index, answer)| {
            let needs = realm.shut_gate(pair, answer, stream);
            let trial = answer.check.as_ref().map(|(test, _)| realm.trial(test, &pair.cast(), stream));
            let pick =
                Pick::Answer { beat: id, index, difficulty: trial.map_or(0, |trial| trial.difficulty) };
            (answer.soft || needs.is_none()).then(|| Offer {
                pick,
                label: realm.in_talk(pair, &answer.label),
                needs,
            })
        });
        let drop = Offer { pick: Pick::Drop, label: "Let it lie".into(), needs: None };
        let options = shown.take(realm.settings.dialogue.choices as usize).chain([drop]).collect();
        self.offer(options)
    }

    fn offer(&mut self, mut options: Vec<Offer>) -> Option<Next> {
        options.push(Offer { pick: Pick::Bye, label: "Goodbye".into(), needs: None });
        self.talk().options = options;
        None
    }

    fn answer(&mut self, pick: Pick) -> Option<Next> {
        let (answer, trial) =
            self.sim.realm.answer(self.pair, pick).map(|(answer, trial)| (answer.clone(), trial))?;
        self.remark(&answer.remark);
        let passed = trial.map(|trial| checks::roll(self.sim, self.pair.speaker, &trial) > 0);
        if let Some((passed, (_, [success, failure]))) = passed.zip(answer.check.as_ref()) {
            self.run(if passed { success } else { failure });
        }
        self.run(&answer.then);

        let mut routes = answer.routes.iter();
        let route =
            routes.find(|route| self.sim.realm.takes_route(self.pair, route, passed, &mut self.stream));
        let to = route.map_or(answer.to, |route| route.to);
        if !matches!(to, Destination::Beat(_)) {
            self.complete();
        }
        Some(match to {
            Destination::Beat(beat) => Next::Beat(beat),
            Destination::End => Next::Lull,
            Destination::Bye => Next::Bye,
            Destination::Thread(thread) => self.raise(thread),
        })
    }

    fn complete(&mut self) {
        if let Some(thread) = self.talk().thread {
            self.run(&self.defs.dialogue.threads[thread].then.clone());
        }
        self.talk().thread = None;
    }

    fn drop_subject(&mut self) -> Next {
        let talk = self.talk();
        (talk.thread, talk.about) = (None, Vec::new());
        Next::Lull
    }

    /// Has the speaker say something, and the partner take it well or badly.
    fn remark(&mut self, remark: &Remark) {
        self.speak(Voice::Speaker, &remark.wording);
        let (landed, strong) = (
            self.sim.realm.reception(self.pair, remark, &mut self.stream),
            self.sim.realm.settings.dialogue.strong,
        );
        let (etiquette, talk) = (self.etiquette.clone(), self.talk());
        let score = landed.unwrap_or(0.0);
        (talk.landed, talk.warmth) = (landed, tame(talk.warmth + score));
        let landing = talk.landing();
        if landing == Reception::Even || score.abs() < strong {
            return;
        }
        let particular = remark.approach.map_or(Provocation::Recall, Provocation::Approach);
        let topics = [particular, Provocation::Anything].map(|to| etiquette.reactions.get(&(to, landing)));
        let reaction = topics.into_iter().find_map(|topic| self.line(Voice::Partner, *topic?));
        self.talk().speeches.extend(reaction);
        self.run(if landing == Reception::Well { &etiquette.on_well } else { &etiquette.on_badly });
    }

    fn speak(&mut self, by: Voice, wording: &Wording) {
        let speech = self.speech(by, wording);
        self.talk().speeches.extend(speech);
    }

    fn speech(&mut self, by: Voice, wording: &Wording) -> Option<Speech> {
        wording.topic.and_then(|topic| self.line(by, topic)).or_else(|| {
            let realm = &self.sim.realm;
            let text = match wording.texts.get(self.stream.below(wording.texts.len())) {
                Some(text) => realm.in_talk(self.pair, text),
                None => realm.name(wording.topic?),
            };
            Some(Speech { by, text, line: None, learned: None })
        })
    }

    /// A line on the topic, if possible one that these two have not used lately.
    fn line(&mut self, by: Voice, topic: LineTopicId) -> Option<Speech> {
        let (realm, Talkers { speaker, partner }) = (&self.sim.realm, self.pair);
        let heard = realm.acquaintance(self.pair).into_iter().flat_map(|known| known.heard.iter());
        let avoid = Vec::from_iter(heard.map(|(line, _)| line));
        let (who, listener) = if by == Voice::Speaker { (speaker, partner) } else { (partner, speaker) };
        let said = realm.line_on(who, listener, topic, self.stream.below(1 << 30) as u64, &avoid)?;
        let (text, now) = (realm.with_learned(self.pair, &said.text), realm.now());
        acquaintance_mut(self.sim, self.pair).heard.set(said.line, now);
        Some(Speech { by, text, line: Some(said.line), learned: None })
    }

    fn run(&mut self, effects: &Effects) {
        self.sim.run(effects, self.pair.cast().into());
        clock::work_off(self.sim);
    }

    fn chatter(&self) -> f64 {
        self.sim.realm.knob(self.sim.person(self.pair.partner), Knob::Talking)
    }

    fn talk(&mut self) -> &mut Talk {
        talks_mut(self.sim, self.pair.speaker).talk.get_or_insert_default()
    }
}
