// Draws flat, inked shapes in the field's units. Outlines are SVG path data.

import type { Point } from '../generated/types.js';
import { CREAM, INK, SANS } from './palette.js';

/** The field is this many units wide and tall. */
export const FIELD = 600;
export const MIDDLE: Point = { x: FIELD / 2, y: FIELD / 2 };
export const TURN = 2 * Math.PI;

type Paint = string | CanvasGradient;

interface Placing extends Partial<Point> {
  scale?: number;
  /** In radians, clockwise. */
  angle?: number;
  alpha?: number;
  dash?: number[];
}

export class Pen {
  constructor(private readonly context: CanvasRenderingContext2D) {
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
  }

  /** Draws with the origin moved. */
  at({ x = 0, y = 0, scale = 1, angle = 0, alpha = 1, dash }: Placing, draw: () => void): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(scale, scale);
    context.globalAlpha *= clamp(alpha);
    if (dash) context.setLineDash(dash);
    draw();
    context.restore();
  }

  /** Draws only inside an outline. */
  within(outline: string, draw: () => void): void {
    this.context.save();
    this.context.clip(new Path2D(outline));
    draw();
    this.context.restore();
  }

  /** `ink` is the width of its dark edge. */
  shape(outline: string, paint: Paint, ink = 0): void {
    this.context.fillStyle = paint;
    this.context.fill(new Path2D(outline));
    if (ink > 0) this.line(outline, INK, ink);
  }

  line(outline: string, paint: Paint, width: number): void {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(outline));
  }

  /** A line with a dark edge, which shows on any ground. */
  cord(outline: string, paint: Paint, width: number, ink = 3): void {
    this.line(outline, INK, width + 2 * ink);
    this.line(outline, paint, width);
  }

  glow(x: number, y: number, radius: number, colour: string): void {
    const paint = this.context.createRadialGradient(x, y, 0, x, y, radius);
    paint.addColorStop(0, colour);
    paint.addColorStop(1, `${colour.slice(0, 7)}00`);
    this.shape(circle(x, y, radius), paint);
  }

  /** Colours that blend from one height down to another. */
  blend(top: number, bottom: number, ...colours: string[]): CanvasGradient {
    const paint = this.context.createLinearGradient(0, top, 0, bottom);
    colours.forEach((colour, index) => {
      paint.addColorStop(index / (colours.length - 1), colour);
    });
    return paint;
  }

  /** Fills the field's width between two heights. */
  wash(top: number, bottom: number, ...colours: string[]): void {
    this.shape(box(0, top, FIELD, bottom - top), this.blend(top, bottom, ...colours));
  }

  /** Text that is light has a dark edge. It is squeezed if wider than `most`. */
  text(text: string, x: number, y: number, size: number, colour = CREAM, most = FIELD): void {
    const { context } = this;
    context.font = `bold ${size}px ${SANS}`;
    if (colour !== INK) {
      context.strokeStyle = INK;
      context.lineWidth = size / 4;
      context.strokeText(text, x, y, most);
    }
    context.fillStyle = colour;
    context.fillText(text, x, y, most);
  }
}

export function oval(x: number, y: number, across: number, down: number): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0Z`;
}

export function circle(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius);
}

export function box(x: number, y: number, width: number, height: number, round = 0): string {
  const corner = (toX: number, toY: number): string => `A${round} ${round} 0 0 1 ${toX} ${toY}`;
  const [right, bottom] = [x + width, y + height];
  return (
    `M${x + round} ${y}H${right - round}${corner(right, y + round)}V${bottom - round}${corner(right - round, bottom)}` +
    `H${x + round}${corner(x, bottom - round)}V${y + round}${corner(x + round, y)}Z`
  );
}

/** A share of a circle about the origin, clockwise from the top. */
export function arc(radius: number, share: number): string {
  const { x, y } = polar(radius, TURN * Math.min(clamp(share), 0.999));
  return `M0 ${-radius}A${radius} ${radius} 0 ${share > 0.5 ? 1 : 0} 1 ${x} ${y}`;
}

/** Strokes that point away from the origin. */
export function rays(count: number, inner: number, outer: number): string {
  const ray = (index: number): Point[] =>
    [inner, outer].map((radius) => polar(radius, (TURN * (index + 0.5)) / count));
  return times(count)
    .map((index) => through(ray(index)))
    .join('');
}

export function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

/** The point at an angle clockwise from straight up. */
export function polar(radius: number, angle: number): Point {
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(Math.max(value, least), most);
}

/** The numbers from 0 up to, but without, `count`. */
export function times(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** A number from 0 to 1 that looks random, and is the same on every frame. */
export function noise(seed: number): number {
  const wave = Math.sin(seed * 91.7 + 3.1) * 9871.3;
  return wave - Math.floor(wave);
}

/** Places strewn over the field's width between two heights. */
export function strew(count: number, top = 0, bottom = FIELD): Point[] {
  return times(count).map((index) => ({
    x: FIELD * ((index * 0.618 + 0.1 * noise(index + count)) % 1),
    y: top + ((bottom - top) * (index + noise(index))) / count,
  }));
}
