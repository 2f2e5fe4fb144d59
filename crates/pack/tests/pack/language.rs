//! What expressions compile to, and that the reference leaves none of them out.

use fateloom_model::defs::{ActionSet, Goal};
use fateloom_model::expr::{
    Assign, Comparison, Effect, Expr, Field, Function, Operator, Own, PlaceTerm, Value, WorldTerm,
};
use fateloom_model::id::{ActionId, Id, ItemId, NeedId, PersonId, PlaceId, SkillId, TagId, VariableId};
use fateloom_model::names::Names;
use fateloom_model::spec::Resolver;
use fateloom_pack::language::{Type, Vocabulary, effect, expression, usages};

fn setting() -> (Vocabulary, Resolver) {
    let mut names = Names::default();
    names.declare::<NeedId>("भूख");
    names.declare::<ItemId>("iron key");
    names.declare::<PlaceId>("inn");
    names.declare::<PlaceId>("day");
    names.declare::<PersonId>("sam");
    names.declare::<SkillId>("baking");
    let mut vocabulary = Vocabulary::default();
    vocabulary.actions_by_tag.insert(TagId::SLEEP, vec![names.declare("nap"), names.declare("doze")]);
    (vocabulary, Resolver::new(names))
}

fn compiled(text: &str) -> Expr {
    let (mut vocabulary, mut resolver) = setting();
    let expr = expression(text, Type::Any, &mut vocabulary, &mut resolver);
    assert_eq!(resolver.mistakes, [], "{text}");
    expr.unwrap()
}

fn compiled_effect(text: &str) -> Effect {
    let (mut vocabulary, mut resolver) = setting();
    let effect = effect(text, &mut vocabulary, &mut resolver);
    assert_eq!(resolver.mistakes, [], "{text}");
    effect.unwrap()
}

fn value(expr: &Expr) -> f64 {
    match expr {
        Expr::Literal(fact) => Value::from(fact).number(),
        Expr::Math(operator, sides) => operator.apply(value(&sides[0]), value(&sides[1])),
        Expr::Apply(function, inner) => function.apply(value(inner)),
        other => panic!("not arithmetic: {other:?}"),
    }
}

fn number(number: f64) -> Expr {
    Expr::Literal(number.into())
}

#[test]
fn arithmetic_binds_as_at_school() {
    for (text, expected) in [
        ("2 + 3 * 4", 14.0),
        ("(2 + 3) * 4", 20.0),
        ("10 - 4 - 3", 3.0),
        ("24 / 4 / 2", 3.0),
        ("-7 % 3", 2.0),
        ("2 - -.5e1", 7.0),
        ("min(5, 3, 8) + max(1, 9, 2, 4)", 12.0),
        ("clamp(12, 0, 10) + clamp(-1, 2, 10) + clamp(5, 0, 10)", 17.0),
        ("abs(-2) + floor(1.9) + ceil(1.1) + round(2.5)", 8.0),
    ] {
        assert_eq!(value(&compiled(text)), expected, "{text}");
    }
}

#[test]
fn not_binds_tighter_than_and_and_and_than_or() {
    let early = Expr::Compare(Comparison::Less, Box::new([Expr::World(WorldTerm::Hour), number(6.0)]));
    let both = Expr::All(vec![Expr::Not(Box::new(early)), Expr::Own(Own::Walking)]);
    assert_eq!(compiled("player or not hour < 6 and walking"), Expr::Any(vec![Expr::Own(Own::Player), both]));
}

#[test]
fn names_may_be_in_any_script_or_in_quotes() {
    assert_eq!(compiled("need.भूख"), Expr::Own(Own::Need(NeedId::new(0))));
    assert_eq!(compiled("item.\"iron key\""), Expr::Own(Own::Item(ItemId::new(0))));
    assert_eq!(compiled(r"'it\'s'"), Expr::Literal("it's".into()));
}

#[test]
fn a_term_can_be_read_from_anothers_side() {
    let asleep = Expr::Own(Own::Doing(ActionSet::from_iter([ActionId::new(0), ActionId::new(1)])));
    let sam = Expr::World(WorldTerm::Person(PersonId::new(0)));
    assert_eq!(compiled("person.sam.doing(tag.sleep)"), Expr::As(Box::new(sam), Box::new(asleep)));
    assert_eq!(compiled("self.money"), compiled("money"));
}

#[test]
fn a_bare_id_does_for_a_place_or_a_person() {
    let here = || Expr::Own(Own::Here);
    let at = |index| Expr::Of(Box::new(here()), PlaceTerm::Matches(Goal::Place(PlaceId::new(index))));
    assert_eq!(compiled("at(inn)"), at(0));
    assert_eq!(compiled("at(day)"), at(1));
    assert_eq!(compiled("at(home)"), Expr::Inside(Box::new([here(), Expr::Own(Own::Home)])));
    assert_eq!(compiled("inn == here"), compiled("place.inn == here"));
    assert_eq!(compiled("target != sam"), compiled("target != person.sam"));
}

#[test]
fn effects_say_whose_field_and_on_what_condition() {
    let target = || Expr::World(WorldTerm::Target);
    let pay = Effect::Change {
        whose: Some(target()),
        field: Field::Variable(VariableId::MONEY),
        how: Assign::Subtract,
        value: Expr::Apply(Function::Abs, Box::new(number(2.0))),
    };
    assert_eq!(
        compiled_effect("if player then target.money -= abs(2)"),
        Effect::If(Expr::Own(Own::Player), Box::new(pay))
    );

    let hours = Expr::Math(Operator::Divide, Box::new([number(1.0), number(2.0)]));
    let practise = Effect::Practise(SkillId::new(SkillId::BUILT_IN.len()), hours);
    assert_eq!(compiled_effect("target.practise(baking, 1 / 2)"), Effect::As(target(), Box::new(practise)));
}

#[test]
fn the_reference_has_every_term_and_effect() {
    let pages = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs")).unwrap();
    let reference: String =
        pages.filter_map(|page| std::fs::read_to_string(page.unwrap().path()).ok()).collect();
    for usage in usages() {
        assert!(reference.contains(&format!("`{usage}`")), "{usage}");
    }
}
