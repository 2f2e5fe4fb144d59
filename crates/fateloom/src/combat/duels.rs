//! The same fight many times over, between bots.

use derive_setters::Setters;
use fateloom_model::event::{EventKind, Happening};
use fateloom_model::id::{FoeId, Kind, PersonId};
use fateloom_model::input::{Arrange, BeginFight, Hold, Input, Put, Spawn, StartFight, Tune};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::spec::List;
use fateloom_sim::{Sim, clock, inputs};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::world::World;

const SIDES: [&str; 2] = ["first", "second"];
/// How many standard errors either way make 95%.
const Z: f64 = 1.959_963_984_540_054;

/// Who is to fight whom, and how often.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct Duel {
    /// The two sides. Each name is a person's id, or else a foe's, of which one is spawned each time that it is named.
    #[setters(skip)]
    pub sides: [List<Name>; 2],
    /// How many fights, from 1 to [`Duel::MOST_TIMES`].
    #[setters(skip)]
    pub times: u32,
    /// Whether they brawl.
    #[serde(default)]
    pub brawl: bool,
    /// Text that gives other dice than the world's seed would.
    #[serde(default)]
    pub seed: Option<Name>,
}

impl Duel {
    /// The most fights in one duel.
    pub const MOST_TIMES: u32 = 1_000_000;

    /// So many fights between these two sides.
    pub fn new(first: impl Into<List<Name>>, second: impl Into<List<Name>>, times: u32) -> Self {
        Self { sides: [first.into(), second.into()], times, brawl: false, seed: None }
    }
}

/// A mean, and the bounds that hold the true one 95 times in 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Estimate {
    /// As measured.
    pub mean: f64,
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

/// How a duel's fights came out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DuelReport {
    /// How many there were.
    pub times: u32,
    /// For each side, in the order given.
    pub sides: [SideReport; 2],
    /// The share that nobody won.
    pub draws: Estimate,
    /// How many rounds one took.
    pub rounds: Estimate,
}

/// How one side fared.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SideReport {
    /// What its members are called.
    pub names: Vec<Name>,
    /// The share of fights that it won.
    pub wins: Estimate,
    /// The share that left one of it dead or dying.
    pub losses: Estimate,
}

impl Estimate {
    /// Wilson's interval, which stays sound near 0 and 1.
    fn of_share(count: u32, times: u32) -> Self {
        let (mean, n) = (f64::from(count) / f64::from(times), f64::from(times));
        let (middle, scale) = (mean + Z * Z / (2.0 * n), 1.0 + Z * Z / n);
        let reach = Z * (mean * (1.0 - mean) / n + Z * Z / (4.0 * n * n)).sqrt();
        Self {
            mean,
            low: ((middle - reach) / scale).clamp(0.0, mean),
            high: ((middle + reach) / scale).clamp(mean, 1.0),
        }
    }

    fn of_mean(samples: &[f64]) -> Self {
        let n = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / n;
        let variance =
            samples.iter().map(|each| (each - mean) * (each - mean)).sum::<f64>() / (n - 1.0).max(1.0);
        let reach = Z * (variance / n).sqrt();
        Self { mean, low: (mean - reach).max(0.0), high: mean + reach }
    }
}

