// A market stall: three tags show what a ware has sold for, and a dial climbs through the prices.

import type { Point } from '../generated/types.js';
import { CREAM, GOLD, INK, PAPER, SHADE, STEEL, WOOD } from '../look/palette.js';
import { box, circle, oval, type Pen, polar, through, times } from '../look/pen.js';
import { drawBadge } from '../look/signs.js';
import type { Prompt } from '../panel.js';
import { fill } from '../texts.js';
import { GameScene, type State } from './scene.js';

const PIVOT = { x: 300, y: 548 };
const RADIUS = 268;
/** The needle swings this far to each side, in radians. */
const SWEEP = 1.38;

/** The colour, outline and detail of a vase, a gem, a sword, a goblet, a crown and a book. */
const WARES = [
  ['#4f8fd0', 'M-16-44h32l-6 16C48-6 30 30 16 42h-32C-30 30-48-6-10-28Z', 'M-30 0h60M-27 14h54'],
  ['#e0556a', 'M-24-28h48L44-4 0 42-44-4Z', 'M-44-4h88M-24-28-14-4 0 42 14-4 24-28'],
  [STEEL, 'M42-44 38-24-6 18l8 10-6 6-12-12-16 20-10-10 20-16-12-12 6-6 10 8 42-46Z', 'M30-32-10 10'],
  [GOLD, 'M-30-42h60Q30 4 6 10v20l18 12h-48l18-12V10Q-30 4-30-42Z', 'M-27-26h54'],
  [GOLD, 'M-36 40-44-22l26 22L0-36 18 0l26-22-8 62Z', 'M-37 26h74M0 8v2'],
  ['#6fa860', 'M-32-42h66v84h-66q-6-2-6-8v-68q0-6 6-8Z', 'M-24-42v84M5-18l13 16L5 14-8-2Z'],
] as const;

export class Price extends GameScene<State<'price'>> {
  readonly subject = 'price';
  readonly grip = 'tap';
  protected readonly poster: State<'price'> = {
    game: 'price',
    lot: 0,
    sales: [71, 44, 62],
    low: 40,
    high: 80,
    needle: 6200,
  };
  /** The middle sale of each lot that has been shown, to tell the player afterwards. */
  private readonly worth: number[] = [];

  prompt({ needle }: State<'price'>): Prompt {
    return { text: this.texts[needle === null ? 'price.sales' : 'price.stop'], pad: needle !== null };
  }

  protected override placeOf(): Point {
    return { x: 300, y: 472 };
  }

  protected override conceal(state: State<'price'>): State<'price'> {
    return { ...state, sales: [] };
  }

  protected drawBackdrop(pen: Pen): void {
    pen.wash(0, 600, '#33243f', '#5a3a44');
    pen.glow(300, 170, 340, '#ffc94d44');
    pen.cord('M14 0v250M586 0v250', WOOD, 14);
    pen.shape(box(-6, 246, 612, 360), '#6b4229', 4);
    for (const plank of times(8)) pen.line(`M${75 * plank + 38} 250v350`, '#00000030', 3);
    pen.shape(box(-6, 232, 612, 24), '#b07a48', 4);
    for (const stripe of times(10))
      pen.shape(`M${60 * stripe} -4h60v42a30 24 0 0 1-60 0Z`, stripe % 2 ? CREAM : '#c8453f', 3);
    pen.at(PIVOT, () => {
      const face = (radius: number): string =>
        `M${-radius} 0a${radius} ${radius} 0 0 1 ${2 * radius} 0v${radius - 240}H${-radius}Z`;
      pen.shape(face(RADIUS + 12), pen.blend(-RADIUS, 40, '#f0c766', '#b9832f'), 4);
      pen.shape(face(RADIUS), pen.blend(-RADIUS, 40, CREAM, PAPER), 3);
    });
  }

  protected draw(pen: Pen, state: State<'price'>): void {
    const { lot, sales } = state;
    const middle = [...sales].sort((one, other) => one - other)[1];
    if (this.live && middle !== undefined) this.worth[lot] = middle;
    const [colour, outline, detail] = WARES[lot] ?? WARES[0];
    pen.at({ x: 96, y: 176, scale: 1.3 }, () => {
      pen.shape(oval(0, 44, 40, 5), SHADE);
      pen.shape(outline, colour, 3.5);
      pen.line(detail, INK, 2.5);
    });
    for (const index of times(3)) {
      const sale = sales[index];
      pen.at({ x: 240 + 132 * index, y: 62, angle: 0.03 * this.sway(2600, index) }, () => {
        pen.line('M0 0v44', CREAM, 3);
        pen.shape('M-22 32h44l36 30v78H-58V62Z', sale === undefined ? '#b99f70' : PAPER, 4);
        pen.shape(circle(0, 48, 6), GOLD, 3);
        pen.text(String(sale ?? '?'), 0, 100, sale === undefined ? 36 : 48, INK, 104);
        if (this.posing && sale === middle) drawBadge(pen, { x: 48, y: 138 }, true);
      });
    }
    pen.at(PIVOT, () => {
      this.drawDial(pen, state);
    });
  }

  private drawDial(pen: Pen, { low, high, needle }: State<'price'>): void {
    const angleOf = (price: number): number => SWEEP * ((2 * (price - low)) / (high - low) - 1);
    for (const coins of times(high - low + 1)) {
      const angle = angleOf(low + coins);
      const round = coins % 5 === 0;
      pen.line(
        through([polar(RADIUS - 8, angle), polar(RADIUS - (round ? 36 : 24), angle)]),
        INK,
        round ? 5 : 2,
      );
      const { x, y } = polar(RADIUS - 66, angle);
      if (round) pen.text(String(low + coins), x, y, 26, INK);
    }
    pen.at({ angle: angleOf(needle === null ? low : needle / 100), alpha: needle === null ? 0.3 : 1 }, () => {
      pen.shape(`M-8 14 0 ${14 - RADIUS} 8 14Z`, '#c8453f', 2.5);
    });
    pen.shape(circle(0, 0, 18), GOLD, 4);
    // There is one mark for each lot.
    const worth = this.worth[this.recent(1000).at(-1)?.mark.serial ?? -1];
    if (worth !== undefined) pen.text(fill(this.texts['price.fair'], { price: worth }), 0, -68, 28, INK, 260);
  }
}
