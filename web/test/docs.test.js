import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { WEB } from '../tools/browser.js';

const read = (path) => readFileSync(join(WEB, path), 'utf8');
const blocks = (page, language) =>
  Array.from(read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm')), ([, code]) => code);

for (const page of ['../README.md', '../docs/web.md', 'fateloom/README.md']) {
  test(`the examples of ${page} run, one after another`, () => {
    const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
      input: blocks(page, 'js').join('\n'),
      cwd: WEB,
      encoding: 'utf8',
    });
    assert.deepEqual([status, stderr], [0, '']);
    assert.notEqual(stdout, '');
  });
}

test('the guide to a tile game quotes its example', () => {
  const source = readdirSync(join(WEB, 'examples/tile-game')).map((file) =>
    read(`examples/tile-game/${file}`),
  );
  const quotes = blocks('../docs/tile-game.md', 'ts');
  assert.ok(quotes.length > 0);
  assert.deepEqual(
    quotes.filter((quote) => !source.some((file) => file.includes(quote))),
    [],
  );
});
