//! Carries out inputs.
//!
//! Each handler finds every name and makes every check before it changes anything, so that a
//! refused input leaves the world as it was.

mod activities;
mod attempts;
mod barks;
mod cast;
mod combat;
mod dialogue;
mod director;
mod economy;
mod exchanges;
mod harm;
mod illness;
mod lives;
mod map;
mod orders;
mod personal;
mod psyche;
mod relations;
mod rumor;
mod tuning;
mod world;

use fateloom_model::id::{Id, Kind, PersonId, PlaceId, SkillId};
use fateloom_model::input::Input;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::names::Names;
pub use tuning::{Pace, split_off_pace};

use self::attempts::Handling;
use crate::clock;
use crate::core::Sim;

type Outcome = Result<(), Mistake>;

/// `input` must have passed [`Input::checked`].
pub fn apply(sim: &mut Sim, input: &Input) -> Outcome {
    match input {
        Input::Tune(input) => tuning::tune(sim, input),

        Input::AddPerson(input) => cast::add(sim, input),
        Input::PatchPerson(input) => cast::patch(sim, input),
        Input::RemovePerson(input) => cast::remove(sim, input),
        Input::Promote(input) => cast::promote(sim, input),
        Input::SendAway(input) => cast::send_away(sim, input),
        Input::SetOffline(input) => cast::set_offline(sim, input),
        Input::Follow(input) => cast::follow(sim, input),

        Input::Direct(input) => orders::direct(sim, input),
        Input::Dismiss(input) => orders::dismiss(sim, input),
        Input::Act(input) => orders::act(sim, input),
        Input::Go(input) => orders::go(sim, input),
        Input::Put(input) => orders::put(sim, input),
        Input::Hold(input) => orders::hold(sim, input),
        Input::Release(input) => orders::release(sim, input),
        Input::AwaitArrivals(input) => orders::await_arrivals(sim, input),
        Input::Finish(input) => orders::finish(sim, input),
        Input::Fail(input) => orders::fail(sim, input),

        Input::SetVariable(input) => personal::set_variable(sim, input),
        Input::SetNeed(input) => personal::set_need(sim, input),
        Input::SetSkill(input) => personal::set_skill(sim, input),
        Input::Give(input) => personal::give(sim, input),
        Input::Train(input) => personal::train(sim, input),
        Input::Reward(input) => personal::reward(sim, input),
        Input::GiveWish(input) => personal::give_wish(sim, input),
        Input::GrantWish(input) => personal::grant_wish(sim, input),
        Input::Adjust(input) => personal::adjust(sim, input),
        Input::Linger(input) => personal::linger(sim, input),
        Input::Lift(input) => personal::lift(sim, input),
        Input::Cue(input) => personal::cue(sim, input),
        Input::TakeItem(input) => personal::take_item(sim, input),
        Input::DropItem(input) => personal::drop_item(sim, input),

        Input::Check(input) => attempts::check(sim, input),
        Input::Move(input) => attempts::pass(sim, &input.person, &input.exit, None),
        Input::Swim(input) => attempts::pass(sim, &input.person, &input.exit, Some(SkillId::SWIM)),
        Input::Climb(input) => attempts::pass(sim, &input.person, &input.exit, Some(SkillId::CLIMB)),
        Input::OpenDoor(input) => attempts::handle_door(sim, &input.person, &input.exit, Handling::Open),
        Input::CloseDoor(input) => attempts::handle_door(sim, &input.person, &input.exit, Handling::Close),
        Input::Unlock(input) => attempts::handle_door(sim, &input.person, &input.exit, Handling::Unlock),
        Input::Lock(input) => attempts::handle_door(sim, &input.person, &input.exit, Handling::Lock),
        Input::Pick(input) => attempts::pick(sim, input),
        Input::Search(input) => attempts::search(sim, input),
        Input::Flee(input) => attempts::flee(sim, input),

        Input::Feel(input) => psyche::feel(sim, input),
        Input::AddStress(input) => psyche::add_stress(sim, input),
        Input::Remember(input) => psyche::remember(sim, input),
        Input::Recall(input) => psyche::recall(sim, input),
        Input::Believe(input) => psyche::believe(sim, input),
        Input::Revise(input) => psyche::revise(sim, input),
        Input::Forget(input) => psyche::forget(sim, input),
        Input::Hush(input) => psyche::hush(sim, input),

        Input::AdjustTie(input) => relations::adjust_tie(sim, input),
        Input::AddSentiment(input) => relations::add_sentiment(sim, input),
        Input::JoinGroup(input) => relations::join_group(sim, input),
        Input::LeaveGroup(input) => relations::leave_group(sim, input),
        Input::SetPartner(input) => relations::set_partner(sim, input),
        Input::AddStanding(input) => relations::add_standing(sim, input),

        Input::Pair(input) => lives::pair(sim, input),
        Input::Birth(input) => lives::birth(sim, input),
        Input::Depart(input) => lives::depart(sim, input),
        Input::SetGenome(input) => lives::set_genome(sim, input),
        Input::Trigger(input) => director::trigger(sim, input),
        Input::Bump(input) => director::bump(sim, input),
        Input::DrawCard(input) => director::draw_card(sim, input),

        Input::AddHeat(input) => rumor::add_heat(sim, input),
        Input::Bribe(input) => rumor::bribe(sim, input),
        Input::Threaten(input) => rumor::threaten(sim, input),
        Input::Tell(input) => rumor::tell(sim, input),
        Input::Report(input) => rumor::report(sim, input),
        Input::Secret(input) => rumor::secret(sim, input),
        Input::Owe(input) => rumor::owe(sim, input),
        Input::Warn(input) => rumor::warn(sim, input),

        Input::Say(input) => barks::say(sim, input),
        Input::Resolve(input) => barks::resolve(sim, input),
        Input::StartTalk(input) => dialogue::start(sim, input),
        Input::Answer(input) => dialogue::answer(sim, input),
        Input::EndTalk(input) => dialogue::end(sim, input),
        Input::StartExchange(input) => exchanges::start(sim, input),
        Input::StrikeUp(input) => exchanges::strike_up(sim, input),
        Input::JoinExchange(input) => exchanges::join(sim, input),
        Input::EndExchange(input) => exchanges::end(sim, input),
        Input::SeeExchange(input) => exchanges::see(sim, input),
        Input::AddGrudge(input) => exchanges::add_grudge(sim, input),
        Input::SetFeud(input) => exchanges::set_feud(sim, input),
        Input::Reconcile(input) => exchanges::reconcile(sim, input),

        Input::Pay(input) => economy::pay(sim, input),
        Input::Rent(input) => economy::rent(sim, input),
        Input::Income(input) => economy::income(sim, input),
        Input::Restock(input) => economy::restock(sim, input),
        Input::Buy(input) => economy::buy(sim, input),
        Input::HandOver(input) => economy::hand_over(sim, input),

        Input::SetFact(input) => world::set_fact(sim, input),
        Input::Keep(input) => world::keep(sim, input),
        Input::Deed(input) => world::deed(sim, input),
        Input::Stimulus(input) => world::stimulus(sim, input),
        Input::Timer(input) => world::timer(sim, input),
        Input::Signal(input) => world::signal(sim, input),
        Input::Log(input) => world::log(sim, input),

        Input::Afflict(input) => illness::afflict(sim, input),
        Input::Cure(input) => illness::cure(sim, input),
        Input::Tend(input) => illness::tend(sim, input),
        Input::Hasten(input) => illness::hasten(sim, input),
        Input::Harm(input) => harm::harm(sim, input),
        Input::Strike(input) => harm::strike(sim, input),
        Input::SetTrap(input) => harm::set_trap(sim, input),
        Input::SpringTrap(input) => harm::spring_trap(sim, input),
        Input::Disarm(input) => harm::disarm(sim, input),
        Input::Taint(input) => harm::taint(sim, input),
        Input::SetNear(input) => harm::set_near(sim, input),

        Input::Spawn(input) => combat::sheets::spawn(sim, input),
        Input::SetSheet(input) => combat::sheets::set(sim, input),
        Input::StartFight(input) => combat::setup::start(sim, input),
        Input::BeginFight(input) => combat::setup::begin(sim, input),
        Input::EndFight(input) => combat::setup::end(sim, input),
        Input::JoinFight(input) => combat::setup::join(sim, input),
        Input::LeaveFight(input) => combat::setup::leave(sim, input),
        Input::Arrange(input) => combat::setup::arrange(sim, input),
        Input::SetObstacles(input) => combat::setup::set_obstacles(sim, input),
        Input::StepTo(input) => combat::turns::step(sim, input),
        Input::Attack(input) => combat::turns::attack(sim, input),
        Input::Defend(input) => combat::turns::defend(sim, input),
        Input::PickUp(input) => combat::turns::pick_up(sim, input),
        Input::EndTurn(input) => combat::turns::end(sim, input),
        Input::EnterDice(input) => combat::rulings::enter_dice(sim, input),
        Input::RollCritical(input) => combat::rulings::roll_critical(sim, input),
        Input::RuleCritical(input) => combat::rulings::rule_critical(sim, input),
        Input::Damage(input) => combat::rulings::damage(sim, input),
        Input::AddEffect(input) => combat::rulings::add_effect(sim, input),
        Input::LiftEffect(input) => combat::rulings::lift_effect(sim, input),

        Input::Undertake(input) => activities::undertake(sim, input),
        Input::Muster(input) => activities::muster(sim, input),
        Input::JoinParty(input) => activities::join_party(sim, input),
        Input::Abandon(input) => activities::abandon(sim, input),
        Input::SetPassive(input) => activities::set_passive(sim, input),
        Input::AwaitRulings(input) => activities::await_rulings(sim, input),
        Input::SettleVenture(input) => activities::settle_venture(sim, input),
        Input::SettlePhase(input) => activities::settle_phase(sim, input),
        Input::PostOrder(input) => activities::post_order(sim, input),
        Input::CancelOrder(input) => activities::cancel_order(sim, input),

        Input::AddPlace(input) => map::add(sim, input),
        Input::ChangePlace(input) => map::change(sim, input),
        Input::RemovePlace(input) => map::remove(sim, input),
        Input::Close(input) => map::close(sim, input),
        Input::Link(input) => map::link(sim, input),
        Input::Unlink(input) => map::unlink(sim, input),

        _ => Err(Mistake::impossible("this version of the engine cannot carry out this input")),
    }?;
    clock::work_off(sim);
    Ok(())
}

