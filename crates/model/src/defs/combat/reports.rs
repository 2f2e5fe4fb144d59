//! What events tell of rolls, attacks and all else in a fight.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Ban, Expiry, Hit, RollKind, Ruling, Situation, Square, Sway, Text};
use crate::name::Name;

/// Something that is added to a roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Part {
    /// Why.
    pub cause: Sway,
    /// The effect or the gear behind it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<Text>,
    /// How much.
    pub points: i64,
}

/// A roll, with all that went into it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rolled {
    /// What it was for.
    pub roll: RollKind,
    /// Such as `1d6+1`.
    pub dice: Name,
    /// The faces that came up, or the number that was entered. None if the dice counted as their most.
    pub throws: Vec<i64>,
    /// Whether someone threw real dice for it.
    pub entered: bool,
    /// What `dice` came to.
    pub natural: i64,
    /// What is added to that.
    pub parts: Vec<Part>,
    /// The sum of both.
    pub total: i64,
    /// The total to reach, or for a test the most that passes.
    pub needs: Option<i64>,
    /// The exact chance of that, before the roll.
    pub chance: Option<f64>,
}

#[doc(hidden)]
impl Rolled {
    pub fn new(roll: RollKind, dice: Name, throws: Vec<i64>, natural: i64) -> Self {
        let (entered, parts, needs, chance) = Default::default();
        Self { roll, dice, throws, entered, natural, parts, total: natural, needs, chance }
    }

    pub fn plus(self, parts: &[Part]) -> Self {
        let total = self.total + parts.iter().map(|part| part.points).sum::<i64>();
        Self { total, parts: parts.to_vec(), ..self }
    }

    pub fn against(self, needs: i64, chance: f64) -> Self {
        Self { needs: Some(needs), chance: Some(chance), ..self }
    }
}

/// The exact chances of an attack. The four outcomes add up to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct AttackOdds {
    /// That it misses, fumbles included.
    pub miss: f64,
    /// That it is defended.
    pub light: f64,
    /// That it is not, apart from criticals.
    pub heavy: f64,
    /// That it is a critical hit which gets through.
    pub critical: f64,
    /// With what.
    pub weapon: Text,
    /// Its dice.
    pub damage: Name,
    /// How the two are fighting.
    pub situation: Situation,
    /// What is added to the attack's d20.
    pub attack: Vec<Part>,
    /// What is added to the defence's. None if there is no defence.
    pub defense: Option<Vec<Part>>,
}

/// An attack that has been made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Blow {
    /// How it came out.
    pub hit: Hit,
    /// Whether it was made out of turn.
    pub free: bool,
    /// The attack roll.
    pub attack: Rolled,
    /// The defence roll, if it hit and could be defended.
    pub defense: Option<Rolled>,
    /// The damage roll, if it hit.
    pub damage: Option<Rolled>,
    /// What the armour took off a heavy hit, or the shield off a light one.
    pub absorbed: i64,
    /// The health that it took.
    pub health: i64,
    /// The endurance that it took, if there was that much.
    pub endurance: i64,
    /// The weapon, the situation and the chances before the roll.
    pub odds: AttackOdds,
}

#[doc(hidden)]
impl Blow {
    pub fn missed(attack: Rolled, odds: AttackOdds, free: bool) -> Self {
        let (defense, damage, absorbed, health, endurance) = Default::default();
        Self { hit: Hit::Miss, free, attack, defense, damage, absorbed, health, endurance, odds }
    }
}

/// How long an effect lasts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Lasting {
    /// What ends it.
    #[serde(rename = "type")]
    pub expiry: Expiry,
    /// The rounds after this one, or the minutes. For any other expiry, 1.
    pub count: i64,
}

#[doc(hidden)]
impl Lasting {
    pub fn new(expiry: Expiry, count: i64) -> Self {
        Self { expiry, count }
    }
}

