//! Charts, as SVG.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::prelude::*;

use super::Cell;
use crate::statistics::Estimate;

const WIDTH: u32 = 460;
const FONT: (&str, u32) = ("sans-serif", 15);
/// Okabe and Ito's, which the colour-blind can tell apart. A chart has no more lines than this.
pub const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];
const FAINT: RGBColor = RGBColor(228, 228, 228);
const GREY: RGBColor = RGBColor(140, 140, 140);

type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

#[derive(Clone, Debug)]
pub struct Chart {
    pub title: String,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// Means with their intervals shaded, and perhaps a band to aim for.
    Lines {
        across: String,
        lines: Vec<Line>,
        target: Option<[f64; 2]>,
    },
    Bars(Vec<Bar>),
}

#[derive(Clone, Debug)]
pub struct Line {
    pub label: String,
    pub places: Vec<(f64, Estimate)>,
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub label: String,
    pub estimate: Estimate,
    pub is_strong: bool,
}

impl Chart {
    /// Of too many lines, it keeps the first, the last and some between.
    pub fn lines(
        title: impl ToString,
        across: impl ToString,
        mut lines: Vec<Line>,
        target: Option<[f64; 2]>,
    ) -> Self {
        if lines.len() > COLOURS.len() {
            let last = COLOURS.len() - 1;
            lines = (0..=last).map(|at| lines[at * (lines.len() - 1) / last].clone()).collect();
        }
        Self { title: title.to_string(), shape: Shape::Lines { across: across.to_string(), lines, target } }
    }

    pub fn bars(title: impl ToString, bars: Vec<Bar>) -> Self {
        Self { title: title.to_string(), shape: Shape::Bars(bars) }
    }

    pub fn svg(&self) -> String {
        let mut svg = String::new();
        let height = if let Shape::Bars(bars) = &self.shape { 50 + 22 * bars.len() as u32 } else { 280 };
        let area = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
        let drawn = match &self.shape {
            Shape::Lines { across, lines, target } => draw_lines(&area, across, lines, *target),
            Shape::Bars(bars) => draw_bars(&area, bars),
        };
        drawn.and_then(|()| area.present()).expect("drawing in memory cannot fail");
        drop(area);
        svg
    }
}

fn draw_lines(
    area: &DrawingArea<SVGBackend<'_>, Shift>,
    across: &str,
    lines: &[Line],
    target: Option<[f64; 2]>,
) -> Drawn {
    let places = || lines.iter().flat_map(|line| &line.places);
    let xs = span(places().map(|(x, _)| *x));
    let ys = span(places().flat_map(|(_, it)| [it.low, it.high]).chain(target.into_iter().flatten()));
    let mut chart = ChartBuilder::on(area)
        .margin(8)
        .x_label_area_size(42)
        .y_label_area_size(56)
        .build_cartesian_2d(xs.clone(), ys)?;
    let mut mesh = chart.configure_mesh();
    mesh.x_labels(8).y_labels(6).max_light_lines(0).bold_line_style(FAINT).axis_style(GREY).label_style(FONT);
    mesh.x_label_formatter(&short).y_label_formatter(&short).x_desc(across).draw()?;

    chart.draw_series(target.map(|[low, high]| {
        Rectangle::new([(xs.start, low), (xs.end, high)], COLOURS[2].mix(0.25).filled())
    }))?;
    for (Line { places, .. }, colour) in lines.iter().zip(COLOURS) {
        let outline =
            places.iter().map(|(x, it)| (*x, it.high)).chain(places.iter().rev().map(|(x, it)| (*x, it.low)));
        chart.draw_series([Polygon::new(Vec::from_iter(outline), colour.mix(0.18).filled())])?;
        chart.draw_series(LineSeries::new(
            places.iter().map(|(x, it)| (*x, it.mean)),
            colour.stroke_width(2),
        ))?;
        if let Some((x, last)) = places.last() {
            chart
                .draw_series([PathElement::new([(*x, last.low), (*x, last.high)], colour.stroke_width(2))])?;
        }
        let marked = places.iter().filter(|_| places.len() <= 31);
        chart.draw_series(marked.map(|(x, it)| Circle::new((*x, it.mean), 3, colour.filled())))?;
    }
    Ok(())
}

fn draw_bars(area: &DrawingArea<SVGBackend<'_>, Shift>, bars: &[Bar]) -> Drawn {
    let xs = span(bars.iter().flat_map(|bar| [bar.estimate.low, bar.estimate.high]).chain([0.0]));
    let count = bars.len() as f64;
    let mut chart = ChartBuilder::on(area)
        .margin(8)
        .x_label_area_size(26)
        .y_label_area_size(170)
        .build_cartesian_2d(xs, 0.0..count)?;
    let mut mesh = chart.configure_mesh();
    mesh.x_labels(5).max_light_lines(0).bold_line_style(FAINT).axis_style(GREY).label_style(FONT);
    mesh.disable_y_mesh().disable_y_axis().x_label_formatter(&short).draw()?;

    for (at, Bar { label, estimate, is_strong }) in bars.iter().enumerate() {
        let (y, colour) = (count - at as f64 - 0.5, if *is_strong { COLOURS[0] } else { GREY });
        chart.draw_series([Rectangle::new(
            [(0.0, y - 0.3), (estimate.mean, y + 0.3)],
            colour.mix(0.6).filled(),
        )])?;
        chart.draw_series([PathElement::new([(estimate.low, y), (estimate.high, y)], BLACK)])?;
        area.draw(&Text::new(label.as_str(), (4, chart.backend_coord(&(0.0, y)).1 - 6), FONT))?;
    }
    Ok(())
}

/// With some room at each end, and never empty.
fn span(values: impl Iterator<Item = f64>) -> Range<f64> {
    let (low, high) =
        values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    let room = ((high - low) * 0.04).max(high.abs() * 1e-6);
    let room = if high > low { room } else { (high.abs() * 0.1).max(0.5) };
    low - room..high + room
}

fn short(number: &f64) -> String {
    Cell::Number(*number).to_string()
}
