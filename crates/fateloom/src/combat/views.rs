//! A fight and its combatants, as a tracker would draw them.

use std::collections::BTreeMap;

use fateloom_model::defs::combat::{AttackOdds, Ban, Expiry, Facing, Gear, Lasting, Plight, Square, Text};
use fateloom_model::expr::Pool;
use fateloom_model::id::PersonId;
use fateloom_model::input::Attack;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::realm::combat::Burden;
use fateloom_model::spec::SheetSpec;
use fateloom_model::state::combat::{Fight, Lying};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::sink::Sink;
use crate::world::World;

/// A fight under way.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FightView {
    /// Its number.
    pub number: u64,
    /// Where it is.
    pub place: Name,
    /// 0 until it has begun.
    pub round: u32,
    /// What it needs in order to go on.
    pub awaits: Awaiting,
    /// Whose turn it is, unless the round has been played.
    pub turn: Option<Name>,
    /// The minute from which the next round can begin.
    pub round_ends: f64,
    /// The grid's width and height.
    pub size: [u8; 2],
    /// The squares that stop steps and shots.
    pub obstacles: Vec<Square>,
    /// The sides, the one that began it first.
    pub sides: Vec<Name>,
    /// In the order of their turns.
    pub combatants: Vec<CombatantView>,
    /// Those who have died, fled or been taken out.
    pub gone: Vec<Name>,
    /// What lies on the grid.
    pub ground: Vec<LyingView>,
}

/// What a fight needs in order to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Awaiting {
    /// The input `begin_fight`.
    Beginning,
    /// An input from the one whose turn it is.
    Turn,
    /// The input `rule_critical`. [`World::waiting_criticals`] says on what.
    Ruling,
    /// Time, which [`World::play_on`] lets pass.
    Clock,
}

/// Someone as a fight sees them, whether or not they are in one.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CombatantView {
    /// Their id.
    pub person: Name,
    /// What they are called.
    pub name: Name,
    /// Where they stand, if they are in a fight.
    pub post: Option<PostView>,
    /// The whole points that are left, and the most. None if they lose none.
    pub health: Option<[i64; 2]>,
    /// The same for endurance.
    pub endurance: Option<[i64; 2]>,
    /// Their defence bonus, without a shield.
    pub defense: i64,
    /// What is taken off the health that a heavy hit costs.
    pub armor: i64,
    /// The squares that they can move in a round, as they are now.
    pub movement: u32,
    /// The weapon in their hand.
    pub held: Option<Name>,
    /// All that they could fight with or wear, their fists last.
    pub gear: Vec<GearView>,
    /// Whether they have no endurance left.
    pub exhausted: bool,
    /// Whether their health is at or under `combat.wounded_at`.
    pub wounded: bool,
    /// Whether they have too little health to attack or defend.
    pub down: bool,
    /// Whether they are down, or helpless for longer than a count of rounds. A side of none but such has lost.
    pub beaten: bool,
    /// The minute when they die, unless they are tended or healed.
    pub dies_at: Option<f64>,
    /// What lingers on them, oldest first.
    pub effects: Vec<EffectView>,
    /// How many of those came of criticals.
    pub criticals: u32,
    /// For their token: `critical` if `criticals` is above 0, and then those of their effects that apply now.
    pub markers: Vec<Name>,
}

/// Someone's part in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PostView {
    /// The fight's number.
    pub fight: u64,
    /// Their side.
    pub side: Name,
    /// Their square.
    pub square: Square,
    /// Which way they look.
    pub facing: Facing,
    /// Their place in the order, highest first.
    pub initiative: i64,
    /// Whether the policy takes their turns.
    pub bot: bool,
    /// Whether they have had their turn in this round.
    pub acted: bool,
    /// The squares that they can still move in this round.
    pub steps_left: u32,
    /// Whether they have given up their attack for a focused defence.
    pub focused: bool,
}

