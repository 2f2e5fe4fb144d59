//! The kinds of field that several sections have.

use std::collections::BTreeSet;

use fateloom_model::collections::Sparse;
use fateloom_model::defs::{ActionSet, Goal, Spot};
use fateloom_model::expr::{Condition, Consideration, Effects, Expr, tame};
use fateloom_model::id::{ActionId, Id, PlaceId, SkillId, TagId};
use fateloom_model::mistake::{Cause, Mistake, Step};
use fateloom_model::name::{Name, spaced};
use fateloom_model::random::Range;
use fateloom_model::spec::{Bounded, Factor, Named, Resolver};

use crate::language::{self, Type, Vocabulary};
use crate::spec::{ConsiderationSpec, RangeSpec};

/// Each is at most 1,000, so that their product stays finite.
const MOST_CONSIDERATIONS: usize = 32;
/// Anything that takes less could be done endlessly without the clock getting anywhere.
pub const SHORTEST_MINUTES: f64 = 0.1;

const PLACE_WORDS: [(&str, Spot); 4] =
    [("here", Spot::Here), ("home", Spot::Home), ("work", Spot::Work), ("target", Spot::WithTarget)];

/// What was written, or else the id as words.
pub fn label(written: &Option<Name>, id: &str) -> Name {
    written.clone().unwrap_or_else(|| spaced(id).into())
}

/// Each `{blank}` in the text must be one of these roles.
pub fn check_blanks(text: &str, roles: &[&str]) -> Result<(), Mistake> {
    let mut blanks = text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0));
    let unknown = blanks.find(|blank| !roles.contains(blank));
    unknown.map_or(Ok(()), |blank| Err(Mistake::unknown("role", blank, roles.iter().copied())))
}

pub fn number<const LOW: i64, const HIGH: i64>(written: Option<Bounded<LOW, HIGH>>) -> Option<f64> {
    written.map(|number| number.0)
}

/// The id of a name, if one is given. An empty name lets a file clear what an included one set.
pub fn optional<I: Id>(resolver: &mut Resolver, field: &str, name: &Option<Name>) -> Option<I> {
    let mut id = None;
    resolver.refer(field, name, &mut id);
    id
}

/// Reads each item of a list, leaving out those with mistakes.
pub fn each<T, U>(
    resolver: &mut Resolver,
    field: &str,
    items: &[T],
    mut read: impl FnMut(&mut Resolver, &T) -> Option<U>,
) -> Vec<U> {
    resolver.within(field, |resolver| {
        let items = items.iter().enumerate();
        items.filter_map(|(index, item)| resolver.within(index, |resolver| read(resolver, item))).collect()
    })
}

/// The value, or else `None` with its mistake noted against the field being read.
pub fn noted<T>(resolver: &mut Resolver, result: Result<T, Mistake>) -> Option<T> {
    result.map_err(|mistake| resolver.report(mistake)).ok()
}

pub fn range<const LOW: i64, const HIGH: i64>(
    resolver: &mut Resolver,
    field: impl Into<Step>,
    written: RangeSpec<LOW, HIGH>,
) -> Range {
    let (low, high) = match written {
        RangeSpec::Exactly(number) => (number.0, number.0),
        RangeSpec::Between([low, high]) => (low.0, high.0),
    };
    if low > high {
        let reversed =
            Mistake::impossible("this range runs backwards").with_help(format!("write [{high}, {low}]"));
        resolver.report(reversed.under(field));
    }
    Range { low, high }
}

pub fn check_lasts(resolver: &mut Resolver, minutes: f64) {
    if minutes < SHORTEST_MINUTES {
        resolver.report(
            Mistake::expected(format!("at least {SHORTEST_MINUTES} minutes"), minutes).under("minutes"),
        );
    }
}

pub fn spots(resolver: &mut Resolver, written: &[Name]) -> Vec<Spot> {
    each(resolver, "at", written, |resolver, text| noted(resolver, spot(resolver, text)))
}

pub fn spot(resolver: &Resolver, text: &str) -> Result<Spot, Mistake> {
    match (PLACE_WORDS.iter().find(|(word, _)| text == *word), text.strip_prefix("with:")) {
        (Some((_, spot)), _) => Ok(*spot),
        (None, Some(person)) => resolver.look_up(person.trim_start()).map(Spot::With),
        (None, None) => goal(resolver, text).map(Spot::Nearest).map_err(|mistake| {
            let nearly = Mistake::unknown("place", text, PLACE_WORDS.map(|(word, _)| word));
            if nearly.help.as_ref().is_some_and(|help| help.ends_with('?')) { nearly } else { mistake }
        }),
    }
}

