//! Why someone did something, and why not something else.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::fmt;

use fateloom_model::choice::{Exclusion, Layer, Occasion};
use fateloom_model::collections::Ordered;
use fateloom_model::id::{ActionId, PersonId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_sim::Sim;
use fateloom_sim::decide::{self, Record, Weighed};
use schemars::JsonSchema;
use serde::Serialize;

use super::planner::{self, PlanView};
use crate::error::Error;
use crate::timeline::Position;
use crate::world::{World, time_of};

/// One time that someone weighed their options.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Decision {
    /// Who.
    pub person: Name,
    /// When.
    pub minute: f64,
    /// What made them think.
    pub occasion: Occasion,
    /// The action that they came away doing or heading for. None if they found nothing to do.
    pub picked: Option<Name>,
    /// Whether that is what they were doing already.
    pub carried_on: bool,
    /// The outcome in a sentence.
    pub reason: String,
    /// Every option: by rank and then weight, with those that were ruled out last.
    pub options: Vec<OptionView>,
    /// The plan that they came away with, or that came to nothing, with the routes that it weighed.
    pub plan: Option<PlanView>,
}

/// One thing that someone could have done.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct OptionView {
    /// What.
    pub action: Name,
    /// Where. None if it was ruled out before any place was looked at.
    pub place: Option<Name>,
    /// At whom.
    pub target: Option<Name>,
    /// What called for it.
    pub layer: Layer,
    /// Only options of the highest rank enter the draw.
    pub rank: f64,
    /// How much it drew them.
    pub weight: f64,
    /// Its odds in the draw.
    pub chance: f64,
    /// Whether it won.
    pub picked: bool,
    /// The base, then each factor that is not 1, by name. They multiply to the weight.
    pub parts: Vec<(Name, f64)>,
    /// What each need adds to the base. The rest of the base is appeal, and 1 for being required.
    pub needs: Vec<(Name, f64)>,
    /// Why it was ruled out, if it was.
    pub excluded: Option<Exclusion>,
    /// The condition, factor or lingering effect that ruled it out.
    pub because: Option<Name>,
}

/// Where an action would stand if someone were free to choose now.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WhyNot {
    /// Who.
    pub person: Name,
    /// What.
    pub action: Name,
    /// What stands in its way.
    pub verdict: Verdict,
    /// The verdict in a sentence.
    pub reason: String,
    /// The action at each of its places, best first.
    pub options: Vec<OptionView>,
    /// The best of the other options.
    pub rival: Option<OptionView>,
}

/// What stands in an action's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "WhyNotVerdict")]
#[non_exhaustive]
pub enum Verdict {
    /// It cannot be done at all.
    Excluded,
    /// Something of a higher rank comes first.
    Outranked,
    /// Others of its rank weigh so much more that it misses the draw.
    Outweighed,
    /// Nothing: it would be in the draw.
    Possible,
}

impl World {
    /// Someone's latest decision, with every option and factor.
    ///
    /// Unless they are [watched](World::watch), it is recovered by replaying from a snapshot.
    ///
    /// # Errors
    /// If they are unknown, or have decided nothing within the history.
    pub fn why(&self, person: &str) -> Result<Decision, Error> {
        self.why_at(person, self.minute())
    }

    /// Someone's latest decision at or before `minute`, or now if that is sooner.
    ///
    /// # Errors
    /// As for [`World::why`], or if `minute` is not a time.
    pub fn why_at(&self, person: &str, minute: f64) -> Result<Decision, Error> {
        let time = time_of(minute)?;
        let goal = if time < self.realm().now() { Position::end_of(time) } else { self.position() };
        self.recall(self.realm().state.names.find(person)?, goal, 1)
            .pop()
            .ok_or_else(|| Error::NoDecision(person.into()))
    }

