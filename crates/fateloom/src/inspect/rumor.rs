//! Heat, reports, favours and secrets.

use std::collections::BTreeMap;

use fateloom_model::collections::Filed;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::accuses;
use schemars::JsonSchema;
use serde::Serialize;

use super::psyche::{self, BeliefView, DeedView};
use crate::world::World;

/// Someone's dealings with the law and with their neighbours.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReputeView {
    /// How keen the authorities are on them.
    pub heat: f64,
    /// Those who believe them guilty of a crime, and are free to say so.
    pub accusers: Vec<Name>,
    /// The crimes that they mean to report, each with the minute when they will.
    pub pending: Vec<(DeedView, f64)>,
    /// By creditor, the favours that they owe.
    pub owes: BTreeMap<Name, f64>,
    /// By debtor, the favours owed to them.
    pub owed: BTreeMap<Name, f64>,
    /// What they are keeping count of.
    pub repeats: Vec<RepeatView>,
}

/// A witness's count of one thing that one person does.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RepeatView {
    /// Who.
    pub actor: Name,
    /// What.
    pub verb: Name,
    /// How often they have seen it.
    pub sightings: u32,
    /// How often they have warned them.
    pub warnings: u32,
}

/// A report that has been made.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReportView {
    /// What really happened.
    pub deed: DeedView,
    /// Who reported it.
    pub by: Name,
    /// Whom they named.
    pub accused: Name,
    /// To which group.
    pub group: Option<Name>,
    /// When.
    pub minute: f64,
}

/// A secret.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SecretView {
    /// The fact.
    pub key: Name,
    /// Whose secret it is.
    pub subject: Name,
    /// Who has been let in on it.
    pub knowers: Vec<Name>,
    /// Whether it is out.
    pub exposed: bool,
}

impl World {
    /// The heat on someone, who could accuse them, and their favours. It looks at everyone.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn repute(&self, person: &str) -> Result<ReputeView, Mistake> {
        let realm = self.realm();
        let who = realm.state.names.find(person)?;
        let repute = &realm.social(who).repute;
        let could_accuse = |other: &_| {
            realm
                .social(*other)
                .psyche
                .beliefs
                .iter()
                .any(|belief| !belief.silenced && accuses(belief, who, None))
        };
        let owed = realm.remaining().map(|debtor| (realm.name(debtor), realm.favors_owed(debtor, who)));
        Ok(ReputeView {
            heat: realm.heat(who),
            accusers: realm.remaining().filter(could_accuse).map(|accuser| realm.name(accuser)).collect(),
            pending: repute
                .pending
                .iter()
                .map(|(deed, due)| (psyche::deed(realm, deed), due.minutes()))
                .collect(),
            owes: repute.owes.iter().map(|(creditor, count)| (realm.name(creditor), *count)).filed(),
            owed: owed.filter(|(_, count)| *count > 0.0).filed(),
            repeats: Vec::from_iter(repute.repeats.iter().map(|((actor, verb), _)| {
                let repeat = realm.repeat(who, actor, verb);
                RepeatView {
                    actor: realm.name(actor),
                    verb: realm.name(verb),
                    sightings: repeat.sightings,
                    warnings: repeat.warnings,
                }
            })),
        })
    }

    /// What someone would tell a listener first, if they have any news for them.
    ///
    /// # Errors
    /// If either is unknown.
    pub fn news(&self, teller: &str, listener: &str) -> Result<Option<BeliefView>, Mistake> {
        let (realm, names) = (self.realm(), &self.realm().state.names);
        let teller = names.find(teller)?;
        Ok(realm.news(teller, names.find(listener)?).map(|belief| self.belief_view(teller, belief)))
    }

    /// The chance that a witness is silenced by a bribe of this size, or with none by a threat.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn silence_odds(&self, witness: &str, bribe: Option<f64>) -> Result<f64, Mistake> {
        Ok(self
            .realm()
            .silence_chance(self.realm().state.names.find(witness)?, bribe.map(|amount| amount.max(0.0))))
    }

    /// The reports on record, oldest first.
    pub fn reports(&self) -> Vec<ReportView> {
        let realm = self.realm();
        Vec::from_iter(realm.state.rumors.reports.iter().map(|report| ReportView {
            deed: psyche::deed(realm, &report.deed),
            by: realm.name(report.by),
            accused: realm.name(report.accused),
            group: report.group.map(|group| realm.name(group)),
            minute: report.at.minutes(),
        }))
    }

    /// Every secret, out or not.
    pub fn secrets(&self) -> Vec<SecretView> {
        let realm = self.realm();
        Vec::from_iter(realm.state.rumors.secrets.iter().map(|(key, secret)| SecretView {
            key: realm.name(*key),
            subject: realm.name(secret.subject),
            knowers: secret.knowers.iter().map(|knower| realm.name(*knower)).collect(),
            exposed: secret.exposed,
        }))
    }
}
