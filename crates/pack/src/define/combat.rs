//! Gear, foes and critical tables.

use std::sync::Arc;

use fateloom_model::collections::{Ordered, Sparse};
use fateloom_model::defs::combat::{
    Case, CombatDefs, Consequence, CriticalRow, CriticalTable, Dice, Expiry, Foe, Mishap, Party, Proviso,
    Sheet, Text, Toward,
};
use fateloom_model::id::{CriticalId, FoeId, ItemId};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::spec::{GearSpec, Resolver};

use super::fields::{check_blanks, each, label, noted, optional, range};
use super::ids::keys;
use super::{entries, illness};
use crate::spec::{CriticalRowSpec, CriticalSpec, MishapSpec, PackSpec};

/// The gear that everyone has, and that is no item.
const FISTS: &str = "fists";

pub fn declare(spec: &PackSpec, resolver: &mut Resolver) {
    for id in spec.gear.keys().filter(|id| **id != FISTS) {
        resolver.within("gear", |resolver| resolver.coin::<ItemId>(id, id));
    }
    keys::<FoeId, _>(resolver, "foe", &spec.foe);
    keys::<CriticalId, _>(resolver, "critical", &spec.critical);
}

pub fn define(resolver: &mut Resolver, spec: &PackSpec) -> CombatDefs {
    let bare = GearSpec::default().label([("en", "fists"), ("de", "Fäuste")]).damage("1d3").natural(true);
    let mut defs = CombatDefs {
        fists: Arc::new(bare.resolve(&FISTS.into(), None, resolver)),
        attack: resolver.names.get("attack"),
        defense: resolver.names.get("defense"),
        skills: resolver.names.get("skills"),
        defense_skill: resolver.names.get("defense"),
        ..CombatDefs::default()
    };
    entries(resolver, "gear", &spec.gear, |resolver, id, written| {
        if *id == FISTS {
            defs.fists = Arc::new(written.clone().natural(true).resolve(id, Some(&defs.fists), resolver));
        } else {
            let (item, mut gear) = (resolver.names.declare(id), written.resolve(id, None, resolver));
            gear.item = Some(item);
            defs.gear.set(item, Arc::new(gear));
        }
    });
    defs.foes = Sparse::from_iter(entries(resolver, "foe", &spec.foe, |resolver, id, sheet| {
        sheet.resolve(Sheet::default(), &defs.gear, resolver);
        (resolver.names.declare(id), Foe { sheet: sheet.clone() })
    }));
    entries(resolver, "critical", &spec.critical, |resolver, name, written| {
        let id = resolver.names.declare(name);
        defs.triggers.extend(written.on.iter().map(|trigger| (*trigger, id)));
        defs.tables.extend(table(resolver, name, written).map(|table| (id, table)));
    });
    defs
}

fn table(resolver: &mut Resolver, id: &str, spec: &CriticalSpec) -> Option<CriticalTable> {
    let dice = resolver.check("dice", Dice::parse(spec.dice.as_deref().unwrap_or("1d100")));
    let mut rows = each(resolver, "row", &spec.row, row);
    let dice = dice.filter(|_| rows.len() == spec.row.len())?;
    check_cover(resolver, &dice, &rows);
    rows.order_by_key(|row| row.rolls);
    let label = spec.label.clone().unwrap_or_else(|| label(&None, id).into());
    (!rows.is_empty()).then_some(CriticalTable { label, dice, rows })
}

/// Each roll that the dice can give must have exactly one row.
fn check_cover(resolver: &mut Resolver, dice: &Dice, rows: &[CriticalRow]) {
    let span = |low: i64, high: i64| if low == high { low.to_string() } else { format!("{low} to {high}") };
    let gap = |low, high| Mistake::impossible(format!("no row is for {}", span(low, high)));
    let mut in_order = Vec::from_iter(rows.iter().map(|row| row.rolls).enumerate());
    in_order.order_by_key(|(_, rolls)| *rolls);
    let mut next = dice.low;
    for (index, [low, high]) in in_order {
        let fault = if low < dice.low || high > dice.high {
            Some(Mistake::impossible(format!("{} gives only {}", dice.notation, span(dice.low, dice.high))))
        } else if low < next {
            Some(Mistake::impossible(format!("another row is also for {}", span(low, high.min(next - 1)))))
        } else {
            (low > next).then(|| gap(next, low - 1))
        };
        fault.into_iter().for_each(|fault| resolver.report(fault.under("rolls").under(index).under("row")));
        next = next.max(high + 1);
    }
    if next <= dice.high {
        resolver.report(gap(next, dice.high).with_help("add one, or give the table other `dice`"));
    }
}

