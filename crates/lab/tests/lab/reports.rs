//! Tables, CSV and HTML.

use fateloom_lab::report::Cell;
use fateloom_lab::{Axis, Interval, Target};

use crate::coins::lab;

const NAME: &str = r#"=1+1,"</svg><script>&"#;

#[test]
fn a_packs_names_stay_text() {
    let lab = lab(&format!("metric.'{NAME}'.sum = '-2'"));
    let interval = [Interval::new("core.needs", 0.5, 2.0)];
    let sweep = lab.sweep(&[Axis::new("core.needs", [0.5])], &[NAME]).unwrap().report();
    assert_eq!(
        sweep.csv(),
        "\"metric\",\"core.needs\",\"mean\",\"low\",\"high\"\n\"'=1+1,\"\"</svg><script>&\",0.5,-4,-4,-4\n"
    );
    for report in [
        sweep,
        lab.sweep(&[Axis::new("exchanges.talk", [1]), Axis::new("modules.harm", [true, false])], &[NAME])
            .unwrap()
            .report(),
        lab.sweep(&[Axis::new("dialogue.close", ["close"])], &[NAME]).unwrap().report(),
        lab.compare(&[("core.needs".into(), 2.into())], &[NAME]).unwrap().report(),
        lab.solve(&[Target::new(NAME, -4.0)], &interval).unwrap().report(),
        lab.sensitivity(NAME, &interval).unwrap().report(),
    ] {
        let html = report.html();
        assert!(html.contains("&lt;script&gt;&amp;") && html.contains("<svg") && !html.contains("NaN"));
        assert!(["<script", "src=", "href="].iter().all(|tag| !html.contains(tag)), "{}", report.title);
    }
}

#[test]
fn numbers_keep_about_four_figures() {
    let shown = [0.0, -1e-9, 100.0, 12_345.6, 12.345_6, 0.001_234_56].map(|it| Cell::Number(it).to_string());
    assert_eq!(shown, ["0", "0", "100", "12346", "12.35", "0.001235"]);
}
