//! The settings of regard, attraction and standing.

use super::Scope::Person;
use super::{Knob, settings};
use crate::defs::Profile;
use crate::mistake::Mistake;
use crate::name::Name;

const LABELS: [[&str; 4]; 4] = [
    ["unknown", "suspect", "trouble", "menace"],
    ["familiar", "mixed", "rough edges", "feared"],
    ["liked", "complicated", "loved and feared", "dangerous hero"],
    ["beloved", "tolerated", "wild card", "legend"],
];

settings! {
    /// What people think of each other.
    Relations in relations as fellowship {
        /// Multiplies what a meeting does to regard, for better or worse.
        friendship: f64 = 1.0, "times" [0, 1000] => Person(Knob::Friendship);
        /// Multiplies the attraction that comes of meeting.
        romance: f64 = 1.0, "times" [0, 1000] => Person(Knob::Romance);
        /// Multiplies the speed at which regard fades and acquaintances are forgotten.
        fading: f64 = 1.0, "times" [0, 1000] => Person(Knob::Fading);

        /// Regard from half an hour together, at middling compatibility and mood.
        meet_gain: f64 = 0.03, "regard" [0, 1];
        /// How far compatibility sways that gain. Over 1, time together can drive people apart.
        meet_compat: f64 = 1.0, "times" [0, 100];
        /// How far a mood above or below 0.5 sways it.
        meet_mood: f64 = 1.0, "times" [0, 100];
        /// Worst that one meeting can do to regard.
        meet_min: f64 = -0.05, "regard" [-1, 0];
        /// Best that it can do.
        meet_max: f64 = 0.08, "regard" [0, 1];
        /// Each pair's compatibility is drawn once, up to this far either side of 0.
        compat_spread: f64 = 0.6, "compatibility" [0, 1];
        /// Added to it for values held wholly in common.
        compat_values: f64 = 0.3, "compatibility" [0, 2];
        /// Compatibility above which meeting breeds attraction.
        attract_at: f64 = 0.3, "compatibility" [-1, 1];
        /// Attraction that comes with each point of regard so gained.
        attract_gain: f64 = 0.5, "times" [0, 100];
        /// Age under which nobody feels attraction or is its object, or has a partner.
        adult: f64 = 18.0, "years" [0, 100_000];
        /// Regard above which someone picks up the habits of another.
        imitate_at: f64 = 0.3, "regard" [-1, 1];
        /// Habit gained for what that person is doing when they meet, times the regard.
        imitation: f64 = 0.03, "habit" [0, 10];

        /// Regard lost, or dislike, each midnight.
        decay: f64 = 0.004, "regard" [0, 1];
        /// Time without meeting after which a slight acquaintance is forgotten. At 0, none is.
        forget: f64 = 14.0, "days" [0, 1e6];
        /// Regard and attraction, either way, under which an acquaintance is slight.
        forget_below: f64 = 0.05, "regard" [0, 1];
        /// Most people that one person knows. The slightest acquaintance makes room for a new one.
        known: u32 = 48, "people" [1, 10_000];
        /// Most sentiments toward one person. The smallest goes.
        sentiments: u32 = 4, "sentiments" [0, 100];
        /// Number of the weightiest causes of a regard that are kept, to explain it by.
        causes: u32 = 4, "causes" [0, 100];

        /// Change in regard under which its cause is not kept, but counts among the lesser things.
        slight_cause: f64 = 0.025, "regard" [0, 2];
        /// Regard from which someone is a `friend`.
        friend_at: f64 = 0.5, "regard" [-1, 1];
        /// Regard up to which someone is a `foe`.
        foe_at: f64 = -0.4, "regard" [-1, 1];
        /// Regard above which someone can be listed among a person's best friends.
        like_above: f64 = 0.2, "regard" [-1, 1];

        /// Weight that an aimed action tagged `social` gains for each point of regard for its target.
        social_regard: f64 = 0.8, "share" [0, 100];
        /// Weight that it gains for each point of compatibility.
        social_compat: f64 = 0.2, "share" [0, 100];
        /// Least factor that the two come to.
        social_min: f64 = 0.1, "times" [0, 1000];
        /// Greatest factor that they come to.
        social_max: f64 = 2.0, "times" [0, 1000];

        /// Size of the sentiment from a deed that has no regard of its own.
        deed_sentiment: f64 = 0.1, "regard" [-1, 1];
        /// How much of a deed's regard those who only watch it take on.
        witness_regard: f64 = 0.4, "share" [0, 10];
        /// The three levels at which fame and infamy each earn another label.
        bands: [f64; 3] = [0.15, 0.4, 0.7], "level" [0, 1];
        /// What a group calls someone: a row for each band of fame, and in it a label for each of infamy.
        labels: [[Name; 4]; 4] = LABELS.map(|row| row.map(Name::from));
    }
}

impl Relations {
    /// Refuses a couple of whom either is under age.
    pub fn check_grown(&self, couple: [&Profile; 2]) -> Result<(), Mistake> {
        couple.iter().find(|profile| profile.age < self.adult).map_or(Ok(()), |child| {
            Err(Mistake::impossible(format!("{} is too young to have a partner", child.name)))
        })
    }
}
