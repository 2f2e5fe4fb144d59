//! The settings of wounds, fights, traps and poison.

use super::Scope::Person;
use super::{Knob, settings};
use crate::defs::harm::Way;
use crate::name::Name;
use crate::spec::{Factor, Named};

settings! {
    /// What harm does, and what people make of it. None is read until a pack has a means, a wound or a trap.
    Harm in harm as morgul {
        /// Multiplies the weight of harmful options. At 0, nobody chooses one.
        violence: f64 = 1.0, "times" [0, 1000] => Person(Knob::Violence);
        /// Multiplies the chance that they die of the worst harm, or of a wound that turns fatal. At 0, nobody does.
        lethality: f64 = 0.0, "times" [0, 1000] => Person(Knob::Lethality);
        /// Multiplies the wish for revenge that resentment gives them.
        vengeance: f64 = 1.0, "times" [0, 1000] => Person(Knob::Vengeance);
        /// Multiplies how hard they avoid a place that they know to be dangerous.
        caution: f64 = 1.0, "times" [0, 1000] => Person(Knob::Wariness);
        /// Divides the length of each phase of their wounds. Anything under 0.01 counts as 0.01.
        healing: f64 = 1.0, "times" [0, 1000] => Person(Knob::Healing);
        /// Multiplies the chance that they suspect someone of an unseen harm, and the strength of the suspicion.
        suspicion: f64 = 1.0, "times" [0, 1000] => Person(Knob::Suspicion);

        /// Hurt from which a harm puts someone down.
        down_at: f64 = 0.8, "hurt" [0, 1000];
        /// The shortest and the longest that they lie there if nobody tends them.
        down_minutes: [f64; 2] = [20.0, 60.0], "minutes" [0, 1e6];
        /// Rank of lying there.
        down_rank: f64 = 5.0, "rank" [-1000, 1000];
        /// The action that lying there is.
        down: Name = "down".into();
        /// The action that holds both sides of a fight.
        fighting: Name = "fighting".into();
        /// Rank of that action.
        fight_rank: f64 = 4.5, "rank" [-1000, 1000];
        /// Hurt from which a harm can kill.
        kill_at: f64 = 1.0, "hurt" [0, 1000];
        /// Chance that it does, before `lethality`.
        death_chance: f64 = 0.5, "chance" [0, 1];

        /// The ways of harm that show who did it. Any other leaves people to guess.
        direct: Vec<Way> = vec![Way::Blow, Way::Throw, Way::Shoot, Way::Cast];
        /// By intent, the factor on the resentment, grudge, fear and loss of regard that a harm brings.
        intents: Named<Factor> = [("meant", 1.0), ("careless", 0.4), ("accident", 0.1), ("defense", 0.0)].into();
        /// The victim's grudge for a harm of full severity.
        grudge: f64 = 1.5, "grudge" [0, 100];
        /// The regard that they lose for its doer.
        regard: f64 = 0.6, "regard" [0, 100];
        /// Their fear of its doer, at middling courage.
        fear: f64 = 1.0, "fear" [0, 100];
        /// Share of that fear which the most timid add, and the bravest lose.
        fear_courage: f64 = 0.5, "share" [0, 1];
        /// Their wariness of the place.
        wary: f64 = 1.0, "wariness" [0, 100];
        /// Fear, wariness and resentment that someone of middling nature loses each midnight.
        fade: f64 = 0.05, "a day" [0, 1];
        /// Mix of temper (60%) and courage (40%) from which a victim is furious instead of scared.
        anger_at: f64 = 0.5, "level" [0, 2];
        /// Severity from which a victim is shaken.
        shaken_at: f64 = 0.15, "severity" [0, 2];
        /// Importance of a victim's memory of a harm of no severity.
        memory: f64 = 3.0, "importance" [0, 10];
        /// Added to that for full severity. Onlookers add half as much.
        memory_severity: f64 = 6.0, "importance" [0, 10];
        /// Feud between two households from a meant harm of full severity.
        feud: f64 = 0.0, "feud" [0, 100];
        /// Resentment that a doer sheds by a harm of full severity to the one resented.
        sated: f64 = 2.0, "resentment" [0, 100];
        /// Strength of an onlooker's belief in what they saw.
        witness_strength: f64 = 0.8, "strength" [0, 1];
        /// Importance of their memory of a harm of no severity.
        witness_memory: f64 = 2.0, "importance" [0, 10];
        /// The regard that they lose for the doer of a harm of full severity.
        witness_regard: f64 = 0.3, "regard" [0, 100];
        /// For `meant`, `careless`, `accident` and `killed`, the crime that such a harm is.
        crimes: Named<Name> = Named::default();

        /// Chance that a trap catches someone who starts an action at its place, unless the trap has its own.
        catch: f64 = 0.3, "chance" [0, 1];
        /// Share of that chance which the most careful lose, and the least careful gain.
        careful: f64 = 0.5, "share" [0, 1];
        /// Factor on it for a trap in plain sight.
        seen_catch: f64 = 0.3, "times" [0, 1];
        /// Regard from which someone warns the intended victim of a trap or a taint.
        warn_at: f64 = 0.2, "regard" [-2, 2];
        /// The tags of the actions that take a serving from a place's pot.
        eats: Vec<Name> = vec!["food".into()];
        /// Severity of a bad serving, unless the taint or its means has its own.
        dose: f64 = 0.5, "severity" [0, 1];
        /// Chance that each onlooker sees a trap or a taint laid, unless an input names those who do.
        plot_seen: f64 = 1.0, "chance" [0, 1];
        /// How long a trap or a taint lasts if nobody uses it up.
        hazard_days: f64 = 14.0, "days" [0, 1e6];

        /// Chance that someone who learns of an unseen harm looks for a culprit.
        suspect: f64 = 0.8, "chance" [0, 1];
        /// Evidence from being sure, by hearsay, who set the trap or the taint.
        suspect_told: f64 = 2.0, "evidence" [0, 1000];
        /// Evidence against whoever owns the place that served a dose, or was on shift there.
        suspect_served: f64 = 0.6, "evidence" [0, 1000];
        /// Evidence against someone with a full grudge against the victim.
        suspect_grudge: f64 = 1.5, "evidence" [0, 1000];
        /// Evidence against someone who was there when it was laid or when it struck.
        suspect_about: f64 = 0.3, "evidence" [0, 1000];
        /// Share that evidence gains against someone utterly disliked.
        suspect_spite: f64 = 1.0, "share" [0, 1000];
        /// Share that it loses against someone utterly liked. A tenth always stays.
        suspect_loyal: f64 = 0.6, "share" [0, 1000];
        /// Strength of a suspicion for each point of evidence.
        suspect_strength: f64 = 0.5, "strength" [0, 1000];
        /// Most strength that a suspicion has.
        suspect_max: f64 = 0.9, "strength" [0, 1];
        /// Strength under which it is dismissed.
        suspect_floor: f64 = 0.1, "strength" [0, 1];

        /// The kinds of exchange that go blow by blow, by id or as `tag:x`.
        fights: Vec<Name> = vec!["fight".into()];
        /// Blows after which a fight is over.
        blows: u32 = 12, "blows" [1, 1000];
        /// The pack's `might` tables whose factors multiply to a fighter's might.
        might: Vec<Name> = Vec::new();
        /// Severity of a bare-handed blow.
        fist: f64 = 0.1, "severity" [0, 1];
        /// The kind of harm that it does.
        fist_kind: Name = "blunt".into();
        /// Share of a weapon's severity that it adds to a blow.
        means_blow: f64 = 0.5, "share" [0, 100];
        /// Share that might gains from a weapon of full severity.
        means_might: f64 = 1.0, "share" [0, 100];
        /// Share that it loses for each point of hurt.
        hurt_might: f64 = 0.6, "share" [0, 100];
        /// Share by which a blow may be lighter or heavier than usual.
        blow_spread: f64 = 0.5, "share" [0, 1];
        /// Hurt at which a fighter of middling courage yields.
        yield_at: f64 = 0.5, "hurt" [0, 1000];
        /// Share that this gains for each point of courage over 0.5.
        yield_courage: f64 = 1.0, "share" [0, 2];
        /// Chance of walking off after a blow, for a fighter on the point of yielding. It falls in step with hurt.
        walk_off: f64 = 0.4, "chance" [0, 1];

        /// The fact that, while it is a number, is a player's might before weapons and hurt.
        player_might: Name = "might:player".into();
        /// Factors on a character's answers to a player's blow.
        respond: Named<Factor> = [("fight", 1.0), ("flee", 1.0), ("yield", 1.0), ("help", 1.0)].into();
        /// Regard for the character from which a bystander can be called to help.
        help_from: f64 = 0.2, "regard" [-2, 2];
        /// Lull between blows after which a fight with a player counts as a new one.
        fight_gap: f64 = 30.0, "minutes" [0, 1e6];
        /// How long someone goes on fleeing, and cannot be frightened off afresh.
        flee_minutes: f64 = 30.0, "minutes" [0, 1e6];

        /// The tag that marks an option as harmful.
        harm_tag: Name = "harm".into();
        /// The tag that marks one as flight.
        flee_tag: Name = "flee".into();
        /// The tag that marks one as care for its target.
        care_tag: Name = "care".into();
        /// The task or action by which people take revenge.
        avenge: Name = "avenge".into();
        /// Wish for revenge from which it is an option.
        venge_at: f64 = 0.3, "wish" [0, 1000];
        /// Share of the wish which the hottest temper adds, and the coolest loses.
        venge_temper: f64 = 0.5, "share" [0, 1];
        /// Factor on revenge for each point of the wish, and what that adds to other harm aimed at the same person.
        venge_pull: f64 = 0.5, "times" [0, 1000];
        /// Fear of someone, times the odds of losing to them, from which meeting them is a fright.
        flee_at: f64 = 0.25, "dread" [0, 2];
        /// Share of its weight that an option loses at a place with someone fully dreaded.
        flee_place: f64 = 0.8, "share" [0, 100];
        /// Share that flight gains from full fear of someone present.
        flee_pull: f64 = 2.0, "share" [0, 1000];
        /// Share of its weight that an option loses at a place of full danger.
        caution_place: f64 = 0.7, "share" [0, 100];
        /// Share that care gains for a fully hurt target, times a half plus the regard for them.
        care_pull: f64 = 2.0, "share" [0, 1000];
        /// The regard that someone hurt gains for whoever tends them.
        cared: f64 = 0.03, "regard" [-2, 2];
        /// Least factor that fear, danger or care puts on an option.
        floor: f64 = 0.1, "times" [0, 1];

        /// Number of the latest harms that are on record.
        recent: u32 = 50, "harms" [0, 10_000];
        /// For `temper`, `courage`, `careful` and `forgiveness`, the trait that this module reads instead of the usual one.
        traits: Named<Name> = Named::default();
    }
}
