//! Throwing one die. Replays depend on this never changing.

use rand_core::Rng;

/// A number from 0 to `sides - 1`, each as likely, by Lemire's multiply-and-reject method.
#[inline]
pub(crate) fn below<R: Rng + ?Sized>(rng: &mut R, sides: u32) -> u32 {
    let mut scaled = u64::from(rng.next_u32()) * u64::from(sides);
    if (scaled as u32) < sides {
        let surplus = sides.wrapping_neg() % sides;
        // A sound generator is rejected eight times running once in 10^29 throws; a stuck one must not hang us.
        for _ in 0..8 {
            if scaled as u32 >= surplus {
                break;
            }
            scaled = u64::from(rng.next_u32()) * u64::from(sides);
        }
    }
    (scaled >> 32) as u32
}
