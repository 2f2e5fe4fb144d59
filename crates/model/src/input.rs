//! The only way to change a world from outside. Each is recorded, and replays where it came.
//!
//! People, places and the rest go by the ids written in the pack. An input that cannot be carried
//! out is refused whole, with a [`Mistake`], and leaves no trace.

use std::sync::LazyLock;

use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::fact::Fact;
use crate::mistake::{Cause, Mistake};
use crate::name::Name;
use crate::schema::{conform, schema_of};
use crate::spec::{
    Amount, Bounded, Factor, Level, List, Named, PersonSpec, PlaceSpec, Share, Whole, is_default,
};

/// A length of time in minutes.
pub type Minutes = Bounded<0, 1_000_000_000>;

/// How hard a link is to pass.
pub type Difficulty = Whole<250>;

/// Declares each input as `Type snake_case { required fields } { optional fields }`.
///
/// An optional field's type is taken apart so that `Setters` can see an `Option` in it.
macro_rules! inputs {
    ($(
        $(#[doc = $about:literal])+
        $input:ident $verb:ident
        {$($(#[doc = $needed_about:literal])+ $needed:ident: $needed_type:ty,)*}
        {$($(#[doc = $extra_about:literal])+ $extra:ident: $outer:ident $(<$inner:ty>)?,)*}
    )*) => {
        /// Any input. In JSON, `do` names the variant: `{"do": "give", "person": "sam", ...}`.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(tag = "do", rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Input {
            $($(#[doc = $about])+ $input(Box<$input>),)*
        }

        static SCHEMAS: [(&str, LazyLock<Value>); [$(stringify!($verb)),*].len()] =
            [$((stringify!($verb), LazyLock::new(schema_of::<$input>)),)*];

        $(
            $(#[doc = $about])+
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
            #[serde(deny_unknown_fields)]
            #[setters(into, strip_option)]
            #[non_exhaustive]
            pub struct $input {
                $($(#[doc = $needed_about])+ #[setters(skip)] pub $needed: $needed_type,)*
                $($(#[doc = $extra_about])+ #[serde(default, skip_serializing_if = "is_default")] pub $extra: $outer $(<$inner>)?,)*
            }

            impl $input {
                /// The input with only what it must have.
                pub fn new($($needed: impl Into<$needed_type>),*) -> Self {
                    Self { $($needed: $needed.into(),)* $($extra: Default::default(),)* }
                }
            }

            impl From<$input> for Input {
                fn from(input: $input) -> Self {
                    Self::$input(Box::new(input))
                }
            }
        )*
    };
}

impl Input {
    /// Reads an input from JSON, with a better account of what is wrong than `serde` gives.
    ///
    /// # Errors
    /// If `do` names no input, or a field is unknown, missing, of the wrong type or out of range.
    pub fn from_json(mut json: Value) -> Result<Self, Mistake> {
        let fields = json.as_object_mut().ok_or_else(|| Mistake::expected("an object with `do`", "none"))?;
        let verb = fields.shift_remove("do").ok_or(Cause::Missing("do".into()))?;
        let Some((_, schema)) = SCHEMAS.iter().find(|(known, _)| verb == *known) else {
            let name = verb.as_str().map_or_else(|| verb.to_string(), str::to_owned);
            return Err(Mistake::unknown("input", &name, SCHEMAS.iter().map(|(known, _)| *known)).under("do"));
        };
        let mut mistakes = conform(schema, &mut json);
        // A misspelt field also counts as missing, but the misspelling is the better clue.
        mistakes.sort_by_key(|mistake| matches!(mistake.cause, Cause::Missing(_)));
        if let Some(mistake) = mistakes.into_iter().next() {
            return Err(mistake);
        }
        json["do"] = verb;
        serde_json::from_value(json).map_err(Mistake::impossible)
    }

    /// The JSON Schema of all inputs.
    pub fn schema() -> Value {
        schemars::schema_for!(Input).to_value()
    }

    /// Holds an input made in code to the same ranges as one read from JSON, and gives it back as a
    /// save would.
    #[doc(hidden)]
    pub fn checked(&self) -> Result<Self, Mistake> {
        // JSON would turn this into null, which is a fact too.
        if let Self::SetFact(input) = self
            && matches!(input.value, Fact::Number(number) if !number.is_finite())
        {
            return Err(Mistake::expected("a number", "NaN or infinity").under("value"));
        }
        Self::from_json(serde_json::to_value(self).map_err(Mistake::impossible)?)
    }
}

inputs! {
    /// Changes settings from now on. They are saved, rewound and replayed like anything else.
    Tune tune {
        /// New values by key. Null restores the declared value, and `"core": null` the whole module's.
        set: Named<Value>,
    } {
        /// Whose own knobs to set, instead of the world's settings.
        person: Option<Name>,
    }

    /// Adds a person.
    AddPerson add_person {
        /// An id that nobody has had.
        id: Name,
        /// Who they are.
        with: PersonSpec,
    } {}
    /// Changes a person's definition, which a save keeps whatever the pack says later.
    PatchPerson patch_person {
        /// Who.
        person: Name,
        /// What to change.
        with: PersonSpec,
    } {}
    /// Takes a person out of the world for good.
    RemovePerson remove_person {
        /// Who.
        person: Name,
    } {}
    /// Makes a stranger a full person, tagged `promoted`, where they are or were going.
    Promote promote {
        /// The stranger's `body.person`.
        stranger: Name,
        /// An id that nobody has had.
        id: Name,
    } {
        /// Who they turn out to be.
        with: PersonSpec,
    }
    /// Takes a person out of the world for a time.
    SendAway send_away {
        /// Who.
        person: Name,
        /// For how long.
        minutes: Minutes,
    } {
        /// Where they come back to. Default: home.
        to: Option<Name>,
    }
    /// Has a person copy each walk and act that another starts, unless busy at a higher rank.
    Follow follow {
        /// Who.
        person: Name,
    } {
        /// Whom to follow. Without one, they stop following.
        leader: Option<Name>,
    }

    /// Gives a person an order, in place of any other. They drop what they are doing and think again.
    Direct direct {
        /// Who.
        person: Name,
        /// To do what.
        action: Name,
    } {
        /// Where. Default: wherever the action is done.
        place: Option<Name>,
        /// At whom to aim it.
        target: Option<Name>,
        /// The minute when it lapses.
        deadline: Option<Minutes>,
        /// Its rank. Default: `core.story_rank`.
        rank: Option<Factor>,
        /// Whether it stands after being done, lasting to its deadline.
        repeat: bool,
        /// A name for it, given back in events.
        label: Option<Name>,
    }
    /// Withdraws a person's directive.
    Dismiss dismiss {
        /// Who.
        person: Name,
    } {}
    /// Has a person do something now, walking there if need be. This is how a player acts.
    Act act {
        /// Who.
        person: Name,
        /// What.
        action: Name,
    } {
        /// Where, of the places where it can be done. Default: the best.
        place: Option<Name>,
        /// At whom to aim it.
        target: Option<Name>,
    }
    /// Has a person walk somewhere.
    Go go {
        /// Who.
        person: Name,
        /// Where.
        place: Name,
    } {}
    /// Puts a person somewhere at once.
    Put put {
        /// Who.
        person: Name,
        /// Where.
        place: Name,
    } {}
    /// Stops a person and keeps them still, as for a conversation or a cutscene.
    Hold hold {
        /// Who.
        person: Name,
    } {}
    /// Lets a held person go.
    Release release {
        /// Who.
        person: Name,
    } {}
    /// Has a person's walks last until the game sends `finish`, however long its own map takes.
    AwaitArrivals await_arrivals {
        /// Who.
        person: Name,
        /// Whether to wait for the game.
        enabled: bool,
    } {}
    /// Ends a person's walk or act now, with its full effect.
    Finish finish {
        /// Who.
        person: Name,
    } {}
    /// Reports that a person's walk or act cannot go on, as when a path is blocked.
    Fail fail {
        /// Who.
        person: Name,
    } {}

    /// Sets a fact, which need not be declared. One that already has this value is left alone.
    SetFact set_fact {
        /// Which.
        fact: Name,
        /// Null, true, false, a number or text.
        value: Fact,
    } {}
    /// Stores the game's own data in the world, so that it is saved and rewound with the rest.
    Keep keep {
        /// Under what name.
        key: Name,
        /// Any JSON. Null forgets it.
        value: Value,
    } {}
    /// Sets one of a person's variables, such as `money`.
    SetVariable set_variable {
        /// Whose.
        person: Name,
        /// Which.
        variable: Name,
        /// To what.
        value: Amount,
    } {}
    /// Sets the level of a person's need.
    SetNeed set_need {
        /// Whose.
        person: Name,
        /// Which.
        need: Name,
        /// From 0, met, to 1.
        level: Share,
    } {}
    /// Sets the level of a person's skill.
    SetSkill set_skill {
        /// Whose.
        person: Name,
        /// Which.
        skill: Name,
        /// From 0 to the skill's maximum.
        level: Level,
    } {}
    /// Gives a person items, or with a negative count takes as many as they have.
    Give give {
        /// To whom.
        person: Name,
        /// What.
        item: Name,
        /// How many.
        count: Amount,
    } {}
    /// Gives a person practice at a skill.
    Train train {
        /// Who.
        person: Name,
        /// At what.
        skill: Name,
        /// How many hours' worth.
        hours: Bounded<0, 1_000_000>,
    } {}
    /// Strengthens a person's habit for an action, or with a negative amount weakens it.
    Reward reward {
        /// Who.
        person: Name,
        /// For what.
        action: Name,
        /// What to add to the habit's fast half.
        amount: Bounded<-1000, 1000>,
    } {}
    /// Gives a person a wish, however many they hold, or a dream in place of theirs.
    GiveWish give_wish {
        /// To whom.
        person: Name,
        /// Which.
        wish: Name,
    } {
        /// The person that it is about. Default: what the wish's `subject` gives.
        about: Option<Name>,
    }
    /// Makes a wish or dream that a person holds come true.
    GrantWish grant_wish {
        /// Whose.
        person: Name,
        /// Which.
        wish: Name,
    } {}
    /// Adds to a person's health and endurance, or takes from them.
    Adjust adjust {
        /// Whose.
        person: Name,
    } {
        /// Points of health. A loss is an incident, and may kill.
        health: Amount,
        /// Points of endurance.
        endurance: Amount,
    }
    /// Puts a lingering effect on a person, or renews it.
    Linger linger {
        /// On whom.
        person: Name,
        /// Which.
        effect: Name,
    } {}
    /// Takes a lingering effect off a person without running its `then`.
    Lift lift {
        /// Off whom.
        person: Name,
        /// Which.
        effect: Name,
    } {}
    /// Counts a cue toward the end of the lingering effects that wait for it.
    Cue cue {
        /// For whom.
        person: Name,
        /// Which.
        cue: Name,
    } {}

    /// Reports a deed, which starts an incident.
    Deed deed {
        /// The doer.
        person: Name,
        /// One of the pack's verbs.
        verb: Name,
    } {
        /// To whom it was done.
        receiver: Option<Name>,
        /// With or to what.
        object: Option<Name>,
        /// Where. Default: where the doer is.
        place: Option<Name>,
        /// Who saw it. Default: the others who are busy there and awake.
        witnesses: Option<List<Name>>,
    }
    /// Reports something to be noticed, which starts an incident.
    Stimulus stimulus {
        /// What sort of thing, such as "scream".
        name: Name,
    } {
        /// Who caused it.
        person: Option<Name>,
        /// What it concerned.
        object: Option<Name>,
        /// Where. Default: where that person is.
        place: Option<Name>,
        /// How plain it was. Default: 1.
        clarity: Option<Share>,
        /// How well hidden the one who caused it was. Default: 0.
        disguise: Share,
        /// Who noticed. Default: the others who are busy there and awake.
        perceivers: Option<List<Name>>,
    }
    /// Asks for a `timer` event later.
    Timer timer {
        /// A name for it.
        name: Name,
        /// How long from now.
        minutes: Minutes,
    } {
        /// Anything to get back with it.
        data: Value,
    }
    /// Puts an event of the game's own in the log.
    Signal signal {
        /// A name for it.
        name: Name,
    } {
        /// Whom it concerns.
        person: Option<Name>,
        /// Anything to go with it.
        data: Value,
    }
    /// Writes a line in the log.
    Log log {
        /// The line.
        text: Name,
    } {
        /// Whom it concerns.
        person: Option<Name>,
    }

    /// Adds a place, or brings back one that was removed.
    AddPlace add_place {
        /// An id that no place has.
        id: Name,
        /// What it is like.
        with: PlaceSpec,
    } {}
    /// Changes a place. Those who hold its slots keep them.
    ChangePlace change_place {
        /// Which.
        place: Name,
        /// What to change. `stock` sets what it has now.
        with: PlaceSpec,
    } {}
    /// Removes a place with no others inside it. Anyone there is put in the place around it, or else
    /// at home. Anyone who lived there moves to the place around it, or else to the first on the map.
    RemovePlace remove_place {
        /// Which.
        place: Name,
    } {}
    /// Closes a place whatever its hours, or lets it open again.
    Close close {
        /// Which.
        place: Name,
        /// Whether it is to be closed.
        closed: bool,
    } {}
    /// Adds a link, or replaces the one between the same places. Walks under way are not affected.
    Link link {
        /// One end.
        from: Name,
        /// The other end.
        to: Name,
        /// How long it takes to walk.
        minutes: Bounded<0, 10_000>,
    } {
        /// Whether it leads only from `from` to `to`.
        one_way: bool,
        /// How hard it is to pass, from 0 to 250.
        difficulty: Difficulty,
    }
    /// Removes a link.
    Unlink unlink {
        /// One end.
        from: Name,
        /// The other end.
        to: Name,
    } {
        /// Whether to leave the way back.
        one_way: bool,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn refusal(json: Value) -> String {
        Input::from_json(json).unwrap_err().to_string()
    }

    #[test]
    fn json_and_code_give_the_same_input() {
        let json = json!({ "do": "direct", "person": "sam", "action": "nap", "rank": 2.0 });
        let input = Input::from(Direct::new("sam", "nap").rank(2));
        assert_eq!(Input::from_json(json.clone()).unwrap(), input);
        assert_eq!(serde_json::to_value(&input).unwrap(), json);
    }

    #[test]
    fn refusals_say_where_and_why() {
        assert_eq!(refusal(json!({ "do": "tnue" })), "do: unknown input `tnue`; did you mean `tune`?");
        assert_eq!(refusal(json!({ "do": "hold" })), "person: `person` is missing");
        assert_eq!(
            refusal(json!({ "do": "hold", "persn": "sam" })),
            "persn: unknown field `persn`; did you mean `person`?"
        );
        assert_eq!(
            refusal(json!({ "do": "add_person", "id": "x", "with": { "traits": { "bold": 2 } } })),
            "with.traits.bold: expected a number from 0 to 1, found 2"
        );
    }

    #[test]
    fn nan_from_code_is_refused_wherever_it_is() {
        let inputs: [Input; 4] = [
            Give::new("sam", "bread", f64::NAN).into(),
            Direct::new("sam", "nap").rank(f64::NAN).into(),
            SetFact::new("rain", f64::INFINITY).into(),
            AddPerson::new("x", PersonSpec::default().age(f64::NAN)).into(),
        ];
        for input in inputs {
            assert!(input.checked().unwrap_err().to_string().contains("NaN"), "{input:?}");
        }
    }
}
