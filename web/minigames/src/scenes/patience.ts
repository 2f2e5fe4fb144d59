// A glade, where a stalker creeps up on a deer.

import type { PatiencePhase, Point } from '../generated/types.js';
import { CREAM, GOLD, INK, ROSE, SHADE, SKIN } from '../look/palette.js';
import { circle, clamp, oval, type Pen, strew } from '../look/pen.js';
import { drawFace, drawGrass, drawTreeline } from '../look/props.js';
import type { Prompt } from '../panel.js';
import { GameScene, type State } from './scene.js';

const GROUND = 492;
const COAT = '#c4834a';
/** A good stalk creeps about this long, and ends at the deer. */
const STALK_MS = 9000;

/** Where the head is in each pose, from the deer's feet. */
const HEADS: Record<PatiencePhase, Point> = {
  calm: { x: -96, y: -44 },
  twitch: { x: -100, y: -128 },
  stare: { x: -62, y: -200 },
};

export class Patience extends GameScene<State<'patience'>> {
  readonly subject = 'patience';
  readonly grip = 'lean';
  protected readonly poster: State<'patience'> = {
    game: 'patience',
    cycle: 0,
    phase: 'twitch',
    spooked: false,
    crept_ms: 2500,
  };

  prompt({ phase, spooked }: State<'patience'>): Prompt {
    return {
      text: this.texts[spooked ? 'patience.seen' : (`patience.${phase}` as const)],
      pad: true,
      urgent: phase === 'twitch',
    };
  }

  override note({ phase }: State<'patience'>): number | undefined {
    return phase === 'twitch' ? 24 : undefined;
  }

  protected override placeOf(): Point {
    return { x: 150, y: 300 };
  }

  protected drawBackdrop(pen: Pen): void {
    pen.wash(0, 420, '#9cc9c0', '#fbe9b7');
    pen.glow(400, 130, 220, '#fff4dcdd');
    drawTreeline(pen, 380, 11, 2.2, '#9dbfa0');
    pen.wash(330, 420, '#9dbfa0', '#7fa888');
    drawTreeline(pen, 410, 8, 1.7, '#6c9c7e');
    pen.shape('M0 392q150-26 300-6t300-8v222H0Z', pen.blend(380, 600, '#93b562', '#3f7343'));
    pen.shape('M-10 0h52Q30 330 48 410q8 18 26 24-40 10-84 4Z', '#54392b');
    for (const { x, y } of strew(26, -30, 36))
      pen.shape(circle(x, y, 34 + (x % 18)), x % 2 > 1 ? '#2f5f42' : '#3c7048');
    drawGrass(pen, 44, 410, '#4a7f45');
    for (const { x, y } of strew(12, 520)) pen.shape(circle(x, y, 4), CREAM);
  }

  protected draw(pen: Pen, { phase, spooked, crept_ms }: State<'patience'>): void {
    const near = clamp(crept_ms / STALK_MS);
    if (phase === 'stare') {
      const light = spooked ? ROSE : CREAM;
      const gaze = pen.blend(
        GROUND - 230,
        GROUND + 60,
        `${light}00`,
        `${light}88`,
        `${light}66`,
        `${light}00`,
      );
      pen.shape(`M410 ${GROUND - 200}L0 ${GROUND - 230}V${GROUND + 60}h300Z`, gaze);
    }
    pen.at({ x: 476, y: GROUND }, () => {
      pen.shape(oval(-6, 2, 92, 11), SHADE);
      pen.at({ y: spooked ? -14 * Math.abs(this.sway(500)) : 0 }, () => {
        this.drawDeer(pen, phase);
      });
      if (phase !== 'calm') pen.text(phase === 'twitch' ? '?' : '!', 24, -226, 84, spooked ? ROSE : GOLD);
    });
    pen.at({ x: 76 + 200 * near, y: GROUND + 14 }, () => {
      this.drawStalker(pen, this.held || this.posing, this.still ? 0 : Math.sin(crept_ms / 110));
    });
  }

