use fateloom_model::expr::Comparison::*;
use fateloom_model::expr::{Bracket, Expr, Own, Value};

#[test]
fn a_bracket_agrees_with_the_comparison_it_stands_for() {
    for how in [Equal, Unequal, Less, AtMost, Greater, AtLeast] {
        let compare = Expr::Compare(how, Box::new([Expr::Own(Own::Age), Expr::Literal(0.3.into())]));
        let (plain, negated) =
            (Bracket::of(&compare).unwrap(), Bracket::of(&Expr::Not(compare.into())).unwrap());
        for age in [-1.0, 0.299_999, 0.1 + 0.2, 0.3, 0.300_001, 1e15] {
            let holds = how.test(Value::Number(age), Value::Number(0.3));
            assert_eq!((plain.admits(age), negated.admits(age)), (holds, !holds), "{age} {how:?}");
        }
    }
}
