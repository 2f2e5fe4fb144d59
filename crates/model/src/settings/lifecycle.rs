//! The settings of ages, couples, births and deaths.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Scope::Person;
use super::genetics::forwards;
use super::{Knob, settings};
use crate::id::StageId;
use crate::mistake::Mistake;
use crate::name::Name;
use crate::names::Names;
use crate::spec::{Bounded, Named, Share};

/// What each of two must feel for the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Courting {
    pub regard: Share,
    pub attraction: Share,
}

impl Default for Courting {
    fn default() -> Self {
        Self { regard: 0.6.into(), attraction: 0.5.into() }
    }
}

settings! {
    /// How lives run their course.
    Lifecycle in lifecycle as cradle {
        /// Divides the regard and attraction that someone needs before they will pair. At 0, they never do.
        courtship: f64 = 1.0, "times" [0, 1000] => Person(Knob::Courtship);
        /// Multiplies a couple's chance of a child. Both partners' own values count.
        births: f64 = 1.0, "times" [0, 1000] => Person(Knob::Births);
        /// Multiplies the chance of dying of old age.
        deaths: f64 = 1.0, "times" [0, 1000] => Person(Knob::Deaths);

        /// Time in which everyone grows a year older.
        year: f64 = 525_600.0, "minutes" [1, 1e12];
        /// The stages of life, each with the age at which it begins.
        stages: Named<Bounded<0, 100_000>> =
            [("baby", 0), ("child", 3), ("teen", 13), ("adult", 18), ("elder", 65)].into();
        /// Age of anyone who was given none. They stay that age, and never die of it.
        age_unknown: f64 = 30.0, "years" [0, 100_000];
        /// The age from which old age kills, and that which only one in twenty reaches.
        lifespan: [f64; 2] = [72.0, 96.0], "years" [0, 100_000];
        /// Added to each day's chance of dying once past the lifespan.
        past_lifespan: f64 = 0.2, "chance" [0, 1];

        /// The regard and attraction, both ways, at which two become partners. With null, none do by themselves.
        auto_pair: Option<Courting> = Some(Courting::default());
        /// The stages in which people pair by themselves.
        pair_stages: Vec<Name> = vec!["adult".into(), "elder".into()];
        /// Widest difference in age at which they do.
        pair_gap: f64 = 100_000.0, "years" [0, 100_000];
        /// Size of the sentiment "my partner".
        partner_sentiment: f64 = 0.3, "regard" [-1, 1];
        /// Whether a new couple take one home: an empty one, or else the roomier of their two.
        move_in: bool = true;

        /// A couple's chance of a child in a year.
        fertility: f64 = 0.25, "chance" [0, 1000];
        /// The ages between which both must be.
        fertile: [f64; 2] = [20.0, 42.0], "years" [0, 100_000];
        /// Size of a household at which no more are born into it by themselves.
        full_house: u32 = 20, "people" [1, 1000];
        /// Once the world has had this many people, living or not, only the game adds more.
        most_ever: u32 = 1_000_000, "people" [0, 1e7];
        /// Size of the sentiments "my child" and "my parent".
        child_sentiment: f64 = 0.5, "regard" [-1, 1];
        /// How far a child's trait can lie from its parents' mean, where `genetics` does not carry it.
        trait_spread: f64 = 0.12, "share" [0, 1];

        /// Regard from which someone grieves for one who has died or left.
        grief_at: f64 = 0.35, "regard" [-1, 1];
    }
}

impl Lifecycle {
    /// Refuses a stage that the pack does not have, and a range that runs backwards.
    pub fn check(&self, names: &Names) -> Result<(), Mistake> {
        let known =
            |key: &str, stage: &Name| names.find::<StageId>(stage).map(drop).map_err(|it| it.under(key));
        self.stages.keys().try_for_each(|stage| known("lifecycle.stages", stage))?;
        self.pair_stages.iter().try_for_each(|stage| known("lifecycle.pair_stages", stage))?;
        forwards(self.lifespan).map_err(|it| it.under("lifecycle.lifespan"))?;
        forwards(self.fertile).map_err(|it| it.under("lifecycle.fertile"))
    }
}
