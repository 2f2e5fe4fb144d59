// Moves a town's time: at a speed, or as fast as it will go until something is done.

import type { Town } from './town.js';

/** In real milliseconds. Questions from the page are answered between beats. */
const BEAT = 16;
const BUDGET = 30;
/** A town that cannot keep up slows down, and does not owe the time. */
const LONGEST_BEAT = 100;

/** The next minute to run to, or null once there. */
export type Errand = (town: Town) => number | null;

export class Clock {
  /** Game minutes a second. */
  speed = 0;
  errand: Errand | null = null;
  readonly #town: () => Town;
  readonly #moved: (failure?: unknown) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(town: () => Town, moved: (failure?: unknown) => void) {
    this.#town = town;
    this.#moved = moved;
  }

  get isRunning(): boolean {
    return this.speed > 0 || this.errand !== null;
  }

  set(speed: number, errand: Errand | null = null): void {
    this.speed = speed;
    this.errand = errand;
    this.#wait(performance.now());
  }

  #wait(since: number): void {
    clearTimeout(this.#timer);
    if (this.isRunning) this.#timer = setTimeout(() => this.#beat(since), this.errand ? 0 : BEAT);
  }

  #beat(since: number): void {
    const [town, now] = [this.#town(), performance.now()];
    try {
      const goal = this.errand?.(town) ?? null;
      if (goal === null) this.errand = null;
      const seconds = Math.min(now - since, LONGEST_BEAT) / 1000;
      town.run(goal ?? town.world.minute + this.speed * seconds, now + BUDGET);
      this.#moved();
    } catch (failure) {
      this.set(0);
      this.#moved(failure);
    }
    this.#wait(now);
  }
}
