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

for (const [page, folder] of [
  ['../docs/tile-game.md', 'examples/tile-game'],
  ['../docs/minigames.md', 'test/project'],
]) {
  test(`${page} quotes ${folder}`, () => {
    const source = readdirSync(join(WEB, folder)).map((file) => read(`${folder}/${file}`));
    const quotes = blocks(page, 'ts');
    assert.ok(quotes.length > 0);
    assert.deepEqual(
      quotes.filter((quote) => !source.some((file) => file.includes(quote))),
      [],
    );
  });
}
