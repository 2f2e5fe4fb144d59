// The table's undo, with no browser: its limit is too many presses away for one.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { build } from 'esbuild';
import { init, load } from 'fateloom';

const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, '../src/engine/table.ts')],
  bundle: true,
  format: 'esm',
  write: false,
  // The engine that this file starts, and not a copy of it.
  alias: { fateloom: import.meta.resolve('fateloom') },
  external: ['file:*'],
});
const { Table } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
await init();

test('the table undoes the latest 300 steps, and no more', async () => {
  // Node has no IndexedDB, and the table goes on without it.
  const table = new Table({ trouble() {} });
  const state = async () => [load(table.save()).kept('step'), (await table.tracker('en')).canUndo];
  for (let value = 1; value <= 301; value++) await table.act([{ do: 'keep', key: 'step', value }]);
  for (let count = 0; count < 299; count++) await table.undo();
  assert.deepEqual(await state(), [2, true]);
  for (let count = 0; count < 2; count++) {
    await table.undo();
    assert.deepEqual(await state(), [1, false]);
  }
});
