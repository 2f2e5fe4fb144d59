// Moving, talking, searching and fighting, and what a player gets to know of them.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Camp, MINE, MINUTE, SECOND, TREK } from './camp.js';

const COMMAND = 'POST /api/commands';

export function living(host) {
  test('a walk takes its time, and is seen only at its ends', async () => {
    const camp = await Camp.found(host);
    const cy = await camp.join('cy', { with: { at: 'vault' } });
    const [{ cursor }, hidden] = [await camp.bo.get('/api/character'), await cy.get('/api/character')];
    assert.deepEqual(
      (await camp.ada.get('/api/surroundings')).people.map((it) => it.id),
      ['cat', 'bo'],
    );
    assert.equal(
      (await camp.ada.command({ do: 'move', exit: 'east' })).surroundings.until_ms,
      camp.now + 2 * MINUTE,
    );
    await camp.pass(2 * MINUTE);

    const { place, people } = await camp.ada.get('/api/surroundings');
    assert.deepEqual([place.name, people.map((it) => it.id)], ['the mill', ['dan']]);
    const { events } = await camp.bo.get(`/api/events?after=${cursor}`);
    assert.deepEqual(
      events.map((it) => [it.kind, it.person, it.details]),
      [
        ['returned', 'ada', null],
        ['set_out', 'ada', null],
      ],
    );
    assert.doesNotMatch(JSON.stringify(events), /mill/);
    assert.deepEqual((await cy.get(`/api/events?after=${hidden.cursor}`)).events, []);
  });

  test('a secret is no different from nothing, until a search finds it', async () => {
    const camp = await Camp.found(host);
    const refusal = (command) => camp.ada.refused('409 not_possible', COMMAND, command);
    assert.deepEqual(
      await refusal({ do: 'go', place: 'vault' }),
      await refusal({ do: 'go', place: 'vaulz' }),
    );
    assert.deepEqual(
      await refusal({ do: 'start_talk', other: 'dan' }),
      await refusal({ do: 'start_talk', other: 'dax' }),
    );
    assert.doesNotMatch(JSON.stringify(await camp.ada.get('/api/surroundings')), /vault/);

    await camp.admin.ok('POST /api/inputs', {
      inputs: [{ do: 'patch_person', person: 'ada', with: { endurance: 9999 } }],
    });
    const vain = await camp.ada.command({ do: 'search', exit: 'up' });
    for (let found = false; !found;) {
      const { events, surroundings } = await camp.ada.command({ do: 'search', exit: 'down' });
      found = surroundings.exits.some((exit) => exit.to === 'vault');
      if (!found)
        assert.deepEqual(
          events.map((it) => it.kind),
          vain.events.map((it) => it.kind),
        );
    }
    await camp.ada.command({ do: 'go', place: 'vault' });
    await camp.bo.refused('409 not_possible', COMMAND, { do: 'go', place: 'vault' });
  });

  test('a player talks and trades where they stand, and only as themselves', async () => {
    const camp = await Camp.found(host);
    // It is midnight.
    await camp.admin.ok('POST /api/inputs', { inputs: [{ do: 'hold', person: 'cat' }] });
    const { talk } = (await camp.ada.command({ do: 'start_talk', other: 'cat' })).surroundings;
    const option = talk.options.findIndex(({ kind }) => kind === 'bye');
    assert.ok(
      (await camp.ada.command({ do: 'answer', option })).events.some(({ kind }) => kind === 'talk_ended'),
    );

    await camp.admin.ok('POST /api/characters/ada/grants', { money: 5 });
    await camp.ada.command({ do: 'buy', item: 'bread', count: 2, person: 'bo' });
    assert.deepEqual(await camp.ada.get('/api/inventory'), {
      money: 1,
      items: [{ item: 'bread', label: 'bread', count: 2 }],
    });
    for (const command of [
      { do: 'give', item: 'ore', count: 9 },
      { do: 'buy', item: 'bread', count: -1 },
    ]) {
      await camp.ada.refused('400 invalid_request', COMMAND, command);
    }
  });

  test('on the bundled town a newcomer has a bed, and no way to rob another player', async () => {
    const camp = new Camp(host);
    await camp.admin.ok('PUT ', { seed: 'town' });
    const [ada, bo] = [await camp.join('ada'), await camp.join('bo', { with: { money: 50 } })];
    assert.equal((await bo.get('/api/character')).place, 'gatehouse');
    for (const target of ['bo', undefined]) {
      assert.match(
        (await ada.refused('409 not_possible', COMMAND, { do: 'act', action: 'steal', target })).message,
        /each other/,
      );
    }
    await ada.command({ do: 'act', action: 'sleep' });
  });

  test("a player's words are cut short before they are stored", async () => {
    const { ada } = await Camp.found(host);
    const reply = await ada.command({ do: 'search', exit: 'é'.repeat(100_000) });
    assert.equal(reply.events.at(-1).details.sought.length, 512);
  });

  test('a fight waits for a player for a minute, and takes no dice from them', async () => {
    const camp = await Camp.found(host);
    await camp.admin.ok('POST /api/inputs', {
      inputs: ['ada', 'cat'].map((person) => ({
        do: 'set_sheet',
        person,
        sheet: { health: 999, endurance: 999 },
      })),
    });
    const { fight } = (await camp.ada.command({ do: 'fight', target: 'cat' })).surroundings;
    assert.deepEqual(
      [fight.turn, fight.you.person, fight.combatants.some((it) => 'health' in it)],
      ['ada', 'ada', false],
    );
    await camp.ada.refused('409 not_possible', 'DELETE /api/presence');

    const { events } = await camp.ada.command({
      do: 'attack',
      target: 'cat',
      modifier: 777,
      dice: { attack: [99] },
    });
    assert.doesNotMatch(events.find(({ kind }) => kind === 'attacked').text, /777/);
    const round = async (wait) => (await camp.pass(wait), (await camp.query('fight')).round);
    assert.deepEqual([await round(10 * SECOND), await round(MINUTE - 1), await round(1)], [2, 2, 3]);
    await camp.pass(5 * MINUTE);
    assert.deepEqual(
      [await camp.query('fights'), (await camp.query('glance', { person: 'ada' })).status],
      [[], 'away'],
    );
  });

  test('neither the seed nor a whole roll reaches a player', async () => {
    const [camp, other] = [await Camp.found(host, {}, null), await Camp.found(host, {}, null)];
    const { seed } = await camp.admin.get('');
    assert.ok(seed.length >= 20 && seed !== (await other.admin.get('')).seed);
    const { id } = await camp.ada.start(TREK);
    await camp.pass(10 * MINUTE);
    const paths = ['character', 'inventory', 'events', 'surroundings', 'offers', 'orders', 'activities'];
    const told = JSON.stringify(await Promise.all(paths.map((path) => camp.ada.get(`/api/${path}`))));
    assert.ok(told.includes('"roll":0.') && !told.includes(seed));
    assert.doesNotMatch(told, /\.\d{5}/);
    assert.match(JSON.stringify(await camp.admin.get(`/api/activities/${id}`)), /"roll":0\.\d{9}/);
    for (const line of ['GET ', 'GET /api/save', 'GET /api/export', 'POST /api/queries/seed'])
      await camp.ada.refused('401 unauthorized', line);
  });

  test('a socket carries phase notices, and resumes from a cursor', async () => {
    const camp = await Camp.found(host);
    const socket = await camp.bo.listen();
    const { id } = await camp.ada.ok('POST /api/parties', TREK);
    await camp.bo.ok(`POST /api/parties/${id}/members`);
    await camp.ada.start(TREK);
    const notice = await socket.until('phase_awaited');
    assert.deepEqual([notice.activity, notice.details.people], [id, ['bo']]);
    socket.close();

    await camp.bo.start(TREK);
    await camp.pass(10 * MINUTE);
    const resumed = await camp.bo.listen(`?after=${notice.cursor}`);
    assert.equal((await resumed.until('phase_awaited')).details.phase, 1);
    const cursors = [...socket.events, ...resumed.events].map((event) => event.cursor);
    assert.deepEqual(
      cursors,
      Array.from(cursors.keys(), (index) => index + 1),
    );
    resumed.close();
  });

  test('a long backlog comes in pages, and a gap is owned up to', async () => {
    const camp = await Camp.found(host, { 'online.backlog': 150 });
    await camp.ada.get('/api/character');
    const inputs = Array.from({ length: 200 }, (_, at) => ({
      do: 'put',
      person: 'dan',
      place: at % 2 ? 'mill' : 'yard',
    }));
    await camp.admin.ok('POST /api/inputs', { inputs: [...inputs, ...inputs] });
    await camp.ada.start(MINE);
    const socket = await camp.ada.listen('?after=0');
    await socket.until('venture_began');
    assert.deepEqual(
      socket.pages.map((page) => [page.events.length, page.missed]),
      [
        [100, true],
        [50, false],
      ],
    );
    socket.close();
  });

  test('sockets are few for each character, and end with their token', async () => {
    const camp = await Camp.found(host);
    await assert.rejects(camp.as('guess').listen(), /401/);
    const sockets = [];
    for (let count = 0; count < 4; count++) sockets.push(await camp.ada.listen());
    await assert.rejects(camp.ada.listen(), /409/);
    const talker = await camp.bo.listen();
    talker.say('hello');
    assert.equal(await talker.closed, 1008);
    await camp.admin.ok('DELETE /api/characters/ada/tokens');
    assert.deepEqual(await Promise.all(sockets.map((socket) => socket.closed)), Array(4).fill(4401));
  });
}
