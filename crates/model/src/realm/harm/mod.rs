//! Readings of hurt, might, fear and danger. With the module off, everyone is whole and unafraid.

mod dangers;
mod usages;

pub use usages::{Mettle, Usages};

use super::exchanges::lean;
use super::{Cast, Realm};
use crate::choice::Layer;
use crate::defs::Role;
use crate::defs::harm::{Armory, Means, Stance};
use crate::expr::{HarmTerm, Value, tame};
use crate::id::{CourseId, ExchangeId, ItemId, PersonId};
use crate::random::Purpose;
use crate::settings::Knob;
use crate::state::harm::{Harm, Scars, Wrong};
use crate::state::{Belief, Source};

/// However hurt someone is, they keep this share of their might.
const LAST_GASP: f64 = 0.05;

impl Realm {
    /// `None` if there is no harm in this world.
    #[inline]
    pub fn armory(&self) -> Option<&Armory> {
        self.defs.armory.as_ref().filter(|_| self.usages.harms)
    }

    /// `None` for someone whom harm has left nothing, or if there is no harm in this world.
    #[inline]
    pub fn scars(&self, who: PersonId) -> Option<&Scars> {
        self.social(who).scars.as_deref().filter(|_| self.usages.harms)
    }

    /// Each open wound, with the harm behind it and what it adds to their hurt.
    pub fn wounds(&self, who: PersonId) -> impl Iterator<Item = (CourseId, &Harm, f64)> {
        self.cases(who).filter(|_| self.usages.harms).filter_map(|(id, case, phase)| {
            Some((id, case.harm.as_deref()?, self.case_severity(id, case) * phase.hurts))
        })
    }

    /// The sum over their open wounds: 0 if they are whole, and it can pass 1.
    pub fn hurt(&self, who: PersonId) -> f64 {
        self.wounds(who).fold(0.0, |sum, (.., hurt)| sum + hurt)
    }

    /// Whether they are lying where they were felled, by a harm or in a fight.
    #[inline]
    pub fn is_down(&self, who: PersonId) -> bool {
        self.person(who).activity.layer == Layer::Down
    }

    /// Whether they still want to get away, whatever they are doing.
    pub fn is_fleeing(&self, who: PersonId) -> bool {
        self.scars(who).and_then(|scars| scars.fleeing).is_some_and(|until| self.now() < until)
    }

    /// Whether an exchange of this kind goes blow by blow.
    #[inline]
    pub fn is_fight(&self, kind: ExchangeId) -> bool {
        self.usages.fights.contains(&kind)
            && self.settings.modules.illness
            && self.armory().is_some_and(|armory| !armory.wounds.is_empty())
    }

    /// From 0 to 1.
    pub fn mettle(&self, who: PersonId, side: Mettle) -> f64 {
        let own =
            self.usages.traits[side as usize].and_then(|name| self.person(who).profile.traits.get(name));
        own.copied().unwrap_or_else(|| match side {
            Mettle::Temper => self.nature(who, Role::Temper),
            Mettle::Courage => self.nature(who, Role::Courage),
            Mettle::Forgiveness => self.nature(who, Role::Forgiveness),
            Mettle::Careful => self.settings.core.trait_default,
        })
    }

    /// The means that they carry.
    pub fn means_held(&self, who: PersonId) -> impl Iterator<Item = (ItemId, &Means)> {
        let (all, items) =
            (self.armory().into_iter().flat_map(|it| it.means.iter()), &self.person(who).items);
        all.filter(|(item, _)| items.or(*item, 0.0) >= 1.0)
    }

    /// The most severe that they carry.
    pub fn weapon(&self, who: PersonId) -> Option<(ItemId, &Means)> {
        let weapons = self.means_held(who).filter(|(_, means)| means.usage.way().is_some());
        weapons.reduce(|best, next| if next.1.severity > best.1.severity { next } else { best })
    }

    /// Of the best that they carry; 0 if they are unarmed.
    pub fn weapon_severity(&self, who: PersonId) -> f64 {
        self.weapon(who).and_then(|(_, means)| means.severity).unwrap_or(0.0)
    }

    /// Their strength in a fight: their build, raised by a weapon and lowered by hurt. 1 in a world without
    /// harm.
    pub fn might(&self, who: PersonId) -> f64 {
        let Some(armory) = self.armory() else { return 1.0 };
        let (set, person) = (&self.settings.harm, self.person(who));
        let build =
            match self.usages.player_might.filter(|_| person.profile.player).map(|fact| self.fact(fact)) {
                Some(Value::Number(given)) => given.max(0.0),
                _ => {
                    let mut stream = person.stream(Purpose::Harming);
                    let considerations = self.usages.mights.iter().map(|index| &armory.mights[*index].1);
                    considerations.fold(1.0, |might, each| {
                        tame(might * self.consider(each, 1, Cast::of(who), &mut stream))
                    })
                }
            };
        build
            * (1.0 + self.weapon_severity(who) * set.means_might)
            * (1.0 - self.hurt(who) * set.hurt_might).max(LAST_GASP)
    }

    /// The chance that a blow between the two is theirs.
    pub fn fighting_odds(&self, who: PersonId, other: PersonId) -> f64 {
        let (ours, theirs) = (self.might(who), self.might(other));
        if ours + theirs > 0.0 { ours / (ours + theirs) } else { 0.5 }
    }

