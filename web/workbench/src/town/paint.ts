// Draws the map. Places and roads scale with it, and words stay a size that can be read.

import type { view } from 'fateloom';

import { colour } from '../app/theme.js';
import { type Bounds, type Point, ROOM } from '../common/layout.js';
import { capitalised } from '../common/words.js';
import type { Chart, Site } from '../engine/atlas.js';
import type { Bark, Figure, Pick } from '../engine/scene.js';
import { initialsOf, tintOf } from '../parts/people.js';
import type { Camera } from './camera.js';

/** Radii, in the map's units. */
export const SITE = 33;
export const FIGURE = 11.5;
/** The least scale at which there is room for names. */
export const READABLE = 0.55;

const MOST_BUBBLES = 4;
const BUBBLE_WIDTH = 170;
const LINE = 15;

export interface Frame {
  chart: Chart;
  camera: Camera;
  figures: Map<string, Figure>;
  barks: Bark[];
  picked: Pick | null;
}

type Pen = CanvasRenderingContext2D;

export function paint(canvas: HTMLCanvasElement, { chart, camera, figures, barks, picked }: Frame): void {
  const [width, height] = [
    Math.round(canvas.clientWidth * devicePixelRatio),
    Math.round(canvas.clientHeight * devicePixelRatio),
  ];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d') as Pen;
  const [{ k, x, y }, { view }] = [camera.transform, camera];
  const onScreen = (it: Point): Point => ({ x: x + it.x * k, y: y + it.y * k });
  const sites = chart.sites.filter((site) =>
    overlap({ x: site.x - ROOM, y: site.y - ROOM, width: 2 * ROOM, height: 2 * ROOM }, view),
  );

  pen.reset();
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineCap: 'round', lineJoin: 'round' });
  pen.save();
  pen.transform(k, 0, 0, k, x, y);
  paintRoads(pen, chart, k);
  paintSites(pen, sites);
  pen.restore();
  if (k >= READABLE - 0.01) paintNames(pen, sites, onScreen, k);
  const radius = Math.max(2.5, FIGURE * k);
  for (const figure of figures.values()) paintFigure(pen, figure, onScreen(figure), radius);
  const ringed = picked && (picked.kind === 'person' ? figures.get(picked.id) : picked.at);
  if (ringed) ring(pen, onScreen(ringed), (picked.kind === 'person' ? radius : SITE * k * 1.2) + 4);

  const bubbles: Bounds[] = [];
  for (const { speaker, text } of k >= READABLE - 0.01 ? barks.toReversed() : []) {
    const figure = figures.get(speaker.id);
    if (figure && bubbles.length < MOST_BUBBLES)
      paintBubble(
        pen,
        text,
        { ...onScreen(figure), y: onScreen(figure).y - radius },
        bubbles,
        canvas.clientWidth,
      );
  }
}

function paintRoads(pen: Pen, chart: Chart, scale: number): void {
  for (const [kind, width, dashes, alpha] of [
    ['highway', 3, [], 0.35],
    ['trail', 3, [2, 9], 1],
    ['street', 7, [], 1],
  ] as const) {
    Object.assign(pen, {
      strokeStyle: colour('road'),
      lineWidth: Math.max(width, 0.6 / scale),
      globalAlpha: alpha,
    });
    pen.setLineDash(dashes);
    pen.beginPath();
    for (const { from, to } of chart.roads.filter((road) => road.kind === kind)) {
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
    }
    pen.stroke();
  }
}

/** Each kind of ground has its colour, and a mark for those who cannot tell the colours apart. */
const MARKS = {
  water: new Path2D('M-8 0q2-4 4 0t4 0 4 0 4 0'),
  wood: new Path2D('M0-8l5 11H-5zM0 3v4'),
  grass: new Path2D('M-3 2l-2-4M0 2v-6M3 2l2-4'),
  walls: new Path2D(),
};

function groundOf(sector: view.Sector): keyof typeof MARKS {
  if (sector.includes('water')) return 'water';
  if (sector === 'forest' || sector === 'swamp') return 'wood';
  return sector === 'inside' || sector === 'city' ? 'walls' : 'grass';
}

