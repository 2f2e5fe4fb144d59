// What an admin does.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { load } from 'fateloom';

import { ACTION, Camp, DAY, MINE, MINUTE, PACK, SECOND, SOURCE } from './camp.js';

export const ORIGIN = 'https://game.example';
const edited = (from, to) => ({ pack: { files: { 'pack.toml': SOURCE.replace(from, to) } } });

/** `other` is the other kind of host. */
export function running(host, other) {
  test('a world is made once, and not at all from a bad request', async () => {
    const { admin } = new Camp(host);
    await admin.refused('404 world_not_found', 'GET ');
    const { message } = await admin.refused('400 invalid_request', 'PUT ', {
      pack: PACK,
      set: { 'online.rat': 2 },
    });
    assert.match(message, /did you mean `online.rate`/);
    const { diagnostics } = await admin.refused(
      '422 invalid_pack',
      'PUT ',
      edited('home = "mill"', 'home = "mil"'),
    );
    assert.deepEqual([diagnostics[0].file, diagnostics[0].line], ['pack.toml', 16]);
    await admin.refused('404 world_not_found', 'GET ');

    assert.equal(
      (await admin.ok('PUT ', `\ufeff${JSON.stringify({ pack: PACK, seed: 'a' })}\r\n`)).seed,
      'a',
    );
    await admin.refused('409 already_exists', 'PUT ', {});
    await admin.refused('404 not_found', 'GET /api/nothing');
    await admin.refused('405 method_not_allowed', 'DELETE /api/offers');
    for (const id of ['Town', 'a.b', 'x'.repeat(65)])
      await Object.assign(new Camp(host), { id }).admin.refused('400 invalid_request', 'PUT ', {});
  });

  test('game time follows real time at its rate, from the moment that is tuned', async () => {
    const camp = await Camp.found(host);
    const after = async (rate, wait) => {
      await camp.admin.ok('PATCH /api/settings', { set: { 'online.rate': rate } });
      return (await camp.pass(wait)).minute;
    };
    assert.deepEqual(
      [await after(1, MINUTE), await after(60, MINUTE), await after(0, DAY), await after(null, MINUTE)],
      [1, 61, 61, 62],
    );
  });

  test('lost time is made up a slice at a time, while players wait', async () => {
    const camp = await Camp.found(host, { 'online.catch_up': 1e6 });
    camp.now += 400 * DAY;
    // The slice is 200 people for a day, and here there are four.
    assert.equal((await camp.ada.send('GET /api/offers')).headers.get('Retry-After'), '1');
    const { minute, behind } = await camp.admin.get('');
    assert.deepEqual([minute % (50 * 1440), minute + behind], [0, 400 * 1440]);
    while ((await camp.admin.get('')).behind > 0);
    await camp.ada.get('/api/offers');
  });

  test('tokens are issued, expire and are revoked', async () => {
    const camp = await Camp.found(host);
    const issue = async (body) =>
      camp.as((await camp.admin.ok('POST /api/characters/ada/tokens', body)).token);
    const works = (...callers) =>
      Promise.all(callers.map(async (it) => (await it.send('GET /api/inventory')).status === 200));
    const [brief, second] = [await issue({ expires_in: 60 }), await issue()];
    assert.deepEqual(await works(camp.ada, brief, second), [true, true, true]);
    await second.ok('DELETE /api/token');
    camp.now += 60 * SECOND;
    assert.deepEqual(await works(camp.ada, brief, second), [true, false, false]);
    const only = await issue({ revoke_others: true });
    assert.deepEqual(await works(camp.ada, only, camp.bo), [false, true, true]);
    for (let count = 0; count < 16; count++) await issue();
    assert.deepEqual(await works(only), [false]);
    await camp.admin.refused('404 character_not_found', 'POST /api/characters/cat/tokens');
  });

  test('a character is added or granted to whole, or not at all', async () => {
    const camp = await Camp.found(host);
    const add = (expected, body) => camp.admin.refused(expected, 'POST /api/characters', body);
    for (const id of ['ada', 'cat']) await add('409 already_exists', { id });
    for (const bad of [
      { id: 'a b' },
      { id: 'x'.repeat(65) },
      { name: 'x'.repeat(65) },
      { name: 'a\nb' },
      { skills: { minig: 1 } },
    ]) {
      await add('400 invalid_request', { id: 'cy', ...bad });
    }
    const name = `<b>Cy</b>'); DROP TABLE world; --`;
    assert.equal((await (await camp.join('cy', { name })).get('/api/character')).name, name);
    assert.deepEqual(
      (await camp.admin.get('/api/characters?from=b')).characters.map((it) => it.id),
      ['bo', 'cy'],
    );

    const grant = { items: { ore: 3 }, money: 2 };
    await camp.admin.refused('400 invalid_request', 'POST /api/characters/bo/grants', {
      ...grant,
      skills: { mining: 999 },
    });
    const inputs = [
      { do: 'give', person: 'bo', item: 'ore', count: 1 },
      { do: 'go', person: 'bo', place: 'mill' },
    ];
    assert.match(
      (await camp.admin.refused('409 not_possible', 'POST /api/inputs', { inputs })).message,
      /^inputs\[1\]/,
    );
    await camp.admin.ok('POST /api/characters/bo/grants', { ...grant, skills: { mining: 45 } });
    assert.deepEqual(
      [await camp.held('bo', 'ore'), (await camp.bo.get('/api/offers')).offers[0].skill_band],
      [3, 3],
    );
  });

  test('a new pack takes over a running world, and a bad one leaves it alone', async () => {
    const camp = await Camp.found(host);
    const [mining, panning] = [
      await camp.ada.start(MINE),
      await camp.bo.start({ ...MINE, activity_ref_id: 'pan' }),
    ];
    await camp.admin.refused('422 invalid_pack', 'PUT /api/pack', edited('ore = 10', 'ore = ['));
    const { notices } = await camp.admin.ok('PUT /api/pack', edited(/ore = 10(.*\n).*\n/, 'ore = 20$1'));
    assert.match(notices.join(), /pan/);
    await camp.pass(10 * MINUTE);
    assert.deepEqual((await camp.ada.get(`/api/activities/${mining.id}`)).outcome.items, [['ore', 28]]);
    assert.equal((await camp.bo.get(`/api/activities/${panning.id}`)).outcome.ending, 'abandoned');
  });

  test('an export moves to the other host with its tokens, results and activities', async () => {
    const camp = await Camp.found(host);
    const [{ id }, action] = [await camp.ada.start(MINE), await camp.bo.earn(MINE)];
    const [file, moved] = [
      await camp.admin.get('/api/export'),
      Object.assign(new Camp(other), { now: camp.now }),
    ];
    await camp.admin.refused('409 already_exists', 'PUT /api/import', file);
    for (const bad of [file.subarray(0, -1), file.subarray(0, 9), new Uint8Array(9)]) {
      await moved.admin.refused('400 invalid_request', 'PUT /api/import', bad);
    }
    await moved.admin.ok('PUT /api/import', file);

    for (const each of [camp, moved]) {
      await each.as(camp.bo.token).ok(ACTION, action);
      await each.pass(DAY);
    }
    assert.equal(await moved.query('hash'), await camp.query('hash'));
    for (const path of [`/api/activities/${id}`, '/api/minigame/leaderboard/whack', '/api/character']) {
      assert.deepEqual(await moved.as(camp.ada.token).get(path), await camp.ada.get(path));
    }
  });

  test('a save opens in the library, and makes a new world whose players can be given tokens', async () => {
    const camp = await Camp.found(host);
    await camp.ada.start(MINE);
    const [save, copy] = [await camp.admin.get('/api/save'), new Camp(host)];
    assert.equal(load(save).hash(), await camp.query('hash'));
    await copy.admin.ok('PUT /api/import', save);
    const ada = await copy.join('ada');
    await copy.pass(10 * MINUTE);
    assert.deepEqual((await ada.get('/api/activities')).activities[0].outcome.items, [['ore', 14]]);
  });

  test('it has a health route, an OpenAPI document and CORS for the origins that it is given', async () => {
    const get = (path, init) => fetch(`${host.url}${path}`, init);
    assert.deepEqual(await (await get('/health')).json(), { status: 'ok' });
    const document = await (await get('/openapi.json')).json();
    assert.deepEqual(document, await (await fetch(`${other.url}/openapi.json`)).json());
    for (const [, reference] of JSON.stringify(document).matchAll(/"\$ref":"#\/(.*?)"/g)) {
      assert.ok(
        reference.split('/').reduce((part, key) => part?.[key], document),
        reference,
      );
    }
    const { requestBody } = document.paths['/worlds/{world}/api/minigame/session'].post;
    assert.deepEqual(requestBody.content['application/json'].schema.required, [
      'activity_type',
      'activity_ref_id',
    ]);

    for (const method of ['OPTIONS', 'GET']) {
      const allowed = async (Origin) => {
        const { headers } = await get('/worlds/none/api/offers', {
          method,
          headers: { Origin, 'Access-Control-Request-Method': 'GET' },
        });
        return headers.get('Access-Control-Allow-Origin');
      };
      assert.deepEqual([await allowed(ORIGIN), await allowed('https://other.example')], [ORIGIN, null]);
    }
  });
}
