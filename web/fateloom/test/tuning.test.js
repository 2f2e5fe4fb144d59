import assert from 'node:assert/strict';
import { test } from 'node:test';

import { create, init, load } from 'fateloom';

import { native } from '../../tools/native.js';

await init();

test('a world is made with the settings given, by alias', () => {
  const world = create({
    seed: 'my-town',
    config: { needs: 1.2 },
    moduleConfig: {
      fellowship: { friendship: 1.5, fading: 0.5 },
      wormtongue: { gossip: 0.7, reporting: 1.5 },
      reverie: { breaks: 0.5, minor: [0.3, 6] },
    },
  });
  world.advance(1440);
  const set = [
    'core.needs=1.2',
    'relations.friendship=1.5',
    'relations.fading=0.5',
    'rumor.gossip=0.7',
    'rumor.reporting=1.5',
    'psyche.breaks=0.5',
    'psyche.minor=[0.3,6]',
  ];
  assert.equal(
    world.hash(),
    native('run', '--seed', 'my-town', '--days', 1, ...set.flatMap((it) => ['--set', it])).hash,
  );
});

test('a module and a name may each be in either spelling', () => {
  const world = create({ pack: 'starter' });
  for (const [least, [module, name]] of [
    ['rumor', 'report_delay'],
    ['wormtongue', 'reportDelay'],
    ['rumor', 'reportDelay'],
    ['wormtongue', 'report_delay'],
  ].entries()) {
    world.tune(module, { [name]: [least, 20] });
    assert.deepEqual(world.setting('rumor.report_delay'), [least, 20]);
    assert.deepEqual(world.tuning(module)[name], [least, 20]);
  }
  const listed = (module) =>
    Object.keys(world.tuning(module)).filter((name) => /^report_?delay$/i.test(name));
  assert.deepEqual([listed('rumor'), listed('wormtongue')], [['report_delay'], ['reportDelay']]);
  world.tune('core', { needs: 1.5, wishChance: 0.8 });
  assert.equal(world.tuning('core').wishChance, 0.8);
});

test('null restores what was declared, for one setting or a module', () => {
  const world = create({ moduleConfig: { fellowship: { friendship: 1.5 } } });
  const now = () => [world.tuning('fellowship').friendship, world.tuning('fellowship').fading];
  world.tune('fellowship', { friendship: 2, fading: 3 });
  world.tune('fellowship', { friendship: null });
  assert.deepEqual(now(), [1.5, 3]);
  world.tune('fellowship', null);
  assert.deepEqual(now(), [1.5, 1]);
});

test("a person's knobs multiply the world's, and are saved with them", () => {
  const world = create();
  world.person('kofi', {
    name: 'Kofi',
    tune: { fellowship: { friendship: 2 }, cityspeak: { chatter: 1.5 } },
  });
  world.person('sam', {
    tune: { wormtongue: { gossip: 1.5, lies: 2 }, reverie: { breaks: 2 }, core: { needs: 0.8 } },
  });
  assert.deepEqual(world.tuning('reverie', 'sam'), { breaks: 2, forgetting: 1, feelings: 1, stress: 1 });

  world.tune('wormtongue', { gossip: 4 });
  world.tune('reverie', { breaks: 0.5 }, 'sam');
  const loaded = load(world.save());
  assert.equal(loaded.tuning('wormtongue', 'sam').gossip, 6);
  assert.equal(loaded.tuning('reverie', 'sam').breaks, 0.5);
  assert.equal(loaded.tuning('cityspeak', 'kofi').chatter, 1.5);
  loaded.tune('reverie', null, 'sam');
  assert.equal(loaded.tuning('psyche', 'sam').breaks, 2);
});

test('`person` changes someone who is there, and keeps what it does not name', () => {
  const world = create({ pack: 'starter' });
  world.person('ada', { tune: { 'core.needs': 2 } });
  assert.deepEqual(
    [world.population(), world.body('ada').name, world.tuning('core', 'ada').needs],
    [3, 'Ada', 2],
  );
});

test('tuning from a listener lands at its event, and replays', () => {
  const world = create({ pack: 'starter' });
  world.apply({ do: 'timer', name: 'famine', minutes: 300 });
  const stop = world.on('timer', () => world.tune('core', { needs: 3 }));
  world.advance(900);
  const hash = world.hash();
  assert.deepEqual(
    world.log({ kinds: 'tuned' }).map((event) => event.minute),
    [300],
  );

  world.seek(100);
  assert.equal(world.tuning('core').needs, 1);
  world.advanceTo(900);
  assert.equal(world.hash(), hash, 'with the listener, which sends it again');
  stop();
  world.seek(100);
  world.advanceTo(900);
  assert.equal(world.hash(), hash, 'without');
});

test('a bad tuning changes nothing', () => {
  const world = create({ pack: 'starter' });
  const hash = world.hash();
  assert.throws(() => world.tune('rumor', { lies: 2, gosip: 2 }), /did you mean `rumor.gossip`/);
  assert.throws(() => world.tune('rumor', { gossip: NaN }), /rumor.gossip: expected a number, found NaN/);
  assert.throws(() => world.tune('rumor', { gossip: '2' }), /expected a number/);
  assert.throws(() => world.tune('rumor'), /values: expected an object, found undefined/);
  assert.throws(() => world.tune('core', { crowds: 2 }, 'ada'), /is the same for everyone/);
  assert.throws(() => world.tuning('rumour'), /unknown module `rumour`; did you mean `rumor`/);
  assert.equal(world.hash(), hash);
});
