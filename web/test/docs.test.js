import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { WEB } from '../tools/browser.js';
import { ADMIN, Native } from '../tools/hosts.js';

const host = await new Native({ flags: ['--log', 'off'] }).start();
after(() => host.stop());

const read = (path) => readFileSync(join(WEB, path), 'utf8');
const blocks = (page, language) =>
  Array.from(read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm')), ([, code]) => code);

for (const page of ['../README.md', '../docs/web.md', '../docs/server.md', 'fateloom/README.md']) {
  test(`the examples of ${page} run, one after another`, () => {
    const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
      input: blocks(page, 'js').join('\n'),
      cwd: WEB,
      env: { ...process.env, FATELOOM_URL: host.url, FATELOOM_ADMIN_KEY: ADMIN },
      encoding: 'utf8',
    });
    assert.deepEqual([status, stderr], [0, '']);
    assert.notEqual(stdout, '');
  });
}

for (const [page, folder] of [
  ['../docs/tile-game.md', 'examples/tile-game'],
  ['../docs/server.md', 'examples/online'],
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

test('docs/server.md has every route and every error', async () => {
  const { paths, components } = await (await fetch(`${host.url}/openapi.json`)).json();
  const routes = Object.keys(paths).map((path) => path.replace('/worlds/{world}', ''));
  const errors = components.schemas.ErrorCode.oneOf.map((it) => `\`${it.const}\``);
  const missing = [...routes, ...errors].filter((name) => !read('../docs/server.md').includes(name));
  assert.deepEqual(missing, []);
});
