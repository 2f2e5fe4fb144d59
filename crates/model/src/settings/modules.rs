//! The switches for parts of the engine that a game may do without.

use super::Scope::Pace;
use super::settings;

settings! {
    /// Which modules run. A pack's fields for a module that is off are still checked, then ignored.
    Modules in modules {
        /// People grow fond of what has served them well.
        habits: bool = true;
        /// People tire of a kind of pastime.
        pastimes: bool = true;
        /// People take up wishes and dreams, and lean toward them.
        wishes: bool = true;
        /// People meet those busy in the same place.
        meetings: bool = true;
        /// Strangers pass through on errands.
        strangers: bool = true;
        /// People have feelings, stress, breaks, memories and beliefs.
        psyche: bool = true;
        /// People come to like and dislike each other, and have a standing with groups.
        relations: bool = true;
        /// People witness, report and gossip. Without `psyche`, only heat and favours are left of it.
        rumor: bool = true;
        /// People have lines to say, follow the practices of a place, and ask things of each other.
        barks: bool = true;
        /// People can be talked to, and promised things.
        dialogue: bool = true;
        /// People age, pair, have children and die, and others mourn them and take their place.
        lifecycle: bool = true;
        /// People carry the genes and blended values that the pack declares, and pass them on.
        genetics: bool = true;
        /// Storylets fire, and intensity rises and falls.
        director: bool = true;
        /// People talk, quarrel, hold grudges and make up, in the kinds of exchange that the pack declares.
        exchanges: bool = true;
        /// Things have prices, shops run out, households share a purse and rent falls due. Without it, the world pays all wages.
        economy: bool = true;
        /// People take on tasks of several steps, and search for ways to get what they lack.
        planner: bool = true;
        /// People fall ill and recover, by the courses that the pack declares. Switching it off ends those under way.
        illness: bool = true;
        /// People wound, fear, suspect and fight each other. Without `illness`, harm touches only the mind.
        harm: bool = true;
        /// A language model is asked for speech, where the game gives one. Without it, the written line is used.
        llm: bool = true => Pace;
        /// Checks are rolled, currents run and wounds mend. Without it, a check passes and an obstacle is shut.
        checks: bool = true;
        /// Fights can be fought round by round on a grid. Switching it off ends those under way.
        combat: bool = true;
        /// People gather, craft and go on expeditions, behind minigames. Switching it off ends those under way.
        activities: bool = true;
    }
}

impl Modules {
    /// Whether any module is on that has something to say about meetings and deeds.
    pub fn any_social(&self) -> bool {
        self.psyche || self.relations || self.rumor || self.exchanges
    }
}
