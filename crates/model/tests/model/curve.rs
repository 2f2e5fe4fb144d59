use fateloom_model::curve::Curve;
use fateloom_model::curve::Shape::*;

#[test]
fn shapes_at_a_quarter() {
    let expected = [
        (Linear, 0.25),
        (Inverse, 0.75),
        (Square, 0.0625),
        (Cube, 0.015625),
        (Sqrt, 0.5),
        (ThreeHalves, 0.125),
        (Smoothstep, 0.15625),
        (Logistic, 0.047426),
        (Step, 0.0),
    ];
    for (shape, height) in expected {
        assert!((Curve::from(shape).at(0.25) - height).abs() < 1e-6, "{shape:?}");
    }
}

#[test]
fn points_are_joined_and_flat_outside() {
    let curve = Curve::Points(vec![[0.75, 1.0], [0.25, 0.5]]);
    assert_eq!([0.0, 0.5, 1.0].map(|x| curve.at(x)), [0.5, 0.75, 1.0]);
}
