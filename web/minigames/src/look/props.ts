// Things that stand in more than one scene.

import { INK, SKIN } from './palette.js';
import { box, circle, FIELD, noise, type Pen, strew, times } from './pen.js';

/** A pine that stands on the origin, 100 tall. */
export const PINE = 'M0-100l17 32h-8l17 30h-10l18 28H5V0H-5v-10h-29l18-28h-10l17-30h-8Z';

/** A row of pines across the field, standing at one height. */
export function drawTreeline(pen: Pen, y: number, count: number, scale: number, colour: string): void {
  for (const index of times(count + 1)) {
    const x = (FIELD * (index + 0.6 * noise(index + y) - 0.3)) / count;
    pen.at({ x, y, scale: scale * (0.7 + 0.5 * noise(index * 3 + y)) }, () => {
      pen.shape(PINE, colour);
    });
  }
}

export function drawGrass(pen: Pen, count: number, top: number, colour: string): void {
  for (const { x, y } of strew(count, top)) pen.line(`M${x} ${y}l-7-11m7 11l1-16m-1 16l9-10`, colour, 3);
}

/** A wall of staggered stones between two heights. */
export function drawMasonry(pen: Pen, top: number, bottom: number, colour: string): void {
  for (const row of times(Math.ceil((bottom - top) / 50))) {
    for (const column of times(7)) {
      pen.at({ alpha: 0.45 + 0.55 * noise(row * 7 + column) }, () => {
        pen.shape(box(column * 100 - (row % 2) * 50 + 3, top + row * 50 + 3, 94, 44, 7), colour);
      });
    }
  }
}

/** A head about the origin, looking right. */
export function drawFace(pen: Pen): void {
  pen.shape(circle(0, 0, 20), SKIN, 4);
  pen.shape(circle(10, 1, 2.8), INK);
}
