// A rock face, where seams of gold crack open and bats wake.

import type { Press } from '../controls.js';
import type { MinigameInput, Popup } from '../generated/types.js';
import { NUMPAD } from '../keys.js';
import { CREAM, GOLD, INK, STEEL, WOOD } from '../look/palette.js';
import { arc, circle, clamp, noise, type Pen, polar, strew, through, times, TURN } from '../look/pen.js';
import { drawBadge } from '../look/signs.js';
import type { Prompt } from '../panel.js';
import { GameScene, middleOf, pick, type State } from './scene.js';

const KEYS = Array.from('QWEASDZXC', (cap) => `Key${cap}`);
const CELLS = times(9).map((cell) => middleOf(cell, 3));
/** A seam, and the hairlines that branch from it. */
const CRACK = 'M-16-64 2-44-2-30 20-10 12 8 22 30 10 42 14 64-2 42 4 30-14 12-6-6-20-28-10-42Z';
const HAIRLINES =
  'M16-10l18-8 6-16 14-4M34-18l18 8M-10 12l-20 2-10 16-14 2M-30 14l-12-14M-16-28l-18-6M18 30l18 8';
const WING = 'M10-10Q36-44 68-22 56-12 58 6 46-2 38 16 26 4 10 18Z';
const MIRRORED_WING = 'M-10-10Q-36-44-68-22-56-12-58 6-46-2-38 16-26 4-10 18Z';

export class Whack extends GameScene<State<'whack'>> {
  readonly subject = 'whack';
  readonly grip = 'tap';
  protected readonly poster: State<'whack'> = {
    game: 'whack',
    life_ms: 800,
    popups: [3, 5].map((cell, id) => ({ id, cell, decoy: id === 1, age_ms: 200 })),
  };

  prompt(): Prompt {
    return { text: this.texts['whack.prompt'] };
  }

  override inputFor(press: Press): MinigameInput | undefined {
    return pick(press, CELLS, (code) => Math.max(KEYS.indexOf(code), NUMPAD.indexOf(code)));
  }

  protected drawBackdrop(pen: Pen): void {
    pen.wash(0, 600, '#3b3547', '#262130');
    for (const { x, y } of strew(70)) pen.shape(`M${x} ${y}l12-7 11 9-6 11-14-1Z`, '#4b4458');
    CELLS.forEach((at, cell) => {
      const corner = (index: number): [number, number] => [
        (index % 2 ? 94 : 86) + 12 * noise(cell * 9 + index),
        (TURN * (index + 0.5 * noise(cell + index * 5) - 0.25)) / 8,
      ];
      const corners = times(8).map((index) => polar(...corner(index)));
      const outline = `${through(corners)}Z`;
      pen.at(at, () => {
        pen.shape(outline, pen.blend(-90, 90, '#9891a3', '#4f495e'), 5);
        pen.at({ x: -3, y: -7, scale: 0.76 }, () => {
          pen.shape(outline, pen.blend(-90, 90, '#8b8498', '#6f6880'));
          pen.line(
            corners.map(({ x, y }) => `M${x} ${y}L${x * 1.26 + 4} ${y * 1.26 + 9}`).join(''),
            '#241a2b33',
            3,
          );
        });
        for (const { x, y } of strew(4 + (cell % 3)))
          pen.shape(circle(x / 6 - 50, y / 6 - 50, 3), '#241a2b26');
        if (cell % 4 === 2)
          pen.shape(circle(-34, 72, 11) + circle(-18, 78, 13) + circle(0, 82, 8), '#617d52');
      });
    });
    pen.glow(300, 0, 420, '#ffc94d26');
  }

  protected draw(pen: Pen, { popups, life_ms }: State<'whack'>): void {
    for (const popup of popups) {
      const at = middleOf(popup.cell, 3);
      pen.at({ ...at, scale: this.still ? 1 : clamp(0.6 + popup.age_ms / 200) }, () => {
        if (popup.decoy) this.drawBat(pen);
        else this.drawCrack(pen, popup, life_ms);
      });
      if (this.posing) drawBadge(pen, { x: at.x + 58, y: at.y - 68 }, !popup.decoy, 1.2);
    }
    for (const { mark, life } of this.recent(400)) {
      if (!mark.at || mark.verdict === 'miss') continue;
      pen.at({ ...mark.at, alpha: 3 - 3 * life }, () => {
        this.drawBlow(pen, mark.value > 0, this.still ? 0.3 : life);
      });
    }
    CELLS.forEach(({ x, y }, cell) => {
      this.label(pen, KEYS[cell] ?? '', x - 68, y - 66);
    });
  }

  private drawCrack(pen: Pen, { id, age_ms }: Popup, life: number): void {
    pen.glow(0, 0, 100, '#ffc94daa');
    pen.at({ angle: 2.4 * noise(id) - 1.2 }, () => {
      pen.cord(HAIRLINES, GOLD, 2, 2.5);
      pen.shape(CRACK, pen.blend(-50, 50, GOLD, CREAM, GOLD), 5);
    });
    pen.cord(arc(78, 1 - age_ms / life), CREAM, 5, 2);
  }

  private drawBat(pen: Pen): void {
    const flap = 0.2 * this.sway(280);
    pen.glow(0, 0, 92, '#d9c8ffaa');
    for (const [wing, angle] of [
      [WING, flap],
      [MIRRORED_WING, -flap],
    ] as const) {
      pen.at({ angle }, () => {
        pen.shape(wing, '#4a2f6b', 4);
      });
    }
    pen.shape('M-19-42-6-26H6l13-16 3 34Q22 30 0 32-22 30-22-8Z', '#35224f', 4);
    pen.shape(circle(-9, -9, 7) + circle(9, -9, 7) + 'M-9 6h6l-3 9ZM3 6h6l-3 9Z', CREAM);
    pen.shape(circle(-8, -8, 3) + circle(8, -8, 3), INK);
  }

  private drawBlow(pen: Pen, struckGold: boolean, life: number): void {
    for (const index of times(struckGold ? 6 : 0)) {
      const { x, y } = polar(24 + 70 * life, index + 0.4);
      pen.at({ x, y: y + 60 * life ** 2, angle: index + 4 * life }, () => {
        pen.shape('M-10-4-2-11l12 5-1 12-13 4Z', GOLD, 3);
      });
    }
    pen.at({ x: 62, y: 84, angle: -0.12 + 0.5 * life }, () => {
      pen.cord('M0 0V-104', WOOD, 9);
      pen.shape('M-58-78Q0-132 52-82 0-104-58-78Z', STEEL, 4);
    });
  }
}
