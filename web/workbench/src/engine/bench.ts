// Which town is on the bench, its clock, and telling the page how it stands.

import { create, load, Pack, type Input, type World } from 'fateloom';

import type { Files, Project } from '../common/project.js';
import { HOUR } from '../common/time.js';
import { messageOf } from '../common/words.js';
import { Clock, type Errand } from './clock.js';
import { Keeper } from './keeper.js';
import { type KeptTown, Town } from './town.js';

/** At midnight there would be nothing to see. */
const OPENING = 7 * HOUR;
const TELL_EVERY_MS = 100;
/** A drag along the timeline is many seeks. */
const SETTLES_MS = 300;

export interface Status {
  /** Rises when another world is put on the bench. */
  world: number;
  /** Rises with every change. */
  revision: number;
  title: string;
  seed: string;
  people: number;
  minute: number;
  date: string;
  /** How far it can be scrubbed. */
  earliest: number;
  latest: number;
  speed: number;
  isSkipping: boolean;
}

export interface Listener {
  status(status: Status): void;
  trouble(message: string): void;
}

export interface Setup {
  seed?: string;
  people?: number;
}

export class Bench {
  #town = new Town(create({ pack: { title: 'No world yet' } }));
  readonly #clock = new Clock(
    () => this.#town,
    (failure) => this.#moved(failure),
  );
  readonly #keeper: Keeper<KeptTown>;
  readonly #listener: Listener;
  #world = 0;
  #revision = 0;
  #telling: ReturnType<typeof setTimeout> | undefined;

  constructor(project: Project, listener: Listener) {
    this.#listener = listener;
    this.#keeper = new Keeper(
      `town ${project.id}`,
      () => this.#town.kept(),
      (failure) =>
        listener.trouble(`This browser will not store your work, so download a save: ${messageOf(failure)}`),
    );
    this.#tell();
  }

  get town(): Town {
    return this.#town;
  }

  /** Whether a world has been put on it. */
  get isLaid(): boolean {
    return this.#world > 0;
  }

  /** Takes up where the last visit left off, and says whether there was one. */
  async resume(): Promise<boolean> {
    const kept = await this.#keeper.read();
    if (!kept) return false;
    try {
      this.#lay(new Town(load(kept.save), kept));
      return true;
    } catch (failure) {
      await this.#keeper.setAside(kept);
      this.#listener.trouble(
        `The stored world would not open, and has been set aside: ${messageOf(failure)}`,
      );
      return false;
    }
  }

  /** A new world, by default from the pack of the present one. */
  async found(setup: Setup, pack?: Files | string): Promise<void> {
    const town = new Town(
      create({ pack: pack === undefined ? this.#town.world.pack : packOf(pack), ...setup }),
    );
    town.run(OPENING, Infinity);
    await this.#replace(town);
  }

  /** Gives what differs from when it was saved. */
  async open(save: Uint8Array): Promise<string[]> {
    const world = load(save);
    await this.#replace(new Town(world));
    return noticesOf(world);
  }

  /** Carries the present world on under other files, and gives what that changed. */
  async reload(pack: Files): Promise<string[]> {
    const { save, beats, samples } = this.#town.kept();
    const town = new Town(load(save, { pack: packOf(pack) }), { beats, samples });
    town.dropLostFuture();
    await this.#replace(town);
    return noticesOf(town.world);
  }

  /** Swaps the present world for the one that it replaced. */
  async bringBack(): Promise<void> {
    const kept = await this.#keeper.read('previous');
    if (!kept) throw new Error('There is no earlier world to bring back.');
    await this.#replace(new Town(load(kept.save), kept));
  }

  save(): Uint8Array<ArrayBuffer> {
    return this.#town.world.save();
  }

  async setSpeed(speed: number): Promise<void> {
    this.#clock.set(speed);
    await this.#changed();
  }

  skip(minutes: number): void {
    // Whole, as the engine would round any other to a time that might fall short.
    const goal = Math.floor(this.#town.world.minute + minutes);
    this.#clock.set(this.#clock.speed, ({ world }) => (world.minute < goal ? goal : null));
    this.#tell();
  }

  seek(minute: number): void {
    this.#clock.set(0);
    this.#town.seek(minute);
    this.#revision++;
    this.#tell();
    this.#keeper.after(SETTLES_MS);
  }

  /** Carries out inputs. With an errand, the clock then runs that and stops. */
  async apply(inputs: Input[], errand?: Errand): Promise<void> {
    this.#town.apply(...inputs);
    if (errand) this.#clock.set(0, errand);
    await this.#changed();
  }

  async #replace(town: Town): Promise<void> {
    const previous = this.isLaid ? this.#town.kept() : undefined;
    this.#lay(town);
    if (previous) await this.#keeper.setAside(previous);
    await this.#keeper.now();
  }

  #lay(town: Town): void {
    this.#town.world.free();
    this.#town = town;
    this.#clock.set(0);
    this.#world++;
    this.#revision++;
    this.#tell();
  }

  #moved(failure: unknown): void {
    if (failure) this.#listener.trouble(`The world has stopped: ${messageOf(failure)}`);
    else if (!this.#clock.isRunning) void this.#changed();
    else if (this.isLaid) this.#keeper.nowAndThen();
    this.#revision++;
    this.#telling ??= setTimeout(() => this.#tell(), TELL_EVERY_MS);
  }

  /** The page hears of it after the keeper, so what it shows of a paused town has been stored. */
  async #changed(): Promise<void> {
    this.#revision++;
    if (this.isLaid && !this.#clock.isRunning) await this.#keeper.promptly();
    this.#tell();
  }

  #tell(): void {
    clearTimeout(this.#telling);
    this.#telling = undefined;
    const { world } = this.#town;
    const { earliest, latest } = world.history();
    this.#listener.status({
      world: this.#world,
      revision: this.#revision,
      title: world.pack.title,
      seed: world.seed(),
      people: world.population(),
      minute: world.minute,
      date: world.date(world.minute),
      earliest,
      latest,
      speed: this.#clock.speed,
      isSkipping: this.#clock.errand !== null,
    });
  }
}

function packOf(pack: Files | string): Pack {
  return typeof pack === 'string' ? Pack.from(pack) : Pack.fromFiles(pack.files, pack.entry);
}

function noticesOf(world: World): string[] {
  return world.notices.map((notice) => notice.text);
}
