//! How people spend their time, and where.

use std::collections::BTreeMap;

use fateloom_model::collections::{Filed, Table};
use fateloom_model::id::{ActionId, NeedId, PlaceId};
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::state::Doing;

use super::Report;

/// Counts of people seen, over all samples.
#[derive(Default)]
pub struct Survey {
    seen: u64,
    acting: Table<ActionId, u64>,
    walking: u64,
    waiting: u64,
    /// By hour of the day.
    present: BTreeMap<PlaceId, [u64; 24]>,
    samples: [u64; 24],
    peaks: Table<NeedId, f64>,
}

impl Survey {
    pub fn sample(&mut self, realm: &Realm) {
        let hour = realm.now().since_midnight().hours() as usize;
        self.samples[hour] += 1;
        for (_, person) in realm.state.people.iter().filter(|(_, person)| person.is_active()) {
            self.seen += 1;
            match person.activity.doing {
                Doing::Wait => self.waiting += 1,
                Doing::Walk { .. } => self.walking += 1,
                Doing::Act(act) => *self.acting.entry(act.intent.action) += 1,
            }
            if let Some(place) = person.here() {
                self.present.entry(realm.place(place).copy_of.unwrap_or(place)).or_default()[hour] += 1;
            }
        }
        self.note_peaks(realm);
    }

    pub fn note_peaks(&mut self, realm: &Realm) {
        for (_, person) in realm.state.people.iter().filter(|(_, person)| person.is_active()) {
            for (need, _) in person.needs.iter() {
                let peak = self.peaks.entry(need);
                *peak = peak.max(person.need(need, realm.now()));
            }
        }
    }

    /// A report with only the survey's figures filled in.
    pub fn report(&self, realm: &Realm) -> Report {
        let acting = self.acting.iter().map(|(action, count)| (realm.name(action), *count));
        let counts =
            acting.chain([(Name::from("(walking)"), self.walking), ("(waiting)".into(), self.waiting)]);
        let mean = |counts: &[u64; 24]| {
            std::array::from_fn(|hour| counts[hour] as f64 / self.samples[hour].max(1) as f64)
        };
        Report {
            shares: counts
                .filter(|(_, count)| *count > 0)
                .map(|(name, count)| (name, count as f64 / self.seen as f64))
                .filed(),
            occupancy: self.present.iter().map(|(place, counts)| (realm.name(*place), mean(counts))).filed(),
            peak_needs: self.peaks.iter().map(|(need, peak)| (realm.name(need), *peak)).filed(),
            ..Report::default()
        }
    }
}
