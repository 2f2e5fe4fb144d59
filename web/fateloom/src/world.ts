import { entries, json, number, only, text } from './arguments.js';
import { BodyReader } from './bodies.js';
import { call, read } from './engine.js';
import { FateloomError, mistake } from './error.js';
import type { RawWorld } from './generated/engine.js';
import type { Focus, Input, NarratorOptions, Say } from './generated/input.js';
import { WorldQueries } from './generated/queries.js';
import type { Knobs, Settings, SettingsByKey } from './generated/settings.js';
import type { Applied, Body, Event, EventKind, Notice, Speech, Tick } from './generated/view.js';
import { Listeners, type Listener } from './listeners.js';
import { Narrator, type Feed } from './narrator.js';
import { Pack } from './pack.js';
import { flattened, keyed, named, type Person, type Tuning } from './settings.js';
import { speak, type Provider, type SpeakOptions } from './speech.js';

/** Listeners that answer each other's events more often than this at one instant would never stop. */
const MOST_ROUNDS = 10_000;
/** A crowd has many steps due at one instant, so time may stand for this many more stops for each person. */
const STOPS_EACH = 100;
/** In minutes. The engine rounds a time to its nearest millisecond. */
const HALF_AN_INSTANT = 0.5 / 60_000;

/** How to cover a frame. */
export interface TickOptions {
  /** Multiplies `core.minutes_per_second`. 0 pauses, and less plays backward. Default: 1. */
  speed?: number;
  /** The milliseconds that the frame may take, listeners included. Default: `core.budget_ms`. */
  budgetMs?: number;
}

/**
 * A pack being lived in. Times are minutes since midnight of day 0, and things go by their ids in the pack.
 *
 * A call that throws a `FateloomError` has changed nothing. No query changes what happens.
 */
export class World extends WorldQueries {
  #engine: RawWorld | undefined;
  #isTelling = false;
  readonly #listeners = new Listeners();
  readonly #bodies = new BodyReader();

