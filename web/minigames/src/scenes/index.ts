import type { Challenge, Minigame } from '../generated/types.js';
import type { Settings } from '../options.js';
import { Fishing } from './fishing.js';
import { Harvest } from './harvest.js';
import { Hunting } from './hunting.js';
import { Patience } from './patience.js';
import { Price } from './price.js';
import { Recipe } from './recipe.js';
import { Rhythm } from './rhythm.js';
import type { GameScene } from './scene.js';
import { Sequence } from './sequence.js';
import { Spot } from './spot.js';
import { Steady } from './steady.js';
import { Whack } from './whack.js';

export function sceneFor({ game, mage = false }: Challenge, settings: Settings): GameScene {
  const scenes: Record<Minigame, () => GameScene> = {
    rhythm: () => new Rhythm(settings, mage),
    spot: () => new Spot(settings),
    fishing: () => new Fishing(settings),
    whack: () => new Whack(settings),
    harvest: () => (settings.hunting ? new Hunting(settings) : new Harvest(settings)),
    sequence: () => new Sequence(settings),
    recipe: () => new Recipe(settings),
    steady: () => new Steady(settings),
    price: () => new Price(settings),
    patience: () => new Patience(settings),
  };
  return scenes[game]();
}