/// What a combatant did or had happen to them, other than an attack or a critical.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Turnout {
    /// They came into the fight.
    #[non_exhaustive]
    Joined {
        /// On which side.
        side: Name,
    },
    /// They are no longer in it.
    Left,
    /// They moved.
    #[non_exhaustive]
    Stepped {
        /// The squares that they passed, and the one where they stopped.
        path: Vec<Square>,
    },
    /// They were forced from their square.
    #[non_exhaustive]
    Pushed {
        /// Where to. None if there was no room.
        to: Option<Square>,
        /// The roll for the way, if the square behind was not free.
        roll: Option<Rolled>,
    },
    /// They gave up their attack for a better defence.
    Focused,
    /// They did nothing with their turn.
    Passed,
    /// They lost an action to a one-off ban, which is now spent.
    #[non_exhaustive]
    Forfeited {
        /// The action.
        action: Ban,
        /// The effect.
        label: Text,
    },
    /// They lost health or endurance to something other than an attack.
    #[non_exhaustive]
    Damaged {
        /// How much health.
        health: i64,
        /// How much endurance, if there was that much.
        endurance: i64,
        /// The dice, if any.
        roll: Option<Rolled>,
        /// What did it.
        label: Option<Text>,
    },
    /// They rolled to escape something.
    #[non_exhaustive]
    Tested {
        /// The ability, the weapon or the effect that it was about, unless it was mere chance.
        label: Option<Text>,
        /// The roll.
        roll: Rolled,
        /// Whether they escaped.
        passed: bool,
    },
    /// Their weapon or shield was destroyed.
    #[non_exhaustive]
    Broke {
        /// Which. None for a missile.
        label: Option<Text>,
    },
    /// Their weapon or shield went to the ground.
    #[non_exhaustive]
    Dropped {
        /// Which.
        label: Text,
        /// Where it lies.
        at: Square,
        /// The roll for the distance, if any.
        roll: Option<Rolled>,
    },
    /// They picked something up.
    #[non_exhaustive]
    PickedUp {
        /// What.
        label: Text,
    },
    /// They fell.
    Fell,
    /// An effect was put on them.
    #[non_exhaustive]
    Gained {
        /// Its number.
        number: u64,
        /// What it is called.
        label: Text,
        /// How long it lasts.
        lasts: Lasting,
        /// The roll for that, if any.
        roll: Option<Rolled>,
    },
    /// An effect on them ended.
    #[non_exhaustive]
    Shed {
        /// Its number.
        number: u64,
        /// What it was called.
        label: Text,
    },
    /// The critical that they rolled was ruled on.
    #[non_exhaustive]
    Ruled {
        /// How.
        ruling: Ruling,
    },
    /// They are too hurt to fight on.
    Down,
    /// Their health is below 0.
    #[non_exhaustive]
    Dying {
        /// How long they have, unless they are tended or healed. Below 0, they die at once.
        minutes: i64,
        /// The roll for that.
        roll: Rolled,
    },
    /// They are no longer dying.
    Saved,
}

/// Other crates cannot write out a variant that may gain fields.
macro_rules! constructors {
    ($($name:ident = $variant:ident($($field:ident: $type:ty),*);)*) => {
        #[doc(hidden)]
        impl Turnout {$(
            pub fn $name($($field: $type),*) -> Self {
                Self::$variant { $($field),* }
            }
        )*}
    };
}

constructors! {
    joined = Joined(side: Name);
    stepped = Stepped(path: Vec<Square>);
    pushed = Pushed(to: Option<Square>, roll: Option<Rolled>);
    forfeited = Forfeited(action: Ban, label: Text);
    damaged = Damaged(health: i64, endurance: i64, roll: Option<Rolled>, label: Option<Text>);
    tested = Tested(label: Option<Text>, roll: Rolled, passed: bool);
    broke = Broke(label: Option<Text>);
    dropped = Dropped(label: Text, at: Square, roll: Option<Rolled>);
    picked_up = PickedUp(label: Text);
    gained = Gained(number: u64, label: Text, lasts: Lasting, roll: Option<Rolled>);
    shed = Shed(number: u64, label: Text);
    ruled = Ruled(ruling: Ruling);
    dying = Dying(minutes: i64, roll: Rolled);
}
