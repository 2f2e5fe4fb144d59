//! Every term that an expression can read. A new one needs only a row here.

use fateloom_model::defs::ActionSet;
use fateloom_model::expr::{Expr, Function, Operator, Own, PlaceTerm, Pool, WorldTerm};
use fateloom_model::fact::Fact;
use fateloom_model::id::VariableId;
use fateloom_model::mistake::Mistake;

use super::dice;
use super::lower::{Entry, Lowering, of_venue};
use super::syntax::{Node, Word};
use super::vocabulary::Type::{self, Any, Number, Person, Place, Text, Truth};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::plain("true", || (Expr::Literal(true.into()), Truth)),
    Term::plain("false", || (Expr::Literal(false.into()), Truth)),
    Term::plain("null", || (Expr::Literal(Fact::Null), Any)),
    // The person.
    Term::plain("id", || own(Own::Id, Text)),
    Term::plain("age", || own(Own::Age, Number)),
    Term::plain("player", || own(Own::Player, Truth)),
    Term::plain("employed", || own(Own::Employed, Truth)),
    Term::plain("on_shift", || own(Own::OnShift, Truth)),
    Term::plain("walking", || own(Own::Walking, Truth)),
    Term::plain("home", || own(Own::Home, Place)),
    Term::plain("work", || own(Own::Work, Place)),
    Term::plain("here", || own(Own::Here, Place)),
    Term::plain("money", || own(Own::Variable(VariableId::MONEY), Number)),
    Term::plain("wishes", || own(Own::Wishes, Number)),
    Term::plain("dreaming", || own(Own::Dreaming, Truth)),
    Term::plain("health", || own(Own::Left(Pool::Health), Number)),
    Term::plain("max_health", || own(Own::Full(Pool::Health), Number)),
    Term::plain("endurance", || own(Own::Left(Pool::Endurance), Number)),
    Term::plain("max_endurance", || own(Own::Full(Pool::Endurance), Number)),
    Term::plain("level", || own(Own::OwnLevel, Number)),
    Term::plain("margin", || own(Own::Margin, Number)),
    Term::named("ability.X", |l, x| own(Own::Ability(l.find(x)), Number)),
    Term::named("need.X", |l, x| own(Own::Need(l.find(x)), Number)),
    Term::named("var.X", |l, x| own(Own::Variable(l.find(x)), Number)),
    Term::named("item.X", |l, x| own(Own::Item(l.find(x)), Number)),
    Term::named("trait.X", |l, x| own(Own::Trait(l.find(x)), Number)),
    Term::named("value.X", |l, x| own(Own::Value(l.find(x)), Number)),
    Term::named("tag.X", |l, x| own(Own::Tag(l.find(x)), Truth)),
    Term::named("group.X", group),
    Term::named("job.X", |l, x| own(Own::Job(l.find(x)), Truth)),
    Term::named("habit.X", |l, x| own(Own::Habit(l.find(x)), Number)),
    Term::named("instinct.X", |l, x| own(Own::Instinct(l.find(x)), Number)),
    Term::named("skill.X", |l, x| own(Own::Skill(l.find(x)), Number)),
    Term::named("level.X", |l, x| own(Own::Level(l.find(x)), Number)),
    Term::named("talent.X", |l, x| own(Own::Talent(l.find(x)), Number)),
    Term::named("tolerance.X", |l, x| own(Own::Tolerance(l.find(x)), Number)),
    Term::named("wish.X", |l, x| own(Own::Wish(l.find(x)), Truth)),
    Term::named("subject.X", |l, x| own(Own::Subject(l.find(x)), Any)),
    Term::named("granted.X", |l, x| own(Own::Granted(l.find(x)), Number)),
    Term::named("lingering.X", |l, x| own(Own::Lingering(l.find(x)), Truth)),
    Term::named("modifier.X", |l, x| own(Own::Modifier(l.find(x)), Number)),
    Term::named("doing.X", |l, x| own(Own::Doing(ActionSet::from_iter([l.find(x)])), Truth)),
    Term::call("doing(action)", doing),
    Term::call("odds(skill, difficulty)", |l, a| (Expr::Odds(l.plain_test(a)), Number)),
    Term::call("contest_odds(skill, against)", |l, a| (Expr::Odds(l.opposed_test(a)), Number)),
    // Other people.
    Term::plain("self", || world(WorldTerm::Actor, Person)),
    Term::plain("target", || world(WorldTerm::Target, Person)),
    Term::plain("owner", || (of_venue(PlaceTerm::Owner), Person)),
    Term::named("person.X", |l, x| world(WorldTerm::Person(l.find(x)), Person)),
    Term::call("with(person)", |l, a| (Expr::With(l.boxed(&a[0], Person)), Truth)),
    Term::call("someone(condition)", someone),
    // The world and the occasion.
    Term::plain("hour", || world(WorldTerm::Hour, Number)),
    Term::plain("minute", || world(WorldTerm::Minute, Number)),
    Term::plain("day", || world(WorldTerm::Day, Number)),
    Term::plain("weekday", || world(WorldTerm::Weekday, Number)),
    Term::plain("topic", || world(WorldTerm::Topic, Any)),
    Term::plain("travel", || world(WorldTerm::Travel, Number)),
    Term::named("fact.X", |l, x| world(WorldTerm::Fact(l.find(x)), Any)),
    Term::named("kept.X", |l, x| world(WorldTerm::Kept(l.coin(x)), Any)),
    Term::call("random()", |_, _| world(WorldTerm::Random, Number)),
    Term::call("chance(p)", |l, a| (Expr::Chance(l.boxed(&a[0], Number)), Truth)),
    Term::call("during(from, to)", |l, a| (Expr::During(l.numbers(a)), Truth)),
    // Dice.
    Term::call("roll('notation')", dice::roll),
    Term::call("roll('notation', times)", dice::roll),
    Term::call("draw(table)", dice::draw),
    // Places.
    Term::plain("place", || world(WorldTerm::Venue, Place)),
    Term::named("place.X", |l, x| world(WorldTerm::Place(l.find(x)), Place)),
    Term::call("at(where)", |l, a| (l.lies_in(Expr::Own(Own::Here), &a[0]), Truth)),
    Term::call("is(place, where)", is),
    Term::named("region.X", |l, x| {
        (Expr::Of(Box::new(Expr::Own(Own::Here)), PlaceTerm::Region(l.find(x))), Truth)
    }),
    Term::plain("quality", || (of_venue(PlaceTerm::Quality), Number)),
    Term::plain("company", || (of_venue(PlaceTerm::Company), Number)),
    Term::call("company(place)", |l, a| (of(l, a, PlaceTerm::Company), Number)),
    Term::named("stock.X", |l, x| (of_venue(PlaceTerm::Stock(l.find(x))), Number)),
    Term::call("stock(item)", stock),
    Term::call("stock(item, place)", stock),
    Term::call("open()", |l, a| (of(l, a, PlaceTerm::Open), Truth)),
    Term::call("open(place)", |l, a| (of(l, a, PlaceTerm::Open), Truth)),
    Term::call("taken()", |l, a| (of(l, a, PlaceTerm::Taken), Number)),
    Term::call("taken(place)", |l, a| (of(l, a, PlaceTerm::Taken), Number)),
    Term::call("free(slot)", free),
    Term::call("free(slot, place)", free),
    // Arithmetic.
    Term::call("min(a, b, …)", |l, a| (fold(Operator::Min, l.each(a, Number)), Number)),
    Term::call("max(a, b, …)", |l, a| (fold(Operator::Max, l.each(a, Number)), Number)),
    Term::call("clamp(x, low, high)", clamp),
    Term::call("abs(x)", |l, a| (Expr::Apply(Function::Abs, l.boxed(&a[0], Number)), Number)),
    Term::call("floor(x)", |l, a| (Expr::Apply(Function::Floor, l.boxed(&a[0], Number)), Number)),
    Term::call("ceil(x)", |l, a| (Expr::Apply(Function::Ceil, l.boxed(&a[0], Number)), Number)),
    Term::call("round(x)", |l, a| (Expr::Apply(Function::Round, l.boxed(&a[0], Number)), Number)),
];

