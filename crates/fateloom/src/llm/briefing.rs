//! What a model is told about the speaker. It holds only what they know, so a lie that they were told
//! reads as the truth.

use fateloom_model::collections::Ordered;
use fateloom_model::id::{LineTopicId, PersonId, VerbId};
use fateloom_model::input::Say;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::{fill, spaced};
use fateloom_model::realm::Realm;
use fateloom_model::state::{Belief, Claim, Source};

use super::Prompt;
use crate::inspect::provenance;
use crate::view::{Description, LineView, PsycheView};
use crate::world::World;

impl World {
    /// What to ask a model, for someone to say this in their own words. The topic can be any text.
    ///
    /// # Errors
    /// If either person is unknown or away.
    pub fn prompt(&self, say: &Say) -> Result<Prompt, Mistake> {
        let (realm, modules) = (self.realm(), &self.realm().settings.modules);
        let mut request = say.clone();
        request.topic.take_if(|topic| realm.state.names.get::<LineTopicId>(topic).is_none());
        let written = self.line(&request)?;
        let who = realm.find_active(&say.person)?;
        let listener = say.listener.as_ref().map(|listener| realm.find_active(listener)).transpose()?;

        let mut lines = self.outward(&self.describe(&say.person)?);
        if modules.psyche {
            lines.extend(inward(realm, &self.psyche(&say.person)?));
            lines.extend(convictions(realm, who, listener));
        }
        lines.extend(listener.into_iter().flat_map(|listener| company(realm, who, listener)));
        lines.extend(errand(say, written.as_ref()));
        Ok(Prompt {
            text: lines.join("\n"),
            speaker: say.person.clone(),
            listener: say.listener.clone(),
            written,
            style: None,
            flags: Vec::new(),
            timeout_ms: realm.settings.llm.timeout_ms,
            enabled: modules.llm,
        })
    }

    fn outward(&self, person: &Description) -> Vec<String> {
        let job = person.job.iter().map(|job| format!(", {}", spaced(job)));
        let who = format!(
            "You are {}, aged {}{}. {}",
            person.glance.name,
            person.age.floor(),
            String::from_iter(job),
            person.about
        );
        let traits = person.traits.iter().map(|(name, level)| format!("{name} {level:.1}"));
        let wants = person.needs.iter().filter(|need| need.level > self.realm().settings.llm.wants);
        let lines = [
            Some(who.trim_end().to_owned()),
            listed("Your traits, from 0 to 1", traits),
            Some(format!("It is {}. You are {}.", self.date(self.minute()), person.glance.doing)),
            listed("Your pressing needs", wants.map(|need| need.label.to_string())),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn inward(realm: &Realm, psyche: &PsycheView) -> impl Iterator<Item = String> {
    let mood = ["wretched", "low", "even", "good", "high"][((psyche.mood * 5.0) as usize).min(4)];
    let mut feelings = Vec::from_iter(psyche.feelings.iter().map(|feeling| feeling.label.to_string()));
    feelings.sort();
    feelings.dedup();
    let memories = psyche.memories.iter().take(realm.settings.llm.memories as usize);
    let lines = [
        Some(format!("Your mood is {mood}, and you seem {}.", psyche.emotion)),
        listed("You feel", feelings),
        listed("You remember", memories.map(|memory| memory.words.clone())),
    ];
    lines.into_iter().flatten()
}

fn convictions(realm: &Realm, who: PersonId, listener: Option<PersonId>) -> impl Iterator<Item = String> {
    let mut beliefs = Vec::from_iter(realm.social(who).psyche.beliefs.iter().rev());
    let is_of_listener =
        |belief: &Belief| belief.claim.accusation().is_some_and(|(_, blamed)| Some(blamed) == listener);
    beliefs.order_by_key(|belief| !is_of_listener(belief));
    beliefs.into_iter().take(realm.settings.llm.beliefs as usize).map(move |belief| {
        let source = match (belief.chain.last(), belief.source()) {
            (Some(telling), _) => format!("{} told you", realm.person(telling.teller).profile.name),
            (None, Source::Saw) => "you saw it".to_owned(),
            (None, Source::Told) => "you heard it".to_owned(),
            (None, Source::Assumed) => "you suppose so".to_owned(),
            (None, _) => "you know it".to_owned(),
        };
        let is_private = match belief.claim {
            Claim::Fact(key, _) => {
                realm.name(key).starts_with('@') || realm.state.rumors.secrets.contains_key(&key)
            }
            Claim::Deed { .. } => false,
        };
        let discretion = if belief.silenced || is_private { " Keep this to yourself." } else { "" };
        format!("You believe {} ({source}).{discretion}", provenance::of_claim(realm, &belief.claim))
    })
}

fn company(realm: &Realm, who: PersonId, listener: PersonId) -> impl Iterator<Item = String> {
    let (modules, name) = (&realm.settings.modules, &realm.person(listener).profile.name);
    let file = realm.social(who).psyche.files.get(listener).filter(|_| modules.psyche);
    let deeds = file.into_iter().flat_map(|file| file.counts.iter());
    let lines = [
        Some(format!("You are speaking to {name}.")),
        modules
            .relations
            .then(|| format!("Your regard for them, from -1 to 1, is {:.1}.", realm.regard(who, listener))),
        listed(
            "What you have seen them do",
            deeds.map(|(verb, count)| format!("{} × {count}", deed_words(realm, *verb))),
        ),
    ];
    lines.into_iter().flatten()
}

/// "stole from someone".
fn deed_words(realm: &Realm, verb: VerbId) -> String {
    match realm.defs.verbs.get(verb).filter(|verb| !verb.says.is_empty()) {
        Some(verb) => fill(&verb.says, &[("target", "someone"), ("subject", "something")]),
        None => spaced(&realm.name(verb)),
    }
}

fn errand(say: &Say, written: Option<&LineView>) -> impl Iterator<Item = String> {
    let lines = [
        say.topic.as_ref().map(|topic| format!("The topic is: {topic}")),
        written.map(|line| format!("You might say something like: {}", line.text)),
        Some(
            "Answer with one or two sentences of speech alone, with no name, narration or quotation marks."
                .to_owned(),
        ),
    ];
    lines.into_iter().flatten()
}

fn listed(heading: &str, items: impl IntoIterator<Item = String>) -> Option<String> {
    let items = Vec::from_iter(items);
    (!items.is_empty()).then(|| format!("{heading}: {}.", items.join("; ")))
}
