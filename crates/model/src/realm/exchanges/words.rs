//! The words of a turn. They are chosen only for a game that listens, so they leave nothing in the state.

use super::Utterance;
use crate::expr::Subject;
use crate::name::{Name, fill};
use crate::realm::Realm;
use crate::state::exchanges::{Exchange, Gist};

impl Realm {
    /// From the first of `<topic>.<step>`, `<kind>.<step>` and `exchanges.<step>` that has a line.
    pub fn words(&self, exchange: &Exchange, said: &Utterance<'_>) -> Option<Name> {
        let (repertoire, barks) = (&self.defs.repertoire, &self.defs.barks);
        let of_topic = said.topic.map(|topic| &repertoire.topics[topic].lines);
        let sources = of_topic.into_iter().chain([&repertoire.kinds[said.kind].lines, &repertoire.lines]);
        let line = sources.filter_map(|lines| lines[exchange.remark as usize]).find_map(|topic| {
            let choose =
                |avoid: &[_]| self.line_on(said.speaker, said.hearer, topic, exchange.turn.into(), avoid);
            let best = choose(&[])?;
            // What was said before is not kept, so equally good lines are taken in rotation to avoid repeats.
            let is_peer = |id: &_| barks.lines[*id].specificity == barks.lines[best.line].specificity;
            let mut peers = Vec::from_iter(barks.by_topic[topic].iter().copied().filter(is_peer));
            peers.remove(rotation(exchange, said) % peers.len());
            Some(choose(&peers).filter(|next| is_peer(&next.line)).unwrap_or(best))
        })?;
        let subject = said.gist.map(|gist| self.gist_words(gist));
        Some(fill(&line.text, &[("subject", subject.as_deref().unwrap_or("that"))]).into())
    }

    /// Whom or what a topic is about, for a reader.
    pub fn gist_words(&self, gist: &Gist) -> Name {
        match (gist, Subject::keep(self.gist_value(gist))) {
            (Gist::Action(action), _) => {
                fill(&self.defs.actions[*action].label, &[("target", "someone")]).into()
            }
            (_, subject) => subject.map(|subject| self.subject_name(&subject)).unwrap_or_default(),
        }
    }
}

/// Goes up by one from a member to the next, and from a topic or a round to the next.
fn rotation(exchange: &Exchange, said: &Utterance<'_>) -> usize {
    let seat = exchange.people().position(|who| who == said.speaker).unwrap_or(0);
    let round = if said.topic.is_some() {
        exchange.raised.len() * 2
    } else {
        exchange.turn as usize / exchange.members.len()
    };
    (exchange.began.minutes() as u16) as usize + seat + round
}
