//! Every input: the core's are here, and each module's are gathered in.

use std::sync::LazyLock;

use derive_setters::Setters;
use schemars::JsonSchema;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::activities::activity_inputs;
use super::barks::bark_inputs;
use super::combat::combat_inputs;
use super::declare::inputs;
use super::dialogue::dialogue_inputs;
use super::director::director_inputs;
use super::economy::economy_inputs;
use super::exchanges::exchange_inputs;
use super::harm::harm_inputs;
use super::illness::illness_inputs;
use super::lives::life_inputs;
use super::social::social_inputs;
use crate::fact::Fact;
use crate::map::{Direction, DoorState};
use crate::name::Name;
use crate::schema::schema_of;
use crate::spec::{
    Amount, Bounded, Count, Factor, Level, List, Named, PersonSpec, PlaceSpec, Share, Whole, is_default,
};
use crate::state::Source;

/// A length of time in minutes.
pub type Minutes = Bounded<0, 1_000_000_000>;

/// What to add to a regard or a standing, which then stays within its own limits.
pub type Swing = Bounded<-2, 2>;

/// How hard a link is to pass.
pub type Difficulty = Whole<250>;

// Each macro adds the inputs of some modules to those so far, and hands them to the next.
social_inputs! { [bark_inputs dialogue_inputs exchange_inputs illness_inputs harm_inputs economy_inputs life_inputs director_inputs combat_inputs activity_inputs inputs]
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
    /// Takes a player out of the world, where nothing can kill them, or brings them back where they were.
    /// Meanwhile their needs stand still, and their ventures go on.
    SetOffline set_offline {
        /// Who.
        person: Name,
        /// Whether they are offline.
        enabled: bool,
    } {}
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

    /// Has a person make a skill check, plain or opposed. A `checked` event tells how it went.
    Check check {
        /// Who.
        person: Name,
        /// Of which skill.
        skill: Name,
    } {
        /// How hard it is. A skill equal to it has even odds. Default: 0.
        difficulty: Amount,
        /// Who resists it.
        opponent: Option<Name>,
        /// With which skill. Default: the same.
        against: Option<Name>,
    }
    /// Has a person walk through an exit, for the endurance that its two ends cost.
    Move move {
        /// Who.
        person: Name,
        /// The exit's direction, one of its keywords, or the place that it leads to.
        exit: Name,
    } {}
    /// Has a person try an exit that has water at either end.
    Swim swim {
        /// Who.
        person: Name,
        /// The exit's direction, one of its keywords, or the place that it leads to.
        exit: Name,
    } {}
    /// Has a person try an exit that has to be climbed.
    Climb climb {
        /// Who.
        person: Name,
        /// The exit's direction, one of its keywords, or the place that it leads to.
        exit: Name,
    } {}
    /// Has a person open a door that is not locked.
    OpenDoor open_door {
        /// Who.
        person: Name,
        /// The exit's direction, one of its keywords, or the place that it leads to.
        exit: Name,
    } {}
    /// Has a person close a door.
    CloseDoor close_door {
        /// Who.
        person: Name,
        /// The exit's direction, one of its keywords, or the place that it leads to.
        exit: Name,
    } {}
    /// Has a person unlock a door with its key.
    Unlock unlock {
        /// Who.
        person: Name,
        /// The exit's direction, one of its keywords, or the place that it leads to.
        exit: Name,
    } {}
    /// Has a person lock a closed door with its key.
    Lock lock {
        /// Who.
        person: Name,
        /// The exit's direction, one of its keywords, or the place that it leads to.
        exit: Name,
    } {}
    /// Has a person try to pick a lock.
    Pick pick {
        /// Who.
        person: Name,
        /// The exit's direction, one of its keywords, or the place that it leads to.
        exit: Name,
    } {}
    /// Has a person search for a hidden exit, which they alone then know of.
    Search search {
        /// Who.
        person: Name,
        /// A direction or a keyword, which need not be any exit's.
        exit: Name,
    } {}
    /// Has a person try to get away by an exit drawn at random.
    Flee flee {
        /// Who.
        person: Name,
    } {
        /// From whom. Default: in a fight the nearest foe, and otherwise nobody, which takes no check.
        opponent: Option<Name>,
        /// In a fight, real dice for the check and for any free attack.
        dice: Option<crate::spec::Throws>,
    }
    /// Has a person take from the stock of the place where they are.
    TakeItem take_item {
        /// Who.
        person: Name,
        /// What.
        item: Name,
    } {
        /// How many. Default: 1.
        count: Option<Count>,
        /// A verb, such as `pilfer`. With one they can take what another owns, as that deed to its owner.
        theft: Option<Name>,
    }
    /// Has a person add to that stock from what they carry.
    DropItem drop_item {
        /// Who.
        person: Name,
        /// What.
        item: Name,
    } {
        /// How many. Default: 1.
        count: Option<Count>,
    }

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
        /// How well hidden the doer was, if it is a crime. Default: 0.
        disguise: Share,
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
        /// How grave a crime it is. Default: that of the verb with this name, if there is one and it is a crime.
        severity: Option<Share>,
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
    /// Adds a link, in place of the one in its direction, or else of those between the same places. Walks under way are not affected.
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
        /// Which way it leads. The way back has the opposite.
        direction: Option<Direction>,
        /// Other words for it, such as `trapdoor`.
        keywords: List<Name>,
        /// What someone who looks that way sees.
        about: Option<Name>,
        /// How hard it is to swim, climb, pick or find, from 0 to 250.
        difficulty: Difficulty,
        /// Whether it has to be climbed.
        climb: bool,
        /// Whether someone who falls from a climb at `from` goes this way.
        fall: bool,
        /// Whether it has to be found before it can be used from `from`.
        hidden: bool,
        /// How its door stands at first. Default: it has none.
        door: Option<DoorState>,
        /// The item that locks and unlocks its door.
        key: Option<Name>,
        /// Whether its lock is beyond picking.
        pickproof: bool,
    }
    /// Removes the links between two places.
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
