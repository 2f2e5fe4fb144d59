// An angler in a boat, seen with the water cut away.

import type { Point } from '../generated/types.js';
import { CREAM, EMBER, GOLD, INK, SKIN, WOOD } from '../look/palette.js';
import { box, circle, FIELD, oval, type Pen, rays, strew, times } from '../look/pen.js';
import { drawFace, drawTreeline } from '../look/props.js';
import { drawTimeLeft } from '../look/signs.js';
import type { Prompt } from '../panel.js';
import { GameScene, type State } from './scene.js';

const SURFACE = 180;
/** The column of the rules is fitted into the water, at this `x`. */
const COLUMN = 410;
const SQUEEZE = (FIELD - SURFACE - 32) / FIELD;
const REEL_MS = 4000;
const MARKS_A_CAST = 5;
const FISH = 'M-42 0Q-14-30 26-5L46-20 40 0l6 20L26 5Q-14 30-42 0Z';

const depth = (y: number): number => SURFACE + 12 + y * SQUEEZE;

export class Fishing extends GameScene<State<'fishing'>> {
  readonly subject = 'fishing';
  readonly grip = 'hold';
  protected readonly poster: State<'fishing'> = {
    game: 'fishing',
    cast: 0,
    phase: 'reel',
    hooked: true,
    fish: 290,
    bar: 300,
    bar_height: 140,
    inside: true,
    left_ms: 0,
  };

  prompt({ phase, hooked }: State<'fishing'>): Prompt {
    if (phase === 'reel' || hooked) return { text: this.texts['fishing.reel'], pad: true };
    if (hooked === false) return { text: this.texts['fishing.soon'], pad: true };
    return {
      text: this.texts[phase === 'bite' ? 'fishing.bite' : 'fishing.wait'],
      pad: true,
      urgent: phase === 'bite',
    };
  }

  override note({ phase }: State<'fishing'>): number | undefined {
    return phase === 'bite' ? 24 : undefined;
  }

  protected override placeOf(): Point {
    return { x: 190, y: 350 };
  }

  protected drawBackdrop(pen: Pen): void {
    pen.wash(0, SURFACE, '#7db9dd', '#ffe2b0');
    pen.glow(500, 80, 110, '#fff4dccc');
    pen.shape(circle(500, 80, 28), CREAM);
    pen.shape('M0 150l110-60 100 50 90-36 130 50 80-22 90 26v24H0Z', '#93abc0');
    drawTreeline(pen, SURFACE + 4, 30, 0.46, '#5a8a83');
    pen.wash(SURFACE, 600, '#3a9bb0', '#1f6488', '#15335a');
    pen.shape(
      'M250 180h50L150 600H40ZM350 180h24L290 600h-60Z',
      pen.blend(SURFACE, 560, '#ffffff1c', '#ffffff00'),
    );
    for (const { x, y } of strew(11, 490, 550)) {
      pen.line(`M${x} 600Q${x - 22} ${y + 50} ${x} ${y + 30}T${x + 4} ${y}`, '#1f6e63', 8);
    }
    pen.shape('M0 572q90-22 200 2t220 4 180-10v32H0Z', '#10274a');
    pen.shape(oval(80, 580, 34, 16) + oval(126, 588, 20, 10) + oval(540, 586, 28, 13), '#2c4a6c');
  }

  protected draw(pen: Pen, state: State<'fishing'>): void {
    const { phase, hooked, fish, inside, left_ms } = state;
    const fighting = phase === 'reel' || hooked === true;
    const biting = phase === 'bite' && !fighting;
    for (const index of times(3)) {
      pen.at(
        { x: 90 + 70 * index + 40 * this.sway(9000, 2 * index), y: 420 + 44 * ((index * 2) % 3), scale: 0.5 },
        () => {
          pen.shape(FISH, '#10274a66');
        },
      );
    }
    const tip = fighting || biting ? { x: 330, y: this.held ? 50 : 84 } : { x: 320, y: 36 };
    // A missed bite leaves a smaller fish, which is worth less.
    const mouth = COLUMN - (hooked ? 40 : 28);
    const end = fighting
      ? { x: mouth, y: depth(fish) }
      : { x: COLUMN - 40, y: SURFACE + (biting ? 56 : 3 * this.sway(1500)) };
    if (fighting) this.drawNet(pen, state);
    pen.line(`M${tip.x} ${tip.y}L${end.x} ${end.y}`, CREAM, 2);
    if (fighting) this.drawFish(pen, { x: COLUMN, y: end.y }, inside, hooked ? 1 : 0.7);
    else this.drawFloat(pen, end, biting);
    this.drawLanding(pen);
    this.drawAngler(pen, tip);
    const swell = 3 * this.sway(2400);
    pen.line(`M-40 ${SURFACE}q30 ${4 + swell} 60 0${'t60 0'.repeat(10)}`, '#d9f4f4', 4);
    if (left_ms > 0) drawTimeLeft(pen, left_ms / REEL_MS);
  }

