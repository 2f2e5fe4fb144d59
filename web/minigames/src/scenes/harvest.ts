// A pumpkin patch. A ring closes on each crop as it ripens.

import type { Press } from '../controls.js';
import type { Crop, CropStage, Mark, MinigameInput, Point } from '../generated/types.js';
import { CREAM, EMBER, GOLD, SHADE } from '../look/palette.js';
import { circle, oval, type Pen, rays, strew, times } from '../look/pen.js';
import { drawGrass } from '../look/props.js';
import { drawBadge, gradeOf } from '../look/signs.js';
import type { Prompt } from '../panel.js';
import { GameScene, isOnField, type State } from './scene.js';

/** At most four stand at once, so their numbers can take these in turn. */
const KEYS = ['KeyA', 'KeyS', 'KeyD', 'KeyF'];
const keyOf = ({ id }: Crop): string => KEYS[id % KEYS.length] ?? '';

export class Harvest extends GameScene<State<'harvest'>> {
  readonly subject: 'harvest' | 'hunting' = 'harvest';
  readonly grip = 'tap';
  protected readonly poster: State<'harvest'> = {
    game: 'harvest',
    diameter: 100,
    crops: (['growing', 'ripe', 'fading'] as const).map((stage, id) => ({
      id,
      at: { x: 115 + 190 * id, y: 300 },
      stage,
      progress: 450,
    })),
  };
  /** How each crop last looked, which tells a pick that was early from one that was late. */
  private readonly stages = new Map<number | null, CropStage>();

  prompt(): Prompt {
    return { text: this.texts[`${this.subject}.prompt`] };
  }

  override inputFor(press: Press, state: State<'harvest'>): MinigameInput | undefined {
    return press.at && !isOnField(press.at) ? undefined : super.inputFor(press, state);
  }

  protected override aim(code: string, { crops }: State<'harvest'>): Point | undefined {
    // A key with no crop strikes a bare corner, or it would pay to mash all four.
    return KEYS.includes(code)
      ? (crops.find((crop) => keyOf(crop) === code)?.at ?? { x: 0, y: 0 })
      : undefined;
  }

  protected override wordFor(mark: Mark): string {
    if (gradeOf(mark) !== 'fair') return super.wordFor(mark);
    return this.texts[this.stages.get(mark.id) === 'growing' ? 'mark.early' : 'mark.late'];
  }

  protected drawBackdrop(pen: Pen): void {
    pen.wash(0, 600, '#6b462d', '#523322');
    for (const row of times(8)) {
      const furrow = (y: number): string => `M-20 ${y}q160-16 320 0t320 0`;
      pen.line(furrow(40 + 76 * row), '#82583866', 34);
      pen.line(furrow(76 + 76 * row), '#2f1c1444', 10);
    }
    for (const { x, y } of strew(46)) pen.shape(oval(x, y, 3 + (x % 4), 2 + (x % 2)), '#a47b5266');
    drawGrass(pen, 13, 20, '#6f7f3f');
    for (const index of times(21)) {
      pen.shape(
        circle(30 * index, -6, 18 + (index % 3) * 4) + circle(30 * index, 608, 20 + (index % 2) * 6),
        '#4c7a3c',
      );
    }
    pen.glow(90, 0, 460, '#ffd98a33');
  }

  protected draw(pen: Pen, { crops, diameter }: State<'harvest'>): void {
    // A touch counts this far out.
    const radius = diameter / 2 + 12;
    for (const crop of crops) {
      const { at, stage } = crop;
      this.stages.set(crop.id, stage);
      const progress = crop.progress / 1000;
      pen.at(at, () => {
        if (stage === 'ripe') pen.glow(0, 0, 1.9 * radius, '#ffe9a399');
        pen.at({ scale: radius / 52 }, () => {
          this.drawCrop(pen, crop, progress);
        });
        if (stage === 'ripe') pen.cord(circle(0, 0, radius) + rays(8, radius + 9, radius + 17), GOLD, 5, 2);
        if (stage !== 'growing') return;
        pen.at({ dash: [7, 10], alpha: 0.5 + progress }, () => {
          pen.line(circle(0, 0, radius + 36 * (1 - progress)), CREAM, 3);
        });
      });
      this.label(pen, keyOf(crop), at.x - 0.8 * radius, at.y + 0.8 * radius);
      if (this.posing) drawBadge(pen, { x: at.x, y: at.y + 120 }, stage === 'ripe');
    }
    for (const { mark } of this.recent(300)) {
      if (mark.at && mark.verdict !== 'miss') drawBadge(pen, mark.at, mark.value > 0, 0.8);
    }
  }

  /** Draws a crop about the origin, 100 across. */
  protected drawCrop(pen: Pen, { stage }: Crop, progress: number): void {
    const fading = stage === 'fading';
    const skin = { growing: '#8fbf5a', ripe: EMBER, fading: '#7d6a4a' }[stage];
    const height = fading ? 26 - 10 * progress : 31;
    const scale = stage === 'growing' ? 0.3 + 0.5 * progress : 1;
    pen.at({ scale, alpha: fading ? 2.2 - 2 * progress : 1 }, () => {
      pen.shape(oval(0, 32, 44, 10), SHADE);
      pen.at({ y: 35 - height }, () => {
        pen.shape(oval(-18, 0, 22, height - 2) + oval(18, 0, 22, height - 2), skin, 4);
        pen.shape(oval(0, 0, 19, height), skin, 4);
        pen.at({ y: -height, angle: fading ? 1 : 0 }, () => {
          pen.shape('M-3-2Q-14-24-34-10-20 4-3-2Z', fading ? '#665a36' : '#5ea04a', 3);
          pen.cord('M0 2q-1-10 7-14', fading ? '#665a36' : '#4c7a3c', 5, 2.5);
        });
        if (fading) pen.shape(circle(-24, 4, 5) + circle(5, -3, 6) + circle(27, 6, 4), '#3d3324');
        else pen.line('M-31-6q2-9 9-13M-8-8q1-9 5-13', '#ffffff77', 4);
      });
    });
  }
}
