import { entries, json, only, seedOf, text } from './arguments.js';
import { call, read } from './engine.js';
import type { Drawn, Odds, Roll, Table } from './generated/dice.js';
import { RawDice } from './generated/engine.js';

/** Where the throws come from, and what may be drawn from. */
export interface DiceOptions {
  /** One seed always gives the same throws, here and on the command line. Default: a random one. */
  seed?: string | number;
  /** Roll tables by name, as CSV, Markdown, a pasted list or Foundry's JSON. `1t[loot]` draws from `loot`. */
  tables?: Record<string, string>;
}

/** A run of throws. It has nothing to do with any world's dice. */
export class Dice {
  /** The seed that repeats these throws. */
  readonly seed: string;
  readonly #raw: RawDice;

  constructor(options: DiceOptions = {}) {
    const { seed = crypto.getRandomValues(new BigUint64Array(1)).join(), tables = {} } = only(options, [
      'seed',
      'tables',
    ]);
    this.seed = seedOf(seed);
    this.#raw = call(() => new RawDice(this.seed, json(entries(tables, 'tables'))));
  }

  /** Rolls dice notation, such as `4d6kh3 + 1`. */
  roll(notation: string): Roll {
    return read(() => this.#raw.roll(text(notation, 'notation')));
  }

  /** The exact chance of every total. */
  odds(notation: string): Odds {
    return read(() => this.#raw.odds(text(notation, 'notation')));
  }

  /** Draws a row from one of the tables. */
  draw(table: string): Drawn {
    return read(() => this.#raw.draw(text(table, 'table')));
  }

  /** One of the tables, as it was read. */
  table(name: string): Table {
    return read(() => this.#raw.table(text(name, 'name')));
  }
}

/** Rolls dice notation once, such as `4d6kh3 + 1`. */
export function roll(notation: string, options?: DiceOptions): Roll {
  return new Dice(options).roll(notation);
}

/** The exact chance of every total of some dice notation. */
export function odds(notation: string, options?: DiceOptions): Odds {
  return new Dice(options).odds(notation);
}
