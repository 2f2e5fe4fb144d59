//! From files to a [`PackSpec`], keeping the way back from any field to its line.

mod gather;
mod merge;
mod parse;
mod store;
mod tree;

use std::collections::BTreeSet;
use std::path::Path;

use fateloom_model::collections::{Filed, Ordered};
use fateloom_model::mistake::{Cause, Mistake, Step};
use fateloom_model::name::Name;
use fateloom_model::schema::conform;
pub use gather::{Gathered, gather, no_such_pack};
use parse::Parsed;
pub use store::{Store, bundled_entry, folder_of, join};
use tree::{Node, Site};

use crate::diagnostic::{Diagnostic, PackError};
use crate::schema::SHAPE;
use crate::source::{Origin, Source};
use crate::spec::PackSpec;

/// More than anyone reads at once.
const MOST_SHOWN: usize = 200;

/// A source once it is parsed, merged and held to the schema, with the mistakes found so far.
///
/// Whatever is at fault is left out, so that the rest can be checked too. Mistakes that only follow
/// from its absence are not reported.
pub struct Reading<'a> {
    source: &'a Source,
    root: &'a Path,
    tree: Node,
    mistakes: Vec<(Site, Mistake)>,
    /// Stretches of text whose syntax is broken.
    broken: Vec<Site>,
    /// The fields left out, by their [`plain`] paths.
    pruned: BTreeSet<Vec<Step>>,
    /// The names that what was left out might have declared.
    lost: BTreeSet<String>,
}

impl<'a> Reading<'a> {
    /// Messages name files as within `root`.
    pub fn new(source: &'a Source, root: &'a Path) -> Self {
        let (mut mistakes, mut broken, mut fields) = (Vec::new(), Vec::new(), Vec::new());
        for (index, file) in source.files.iter().enumerate() {
            let parsed = if file.is_table { Parsed::default() } else { parse::parse(file, index) };
            mistakes.extend(parsed.mistakes);
            broken.extend(parsed.broken.into_iter().map(|span| Site { file: index, span }));
            fields.push(parsed.fields);
        }
        let tree = merge::merge(&source.files, fields, &mut mistakes);
        Self { source, root, tree, mistakes, broken, pruned: BTreeSet::new(), lost: BTreeSet::new() }
    }

    /// What the files say, less any field of the wrong shape.
    pub fn spec(&mut self) -> Result<PackSpec, PackError> {
        let mut json = self.tree.to_json();
        let mut mistakes = conform(&SHAPE, &mut json);
        let meant: BTreeSet<_> =
            mistakes.iter().filter_map(field_meant).filter(|path| !self.tree.follow(path).2).filed();
        // A misspelt field is one mistake, not one unknown field and another missing.
        mistakes.retain(|mistake| !meant.contains(&mistake.path));
        let pruned = mistakes.iter().map(|mistake| whole_field(&mistake.path).to_vec()).chain(meant).filed();
        let lost = self.words_left_out(&pruned);
        // Without a pack's includes, there is no telling which of its names are unknown.
        if lost.contains("include") && !self.broken.is_empty() {
            self.check()?;
        }
        self.report(mistakes);
        (self.pruned, self.lost) = (pruned.iter().map(|path| plain(path)).filed(), lost);
        if self.pruned.contains(&["include".into()][..]) {
            self.check()?;
        }

        let mut spec: PackSpec = fateloom_cbor::from_json(&json).map_err(|error| {
            self.check().err().unwrap_or_else(|| PackError::from(Mistake::impossible(error)))
        })?;
        for (id, table) in &mut spec.table.0 {
            let file = self.table_file(&["table".into(), id.into(), "file".into()]);
            table.contents = file.map(|file| Name::from(&self.source.files[file].text));
        }
        Ok(spec)
    }

    /// Which file is named at `path`, if that is the `file` field of a table.
    fn table_file(&self, path: &[Step]) -> Option<usize> {
        let [Step::Key(section), _, Step::Key(field)] = path else { return None };
        let (node, _, reached) = self.tree.follow(path);
        let name = node.text().filter(|_| reached && section == "table" && field == "file")?;
        let from = &self.source.files[node.site.file];
        let name = join(folder_of(&from.name), name);
        self.source
            .files
            .iter()
            .position(|file| file.is_table && file.origin == from.origin && file.name == name)
    }

