// What users stored with each release opens whole. Nothing in those folders is ever made again.

import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { load } from 'fateloom';

import { Native } from '../tools/hosts.js';
import { native } from '../tools/native.js';
import { heldByCamp, heldBySave } from './releases/held.js';
import { ACTION, Camp, MINUTE } from './server/camp.js';

const RELEASES = join(import.meta.dirname, 'releases');

for (const { name } of readdirSync(RELEASES, { withFileTypes: true }).filter((it) => it.isDirectory())) {
  const file = (file) => join(RELEASES, name, file);
  const known = JSON.parse(readFileSync(file('known.json')));

  test(`a save from ${name} holds what it did, and runs on`, () => {
    assert.deepEqual(heldBySave(file('town.save')), known.save);
    assert.ok(native('run', '--load', file('town.save'), '--days', 1).people >= 20);
  });

  test(`a save from ${name} rewinds through its inputs, unless the rules have changed since`, (t) => {
    const world = load(readFileSync(file('town.save')));
    if (world.notices.some(({ notice }) => notice === 'new_rules')) return t.skip();
    world.seek(13_400);
    assert.equal(world.kept('quest'), null);
    world.advance(known.save.minute - 13_400);
    assert.equal(world.hash(), known.hash);
  });

  const openers = {
    async database(host, camp) {
      cpSync(file('camp.db'), join(host.folder, 'worlds', `${camp.id}.db`));
      await host.start();
    },
    async export(host, camp) {
      await host.start();
      await camp.admin.ok('PUT /api/import', readFileSync(file('camp.export')));
    },
  };
  for (const [what, open] of Object.entries(openers)) {
    test(`the ${what} from ${name} holds what it did, and honours its tokens`, async (t) => {
      const { id, now, ada, bo, running, unspent } = known.world;
      const host = new Native({ testClock: true });
      const camp = Object.assign(new Camp(host), { id, now });
      t.after(() => host.stop());
      await open(host, camp);
      Object.assign(camp, { ada: camp.as(ada), bo: camp.as(bo) });
      assert.deepEqual(await heldByCamp(camp), known.camp[what]);

      await camp.bo.ok(ACTION, unspent);
      await camp.pass(10 * MINUTE);
      assert.equal((await camp.ada.get(`/api/activities/${running}`)).status, 'settled');
      // Ten ore, at the modifier of a perfect game.
      assert.deepEqual([await camp.held('ada', 'ore'), await camp.held('bo', 'ore')], [28, 14]);
    });
  }
}
