// What a host and a player can count on, whichever game it is.

import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';

import { launch, PHONE, serve, visit } from '../../tools/browser.js';
import { defaultTexts } from '../dist/index.js';
import { replay } from './oracle.js';
import { script, touch } from './players.js';
import { Table } from './table.js';

const deal = (game) => ({ game, seed: 7, band: 0 });
const MIDDLE = { x: 300, y: 300 };

let browser, server, table;
before(async () => {
  [browser, server] = await Promise.all([launch(), serve()]);
  table = await Table.open(browser, server, { ...PHONE, deviceScaleFactor: 2 });
});
afterEach(async () => {
  await table.run('window.leaving?.abort(), window.ending');
  assert.deepEqual(table.errors, []);
});
after(() => Promise.all([browser.close(), server.close()]));

async function begin(game, options) {
  await table.mount(deal(game), options);
  await table.start('keys');
}

/** The trace, as `kind@t` for each event. */
async function finish() {
  const { events } = await table.finish('keys');
  return events.map(({ kind, t }) => `${kind}@${t}`).join(' ');
}

const mounted = () => table.run(`document.querySelector('#table').childElementCount`);

test('a bad challenge or option is an Error that names it, and leaves nothing behind', async () => {
  for (const [challenge, options, message] of [
    [{ ...deal('chess') }, {}, /challenge\.game: .*`chess`.*`rhythm`/],
    [{ ...deal('spot'), band: 7 }, {}, /challenge\.band: a band runs from 0 to 6, not 7/],
    [{ ...deal('spot'), seed: 2 ** 31 }, {}, /challenge\.seed: .*2147483648/],
    [{ ...deal('spot'), seed: '7' }, {}, /challenge\.seed: .*string/],
    [{ ...deal('spot'), mage: 1 }, {}, /challenge\.mage: /],
    [{ game: 'spot', band: 0 }, {}, /challenge: missing field `seed`/],
    [undefined, {}, /a challenge is an object/],
    [['spot', 7, 0], {}, /a challenge is an object/],
    [deal('spot'), { reduceMotion: true }, /options\.reduceMotion: unknown option.*`reducedMotion`/],
    [deal('spot'), { art: 'mining' }, /options\.art: .*"mining"/],
    [deal('spot'), { texts: { begin: 'Los' } }, /options\.texts: there is no text `begin`/],
    [deal('spot'), { texts: { start: 1 } }, /options\.texts: `start` must be a string/],
  ]) {
    await table.mount(challenge, options);
    assert.match((await table.run('ending')).error, message);
    assert.equal(await mounted(), 0);
  }
  assert.match(
    await table.run(`play(null, ${JSON.stringify(deal('spot'))}).catch(String)`),
    /needs an element/,
  );
});

test('an abort rejects with its reason, but keeps a game that was finished', async () => {
  const early = `play(document.body, ${JSON.stringify(deal('spot'))}, { signal: AbortSignal.abort() })`;
  assert.match(await table.run(`${early}.catch(String)`), /^AbortError/);

  await begin('whack');
  await table.draw(3000);
  assert.deepEqual(await table.run(`leaving.abort(new Error('ambush')), ending`), { error: 'Error: ambush' });
  assert.equal(await mounted(), 0);

  await begin('whack');
  await table.draw(16_000);
  assert.equal((await table.run('leaving.abort(), ending')).duration_ms, 16_000);
});

test('a game ends when its element leaves the document', async () => {
  await begin('whack');
  const ending = await table.run(`{
    const element = document.querySelector('#table');
    element.remove();
    clock.frame();
    document.body.prepend(element);
    ending;
  }`);
  assert.match(ending.error, /^AbortError: .*left the document/);
});

test('many mounts leave no frames or listeners, and give the focus back', async () => {
  const listeners = async () => {
    const count = async (expression) => {
      const { result } = await table.devtools.send('Runtime.evaluate', { expression });
      return (await table.devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId }))
        .listeners.length;
    };
    return [await count('window'), await count('document')];
  };
  await table.run(`clock.frame(), document.querySelector('#other').focus()`);
  const atFirst = await listeners();
  for (const game of ['price', 'spot', 'price', 'steady']) {
    await begin(game);
    await table.run('leaving.abort(), ending');
  }
  assert.equal(await table.run('clock.frame(), clock.waiting.size'), 0);
  assert.deepEqual(await listeners(), atFirst);
  assert.equal(await mounted(), 0);
  assert.equal(await table.run('document.activeElement.id'), 'other');
});

test('an input has the time of its event, not of its handling, and none counts before the start', async () => {
  await begin('rhythm');
  await touch(table, { kind: 'tap', t: -1, ...MIDDLE });
  await table.run('clock.lag = 90');
  await touch(table, { kind: 'tap', t: 2090, ...MIDDLE });
  await table.run('clock.lag = 0');
  assert.equal(await finish(), 'down@2000 up@2000');
});

test('a repeating key is one press, is kept from the host, and does not dismiss the result', async () => {
  const { keyboard } = table.page;
  await begin('rhythm');
  await table.run(`window.heard = 0, document.body.onkeydown = () => heard++, 0`);
  for (const t of [2000, 2500, 3000]) {
    await table.at(t);
    await keyboard.down('Enter');
  }
  await table.draw(50_000);
  await table.at(55_000);
  await keyboard.down('Enter');
  await keyboard.up('Enter');
  assert.equal(await table.phase(), 'result');
  assert.equal(await table.run('heard'), 0);
  assert.equal(await finish(), 'down@2000 up@2000');
});

