//! Tables by name, and the ways they draw from each other.

use rand_core::Rng;
use smallvec::SmallVec;

use super::Table;
use crate::error::{Error, ErrorKind, Result, quote};
use crate::roll::Roller;
use crate::syntax::{Draw, Tree};
use crate::{Drawn, Expr, Number, Odds, Roll, limits, odds};

/// Named tables, which expressions and each other's rows draw from as `1t[name]`. Names ignore case.
///
/// ```
/// use fateloom_dice::{Table, Tables};
///
/// let tables = Tables::new([("purse", Table::weighted([(3, "0"), (1, "[[2d6]]")])?)])?;
/// let odds = tables.odds(&"2t[purse]".parse()?)?;
/// assert!((odds.mean() - 3.5).abs() < 1e-12);
/// # Ok::<(), fateloom_dice::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tables {
    /// In order of their keys.
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    key: String,
    pub(crate) name: String,
    pub(crate) table: Table,
}

/// The places of the tables that one table draws from.
struct Links {
    dice: Vec<usize>,
    rows: Vec<Vec<usize>>,
}

impl Tables {
    pub(crate) const NONE: &Self = &Self { entries: Vec::new() };

    /// Gathers tables and checks how they draw from each other.
    ///
    /// A table may draw from itself if it has a way out, as one with a "roll twice" row does.
    ///
    /// # Errors
    /// If two share a name, one draws from an unknown table, or one can never finish within 32 tables.
    pub fn new<S: Into<String>>(tables: impl IntoIterator<Item = (S, Table)>) -> Result<Self> {
        Self::gather(tables, false)
    }

    /// As [`new`](Self::new), for a host that wants no draw ever to fail for the depth of its tables.
    ///
    /// # Errors
    /// As for [`new`](Self::new), and for any cycle, or chain of over 32 tables, even one with a way out.
    pub fn acyclic<S: Into<String>>(tables: impl IntoIterator<Item = (S, Table)>) -> Result<Self> {
        Self::gather(tables, true)
    }

    /// The table of this name.
    pub fn get(&self, name: &str) -> Option<&Table> {
        self.place(&Draw::key_of(name)).map(|place| &self.entries[place].table)
    }

