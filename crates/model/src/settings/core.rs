//! The settings that every world has.

use super::Scope::{Pace, Person, World};
use super::{Knob, settings};
use crate::curve::{Curve, Shape};

settings! {
    /// Deciding, needs, habits, wishes, skills, meetings and the clock.
    Core in core {
        /// Multiplies how fast needs rise.
        needs: f64 = 1.0, "times" [0, 1000] => Person(Knob::Needs);
        /// Multiplies how fast habits change, in both directions.
        habits: f64 = 1.0, "times" [0, 1000] => Person(Knob::Habits);
        /// Multiplies how fast practice raises a skill.
        learning: f64 = 1.0, "times" [0, 1000] => Person(Knob::Learning);
        /// Multiplies the chance of a new wish or dream.
        wishes: f64 = 1.0, "times" [0, 1000] => Person(Knob::Wishes);
        /// Multiplies the number of passing strangers, up to 2,000 an hour in a region.
        crowds: f64 = 1.0, "times" [0, 1000] => World;

        /// Game time that `tick` covers for each real second, at speed 1.
        minutes_per_second: f64 = 1.0, "minutes" [0, 1e6] => Pace;
        /// Real time that one `tick` may spend. What it cannot fit in waits for the next frame.
        budget_ms: f64 = 4.0, "milliseconds" [0, 1e6] => Pace;
        /// The most play that `tick` carries over to later frames. Beyond it, the world runs slow.
        catch_up: f64 = 1.0, "real seconds" [0, 3600] => Pace;
        /// Length of the week that routines and jobs repeat over.
        week: u32 = 7, "days" [1, 1000];

        /// Level at which a need starts out, unless it or the person says otherwise.
        need_start: f64 = 0.2, "level" [0, 1];
        /// Turns a need's level into its urgency, unless the need has a curve of its own.
        need_curve: Curve = Shape::ThreeHalves.into();
        /// Level from which a need lifts its remedies to `urgent_rank`. Over 1, it never does.
        urgent: f64 = 0.85, "level" [0, 10];
        /// Level from which a need lifts its remedies to `desperate_rank`.
        desperate: f64 = 0.97, "level" [0, 10];
        /// Least relief that makes an action a remedy for an urgent need. Lower it and snacks count.
        lift_relief: f64 = 0.3, "level" [0, 10];
        /// A need counts as at least this high when relief is scored, so a met need still draws a little.
        relief_floor: f64 = 0.05, "level" [0, 1];
        /// Highest level of any need in someone who has just come back from away.
        away_needs: f64 = 0.4, "level" [0, 1];
        /// Strength of any trait that a person does not list.
        trait_default: f64 = 0.5, "level" [0, 1];

        /// Rank of what a routine asks for, unless the entry has its own. Free choices rank 0.
        routine_rank: f64 = 1.0, "rank" [0, 1000];
        /// Rank of the remedy for an urgent need. By default it beats routines but not work.
        urgent_rank: f64 = 1.5, "rank" [0, 1000];
        /// Rank of work during a shift.
        job_rank: f64 = 2.0, "rank" [0, 1000];
        /// Rank of the remedy for a need that has just turned desperate. By default it beats work.
        desperate_rank: f64 = 2.5, "rank" [0, 1000];
        /// How fast that rank climbs with the level, so that the worse of two desperate needs wins.
        desperate_slope: f64 = 10.0, "rank per level" [0, 1000];
        /// Rank of a directive, unless it has its own.
        story_rank: f64 = 3.0, "rank" [0, 1000];

        /// Share of the heaviest option's weight that another needs to enter the draw.
        cut: f64 = 0.25, "share" [0, 1];
        /// Most options that enter the draw. At 1, the heaviest always wins.
        top: u32 = 3, "options" [1, 1000];
        /// Weights are raised to this power for the draw. At 0 it is even; high, the favourite wins.
        power: f64 = 2.0, "" [0, 1000];
        /// Factor in favour of what someone is already doing, when they think again.
        inertia: f64 = 1.15, "times" [0, 1000];
        /// Factor on freely choosing the action just finished. Sleep and pastimes are exempt.
        repeat: f64 = 0.75, "times" [0, 1000];
        /// How long after an action `repeat` applies to it.
        repeat_window: f64 = 90.0, "minutes" [0, 1e6];
        /// Length of the walk that halves an option's weight.
        travel_scale: f64 = 30.0, "minutes" [0.01, 1e6];
        /// Softens each consideration of an action that has several, so that having many is no handicap.
        compensate: bool = true;
        /// Number of nearest places at which each action is weighed.
        places_per_action: u32 = 4, "places" [1, 64];
        /// Number of people that an aimed action is weighed for.
        targets: u32 = 6, "people" [1, 1000];
        /// How long someone with no option waits before looking again.
        idle: f64 = 20.0, "minutes" [0.1, 1e6];
        /// How long an action stays out of the question at a place where it failed.
        backoff: f64 = 15.0, "minutes" [0, 1e6];
        /// Failures in one instant beyond which someone gives up and idles.
        max_failures: u32 = 10, "failures" [0, 100];
        /// Thinks only once when several reasons to think again fall on the same moment.
        checks_once: bool = false;
        /// Least time that a walk takes.
        min_walk: f64 = 0.5, "minutes" [0.01, 1000];
        /// With less than this left of a shift or routine entry, its action runs this long at most.
        min_stretch: f64 = 5.0, "minutes" [0.1, 1000];

        /// Share of each surprise, good or bad, that goes into the fast half of a habit.
        habit_fast: f64 = 0.25, "share" [0, 1];
        /// Share of the gap to the fast half that the slow half closes each time.
        habit_slow: f64 = 0.05, "share" [0, 1];
        /// Share of its distance from 1 that the fast half loses each time.
        habit_drift: f64 = 0.02, "share" [0, 1];
        /// Floor under both halves of a habit.
        habit_min: f64 = 0.25, "times" [0, 1000];
        /// Ceiling over both halves of a habit.
        habit_max: f64 = 4.0, "times" [0, 1000];
        /// Cap on how much better than expected one go can count.
        habit_best: f64 = 2.0, "times" [0, 1000];
        /// An act teaches a habit only if more than this much of it was done.
        habit_done: f64 = 0.2, "share" [0, 1];
        /// Share of a `reward` input that also goes into the slow half.
        nudge_slow: f64 = 0.25, "share" [0, 1];

        /// How much one go at a pastime adds to being tired of it, unless the pastime says.
        pall_gain: f64 = 0.35, "tolerance" [0, 1];
        /// How fast being tired of a pastime wears off, unless the pastime says.
        pall_decay: f64 = 0.08, "tolerance per hour" [0, 1000];
        /// Weight that a pastime loses for someone wholly tired of it, unless the pastime says.
        pall_penalty: f64 = 0.6, "share" [0, 1];
        /// Tolerance up to which a pastime loses no weight.
        pall_from: f64 = 0.05, "tolerance" [0, 1];
        /// A go at a pastime adds tolerance only if more than this much of it was done.
        pall_done: f64 = 0.2, "share" [0, 1];

        /// Most wishes that come to one person at a time. A dream is extra.
        wish_max: u32 = 2, "wishes" [0, 100];
        /// Hours of the day on which wishes and dreams come.
        wish_hours: Vec<u32> = vec![8, 13, 17], "hours" [0, 23];
        /// Chance of a wish, and of a dream, on each of those hours.
        wish_chance: f64 = 0.5, "chance" [0, 1];
        /// How long a wish lasts unmet, unless it says. At 0, wishes never fade.
        wish_minutes: f64 = 2160.0, "minutes" [0, 1e9];
        /// Factor in favour of what would bring a wish closer, unless the wish says.
        wish_pull: f64 = 1.35, "times" [0, 1000];

        /// Share of a skill's maximum that a beginner gains by practice, unless the skill says.
        skill_rate: f64 = 0.02, "share per hour" [0, 1000];
        /// How long a skill that decays keeps without practice, unless the skill says.
        skill_grace: f64 = 3.0, "days" [0, 1e5];

        /// Most people met on starting an act. Raise it and news crosses a crowd faster.
        meet_max: u32 = 3, "people" [0, 64];
        /// Least overlap of two acts for the people to meet.
        meet_minutes: f64 = 3.0, "minutes" [0, 1e6];
        /// How long after setting out a stranger can still be seen.
        stranger_hours: u32 = 4, "hours" [1, 24];

        /// Full health, for anyone who does not have their own.
        health: f64 = 20.0, "points" [1, 1e6];
        /// Full endurance, for anyone who does not have their own.
        endurance: f64 = 100.0, "points" [1, 1e6];
        /// Health at or under which a wound kills. Essential people stop a point short of it.
        dead_at: f64 = 0.0, "points" [-1e6, 0];
        /// Health at or under which a loss that does not kill puts someone down, in a world with `harm`.
        down_at: f64 = 0.0, "points" [-1e6, 1e6];

        /// Number of recent events that the log holds.
        log_size: u32 = 1000, "events" [0, 100_000];
        /// Number of weighty events kept after the log has moved on. At 0, none are.
        story_size: u32 = 0, "events" [0, 10_000];
        /// Least weight of an event kept that way.
        story_min: f64 = 0.3, "weight" [0, 1];
        /// Number of a person's latest decisions that the inspector lists.
        decisions: u32 = 12, "decisions" [1, 1000];
    }
}
