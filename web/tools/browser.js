// Chromium and a file server on loopback, for the browser tests.

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';

import { chromium } from 'playwright-core';
import sirv from 'sirv';

export const WEB = join(import.meta.dirname, '..');
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** Starts the browser that `CHROMIUM` names, or else one on the path, or else Playwright's own. */
export function launch() {
  // The shell needs a fifth less CPU than the whole browser.
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap(
    (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const runs = (path) => spawnSync(path, ['--version']).status === 0;
  const executablePath = process.env.CHROMIUM ?? [...onPath, chromium.executablePath()].find(runs);
  if (!executablePath) throw new Error('no Chromium on the path; set CHROMIUM to one');
  return chromium.launch({ executablePath, args: QUIET });
}

/** Serves a folder on a free port. */
export async function serve(folder = WEB, port = 0) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Opens a page, and collects in `errors` whatever it throws or logs as one. */
export async function visit(browser, url, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  return { page, errors };
}
