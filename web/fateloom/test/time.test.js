import assert from 'node:assert/strict';
import { mock, test } from 'node:test';

import { create, init, load } from 'fateloom';

await init();
const hamlet = () => create({ pack: 'starter' });

test('listeners that give inputs make one run, however time is cut up', () => {
  const run = (move) => {
    const world = hamlet();
    world.on('finished', ({ person, minute }) => {
      assert.equal(world.minute, minute);
      world.apply({ do: 'set_need', person, need: 'fun', level: 0.7 });
    });
    move(world);
    world.advanceTo(1440);
    return world.hash();
  };
  const inFrames = (budgetMs) => (world) => {
    while (world.minute < 1000) world.tick(0.37, { speed: 50, budgetMs });
  };
  const hashes = [
    run(() => {}),
    run((world) => world.advance(333.3)),
    run(inFrames(0)),
    run(inFrames(Infinity)),
  ];
  assert.equal(new Set(hashes).size, 1);

  const unheard = hamlet();
  unheard.advance(1440);
  assert.notEqual(hashes[0], unheard.hash());
});

test('listening alone changes nothing, and misses nothing', () => {
  const [heard, quiet] = [create(), create()];
  const counts = {};
  heard.on('*', ({ kind }) => (counts[kind] = (counts[kind] ?? 0) + 1));
  const before = heard.counts();
  heard.advance(1440);
  quiet.advance(1440);
  assert.equal(heard.hash(), quiet.hash());
  for (const kind of ['started', 'arrived', 'met'])
    assert.equal(counts[kind], quiet.counts()[kind] - (before[kind] ?? 0));
});

test('a frame covers its time in full, though listeners interrupt it', () => {
  const world = create({ pack: 'starter', config: { minutesPerSecond: 2 } });
  world.on('*', () => {});
  assert.deepEqual(world.tick(100, { speed: 3, budgetMs: Infinity }), {
    minute: 600,
    behind: 0,
    at_limit: false,
  });
  assert.equal(world.tick(5, { speed: 0 }).minute, 600);
  assert.equal(world.tick(5, { speed: -1 }).minute, 590);
  assert.deepEqual(world.tick(1000, { speed: -1 }), { minute: 0, behind: 0, at_limit: true });
});

test("a listener's time counts against the frame's budget", (t) => {
  const world = create();
  let [now, heard] = [0, 0];
  t.mock.method(performance, 'now', () => now);
  world.advance(400);
  world.on('started', () => void (heard++, (now += 1)));
  assert.ok(world.tick(600, { budgetMs: 5 }).behind > 0);
  assert.equal(heard, 5);
});

test("an input's events are heard before `apply` returns, and a listener's own after it does", () => {
  const [world, heard] = [hamlet(), []];
  world.on('signal', ({ name }) => {
    if (name === 'first') world.apply({ do: 'signal', name: 'second' });
    heard.push(name);
  });
  world.apply({ do: 'signal', name: 'first' });
  assert.deepEqual(heard, ['first', 'second']);
});

test('a listener that throws stops time at its event, and the others still hear it', () => {
  const [world, other] = [hamlet(), mock.fn()];
  world.apply({ do: 'timer', name: 'bell', minutes: 90 });
  world.on('timer', () => world.advance(1));
  world.on('timer', other);
  assert.throws(() => world.advance(200), /a listener cannot move time/);
  assert.deepEqual([world.minute, other.mock.callCount()], [90, 1]);
  world.advanceTo(200);
  assert.equal(world.minute, 200);
});

test('listeners that answer each other for ever are stopped', () => {
  const world = hamlet();
  const stop = world.on('signal', () => world.apply({ do: 'signal', name: 'again' }));
  assert.throws(() => world.apply({ do: 'signal', name: 'go' }), /answered each other 10000 times/);
  stop();
  world.advance(10);
  assert.equal(world.minute, 10);
});

test('a listener that keeps time from passing is stopped', () => {
  for (const move of [(world) => world.advance(1), (world) => world.tick(1, { budgetMs: Infinity })]) {
    const world = hamlet();
    const ring = () => world.apply({ do: 'timer', name: 'bell', minutes: 0 });
    const stop = world.on('timer', ring);
    ring();
    assert.throws(() => move(world), /kept time at minute 0/);
    stop();
    world.advanceTo(10);
    assert.equal(world.minute, 10);
  }
});

test('a listener may free its world, which ends the call', () => {
  for (const move of [(world) => world.advance(200), (world) => world.tick(200, { budgetMs: Infinity })]) {
    const world = hamlet();
    world.apply({ do: 'timer', name: 'game_over', minutes: 90 });
    world.on('timer', () => world.free());
    move(world);
    assert.throws(() => world.minute, /has been freed/);
  }
});

test('advancing again to a time that was rounded up is no rewind', () => {
  const [world, sought] = [hamlet(), mock.fn()];
  world.on('sought', sought);
  world.advanceTo(1.000012);
  world.advanceTo(1.000012);
  assert.equal(sought.mock.callCount(), 0);
  world.advanceTo(1);
  assert.deepEqual([sought.mock.callCount(), world.minute], [1, 1]);
});

test('a mark, a fork and a save each keep their own future', () => {
  const world = hamlet();
  world.advanceTo(480);
  world.mark('morning');
  world.apply({ do: 'put', person: 'cora', place: 'orchard' });
  world.advanceTo(720);
  const noon = world.hash();

  assert.equal(world.seek('morning'), 480);
  const worlds = [world, load(world.save().buffer), world.fork()];
  worlds.forEach((each) => each.advanceTo(720));
  assert.deepEqual(
    worlds.map((each) => each.hash() === noon),
    [true, true, false],
  );
});

test('bodies cross without JSON, and are those that the queries give', (t) => {
  const world = create();
  world.person('maud_marsh', { data: { sprite: 'innkeeper' } });
  world.focus({ regions: world.regions() });
  world.advance(8 * 60);
  for (const sprite of ['cook', 'ghost']) {
    assert.equal(world.bodies().length, world.population());
    assert.deepEqual(
      world.bodies(),
      world.people().map(({ id }) => world.body(id)),
    );
    world.person('maud_marsh', { data: { sprite } });
    world.advance(61);
  }
  world.bodies();

  const spies = [t.mock.method(JSON, 'parse'), t.mock.method(JSON, 'stringify')];
  for (let frame = 0; frame < 60; frame++) {
    world.tick(1);
    assert.equal(world.bodies().find(({ person }) => person === 'maud_marsh').data.sprite, 'ghost');
  }
  assert.deepEqual(
    spies.map((spy) => spy.mock.callCount()),
    [0, 0],
  );
});
