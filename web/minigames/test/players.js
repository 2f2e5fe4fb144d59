// Three players, who each copy a bot's trace with their own hands.

import { botEvents } from './oracle.js';

/** Where the things to pick are drawn, and the keys on them. */
const TARGETS = {
  whack: (i) => ({ x: 100 + 200 * (i % 3), y: 100 + 200 * Math.floor(i / 3), key: 'qweasdzxc'[i] }),
  recipe: (i) => ({ x: 84 + 144 * (i % 4), y: i < 4 ? 332 : 506, key: 'qwerasdf'[i] }),
  sequence: (i) =>
    [
      { x: 300, y: 110, key: 'ArrowUp' },
      { x: 494, y: 300, key: 'ArrowRight' },
      { x: 300, y: 490, key: 'ArrowDown' },
      { x: 106, y: 300, key: 'ArrowLeft' },
    ][i],
};
const HELD = ['fishing', 'recipe', 'steady', 'patience'];

/** What a good bot does, as taps, downs, moves and ups. Moves are thinned, as each waits for a real frame. */
export function script(challenge, skill = 0.9) {
  const { game } = challenge;
  let moved = 0;
  return botEvents(challenge, skill).flatMap((event) => {
    if (event.kind === 'pick') return { ...event, ...TARGETS[game](event.i), kind: 'tap' };
    if (!HELD.includes(game)) return event.kind === 'down' ? { ...event, kind: 'tap' } : [];
    if (event.kind !== 'move') return event;
    return event.t < moved + 160 ? [] : ((moved = event.t), event);
  });
}

export async function touch(table, event) {
  await table.at(event.t);
  const { x, y } = table.place(event);
  if (event.kind === 'tap') await table.page.touchscreen.tap(x, y);
  else if (event.kind === 'up') await table.touch('touchEnd');
  else await table.touch(event.kind === 'down' ? 'touchStart' : 'touchMove', event);
}

export async function mouse(table, event) {
  const { mouse } = table.page;
  await table.at(event.t);
  const { x, y } = table.place(event);
  if (event.kind !== 'up') await mouse.move(x, y);
  if (event.kind === 'tap' || event.kind === 'down') await mouse.down();
  if (event.kind === 'tap' || event.kind === 'up') await mouse.up();
}

/** Returns a player, who remembers what it needs to of the game so far. */
export function typist(game) {
  if (game === 'steady') return steerer();
  let crop = 0;
  const keyFor = ({ key, x, y }) => {
    if (game === 'spot') return '1234qwerasdfzxcv'[4 * Math.floor(y / 150) + Math.floor(x / 150)];
    return game === 'harvest' ? 'asdf'[crop++ % 4] : (key ?? 'Space');
  };
  return async (table, event) => {
    await table.at(event.t);
    await table.page.keyboard[{ tap: 'press', down: 'down', up: 'up' }[event.kind]](keyFor(event));
  };
}

/** Holds the arrows that lead to the bot's pointer, reckoning its own place at 150 units a second. */
function steerer() {
  let [place, heading, held] = [undefined, { x: 0, y: 0 }, []];
  return async (table, { kind, t, x, y }) => {
    const { keyboard } = table.page;
    await table.at(t);
    if (kind === 'up') return;
    if (!place) await keyboard.press('Space');
    place ??= { x, y, t };
    const gone = (0.15 * (t - place.t)) / (Math.hypot(heading.x, heading.y) || 1);
    place = { x: place.x + gone * heading.x, y: place.y + gone * heading.y, t };
    const way = (gap) => (Math.abs(gap) < 10 ? 0 : Math.sign(gap));
    heading = { x: way(x - place.x), y: way(y - place.y) };
    const wanted = [
      ['ArrowLeft', '', 'ArrowRight'][heading.x + 1],
      ['ArrowUp', '', 'ArrowDown'][heading.y + 1],
    ].filter(Boolean);
    for (const key of held) if (!wanted.includes(key)) await keyboard.up(key);
    for (const key of wanted) if (!held.includes(key)) await keyboard.down(key);
    held = wanted;
  };
}
