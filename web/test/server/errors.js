// Each row of the table of errors in docs/server.md, in its order. Most requests here have a later fault too, which
// must not be the one that is reported.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { ACTION, Camp, DAY, MINE, MINUTE, RESULT, SECOND, SESSION, trace, TREK } from './camp.js';

const PASSIVE = 'PUT /api/character/passive-mode';
const ORDER = { ...MINE, activity_ref_id: 'order:1' };
const post = (camp, minutes) => camp.admin.ok('POST /api/orders', { venture: 'mine', minutes });
const altered = (token, at) =>
  token.slice(0, at) + (token.at(at) === 'A' ? 'B' : 'A') + token.slice(at).slice(1);
const picks = (...times) => times.map((t) => ({ t, kind: 'pick', i: 0 }));

export function errors(host) {
  test('401 unauthorized', async () => {
    const [camp, other] = [await Camp.found(host), await Camp.found(host)];
    for (const token of [
      undefined,
      'guess',
      altered(camp.ada.token, -3),
      other.ada.token,
      camp.admin.token,
    ]) {
      for (const line of [SESSION, RESULT, ACTION, PASSIVE])
        await camp.as(token).refused('401 unauthorized', line, '{');
    }
    await camp.ada.refused('401 unauthorized', 'POST /api/characters', { id: 'eve' });
    await new Camp(host).as('guess').refused('401 unauthorized', 'PUT ', {});
  });

  for (const [line, most] of [
    [SESSION, 20],
    [RESULT, 30],
  ]) {
    test(`429 rate_limited, over ${most} a minute`, async () => {
      const camp = await Camp.found(host);
      await camp.ada.refused('400 invalid_request', line, '{');
      camp.now += 45 * SECOND;
      for (let count = 1; count < most; count++) await camp.ada.refused('400 invalid_request', line, '{');
      assert.equal((await camp.ada.send(line, '{')).headers.get('Retry-After'), '15');
      await camp.bo.refused('400 invalid_request', line, '{');

      camp.now += 15 * SECOND - 1;
      await camp.ada.refused('429 rate_limited', line, '{');
      camp.now += 1;
      await camp.ada.refused('400 invalid_request', line, '{');
      await camp.ada.refused('429 rate_limited', line, '{');
    });
  }

  test('400 invalid_request', async () => {
    const { ada } = await Camp.found(host);
    const padded = (bytes) => JSON.stringify(MINE).padEnd(bytes);
    const malformed = [
      '{"activity_type": ',
      '[]',
      '{}',
      new Uint8Array([255]),
      '['.repeat(9999),
      padded(2 ** 18 + 1),
    ];
    for (const line of [SESSION, RESULT, ACTION, PASSIVE]) {
      for (const body of malformed) await ada.refused('400 invalid_request', line, body);
    }
    await ada.ok(SESSION, padded(2 ** 18));
    for (const line of [SESSION, ACTION]) {
      await ada.refused('400 invalid_request', line, { ...MINE, activity_type: 'mining', result_token: 'x' });
    }
    const { message } = await ada.refused('400 invalid_request', RESULT, {
      token: 'x',
      events: picks(1, 'soon'),
    });
    assert.match(message, /^events\[1\]: `t`/);
    await ada.refused('400 invalid_request', RESULT, { token: 'x', score: 1 });
  });

  test('401 invalid_token', async () => {
    const [camp, other] = [await Camp.found(host), await Camp.found(host)];
    const [{ result_token }, { token }] = [await camp.bo.earn(MINE), await camp.bo.ok(SESSION, TREK)];
    const foreign = await other.ada.earn(MINE);
    for (const bad of ['', 'a.b', altered(token, 9), altered(token, -5), result_token]) {
      await camp.ada.refused('401 invalid_token', RESULT, { token: bad, events: [] });
    }
    for (const bad of [altered(result_token, 9), token, foreign.result_token]) {
      await camp.ada.refused('401 invalid_token', ACTION, { ...ORDER, result_token: bad });
    }
  });

  test('403 character_mismatch', async () => {
    const { ada, bo } = await Camp.found(host);
    const session = await ada.ok(SESSION, MINE);
    const action = await ada.earn(MINE);
    const { id } = await ada.ok(ACTION, action);
    await bo.refused('403 character_mismatch', RESULT, trace(session));
    await bo.refused('403 character_mismatch', ACTION, action);
    for (const method of ['GET', 'DELETE'])
      await bo.refused('403 character_mismatch', `${method} /api/activities/${id}`);
  });

  test('404 activity_not_found', async () => {
    const camp = await Camp.found(host);
    await post(camp, 5);
    await camp.bo.ok(PASSIVE, { enabled: true });
    camp.now += 5 * MINUTE;
    for (const activity_ref_id of ['quarry', 'trek', 'order:9', 'order:1']) {
      for (const who of [camp.ada, camp.bo])
        await who.refused('404 activity_not_found', SESSION, { ...MINE, activity_ref_id });
    }
  });

  test('410 board_order_expired', async () => {
    const camp = await Camp.found(host);
    await post(camp, 1);
    const action = await camp.ada.earn(ORDER);
    camp.now += 20 * SECOND;
    await camp.ada.refused('410 board_order_expired', ACTION, action);
    await camp.ada.refused('410 board_order_expired', ACTION, ORDER);
  });

  test('409 activity_unavailable, which spends nothing', async () => {
    const camp = await Camp.found(host);
    await post(camp, 60);
    const [first, second] = [await camp.ada.earn(ORDER), await camp.bo.earn(ORDER)];
    const { id } = await camp.ada.ok(ACTION, first);
    await camp.bo.refused('409 activity_unavailable', SESSION, ORDER);
    await camp.bo.refused('409 activity_unavailable', ACTION, second);
    assert.equal((await camp.ada.refused('409 activity_unavailable', ACTION, first)).activity, id);

    await camp.ada.ok(`DELETE /api/activities/${id}`);
    await camp.bo.ok(ACTION, second);
    const party = await camp.ada.start(TREK);
    await (
      await camp.join('cy')
    ).refused('409 activity_unavailable', `POST /api/parties/${party.id}/members`);
  });

  test('409 token_used', async () => {
    const camp = await Camp.found(host);
    const result = trace(await camp.ada.ok(SESSION, MINE));
    camp.now += 16 * SECOND;
    const replies = await Promise.all(Array.from({ length: 8 }, () => camp.ada.send(RESULT, result)));
    assert.deepEqual(replies.map(({ reply }) => reply.error).sort(), [
      ...Array(7).fill('token_used'),
      undefined,
    ]);

    const action = { ...MINE, result_token: replies.find(({ status }) => status === 200).reply.result_token };
    const { id } = await camp.ada.ok(ACTION, action);
    await camp.pass(2 * DAY);
    await camp.ada.refused('409 token_used', RESULT, result);
    assert.equal((await camp.ada.refused('409 token_used', ACTION, action)).activity, id);
    assert.equal(await camp.held('ada', 'ore'), 14);
  });

  test('410 session_expired', async () => {
    const camp = await Camp.found(host);
    const [early, late] = [await camp.ada.ok(SESSION, MINE), await camp.bo.ok(SESSION, MINE)];
    camp.now += 300 * SECOND - 1;
    await camp.ada.ok(RESULT, trace(early));
    for (const wait of [1, 2 * DAY]) {
      await camp.pass(wait);
      await camp.bo.refused('410 session_expired', RESULT, { token: late.token, events: picks(9, 8) });
    }
    assert.notEqual((await camp.bo.ok(SESSION, MINE)).token, late.token);
  });

  test('422 invalid_trace, invalid_duration and implausible_input, which leave the session open', async () => {
    const camp = await Camp.found(host);
    const session = await camp.ada.ok(SESSION, MINE);
    const refused = (name, events) =>
      camp.ada.refused(`422 ${name}`, RESULT, { token: session.token, events });
    const mashing = picks(...Array(21).keys());
    await refused('invalid_trace', [...mashing, ...picks(99_000, 98_000)]);
    await refused('invalid_trace', [{ t: 1, kind: 'up' }]);
    await refused('invalid_trace', [{ t: 1, kind: 'down', x: 601, y: 0 }]);
    await refused('invalid_trace', Array(4001).fill({ t: 1, kind: 'pick', i: 0 }));
    await refused('invalid_duration', [...mashing, ...picks(16_001)]);
    // Whack lasts 16 seconds, and a result has one of grace.
    camp.now += 15 * SECOND - 1;
    await refused('invalid_duration', trace(session).events);
    await refused('invalid_duration', mashing);
    camp.now += 1;
    await refused('implausible_input', mashing);
    assert.equal((await camp.ada.ok(RESULT, { ...trace(session), score: 0 })).modifier, 1.4);
  });

  test('409 minigame_required', async () => {
    const camp = await Camp.found(host);
    const action = await camp.ada.earn(MINE);
    await camp.ada.refused('409 minigame_required', ACTION, MINE);
    await camp.ada.refused('409 minigame_required', ACTION, { ...action, activity_ref_id: 'pan' });
    await camp.bo.ok(PASSIVE, { enabled: true });
    await camp.bo.refused('409 minigame_required', ACTION, MINE);
    camp.now += 300 * SECOND;
    await camp.ada.refused('409 minigame_required', ACTION, action);
  });

  test('409 minigame_required, for the result of another phase', async () => {
    const camp = await Camp.found(host, { 'online.rate': 60 });
    const { id } = await camp.ada.start(TREK);
    camp.now += 10 * SECOND;
    const second = await camp.ada.earn(TREK);
    await camp.ada.ok(`DELETE /api/activities/${id}`);
    await camp.ada.refused('409 minigame_required', ACTION, second);
  });

  test('409 minigame_pending', async () => {
    const camp = await Camp.found(host);
    await camp.ada.ok(SESSION, MINE);
    await camp.ada.refused('409 minigame_pending', PASSIVE, { enabled: true });
    const action = await camp.ada.earn(MINE);
    await camp.ada.refused('409 minigame_pending', PASSIVE, { enabled: true });
    await camp.ada.ok(ACTION, action);
    await camp.ada.ok(PASSIVE, { enabled: true });
  });
}
