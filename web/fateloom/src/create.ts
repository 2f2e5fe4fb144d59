import { bytes, json, only, seedOf } from './arguments.js';
import { call } from './engine.js';
import { RawWorld } from './generated/engine.js';
import { Pack, type PackSource } from './pack.js';
import { declared, type Declared } from './settings.js';
import { World } from './world.js';

/** What to make a world from. */
export interface CreateOptions extends Declared {
  /** Default: the bundled `town`. */
  pack?: PackSource;
  /** One pack, seed and sequence of inputs always give the same run. Default: the pack's. */
  seed?: string | number;
  /** Fills the world to this many people, with generated homes and workplaces. */
  people?: number;
}

/** What to change about a saved world. Any change starts its history afresh. */
export interface LoadOptions extends Declared {
  /** A pack to use in place of the one in the save. Things are matched by id. */
  pack?: PackSource;
}

/** A world at minute 0. */
export function create(options: CreateOptions = {}): World {
  only(options, ['pack', 'seed', 'people', 'config', 'moduleConfig', 'settings']);
  const { pack = 'town', seed, people } = options;
  const setup = json({
    seed: typeof seed === 'number' ? seedOf(seed) : seed,
    people,
    settings: declared(options),
  });
  return new World(call(() => new RawWorld(Pack.from(pack).raw, setup)));
}

/** Opens a save, whether it was made in a browser, in Node or natively. `world.notices` says what differs. */
export function load(save: BufferSource | Uint8Array, options: LoadOptions = {}): World {
  const { pack } = only(options, ['pack', 'config', 'moduleConfig', 'settings']);
  const [contents, reload] = [bytes(save, 'save'), json({ settings: declared(options) })];
  return new World(
    call(() => RawWorld.load(contents, pack === undefined ? null : Pack.from(pack).raw.copy(), reload)),
  );
}