    /// Someone's last `core.decisions` decisions, or those within the history. The latest is last.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn decisions(&self, person: &str) -> Result<Vec<Decision>, Mistake> {
        let count = self.realm().settings.core.decisions as usize;
        Ok(self.recall(self.realm().state.names.find(person)?, self.position(), count))
    }

    /// Starts or stops keeping someone's decisions as they are made, so that asking needs no replay.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn watch(&mut self, person: &str, watched: bool) -> Result<(), Mistake> {
        let who = self.realm().state.names.find(person)?;
        if watched {
            self.sim.watched.entry(who).or_default();
        } else {
            self.sim.watched.remove(&who);
        }
        Ok(())
    }

    /// Weighs an action against everything else, as if the person were free to choose now.
    ///
    /// # Errors
    /// If the person is unknown or not in the world, or the action is unknown.
    pub fn why_not(&self, person: &str, action: &str) -> Result<WhyNot, Mistake> {
        let realm = self.realm();
        let (who, id): (_, ActionId) = (realm.find_active(person)?, realm.state.names.find(action)?);
        let all = views(realm, &decide::survey(realm, who, id), |_| false);
        let (options, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|option| option.action == action);
        let rival = others.into_iter().next().filter(|rival| rival.excluded.is_none());

        let best =
            options.first().ok_or_else(|| Mistake::impossible(format!("`{action}` was not weighed")))?;
        let chance: f64 = options.iter().map(|option| option.chance).sum();
        let (verdict, reason) = match &rival {
            _ if best.excluded.is_some() => {
                (Verdict::Excluded, format!("It is ruled out: {}.", Obstacle(best)))
            }
            Some(rival) if rival.rank > best.rank => (
                Verdict::Outranked,
                format!(
                    "`{}` comes first: it has rank {:.2} ({}), and this only {:.2}.",
                    rival.action, rival.rank, rival.layer, best.rank
                ),
            ),
            Some(rival) if chance == 0.0 => (
                Verdict::Outweighed,
                format!(
                    "It misses the draw: `{}` weighs {:.3}, and this only {:.3}.",
                    rival.action, rival.weight, best.weight
                ),
            ),
            _ => (
                Verdict::Possible,
                format!("Nothing stands in its way: its chance would be {:.0}%.", chance * 100.0),
            ),
        };
        Ok(WhyNot { person: person.into(), action: action.into(), verdict, reason, options, rival })
    }

    /// Someone's last `count` decisions up to `goal`.
    fn recall(&self, who: PersonId, goal: Position, count: usize) -> Vec<Decision> {
        let kept = self.sim.watched.get(&who).into_iter().flatten().filter(|record| record.at <= goal.time);
        let mut records: VecDeque<Record> = kept.cloned().collect();
        if records.len() < count
            && self.realm().person(who).decided_at.is_some()
            && !self.timeline.snapshots.is_empty()
        {
            records = self.replay_decisions(who, goal, count);
        }
        records
            .iter()
            .skip(records.len().saturating_sub(count))
            .map(|record| decision(self.realm(), who, record))
            .collect()
    }

    /// Replays one stretch between snapshots after another, latest first, until there are enough.
    fn replay_decisions(&self, who: PersonId, mut goal: Position, count: usize) -> VecDeque<Record> {
        let mut spare = Sim::new(self.realm().clone());
        spare.unheard.fill(true);
        let mut records = VecDeque::new();
        let mut decided_by = self.realm().person(who).decided_at;
        for snapshot in self.timeline.snapshots.iter().rev() {
            if !snapshot.position.is_by(goal) {
                continue;
            }
            if decided_by.is_some_and(|time| time >= snapshot.position.time) {
                spare.watched.insert(who, VecDeque::new());
                self.timeline.tape.rehearse(&mut spare, snapshot, goal);
                let mut earlier = spare.watched.remove(&who).unwrap_or_default();
                earlier.append(&mut records);
                records = earlier;
            }
            if records.len() >= count {
                break;
            }
            goal = snapshot.position;
            decided_by = snapshot.decided_by(who);
        }
        records
    }
}

fn decision(realm: &Realm, who: PersonId, record: &Record) -> Decision {
    let kept = record.before.intent().filter(|_| record.carried_on);
    // A plan that goes on, or is resumed, does so in place of whatever was drawn.
    let followed = record
        .plan
        .as_ref()
        .filter(|plan| record.drawn.is_none_or(|choice| choice.intent.action != plan.task));
    let drawn = record.drawn.filter(|_| followed.is_none());
    let won = |option: &Weighed| drawn.as_ref().is_some_and(|choice| option.is(choice));
    let options = views(realm, &record.options, won);
    let contenders = options.iter().filter(|option| option.chance > 0.0).count();
    let reason = match options.iter().find(|option| option.picked) {
        Some(won) if contenders == 1 => {
            format!("It was the only option in the draw at rank {:.2} ({}).", won.rank, won.layer)
        }
        Some(won) => format!(
            "It won a draw among {contenders} at rank {:.2} ({}), with a chance of {:.0}%.",
            won.rank,
            won.layer,
            won.chance * 100.0
        ),
        None if followed.is_some() => {
            format!("Nothing outranked their plan at {:.2}.", followed.map_or(0.0, |plan| plan.rank))
        }
        None if record.carried_on => {
            format!("Nothing outranked it at {:.2} ({}).", record.before.rank, record.before.layer)
        }
        None => "Every option was ruled out.".to_owned(),
    };
    Decision {
        person: realm.name(who),
        minute: record.at.minutes(),
        occasion: record.occasion,
        picked: (followed.map(|plan| plan.task))
            .or(drawn.as_ref().map(|choice| &choice.intent).or(kept).map(|intent| intent.action))
            .map(|action| realm.name(action)),
        carried_on: record.carried_on || followed.is_some(),
        plan: record.plan.as_ref().map(|plan| planner::plan(realm, plan)),
        reason,
        options,
    }
}

fn views(realm: &Realm, options: &[Weighed], won: impl Fn(&Weighed) -> bool) -> Vec<OptionView> {
    let view = |option: &Weighed| OptionView {
        action: realm.name(option.action),
        place: option.place.map(|place| realm.name(place)),
        target: option.target.map(|target| realm.name(target)),
        layer: option.layer,
        rank: option.rank,
        weight: option.weight,
        chance: option.chance,
        picked: won(option),
        parts: option.parts.clone(),
        needs: option.needs.iter().map(|(need, worth)| (realm.name(*need), *worth)).collect(),
        excluded: option.excluded.as_ref().map(|(why, _)| *why),
        because: option.excluded.as_ref().and_then(|(_, because)| because.clone()),
    };
    let mut views: Vec<OptionView> = options.iter().map(view).collect();
    views.order_by(best_first);
    views
}

fn best_first(a: &OptionView, b: &OptionView) -> Ordering {
    let by_standing = a.excluded.is_some().cmp(&b.excluded.is_some());
    by_standing.then(b.rank.total_cmp(&a.rank)).then(b.weight.total_cmp(&a.weight))
}

struct Obstacle<'a>(&'a OptionView);

impl fmt::Display for Obstacle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.excluded.iter().try_for_each(|why| write!(f, "{why}"))?;
        self.0.because.iter().try_for_each(|because| write!(f, " ({because})"))?;
        self.0.place.iter().try_for_each(|place| write!(f, " at `{place}`"))
    }
}