  private drawNet(pen: Pen, { bar, bar_height, inside }: State<'fishing'>): void {
    const height = bar_height * SQUEEZE;
    const top = depth(bar) - height / 2;
    const outline = box(COLUMN - 74, top, 148, height, 14);
    pen.shape(box(COLUMN - 80, depth(0) - 5, 160, FIELD * SQUEEZE + 10, 18), '#0b1c3844');
    pen.shape(outline, inside ? '#ffc94d55' : '#ffffff14');
    pen.within(outline, () => {
      const mesh = times(15).map((index) => `M${COLUMN - 200 + 20 * index} ${top}l120 120m0-120l-120 120`);
      pen.line(mesh.join(''), '#fff4dc66', 1.5);
    });
    pen.at({ dash: inside ? [] : [10, 14] }, () => {
      pen.cord(outline, inside ? GOLD : CREAM, inside ? 7 : 4, 2);
    });
    pen.cord(
      `M${COLUMN + 100} ${depth(bar) + (this.held ? 8 : -8)}${this.held ? 'l15-16 15 16' : 'l15 16 15-16'}`,
      CREAM,
      6,
      2,
    );
  }

  private drawFish(pen: Pen, at: Point, netted: boolean, scale = 1): void {
    pen.at({ ...at, scale, angle: (netted ? 0.06 : 0.16) * this.sway(260) }, () => {
      pen.shape('M-14-14 6-28l8 20ZM-4 12l12 13 3-17Z', '#c8502c', 3);
      pen.shape(FISH, pen.blend(-14, 16, EMBER, '#ffe0a0'), 3.5);
      pen.line('M-18-10q7 10 0 20M-2-5q4 5 0 10M9-4q3 4 0 8', '#a8482a', 2.5);
      pen.shape(circle(-28, -3, 3.2), INK);
    });
  }

  /** A fish that was well held to the end of its reel leaps into the boat. */
  private drawLanding(pen: Pen): void {
    const landed = this.recent(700).find(
      ({ mark }) => (mark.serial + 1) % MARKS_A_CAST === 0 && mark.value >= 400,
    );
    if (!landed || this.still) return;
    const { life } = landed;
    const y = SURFACE + 10 - 520 * life * (1 - life);
    pen.at({ x: COLUMN - 250 * life, y, angle: 1 - 2.2 * life }, () => {
      this.drawFish(pen, { x: 0, y: 0 }, false, 1 - 0.4 * life);
    });
  }

  private drawFloat(pen: Pen, at: Point, biting: boolean): void {
    pen.at(at, () => {
      pen.line('M0 20v96q0 14 10 14t8-14', CREAM, 2.5);
      if (biting) this.drawFish(pen, { x: 48, y: 124 }, false);
      else pen.line(`M0 104q12 4 2 12t${6 + 4 * this.sway(900)} 18`, '#f29a9a', 6);
      pen.cord('M0-18v-22', GOLD, 4, 2);
      pen.shape(circle(0, 0, 19), CREAM, 4);
      pen.shape('M-19 0a19 19 0 0 1 38 0Z', '#e0453a', 4);
    });
    if (!biting) return;
    pen.at({ x: at.x, y: SURFACE }, () => {
      pen.within(box(-90, -90, 180, 90), () => {
        pen.cord(rays(12, 30, 62), '#e6fbff', 8, 2);
      });
      pen.text('!', 84, -84, 96, GOLD);
    });
  }

  private drawAngler(pen: Pen, tip: Point): void {
    pen.cord(`M138 146Q230 ${tip.y / 2 + 14} ${tip.x} ${tip.y}`, '#d9a860', 4, 2);
    pen.at({ x: 110, y: SURFACE + 2 * this.sway(2400) }, () => {
      pen.shape('M-28-16q-2-56 24-56t26 56Z', '#4f8f5a', 4);
      pen.cord('M0-52l18 14 22-6', '#4f8f5a', 10);
      pen.shape(circle(42, -45, 7), SKIN, 3);
      pen.at({ y: -86 }, () => {
        drawFace(pen);
        pen.shape('M-38-6 0-32 38-8Z', '#e9c46a', 4);
      });
      pen.shape('M-90-28Q0-16 104-32 86 20 50 20H-56Q-84 20-90-28Z', WOOD, 4);
      pen.line('M-80-6Q0 4 88-8', '#5f3a22', 3);
    });
  }
}