/// A weapon, a shield or a piece of armour.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GearView {
    /// What inputs call it.
    pub id: Name,
    /// What a reader calls it.
    pub label: Text,
    /// Its dice, if it is a weapon.
    pub damage: Option<Name>,
    /// Its bearer's attack bonus with it.
    pub attack: Option<i64>,
    /// How many squares it can be shot or thrown.
    pub range: u32,
    /// Its magic bonus.
    pub magic: i64,
    /// What it adds to a defence.
    pub defense: i64,
    /// What it is worth as armour.
    pub armor: i64,
}

/// Gear on the ground.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LyingView {
    /// What it is.
    pub gear: GearView,
    /// Where it lies.
    pub square: Square,
    /// Who lost it.
    pub owner: Name,
}

/// What a lingering effect does in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RulesView {
    /// Its id, unless an input made it up.
    pub effect: Option<Name>,
    /// What it is called.
    pub label: Text,
    /// What it rules out.
    pub bans: Vec<Ban>,
    /// What it adds, by name. `attack` and `defense` count in a fight, and any others are the game's to read.
    pub modifiers: BTreeMap<Name, f64>,
    /// Whether it leaves them prone or helpless.
    pub leaves: Vec<Plight>,
    /// The most squares that they can move.
    pub movement: Option<u32>,
    /// The share of their movement that they keep.
    pub stride: Option<f64>,
    /// The health and endurance that it takes in each round.
    pub bleeds: Option<u32>,
    /// The chance that it kills in each round.
    pub death: Option<f64>,
    /// Its marker.
    pub marker: Option<Name>,
}

/// A lingering effect on a combatant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct EffectView {
    /// What `lift_effect` takes. None for one that was put on by other means, which `lift` takes off.
    pub number: Option<u64>,
    /// What it does.
    #[serde(flatten)]
    pub rules: RulesView,
    /// What ends it, and the rounds after this one or the minutes that it has left.
    pub expiry: Lasting,
    /// In a fight, the last round in which it can apply.
    pub last_round: Option<u32>,
    /// Whether it applies now, rather than waiting for the next round.
    pub active: bool,
    /// Whether it came of a critical.
    pub critical: bool,
}

/// A template for monsters and extras.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FoeView {
    /// What `spawn` calls it.
    pub id: Name,
    /// Its sheet.
    pub sheet: SheetSpec,
}

impl World {
    /// The numbers of the fights under way.
    pub fn fights(&self) -> Vec<u64> {
        self.realm().state.fights.live.keys().copied().collect()
    }

    /// The fight with this number, or with `None` the latest.
    ///
    /// # Errors
    /// If it is not under way.
    pub fn fight(&self, number: Option<u64>) -> Result<FightView, Mistake> {
        let realm = self.realm();
        let fight = realm.find_fight(number)?;
        Ok(FightView {
            number: fight.number,
            place: realm.name(fight.place),
            round: fight.round,
            awaits: awaits(fight),
            turn: fight.turn.map(|who| realm.name(who)),
            round_ends: fight.round_ends.minutes(),
            size: fight.grid.size,
            obstacles: fight.grid.obstacles.iter().copied().collect(),
            sides: fight.sides.clone(),
            combatants: fight.in_order().iter().map(|member| combatant(realm, member.who)).collect(),
            gone: fight.gone.iter().map(|who| realm.name(*who)).collect(),
            ground: fight.ground.iter().map(|each| lying(realm, each)).collect(),
        })
    }

    /// Someone's numbers, gear and effects.
    ///
    /// # Errors
    /// If they are unknown, or have left for good.
    pub fn combatant(&self, person: &str) -> Result<CombatantView, Mistake> {
        Ok(combatant(self.realm(), self.realm().find_person(person)?))
    }

