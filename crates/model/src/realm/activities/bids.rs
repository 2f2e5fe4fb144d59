//! Whether someone may start a venture. Inputs and queries ask the same questions here.

use super::Crew;
use crate::defs::Goal;
use crate::defs::activities::{Charting, Denial, Settling};
use crate::id::{Id, PartyRoleId, PersonId, PlaceId, SkillId, VentureId};
use crate::input::Undertake;
use crate::mistake::{Cause, Mistake};
use crate::random::{Purpose, Stream};
use crate::realm::{Cast, Realm, suffices};
use crate::state::activities::{Member, OrderStatus, Run, Stage};
use crate::state::economy::{Holder, Party};

/// What someone asks to do, with its names looked up.
#[derive(Clone, Copy, Debug)]
pub struct Bid {
    /// For an order, the one that fills it.
    pub venture: VentureId,
    /// The number of the order on the board, if it is for one.
    pub order: Option<u64>,
    /// Who asks, with the role and skill that they would go by.
    pub member: Member,
    /// Whom it is done to. `None` if it takes nobody, or none was named and nobody there fits.
    pub target: Option<PersonId>,
    /// Where it would be done: where they stand, or where their party musters.
    pub place: PlaceId,
}

/// A refusal with a code that a game can match on, as well as its words.
pub fn deny(denial: Denial, why: impl Into<String>) -> Mistake {
    Cause::Denied { denial, why: why.into() }.into()
}

fn unavailable<T>(why: String) -> Result<T, Mistake> {
    Err(deny(Denial::ActivityUnavailable, why))
}

impl Realm {
    /// Looks up what an input names, without asking whether it can be done.
    pub fn find_bid(&self, input: &Undertake) -> Result<Bid, Mistake> {
        if !self.settings.modules.activities {
            return Err(Mistake::impossible("`modules.activities` is off"));
        }
        let who = self.find_person(&input.person).map_err(|mistake| mistake.under("person"))?;
        let (venture, order) =
            self.find_venture(&input.venture).map_err(|mistake| mistake.under("venture"))?;
        let activity = self.name(self.template(venture).activity);
        if let Some(asked) = input.activity.as_ref().filter(|asked| **asked != activity) {
            let why = format!("`{}` is of the type `{activity}`, not `{asked}`", input.venture);
            return Err(deny(Denial::ActivityNotFound, why).under("activity"));
        }
        let role = input.role.as_ref().map(|role| self.state.names.find(role)).transpose();
        let target = input.target.as_ref().map(|target| self.find_person(target)).transpose();
        let (role, target) = (
            role.map_err(|mistake| mistake.under("role"))?,
            target.map_err(|mistake| mistake.under("target"))?,
        );
        Ok(self.bid(who, venture, order, role, target))
    }

    /// Fills in the role and target that are not given.
    pub fn bid(
        &self,
        who: PersonId,
        venture: VentureId,
        order: Option<u64>,
        role: Option<PartyRoleId>,
        target: Option<PersonId>,
    ) -> Bid {
        let (place, def) = (self.person(who).footing(self.now()), self.template(venture));
        let (role, skill) = if def.has_roles() {
            self.calling(who, role, self.called_for(order))
        } else {
            (None, def.skill())
        };
        let member = Member { person: who, role, skill, modifier: None, toll: 0 };
        let mut bid = Bid { venture, order, member, target: None, place };
        if def.target.is_some() {
            let mut around = self.people_around(place).iter().copied();
            bid.target = target.or_else(|| around.find(|other| self.unfit_target(&bid, *other).is_none()));
        }
        bid
    }

    /// The role and the skill of it that they are best at, among those asked for.
    fn calling(
        &self,
        who: PersonId,
        role: Option<PartyRoleId>,
        skill: Option<SkillId>,
    ) -> (Option<PartyRoleId>, Option<SkillId>) {
        let roles = self.defs.activities.roles.iter().filter(|(id, _)| role.is_none_or(|role| role == *id));
        let pairs = roles.flat_map(|(id, role)| role.skills.iter().map(move |skill| (id, *skill)));
        let merit = |each: SkillId| (skill == Some(each), self.skill_level(self.person(who), each));
        let best = pairs.reduce(|best, next| if merit(next.1) > merit(best.1) { next } else { best });
        best.unzip()
    }

