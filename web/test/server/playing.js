// From a session to a settlement: alone, passive, in a party and from the board.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { replay } from 'fateloom';

import { ACTION, Camp, DAY, MINE, MINUTE, RESULT, SECOND, SESSION, trace, TREK } from './camp.js';

const PASSIVE = 'PUT /api/character/passive-mode';

export function playing(host) {
  test('a trace is scored, and its activity settles on time while its player is away and safe', async () => {
    const camp = await Camp.found(host);
    const session = await camp.ada.ok(SESSION, { ...MINE, unknown: 1 });
    assert.deepEqual(await camp.ada.ok(SESSION, MINE), session);
    const claims = JSON.parse(Buffer.from(session.token.split('.')[0], 'base64url'));
    assert.deepEqual(
      [claims.kind, claims.character_id, claims.expires_at - claims.issued_at],
      ['session', 'ada', 300],
    );
    assert.match(claims.jti, /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/);

    camp.now += 20 * SECOND;
    const played = trace(session, 0.5);
    const result = await camp.ada.ok(RESULT, played);
    assert.equal(result.score, replay({ game: 'whack', seed: session.seed, band: 0 }, played).score);
    assert.equal(result.modifier, (7000 + 7 * Math.round(result.score * 1000)) / 10_000);
    assert.deepEqual(await camp.ada.ok(SESSION, MINE), result);
    assert.deepEqual((await camp.admin.get('/api/characters/ada/traces')).traces[0].events, played.events);

    const { id, due_ms } = await camp.ada.ok(ACTION, { ...MINE, result_token: result.result_token });
    assert.equal(due_ms, camp.now + 10 * MINUTE);
    assert.equal((await camp.pass(10 * MINUTE - 1)).online, 0);
    await camp.admin.ok('POST /api/inputs', { inputs: [{ do: 'adjust', person: 'ada', health: -999 }] });
    assert.equal(await camp.held('ada', 'ore'), 0);
    await camp.pass(1);
    const ore = Math.floor(10 * result.modifier + 0.5);
    assert.equal(await camp.held('ada', 'ore'), ore);
    const { status, modifier, outcome } = await camp.ada.get(`/api/activities/${id}`);
    assert.deepEqual([status, modifier, outcome.items], ['settled', result.modifier, [['ore', ore]]]);
    assert.equal((await camp.ada.get('/api/character')).status, 'active');
    assert.deepEqual(
      (await camp.ada.get('/api/activities')).activities.map((it) => it.id),
      [id],
    );
  });

  test('in score mode a score is clamped, and the least duration still holds', async () => {
    const camp = await Camp.found(host, { 'activities.verify': 'score' });
    const [high, low] = [await camp.ada.ok(SESSION, MINE), await camp.bo.ok(SESSION, MINE)];
    await camp.ada.refused('422 invalid_duration', RESULT, { token: high.token, score: 1 });
    camp.now += 16 * SECOND;
    await camp.ada.refused('400 invalid_request', RESULT, { token: high.token, score: '1' });
    assert.equal((await camp.ada.ok(RESULT, { token: high.token, score: 7 })).modifier, 1.4);
    assert.equal((await camp.bo.ok(RESULT, { token: low.token, score: -1 })).modifier, 0.7);
  });

  test('Passive Mode plays nothing, and an activity with no minigame takes no result', async () => {
    const camp = await Camp.found(host);
    await camp.ada.ok(PASSIVE, { enabled: true });
    const { passive, score, modifier, result_token } = await camp.ada.ok(SESSION, MINE);
    assert.deepEqual([passive, score, modifier], [true, 0.5, 1]);
    assert.equal((await camp.ada.ok(ACTION, { ...MINE, result_token })).modifier, 1);
    assert.equal((await camp.bo.ok('POST /api/odds', { ...MINE, score: 1 })).yields[0].mean, 14);
    assert.equal(
      (await camp.bo.ok(ACTION, { activity_type: 'chore', activity_ref_id: 'sweep' })).status,
      'running',
    );
  });

  test('a leaderboard has each best, ties to the earlier, and nobody passive', async () => {
    const camp = await Camp.found(host, { 'activities.verify': 'score' });
    const [cy, di] = [await camp.join('cy'), await camp.join('di', { skills: { mining: 30 } })];
    for (const [who, score] of [
      [cy, 0.2],
      [camp.bo, 0.9],
      [camp.ada, 0.9],
      [cy, 0.5],
      [camp.bo, 0.9],
      [di, 1],
      [cy, 0.1],
    ]) {
      const { token } = await who.ok(SESSION, MINE);
      camp.now += 16 * SECOND;
      await who.ok(RESULT, { token, score });
      camp.now += 300 * SECOND;
    }
    const board = async (query) =>
      (await cy.get(`/api/minigame/leaderboard/whack${query}`)).entries.map(
        (it) => `${it.character} ${it.score}`,
      );
    assert.deepEqual(await board(''), ['di 1', 'bo 0.9', 'ada 0.9', 'cy 0.5']);
    assert.deepEqual(await board('?band=2'), ['di 1']);
    await camp.bo.ok(PASSIVE, { enabled: true });
    await camp.bo.ok(SESSION, MINE);
    assert.deepEqual(await board('?band=0'), ['ada 0.9', 'cy 0.5']);
    camp.now += 300 * SECOND;
    await camp.bo.ok(PASSIVE, { enabled: false });
    assert.equal((await board('?band=0'))[0], 'bo 0.9');
    await cy.refused('400 invalid_request', 'GET /api/minigame/leaderboard/whack?band=7');
    await cy.refused('400 invalid_request', 'GET /api/minigame/leaderboard/darts');
  });

  test('a party waits for each member, takes their mean, and gives up on the silent after a day', async () => {
    const camp = await Camp.found(host);
    const [cy, di] = [await camp.join('cy'), await camp.join('di')];
    await cy.ok(PASSIVE, { enabled: true });
    const { id } = await camp.ada.ok('POST /api/parties', TREK);
    assert.deepEqual(
      (await camp.bo.get('/api/parties')).activities.map((it) => it.id),
      [id],
    );
    for (const who of [camp.bo, cy, di]) await who.ok(`POST /api/parties/${id}/members`);
    await di.ok(`DELETE /api/parties/${id}/members`);
    await camp.bo.ok('DELETE /api/presence');

    const waiting = await camp.ada.start(TREK);
    assert.deepEqual(
      waiting.members.map((it) => [it.id, it.awaited]),
      [
        ['ada', false],
        ['bo', true],
        ['cy', false],
      ],
    );
    assert.equal((await camp.bo.start(TREK)).modifier, 1.2667); // (1.4 + 1.4 + 1) / 3
    await camp.pass(10 * MINUTE);
    assert.equal((await camp.bo.get('/api/offers')).offers[0].phase, 1);
    await camp.ada.start(TREK);
    await camp.pass(DAY + 10 * MINUTE);

    const { status, phases, outcome } = await cy.get(`/api/activities/${id}`);
    assert.deepEqual([status, phases.map((it) => it.modifier)], ['settled', [1.2667, 1.0333]]);
    const shares = await Promise.all(['ada', 'bo', 'cy', 'di'].map((who) => camp.held(who, 'pelt')));
    assert.deepEqual([shares[0] + shares[1] + shares[2], shares[3]], [outcome.items[0][1], 0]);
  });

  test('an order holds its reward, and pays it or gives it back', async () => {
    const camp = await Camp.found(host);
    const order = { venture: 'mine', reward: 4, minutes: 60 };
    await camp.ada.refused('409 not_possible', 'POST /api/orders', order);
    await camp.admin.ok('POST /api/characters/ada/grants', { money: 12 });
    const posted = [];
    for (let count = 0; count < 3; count++) posted.push(await camp.ada.ok('POST /api/orders', order));
    for (const activity_ref_id of ['order:1', 'order:01'])
      await camp.ada.refused('409 activity_unavailable', SESSION, { ...MINE, activity_ref_id });
    await camp.bo.refused('403 character_mismatch', `DELETE /api/orders/${posted[1].id}`);
    await camp.ada.ok(`DELETE /api/orders/${posted[1].id}`);
    await camp.bo.start({ ...MINE, activity_ref_id: posted[0].activity_ref_id });
    await camp.pass(60 * MINUTE);

    assert.deepEqual(
      (await camp.bo.get('/api/orders')).orders.map((it) => it.status),
      ['filled', 'cancelled', 'expired'],
    );
    const held = [
      ['ada', 'money'],
      ['ada', 'ore'],
      ['bo', 'money'],
      ['bo', 'ore'],
    ].map((it) => camp.held(...it));
    assert.deepEqual(await Promise.all(held), [8, 14, 4, 0]);
  });

  test('a request that is sent again under its key is answered again, and done once', async () => {
    const camp = await Camp.found(host);
    const [action, key] = [await camp.ada.earn(MINE), { 'Idempotency-Key': 'first' }];
    assert.deepEqual(await camp.ada.ok(ACTION, action, key), await camp.ada.ok(ACTION, action, key));
    await camp.ada.refused('422 key_reused', SESSION, MINE, key);
    await camp.bo.ok(SESSION, MINE, key);
    for (let count = 0; count < 2; count++)
      await camp.admin.ok('POST /api/characters/bo/grants', { money: 5 }, key);
    assert.equal(await camp.held('bo', 'money'), 5);
  });
}
