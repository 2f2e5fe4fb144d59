//! A world. Each call that moves time stops at an event that JavaScript listens for, and is made again to go on.

use fateloom::narrator::Feed;
use fateloom::{Budget, EventKind, Input, Mistake, Name, Reload, Setup, Sink, World};
use fateloom_model::settings::Setting;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::bodies::Rows;
use crate::ears::Ears;
use crate::failure::Result;
use crate::pack::RawPack;
use crate::speech::RawPrompt;
use crate::{json, queries};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct RawWorld {
    world: World,
    ears: Ears,
    rows: Rows,
    notices: String,
}

#[wasm_bindgen]
impl RawWorld {
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &RawPack, options: &str) -> Result<Self> {
        let options = &json::parse(options)?;
        let mut setup = Setup::default();
        setup.seed = json::field(options, "seed")?;
        setup.people = json::field(options, "people")?;
        setup.settings = settings(options)?;
        Ok(Self::around(World::new(&pack.0, setup)?))
    }

    pub fn load(save: &[u8], pack: Option<RawPack>, options: &str) -> Result<Self> {
        let mut reload = Reload::default();
        reload.pack = pack.map(|pack| pack.0);
        reload.settings = settings(&json::parse(options)?)?;
        let loaded = World::load(save, reload)?;
        let notices = Vec::from_iter(loaded.notices.iter().map(|notice| (notice, notice.to_string())));
        Ok(Self { notices: json::write(&notices), ..Self::around(loaded.world) })
    }

    pub fn notices(&self) -> String {
        self.notices.clone()
    }

    pub fn pack(&self) -> RawPack {
        RawPack(self.world.pack().clone())
    }

    pub fn save(&self) -> Vec<u8> {
        self.world.save()
    }

    pub fn fork(&self) -> Self {
        Self::around(self.world.fork())
    }

    pub fn minute(&self) -> f64 {
        self.world.minute()
    }

    pub fn knows(&self, person: &str) -> bool {
        self.world.describe(person).is_ok()
    }

    pub fn budget_ms(&self) -> Result<f64> {
        Ok(self.world.setting("core.budget_ms")?.as_f64().unwrap_or_default())
    }

    pub fn ask(&self, query: &str, arguments: &str) -> Result<String> {
        Ok(queries::world::ask(&self.world, query, &json::parse(arguments)?)?)
    }

    pub fn narrate(&self, options: &str, query: &str, arguments: &str) -> Result<String> {
        let narrator = self.world.narrator(json::read(options)?)?;
        Ok(queries::narrator::ask(&narrator, query, &json::parse(arguments)?)?)
    }

    /// A module's settings, or with a person its knobs as they apply to them, each as key, alias and value.
    pub fn tuning(&self, module: &str, person: Option<String>) -> Result<String> {
        let own = person.map(|person| self.world.tuning(&person)).transpose()?;
        let row = |setting: &'static Setting| {
            let value = match &own {
                Some(own) => (*own.get(&*setting.key)?).into(),
                None => self.world.setting(&setting.key).ok()?,
            };
            Some((&setting.key, &setting.alias, value))
        };
        Ok(json::write(&Vec::from_iter(Setting::of_module(module)?.filter_map(row))))
    }

    pub fn prompt(&self, say: &str, options: &str) -> Result<RawPrompt> {
        RawPrompt::new(self.world.prompt(&json::read(say)?)?, &json::parse(options)?)
    }

    pub fn bodies(&mut self) -> Vec<f64> {
        self.rows.of(self.world.bodies())
    }

    pub fn word(&self, position: usize) -> Option<String> {
        self.rows.word(position).map(Name::to_string)
    }

    pub fn apply(&mut self, input: &str) -> Result<String> {
        Ok(json::write(&self.world.apply(Input::from_json(json::parse(input)?)?)?))
    }

    pub fn focus(&mut self, focus: &str) -> Result<()> {
        Ok(self.world.focus(json::read(focus)?)?)
    }

    pub fn watch(&mut self, person: &str, watched: bool) -> Result<()> {
        Ok(self.world.watch(person, watched)?)
    }

    pub fn mark(&mut self, name: &str) {
        self.world.mark(name);
    }

    pub fn advance(&mut self, minutes: f64) -> Result<()> {
        Ok(self.world.advance(minutes, &mut self.ears)?)
    }

    pub fn advance_to(&mut self, minute: f64) -> Result<()> {
        Ok(self.world.advance_to(minute, &mut self.ears)?)
    }

    /// Gives the tick's fields in order.
    pub fn tick(&mut self, seconds: f64, speed: f64, deadline: f64) -> Result<Vec<f64>> {
        let tick = self.world.tick(seconds, speed, Budget::Until(deadline, &mut now), &mut self.ears)?;
        Ok(vec![tick.minute, tick.behind, tick.at_limit.into()])
    }

    pub fn play_on(&mut self, fight: &str) -> Result<()> {
        let fight = json::read(fight).map_err(|mistake| mistake.under("fight"))?;
        // Not stopped for each event, as playing on again would start another round of an endless fight.
        let mut events = Vec::new();
        self.world.play_on(fight, &mut events)?;
        events.into_iter().for_each(|event| self.ears.hear(event));
        Ok(())
    }

    pub fn seek(&mut self, minute: f64) -> Result<f64> {
        Ok(self.world.seek(minute, &mut self.ears)?)
    }

    pub fn seek_mark(&mut self, name: &str) -> Result<()> {
        Ok(self.world.seek_mark(name, &mut self.ears)?)
    }

    /// `kinds` is a list of names, among which `*` stands for all.
    pub fn listen(&mut self, kinds: &str) -> Result<()> {
        let mut wanted = Vec::new();
        for name in json::read::<Vec<Name>>(kinds)? {
            let all = || EventKind::ALL.iter().copied();
            let before = wanted.len();
            wanted.extend(all().filter(|kind| name == "*" || name == kind.name()));
            if wanted.len() == before {
                return Err(Mistake::unknown("kind of event", &name, all().map(EventKind::name)).into());
            }
        }
        self.ears.listen(wanted);
        Ok(())
    }

    /// What has been heard since the last call, if anything has.
    pub fn events(&mut self) -> Result<Option<String>> {
        // A paused frame collects the events of inputs, and does nothing else.
        self.world.tick(0.0, 0.0, Budget::Unlimited, &mut self.ears)?;
        Ok(Some(self.ears.take()).filter(|events| !events.is_empty()).map(|events| json::write(&events)))
    }

    pub fn open_feed(&mut self, options: &str) -> Result<usize> {
        self.ears.feeds.push(Some(Feed::new(&self.world, json::read(options)?)?));
        Ok(self.ears.feeds.len() - 1)
    }

    pub fn take_beats(&mut self, feed: usize) -> String {
        let feed = self.ears.feeds.get_mut(feed).and_then(Option::as_mut);
        json::write(&feed.map(|feed| feed.take(&self.world)).unwrap_or_default())
    }

    pub fn close_feed(&mut self, feed: usize) {
        self.ears.feeds.get_mut(feed).map(Option::take);
    }
}

impl RawWorld {
    fn around(world: World) -> Self {
        Self { world, ears: Ears::default(), rows: Rows::default(), notices: "[]".into() }
    }
}

fn settings(options: &Value) -> Result<Vec<(Name, Value)>> {
    let settings: Map<String, Value> = json::field(options, "settings")?;
    Ok(settings.into_iter().map(|(key, value)| (key.into(), value)).collect())
}
