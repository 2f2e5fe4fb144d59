// The world on the bench, with what has been noted of its run: the story and the metrics.

import type { Feed, Input, view, World } from 'fateloom';

import { HOUR, WEEK } from '../common/time.js';
import { knows } from './names.js';
import { Track } from './track.js';

/** The least score of a beat that is worth telling. */
const STORY = { threshold: 0.3 };
/** A feed rereads all the events of its window for each batch. A crowd has too many for the usual half day. */
const CROWD = { people: 100, feed_window: 2 * HOUR };
const READ_EVERY = 6 * HOUR;
const MOST_BEATS = 3000;
const MOST_SAMPLES = 24 * 365;
/** The most game time that passes between two looks at the real clock. */
const SLICE = 10;

export interface Sample {
  minute: number;
  date: string;
  metrics: Record<string, number>;
}

/** A town as it is stored. */
export interface KeptTown {
  save: Uint8Array<ArrayBuffer>;
  beats: view.Beat[];
  samples: Sample[];
}

export class Town {
  readonly world: World;
  readonly #story = new Track<view.Beat>(MOST_BEATS, keyOf);
  readonly samples = new Track<Sample>(MOST_SAMPLES, (sample) => String(sample.minute));
  readonly #feed: Feed;
  #watched: string | undefined;

  constructor(world: World, notes?: Omit<KeptTown, 'save'>) {
    this.world = world;
    // A day, the engine's default, is little to scrub through.
    if (world.setting('timeline.keep') < WEEK) world.tune('timeline', { keep: WEEK });
    world.focus({ regions: world.regions() });
    this.#feed = world.feed({
      ...STORY,
      ...(world.population() > CROWD.people && { feed_window: CROWD.feed_window }),
    });
    this.#story.add(notes?.beats ?? world.narrator(STORY).beats());
    this.samples.add([...(notes?.samples ?? []), ...(notes?.samples.length ? [] : [sampleOf(world)])]);
  }

  /** Runs toward `goal` until the real clock reads `deadline`. */
  run(goal: number, deadline: number): void {
    runSampled(this.world, goal, deadline, (sample) => {
      this.samples.add([sample]);
      if (sample.minute % READ_EVERY === 0) this.#catchUp();
    });
  }

  seek(minute: number): void {
    this.#catchUp();
    this.world.seek(minute);
  }

  /** The story up to a minute. */
  story(until: number): view.Beat[] {
    this.#catchUp();
    return this.#story.upTo(until);
  }

  /** Forgets the notes of a future that the world no longer has. */
  dropLostFuture(): void {
    const { latest } = this.world.history();
    for (const track of [this.#story, this.samples]) track.dropAfter(latest);
  }

  /** Carries out all of the inputs, or if one is refused, none. */
  apply(...inputs: Input[]): void {
    if (inputs.length > 1) this.trial(inputs, () => undefined);
    for (const input of inputs) this.world.apply(input);
    this.dropLostFuture();
  }

  /** Looks at how things would stand after some inputs. */
  trial<T>(inputs: Input[], look: (world: World) => T): T {
    const fork = this.world.fork();
    try {
      for (const input of inputs) fork.apply(input);
      return look(fork);
    } finally {
      fork.free();
    }
  }

  /** Keeps one person's decisions as they are made, so that asking why needs no replay. */
  watch(person: string): void {
    if (person === this.#watched) return;
    this.world.watch(person);
    // A rewind may have taken back their joining.
    if (this.#watched !== undefined && knows(this.world, this.#watched))
      this.world.watch(this.#watched, false);
    this.#watched = person;
  }

  kept(): KeptTown {
    return {
      save: this.world.save(),
      beats: this.story(Infinity),
      samples: this.samples.upTo(Infinity),
    };
  }

  #catchUp(): void {
    this.#story.add(this.#feed.take());
  }
}

/** Not its words, which vary with the batch that it comes in. */
export function keyOf({ minute, kind, incident, people }: view.Beat): string {
  return [minute, kind, incident, ...people].join(' ');
}

/** Runs toward `goal` until the real clock reads `deadline`, and takes a sample on each hour. */
export function runSampled(
  world: World,
  goal: number,
  deadline: number,
  take: (sample: Sample) => void,
): void {
  while (world.minute < goal) {
    const before = world.minute;
    const nextHour = (Math.floor(before / HOUR) + 1) * HOUR;
    world.advanceTo(Math.min(goal, nextHour, before + SLICE));
    if (world.minute === nextHour) take(sampleOf(world));
    // The engine rounds to a millisecond, so the goal itself may never be met.
    if (world.minute === before || performance.now() > deadline) return;
  }
}

export function sampleOf(world: World): Sample {
  return { minute: world.minute, date: world.date(world.minute), metrics: world.metrics() };
}
