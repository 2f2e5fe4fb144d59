// The views of a town. What they should show is asked of the native engine.

import assert from 'node:assert/strict';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { init, load } from 'fateloom';

import { native, scratch } from '../../tools/native.js';
import { open, PHONE, textOf } from './bench.js';

await init();

const MORNING = 7 / 24;
const hashOf = (save) => native('run', '--load', save, '--days', 0).hash;

/** The town as the command line has it on the morning of a day. */
function natively(day) {
  const path = join(scratch(), 'native.save');
  const { hash, metrics } = native('run', '--days', day + MORNING, '--save', path);
  return { path, hash, metrics, world: load(readFileSync(path)) };
}

test('Town: people walk and bark, the story links them, and time scrubs both ways', async (t) => {
  const user = await open(t, { reducedMotion: 'no-preference' });
  const { page } = user;
  const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await page.locator('.overheard q').first().waitFor();
  const first = await picture();
  await user.sees(/Monday (0[89]|1)/, page.getByRole('contentinfo'));
  assert.notEqual(await picture(), first);

  await user.press('Pause');
  await user.skip('day', 'Tuesday');
  const story = user.card('Story');
  await user.sees(/Monday (1[89]|2)/, story);
  const [told, latest] = [await story.innerText(), await user.field('Timeline').inputValue()];
  await user.field('Timeline').fill('720');
  await user.waitUntil('Monday 12:00');
  await story
    .getByText(/Monday (1[89]|2)/)
    .first()
    .waitFor({ state: 'detached' });
  assert.equal(hashOf(await user.save()), native('run', '--days', 0.5).hash);
  await user.field('Timeline').press('End');
  await user.waitUntil('Tuesday');
  await user.sees(/Monday (1[89]|2)/, story);
  assert.deepEqual([await story.innerText(), await user.field('Timeline').inputValue()], [told, latest]);

  await user.field('Find a place').selectOption('smithy');
  await user.sees('The smithy', page.getByRole('group', { name: 'Picked' }));
  await user.findsItUsable();
  const name = story.locator('a[href*="person"]').first();
  const written = await name.innerText();
  await name.click();
  await user.sees(written.replace(/'s$/, ''), page.getByRole('heading', { level: 1 }));
});

test('Person and Society show what the engine knows, on a phone in the dark', async (t) => {
  const user = await open(t, { ...PHONE, colorScheme: 'dark' });
  const { world, metrics } = natively(7);
  await user.skip('week', 'Week 2, Monday 07:00');
  await user.findsItUsable();

  const [rumor] = world.rumors();
  const hearer = world.spread(rumor.id).find((holder) => holder.teller);
  const [id, name, teller] = [
    hearer.person,
    ...[hearer.person, hearer.teller].map((it) => world.glance(it).name),
  ];
  await user.goTo('Person');
  await user.pick('Look at someone', name);
  await user.sees(world.why(id).reason, user.card('Latest decision'));
  const picked = world.why(id).options.find((option) => option.picked);
  const factors = await user.page
    .getByRole('list', { name: 'Factors' })
    .filter({ visible: true })
    .innerText();
  const telling = picked.parts.slice(1).filter(([, factor]) => Math.abs(factor - 1) > 0.01);
  assert.deepEqual(
    telling.filter(([part]) => !factors.toLowerCase().includes(part.replaceAll('_', ' '))),
    [],
  );
  await user.page.getByLabel('Why not').selectOption('sleep');
  await user.sees(world.whyNot(id, 'sleep').reason);
  const [need] = world.describe(id).needs;
  assert.match(
    await user.card('Needs').innerText(),
    new RegExp(`${need.label}[^%]*\\b${Math.round(need.level * 100)}%`, 'i'),
  );
  await user.sees(`${Math.round(world.psyche(id).mood * 100)}%`, user.card('Mood and feelings'));
  await user.sees(world.glance(world.relations(id).ties[0].other).name, user.card('Relationships'));
  await user.findsItUsable();

  const beliefs = user.card('Beliefs');
  await beliefs.getByRole('button', { name: /Show all/ }).click();
  const belief = beliefs
    .getByRole('listitem')
    .filter({ has: user.page.locator(`a[href$="${encodeURIComponent(rumor.id)}"]`) });
  await user.sees(`${teller} told → ${name}`, belief);
  await belief.getByRole('link', { name: 'How it spread' }).click();
  const spread = user.card('A rumor’s spread');
  await user.sees(`${name} from ${teller}`, spread);
  assert.equal(await spread.getByRole('listitem').count(), rumor.holders);

  const graph = user.page.getByRole('group', { name: 'Who likes and dislikes whom' });
  await graph.getByRole('link', { name }).focus();
  await user.page.keyboard.press('Enter');
  const ties = world.regards(0.25).filter(({ person, other }) => [person, other].includes(id));
  await user.sees(
    `${name} has ${new Set(ties.flatMap(({ person, other }) => [person, other])).size - 1} such tie`,
  );
  assert.equal(await graph.getByRole('link').count(), world.population());
  await user.card('Over time').getByRole('button', { name: 'exchanges' }).click();
  await user.sees(`Exchanges ${metrics.exchanges}`, user.card('Over time'));
  await user.findsItUsable();
});

test('Tuning: what if charts both futures, and the export runs on the command line', async (t) => {
  const user = await open(t);
  const { path, hash } = natively(0);
  await user.goTo('Tuning');
  await user.field('rumor.gossip').press('Home');
  await user.sees('1 → 0', user.card('Your changes'));
  await user.reload();
  await user.field('How far ahead').selectOption('3');
  await user.press('What if?');
  await user.sees('From Monday 07:00 to Thursday 07:00');
  const hush = join(scratch(), 'hush.jsonl');
  writeFileSync(hush, JSON.stringify({ at: 420, do: 'tune', set: { 'rumor.gossip': 0 } }));
  const told = (...more) => native('run', '--load', path, '--days', 3, ...more).metrics.rumors_told;
  await user.sees(`Rumors told ${told()} → ${told('--inputs', hush)}`);
  assert.equal(hashOf(await user.save()), hash);
  await user.findsItUsable();

  await user.field('Search the settings').fill('report delay');
  await user.field('Value of rumor.report_delay').fill('[5, "soon"]');
  await user.sees('rumor.report_delay[1]: expected a number', user.page.getByRole('alert'));
  assert.equal(await user.button('Apply to the world').isDisabled(), true);
  await user.field('Value of rumor.report_delay').fill('[5, 20]');
  await user.field('Search the settings').fill('');
  await user.pick('Tune one person', 'Maud Marsh');
  await user.sees('Maud Marsh’s own knobs');
  await user.field('Value of core.needs').fill('2,5');
  await user.press('Apply to the world');
  await user.sees('The world goes on with the new values.');

  const exported = await user.download('Export as TOML');
  const fresh = join(scratch(), 'fresh.save');
  native('run', exported, '--days', 0, '--save', fresh);
  for (const save of [fresh, await user.save()]) {
    const world = load(readFileSync(save));
    const values = [
      world.setting('rumor.gossip'),
      world.setting('rumor.report_delay'),
      world.tuning('core', 'maud_marsh').needs,
    ];
    assert.deepEqual(values, [0, [5, 20], 2.5], textOf(exported));
  }
  await user.page.setViewportSize(PHONE.viewport);
  await user.findsItUsable();
});

test('work survives a reload, saves pass both ways, and a broken one changes nothing', async (t) => {
  const user = await open(t);
  await user.skip('day', 'Tuesday 07:00');
  await user.sees(/Monday (1[89]|2)/, user.card('Story'));
  const told = await user.card('Story').innerText();
  await user.stallsTheDatabase();
  await user.press('Switch to dark');
  await user.reload();
  await user.waitUntil('Tuesday 07:00');
  await user.sees(/Monday (1[89]|2)/, user.card('Story'));
  assert.equal(await user.card('Story').innerText(), told);
  await user.button('Switch to light').waitFor();
  const [own, theirs] = [await user.save(), natively(3)];
  assert.equal(hashOf(own), natively(1).hash);

  const cut = join(scratch(), 'cut.save');
  writeFileSync(cut, readFileSync(theirs.path).subarray(0, 5000));
  await user.openWorldMenu();
  await user.upload('Open a save…', cut);
  await user.sees(/cut\.save.*(damaged|cut short)/, user.page.getByRole('alert'));
  await user.findsItUsable();
  truncateSync(cut, 512 * 2 ** 20 + 1);
  await user.upload('Open a save…', cut);
  await user.sees(/cut\.save.*at most 512 MiB/, user.page.getByRole('alert'));
  await user.waitUntil('Tuesday 07:00');
  await user.upload('Open a save…', theirs.path);
  await user.waitUntil('Thursday 07:00');
  assert.equal(hashOf(await user.save()), theirs.hash);

  await user.openWorldMenu();
  await user.press('Bring back the previous world');
  await user.waitUntil('Tuesday 07:00');

  const second = await user.page.context().newPage();
  await second.goto(user.page.url());
  await user.sees('open in another tab', second);
  await user.page.close();
  await user.sees('Tuesday 07:00', second);
});

test('a thousand people run in the worker, and each view shows a part that can be read', async (t) => {
  const user = await open(t);
  await user.openWorldMenu();
  await user.findsAtMost(10_000, user.field('People'), 'New world');
  await user.field('People').fill('1000');
  await user.press('New world');
  await user.sees('A new world has begun.');
  await user.skip('day', 'Tuesday 07:00');
  await user.goTo('Society');
  await user.sees(/The nearest \d\d? of 1,000 people/);
  await user.goTo('Person');
  await user.sees(/rank/, user.card('Latest decision'));
  assert.ok((await user.page.locator('datalist option').count()) <= 50);

  const fetched = await user.page.evaluate(() =>
    performance.getEntriesByType('resource').map((it) => it.name),
  );
  assert.deepEqual(
    [user.page.workers().length, fetched.filter((url) => url.endsWith('fateloom.wasm'))],
    [1, []],
  );
  assert.equal(hashOf(await user.save()), native('run', '--people', 1000, '--days', 1 + MORNING).hash);
});
