// Coordinates for a map that has none: each link pulls its ends toward its direction and its length.

import { forceCollide, forceLink, forceManyBody, forceSimulation, type SimulationNodeDatum } from 'd3-force';

export interface Point {
  x: number;
  y: number;
}

export interface Way {
  /** Positions in the list of places. */
  from: number;
  to: number;
  minutes: number;
  direction: string | null;
}

/** The room that a place needs, with its name. */
export const ROOM = 58;
const TICKS = 300;
const HEADINGS = ['east', 'southeast', 'south', 'southwest', 'west', 'northwest', 'north', 'northeast'];

/** Lays out places that are all connected. The same ways always give the same map. */
export function layOut(count: number, ways: Way[]): Point[] {
  const points: (Point & SimulationNodeDatum)[] = roughly(count, ways);
  const links = ways.flatMap((way) => {
    const [source, target] = [points[way.from], points[way.to]];
    return source && target ? [{ source, target, length: lengthOf(way), step: stepOf(way) }] : [];
  });
  const steer = (alpha: number): void => {
    for (const { source, target, step } of links) {
      if (!step) continue;
      const [x, y] = [step.x - (target.x - source.x), step.y - (target.y - source.y)];
      for (const [end, pull] of [
        [target, alpha / 4],
        [source, -alpha / 4],
      ] as const) {
        end.vx = (end.vx ?? 0) + x * pull;
        end.vy = (end.vy ?? 0) + y * pull;
      }
    }
  };
  forceSimulation(points)
    .force(
      'length',
      forceLink(links).distance((link) => link.length),
    )
    .force('direction', steer)
    .force(
      'apart',
      forceManyBody()
        .strength(-160)
        .distanceMax(4 * ROOM),
    )
    .force('room', forceCollide(ROOM))
    .stop()
    .tick(TICKS);
  return points.map(({ x, y }) => ({ x, y }));
}

/** Moves groups of points apart, into rows that make about a square. */
export function shelve(groups: Point[][]): void {
  const boxes = groups.map(boundsOf);
  const widest = Math.sqrt(boxes.reduce((area, box) => area + box.width * box.height, 0)) * 1.2;
  let [x, y, tallest] = [0, 0, 0];
  boxes.forEach((box, index) => {
    if (x > 0 && x + box.width > widest) [x, y, tallest] = [0, y + tallest, 0];
    for (const point of groups[index] ?? [])
      Object.assign(point, { x: point.x - box.x + x, y: point.y - box.y + y });
    x += box.width;
    tallest = Math.max(tallest, box.height);
  });
}

export interface Bounds extends Point {
  width: number;
  height: number;
}

export function boundsOf(points: Point[]): Bounds {
  const extent = (along: keyof Point): [number, number] => {
    const values = points.map((point) => point[along]).sort((a, b) => a - b);
    const least = (values[0] ?? 0) - ROOM;
    return [least, (values.at(-1) ?? 0) + ROOM - least];
  };
  const [[x, width], [y, height]] = [extent('x'), extent('y')];
  return { x, y, width, height };
}

/** Walks out from the first place, so that the forces start from something untangled. */
function roughly(count: number, ways: Way[]): Point[] {
  const placed = new Map<number, Point>([[0, { x: 0, y: 0 }]]);
  for (const [index, here] of placed) {
    for (const way of ways.filter(({ from, to }) => from === index || to === index)) {
      const [other, sign] = way.from === index ? [way.to, 1] : [way.from, -1];
      const step = stepOf(way) ?? polar(other * GOLDEN_ANGLE, lengthOf(way));
      if (!placed.has(other)) placed.set(other, { x: here.x + sign * step.x, y: here.y + sign * step.y });
    }
  }
  return Array.from({ length: count }, (_, index) => placed.get(index) ?? { x: 0, y: 0 });
}

/** Turning by this each time fills a disc evenly. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export const polar = (angle: number, length: number): Point => ({
  x: Math.cos(angle) * length,
  y: Math.sin(angle) * length,
});

/** Longer ways are longer, but not in proportion, or a village would be a dot between its roads. */
const lengthOf = (way: Way): number => 1.5 * ROOM + 18 * Math.sqrt(Math.min(way.minutes, 60));

function stepOf(way: Way): Point | null {
  const heading = HEADINGS.indexOf(way.direction ?? '');
  return heading < 0 ? null : polar((heading * Math.PI) / 4, lengthOf(way));
}