    fn words_left_out(&self, pruned: &BTreeSet<Vec<Step>>) -> BTreeSet<String> {
        let mut words = BTreeSet::new();
        for site in &self.broken {
            let text = self.source.files[site.file].text.get(site.span.clone()).unwrap_or_default();
            words.extend(text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-'));
        }
        for path in pruned {
            if let (node, _, true) = self.tree.follow(path) {
                node.words(&mut |word| _ = words.insert(word));
            }
            if let [.., Step::Key(id)] = &path[..] {
                words.insert(id);
            }
        }
        words.into_iter().map(str::to_owned).filed()
    }

    /// Notes mistakes, unless they follow from those noted already.
    pub fn report(&mut self, mistakes: Vec<Mistake>) {
        let refused: BTreeSet<_> = self.mistakes.iter().map(|(site, _)| site.start()).filed();
        for mistake in mistakes {
            let site = self.locate(&mistake);
            let is_refused = refused.contains(&site.start()) && !matches!(mistake.cause, Cause::Missing(_));
            let path = plain(&mistake.path);
            let is_pruned = (1..=path.len()).any(|depth| self.pruned.contains(&path[..depth]));
            let is_lost =
                matches!(&mistake.cause, Cause::Unknown { name, .. } if self.lost.contains(name.as_str()));
            if !(is_refused || is_pruned || is_lost || self.is_broken(&site)) {
                self.mistakes.push((site, mistake));
            }
        }
    }

    fn is_broken(&self, site: &Site) -> bool {
        let next = self.broken.partition_point(|broken| (broken.file, broken.span.end) < site.start());
        self.broken.get(next).is_some_and(|broken| broken.start() <= site.start())
    }

    /// Fails if any mistake has been noted.
    pub fn check(&self) -> Result<(), PackError> {
        if self.mistakes.is_empty() {
            return Ok(());
        }
        Err(PackError::new(self.diagnose(self.mistakes.iter().collect())))
    }

    /// Places doubts as warnings. An author is not warned about the bundled packs that they include.
    pub fn warnings(&self, doubts: Vec<Mistake>) -> Vec<Diagnostic> {
        let is_bundled = |file: usize| self.source.files[file].origin == Origin::Bundled;
        let all_bundled = (0..self.source.files.len()).all(is_bundled);
        let placed: Vec<_> = doubts.into_iter().map(|doubt| (self.locate(&doubt), doubt)).collect();
        let own = placed.iter().filter(|(site, _)| all_bundled || !is_bundled(site.file));
        self.diagnose(own.collect()).into_iter().map(Diagnostic::into_warning).collect()
    }

    /// In the `file` field of a table, a mistake's part is a part of the file that it names.
    fn locate(&self, mistake: &Mistake) -> Site {
        if let Some((file, part)) = self.table_file(&mistake.path).zip(mistake.part.as_ref()) {
            return Site { file, span: part.start as usize..part.end as usize };
        }
        self.tree.locate(mistake, |file| &self.source.files[file].text)
    }

    fn diagnose(&self, mut found: Vec<&(Site, Mistake)>) -> Vec<Diagnostic> {
        found.order_by_key(|(site, _)| site.start());
        found.dedup_by(|a, b| a.0 == b.0 && a.1.cause == b.1.cause);
        let shown = found.iter().take(MOST_SHOWN);
        let mut diagnostics: Vec<Diagnostic> = shown
            .map(|(site, mistake)| {
                Diagnostic::new(mistake).at(self.root, &self.source.files[site.file], &site.span)
            })
            .collect();
        if found.len() > MOST_SHOWN {
            let more = format!("{} more are not shown", found.len() - MOST_SHOWN);
            diagnostics.push(Diagnostic::new(&Mistake::impossible(more)));
        }
        diagnostics
    }
}

/// The same path whether the first item of a list is written in brackets or alone.
fn plain(path: &[Step]) -> Vec<Step> {
    path.iter().filter(|step| **step != Step::Index(0)).cloned().collect()
}

/// One bad item takes its whole list out.
fn whole_field(path: &[Step]) -> &[Step] {
    &path[..path.iter().rposition(|step| matches!(step, Step::Key(_))).map_or(0, |key| key + 1)]
}

/// The field that an unknown one is thought to be a slip for.
fn field_meant(mistake: &Mistake) -> Option<Vec<Step>> {
    let Cause::Unknown { what: "field", .. } = mistake.cause else { return None };
    let meant = mistake.help.as_ref()?.strip_prefix("did you mean `")?.strip_suffix("`?")?;
    let (_, table) = mistake.path.split_last()?;
    Some([table, &[meant.into()]].concat())
}