fn row(resolver: &mut Resolver, spec: &CriticalRowSpec) -> Option<CriticalRow> {
    let rolls = range(resolver, "rolls", spec.rolls?);
    if let Some(broken) = [rolls.low, rolls.high].into_iter().find(|roll| roll.fract() != 0.0) {
        resolver.report(Mistake::expected("a whole number", broken).under("rolls"));
    }
    let otherwise = Case {
        when: Vec::new(),
        text: text(resolver, spec.text.as_ref()?),
        image: spec.image.clone(),
        effects: each(resolver, "effects", &spec.effects, consequence),
    };
    let cases = each(resolver, "case", &spec.case, |resolver, case| {
        Some(Case {
            when: each(resolver, "when", &case.when, |resolver, text| noted(resolver, Proviso::parse(text))),
            text: case.text.as_ref().map_or_else(|| otherwise.text.clone(), |own| text(resolver, own)),
            image: case.image.clone().or(otherwise.image.clone()),
            effects: each(resolver, "effects", &case.effects, consequence),
        })
    });
    Some(CriticalRow { rolls: [rolls.low as i64, rolls.high as i64], cases, otherwise })
}

fn text(resolver: &mut Resolver, text: &Text) -> Text {
    if text.wordings().next().is_none() {
        resolver.report(Mistake::impossible("this has no text in any language").under("text"));
    }
    for wording in text.wordings() {
        resolver.check("text", check_blanks(wording, &["self", "foe"]));
    }
    text.clone()
}

fn consequence(resolver: &mut Resolver, spec: &MishapSpec) -> Option<Consequence> {
    let (mishap, until) = (spec.does.unwrap_or(Mishap::Linger), spec.until.unwrap_or(Expiry::Lifted));
    let lingers = matches!(mishap, Mishap::Linger | Mishap::Fall);
    let needs_dice =
        matches!(mishap, Mishap::Hit | Mishap::Wound | Mishap::Tire) || (lingers && until.is_counted());
    let flies = mishap == Mishap::Drop && spec.toward.is_some_and(|toward| toward != Toward::Foe);
    for (field, is_given, is_needed, is_allowed) in [
        ("effect", spec.effect.as_ref().is_some_and(|name| !name.is_empty()), lingers, lingers),
        ("until", spec.until.is_some(), false, lingers),
        ("dice", spec.dice.is_some(), needs_dice, needs_dice || flies),
        ("toward", spec.toward.is_some(), false, mishap == Mishap::Drop),
    ] {
        if is_needed && !is_given {
            resolver.report(Cause::Missing(Name::from(field)).into());
        } else if is_given && !is_allowed {
            let idle = Mistake::impossible(format!("this `{}` has no use for `{field}`", mishap.name()));
            resolver.report(idle.under(field));
        }
    }
    if let Some(phase) = spec.effect.as_ref().filter(|name| illness::is_phase(name, resolver)) {
        resolver.report(Mistake::impossible(format!("`{phase}` is a phase of a course")).under("effect"));
    }
    Some(Consequence {
        mishap,
        to: spec.to.unwrap_or(Party::Roller),
        dice: spec.dice.as_ref().and_then(|dice| resolver.check("dice", Dice::parse(dice))),
        toward: spec.toward,
        effect: optional(resolver, "effect", &spec.effect),
        until,
        test: optional(resolver, "test", &spec.test),
        chance: spec.chance.map(|chance| (chance.0 * 100.0).round() as i64),
    })
}
