//! Throwing the dice of one term.

use rand_core::Rng;
use smallvec::SmallVec;

use super::{Mark, Roller, Throw, breakdown, kept};
use crate::error::{Error, Result};
use crate::number::Number;
use crate::syntax::{Amount, Dice, Explosion, Faces, Node, Point};
use crate::{limits, open_ended, sample};

/// The values of dice that must be ranked.
pub(super) type Pool = SmallVec<[i64; 64]>;

/// The most dice that are ranked as they fall.
const FEW: usize = 12;

/// The dice of a term, once its count and sides are known.
#[derive(Clone, Copy)]
struct Hand<'a> {
    dice: &'a Dice,
    count: u32,
    faces: Faces,
}

impl<R: Rng + ?Sized, const RECORDING: bool> Roller<'_, R, RECORDING> {
    #[inline]
    pub(super) fn dice(&mut self, node: &Node, dice: &Dice) -> Result<i64> {
        let hand = self.pick_up(dice)?;
        // The commonest terms have short cuts, which use the same throws.
        if !RECORDING && dice.selection.count.is_none() && dice.rerolls.is_empty() && !dice.open_ended {
            match (dice.explode, dice.selection.keeps.is_empty()) {
                (None, true) => return self.sum(hand),
                (None, false) if hand.count as usize <= FEW => return self.kept_of_few(hand),
                (Some((Explosion::Separate | Explosion::Compound, point)), true) => {
                    return self.exploding_sum(hand, point);
                }
                _ => {}
            }
        }
        self.selected(node, hand)
    }

    /// Throws a term that is part of a group's pool, and adds the dice that it keeps.
    pub(super) fn kept_dice(&mut self, node: &Node, dice: &Dice, pool: &mut Pool) -> Result<()> {
        let hand = self.pick_up(dice)?;
        let mut own = Pool::new();
        let throws = self.throw(hand, |value| own.push(value))?;
        let own = kept(&mut own, &dice.selection);
        pool.extend_from_slice(own);
        self.record_throws(node, dice, own.iter().sum(), throws);
        Ok(())
    }

    #[inline(always)]
    fn pick_up<'a>(&mut self, dice: &'a Dice) -> Result<Hand<'a>> {
        let count = self.amount(&dice.count)?;
        let count = self.started.add(count)?;
        let faces = match dice.sides.how_many() {
            // These were checked on parsing.
            Amount::Fixed(sides) => dice.faces(*sides),
            sides => dice.checked_faces(self.amount(sides)?, count > 0)?,
        };
        Ok(Hand { dice, count, faces })
    }

    #[inline]
    fn spend(&mut self, throws: u32) -> Result<()> {
        self.thrown += throws;
        if self.thrown > limits::THROWS {
            return Err(Error::too_large("the roll takes too many throws", limits::THROWS.into()));
        }
        Ok(())
    }

    #[inline]
    fn face(&mut self, faces: Faces) -> i64 {
        faces.lowest + i64::from(sample::below(self.rng, faces.sides()))
    }

    #[inline]
    fn sum(&mut self, hand: Hand<'_>) -> Result<i64> {
        self.spend(hand.count)?;
        Ok((0..hand.count).map(|_| self.face(hand.faces)).sum())
    }

    /// Ranks with `min` and `max` alone, because a sort's branches on random faces are guessed wrong half the time.
    #[inline]
    fn kept_of_few(&mut self, hand: Hand<'_>) -> Result<i64> {
        self.spend(hand.count)?;
        let mut ranked = [0; FEW];
        for thrown in 0..hand.count as usize {
            let mut face = self.face(hand.faces);
            for held in &mut ranked[..thrown] {
                (*held, face) = (face.min(*held), face.max(*held));
            }
            ranked[thrown] = face;
        }
        Ok(ranked[hand.dice.selection.kept(hand.count as usize)].iter().sum())
    }

    /// Throws in waves, each as large as the explosions of the last, so that no branch hangs on a single face.
    #[inline]
    fn exploding_sum(&mut self, hand: Hand<'_>, point: Point) -> Result<i64> {
        let (from, to) = hand.faces.matching(point);
        let (mut sum, mut wave) = (0, hand.count);
        while wave > 0 {
            self.spend(wave)?;
            for _ in 0..std::mem::take(&mut wave) {
                let face = self.face(hand.faces);
                sum += face;
                wave += u32::from((from <= face) & (face <= to));
            }
        }
        Ok(sum)
    }

    #[inline(never)]
    fn selected(&mut self, node: &Node, hand: Hand<'_>) -> Result<i64> {
        let selection = &hand.dice.selection;
        let score = |value: i64| selection.score(value.into()).numerator();
        let mut total = 0;
        let throws = if selection.keeps.is_empty() {
            self.throw(hand, |value| total += score(value))?
        } else {
            let mut pool = Pool::new();
            let throws = self.throw(hand, |value| pool.push(value))?;
            total = kept(&mut pool, selection).iter().map(|&value| score(value)).sum();
            throws
        };
        self.record_throws(node, hand.dice, total, throws);
        Ok(total)
    }

    /// Throws every die, hands over each one's value, and gives the throws if `RECORDING`.
    #[inline]
    fn throw(&mut self, hand: Hand<'_>, mut each: impl FnMut(i64)) -> Result<Vec<Throw>> {
        let mut log = Log::<RECORDING> { hand, die: 0, throws: Vec::new() };
        for _ in 0..hand.count {
            if hand.dice.open_ended {
                each(self.open_ended(&mut log)?);
            } else if let Some((explosion, point)) = hand.dice.explode {
                self.exploding(explosion, point, &mut log, &mut each)?;
            } else {
                let face = self.rerolled(&mut log)?;
                log.counted(face, face, false);
                each(face);
            }
            log.die += 1;
        }
        Ok(log.throws)
    }

    /// The face that stands after any rerolls.
    #[inline]
    fn rerolled(&mut self, log: &mut Log<'_, RECORDING>) -> Result<i64> {
        let Hand { dice, faces, .. } = log.hand;
        let mut may_reroll = true;
        loop {
            self.spend(1)?;
            let face = self.face(faces);
            if !(may_reroll && faces.matches(&dice.rerolls, face)) {
                return Ok(face);
            }
            log.rerolled(face);
            may_reroll = !dice.reroll_once;
        }
    }

    fn exploding(
        &mut self,
        explosion: Explosion,
        point: Point,
        log: &mut Log<'_, RECORDING>,
        each: &mut impl FnMut(i64),
    ) -> Result<()> {
        let (mut value, mut reduction) = (0, 0);
        loop {
            let face = self.rerolled(log)?;
            let explodes = log.hand.faces.matches(&[point], face);
            log.counted(face, face - reduction, explodes);
            value += face - reduction;
            if !explodes {
                each(value);
                return Ok(());
            }
            if explosion != Explosion::Compound {
                each(std::mem::take(&mut value));
                log.die += 1;
                reduction = i64::from(explosion == Explosion::Penetrate);
            }
        }
    }

    fn open_ended(&mut self, log: &mut Log<'_, RECORDING>) -> Result<i64> {
        let (mut value, mut thrown) = (0, 0);
        let mut throws =
            open_ended::throws(open_ended::LOW, open_ended::HIGH, self.rng).map(i64::from).peekable();
        while let Some(throw) = throws.next() {
            log.counted(throw.abs(), throw, throws.peek().is_some());
            value += throw;
            thrown += 1;
        }
        drop(throws);
        self.spend(thrown)?;
        Ok(value)
    }

    #[inline]
    fn record_throws(&mut self, node: &Node, dice: &Dice, total: i64, mut throws: Vec<Throw>) {
        if RECORDING {
            if let Some(order) = dice.sort {
                breakdown::sort(&mut throws, order);
            }
            let term = self.record(node, total.into());
            term.throws = throws;
            breakdown::mark_dice(std::iter::once(term), &dice.selection, Number::ZERO);
        }
    }
}

/// The throws of one term so far, kept only if `RECORDING`.
struct Log<'a, const RECORDING: bool> {
    hand: Hand<'a>,
    die: u32,
    throws: Vec<Throw>,
}

impl<const RECORDING: bool> Log<'_, RECORDING> {
    fn rerolled(&mut self, face: i64) {
        if RECORDING {
            self.throws.push(Throw { die: self.die, face, value: 0, marks: vec![Mark::Rerolled] });
        }
    }

    fn counted(&mut self, face: i64, value: i64, exploded: bool) {
        if RECORDING {
            let Hand { dice, faces, .. } = self.hand;
            let shows = |points: &[Point], default| match points {
                [] => faces.matches(&[default], face),
                _ => faces.matches(points, face),
            };
            let marks = [
                exploded.then_some(Mark::Exploded),
                shows(&dice.criticals, Point::Highest).then_some(Mark::Critical),
                shows(&dice.fumbles, Point::Lowest).then_some(Mark::Fumble),
            ];
            self.throws.push(Throw {
                die: self.die,
                face,
                value,
                marks: marks.into_iter().flatten().collect(),
            });
        }
    }
}
