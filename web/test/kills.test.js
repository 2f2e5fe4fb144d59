// Each host is killed at random moments under load. Every request that it acknowledged must then be there just once.
// `KILLS=500 SEED=2 node --test test/kills.test.js` goes on for longer.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { ADMIN, HOSTS } from '../tools/hosts.js';

const KILLS = Number(process.env.KILLS ?? 50);
const PLAYERS = ['ada', 'bo', 'cy', 'di'];
const MINE = { activity_type: 'gather', activity_ref_id: 'mine' };
const WORLD = {
  // Mining takes 20 ms, and snapshots and midnights come often enough to be caught in the middle.
  set: {
    'online.rate': 30_000,
    'online.journal': 60,
    'online.sessions': 1000,
    'online.requests': 1e9,
    'online.results': 1000,
    'activities.verify': 'score',
  },
  pack: {
    files: {
      'pack.toml': `items = ["ore", "gem"]
        include = "std/needs"
        place.yard = {}
        person = { cat.home = "yard", dan.home = "yard" }
        settings.activities.board_readers = 0
        activity.gather = { minigame = "spot", settles = "yield" }
        venture.mine = { activity = "gather", gives.ore = [1, 9], minutes = 10 }`,
    },
  },
};

for (const Host of HOSTS) {
  test(
    `${Host.name} loses nothing and pays nothing twice, over ${KILLS} kills`,
    { timeout: 20_000 * KILLS },
    async (t) => {
      const host = await new Host({ bare: true }).start();
      let [up, isOver, replies, resent, keys] = [Promise.resolve(), false, 0, 0, 0];
      t.after(() => ((isOver = true), host.stop()));

      /** Sends a request under one key until it is answered, calling `onLoss` each time that it is not. */
      async function send(token, line, body, onLoss) {
        const [method, path] = line.split(' ');
        const headers = { Authorization: `Bearer ${token}`, 'Idempotency-Key': ++keys };
        for (;;) {
          await up;
          const reply = await fetch(`${host.url}/worlds/mine${path}`, {
            method,
            headers,
            body: JSON.stringify(body),
          })
            .then((response) => response.json())
            .catch(() => undefined);
          if (reply && reply.error !== 'catching_up') return (replies++, reply);
          resent++;
          await onLoss?.();
        }
      }
      const held = async (id, item) =>
        (await send(ADMIN, `GET /api/characters/${id}`)).inventory.items.find((it) => it.item === item)
          ?.count ?? 0;

      async function grant(id) {
        let granted = 0;
        const check = async () => assert.ok([granted, granted + 1].includes(await held(id, 'gem')));
        while (!isOver) {
          const { items } = await send(
            ADMIN,
            `POST /api/characters/${id}/grants`,
            { items: { gem: 1 } },
            check,
          );
          assert.equal(items.find(({ item }) => item === 'gem').count, ++granted);
        }
        assert.equal(await held(id, 'gem'), granted);
      }

      async function mine(id, token) {
        const told = [];
        while (!isOver) {
          // Passive Mode has its result at once, and anyone else once the game has had its five seconds.
          const session = await send(token, 'POST /api/minigame/session', MINE);
          let { result_token } = session;
          while (!result_token) {
            await sleep(200);
            ({ result_token } = await send(token, 'POST /api/minigame/result', {
              token: session.token,
              score: 1,
            }));
          }
          let activity = await send(token, 'POST /api/activities', { ...MINE, result_token });
          while (activity.status === 'running')
            activity = await send(token, `GET /api/activities/${activity.id}`);
          assert.equal(activity.status, 'settled', JSON.stringify(activity));
          told.unshift(activity);
        }
        const kept = [];
        for (let page; page?.length !== 0; kept.push(...page)) {
          page = (await send(token, `GET /api/activities?before=${kept.at(-1)?.id ?? ''}`)).activities;
        }
        assert.deepEqual(kept, told);
        assert.equal(
          await held(id, 'ore'),
          told.reduce((sum, { outcome }) => sum + outcome.items[0][1], 0),
        );
        return told.length;
      }

      async function postOrders() {
        for (let count = 1; !isOver; count++) {
          const order = await send(ADMIN, 'POST /api/orders', { venture: 'mine', minutes: 1e6 });
          assert.equal(order.id, count);
          assert.deepEqual(await send(ADMIN, `DELETE /api/orders/${order.id}`), {});
        }
      }

      async function kill() {
        let state = Number(process.env.SEED ?? 1) * 7919;
        const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
        for (let count = 0; count < KILLS && !isOver; count++) {
          // One kill in five may come while the world is still being opened.
          for (const before = replies; count % 5 !== 4 && replies < before + 12 && !isOver;) await sleep(2);
          await sleep(random() * 100);
          await (up = host.stop().then(() => host.start()));
        }
        isOver = true;
      }

      await send(ADMIN, 'PUT ', WORLD);
      const tokens = [];
      for (const id of PLAYERS) {
        tokens.push((await send(ADMIN, 'POST /api/characters', { id })).token);
        await send(tokens.at(-1), 'PUT /api/character/passive-mode', { enabled: id !== 'di' });
      }
      const miners = Promise.all(PLAYERS.map((id, at) => mine(id, tokens[at])));
      const [settled] = await Promise.all([miners, kill(), postOrders(), ...PLAYERS.map(grant)]);

      t.diagnostic(
        `${replies} replies, ${resent} requests sent again, ${settled.reduce((a, b) => a + b)} settlements`,
      );
      assert.ok(resent >= KILLS && settled.every((count) => count > 0));
      assert.doesNotMatch(host.log, /upgraded|ERROR|Error/);
    },
  );
}
