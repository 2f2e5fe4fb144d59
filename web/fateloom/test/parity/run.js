// The run that every host must agree on. It is imported both by Node and by the page.

import { create, init, load } from '../../dist/fateloom.js';

export const SEED = 'parity';
export const PEOPLE = 60;
export const SAVED_AT = 1500;
export const END = 2 * 1440;

export async function run(lines) {
  await init();
  const world = create({ seed: SEED, people: PEOPLE });
  for (const { at, ...input } of lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))) {
    world.advanceTo(at);
    world.apply(input);
  }
  world.advanceTo(SAVED_AT);
  return { hash: world.hash(), save: Array.from(world.save()) };
}

/** Goes back through the inputs before it goes on, so that the history has to have crossed too. */
export async function resume(save) {
  await init();
  const world = load(Uint8Array.from(save));
  world.seek(500);
  world.advanceTo(END);
  return world.hash();
}
