//! Readings of exchanges, grudges and feuds. With the module off, nobody holds anything against anybody.

mod customs;
mod scoring;
mod subjects;
mod words;

pub use customs::Customs;
pub use scoring::Utterance;

use super::{Cast, Realm};
use crate::collections::is_listed;
use crate::defs::Role;
use crate::defs::exchanges::{Bond, Landing, Remark};
use crate::expr::{ExchangeTerm, Value};
use crate::id::{GroupId, PersonId, PlaceId};
use crate::settings::Knob;
use crate::state::exchanges::{Exchange, Feud, Foes, Grudge, Past};

/// From −1 at the lowest to 1 at the highest, for something that runs from 0 to 1.
pub fn lean(level: f64) -> f64 {
    2.0 * (level - 0.5)
}

impl Realm {
    /// The one that they are in.
    pub fn exchange_of(&self, who: PersonId) -> Option<&Exchange> {
        self.state.exchanges.live.get(&self.social(who).dealings.exchange?).map(|exchange| &**exchange)
    }

    /// Whether they are at a place, and doing nothing that keeps them quiet.
    pub fn can_talk(&self, who: PersonId, place: PlaceId) -> bool {
        let person = self.person(who);
        let is_quiet = person.activity.act().is_some_and(|act| {
            let tags = &self.defs.actions[act.intent.action].tags;
            self.customs.quiet.iter().any(|tag| is_listed(tags, *tag))
        });
        let is_fighting = person.activity.layer == crate::choice::Layer::Fight && self.is_fighting(who);
        !is_quiet && !self.is_down(who) && !is_fighting && self.is_around(who, place)
    }

    /// The outcome that a score comes to on `exchanges.scale`.
    pub fn landing(&self, score: f64) -> Landing {
        let reached = self.settings.exchanges.scale.iter().position(|least| score >= *least);
        reached.map_or(Landing::Row, |index| Landing::ALL[index])
    }

    /// From 0 to 1.
    pub fn grudge(&self, who: PersonId, other: PersonId) -> f64 {
        self.social(who).dealings.grudges.get(other).map_or(0.0, |grudge| self.grudge_strength(who, grudge))
    }

    /// What is left now of one that `who` holds, after fading at their own pace.
    pub fn grudge_strength(&self, who: PersonId, grudge: &Grudge) -> f64 {
        let faded = self.settings.exchanges.fade * self.forgiveness(who) * (self.now() - grudge.at).days();
        if self.settings.modules.exchanges { (grudge.strength - faded).max(0.0) } else { 0.0 }
    }

    /// The factor on how fast their grudges fade, and on what amends take off them.
    pub fn forgiveness(&self, who: PersonId) -> f64 {
        let exchanges = &self.settings.exchanges;
        (exchanges.forgive_base + exchanges.forgive_trait * self.nature(who, Role::Forgiveness))
            * self.knob(self.person(who), Knob::Forgiveness)
    }

    /// As it was stored, before fading. Groups can be given in either order.
    pub fn feud_between(&self, foes: Foes) -> Option<&Feud> {
        match foes {
            Foes::People(one, other) => self.social(one).dealings.feuds.get(other),
            Foes::Groups(one, other) => self.state.exchanges.feuds.get((one.min(other), one.max(other))),
        }
    }

    /// What is left of it now. It fades by the world's forgiveness, not by anyone's own.
    pub fn feud_strength(&self, feud: &Feud) -> f64 {
        let exchanges = &self.settings.exchanges;
        let faded = exchanges.feud_fade * exchanges.forgiveness * (self.now() - feud.at).days();
        if self.settings.modules.exchanges { (feud.strength - faded).max(0.0) } else { 0.0 }
    }

    /// The feuds that set two people against each other: their own, and those of their groups.
    pub fn feuds(&self, one: PersonId, other: PersonId) -> impl Iterator<Item = (Foes, &Feud)> {
        let is_in = move |who, group: GroupId| is_listed(&self.person(who).profile.groups, group);
        let divides = move |a, b| one != other && is_in(one, a) && is_in(other, b);
        let of_groups =
            self.state.exchanges.feuds.iter().filter(move |((a, b), _)| divides(*a, *b) || divides(*b, *a));
        let own = self.social(one).dealings.feuds.get(other).map(|feud| (Foes::People(one, other), feud));
        own.into_iter().chain(of_groups.map(|((a, b), feud)| (Foes::Groups(a, b), feud)))
    }

