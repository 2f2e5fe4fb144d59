//! Offers, starting and reading activities, and parties.

use fateloom::Name;
use fateloom::activities::{Offer, OrderStatus, Outlook, Stage};
use fateloom::input::{Abandon, JoinParty, Muster, Undertake};
use fateloom::minigames::Game;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::shapes::{Nothing, Numbered};
use super::surroundings::company;
use crate::clock::Millis;
use crate::limits::PAGE;
use crate::records::{self, Activity};
use crate::store::cells;
use crate::tickets::{self, Claims, Kind, Standing};
use crate::turn::Turn;
use crate::wire::{Code, Outcome, Stop};

/// Which activity.
#[derive(Deserialize, JsonSchema)]
pub struct ActivityChoice {
    /// Its type, as an offer has it.
    pub activity_type: Name,
    /// The venture or the order, as an offer has it.
    pub activity_ref_id: Name,
    /// Whom it is done to. Default: the first here who will do.
    target: Option<Name>,
    /// Their role in a fighting party. Default: the one that they are best at.
    role: Option<Name>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewActivity {
    #[serde(flatten)]
    choice: ActivityChoice,
    /// What its minigame earned. An activity that has none needs none.
    result_token: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct OddsQuestion {
    #[serde(flatten)]
    choice: ActivityChoice,
    /// From 0 to 1. Default: the odds in Passive Mode.
    score: Option<f64>,
}

#[derive(Deserialize, JsonSchema)]
pub struct ActivitiesBefore {
    /// Only those with a lower id than this.
    before: Option<u64>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewMember {
    /// The party's number.
    id: u64,
    /// Their role. Default: the one that they are best at.
    role: Option<Name>,
}

/// What a character can start now.
#[derive(Serialize, JsonSchema)]
pub struct OfferList {
    /// The pack's ventures, and then the board's orders.
    offers: Vec<ActivityOffer>,
}

/// Something that a character can start, or the phase that they can play for.
#[derive(Serialize, JsonSchema)]
struct ActivityOffer {
    /// Its type.
    activity_type: Name,
    /// The venture, or `order:N`.
    activity_ref_id: Name,
    /// As it would stand after "is".
    label: String,
    /// Its category, if it is an expedition.
    category: Option<Name>,
    /// What is played for it. With none, it takes no session.
    minigame: Option<Game>,
    /// The skill whose band counts.
    skill: Option<Name>,
    /// That band, from 0 to 6.
    skill_band: u8,
    /// Their role in a fighting party.
    role: Option<Name>,
    /// Whom it would be done to.
    target: Option<Name>,
    /// The phase that a result would be for, from 0.
    phase: u32,
    /// When an order expires, in Unix milliseconds.
    deadline_ms: Option<Millis>,
    /// What an order pays.
    reward: Option<f64>,
}

/// Up to twenty activities, or a hundred parties.
#[derive(Serialize, JsonSchema)]
pub struct ActivityList {
    /// Latest first.
    activities: Vec<Activity>,
}

impl ActivityChoice {
    /// The input that would start it, once its type is known to exist.
    pub fn input(&self, turn: &Turn) -> Outcome<Undertake> {
        if !turn.served.terms.activity_types.contains(&self.activity_type) {
            return Err(Code::InvalidRequest.because("activity_type: there is no such activity type"));
        }
        let mut input = Undertake::new(turn.me()?, &self.activity_ref_id).activity(&self.activity_type);
        (input.target, input.role) = (self.target.clone(), self.role.clone());
        Ok(input)
    }
}

/// What an input would start. A refusal says nothing of anyone who is not here.
pub fn admit(turn: &Turn, input: &Undertake) -> Outcome<Offer> {
    require_target(turn, input)?;
    let offer = turn.world().offer(input)?;
    require_anothers(turn, &offer.reference).map(|()| offer)
}

pub fn offers(turn: &mut Turn, _: Nothing) -> Outcome<OfferList> {
    let (offers, own) = (turn.world().offers(&turn.me()?)?, own_orders(turn));
    let offers =
        offers.into_iter().filter(|offer| !own.contains(&offer.reference)).map(|offer| ActivityOffer {
            label: turn.world().venture_label(&offer.venture),
            activity_type: offer.activity,
            activity_ref_id: offer.reference,
            category: offer.category,
            minigame: offer.minigame,
            skill: offer.skill,
            skill_band: offer.band,
            role: offer.role,
            target: offer.target,
            phase: offer.phase,
            deadline_ms: offer.deadline.and_then(|minute| turn.served.clock.time_of(minute)),
            reward: offer.reward,
        });
    Ok(OfferList { offers: offers.collect() })
}

pub fn odds(turn: &mut Turn, OddsQuestion { choice, score }: OddsQuestion) -> Outcome<Outlook> {
    let mut input = choice.input(turn)?;
    input.score = score.map(|score| score.clamp(0.0, 1.0).into());
    require_target(turn, &input)?;
    Ok(turn.world().outlook(&input)?)
}

pub fn start(turn: &mut Turn, NewActivity { choice, result_token }: NewActivity) -> Outcome<Activity> {
    let mut input = choice.input(turn)?;
    let ticket = result_token.map(|token| tickets::open(turn, &token, Kind::Result)).transpose()?;
    let paid_for = ticket.as_ref().and_then(|(_, standing)| standing.activity);
    if let Some((claims, _)) = &ticket {
        input.role = claims.role.clone();
    }
    // A client whose reply was lost learns from the refusal what its token paid for.
    let checked = admit(turn, &input).and_then(|offer| Ok((payment(&offer, ticket)?, offer)));
    let (payment, offer) = checked.map_err(|stop| match stop {
        Stop::Refused(refusal) => refusal.paid_for(paid_for).into(),
        failed => failed,
    })?;

    input.target = offer.target;
    input.score = payment.as_ref().and_then(|claims| claims.earned).map(|earned| earned.score.into());
    turn.apply(input)?;
    let activity = own(turn)?;
    if let Some(claims) = payment {
        tickets::spend(turn, &claims, Some(activity.id))?;
    }
    Ok(activity)
}

pub fn list(turn: &mut Turn, ActivitiesBefore { before }: ActivitiesBefore) -> Outcome<ActivityList> {
    let ids = turn.host.all(
        "SELECT activity FROM members WHERE character = ? AND activity < ? ORDER BY activity DESC LIMIT 20",
        cells![turn.caller, before.unwrap_or(u64::MAX)],
    )?;
    Ok(ActivityList { activities: ids.into_iter().map(|id| find(turn, id)).collect::<Outcome<_>>()? })
}

pub fn read(turn: &mut Turn, Numbered { id }: Numbered) -> Outcome<Activity> {
    let activity = find(turn, id)?;
    if turn.caller.as_ref().is_some_and(|me| activity.members.iter().all(|member| member.id != *me)) {
        return Err(Code::CharacterMismatch.because("that activity is another character's"));
    }
    Ok(activity)
}

pub fn leave(turn: &mut Turn, which: Numbered) -> Outcome<Nothing> {
    if read(turn, which)?.status == Stage::Settled {
        return Err(Code::ActivityUnavailable.because("that activity is over"));
    }
    turn.apply(Abandon::new(turn.me()?)).map(|()| Nothing {})
}

pub fn parties(turn: &mut Turn, _: Nothing) -> Outcome<ActivityList> {
    let forming = turn.world().ventures().into_iter().rev().filter(|run| run.status == Stage::Mustering);
    let mut activities = Vec::new();
    for run in forming.take(PAGE as usize) {
        activities.extend(records::find(turn, run.number)?.map(|id| find(turn, id)).transpose()?);
    }
    Ok(ActivityList { activities })
}

pub fn form_party(turn: &mut Turn, choice: ActivityChoice) -> Outcome<Activity> {
    let Undertake { person, venture, role, .. } = choice.input(turn)?;
    require_anothers(turn, &venture)?;
    let mut muster = Muster::new(person, venture);
    muster.role = role;
    turn.apply(muster)?;
    own(turn)
}

pub fn join_party(turn: &mut Turn, NewMember { id, role }: NewMember) -> Outcome<Activity> {
    let (party, me) = (find(turn, id)?, turn.me()?);
    let leader = party.members.first().filter(|leader| party.status == Stage::Mustering && leader.id != me);
    let leader =
        leader.ok_or_else(|| Code::ActivityUnavailable.because("that party has set out, or is their own"))?;
    let mut join = JoinParty::new(me, &leader.id);
    join.role = role;
    turn.apply(join)?;
    find(turn, id)
}

fn require_anothers(turn: &Turn, reference: &str) -> Outcome {
    let number = |text: &str| text.strip_prefix("order:")?.parse::<u64>().ok();
    if number(reference).is_some() && own_orders(turn).iter().any(|own| number(own) == number(reference)) {
        return Err(Code::ActivityUnavailable.because("nobody fills their own order"));
    }
    Ok(())
}

/// Posting one would be a way to a new deal at no cost. Someone who has joined a party for theirs plays on.
fn own_orders(turn: &Turn) -> Vec<Name> {
    let open = turn.world().board().into_iter().filter(|order| order.status == OrderStatus::Open);
    open.filter(|order| order.poster == turn.caller).map(|order| order.reference).collect()
}

fn require_target(turn: &Turn, input: &Undertake) -> Outcome {
    if input.target.as_ref().is_some_and(|target| !company(turn.world(), &input.person).contains(target)) {
        return Err(Code::ActivityUnavailable.because("target: there is no such person here"));
    }
    Ok(())
}

/// The result that pays for an offer, if it needs one.
fn payment(offer: &Offer, ticket: Option<(Claims, Standing)>) -> Outcome<Option<Claims>> {
    let Some(game) = offer.minigame else { return Ok(None) };
    match ticket {
        Some((_, standing)) if standing.is_used => Err(Code::TokenUsed.because("that result has been spent")),
        Some((claims, standing)) if standing.is_live && claims.is_for(offer) => Ok(Some(claims)),
        _ => Err(Code::MinigameRequired
            .because(format!("it takes a live result of `{game}` for this activity and phase"))),
    }
}

fn find(turn: &mut Turn, id: u64) -> Outcome<Activity> {
    records::read(turn, id)?.ok_or_else(|| Code::ActivityNotFound.because("there is no such activity"))
}

/// The one that the caller has just started or joined. Nothing settles in no time, so it is under way.
fn own(turn: &mut Turn) -> Outcome<Activity> {
    let id = records::under_way(turn, &turn.me()?)?;
    find(turn, id.ok_or_else(|| crate::Fault::Bug("an activity has begun without a record".into()))?)
}
