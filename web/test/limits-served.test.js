// The limits in docs/limits.md that take a server to reach, on a native one with 512 MiB, and on the Worker too where
// each host has its own code. Those that both hosts show in everyday use are tested in `server/`.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { after, describe, test } from 'node:test';

import { ADMIN, Native, Workerd } from '../tools/hosts.js';
import { capped } from './capped.js';
import { ACTION, Camp, MINE, MINUTE, PACK, RESULT, SECOND, SESSION, SOURCE, TREK } from './server/camp.js';

const [KIB, MIB, GIB] = [2 ** 10, 2 ** 20, 2 ** 30];
const HEALTH = 'GET /health HTTP/1.1\r\n\r\n';
const UPGRADE =
  'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n' +
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}\r\n`;
const patient = { timeout: 60_000, concurrency: true };

class Capped extends Native {
  command() {
    const command = super.command();
    const [program, ...args] = capped([command.program, ...command.args]);
    return { ...command, program, args };
  }
}

const start = (Host = Capped) => new Host({ testClock: true }).start();
const list = (count, item) => Array.from({ length: count }, (_, index) => item(index));

/** Some at a time, since a connection that finds the kernel's backlog full is not tried again for a second. */
async function inBatches(count, item) {
  const all = [];
  while (all.length < count)
    all.push(...(await Promise.all(list(Math.min(100, count - all.length), (i) => item(all.length + i)))));
  return all;
}

/** Sends text as it is, and gives the status of the next reply. */
async function status(connection, text) {
  connection.write(text);
  return Number(String((await once(connection, 'data'))[0]).split(' ')[1]);
}

const opening = (line, bytes = 0) =>
  `${line} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${ADMIN}\r\nContent-Length: ${bytes}\r\n\r\n`;
const dial = (host) => connect(new URL(host.url).port, '127.0.0.1').on('error', () => {});

const host = await start();
after(() => host.stop());

/** A server for one test. What takes much memory needs one, as the cap counts what the allocator has not given back. */
async function started(t, Host) {
  const host = await start(Host);
  t.after(() => host.stop());
  return host;
}

describe('a world', patient, () => {
  async function found(more, set = {}) {
    const camp = new Camp(host);
    await camp.admin.ok('PUT ', {
      pack: { files: { 'pack.toml': `${more}\n${SOURCE}` } },
      set,
      seed: 'camp',
    });
    return camp;
  }

  test('has 2,000 strangers an hour in a region, however many are asked for', async () => {
    const errand = '{ from = "yard", to = "mill", stay = 600, hours = [1, 2] }';
    const camp = await found(`region.world = { strangers = 1000, errands = [${errand}] }`, {
      'core.crowds': 1000,
    });
    await camp.pass(150 * MINUTE);
    assert.equal((await camp.query('strangers', { region: 'world' })).length, 2000);
  });

  const ways = (camp) => camp.query('ways_to_get', { person: 'cat', item: 'pelt' });

  test('plans 63 actions to prepare for one, and does that 64 times', async () => {
    const hunt = (ore, times) => `{ requires = "has.ore >= ${ore}", gives.pelt = ${1 / times} }`;
    const camp = await found(`
      action.dig.gives.ore = 1
      action.longest = ${hunt(63, 64)}
      action.much_to_prepare = ${hunt(64, 1)}
      action.much_to_repeat = ${hunt(1, 65)}
    `);
    assert.deepEqual(
      Object.fromEntries((await ways(camp)).map((way) => [way.action, way.excluded ?? way.steps.length])),
      { longest: 127, much_to_prepare: 'no_route', much_to_repeat: 'no_route' },
    );
  });

  test('looks at 2,000 candidates in a search', async () => {
    const camp = await found(list(2001, (i) => `action.hunt${i}.gives.pelt = 1`).join('\n'));
    assert.deepEqual(
      (await ways(camp)).map((way) => way.excluded),
      [...Array(2000).fill(null), 'no_route'],
    );
  });

  test('keeps the latest 8 traps in a place', async () => {
    const camp = await found(list(9, (i) => `trap.t${i} = {}`).join('\n'));
    const inputs = list(9, (i) => ({ do: 'set_trap', trap: `t${i}`, place: 'vault' }));
    await camp.admin.ok('POST /api/inputs', { inputs });
    assert.deepEqual(
      (await camp.query('hazards')).map(({ trap }) => trap),
      list(8, (i) => `t${i + 1}`),
    );
  });

  test('keeps the latest 8 taints in a larder', async () => {
    const camp = await found(
      list(9, (i) => `trap.t${i} = {}\ncourse.c${i}.phase.ill.minutes = 60`).join('\n'),
    );
    const taints = list(9, (i) => ({ do: 'taint', course: `c${i}`, holder: 'cat', item: 'bread' }));
    await camp.admin.ok('POST /api/inputs', {
      inputs: [{ do: 'give', person: 'cat', item: 'bread', count: 9 }, ...taints],
    });
    assert.deepEqual(
      (await camp.query('hazards')).map(({ course }) => course),
      list(8, (i) => `c${i + 1}`),
    );
  });

  test('has room for 200 orders on its board', async () => {
    const { admin } = await found('');
    const order = { venture: 'mine', minutes: 60 };
    await admin.ok('POST /api/inputs', { inputs: list(200, () => ({ do: 'post_order', ...order })) });
    const { message } = await admin.refused('409 not_possible', 'POST /api/orders', order);
    assert.match(message, /board is full.*activities\.max_orders/);
  });
});

describe('a request', patient, () => {
  const head = (bytes) => `${'GET /health HTTP/1.1\r\nX: '.padEnd(bytes - 4, 'x')}\r\n\r\n`;
  const alone = (text) => {
    const connection = dial(host);
    return status(connection, text).finally(() => connection.destroy());
  };

  test('may bring a pack of 32 MiB, and no more', async (t) => {
    const { admin } = new Camp(await started(t));
    const body = Buffer.alloc(32 * MIB + 1, ' ');
    const refusal = async (line, bytes) =>
      (await admin.refused('400 invalid_request', line, body.subarray(0, bytes))).message;
    body.write(JSON.stringify({ pack: PACK }));
    await admin.ok('PUT ', body.subarray(0, 32 * MIB));
    assert.match(await refusal('PUT /api/pack', 32 * MIB + 1), /over 32768 KiB/);
    assert.match(await refusal('POST /api/inputs', 256 * KIB + 1), /over 256 KiB/);
  });

  test('is refused without waiting for the rest of an import of 8 GiB', async (t) => {
    const connection = dial(await started(t));
    connection.write(opening('PUT /worlds/vast/api/import', 8 * GIB));
    // The server reads 4 MiB past the limit.
    connection.write(Buffer.alloc(36 * MIB + 1, ' '));
    assert.match(String((await once(connection, 'data'))[0]), /^HTTP\/1.1 400 [^]*over 32768 KiB/);
    connection.destroy();
  });

  test('may have a head of 64 KiB and 100 headers', async () => {
    const headers = (count) => `GET /health HTTP/1.1\r\n${'X: x\r\n'.repeat(count)}\r\n`;
    const unfinished = head(MIB).slice(0, 64 * KIB);
    assert.deepEqual(
      await Promise.all([head(64 * KIB), unfinished, headers(100), headers(101)].map(alone)),
      [200, 431, 200, 431],
    );
  });

  test('is refused for a whole head that is a byte too long', async () => {
    assert.equal(await alone(head(64 * KIB + 1)), 431);
  });

  test('may have an idempotency key of 64 characters', async () => {
    const { ada } = await Camp.found(host);
    const keyed = (length) => [SESSION, MINE, { 'Idempotency-Key': 'k'.repeat(length) }];
    assert.match((await ada.refused('400 invalid_request', ...keyed(65))).message, /1 to 64 characters/);
    await ada.ok(...keyed(64));
  });
});

describe('the Worker', patient, () => {
  test('takes a pack of 32 MiB, and no more', async (t) => {
    const worker = await started(t, Workerd);
    const { admin } = new Camp(worker);
    const body = Buffer.alloc(36 * MIB + 1, ' ');
    body.write(JSON.stringify({ pack: PACK }));
    const { message } = await admin.refused('400 invalid_request', 'PUT ', body.subarray(0, 32 * MIB + 1));
    assert.match(message, /over 32768 KiB/);
    await admin.ok('PUT ', body.subarray(0, 32 * MIB));

    // It reads 4 MiB past the limit, and does not wait for the rest.
    const connection = dial(worker);
    connection.write(opening('PUT /worlds/vast/api/import', 8 * GIB));
    connection.write(body);
    let reply = '';
    for await (const part of connection) if ((reply += part).endsWith('}')) break;
    assert.match(reply, /^HTTP\/1.1 400 [^]*over 32768 KiB/);
  });
});

describe('a reply', patient, () => {
  test('has 100 characters, bystanders, forming parties or scores', async () => {
    const camp = await Camp.found(host, { 'activities.verify': 'score' });
    const crowd = await inBatches(101, (i) => camp.join(`p${i}`));
    const sessions = await inBatches(101, (i) => crowd[i].ok(SESSION, MINE));
    camp.now += 16 * SECOND;
    await inBatches(101, (i) => crowd[i].ok(RESULT, { token: sessions[i].token, score: 1 }));
    await inBatches(101, (i) => crowd[i].ok('POST /api/parties', TREK));

    const { characters, next } = await camp.admin.get('/api/characters');
    const { people, crowd: present } = await camp.ada.get('/api/surroundings');
    const { activities } = await camp.ada.get('/api/parties');
    const { entries } = await camp.ada.get('/api/minigame/leaderboard/whack');
    assert.deepEqual(
      [characters, people, activities, entries].map(({ length }) => length),
      [100, 100, 100, 100],
    );
    assert.ok(present > 100);
    assert.equal((await camp.admin.get(`/api/characters?from=${next}`)).characters.length, 3);
  });

  test("has 20 of a character's activities or traces", async () => {
    const camp = await Camp.found(host);
    for (let count = 0; count < 21; count++) {
      const { id } = await camp.ada.ok(ACTION, await camp.ada.earn(MINE));
      await camp.ada.ok(`DELETE /api/activities/${id}`);
    }
    assert.equal((await camp.ada.get('/api/activities')).activities.length, 20);
    assert.equal((await camp.admin.get('/api/characters/ada/traces')).traces.length, 20);
  });
});

async function fillWithSockets(host) {
  const camp = new Camp(host);
  // Each lives alone, as everyone in a crowd would be told of every other's coming and going.
  const huts = list(1025, (i) => `place.hut${i} = {}`).join('\n');
  await camp.admin.ok('PUT ', { pack: { files: { 'pack.toml': huts } }, set: { 'online.rate': 0 } });
  const players = await inBatches(1025, (i) => camp.join(`p${i}`, { with: { home: `hut${i}` } }));

  await inBatches(501, (i) => players[i].get('/api/inventory'));
  assert.equal((await camp.pass(5 * MINUTE)).online, 1);
  assert.equal((await camp.admin.get('')).online, 0);

  const upgrade = (player) =>
    `GET /worlds/${camp.id}/api/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${player.token}\r\n${UPGRADE}\r\n`;
  const statuses = await inBatches(4097, (i) => status(dial(camp.host), upgrade(players[i % 1025])));
  assert.deepEqual(statuses.sort(), [...Array(4096).fill(101), 409]);
}

test(
  'the Worker meets 500 deadlines in a call, and has 4,096 sockets for a world',
  { timeout: 300_000 },
  async (t) => fillWithSockets(await started(t, Workerd)),
);

describe('the server', patient, () => {
  test('drops a socket for a message of over 1 KiB, without reading it', async () => {
    const { ada } = await Camp.found(host);
    // A message that is read is answered with 1008, since a client has nothing to say.
    for (const [bytes, code] of [
      [KIB, 1008],
      [KIB + 1, 1006],
    ]) {
      const socket = await ada.listen();
      socket.say('x'.repeat(bytes));
      assert.equal(await socket.closed, code);
    }
  });

  test('meets 500 deadlines in a call, and has 4,096 sockets for a world', async (t) =>
    fillWithSockets(await started(t)));

  test('has 4,096 connections, and 4,096 requests waiting for a world', async (t) => {
    const host = await started(t);
    const camp = await Camp.found(host);
    // Connections are accepted in order, so a reply on one shows that those before it are in.
    const open = await inBatches(4096, async (index) => {
      const connection = dial(host);
      await once(connection, 'connect');
      if (index % 32 === 31) assert.equal(await status(connection, HEALTH), 200);
      return connection;
    });
    const someTimeLater = async () => {
      for (const connection of open.slice(-20)) await status(connection, HEALTH);
    };

    const late = dial(host);
    const admitted = status(late, HEALTH);
    await once(late, 'connect');
    await someTimeLater();
    assert.equal(late.bytesRead, 0);

    // A duel keeps the world busy until the server is killed. A request waits on after its client has gone, which
    // makes room for other connections.
    const duel = JSON.stringify({ arguments: { duel: { sides: ['guard', 'orc'], times: 1_000_000 } } });
    const waiting = opening(`GET /worlds/${camp.id}`);
    const dueling = opening(`POST /worlds/${camp.id}/api/queries/duel`, duel.length) + duel;
    for (const request of [dueling, waiting, waiting]) {
      const connection = open.shift();
      await status(connection, HEALTH + request);
      await someTimeLater();
      connection.destroy();
    }
    assert.equal(await admitted, 200);

    // With the two that have gone, these make 4,097.
    const replies = [];
    await new Promise((resolve) => {
      for (const connection of [...open, late, dial(host)])
        connection.on('data', (reply) => resolve(replies.push(String(reply)))).write(waiting);
    });
    assert.equal((await fetch(`${host.url}/health`)).status, 200);
    assert.equal(replies.length, 1);
    assert.match(replies[0], /^HTTP\/1.1 503 [^]*"busy"/);
  });
});
