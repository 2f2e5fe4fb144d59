//! Text that is compiled against definitions that are already made: settings, and a game's own questions.

use std::collections::BTreeMap;

use fateloom_model::defs::{Defs, Etiquette, Provocation, Reception, Wording};
use fateloom_model::expr::{Expr, Reliance};
use fateloom_model::id::{Kind, LineTopicId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::names::Names;
use fateloom_model::realm::exchanges::Customs;
use fateloom_model::settings::{Dialogue, Settings};
use fateloom_model::spec::Resolver;

use super::fields::{effects, optional};
use crate::language::{self, Dice, Type, Vocabulary};

/// Compiles an expression of any type.
pub fn expression(defs: &Defs, names: &Names, text: &str) -> Result<Expr, Mistake> {
    compile(defs, names, text, Type::Any, BTreeMap::new())
}

/// Compiles a condition on nobody in particular, in which `metric.X` may also be any of `figures` as it is now.
pub fn condition(
    defs: &Defs,
    names: &Names,
    text: &str,
    figures: &BTreeMap<Name, f64>,
) -> Result<Expr, Mistake> {
    let expr = compile(defs, names, text, Type::Truth, figures.clone())?;
    if Reliance::of(&expr) != Reliance::default() {
        let vague = Mistake::impossible("this is read without a person or a place");
        return Err(vague.with_help("name one, as in `person.sam.money`, or count people with a metric"));
    }
    Ok(expr)
}

fn compile(
    defs: &Defs,
    names: &Names,
    text: &str,
    wanted: Type,
    figures: BTreeMap<Name, f64>,
) -> Result<Expr, Mistake> {
    let mut resolver = Resolver::new(names.clone());
    let metrics = Some(defs.metrics.iter().map(|metric| metric.name.clone()).collect());
    let expr = language::expression(
        text,
        wanted,
        &mut Vocabulary { metrics, figures, ..vocabulary(defs) },
        &mut resolver,
    );
    refuse_coined(&mut resolver, names);
    resolver.finish()?;
    expr.ok_or_else(|| Mistake::expected("an expression", text))
}

/// Resolves what the settings of `dialogue` name, leaving out whatever has a mistake.
pub fn etiquette(defs: &Defs, settings: &Dialogue) -> (Etiquette, Vec<Mistake>) {
    let (mut resolver, usual) = (Resolver::new(defs.names.clone()), Dialogue::default());
    let r = &mut resolver;
    // A pack need have no lines on the usual topics.
    let mut wording = |key, topic: &Name, usual: &Name| Wording {
        topic: if topic == usual { r.names.get(topic) } else { r.find(key, topic) },
        texts: vec![topic.clone()],
    };
    let mut etiquette = Etiquette {
        greet: wording("dialogue.greet", &settings.greet, &usual.greet),
        bye: wording("dialogue.bye", &settings.bye, &usual.bye),
        close: wording("dialogue.close", &settings.close, &usual.close),
        deed: optional(r, "dialogue.deed", &settings.deed),
        reactions: reactions(&defs.names, &settings.react).collect(),
        ..Etiquette::default()
    };
    if etiquette.reactions.is_empty() && settings.react != usual.react {
        r.find::<LineTopicId>("dialogue.react", &format!("{}.well", settings.react));
    }
    for (key, texts, compiled) in [
        ("dialogue.on_well", &settings.on_well, &mut etiquette.on_well),
        ("dialogue.on_badly", &settings.on_badly, &mut etiquette.on_badly),
    ] {
        if !texts.is_empty() {
            let before = r.mistakes.len();
            let list = effects(&mut vocabulary(defs), r, key, texts);
            r.within(key, |r| refuse_coined(r, &defs.names));
            *compiled = if r.mistakes.len() == before { list } else { [].into() };
        }
    }
    (etiquette, resolver.mistakes)
}

/// Refuses settings that name something which the pack does not have.
pub fn check_settings(defs: &Defs, settings: &Settings) -> Result<(), Mistake> {
    settings.lifecycle.check(&defs.names)?;
    settings.genetics.check()?;
    Customs::check(&settings.exchanges, &defs.names)?;
    fateloom_model::realm::harm::Usages::check(settings, defs)?;
    etiquette(defs, &settings.dialogue).1.into_iter().next().map_or(Ok(()), Err)
}

fn reactions(names: &Names, prefix: &str) -> impl Iterator<Item = ((Provocation, Reception), LineTopicId)> {
    let approaches =
        names.live(Kind::Approach).filter_map(|name| Some((Provocation::Approach(names.get(name)?), name)));
    let stems = approaches
        .chain([(Provocation::Recall, "recall")])
        .map(move |(to, name)| (to, format!("{prefix}.{name}")));
    stems.chain([(Provocation::Anything, prefix.to_owned())]).flat_map(move |(to, stem)| {
        let ways = [(Reception::Well, "well"), (Reception::Badly, "badly")].into_iter();
        ways.filter_map(move |(landing, word)| Some(((to, landing), names.get(&format!("{stem}.{word}"))?)))
    })
}

fn vocabulary(defs: &Defs) -> Vocabulary {
    let mut vocabulary = Vocabulary { dice: Dice::new(defs.tables.clone()), ..Vocabulary::default() };
    for gene in &defs.heredity.genes {
        vocabulary.alleles.extend(gene.alleles.iter().map(|(allele, _)| (gene.id, *allele)));
    }
    for (id, action) in defs.actions.iter() {
        action.tags.iter().for_each(|tag| vocabulary.actions_by_tag.entry(*tag).or_default().push(id));
    }
    vocabulary
}

/// The id of a name coined here would mean nothing to the world.
fn refuse_coined(resolver: &mut Resolver, names: &Names) {
    let coined = |kind: &Kind| Some((*kind, resolver.names.since(*kind, names.count(*kind)).next()?.clone()));
    if let Some((kind, name)) = Kind::ALL.iter().find_map(coined) {
        resolver.report(Mistake::unknown(kind.noun(), &name, names.live(kind)));
        resolver.names = names.clone();
    }
}
