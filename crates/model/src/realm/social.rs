//! Reads the terms of the social modules.

use super::{Cast, Realm};
use crate::defs::Role;
use crate::expr::{SocialTerm, Value};
use crate::id::{PersonId, TraitId, ValueId, VerbId};
use crate::names::Names;
use crate::state::{Belief, Social, Source};

/// Where each side of a person's nature is read from, so that play looks up no names.
#[derive(Clone, Debug)]
pub(super) struct Roles {
    pub traits: [Option<TraitId>; Role::ALL.len()],
    /// The value that stands in for a missing trait `lawful`.
    pub law: Option<ValueId>,
}

impl Roles {
    pub fn new(names: &Names) -> Self {
        Self { traits: Role::ALL.map(|(_, name)| names.get(name)), law: names.get("law") }
    }
}

impl Realm {
    /// What the modules keep of them, as stored: it takes no account of which are off.
    #[inline]
    pub fn social(&self, who: PersonId) -> &Social {
        &self.state.social[who]
    }

    /// Reads a term of any module's for the cast's person.
    // Kept out of line, so that the core's terms stay as quick as they were without these.
    #[inline(never)]
    pub(super) fn social_term(&self, term: SocialTerm, cast: &Cast<'_>) -> Value<'_> {
        use Value::{Bool, Null, Number};

        let (who, psyche) = (cast.person, &self.social(cast.person).psyche);
        let remembered = || psyche.memories.iter().filter(|_| self.settings.modules.psyche);
        let local = |group| self.standing(who, self.local_group(group, self.venue(cast)));
        match term {
            SocialTerm::Exchange(term) => self.exchange_term(term, cast),
            SocialTerm::Life(term) => self.life_term(term, cast),
            SocialTerm::Illness(term) => self.illness_term(term, who),
            SocialTerm::Harm(term) => self.harm_term(term, cast),
            SocialTerm::Director(term) => self.director_term(term),
            SocialTerm::Mood => Number(self.mood(who)),
            SocialTerm::Stress => Number(self.stress(who)),
            SocialTerm::Emotion => Value::Text(self.emotion_name(who)),
            SocialTerm::Felt(feeling) => {
                Number(self.feelings(who).filter(|held| held.feeling == feeling).count() as f64)
            }
            SocialTerm::Believes(key) => self.believed(who, key).map_or(Null, Value::from),
            SocialTerm::Knows(key) => Bool(self.believed(who, key).is_some()),
            SocialTerm::Thinks(key) => self.believed(who, key).map_or(self.fact(key), Value::from),
            SocialTerm::Memories(Some(kind)) => {
                Number(remembered().filter(|memory| memory.kind == kind).count() as f64)
            }
            SocialTerm::Partner => self.partner(who).map_or(Null, Value::Person),
            SocialTerm::Fame(group) => Number(local(group).fame),
            SocialTerm::Infamy(group) => Number(local(group).infamy),
            SocialTerm::Heat => Number(self.heat(who)),
            SocialTerm::Barks(term) => self.bark_term(term, cast),
            SocialTerm::Talk(term) => self.talk_term(term, cast),
            SocialTerm::Economy(term) => self.economy_term(term, cast),
            SocialTerm::Planning(task) => Bool(self.is_planning(who, task)),
            _ => cast.target.map_or(Null, |target| self.pair_term(term, who, target)),
        }
    }

    fn pair_term(&self, term: SocialTerm, who: PersonId, other: PersonId) -> Value<'_> {
        use Value::{Bool, Null, Number};

        let (relations, on) = (&self.settings.relations, self.settings.modules.psyche);
        let psyche = &self.social(who).psyche;
        let file = || psyche.files.seek(other).filter(|_| on);
        let charges = |verb| psyche.beliefs.iter().filter(move |belief| on && accuses(belief, other, verb));
        match term {
            SocialTerm::File(None) => Number(file().map_or(0, |file| file.meetings).into()),
            SocialTerm::File(Some(verb)) => {
                let count = file().and_then(|file| file.counts.iter().find(|(counted, _)| *counted == verb));
                Number(count.map_or(0.0, |(_, count)| f64::from(*count)))
            }
            SocialTerm::Memories(_) => Number(
                psyche.memories.iter().filter(|memory| on && memory.about == Some(other)).count() as f64,
            ),
            SocialTerm::Regard => Number(self.regard(who, other)),
            SocialTerm::Attraction => Number(self.attraction(who, other)),
            SocialTerm::Compatibility => Number(self.compatibility(who, other)),
            SocialTerm::Friend => Bool(self.regard(who, other) >= relations.friend_at),
            SocialTerm::Foe => Bool(self.regard(who, other) <= relations.foe_at),
            SocialTerm::Kin => Bool(self.are_kin(who, other)),
            SocialTerm::Owes => Number(self.favors_owed(who, other)),
            SocialTerm::Owed => Number(self.favors_owed(other, who)),
            SocialTerm::Blames(verb) => Bool(charges(verb).next().is_some()),
            SocialTerm::Saw(verb) => Bool(charges(verb).any(|belief| belief.source() == Source::Saw)),
            SocialTerm::Sightings(verb) => Number(self.repeat(who, other, verb).sightings.into()),
            SocialTerm::Warnings(verb) => Number(self.repeat(who, other, verb).warnings.into()),
            _ => Null,
        }
    }
}

/// Whether it says that `who` did this, or with no verb, any crime.
pub fn accuses(belief: &Belief, who: PersonId, verb: Option<VerbId>) -> bool {
    let fits = |deed: &crate::state::Deed| verb.map_or(deed.severity.is_some(), |verb| deed.verb == verb);
    belief.claim.accusation().is_some_and(|(deed, blamed)| blamed == who && fits(deed))
}
