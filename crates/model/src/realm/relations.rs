//! Readings of what people think of each other, and of groups. With the module off, nobody knows anybody.

use super::Realm;
use crate::collections::{Table, is_listed};
use crate::defs::{Group, Role};
use crate::id::{GroupId, PersonId, PlaceId};
use crate::name::Name;
use crate::random::Purpose;
use crate::state::{Person, Standing, State, Status, Tie};

/// Who is in each group, in order of id. It follows from their profiles, and is not state.
#[derive(Clone, Debug, Default)]
pub struct Membership(Table<GroupId, Vec<PersonId>>);

impl Membership {
    /// Works it out from everyone's profile, the departed included.
    pub fn new(state: &State) -> Self {
        let mut membership = Self::default();
        state.people.iter().for_each(|(who, person)| membership.shift(who, &[], &person.profile.groups));
        membership
    }

    /// Moves someone in the index. `from` must be the groups that it has them in.
    pub fn shift(&mut self, who: PersonId, from: &[GroupId], to: &[GroupId]) {
        from.iter().for_each(|group| self.0[*group].retain(|member| *member != who));
        for group in to {
            let members = self.0.entry(*group);
            members.insert(members.partition_point(|member| *member < who), who);
        }
    }
}

impl Realm {
    /// Theirs to the other, who need not have one back.
    pub fn tie(&self, who: PersonId, other: PersonId) -> Option<&Tie> {
        self.social(who).circle.ties.seek(other).filter(|_| self.settings.modules.relations)
    }

    /// From −1 to 1.
    pub fn regard(&self, who: PersonId, other: PersonId) -> f64 {
        self.tie(who, other).map_or(0.0, |tie| tie.regard(self.now()))
    }

    /// Theirs to the other, from −1 to 1; 0 with no tie.
    pub fn attraction(&self, who: PersonId, other: PersonId) -> f64 {
        self.tie(who, other).map_or(0.0, |tie| tie.attraction)
    }

    /// `None` if they have none, or the module is off.
    pub fn partner(&self, who: PersonId) -> Option<PersonId> {
        self.social(who).circle.partner.filter(|_| self.settings.modules.relations)
    }

    /// From −1 to 1, and the same both ways round.
    pub fn compatibility(&self, one: PersonId, other: PersonId) -> f64 {
        let (one, other, relations) = (self.person(one), self.person(other), &self.settings.relations);
        let luck =
            one.luck.nature().paired(other.luck.nature()).of(Purpose::Relating).stream().between(-1.0, 1.0);
        let compatibility =
            luck * relations.compat_spread + shared_values(one, other) * relations.compat_values;
        if self.settings.modules.relations { compatibility.clamp(-1.0, 1.0) } else { 0.0 }
    }

    /// Whether they have reached the age of `relations.adult`.
    pub fn is_grown(&self, who: PersonId) -> bool {
        self.age(&self.person(who).profile) >= self.settings.relations.adult
    }

    /// Whether the two could be drawn to each other: both are grown, and unless partners, no kin.
    pub fn may_court(&self, one: PersonId, other: PersonId) -> bool {
        one != other
            && self.is_grown(one)
            && self.is_grown(other)
            && (self.partner(one) == Some(other) || !self.are_kin(one, other))
    }

    /// Whether they share blood or a household, or once shared a household.
    pub fn are_kin(&self, one: PersonId, other: PersonId) -> bool {
        self.household(one).is_some_and(|household| is_listed(&self.person(other).profile.groups, household))
            || self.are_family(one, other)
    }

    /// The first of their groups that is of that kind.
    pub fn household(&self, who: PersonId) -> Option<GroupId> {
        let is_household = |group: &GroupId| {
            self.defs.groups.get(*group).is_some_and(|group| group.kind == Group::HOUSEHOLD)
        };
        self.person(who).profile.groups.iter().copied().find(is_household)
    }

    /// Those who have not left for good, in order of id.
    pub fn members(&self, group: GroupId) -> impl Iterator<Item = PersonId> {
        let members = self.membership.0.get(group).into_iter().flatten().copied();
        members.filter(|who| self.person(*who).status != Status::Gone)
    }

    /// Whether they are in a group, or in one that stands in for it.
    pub fn belongs(&self, person: &Person, group: GroupId) -> bool {
        let original = |own: GroupId| Some(self.defs.groups.get(own)?.copy?.0);
        person.profile.groups.iter().any(|own| *own == group || original(*own) == Some(group))
    }

    /// The group that stands in for `group` in the district of a place, or else itself.
    pub fn local_group(&self, group: GroupId, place: PlaceId) -> GroupId {
        let district = self.place(self.routes.outermost(place)).district;
        district.and_then(|district| self.defs.local_groups.get(&(group, district)).copied()).unwrap_or(group)
    }

    /// Their fame and infamy with this very group, each from 0 to 1.
    pub fn standing(&self, who: PersonId, group: GroupId) -> Standing {
        let standing =
            self.social(who).circle.standing.get(group).filter(|_| self.settings.modules.relations);
        standing.copied().unwrap_or_default()
    }

    /// The word in `relations.labels` for its band of fame and its band of infamy.
    pub fn standing_label(&self, standing: Standing) -> &Name {
        let relations = &self.settings.relations;
        let band = |level: f64| relations.bands.iter().filter(|from| level >= **from).count();
        &relations.labels[band(standing.fame)][band(standing.infamy)]
    }

    /// A side of someone's nature, from 0 to 1.
    pub fn nature(&self, who: PersonId, role: Role) -> f64 {
        let profile = &self.person(who).profile;
        let source = self.customs.traits[role as usize].or(self.roles.traits[role as usize]);
        let listed = source.and_then(|name| profile.traits.get(name));
        let law = || profile.values.get(self.roles.law.filter(|_| role == Role::Lawful)?);
        listed.or_else(law).copied().unwrap_or(self.settings.core.trait_default)
    }
}

/// Over the values that either holds, the mean of the lower holding.
fn shared_values(one: &Person, other: &Person) -> f64 {
    let (ours, theirs) = (&one.profile.values, &other.profile.values);
    let (mut shared, mut count) = (0.0, theirs.iter().filter(|(_, held)| **held > 0.0).count());
    for (value, held) in ours.iter().filter(|(_, held)| **held > 0.0) {
        let too = theirs.or(value, 0.0);
        (shared, count) = (shared + held.min(too), count + usize::from(too == 0.0));
    }
    if count > 0 { shared / count as f64 } else { 0.0 }
}
