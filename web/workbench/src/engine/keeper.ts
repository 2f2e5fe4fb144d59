// Writes work to IndexedDB soon after it changes.

import { get, set } from 'idb-keyval';

/** Storing a running world takes at most this share of the time. */
const SHARE = 0.05;
const SHORTEST_REST = 1000;

export class Keeper<Kept> {
  readonly #key: string;
  readonly #take: () => Kept;
  readonly #failed: (failure: unknown) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #rest = SHORTEST_REST;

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
      this.#rest = Math.max(SHORTEST_REST, (performance.now() - began) / SHARE);
      return set(`${this.#key} current`, kept);
    });
  }

  soon(): void {
    this.#timer ??= setTimeout(() => void this.now(), this.#rest);
  }

  /** A browser that will not store things can still run a world. */
  async #guarded<T>(use: () => Promise<T>): Promise<T | undefined> {
    try {
      return await use();
    } catch (failure) {
      this.#failed(failure);
      return undefined;
    }
  }
}
