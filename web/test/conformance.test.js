// One suite, which both hosts must pass alike.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';

import { ADMIN, HOSTS } from '../tools/hosts.js';
import { errors } from './server/errors.js';
import { living } from './server/living.js';
import { playing } from './server/playing.js';
import { ORIGIN, running } from './server/running.js';

const hosts = await Promise.all(HOSTS.map((Host) => new Host({ testClock: true, cors: ORIGIN }).start()));
after(() => Promise.all(hosts.map((host) => host.stop())));

for (const host of hosts) {
  describe(host.constructor.name, { timeout: 300_000 }, () => {
    for (const part of [errors, playing, living, running])
      part(
        host,
        hosts.find((other) => other !== host),
      );

    test('it has logged no secret, and no failure', () => {
      assert.match(host.log, /created/);
      assert.doesNotMatch(host.log, new RegExp(`${ADMIN}|[\\w-]{12}\\.[\\w-]{32}|eyJ|ERROR|Error`));
    });
  });
}
