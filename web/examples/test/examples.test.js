import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { init, load } from 'fateloom';

import { launch, serve, visit } from '../../tools/browser.js';

const [browser, server] = await Promise.all([launch(), serve(), init()]);
after(() => Promise.all([browser.close(), server.close()]));

function example(name, path, check) {
  test(name, async () => {
    const { page, errors } = await visit(browser, 'about:blank', { viewport: { width: 800, height: 800 } });
    await page.clock.install();
    await page.goto(`${server.url}/examples/${path}`);
    await check(page);
    assert.deepEqual(errors, []);
    await page.close();
  });
}

async function pause(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}

example('one script tag runs the town', 'script-tag.html', async (page) => {
  await page
    .getByText(/Monday 07:\d\d: .+ at /)
    .first()
    .waitFor();
});

example('townsfolk move about a Phaser scene, and say why', 'dist/townsfolk/', async (page) => {
  const canvas = page.locator('canvas');
  await canvas.waitFor();
  await page.clock.runFor(200);
  await pause(page);
  // All of the map but its clock.
  const pixels = () =>
    canvas.evaluate((it) =>
      it
        .getContext('2d')
        .getImageData(0, 36, 700, 560)
        .data.reduce((sum, byte, at) => (sum + byte * at) % 1e9),
    );
  const before = await pixels();
  await page.clock.runFor(3000);
  assert.notEqual(await pixels(), before);

  // People are the only things in full colour.
  const position = await canvas.evaluate((it) => {
    const { data } = it.getContext('2d').getImageData(0, 0, 700, 600);
    const isBright = (at) =>
      Math.max(...data.slice(at, at + 3)) === 255 && Math.min(...data.slice(at, at + 3)) < 140;
    for (let at = 0; ; at += 4)
      if (isBright(at)) return { x: (at / 4) % 700, y: Math.floor(at / 4 / 700) + 5 };
  });
  const corner = await canvas.boundingBox();
  await page.mouse.click(corner.x + position.x, corner.y + position.y);
  assert.match(await page.innerText('#caption'), /^\w+ \w+: /);
});

for (const [choice, greeting] of [
  ['Take the ham', /told me all about the ham/],
  ['Leave it be', /Sit down, stranger/],
]) {
  example(`an ink story hears of a deed by gossip: ${choice}`, 'dist/ink/', async (page) => {
    await page.getByRole('button', { name: choice }).click();
    assert.match(await page.innerText('#story'), greeting);
    assert.match(await page.innerText('#story'), /keep off the well water/);
  });
}

example(
  'forty townsfolk walk a tile game, see a theft, and go into its save file',
  'dist/tile-game/',
  async (page) => {
    await page.getByText('apples: 0').waitFor();
    await pause(page);
    const corner = await page.locator('canvas').boundingBox();
    const tap = ({ x, y }) => page.mouse.click(corner.x + x * 20 + 10, corner.y + y * 20 + 10);
    const press = (id) => page.dispatchEvent(`#${id}`, 'click');
    const save = async () => {
      await press('save');
      const { game, folk } = JSON.parse(await page.evaluate(() => localStorage.applegarth));
      return { game, tiles: new Map(folk.tiles), world: load(Buffer.from(folk.world, 'base64')) };
    };

    await page.clock.runFor(20_000);
    for (let apple = 0; apple < 3; apple++) await tap({ x: 7, y: 8 });
    const { game, tiles, world } = await save();
    assert.deepEqual([tiles.size, game.quests.pie, world.fact('pie_baked')], [40, 'done', true]);

    const pickers = world.place('orchard').people.filter((person) => person !== 'hero');
    assert.ok(pickers.length >= 4, `${pickers}`);
    for (const { x, y } of pickers.map((person) => tiles.get(person)))
      assert.ok(Math.abs(x - 4) <= 1 && Math.abs(y - 8) <= 1);

    const heard = new Set();
    for (const tile of tiles.values()) {
      await tap(tile);
      heard.add((await page.innerText('#said')).split('“')[1]);
    }
    assert.deepEqual([...heard].sort(), [
      'I know whose apples those are.”',
      'They say that you bake a fine pie.”',
    ]);

    await page.clock.runFor(5000);
    await press('load');
    assert.equal((await save()).world.hash(), world.hash());
  },
);
