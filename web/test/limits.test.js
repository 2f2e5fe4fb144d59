// Each limit in docs/limits.md that the command line can reach, in the page's order. Input just past it, and far past it
// where that is cheap, must be refused with a message that names it. On Linux, the kernel ends a run that first takes
// much memory or processor time. Those that take a server to reach are in `limits-served.test.js`.

import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { promisify } from 'node:util';

import { FATELOOM, scratch } from '../tools/native.js';
import { capped } from './capped.js';

const MIB = 2 ** 20;
const GIB = 2 ** 30;

const list = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const lines = (count, line) => list(count, line).join('\n');
const nest = (depth, open, inner, close) => open.repeat(depth) + inner + close.repeat(depth);
const files = (count, file) => Object.fromEntries(list(count, file));

const HAMLET = 'place.yard = {}\nperson.ann.home = "yard"\n';
const HINDER = { at: 0, do: 'add_effect', person: 'ada', until: 'minutes', with: { label: 'dazed' } };
const COMMENT = `${'#'.repeat(MIB - 1)}\n`;

// A case is arguments, and files by name. A number stands for that many bytes, which take no room on disk.
const pack = (text, args = ['validate']) => [[...args, 'pack.toml'], { 'pack.toml': HAMLET + text }];
const condition = (text) => pack(`action.nap.when = "${text}"`);
const inputs = (text) => [['run', 'starter', '--until', 1, '--inputs', 'in.jsonl'], { 'in.jsonl': text }];
const keep = (value) => inputs(`{"at": 0, "do": "keep", "key": "k", "value": ${value}}`);
const table = (text) => [['table', 't.csv'], { 't.csv': text }];
const zone = (text) => [['import', 'z.zon'], { 'z.zon': text }];
const difficulty = (sum, macros = '') => zone(`${macros}\nhut up to hut difficulty ${sum}; end`);
const trace = (text) => [['minigame', 'whack', '--trace', 't.json'], { 't.json': text }];
const events = (count, event) => trace(JSON.stringify({ events: list(count, event) }));
const roll = (notation, ...rest) => [['roll', notation, '--seed', 1, ...rest]];
const sweep = (...rest) => [['sweep', 'core.needs=1..2', 'starter', '--metric', 'population', ...rest]];
const withTables = (args, tables) => [
  [...args, ...Object.keys(tables).flatMap((name) => ['--table', name])],
  tables,
];
/** A roll on the first of `count` tables, each of which draws from the next inside `depth` brackets. */
const chain = (count, depth) => {
  const row = (n) => (n + 1 < count ? `[[${nest(depth, '(', `1t[t${n + 1}]`, ')')}]]` : '1');
  return withTables(
    ['roll', '1t[t0]'],
    files(count, (n) => [`t${n}.csv`, `d1,Row\n1,${row(n)}`]),
  );
};

