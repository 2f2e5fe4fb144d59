// The game master's own dice, which have nothing to do with any world's.

import { Dice, type dice } from 'fateloom';

/** More bars than these could not be told apart. */
const MOST_BARS = 120;
/** The chance that the chart leaves off each end of a wide spread. */
const TAIL = 0.0005;

type Tables = Record<string, string>;

export interface Spread {
  mean: number;
  /** Each bar is one total, or a run of them. */
  bars: { from: number; to: number; chance: number }[];
  /** The chance of the total that was asked about, or more. */
  atLeast: number | null;
}

export function roll(notation: string, tables: Tables): dice.Roll {
  return new Dice({ tables }).roll(notation);
}

export function draw(name: string, tables: Tables): dice.Drawn {
  return new Dice({ tables }).draw(name);
}

export function spread(notation: string, tables: Tables, target: number | null): Spread {
  const { mean, pmf } = new Dice({ tables }).odds(notation);
  const sum = (some: typeof pmf): number => some.reduce((total, [, chance]) => total + chance, 0);
  let below = 0;
  const shown = pmf.filter(
    ([, chance]) => pmf.length <= MOST_BARS / 3 || ((below += chance) > TAIL && below - chance < 1 - TAIL),
  );
  const width = Math.ceil(shown.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(shown.length / width) }, (_, index) => {
    const run = shown.slice(index * width, (index + 1) * width);
    return { from: run[0]?.[0] ?? 0, to: run.at(-1)?.[0] ?? 0, chance: sum(run) };
  });
  return { mean, bars, atLeast: target === null ? null : sum(pmf.filter(([total]) => total >= target)) };
}
