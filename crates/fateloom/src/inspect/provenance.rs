//! Where a belief or a regard came from, in words.

use fateloom_model::defs::exchanges::Landing;
use fateloom_model::fact::Fact;
use fateloom_model::id::{GroupId, PersonId};
use fateloom_model::name::{fill, spaced};
use fateloom_model::realm::Realm;
use fateloom_model::state::exchanges::Encounter;
use fateloom_model::state::{Belief, Claim, Deed, Memory, Reason, Secret, Source};

use crate::world::World;

/// A share of a regard that is too small to be worth a mention.
const SLIGHT: f64 = 0.005;

/// "Ines believes that Tam stole from Maud at the inn: told by Bo (Day 2 10:00), who saw Rafe do it and lied."
pub fn of_belief(world: &World, who: PersonId, belief: &Belief) -> String {
    let realm = world.realm();
    let claim = of_claim(realm, &belief.claim);
    let first_hand = |what: &str| match belief.origin {
        Source::Saw => format!("saw {what}"),
        Source::Told => format!("heard of {what}"),
        Source::Assumed => format!("guessed at {what}"),
        _ => format!("knew of {what}"),
    };
    let mut steps = Vec::new();
    for (index, telling) in belief.chain.iter().enumerate().rev() {
        let lead = if steps.is_empty() { "told by" } else { "who had it from" };
        steps.push(format!("{lead} {} ({})", name(realm, telling.teller), world.date(telling.at.minutes())));
        match (telling.shielded.map(|shielded| name(realm, shielded)), index) {
            (Some(shielded), 0) => {
                steps.push(format!("who {} and lied", first_hand(&format!("{shielded} doing it"))))
            }
            (Some(shielded), _) => {
                steps.push(format!("who lied, having been told that it was {shielded}, and"))
            }
            (None, 0) => steps.push(format!("who {}", first_hand("it"))),
            (None, _) => {}
        }
    }
    let how = match &steps[..] {
        [] => format!("they {} ({})", first_hand("it"), world.date(belief.at.minutes())),
        steps => steps.join(", ").replace("and, who had", "and had"),
    };
    format!("{} believes {claim}: {how}.", name(realm, who))
}

/// "Ines dislikes Tam (-0.32): Tam stole from Ines at the inn (-0.35, Day 1 14:30); 3 meetings, less fading (+0.03)."
pub fn of_regard(world: &World, who: PersonId, other: PersonId) -> String {
    let realm = world.realm();
    let (one, two, relations) = (name(realm, who), name(realm, other), &realm.settings.relations);
    let Some(tie) = realm.tie(who, other) else { return format!("{one} does not know {two}.") };
    let regard = tie.regard(realm.now());
    let stance = match regard {
        _ if regard >= relations.friend_at => "is fond of",
        _ if regard <= relations.foe_at => "cannot abide",
        _ if regard > relations.like_above => "likes",
        _ if regard < -relations.like_above => "dislikes",
        _ => "has no strong opinion of",
    };
    let causes = tie.causes.iter().map(|cause| {
        format!(
            "{} ({:+.2}, {})",
            of_reason(realm, &cause.reason),
            cause.amount,
            world.date(cause.at.minutes())
        )
    });
    let sentiments =
        tie.live_sentiments(realm.now()).map(|held| format!("\"{}\" ({:+.2})", held.label, held.amount));
    let rest = tie.causes.iter().fold(tie.base, |rest, cause| rest - cause.amount);
    let lesser = match tie.meetings {
        0 => "time and lesser things".to_owned(),
        1 => "a meeting, time and lesser things".to_owned(),
        meetings => format!("{meetings} meetings, time and lesser things"),
    };
    let parts = Vec::from_iter(
        causes.chain(sentiments).chain((rest.abs() >= SLIGHT).then(|| format!("{lesser} ({rest:+.2})"))),
    );
    format!(
        "{one} {stance} {two} ({regard:+.2}){}{}.",
        if parts.is_empty() { "" } else { ": " },
        parts.join("; ")
    )
}

