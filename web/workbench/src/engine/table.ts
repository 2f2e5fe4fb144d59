// The game master's table: a world of its own on the `arena` pack, changed in steps that can each be undone.

import { create, type Input, type input, load, type World, type WorldEvent } from 'fateloom';

import { WEEK } from '../common/time.js';
import { messageOf } from '../common/words.js';
import type { Listener } from './bench.js';
import { Keeper } from './keeper.js';
import { aimOf, type Aim, type Tracker, trackerOf } from './tracker.js';

const MOST_STEPS = 300;

/** What came of one thing that the game master did. The world has a mark from just before it. */
interface Step {
  mark: string;
  events: WorldEvent[];
}

interface KeptTable {
  save: Uint8Array<ArrayBuffer>;
  steps: Step[];
}

export class Table {
  #world: World | undefined;
  #steps: Step[] = [];
  readonly #keeper: Keeper<KeptTable>;
  readonly #listener: Listener;
  #opening: Promise<void> | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#keeper = new Keeper(
      'table',
      () => this.#kept(),
      (failure) =>
        listener.trouble(`This browser will not store the table, so download it: ${messageOf(failure)}`),
    );
  }

  async tracker(language: string): Promise<Tracker> {
    await (this.#opening ??= this.#resume());
    return trackerOf(
      this.#laid,
      this.#steps.map((step) => step.events),
      this.#canUndo(),
      language,
    );
  }

  aim(attack: input.Attack, language: string): Aim {
    return aimOf(this.#laid, attack, language);
  }

  /** Carries out all of the inputs or none, and plays on until the game master is needed. */
  async act(inputs: Input[], minutes = 0): Promise<void> {
    const trial = this.#laid.fork();
    const step: Step = { mark: String(Number(this.#steps.at(-1)?.mark ?? 0) + 1), events: [] };
    try {
      trial.mark(step.mark);
      const stop = trial.on('*', (event) => step.events.push(event));
      for (const input of inputs) trial.apply(input);
      trial.advance(minutes);
      for (const fight of trial.fights()) trial.playOn(fight);
      stop();
    } catch (error) {
      trial.free();
      throw error;
    }
    await this.#lay(trial, [...this.#steps, step].slice(-MOST_STEPS));
  }

  async undo(): Promise<void> {
    const last = this.#steps.at(-1);
    if (!last) return;
    this.#laid.seek(last.mark);
    // A fork has no future, so what was undone will not happen again.
    await this.#lay(this.#laid.fork(), this.#steps.slice(0, -1));
  }

  save(): Uint8Array<ArrayBuffer> {
    return this.#laid.save();
  }

  /** Takes a save for the table, or with none clears it. The old one is set aside. */
  async replace(save: Uint8Array | null): Promise<void> {
    const world = save ? load(save) : empty();
    world.tune('timeline', { keep: 52 * WEEK });
    await this.#keeper.setAside(this.#kept());
    await this.#lay(world, []);
  }

  async bringBack(): Promise<void> {
    const kept = await this.#keeper.read('previous');
    if (!kept) return;
    const world = load(kept.save);
    await this.#keeper.setAside(this.#kept());
    await this.#lay(world, kept.steps);
  }

  get #laid(): World {
    return (this.#world ??= empty());
  }

  #kept(): KeptTable {
    return { save: this.save(), steps: this.#steps };
  }

  #canUndo(): boolean {
    return Object.hasOwn(this.#laid.history().marks, this.#steps.at(-1)?.mark ?? '');
  }

  async #lay(world: World, steps: Step[]): Promise<void> {
    this.#world?.free();
    [this.#world, this.#steps] = [world, steps];
    await this.#keeper.now();
  }

  async #resume(): Promise<void> {
    const kept = await this.#keeper.read();
    if (!kept) return;
    try {
      [this.#world, this.#steps] = [load(kept.save), kept.steps];
    } catch (failure) {
      await this.#keeper.setAside(kept);
      this.#listener.trouble(
        `The stored table would not open, and has been set aside: ${messageOf(failure)}`,
      );
    }
  }
}

function empty(): World {
  // With the pack's own seed, every table would throw the same dice.
  const seed = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return create({
    pack: 'arena',
    seed,
    settings: { 'combat.approve_criticals': true, 'timeline.keep': 52 * WEEK },
  });
}
