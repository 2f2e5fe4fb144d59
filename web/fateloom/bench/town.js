// The size of the engine, and what the town costs in WebAssembly beside its native cost in the same run.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';

import { create, init } from 'fateloom';

const NATIVE = process.env.FATELOOM ?? join(import.meta.dirname, '../../../target/release/fateloom');
const [PEOPLE, SETTLING, DAYS, ROUNDS] = [1000, 2, 7, 5];

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The longer run less the shorter leaves out reading the pack, building the town and hashing it. */
function natively() {
  const run = (days) =>
    seconds(() => execFileSync(NATIVE, ['run', '--json', '--people', PEOPLE, '--days', days]));
  return run(SETTLING + DAYS) - run(SETTLING);
}

function settled() {
  const world = create({ people: PEOPLE });
  world.advance(SETTLING * 1440);
  return world;
}

function inWasm() {
  const world = settled();
  const taken = seconds(() => world.advance(DAYS * 1440));
  world.free();
  return taken;
}

function bodies() {
  const world = settled();
  world.focus({ regions: world.regions() });
  const json = JSON.stringify(world.bodies());
  const often = (work) => seconds(() => Array.from({ length: 500 }, work));
  return often(() => world.bodies().length) / often(() => JSON.parse(json).length);
}

function spread(measure) {
  const sorted = Array.from({ length: ROUNDS }, measure).sort((one, other) => one - other);
  const [least, median, most] = [0, ROUNDS >> 1, -1].map((rank) => sorted.at(rank).toFixed(2));
  return `${median} (${least} to ${most})`;
}

await init();
console.log(`a week for ${PEOPLE} people, times native: ${spread(() => inWasm() / natively())}`);
console.log(`reading ${PEOPLE} bodies, times parsing their JSON alone: ${spread(bodies)}`);
for (const file of ['fateloom.wasm', 'fateloom.js']) {
  const bytes = readFileSync(join(import.meta.dirname, '../dist', file));
  const [plain, gzip, brotli] = [bytes, gzipSync(bytes, { level: 9 }), brotliCompressSync(bytes)].map(
    ({ length }) => Math.round(length / 1000),
  );
  console.log(`${file}: ${plain} KB, ${gzip} KB with gzip, ${brotli} KB with Brotli`);
}
