//! The settings of heredity.

use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Scope::World;
use super::settings;
use crate::defs::lives::Heritable;
use crate::mistake::Mistake;
use crate::spec::{Amount, Count, Share, is_default};

/// How a value is drawn and passed on. What it leaves out keeps its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct Blending {
    /// The range in which it is drawn for someone with no parents.
    #[serde(skip_serializing_if = "is_default")]
    pub founders: Option<[Amount; 2]>,
    /// The range in which it is kept.
    #[serde(skip_serializing_if = "is_default")]
    pub bounds: Option<[Amount; 2]>,
    /// The share that comes from one parent. The rest is the mean of both.
    #[serde(skip_serializing_if = "is_default")]
    pub cross: Option<Share>,
    /// The most that luck adds or takes off.
    #[serde(skip_serializing_if = "is_default")]
    pub noise: Option<Count>,
}

#[doc(hidden)]
impl Blending {
    pub fn of(
        founders: Option<[Amount; 2]>,
        bounds: Option<[Amount; 2]>,
        cross: Option<Share>,
        noise: Option<Count>,
    ) -> Self {
        Self { founders, bounds, cross, noise }
    }

    /// Refuses a range that runs backwards.
    pub fn check(&self) -> Result<(), Mistake> {
        [("founders", self.founders), ("bounds", self.bounds)].into_iter().try_for_each(|(field, range)| {
            range.map_or(Ok(()), |ends| forwards(ends.map(|end| end.0)).map_err(|it| it.under(field)))
        })
    }

    fn whole(founders: [f64; 2], bounds: [f64; 2], cross: f64, noise: f64) -> Self {
        let range = |ends: [f64; 2]| Some(ends.map(Into::into));
        Self::of(range(founders), range(bounds), Some(cross.into()), Some(noise.into()))
    }

    fn or(self, usual: Self) -> Self {
        Self {
            founders: self.founders.or(usual.founders),
            bounds: self.bounds.or(usual.bounds),
            cross: self.cross.or(usual.cross),
            noise: self.noise.or(usual.noise),
        }
    }
}

pub(crate) fn forwards([low, high]: [f64; 2]) -> Result<(), Mistake> {
    let backwards =
        || Mistake::impossible("this range runs backwards").with_help(format!("write [{high}, {low}]"));
    if low <= high { Ok(()) } else { Err(backwards()) }
}

/// A kind of mutation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Leap {
    pub chance: Share,
    pub by: Count,
}

settings! {
    /// What children get from their parents.
    Genetics in genetics as delos {
        /// Multiplies the chance of every kind of mutation.
        mutation: f64 = 1.0, "times" [0, 1000] => World;
        /// Multiplies the noise in every blended value. At 0, a child has just the blend.
        variation: f64 = 1.0, "times" [0, 1000] => World;

        /// The chance that one of a child's traits is far from the blend, and how far, either way.
        jump: Leap = Leap { chance: 0.12.into(), by: 0.35.into() };
        /// The chance that one of a child's talents is well above the blend, and how far.
        gift: Leap = Leap { chance: 0.1.into(), by: 0.4.into() };
        /// How a trait is drawn and passed on, where the pack does not say.
        trait_blend: Blending = Blending::whole([0.1, 0.9], [0.0, 1.0], 0.65, 0.1);
        /// The same for a talent.
        talent_blend: Blending = Blending::whole([0.6, 1.4], [0.2, 2.0], 0.7, 0.08);
        /// The same for an instinct.
        instinct_blend: Blending = Blending::whole([0.8, 1.25], [0.5, 1.5], 0.0, 0.1);
        /// The same for a look.
        look_blend: Blending = Blending::whole([0.0, 1.0], [0.0, 1.0], 0.65, 0.1);
    }
}

impl Genetics {
    /// `own`, with every gap filled.
    pub fn blending(&self, value: Heritable, own: Blending) -> Blending {
        own.or(self.usual(value)).or(Self::default().usual(value))
    }

    /// Refuses a blend with a range that runs backwards, which its schema cannot rule out.
    pub fn check(&self) -> Result<(), Mistake> {
        let all = [
            ("genetics.trait_blend", self.trait_blend),
            ("genetics.talent_blend", self.talent_blend),
            ("genetics.instinct_blend", self.instinct_blend),
            ("genetics.look_blend", self.look_blend),
        ];
        all.into_iter().try_for_each(|(key, blending)| blending.check().map_err(|it| it.under(key)))
    }

    fn usual(&self, value: Heritable) -> Blending {
        match value {
            Heritable::Trait(_) => self.trait_blend,
            Heritable::Talent(_) => self.talent_blend,
            Heritable::Instinct(_) => self.instinct_blend,
            Heritable::Look(_) => self.look_blend,
        }
    }
}
