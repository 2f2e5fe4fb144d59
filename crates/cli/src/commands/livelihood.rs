//! What `show` and `why` say of someone's means and plans.

use fateloom::view::{InstallmentView, MethodView, PassedView, PlanView, PlansView, PurseView, SourcingView};
use fateloom::{Exclusion, Name, World};
use serde::Serialize;

use crate::failure::Result;
use crate::page::Column::{Left, Right};
use crate::page::Page;
use crate::words::{count, joined, number};

#[derive(Serialize)]
pub struct Livelihood {
    purse: PurseView,
    plans: PlansView,
}

impl Livelihood {
    pub fn of(world: &World, person: &str) -> Result<Self> {
        Ok(Self { purse: world.purse(person)?, plans: world.plans(person)? })
    }

    pub fn write(&self, page: &mut Page, world: &World) {
        let Self { purse, plans } = self;
        let shared = |household| format!("{}, shared with {household}", number(purse.purse - purse.money));
        let installment = |each: &InstallmentView| {
            let other = each.other.as_deref().unwrap_or("the world");
            format!(
                "{} every {} days ({other}), next on {}",
                number(each.amount),
                each.days,
                world.date(each.due)
            )
        };
        let missed = (purse.rents_missed > 0).then(|| count(purse.rents_missed as usize, "rent", "rents"));
        let means = [
            ("purse", joined(purse.shared_with.iter().map(shared))),
            ("pantry", joined(purse.pantry.iter().map(|(item, held)| format!("{item} {}", number(*held))))),
            ("rent", joined(purse.rent.iter().map(installment))),
            ("income", joined(purse.income.iter().map(installment))),
            ("behind by", joined(missed)),
            ("put off", joined(plans.aside.iter().map(|plan| world.label(&plan.task)))),
        ];
        page.section("Livelihood", means.into_iter().filter(|(_, text)| !text.is_empty()));
        plans.running.iter().for_each(|plan| write_plan(page, plan));
    }
}

pub fn write_plan(page: &mut Page, plan: &PlanView) {
    let followed = |method: &MethodView| {
        let step = |(index, text): (usize, &Name)| {
            if index == method.step { format!("[{text}]") } else { text.to_string() }
        };
        (format!("{}: {}", method.task, method.method), joined(method.steps.iter().enumerate().map(step)))
    };
    let passed = |passed: &PassedView| {
        let fate = if passed.failed { "failed" } else { "passed over" };
        (
            format!("{}: {}", passed.task, passed.method),
            format!("{fate}: {}", obstacle(passed.why, &passed.because)),
        )
    };
    page.section("Plan", plan.passed.iter().map(passed).chain(plan.methods.iter().map(followed)));
    if let Some(item) = &plan.sought {
        write_routes(page, item, &plan.routes);
    }
}

fn write_routes(page: &mut Page, item: &str, routes: &[SourcingView]) {
    page.heading(format!("Ways to get {item}"));
    if routes.is_empty() {
        return page.line("No action gives or buys it.");
    }
    let row = |(index, route): (usize, &SourcingView)| match (route.excluded, route.effort) {
        (Some(why), _) => ["-".to_owned(), route.action.to_string(), obstacle(why, &route.because)],
        (None, effort) => {
            let parts = [
                ("doing", effort.doing),
                ("walking", effort.walking),
                ("paying", effort.paying),
                ("risk", effort.risk),
                ("values", effort.values),
            ];
            let parts = parts.into_iter().filter(|(_, minutes)| *minutes != 0.0);
            [
                format!("{}{}", if index == 0 { "> " } else { "" }, number(effort.total())),
                joined(route.steps.iter().map(|(action, place)| format!("{action} at {place}"))),
                Vec::from_iter(parts.map(|(name, minutes)| format!("{name} {}", number(minutes))))
                    .join(" + "),
            ]
        }
    };
    page.table([Right("cost"), Left("route"), Left("made of")], routes.iter().enumerate().map(row));
}

fn obstacle(why: Exclusion, because: &Option<Name>) -> String {
    because.as_ref().map_or(why.to_string(), |because| format!("{why} ({because})"))
}
