//! A game master's table, at which the tests of combat are played.

use std::ops::Deref;

use fateloom::combat::{Blow, CombatantView};
use fateloom::{Event, EventKind, Happening, Input, Pack, Setup, World};
use serde_json::{Value, json};

/// Ann (initiative 60) on 5,5 faces Bob (50) on 6,5, and every turn waits for an input.
pub struct Table {
    pub world: World,
    pub heard: Vec<Event>,
}

impl Deref for Table {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

pub fn arena(more: &str) -> Pack {
    Pack::from_toml(&format!("include = ['arena']\n{more}")).unwrap_or_else(|error| panic!("{error}"))
}

impl Table {
    pub fn empty(pack: &Pack) -> Self {
        Self { world: World::new(pack, Setup::default()).unwrap(), heard: Vec::new() }
    }

    pub fn new(ann: Value, bob: Value) -> Self {
        Self::in_pack(&arena(""), ann, bob)
    }

    /// Each has 20 health, 30 endurance, attack +8, defence +12 and a sword (1d6+1), unless their sheet says.
    pub fn in_pack(pack: &Pack, ann: Value, bob: Value) -> Self {
        let mut table = Self::empty(pack);
        table.apply(json!({ "do": "start_fight", "sides": {}, "manual": true, "wait": true }));
        table.seat("ann", "us", [5, 5], "east", 60, ann).seat("bob", "them", [6, 5], "west", 50, bob);
        table.apply(json!({ "do": "begin_fight" })).heard.clear();
        table
    }

    pub fn seat(
        &mut self,
        id: &str,
        side: &str,
        at: [u8; 2],
        facing: &str,
        initiative: i64,
        own: Value,
    ) -> &mut Self {
        let mut sheet =
            json!({ "health": 20, "endurance": 30, "attack": 8, "defense": 12, "carries": "sword" });
        own.as_object().unwrap().iter().for_each(|(field, value)| sheet[field] = value.clone());
        self.apply(json!({ "do": "spawn", "id": id, "sheet": sheet, "side": side }));
        self.apply(json!({ "do": "arrange", "person": id, "square": at, "facing": facing, "initiative": initiative }))
    }

    #[track_caller]
    pub fn apply(&mut self, input: Value) -> &mut Self {
        self.world.apply(Input::from_json(input).unwrap()).unwrap();
        self.wait(0.0)
    }

    pub fn wait(&mut self, minutes: f64) -> &mut Self {
        self.world.advance(minutes, &mut self.heard).unwrap();
        self
    }

    /// Why it was refused, which must have changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, input: Value) -> String {
        let (before, heard) = (self.hash(), self.heard.len());
        let why = Input::from_json(input).and_then(|input| self.world.apply(input)).unwrap_err().to_string();
        assert_eq!((self.wait(0.0).hash(), self.heard.len()), (before, heard));
        why
    }

    /// Ann's on Bob.
    #[track_caller]
    pub fn attack(&mut self, dice: Value) -> Blow {
        self.apply(json!({ "do": "attack", "person": "ann", "target": "bob", "dice": dice }))
            .blows()
            .pop()
            .unwrap()
    }

    pub fn blows(&self) -> Vec<Blow> {
        let blow = |event: &Event| match &event.what {
            Happening::Attacked { blow, .. } => Some((**blow).clone()),
            _ => None,
        };
        self.heard.iter().filter_map(blow).collect()
    }

    /// Has everyone pass until this round has begun.
    pub fn until_round(&mut self, round: u32) -> &mut Self {
        while self.fight(None).unwrap().round < round {
            match self.fight(None).unwrap().turn {
                Some(who) => _ = self.apply(json!({ "do": "end_turn", "person": who })),
                None => self.world.play_on(None, &mut self.heard).unwrap(),
            }
        }
        self
    }

    pub fn of(&self, who: &str) -> CombatantView {
        self.combatant(who).unwrap()
    }

    /// Health and endurance.
    pub fn pools(&self, who: &str) -> [i64; 2] {
        [self.of(who).health, self.of(who).endurance].map(|pool| pool.unwrap()[0])
    }

    pub fn square(&self, who: &str) -> [u8; 2] {
        self.of(who).post.unwrap().square.0
    }

    pub fn count(&self, kind: EventKind) -> usize {
        self.heard.iter().filter(|event| event.what.kind() == kind).count()
    }

    pub fn damage(&mut self, who: &str, points: i64) -> &mut Self {
        self.apply(json!({ "do": "damage", "person": who, "amount": points.to_string(), "piercing": true }))
    }
}

pub fn plain() -> Table {
    Table::new(json!({}), json!({}))
}
