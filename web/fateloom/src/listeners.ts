import type { Event, EventKind } from './generated/view.js';

/** The events of one kind, or with `*` all of them. */
export type EventOf<Kind extends EventKind | '*'> = Kind extends '*' ? Event : Extract<Event, { kind: Kind }>;

/** Hears an event. It may ask the world anything and give it inputs, but not move its time. */
export type Listener<Kind extends EventKind | '*'> = (event: EventOf<Kind>) => void;

interface Entry {
  kind: string;
  listener: (event: Event) => void;
}

/** @internal Who listens for what, in the order that they began to. */
export class Listeners {
  readonly #entries = new Set<Entry>();

  get kinds(): string[] {
    return [...new Set(Array.from(this.#entries, (entry) => entry.kind))];
  }

  /** Gives the function that takes it off again. */
  add(entry: Entry): () => void {
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  }

  /** Tells everyone, even if one throws, and gives what was thrown. */
  tell(event: Event): unknown[] {
    const thrown: unknown[] = [];
    // A copy, so that one added while this is being told hears only the next.
    for (const entry of [...this.#entries]) {
      if ((entry.kind !== '*' && entry.kind !== event.kind) || !this.#entries.has(entry)) continue;
      try {
        entry.listener(event);
      } catch (error) {
        thrown.push(error);
      }
    }
    return thrown;
  }
}