fn require_module(on: bool, module: &str) -> Outcome {
    if on { Ok(()) } else { Err(Mistake::impossible(format!("`modules.{module}` is off"))) }
}

/// Looks up the names in an input's fields. A mistake says which field it is in.
impl Sim {
    fn find<I: Id>(&self, field: &str, name: &str) -> Result<I, Mistake> {
        self.realm.state.names.find(name).map_err(|mistake| mistake.under(field))
    }

    fn find_person(&self, field: &str, name: &str) -> Result<PersonId, Mistake> {
        self.realm.find_person(name).map_err(|mistake| mistake.under(field))
    }

    /// Two different people, the second named in `field`.
    fn find_pair(&self, person: &str, field: &str, other: &str) -> Result<(PersonId, PersonId), Mistake> {
        let pair = (self.find_person("person", person)?, self.find_person(field, other)?);
        if pair.0 == pair.1 {
            Err(Mistake::impossible("it takes two different people").under(field))
        } else {
            Ok(pair)
        }
    }

    fn find_active(&self, field: &str, name: &str) -> Result<PersonId, Mistake> {
        self.realm.find_active(name).map_err(|mistake| mistake.under(field))
    }

    /// Someone who is at a place, rather than between two.
    fn find_standing(&self, name: &str) -> Result<PersonId, Mistake> {
        let who = self.find_active("person", name)?;
        self.require_upright(who)?;
        let Some(to) = self.person(who).activity.destination() else { return Ok(who) };
        let (name, to) = (&self.person(who).profile.name, &self.realm.place(to).name);
        Err(Mistake::impossible(format!("{name} is still on the way to {to}")))
    }

    fn find_place(&self, field: &str, name: &str) -> Result<PlaceId, Mistake> {
        self.realm.find_place(name).map_err(|mistake| mistake.under(field))
    }

    fn maybe_person(&self, field: &str, name: &Option<Name>) -> Result<Option<PersonId>, Mistake> {
        name.as_ref().map(|name| self.find_person(field, name)).transpose()
    }

    fn maybe_place(&self, field: &str, name: &Option<Name>) -> Result<Option<PlaceId>, Mistake> {
        name.as_ref().map(|name| self.find_place(field, name)).transpose()
    }

    /// Takes over `names`, which are the world's with any that an input coined.
    fn adopt_names(&mut self, names: Names) {
        let state = &mut self.realm.state;
        for &kind in Kind::ALL {
            let coined = names.since(kind, state.names.count(kind));
            state.coined = coined.fold(state.coined, |digest, name| digest.named(kind.noun()).named(name));
        }
        state.names = names;
    }
}