    /// The exact chances of an attack, and all that goes into them. It need not be the attacker's turn,
    /// and two who are not in one fight count as face to face.
    ///
    /// # Errors
    /// If a name is unknown, or the target is out of reach: of where the attacker stands, or with `approach` of
    /// where they can walk in this turn.
    pub fn attack_odds(&self, attack: &Attack) -> Result<AttackOdds, Mistake> {
        let (realm, nowhere) = (self.realm(), Fight::default());
        let swing = realm.swing(attack)?;
        let fight = realm.fight_of(swing.by).unwrap_or(&nowhere);
        let plan = if attack.approach {
            realm.line_up(fight, &swing)?.1
        } else {
            realm.plan_attack(fight, &swing)?
        };
        Ok(plan.odds)
    }

    /// Lets time pass until a fight, or with `None` the latest, needs an input or is over.
    ///
    /// A fight that is `endless` goes on for one round at most.
    ///
    /// # Errors
    /// If it is not under way.
    pub fn play_on(&mut self, number: Option<u64>, sink: &mut impl Sink) -> Result<(), Error> {
        let number = self.realm().find_fight(number)?.number;
        self.advance(0.0, sink)?;
        while let Some(fight) =
            self.realm().find_fight(Some(number)).ok().filter(|it| awaits(it) == Awaiting::Clock)
        {
            let (is_endless, end) = (fight.endless, fight.round_ends.max(self.realm().now()));
            self.advance_to(end.minutes(), sink)?;
            if is_endless || sink.interrupts() {
                break;
            }
        }
        Ok(())
    }

    /// What fights that are over have left lying at a place, or no walk from it.
    ///
    /// # Errors
    /// If the place is unknown.
    pub fn litter(&self, place: &str) -> Result<Vec<LyingView>, Mistake> {
        let realm = self.realm();
        Ok(realm
            .litter_around(realm.find_place(place)?)
            .flat_map(|(_, heap)| heap)
            .map(|it| lying(realm, it))
            .collect())
    }

    /// The pack's templates for monsters and extras.
    pub fn foes(&self) -> Vec<FoeView> {
        let realm = self.realm();
        realm
            .defs
            .combat
            .foes
            .iter()
            .map(|(id, foe)| FoeView { id: realm.name(id), sheet: foe.sheet.clone() })
            .collect()
    }

    /// The pack's weapons, shields and armour.
    pub fn gear(&self) -> Vec<GearView> {
        self.realm().defs.combat.gear.iter().map(|(_, each)| gear(each, each.attack)).collect()
    }

    /// The pack's lingering effects that have a say in a fight, for `add_effect`.
    pub fn combat_effects(&self) -> Vec<RulesView> {
        let realm = self.realm();
        let plain = realm.defs.lingering.iter().filter(|(_, effect)| effect.course.is_none());
        let all = plain.map(|(id, effect)| (realm.declared_burden(id), effect.combat.is_some()));
        all.filter(|(it, has_rules)| *has_rules || it.attack != 0 || it.defense != 0)
            .map(|(it, _)| rules(realm, it))
            .collect()
    }
}

fn awaits(fight: &Fight) -> Awaiting {
    match fight.turn {
        _ if !fight.pending.is_empty() => Awaiting::Ruling,
        _ if fight.round == 0 => Awaiting::Beginning,
        Some(_) => Awaiting::Turn,
        None => Awaiting::Clock,
    }
}