/// As it would stand after "believes".
pub fn of_claim(realm: &Realm, claim: &Claim) -> String {
    if let Claim::Fact(key, value) = claim
        && **value != Fact::Bool(false)
        && let Some(clause) = of_fact(realm, &realm.name(*key))
    {
        return format!("that {clause}");
    }
    match claim {
        Claim::Fact(key, value) => match Fact::clone(value) {
            Fact::Number(number) => format!("that `{}` is {number}", realm.name(*key)),
            other => format!("that `{}` is {}", realm.name(*key), serde_json::Value::from(other)),
        },
        Claim::Deed { deed, blamed, denied: false } => format!("that {}", of_deed(realm, deed, *blamed)),
        Claim::Deed { deed, blamed, .. } => format!("it untrue that {}", of_deed(realm, deed, *blamed)),
    }
}

/// "Tam is behind with the rent", for a fact that has words of its own.
pub fn of_fact(realm: &Realm, key: &str) -> Option<String> {
    let arrears =
        super::economy::debtor(realm, key).map(|tenant| format!("{tenant} is behind with the rent"));
    arrears.or_else(|| Some(secret(realm, key)?.says.as_ref()?.to_string()))
}

/// As it would stand after "told Bo".
pub fn of_news(realm: &Realm, key: &str) -> String {
    match (of_fact(realm, key), secret(realm, key)) {
        (Some(clause), _) => format!("that {clause}"),
        (None, Some(secret)) => format!("about {}'s secret", name(realm, secret.subject)),
        (None, None) => format!("about \"{}\"", spaced(key)),
    }
}

fn secret<'a>(realm: &'a Realm, key: &str) -> Option<&'a Secret> {
    realm.state.rumors.secrets.get(&realm.state.names.get(key)?)
}

pub fn of_reason(realm: &Realm, reason: &Reason) -> String {
    match reason {
        Reason::Deed(deed) => of_deed(realm, deed, deed.actor),
        Reason::Words(words) => words.to_string(),
        Reason::Exchange(record) => of_encounter(realm, record),
    }
}

/// "an argument at the inn that ended in a row"
fn of_encounter(realm: &Realm, record: &Encounter) -> String {
    let label = &realm.defs.repertoire.kinds[record.kind].label;
    let label = if label.is_empty() { &realm.state.names[record.kind] } else { label };
    format!("{label} at {} that {}", realm.place(record.place).name, went(record.outcome))
}

pub fn went(outcome: Landing) -> &'static str {
    match outcome {
        Landing::Warm => "went very well",
        Landing::Good => "went well",
        Landing::Fine => "went well enough",
        Landing::Awkward => "was awkward",
        Landing::Sour => "turned sour",
        _ => "ended in a row",
    }
}

pub fn of_memory(realm: &Realm, memory: &Memory) -> String {
    let about = memory.about.map_or("someone", |about| name(realm, about));
    let label =
        realm.defs.memories.get(memory.kind).map(|kind| &kind.label).filter(|label| !label.is_empty());
    match (label, &memory.deed, &memory.text) {
        (Some(label), ..) => fill(label, &[("target", about)]),
        (None, Some(deed), _) => format!("when {}", of_deed(realm, deed, memory.about)),
        (None, None, Some(text)) => text.to_string(),
        (None, None, None) => spaced(&realm.name(memory.kind)),
    }
}

/// A deed as a clause, with `actor` as its doer.
pub fn of_deed(realm: &Realm, deed: &Deed, actor: Option<PersonId>) -> String {
    let someone = |who: Option<PersonId>| who.map_or("someone", |who| name(realm, who));
    let place = &realm.place(deed.place).name;
    let blanks =
        [("target", someone(deed.receiver)), ("subject", deed.object.as_deref().unwrap_or("something"))];
    match realm.defs.verbs.get(deed.verb).filter(|verb| !verb.says.is_empty()) {
        Some(verb) => format!("{} {} at {place}", someone(actor), fill(&verb.says, &blanks)),
        None if deed.actor.is_none() => format!("there was {} at {place}", realm.name(deed.verb)),
        None => format!("{} was behind {} at {place}", someone(actor), realm.name(deed.verb)),
    }
}

pub fn group(realm: &Realm, group: GroupId) -> &str {
    let label = realm.defs.groups.get(group).map(|group| &group.label).filter(|label| !label.is_empty());
    label.unwrap_or(&realm.state.names[group])
}

pub(super) fn name(realm: &Realm, who: PersonId) -> &str {
    &realm.person(who).profile.name
}
