//! The closed sets of words that fights are written and told in.

crate::defs::exchanges::words! {
    /// How two are fighting.
    Situation {
        /// At arm's length.
        Melee "melee",
        /// By shot or throw.
        Ranged "ranged",
        /// Body to body.
        Brawl "brawl",
    }
    /// What an effect can rule out.
    Ban {
        /// Any attack.
        Attack "attack",
        /// An attack with fists or a natural weapon.
        UnarmedAttack "unarmed_attack",
        /// The defence roll.
        Defense "defense",
        /// Giving up the attack for a better defence.
        FocusedDefense "focused_defense",
        /// Moving on the grid, and fleeing.
        Movement "movement",
    }
    /// A state that makes someone easier to hit in melee.
    Plight {
        /// On the ground.
        Prone "prone",
        /// Unable to move, attack or defend.
        Helpless "helpless",
    }
    /// When an effect ends.
    Expiry {
        /// With the next attack, or else the end of the next round.
        NextAttack "next_attack",
        /// With the next defence, or else the end of the next round.
        NextDefense "next_defense",
        /// The same, for a defence against a shot or a throw. It has no say in any other defence.
        NextRangedDefense "next_ranged_defense",
        /// It applies in the next round only.
        NextRound "next_round",
        /// It applies at once, and for so many rounds after this one.
        Rounds "rounds",
        /// After so many minutes.
        Minutes "minutes",
        /// When they leave the fight.
        Fight "fight",
        /// When their health is whole again.
        Healed "healed",
        /// When they are tended.
        Tended "tended",
        /// When it is lifted, or as the lingering effect itself says.
        Lifted "lifted",
    }
    /// The natural roll that calls for a critical table.
    Trigger {
        /// A hit with a 20.
        AttackSuccess "attack_success",
        /// A 1 on an attack in melee or a brawl.
        MeleeFumble "melee_fumble",
        /// A 1 on a shot or a throw.
        RangedFumble "ranged_fumble",
        /// A 20 on a defence.
        DefenseSuccess "defense_success",
        /// A 1 on a defence.
        DefenseFumble "defense_fumble",
    }
    /// What a row of a critical table can branch on.
    Circumstance {
        /// In melee or a brawl.
        Melee "melee",
        /// By shot or throw.
        Ranged "ranged",
        /// In a brawl.
        Brawl "brawl",
        /// With no weapon or shield that could be lost.
        Unarmed "unarmed",
        /// With a magic weapon.
        Magic "magic",
        /// With a thrown weapon.
        Thrown "thrown",
        /// With a sharp weapon.
        Sharp "sharp",
        /// Wearing a helmet.
        Helmet "helmet",
        /// Wearing a visor.
        Visor "visor",
        /// With the weapon in the left hand.
        LeftHanded "left_handed",
        /// The blow cost its target more than `combat.grievous` of their full health.
        Grievous "grievous",
    }
    /// What a critical can do.
    Mishap {
        /// Puts on a lingering effect.
        Linger "linger",
        /// Throws them to the ground, under a lingering effect.
        Fall "fall",
        /// A heavy hit, against which armour counts.
        Hit "hit",
        /// Takes health and endurance, whatever the armour.
        Wound "wound",
        /// Takes endurance alone.
        Tire "tire",
        /// Destroys their weapon, unless its magic saves it.
        Break "break",
        /// Destroys what they shot or threw.
        BreakMissile "break_missile",
        /// Sends their weapon to the ground.
        Drop "drop",
        /// Moves them a square back.
        Push "push",
        /// Gives them an attack out of turn, against which there is no defence.
        FreeAttack "free_attack",
        /// Kills them.
        Kill "kill",
    }
    /// Whom a critical's effect falls on.
    Party {
        /// Whoever rolled it.
        Roller "self",
        /// The one whom they attacked, or who attacked them.
        Foe "foe",
        /// The roller's nearest ally.
        Ally "ally",
        /// An ally on a square beside the roller.
        Neighbor "neighbor",
        /// An ally on or beside the line from the roller to the foe.
        InLine "in_line",
    }
    /// Where a weapon flies, as its bearer faces.
    Toward {
        /// To their left.
        Left "left",
        /// To their right.
        Right "right",
        /// Behind them.
        Back "back",
        /// Ahead of them.
        Front "front",
        /// To their opponent's square.
        Foe "foe",
    }
    /// Which way someone looks. North is toward row 0.
    Facing {
        /// Up the grid.
        North "north",
        /// Up and to the right.
        Northeast "northeast",
        /// To the right.
        East "east",
        /// Down and to the right.
        Southeast "southeast",
        /// Down the grid.
        South "south",
        /// Down and to the left.
        Southwest "southwest",
        /// To the left.
        West "west",
        /// Up and to the left.
        Northwest "northwest",
    }
    /// What the grid cannot tell of an attack.
    Tactic {
        /// From higher ground.
        Above "above",
        /// On the spur of the moment.
        Spontaneous "spontaneous",
        /// In haste, which also weakens the attacker's defence until their next turn.
        Hasty "hasty",
        /// Without seeing the target.
        Blind "blind",
        /// On a target who is taken by surprise.
        Surprise "surprise",
        /// Closing in, so that the two brawl until they are apart.
        Brawl "brawl",
    }
    /// How an attack came out.
    Hit {
        /// It missed.
        Miss "miss",
        /// It was defended, and cost endurance alone.
        Light "light",
        /// It was not defended.
        Heavy "heavy",
        /// A heavy hit with a natural 20.
        Critical "critical",
    }
    /// What a roll is for.
    RollKind {
        /// The d20 of an attack.
        Attack "attack",
        /// The d20 of a defence.
        Defense "defense",
        /// A weapon's damage, or damage by hand.
        Damage "damage",
        /// The row of a critical table.
        Critical "critical",
        /// How long an effect lasts.
        Duration "duration",
        /// A critical's damage, distance or direction.
        Effect "effect",
        /// The d100 of an attribute test, a magic weapon's save or any other chance.
        Test "test",
        /// The open-ended d100 of the flee check.
        Flee "flee",
        /// How many minutes the dying have.
        Dying "dying",
    }
    /// Why something is added to a roll.
    Sway {
        /// The bonus on their sheet, or from their level.
        Skill "skill",
        /// Their own bonus to damage.
        Strength "strength",
        /// Their weapon's magic.
        Magic "magic",
        /// Their shield.
        Shield "shield",
        /// A lingering effect.
        Effect "effect",
        /// They have no endurance left.
        Exhausted "exhausted",
        /// They have only just drawn the weapon.
        Drawn "drawn",
        /// The target has no endurance left.
        TargetExhausted "target_exhausted",
        /// The target is on the ground.
        TargetProne "target_prone",
        /// The target is helpless.
        TargetHelpless "target_helpless",
        /// The target is trying to get away.
        TargetFleeing "target_fleeing",
        /// From behind or above.
        Flanking "flanking",
        /// On the spur of the moment.
        Spontaneous "spontaneous",
        /// In haste.
        Hasty "hasty",
        /// Without seeing.
        Blind "blind",
        /// A focused defence.
        Focus "focus",
        /// They are taken by surprise.
        Surprised "surprised",
        /// They have made a hasty attack.
        AfterHaste "after_haste",
        /// The input's own modifier.
        ByHand "by_hand",
    }
    /// What becomes of a critical that waits.
    Ruling {
        /// It takes effect.
        Approve "approve",
        /// Its table is rolled on again, and it waits again.
        Reroll "reroll",
        /// Nothing comes of it.
        Dismiss "dismiss",
    }
}

impl Expiry {
    /// Whether one action spends it.
    pub fn is_one_off(self) -> bool {
        matches!(self, Self::NextAttack | Self::NextDefense | Self::NextRangedDefense)
    }

    /// Whether it goes with a number of rounds or minutes.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Rounds | Self::Minutes)
    }
}