    fn find_venture(&self, reference: &str) -> Result<(VentureId, Option<u64>), Mistake> {
        let missing = |why: String| deny(Denial::ActivityNotFound, why);
        let Some(number) = reference.strip_prefix("order:") else {
            let found = self.state.names.find(reference);
            return found
                .map(|id| (id, None))
                .map_err(|mistake| Mistake { cause: missing(mistake.cause.to_string()).cause, ..mistake });
        };
        let found = number.parse().ok().and_then(|number| self.state.ventures.orders.get_key_value(&number));
        match found.filter(|(_, order)| self.template(order.venture).gate.is_some()) {
            Some((number, order)) if order.status != OrderStatus::Cancelled => {
                Ok((order.venture, Some(*number)))
            }
            _ => Err(missing(format!("there is no order `{number}` on the board"))),
        }
    }

    /// The party to which a bid hands a result, or `None` if it starts something new.
    pub fn admit(&self, bid: &Bid) -> Result<Option<&Run>, Mistake> {
        let who = bid.member.person;
        match self.run_of(who).filter(|run| (run.venture, run.order) == (bid.venture, bid.order)) {
            Some(run) if self.template(bid.venture).is_expedition() => {
                self.admit_result(run, who).map(|()| Some(run))
            }
            _ => {
                self.admit_order(bid)?;
                self.admit_member(bid)?;
                self.admit_party(bid.venture, 1).map(|()| None)
            }
        }
    }

    /// The same, with only the checks without which the state would be unsound.
    pub fn admit_regardless(&self, bid: &Bid) -> Result<Option<&Run>, Mistake> {
        let (who, is_expedition) = (bid.member.person, self.template(bid.venture).is_expedition());
        let is_open =
            |number| self.state.ventures.orders.get(&number).is_some_and(|it| it.status == OrderStatus::Open);
        match self.run_of(who) {
            None if bid.order.is_none_or(is_open) => Ok(None),
            Some(run)
                if is_expedition
                    && (run.venture, run.order) == (bid.venture, bid.order)
                    && run.stage == Stage::Mustering =>
            {
                Ok(Some(run))
            }
            _ => self.admit(bid),
        }
    }

    fn admit_result(&self, run: &Run, who: PersonId) -> Result<(), Mistake> {
        let name = &self.person(who).profile.name;
        if run.stage == Stage::Running {
            return unavailable(format!("{name} is in the middle of a phase"));
        }
        if run.stage == Stage::Mustering && run.members[0].person == who {
            return self.admit_departure(run);
        }
        if run.member(who).is_some_and(|member| member.modifier.is_some()) {
            return unavailable(format!("{name} has already played for this phase"));
        }
        Ok(())
    }

    /// Whether a party can set out. Anything may have happened since its members joined.
    fn admit_departure(&self, run: &Run) -> Result<(), Mistake> {
        let Run { venture, order, place, ref members, .. } = *run;
        self.admit_party(venture, members.len())?;
        self.admit_calling(order, members)?;
        // A party plays each phase in its own time, so it does not need everyone online at once.
        let mut present = members.iter().map(|member| member.person).filter(|who| !self.person(*who).offline);
        present.try_for_each(|who| self.admit_state(who))?;
        let leader = Bid { venture, order, member: members[0], target: None, place };
        self.admit_site(&leader)?;
        self.admit_terms(&leader)?;
        self.admit_means(venture, members, place)
    }

    fn admit_party(&self, venture: VentureId, members: usize) -> Result<(), Mistake> {
        let fewest = self.template(venture).party[0];
        if members < fewest as usize {
            return unavailable(format!("it takes a party of at least {fewest}"));
        }
        Ok(())
    }

    /// Whether the order is still open, and the bidder goes by the skill that it calls for. A bid for no
    /// order passes.
    pub fn admit_order(&self, bid: &Bid) -> Result<(), Mistake> {
        let Some((number, order)) = bid.order.and_then(|at| self.state.ventures.orders.get_key_value(&at))
        else {
            return Ok(());
        };
        match order.status {
            OrderStatus::Open if self.now() < order.deadline => self.admit_calling(bid.order, &[bid.member]),
            OrderStatus::Open | OrderStatus::Expired => {
                Err(deny(Denial::BoardOrderExpired, format!("order {number} has expired")))
            }
            _ => unavailable(format!("order {number} has been taken")),
        }
    }

