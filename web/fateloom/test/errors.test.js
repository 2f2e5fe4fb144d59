import assert from 'node:assert/strict';
import { test } from 'node:test';

import { create, Dice, FateloomError, init, load, odds, Pack, replay, roll } from 'fateloom';

test('nothing works before `init`, which can be tried again after it fails', async () => {
  assert.throws(() => create(), /`await init\(\)` first/);
  await assert.rejects(init(new Uint8Array(8)), /cannot load fateloom.wasm/);
  await init();
});

const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const circle = {};
circle.self = circle;

const REFUSALS = [
  [(world) => world.apply({ do: 'hodl' }), 'mistake', /did you mean `hold`/, 'do'],
  [
    (world) => world.apply({ do: 'hold', person: 'maud_mash' }),
    'mistake',
    /did you mean `maud_marsh`/,
    'person',
  ],
  [
    (world) => world.person('x', { traits: { lawful: 2 } }),
    'mistake',
    /from 0 to 1, found 2/,
    'with.traits.lawful',
  ],
  [(world) => world.apply(), 'mistake', /expected an object/],
  [(world) => world.apply({ do: 'keep', key: 'k', value: circle }), 'mistake', /expected plain data/],
  [(world) => world.apply({ do: 'keep', key: 'k', value: nested(500) }), 'mistake', /recursion limit/],
  [(world) => world.apply({ do: 'keep', key: 'k', value: new Set([1]) }), 'mistake', /of Set/, 'value'],
  [(world) => world.tune('rumor', new Map([['gossip', 2]])), 'mistake', /of Map/, 'values'],
  [(world) => world.advance(-1), 'mistake', /expected minutes from 0/],
  [(world) => world.advance('60'), 'mistake', /found a string/, 'minutes'],
  [(world) => world.advanceTo(NaN), 'mistake', /found NaN/],
  [(world) => world.tick(NaN), 'mistake', /found NaN/, 'seconds'],
  [(world) => world.tick(-1), 'mistake', /expected seconds/],
  [(world) => world.tick(1, { budgetMs: NaN }), 'mistake', /found NaN/, 'budgetMs'],
  [(world) => world.tick(1, { sped: 2 }), 'mistake', /unknown option/, 'sped'],
  [(world) => world.seek('noon'), 'mistake', /unknown mark `noon`/],
  [(world) => world.describe(7), 'mistake', /expected a string/, 'person'],
  [(world) => world.evaluate('('.repeat(5000), 'maud_marsh'), 'mistake', /at most 2000 characters/],
  [(world) => world.evaluate('('.repeat(1999), 'maud_marsh'), 'mistake', /deep|nest/],
  [(world) => world.on('finishd', () => {}), 'mistake', /did you mean `finished`/],
  [(world) => world.focus({ region: 'x' }), 'mistake', /unknown field `region`/],
  [(world) => world.narrator({ threshold: 2 }).beats(), 'mistake', /from 0 to 1/, 'threshold'],
  [(world) => world.why('you'), 'history', /has decided nothing/],
  [(world) => load(world.save().slice(0, -1)), 'save', /damaged/],
  [() => load('save'), 'mistake', /expected bytes/, 'save'],
  [() => create({ people: 1e6 }), 'pack', /100,?000/],
  [() => create({ pack: Promise.resolve('starter') }), 'mistake', /of Promise/, 'pack'],
  [() => create({ pack: new URL('pack.toml', import.meta.url) }), 'mistake', /of URL/, 'pack'],
  [() => create({ pack: { action: { nap: { when: () => false } } } }), 'mistake', /a function/, 'when'],
  [() => create({ seed: NaN }), 'mistake', /found NaN/, 'seed'],
  [() => new Dice({ seed: {} }), 'mistake', /found an object/, 'seed'],
  [() => create({ seeed: 'x' }), 'mistake', /unknown option/, 'seeed'],
  [() => create({ config: { neds: 2 } }), 'mistake', /did you mean `core.needs`/],
  [() => Pack.from(`x = ${'['.repeat(5000)}`), 'pack', /pack.toml/],
  [() => roll('2d'), 'dice', /sides|number/],
  [() => odds(`${'('.repeat(400)}1${')'.repeat(400)}`), 'dice', /deep|nest/],
  [() => new Dice({ tables: { loot: '1-2 gold\n2-4 silver' } }), 'dice', /table `loot`/],
  [
    () => replay({ game: 'rhythm', seed: 1, band: 0 }, { events: [{ t: 5, kind: 'up' }] }),
    'trace',
    /events\[0\]: an `up` with no `down`/,
  ],
];

test('a refusal is an Error that names the cause, and the world goes on as if nothing had been asked', () => {
  const [world, untouched] = [create(), create()];
  [world, untouched].forEach((each) => each.person('you', { player: true }));
  for (const [attempt, kind, message, field] of REFUSALS) {
    assert.throws(
      () => attempt(world),
      { name: 'FateloomError', kind, message, ...(field && { field }) },
      String(attempt),
    );
  }
  assert.throws(
    () => world.apply({ do: 'undertake', person: 'you', venture: 'salvage_scrap' }),
    (error) =>
      error instanceof FateloomError && error instanceof Error && error.denial === 'minigame_required',
  );
  [world, untouched].forEach((each) => each.advance(600));
  assert.equal(world.hash(), untouched.hash());
});

test('a name that was cut through an emoji is taken', () => {
  const world = create({ pack: 'starter' });
  world.person('you', { name: '🎲 Kofi 🎲'.slice(0, -1) });
  assert.equal(world.body('you').name, '🎲 Kofi \ufffd');
});

test("a listener's refusal is not taken for that of the call it interrupts", () => {
  const world = create({ pack: 'starter' });
  world.on('signal', () => world.apply({ do: 'hodl' }));
  assert.throws(
    () => world.apply({ do: 'signal', name: 'go' }),
    (error) => !(error instanceof FateloomError) && error.cause.field === 'do',
  );
});

test('a freed world says so', () => {
  const world = create({ pack: 'starter' });
  const stop = world.on('*', () => {});
  world.free();
  stop();
  world.free();
  assert.throws(() => world.people(), /this world has been freed/);
});
