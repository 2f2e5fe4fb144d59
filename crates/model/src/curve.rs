//! Response curves: how a level from 0 to 1 becomes an urgency or a factor.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A curve over 0 to 1: a named shape, or points to join with straight lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Curve {
    /// A named shape.
    Shape(Shape),
    /// `[x, y]` points, in any order. The curve is flat beyond the outermost.
    Points(#[schemars(length(min = 1, max = 64), extend("items" = point()))] Vec<[f64; 2]>),
}

fn point() -> serde_json::Value {
    let share = serde_json::json!({ "type": "number", "minimum": 0, "maximum": 1 });
    serde_json::json!({ "type": "array", "items": share, "minItems": 2, "maxItems": 2 })
}

/// The named curves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// x
    Linear,
    /// 1 − x
    Inverse,
    /// x²
    Square,
    /// x³
    Cube,
    /// √x
    Sqrt,
    /// x^1.5
    #[serde(rename = "pow1.5")]
    ThreeHalves,
    /// x²(3 − 2x)
    Smoothstep,
    /// 1 / (1 + e^(−12(x − 0.5)))
    Logistic,
    /// 0 below 0.5, then 1
    Step,
}

impl Default for Curve {
    fn default() -> Self {
        Shape::Linear.into()
    }
}

impl From<Shape> for Curve {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

impl Curve {
    /// The curve's height at `x`, which runs from 0 to 1.
    #[inline]
    pub fn at(&self, x: f64) -> f64 {
        match self {
            Self::Shape(Shape::Linear) => x,
            Self::Shape(Shape::Inverse) => 1.0 - x,
            Self::Shape(Shape::Square) => x * x,
            Self::Shape(Shape::Cube) => x * x * x,
            // Unlike `powf`, `sqrt` is exact on every platform.
            Self::Shape(Shape::Sqrt) => x.sqrt(),
            Self::Shape(Shape::ThreeHalves) => x * x.sqrt(),
            Self::Shape(Shape::Smoothstep) => x * x * (3.0 - 2.0 * x),
            Self::Shape(Shape::Logistic) => 1.0 / (1.0 + libm::exp(-12.0 * (x - 0.5))),
            Self::Shape(Shape::Step) => f64::from(x >= 0.5),
            Self::Points(points) => interpolate(points, x),
        }
    }
}

fn interpolate(points: &[[f64; 2]], x: f64) -> f64 {
    let by_x = |a: &&[f64; 2], b: &&[f64; 2]| a[0].total_cmp(&b[0]);
    let before = points.iter().filter(|point| point[0] <= x).max_by(by_x);
    let after = points.iter().filter(|point| point[0] > x).min_by(by_x);
    match (before, after) {
        (Some([x0, y0]), Some([x1, y1])) => y0 + (y1 - y0) * (x - x0) / (x1 - x0),
        (Some([_, y]), None) | (None, Some([_, y])) => *y,
        (None, None) => 0.0,
    }
}
