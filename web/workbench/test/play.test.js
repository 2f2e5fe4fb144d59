import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { init, load } from 'fateloom';

import { open, PHONE } from './bench.js';

await init();

test('a newcomer walks, talks, plays a minigame by the keys, and sees it settled', async (t) => {
  const user = await open(t);
  const { page } = user;
  await user.skip('hour', 'Monday 08:00');
  await user.goTo('Play');
  await user.press('Arrive');
  await user.field('Go to').selectOption('smithy');
  await user.press('Go');
  await user.waitUntil('Monday 08:03');
  await user.sees('Robin turned up', user.card('Lately'));
  await user.press('Talk to Bram Thorne');
  const first = page.getByRole('group', { name: 'What to say' }).getByRole('button').first();
  const asked = await first.innerText();
  await page.keyboard.press('Enter');
  await user.sees(`You: ${asked}`, page.getByRole('log'));
  await user.findsItUsable();

  await user.press('Try: Picking over scrap');
  await user.sees(/×0\.7\s*×1\.05\s*×1\.4/, page.getByRole('dialog'));
  await page.clock.install();
  await user.press('Play the minigame');
  await page.locator('[data-phase=intro]').waitFor();
  await user.press('Start');
  await page.clock.fastForward(2000);
  for (const key of 'qweasdzxc') await page.keyboard.press(key);
  while (!(await page.locator('[data-phase=result]').count())) await page.clock.fastForward(3000);
  await page.clock.fastForward(2000);
  await page.keyboard.press('Enter');

  const settlement = user.card('Settlement');
  await user.sees('Picking over scrap, settled on Monday 08:48', settlement);
  const { outcome } = load(readFileSync(await user.save())).venturer('you').latest;
  const [[, scrap]] = outcome.items;
  assert.ok(outcome.modifier < 1, 'so bad a game is worse than not playing');
  await user.sees(
    `at a modifier of ×${Number(outcome.modifier.toPrecision(3))}. It brought ${scrap} scrap.`,
    settlement,
  );
  await user.sees(new RegExp(`${outcome.figures[0].base}\\s*rolled[^]*modifier\\s*= ${scrap}`), settlement);
  await user.reload();
  await user.sees(`${scrap} scrap`, user.card('You'));
});

test('on a phone, a townsman is taken through an expedition and let go', async (t) => {
  const user = await open(t, PHONE);
  await user.goTo('Play');
  await user.pick('Take over', 'Bram Thorne');
  await user.sees('Bram Thorne', user.card('You'));
  await user.field('Go to').selectOption('gatehouse');
  await user.press('Go');
  await user.page.getByRole('button', { name: /^Try: Clearing out/ }).click();
  await user.findsItUsable();
  await user.press('Skip it, at ×1');
  await user.sees(/The dice rolled [\d.]+ of 100/, user.card('Settlement'));
  await user.card('The next phase').waitFor();
  await user.findsItUsable();
  await user.press('Give it up');
  await user.sees('Abandoned');
  const saved = async () => load(readFileSync(await user.save()));
  assert.equal((await saved()).venturer('bram_thorne').passive, false, 'a skipped game is only that one');
  await user.press('Stop playing');
  await user.sees('Step into the world');
  assert.equal((await saved()).describe('bram_thorne').player, false);
});
