// What each host does for itself: waking on the real clock, storage that is full, and its own limits.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

import { HOSTS, Native, Workerd } from '../tools/hosts.js';
import { FATELOOM, scratch } from '../tools/native.js';
import { ACTION, Camp, DAY, MINE, MINUTE, SESSION } from './server/camp.js';

const SWEEP = { activity_type: 'chore', activity_ref_id: 'sweep' };
const GRANT = ['POST /api/characters/ada/grants', { money: 1 }];
const patient = { timeout: 240_000 };

async function started(t, Host, options) {
  const host = await new Host(options).start();
  t.after(() => host.stop());
  return host;
}

async function until(holds) {
  for (let tries = 0; !(await holds()); tries++) await sleep(50, assert.ok(tries < 1200, `never ${holds}`));
}

for (const Host of HOSTS) {
  test(`${Host.name} settles with nobody connected, even after it has been killed`, patient, async (t) => {
    const host = await started(t, Host, { bare: true });
    const camp = await Camp.found(host, { 'online.rate': 1200 });
    for (const id of [1, 2]) {
      await camp.ada.ok(ACTION, SWEEP);
      await camp.ada.ok('DELETE /api/presence');
      if (id === 2) await host.stop().then(() => host.start());
      await until(() => host.log.includes(`activity ${id} settled`));
    }
  });

  test(`${Host.name} keeps a player online for as long as their socket is open`, patient, async (t) => {
    const camp = await Camp.found(await started(t, Host, { bare: true }), { 'online.away_seconds': 2 });
    const socket = await camp.ada.listen();
    await camp.bo.get('/api/character');
    assert.equal((await socket.until('went_away')).person, 'bo');
    assert.equal((await camp.admin.get('')).online, 1);
    socket.close();
    await until(async () => (await camp.admin.get('')).online === 0);
  });
}

describe('the native server', patient, () => {
  test('makes an admin key that only its user can read, and keeps it', async (t) => {
    const host = await started(t, Native, { env: { FATELOOM_ADMIN_KEY: undefined } });
    const [file, camp] = [join(host.folder, 'admin.key'), new Camp(host)];
    const admin = camp.as(readFileSync(file, 'utf8').trim());
    await host.stop().then(() => host.start());
    await admin.refused('404 world_not_found', 'GET ');
    assert.equal(statSync(file).mode & 0o777, 0o600);
    assert.ok(!host.log.includes(admin.token));
  });

  test('says what is wrong with how it was started', async (t) => {
    const host = await started(t, Native);
    for (const [args, words] of [
      [['--data', host.folder], /another server is using this folder/],
      [['--listen', host.url.slice('http://'.length)], /127\.0\.0\.1:\d+: Address already in use/],
      [['--listen', 'nowhere'], /nowhere: invalid socket address/],
      [['--cors', 'game.example'], /--cors: expected `\*` or an origin/],
      [['--set', 'online.rate=-1'], /online.rate: expected a number from 0/],
    ]) {
      const given = { '--data': scratch(), '--listen': '127.0.0.1:0', [args[0]]: args[1] };
      const { status, stderr } = spawnSync(FATELOOM, ['serve', ...Object.entries(given).flat()], {
        encoding: 'utf8',
      });
      assert.equal(status, 2);
      assert.match(stderr, words);
    }
    await assert.rejects(new Native({ env: { FATELOOM_ADMIN_KEY: 'short' } }).start(), /at least 16/);
  });

  test('logs in JSON, counts for Prometheus, and stops cleanly', async (t) => {
    const host = await started(t, Native, { flags: ['--worlds', '1'] });
    await new Camp(host).admin.refused('400 invalid_request', 'PUT ', '{');
    const camp = await Camp.found(host);
    await new Camp(host).admin.refused('409 limit_reached', 'PUT ', {});
    const socket = await camp.ada.listen();
    const metrics = (token) =>
      fetch(`${host.url}/metrics`, { headers: { Authorization: `Bearer ${token}` } });
    assert.equal((await metrics(camp.ada.token)).status, 401);
    const text = await (await metrics(camp.admin.token)).text();
    assert.match(text, /^fateloom_requests_total\{route="create_character",status="201"\} 2$/m);
    assert.match(text, new RegExp(`^fateloom_characters_online\\{world="${camp.id}"\\} 1$`, 'm'));

    assert.deepEqual([await host.stop('SIGTERM'), await socket.closed], [0, 1001]);
    const lines = host.log
      .trim()
      .split('\n')
      .filter((line) => !line.startsWith('listening on'));
    assert.match(
      lines.map((line) => JSON.parse(line).message).join(),
      /request,stopping,stored a snapshot of \d+ bytes,stopped$/,
    );
    assert.deepEqual(readdirSync(join(host.folder, 'worlds')), [`${camp.id}.db`]);
  });

  test('refuses what a full disk cannot take, and goes on when there is room', async (t) => {
    const host = await started(t, Native, { flags: ['--storage', '1'] });
    const camp = await Camp.found(host);
    const inputs = [
      { do: 'give', person: 'ada', item: 'ore', count: 1 },
      { do: 'keep', key: 'ballast', value: 'x'.repeat(99_000) },
    ];
    let [given, last] = [-1, { status: 200 }];
    for (; last.status === 200; given++) last = await camp.admin.send('POST /api/inputs', { inputs });
    assert.deepEqual([last.status, last.reply.error, given > 2], [507, 'storage_full', true]);
    await until(async () => (await camp.admin.send('GET ')).status === 200);
    assert.equal(await camp.held('ada', 'ore'), given);

    host.options.flags = [];
    await host.stop().then(() => host.start());
    await camp.admin.ok('POST /api/inputs', { inputs });
    assert.equal(await camp.held('ada', 'ore'), given + 1);
  });

  test('answers one world while another is busy', async (t) => {
    const host = await started(t, Native, { testClock: true });
    const [busy, quiet] = [await Camp.found(host), await Camp.found(host)];
    const duel = { sides: ['guard', 'orc'], times: 1_000_000 };
    const long = busy.admin.send('POST /api/queries/duel', { arguments: { duel } }).catch(() => 'killed');
    for (let count = 0; count < 20; count++) await quiet.admin.ok(...GRANT);
    await host.stop();
    assert.equal(await long, 'killed');
  });
});

