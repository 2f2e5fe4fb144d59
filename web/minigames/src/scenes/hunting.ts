// The harvest with other art: hares peep from their burrows, sit up, and bolt.

import type { Crop } from '../generated/types.js';
import { CREAM, INK } from '../look/palette.js';
import { box, circle, oval, type Pen, strew } from '../look/pen.js';
import { drawGrass } from '../look/props.js';
import { Harvest } from './harvest.js';

const FUR = '#d9b384';

export class Hunting extends Harvest {
  override readonly subject = 'hunting';

  protected override drawBackdrop(pen: Pen): void {
    pen.wash(0, 600, '#5c8a47', '#3a6539');
    for (const { x, y } of strew(14)) pen.shape(oval(x, y, 80, 26), '#2c523022');
    drawGrass(pen, 54, 10, '#7ba557');
    for (const { x, y } of strew(17)) pen.shape(circle(x, y, 3) + circle(x + 13, y + 7, 2.5), '#e9e3f5aa');
    pen.glow(90, 0, 460, '#ffd98a33');
  }

  protected override drawCrop(pen: Pen, { stage }: Crop, progress: number): void {
    const sunk = { growing: 78 - 44 * progress, ripe: 0, fading: 14 + 40 * progress }[stage];
    pen.at({ alpha: stage === 'fading' ? 4 - 4 * progress : 1 }, () => {
      pen.shape(oval(0, 32, 44, 15), '#7a5638', 3);
      pen.shape(oval(0, 32, 34, 9), INK);
      pen.within(box(-50, -70, 100, 102) + 'M34 32a34 9 0 0 1-68 0Z', () => {
        pen.at({ y: sunk }, () => {
          if (stage === 'fading') drawScut(pen);
          else drawHare(pen);
        });
      });
    });
  }
}

function drawHare(pen: Pen): void {
  pen.shape(oval(0, 30, 24, 26), FUR, 3.5);
  pen.shape(oval(0, 34, 13, 17), CREAM);
  for (const side of [-1, 1]) {
    pen.at({ x: 8 * side, y: -12, angle: 0.22 * side }, () => {
      pen.shape(oval(0, -18, 8, 20), FUR, 3.5);
      pen.shape(oval(0, -18, 3, 12), '#e58f8f');
    });
  }
  pen.shape(oval(0, 0, 21, 18), FUR, 3.5);
  pen.shape(circle(-9, -3, 3) + circle(9, -3, 3) + 'M-4 4h8l-4 5Z', INK);
  pen.line('M-12 7l-16 2M12 7l16 2', INK, 1.5);
}

/** A hare going down head first. */
function drawScut(pen: Pen): void {
  pen.shape(oval(-22, -22, 7, 16) + oval(22, -22, 7, 16), FUR, 3.5);
  pen.shape(oval(0, 10, 26, 32), FUR, 3.5);
  pen.shape(circle(0, -18, 10), CREAM, 3);
}
