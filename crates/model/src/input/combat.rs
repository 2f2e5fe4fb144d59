//! The inputs of `combat`.

macro_rules! combat_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Brings monsters, extras or player characters into the world. They stand by until they are released.
        Spawn spawn {
            /// Their id. If it is taken, or with a `count` above 1, a number is added: `orc1`, `orc2`.
            id: Name,
        } {
            /// The template. Default: the one with the same id, unless there is a `sheet`.
            foe: Option<Name>,
            /// Their sheet, or changes to the template's.
            sheet: Option<crate::spec::SheetSpec>,
            /// How many. Default: 1.
            count: Option<Whole<1000>>,
            /// Whether their turns come from inputs.
            player: bool,
            /// Where. Default: where the fight is, or else the first place.
            place: Option<Name>,
            /// The side on which they join a fight, if they are to.
            side: Option<Name>,
            /// That fight. Default: the latest.
            fight: Option<u64>,
        }
        /// Gives someone a character sheet, or changes theirs.
        SetSheet set_sheet {
            /// Who.
            person: Name,
            /// What to change.
            sheet: crate::spec::SheetSpec,
        } {}
        /// Starts a fight. Its number is in `fight_began`, and counts from 1.
        StartFight start_fight {
            /// By side, who fights on it. The first side began it, and blows against it are self-defence.
            sides: Named<List<Name>>,
        } {
            /// Where. Default: where the first of them is. They must all be there.
            place: Option<Name>,
            /// The grid's width and height. Default: `combat.grid`.
            size: Option<crate::defs::combat::Square>,
            /// The squares that stop steps and shots.
            obstacles: Vec<crate::defs::combat::Square>,
            /// Whether every attack at close quarters is a brawl.
            brawl: bool,
            /// Whether everyone's turns come from inputs, and not only the players'.
            manual: bool,
            /// Whether the first round waits for `begin_fight`, so that there is time to set up.
            wait: bool,
            /// Whether it goes on until `end_fight`, whoever is left standing.
            endless: bool,
            /// Text that gives this fight other dice than the world's seed would.
            seed: Option<Name>,
        }
        /// Opens the first round of a fight that waits.
        BeginFight begin_fight {} {
            /// Which. Default: the latest.
            fight: Option<u64>,
        }
        /// Ends a fight as it stands.
        EndFight end_fight {} {
            /// Which. Default: the latest.
            fight: Option<u64>,
        }
        /// Brings someone who is there into a fight.
        JoinFight join_fight {
            /// Who.
            person: Name,
            /// On which side. It may be a new one.
            side: Name,
        } {
            /// Which fight. Default: the latest.
            fight: Option<u64>,
        }
        /// Takes someone out of their fight, with no check.
        LeaveFight leave_fight {
            /// Who.
            person: Name,
        } {}
        /// Changes a combatant by hand, at any time and at no cost.
        Arrange arrange {
            /// Who.
            person: Name,
        } {
            /// Their square.
            square: Option<crate::defs::combat::Square>,
            /// Which way they look.
            facing: Option<crate::defs::combat::Facing>,
            /// Their place in the order, highest first.
            initiative: Option<crate::spec::Bonus>,
            /// Their side.
            side: Option<Name>,
            /// Whether the policy takes their turns.
            bot: Option<bool>,
            /// The weapon in their hand.
            weapon: Option<Name>,
        }
        /// Replaces the obstacles on a fight's grid.
        SetObstacles set_obstacles {
            /// All of them.
            obstacles: Vec<crate::defs::combat::Square>,
        } {
            /// Which fight. Default: the latest.
            fight: Option<u64>,
        }

        /// Moves someone on the grid by the shortest way. Their turn goes on.
        StepTo step_to {
            /// Whose turn it is.
            person: Name,
            /// Where to.
            square: crate::defs::combat::Square,
        } {
            /// Which way they then look. Default: the way that they went.
            facing: Option<crate::defs::combat::Facing>,
        }
        /// Attacks, which ends the turn.
        Attack attack {
            /// Whose turn it is.
            person: Name,
            /// Whom.
            target: Name,
        } {
            /// With what. Default: the weapon in hand if it will serve, or else their best that will.
            weapon: Option<Name>,
            /// What the grid cannot tell.
            tactics: List<crate::defs::combat::Tactic>,
            /// Anything else to add to the attack roll.
            modifier: Option<crate::spec::Bonus>,
            /// Whether to step up to a target who is out of reach first.
            approach: bool,
            /// Whether to stay put if the target is pushed back, rather than follow.
            hold_ground: bool,
            /// Real dice, for both sides.
            dice: Option<crate::spec::Throws>,
        }
        /// Gives up the attack for a focused defence, which holds until their next turn.
        Defend defend {
            /// Whose turn it is.
            person: Name,
        } {}
        /// Picks up a weapon or a shield. In a fight it must be within a square, and that ends the turn.
        PickUp pick_up {
            /// Who.
            person: Name,
        } {
            /// What. Default: their own, or else any.
            gear: Option<Name>,
        }
        /// Ends a turn.
        EndTurn end_turn {
            /// Whose turn it is.
            person: Name,
        } {
            /// Whether the policy first does what it would with it.
            auto: bool,
        }

        /// Enters real dice ahead of time, for someone's next rolls in their fight.
        EnterDice enter_dice {
            /// Whose rolls.
            person: Name,
            /// What the dice showed. They replace any that were entered before.
            dice: crate::spec::Throws,
        } {}
        /// Rolls on a critical table by hand, as for a fumbled spell.
        RollCritical roll_critical {
            /// Who rolls.
            person: Name,
            /// On which table.
            table: Name,
        } {
            /// Their opponent.
            foe: Option<Name>,
            /// How the two are fighting. Default: `melee`.
            situation: Option<crate::defs::combat::Situation>,
            /// Real dice.
            dice: Option<crate::spec::Throws>,
        }
        /// Approves, rerolls or dismisses the oldest critical that waits.
        RuleCritical rule_critical {
            /// Which of the three.
            ruling: crate::defs::combat::Ruling,
        } {
            /// In which fight. Default: the latest in which one waits.
            fight: Option<u64>,
            /// Real dice, for the new roll or for the effects.
            dice: Option<crate::spec::Throws>,
        }
        /// Deals damage by hand, as of a spell or a trap, under the rules of combat.
        Damage damage {
            /// To whom.
            person: Name,
            /// A number or dice, such as `"4"` or `"2d6"`.
            amount: Name,
        } {
            /// Whether it takes endurance alone.
            light: bool,
            /// Whether it gets past armour.
            piercing: bool,
            /// Who deals it.
            by: Option<Name>,
            /// What to call it.
            label: Option<crate::defs::combat::Text>,
            /// Real dice.
            dice: Option<crate::spec::Throws>,
        }
        /// Puts an effect on someone by hand: one of the pack's, or one made up on the spot.
        AddEffect add_effect {
            /// On whom.
            person: Name,
            /// When it ends.
            until: crate::defs::combat::Expiry,
        } {
            /// How many rounds or minutes, as a number or dice in quotes. Default: 1.
            count: Option<Name>,
            /// The lingering effect of the pack's.
            effect: Option<Name>,
            /// In place of `effect`, what it is called and does.
            with: Option<crate::spec::Hindrance>,
            /// What that adds to attacks.
            attack: Option<crate::spec::Bonus>,
            /// What that adds to defences.
            defense: Option<crate::spec::Bonus>,
            /// Real dice.
            dice: Option<crate::spec::Throws>,
        }
        /// Lifts one effect that a critical or `add_effect` put on.
        LiftEffect lift_effect {
            /// Off whom.
            person: Name,
            /// Its number.
            number: u64,
        } {}
    }};
}
pub(super) use combat_inputs;