/** The limit, what its refusal says, the amounts to try, and the case for an amount. */
const LIMITS = [
  [
    "a pack's file",
    /at most 16 MiB/,
    [16 * MIB + 1, 8 * GIB],
    (n) => [['validate', 'p.toml'], { 'p.toml': n }],
  ],
  [
    "a pack's files",
    /at most 1000 files/,
    [1001],
    (n) => [['validate', '.'], files(n, (i) => [`${i}.toml`, ''])],
  ],
  [
    "a pack's size",
    /at most 64 MiB/,
    [1],
    (n) => [
      ['validate', '.'],
      { ...files(4, (i) => [`${i}.toml`, COMMENT.repeat(16)]), 'z.toml': '#'.repeat(n) },
    ],
  ],
  [
    'includes',
    /includes at most 32 deep/,
    [33, 500],
    (n) => [
      ['validate', '0.toml'],
      files(n + 1, (i) => [`${i}.toml`, i < n ? `include = "${i + 1}.toml"` : '']),
    ],
  ],
  ['nesting in TOML', /at most 64 deep/, [65], (n) => pack(`title = ${nest(n, '[', '', ']')}`)],
  [
    'nesting in JSON',
    /at most 64 deep/,
    [65],
    (n) => [['validate', 'p.json'], { 'p.json': `{"title": ${nest(n, '[', '', ']')}}` }],
  ],
  ['nesting past the TOML parser', /recurs/, [100_000], (n) => pack(`title = ${nest(n, '[', '', ']')}`)],
  [
    'nesting past the JSON parser',
    /nesting depth/,
    [100_000],
    (n) => [['validate', 'p.json'], { 'p.json': `{"title": ${nest(n, '[', '', ']')}}` }],
  ],
  ['an id', /1 to 200 characters/, [201, MIB], (n) => pack(`place.${'x'.repeat(n)} = {}`)],
  [
    'places in places',
    /at most 32 deep/,
    [33, 5000],
    (n) => pack(lines(n, (i) => `place.p${i} = { ${i ? `parent = "p${i - 1}"` : ''} }`)),
  ],
  [
    'tasks in tasks',
    /at most 32 deep/,
    [33, 2000],
    (n) =>
      pack(
        `action.t${n} = {}\n${lines(n, (i) => `task.t${i}.methods = [{ name = "m", do = ["t${i + 1}"] }]`)}`,
      ),
  ],
  [
    "a pack's tables in tables",
    /at most 32 long/,
    [33, 2000],
    (n) => pack(lines(n, (i) => `table.t${i}.rows = ["${i + 1 < n ? `[[1t[t${i + 1}]]]` : 'end'}"]`)),
  ],
  [
    'considerations',
    /at most 32 considerations/,
    [33, 5000],
    (n) => pack(`action.nap.considerations = [${list(n, () => '{ of = "money" }')}]`),
  ],
  [
    "a curve's points",
    /1 to 64/,
    [65, 5000],
    (n) => pack(`need.thirst.curve = [${list(n, (i) => `[${i / n}, 0]`)}]`),
  ],
  [
    "a venture's phases",
    /at most 32/,
    [33, 5000],
    (n) =>
      pack(
        `activity.trip.settles = "expedition"\nventure.far = { activity = "trip", phases = [${list(n, () => '{}')}] }`,
      ),
  ],
  [
    'a party',
    /to 16/,
    [17],
    (n) =>
      pack(`activity.trip.settles = "expedition"\nventure.far = { activity = "trip", party = [1, ${n}] }`),
  ],
  ["a weapon's dice", /at most 100000/, [100_001], (n) => pack(`gear.club.damage = "1d2+${n - 2}"`)],
  ['mistakes shown', /more are not shown/, [201, 5000], (n) => pack(lines(n, (i) => `place.p${i}.name = 1`))],

  ['an expression', /at most 2000 characters/, [2001, MIB], (n) => condition('money >'.padEnd(n - 1) + '1')],
  ['nesting in an expression', /at most 32 deep/, [33, 990], (n) => condition(nest(n, '(', 'true', ')'))],
  ['a number', /at most 1e15/, [10n ** 15n + 1n, 10n ** 300n], (n) => condition(`money > ${n}`)],
  ["an expression's throws", /at most 1000 throws/, [1001, 10_000], (n) => condition(`${n}d6 > 1`)],
  ["an expression's rolls", /at most 100 times/, [101, 1e12], (n) => condition(`roll('1d6', ${n}) > 1`)],

  [
    "nesting in a person's data",
    /at most 32 deep/,
    [33],
    (n) => pack(`person.ann.data.x = ${nest(n - 1, '[', '1', ']')}`),
  ],
  ["nesting in an input's data", /at most 32 deep/, [33], (n) => keep(nest(n, '[', '1', ']'))],
  ["nesting past an input's parser", /recursion limit/, [100_000], (n) => keep(nest(n, '[', '1', ']'))],

  ['people', /at most 100000 people/, [100_001, 4e9], (n) => [['run', 'starter', '--people', n]]],
  [
    'a grown map',
    /at most 5000000 places and link/,
    [51, 5000],
    (n) =>
      pack(
        lines(n - 1, (i) => `place.p${i} = {}`),
        ['run', '--people', 100_000],
      ),
  ],
  ['time', /minute 1000000000/, [1e9 + 1, 1e300], (n) => [['run', 'starter', '--until', n]]],
  ['effects on a person', /256 effects/, [257], (n) => inputs(lines(n, () => JSON.stringify(HINDER)))],
  ["a fight's grid", /to 255\b/, [256, 1e15], (n) => pack(`settings.combat.grid = ${n}`)],

  ['dice notation', /limit.* 1,?000\b/, [1001, 30_000], (n) => roll('1+'.padEnd(n - 1) + '1')],
  ['dice', /limit.* 10,?000\b/, [10_001, 1e15], (n) => roll(`${n}d6`)],
  ['sides', /limit.* 1,?000,?000\b/, [1_000_001, 1e15], (n) => roll(`d${n}`)],
  ['throws', /limit.* 100,?000\b/, [12, 1_000_000], (n) => roll(`10000d${n}!>2`)],
  ['a number in a roll', /64 bits/, [2n ** 63n, 10n ** 300n], (n) => roll(n)],
  ['brackets in a roll', /limit.* 32\b/, [33, 490], (n) => roll(nest(n, '(', '1', ')'))],
  ['tables in tables', /limit.* 32\b/, [33, 200], (n) => chain(n, 0)],
  ['brackets across tables', /limit.* 128\b/, [6, 30], (n) => chain(n, 26)],
  [
    'text drawn',
    /limit.* 2,?000,?000\b/,
    [21, 10_000],
    (n) => withTables(['roll', `${n}t[t]`], { 't.csv': `d1,Row\n1,${'x'.repeat(100_000)}` }),
  ],
  ['a table file', /limit.* 4,?000,?000\b/, [4_000_001, 8 * GIB], table],
  ["a table's lines", /limit.* 100,?000\b/, [100_001, 900_000], (n) => table('1,a\n'.repeat(n))],
  ["a table's columns", /limit.* 256\b/, [257, 1_000_000], (n) => table(`1${',a'.repeat(n - 1)}\n2,b`)],
  ["a table's weights", /limit.* 1,?000,?000\b/, [1_000_000, 1e15], (n) => table(`Weight,Row\n1,a\n${n},b`)],
  ['outcomes', /limit.* 2,?000,?000\b/, [3, 1000], (n) => [['odds', `${n}d1000000`]]],
  ['steps of odds', /too costly/, ['1000d1000', '(1d10000)d6'], (notation) => [['odds', notation]]],

  ['a zone file', /limit of 4 MiB/, [4 * MIB + 1, 8 * GIB], zone],
  [
    "a zone's macros",
    /4 MiB/,
    [13, 60],
    (n) =>
      difficulty(
        `M${n}`,
        `#define M0 ${'0'.repeat(600)}\n${lines(n, (i) => `#define M${i + 1} M${i}+M${i}`)}`,
      ),
  ],
  [
    'all zones',
    /64 MiB/,
    [17],
    (n) => {
      const zones = files(n, (i) => [`z${i}.zon`, `hut end\n//${'x'.repeat(4 * MIB - 10)}`]);
      return [['import', ...Object.keys(zones)], zones];
    },
  ],
  [
    'macros in macros',
    /limit is 64/,
    [65, 10_000],
    (n) =>
      difficulty(
        'M0',
        lines(n, (i) => `#define M${i} ${i + 1 < n ? `M${i + 1}` : 1}`),
      ),
  ],
  [
    "brackets in a zone's number",
    /limit is 64/,
    [65, 100_000],
    (n) => difficulty(nest(n - 1, '(', '1', ')')),
  ],
  ["a room's id", /limit is 200/, [201, MIB], (n) => zone(`${'r'.repeat(n - '@z'.length)} end`)],
  [
    'the pack of a zone',
    /at most 16 MiB/,
    [5],
    (n) => {
      const zones = files(n, (i) => [`z${i}.zon`, `hut descr "${'x'.repeat(3.25 * MIB)}" end`]);
      return [['import', ...Object.keys(zones), '--out', 'out'], zones];
    },
  ],

  ['a trace', /limit of 1 MiB/, [MIB + 1, 200 * MIB, 8 * GIB], trace],
  ["a trace's events", /at most 4000 events/, [4001, 25_000], (n) => events(n, (t) => ({ t, kind: 'up' }))],
  [
    "a trace's presses",
    /more than 20 presses/,
    [21, 500],
    (n) => events(n, (t) => ({ t, kind: 'pick', i: 0 })),
  ],

  ['a save', /limit of 2048 MiB/, [2 * GIB + 1, 8 * GIB], (n) => [['show', '--load', 's'], { s: n }]],
  ['a file of inputs', /limit of 256 MiB/, [256 * MIB + 1, 8 * GIB], inputs],
  ["the inputs' mistakes shown", /more mistakes from line 21 on/, [21, MIB], (n) => inputs('x\n'.repeat(n))],
  [
    'a baseline',
    /limit of 256 MiB/,
    [256 * MIB + 1, 8 * GIB],
    (n) => [['audit', 'starter', '--baseline', 'b'], { b: n }],
  ],
  [
    'a script in UTF-16',
    /limit of 16 MiB/,
    [8 * MIB],
    (n) => [['play', 'starter'], { stdin: Buffer.from('\ufeff' + '#'.repeat(n), 'utf16le') }],
  ],
  ['roll --times', /1\.\.=100000\b/, [100_001, 4e9], (n) => roll('1d6', '--times', n)],
  ['breakdowns', /4,000,000 bytes/, [1500, 10_000], (n) => roll(`${n}d1`, '--times', 1000)],
  ['story --top', /1\.\.=1000\b/, [1001], (n) => [['story', '--load', 's', '--top', n]]],
  [
    'fight --times',
    /1 to 1000000\b/,
    [1_000_001, 4e9],
    (n) => [['fight', 'orc', 'orc', 'arena', '--times', n]],
  ],
  ['foes of a kind', /1 to 1000\b/, [1001, 1e15], (n) => [['fight', `orc:${n}`, 'orc', 'arena']]],

  ["a study's days", /0 to 100000\b/, [100_001, 1e300], (n) => sweep('--days', n)],
  ["an audit's days", /0 to 100000\b/, [100_001, 1e300], (n) => [['audit', 'starter', '--days', n]]],
  ["a study's runs", /2 to 200000\b/, [1, 200_001, 1e15], (n) => sweep('--steps', 5, '--seeds', n)],
  ["an audit's seeds", /2 to 1000000\b/, [1, 1_000_001], (n) => [['audit', 'starter', '--seeds', n]]],
  ["a sweep's steps", /2 to 10000\b/, [10_001, 1e15], (n) => sweep('--steps', n)],
  [
    "a sweep's cases",
    /1 to 10000 cases/,
    [101, 10_000],
    (n) => sweep('--and', 'core.crowds=1..2', '--steps', n),
  ],
  [
    "a sweep's settings",
    /--and.* cannot be used multiple times/,
    ['rumor.gossip=1..2'],
    (third) => sweep('--and', 'core.crowds=1..2', '--and', third),
  ],
  ['threads', /1\.\.=1024\b/, [1025], (n) => sweep('--threads', n)],
];

