//! What `show` has to say of someone's body, and of what harm has left in their mind.

use fateloom::view::{AilmentsView, HurtsView};
use fateloom::{Mistake, World};
use serde::Serialize;

use crate::page::Page;
use crate::people::{self, place_name};
use crate::words::percent;

#[derive(Serialize)]
pub struct Health {
    ailments: AilmentsView,
    hurts: HurtsView,
}

impl Health {
    pub fn of(world: &World, person: &str) -> Result<Self, Mistake> {
        Ok(Self { ailments: world.ailments(person)?, hurts: world.hurts(person)? })
    }

    pub fn write(&self, page: &mut Page, world: &World) {
        let Self { ailments, hurts } = self;
        let courses = ailments.courses.iter().map(|course| {
            let mut line = format!("{} until {}", course.phase_label, world.date(course.until));
            line += &format!(", severity {}", percent(course.severity));
            line.extend(course.from.iter().map(|from| format!(", from {}", people::name(world, from))));
            line.extend((course.tended > 0.0).then_some(", tended"));
            line.extend(course.quiet.then_some(", unnoticed"));
            (course.label.to_string(), line)
        });
        let immune = ailments
            .immune
            .iter()
            .map(|(id, until)| (id.to_string(), format!("immune until {}", world.date(*until))));
        let hurt = (hurts.hurt > 0.0).then(|| ("hurt".to_owned(), percent(hurts.hurt)));
        page.section("Health", courses.chain(immune).chain(hurt));

        let wrongs = hurts.wrongs.iter().map(|wrong| {
            let [resentment, fear, odds] = [wrong.resentment, wrong.fear, wrong.odds].map(percent);
            (
                people::name(world, &wrong.other),
                format!("resentment {resentment}, fear {fear}, odds in a fight {odds}"),
            )
        });
        let wary = hurts
            .wary
            .iter()
            .map(|(place, level)| (place_name(world, place), format!("wariness {}", percent(*level))));
        let suspicions = hurts.suspicions.iter().map(|it| (people::name(world, &it.suspect), it.why.clone()));
        page.section("Scars", wrongs.chain(wary).chain(suspicions));
    }
}