/// A place, or the places with a tag.
pub fn goal(resolver: &Resolver, text: &str) -> Result<Goal, Mistake> {
    match text.strip_prefix("tag:") {
        Some(tag) => resolver.look_up(tag.trim_start()).map(Goal::Tag),
        None => id_or_tag::<PlaceId>(resolver, text.strip_prefix("place:").unwrap_or(text)).map(Goal::Place),
    }
}

/// Looks up an id in a field that takes tags too, where one may have been meant.
fn id_or_tag<I: Id>(resolver: &Resolver, text: &str) -> Result<I, Mistake> {
    resolver.look_up(text).map_err(|mistake| {
        let tag = text.strip_prefix("tag.").unwrap_or(text);
        match resolver.names.get::<TagId>(tag) {
            Some(_) => mistake.with_help(format!("did you mean `tag:{tag}`?")),
            None => mistake,
        }
    })
}

/// An action, or the actions with a tag.
pub fn actions(vocabulary: &Vocabulary, resolver: &Resolver, text: &str) -> Result<Vec<ActionId>, Mistake> {
    match text.strip_prefix("tag:") {
        Some(tag) => resolver.look_up(tag.trim_start()).map(|tag| vocabulary.tagged(tag)),
        None => id_or_tag(resolver, text).map(|action| vec![action]),
    }
}

pub fn action_set(
    vocabulary: &Vocabulary,
    resolver: &mut Resolver,
    field: &str,
    written: &[Name],
) -> ActionSet {
    let mut set = BTreeSet::new();
    each(resolver, field, written, |resolver, text| {
        noted(resolver, actions(vocabulary, resolver, text)).map(|found| set.extend(found))
    });
    ActionSet::from_iter(set)
}

/// Factors by action or tag. Those that reach one action multiply.
pub fn action_weights(
    vocabulary: &Vocabulary,
    resolver: &mut Resolver,
    written: &Named<Factor>,
) -> Sparse<ActionId, f64> {
    let mut weights = Sparse::default();
    resolver.within("weights", |resolver| {
        for (text, factor) in written.iter() {
            for action in resolver.check(text, actions(vocabulary, resolver, text)).unwrap_or_default() {
                weights.set(action, tame(weights.or(action, 1.0) * factor.0));
            }
        }
    });
    weights
}

pub fn expression(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    field: &str,
    text: Option<&Name>,
    wanted: Type,
) -> Option<Expr> {
    resolver.within(field, |resolver| language::expression(text?, wanted, vocabulary, resolver))
}

pub fn conditions(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    field: &str,
    texts: &[Name],
) -> Vec<Condition> {
    each(resolver, field, texts, |resolver, text| {
        Some(Condition::new(language::expression(text, Type::Truth, vocabulary, resolver)?, one_line(text)))
    })
}

pub fn effects(vocabulary: &mut Vocabulary, resolver: &mut Resolver, field: &str, texts: &[Name]) -> Effects {
    each(resolver, field, texts, |resolver, text| language::effect(text, vocabulary, resolver)).into()
}

pub fn considerations(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    written: &[ConsiderationSpec],
) -> Vec<Consideration> {
    considerations_in(vocabulary, resolver, "considerations", written)
}

pub fn considerations_in(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    field: &str,
    written: &[ConsiderationSpec],
) -> Vec<Consideration> {
    if written.len() > MOST_CONSIDERATIONS {
        let most = format!("at most {MOST_CONSIDERATIONS} considerations");
        resolver.report(Mistake::expected(most, written.len()).under(field));
    }
    each(resolver, field, written, |resolver, spec| consideration(vocabulary, resolver, spec))
}

pub fn consideration(
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    spec: &ConsiderationSpec,
) -> Option<Consideration> {
    let from = spec.from.map_or([0.0, 1.0], |ends| ends.map(|end| end.0));
    if from[0] == from[1] {
        let equal = Mistake::expected("two different numbers", format!("{} twice", from[0]));
        resolver.report(equal.with_help("for a threshold, compare in `of`").under("from"));
    }
    Some(Consideration {
        name: spec.name.clone().unwrap_or_else(|| one_line(&spec.of)),
        input: expression(vocabulary, resolver, "of", Some(&spec.of), Type::Number)?,
        from,
        curve: spec.curve.clone().unwrap_or_default(),
        to: spec.to.map_or([0.0, 1.0], |ends| ends.map(|end| end.0)),
    })
}

/// An expression as explanations quote it.
fn one_line(text: &str) -> Name {
    text.trim().lines().map(str::trim).collect::<Vec<_>>().join(" ").into()
}

pub fn missing(resolver: &mut Resolver, field: &str) {
    resolver.report(Mistake::from(Cause::Missing(field.into())).under(field));
}

/// In the order written.
pub fn skills(resolver: &mut Resolver, field: &str, names: &[Name]) -> Vec<SkillId> {
    each(resolver, field, names, |resolver, name| noted(resolver, resolver.look_up(name)))
}
