// Fireballs fly at a defender on the walls, who parries each in a ring.

import type { Point } from '../generated/types.js';
import { CREAM, EMBER, GOLD, INK, SHADE, SKIN, STEEL, WOOD } from '../look/palette.js';
import { box, circle, oval, type Pen, strew, times } from '../look/pen.js';
import { drawFace, drawMasonry, drawTreeline } from '../look/props.js';
import type { Settings } from '../options.js';
import type { Prompt } from '../panel.js';
import { GameScene, type State } from './scene.js';

const LANE = 270;
const SWING_MS = 220;

export class Rhythm extends GameScene<State<'rhythm'>> {
  readonly subject = 'rhythm';
  readonly grip = 'tap';
  protected readonly poster: State<'rhythm'> = {
    game: 'rhythm',
    line: 100,
    reach: 40,
    beats: [104, 229, 479].map((x, id) => ({ id, x, in_ms: 4 * (x - 100) })),
  };

  constructor(
    settings: Settings,
    private readonly mage: boolean,
  ) {
    super(settings);
  }

  prompt(): Prompt {
    return { text: this.texts['rhythm.prompt'], pad: true };
  }

  protected override placeOf(): Point {
    return { x: this.poster.line, y: LANE - 14 };
  }

  protected drawBackdrop(pen: Pen): void {
    pen.wash(0, 500, '#1d1b45', '#40306b', '#8c4a70', '#e08a5c');
    for (const { x, y } of strew(34, 10, 210)) pen.shape(circle(x, y, 1 + (x % 1.4)), '#ffffffaa');
    pen.glow(470, 105, 120, '#fff4dc44');
    pen.shape(circle(470, 105, 42), CREAM);
    pen.shape(circle(456, 94, 9) + circle(484, 120, 6) + circle(486, 90, 4), '#e6d6bb');
    pen.shape('M0 420l90-50 80 40 110-62 100 64 70-34 150 50v90H0Z', '#5a3763');
    pen.shape('M410 470V385h-6v-20h10v8h8v-8h10v8h8v-8h10v20h-6v35h46v-60h-8l26-42 26 42h-8v110Z', '#38244c');
    pen.shape(box(503, 372, 10, 16, 4) + box(423, 396, 8, 13, 4), GOLD);
    drawTreeline(pen, 500, 22, 0.7, '#2b1d3f');
    for (const index of times(6)) pen.shape(box(index * 110 - 6, 462, 66, 50, 5), '#4c4665', 4);
    pen.shape(box(-4, 498, 608, 110), '#37324d', 4);
    drawMasonry(pen, 500, 600, '#575073');
    pen.shape(box(0, LANE - 46, 600, 92), '#14102a70');
    pen.line(`M0 ${LANE - 46}h600M0 ${LANE + 46}h600`, '#ffffff26', 2);
  }

  protected draw(pen: Pen, { line, reach, beats }: State<'rhythm'>): void {
    const swing = this.recent(SWING_MS)
      .filter(({ mark }) => mark.verdict !== 'miss')
      .at(-1);
    pen.shape(box(line - reach, LANE - 46, 2 * reach, 92), '#ffffff22');
    pen.cord(`M${line} ${LANE - 58}v18m0 80v18`, CREAM, 4, 2);
    if (swing?.mark.value) pen.glow(line, LANE, 80, '#ffe9a3cc');
    pen.cord(circle(line, LANE, 35), swing ? GOLD : CREAM, swing ? 9 : 5, 2);
    this.drawDefender(pen, swing && (this.still ? 0.5 : swing.life));
    for (const { id, x } of beats) {
      pen.at({ x, y: LANE }, () => {
        const lick = 7 * this.sway(170, id);
        pen.glow(0, 0, 58, '#f0812e77');
        pen.shape(
          `M0-25Q30-27 ${56 + lick}-16L40-8 ${76 - lick} 1 40 9 ${54 + lick} 18Q30 27 0 25Z`,
          '#e2512b',
        );
        pen.shape(circle(0, 0, 25), EMBER, 3);
        pen.shape(circle(0, 0, 17), GOLD);
        pen.shape(circle(0, 0, 8), CREAM);
      });
    }
  }

  /** `swing` runs from 0 to 1 through a parry. */
  private drawDefender(pen: Pen, swing: number | undefined): void {
    const cloth = this.mage ? '#6f5bd0' : '#3f74b8';
    pen.shape(oval(92, 545, 58, 10), SHADE);
    pen.at({ x: 84, y: 542, scale: 1.15 }, () => {
      pen.shape(`M-10-104Q-44-80 ${-58 + 5 * this.sway(1000)}-22L-14-30Z`, '#b8403f', 4);
      pen.cord('M-10-44-20-4h10M10-44l12 18V-4h10', '#5b5470', 11);
      pen.shape(this.mage ? 'M-18-104h36L32-10h-64Z' : 'M-20-104h40l5 66h-50Z', cloth, 4);
      pen.line('M-20-60h40', GOLD, 6);
      pen.at({ y: -122 }, () => {
        drawFace(pen);
        if (this.mage) pen.shape('M-32-6-17-14-12-58 17-15 32-9Z', cloth, 4);
        else pen.shape('M-22 16V-4a22 22 0 0 1 44-2H0v22Z', STEEL, 4);
      });
      // The blade is in the ring at the instant of the press, and then falls back to its guard.
      pen.at({ x: 14, y: -92, angle: swing === undefined ? 0.6 : -0.25 + 0.85 * swing ** 2 }, () => {
        pen.cord('M0 0l20-28', cloth, 11);
        if (this.mage) {
          pen.cord('M20 20V-116', WOOD, 6);
          pen.glow(20, -126, 34, '#8fe3ffcc');
          pen.shape('M20-144l11 18-11 16-11-16Z', '#bff0ff', 3);
        } else {
          pen.shape('M14-44v-86l6-14 6 14v86Z', STEEL, 3);
          pen.cord('M6-43h28', GOLD, 5, 2);
        }
        pen.shape(circle(20, -30, 8), SKIN, 3);
      });
      if (this.mage) return;
      pen.shape('M-34-92h40v26q0 22-20 32-20-10-20-32Z', CREAM, 4);
      pen.shape('M-14-84l11 18-11 19-11-19Z', '#b8403f');
      pen.line('M-34-92h40', INK, 4);
    });
  }
}
