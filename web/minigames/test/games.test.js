// Each game is played through with each kind of hand, and the native engine scores its trace again.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';

import { launch, PHONE, serve } from '../../tools/browser.js';
import { replay } from './oracle.js';
import { mouse, script, touch, typist } from './players.js';
import { Table } from './table.js';

const GAMES = 'rhythm spot fishing whack harvest sequence recipe steady price patience'.split(' ');
const DESK = { viewport: { width: 800, height: 480 } };

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
after(() => Promise.all([browser.close(), server.close()]));

async function playThrough(table, challenge, by, player, options) {
  await table.mount(challenge, options);
  await table.start(by);
  const events = script(challenge);
  for (const [index, event] of events.entries()) {
    // A few frames show that the scene can draw what it is given.
    if (index % 5 === 1) await table.draw(event.t);
    await player(table, event);
  }
  if (['down', 'move'].includes(events.at(-1).kind)) await player(table, { kind: 'up', t: 50_000 });
  const played = await table.finish(by);

  const { score, duration_ms, marks } = replay(challenge, played);
  assert.deepEqual(
    { score, duration_ms, marks },
    { score: played.score, duration_ms: played.duration_ms, marks: played.marks },
  );
  const idle = replay(challenge, { events: [] }).score;
  assert.ok(score > idle + 0.5, `${score} is not far above the ${idle} of doing nothing`);
  assert.deepEqual(table.errors, []);
}

describe('by touch, on a phone', () => {
  let table;
  before(async () => (table = await Table.open(browser, server, PHONE)));

  for (const game of GAMES) {
    test(game, () => playThrough(table, { game, seed: 7, band: 1 }, 'touch', touch));
  }
});

describe('at a desk', () => {
  let table;
  before(async () => (table = await Table.open(browser, server, DESK)));

  for (const game of GAMES) {
    const challenge = { game, seed: -41, band: 2, mage: true };
    test(`${game} by keys`, () => playThrough(table, challenge, 'keys', typist(game), { art: 'hunting' }));
  }
  // Between them, these aim, pick, hold and drag.
  for (const game of ['spot', 'recipe', 'steady']) {
    test(`${game} by mouse`, () => playThrough(table, { game, seed: 3, band: 2 }, 'mouse', mouse));
  }
});
