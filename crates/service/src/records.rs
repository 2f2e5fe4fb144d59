//! The record of each activity that a character has had a part in. What has settled is read from here, and never
//! from the world.

use fateloom::activities::{Ending, Reckoning, RunView, Stage};
use fateloom::{Event, EventKind, Happening, Name, World};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::clock::Millis;
use crate::host::Level;
use crate::rulings;
use crate::served::Served;
use crate::store::{Json, Stored, cells};
use crate::tidings::{self, PlayerEvent};
use crate::turn::{Entry, Turn};

/// One go at a venture, by a character or a party.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Activity {
    /// Its number, which is also that of its party.
    pub id: u64,
    /// Its type.
    pub activity_type: Name,
    /// The venture, or `order:N`.
    pub activity_ref_id: Name,
    /// As it would stand after "is".
    pub label: String,
    /// How far it has got.
    pub status: Stage,
    /// The modifier of the latest phase to have begun.
    pub modifier: Option<f64>,
    /// The leader first.
    pub members: Vec<PartyMember>,
    /// Whom it is done to.
    pub target: Option<Name>,
    /// The game minute when it began.
    pub began: f64,
    /// The game minute when this stage ends by itself, or when it settled.
    pub due: Option<f64>,
    /// The same in Unix milliseconds. None while the world stands still.
    pub due_ms: Option<Millis>,
    /// An expedition's supplies.
    pub supplies: f64,
    /// Its cargo, in loads.
    pub cargo: f64,
    /// Its phases that are over.
    pub phases: Vec<Reckoning>,
    /// What came of it and why, once it has settled.
    pub outcome: Option<Reckoning>,
}

/// Someone at an activity.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PartyMember {
    /// Who.
    pub id: Name,
    /// What they are called.
    pub name: Name,
    /// Their role in a fighting party.
    pub role: Option<Name>,
    /// Whether the next phase needs a result from them.
    pub awaited: bool,
}

impl Activity {
    /// Without its phases or outcome.
    fn of(served: &Served, id: u64, run: RunView) -> Self {
        let members = run.members.into_iter().map(|member| PartyMember {
            name: served.name_of(&member.person),
            id: member.person,
            role: member.role,
            awaited: member.awaited,
        });
        Self {
            id,
            label: served.world.venture_label(&run.venture),
            activity_type: run.activity,
            activity_ref_id: run.reference,
            status: run.status,
            modifier: run.modifier,
            members: members.collect(),
            target: run.target,
            began: run.began,
            due: run.due,
            due_ms: run.due.and_then(|due| served.clock.time_of(due)),
            supplies: run.supplies,
            cargo: run.cargo,
            phases: Vec::new(),
            outcome: None,
        }
    }
}

pub fn read(turn: &mut Turn, id: u64) -> Stored<Option<Activity>> {
    let row = turn.host.first("SELECT run, record FROM activities WHERE id = ?", cells![id])?;
    let Some((run, Json(stored))): Option<(Option<u64>, _)> = row else { return Ok(None) };
    let live = run.and_then(|run| turn.world().venture(run));
    let activity = live.map_or(stored, |run| Activity::of(turn.served, id, run));
    let phases =
        turn.host.all("SELECT reckoning FROM phases WHERE activity = ? ORDER BY phase", cells![id])?;
    Ok(Some(Activity { phases: phases.into_iter().map(|Json(phase)| phase).collect(), ..activity }))
}

/// The activity that a character is at.
pub fn under_way(turn: &mut Turn, who: &Name) -> Stored<Option<u64>> {
    run_of(turn.world(), who).map_or(Ok(None), |run| find(turn, run.number))
}

/// The engine's run that someone is at.
pub fn run_of(world: &World, who: &str) -> Option<RunView> {
    world.venturer(who).ok()?.latest.filter(|run| run.status != Stage::Settled)
}

/// Stores what one step did to activities. Gives the activity that each event is about.
pub fn keep(turn: &mut Turn, events: &[Event]) -> Stored<Vec<Option<u64>>> {
    for ruling in rulings::of(turn.world(), events, |who| turn.served.is_character(who)) {
        let settles = enrol(turn, ruling.run)?;
        if settles.is_some() {
            turn.journal(&Entry { minute: turn.world().minute(), input: ruling.input, settles })?;
        }
    }
    events.iter().map(|event| note(turn, event)).collect()
}

