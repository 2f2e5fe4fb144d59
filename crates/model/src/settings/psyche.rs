//! The settings of mood, stress, breaks, memory and belief.

use super::Scope::Person;
use super::{Knob, settings};

settings! {
    /// Feelings, mood, stress, breaks, memories and beliefs.
    Psyche in psyche as reverie {
        /// Multiplies how often a low mood ends in a break.
        breaks: f64 = 1.0, "times" [0, 1000] => Person(Knob::Breaks);
        /// Multiplies the speed at which memories and beliefs fade.
        forgetting: f64 = 1.0, "times" [0, 1000] => Person(Knob::Forgetting);
        /// Multiplies what feelings add to mood or take from it.
        feelings: f64 = 1.0, "times" [0, 1000] => Person(Knob::Feelings);
        /// Multiplies all new stress.
        stress: f64 = 1.0, "times" [0, 1000] => Person(Knob::Stress);

        /// Mood of someone who feels nothing and needs nothing.
        base: f64 = 0.6, "mood" [0, 1];
        /// Twice this, times the mean urgency of their needs, is taken off a person's mood.
        need_weight: f64 = 0.25, "mood" [0, 10];
        /// What each further copy of a feeling counts beside the one before, unless the feeling says.
        stack_mul: f64 = 0.8, "share" [0, 1];
        /// Strength that an emotion needs in order to show.
        emotion_floor: f64 = 0.08, "strength" [0, 10];
        /// Level from which a need brings on its emotion.
        need_emotion: f64 = 0.7, "level" [0, 1];
        /// Strength of that emotion for each point of the need above that level.
        need_emotion_weight: f64 = 0.8, "strength" [0, 100];

        /// Stress from a bad feeling, as a share of its weight, unless the feeling says.
        feeling_stress: f64 = 0.5, "share" [0, 100];
        /// Time in which short-term stress halves.
        stress_short: f64 = 720.0, "minutes" [0.01, 1e9];
        /// Time in which long-term stress halves.
        stress_long: f64 = 10_080.0, "minutes" [0.01, 1e9];
        /// Weight of the short term in a person's stress.
        stress_short_weight: f64 = 0.6, "times" [0, 100];
        /// Weight of the long term.
        stress_long_weight: f64 = 0.6, "times" [0, 100];
        /// New stress goes whole into the short term, and this much of it into the long term too.
        stress_carry: f64 = 0.15, "share" [0, 10];
        /// Short-term stress above which any more is a strain.
        strain_at: f64 = 0.6, "stress" [0, 100];
        /// What each strain adds to the long term.
        strain: f64 = 0.02, "stress" [0, 10];

        /// Mood under which minor breaks come, and the mean days between them.
        minor: [f64; 2] = [0.35, 4.0], "" [0, 1e6];
        /// Mood under which major breaks come, and the mean days between them.
        major: [f64; 2] = [0.2, 0.8], "" [0, 1e6];
        /// Mood under which extreme breaks come, and the mean days between them.
        extreme: [f64; 2] = [0.08, 0.5], "" [0, 1e6];
        /// Rank of a break. By default it beats even a directive.
        break_rank: f64 = 4.0, "rank" [0, 1000];
        /// How much of a break must be gone through for it to bring relief.
        break_done: f64 = 0.5, "share" [0, 1];
        /// Long-term stress that is left after such a break. None of the short term is.
        catharsis_keep: f64 = 0.7, "share" [0, 1];

        /// Weight that an action loses for each point of the values that it goes against.
        against_pull: f64 = 0.8, "share" [0, 100];
        /// Least factor that this leaves it.
        against_floor: f64 = 0.05, "times" [0, 1];
        /// Stress of starting it all the same, for each point of those values.
        against_stress: f64 = 0.3, "stress" [0, 100];

        /// Most ordinary memories that one person has. A new one pushes out the weakest.
        memory_cap: u32 = 24, "memories" [0, 1000];
        /// Importance of a memory, unless it or its kind says.
        memory_importance: f64 = 5.0, "importance" [0, 10];
        /// Strength that a memory keeps from one hour to the next.
        memory_decay: f64 = 0.995, "share" [0, 1];
        /// Strength under which a memory is lost at midnight.
        memory_floor: f64 = 0.5, "strength" [0, 10];
        /// Most core memories, which never fade. A new one turns the least important back into an ordinary one.
        core_cap: u32 = 8, "memories" [0, 1000];
        /// Number of recalls from which a memory can turn core.
        core_recalls: u32 = 3, "recalls" [0, 1000];
        /// Importance that it needs for that.
        core_importance: f64 = 7.0, "importance" [0, 10];
        /// Chance that it then does, on each recall.
        core_chance: f64 = 1.0 / 3.0, "chance" [0, 1];

        /// Strength that a belief keeps from one day to the next.
        belief_decay: f64 = 0.97, "share" [0, 1];
        /// The same for what someone saw. With none, it is the square root of `belief_decay`.
        saw_decay: Option<f64> = None, "share" [0, 1];
        /// Strength under which a belief is lost at midnight.
        belief_floor: f64 = 0.05, "strength" [0, 1];
        /// Most beliefs that one person has. The stalest goes first: of deeds before crimes, and of crimes before facts.
        belief_cap: u32 = 32, "beliefs" [1, 10_000];
        /// Most people that one person has a file on. The one not seen for longest goes.
        file_cap: u32 = 48, "people" [1, 10_000];
        /// Number of someone's latest deeds that such a file holds.
        file_deeds: u32 = 12, "deeds" [0, 1000];
    }
}
