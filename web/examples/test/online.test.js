// The online example in Chromium, against a real server whose clock the test moves.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { Admin } from 'fateloom/client';
import { preview } from 'vite';

import { launch, PHONE, visit } from '../../tools/browser.js';
import { ADMIN, Native } from '../../tools/hosts.js';

const host = await new Native({ testClock: true, cors: '*', flags: ['--seed', 'example'] }).start();
Object.assign(process.env, { FATELOOM_URL: host.url, FATELOOM_ADMIN_KEY: ADMIN });
const site = await preview({
  root: join(import.meta.dirname, '..'),
  preview: { host: '127.0.0.1', port: 0 },
  logLevel: 'error',
});
const browser = await launch();
after(() => Promise.all([browser.close(), site.close(), host.stop()]));

let now = 0;
const timed = (url, init) => (init.headers.set('Fateloom-Now', now), fetch(url, init));
const admin = new Admin({ url: host.url, world: 'example', token: ADMIN, fetch: timed });
const pass = (seconds) => ((now += seconds * 1000), admin.status());

async function logIn(name, password = 'open sesame') {
  const { page, errors } = await visit(browser, 'about:blank', PHONE);
  await page.clock.install();
  await page.goto(`${site.resolvedUrls.local[0]}online/`);
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Log in' }).tap();
  return { page, errors };
}

/** Plays badly, but with real keys. Gives the result that the server made of it. */
async function play(page, choice) {
  await choice.tap();
  const [root, button] = ['#root', '#button'].map((id) => page.locator(`#game ${id}`));
  await button.click();
  await page.clock.fastForward(4000);
  await page.keyboard.press('Space');
  await Promise.all([page.clock.fastForward(60_000), pass(46)]);
  await root.and(page.locator('[data-phase=result]')).waitFor();
  await page.clock.fastForward(2000);
  const [result] = await Promise.all([
    page.waitForResponse('**/api/minigame/result'),
    page.waitForResponse('**/api/activities'),
    button.click(),
  ]);
  return result.json();
}

test('a newcomer goes from an offer, through its minigame, to a settled reward', async () => {
  const { page, errors } = await logIn('<i>Ada</i>');
  const { modifier } = await play(page, page.getByRole('button', { name: 'picking over scrap' }));
  await page
    .getByRole('status')
    .filter({ hasText: `× ${modifier}` })
    .waitFor();
  await pass(60);
  await page.locator('#purse', { hasText: /^<i>Ada<\/i> has 20 coins, \d+ scrap\.$/ }).waitFor();
  assert.match(await page.innerText('#news'), /scrap/);
  assert.deepEqual(errors, []);
  await page.close();

  const impostor = await logIn('<i>Ada</i>', 'guess');
  await impostor.page.getByText('That is not the password.').waitFor();
  await impostor.page.close();
});

test('two browsers share an expedition, phase by phase', async () => {
  const [bo, cy] = [await logIn('Bo'), await logIn('Cy')];
  await cy.page.locator('#purse', { hasText: 'Cy' }).waitFor();
  await bo.page.getByRole('button', { name: 'clearing out a wolves' }).tap();
  await bo.page.getByText('Bo: ready for').waitFor();
  await cy.page.clock.fastForward(5000);
  await cy.page.getByRole('button', { name: /^Bo: / }).tap();
  await bo.page.getByText('Bo and Cy: ready for').waitFor();

  const means = [];
  for (const phase of [1, 2]) {
    const turn = ({ page }) => play(page, page.getByRole('button', { name: `Play phase ${phase}` }));
    const first = await turn(bo);
    await bo.page.getByText('Waiting for Cy to play.').waitFor();
    means.push((first.modifier + (await turn(cy)).modifier) / 2);
    await pass(90);
  }
  const { status, phases } = await admin.activity({ id: 2 });
  assert.deepEqual([status, phases.map(({ modifier }) => modifier)], ['settled', means]);
  for (const { page, errors } of [bo, cy]) {
    await page.getByRole('region', { name: 'Work alone' }).waitFor();
    assert.match(await page.innerText('#news li'), /^Bo and Cy /);
    assert.deepEqual(errors, []);
  }
});
