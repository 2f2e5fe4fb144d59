// Writes work to IndexedDB soon after it changes.

import { get, set } from 'idb-keyval';

/** Storing a running world takes at most this share of the time. */
const SHARE = 0.05;
const SHORTEST_REST = 1000;
const FELT_MS = 400;

export class Keeper<Kept> {
  readonly #key: string;
  readonly #take: () => Kept;
  readonly #failed: (failure: unknown) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #cost = 0;

  constructor(key: string, take: () => Kept, failed: (failure: unknown) => void) {
    this.#key = key;
    this.#take = take;
    this.#failed = failed;
  }

  /** What was stored, or with `previous` what that replaced. */
  async read(which: 'current' | 'previous' = 'current'): Promise<Kept | undefined> {
    return this.#guarded(() => get<Kept>(`${this.#key} ${which}`));
  }

  async setAside(kept: Kept): Promise<void> {
    await this.#guarded(() => set(`${this.#key} previous`, kept));
  }

  async now(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await this.#guarded(() => {
      const began = performance.now();
      const kept = this.#take();
      this.#cost = performance.now() - began;
      return set(`${this.#key} current`, kept);
    });
  }

  /** Now, unless that is slow enough to be felt. Then it waits for a lull. */
  async promptly(): Promise<void> {
    if (this.#cost < FELT_MS) await this.now();
    else this.after(SHORTEST_REST);
  }

  /** Once nothing more has changed for this long. */
  after(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.now(), milliseconds);
  }

  /** For what changes all the time. */
  nowAndThen(): void {
    if (this.#timer === undefined) this.after(Math.max(SHORTEST_REST, this.#cost / SHARE));
  }

  /** A browser that will not store things can still run a world. */
  async #guarded<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (failure) {
      this.#failed(failure);
      return undefined;
    }
  }
}
