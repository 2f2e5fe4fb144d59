//! Sheets, gear and effects as written, in a pack or in an input.

use std::sync::Arc;

use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::{Bounded, Level, List, Named, Share, Whole};
use super::{PersonSpec, Resolver, check_id, is_default};
use crate::check::points;
use crate::collections::Sparse;
use crate::defs::combat::{Ban, Dice, Gear, Plight, RollKind, Sheet, Text};
use crate::id::ItemId;
use crate::mistake::Mistake;
use crate::name::{Name, spaced};

/// A bonus or a penalty. Fractions are rounded down.
pub type Bonus = Bounded<-1000, 1000>;

/// Declares a struct whose fields may all be left out.
macro_rules! optional {
    ($($(#[doc = $about:literal])+ $spec:ident {$($(#[doc = $meaning:literal])+ $field:ident: $outer:ident $(<$inner:ty>)?,)*})*) => {$(
        $(#[doc = $about])+
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
        #[serde(default, deny_unknown_fields)]
        #[setters(into, strip_option)]
        #[non_exhaustive]
        pub struct $spec {
            $($(#[doc = $meaning])+ #[serde(skip_serializing_if = "is_default")] pub $field: $outer $(<$inner>)?,)*
        }
    )*};
}

optional! {
    /// A weapon, a shield or a piece of armour.
    GearSpec {
        /// What it is called. Default: its id.
        label: Option<Text>,
        /// Its dice, which make it a weapon.
        damage: Option<Name>,
        /// The attack bonus with it, as printed. Default: the sheet's.
        attack: Option<Bonus>,
        /// The skill whose level gives the attack bonus of someone who has none printed.
        skill: Option<Name>,
        /// How many squares it can be shot or thrown.
        range: Option<Whole<1000>>,
        /// Whether it leaves the hand at a distance, and serves in melee too.
        thrown: Option<bool>,
        /// Whether it cuts or stabs.
        sharp: Option<bool>,
        /// Whether it is short enough for a brawl.
        brawl: Option<bool>,
        /// Whether it is part of the body, and so can be neither dropped nor broken.
        natural: Option<bool>,
        /// Its magic bonus to attack and damage, which may also save it from breaking.
        magic: Option<Whole<100>>,
        /// The most armour that counts against it.
        pierces: Option<Whole<1000>>,
        /// What it adds to a defence, as a shield.
        defense: Option<Whole<1000>>,
        /// What it takes off a light hit, as a shield.
        absorbs: Option<Whole<1000>>,
        /// What it takes off the health lost to a heavy hit. Only the best piece counts.
        armor: Option<Whole<1000>>,
        /// Whether it is a helmet.
        helmet: Option<bool>,
        /// Whether it has a visor.
        visor: Option<bool>,
    }
    /// A character sheet. Over another, it changes only what it gives.
    SheetSpec {
        /// What they are called.
        name: Option<Name>,
        /// Their level as a character, which the flee check counts.
        level: Option<Level>,
        /// Their full health (LP). At 0 they lose none.
        health: Option<Whole<1_000_000>>,
        /// Their full endurance (AP). At 0 they lose none.
        endurance: Option<Whole<1_000_000>>,
        /// Their attack bonus. Default: from their level or the weapon's skill.
        attack: Option<Bonus>,
        /// Their defence bonus. Default: from their level or the skill `defense`.
        defense: Option<Bonus>,
        /// What they add to the damage of all but a weapon that shoots.
        damage: Option<Bonus>,
        /// The squares that they can move in a round (B). Default: `combat.movement`.
        movement: Option<Whole<1000>>,
        /// Their place in the order, highest first. Default: their dexterity.
        initiative: Option<Bonus>,
        /// Their attributes, such as `dexterity` and `agility`.
        abilities: Named<Level>,
        /// Their armour, unless they carry better.
        armor: Option<Whole<1000>>,
        /// Whether they wear a helmet.
        helmet: Option<bool>,
        /// Whether they wear a visor.
        visor: Option<bool>,
        /// Whether the weapon is in their left hand.
        left_handed: Option<bool>,
        /// Whether they never flee of their own accord.
        fearless: Option<bool>,
        /// Whether nothing can kill them.
        essential: Option<bool>,
        /// Gear of the pack's that they carry. They start a fight with their first weapon in hand.
        carries: List<Name>,
        /// More gear, by id: the pack's with changes, or any that the sheet makes up.
        gear: Named<GearSpec>,
    }
    /// What a lingering effect does in a fight, besides its modifiers `attack` and `defense`.
    Hindrance {
        /// What fights call it. Default: the effect's label.
        label: Option<Text>,
        /// What it rules out.
        bans: List<Ban>,
        /// Whether it leaves them prone or helpless.
        leaves: List<Plight>,
        /// The most squares that they can move in a round.
        movement: Option<Whole<1000>>,
        /// The share of their movement that they keep, rounded down.
        stride: Option<Share>,
        /// The health and endurance that they lose at the end of each round.
        bleeds: Option<Whole<1000>>,
        /// The chance that they die at the end of each round, to the nearest percent.
        death: Option<Share>,
        /// A marker for their token.
        marker: Option<Name>,
    }
    /// What real dice showed, in place of the next rolls of each kind. Leave out the `+1` of `1d6+1`.
    Throws {
        /// The d20 of an attack.
        attack: List<Bonus>,
        /// The d20 of a defence.
        defense: List<Bonus>,
        /// A weapon's damage, or damage by hand.
        damage: List<Bonus>,
        /// The row of a critical table.
        critical: List<Bonus>,
        /// How long an effect lasts.
        duration: List<Bonus>,
        /// A critical's damage, distance or direction.
        effect: List<Bonus>,
        /// The d100 of an attribute test, a magic weapon's save or any other chance.
        test: List<Bonus>,
        /// The open-ended d100 of the flee check, added up.
        flee: List<Bonus>,
        /// The die for how long the dying have.
        dying: List<Bonus>,
    }
}

#[doc(hidden)]
impl Throws {
    pub fn listed(&self) -> Result<Vec<(RollKind, i64)>, Mistake> {
        let Self { attack, defense, damage, critical, duration, effect, test, flee, dying } = self;
        let kinds = RollKind::ALL
            .into_iter()
            .zip([attack, defense, damage, critical, duration, effect, test, flee, dying]);
        let each = kinds.flat_map(|(kind, faces)| faces.iter().map(move |face| (kind, face.0)));
        each.map(|(kind, face)| match face.fract() {
            0.0 => Ok((kind, face as i64)),
            _ => Err(Mistake::expected("a whole number", face).under(kind.name()).under("dice")),
        })
        .collect()
    }
}

#[doc(hidden)]
impl Hindrance {
    pub fn rules_out(&self, action: Ban) -> bool {
        self.bans.contains(&action) || self.leaves.contains(&Plight::Helpless)
    }

    pub fn is_periodic(&self) -> bool {
        self.bleeds.is_some() || self.death.is_some()
    }
}

fn whole<const HIGH: u32>(written: Option<Whole<HIGH>>) -> Option<i64> {
    written.map(|number| number.0.into())
}

fn bonus(written: Option<Bonus>) -> Option<i64> {
    written.map(|number| points(number.0).into())
}

#[doc(hidden)]
impl GearSpec {
    /// Writes this over `gear`, or with none makes new gear.
    pub fn resolve(&self, id: &Name, gear: Option<&Gear>, resolver: &mut Resolver) -> Gear {
        let new = || Gear { id: id.clone(), label: spaced(id).as_str().into(), ..Gear::default() };
        let mut gear = gear.map_or_else(new, Gear::clone);
        let damage = self.damage.as_ref().and_then(|dice| resolver.check("damage", Dice::parse(dice)));
        resolver.refer("skill", &self.skill, &mut gear.skill);
        let sharp = self.sharp.unwrap_or(gear.sharp);
        let gear = Gear {
            label: self.label.clone().unwrap_or(gear.label),
            damage: damage.or(gear.damage),
            attack: bonus(self.attack).or(gear.attack),
            kind: resolver.names.get(if sharp { "cut" } else { "blunt" }),
            range: self.range.map_or(gear.range, |range| range.0),
            thrown: self.thrown.unwrap_or(gear.thrown),
            sharp,
            brawl: self.brawl.unwrap_or(gear.brawl),
            natural: self.natural.unwrap_or(gear.natural),
            magic: whole(self.magic).unwrap_or(gear.magic),
            pierces: whole(self.pierces).or(gear.pierces),
            defense: whole(self.defense).unwrap_or(gear.defense),
            absorbs: whole(self.absorbs).unwrap_or(gear.absorbs),
            armor: whole(self.armor).unwrap_or(gear.armor),
            helmet: self.helmet.unwrap_or(gear.helmet),
            visor: self.visor.unwrap_or(gear.visor),
            ..gear
        };
        if gear.thrown && gear.range == 0 {
            let help = "say how many squares it can be thrown";
            resolver.report(
                Mistake::impossible("a thrown weapon needs a `range`").with_help(help).under("thrown"),
            );
        }
        let protects = gear.is_shield() || gear.armor > 0 || gear.helmet || gear.visor;
        if !(gear.is_weapon() || protects || self.damage.is_some()) {
            let help = "give it `damage`, `defense`, `armor` or `helmet`";
            resolver
                .report(Mistake::impossible(format!("`{id}` neither strikes nor protects")).with_help(help));
        }
        gear
    }
}

#[doc(hidden)]
impl SheetSpec {
    /// The part of it that any person has, written over `person`.
    pub fn personal(&self, mut person: PersonSpec) -> PersonSpec {
        let pool = |full: Option<Whole<1_000_000>>| {
            full.filter(|full| full.0 > 0).map(|full| Bounded(full.0.into()))
        };
        person.name = self.name.clone().or(person.name);
        person.level = self.level.or(person.level);
        person.health = pool(self.health).or(person.health);
        person.endurance = pool(self.endurance).or(person.endurance);
        person.essential = self.essential.or(person.essential);
        person.abilities.0.extend(self.abilities.0.clone());
        person
    }

    /// Writes the rest of it over `sheet`. `known` is the pack's gear.
    pub fn resolve(
        &self,
        mut sheet: Sheet,
        known: &Sparse<ItemId, Arc<Gear>>,
        resolver: &mut Resolver,
    ) -> Sheet {
        resolver.numbers::<crate::id::AbilityId, 0, 250>("abilities", &self.abilities);
        let of_pack = |id: &Name| known.iter().map(|(_, gear)| gear).find(|gear| gear.id == *id).cloned();
        for (index, id) in self.carries.iter().enumerate() {
            let unknown =
                || Mistake::unknown("gear", id, known.iter().map(|(_, gear)| gear.id.as_str())).under(index);
            let found = resolver.check("carries", of_pack(id).ok_or_else(unknown));
            sheet.gear.extend(found.filter(|_| sheet.gear.iter().all(|own| own.id != *id)));
        }
        resolver.within("gear", |resolver| {
            for (id, written) in self.gear.iter() {
                resolver.check(id, check_id(id));
                let own = sheet.gear.iter().position(|own| own.id == *id);
                let before = own.map(|own| sheet.gear[own].clone()).or_else(|| of_pack(id));
                let gear = Arc::new(
                    resolver.within(id, |resolver| written.resolve(id, before.as_deref(), resolver)),
                );
                match own {
                    Some(own) => sheet.gear[own] = gear,
                    None => sheet.gear.push(gear),
                }
            }
        });
        Sheet {
            attack: bonus(self.attack).or(sheet.attack),
            defense: bonus(self.defense).or(sheet.defense),
            damage: bonus(self.damage).unwrap_or(sheet.damage),
            movement: self.movement.map(|squares| squares.0).or(sheet.movement),
            initiative: bonus(self.initiative).or(sheet.initiative),
            armor: whole(self.armor).unwrap_or(sheet.armor),
            helmet: self.helmet.unwrap_or(sheet.helmet),
            visor: self.visor.unwrap_or(sheet.visor),
            left_handed: self.left_handed.unwrap_or(sheet.left_handed),
            fearless: self.fearless.unwrap_or(sheet.fearless),
            unwounded: self.health.map_or(sheet.unwounded, |full| full.0 == 0),
            untiring: self.endurance.map_or(sheet.untiring, |full| full.0 == 0),
            gear: sheet.gear,
        }
    }

    /// Whether it names this gear.
    pub fn lists(&self, id: &Name) -> bool {
        self.carries.contains(id) || self.gear.contains_key(id)
    }
}
