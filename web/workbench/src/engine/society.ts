// What the Society view asks.

import type { view } from 'fateloom';

import type { Bench } from './bench.js';
import { knows, type Named, who } from './names.js';
import type { Sample } from './town.js';

/** More than these could not be read. */
const MOST_IN_GRAPH = 48;
const MOST_RUMORS = 60;
const MOST_POINTS = 240;

export interface Bond {
  ends: [string, string];
  /** The regard that is further from 0. */
  regard: number;
  partners: boolean;
}

export interface Graph {
  people: Named[];
  bonds: Bond[];
}

/** Everyone, or in a large world those who are fewest steps from `centre`. */
export function graph({ town: { world } }: Bench, centre: string | null, least: number): Graph {
  const regards = world.regards(least).sort((one, other) => Math.abs(other.regard) - Math.abs(one.regard));
  const shown = new Set<string>();
  if (world.population() <= MOST_IN_GRAPH) for (const { id } of world.people()) shown.add(id);
  else {
    const first =
      centre !== null && knows(world, centre) ? centre : (regards[0]?.person ?? world.people()[0]?.id);
    if (first !== undefined) shown.add(first);
    for (const id of shown) {
      for (const { person, other } of regards) {
        if (shown.size < MOST_IN_GRAPH && (person === id || other === id)) shown.add(person).add(other);
      }
    }
  }
  const bonds = new Map<string, Bond>();
  for (const { person, other, regard, partners } of regards.filter(
    (it) => shown.has(it.person) && shown.has(it.other),
  )) {
    const ends: Bond['ends'] = person < other ? [person, other] : [other, person];
    if (!bonds.has(ends.join('\n'))) bonds.set(ends.join('\n'), { ends, regard, partners });
  }
  return { people: Array.from(shown, (id) => who(world, id)), bonds: [...bonds.values()] };
}

export interface Holder extends Omit<view.HolderView, 'person' | 'teller'> {
  person: Named;
  teller: Named | null;
  date: string;
}

export interface Spread {
  rumors: view.RumorView[];
  /** The one that was asked for, or if nobody holds that, the most told. */
  rumor: view.RumorView | null;
  holders: Holder[];
}

export function spread({ town: { world } }: Bench, id: string | null): Spread {
  const all = world.rumors();
  const rumor = all.find((it) => it.id === id) ?? all[0] ?? null;
  const holders = (rumor ? world.spread(rumor.id) : []).map((holder) => ({
    ...holder,
    person: who(world, holder.person),
    teller: holder.teller === null ? null : who(world, holder.teller),
    date: world.date(holder.minute),
  }));
  return { rumors: all.filter((it, index) => index < MOST_RUMORS || it === rumor), rumor, holders };
}

/** The metrics so far, thinned to what a chart can show. */
export function samples({ town }: Bench): Sample[] {
  const all = town.samples.upTo(town.world.minute);
  const stride = Math.ceil(all.length / MOST_POINTS);
  return all.filter((_, index) => index % stride === 0 || index === all.length - 1);
}
