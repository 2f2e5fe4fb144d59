// Reads the rows of numbers that `crates/wasm/src/bodies.rs` writes.

import type { RawWorld } from './generated/engine.js';
import type { Body, Layer } from './generated/view.js';

/** @internal */
export class BodyReader {
  readonly #words: (string | undefined)[] = [];
  readonly #data = new Map<string, unknown>();

  read(raw: RawWorld): Body[] {
    const rows = raw.bodies();
    let column = 0;
    const next = (): number => rows[column++] ?? NaN;
    const perhapsNumber = (value = next()): number | null => (Number.isNaN(value) ? null : value);
    const word = (position = next()): string => (this.#words[position] ??= raw.word(position) ?? '');
    const perhapsWord = (position = next()): string | null =>
      Number.isNaN(position) ? null : word(position);

    const bodies: Body[] = [];
    while (column < rows.length) {
      const person = word();
      bodies.push({
        person,
        name: word(),
        place: word(),
        pose: word(),
        layer: word() as Layer,
        walking_to: perhapsWord(),
        action: perhapsWord(),
        intended: perhapsWord(),
        slot: perhapsWord(),
        target: perhapsWord(),
        companion: perhapsWord(),
        emotion: perhapsWord(),
        start: next(),
        end: perhapsNumber(),
        progress: next(),
        mood: perhapsNumber(),
        data: next() ? this.#fetchData(raw, person) : (this.#data.get(person) ?? null),
      });
    }
    return bodies;
  }

  /** A game's own data is JSON, so it crosses only when it has changed. */
  #fetchData(raw: RawWorld, person: string): unknown {
    const { data } = JSON.parse(raw.ask('body', JSON.stringify({ person }))) as Body;
    this.#data.set(person, data);
    return data;
  }
}