/** Runs a case in a folder of its own. The file `stdin` is its input. */
function run([args, contents = {}]) {
  const cwd = scratch();
  for (const [name, content] of Object.entries(contents)) {
    writeFileSync(join(cwd, name), typeof content === 'number' ? '' : content);
    if (typeof content === 'number') truncateSync(join(cwd, name), content);
  }
  const [program, ...rest] = capped([FATELOOM, ...args.map(String)], 10);
  const stdin = openSync('stdin' in contents ? join(cwd, 'stdin') : devNull);
  const { status, signal, stdout, stderr } = spawnSync(program, rest, {
    cwd,
    stdio: [stdin],
    encoding: 'utf8',
  });
  closeSync(stdin);
  rmSync(cwd, { recursive: true });
  return { ending: signal ?? status, said: stdout + stderr };
}

for (const [limit, refusal, amounts, caseOf] of LIMITS) {
  test(`past the limit on ${limit}`, () => {
    for (const amount of amounts) {
      const { ending, said } = run(caseOf(amount));
      assert.ok(ending === 2 && refusal.test(said), `${amount} ended with ${ending}: ${said.slice(0, 500)}`);
    }
  });
}

test('snapshots that were let go do not pile up on a large map with one person', () => {
  const map = lines(4000, (n) => `place.p${n} = {}`);
  const digging = 'items = ["rock"]\naction.dig = { appeal = 1, minutes = 20, then = "stock.rock += 1" }';
  const text = `${digging}\nperson.ann.home = "p3999"\n${map}`;
  const { ending, said } = run([['run', 'p.toml', '--json', '--days', 700], { 'p.toml': text }]);
  assert.equal(ending, 0, said);
});

