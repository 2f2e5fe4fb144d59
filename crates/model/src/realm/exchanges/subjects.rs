//! What a topic is about, when one person raises it with another.

use crate::defs::exchanges::SubjectSource;
use crate::expr::Value;
use crate::id::{ActionId, PersonId};
use crate::realm::Realm;
use crate::state::exchanges::Gist;
use crate::state::{Claim, Memory};

impl Realm {
    /// `None` if the speaker has nothing of the sort to bring up.
    pub fn gist(&self, source: SubjectSource, speaker: PersonId, hearer: PersonId) -> Option<Gist> {
        let (person, exchanges) = (self.person(speaker), &self.settings.exchanges);
        let strongest = |wanted: &dyn Fn(&Memory) -> bool| {
            let index =
                *self.strongest_memories(speaker, wanted).first().filter(|_| self.settings.modules.psyche)?;
            Some(Gist::Memory(self.social(speaker).psyche.memories[index].clone()))
        };
        match source {
            SubjectSource::News => self.news(speaker, hearer).map(|news| Gist::News(Box::new(news.clone()))),
            SubjectSource::Shared => {
                strongest(&|memory| memory.about == Some(hearer) || self.also_remembers(hearer, memory))
            }
            SubjectSource::Recent => {
                strongest(&|memory| (self.now() - memory.at).minutes() <= exchanges.recent_minutes)
            }
            SubjectSource::Loved => {
                let known = person.profile.instincts.iter().map(|(action, _)| action);
                let tried = known.chain(person.habits.iter().map(|(action, _)| action));
                let loves = tried.filter_map(|action| Some((action, self.love(speaker, action)?)));
                loves.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| Gist::Action(action))
            }
            SubjectSource::Doing => person.activity.act().map(|act| Gist::Action(act.intent.action)),
            SubjectSource::Place => person.here().map(Gist::Place),
            SubjectSource::Grudge => {
                let grudge = self.social(speaker).dealings.grudges.get(hearer)?;
                (self.grudge_strength(speaker, grudge) > 0.0)
                    .then(|| Gist::Grudge(hearer, grudge.reason().cloned()))
            }
        }
    }

    /// What the term `subject` reads: whom or where it is about, or else the id of what.
    pub fn gist_value(&self, gist: &Gist) -> Value<'_> {
        let names = &self.state.names;
        match gist {
            Gist::News(news) => match &news.claim {
                Claim::Fact(key, _) => Value::Text(&names[*key]),
                Claim::Deed { deed, blamed, .. } => {
                    blamed.map_or(Value::Text(&names[deed.verb]), Value::Person)
                }
            },
            Gist::Memory(memory) => memory.about.map_or(Value::Text(&names[memory.kind]), Value::Person),
            Gist::Action(action) => Value::Text(&names[*action]),
            Gist::Place(place) => Value::Place(*place),
            Gist::Grudge(against, _) => Value::Person(*against),
        }
    }

    /// Whether two memories are of the same thing.
    pub fn are_alike(&self, one: &Memory, other: &Memory) -> bool {
        one.kind == other.kind && (one.at - other.at).minutes().abs() <= self.settings.exchanges.share_window
    }

    pub(super) fn have_in_common(&self, gist: &Gist, one: PersonId, other: PersonId) -> bool {
        [one, other].into_iter().all(|who| match gist {
            Gist::Memory(memory) => self.also_remembers(who, memory),
            Gist::Action(action) => {
                self.person(who).activity.act().is_some_and(|act| act.intent.action == *action)
                    || self.love(who, *action).is_some()
            }
            Gist::News(_) | Gist::Place(_) | Gist::Grudge(..) => false,
        })
    }

    fn also_remembers(&self, who: PersonId, memory: &Memory) -> bool {
        self.social(who).psyche.memories.iter().any(|own| self.are_alike(own, memory))
    }

    /// How much they love an action, if they do.
    fn love(&self, who: PersonId, action: ActionId) -> Option<f64> {
        let person = self.person(who);
        let taste = person.profile.instincts.or(action, 1.0).max(self.habit(person, action));
        (taste > self.settings.exchanges.like_above).then_some(taste)
    }
}