function paintSites(pen: Pen, sites: Site[]): void {
  Object.assign(pen, { strokeStyle: colour('road'), lineWidth: 2 });
  for (const ground of Object.keys(MARKS)) {
    pen.fillStyle = colour(ground);
    for (const { x, y } of sites.filter((site) => groundOf(site.sector) === ground)) {
      pen.beginPath();
      if (ground === 'walls') pen.roundRect(x - SITE, y - 0.85 * SITE, 2 * SITE, 1.7 * SITE, 12);
      else pen.ellipse(x, y, 1.15 * SITE, 0.95 * SITE, 0, 0, 2 * Math.PI);
      pen.fill();
      if (ground === 'walls') pen.stroke();
    }
  }
  Object.assign(pen, { strokeStyle: colour('ink'), lineWidth: 1.5, globalAlpha: 0.2 });
  for (const { x, y, sector } of sites) {
    const marks = new Path2D();
    for (const [right, down] of [
      [-21, -8],
      [19, -12],
      [5, 20],
    ] as const)
      marks.addPath(MARKS[groundOf(sector)], { e: x + right, f: y + down });
    pen.stroke(marks);
  }
  pen.globalAlpha = 1;
}

function paintNames(pen: Pen, sites: Site[], onScreen: (it: Point) => Point, scale: number): void {
  Object.assign(pen, {
    font: font(scale < 0.8 ? 11 : 12.5),
    fillStyle: colour('quiet'),
    strokeStyle: colour('map'),
    lineWidth: 4,
  });
  for (const site of sites) {
    const { x, y } = onScreen(site);
    wrapped(pen, capitalised(site.name.replace(/^the /i, '')), 2.1 * ROOM * scale, 2).forEach(
      (line, index) => {
        const at = [x, y + 0.95 * SITE * scale + 8 + 12 * index] as const;
        pen.strokeText(line, ...at);
        pen.fillText(line, ...at);
      },
    );
  }
}

function paintFigure(pen: Pen, { id, name, isAsleep }: Figure, { x, y }: Point, radius: number): void {
  Object.assign(pen, { fillStyle: tintOf(id), globalAlpha: isAsleep ? 0.45 : 1 });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  if (radius > 6) {
    Object.assign(pen, {
      strokeStyle: '#fff',
      fillStyle: '#fff',
      lineWidth: 1,
      font: font(Math.round(radius * 0.85), 700),
    });
    pen.stroke();
    pen.fillText(isAsleep ? 'z' : initialsOf(name), x, y + 0.5, 1.7 * radius);
  }
  pen.globalAlpha = 1;
}

function ring(pen: Pen, { x, y }: Point, radius: number): void {
  Object.assign(pen, { strokeStyle: colour('gold'), lineWidth: 3 });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.stroke();
}

/** Adds it to `taken`, unless it would cover one of those. */
function paintBubble(pen: Pen, text: string, mouth: Point, taken: Bounds[], across: number): void {
  pen.font = font(12);
  const lines = wrapped(pen, text, BUBBLE_WIDTH, 4);
  const [width, height] = [
    Math.max(...lines.map((line) => pen.measureText(line).width)) + 16,
    lines.length * LINE + 10,
  ];
  const box = {
    x: Math.max(4, Math.min(mouth.x - width / 2, across - width - 4)),
    y: mouth.y - height - 7,
    width,
    height,
  };
  if (mouth.x < 12 || mouth.x > across - 12 || taken.some((other) => overlap(box, other))) return;
  taken.push(box);
  pen.fillStyle = colour('ink');
  pen.beginPath();
  pen.roundRect(box.x, box.y, width, height, 8);
  pen.moveTo(mouth.x - 5, mouth.y - 8);
  pen.lineTo(mouth.x + 5, mouth.y - 8);
  pen.lineTo(mouth.x, mouth.y - 1);
  pen.fill();
  pen.fillStyle = colour('card');
  lines.forEach((line, index) => pen.fillText(line, box.x + width / 2, box.y + 5.5 + LINE * (index + 0.5)));
}

function wrapped(pen: Pen, text: string, width: number, most: number): string[] {
  const lines: string[] = [];
  for (const word of text.slice(0, 200).split(' ')) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines
    .slice(0, most)
    .map((line, index) => (index === most - 1 && lines.length > most ? `${line}…` : line));
}

const font = (size: number, weight = 500): string => `${weight} ${size}px system-ui, sans-serif`;

function overlap(one: Bounds, other: Bounds): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}
