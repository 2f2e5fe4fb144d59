//! Voicing the meetings that are in view. None of this is part of the world.

use std::collections::BTreeMap;

use fateloom_model::event::{Event, EventKind, Happening};
use fateloom_model::id::{LineId, PersonId};
use fateloom_model::realm::Realm;
use fateloom_model::time::{Span, Time};
use fateloom_sim::Sim;

use crate::sink::Sink;

/// When each person lately barked each line.
#[derive(Clone, Debug, Default)]
pub struct Barking(BTreeMap<PersonId, Vec<(LineId, Time)>>);

impl Barking {
    /// Tells of a bark for each meeting in the last step that has someone in view.
    pub fn keep_up(&mut self, sim: &Sim, in_view: impl Fn(&PersonId) -> bool, sink: &mut impl Sink) {
        for event in sim.events.iter().filter(|_| sim.realm.settings.modules.barks) {
            if let Happening::Met { person, other, .. } = event.what
                && sink.wants(EventKind::Barked)
                && [person, other].iter().any(&in_view)
                && sim.realm.would_bark([person, other])
            {
                self.voice(&sim.realm, [person, other], sink);
            }
        }
    }

    /// The lines that someone has barked too lately to bark again. After a rewind, those still ahead are free.
    pub fn cooling(&self, realm: &Realm, who: PersonId) -> Vec<LineId> {
        let usual = Span::from_minutes(realm.settings.barks.bark_cooldown);
        let is_cooling = |(line, at): &&(LineId, Time)| {
            (*at..*at + realm.defs.barks.lines[*line].cooldown.unwrap_or(usual)).contains(&realm.now())
        };
        self.0.get(&who).into_iter().flatten().filter(is_cooling).map(|(line, _)| *line).collect()
    }

    fn voice(&mut self, realm: &Realm, pair: [PersonId; 2], sink: &mut impl Sink) {
        for (turn, (speaker, said)) in
            realm.bark(pair, |who| self.cooling(realm, who)).into_iter().enumerate()
        {
            let lately = self.0.entry(speaker).or_default();
            lately.retain(|(line, _)| *line != said.line);
            lately.push((said.line, realm.now()));
            let listener = pair[usize::from(speaker == pair[0])];
            let delay = turn as f64 * realm.settings.barks.bark_gap;
            let what = Happening::barked(speaker, listener, said.line, said.text, delay);
            sink.hear(Event::new(realm.now().minutes(), None, what).named(&realm.state.names));
        }
    }
}
