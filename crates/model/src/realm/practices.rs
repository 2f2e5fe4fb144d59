//! Readings of practices, the mood of a room, and the odds of a social act.

use super::{Cast, Realm};
use crate::defs::{Practice, PracticeRole};
use crate::expr::{BarkTerm, Value, tame};
use crate::id::{Id, PersonId, PlaceId, PracticeId, SocialActId};
use crate::random::{Purpose, Stream};

impl Realm {
    /// Those that are going on at a place now.
    pub fn practices(&self, place: PlaceId) -> impl Iterator<Item = &(PracticeId, Practice)> {
        self.defs.barks.practices.iter().filter(move |(_, practice)| {
            self.settings.modules.barks
                && practice.hours.allow(self.now())
                && self.matches(place, practice.at)
        })
    }

    /// The role that someone has, or would have on coming there. A chance in it is drawn once a day.
    pub fn role<'a>(
        &self,
        who: PersonId,
        (id, practice): &'a (PracticeId, Practice),
        place: PlaceId,
    ) -> Option<&'a PracticeRole> {
        let (person, cast) = (self.person(who), Cast { place: Some(place), ..Cast::of(who) });
        let key = person.luck.nature().of(Purpose::Barking).nth(id.index() as u64);
        let mut stream = key.nth_stream(self.now().day() as u64);
        practice.roles.iter().find(|role| {
            (role.jobs.is_empty() || person.profile.job.is_some_and(|job| role.jobs.contains(&job)))
                && self.all_hold(&role.when, cast, &mut stream)
        })
    }

    /// From 0 to 1: the mean mood across the outermost place, with the tone of the practices here.
    pub fn room_mood(&self, place: PlaceId) -> f64 {
        let mean = match self.people_around(place) {
            [] => self.settings.barks.room_empty,
            people => people.iter().map(|who| self.mood(*who)).sum::<f64>() / people.len() as f64,
        };
        self.practices(place).fold(mean, |mood, (_, practice)| mood + practice.tone).clamp(0.0, 1.0)
    }

    /// What the one asked makes of a social act, and the chance that they say yes.
    pub fn weigh_act(
        &self,
        id: SocialActId,
        [asker, asked]: [PersonId; 2],
        stream: &mut Stream,
    ) -> (f64, f64) {
        let (act, cast) = (&self.defs.barks.acts[id], Cast::of(asker).turned_to(asked));
        if !self.all_hold(&act.requires, cast, stream) {
            return (0.0, 0.0);
        }
        let score = tame(self.consider_all(&act.considerations, cast, stream));
        (score, act.threshold.map_or(score.min(1.0), |threshold| f64::from(score >= threshold)))
    }

    pub(super) fn bark_term(&self, term: BarkTerm, cast: &Cast<'_>) -> Value<'_> {
        let (who, place) = (cast.person, self.venue(cast));
        match term {
            BarkTerm::Room => Value::Number(self.room_mood(place)),
            BarkTerm::Said(line) => Value::Bool(self.social(who).said.get(line).is_some()),
            BarkTerm::Practice(wanted) => Value::Bool(self.practices(place).any(|(id, _)| *id == wanted)),
            BarkTerm::Role(wanted) => {
                let mut roles = self.practices(place).filter_map(|practice| self.role(who, practice, place));
                Value::Bool(roles.any(|role| role.id == wanted))
            }
        }
    }
}
