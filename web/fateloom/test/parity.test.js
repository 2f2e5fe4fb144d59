// The promise: one pack, seed and list of inputs give one run, natively, in Node and in a browser, and a save from
// any of them goes on alike in the others.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { launch, serve, visit } from '../../tools/browser.js';
import { native, scratch } from '../../tools/native.js';
import { END, PEOPLE, resume, run, SAVED_AT, SEED } from './parity/run.js';

const INPUTS = join(import.meta.dirname, 'parity/inputs.jsonl');
const [lines, saveFile] = [readFileSync(INPUTS, 'utf8'), join(scratch(), 'save')];
const runNatively = (...more) =>
  native('run', '--seed', SEED, '--people', PEOPLE, '--inputs', INPUTS, ...more);

const [browser, server] = await Promise.all([launch(), serve()]);
const { page, errors } = await visit(browser, `${server.url}/fateloom/test/parity/`);
const inChromium = (name, given) =>
  page.evaluate(async ([name, given]) => (await import('./run.js'))[name](given), [name, given]);
after(() => Promise.all([browser.close(), server.close()]));

const straight = runNatively('--until', END);
const runs = {
  native: {
    ...runNatively('--until', SAVED_AT, '--save', saveFile),
    save: Array.from(readFileSync(saveFile)),
  },
  node: await run(lines),
  chromium: await inChromium('run', lines),
};

test('the run takes in every module', () => {
  const signs = {
    core: 'decided',
    psyche: 'felt',
    relations: 'sentiment',
    rumor: 'told',
    barks: 'said',
    dialogue: 'talk_started',
    exchanges: 'exchange_turn',
    planner: 'planned',
    director: 'storylet',
    economy: 'paid',
    lifecycle: 'born',
    illness: 'afflicted',
    harm: 'harmed',
    checks: 'checked',
    combat: 'attacked',
    activities: 'venture_settled',
  };
  assert.deepEqual(
    Object.entries(signs).filter(([, kind]) => !straight.events[kind]),
    [],
  );
});

test('it has one hash natively, in Node and in Chromium', () => {
  assert.deepEqual([runs.node.hash, runs.chromium.hash], [runs.native.hash, runs.native.hash]);
  assert.deepEqual(errors, []);
});

test('and in a Web Worker', async () => {
  const hash = await page.evaluate((lines) => {
    const worker = new Worker('worker.js', { type: 'module' });
    worker.postMessage(lines);
    return new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }),
    );
  }, lines);
  assert.equal(hash, runs.native.hash);
});

const resumers = {
  native: (save) => {
    writeFileSync(saveFile, Uint8Array.from(save));
    native('run', '--load', saveFile, '--until', 500, '--save', saveFile);
    return native('run', '--load', saveFile, '--until', END).hash;
  },
  node: resume,
  chromium: (save) => inChromium('resume', save),
};
for (const [maker, { save }] of Object.entries(runs)) {
  for (const [opener, resumeThere] of Object.entries(resumers).filter(([opener]) => opener !== maker)) {
    test(`a save from ${maker} goes on in ${opener}`, async () =>
      assert.equal(await resumeThere(save), straight.hash));
  }
}