test('a second finger taps in a game of taps, and is ignored in a hold', async () => {
  const [first, second] = [
    { ...MIDDLE, id: 0 },
    { x: 100, y: 100, id: 1 },
  ];
  for (const [game, trace] of [
    ['rhythm', 'down@500 up@500 down@600 up@600'],
    ['patience', 'down@500 up@800'],
  ]) {
    await begin(game);
    for (const [t, type, ...fingers] of [
      [500, 'touchStart', first],
      [600, 'touchStart', first, second],
      [700, 'touchEnd', second],
      [800, 'touchEnd'],
    ]) {
      await table.at(t);
      await table.touch(type, ...fingers);
    }
    assert.equal(await finish(), trace);
  }
});

test('a hold may begin in the count-in, and ends with a cancelled touch, lost capture or lost focus', async () => {
  const { keyboard, mouse } = table.page;
  await begin('patience');
  await touch(table, { kind: 'down', t: -300, ...MIDDLE });
  await table.at(500);
  await table.touch('touchCancel');

  await table.at(600);
  await mouse.move(180, 200);
  await mouse.down();
  await mouse.move(181, 200);
  await table.at(700);
  await table.read('root', 'releasePointerCapture(1)');
  await mouse.move(182, 200);

  await table.at(800);
  await mouse.up();
  await keyboard.down('Space');
  await table.at(900);
  await table.run(`document.querySelector('#other').focus()`);
  await table.at(1000);
  await keyboard.up('Space');
  assert.equal(await finish(), 'down@0 up@500 down@600 up@700 down@800 up@900');
});

test('a hidden tab lets go and stops the clock, which goes on after a new count', async () => {
  await begin('patience');
  await touch(table, { kind: 'down', t: 500, ...MIDDLE });
  await table.at(900);
  // A headless page is never hidden.
  await table.run(`
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;`);
  await table.touch('touchEnd');
  await table.draw(200_000);
  assert.equal(await table.read('message'), defaultTexts.paused);
  await table.start('keys', 900);
  await table.draw(100);
  assert.equal(await table.read('count'), '2');
  await touch(table, { kind: 'tap', t: 1000, ...MIDDLE });
  assert.equal(await finish(), 'down@500 up@900 down@1000 up@1000');
});

test('reduced motion stills all ornament, by the device or by the option', async () => {
  const moves = async (options) => {
    await table.mount(deal('fishing'), options);
    const picture = await table.read('canvas', 'toDataURL("image/jpeg")');
    await table.run('clock.now += 130, clock.frame()');
    const drawn = picture !== (await table.read('canvas', 'toDataURL("image/jpeg")'));
    await table.start('keys');
    const animation = await table.read('count', 'computedStyleMap().get("animation-name").value');
    await table.run('leaving.abort(), ending');
    return [drawn, animation !== 'none'];
  };
  assert.deepEqual(await moves({}), [true, true]);
  assert.deepEqual(await moves({ reducedMotion: true }), [false, false]);
  await table.page.emulateMedia({ reducedMotion: 'reduce' });
  assert.deepEqual(await moves({}), [false, false]);
  await table.page.emulateMedia({ reducedMotion: null });
});

test('a screen reader is given the instruction and the result, in the words of the host', async () => {
  const button = async () => {
    const { nodes } = await table.devtools.send('Accessibility.getFullAXTree');
    const focused = ({ properties = [] }) => properties.some(({ name }) => name === 'focused');
    const { name, description } = nodes.find((node) => node.role.value === 'button' && focused(node));
    return `${name.value}: ${description.value}`;
  };
  const challenge = deal('spot');
  const texts = {
    start: '<b>Los</b>',
    'spot.instruction': '<img src=x> & Co',
    'result.score': '{percent} v. H.',
  };
  await table.mount(challenge, { texts });
  assert.match(await button(), /^<b>Los<\/b>: <img src=x> & Co/);
  await table.start('keys');
  const events = script(challenge, 1).slice(0, 3);
  for (const event of events) await touch(table, event);
  await table.draw(50_000);
  assert.match(
    await button(),
    /^Continue: 50 v\. H\. Not bad Perfect 3 · Good 0 · Fair 0\sMissed 3 · Slips 0$/,
  );
  assert.equal(replay(challenge, await table.finish('keys')).score, 0.5);
});

test('the field fits its element, with a pixel for each of the screen', async () => {
  await table.mount(deal('price'));
  assert.deepEqual(
    [await table.read('canvas', 'clientWidth'), await table.read('canvas', 'width')],
    [360, 720],
  );
  await table.run(`new Promise((resolve) => {
    const element = document.querySelector('#table');
    element.style.height = '200px';
    new ResizeObserver(() => setTimeout(() => resolve(clock.frame()))).observe(element);
  })`);
  assert.deepEqual(
    [await table.read('canvas', 'clientWidth'), await table.read('canvas', 'width')],
    [200, 400],
  );
  await table.run(`document.querySelector('#table').style.height = ''`);
});

test('the arcade starts a game on the real clock', async () => {
  const { page, errors } = await visit(browser, `${server.url}/minigames/arcade.html`, PHONE);
  await page.getByRole('button', { name: 'Angling' }).tap();
  await page.getByRole('button', { name: 'Start' }).tap();
  await page.locator('[data-phase=play]').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Angling' }).waitFor();
  assert.deepEqual(errors, []);
  await page.close();
});
