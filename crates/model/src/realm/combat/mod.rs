//! Readings of combatants: their gear, their condition and the effects on them.

mod attacks;

use std::sync::{Arc, LazyLock};

pub use attacks::{Plan, Swing, chance_to_defend, chance_to_hit, is_defended};

use super::Realm;
use crate::check::points;
use crate::collections::Ordered;
use crate::defs::combat::{Ban, Expiry, Gear, Plight, Sheet, Text};
use crate::expr::Pool;
use crate::id::{LingeringId, ModifierId, PersonId, PlaceId};
use crate::mistake::Mistake;
use crate::spec::Hindrance;
use crate::state::combat::{Effect, Fight, Fighter, Lying, Term};

static BLANK: LazyLock<Sheet> = LazyLock::new(Sheet::default);
static NO_HINDRANCE: LazyLock<Hindrance> = LazyLock::new(Hindrance::default);

/// A lingering effect as a fight sees it.
#[derive(Clone, Copy)]
pub struct Burden<'a> {
    /// None for one that was put on by other means, and ends by them.
    pub term: Option<&'a Term>,
    /// `None` for one that an input made up.
    pub id: Option<LingeringId>,
    /// What it bans and leaves them as; blank for an effect with no `combat` table.
    pub rules: &'a Hindrance,
    /// Points added to their attacks, so negative for a penalty.
    pub attack: i64,
    /// Points added to their defence, so negative for a penalty.
    pub defense: i64,
    plain_label: &'a str,
}

impl Burden<'_> {
    /// The one that its rules give for a fight, or else the effect's own.
    pub fn label(&self) -> Text {
        self.rules.label.clone().unwrap_or_else(|| self.plain_label.into())
    }

    /// What ends it. With no term, only being lifted does.
    pub fn expiry(&self) -> Expiry {
        self.term.map_or(Expiry::Lifted, |term| term.expiry)
    }
}

impl Realm {
    /// `None` for someone of whom `combat` has had nothing to keep.
    #[inline]
    pub fn fighter(&self, who: PersonId) -> Option<&Fighter> {
        self.social(who).fighter.as_deref()
    }

    /// Whether they are in a fight on a grid, as against an exchange of blows.
    #[inline]
    pub fn is_fighting(&self, who: PersonId) -> bool {
        self.fighter(who).is_some_and(|fighter| fighter.fight.is_some())
    }

    /// The one under way that they are in.
    pub fn fight_of(&self, who: PersonId) -> Option<&Fight> {
        self.state.fights.live.get(&self.fighter(who)?.fight?).map(|fight| &**fight)
    }

    /// The fight with this number, or else the latest.
    pub fn find_fight(&self, number: Option<u64>) -> Result<&Fight, Mistake> {
        let live = &self.state.fights.live;
        let found = number.map_or(live.values().next_back(), |number| live.get(&number));
        found.map(|fight| &**fight).ok_or_else(|| match number {
            Some(number) => Mistake::impossible(format!("fight {number} is not under way")),
            None => Mistake::impossible("no fight is under way"),
        })
    }

    /// What fights have left lying at the places that are no walk from `place`.
    pub fn litter_around(&self, place: PlaceId) -> impl Iterator<Item = (PlaceId, &[Lying])> {
        let is_near = move |at: PlaceId| {
            self.has_place(at) && self.routes.outermost(at) == self.routes.outermost(place)
        };
        self.state
            .fights
            .litter
            .iter()
            .filter(move |(at, _)| is_near(**at))
            .map(|(at, heap)| (*at, &heap[..]))
    }

    /// A blank one if they have none, so that anyone can fight.
    pub fn sheet(&self, who: PersonId) -> &Sheet {
        self.fighter(who).and_then(|fighter| fighter.sheet.as_deref()).unwrap_or(&BLANK)
    }

    /// The gear on their sheet, and then any other that they carry, the best weapon first.
    pub fn kit(&self, who: PersonId) -> Vec<&Arc<Gear>> {
        let (items, listed) = (&self.person(who).items, &self.sheet(who).gear);
        let is_carried = |gear: &&Arc<Gear>| gear.item.is_none_or(|item| items.or(item, 0.0) >= 1.0);
        let others = items.iter().filter_map(|(item, _)| self.defs.combat.gear.get(item));
        let mut others = Vec::from_iter(others.filter(|gear| listed.iter().all(|own| !own.is(gear))));
        others.order_by_key(|gear| -gear.might());
        listed.iter().chain(others).filter(is_carried).collect()
    }

    /// The weapon in their hand. Outside a fight, the one that they would start with.
    pub fn held(&self, fight: &Fight, who: PersonId) -> Option<&Arc<Gear>> {
        let mut weapons = self.kit(who).into_iter().filter(|gear| gear.is_weapon() && !gear.natural);
        match fight.member(who) {
            Some(member) => member.held.as_ref().and_then(|held| weapons.find(|gear| gear.is(held))),
            None => weapons.next(),
        }
    }

    /// Their best shield, unless they are too tired to lift it.
    pub fn shield(&self, who: PersonId) -> Option<&Arc<Gear>> {
        let shields = self.kit(who).into_iter().filter(|gear| gear.is_shield() && !self.is_exhausted(who));
        shields.min_by_key(|gear| (-gear.defense, -gear.absorbs))
    }

    /// The best of their sheet's own and of each piece of their kit. It does not add up.
    pub fn armor(&self, who: PersonId) -> i64 {
        self.kit(who).iter().map(|gear| gear.armor).fold(self.sheet(who).armor, i64::max)
    }

