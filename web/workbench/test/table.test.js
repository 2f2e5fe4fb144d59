// A game master's evening, from an empty table. The sums are worked by hand from docs/combat.md.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { init, load } from 'fateloom';

import { native } from '../../tools/native.js';
import { open, PHONE } from './bench.js';

await init();

const rowOf = (user, name) => user.page.locator('.order li').filter({ has: user.button(name) });
const has = (user, name, health, endurance) =>
  user.sees(new RegExp(`LP\\s*${health}/\\d+\\s*AP\\s*${endurance}/`), rowOf(user, name));

async function fill(user, fields, within = user.page) {
  for (const [label, value] of Object.entries(fields))
    await within.getByLabel(label, { exact: true }).fill(String(value));
}

test('a party, five orcs, real dice, a critical, effects by hand, and undo', async (t) => {
  const user = await open(t);
  await user.goTo('Table');
  await user.press('Add a character');
  await fill(user, { Name: 'Ysolde', Health: 16, Endurance: 24, Attack: 9, Damage: '1d6+' });
  await user.press('Save');
  await user.sees('damage', user.page.getByRole('alert'));
  await user.findsItUsable();
  await fill(user, { Damage: '1d6+1' });
  for (let rows = 1; rows < 8; rows++) await user.button('Another weapon').press('Enter');
  await user.page.getByRole('group', { name: 'Weapon 8' }).waitFor();
  assert.equal(await user.button('Another weapon').isDisabled(), true);
  await user.press('Save');
  await user.button('Ysolde').waitFor();
  await user.findsAtMost(30, user.card('Foes').getByLabel('How many'), 'Add');
  await fill(user, { 'How many': 5 }, user.card('Foes'));
  await user.press('Add');
  await user.field('Initiative of Orc 1').fill('');
  await user.field('Initiative of Orc 3').fill('70');
  await user.field('Initiative of Ysolde').fill('80');
  await user.page.keyboard.press('Enter');
  await user.sees(/Ysolde[^]*Orc 3[^]*Orc 1[^]*Orc 2[^]*Orc 4[^]*Orc 5/, user.card('Turn order'));
  assert.equal(await user.page.locator(':focus').getAttribute('aria-label'), 'Initiative of Ysolde');
  assert.notEqual(await user.field('Initiative of Orc 1').inputValue(), '');
  await user.press('Begin the fight');

  // +9 hits on 11 or more, once she has stepped up. 14 + 9 beats 2 + 12, and leather takes 2 off the 4 + 1.
  await user.field('Target').selectOption({ label: 'Orc 1' });
  await user.sees('miss 50%');
  await user.findsItUsable();
  await fill(user, { 'Attack d20': 21 });
  await user.press('Attack');
  await user.sees('21', user.page.getByRole('alert'));
  await fill(user, { 'Attack d20': 14, 'Defence d20': 2, 'Damage dice': 4 });
  await user.page.keyboard.press('Enter');
  await has(user, 'Orc 1', 10, 7);
  await user.card('Orc 3’s turn').waitFor();

  await user.press('Undo');
  await has(user, 'Orc 1', 13, 12);
  await user.field('Target').selectOption({ label: 'Orc 2' });
  await fill(user, { 'Attack d20': 20, 'Defence d20': 5, 'Critical d100': 25 });
  await user.press('Attack');
  await user.sees('ribs', user.card('Critical: 25'));
  await has(user, 'Orc 2', 8, 5);
  assert.doesNotMatch(await rowOf(user, 'Orc 2').innerText(), /critical/);
  await user.press('Approve');
  await user.sees(/critical[^]*ribs/, rowOf(user, 'Orc 2'));

  await user.press('Orc 5');
  await fill(user, { 'Points or dice': 6 });
  await user.press('Deal damage');
  await has(user, 'Orc 5', 9, 6);
  await user.press('Add effect');
  await user.sees('prone, for 2 rounds', rowOf(user, 'Orc 5'));
  for (const name of ['Orc 3', 'Orc 1', 'Orc 2', 'Orc 4', 'Orc 5']) {
    await user.card(`${name}’s turn`).getByRole('button', { name: 'Pass' }).click();
  }
  await user.card('Round 2').waitFor();
  await user.sees('prone, for 1 round', rowOf(user, 'Orc 5'));

  await user.page.getByRole('button', { name: 'Column 0, row 0' }).focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter']) await user.page.keyboard.press(key);
  await user.button('Column 1, row 2, Ysolde').waitFor();
  await user.reload();
  await user.press('Undo');
  await user.button('Column 1, row 2').waitFor();

  await user.press('Saves…');
  const save = await user.download('Download a save');
  const world = load(readFileSync(save));
  assert.deepEqual([world.fight().round, native('run', '--load', save, '--days', 0).hash], [2, world.hash()]);
  await user.press('Clear the table');
  await user.sees('Nobody is at the table yet');
  await user.press('Saves…');
  await user.upload('Open a save…', save);
  await has(user, 'Orc 5', 9, 6);
  await user.press('End the fight');
  await user.sees(/Ysolde[^]*16\/16/, user.card('Party'));
  await user.press('Edit');
  assert.equal(await user.page.getByRole('dialog').getByLabel('Attack').inputValue(), '9');
});

test('auf Deutsch, on a phone: a fight, the odds of a roll and a pasted table', async (t) => {
  const user = await open(t, { ...PHONE, locale: 'de-DE', colorScheme: 'dark' });
  await user.goTo('Table');
  await user.press('Figur eintragen');
  await fill(user, { Name: 'Jörg', Geschick: 90, Schaden: '2W6' });
  await user.findsItUsable();
  await user.press('Speichern');
  await user.button('Jörg').waitFor();
  await fill(user, { Anzahl: 5 }, user.card('Gegner'));
  await user.press('Hinzufügen');
  await user.press('Kampf beginnen');
  await user.field('Ziel').selectOption({ label: 'Ork 1' });
  await fill(user, { 'Angriff W20': 15, 'Abwehr W20': 3, Schadenswurf: '2 3' });
  await user.press('Angreifen');
  await has(user, 'Ork 1', 10, 7);
  await user.sees('Jörg trifft Ork 1 schwer (Langschwert): 3 LP und 5 AP.', user.card('Protokoll'));
  await user.findsItUsable();
  await user.press('Rückgängig');
  await has(user, 'Ork 1', 13, 12);

  await user.page.getByRole('link', { name: 'Würfel und Tabellen' }).click();
  await fill(user, { Würfelausdruck: '2W6', Mindestens: 10 });
  // 6 of the 36 ways.
  await user.sees(/16,7\s%/);
  await user.press('Würfeln');
  await user.sees(/^([2-9]|1[012])$/, user.card('Gewürfelt'));
  await fill(user, { Name: 'Beute', 'Ihre Zeilen': '1-3 ein Ring\n3-6 eine Karte' });
  await user.press('Tabelle behalten');
  await user.page.getByRole('alert').waitFor();
  await fill(user, { 'Ihre Zeilen': 'W6;Fund\r\n1–3;ein Ring\r\n4–6;eine Karte' });
  await user.press('Tabelle behalten');
  await user.button('Ziehen: Beute').waitFor();
  await user.reload();
  await user.press('Ziehen: Beute');
  await user.sees(/^(ein Ring|eine Karte)$/, user.card('Gewürfelt'));
  await user.findsItUsable();
});
