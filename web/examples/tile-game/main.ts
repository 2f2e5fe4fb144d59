// A small game with its own hero, bag, quest and save file. Each line that names `folk` was added to it.

import { init } from 'fateloom';

import { draw, SIZE } from './draw.js';
import { distance, path, tileAt, type Tile } from './map.js';
import { Townsfolk, type SavedTownsfolk } from './townsfolk.js';

interface Game {
  hero: Tile;
  bag: { apples: number };
  quests: { pie: 'open' | 'done' };
}

await init();
let folk = new Townsfolk();

let game: Game = { hero: { x: 8, y: 9 }, bag: { apples: 0 }, quests: { pie: 'open' } };
let steps: Tile[] = [];

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const canvas = byId('map') as HTMLCanvasElement;

function pickApple(): void {
  game.bag.apples += 1;
  folk.applePicked(game.hero);
  if (game.bag.apples < 3 || game.quests.pie === 'done') return;
  game.bag.apples -= 3;
  game.quests.pie = 'done';
  folk.pieBaked();
}

canvas.onclick = ({ offsetX, offsetY }) => {
  const size = (SIZE * canvas.clientWidth) / canvas.width;
  const tile = { x: Math.floor(offsetX / size), y: Math.floor(offsetY / size) };
  const words = folk.hail(tile);
  if (words) byId('said').textContent = words;
  else if (tileAt(tile) === 'T' && distance(tile, game.hero) === 1) pickApple();
  else steps = path(game.hero, tile) ?? [];
};

byId('save').onclick = () => {
  localStorage.setItem('applegarth', JSON.stringify({ game, folk: folk.save() }));
};

byId('load').onclick = () => {
  const saved = JSON.parse(localStorage.getItem('applegarth') ?? 'null') as {
    game: Game;
    folk: SavedTownsfolk;
  } | null;
  if (!saved) return;
  [game, steps] = [saved.game, []];
  folk.world.free();
  folk = new Townsfolk(saved.folk);
};

setInterval(() => {
  game.hero = steps.shift() ?? game.hero;
  folk.step(game.hero);
  draw(canvas.getContext('2d') as CanvasRenderingContext2D, game.hero, folk.tiles.values());
  const time = folk.world.date(folk.world.minute);
  byId('status').textContent =
    `${time} · apples: ${game.bag.apples} · pie of three apples: ${game.quests.pie}`;
}, 125);
