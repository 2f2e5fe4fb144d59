// What a stranger gets: the tarballs, in a fresh Vite project outside the checkout.

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { launch, PHONE, serve, visit, WEB } from '../tools/browser.js';
import { native, scratch } from '../tools/native.js';
import { workbench } from '../tools/workbench.js';

const project = scratch();
const run = (command, cwd = project) => execSync(command, { cwd, encoding: 'utf8' });
const tested = (name) =>
  `${name}@${JSON.parse(readFileSync(join(WEB, 'node_modules', name, 'package.json'))).version}`;

cpSync(join(import.meta.dirname, 'project'), project, { recursive: true });
const packed = JSON.parse(
  run(`npm pack --json -w fateloom -w minigames --pack-destination "${project}"`, WEB),
);
const packages = [
  ...packed.map(({ filename }) => `./${filename}`),
  ...['vite', 'phaser', 'typescript'].map(tested),
];
run(`npm install --prefer-offline --ignore-scripts --no-audit --no-fund ${packages.join(' ')}`);

const vite = await import(pathToFileURL(join(project, 'node_modules/vite/dist/node/index.js')));
const config = { root: project, logLevel: 'error' };
const { hash } = native('run', '--days', 0.5);
const browser = await launch();
after(() => browser.close());

async function check(url) {
  const { page, errors } = await visit(browser, url, PHONE);
  await page.locator('#game canvas').waitFor({ timeout: 90_000 });
  assert.equal(await page.innerText('#hash'), hash);
  assert.deepEqual(errors, []);
  await page.close();
}

test('their types catch mistakes, and need nothing else', () => {
  assert.equal(run('npx tsc || true'), '');
});

test("they run under Vite's dev server", async () => {
  const server = await (await vite.createServer({ ...config, server: { host: '127.0.0.1' } })).listen();
  await check(server.resolvedUrls.local[0]).finally(() => server.close());
});

test("they run from Vite's build", async () => {
  await vite.build(config);
  const server = await serve(join(project, 'dist'));
  await check(server.url).finally(server.close);
});

test('the workbench that they carry runs the town', async (t) => {
  const { url, stop } = await workbench([], join(project, 'node_modules/.bin/fateloom'));
  t.after(stop);
  const { page, errors } = await visit(browser, url);
  await page.locator('.overheard q').first().waitFor({ timeout: 90_000 });
  assert.deepEqual(errors, []);
  await page.close();
});