fn combatant(realm: &Realm, who: PersonId) -> CombatantView {
    let (sheet, fight, movement) = (realm.sheet(who), realm.fight_of(who), realm.movement(who));
    let pool = |pool| [realm.points_left(who, pool), realm.full(realm.person(who), pool) as i64];
    let effects = Vec::from_iter(realm.all_burdens(who).map(|burden| effect(realm, fight, burden)));
    let criticals = effects.iter().filter(|effect| effect.critical).count() as u32;
    let mut markers = Vec::from_iter((criticals > 0).then(|| Name::from("critical")));
    for marker in effects.iter().filter(|effect| effect.active).flat_map(|effect| &effect.rules.marker) {
        markers.extend((!markers.contains(marker)).then(|| marker.clone()));
    }
    let own = |each: &Gear| gear(each, each.is_weapon().then(|| realm.attack_bonus(who, each)));
    CombatantView {
        person: realm.name(who),
        name: realm.person(who).profile.name.clone(),
        post: fight.and_then(|fight| Some((fight, fight.member(who)?))).map(|(fight, member)| PostView {
            fight: fight.number,
            side: fight.sides[member.side as usize].clone(),
            square: member.at,
            facing: member.facing,
            initiative: member.initiative,
            bot: member.bot,
            acted: member.acted,
            steps_left: movement.saturating_sub(member.stance.moved),
            focused: member.stance.focused,
        }),
        health: (!sheet.unwounded).then(|| pool(Pool::Health)),
        endurance: (!sheet.untiring).then(|| pool(Pool::Endurance)),
        defense: realm.defense_bonus(who),
        armor: realm.armor(who),
        movement,
        held: realm.held(fight.unwrap_or(&Fight::default()), who).map(|held| held.id.clone()),
        gear: realm.kit(who).into_iter().chain([&realm.defs.combat.fists]).map(|each| own(each)).collect(),
        exhausted: realm.is_exhausted(who),
        wounded: realm.is_wounded(who),
        down: realm.is_disabled(who),
        beaten: realm.is_beaten(who),
        dies_at: realm.fighter(who).and_then(|fighter| fighter.dies_at).map(|at| at.minutes()),
        effects,
        criticals,
        markers,
    }
}

fn gear(gear: &Gear, attack: Option<i64>) -> GearView {
    let Gear { range, magic, defense, armor, .. } = *gear;
    let damage = gear.damage.as_ref().map(|dice| dice.notation.clone());
    GearView { id: gear.id.clone(), label: gear.label.clone(), damage, attack, range, magic, defense, armor }
}

fn lying(realm: &Realm, lying: &Lying) -> LyingView {
    LyingView { gear: gear(&lying.gear, None), square: lying.at, owner: realm.name(lying.owner) }
}

fn effect(realm: &Realm, fight: Option<&Fight>, burden: Burden<'_>) -> EffectView {
    let more_rounds = burden.term.and_then(|term| term.rounds).map(|rounds| rounds.saturating_sub(1));
    let count = match burden.expiry() {
        Expiry::Rounds => more_rounds.map(i64::from),
        _ => {
            burden.term.and_then(|term| term.until).map(|until| (until - realm.now()).minutes().ceil() as i64)
        }
    };
    EffectView {
        number: burden.term.map(|term| term.number),
        rules: rules(realm, burden),
        expiry: Lasting::new(burden.expiry(), count.unwrap_or(1)),
        last_round: fight.zip(more_rounds).map(|(fight, more)| fight.round + more),
        active: burden.term.is_none_or(|term| !term.is_dormant()),
        critical: burden.term.is_some_and(|term| term.critical),
    }
}

pub(super) fn rules(realm: &Realm, burden: Burden<'_>) -> RulesView {
    let (rules, own) = (burden.rules, [("attack", burden.attack), ("defense", burden.defense)]);
    let declared = burden.id.into_iter().flat_map(|id| realm.defs.lingering[id].modifiers.iter());
    let own =
        own.into_iter().filter(|(_, points)| *points != 0).map(|(name, points)| (name.into(), points as f64));
    let is_banned =
        |ban: &Ban| rules.bans.contains(ban) || (*ban != Ban::UnarmedAttack && rules.rules_out(*ban));
    RulesView {
        effect: burden.id.map(|id| realm.name(id)),
        label: burden.label(),
        bans: Ban::ALL.into_iter().filter(is_banned).collect(),
        modifiers: declared.map(|(id, amount)| (realm.name(id), *amount)).chain(own).collect(),
        leaves: rules.leaves.to_vec(),
        movement: rules.movement.map(|most| most.0),
        stride: rules.stride.map(|share| share.0),
        bleeds: rules.bleeds.map(|points| points.0),
        death: rules.death.map(|chance| chance.0),
        marker: rules.marker.clone(),
    }
}
