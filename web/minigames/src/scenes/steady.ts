// A cut, which is stitched wherever the needle keeps inside the ring.

import type { Point } from '../generated/types.js';
import { headingOf, isAction } from '../keys.js';
import { CREAM, GOLD, INK, SHADE, STEEL } from '../look/palette.js';
import { arc, box, circle, type Pen, noise, strew, through, times } from '../look/pen.js';
import type { Prompt } from '../panel.js';
import { GameScene, type State } from './scene.js';

const LEAD_IN_MS = 2000;
const LEG_MS = 2000;
const STITCHES_A_LEG = 6;
/** Wide enough to be seen round a fingertip. */
const HALO = 92;

export class Steady extends GameScene<State<'steady'>> {
  readonly subject = 'steady';
  readonly grip = 'steer';
  protected readonly poster: State<'steady'> = {
    game: 'steady',
    path: [
      { x: 90, y: 170 },
      { x: 220, y: 330 },
      { x: 400, y: 260 },
      { x: 500, y: 460 },
    ],
    ring: { x: 355, y: 277 },
    diameter: 70,
    pointer: { x: 355, y: 277 },
    inside: true,
    lead_in_ms: 0,
  };
  /** Whether each stitch so far was made. */
  private readonly stitches: boolean[] = [];

  prompt({ lead_in_ms, inside }: State<'steady'>): Prompt {
    return { text: this.texts[lead_in_ms > 0 && !inside ? 'steady.hold' : 'steady.follow'] };
  }

  /** The first key puts the needle down in the ring. */
  protected override aim(code: string, { ring }: State<'steady'>): Point | undefined {
    return isAction(code) || headingOf(code) >= 0 ? ring : undefined;
  }

  /** In the corner, where no hand hides it. */
  protected override placeOf(): Point {
    return { x: 90, y: 60 };
  }

  protected drawBackdrop(pen: Pen): void {
    pen.wash(0, 600, '#dfe4d6', '#c3ccbd');
    for (const index of times(50)) pen.line(`M${12 * index} 0v600M0 ${12 * index}h600`, '#241a2b0d', 2);
    const skin =
      'M70 30Q300 10 530 32q42 4 44 46 14 222 0 444-2 44-46 48-228 18-456 0-44-4-46-48Q12 300 26 76q2-42 44-46Z';
    pen.shape(skin, pen.blend(0, 600, '#e2ab80', '#c98a62'));
    pen.within(skin, () => {
      pen.glow(270, 250, 330, '#ffe2bd88');
      for (const { x, y } of strew(36)) pen.shape(circle(x, y, 1.5 + (x % 1.5)), '#8f5b3640');
      pen.line(skin, SHADE, 26);
    });
    pen.cord(skin, '#f4f3e8', 9, 1.5);
    pen.at({ x: 548, y: 556, angle: -0.7 }, () => {
      pen.shape(box(-46, -24, 92, 48, 10), CREAM, 4);
      pen.line('M-24-22v44M0-22v44M24-22v44', '#cdbf9f', 3);
    });
  }

  protected draw(pen: Pen, { path, ring, diameter, pointer, inside, lead_in_ms }: State<'steady'>): void {
    const due = Math.min((this.t - LEAD_IN_MS) / LEG_MS, path.length - 1) * STITCHES_A_LEG;
    while (this.live && this.stitches.length + 0.5 <= due) this.stitches.push(inside);
    const wound = through(ragged(path));
    pen.line(wound, '#d9605033', 34);
    pen.line(wound, '#c4504a', 13);
    pen.line(wound, '#7d2430', 5);
    (this.posing ? times(10).map(() => true) : this.stitches).forEach((made, index) => {
      if (made) drawStitch(pen, path, index);
    });
    pen.at(ring, () => {
      // A touch counts this far out.
      const radius = diameter / 2 + 12;
      pen.shape(circle(0, 0, radius), inside ? '#ffe9a366' : '#ffffff33');
      pen.at({ dash: inside ? [] : [9, 15] }, () => {
        pen.cord(circle(0, 0, radius), inside ? GOLD : CREAM, 6, 2);
        pen.line(circle(0, 0, HALO), inside ? CREAM : '#241a2b99', inside ? 6 : 3);
      });
      if (lead_in_ms > 0) pen.cord(arc(HALO, lead_in_ms / LEAD_IN_MS), CREAM, 6, 2);
    });
    if (!this.held && !this.posing) return;
    pen.at(pointer, () => {
      pen.line(`M44-66q40-30 ${46 + 5 * this.sway(900)} 10t36 20`, INK, 2.5);
      pen.shape('M0 0 41-72q10-4 9 7Z', STEEL, 3);
      pen.shape(circle(0, 0, 4), INK);
    });
  }
}

/** The same way, with the small kinks of a real cut. */
function ragged(path: readonly Point[]): Point[] {
  return path.flatMap((from, leg) => {
    const to = path[leg + 1];
    if (!to) return from;
    const along = (start: number, end: number, kink: number): number =>
      start + ((end - start) * kink) / 7 + 8 * noise(start + kink) - 4;
    return times(7).map((kink) => ({ x: along(from.x, to.x, kink), y: along(from.y, to.y, kink) }));
  });
}

function drawStitch(pen: Pen, path: readonly Point[], index: number): void {
  const leg = Math.floor(index / STITCHES_A_LEG);
  const [from, to] = [path[leg], path[leg + 1]];
  if (!from || !to) return;
  const share = ((index % STITCHES_A_LEG) + 0.5) / STITCHES_A_LEG;
  const [across, down] = [to.x - from.x, to.y - from.y];
  pen.at({ x: from.x + share * across, y: from.y + share * down, angle: Math.atan2(down, across) }, () => {
    pen.line('M-11-6q11 3 22 0M-11 6q11-3 22 0', '#e0a07e', 7);
    pen.line('M-5-14 5 14M5-14-5 14', '#3a2a4a', 3.5);
  });
}
