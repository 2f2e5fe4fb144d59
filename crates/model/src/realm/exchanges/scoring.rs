//! How a turn lands, luck aside, and the manner in which someone speaks.

use super::lean;
use crate::defs::exchanges::{ExchangeKind, Leanings, Rules, ScorePart};
use crate::expr::Subject;
use crate::fact::Fact;
use crate::id::{ExchangeId, Id, MannerId, PersonId, PlaceId, TopicId};
use crate::random::{Purpose, Stream};
use crate::realm::{Cast, Realm, Talkers};
use crate::state::exchanges::Gist;

/// All that bears on the score of a turn.
#[derive(Clone, Copy, Debug)]
pub struct Utterance<'a> {
    /// It gives the base score, and the rules for each side.
    pub kind: ExchangeId,
    /// Whose turn it is.
    pub speaker: PersonId,
    /// Whose side the score is read from.
    pub hearer: PersonId,
    /// The place in question for the rules.
    pub place: PlaceId,
    /// The mood of that place, from 0 to 1.
    pub room: f64,
    /// The speaker's. With `None`, manner adds nothing.
    pub manner: Option<MannerId>,
    /// What the hearer's taste is read for. With `None`, taste adds nothing.
    pub topic: Option<TopicId>,
    /// The very thing spoken of, which scores if the two have it in common.
    pub gist: Option<&'a Gist>,
}

impl Realm {
    /// The parts of a turn's score, from the hearer's side.
    pub fn score(&self, said: &Utterance<'_>, stream: &mut Stream) -> [(ScorePart, f64); 14] {
        let (weights, repertoire) = (&self.settings.exchanges, &self.defs.repertoire);
        let (Utterance { speaker, hearer, .. }, kind) = (*said, &repertoire.kinds[said.kind]);
        let topic = said.topic.map(|topic| self.topic_subject(topic));
        let heard = Cast {
            target: Some(speaker),
            place: Some(said.place),
            topic: topic.as_ref(),
            ..Cast::of(hearer)
        };

        let rules = self.sum_rules(&kind.listener, heard, stream)
            + self.sum_rules(&kind.speaker, heard.turned_to(speaker), stream)
            + kind
                .approach
                .map_or(0.0, |id| self.approach_score(Talkers { speaker, partner: hearer }, id, stream));
        let natures = self.leaning(hearer, &kind.listener_roles) + self.leaning(speaker, &kind.speaker_roles);
        let attraction = if kind.romantic { self.attraction(hearer, speaker) } else { 0.0 };
        let is_shared = said.gist.is_some_and(|gist| self.have_in_common(gist, speaker, hearer));
        let taste = said.topic.map_or(0.0, |id| self.sum_rules(&repertoire.topics[id].taste, heard, stream))
            + if is_shared { weights.share_fit } else { 0.0 };
        let manner =
            said.manner.map_or(0.0, |id| self.sum_rules(&repertoire.manners[id].lands, heard, stream));
        [
            (ScorePart::Base, kind.base),
            (ScorePart::Rules, rules),
            (ScorePart::Natures, natures),
            (ScorePart::Regard, self.regard(hearer, speaker) * weights.regard_weight),
            (ScorePart::Compatibility, self.compatibility(hearer, speaker) * weights.compat_weight),
            (ScorePart::Attraction, attraction * weights.attract_weight),
            (ScorePart::Mood, lean(self.mood(hearer)) * weights.mood_weight),
            (ScorePart::Room, lean(said.room) * weights.room_weight),
            (ScorePart::Needs, self.welcome(hearer, kind) * weights.need_weight),
            (ScorePart::Topic, taste * weights.topic_weight),
            (ScorePart::Manner, manner * weights.manner_weight),
            (ScorePart::Stress, -self.stress(hearer) * weights.stress_weight),
            (ScorePart::Animosity, -self.animosity(hearer, speaker) * weights.grudge_weight),
            (ScorePart::Row, -self.rowed(hearer, speaker) * weights.row_weight),
        ]
    }

    /// The relief that a kind would bring someone, weighted by urgency.
    pub fn welcome(&self, who: PersonId, kind: &ExchangeKind) -> f64 {
        let urgency = |need| {
            self.defs.needs[need].urgency(self.person(who).need(need, self.now()), &self.settings.core)
        };
        kind.relieves.iter().map(|(need, relief)| relief * urgency(*need)).sum()
    }

    /// The one that fits them best when with `other`. Of equals, the one declared first.
    pub fn manner(&self, who: PersonId, other: PersonId) -> Option<MannerId> {
        let (key, jitter) =
            (self.person(who).luck.nature().of(Purpose::Exchanging), self.settings.exchanges.manner_jitter);
        let (cast, mut best) = (Cast { target: Some(other), ..Cast::of(who) }, None);
        for (id, manner) in
            self.defs.repertoire.manners.iter().filter(|(id, _)| self.state.names.is_live(*id))
        {
            // The same stream every time, so that a quirk lasts and a query can foretell it.
            let mut stream = key.nth(u64::MAX).nth_stream(id.index() as u64);
            let quirk = stream.unit() * jitter;
            if self.all_hold(&manner.when, cast, &mut stream) {
                let suits = self.sum_rules(&manner.fit, cast, &mut stream) + self.leaning(who, &manner.roles);
                let fit = manner.base + suits + quirk;
                best = best.filter(|(_, most)| *most >= fit).or(Some((id, fit)));
            }
        }
        best.map(|(id, _)| id)
    }

    /// The sum of the amounts of those whose conditions all hold.
    pub fn sum_rules(&self, rules: &Rules, cast: Cast<'_>, stream: &mut Stream) -> f64 {
        rules.iter().filter(|(when, _)| self.all_hold(when, cast, stream)).map(|(_, amount)| amount).sum()
    }

    /// What the term `topic` reads.
    pub fn topic_subject(&self, topic: TopicId) -> Subject {
        Subject::Plain(Fact::Text(self.name(topic)))
    }

    fn leaning(&self, who: PersonId, leanings: &Leanings) -> f64 {
        leanings.iter().map(|(role, weight)| weight * lean(self.nature(who, *role))).sum()
    }
}
