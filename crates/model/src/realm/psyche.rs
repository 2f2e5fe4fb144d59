//! Readings of mood, stress, memory and belief. With the module off, everyone is middling and blank.

use smallvec::SmallVec;

use super::Realm;
use crate::collections::Ordered;
use crate::id::{EmotionId, FactId, FeelingId, PersonId};
use crate::settings::Knob;
use crate::state::{Claim, HeldFeeling, Matter, Memory, Stress};

/// The mood of anyone while `modules.psyche` is off.
const MIDDLING: f64 = 0.5;

impl Realm {
    /// Each copy that has yet to run out.
    pub fn feelings(&self, who: PersonId) -> impl Iterator<Item = &HeldFeeling> {
        let (now, on) = (self.now(), self.settings.modules.psyche);
        self.social(who).psyche.feelings.iter().filter(move |held| on && now < held.until)
    }

    /// Each feeling that they hold, with what its copies add up to.
    pub fn felt(&self, who: PersonId) -> SmallVec<[(FeelingId, f64); 8]> {
        let (mut felt, mut next_copy) = (SmallVec::<[(FeelingId, f64); 8]>::new(), 0.0);
        for held in self.feelings(who) {
            let feeling = &self.defs.feelings[held.feeling];
            match felt.last_mut().filter(|(last, _)| *last == held.feeling) {
                Some((_, sum)) => *sum += next_copy,
                None => {
                    next_copy = feeling.weight;
                    felt.push((held.feeling, next_copy));
                }
            }
            next_copy *= feeling.stack_mul.unwrap_or(self.settings.psyche.stack_mul);
        }
        felt
    }

    /// From 0 to 1.
    pub fn mood(&self, who: PersonId) -> f64 {
        if !self.settings.modules.psyche {
            return MIDDLING;
        }
        let feelings: f64 = self.felt(who).iter().map(|(_, weight)| weight).sum();
        let feelings = feelings * self.knob(self.person(who), Knob::Feelings);
        (self.settings.psyche.base + feelings - self.want(who)).clamp(0.0, 1.0)
    }

    /// What their needs take off their mood.
    pub fn want(&self, who: PersonId) -> f64 {
        let (person, core) = (self.person(who), &self.settings.core);
        let hours = (self.now() - person.needs_at).hours();
        let (mut sum, mut count) = (0.0, 0.0);
        for (id, need) in person.needs.iter().filter(|(id, _)| self.state.names.is_live(*id)) {
            (sum, count) = (sum + self.defs.needs[id].urgency(need.after(hours), core), count + 1.0);
        }
        if count > 0.0 { 2.0 * self.settings.psyche.need_weight * sum / count } else { 0.0 }
    }

    /// The strongest, if any is strong enough to show. Of equals, the one declared first.
    pub fn emotion(&self, who: PersonId) -> Option<EmotionId> {
        let (person, psyche) = (self.person(who), &self.settings.psyche);
        let of_feelings =
            self.felt(who).into_iter().map(|(id, weight)| (self.defs.feelings[id].emotion, weight.abs()));
        let of_needs = self.defs.needs.iter().map(|(id, need)| {
            (need.emotion, (person.need(id, self.now()) - psyche.need_emotion) * psyche.need_emotion_weight)
        });
        let mut strengths = crate::collections::Sparse::<EmotionId, f64>::default();
        for (emotion, strength) in of_feelings.chain(of_needs).filter(|(_, strength)| *strength > 0.0) {
            emotion.into_iter().for_each(|emotion| *strengths.entry(emotion) += strength);
        }
        let shown = strengths.iter().filter(|(_, strength)| **strength > psyche.emotion_floor);
        let strongest = shown.reduce(|best, next| if next.1 > best.1 { next } else { best });
        strongest.map(|(emotion, _)| emotion).filter(|_| self.settings.modules.psyche)
    }

    /// The name of their emotion, or `fine`.
    pub fn emotion_name(&self, who: PersonId) -> &str {
        self.emotion(who).map_or("fine", |emotion| &self.state.names[emotion])
    }

    /// Both parts as they are now.
    pub fn stress_parts(&self, who: PersonId) -> Stress {
        let (Stress { short, long, at }, psyche) = (self.social(who).psyche.stress, &self.settings.psyche);
        let halved = |part: f64, half_life: f64| {
            if part == 0.0 { 0.0 } else { part * libm::exp2(-(self.now() - at).minutes() / half_life) }
        };
        Stress {
            short: halved(short, psyche.stress_short),
            long: halved(long, psyche.stress_long),
            at: self.now(),
        }
    }

    /// From 0 to 1.
    pub fn stress(&self, who: PersonId) -> f64 {
        let (Stress { short, long, .. }, psyche) = (self.stress_parts(who), &self.settings.psyche);
        let stress = short * psyche.stress_short_weight + long * psyche.stress_long_weight;
        if self.settings.modules.psyche { stress.min(1.0) } else { 0.0 }
    }

    /// As it is now, after fading by the hour. A core memory stays at its importance.
    pub fn memory_strength(&self, who: PersonId, memory: &Memory) -> f64 {
        let hours = (self.now() - memory.faded_at).hours() * self.knob(self.person(who), Knob::Forgetting);
        if memory.core {
            memory.importance
        } else {
            memory.strength * libm::pow(self.settings.psyche.memory_decay, hours)
        }
    }

    /// The positions of those of their memories that are `wanted`, strongest first.
    pub fn strongest_memories(&self, who: PersonId, wanted: impl Fn(&Memory) -> bool) -> Vec<usize> {
        let memories =
            self.social(who).psyche.memories.iter().enumerate().filter(|(_, memory)| wanted(memory));
        let mut ranked =
            Vec::from_iter(memories.map(|(index, memory)| (self.memory_strength(who, memory), index)));
        ranked.order_by(|a, b| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)));
        ranked.into_iter().map(|(_, index)| index).collect()
    }

    /// What they believe a fact to be, if they have any belief about it.
    pub fn believed(&self, who: PersonId, key: FactId) -> Option<&crate::fact::Fact> {
        match &self
            .social(who)
            .psyche
            .belief(Matter::Fact(key))
            .filter(|_| self.settings.modules.psyche)?
            .claim
        {
            Claim::Fact(_, value) => Some(&**value),
            Claim::Deed { .. } => None,
        }
    }

    /// Whether a claim is true. `None` if the world has no such fact, or the claim names no doer.
    pub fn is_true(&self, claim: &Claim) -> Option<bool> {
        match claim {
            Claim::Fact(key, value) => self
                .state
                .facts
                .get(*key)
                .filter(|fact| **fact != Default::default())
                .map(|fact| *fact == **value),
            Claim::Deed { denied: true, .. } => Some(false),
            Claim::Deed { deed, blamed, .. } => blamed.map(|blamed| deed.actor == Some(blamed)),
        }
    }
}