    /// The hurt at which they give up a fight.
    pub fn yield_point(&self, who: PersonId) -> f64 {
        let set = &self.settings.harm;
        set.yield_at * (1.0 + (self.mettle(who, Mettle::Courage) - 0.5) * set.yield_courage)
    }

    /// What the other's harms have left them with; all 0 if nothing.
    pub fn wrong(&self, who: PersonId, other: PersonId) -> Wrong {
        self.scars(who).and_then(|scars| scars.wrongs.get(other)).copied().unwrap_or_default()
    }

    /// Their fear of someone, times the odds of losing to them.
    pub fn dread(&self, who: PersonId, other: PersonId) -> f64 {
        let fear = self.wrong(who, other).fear;
        if fear > 0.0 { fear * (1.0 - self.fighting_odds(who, other)) } else { 0.0 }
    }

    /// Their wish for revenge on someone.
    pub fn vengeance(&self, who: PersonId, other: PersonId) -> f64 {
        let temper = 1.0 + lean(self.mettle(who, Mettle::Temper)) * self.settings.harm.venge_temper;
        self.wrong(who, other).resentment * self.knob(self.person(who), Knob::Vengeance) * temper
    }

    /// Whom they most want revenge on, of those in the world, and how much.
    pub fn nemesis(&self, who: PersonId) -> Option<(PersonId, f64)> {
        let present = self.scars(who)?.wrongs.iter().filter(|(other, _)| self.person(*other).is_active());
        let (other, _) = present.max_by(|a, b| a.1.resentment.total_cmp(&b.1.resentment))?;
        Some((other, self.vengeance(who, other))).filter(|(_, wish)| *wish > 0.0)
    }

    /// Their own guesses at who did what, each with the one that it accuses.
    pub fn suspicions(&self, who: PersonId) -> impl Iterator<Item = (PersonId, &Belief)> {
        let beliefs = self.social(who).psyche.beliefs.iter().filter(|_| self.settings.modules.psyche);
        let assumed = beliefs.filter(|belief| belief.source() == Source::Assumed);
        assumed.filter_map(|belief| Some((belief.claim.accusation()?.1, belief)))
    }

    /// The fondest of the bystanders whom they could call on against `foe`.
    pub fn helper(&self, who: PersonId, foe: PersonId) -> Option<PersonId> {
        let around = self.people_around(self.person(who).place).iter().copied();
        let able = around.filter(|it| ![who, foe].contains(it) && !self.is_asleep(*it) && !self.is_down(*it));
        let (helper, regard) =
            able.map(|it| (it, self.regard(it, who))).max_by(|a, b| a.1.total_cmp(&b.1))?;
        (regard >= self.settings.harm.help_from).then_some(helper)
    }

    /// The weight of each answer that they could give to a blow between them and `foe`.
    pub fn stances(&self, who: PersonId, foe: PersonId) -> [(Stance, f64); Stance::ALL.len()] {
        let (courage, temper) = (self.mettle(who, Mettle::Courage), self.mettle(who, Mettle::Temper));
        let (odds, hurt) = (self.fighting_odds(who, foe), self.hurt(who));
        let beaten = if hurt > 0.0 { (hurt / self.yield_point(who)).min(2.0) } else { 0.0 };
        let (bold, timid) = (0.25 + courage, 1.25 - courage);
        Stance::ALL.map(|stance| {
            let shape = match stance {
                Stance::Fight => bold * (0.5 + temper) * 2.0 * odds / (1.0 + beaten),
                Stance::Flee => timid * (1.0 - odds) * (1.0 + self.wrong(who, foe).fear),
                Stance::Yield => timid * (1.0 - odds) * 2.0 * beaten,
                Stance::Help => self.helper(who, foe).map_or(0.0, |_| timid * (1.0 - odds) * 2.0),
            };
            (stance, shape * self.usages.respond[stance as usize])
        })
    }

    pub(super) fn harm_term(&self, term: HarmTerm, cast: &Cast<'_>) -> Value<'_> {
        use Value::{Bool, Null, Number};

        let who = cast.person;
        match (term, cast.target) {
            (HarmTerm::Hurt, _) => Number(self.hurt(who)),
            (HarmTerm::Wounded(kind), _) => Bool(
                self.wounds(who)
                    .any(|(_, harm, hurt)| hurt > 0.0 && kind.is_none_or(|kind| kind == harm.kind)),
            ),
            (HarmTerm::Down, _) => Bool(self.is_down(who)),
            (HarmTerm::Armed, _) => Bool(self.weapon(who).is_some()),
            (HarmTerm::Fleeing, _) => Bool(self.is_fleeing(who)),
            (HarmTerm::Might, _) => Number(self.might(who)),
            (HarmTerm::Vengeance, None) => Number(self.nemesis(who).map_or(0.0, |(_, wish)| wish)),
            (_, None) => Null,
            (HarmTerm::Resentment, Some(other)) => Number(self.wrong(who, other).resentment),
            (HarmTerm::Fear, Some(other)) => Number(self.wrong(who, other).fear),
            (HarmTerm::Odds, Some(other)) => Number(self.fighting_odds(who, other)),
            (HarmTerm::Vengeance, Some(other)) => Number(self.vengeance(who, other)),
            (HarmTerm::Suspects, Some(other)) => {
                let against = self.suspicions(who).filter(|(suspect, _)| *suspect == other);
                Number(against.map(|(_, belief)| belief.strength).fold(0.0, f64::max))
            }
        }
    }
}