    /// Every name and table, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Table)> {
        self.entries.iter().map(|entry| (entry.name.as_str(), &entry.table))
    }

    /// Checks that every table an expression names is here. Rolling does this too, before any throw.
    ///
    /// # Errors
    /// For the first that is not, with the nearest name as a fix.
    #[inline]
    pub fn check(&self, expr: &Expr) -> Result<()> {
        if expr.0.has_draws {
            expr.0.each_draw(|draw| self.find(&draw.name, &draw.key).map(drop))
        } else {
            Ok(())
        }
    }

    /// As [`Expr::total`], with these tables.
    ///
    /// # Errors
    /// If a table is unknown, or the throws lead to a bad value or past a limit.
    #[inline]
    pub fn total<R: Rng + ?Sized>(&self, expr: &Expr, rng: &mut R) -> Result<Number> {
        self.check(expr)?;
        Roller::<R, false>::new(self, rng).total(&expr.0)
    }

    /// As [`Expr::roll`], with these tables.
    ///
    /// # Errors
    /// As for [`total`](Self::total).
    pub fn roll<R: Rng + ?Sized>(&self, expr: &Expr, rng: &mut R) -> Result<Roll> {
        self.check(expr)?;
        Roller::<R, true>::new(self, rng).roll(&expr.0)
    }

    /// As [`Expr::odds`], with these tables.
    ///
    /// # Errors
    /// If a table is unknown, any outcome is a bad value, or the odds are too costly.
    pub fn odds(&self, expr: &Expr) -> Result<Odds> {
        self.check(expr)?;
        odds::compute(self, &expr.0)
    }

    /// An upper bound on the throws and draws that one roll takes on average, found without rolling.
    ///
    /// It counts rerolls, explosions, and all that nested tables roll. A [`draw`](Self::draw) costs what `1t[name]`
    /// does. The bound is the average itself, unless a limit cuts rolls short, or a rolled count, rolled sides or
    /// a table's dice have no [`odds`](Self::odds): then the worst is assumed.
    ///
    /// ```
    /// let cost = fateloom_dice::Tables::default().cost(&"5000d6 + 1d2!".parse()?)?;
    /// assert_eq!(cost, 5_002.0);
    /// # Ok::<(), fateloom_dice::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a table is unknown.
    pub fn cost(&self, expr: &Expr) -> Result<f64> {
        self.check(expr)?;
        Ok(odds::cost(self, &expr.0))
    }

    /// Draws a row of the named table and makes the rolls in its text.
    ///
    /// # Errors
    /// As for [`total`](Self::total).
    pub fn draw<R: Rng + ?Sized>(&self, name: &str, rng: &mut R) -> Result<Drawn> {
        Roller::<R, true>::new(self, rng).row_of(name, &Draw::key_of(name))
    }

    fn gather<S: Into<String>>(
        tables: impl IntoIterator<Item = (S, Table)>,
        every_row: bool,
    ) -> Result<Self> {
        let entry = |(name, table): (S, Table)| {
            let name: String = name.into();
            Entry { key: Draw::key_of(&name), name, table }
        };
        let mut entries: Vec<Entry> = tables.into_iter().map(entry).collect();
        entries.sort_by(|a, b| a.key.cmp(&b.key));
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].key == pair[1].key) {
            return Err(Error::bad_table(format!("two tables are named {}", quote(&pair[1].name))));
        }
        let tables = Self { entries };
        tables.check_nesting(every_row)?;
        Ok(tables)
    }

    fn place(&self, key: &str) -> Option<usize> {
        self.entries.binary_search_by(|entry| entry.key.as_str().cmp(key)).ok()
    }

    fn find(&self, name: &str, key: &str) -> Result<usize> {
        self.place(key).ok_or_else(|| {
            let error = Error::new(ErrorKind::BadValue, format!("there is no table named {}", quote(name)));
            let distances =
                self.entries.iter().map(|entry| (strsim::osa_distance(&entry.key, key), &entry.name));
            match distances.min() {
                Some((distance, name)) if distance <= key.len().div_ceil(3) => {
                    error.with_fix(format!("did you mean {}?", quote(name)))
                }
                _ => error,
            }
        })
    }

    fn links(&self, entry: &Entry) -> Result<Links> {
        let places = |trees: &mut dyn Iterator<Item = &Tree>| {
            let mut places = Vec::new();
            for tree in trees {
                tree.each_draw(|draw| self.find(&draw.name, &draw.key).map(|place| places.push(place)))
                    .map_err(|error| error.in_table(&entry.name))?;
            }
            Ok(places)
        };
        let dice = places(&mut std::iter::once(&entry.table.dice.0))?;
        let rows =
            entry.table.scripts.iter().map(|script| places(&mut script.rolls())).collect::<Result<_>>()?;
        Ok(Links { dice, rows })
    }

    /// Checks that each table finishes within the limit by some row, or by `every_row`.
    fn check_nesting(&self, every_row: bool) -> Result<()> {
        let links = self.entries.iter().map(|entry| self.links(entry)).collect::<Result<Vec<_>>>()?;
        // `finishes[n]` tells which tables can be drawn from with no more than n tables nested.
        let mut finishes = vec![vec![false; links.len()]];
        for depth in 0..limits::DEPTH {
            let ends = |places: &Vec<usize>| places.iter().all(|&place| finishes[depth][place]);
            let rows_end =
                |rows: &[Vec<usize>]| if every_row { rows.iter().all(ends) } else { rows.iter().any(ends) };
            finishes.push(links.iter().map(|links| ends(&links.dice) && rows_end(&links.rows)).collect());
        }
        let Some(stuck) = finishes[limits::DEPTH].iter().position(|&finishes| !finishes) else {
            return Ok(());
        };
        let mut path = vec![stuck];
        for finishes in finishes[..limits::DEPTH].iter().rev() {
            let links = &links[path[path.len() - 1]];
            path.extend(
                links.dice.iter().chain(links.rows.iter().flatten()).find(|&&place| !finishes[place]),
            );
        }
        Err(self.too_deep(&path))
    }

    /// Names the tables on a path, up to the first that comes round again.
    fn too_deep(&self, path: &[usize]) -> Error {
        let shown =
            (1..path.len()).find(|&step| path[..step].contains(&path[step])).map_or(path.len(), |at| at + 1);
        let names: Vec<&str> = path[..shown].iter().map(|&place| self.entries[place].name.as_str()).collect();
        let message = format!("tables nest too deep: {}", names.join(" > "));
        Error::new(ErrorKind::TooDeep, message).with_limit(limits::DEPTH as u64)
    }
}

/// The tables that a roll or a calculation is inside at the moment.
pub(crate) struct Trail<'a> {
    tables: &'a Tables,
    path: SmallVec<[usize; limits::DEPTH]>,
}

impl<'a> Trail<'a> {
    #[inline]
    pub(crate) fn new(tables: &'a Tables) -> Self {
        Self { tables, path: SmallVec::new() }
    }

    pub(crate) fn enter(&mut self, name: &str, key: &str) -> Result<&'a Entry> {
        let place = self.tables.find(name, key)?;
        self.path.push(place);
        if self.path.len() > limits::DEPTH {
            return Err(self.tables.too_deep(&self.path));
        }
        // Both limits at once would take more stack than a browser has.
        let brackets: usize = self.path.iter().map(|&place| self.tables.entries[place].table.depth).sum();
        if brackets > limits::DEPTH_ACROSS_TABLES {
            let error = Error::new(ErrorKind::TooDeep, "brackets nest too deep across the tables drawn from");
            return Err(error.with_limit(limits::DEPTH_ACROSS_TABLES as u64));
        }
        Ok(&self.tables.entries[place])
    }

    pub(crate) fn leave(&mut self) {
        self.path.pop();
    }

    pub(crate) fn leave_all(&mut self) {
        self.path.clear();
    }
}
