//! The rules of each game.

use crate::band::Band;
use crate::game::Game;
use crate::machine::Rules;

pub(crate) fn deal(game: Game, _seed: i32, _band: Band, _mage: bool) -> Box<dyn Rules> {
    unimplemented!("the rules of {game}")
}