describe('the Worker', patient, () => {
  test('fits the smallest limit on a bundle of a paid plan', () => {
    const folder = join(import.meta.dirname, '../worker/dist');
    const files = readdirSync(folder).filter((file) => /\.(js|wasm)$/.test(file));
    assert.equal(files.length, 2);
    assert.ok(gzipSync(Buffer.concat(files.map((file) => readFileSync(join(folder, file))))).length < 10e6);
  });

  test('keeps a large town inside the limits on memory and rows, and makes up time in slices', async (t) => {
    const host = await started(t, Workerd, { testClock: true });
    const camp = new Camp(host);
    await camp.admin.ok('PUT ', { people: 1000, seed: 'large' });
    const { minute, behind } = await camp.pass(2 * DAY);
    assert.deepEqual([minute, behind], [288, 2880 - 288]);
    await until(async () => (await camp.admin.get('')).behind === 0);
    assert.ok((await camp.admin.get('/api/save')).length > 2 ** 20);
    const { memory, row } = await camp.admin.get('/gauge');
    t.diagnostic(`${memory} bytes of memory, and ${row} in the largest row`);

    await camp.join('ada');
    const hash = await camp.query('hash');
    await host.stop().then(() => host.start());
    assert.equal(await camp.query('hash'), hash);
  });

  test('rolls a request back when storage is full', async (t) => {
    const camp = await Camp.found(await started(t, Workerd, { testClock: true }));
    const action = await camp.ada.earn(MINE);
    await camp.admin.get('/gauge?full');
    await camp.ada.refused('507 storage_full', ACTION, action);
    await camp.admin.get('/gauge');
    await until(async () => (await camp.admin.send('GET ')).status === 200);
    assert.equal((await camp.ada.ok(SESSION, MINE)).result_token, action.result_token);
    assert.equal((await camp.ada.ok(ACTION, action)).id, 1);

    await camp.pass(10 * MINUTE);
    for (let count = 0; count < 3; count++) await camp.admin.get('/gauge?alarm');
    assert.equal(await camp.held('ada', 'ore'), 14);
  });

  test('starts no engine for a stranger who names a world', async (t) => {
    const camp = new Camp(await started(t, Workerd));
    await camp.as('x'.repeat(camp.admin.token.length)).refused('401 unauthorized', 'GET /api/offers');
    assert.equal((await camp.admin.get('/gauge')).memory, 0);
  });

  test('refuses everyone while it has no admin key', async (t) => {
    const host = await started(t, Workerd, { bare: true, env: { FATELOOM_ADMIN_KEY: '' } });
    await new Camp(host).as(' ').refused('500 server_error', 'PUT ', {});
    await until(() => host.log.includes('an admin key has at least 16'));
  });
});