  /** @internal */
  constructor(raw: RawWorld) {
    super((query, given) => read(() => this.#raw.ask(query, json(given))));
    this.#engine = raw;
  }

  /** The time now. */
  get minute(): number {
    return call(() => this.#raw.minute());
  }

  /** The pack that it runs. */
  get pack(): Pack {
    return new Pack(call(() => this.#raw.pack()));
  }

  /** How a loaded world differs from the one that was saved. Empty if it is just as it was. */
  get notices(): (Notice & { text: string })[] {
    return read<[Notice, string][]>(() => this.#raw.notices()).map(([notice, text]) => ({ ...notice, text }));
  }

  /** Carries out an input now, and records it: `{ do: 'give', person: 'ada', item: 'bread', count: 1 }`. */
  apply(input: Input): Applied {
    const applied = read<Applied>(() => this.#raw.apply(json(input)));
    this.#tell();
    return applied;
  }

  /** Adds a person, or changes the fields given of one who is there. */
  person(id: string, person: Person = {}): void {
    const written = Object.fromEntries(entries(person, 'person'));
    if (person.tune) written.tune = flattened(person.tune, 'tune');
    const isThere = call(() => this.#raw.knows(text(id, 'id')));
    this.apply(
      isThere ? { do: 'patch_person', person: id, with: written } : { do: 'add_person', id, with: written },
    );
  }

  /** Changes a module's settings from now on. Null puts one of them, or all, back to what was declared. */
  tune<Module extends keyof Settings>(module: Module, values: Tuning<Settings[Module]> | null): void;
  /** Changes someone's own knobs, which multiply the world's. */
  tune<Module extends keyof Knobs>(
    module: Module,
    values: Tuning<Knobs[Module]> | null,
    person: string,
  ): void;
  tune(module: string, values: object | null, person?: string): void {
    const set = values === null ? { [text(module, 'module')]: null } : keyed(module, values, 'values');
    this.apply({ do: 'tune', set, person });
  }

  /** A module's settings as they are now. */
  tuning<Module extends keyof Settings>(module: Module): Settings[Module];
  /** A module's knobs as they apply to someone: the world's times their own. */
  tuning<Module extends keyof Knobs>(module: Module, person: string): Knobs[Module];
  tuning(module: string, person?: string): object {
    const who = person === undefined ? null : text(person, 'person');
    return named(
      module,
      read(() => this.#raw.tuning(text(module, 'module'), who)),
    );
  }

  /** The value of one setting now. */
  override setting<Key extends keyof SettingsByKey>(key: Key): SettingsByKey[Key] {
    return super.setting(key) as SettingsByKey[Key];
  }

  /**
   * Listens for a kind of event, or with `*` for all. The world stands still at each event while it is heard, so an
   * answer to it lands at the same point however time is cut into frames.
   *
   * If a listener throws, the others are still told, and then the call that moved time stops there and throws too.
   * A `FateloomError` comes as the `cause` of a plain `Error`, since that call was not refused.
   *
   * @returns The function that stops listening.
   */
  on<Kind extends EventKind | '*'>(kind: Kind, listener: Listener<Kind>): () => void {
    if (typeof listener !== 'function') throw mistake('expected a function', 'listener');
    this.#listenFor([...this.#listeners.kinds, kind]);
    const remove = this.#listeners.add({ kind, listener: listener as (event: Event) => void });
    return () => {
      remove();
      if (this.#engine) this.#listenFor(this.#listeners.kinds);
    };
  }

  /** Runs everything due in the next `minutes`, however long that takes. */
  advance(minutes: number): void {
    const goal = this.minute + number(minutes, 'minutes');
    this.#move(
      (raw) => raw.advance(minutes),
      (raw) => raw.advance_to(Math.max(goal, raw.minute())),
    );
  }

  /** Runs everything due up to and at `minute`. If that is past, it seeks. */
  advanceTo(minute: number): void {
    if (number(minute, 'minute') < this.minute - HALF_AN_INSTANT) this.seek(minute);
    else
      this.#move(
        (raw) => raw.advance_to(minute),
        (raw) => raw.advance_to(minute),
      );
  }

  /**
   * Covers one frame: `seconds × core.minutes_per_second × speed` minutes. What does not fit the budget is carried
   * into later frames, up to `core.catch_up` seconds' worth. The budget never changes what happens.
   */
  tick(seconds: number, options: TickOptions = {}): Tick {
    const { speed = 1, budgetMs = call(() => this.#raw.budget_ms()) } = only(options, ['speed', 'budgetMs']);
    const deadline = performance.now() + number(budgetMs, 'budgetMs');
    const cover = (span: number): Float64Array =>
      this.#step((raw) => raw.tick(span, number(speed, 'speed'), deadline));

    let reached = cover(number(seconds, 'seconds'));
    this.#tellAndGoOn(
      () => (reached = cover(0)),
      () => speed > 0 && performance.now() < deadline,
    );
    const [minute = 0, behind = 0, atLimit] = reached;
    return { minute, behind, at_limit: atLimit === 1 };
  }

  /** Lets time pass until a fight, by default the latest, needs an input or is over. Its events are heard after. */
  playOn(fight?: number): void {
    this.#move((raw) => raw.play_on(json(fight)));
  }

  /** Jumps to a minute or a mark, or as far back as history goes, and gives the minute that it reached. */
  seek(to: number | string): number {
    this.#move((raw) => (typeof to === 'string' ? raw.seek_mark(to) : raw.seek(number(to, 'minute'))));
    return this.minute;
  }

  /** Names this exact point, to {@link seek} later. */
  mark(name: string): void {
    call(() => this.#raw.mark(text(name, 'name')));
  }

  /** A world with this one's past and present, an open future and no listeners. */
  fork(): World {
    return new World(call(() => this.#raw.fork()));
  }

  /** The whole world, with its pack and history, for `load` or for the native engine. Focus is not saved. */
  save(): Uint8Array<ArrayBuffer> {
    return call(() => this.#raw.save() as Uint8Array<ArrayBuffer>);
  }

  /** Says which regions and people are on screen. People live the same lives in focus and out. */
  focus(focus: Focus): void {
    call(() => this.#raw.focus(json(focus)));
    this.#tell();
  }

  /** The bodies of everyone in focus. They cross as numbers, so this can be called every frame. */
  bodies(): Body[] {
    return call(() => this.#bodies.read(this.#raw));
  }

  /** Starts or stops keeping someone's decisions as they are made, for a panel that asks `why` every frame. */
  watch(person: string, watched = true): void {
    call(() => this.#raw.watch(text(person, 'person'), watched));
  }

  /** A narrator of all that the world remembers. */
  narrator(options: NarratorOptions = {}): Narrator {
    const written = json(options);
    return new Narrator((query, given) => read(() => this.#raw.narrate(written, query, json(given))));
  }

  /** A feed of the story from now on. */
  feed(options: NarratorOptions = {}): Feed {
    const feed = call(() => this.#raw.open_feed(json(options)));
    return {
      take: () => read(() => this.#raw.take_beats(feed)),
      close: () => this.#engine?.close_feed(feed),
    };
  }

  /**
   * Has a language model put a line in the speaker's own words. If it is slow, failing or silent, the written line is
   * used. The world runs on meanwhile, and nothing in it changes.
   */
  async speak(say: Say, provider: Provider, options: SpeakOptions = {}): Promise<Speech> {
    const how = json(only(options, ['style', 'flags', 'timeoutMs']));
    return speak(
      call(() => this.#raw.prompt(json(say), how)),
      provider,
    );
  }

  /** Gives the world's memory back now, rather than when it is collected. It cannot be used again. */
  free(): void {
    call(() => this.#engine?.free());
    this.#engine = undefined;
  }

  get #raw(): RawWorld {
    if (this.#engine) return this.#engine;
    throw mistake('this world has been freed');
  }

  #listenFor(kinds: string[]): void {
    call(() => this.#raw.listen(json(kinds)));
  }

  /** The engine stops at each event that is listened for, and `goOn` starts it again. */
  #move(start: (raw: RawWorld) => unknown, goOn?: (raw: RawWorld) => unknown): void {
    this.#step(start);
    if (goOn) this.#tellAndGoOn(() => this.#step(goOn));
    else this.#tell();
  }

  #tellAndGoOn(goOn: () => unknown, mayGoOn = (): boolean => true): void {
    let [instant, stops] = [NaN, 0];
    // A listener may have freed the world.
    while (this.#tell() && this.#engine && mayGoOn()) {
      const { minute } = this;
      [instant, stops] = [minute, minute === instant ? stops + 1 : 0];
      if (stops > MOST_ROUNDS && stops > MOST_ROUNDS + STOPS_EACH * this.population())
        throw new RangeError(`listeners have kept time at minute ${minute} for ${stops} steps`);
      goOn();
    }
  }

  #step<T>(step: (raw: RawWorld) => T): T {
    if (this.#isTelling)
      throw mistake('a listener cannot move time; do so once the call that it interrupts is over');
    return call(() => step(this.#raw));
  }

  /** Tells the listeners all that there is, and says whether there was anything. */
  #tell(): boolean {
    // The events of a listener's own inputs wait for the loop below, which is already running.
    if (this.#isTelling) return false;
    const thrown: unknown[] = [];
    let rounds = 0;
    this.#isTelling = true;
    try {
      for (let heard; (heard = call(() => this.#engine?.events())); rounds++) {
        if (rounds === MOST_ROUNDS)
          throw new RangeError(`listeners have answered each other ${MOST_ROUNDS} times over`);
        for (const event of JSON.parse(heard) as Event[]) thrown.push(...this.#listeners.tell(event));
      }
    } finally {
      this.#isTelling = false;
    }
    if (thrown.length > 1) throw new AggregateError(thrown, `${thrown.length} listeners threw`);
    const [cause] = thrown;
    // It would say that the call in progress was refused and had changed nothing, and invite a second try.
    if (cause instanceof FateloomError) throw new Error(`in a listener: ${cause.message}`, { cause });
    if (thrown.length > 0) throw cause;
    return rounds > 0;
  }
}
