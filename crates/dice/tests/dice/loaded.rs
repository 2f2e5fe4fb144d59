//! Loaded dice, for tests that know what must come up.

use std::convert::Infallible;

use rand_core::TryRng;

/// Throws the given `(face, sides)` in order, faces counted from 1, and panics on one throw more.
pub struct Loaded(pub std::vec::IntoIter<(u32, u32)>);

/// Dice that all have the same number of sides.
pub fn loaded(sides: u32, faces: &[u32]) -> Loaded {
    Loaded(faces.iter().map(|&face| (face, sides)).collect::<Vec<_>>().into_iter())
}

impl TryRng for Loaded {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        let (face, sides) = self.0.next().expect("no more throws were expected");
        // The middle of the face's share of all 32-bit numbers.
        Ok(((u64::from(2 * face - 1) << 31) / u64::from(sides)) as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        unreachable!("dice take 32 bits at a time")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        unreachable!("dice take 32 bits at a time")
    }
}
