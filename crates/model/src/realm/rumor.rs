//! Readings of news: what is worth telling, and the odds of a report, a bribe or a threat.

use super::Realm;
use crate::defs::{Crime, Role};
use crate::id::{PersonId, VerbId};
use crate::settings::Knob;
use crate::state::{Belief, Claim, Repeat, Source};

impl Realm {
    /// What reports of their crimes have put on them, from 0 up. 0 with the module off.
    pub fn heat(&self, who: PersonId) -> f64 {
        if self.settings.modules.rumor { self.social(who).repute.heat } else { 0.0 }
    }

    /// One way only: those owed back do not count against them.
    pub fn favors_owed(&self, debtor: PersonId, creditor: PersonId) -> f64 {
        if self.settings.modules.rumor { self.social(debtor).repute.owes.or(creditor, 0.0) } else { 0.0 }
    }

    /// `None` for a verb that is lawful, or that the pack does not declare.
    pub fn crime(&self, verb: VerbId) -> Option<&Crime> {
        self.defs.verbs.get(verb)?.crime.as_ref()
    }

    /// A witness's count of the times that someone has done a thing, unless it has lapsed.
    pub fn repeat(&self, witness: PersonId, actor: PersonId, verb: VerbId) -> Repeat {
        let is_live = |repeat: &&Repeat| (self.now() - repeat.last).days() < self.settings.rumor.repeat_days;
        self.social(witness).repute.repeats.get((actor, verb)).filter(is_live).copied().unwrap_or_default()
    }

    /// The chance that a witness who has recognised `actor` reports what they did.
    pub fn report_chance(&self, witness: PersonId, actor: PersonId, verb: VerbId) -> f64 {
        let rumor = &self.settings.rumor;
        let chance = self.crime(verb).and_then(|crime| crime.report).unwrap_or(rumor.report_chance)
            * (0.5 + self.nature(witness, Role::Lawful))
            * (1.0 - (1.0 - self.nature(witness, Role::Courage)) * rumor.fear_weight)
            * (1.0 - self.regard(witness, actor).max(0.0) * rumor.loyalty)
            * (1.0
                - (self.familiarity(witness, actor) * rumor.familiar_report).min(rumor.familiar_report_max))
            * (1.0 + f64::from(self.repeat(witness, actor, verb).sightings) * rumor.repeat_report)
            * self.knob(self.person(witness), Knob::Reporting);
        chance.min(1.0)
    }

    /// The chance that a witness is silenced by a bribe of this size, or with none by a threat.
    pub fn silence_chance(&self, witness: PersonId, bribe: Option<f64>) -> f64 {
        let (rumor, nature) = (&self.settings.rumor, |role| self.nature(witness, role));
        let chance = match bribe {
            Some(amount) => {
                let tempted = nature(Role::Greed) * rumor.bribe_greed
                    + (amount / rumor.bribe_full).min(1.0) * rumor.bribe_money;
                rumor.bribe_base + tempted - nature(Role::Honesty) * rumor.bribe_honesty
            }
            None => {
                let afraid = (1.0 - nature(Role::Courage)) * rumor.scare_fear;
                rumor.scare_base + afraid - nature(Role::Honesty) * rumor.scare_honesty
            }
        };
        chance.clamp(0.0, 1.0)
    }

    /// Whether a report on record has `by` naming `accused` for this incident.
    pub fn has_reported(&self, by: PersonId, accused: PersonId, incident: u64) -> bool {
        let mut reports = self.state.rumors.reports.iter();
        reports.any(|report| (report.by, report.accused) == (by, accused) && report.deed.incident == incident)
    }

    /// How far the listener credits the teller, which grows with regard. Without `relations`, it is the same
    /// for all.
    pub fn trust(&self, listener: PersonId, teller: PersonId) -> f64 {
        let rumor = &self.settings.rumor;
        let trust = rumor.trust_base + self.regard(listener, teller) * rumor.trust_regard;
        // Not `clamp`, which panics if the two settings cross.
        if self.settings.modules.relations {
            trust.max(rumor.trust_min).min(rumor.trust_max)
        } else {
            rumor.trust_alone
        }
    }

    /// The belief that is most worth telling to this listener.
    pub fn news(&self, teller: PersonId, listener: PersonId) -> Option<&Belief> {
        let (rumor, mut best, mut most) = (&self.settings.rumor, None, 0.0);
        // From the freshest, so that few need the costly part of the sum.
        for belief in self.social(teller).psyche.beliefs.iter().rev() {
            let juiciness = match &belief.claim {
                Claim::Fact(..) => 1.0,
                Claim::Deed { deed, .. } if deed.severity.is_some() => rumor.juicy_crime,
                Claim::Deed { .. } => rumor.juicy_deed,
            };
            if juiciness * belief.strength > most && self.would_tell(teller, listener, belief) {
                let worth = juiciness
                    * belief.strength
                    * libm::pow(rumor.gossip_recency, (self.now() - belief.at).hours());
                (best, most) = if worth > most { (Some(belief), worth) } else { (best, most) };
            }
        }
        best.filter(|_| self.settings.modules.psyche)
    }

    /// Whether it is theirs to tell, and news to this listener.
    pub fn would_tell(&self, teller: PersonId, listener: PersonId, belief: &Belief) -> bool {
        let rumor = &self.settings.rumor;
        let is_fit = |claim: &Claim| match *claim {
            Claim::Deed { ref deed, blamed, .. } => {
                ![Some(listener), Some(teller)].contains(&blamed)
                    && deed.actor != Some(listener)
                    && (self.now() - deed.at).days() < rumor.news_days
            }
            Claim::Fact(key, _) if self.state.names[key].starts_with('@') => false,
            Claim::Fact(key, _) => self.state.rumors.secrets.get(&key).is_none_or(|secret| {
                ![teller, listener].contains(&secret.subject)
                    && self.regard(teller, secret.subject) < rumor.secret_spite
            }),
        };
        let is_shared = || {
            let held = self.social(listener).psyche.belief(belief.claim.matter());
            // Otherwise a liar would tell one listener the same lie at every meeting.
            let is_theirs = |held: &Belief| {
                held.chain.last().is_some_and(|last| last.teller == teller && last.shielded.is_some())
            };
            let underwent_it = |held: &Belief| {
                held.source() == Source::Saw
                    && held.claim.accusation().is_some_and(|(deed, _)| deed.receiver == Some(listener))
            };
            held.is_some_and(|held| held.claim == belief.claim || is_theirs(held) || underwent_it(held))
        };
        !belief.silenced
            && belief.chain.len() < rumor.max_hops as usize
            && is_fit(&belief.claim)
            && !is_shared()
    }
}
