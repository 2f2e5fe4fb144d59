//! The ways out of where someone is, and the odds of what they might try.

use fateloom_model::check::Odds;
use fateloom_model::collections::Ordered;
use fateloom_model::event::{EventKind, Happening};
use fateloom_model::expr::Effect;
use fateloom_model::id::PersonId;
use fateloom_model::input::Input;
use fateloom_model::map::{Direction, DoorState, Exit};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::state::Person;
use fateloom_sim::{Sim, inputs};
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// One direction of a link.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LinkView {
    /// Where it leads.
    pub to: Name,
    /// Which way.
    pub direction: Option<Direction>,
    /// Other words for it.
    pub keywords: Vec<Name>,
    /// What someone who looks that way sees.
    pub about: Option<Name>,
    /// How long it takes.
    pub minutes: f64,
    /// The endurance that going through it needs and costs.
    pub cost: f64,
    /// `swim` or `climb`, if it cannot be walked.
    pub skill: Option<Name>,
    /// Of swimming, climbing, picking or finding it, from 0 to 250.
    pub difficulty: u32,
    /// How its door stands, if it has one.
    pub door: Option<DoorState>,
    /// The item that locks and unlocks that.
    pub key: Option<Name>,
    /// Whether it has to be found.
    pub hidden: bool,
}

/// A link as one person would find it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExitView {
    /// What to give as the `exit` of an input: its direction, or else the place that it leads to.
    pub exit: Name,
    /// Where it leads, and what stands in it.
    #[serde(flatten)]
    pub link: LinkView,
    /// Their chance of swimming or climbing it, if it takes that.
    pub chance: Option<f64>,
}

impl World {
    /// The exits that someone knows of where they are, those of the places around it included.
    ///
    /// # Errors
    /// If they are unknown, away or gone.
    pub fn exits(&self, person: &str) -> Result<Vec<ExitView>, Mistake> {
        let realm = self.realm();
        let person = realm.person(realm.find_active(person)?);
        let mut known = Vec::from_iter(
            realm.exits(person.footing(realm.now())).filter(|exit| realm.knows(person, *exit)),
        );
        known.order_by_key(|exit| (exit.direction.is_none(), exit.direction));
        Ok(known.into_iter().map(|exit| seen_by(realm, person, exit)).collect())
    }

    /// The exits, in order, by which someone would go to a place. None if they have no way there.
    ///
    /// A player's route has no swim or climb in it. A mind's may, if the risk seems worth it to them.
    ///
    /// # Errors
    /// If the person is unknown, away or gone, or the place unknown or removed.
    pub fn route(&self, person: &str, place: &str) -> Result<Option<Vec<ExitView>>, Mistake> {
        let realm = self.realm();
        let person = realm.person(realm.find_active(person)?);
        let way = realm.way(person, person.footing(realm.now()), realm.find_place(place)?);
        Ok(way.map(|way| way.exits.iter().copied().map(|exit| seen_by(realm, person, exit)).collect()))
    }

    /// The odds of the check that an input would lead to now, or none if it would lead to no check.
    /// For an `act`, that is the check at its end.
    ///
    /// Nothing is changed, and nothing is given away about the roll. Asking about a `search` does give
    /// away whether there is something to find.
    ///
    /// # Errors
    /// If [`World::apply`] would refuse the input.
    pub fn odds(&self, input: impl Into<Input>) -> Result<Option<Odds>, Mistake> {
        let mut spare = Sim::new(self.realm().clone());
        spare.unheard.fill(true);
        spare.unheard[EventKind::Checked as usize] = false;
        let input = input.into().checked()?;
        inputs::apply(&mut spare, &input)?;
        let at_once = spare.events.into_iter().find_map(|event| match event.what {
            Happening::Checked { attempt, .. } => Some(attempt.odds),
            _ => None,
        });
        Ok(match &input {
            Input::Act(act) => {
                at_once.or_else(|| closing_odds(&spare.realm, spare.realm.state.names.get(&act.person)?))
            }
            _ => at_once,
        })
    }
}

/// The odds, as they stand, of the check that will end someone's act.
fn closing_odds(realm: &Realm, who: PersonId) -> Option<Odds> {
    let person = realm.person(who);
    let intent = person.activity.intent().filter(|_| realm.settings.modules.checks)?;
    let Effect::Check { test, .. } = realm.defs.actions[intent.action].then.first()? else { return None };
    let cast = Cast { target: intent.target, place: Some(intent.place), ..Cast::of(who) };
    let mut stream = person.luck.peek(Purpose::Query).stream();
    Some(realm.attempt(person, &realm.trial(test, &cast, &mut stream), &mut stream).odds)
}

pub(super) fn link(realm: &Realm, exit: Exit) -> LinkView {
    let link = realm.link(exit);
    LinkView {
        to: realm.name(exit.to),
        direction: exit.direction,
        keywords: link.keywords.to_vec(),
        about: link.about.clone(),
        minutes: link.length.minutes(),
        cost: realm.move_cost(exit),
        skill: realm.crossing(exit).map(|trial| realm.name(trial.skill)),
        difficulty: link.difficulty,
        door: realm.door(exit),
        key: link.door.and_then(|door| door.key).map(|key| realm.name(key)),
        hidden: link.hidden,
    }
}

fn seen_by(realm: &Realm, person: &Person, exit: Exit) -> ExitView {
    ExitView {
        exit: exit.direction.map_or_else(|| realm.name(exit.to), |direction| direction.to_string().into()),
        link: link(realm, exit),
        chance: realm.crossing(exit).map(|trial| realm.chance(person, &trial)),
    }
}
