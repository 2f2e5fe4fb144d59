// Added: all that the game knows of Fateloom. The engine says where people want to be, and the game walks them there.

import { create, load, type World } from 'fateloom';

import { distance, path, SPOTS, type Tile } from './map.js';
import { TILES_PER_MINUTE, village } from './village.js';

const SIGHT = 5;

export interface SavedTownsfolk {
  world: string;
  tiles: [string, Tile][];
}

export class Townsfolk {
  readonly world: World;
  readonly tiles: Map<string, Tile>;
  readonly #ways = new Map<string, { to: string; steps: Tile[] }>();

  constructor(saved?: SavedTownsfolk) {
    this.tiles = new Map(saved?.tiles);
    this.world = saved ? load(Uint8Array.from(atob(saved.world), (byte) => byte.charCodeAt(0))) : found();
    this.world.focus({ regions: 'world' });
  }

  /** Call it each time that the game takes a step. */
  step(hero: Tile): void {
    this.world.advance(1 / TILES_PER_MINUTE);
    for (const [index, { person, place, walking_to }] of this.world.bodies().entries()) {
      if (person === 'hero') {
        const spot = [...SPOTS].find(([, tile]) => distance(tile, hero) <= 2)?.[0];
        if (spot && spot !== place) this.world.apply({ do: 'put', person, place: spot });
        continue;
      }
      const next = this.#way(person, index, walking_to ?? place)?.shift();
      if (next) this.tiles.set(person, next);
      else if (walking_to) this.world.apply({ do: 'finish', person });
    }
  }

  /** The game knows who can see a tile, so it names the witnesses. */
  applePicked(hero: Tile): void {
    const witnesses = [...this.tiles]
      .filter(([, tile]) => distance(tile, hero) <= SIGHT)
      .map(([person]) => person);
    this.world.apply({
      do: 'deed',
      person: 'hero',
      verb: 'pilfer',
      object: 'an apple',
      receiver: 'ada_ash',
      witnesses,
    });
  }

  pieBaked(): void {
    this.world.apply({ do: 'set_fact', fact: 'pie_baked', value: true });
  }

  /** What whoever stands on a tile has to say. */
  hail(tile: Tile): string | undefined {
    const person = [...this.tiles].find(([, at]) => distance(at, tile) === 0)?.[0];
    const line = person && this.world.line({ person, listener: 'hero', topic: 'hail' });
    return line ? `${this.world.body(person).name}: “${line.text}”` : undefined;
  }

  save(): SavedTownsfolk {
    return {
      world: btoa(Array.from(this.world.save(), (byte) => String.fromCharCode(byte)).join('')),
      tiles: [...this.tiles],
    };
  }

  /** The steps that are left to someone's own tile at a place. */
  #way(person: string, index: number, to: string): Tile[] | undefined {
    const spot = SPOTS.get(to);
    if (spot && this.#ways.get(person)?.to !== to) {
      const goal = { x: spot.x + (index % 3) - 1, y: spot.y + (Math.floor(index / 3) % 3) - 1 };
      const from = this.tiles.get(person) ?? goal;
      this.tiles.set(person, from);
      this.#ways.set(person, { to, steps: path(from, goal) ?? [] });
    }
    return this.#ways.get(person)?.steps;
  }
}

function found(): World {
  // The game never rewinds, and a save is smaller without its history.
  const world = create({ pack: village, settings: { 'timeline.enabled': false } });
  world.advance(8 * 60 - 5);
  for (const { id } of world.people()) world.apply({ do: 'await_arrivals', person: id, enabled: true });
  return world;
}
