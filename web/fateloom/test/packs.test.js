import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { create, init, load, Pack } from 'fateloom';

import { native } from '../../tools/native.js';

await init();

const TOML = `title = "Café"
need.thirst.rise = 0.1
action.drink = { at = "well", minutes = [5, 10], relieves.thirst = 0.8 }
place = { cottage = {}, well = {} }
link = [{ from = "cottage", to = "well", minutes = 4 }]
person.sam.home = "cottage"`;

const OBJECT = {
  title: 'Café',
  need: { thirst: { rise: 0.1 } },
  action: { drink: { at: 'well', minutes: [5, 10], relieves: { thirst: 0.8 } } },
  place: { cottage: {}, well: {} },
  link: [{ from: 'cottage', to: 'well', minutes: 4 }],
  person: { sam: { home: 'cottage' } },
};

function dayIn(pack) {
  const world = create({ pack });
  world.advance(1440);
  return world.hash();
}

test('a pack reads alike as text, as an object and as files, however they were saved', () => {
  const windows = TOML.replaceAll('\n', '\r\n');
  const packs = [
    TOML,
    `\ufeff${windows}`,
    OBJECT,
    JSON.stringify(OBJECT),
    `\ufeff${JSON.stringify(OBJECT)}`,
    Pack.fromFiles({ 'pack.toml': Buffer.from(`\ufeff${windows}`, 'utf16le') }),
    Pack.fromFiles(
      { 'game/pack.toml': 'include = "rest.toml"', 'game/rest.toml': Buffer.from(TOML, 'latin1') },
      'game',
    ),
  ];
  assert.deepEqual(
    packs.map((pack) => Pack.from(pack).title),
    packs.map(() => 'Café'),
  );
  assert.equal(new Set(packs.map(dayIn)).size, 1);
});

test('with no pack it is the town, as its files would give it natively', () => {
  const folder = join(import.meta.dirname, '../../../packs/town');
  const files = Object.fromEntries(
    readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]),
  );
  const { hash } = native('run', '--days', 1);
  assert.deepEqual([dayIn(undefined), dayIn(Pack.fromFiles(files))], [hash, hash]);
});

test('every mistake in a pack comes at once, with its line', () => {
  const broken = TOML.replace('relieves.thirst', 'relieves.thrist').replace(
    'home = "cottage"',
    'home = "cotage"',
  );
  assert.throws(
    () => create({ pack: broken }),
    (error) => {
      assert.equal(error.kind, 'pack');
      assert.deepEqual(
        error.diagnostics.map(({ line, help }) => [line, help]),
        [
          [3, 'did you mean `thirst`?'],
          [6, 'did you mean `cottage`?'],
        ],
      );
      assert.match(error.message, /pack.toml:3/);
      return true;
    },
  );
  assert.throws(
    () => Pack.from({ ...OBJECT, person: { sam: { age: -1 } } }),
    (error) => error.diagnostics[0].field === 'person.sam.age',
  );
  assert.throws(() => Pack.from('twon'), /did you mean `town`/);
  assert.match(
    Pack.from({ need: { thirst: { rise: 0.1 } }, place: { well: {} } }).warnings[0].message,
    /thirst/,
  );
});

test('a save opens against an edited pack, and says what differs', () => {
  const save = create({ pack: OBJECT }).save();
  assert.deepEqual(load(save).notices, []);
  const world = load(save, {
    pack: { ...OBJECT, person: { ...OBJECT.person, dan: {} } },
    config: { needs: 2 },
  });
  assert.deepEqual([world.population(), world.setting('core.needs')], [2, 2]);
  assert.ok(
    world.notices.some(({ notice, text }) => notice === 'added' && text === 'the person `dan` is new'),
  );
});
