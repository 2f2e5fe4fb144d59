//! Every effect that a pack can have. A new one needs only a row here.

use fateloom_model::expr::{Assign, Effect, Expr, Field, Phrase, Pool, Test, WorldTerm};
use fateloom_model::fact::Fact;
use fateloom_model::id::VariableId;
use fateloom_model::mistake::Mistake;

use super::dice;
use super::lower::{Entry, Lowering};
use super::syntax::{Form, Node, Path, Statement};
use super::vocabulary::Type;

/// What can stand before `=`.
pub static FIELDS: &[Entry<Field>] = &[
    Entry::plain("money", || Field::Variable(VariableId::MONEY)),
    Entry::plain("health", || Field::Pool(Pool::Health)),
    Entry::plain("endurance", || Field::Pool(Pool::Endurance)),
    Entry::named("var.X", |l, x| Field::Variable(l.find(x))),
    Entry::named("need.X", |l, x| Field::Need(l.find(x))),
    Entry::named("item.X", |l, x| Field::Item(l.find(x))),
    Entry::named("level.X", |l, x| Field::Level(l.find(x))),
    Entry::named("stock.X", |l, x| Field::Stock(l.find(x))),
    Entry::named("fact.X", |l, x| Field::Fact(l.find(x))),
    Entry::named("kept.X", |l, x| Field::Kept(l.coin(x))),
];

pub static CALLS: &[Entry<Effect>] = &[
    Entry::call("practise(skill, hours)", |l, a| {
        Effect::Practise(l.named(&a[0], "skill"), l.expect(&a[1], Type::Number))
    }),
    Entry::call("check(skill, difficulty)", |l, a| check(l.plain_test(a))),
    Entry::call("contest(skill, against)", |l, a| check(l.opposed_test(a))),
    Entry::call("wish(X)", |l, a| Effect::Wish(l.named(&a[0], "wish"))),
    Entry::call("grant(X)", |l, a| Effect::Grant(l.named(&a[0], "wish"))),
    Entry::call("linger(X)", |l, a| Effect::Linger(l.named(&a[0], "lingering"))),
    Entry::call("lift(X)", |l, a| Effect::Lift(l.named(&a[0], "lingering"))),
    Entry::call("cue(X)", |l, a| Effect::Cue(l.named(&a[0], "cue"))),
    Entry::call("close()", |_, _| Effect::Close(Expr::World(WorldTerm::Venue), true)),
    Entry::call("close(place)", |l, a| Effect::Close(l.expect(&a[0], Type::Place), true)),
    Entry::call("reopen()", |_, _| Effect::Close(Expr::World(WorldTerm::Venue), false)),
    Entry::call("reopen(place)", |l, a| Effect::Close(l.expect(&a[0], Type::Place), false)),
    Entry::call("log('text')", log),
    Entry::call("log('text', value)", log),
    Entry::call("emit(name)", emit),
    Entry::call("emit(name, value)", emit),
];

/// `None` if it has a mistake that leaves nothing to stand in for it.
pub fn lower(lowering: &mut Lowering, statement: &Statement) -> Option<Effect> {
    match statement {
        Statement::If(condition, then) => {
            let condition = lowering.expect(condition, Type::Truth);
            Some(Effect::If(condition, Box::new(lower(lowering, then)?)))
        }
        Statement::Call(path) => {
            let (whose, words) = lowering.side(&path.words);
            let effect = lowering.build(lowering.calls, "effect", path, words)?;
            Some(whose.into_iter().fold(effect, |effect, whose| Effect::As(whose, Box::new(effect))))
        }
        Statement::Change(path, how, value) => change(lowering, path, *how, value),
    }
}

fn change(lowering: &mut Lowering, path: &Path, how: Assign, value: &Node) -> Option<Effect> {
    let (whose, words) = lowering.side(&path.words);
    let name = &words[0];
    let is_field = lowering.fields.iter().any(|field| field.name() == name.text);
    let field = if !is_field && lowering.terms.iter().any(|term| term.name() == name.text) {
        let fields: Vec<&str> = lowering.fields.iter().map(|field| field.usage).collect();
        let fixed = Mistake::impossible(format!("`{}` can be read but not changed", name.text));
        lowering
            .refuse(&name.span, fixed.with_help(format!("an effect can change `{}`", fields.join("`, `"))));
        None
    } else {
        lowering.build(lowering.fields, "field", path, words)
    };
    let value = match (field, how) {
        (None | Some(Field::Fact(_) | Field::Kept(_)), Assign::Set) => {
            dice::will_store(lowering, value);
            let (expr, gives) = lowering.infer(value);
            if field.is_some() && matches!(gives, Type::Person | Type::Place) {
                lowering.refuse(
                    &value.span,
                    Mistake::expected("a number, text, true, false or null", gives.noun()),
                );
            }
            expr
        }
        _ => lowering.expect(value, Type::Number),
    };
    Some(Effect::Change { whose, field: field?, how, value })
}

/// What comes of it is left to later effects, which can read `margin`.
fn check(test: Box<Test>) -> Effect {
    Effect::Check { test, success: [].into(), failure: [].into() }
}

fn log(lowering: &mut Lowering, arguments: &[Node]) -> Effect {
    let quoted = &arguments[0];
    let Form::Text(text) = &quoted.form else {
        lowering.refuse_argument(quoted, "text in quotes");
        return Effect::Log([].into());
    };
    let Some(value) = arguments.get(1) else { return Effect::Log(dice::phrases(lowering, quoted, text)) };
    let Some((before, after)) = text.split_once("{value}").filter(|(_, after)| !after.contains("{value}"))
    else {
        lowering.refuse_argument(quoted, "text that has `{value}` once");
        return Effect::Log([].into());
    };
    dice::will_store(lowering, value);
    let value = [Phrase::Value(lowering.expect(value, Type::Any))].into();
    Effect::Log(
        [dice::phrases(lowering, quoted, before), value, dice::phrases(lowering, quoted, after)]
            .concat()
            .into(),
    )
}

fn emit(lowering: &mut Lowering, arguments: &[Node]) -> Effect {
    let name = arguments[0].bare().map(|name| name.text).unwrap_or_default();
    if name.is_empty() {
        lowering.refuse_argument(&arguments[0], "a name for the signal");
    }
    let value = arguments.get(1).map_or(Expr::Literal(Fact::Null), |value| {
        dice::will_store(lowering, value);
        lowering.expect(value, Type::Any)
    });
    Effect::Emit(name.into(), value)
}
