//! How someone looks from outside.

use super::Realm;
use crate::body::Body;
use crate::choice::Layer;
use crate::id::{Id, PersonId, PlaceId};
use crate::name::Name;
use crate::state::{Activity, Doing};

impl Realm {
    /// `None` for someone away or gone.
    pub fn body(&self, who: PersonId) -> Option<Body> {
        let person = Some(self.person(who)).filter(|person| person.is_active())?;
        let companion = match person.activity.layer {
            Layer::Following => person.leader,
            _ => self.routine_entry(who).and_then(|(entry, _)| entry.companion),
        };
        Some(Body {
            person: self.name(who),
            name: person.profile.name.clone(),
            companion: companion.map(|companion| self.name(companion)),
            mood: Some(self.mood(who)),
            emotion: self.emotion(who).map(|emotion| self.name(emotion)),
            data: person.profile.data.clone(),
            ..self.figure(person.place, &person.activity)
        })
    }

    /// The id as the pack or an input spelled it.
    pub fn name(&self, id: impl Id) -> Name {
        self.state.names[id].clone()
    }

    /// A body with nobody in it.
    pub(super) fn figure(&self, place: PlaceId, activity: &Activity) -> Body {
        let mut body = Body {
            place: self.name(place),
            pose: "stand".into(),
            target: activity.intent().and_then(|intent| intent.target).map(|target| self.name(target)),
            layer: activity.layer,
            start: activity.start.minutes(),
            end: activity.end.minutes_if_ever(),
            progress: activity.end.minutes_if_ever().map_or(0.0, |_| activity.progress(self.now())),
            ..Body::default()
        };
        match activity.doing {
            Doing::Wait => {}
            Doing::Walk { to, intent, .. } => {
                body.pose = "walk".into();
                body.walking_to = Some(self.name(to));
                body.intended = intent.map(|intent| self.name(intent.action));
            }
            Doing::Act(act) => {
                body.pose = self.defs.actions[act.intent.action].pose.clone().unwrap_or(body.pose);
                body.action = Some(self.name(act.intent.action));
                body.slot = act.slot.map(|slot| self.name(slot));
            }
        }
        body
    }
}
