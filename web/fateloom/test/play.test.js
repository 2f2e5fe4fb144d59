import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { bot, create, decode, Dice, init, odds, replay, roll } from 'fateloom';

import { native } from '../../tools/native.js';

await init();

test('every method of the Rust `World` has its counterpart', () => {
  const folder = join(import.meta.dirname, '../../../crates/fateloom/src');
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.rs'));
  const blocks = files.flatMap(
    (file) => readFileSync(join(folder, file), 'utf8').match(/^impl World \{[^]*?^\}/gm) ?? [],
  );
  const methods = Array.from(blocks.join().matchAll(/pub fn (\w+)/g), ([, name]) => name);
  const world = create({ pack: 'starter' });
  const lacking = methods.filter(
    (name) => !(name.replaceAll(/_(\w)/g, (_, letter) => letter.toUpperCase()) in world),
  );
  // These are `create`, `load`, `speak` and `seek` here, and there are no files to save to.
  const renamed = ['load', 'new', 'prompt', 'save_to', 'seek_mark'];
  // The lab is native only.
  const forTheLab = ['content', 'content_of', 'holds', 'reroll'];
  assert.deepEqual(lacking.sort(), [...renamed, ...forTheLab].sort());
});

test('dice throw as they do natively, and give exact odds', () => {
  const dice = new Dice({ seed: 'lucky' });
  const totals = Array.from({ length: 20 }, () => dice.roll('4d6kh3 + 1d100').total);
  assert.deepEqual(totals, native('roll', '4d6kh3 + 1d100', '--times', 20, '--seed', 'lucky').totals);
  assert.notEqual(new Dice().seed, new Dice().seed);
  assert.deepEqual(odds('2d2').pmf, [
    [2, 0.25],
    [3, 0.5],
    [4, 0.25],
  ]);
  assert.equal(roll('3d1 + 2').total, 5);
});

test('a file is decoded as the engine reads it', () => {
  assert.equal(decode(Buffer.from('Flu\xdf\r\n', 'latin1')), 'Fluß\n');
  assert.throws(() => decode(Buffer.from('PK\x03\x04')), { kind: 'mistake', message: /workbook/ });
});

test('a pasted table can be drawn from', () => {
  const dice = new Dice({ tables: { loot: 'd4,Loot\n1-3,10\n4,50' } });
  assert.equal(dice.odds('1t[loot]').mean, 20);
  assert.ok(['10', '50'].includes(dice.draw('loot').text));
  assert.deepEqual(dice.table('loot').rows[1], { from: 4, to: 4, text: '50' });
});

test('a venture goes from its offer through a minigame to its reward', () => {
  const world = create();
  world.person('sam', { player: true });
  const asked = { person: 'sam', venture: 'salvage_scrap' };
  assert.ok(world.offers('sam').some(({ reference }) => reference === asked.venture));
  const challenge = world.challenge(asked);
  const { score } = replay(challenge, bot(challenge, 1));
  world.apply({ do: 'undertake', ...asked, score });
  world.advance(45);
  const { modifier, items } = world.venturer('sam').latest.outcome;
  assert.deepEqual([modifier, items[0][0]], [1.4, 'scrap']);
});

test('a fight plays on to its end, and its events can be put into words', () => {
  const [world, lines] = [create(), []];
  world.on('attacked', (event) => lines.push(world.chat(event, 'de'), world.phrase(event)));
  world.apply({ do: 'spawn', id: 'orc', count: 2, place: 'square' });
  world.apply({ do: 'start_fight', sides: { us: 'orc1', them: 'orc2' } });
  world.playOn();
  assert.deepEqual(world.fights(), []);
  assert.ok(lines.length > 0 && lines.every((line) => /orc/i.test(line)));
});

test('the story is told afterwards, and as it happens', () => {
  const world = create({ pack: 'starter', config: { storySize: 100 } });
  const feed = world.feed({ threshold: 0 });
  world.advance(1440);
  assert.match(
    world
      .narrator({ threshold: 0 })
      .day('ada', 0)
      .map(({ text }) => text)
      .join(),
    /picked apples/,
  );
  assert.match(
    feed
      .take()
      .map(({ text }) => text)
      .join(),
    /picked apples/,
  );
  feed.close();
  world.advance(1440);
  assert.deepEqual(feed.take(), []);
});

test('a model speaks, and the written line stands in when it cannot', async () => {
  const pack = "place.inn = {}\nperson.ann.name = 'Ann'\nline.hello.text = 'Evening.'";
  const world = create({ pack });
  const speak = async (provider, options, from = world) => {
    const { text, flags, fallback } = await from.speak({ person: 'ann' }, provider, {
      flags: ['leaves'],
      timeoutMs: 60_000,
      ...options,
    });
    return [text, flags, fallback];
  };

  let asked;
  const chat = async (prompt) => ((asked = prompt), '"Not now." [leaves] [attacks]');
  assert.deepEqual(await speak(chat, { style: 'Terse.' }), ['Not now.', ['leaves'], null]);
  assert.match(`${asked.orders} ${asked.text}`, /Terse\.[^]*Ann/);
  assert.deepEqual(await speak(() => ({ text: '[sic]', flags: ['leaves'] })), ['[sic]', ['leaves'], null]);
  class Result {
    headers = new Headers();
    get text() {
      return 'Aye.';
    }
  }
  assert.deepEqual(await speak(() => new Result()), ['Aye.', [], null]);

  assert.deepEqual(await speak(() => Promise.reject(new Error('no key'))), [
    'Evening.',
    [],
    { kind: 'failed', message: 'no key' },
  ]);
  assert.deepEqual(await speak(() => ' '), ['Evening.', [], { kind: 'empty' }]);
  let signal;
  const never = (_, given) => new Promise(() => (signal = given));
  assert.deepEqual(await speak(never, { timeoutMs: 1 }), ['Evening.', [], { kind: 'timed_out' }]);
  assert.ok(signal.aborted);
  const off = create({ pack, settings: { 'modules.llm': false } });
  assert.deepEqual(await speak(assert.fail, {}, off), ['Evening.', [], { kind: 'no_model' }]);
});
