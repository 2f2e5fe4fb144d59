//! Runs a pack's effects.

mod dialogue;
mod economy;
mod harm;
mod lives;
mod social;
pub mod storylets;

use fateloom_model::defs::harm::Malice;
use fateloom_model::event::Happening;
use fateloom_model::expr::{Assign, Effect, Expr, Field, Phrase, Pool, Value};
use fateloom_model::fact::{Fact, rounded};
use fateloom_model::id::PersonId;
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::state::Status;

use crate::core::{Sim, belongings, lingering, needs, pools, skills};
use crate::minds::harm::wounds;
use crate::minds::wishes;
use crate::rules::checks;

pub fn run(sim: &mut Sim, effects: &[Effect], cast: Cast<'_>) {
    let mut stream = sim.person_mut(cast.person).luck.draw(Purpose::Effects).stream();
    effects.iter().for_each(|effect| apply(sim, effect, cast, &mut stream));
}

fn apply(sim: &mut Sim, effect: &Effect, cast: Cast<'_>, stream: &mut Stream) {
    let who = cast.person;
    let mut read = |expr| sim.realm.value(expr, &cast, stream);
    match effect {
        Effect::Change { whose, field, how, value } => {
            let Some(whose) = whose.as_ref().map_or(Some(who), |whose| read(whose).person()) else { return };
            let value = sim.realm.to_store(value, &cast, stream);
            if *field == Field::Pool(Pool::Health) && whose != who && !is_gone(sim, whose) {
                let left = sim.realm.left(sim.person(whose), Pool::Health);
                let points = left - how.apply(left, Value::from(&value).number());
                return pools::injure(sim, whose, points, wounds::by_hand(who, Malice::Meant));
            }
            // A pair's field is read from the side of the one whose it is.
            let cast = if whose == who { cast } else { cast.turned_to(whose) };
            change(sim, cast, *field, *how, value);
        }
        Effect::As(other, effect) => {
            if let Some(other) = read(other).person() {
                apply(sim, effect, cast.turned_to(other), stream);
            }
        }
        Effect::If(condition, effect) => {
            if read(condition).holds() {
                apply(sim, effect, cast, stream);
            }
        }
        Effect::Close(place, closed) => {
            if let Some(place) = read(place).place() {
                belongings::set_closed(sim, place, *closed);
            }
        }
        Effect::Log(phrases) => {
            let text = note(&sim.realm, phrases, cast, stream);
            sim.emit(Happening::note(Some(who), text.into()));
        }
        Effect::Emit(name, value) => {
            let data = Box::new(sim.realm.to_store(value, &cast, stream).into());
            sim.emit(Happening::signal(name.clone(), Some(who), data));
        }

        // Nothing more can happen to someone who has gone.
        _ if is_gone(sim, who) => {}
        Effect::Practise(skill, hours) => {
            let hours = number(&sim.realm, hours, cast, stream);
            skills::practise(sim, who, *skill, hours);
        }
        Effect::Check { test, success, failure } => {
            let trial = sim.realm.trial(test, &cast, stream);
            let outcome = if checks::roll(sim, who, &trial) > 0 { success } else { failure };
            outcome.iter().for_each(|effect| apply(sim, effect, cast, stream));
        }
        Effect::Social(effect) => social::apply(sim, effect, cast, stream),
        Effect::Wish(wish) => wishes::give(sim, who, *wish),
        Effect::Grant(wish) => wishes::grant(sim, who, *wish),
        Effect::Linger(effect) => lingering::apply(sim, who, *effect),
        Effect::Lift(effect) => lingering::lift(sim, who, *effect),
        Effect::Cue(cue) => lingering::cue(sim, who, *cue),
    }
}

fn change(sim: &mut Sim, cast: Cast<'_>, field: Field, how: Assign, value: Fact) {
    let (realm, who) = (&sim.realm, cast.person);
    let person = realm.person(who);
    let number = |old: f64| how.apply(old, Value::from(&value).number());
    let any = |old: Value<'_>| if how == Assign::Set { value.clone() } else { number(old.number()).into() };
    match field {
        Field::Fact(fact) => belongings::set_fact(sim, fact, any(realm.fact(fact))),
        Field::Kept(key) => {
            let value = any(realm.state.kept.get(key).map_or(Value::Null, Value::from));
            *sim.realm.state.kept.entry(key) = value.into();
        }
        Field::Stock(item) => {
            let place = realm.venue(&cast);
            belongings::set_stock(sim, place, item, number(realm.stock(place, item)));
        }
        _ if is_gone(sim, who) => {}
        Field::Social(field) => social::change(sim, cast, field, number),
        Field::Variable(id) => belongings::set_variable(sim, who, id, number(person.variables.or(id, 0.0))),
        Field::Item(item) => belongings::set_items(sim, who, item, number(person.items.or(item, 0.0))),
        Field::Need(need) => needs::set(sim, who, need, number(person.need(need, realm.now()))),
        Field::Level(skill) => skills::set_level(sim, who, skill, number(realm.skill_level(person, skill))),
        Field::Pool(pool) => pools::set(sim, who, pool, number(realm.left(person, pool))),
    }
}

fn is_gone(sim: &Sim, who: PersonId) -> bool {
    sim.person(who).status == Status::Gone
}

fn number(realm: &Realm, expr: &Expr, cast: Cast<'_>, stream: &mut Stream) -> f64 {
    realm.number(expr, &cast, stream)
}

fn note(realm: &Realm, phrases: &[Phrase], cast: Cast<'_>, stream: &mut Stream) -> String {
    let write = |phrase: &Phrase| match phrase {
        Phrase::Text(text) => fill_in(realm, text, cast),
        Phrase::Draw(draw) => draw.written(&realm.defs.tables, stream).unwrap_or_else(|| "something".into()),
        Phrase::Value(value) => match realm.to_store(value, &cast, stream) {
            Fact::Number(number) => rounded(number).to_string(),
            Fact::Text(text) => text.to_string(),
            Fact::Bool(holds) => if holds { "yes" } else { "no" }.into(),
            _ => "nothing".into(),
        },
    };
    phrases.iter().map(write).collect()
}

fn fill_in(realm: &Realm, text: &str, cast: Cast<'_>) -> String {
    let name = |who| realm.person(who).profile.name.as_str();
    let topic = cast.topic.map(|topic| realm.subject_name(topic));
    let blanks = [
        ("name", name(cast.person)),
        ("target", cast.target.map_or("someone", name)),
        ("place", &realm.place(realm.venue(&cast)).name),
        ("subject", topic.as_deref().unwrap_or("something")),
    ];
    fateloom_model::name::fill(text, &blanks)
}
