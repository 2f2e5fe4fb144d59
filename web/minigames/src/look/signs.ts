// What every game tells the player in the same way: marks, keys and the time left.

import type { Mark, Point } from '../generated/types.js';
import type { Texts } from '../texts.js';
import { CREAM, GOLD, INK, MINT, ROSE } from './palette.js';
import { box, circle, clamp, FIELD, type Pen, rays } from './pen.js';

/** How long a mark is shown. */
export const MARK_MS = 700;

export type Grade = 'perfect' | 'good' | 'fair' | 'miss' | 'stray';

export function gradeOf({ verdict, value }: Mark): Grade {
  if (verdict !== 'hit') return verdict;
  return value === 1000 ? 'perfect' : value >= 700 ? 'good' : 'fair';
}

export function wordFor(mark: Mark, texts: Texts): string {
  const grade = gradeOf(mark);
  const error = mark.error_ms ?? 0;
  // A press within 80 ms is good at any band, so it lost its marks in some other way.
  const mistimed = (grade === 'fair' || grade === 'miss') && Math.abs(error) > 80;
  return texts[mistimed ? (error < 0 ? 'mark.early' : 'mark.late') : (`mark.${grade}` as const)];
}

/** A word above a place, with sparks for a hit. `life` runs from 0 to 1, and stays at 0 with reduced motion. */
export function drawMark(pen: Pen, mark: Mark, word: string, at: Point, life: number): void {
  const grade = gradeOf(mark);
  const colour = { perfect: GOLD, good: MINT, fair: CREAM, miss: ROSE, stray: ROSE }[grade];
  const out = 1 - (1 - life) ** 3;
  if (mark.value > 0 && life > 0) {
    pen.at({ ...at, alpha: 1.6 - 2.4 * life }, () => {
      pen.line(rays(grade === 'perfect' ? 12 : 6, 24 + 56 * out, 44 + 40 * out), colour, 6);
    });
  }
  const place = { x: clamp(at.x, 85, FIELD - 85), y: Math.max(at.y - 50, 50) - 24 * out };
  pen.at({ ...place, alpha: 4 - 4 * life }, () => {
    pen.text(word, 0, 0, 34, colour, 160);
  });
}

/** A tick or a cross on a disc. */
export function drawBadge(pen: Pen, at: Point, good: boolean, scale = 1): void {
  pen.at({ ...at, scale }, () => {
    pen.shape(circle(0, 0, 22), good ? MINT : ROSE, 4);
    pen.line(good ? 'M-10 1l7 8 13-17' : 'M-8-8 8 8M8-8-8 8', INK, 5);
  });
}

export function drawKeycap(pen: Pen, cap: string, x: number, y: number): void {
  pen.shape(box(x - 16, y - 14, 32, 33, 7), '#a99fb8', 3);
  pen.shape(box(x - 16, y - 17, 32, 31, 7), CREAM, 3);
  pen.text(cap, x, y, 21, INK, 26);
}

/** A fuse along the foot of the field, which burns from both ends so as not to look like progress. */
export function drawTimeLeft(pen: Pen, share: number): void {
  const reach = (FIELD / 2 - 10) * clamp(share);
  pen.cord(`M${FIELD / 2 - reach} ${FIELD - 8}h${2 * reach}`, share < 0.25 ? ROSE : GOLD, 7);
}
