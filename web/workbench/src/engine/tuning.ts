// What the Tuning view asks. Changes are staged, and tried on a fork, until they are applied.

import { create, type Input, type view, type World } from 'fateloom';
import { stringify } from 'smol-toml';

import { DAY } from '../common/time.js';
import type { Bench } from './bench.js';
import { knows, type Named, who } from './names.js';
import { runSampled, type Sample, sampleOf } from './town.js';

const SLICE_MS = 30;
const TELL_EVERY_MS = 300;

export interface Change {
  key: string;
  /** Whose own knob it is. Null for the world's setting. */
  person: Named | null;
  value: unknown;
}

export interface Dials {
  settings: view.SettingView[];
  own: (Omit<view.OwnKnobView, 'person'> & { person: Named })[];
}

export function dials({ town: { world } }: Bench): Dials {
  return {
    settings: world.settings(),
    own: world.ownKnobs().map((knob) => ({ ...knob, person: who(world, knob.person) })),
  };
}

export async function apply(bench: Bench, changes: Change[]): Promise<void> {
  await bench.apply(inputsOf(changes));
}

/** One input for each person and one for the world, since some settings are only valid together. */
function inputsOf(changes: Change[]): Input[] {
  return [...new Set(changes.map((change) => change.person?.id))].map((person) => {
    const theirs = changes.filter((change) => change.person?.id === person);
    return { do: 'tune', person, set: Object.fromEntries(theirs.map(({ key, value }) => [key, value])) };
  });
}

/** All that differs from the pack, with the staged changes, as a pack of its own that includes `name`. */
export function toml({ town }: Bench, changes: Change[], name: string): string {
  const plain = create({ pack: town.world.pack });
  try {
    return town.trial(inputsOf(changes), (world) => tomlOf(world, plain, name));
  } finally {
    plain.free();
  }
}

function tomlOf(world: World, plain: World, name: string): string {
  const declared = new Map(plain.settings().map(({ key, value }) => [key, JSON.stringify(value)]));
  // The bench sets this one for itself.
  const tuned = world
    .settings()
    .filter(({ key, value }) => key !== 'timeline.keep' && JSON.stringify(value) !== declared.get(key));
  const own = world.ownKnobs().filter((knob) => knob.value !== knob.declared);
  const people = [...new Set(own.map((knob) => knob.person))];
  const [written, others] = [
    people.filter((id) => knows(plain, id)),
    people.filter((id) => !knows(plain, id)),
  ];
  const knobsOf = (id: string): object => ({ tune: byModule(own.filter((knob) => knob.person === id)) });
  const pack = {
    include: name,
    ...(tuned.length > 0 && { settings: byModule(tuned) }),
    ...(written.length > 0 && { person: Object.fromEntries(written.map((id) => [id, knobsOf(id)])) }),
  };
  return [
    '# Put this beside the pack and run it in its place, or copy the tables into the pack.',
    // Naming them would add them to the pack, with no home.
    ...others.map(
      (id) => `# The knobs of ${JSON.stringify(id)} are left out, as the pack has no such person.`,
    ),
    '',
    stringify(pack).trimEnd(),
    '',
  ].join('\n');
}

function byModule(settings: { key: string; value: unknown }[]): object {
  const modules: Record<string, Record<string, unknown>> = {};
  for (const { key, value } of settings) {
    const [module = '', name = ''] = key.split('.');
    (modules[module] ??= {})[name] = value;
  }
  return modules;
}

export interface Futures {
  unchanged: Sample[];
  changed: Sample[];
}

let latestWhatIf = 0;

export function stopWhatIf(): void {
  latestWhatIf++;
}

/** Runs two forks side by side, and tells how far they have got. The world itself is left alone. */
export async function whatIf(
  { town }: Bench,
  changes: Change[],
  days: number,
  tell: (futures: Futures) => void,
): Promise<Futures> {
  const turn = ++latestWhatIf;
  const [unchanged, changed] = [town.world.fork(), town.world.fork()];
  try {
    for (const input of inputsOf(changes)) changed.apply(input);
    const futures = { unchanged: [sampleOf(unchanged)], changed: [sampleOf(changed)] };
    const end = Math.floor(changed.minute) + days * DAY;
    for (const fork of [unchanged, changed]) {
      fork.focus({});
      fork.tune('timeline', { enabled: false });
    }
    for (let told = 0; changed.minute < end && turn === latestWhatIf;) {
      runSampled(unchanged, end, performance.now() + SLICE_MS, (sample) => futures.unchanged.push(sample));
      runSampled(changed, unchanged.minute, Infinity, (sample) => futures.changed.push(sample));
      if (performance.now() > told + TELL_EVERY_MS) {
        tell(futures);
        told = performance.now();
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    return futures;
  } finally {
    for (const fork of [unchanged, changed]) fork.free();
  }
}