    /// Whether one of them goes by the skill that an order calls for.
    fn admit_calling(&self, order: Option<u64>, members: &[Member]) -> Result<(), Mistake> {
        match order.zip(self.called_for(order)) {
            Some((number, skill)) if members.iter().all(|member| member.skill != Some(skill)) => {
                unavailable(format!("order {number} calls for {}", self.defs.skills[skill].label))
            }
            _ => Ok(()),
        }
    }

    fn called_for(&self, order: Option<u64>) -> Option<SkillId> {
        self.state.ventures.orders.get(&order?)?.skill
    }

    /// Whether one person can take part, here and now.
    pub fn admit_member(&self, bid: &Bid) -> Result<(), Mistake> {
        let who = bid.member.person;
        if let Some(run) = self.run_of(who) {
            let name = &self.person(who).profile.name;
            return unavailable(format!("{name} is already {}", self.template(run.venture).label));
        }
        self.admit_state(who)?;
        self.admit_site(bid)?;
        self.admit_terms(bid)?;
        self.admit_means(bid.venture, &[bid.member], bid.place)
    }

    fn admit_state(&self, who: PersonId) -> Result<(), Mistake> {
        let (person, name) = (self.person(who), &self.person(who).profile.name);
        if !person.is_active() {
            return unavailable(format!("{name} is away"));
        }
        if self.is_fighting(who) || self.is_down(who) {
            return unavailable(format!("{name} is in no state for it"));
        }
        Ok(())
    }

    fn admit_site(&self, bid: &Bid) -> Result<(), Mistake> {
        let (person, venture) = (self.person(bid.member.person), self.template(bid.venture));
        if !person.here().map_or(self.is_done_anywhere(bid.venture), |here| self.is_site(bid.venture, here)) {
            return unavailable(format!("it is done at {}", self.sites(&venture.at).join(" or ")));
        }
        Ok(())
    }

    /// Whether a venture can be started at a place.
    pub fn is_site(&self, venture: VentureId, place: PlaceId) -> bool {
        self.is_done_anywhere(venture)
            || self.template(venture).at.iter().any(|goal| self.matches(place, *goal))
    }

    fn is_done_anywhere(&self, venture: VentureId) -> bool {
        self.template(venture).at.is_empty() || self.settings.activities.anywhere
    }

    /// Whether a non-player would do it unprompted.
    pub fn is_willing(&self, bid: &Bid) -> bool {
        let who = bid.member.person;
        let cast = Cast { target: bid.target, place: Some(bid.place), ..Cast::of(who) };
        let key = self.person(who).luck.key.of(Purpose::Volunteering).nth(bid.venture.index() as u64);
        self.all_hold(&self.template(bid.venture).willing, cast, &mut key.nth_stream(self.now().0 as u64))
    }

    /// Whether the venture's own conditions hold.
    pub fn admit_terms(&self, bid: &Bid) -> Result<(), Mistake> {
        let (who, venture) = (bid.member.person, self.template(bid.venture));
        let (name, site) =
            (&self.person(who).profile.name, &self.place(self.routes.outermost(bid.place)).name);
        if let Some(skill) = bid.member.skill.filter(|skill| self.band(who, *skill) < venture.band) {
            return unavailable(format!(
                "it takes band {} in {}",
                venture.band, self.defs.skills[skill].label
            ));
        }
        let cast = Cast { target: bid.target, place: Some(bid.place), ..Cast::of(who) };
        if let Some(unmet) = self.first_unmet(&venture.when, cast, &mut self.asking(who)) {
            return unavailable(format!("it needs `{}`", unmet.text));
        }
        if venture.target.is_some() {
            let why = bid
                .target
                .map_or(Some("there is nobody here for it".into()), |it| self.unfit_target(bid, it));
            why.map_or(Ok(()), unavailable)?;
        } else if venture.settles() == Some(Settling::Lesson)
            && self.lesson_skill(who, None, venture).is_none()
        {
            return unavailable(format!("{name} has nothing to learn from it"));
        }
        if let Some(stage) = venture.charts {
            let (known, before) = (self.charting(who, bid.place), (stage as usize).checked_sub(1));
            if known >= Some(stage) {
                return unavailable(format!("{name} has already {} {site}", stage.name()));
            }
            if let Some(before) = before.map(|at| Charting::ALL[at]).filter(|before| known < Some(*before)) {
                return unavailable(format!("{site} has to be {} first", before.name()));
            }
        }
        match &venture.project {
            Some(project) if self.project_work(bid.venture, bid.place) >= project.needs => {
                unavailable(format!("that work at {site} is finished"))
            }
            _ => Ok(()),
        }
    }

