//! `fateloom settings`

use fateloom::view::{KnobScope, SettingView};
use serde_json::Value;

use crate::failure::Result;
use crate::options::AnyWorld;
use crate::page::Column::Left;
use crate::page::Page;
use crate::reply::{Format, Reply};
use crate::words::joined;

const PREFACE: &str = "\
# Settings

<!-- Generated: cargo run -- settings --markdown > docs/settings.md -->

Every number that shapes play is a setting. A later source in this list wins over an earlier one.

| Source | Example |
|---|---|
| The default, below | |
| A pack's `[settings]` | `core.needs = 2` |
| The host, on making or loading a world | `--set core.needs=2`, `Setup::set` |
| A `tune` input, in play | `{\"at\": 600, \"do\": \"tune\", \"set\": {\"core.needs\": 2}}` |

Tuning is saved, rewound and replayed, and null restores the declared value. Every key also has a
camelCase spelling, such as `core.travelScale`.

A **knob** is a headline multiplier. Each person may have their own value of a **personal knob**, which
multiplies the world's. A **pace** setting shapes only how a world is run, so a change to it is neither
recorded nor hashed.
";

#[derive(clap::Args)]
pub struct Args {
    /// List only those with this text in their key or description
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Print the reference page, with the engine's defaults
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[command(flatten)]
    world: AnyWorld,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let mut settings = self.world.open()?.settings();
        let filter = self.filter.unwrap_or_default();
        let mentions = |text: &str| text.to_lowercase().contains(&filter.to_lowercase());
        // In lower case, an alias runs its words together: `core.needs` is in `core.needStart`.
        settings.retain(|each| mentions(each.key) || mentions(each.about) || each.alias.contains(&filter));
        if self.markdown {
            return Ok(Reply::verbatim(markdown(&settings)));
        }
        Ok(format.reply(&settings, |page| write(page, &settings, &filter)))
    }
}

fn write(page: &mut Page, settings: &[SettingView], filter: &str) {
    for (module, settings) in by_module(settings) {
        page.heading(module);
        let row = |setting: &SettingView| {
            let was = match setting {
                _ if setting.value != setting.declared => {
                    format!(" Tuned in play from {}.", plain(&setting.declared))
                }
                _ if setting.value != setting.default => {
                    format!(" The default is {}.", plain(&setting.default))
                }
                _ => String::new(),
            };
            let kind = kind(setting).map_or(String::new(), |kind| format!("[{kind}] "));
            let is_news =
                |unit: &&str| setting.knob.is_none() && !setting.about.to_lowercase().contains(unit);
            let unit = setting.unit.filter(is_news).map_or(String::new(), |unit| format!(" ({unit})"));
            [
                setting.key.to_owned(),
                format!("{}{}", plain(&setting.value), if was.is_empty() { "" } else { "*" }),
                format!("{kind}{}{unit}.{was}", setting.about.trim_end_matches('.')),
            ]
        };
        page.table([Left(""); 3], settings.into_iter().map(row));
    }
    page.gap();
    page.line(if settings.is_empty() {
        format!("No setting mentions `{filter}`.")
    } else {
        "* marks a changed value. Change one with --set KEY=VALUE, or under [settings] in a pack.".to_owned()
    });
}

fn markdown(settings: &[SettingView]) -> String {
    let mut page = PREFACE.to_owned();
    for (module, settings) in by_module(settings) {
        page += &format!(
            "\n## {module}\n\n| Key | Default | Range | Unit | What it does |\n|---|---|---|---|---|\n"
        );
        for setting in settings {
            let kind = kind(setting).map_or(String::new(), |kind| format!(" *({kind})*"));
            let cells = [
                format!("`{}`", setting.key),
                format!("`{}`", plain(&setting.default)),
                joined(setting.range.map(|[low, high]| format!("{low} to {high}"))),
                joined(setting.unit),
                format!("{}{kind}", setting.about),
            ];
            page += &format!("| {} |\n", cells.map(|cell| cell.replace('|', r"\|")).join(" | "));
        }
    }
    page
}

/// Modules in the engine's order, each with its knobs first.
fn by_module(settings: &[SettingView]) -> impl Iterator<Item = (&'static str, Vec<&SettingView>)> {
    let module = |setting: &SettingView| setting.key.split('.').next().unwrap_or_default();
    settings.chunk_by(move |a, b| module(a) == module(b)).map(move |group| {
        let mut sorted = Vec::from_iter(group);
        sorted.sort_by_key(|setting| setting.knob.is_none());
        (module(&group[0]), sorted)
    })
}

fn kind(setting: &SettingView) -> Option<&'static str> {
    match setting.knob {
        Some(KnobScope::Person) => Some("personal knob"),
        Some(_) => Some("knob"),
        None => setting.pace.then_some("pace"),
    }
}

/// As it would be typed after `--set KEY=`.
fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => joined(number.as_f64()),
        other => other.to_string(),
    }
}
