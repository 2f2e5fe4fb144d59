// The game's own map and pathfinding. It knows nothing of Fateloom.

export interface Tile {
  x: number;
  y: number;
}

// `#` is a wall, `T` an apple tree and `~` water. A digit or a small letter marks a spot.
export const ROWS = [
  '################################',
  '#.....#.....#.....#.....#......#',
  '#..0..#..1..#..2..#..3..#..4...#',
  '#.....#.....#.....#.....#......#',
  '###.#####.#####.#####.#####.####',
  '................................',
  '.T..T..T....................~~~~',
  '...........#######.........~~~~~',
  '.T..o..T...#.....#...s...p.~~~~~',
  '...........#..i............~~~~~',
  '.T..T..T...#.....#..........~~~~',
  '...........#######..............',
  '................................',
  '..f..................m..........',
  '................................',
  '###.#####.#####.#####.#####.####',
  '#.....#.....#.....#.....#......#',
  '#..5..#..6..#..7..#..8..#..9...#',
  '#.....#.....#.....#.....#......#',
  '################################',
];

const NAMES: Partial<Record<string, string>> = {
  o: 'orchard',
  i: 'inn',
  s: 'square',
  p: 'pond',
  f: 'field',
  m: 'market',
};

export const SPOTS = new Map<string, Tile>(
  ROWS.flatMap((row, y) =>
    Array.from(row.matchAll(/[\da-z]/g), ({ 0: mark, index: x }): [string, Tile] => [
      NAMES[mark] ?? `house${mark}`,
      { x, y },
    ]),
  ),
);

export function tileAt({ x, y }: Tile): string {
  return ROWS[y]?.[x] ?? '#';
}

export function distance(from: Tile, to: Tile): number {
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
}

/** The tiles to step on, in order. None if there is no way. */
export function path(from: Tile, to: Tile): Tile[] | undefined {
  const ways = new Map([[`${from.x},${from.y}`, { at: from, steps: [] as Tile[] }]]);
  for (const { at, steps } of ways.values()) {
    if (distance(at, to) === 0) return steps;
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ] as const) {
      const next = { x: at.x + dx, y: at.y + dy };
      const key = `${next.x},${next.y}`;
      if (!'#T~'.includes(tileAt(next)) && !ways.has(key))
        ways.set(key, { at: next, steps: [...steps, next] });
    }
  }
  return undefined;
}
