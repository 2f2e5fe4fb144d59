// Where each person stands in the relationship graph: near friends, and away from foes.

import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';

import type { Point } from '../common/layout.js';
import type { Graph } from '../engine/society.js';

const MARGIN = 34;
const MOST_STRETCH = 1.6;

export type Places = Map<string, Point>;

/** For a box of about this size. Those in `before` start from there, so that the picture holds still as ties change. */
export function arrange({ people, bonds }: Graph, width: number, height: number, before: Places): Places {
  const nodes = people.map(({ id }): SimulationNodeDatum & { id: string } => ({ id, ...before.get(id) }));
  const room = Math.sqrt((width * height) / Math.max(nodes.length, 12));
  const links = bonds.map(({ ends: [source, target], regard }) => ({ source, target, regard }));
  const isSettled = people.every(({ id }) => before.has(id));
  const simulation = forceSimulation(nodes)
    .force(
      'bonds',
      forceLink<(typeof nodes)[number], (typeof links)[number]>(links)
        .id(({ id }) => id)
        .distance(({ regard }) => room * (1.3 - 0.8 * regard)),
    )
    .force('apart', forceManyBody().strength(-2.2 * room))
    .force('room', forceCollide(0.42 * room))
    .force('x', forceX(width / 2).strength((0.1 * height) / width))
    .force('y', forceY(height / 2).strength((0.1 * width) / height))
    .alpha(isSettled ? 0.08 : 1)
    .stop();
  while (simulation.alpha() > 0.005) simulation.tick();
  return new Map(nodes.map(({ id, x = 0, y = 0 }) => [id, { x, y }]));
}

/** Moved and stretched to fill a box, though not so far that a few people would stand in its corners. */
export function fitted(places: Places, width: number, height: number): Places {
  const fit = (along: keyof Point, size: number): ((point: Point) => number) => {
    const values = Array.from(places.values(), (point) => point[along]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const scale = Math.min(MOST_STRETCH, (size - 2 * MARGIN) / (most - least));
    return (point) => size / 2 + (point[along] - (least + most) / 2) * scale;
  };
  const [x, y] = [fit('x', width), fit('y', height)];
  return new Map(Array.from(places, ([id, point]) => [id, { x: x(point), y: y(point) }]));
}
