//! The settings of conversations, quarrels and grudges.

use super::Scope::Person;
use super::{Knob, settings};
use crate::defs::exchanges::Landing;
use crate::name::Name;
use crate::spec::{Bounded, Factor, Named, Share};

/// A number for each outcome, from the best to the worst.
fn by_outcome<const LOW: i64, const HIGH: i64>(numbers: [f64; 6]) -> Named<Bounded<LOW, HIGH>> {
    Landing::ALL.map(Landing::name).into_iter().zip(numbers).collect()
}

settings! {
    /// How people talk, fall out and make up. A table keeps its default for each key that it leaves out.
    Exchanges in exchanges as bree {
        /// Multiplies the regard and attraction that someone gains from an exchange.
        warmth: f64 = 1.0, "times" [0, 1000] => Person(Knob::Warmth);
        /// Multiplies the regard that they lose by one, and their taste for starting a hostile one.
        quarrels: f64 = 1.0, "times" [0, 1000] => Person(Knob::Quarrels);
        /// Multiplies the chance that they meet a bad turn with something worse.
        escalation: f64 = 1.0, "times" [0, 1000] => Person(Knob::Escalation);
        /// Multiplies the grudge that they take away from an exchange.
        grudges: f64 = 1.0, "times" [0, 1000] => Person(Knob::Grudges);
        /// Multiplies the speed at which their grudges fade, and what amends take off them.
        forgiveness: f64 = 1.0, "times" [0, 1000] => Person(Knob::Forgiveness);
        /// Multiplies the chance that they get talking, and the length of the talk.
        talk: f64 = 1.0, "times" [0, 1000] => Person(Knob::Talk);

        /// Chance that two who meet get talking.
        strike: f64 = 0.3, "chance" [0, 1];
        /// Time between fresh chances for two who have finished talking and are still together. At 0 there are none.
        again: f64 = 0.0, "minutes" [0, 1e6];
        /// Tags of the actions that keep someone out of any exchange.
        quiet: Vec<Name> = vec!["sleep".into()];
        /// How strongly an urgent need draws a starter to the kinds that relieve it.
        need_pull: f64 = 2.0, "times" [0, 1000];
        /// By role, such as `temper`, the trait that every module reads it from, if not the one of that name.
        traits: Named<Name> = Named::default();

        /// The scores at which `warm`, `good`, `fine`, `awkward` and `sour` begin. Anything lower is a `row`.
        scale: [f64; 5] = [2.0, 0.75, -0.75, -1.75, -3.0], "points" [-1000, 1000];
        /// The most that luck adds to a turn or takes from it.
        spread: f64 = 1.5, "points" [0, 1000];
        /// What a listener's full regard for the speaker adds to a turn.
        regard_weight: f64 = 2.0, "points" [0, 1000];
        /// What full compatibility adds.
        compat_weight: f64 = 1.0, "points" [0, 1000];
        /// What the listener's best mood adds, and their worst takes off.
        mood_weight: f64 = 1.0, "points" [0, 1000];
        /// What their full stress takes off.
        stress_weight: f64 = 1.0, "points" [0, 1000];
        /// What it adds to relieve in full a need that could not be more urgent.
        need_weight: f64 = 2.0, "points" [0, 1000];
        /// What full attraction adds, in a romantic kind.
        attract_weight: f64 = 3.0, "points" [0, 1000];
        /// What a full grudge or feud takes off.
        grudge_weight: f64 = 3.0, "points" [0, 1000];
        /// What a row between the two takes off, straight after it.
        row_weight: f64 = 2.0, "points" [0, 1000];
        /// Time in which that shrinks to 37%.
        row_minutes: f64 = 1440.0, "minutes" [1, 1e6];
        /// What the happiest company adds, and the gloomiest takes off.
        room_weight: f64 = 0.5, "points" [0, 1000];
        /// Factor on the listener's taste for the topic.
        topic_weight: f64 = 1.0, "times" [0, 1000];
        /// Factor on how the speaker's manner lands.
        manner_weight: f64 = 1.0, "times" [0, 1000];
        /// Share of a running score that the latest turn makes up.
        sway: f64 = 0.4, "share" [0, 1];

        /// By outcome, the change in a member's regard for the others.
        regard: Named<Bounded<-2, 2>> = by_outcome([0.04, 0.02, 0.005, -0.01, -0.03, -0.08]);
        /// By outcome, the change in their attraction, after a romantic kind.
        attraction: Named<Bounded<-2, 2>> = by_outcome([0.05, 0.025, 0.0, -0.01, -0.03, -0.06]);
        /// By outcome, the grudge that they are left with.
        grudge: Named<Share> = by_outcome([0.0, 0.0, 0.0, 0.0, 0.1, 0.25]);
        /// By outcome, the factor on what a kind mends.
        mends: Named<Factor> = by_outcome([1.5, 1.0, 0.5, 0.0, 0.0, 0.0]);
        /// By outcome, and for `long`, `left` and `end`, the feeling that they get unless the kind has its own. `""` is none.
        feel: Named<Name> = [
            ("warm", "good_talk"),
            ("sour", "had_words"),
            ("row", "had_words"),
            ("long", "long_chat"),
            ("left", "snubbed"),
        ].into();
        /// Likewise, the importance of their memory of it. Under 1, they keep none.
        memory: Named<Bounded<0, 10>> = [("row", 5.0)].into();
        /// Factor on the change in regard when there are more than two members.
        group_share: f64 = 0.5, "share" [0, 1];
        /// Turns after which an exchange that goes at least fine is `long`.
        long_turns: u32 = 6, "turns" [0, 1000];
        /// Added to the regard of someone who walks off, for the one they leave.
        left_regard: f64 = -0.03, "regard" [-2, 2];
        /// The lead in a skill, as a share of its maximum, that it takes to teach it.
        teach_over: f64 = 0.2, "share" [0, 1];

        /// By the starter's bond with the other, how long a conversation is.
        turns: Named<Factor> = [
            ("partner", 8.0),
            ("kin", 6.0),
            ("close", 8.0),
            ("friend", 5.0),
            ("acquaintance", 3.0),
            ("stranger", 2.0),
            ("rival", 4.0),
            ("sour", 2.0),
        ].into();
        /// The regards at which the bonds `close`, `friend`, `acquaintance` and `stranger` begin. Anything lower is `sour`.
        bonds: [f64; 4] = [0.6, 0.3, 0.05, -0.15], "regard" [-1, 1];
        /// Animosity on both sides from which the bond is `rival`.
        rival_at: f64 = 0.3, "strength" [0, 1];
        /// Added to the length for each whole point by which the two, summed, are more talkative than 0.5 each.
        talkative_turns: f64 = 2.0, "turns" [0, 1000];
        /// Mood under which someone has less to say.
        low_mood: f64 = 0.35, "mood" [0, 1];
        /// Taken off the length if either is that low.
        low_mood_turns: f64 = 2.0, "turns" [0, 1000];
        /// The most that luck adds to the length or takes from it.
        turns_jitter: f64 = 1.0, "turns" [0, 1000];
        /// The shortest that all this can make it, before `talk`.
        min_turns: u32 = 2, "turns" [1, 1000];
        /// The longest.
        max_turns: u32 = 12, "turns" [1, 1000];
        /// Length of a kind that has neither topics nor a length of its own.
        quick_turns: u32 = 2, "turns" [1, 1000];
        /// Added to the length when someone joins.
        group_turns: u32 = 3, "turns" [0, 1000];
        /// The shortest and the longest pause after a turn.
        turn_gap: [f64; 2] = [2.0, 4.0], "minutes" [0.1, 1440];

        /// How strongly a speaker's own taste draws them to a topic.
        topic_pull: f64 = 0.5, "times" [0, 1000];
        /// Time in which a topic that two have talked over regains 63% of its weight.
        topic_cooldown: f64 = 1440.0, "minutes" [0, 1e6];
        /// Number of their latest topics that this holds for.
        topic_memory: u32 = 8, "topics" [0, 100];
        /// The worst that a piece of news can land and still be taken in.
        tell_at: Landing = Landing::Fine;
        /// Share of its strength that news keeps in the telling, while `modules.rumor` is off.
        trust: f64 = 0.7, "share" [0, 1];
        /// Most time between two people's memories of one kind for them to be of the same thing.
        share_window: f64 = 60.0, "minutes" [0, 1e6];
        /// Age up to which a memory is recent enough to bring up.
        recent_minutes: f64 = 1440.0, "minutes" [0, 1e6];
        /// Instinct or habit over which an action is a loved one.
        like_above: f64 = 1.1, "times" [0, 1000];
        /// Added to a listener's taste for a subject that they have in common with the speaker.
        share_fit: f64 = 0.5, "points" [0, 1000];
        /// The most that a person's own lasting quirk adds to their fit for a manner.
        manner_jitter: f64 = 0.1, "points" [0, 1000];

        /// Most members of one exchange.
        group_max: u32 = 5, "people" [2, 64];
        /// Chance that a bystander joins a group kind, before their `talk`.
        join_chance: f64 = 0.5, "chance" [0, 1];
        /// Regard for some member that it takes.
        join_regard: f64 = 0.0, "regard" [-1, 1];

        /// The mildest landing that makes a turn a bad one.
        escalate_at: Landing = Landing::Sour;
        /// Chance that the hearer of a bad turn escalates, before all else is counted.
        escalate_base: f64 = 0.25, "chance" [-1, 1];
        /// What the hottest temper adds to it, and the coolest takes off.
        escalate_temper: f64 = 0.5, "chance" [0, 10];
        /// What full stress adds.
        escalate_stress: f64 = 0.5, "chance" [0, 10];
        /// What a full grudge or feud adds.
        escalate_grudge: f64 = 0.6, "chance" [0, 10];
        /// What full regard for the speaker takes off.
        escalate_regard: f64 = 0.5, "chance" [0, 10];
        /// Chance that the speaker then calms things, before all else is counted.
        calm_base: f64 = 0.1, "chance" [-1, 1];
        /// What full patience adds to it.
        calm_patience: f64 = 0.6, "chance" [0, 10];
        /// What full regard for the hearer adds.
        calm_regard: f64 = 0.3, "chance" [0, 10];
        /// Chance that, failing this, the fondest bystander steps in, before all else is counted.
        step_in_base: f64 = 0.05, "chance" [-1, 1];
        /// What full regard for either of the two adds to it.
        step_in_regard: f64 = 0.5, "chance" [0, 10];
        /// What the greatest courage adds, and the least takes off.
        step_in_courage: f64 = 0.3, "chance" [0, 10];
        /// Regard for one of the two without which nobody steps in.
        step_in_from: f64 = 0.2, "regard" [-1, 1];
        /// Added to the regard of both for whoever does.
        mediate_regard: f64 = 0.03, "regard" [-2, 2];
        /// Taken off the grudge of each against the other.
        mediate_mends: f64 = 0.1, "strength" [0, 1];
        /// Chance that a hearer who does not escalate walks off, before all else is counted.
        leave_base: f64 = 0.3, "chance" [-1, 1];
        /// What the hottest temper adds to it.
        leave_temper: f64 = 0.35, "chance" [0, 10];
        /// What full regard for the speaker takes off.
        leave_regard: f64 = 0.3, "chance" [0, 10];
        /// What each earlier bad turn adds.
        leave_sour: f64 = 0.2, "chance" [0, 10];

        /// Share that the hottest temper adds to a new grudge, and the coolest takes off.
        grudge_temper: f64 = 0.5, "share" [0, 1];
        /// Share that the most forgiving nature takes off it, and the least adds.
        grudge_forgive: f64 = 0.5, "share" [0, 1];
        /// What a grudge loses in a day, before the holder's forgiveness is counted.
        fade: f64 = 0.04, "strength" [0, 100];
        /// Factor on fading and on amends, for someone with no forgiveness in their nature.
        forgive_base: f64 = 0.5, "times" [0, 100];
        /// What the most forgiving nature adds to that factor.
        forgive_trait: f64 = 1.0, "times" [0, 100];
        /// Strength under which the rest of a grudge or a feud goes at midnight.
        grudge_floor: f64 = 0.02, "strength" [0, 1];
        /// Most grudges that one person holds. The weakest makes way.
        grudge_cap: u32 = 16, "grudges" [1, 1000];
        /// Strength of grudge on both sides that starts a feud.
        feud_at: f64 = 0.5, "strength" [0, 2];
        /// What a feud loses in a day, before `forgiveness`.
        feud_fade: f64 = 0.01, "strength" [0, 100];
        /// Added to the feud between two households when an exchange between them turns to crime.
        feud_spread: f64 = 0.0, "strength" [0, 1];
        /// Share of the amends between two people that comes off a feud between their groups.
        feud_mends: f64 = 0.5, "share" [0, 1];

        /// Animosity from which it bears on what someone chooses to do.
        avoid_from: f64 = 0.05, "strength" [0, 1];
        /// Share of its weight that an option loses for being where someone fully hated is.
        avoid_place: f64 = 0.6, "share" [0, 1];
        /// Share that a social action loses for being aimed at them.
        avoid_target: f64 = 0.8, "share" [0, 1];
        /// The least that either leaves.
        avoid_floor: f64 = 0.1, "share" [0, 1];
        /// Share that a hostile action gains for being aimed at them.
        hostile_pull: f64 = 1.0, "share" [0, 1000];

        /// Label of the sentiment that comes of making up.
        reconcile_label: Name = "made it up".into();
        /// What that sentiment is worth. It does not run out.
        reconcile_sentiment: f64 = 0.05, "regard" [-2, 2];
        /// The feeling that comes with it. `""` is none.
        reconcile_feeling: Name = "made_up".into();
        /// Importance of the memory of it. Under 1, there is none.
        reconcile_memory: f64 = 5.0, "importance" [0, 10];

        /// The mildest landing that onlookers notice. They notice any escalation.
        seen_at: Landing = Landing::Sour;
        /// Strength of an onlooker's belief.
        witness_strength: f64 = 0.8, "strength" [0, 1];
        /// Importance of their memory. Under 1, they keep none.
        witness_memory: f64 = 3.0, "importance" [0, 10];
        /// Share of the landing's change in regard that they make toward whoever is to blame.
        witness_regard: f64 = 0.5, "times" [0, 10];
        /// What they feel. `""` is nothing.
        witness_feeling: Name = "saw_row".into();

        /// Number of the latest finished exchanges that are on record.
        recent: u32 = 50, "exchanges" [0, 10_000];
        /// Time without an exchange after which two people's history goes. At 0 it stays.
        pair_days: f64 = 30.0, "days" [0, 1e6];
        /// Most such histories that are filed under one person. The stalest makes way.
        pair_cap: u32 = 64, "people" [1, 10_000];
    }
}