impl World {
    /// Has bots fight a duel on copies of this world, each starting as things stand now. Nothing here changes.
    ///
    /// # Errors
    /// If a name is unknown, `times` is out of range, or the two sides could not fight.
    pub fn duel(&self, duel: &Duel) -> Result<DuelReport, Mistake> {
        if !(1..=Duel::MOST_TIMES).contains(&duel.times) {
            return Err(Mistake::expected(format!("1 to {}", Duel::MOST_TIMES), duel.times).under("times"));
        }
        let (ready, sides) = self.muster(duel)?;
        let ids = sides.each_ref().map(|side| List::from_iter(side.iter().map(|who| ready.realm.name(*who))));
        let start =
            StartFight::new([(SIDES[0], ids[0].clone()), (SIDES[1], ids[1].clone())]).brawl(duel.brawl);
        // With `wait`, a fight that cannot be fought would go unnoticed.
        apply(&mut ready.clone(), start.clone().manual(true))?;

        let (mut wins, mut losses, mut lengths) = ([0; 2], [0; 2], Vec::new());
        for index in 0..duel.times {
            let (mut sim, seed) =
                (ready.clone(), format!("{}/{index}", duel.seed.as_deref().unwrap_or_default()));
            apply(&mut sim, start.clone().seed(seed).wait(true))?;
            for player in sides.iter().flatten().filter(|who| ready.realm.person(**who).profile.player) {
                apply(&mut sim, Arrange::new(ready.realm.name(*player)).bot(true))?;
            }
            apply(&mut sim, BeginFight::new())?;
            let (winner, rounds) = play_out(&mut sim);
            let is_lost = |who: &PersonId| {
                !sim.realm.remains(*who) || sim.realm.fighter(*who).is_some_and(|it| it.dies_at.is_some())
            };
            for side in 0..2 {
                wins[side] += u32::from(winner.as_deref() == Some(SIDES[side]));
                losses[side] += u32::from(sides[side].iter().any(is_lost));
            }
            lengths.push(rounds as f64);
        }
        let share = |count| Estimate::of_share(count, duel.times);
        Ok(DuelReport {
            times: duel.times,
            sides: [0, 1].map(|side| SideReport {
                names: sides[side].iter().map(|who| ready.realm.person(*who).profile.name.clone()).collect(),
                wins: share(wins[side]),
                losses: share(losses[side]),
            }),
            draws: share(duel.times - wins[0] - wins[1]),
            rounds: Estimate::of_mean(&lengths),
        })
    }

    /// A copy of the world in which both sides stand at one place.
    fn muster(&self, duel: &Duel) -> Result<(Sim, [Vec<PersonId>; 2]), Mistake> {
        let (realm, mut sim) = (self.realm(), self.sim.clone());
        let names = &realm.state.names;
        sim.unheard
            .iter_mut()
            .zip(EventKind::ALL)
            .for_each(|(unheard, kind)| *unheard = *kind != EventKind::FightEnded);
        sim.watched.clear();
        if realm.settings.combat.approve_criticals {
            apply(&mut sim, Tune::new([("combat.approve_criticals", false)]))?;
        }
        let person = |name: &Name| realm.find_person(name).ok();
        let first = duel.sides.iter().flat_map(|side| side.iter()).find_map(person);
        let place = realm.refuge([first.map(|who| realm.person(who).place)]).map(|place| realm.name(place));
        let place = place.ok_or_else(|| Mistake::impossible("there is no place to fight at"))?;
        let mut sides = [Vec::new(), Vec::new()];
        for (side, all) in sides.iter_mut().zip(&duel.sides) {
            for alike in all.chunk_by(|one, next| one == next && person(one).is_none()) {
                let name = &alike[0];
                if let Some(who) = person(name) {
                    apply(&mut sim, Put::new(name, &place))?;
                    apply(&mut sim, Hold::new(name))?;
                    side.push(who);
                } else if names.get::<FoeId>(name).is_some() {
                    let before = sim.realm.state.people.len();
                    apply(&mut sim, Spawn::new(name).count(alike.len() as u32).place(&place))?;
                    side.extend(sim.realm.state.people.ids().skip(before));
                } else {
                    let known = names.live(Kind::Foe).chain(names.live(Kind::Person));
                    return Err(Mistake::unknown("person or foe", name, known));
                }
            }
        }
        sim.events.clear();
        Ok((sim, sides))
    }
}

fn apply(sim: &mut Sim, input: impl Into<Input>) -> Result<(), Mistake> {
    inputs::apply(sim, &input.into().checked()?)
}

/// Runs the latest fight to its end, and gives the side that won it and its rounds.
fn play_out(sim: &mut Sim) -> (Option<Name>, u64) {
    let number = sim.realm.state.fights.begun;
    loop {
        for event in sim.events.drain(..) {
            if let Happening::FightEnded { fight, side, rounds, .. } = event.what
                && fight == number
            {
                return (side, rounds);
            }
        }
        clock::step(sim);
    }
}
