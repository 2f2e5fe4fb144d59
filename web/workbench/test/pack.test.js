import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { strFromU8, unzipSync } from 'fflate';

import { native } from '../../tools/native.js';
import { open, PHONE, textOf } from './bench.js';
import { folder } from './folder.js';

async function type(user, file, text) {
  await user.field(`Text of ${file}`).click();
  await user.page.keyboard.press('Control+End');
  await user.page.keyboard.insertText(text);
}

test('a mistake is marked in place and leaves the world alone, and once mended it reloads', async (t) => {
  const user = await open(t);
  await user.skip('hour', 'Monday 08:00');
  await user.goTo('Pack');
  await user.field('File').selectOption('secrets.toml');
  await type(user, 'secrets.toml', '\n[person.kofi]\nname = "Kofi"\nhome = "smithi"');
  await user.sees('did you mean `smithy`?', user.card('1 mistake'));
  assert.equal(await user.page.locator('.cm-lintRange-error').innerText(), '"smithi"');
  await user.findsItUsable();
  await user.press('Reload');
  await user.sees(/The world is as it was[^]*smithi/, user.page.getByRole('alert'));
  await user.press('Close');

  await user.reload();
  await user
    .card('1 mistake')
    .getByRole('button', { name: /secrets\.toml:\d+/ })
    .click();
  await user.page.keyboard.press('Shift+End');
  await user.page.keyboard.insertText('"smithy"');
  await user.card('No mistakes').waitFor();
  await user.press('Reload');
  await user.sees('The world runs these files.');
  await user.waitUntil('Monday 08:00');
  assert.equal(native('run', '--load', await user.save(), '--days', 0).people, 25);
  assert.match(
    strFromU8(unzipSync(readFileSync(await user.download('Download')))['secrets.toml']),
    /home = "smithy"$/,
  );

  const refused = [
    [Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`${n}.toml`, ''])), /at most 1000 files/],
    [
      { 'pack.toml': Buffer.from('title = "\xc8\xe7\xe1\xe0"', 'latin1') },
      /pack.toml: line 1 is in an old encoding/,
    ],
  ];
  for (const [files, why] of refused) {
    await user.upload('Open a folder…', folder(files));
    await user.sees(why, user.page.getByRole('alert'));
    await user.press('Close');
  }
  const windows = Buffer.from('title = "Hut"\r\nplace.hut.name = "the caf\xe9"', 'latin1');
  await user.upload('Open a folder…', folder({ 'pack.toml': windows }));
  await user.sees('Read 1 file');
  await user.press('Start afresh');
  await user.button('World: Hut').waitFor();
  for (const [view, says] of [
    ['Person', 'Nobody lives'],
    ['Society', 'Nobody has anything'],
    ['Town', 'Nothing worth'],
  ]) {
    await user.goTo(view);
    await user.sees(says);
  }

  // The only place is in the middle of the map, and stays there in a smaller one.
  await user.page.setViewportSize(PHONE.viewport);
  await user.page.locator('canvas').click();
  await user.sees(/the café/i, user.page.getByRole('group', { name: 'Picked' }));
});

test('a broken folder opens in the editor, and what is mended there goes back to disk', async (t) => {
  const pack = folder({ 'pack.toml': 'title = "Hut"\r\nperson.sam.home = "hut"\r\n' });
  const file = join(pack, 'pack.toml');
  const user = await open(t, { pack, ...PHONE });
  await user.sees('Mend these, and then start afresh.');
  await user.findsItUsable();
  await type(user, 'pack.toml', 'place.hut = {}\n');
  await user.press('Start afresh');
  await user.sees('A new world has begun.');
  await user.press('Write to disk');
  await user.sees('Wrote 1 file.');
  assert.equal(textOf(file), 'title = "Hut"\r\nperson.sam.home = "hut"\r\nplace.hut = {}\r\n');

  await user.press('Close');
  await type(user, 'pack.toml', '# mine');
  writeFileSync(file, `${textOf(file)}# theirs`);
  await user.press('Write to disk');
  await user.sees('Pack.toml has changed on disk');
  await user.press('Close');
  await user.page.evaluate(() => dispatchEvent(new Event('focus')));
  await user.press('Take the other');
  await user.sees('# theirs', user.card('Editor'));
  assert.doesNotMatch(textOf(file), /mine/);
});

test('text from a pack is shown as text in every view', async (t) => {
  const MARKUP = '<img src=x onerror=alert(1)><b id=run>';
  const pack = folder({
    'pack.toml': `title = "${MARKUP}"
      include = "starter"
      person.ada = { name = "${MARKUP}", about = "${MARKUP}" }
      place.green = { name = "${MARKUP}", about = "${MARKUP}" }`,
  });
  const user = await open(t, { pack });
  const shows = async (view, query = '') => {
    await user.page.evaluate((hash) => (location.hash = hash), `#/${view}?${query}`);
    await user.sees(MARKUP.slice(0, 14), user.page.getByRole('main'));
    assert.equal(await user.page.locator('#run, img[src=x]').count(), 0);
  };
  await shows('town', 'place=green');
  await shows('person', 'person=ada');
  await shows('society', 'person=ada');
  await shows('tuning', 'person=ada');
  await shows('pack');
  await user.goTo('Play');
  await user.field('Your name').fill(MARKUP);
  await user.press('Arrive');
  await shows('play');
  assert.equal(await user.page.title(), `Play · ${MARKUP} · Fateloom`);
});