  private drawDeer(pen: Pen, phase: PatiencePhase): void {
    const head = HEADS[phase];
    pen.cord('M-26-86l6 44-2 40M44-86l-4 42 10 42', '#9a6238', 9);
    pen.cord('M-44-86l-2 44-2 40M56-90l12 44-2 44', COAT, 10);
    pen.shape(
      phase === 'calm' ? 'M66-126q24 6 20 30-16-4-20-30Z' : 'M62-124q4-30 26-32 4 24-26 32Z',
      CREAM,
      3.5,
    );
    const body = 'M-58-112q4-26 40-24 30 6 58 0 34 0 34 34 0 30-28 30-40 8-76 0-30-6-28-40Z';
    const neck = `M-40-110L${head.x} ${head.y}`;
    pen.line(body, INK, 7);
    pen.cord(neck, COAT, 30, 3.5);
    pen.shape(body, pen.blend(-110, -66, COAT, COAT, '#ecd0a4'));
    pen.shape(circle(0, -120, 4) + circle(22, -114, 4) + circle(42, -122, 4) + circle(52, -106, 3.5), CREAM);
    if (phase === 'stare') {
      pen.at(head, () => {
        drawStare(pen);
      });
      return;
    }
    const twitching = phase === 'twitch';
    pen.at({ ...head, angle: twitching ? 0 : -0.8 + 0.06 * this.sway(600) }, () => {
      pen.cord('M0-16 4-46l16-16M4-42l-14-16', '#ecd0a4', 5, 2.5);
      pen.shape('M18-6Q10-26-12-18L-46 2q-4 12 8 14L2 20Q22 14 18-6Z', COAT, 3.5);
      pen.shape(circle(-44, 6, 5), INK);
      if (twitching) pen.shape(circle(-12, -4, 4), INK);
      else pen.line('M-18-4q6 5 12-1', INK, 3);
      pen.at({ x: 12, y: -12, angle: twitching ? 0.6 + 0.3 * this.sway(130) : 1.3 }, () => {
        pen.shape('M0 0Q-18-22 0-44 18-22 0 0Z', '#e6b088', 3.5);
        if (twitching) pen.cord('M-20-46l-8-12M0-56v-14M20-46l8-12', GOLD, 4, 2);
      });
    });
  }

  private drawStalker(pen: Pen, creeping: boolean, stride: number): void {
    const cloak = '#3d5f7a';
    const step = creeping ? 12 * stride : 0;
    pen.shape(oval(0, 2, 56, 9), SHADE);
    if (creeping) {
      pen.cord(`M-14-46l${-8 - step} 22-14 20h12M-6-46l${26 + step} 14-6 28h12`, '#5a4030', 10);
      pen.shape('M22-96Q-30-104-46-36L16-44Z', cloak, 4);
      pen.cord('M12-74l18 16 24-4', cloak, 10);
      pen.shape(circle(57, -63, 7), SKIN, 3);
    } else {
      pen.cord('M-4-22l28-4-2 22h12', '#5a4030', 10);
      pen.shape('M14-66Q-44-70-46-2H12Z', cloak, 4);
    }
    pen.at(creeping ? { x: 30, y: -102 } : { x: 20, y: -66 }, () => {
      drawFace(pen);
      pen.shape('M20-12Q0-36-40-16q16 6 16 22 4 14 18 16Q-6-8 20-12Z', cloak, 4);
    });
  }
}

function drawStare(pen: Pen): void {
  pen.cord('M-10-20l-12-30-16-10m16 10l2-20M10-20l12-30 16-10m-16 10l-2-20', '#ecd0a4', 5, 2.5);
  pen.shape('M-18-12Q-40-38-58-24-46-2-18-12ZM18-12Q40-38 58-24 46-2 18-12Z', '#e6b088', 3.5);
  pen.shape('M0-26q30 0 26 26L11 36Q0 44-11 36L-26 0q-4-26 26-26Z', COAT, 3.5);
  pen.shape(circle(-12, 0, 8) + circle(12, 0, 8), CREAM, 2);
  pen.shape(circle(-14, 1, 4) + circle(10, 1, 4) + oval(0, 30, 7, 5), INK);
}