/// Matches the activities under way to a world whose rules or pack have changed. The engine numbers townsfolk's
/// ventures too, so a character's may have another number now, or be gone.
pub fn reconcile(turn: &mut Turn) -> Stored {
    let live: Vec<(u64, Json<Activity>)> =
        turn.host.all("SELECT id, record FROM activities WHERE run IS NOT NULL", &[])?;
    for (id, Json(activity)) in live {
        let members: Vec<Name> =
            turn.host.all("SELECT character FROM members WHERE activity = ?", cells![id])?;
        let mut runs = members.iter().filter_map(|who| run_of(turn.world(), who));
        if let Some(run) = runs.find(|run| run.reference == activity.activity_ref_id) {
            turn.write("UPDATE activities SET run = ? WHERE id = ?", cells![run.number, id])?;
            continue;
        }
        close(turn, id, None, Reckoning::new(Ending::Abandoned, activity.modifier.unwrap_or(1.0)))?;
        let text = format!("The world has changed, and {} was called off.", activity.label);
        let told = PlayerEvent::new(turn, EventKind::VentureSettled, text);
        tidings::post(turn, &members, &mut PlayerEvent { activity: Some(id), ..told })?;
    }
    Ok(())
}

/// Stores how an activity came out. `run` is how the world last had it.
fn close(turn: &mut Turn, id: u64, run: Option<RunView>, outcome: Reckoning) -> Stored {
    let mut activity = match run {
        Some(run) => Activity::of(turn.served, id, run),
        None => turn.host.one::<Json<_>>("SELECT record FROM activities WHERE id = ?", cells![id])?.0,
    };
    let minute = turn.world().minute();
    (activity.status, activity.modifier) = (Stage::Settled, activity.modifier.or(Some(outcome.modifier)));
    (activity.due, activity.due_ms) = (Some(minute), turn.served.clock.time_of(minute));
    turn.host.log(Level::Info, &format!("activity {id} settled: {}", outcome.ending.name()));
    let abandoned = (outcome.ending == Ending::Abandoned).then_some(turn.now());
    activity.outcome = Some(outcome);
    turn.write(
        "UPDATE activities SET run = NULL, record = ?, abandoned = ? WHERE id = ?",
        cells![Json(&activity), abandoned, id],
    )
}

/// The activity for one of the engine's runs, with a new record if a character is at it and it has none.
pub fn enrol(turn: &mut Turn, run: u64) -> Stored<Option<u64>> {
    let known = find(turn, run)?;
    let Some(view) = turn.world().venture(run) else { return Ok(known) };
    let members = view.members.iter().map(|member| member.person.clone());
    let characters = Vec::from_iter(members.filter(|who| turn.served.is_character(who)));
    let id = match known {
        Some(id) => id,
        None if characters.is_empty() => return Ok(None),
        None => {
            let id = turn.host.one("SELECT coalesce(max(id), 0) + 1 FROM activities", &[])?;
            let record = Json(Activity::of(turn.served, id, view));
            turn.write("INSERT INTO activities (id, run, record) VALUES (?, ?, ?)", cells![id, run, record])?;
            id
        }
    };
    for who in characters {
        turn.write("INSERT OR IGNORE INTO members (character, activity) VALUES (?, ?)", cells![who, id])?;
    }
    Ok(Some(id))
}

/// The activity for one of the engine's runs that is under way.
pub fn find(turn: &mut Turn, run: u64) -> Stored<Option<u64>> {
    turn.host.first("SELECT id FROM activities WHERE run = ?", cells![run])
}

fn note(turn: &mut Turn, event: &Event) -> Stored<Option<u64>> {
    use Happening::{PartyChanged, PhaseAwaited, PhaseSettled, VentureBegan, VentureSettled};

    let id = match &event.what {
        VentureBegan { number, .. } | PartyChanged { number, .. } => enrol(turn, *number)?,
        PhaseAwaited { number, .. } | PhaseSettled { number, .. } | VentureSettled { number, .. } => {
            find(turn, *number)?
        }
        _ => None,
    };
    let Some(id) = id else { return Ok(None) };
    match &event.what {
        PartyChanged { person, joined: false, .. } => {
            turn.write("DELETE FROM members WHERE character = ? AND activity = ?", cells![person, id])?;
        }
        PhaseSettled { phase, reckoning, .. } => turn.write(
            "INSERT OR IGNORE INTO phases (activity, phase, reckoning) VALUES (?, ?, ?)",
            cells![id, phase, Json(reckoning)],
        )?,
        VentureSettled { number, reckoning, .. } => {
            close(turn, id, turn.world().venture(*number), (**reckoning).clone())?;
        }
        _ => {}
    }
    Ok(Some(id))
}
