//! A person as written.

use std::sync::Arc;

use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::{Amount, Bounded, Count, Factor, Level, List, Named, Share};
use super::is_default;
use super::resolver::Resolver;
use crate::defs::{Newcomer, Profile};
use crate::id::VariableId;
use crate::mistake::Mistake;
use crate::name::Name;
use crate::settings::Setting;

/// A person. As a patch, it changes only what it gives, and an empty name clears a field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct PersonSpec {
    /// What they are called. Default: their id.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<Name>,
    /// A line about them, for readers.
    #[serde(skip_serializing_if = "is_default")]
    pub about: Option<Name>,
    /// Their age in years on joining the world. Default: `lifecycle.age_unknown`, for good.
    #[serde(skip_serializing_if = "is_default")]
    pub age: Option<Bounded<0, 100_000>>,
    /// One or two people whose child they are.
    #[serde(skip_serializing_if = "is_default")]
    pub parents: Option<List<Name>>,
    /// Labels for conditions to test, such as `child`.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Option<List<Name>>,
    /// The households, guilds and the like that they belong to.
    #[serde(skip_serializing_if = "is_default")]
    pub groups: Option<List<Name>>,
    /// The place where they live.
    #[serde(skip_serializing_if = "is_default")]
    pub home: Option<Name>,
    /// The place where they start. Default: home.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Name>,
    /// Their job.
    #[serde(skip_serializing_if = "is_default")]
    pub job: Option<Name>,
    /// The place where they work. Default: the job's.
    #[serde(skip_serializing_if = "is_default")]
    pub work: Option<Name>,
    /// The routine that they keep.
    #[serde(skip_serializing_if = "is_default")]
    pub routine: Option<Name>,
    /// Whether their choices come from inputs instead of a mind.
    #[serde(skip_serializing_if = "is_default")]
    pub player: Option<bool>,
    /// Whether the story needs them, so that nothing in the simulation can kill them.
    #[serde(skip_serializing_if = "is_default")]
    pub essential: Option<bool>,
    /// Their full health. Default: `core.health`.
    #[serde(skip_serializing_if = "is_default")]
    pub health: Option<Bounded<1, 1_000_000>>,
    /// Their full endurance. Default: `core.endurance`.
    #[serde(skip_serializing_if = "is_default")]
    pub endurance: Option<Bounded<1, 1_000_000>>,
    /// Their level as a character. Default: `checks.level`.
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<Level>,
    /// The money that they have. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub money: Option<Amount>,
    /// What they are like. An unlisted trait is `core.trait_default`.
    #[serde(skip_serializing_if = "is_default")]
    pub traits: Named<Share>,
    /// What they care about. An unlisted value is 0.
    #[serde(skip_serializing_if = "is_default")]
    pub values: Named<Share>,
    /// By skill, how fast they learn it. Unlisted: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub talents: Named<Factor>,
    /// By action, a factor on its weight. Unlisted: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub instincts: Named<Factor>,
    /// Their abilities, such as `brain`, on the scale of skills.
    #[serde(skip_serializing_if = "is_default")]
    pub abilities: Named<Level>,
    /// The levels of their skills. Unlisted: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub skills: Named<Level>,
    /// The levels of their needs. Unlisted: where the need starts.
    #[serde(skip_serializing_if = "is_default")]
    pub needs: Named<Share>,
    /// The values of their variables. Unlisted: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub variables: Named<Amount>,
    /// What they carry.
    #[serde(skip_serializing_if = "is_default")]
    pub items: Named<Count>,
    /// By person, what they think of them to begin with.
    #[serde(skip_serializing_if = "is_default")]
    pub regard: Named<Bounded<-1, 1>>,
    /// Their partner, who has them as a partner in turn.
    #[serde(skip_serializing_if = "is_default")]
    pub partner: Option<Name>,
    /// Their own knobs, such as `"core.needs"`, which multiply the world's.
    #[serde(skip_serializing_if = "is_default")]
    pub tune: Named<Factor>,
    /// Anything that the game wants back with their body, such as a sprite.
    #[serde(skip_serializing_if = "is_default")]
    pub data: Option<serde_json::Value>,
}

#[doc(hidden)]
impl PersonSpec {
    /// Writes this over `profile`.
    pub fn resolve(&self, mut profile: Profile, resolver: &mut Resolver) -> Newcomer {
        profile.name = self.name.clone().unwrap_or(profile.name);
        profile.about = self.about.clone().unwrap_or(profile.about);
        profile.age = self.age.map_or(profile.age, |age| age.0);
        profile.ageless &= self.age.is_none();
        if let Some(parents) = &self.parents {
            profile.parents = resolver.find_all("parents", parents);
            if parents.len() > Profile::MOST_PARENTS {
                resolver.report(Mistake::expected("one or two parents", parents.len()).under("parents"));
            }
        }
        profile.player = self.player.unwrap_or(profile.player);
        profile.essential = self.essential.unwrap_or(profile.essential);
        profile.health = self.health.map(|full| full.0).or(profile.health);
        profile.endurance = self.endurance.map(|full| full.0).or(profile.endurance);
        profile.level = self.level.map(|level| level.0).or(profile.level);
        profile.data = self.data.clone().unwrap_or(profile.data);
        if let Some(tags) = &self.tags {
            profile.tags = resolver.coin_all("tags", tags).into();
        }
        if let Some(groups) = &self.groups {
            profile.groups = resolver.coin_all("groups", groups).into();
        }
        resolver.refer("home", &self.home, &mut profile.home);
        resolver.refer("job", &self.job, &mut profile.job);
        resolver.refer("work", &self.work, &mut profile.work);
        resolver.refer("routine", &self.routine, &mut profile.routine);
        profile.abilities.extend(resolver.numbers("abilities", &self.abilities));
        profile.traits.extend(resolver.numbers("traits", &self.traits));
        profile.values.extend(resolver.numbers("values", &self.values));
        profile.talents.extend(resolver.numbers("talents", &self.talents));
        profile.instincts.extend(resolver.numbers("instincts", &self.instincts));
        for (key, factor) in self.tune.iter() {
            let knob = resolver.within("tune", |resolver| resolver.check(key, Setting::find_knob(key)));
            profile.knobs.extend(knob.map(|knob| (knob, factor.0)));
        }

        let mut newcomer = Newcomer {
            profile: Arc::new(profile),
            at: None,
            skills: resolver.numbers("skills", &self.skills),
            needs: resolver.numbers("needs", &self.needs),
            variables: resolver.numbers("variables", &self.variables),
            items: resolver.numbers("items", &self.items),
            regard: resolver.numbers("regard", &self.regard),
            partner: None,
        };
        resolver.refer("partner", &self.partner, &mut newcomer.partner);
        resolver.refer("at", &self.at, &mut newcomer.at);
        newcomer.variables.extend(self.money.map(|money| (VariableId::MONEY, money.0)));
        newcomer
    }
}