test('a command that is too long is refused, and play goes on', () => {
  for (const length of [1001, 4 * MIB]) {
    const { ending, said } = run([['play', 'starter'], { stdin: `${'x'.repeat(length)}\nwait 5` }]);
    assert.equal(ending, 0);
    assert.match(said, /at most 1000 bytes[^]*5m passed/);
  }
});

test('a language model is asked for 200 tokens, and an answer of over 1 MiB is not used', async (t) => {
  const completion = JSON.stringify({ choices: [{ message: { content: 'Rain again.' } }] });
  const model = createServer().listen(0, '127.0.0.1');
  t.after(() => model.close());
  await once(model, 'listening');
  const url = `http://127.0.0.1:${model.address().port}`;

  async function say(bytes) {
    const args = ['say', 'ada', 'starter', '--llm', url, '--set', 'llm.timeout_ms=60000', '--json'];
    const [program, ...rest] = capped([FATELOOM, ...args], 10);
    const [{ stdout }, question] = await Promise.all([
      promisify(execFile)(program, rest),
      once(model, 'request').then(([request, response]) =>
        json(request).finally(() => response.end(completion.padEnd(bytes))),
      ),
    ]);
    assert.equal(question.max_tokens, 200);
    return JSON.parse(stdout);
  }

  assert.equal((await say(MIB)).text, 'Rain again.');
  for (const bytes of [MIB + 1, 16 * MIB])
    assert.match(JSON.stringify((await say(bytes)).fallback), /failed.*limit.* 1048576/);
});