    /// The strongest of them.
    pub fn feud(&self, one: PersonId, other: PersonId) -> f64 {
        self.feuds(one, other).map(|(_, feud)| self.feud_strength(feud)).fold(0.0, f64::max)
    }

    /// From 0 to 1: their grudge against the other, or a feud between them if that is stronger.
    pub fn animosity(&self, who: PersonId, other: PersonId) -> f64 {
        self.grudge(who, other).max(self.feud(who, other))
    }

    /// The record of their exchanges, which the pair share. Either order finds it.
    pub fn past(&self, one: PersonId, other: PersonId) -> Option<&Past> {
        self.social(one.min(other)).dealings.pasts.get(one.max(other)).map(|past| &**past)
    }

    /// 1 straight after a row between them, and fading toward 0.
    pub fn rowed(&self, one: PersonId, other: PersonId) -> f64 {
        let row = self.past(one, other).and_then(|past| past.row.as_deref().copied());
        row.map_or(0.0, |at| libm::exp(-(self.now() - at).minutes() / self.settings.exchanges.row_minutes))
    }

    /// What the other is to them. Mutual animosity comes first, then partnership, kinship and regard.
    pub fn bond(&self, who: PersonId, other: PersonId) -> Bond {
        let exchanges = &self.settings.exchanges;
        let animosity = self.animosity(who, other).min(self.animosity(other, who));
        if animosity > 0.0 && animosity >= exchanges.rival_at {
            Bond::Rival
        } else if self.partner(who) == Some(other) {
            Bond::Partner
        } else if self.are_kin(who, other) {
            Bond::Kin
        } else {
            let regard = self.regard(who, other);
            let bonds = [Bond::Close, Bond::Friend, Bond::Acquaintance, Bond::Stranger];
            exchanges.bonds.iter().position(|least| regard >= *least).map_or(Bond::Sour, |index| bonds[index])
        }
    }

    pub(super) fn exchange_term(&self, term: ExchangeTerm, cast: &Cast<'_>) -> Value<'_> {
        use Value::{Null, Number, Text};

        let (who, names) = (cast.person, &self.state.names);
        let (live, last) = (|| self.exchange_of(who), self.social(who).dealings.last);
        let reading = match term {
            ExchangeTerm::Nature(role) => Some(Number(self.nature(who, role))),
            ExchangeTerm::Grudge => cast.target.map(|other| Number(self.grudge(who, other))),
            ExchangeTerm::Grudged => cast.target.map(|other| Number(self.grudge(other, who))),
            ExchangeTerm::Feud => cast.target.map(|other| Number(self.feud(who, other))),
            ExchangeTerm::Bond => cast.target.map(|other| Text(self.bond(who, other).name())),
            ExchangeTerm::Rowed => cast.target.map(|other| Number(self.rowed(who, other))),
            ExchangeTerm::Exchanges => {
                cast.target.map(|other| Number(self.past(who, other).map_or(0, |past| past.count).into()))
            }
            ExchangeTerm::Kind => {
                live().map(|live| live.kind).or(last.map(|(kind, _)| kind)).map(|kind| Text(&names[kind]))
            }
            ExchangeTerm::Outcome => match live() {
                Some(live) => self.outcome_for(live, who).map(|outcome| Text(outcome.name())),
                None => last.map(|(_, outcome)| Text(outcome.name())),
            },
            ExchangeTerm::Turn => Some(Number(live().map_or(0, |live| live.turn).into())),
            ExchangeTerm::Step => Some(Text(live().map_or(Remark::Open, |live| live.remark).name())),
            ExchangeTerm::Manner => {
                live().and_then(|live| live.member(who)?.manner).map(|manner| Text(&names[manner]))
            }
            ExchangeTerm::Subject => {
                live().and_then(|live| live.thread.as_ref()?.gist.as_ref()).map(|gist| self.gist_value(gist))
            }
        };
        reading.unwrap_or(Null)
    }

    /// How it has gone for one member: by what they have heard, or with nothing heard, as a whole.
    pub fn outcome_for(&self, exchange: &Exchange, who: PersonId) -> Option<Landing> {
        let heard = exchange.member(who)?.heard.map(|(score, _)| score);
        heard.or(exchange.score).map(|score| self.landing(score))
    }
}
