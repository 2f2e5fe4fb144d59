//! The settings of talks and promises.

use super::Scope::Person;
use super::{Knob, settings};
use crate::name::Name;
use crate::spec::List;

settings! {
    /// How a talk with someone goes.
    Dialogue in dialogue as voice {
        /// Multiplies someone's patience for a talk, and the chance that they raise a subject of their own.
        chatter: f64 = 1.0, "times" [0, 1000] => Person(Knob::Talking);

        /// Number of subjects to choose from at a time.
        offers: u32 = 3, "subjects" [0, 100];
        /// Number of answers to choose from at a time, apart from dropping the subject and leaving.
        choices: u32 = 3, "answers" [1, 100];
        /// Chance that the partner raises a subject, after the greeting and after each subject.
        theirs: f64 = 0.3, "chance" [0, 1];
        /// Number of beats that the partner will stand for, unless the pack's `talk.patience` says.
        patience: f64 = 8.0, "beats" [0, 1000];
        /// Time for which a line that two people have used is avoided between them.
        fresh: f64 = 10_080.0, "minutes" [0, 1e9];
        /// Size of a landing, good or bad, from which it gets a reaction.
        strong: f64 = 2.0, "warmth" [0, 1000];
        /// Effects of a strong landing that is good, for the partner with the speaker as target.
        on_well: List<Name> = List::default();
        /// Effects of one that is bad.
        on_badly: List<Name> = List::default();
        /// Topic of the line that the partner opens with.
        greet: Name = "greet".into();
        /// Topic of the line that they part with.
        bye: Name = "bye".into();
        /// Topic of the line that they say when their patience is spent.
        close: Name = "close".into();
        /// What the topics of reactions start with, as in `react.well`.
        react: Name = "react".into();
        /// Verb of the deed that the speaker has done the partner when a talk ends.
        deed: Option<Name> = None;

        /// Starting warmth for each point of the partner's regard, unless the pack's `talk.warmth` says.
        warmth_regard: f64 = 3.0, "warmth" [-1000, 1000];
        /// Least warmth that regard can start a talk with.
        warmth_min: f64 = -1.0, "warmth" [-1000, 1000];
        /// Most warmth that regard can start a talk with.
        warmth_max: f64 = 3.0, "warmth" [-1000, 1000];
        /// Familiarity that each finished talk adds.
        familiar_talk: f64 = 0.5, "points" [0, 1000];
        /// Familiarity that each thing learned adds.
        familiar_learned: f64 = 1.0, "points" [0, 1000];
        /// Added to the landing of an approach for each point of familiarity.
        familiar_land: f64 = 0.0, "warmth" [0, 1000];
        /// Most that familiarity can add to a landing.
        familiar_land_max: f64 = 1.0, "warmth" [0, 1000];
        /// Added to the landing of words that recall something learned.
        recall_land: f64 = 1.0, "warmth" [-1000, 1000];

        /// Time that a subject takes to seem new again, unless its thread says.
        cooldown: f64 = 4320.0, "minutes" [0, 1e9];
        /// Time for which a subject is sore, unless the effect says.
        sore_days: f64 = 2.0, "days" [0, 100_000];
        /// Factor on the worth of a sore subject.
        sore_weight: f64 = 0.1, "times" [0, 1000];
        /// Factor on the worth of a subject that could reveal something new.
        reveal_pull: f64 = 1.5, "times" [0, 1000];
        /// Worth under which a subject is not offered.
        salient_floor: f64 = 0.05, "worth" [0, 1000];
        /// Most that luck adds to the worth of a subject.
        variety: f64 = 0.2, "worth" [0, 1000];
        /// Whether that luck is drawn for every offer, rather than once a day for each pair.
        reshuffle: bool = false;
        /// Factor on the worth of a subject that shares a theme with the last one.
        follow_pull: f64 = 1.0, "times" [0, 1000];

        /// Time until a promise falls due, unless it says.
        promise_days: f64 = 3.0, "days" [0, 100_000];
        /// Time for which a promise is remembered once it is settled.
        promise_keep: f64 = 30.0, "days" [0, 100_000];
    }
}
