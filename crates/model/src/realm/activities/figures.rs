//! The numbers of a settlement. What settles a venture and what gives its odds both read them here.

use crate::collections::is_listed;
use crate::defs::activities::{Aspect, Feed, Figure, Leg, MASTER, Venture};
use crate::id::{PersonId, PlaceId};
use crate::name::Name;
use crate::realm::{Cast, Realm};
use crate::state::activities::Member;

/// Those who are at a venture.
#[derive(Clone, Copy)]
pub struct Crew<'a> {
    /// The world that their skills and the rules are read from.
    pub realm: &'a Realm,
    /// As the pack declares it.
    pub venture: &'a Venture,
    /// Just one, for a venture done alone.
    pub members: &'a [Member],
    /// Where it is done, for charts and for the conditions of passive skills.
    pub place: PlaceId,
}

/// What has befallen a party before a phase's encounters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fortune {
    /// Takes `activities.storm_penalty` off the base chance.
    pub storm: bool,
    /// Whether their supplies ran short, which takes off `activities.hunger_penalty`.
    pub hunger: bool,
    /// Whether one took hold, which adds `activities.ritual_bonus`.
    pub ritual: bool,
}

/// A whole yield under a factor, rounded half up once. The factor counts to four decimals.
pub fn scaled(base: u32, factor: f64) -> f64 {
    ((f64::from(base) * (factor * 1e4).round() + 5000.0) / 1e4).floor()
}

impl Crew<'_> {
    /// Whether a member's passive skill has a part in this venture.
    pub fn is_fed(&self, feed: &Feed, member: &Member) -> bool {
        let (realm, who) = (self.realm, member.person);
        let tags = self.venture.gate.as_ref().map_or(&[][..], |gate| &gate.tags);
        let cast = Cast { place: Some(self.place), ..Cast::of(who) };
        feed.on.iter().any(|tag| is_listed(tags, *tag))
            && (!feed.together || self.members.len() > 1)
            && (!feed.arcane || realm.defs.activities.is_arcane(member.role))
            && realm.all_hold(&feed.when, cast, &mut realm.asking(who))
    }

    /// A number for the whole party, for which the best member in each passive skill counts.
    pub fn figure(&self, aspect: Aspect, base: f64) -> Figure {
        self.work_out(aspect, base, None, None)
    }

    /// The same, under a minigame's modifier.
    pub fn modified(&self, aspect: Aspect, base: f64, modifier: f64) -> Figure {
        self.work_out(aspect, base, None, Some(modifier))
    }

    /// A number for one member, for which only their own skills count, and those that are shared.
    pub fn personal(&self, aspect: Aspect, base: f64, who: PersonId) -> Figure {
        self.work_out(aspect, base, Some(who), None)
    }

    /// The chance of an attempt, or with a phase of winning one of its encounters.
    pub fn success(&self, phase: Option<(&Leg, Fortune)>, modifier: f64) -> Figure {
        let (realm, rules) = (self.realm, &self.realm.settings.activities);
        let skill = |member: &Member| {
            let share =
                |skill| realm.skill_level(realm.person(member.person), skill) / realm.defs.skills[skill].max;
            member.skill.map_or(0.0, share)
        };
        let loadout = |member: &Member| {
            let carried = self.venture.loadout.iter();
            let carried = carried.filter(|(item, _)| realm.at_hand(member.person, *item) >= 1.0);
            carried.map(|(_, bonus)| bonus).sum()
        };
        let charts = self.members.iter().filter_map(|member| realm.charting(member.person, self.place)).max();
        let fortune = phase.map(|(_, fortune)| fortune).unwrap_or_default();
        let terms = [
            ("chance", phase.map_or(self.venture.chance, |(leg, _)| leg.chance)),
            ("skill", rules.skill_bonus * self.mean(&skill)),
            ("loadout", self.mean(&loadout)),
            ("charts", charts.map_or(0.0, |stage| rules.chart_bonus * f64::from(stage as u8 + 1))),
            ("terrain", phase.map_or(0.0, |(leg, _)| -self.figure(Aspect::Terrain, leg.terrain).value)),
            ("storm", if fortune.storm { -rules.storm_penalty } else { 0.0 }),
            ("hunger", if fortune.hunger { -rules.hunger_penalty } else { 0.0 }),
            ("ritual", if fortune.ritual { rules.ritual_bonus } else { 0.0 }),
        ];
        let base = terms.iter().map(|(_, term)| term).sum::<f64>().max(0.0);
        let terms = terms.into_iter().filter(|(_, term)| *term != 0.0);
        Figure {
            terms: terms.map(|(name, term)| (Name::from(name), term)).collect(),
            ..self.modified(Aspect::Success, base, modifier)
        }
    }

    /// A whole yield, from the base that was rolled.
    pub fn harvest(&self, base: u32, about: Option<Name>, modifier: f64) -> Figure {
        let figure = self.modified(Aspect::Yield, base.into(), modifier);
        Figure { about, value: scaled(base, figure.factor()), ..figure }
    }

    /// What starting costs. Without `economy` it is free.
    pub fn cost(&self) -> f64 {
        let is_priced = self.venture.price > 0.0 && self.realm.settings.modules.economy;
        if is_priced { self.figure(Aspect::Cost, self.venture.price).value } else { 0.0 }
    }

    fn mean(&self, of: &dyn Fn(&Member) -> f64) -> f64 {
        self.members.iter().map(of).sum::<f64>() / self.members.len().max(1) as f64
    }

    fn work_out(&self, aspect: Aspect, base: f64, whose: Option<PersonId>, modifier: Option<f64>) -> Figure {
        use Aspect::{Mending, Plunder, Quality, Resilience, Spoilage};
        let realm = self.realm;
        let factor = |feed: &Feed| {
            let counts = |member: &&Member| feed.shared || whose.is_none_or(|who| who == member.person);
            let feeding = self.members.iter().filter(counts).filter(|member| self.is_fed(feed, member));
            let band = feeding.map(|member| realm.band(member.person, feed.skill)).max()?;
            (band > 0).then(|| (realm.name(feed.skill), 1.0 + feed.by * f64::from(band) / f64::from(MASTER)))
        };
        let feeds = realm.defs.activities.feeds.iter().filter(|feed| feed.aspect == aspect);
        let cap = match aspect {
            Quality | Mending | Plunder | Resilience | Spoilage => Some(1.0),
            _ => aspect.is_chance().then_some(realm.settings.activities.max_chance),
        };
        let (about, passives) = (whose.map(|who| realm.name(who)), feeds.filter_map(factor).collect());
        let figure = Figure {
            aspect,
            about,
            terms: Vec::new(),
            base,
            passives,
            modifier,
            cap,
            value: 0.0,
            roll: None,
        };
        Figure { value: (base * figure.factor()).min(cap.unwrap_or(f64::MAX)), ..figure }
    }
}
