//! Who learns of an event, and how much. Any kind that is not listed here reaches no player.

use fateloom::{Event, EventKind, Happening, Name, Way};

use crate::served::Served;

/// These are kept for a player whether or not they are online.
pub const VENTURES: &[EventKind] = {
    use EventKind::*;
    &[VentureBegan, PartyChanged, PhaseAwaited, PhaseSettled, VentureSettled, OrderChanged]
};

#[rustfmt::skip]
pub const SEEN: &[EventKind] = {
    use EventKind::*;
    &[
        SetOut, Arrived, Returned, Started, Finished, Interrupted, Failed, SkillReached, Hurt, Died,
        Checked, SwallowedWater, Fell, DoorChanged, Searched, Fled, Drifted, Swept, ItemTaken, ItemDropped,
        Said, TalkStarted, TalkEnded, Learned, Promised, PromiseSettled, Witnessed, Bought, HandedOver,
        Showed, Harmed, WentDown, GotUp,
        FightBegan, RoundBegan, TurnBegan, Attacked, CriticalRolled, Fought, FightEnded,
    ]
};

/// Which characters notice an event.
#[derive(Default)]
pub struct Sight {
    /// Those who get all of it.
    pub insiders: Vec<Name>,
    /// Those who get only `text` and `person`.
    pub onlookers: Vec<Name>,
    /// Whom it is mainly about.
    pub person: Option<Name>,
    /// What onlookers are told, where the engine's own words would give too much away.
    pub text: Option<String>,
}

/// `later` are the events that follow it in the same step.
pub fn of(served: &Served, event: &Event, later: &[Event]) -> Sight {
    use Happening::*;

    let world = &served.world;
    let own = |person: &Name| Sight {
        insiders: vec![person.clone()],
        person: Some(person.clone()),
        ..Sight::default()
    };
    let shared = |person: &Name, others: &[Name]| Sight {
        insiders: [own(person).insiders, others.to_vec()].concat(),
        ..own(person)
    };
    let seen = |person: &Name, place: &Name| Sight { onlookers: awake_around(served, place), ..own(person) };
    // A fight is there for all to see, dice and all.
    let watched = |person: Option<&Name>, fight: u64| {
        let ended = later.iter().chain([event]).find_map(|event| match &event.what {
            FightEnded { fight: number, place, .. } if *number == fight => Some(place.clone()),
            _ => None,
        });
        let place = ended.or_else(|| Some(world.fight(Some(fight)).ok()?.place));
        let around = place.map(|place| awake_around(served, &place)).unwrap_or_default();
        person
            .map_or_else(|| Sight { insiders: around.clone(), ..Sight::default() }, |it| shared(it, &around))
    };

    let mut sight = match &event.what {
        VentureBegan { person, others, .. }
        | PhaseSettled { person, others, .. }
        | VentureSettled { person, others, .. } => shared(person, others),
        PartyChanged { person, number, .. } => {
            let members = world.venture(*number).into_iter().flat_map(|run| run.members);
            shared(person, &Vec::from_iter(members.map(|member| member.person)))
        }
        PhaseAwaited { people, .. } => Sight { insiders: people.clone(), ..Sight::default() },
        OrderChanged { order, .. } => {
            let poster = world.board().into_iter().find(|it| it.number == *order).and_then(|it| it.poster);
            poster.as_ref().map(own).unwrap_or_default()
        }

        SetOut { person, from, .. } => Sight { text: Some(left(served, person)), ..seen(person, from) },
        Fled { person, from: place, .. }
        | Arrived { person, place, .. }
        | Returned { person, place, .. }
        | Died { person, place, .. }
        | WentDown { person, place, .. }
        | GotUp { person, place, .. }
        | ItemDropped { person, place, .. } => seen(person, place),
        // Whether a search took a roll would tell whether there was something to find.
        Checked { .. } if later.iter().any(|next| matches!(next.what, Searched { found: None, .. })) => {
            Sight::default()
        }
        Started { person, .. }
        | Finished { person, .. }
        | Interrupted { person, .. }
        | Failed { person, .. }
        | SkillReached { person, .. }
        | Hurt { person, .. }
        | Checked { person, .. }
        | SwallowedWater { person, .. }
        | Fell { person, .. }
        | DoorChanged { person, .. }
        | Searched { person, .. }
        | Drifted { person, .. }
        | Swept { person, .. }
        | ItemTaken { person, .. }
        | TalkStarted { person, .. }
        | TalkEnded { person, .. }
        | Learned { person, .. }
        | Promised { person, .. }
        | PromiseSettled { person, .. }
        | Witnessed { person, .. }
        | Bought { person, .. } => own(person),
        Said { person, listener, .. } => shared(person, listener.as_slice()),
        HandedOver { person, other, .. } => shared(person, std::slice::from_ref(other)),
        // In full, these would name a poisoner, a carrier or a motive.
        Showed { person, wound: false, .. } => {
            let text = Some(format!("{} fell ill.", served.name_of(person)));
            Sight { insiders: Vec::new(), onlookers: vec![person.clone()], text, ..own(person) }
        }
        Harmed { person, by: Some(by), via, fight: false, place, .. }
            if ![Way::Dose, Way::Trap].contains(via) =>
        {
            let text = Some(format!("{} hurt {}.", served.name_of(by), served.name_of(person)));
            Sight { insiders: Vec::new(), text, ..seen(person, place) }
        }

        FightBegan { fight, .. } | RoundBegan { fight, .. } | FightEnded { fight, .. } => {
            watched(None, *fight)
        }
        TurnBegan { person, fight, .. }
        | Attacked { person, fight, .. }
        | CriticalRolled { person, fight, .. }
        | Fought { person, fight: Some(fight), .. } => watched(Some(person), *fight),
        Fought { person, .. } => own(person),
        _ => Sight::default(),
    };

    let is_kept = VENTURES.contains(&event.what.kind());
    sight.insiders.retain(|who| if is_kept { served.is_character(who) } else { served.is_online(who) });
    sight.insiders.sort();
    sight.insiders.dedup();
    sight.onlookers.retain(|who| served.is_online(who) && !sight.insiders.contains(who));
    sight
}

pub fn left(served: &Served, who: &Name) -> String {
    format!("{} left.", served.name_of(who))
}

/// The characters who are online, awake and no walk from a place.
pub fn awake_around(served: &Served, place: &Name) -> Vec<Name> {
    let is_asleep = |who: &Name| {
        served
            .world
            .body(who)
            .ok()
            .and_then(|body| body.action)
            .is_some_and(|it| served.terms.sleeps.contains(&it))
    };
    let mut around = served.world.people_around(place).unwrap_or_default();
    around.retain(|who| served.is_online(who) && !is_asleep(who));
    around
}
