//! Squares, and the geometry of a fight. A diagonal step is as long as a straight one.

use std::collections::BTreeSet;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Facing;

/// A column and a row, each from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Square(pub [u8; 2]);

impl Square {
    /// How many steps apart the two are, with nothing in the way.
    pub fn distance(self, other: Self) -> u32 {
        let [across, down] = self.offset(other);
        across.abs().max(down.abs()).unsigned_abs()
    }

    fn offset(self, other: Self) -> [i32; 2] {
        [0, 1].map(|axis| i32::from(other.0[axis]) - i32::from(self.0[axis]))
    }

    /// The way that points most nearly at `other`.
    #[doc(hidden)]
    pub fn facing(self, other: Self) -> Facing {
        let [across, down] = self.offset(other);
        let lean = |along: i32, aside: i32| if 2 * along.abs() < aside.abs() { 0 } else { along.signum() };
        let step = [lean(across, down), lean(down, across)];
        Facing::ALL.into_iter().find(|facing| facing.step() == step).unwrap_or(Facing::North)
    }

    /// Whether `other` lies behind someone who stands here.
    #[doc(hidden)]
    pub fn has_behind(self, facing: Facing, other: Self) -> bool {
        let ([across, down], [ahead_across, ahead_down]) = (self.offset(other), facing.step());
        across * ahead_across + down * ahead_down < 0
    }

    /// The squares that a straight line to `other` passes through, without either end.
    #[doc(hidden)]
    pub fn line_to(self, other: Self) -> impl Iterator<Item = Self> {
        // From the lesser end, so that it is the same line both ways.
        let (from, length) = (self.min(other), self.distance(other) as i32);
        let offset = from.offset(self.max(other));
        (1..length).map(move |step| {
            let gone = |axis: usize| (2 * offset[axis] * step + length).div_euclid(2 * length);
            Self([0, 1].map(|axis| (i32::from(from.0[axis]) + gone(axis)) as u8))
        })
    }
}

impl From<[u8; 2]> for Square {
    fn from(square: [u8; 2]) -> Self {
        Self(square)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0[0], self.0[1])
    }
}

#[doc(hidden)]
impl Facing {
    fn step(self) -> [i32; 2] {
        [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]][self as usize]
    }

    /// After so many quarter turns to the right.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + 2 * quarters) % Self::ALL.len()]
    }
}

/// The ground of a fight, without those who stand on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// How many columns, and how many rows.
    pub size: [u8; 2],
    /// Squares that stop steps, shots and flying weapons.
    pub obstacles: BTreeSet<Square>,
}

impl Grid {
    /// Whether it lies within the edges, obstacle or not.
    pub fn contains(&self, square: Square) -> bool {
        square.0[0] < self.size[0] && square.0[1] < self.size[1]
    }

    /// The next square that way, unless it is an obstacle or off the grid.
    pub fn beside(&self, from: Square, way: Facing) -> Option<Square> {
        let along = |axis: usize| u8::try_from(i32::from(from.0[axis]) + way.step()[axis]).ok();
        Some(Square([along(0)?, along(1)?]))
            .filter(|next| self.contains(*next) && !self.obstacles.contains(next))
    }

    /// All that are no obstacle, row by row. Someone may be standing on them.
    pub fn open_squares(&self) -> impl Iterator<Item = Square> {
        let all =
            (0..self.size[1]).flat_map(|row| (0..self.size[0]).map(move |column| Square([column, row])));
        all.filter(|square| !self.obstacles.contains(square))
    }

    /// Whether no obstacle lies on the line between the two. People do not block it.
    pub fn is_clear(&self, from: Square, to: Square) -> bool {
        from.line_to(to).all(|square| !self.obstacles.contains(&square))
    }

    /// The shortest way to a square that `is_goal`, without its start and avoiding those `taken`.
    pub fn path(
        &self,
        from: Square,
        taken: impl Iterator<Item = Square>,
        is_goal: impl Fn(Square) -> bool,
    ) -> Option<Vec<Square>> {
        use Facing::*;
        let index = |Square([column, row]): Square| {
            usize::from(row) * usize::from(self.size[0]) + usize::from(column)
        };
        let mut came_from = vec![None; usize::from(self.size[0]) * usize::from(self.size[1])];
        taken.chain([from]).for_each(|square| came_from[index(square)] = Some(square));
        let mut frontier = std::collections::VecDeque::from([from]);
        while let Some(square) = frontier.pop_front() {
            if is_goal(square) {
                let back = std::iter::successors(Some(square), |square| came_from[index(*square)]);
                let mut path = Vec::from_iter(back.take_while(|square| *square != from));
                path.reverse();
                return Some(path);
            }
            // Straight steps first, so that a way bends only where it must.
            for way in [North, East, South, West, Northeast, Southeast, Southwest, Northwest] {
                if let Some(next) = self.beside(square, way).filter(|next| came_from[index(*next)].is_none())
                {
                    came_from[index(next)] = Some(square);
                    frontier.push_back(next);
                }
            }
        }
        None
    }
}
