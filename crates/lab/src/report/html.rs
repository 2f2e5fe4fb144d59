//! The page. All text goes through `encode_safe`, and plotters escapes what it draws.

use html_escape::encode_safe;
use plotters::style::RGBColor;

use super::charts::{COLOURS, Chart, Shape};
use super::{Cell, Report};

const STYLE: &str = "
body { max-width: 62rem; margin: 0 auto; padding: 1rem 1.5rem 3rem; font: 1rem/1.5 system-ui, sans-serif; color: #1d2420; background: #fff }
h1 { font-size: 1.5rem; overflow-wrap: anywhere }
p { margin: 0.3rem 0; color: #4a524d; overflow-wrap: anywhere }
h1 + p { font-size: 1.1rem; color: inherit }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); gap: 1.5rem; margin: 1.5rem 0 }
figure { margin: 0 }
figcaption { font-weight: 600; overflow-wrap: anywhere }
svg { width: 100%; height: auto }
ul { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: 0; padding: 0; list-style: none; font-size: 0.85rem }
i { display: inline-block; width: 0.8em; height: 0.8em; margin-right: 0.4em; border-radius: 2px }
.table { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.25rem 0.8rem; border-bottom: 1px solid #e4e4e4; text-align: left }
.number { text-align: right }
";

pub fn page(report: &Report) -> String {
    let title = encode_safe(&report.title);
    let notes = String::from_iter(report.notes.iter().map(|note| format!("<p>{}</p>\n", encode_safe(note))));
    let charts = String::from_iter(report.charts.iter().map(figure));
    let entry = |tag: &str, column: usize, text: &str| {
        let is_number = matches!(report.rows.first().map(|row| &row[column]), Some(Cell::Number(_)));
        format!("<{tag}{}>{}</{tag}>", if is_number { " class=\"number\"" } else { "" }, encode_safe(text))
    };
    let head = String::from_iter(report.columns.iter().enumerate().map(|(at, title)| entry("th", at, title)));
    let row = |row: &Vec<Cell>| {
        String::from_iter(row.iter().enumerate().map(|(at, cell)| entry("td", at, &cell.to_string())))
    };
    let rows = String::from_iter(report.rows.iter().map(|cells| format!("<tr>{}</tr>\n", row(cells))));
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{STYLE}</style>
<h1>{title}</h1>
{notes}<div class="charts">
{charts}</div>
<div class="table"><table>
<tr>{head}</tr>
{rows}</table></div>
</html>
"#
    )
}

fn figure(chart: &Chart) -> String {
    let key = |label: &str, RGBColor(red, green, blue)| {
        format!("<li><i style=\"background: rgb({red} {green} {blue})\"></i>{}</li>", encode_safe(label))
    };
    let mut legend = String::new();
    if let Shape::Lines { lines, target, .. } = &chart.shape {
        legend.extend(
            lines
                .iter()
                .zip(COLOURS)
                .filter(|(line, _)| !line.label.is_empty())
                .map(|(line, it)| key(&line.label, it)),
        );
        legend.extend(target.map(|_| key("target", COLOURS[2])));
    }
    format!(
        "<figure><figcaption>{}</figcaption>\n{}<ul>{legend}</ul></figure>\n",
        encode_safe(&chart.title),
        chart.svg()
    )
}
