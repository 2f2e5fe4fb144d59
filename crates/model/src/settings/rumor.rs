//! The settings of witnesses, reports and gossip.

use super::Scope::Person;
use super::{Knob, settings};

settings! {
    /// Who sees what, and whom they tell.
    Rumor in rumor as wormtongue {
        /// Multiplies the chance that someone passes on news at a meeting.
        gossip: f64 = 1.0, "times" [0, 1000] => Person(Knob::Gossip);
        /// Multiplies the chance that a witness reports a crime.
        reporting: f64 = 1.0, "times" [0, 1000] => Person(Knob::Reporting);
        /// Multiplies the heat that a report puts on someone.
        heat: f64 = 1.0, "times" [0, 1000] => Person(Knob::Heat);
        /// Multiplies the speed at which their heat cools.
        cooling: f64 = 1.0, "times" [0, 1000] => Person(Knob::Cooling);
        /// Multiplies the chance that a liar takes an opening to lie.
        lies: f64 = 1.0, "times" [0, 1000] => Person(Knob::Lies);

        /// Clarity of a crime that is done as an action.
        crime_seen: f64 = 0.8, "share" [0, 1];
        /// Factor on the chance of recognising someone whom the witness has never met.
        recognize_stranger: f64 = 0.5, "times" [0, 1];
        /// Least strength of a belief that comes of seeing, however dimly.
        saw_strength: f64 = 0.3, "strength" [0, 1];
        /// Importance of the memory of seeing a crime of no severity.
        crime_memory: f64 = 4.0, "importance" [0, 10];
        /// Added to that for a crime of full severity.
        severity_memory: f64 = 6.0, "importance" [0, 10];
        /// Importance of the memory of seeing what is no crime.
        plain_memory: f64 = 3.0, "importance" [0, 10];

        /// Chance that a witness reports a crime before their nature is counted, unless the crime says.
        report_chance: f64 = 0.6, "chance" [0, 1];
        /// Share of that chance which a witness with no courage loses.
        fear_weight: f64 = 0.3, "share" [0, 1];
        /// Share of it which a witness with full regard for the culprit loses.
        loyalty: f64 = 0.8, "share" [0, 1];
        /// Share of it which a witness loses for each point of familiarity with the culprit, from talks.
        familiar_report: f64 = 0.0, "share" [0, 1];
        /// Most of it that familiarity can take.
        familiar_report_max: f64 = 1.0, "share" [0, 1];
        /// How long a witness keeps count after last seeing someone do a thing. At 0, nobody counts.
        repeat_days: f64 = 0.0, "days" [0, 1e6];
        /// Share that the chance gains for each earlier time in that count.
        repeat_report: f64 = 0.0, "share" [0, 100];
        /// The shortest and the longest wait before a report is made.
        report_delay: [f64; 2] = [10.0, 90.0], "minutes" [0, 1e6];
        /// Heat from a report of a crime of full severity, unless the crime has its own.
        heat_per_severity: f64 = 10.0, "heat" [0, 1e6];
        /// Heat that is left from one day to the next.
        heat_decay: f64 = 0.85, "share" [0, 1];
        /// Heat under which the rest goes at midnight.
        heat_floor: f64 = 0.05, "heat" [0, 1e6];
        /// Infamy with the authority from a report of a crime of full severity.
        infamy_authority: f64 = 0.2, "infamy" [0, 10];
        /// Infamy from it with each of the witness's other groups.
        infamy_groups: f64 = 0.1, "infamy" [0, 10];
        /// Strength with which the authority's members believe a report.
        told_authority: f64 = 0.8, "strength" [0, 1];
        /// Number of the latest reports that are kept on record.
        reports_kept: u32 = 200, "reports" [0, 100_000];
        /// How long one stays there.
        report_days: f64 = 14.0, "days" [0, 1e6];

        /// Chance that a bribe works, before all that follows.
        bribe_base: f64 = 0.1, "chance" [-10, 10];
        /// Added to it for full greed.
        bribe_greed: f64 = 0.6, "chance" [0, 10];
        /// Added to it for a sum of `bribe_full`, and in proportion for less.
        bribe_money: f64 = 0.5, "chance" [0, 10];
        /// Sum beyond which more money makes no difference.
        bribe_full: f64 = 100.0, "money" [0.01, 1e15];
        /// Taken off it for full honesty.
        bribe_honesty: f64 = 0.4, "chance" [0, 10];
        /// Chance that a threat works, before all that follows.
        scare_base: f64 = 0.1, "chance" [-10, 10];
        /// Added to it for no courage at all.
        scare_fear: f64 = 0.8, "chance" [0, 10];
        /// Taken off it for full honesty.
        scare_honesty: f64 = 0.2, "chance" [0, 10];
        /// What being threatened does to the witness's regard.
        scare_regard: f64 = -0.3, "regard" [-2, 2];

        /// Chance that someone of middling talkativeness passes on news at a meeting.
        gossip_chance: f64 = 0.45, "chance" [0, 1];
        /// Most tellings that news can be from its source.
        max_hops: u32 = 3, "tellings" [0, 32];
        /// Worth of news of a crime, where that of a fact is 1.
        juicy_crime: f64 = 3.0, "times" [0, 1000];
        /// Worth of news of any other deed.
        juicy_deed: f64 = 1.5, "times" [0, 1000];
        /// Worth that news keeps from one hour to the next.
        gossip_recency: f64 = 0.99, "share" [0, 1];
        /// Age from which a deed is no longer news at all.
        news_days: f64 = 7.0, "days" [0, 1e6];
        /// Strength that a belief keeps in being told, before trust is counted.
        told_keep: f64 = 0.9, "share" [0, 1];
        /// Trust in a teller for whom the listener has no regard either way.
        trust_base: f64 = 0.6, "share" [0, 1];
        /// Added to it for each point of regard.
        trust_regard: f64 = 0.4, "share" [0, 10];
        /// Least trust in any teller.
        trust_min: f64 = 0.2, "share" [0, 1];
        /// Most trust in any teller.
        trust_max: f64 = 1.0, "share" [0, 1];
        /// Trust in every teller while `modules.relations` is off.
        trust_alone: f64 = 0.7, "share" [0, 1];

        /// Honesty under which someone is a liar.
        liar_below: f64 = 0.3, "level" [0, 1];
        /// A liar twists news only of someone for whom their regard is under this.
        lie_spite: f64 = -0.3, "regard" [-2, 2];
        /// They put the blame on whomever else they like least, if their regard is under this.
        scapegoat: f64 = -0.2, "regard" [-2, 2];
        /// Chance that they do so when they can.
        lie_chance: f64 = 0.5, "chance" [0, 1];
        /// Regard for the subject of a secret under which someone will give it away.
        secret_spite: f64 = -0.3, "regard" [-2, 2];
        /// Number of people who must know a secret for it to be out.
        exposed_at: u32 = 4, "people" [1, 100_000];
    }
}
