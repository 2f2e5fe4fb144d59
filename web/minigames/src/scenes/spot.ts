// A surveyor's map, on which one landmark differs.

import type { Press } from '../controls.js';
import type { MinigameInput, Point } from '../generated/types.js';
import { BLOCK } from '../keys.js';
import { CREAM, INK, PAPER } from '../look/palette.js';
import { box, circle, MIDDLE, oval, type Pen, rays, strew, times, TURN } from '../look/pen.js';
import { drawBadge, drawTimeLeft } from '../look/signs.js';
import type { Prompt } from '../panel.js';
import { GameScene, isOnField, middleOf, type State } from './scene.js';

const LIMIT_MS = 5000;
const SEPIA = '#8a6238';

/** The outline and the detail of each, 100 across. They share their colours, so that only the shape tells. */
const LANDMARKS = [
  ['M0-48 20-16H10L30 12H16L38 34H7v12H-7V34h-31l22-22h-14l20-28h-10Z', 'M-6-8l6 6M4 16l8 7'],
  ['M-7 46V20C-46 28-52-12-28-18-30-54 30-54 28-18 52-12 46 28 7 20v26Z', 'M0 20V-4M0 8l14-14M0 2l-12-12'],
  ['M-48 40-12-44 8-4l12-16 28 60Z', 'M-24-14l9 8 6-8 9 8M8-4l10 24'],
  ['M-24 46l5-62-9-6v-24h13v10h9v-10H6v10h9v-10h13v24l-9 6 5 62Z', 'M-8 46V28a8 8 0 0 1 16 0v18M0-12v12'],
  ['M-46 40 0-30v-18l22 7L0-34v4l46 70Z', 'M-15 40 0 2l15 38'],
  ['M-34 42V0h-12L0-40l16 14v-14h13v25L46 0H34v42Z', 'M-20 42V14h16v28M10 12h12v12H10Z'],
  ['M-36 44l5-60h-14l3-22 84-3 3 25H31l5 60H13l2-60h-30l2 60Z', 'M-31-16h62M-10-30h22'],
  ['M-44 16h40V6h-30Q-26-26-4-46H4Q30-24 36 6H4v10h40Q38 42 22 42h-44Q-38 42-44 16Z', 'M0-40V16M-24 29h48'],
] as const;

export class Spot extends GameScene<State<'spot'>> {
  readonly subject = 'spot';
  readonly grip = 'tap';
  protected readonly poster: State<'spot'> = {
    game: 'spot',
    round: 0,
    diameter: 70,
    glyphs: times(16).map((cell) => ({ at: middleOf(cell, 4), shape: cell === 6 ? 3 : 0 })),
    left_ms: LIMIT_MS,
  };

  prompt(): Prompt {
    return { text: this.texts['spot.prompt'] };
  }

  override inputFor(press: Press, state: State<'spot'>): MinigameInput | undefined {
    return press.at && !isOnField(press.at) ? undefined : super.inputFor(press, state);
  }

  protected override aim(code: string, { glyphs }: State<'spot'>): Point | undefined {
    return glyphs[BLOCK.indexOf(code)]?.at;
  }

  protected override conceal(state: State<'spot'>): State<'spot'> {
    return { ...state, glyphs: [] };
  }

  protected drawBackdrop(pen: Pen): void {
    pen.wash(0, 600, '#e6cf9c', PAPER, '#e2c892');
    for (const { x, y } of strew(9)) pen.glow(x, y, 110, '#b98a4a22');
    pen.line('M-10 470C120 420 130 300 290 305S430 130 610 140', '#8fb3b055', 20);
    for (const ring of times(4)) {
      pen.line(
        oval(110, 120, 40 + 26 * ring, 26 + 20 * ring) + oval(500, 500, 30 + 30 * ring, 24 + 22 * ring),
        '#8a62381c',
        2,
      );
    }
    pen.at({ dash: [3, 9] }, () => {
      for (const at of [150, 300, 450]) pen.line(`M${at} 14v572M14 ${at}h572`, '#8a623888', 2);
    });
    pen.line(box(4, 4, 592, 592), SEPIA, 8);
    pen.line(box(14, 14, 572, 572), SEPIA, 2);
  }

  protected draw(pen: Pen, { glyphs, diameter, left_ms }: State<'spot'>): void {
    if (glyphs.length === 0) this.drawCompass(pen);
    glyphs.forEach(({ at, shape }, cell) => {
      const [outline, detail] = LANDMARKS[shape] ?? LANDMARKS[0];
      // A touch counts a little beyond the edge, so the picture can be that much larger.
      pen.at({ ...at, scale: (diameter + 16) / 100 }, () => {
        pen.shape(oval(0, 44, 44, 7), '#8a623844');
        pen.shape(outline, '#7f9b5e', 5);
        pen.line(detail, INK, 4);
      });
      this.label(pen, BLOCK[cell] ?? '', at.x - 48, at.y - 44);
    });
    if (this.posing) {
      pen.line(circle(375, 225, 62), '#b8403f', 7);
      drawBadge(pen, { x: 422, y: 180 }, true);
    } else if (glyphs.length > 0) {
      drawTimeLeft(pen, left_ms / LIMIT_MS);
    }
    for (const { mark } of this.recent(700)) {
      if (mark.at) drawBadge(pen, mark.at, mark.value > 0);
    }
  }

  private drawCompass(pen: Pen): void {
    pen.at({ ...MIDDLE, alpha: 0.6, angle: 0.12 * this.sway(2000) }, () => {
      pen.line(circle(0, 0, 84) + circle(0, 0, 72) + rays(32, 72, 84), SEPIA, 2);
      for (const point of [1, 3, 5, 7, 0, 2, 4, 6]) {
        pen.at({ angle: (TURN * point) / 8, scale: point % 2 ? 0.6 : 1 }, () => {
          pen.shape('M0 0l-17-17L0-112Z', SEPIA, 2);
          pen.shape('M0 0l17-17L0-112Z', CREAM, 2);
        });
      }
    });
  }
}
