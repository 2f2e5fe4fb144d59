//! The rules of each game. A game makes all its draws when it is dealt, and none depends on the band.

mod fishing;
mod harvest;
mod patience;
mod price;
mod recipe;
mod rhythm;
mod sequence;
mod spot;
mod steady;
mod whack;

use crate::band::Band;
use crate::draw::Draw;
use crate::game::Game;
use crate::machine::Rules;

/// The games that follow a motion judge it this often, in ms.
const STEP: u32 = 20;
const STEPS_A_SECOND: u32 = 1_000 / STEP;

pub(crate) fn deal(game: Game, seed: i32, band: Band, mage: bool) -> Box<dyn Rules> {
    let draw = &mut Draw::new(seed, game as u32);
    match game {
        Game::Rhythm => Box::new(rhythm::Rhythm::deal(draw, band, mage)),
        Game::Spot => Box::new(spot::Spot::deal(draw, band)),
        Game::Fishing => Box::new(fishing::Fishing::deal(draw, band)),
        Game::Whack => Box::new(whack::Whack::deal(draw, band)),
        Game::Harvest => Box::new(harvest::Harvest::deal(draw, band)),
        Game::Sequence => Box::new(sequence::Sequence::deal(draw, band)),
        Game::Recipe => Box::new(recipe::Recipe::deal(draw, band)),
        Game::Steady => Box::new(steady::Steady::deal(draw, band)),
        Game::Price => Box::new(price::Price::deal(draw, band)),
        Game::Patience => Box::new(patience::Patience::deal(draw, band)),
    }
}