    /// Whether each has the money and goods that it takes, once housemates before them have taken theirs.
    pub fn admit_means(&self, venture: VentureId, members: &[Member], place: PlaceId) -> Result<(), Mistake> {
        let venture = self.template(venture);
        let cost = |member: &Member| Crew { realm: self, venture, members: &[*member], place }.cost();
        for (index, member) in members.iter().enumerate() {
            let (who, price, house) = (member.person, cost(member), self.shared_purse(member.person));
            let is_housemate = |other: &&Member| house.is_some() && self.shared_purse(other.person) == house;
            let housemates = || members[..index].iter().filter(is_housemate);

            // Money comes from the shared purse first, and goods from the pantry last.
            let shared = house.map_or(0.0, |group| self.balance(Party::Group(group)).max(0.0));
            let spent = housemates().map(cost).sum::<f64>().min(shared);
            if price > 0.0 && !suffices(self.spendable(who) - spent, price) {
                let (name, price) = (&self.person(who).profile.name, (price * 100.0).ceil() / 100.0);
                return unavailable(format!("{name} cannot pay the {price} that it costs"));
            }
            for &(item, count) in &venture.uses {
                let own = |other: &Member| self.held_in_any_tier(Holder::Person(other.person), item);
                let taken: f64 = housemates().map(|other| (count - own(other)).max(0.0)).sum();
                if !suffices(self.at_hand(who, item) - taken, count) {
                    let each = if members.len() > 1 { " for each of the party" } else { "" };
                    return unavailable(format!("it takes {count} {}{each}", self.item_label(item)));
                }
            }
        }
        Ok(())
    }

    /// The modifier that they bring to a venture.
    pub fn modifier_for(
        &self,
        who: PersonId,
        venture: VentureId,
        score: Option<f64>,
    ) -> Result<f64, Mistake> {
        match (self.template(venture).minigame(), score) {
            (None, _) => Ok(1.0),
            _ if self.is_passive(who) => Ok(self.settings.activities.passive_modifier),
            (Some(_), Some(score)) => Ok(self.settings.activities.modifier(score)),
            (Some(game), None) => {
                Err(deny(Denial::MinigameRequired, format!("it takes a score from `{}`", game.name())))
            }
        }
    }

    /// Where a venture is done, in words.
    pub fn sites(&self, at: &[Goal]) -> Vec<String> {
        let site = |goal: &Goal| match *goal {
            Goal::Place(place) => self.place(place).name.to_string(),
            Goal::Tag(tag) => format!("a place tagged {}", self.name(tag)),
            Goal::Offer(action) => format!("a place that offers {}", self.name(action)),
        };
        at.iter().map(site).collect()
    }

    fn unfit_target(&self, bid: &Bid, other: PersonId) -> Option<String> {
        let (who, venture, name) =
            (bid.member.person, self.template(bid.venture), &self.person(other).profile.name);
        let cast = Cast { target: Some(other), place: Some(bid.place), ..Cast::of(who) };
        if other == who {
            return Some("it takes two different people".into());
        }
        if !(self.is_around(other, bid.place) && self.is_around(who, bid.place)) {
            return Some(format!("{name} is not here"));
        }
        if let Some(unmet) = self.first_unmet(venture.target.as_ref()?, cast, &mut self.asking(who)) {
            return Some(format!("it needs `{}`", unmet.text));
        }
        let is_idle = venture.settles() == Some(Settling::Lesson)
            && self.lesson_skill(who, Some(other), venture).is_none();
        is_idle.then(|| format!("there is nothing to teach {name}"))
    }

    /// For conditions, so that a query and the input that follows it get the same answer.
    pub(super) fn asking(&self, who: PersonId) -> Stream {
        self.person(who).luck.key.of(Purpose::Offering).nth_stream(self.now().0 as u64)
    }
}
