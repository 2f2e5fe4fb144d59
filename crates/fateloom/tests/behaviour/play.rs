//! A tiny world, and short ways to drive and read it.

use std::ops::Deref;

use fateloom::input::Tune;
use fateloom::view::{Description, OptionView};
use fateloom::{Exclusion, Input, Pack, Setup, World};
use serde_json::Value;

/// house —10— inn —20— mill, and Ann at home. Dotted keys, so that a test can add to any of them.
const HAMLET: &str = r#"
    place.house.name = "the house"
    place.inn.name = "the inn"
    place.mill.name = "the mill"
    link = [{ from = "house", to = "inn", minutes = 10 }, { from = "inn", to = "mill", minutes = 20 }]
    person.ann.name = "Ann"
    person.ann.home = "house"
"#;

pub const HOUR: f64 = 60.0;
pub const DAY: f64 = 24.0 * HOUR;

/// The hamlet with `more` in it.
#[track_caller]
pub fn pack(more: &str) -> Pack {
    Pack::from_toml(&format!("{HAMLET}{more}")).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
pub fn near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-5, "found {found}, expected {expected}");
}

/// One named part of an option's weight. A factor that is not listed is 1.
pub fn part(option: &OptionView, name: &str) -> f64 {
    option.parts.iter().find(|(each, _)| each == name).map_or(1.0, |(_, factor)| *factor)
}

/// A world, and every event that it has sent, as JSON.
pub struct Play {
    pub world: World,
    heard: Vec<Value>,
}

impl Deref for Play {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl Play {
    /// The hamlet with `more` in it, once everyone has made their first decision.
    #[track_caller]
    pub fn new(more: &str) -> Self {
        Self::with(more, Setup::default())
    }

    #[track_caller]
    pub fn with(more: &str, setup: Setup) -> Self {
        let mut play = Self { world: World::new(&pack(more), setup).unwrap(), heard: Vec::new() };
        play.to(0.0);
        play
    }

    /// Like [`Play::new`], with Ann a player, who does only what she is told.
    #[track_caller]
    pub fn steered(more: &str) -> Self {
        Self::new(&format!("person.ann.player = true\n{more}"))
    }

    pub fn to(&mut self, minute: f64) -> &mut Self {
        assert!(minute >= self.minute());
        let mut events = Vec::new();
        self.world.advance_to(minute, &mut events).unwrap();
        self.heard.extend(events.iter().map(|event| serde_json::to_value(event).unwrap()));
        self
    }

    /// Like [`Play::to`], for a stretch whose events are too many to keep.
    pub fn skip_to(&mut self, minute: f64) -> &mut Self {
        self.world.advance_to(minute, &mut ()).unwrap();
        self
    }

    #[track_caller]
    pub fn apply(&mut self, input: impl Into<Input>) -> &mut Self {
        self.world.apply(input).unwrap_or_else(|mistake| panic!("{mistake}"));
        self.to(self.minute())
    }

    #[track_caller]
    pub fn send(&mut self, json: Value) -> &mut Self {
        self.apply(Input::from_json(json).unwrap())
    }

    #[track_caller]
    pub fn tune(&mut self, key: &str, value: impl Into<Value>) -> &mut Self {
        self.apply(Tune::new([(key, value.into())]))
    }

    /// Checks that an input is refused with these words, and leaves no trace.
    #[track_caller]
    pub fn refuses(&mut self, input: impl Into<Input>, words: &str) -> &mut Self {
        let hash = self.hash();
        let mistake = self.world.apply(input).expect_err("the input was taken").to_string();
        assert!(mistake.contains(words), "`{mistake}` lacks `{words}`");
        assert_eq!(self.hash(), hash);
        self
    }

    /// One field of each event of a kind, as a JSON array.
    pub fn all(&self, kind: &str, field: &str) -> Value {
        self.events(kind).map(|event| event[field].clone()).collect()
    }

    pub fn events(&self, kind: &str) -> impl Iterator<Item = &Value> {
        self.heard.iter().filter(move |event| event["kind"] == kind)
    }

    pub fn count(&self, kind: &str) -> usize {
        self.events(kind).count()
    }

    /// When each event of a kind came, to a hundredth of a minute.
    pub fn times(&self, kind: &str) -> Vec<f64> {
        self.events(kind).map(minute).collect()
    }

    /// What someone has set out for, begun, ended and failed at: "0 to inn, 10 start eat, 40 finish eat".
    pub fn diary(&self, person: &str) -> String {
        let entry = |event: &Value| {
            let (verb, field) = match event["kind"].as_str()? {
                "set_out" => ("to", "to"),
                "started" => ("start", "action"),
                "finished" => ("finish", "action"),
                "interrupted" => ("drop", "action"),
                "failed" => ("fail", "why"),
                _ => return None,
            };
            Some(format!("{} {verb} {}", minute(event), event[field].as_str()?))
        };
        let theirs = self.heard.iter().filter(|event| event["person"] == person);
        theirs.filter_map(entry).collect::<Vec<_>>().join(", ")
    }

    /// "eat at inn", "walk to inn" or "wait at inn".
    pub fn doing(&self, person: &str) -> String {
        let body = self.body(person).unwrap();
        match body.walking_to {
            Some(to) => format!("walk to {to}"),
            None => format!("{} at {}", body.action.as_deref().unwrap_or("wait"), body.place),
        }
    }

    pub fn ann(&self) -> Description {
        self.describe("ann").unwrap()
    }

    pub fn need(&self, person: &str, id: &str) -> f64 {
        self.describe(person).unwrap().needs.iter().find(|need| need.id == id).unwrap().level
    }

    pub fn level(&self, person: &str, id: &str) -> f64 {
        let skills = self.describe(person).unwrap().skills;
        skills.iter().find(|skill| skill.id == id).map_or(0.0, |skill| skill.level)
    }

    pub fn money(&self, person: &str) -> f64 {
        self.describe(person).unwrap().variables.get("money").copied().unwrap_or(0.0)
    }

    /// The best way to do an action, as Ann weighed it in her latest decision.
    #[track_caller]
    pub fn weighed(&self, action: &str) -> OptionView {
        self.why("ann").unwrap().options.into_iter().find(|option| option.action == action).unwrap()
    }

    /// The best way to do an action, as Ann would weigh it now.
    #[track_caller]
    pub fn option(&self, action: &str) -> OptionView {
        self.why_not("ann", action).unwrap().options.remove(0)
    }

    /// What keeps Ann from an action now.
    #[track_caller]
    pub fn obstacle(&self, action: &str) -> Option<Exclusion> {
        self.option(action).excluded
    }
}

fn minute(event: &Value) -> f64 {
    (event["minute"].as_f64().unwrap() * 100.0).round() / 100.0
}