    /// The whole points that are left.
    pub fn points_left(&self, who: PersonId, pool: Pool) -> i64 {
        points(self.left(self.person(who), pool)).into()
    }

    /// Whether they have no whole point of endurance left. The untiring never are.
    pub fn is_exhausted(&self, who: PersonId) -> bool {
        !self.sheet(who).untiring && self.points_left(who, Pool::Endurance) <= 0
    }

    /// Whether their health is at or under the share `combat.wounded_at`, unless their sheet says
    /// `unwounded`.
    pub fn is_wounded(&self, who: PersonId) -> bool {
        let most = self.full(self.person(who), Pool::Health) * self.settings.combat.wounded_at;
        !self.sheet(who).unwounded && self.points_left(who, Pool::Health) as f64 <= most
    }

    /// Whether they have too little health to attack or defend. Nobody has who has lost none.
    pub fn is_disabled(&self, who: PersonId) -> bool {
        let is_hurt = self.person(who).lost(Pool::Health, self.now()) > 0.0 && !self.sheet(who).unwounded;
        is_hurt && self.points_left(who, Pool::Health) <= self.settings.combat.down_at.into()
    }

    /// Whether they are disabled, or helpless for longer than a count of rounds.
    pub fn is_beaten(&self, who: PersonId) -> bool {
        let is_lasting = |burden: Burden<'_>| burden.term.is_none_or(|term| term.rounds.is_none());
        self.is_disabled(who)
            || self.burdens(who).any(|it| it.rules.leaves.contains(&Plight::Helpless) && is_lasting(it))
    }

    /// Whether an effect that applies now leaves them in this plight.
    pub fn is_left(&self, who: PersonId, plight: Plight) -> bool {
        self.burdens(who).any(|burden| burden.rules.leaves.contains(&plight))
    }

    /// The squares that they can move in a round.
    pub fn movement(&self, who: PersonId) -> u32 {
        let set = &self.settings.combat;
        let full = self.sheet(who).movement.unwrap_or(set.movement);
        let able = match self.points_left(who, Pool::Health) {
            ..=0 => 0,
            _ if self.is_disabled(who) => full.min(set.crawl),
            _ if self.is_wounded(who) => full / 2,
            _ => full,
        };
        let cap = |Burden { rules, .. }| {
            let strode = rules.stride.map_or(able, |share| points(f64::from(able) * share.0).unsigned_abs());
            if rules.rules_out(Ban::Movement) {
                0
            } else {
                rules.movement.map_or(strode, |most| strode.min(most.0))
            }
        };
        self.burdens(who).map(cap).fold(able, u32::min)
    }

    /// One of the pack's lingering effects, with no term.
    pub fn declared_burden(&self, id: LingeringId) -> Burden<'_> {
        let (effect, combat) = (&self.defs.lingering[id], &self.defs.combat);
        let modifier =
            |name: Option<ModifierId>| name.map_or(0, |name| points(effect.modifiers.or(name, 0.0)).into());
        Burden {
            term: None,
            id: Some(id),
            rules: effect.combat.as_deref().unwrap_or(&NO_HINDRANCE),
            attack: modifier(combat.attack),
            defense: modifier(combat.defense),
            plain_label: &effect.label,
        }
    }

    /// The effect that a term is for, whether declared or made up.
    pub fn burden<'a>(&'a self, term: &'a Term) -> Burden<'a> {
        match &term.effect {
            Effect::Declared(id) => Burden { term: Some(term), ..self.declared_burden(*id) },
            &Effect::Improvised(ref rules, [attack, defense]) => {
                Burden { term: Some(term), id: None, rules, attack, defense, plain_label: "" }
            }
        }
    }

    /// Every gaining that is still running, dormant ones included.
    pub fn terms(&self, who: PersonId) -> &[Term] {
        self.fighter(who).map_or(&[], |fighter| &fighter.terms)
    }

    /// Every effect on them that has a term or a say in a fight, those that wait for the next round included.
    pub fn all_burdens(&self, who: PersonId) -> impl Iterator<Item = Burden<'_>> {
        let terms = self.terms(who);
        let untimed = self.person(who).lingering.iter().map(|(id, _)| id);
        let untimed = untimed.filter(|id| terms.iter().all(|term| term.effect != Effect::Declared(*id)));
        let matters = |it: &Burden<'_>| *it.rules != *NO_HINDRANCE || it.attack != 0 || it.defense != 0;
        terms
            .iter()
            .map(|term| self.burden(term))
            .chain(untimed.map(|id| self.declared_burden(id)).filter(matters))
    }

    /// Those that apply now.
    pub fn burdens(&self, who: PersonId) -> impl Iterator<Item = Burden<'_>> {
        self.all_burdens(who).filter(|burden| !burden.term.is_some_and(Term::is_dormant))
    }

    /// The effect that rules out any of these actions: a lasting one if there is one, or else a one-off.
    pub fn ban(&self, who: PersonId, actions: &[Ban]) -> Option<Burden<'_>> {
        let banning = self.burdens(who).filter(|it| actions.iter().any(|action| it.rules.rules_out(*action)));
        banning.min_by_key(|burden| burden.expiry().is_one_off())
    }

    /// Whether they are dying, or have an effect that tending would end.
    pub fn needs_first_aid(&self, who: PersonId) -> bool {
        self.fighter(who).is_some_and(|fighter| {
            fighter.dies_at.is_some() || fighter.terms.iter().any(|term| term.expiry == Expiry::Tended)
        })
    }
}
