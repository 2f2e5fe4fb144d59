// What the Town view asks.

import type { view } from 'fateloom';

import { type Bounds, GOLDEN_ANGLE, type Point, polar, ROOM } from '../common/layout.js';
import { Atlas, type Chart } from './atlas.js';
import type { Bench } from './bench.js';
import { byName, knows, type Named, who } from './names.js';
import { keyOf, type Town } from './town.js';

/** Between two people who stand at one place. */
const ELBOW_ROOM = 10.5;
/** The engine makes barks only while they are listened for, which slows it. So that stops when the map does. */
const LISTENS_FOR_MS = 500;
const FASTEST_HEARD = 30;

export interface Figure extends Named, Point {
  isAsleep: boolean;
}

export interface Bark {
  speaker: Named;
  text: string;
  /** The real seconds to wait before showing it. */
  delay: number;
}

export interface Scene {
  figures: Figure[];
  /** Those since the last scene. */
  barks: Bark[];
}

interface Stage {
  atlas: Atlas;
  /** How often the map had changed when the atlas was made. */
  changes: number;
  barks: { person: string; text: string; delay: number }[];
  ear?: { stop: () => void; timer: ReturnType<typeof setTimeout> };
}

const stages = new WeakMap<Town, Stage>();

export function mapChanges({ town }: { town: Town }): number {
  return town.world.counts().map_changed ?? 0;
}

function stageOf(town: Town): Stage {
  const changes = mapChanges({ town });
  const known = stages.get(town);
  if (known?.changes === changes) return known;
  const stage = { atlas: new Atlas(town.world.places()), changes, barks: [] };
  stages.set(town, stage);
  return stage;
}

export function chart({ town }: Bench): Chart {
  return stageOf(town).atlas.chart;
}

/** Who is in view. */
export function scene(bench: Bench, view: Bounds, speed: number): Scene {
  const { world } = bench.town;
  const stage = stageOf(bench.town);
  if (speed <= FASTEST_HEARD) listen(bench, stage);
  const isInView = ({ x, y }: Point): boolean =>
    x > view.x - ROOM &&
    y > view.y - ROOM &&
    x < view.x + view.width + ROOM &&
    y < view.y + view.height + ROOM;
  const figures = figuresOf(stage.atlas, world.bodies()).filter(isInView);
  const shown = new Map(figures.map(({ id, name }) => [id, { id, name }]));
  const barks = stage.barks.splice(0).flatMap(({ person, text, delay }) => {
    const speaker = shown.get(person);
    return speaker ? [{ speaker, text, delay }] : [];
  });
  return { figures, barks };
}

function listen(bench: Bench, stage: Stage): void {
  clearTimeout(stage.ear?.timer);
  const stop = stage.ear?.stop ?? bench.town.world.on('barked', (event) => stage.barks.push(event));
  const timer = setTimeout(() => {
    stop();
    Object.assign(stage, { ear: undefined, barks: [] });
  }, LISTENS_FOR_MS);
  stage.ear = { stop, timer };
}

/** Those at one spot are spread round it, whether they stand there or walk together. */
function figuresOf(atlas: Atlas, bodies: view.Body[]): Figure[] {
  const crowds = new Map<string, number>();
  const seated = bodies.flatMap((body) => {
    const [site, goal] = [atlas.site(body.place), atlas.site(body.walking_to ?? body.place)];
    if (!site || !goal) return [];
    const spot = site === goal ? site : atlas.along(site, goal, body.progress);
    const key = `${spot.x} ${spot.y}`;
    const seat = crowds.get(key) ?? 0;
    crowds.set(key, seat + 1);
    return [{ body, spot, key, seat }];
  });
  return seated.map(({ body, spot, key, seat }) => ({
    id: body.person,
    name: body.name,
    ...seatAt(spot, seat, crowds.get(key) ?? 1),
    isAsleep: ['sleep', 'lie'].includes(body.pose),
  }));
}

/** A few stand in a ring, and a crowd fills a disc. */
function seatAt(spot: Point, seat: number, crowd: number): Point {
  const ring = crowd === 1 ? 0 : ELBOW_ROOM / Math.sin(Math.PI / crowd);
  const packed = Math.min(1.2 * ELBOW_ROOM, ROOM / Math.sqrt(crowd));
  const { x, y } =
    crowd <= 6
      ? polar((2 * Math.PI * seat) / crowd, ring)
      : polar(seat * GOLDEN_ANGLE, packed * Math.sqrt(seat + 0.5));
  return { x: spot.x + x, y: spot.y + y };
}

/** A person or a place that has been picked on the map. */
export interface Pick extends Named {
  kind: 'person' | 'place';
  at: Point | null;
  about: string;
  people: Named[];
}

export function pick({ town }: Bench, kind: Pick['kind'], id: string): Pick | null {
  const [{ world }, { atlas }] = [town, stageOf(town)];
  if (kind === 'person') {
    if (!knows(world, id)) return null;
    const { name, doing, place } = world.glance(id);
    return { kind, id, name, at: atlas.site(place ?? '') ?? null, about: `is ${doing}.`, people: [] };
  }
  const site = atlas.site(id);
  if (!site) return null;
  const { name, about, open } = world.place(id);
  const people = world
    .peopleAround(id)
    .map((person) => who(world, person))
    .sort(byName);
  return { kind, id, name, at: site, about: `${about} ${open ? '' : 'It is closed.'}`.trim(), people };
}

export interface Entry {
  key: string;
  date: string;
  spans: view.Span[];
}

/** The latest of the story, newest first. */
export function story({ town }: Bench, least: number, most: number): Entry[] {
  const { world } = town;
  const beats = town.story(world.minute).filter((beat) => beat.score >= least);
  return beats
    .slice(-most)
    .reverse()
    .map((beat) => ({ key: keyOf(beat), date: world.date(beat.minute), spans: beat.spans }));
}

export function roster({ town }: Bench): Named[] {
  return town.world
    .people()
    .map(({ id, name }) => ({ id, name }))
    .sort(byName);
}
