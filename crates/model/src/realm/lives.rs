//! Readings of ages, families and genomes.

use smallvec::SmallVec;

use super::{Cast, Realm};
use crate::collections::{Ordered, is_listed};
use crate::defs::Profile;
use crate::expr::{LifeTerm, Value};
use crate::id::{DistrictId, PersonId, PlaceId, StageId};
use crate::mistake::Mistake;
use crate::names::Names;
use crate::settings::Lifecycle;
use crate::state::lives::{Genome, Life, Openings};

/// An age this close to a birthday has reached it, whatever rounding has done.
const NEARLY: f64 = 1e-9;

/// The stages that the settings name, so that play looks up no names.
#[derive(Clone, Debug)]
pub(super) struct Stages {
    /// Each with the age at which it begins, youngest first.
    ladder: Vec<(f64, StageId)>,
    pairing: Vec<StageId>,
}

impl Stages {
    pub fn new(settings: &Lifecycle, names: &Names) -> Self {
        let rungs = settings.stages.iter().filter_map(|(name, from)| Some((from.0, names.get(name)?)));
        let mut ladder: Vec<_> = rungs.collect();
        ladder.order_by(|a, b| a.0.total_cmp(&b.0));
        Self { ladder, pairing: settings.pair_stages.iter().filter_map(|name| names.get(name)).collect() }
    }
}

impl Realm {
    /// What is kept of their family, genome and departure, whether or not the modules are on.
    pub fn life(&self, who: PersonId) -> &Life {
        &self.social(who).life
    }

    /// In years. With `lifecycle` off, nobody ages.
    pub fn age(&self, profile: &Profile) -> f64 {
        let lifecycle = &self.settings.lifecycle;
        match (self.settings.modules.lifecycle, profile.ageless) {
            (false, _) => profile.age,
            (true, true) => lifecycle.age_unknown,
            (true, false) => profile.age + (self.now() - profile.aged_at).minutes() / lifecycle.year,
        }
    }

    /// For one of the departed, their age when they went.
    pub fn age_of(&self, who: PersonId) -> f64 {
        self.life(who).departure.as_ref().map_or_else(|| self.age(&self.person(who).profile), |it| it.age)
    }

    /// Someone's profile with their age as it is now.
    pub fn aged_profile(&self, who: PersonId) -> Profile {
        let profile = &*self.person(who).profile;
        Profile { age: self.age(profile), aged_at: self.now(), ..profile.clone() }
    }

    /// The last that an age in years has reached. `None` before the first, or with `lifecycle` off.
    pub fn stage_at(&self, age: f64) -> Option<StageId> {
        let reached = self.stages.ladder.iter().rfind(|(from, _)| age + NEARLY >= *from);
        reached.map(|(_, stage)| *stage).filter(|_| self.settings.modules.lifecycle)
    }

    /// By their age now, or for one of the departed, when they went.
    pub fn stage(&self, who: PersonId) -> Option<StageId> {
        self.stage_at(self.age_of(who))
    }

    /// Whether they are here, unpartnered, at a stage for it, and not a player.
    pub fn is_single(&self, who: PersonId) -> bool {
        self.partner(who).is_none()
            && self.person(who).is_active()
            && !self.person(who).profile.player
            && self.stage(who).is_some_and(|stage| is_listed(&self.stages.pairing, stage))
    }

    /// Whether nothing but their feelings keeps two from pairing by themselves.
    pub fn are_a_match(&self, one: PersonId, other: PersonId) -> bool {
        self.is_single(one)
            && self.is_single(other)
            && (self.age_of(one) - self.age_of(other)).abs() <= self.settings.lifecycle.pair_gap
            && self.may_court(one, other)
    }

    /// Refuses a couple of whom either is under age, or who are of one blood.
    pub fn check_couple(&self, one: PersonId, other: PersonId) -> Result<(), Mistake> {
        let [first, second] = [one, other].map(|who| self.aged_profile(who));
        self.settings.relations.check_grown([&first, &second])?;
        if self.share_blood(one, other) {
            return Err(Mistake::impossible(format!("{} and {} are close kin", first.name, second.name)));
        }
        Ok(())
    }

    /// Whether they are first cousins or closer.
    pub fn share_blood(&self, one: PersonId, other: PersonId) -> bool {
        let theirs: SmallVec<[PersonId; 8]> = self.forebears(other).collect();
        self.forebears(one).any(|forebear| is_listed(&theirs, forebear))
    }

