//! What people would say, what is going on in a room, and how a social act would go.

use fateloom_model::id::PersonId;
use fateloom_model::input::{Resolve, Say};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Prompt, Utterance};
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// A line as someone would say it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LineView {
    /// Who says it.
    pub speaker: Name,
    /// Its id, for a game that has its own words or recordings.
    pub line: Name,
    /// Its words, or its id if it has none.
    pub text: Name,
    /// In a bark, the real seconds to wait before showing it.
    pub delay: f64,
}

/// The air of a place.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RoomView {
    /// From 0 to 1.
    pub mood: f64,
    /// Those going on there now.
    pub practices: Vec<PracticeView>,
}

/// A practice that is going on.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PracticeView {
    /// Its id.
    pub id: Name,
    /// What it is called.
    pub label: Name,
    /// What it adds to the mood of the room.
    pub tone: f64,
    /// Each person there who has a role in it, with that role.
    pub roles: Vec<(Name, Name)>,
}

/// A social act that has had its answer.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SocialActView {
    /// Which.
    pub act: Name,
    /// Who asked.
    pub person: Name,
    /// Whom.
    pub other: Name,
    /// What the one asked made of it.
    pub score: f64,
    /// Whether the answer was yes.
    pub accepted: bool,
    /// When.
    pub minute: f64,
}

impl World {
    /// The line that this input would have someone say, if any fits.
    ///
    /// # Errors
    /// If it names something unknown, or someone who is away.
    pub fn line(&self, say: &Say) -> Result<Option<LineView>, Mistake> {
        let (speaker, _, line) = self.realm().line_for(say)?;
        Ok(line.map(|line| self.line_view(speaker, line, 0.0)))
    }

    /// What `person` would answer if `other` said this line to them.
    ///
    /// # Errors
    /// If the line is unknown, or either person is unknown or away.
    pub fn reply(&self, person: &str, other: &str, line: &str) -> Result<Option<LineView>, Mistake> {
        let realm = self.realm();
        let prompt = Prompt::new(realm.find_active(person)?, Some(realm.find_active(other)?), None);
        let reply = realm.reply(realm.state.names.find(line)?, &prompt);
        Ok(reply.map(|line| self.line_view(prompt.speaker, line, 0.0)))
    }

    /// What two people would say in passing, in view or not.
    ///
    /// # Errors
    /// If either is unknown or away.
    pub fn bark(&self, person: &str, other: &str) -> Result<Vec<LineView>, Mistake> {
        let (realm, gap) = (self.realm(), self.realm().settings.barks.bark_gap);
        let pair = [realm.find_active(person)?, realm.find_active(other)?];
        let lines = realm.bark(pair, |who| self.stage.barking.cooling(realm, who)).into_iter().enumerate();
        Ok(lines.map(|(turn, (speaker, line))| self.line_view(speaker, line, turn as f64 * gap)).collect())
    }

    /// The mood of a place, its practices and who has which role.
    ///
    /// # Errors
    /// If the place is unknown.
    pub fn room(&self, place: &str) -> Result<RoomView, Mistake> {
        let (realm, place) = (self.realm(), self.realm().find_place(place)?);
        let practices = realm.practices(place).map(|each @ (id, practice)| {
            let role = |who| Some((realm.name(who), realm.name(realm.role(who, each, place)?.id)));
            let roles = realm.people_in(place).filter_map(role).collect();
            PracticeView { id: realm.name(*id), label: practice.label.clone(), tone: practice.tone, roles }
        });
        Ok(RoomView { mood: realm.room_mood(place), practices: practices.collect() })
    }

    /// The chance that this social act would get a yes.
    ///
    /// # Errors
    /// If the act is unknown, or either person is unknown or away.
    pub fn social_odds(&self, resolve: &Resolve) -> Result<f64, Mistake> {
        let realm = self.realm();
        let pair = [realm.find_active(&resolve.person)?, realm.find_active(&resolve.other)?];
        let mut stream = realm.person(pair[1]).luck.peek(Purpose::Query).stream();
        Ok(realm.weigh_act(realm.state.names.find(&resolve.act)?, pair, &mut stream).1)
    }

    /// The latest social acts, oldest first.
    pub fn social_acts(&self) -> Vec<SocialActView> {
        let realm = self.realm();
        let views = realm.state.askings.iter().map(|asking| SocialActView {
            act: realm.name(asking.act),
            person: realm.name(asking.asker),
            other: realm.name(asking.asked),
            score: asking.score,
            accepted: asking.accepted,
            minute: asking.at.minutes(),
        });
        views.collect()
    }

    fn line_view(&self, speaker: PersonId, Utterance { line, text }: Utterance, delay: f64) -> LineView {
        LineView { speaker: self.realm().name(speaker), line: self.realm().name(line), text, delay }
    }
}