fn own(term: Own, gives: Type) -> (Expr, Type) {
    (Expr::Own(term), gives)
}

fn world(term: WorldTerm, gives: Type) -> (Expr, Type) {
    (Expr::World(term), gives)
}

/// Something about the place given, or if none is, about the place in question.
fn of(lowering: &mut Lowering, place: &[Node], term: PlaceTerm) -> Expr {
    place.first().map_or_else(|| of_venue(term), |place| Expr::Of(lowering.boxed(place, Place), term))
}

fn group(lowering: &mut Lowering, name: &Word) -> (Expr, Type) {
    let group = lowering.find(name);
    lowering.vocabulary.tested_groups.insert(group);
    own(Own::Group(group), Truth)
}

fn doing(lowering: &mut Lowering, arguments: &[Node]) -> (Expr, Type) {
    let actions = match arguments[0].after("tag").map(|tag| lowering.find(tag)) {
        Some(tag) => lowering.vocabulary.tagged(tag),
        None => vec![lowering.named(&arguments[0], "action")],
    };
    own(Own::Doing(ActionSet::from_iter(actions)), Truth)
}

fn someone(lowering: &mut Lowering, arguments: &[Node]) -> (Expr, Type) {
    let nested = std::mem::replace(&mut lowering.within_someone, true);
    if nested {
        let mistake = Mistake::impossible("`someone` cannot be used inside another `someone`");
        lowering.refuse(
            &arguments[0].span,
            mistake.with_help("it would search the whole crowd for each of them"),
        );
    }
    let condition = lowering.boxed(&arguments[0], Truth);
    lowering.within_someone = nested;
    (Expr::Someone(condition), Person)
}

fn is(lowering: &mut Lowering, arguments: &[Node]) -> (Expr, Type) {
    let place = lowering.expect(&arguments[0], Place);
    (lowering.lies_in(place, &arguments[1]), Truth)
}

fn stock(lowering: &mut Lowering, arguments: &[Node]) -> (Expr, Type) {
    let item = lowering.named(&arguments[0], "item");
    (of(lowering, &arguments[1..], PlaceTerm::Stock(item)), Number)
}

fn free(lowering: &mut Lowering, arguments: &[Node]) -> (Expr, Type) {
    let slot = lowering.named(&arguments[0], "slot");
    (of(lowering, &arguments[1..], PlaceTerm::Free(slot)), Number)
}

fn clamp(lowering: &mut Lowering, arguments: &[Node]) -> (Expr, Type) {
    let raised = Expr::Math(Operator::Max, lowering.numbers(arguments));
    (Expr::Math(Operator::Min, Box::new([raised, lowering.expect(&arguments[2], Number)])), Number)
}

/// Joins one or more parts by halves, so that many make a shallow tree.
fn fold(operator: Operator, mut parts: Vec<Expr>) -> Expr {
    if parts.len() == 1 {
        return parts.remove(0);
    }
    let later = parts.split_off(parts.len() / 2);
    Expr::Math(operator, Box::new([fold(operator, parts), fold(operator, later)]))
}
