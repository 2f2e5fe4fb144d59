//! Options, and the account of a decision that is kept for someone watched.

use fateloom_model::choice::{Exclusion, Layer, Occasion};
use fateloom_model::id::{ActionId, NeedId, PersonId, PlaceId};
use fateloom_model::map::Stop;
use fateloom_model::name::Name;
use fateloom_model::state::planner::Undertaking;
use fateloom_model::state::{Activity, Intent};
use fateloom_model::time::Time;

/// An option that could be taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// What they would do, where, and to whom.
    pub intent: Intent,
    /// Only options of the highest rank come into the draw.
    pub rank: f64,
    /// Where its rank comes from.
    pub layer: Layer,
    /// What it counts for against the others of its rank.
    pub weight: f64,
}

/// The lists that a decision works in.
#[derive(Clone, Debug, Default)]
pub struct Scratch {
    /// The best options so far: all of one rank, heaviest first, and at most `core.top`.
    pub choices: Vec<Choice>,
    /// The places being looked at for one action.
    pub stops: Vec<Stop>,
}

/// One decision of someone who is watched, from which `why` is answered.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// When they thought.
    pub at: Time,
    /// What made them think.
    pub occasion: Occasion,
    /// What they were doing when they thought.
    pub before: Activity,
    /// The winner of the draw, if there was one.
    pub drawn: Option<Choice>,
    /// Whether they went on with what they were doing.
    pub carried_on: bool,
    /// All that they looked at, whether or not it came into the draw.
    pub options: Vec<Weighed>,
    /// The plan that they came away with, or that came to nothing.
    pub plan: Option<Box<Undertaking>>,
}

/// An option with all that went into its weight, or the reason why it has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Weighed {
    /// What they would do. One action makes an option for each place and target.
    pub action: ActionId,
    /// `None` if it was ruled out before a place was found.
    pub place: Option<PlaceId>,
    /// Whom it would be aimed at.
    pub target: Option<PersonId>,
    /// Only options of the highest rank come into the draw.
    pub rank: f64,
    /// Where its rank comes from.
    pub layer: Layer,
    /// Whether something asks it of them, as a shift does, so that it is no free choice.
    pub required: bool,
    /// What it counts for against the others of its rank.
    pub weight: f64,
    /// Its odds in the draw.
    pub chance: f64,
    /// The base and then each factor. They multiply to the weight.
    pub parts: Vec<(Name, f64)>,
    /// What each need adds to the base.
    pub needs: Vec<(NeedId, f64)>,
    /// With the text of the condition or the name of the factor at fault, if there is one.
    pub excluded: Option<(Exclusion, Option<Name>)>,
}

impl Weighed {
    /// Whether this is the account of that option.
    pub fn is(&self, choice: &Choice) -> bool {
        let Intent { action, place, target, .. } = choice.intent;
        (self.action, self.place, self.target, self.layer) == (action, Some(place), target, choice.layer)
    }
}
