import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Admin, Player, ServerError } from 'fateloom/client';
import { WebSocket } from 'ws';

import { ADMIN, Native } from '../../tools/hosts.js';

const host = await new Native().start();
after(() => host.stop());

const connection = { url: `${host.url}/`, world: 'client', token: ADMIN };
const admin = new Admin(connection);
await admin.createWorld({ pack: 'starter', set: { 'online.rate': 0 } });
const join = async (id) => ({ ...connection, token: (await admin.createCharacter({ id })).token });

test('a change whose reply is lost is sent again, and happens once', async () => {
  const player = new Player(await join('pip'));
  let losses = 2;
  const lossy = (...request) =>
    fetch(...request).then((reply) => (losses-- > 0 ? Promise.reject(new Error('lost')) : reply));
  await new Admin({ ...connection, fetch: lossy }).grant({ character: 'pip', money: 5 });
  assert.deepEqual([(await player.inventory()).money, losses], [5, -1]);

  losses = 1;
  await assert.rejects(new Admin({ ...connection, fetch: lossy }).issueToken({ character: 'pip' }), {
    code: 'unreachable',
  });
});

test('a refusal is an Error with its name, and what cannot be sent is not', async () => {
  const refusal = await admin.readCharacter({ character: 'no/body?' }).catch((error) => error);
  assert.ok(refusal instanceof ServerError);
  assert.deepEqual([refusal.code, refusal.status], ['character_not_found', 404]);
  await assert.rejects(admin.revokeTokens({ character: '..' }), /character: expected an id/);
  await assert.rejects(admin.grant({ character: 'pip', money: NaN }), /money: expected a number/);
  await assert.rejects(admin.status({ signal: AbortSignal.abort() }), { name: 'AbortError' });
});

test('files go both ways as bytes, and queries go in the URL', async () => {
  await join('zed');
  const copy = new Admin({ ...connection, world: 'copy' });
  await copy.importWorld(await admin.exportWorld());
  assert.deepEqual(
    (await copy.characters({ from: 'z' })).characters.map(({ id }) => id),
    ['zed'],
  );
});

test('a listener hears each event once across a lost socket, and is told when its token goes', async () => {
  const [sockets, heard] = [[], []];
  class Watched extends WebSocket {
    constructor(...given) {
      sockets.push(super(...given));
    }
  }
  const say = (place) => admin.apply({ inputs: [{ do: 'put', person: 'quin', place }] });
  const player = new Player(await join('quin'));
  const { cursor } = await player.character();
  const ended = await new Promise((onEnd) => {
    player.listen(
      ({ details }) => {
        if (heard.push(details.place) === 2) return void admin.revokeTokens({ character: 'quin' });
        sockets[0].terminate();
        void say('green');
      },
      { after: cursor, onEnd, WebSocket: Watched },
    );
    void say('pond');
  });
  assert.deepEqual([heard, sockets.length, ended.code], [['pond', 'green'], 2, 'unauthorized']);
});