    /// Whether they share blood, or once shared a household.
    pub(super) fn are_family(&self, one: PersonId, other: PersonId) -> bool {
        one != other
            && (is_listed(&self.life(one).old_household, other)
                || is_listed(&self.life(other).old_household, one)
                || self.share_blood(one, other))
    }

    /// Themselves, their parents and their grandparents.
    fn forebears(&self, who: PersonId) -> impl Iterator<Item = PersonId> {
        let parents = |who| self.person(who).profile.parents.iter().copied();
        [who].into_iter().chain(parents(who)).chain(parents(who).flat_map(parents))
    }

    /// Those who remain.
    pub fn children(&self, who: PersonId) -> impl Iterator<Item = PersonId> {
        self.life(who).children.iter().copied().filter(|child| self.remains(*child))
    }

    /// Those of their household and family who share their home, in order of id.
    pub fn housemates(&self, who: PersonId) -> Vec<PersonId> {
        let profile = &self.person(who).profile;
        let household = self.household(who).into_iter().flat_map(|household| self.members(household));
        let siblings = profile.parents.iter().flat_map(|parent| self.children(*parent));
        let family = siblings.chain(self.children(who)).chain(profile.parents.iter().copied());
        let is_housemate = |other: &PersonId| {
            *other != who && self.remains(*other) && self.person(*other).profile.home == profile.home
        };
        let mut all: Vec<_> = household.chain(family).chain(self.partner(who)).filter(is_housemate).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Whoever has now what was theirs: they themselves, or their heir, or their heir's.
    #[inline]
    pub fn successor(&self, mut who: PersonId) -> PersonId {
        // An heir outlasts the one they follow, so this cannot go round in a circle.
        while !self.remains(who)
            && let Some(heir) = self.life(who).departure.as_ref().and_then(|departure| departure.heir)
        {
            who = heir;
        }
        who
    }

    /// The grown district that a place is in, with `None` for the pack's own town.
    pub fn grown_district(&self, place: PlaceId) -> Option<DistrictId> {
        let outermost = self.place(self.layout.outward(place).last().unwrap_or(place));
        outermost.copy_of.and(outermost.district)
    }

    /// The vacant posts and empty homes of the place's grown district, or else of the pack's own town.
    pub fn openings_near(&self, place: PlaceId) -> Option<&Openings> {
        self.state.lives.openings.get(&self.grown_district(place))
    }

    /// `None` if they have none, or `genetics` is off.
    pub fn genome(&self, who: PersonId) -> Option<&Genome> {
        self.life(who).genome.as_deref().filter(|_| self.settings.modules.genetics)
    }

    pub(super) fn life_term(&self, term: LifeTerm, cast: &Cast<'_>) -> Value<'_> {
        use Value::{Bool, Null, Number, Text};

        let who = cast.person;
        let open = |count: fn(&Openings) -> usize| self.openings_near(self.venue(cast)).map_or(0, count);
        match term {
            LifeTerm::Essential => Bool(self.person(who).profile.essential),
            LifeTerm::Stage => self.stage(who).map_or(Null, |stage| Text(&self.state.names[stage])),
            LifeTerm::InStage(stage) => Bool(self.stage(who) == Some(stage)),
            LifeTerm::Married => Bool(self.partner(who).is_some()),
            LifeTerm::Children => Number(self.children(who).count() as f64),
            LifeTerm::Housemates => Number(self.housemates(who).len() as f64),
            LifeTerm::SeeksWork => Bool(self.life(who).seeks_work),
            LifeTerm::Match => Bool(cast.target.is_some_and(|other| self.are_a_match(who, other))),
            LifeTerm::Vacancies => Number(open(|openings| openings.posts.len()) as f64),
            LifeTerm::EmptyHomes => Number(open(|openings| openings.homes.len()) as f64),
            LifeTerm::Gene(gene) => {
                self.genome(who).and_then(|genome| genome.shows.get(gene)).map_or(Null, |shows| Text(shows))
            }
            LifeTerm::Carries(gene, allele) => {
                let copies = self.genome(who).and_then(|genome| genome.copies.get(gene));
                Bool(copies.is_some_and(|copies| is_listed(copies, allele)))
            }
            LifeTerm::Look(look) => {
                self.genome(who).and_then(|genome| genome.looks.get(look)).map_or(Null, |it| Number(*it))
            }
        }
    }
}
