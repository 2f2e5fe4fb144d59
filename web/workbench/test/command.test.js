// `fateloom workbench`, with no browser.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { get, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';

import { COMMAND, workbench } from '../../tools/workbench.js';
import { folder } from './folder.js';

const MIB = 2 ** 20;

async function serve(t, pack) {
  const { url, stop } = await workbench([pack]);
  t.after(stop);
  const ask = (init) => fetch(`${url}project.json`, init);
  const write = async (...edits) => (await ask({ method: 'PATCH', body: JSON.stringify(edits) })).json();
  return { url, ask, write, read: async () => (await (await ask()).json()).folder };
}

test('it serves the files that a pack names, however they were saved, and no others', async (t) => {
  const root = folder({
    'game/main.toml': `include = [\n  'more', # and not "secret.toml"]\n  "../common.toml", "std/needs"]\n# include = "secret.toml"\ntable.loot.file = "loot.csv"`,
    'game/more/inn.toml': Buffer.from('\ufeffplace.inn.name = "Mühle"', 'utf16le'),
    'game/more/mac.toml': Buffer.from('title = "Str\x9am\xd5s caf\x8e"', 'latin1'),
    'game/more/notes.txt': '',
    'game/loot.csv': Buffer.from('1,\x93a ring\x94', 'latin1'),
    'game/secret.toml': '',
    'common.toml': '\ufeffplace.hut = {}',
  });
  const { entry, files } = await (await serve(t, join(root, 'game/main.toml'))).read();
  assert.equal(entry, 'main.toml');
  delete files['main.toml'];
  assert.deepEqual(files, {
    'more/inn.toml': 'place.inn.name = "Mühle"',
    'more/mac.toml': 'title = "Ström’s café"',
    '../common.toml': 'place.hut = {}',
    'loot.csv': '1,“a ring”',
  });
});

test('it writes all edits or none, and only to the pack', async (t) => {
  const root = folder({ 'game/pack.toml': 'old', 'game/.hidden.toml': '', 'outside.toml': 'kept' });
  const { write } = await serve(t, join(root, 'game'));
  const edit = { path: 'pack.toml', was: 'old', text: 'new' };
  for (const [other, says] of [
    [{ path: '../outside.toml', was: 'kept', text: '' }, /no file of this pack/],
    [{ path: '../fresh.toml', was: null, text: '' }, /no file of this pack/],
    [{ path: 'run.sh', was: null, text: '' }, /no file of this pack/],
    [{ path: 'gone.toml', was: 'once here', text: '' }, /changed on disk/],
    [{ path: 3 }, /expected a list of edits/],
  ]) {
    assert.match((await write(edit, other)).error, says);
  }
  assert.deepEqual(
    [readFileSync(join(root, 'game/pack.toml'), 'utf8'), existsSync(join(root, 'fresh.toml'))],
    ['old', false],
  );
  assert.deepEqual((await write(edit, { path: 'guild.toml', was: null, text: 'x' })).folder.files, {
    'guild.toml': 'x',
    'pack.toml': 'new',
  });
});

test('it refuses edits of over 256 MiB without waiting for them', async (t) => {
  const { url } = await serve(t, folder({ 'pack.toml': '' }));
  const asking = request(`${url}project.json`, {
    method: 'PATCH',
    headers: { 'content-length': 256 * MIB + 1 },
  });
  asking.flushHeaders();
  assert.match((await json((await once(asking, 'response'))[0])).error, /at most 256 MiB/);
  asking.destroy();
});

test('it answers no page but its own', async (t) => {
  const { url, ask } = await serve(t, 'starter');
  assert.match(url, /^http:\/\/127\.0\.0\.1:/);
  assert.equal((await ask({ headers: { origin: 'http://elsewhere.test' } })).status, 403);
  const [response] = await once(get(url, { headers: { host: 'elsewhere.test' }, agent: false }), 'response');
  assert.equal(response.resume().statusCode, 403);
  assert.equal((await ask({ headers: { origin: url.slice(0, -1) } })).status, 200);
});

test('it says what is wrong with its arguments', async (t) => {
  const { port } = new URL((await serve(t, 'starter')).url);
  const mixed = Buffer.concat([Buffer.from('title = "Mühle"\n'), Buffer.from('# Fluß', 'latin1')]);
  const ofSizes = (...sizes) =>
    folder(Object.fromEntries(sizes.map((bytes, index) => [`${index}.toml`, '#'.repeat(bytes)])));
  for (const [args, says] of [
    [['workbench', ofSizes(16 * MIB + 1)], /0\.toml is over 16 MiB/],
    [['workbench', ofSizes(...Array(4).fill(16 * MIB), 1)], /at most 1000 files and 64 MiB/],
    [['workbench', ofSizes(...Array(1001).fill(0))], /at most 1000 files and 64 MiB/],
    [['workbench', folder({ 'pack.toml': mixed })], /pack\.toml: line 2 is not valid UTF-8/],
    [['workbench', 'twon'], /did you mean `town`/],
    [['workbench', 'no such folder'], /there is no file or folder `no such folder`/],
    [['workbench', '--port', 'eighty'], /--port: expected 0 to 65535/],
    [['workbench', 'starter', '--port', port], new RegExp(`port ${port} is taken`)],
    [['run'], /in the native program/],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });
    assert.match(stderr, says);
    assert.equal(status, 2);
  }
});
