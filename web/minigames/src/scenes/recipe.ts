// An apothecary's shelves, a card to learn, and a measure to pour into.

import type { Press } from '../controls.js';
import type { Mark, MinigameInput, Point } from '../generated/types.js';
import { CREAM, GOLD, INK, PAPER, SHADE, WOOD } from '../look/palette.js';
import { box, circle, oval, type Pen, times } from '../look/pen.js';
import { drawBadge, drawTimeLeft } from '../look/signs.js';
import type { Prompt } from '../panel.js';
import { fill } from '../texts.js';
import { GameScene, pick, type State } from './scene.js';

const STEPS = 5;
const LIMIT_MS = 5000;
/** The measure's floor, and how much it rises for each ms of pouring. */
const FLOOR = 560;
const RISE = 0.15;
const BRIM = 200;

const KEYS = Array.from('QWERASDF', (cap) => `Key${cap}`);
const JARS = times(8).map((jar) => ({ x: 84 + 144 * (jar % 4), y: jar < 4 ? 332 : 506 }));
/** Touches above this are not on the shelves. */
const SHELVES = 240;

/** Each has a shape of its own, 60 across: leaf, toadstool, berries, honey, crystal, moon, bone and flower. */
const INGREDIENTS = [
  ['#63b552', 'M-22 22Q-30-24 26-26 28 26-22 22Z', 'M-27 27 10-10M-8 8h14M-8 8V-6'],
  ['#e0453a', 'M-28 4a28 30 0 0 1 56 0H8l3 23h-22l3-23Z', 'M-8 4H8M-12-9h1M3-16h1M14-6h1'],
  ['#8b66d9', circle(-13, 13, 13) + circle(13, 13, 13) + circle(0, -9, 13), 'M0-22q2-7 10-8'],
  ['#f5b53a', 'M0-29C32 8 20 28 0 28S-32 8 0-29Z', 'M-10 10q1 8 8 9'],
  ['#5cc8e8', 'M-15-22h30L29-5 0 28-29-5Z', 'M-29-5h58M-9-5 0 28 9-5'],
  ['#8fa0f0', 'M8-27A28 28 0 1 0 26 14 23 23 0 0 1 8-27Z', 'M20-14v10M15-9h10'],
  ['#d8cdb8', 'M-15 7 7-15a9 9 0 1 1 14-6 9 9 0 1 1-6 14L-7 15a9 9 0 1 1-14 6 9 9 0 1 1 6-14Z', ''],
  [
    '#f28ab8',
    'M-10-10a13 13 0 1 1 20 0 13 13 0 1 1 0 20 13 13 0 1 1-20 0 13 13 0 1 1 0-20Z',
    circle(0, 0, 6),
  ],
] as const;

const ingredient = (jar: number): (typeof INGREDIENTS)[number] => INGREDIENTS[jar] ?? INGREDIENTS[0];

export class Recipe extends GameScene<State<'recipe'>> {
  readonly subject = 'recipe';
  readonly grip = 'hold';
  protected readonly poster: State<'recipe'> = {
    game: 'recipe',
    phase: 'card',
    card: [3, 0, 6, 1, 4],
    step: 0,
    jar: null,
    line_ms: 0,
    poured_ms: 0,
    left_ms: 0,
  };
  /** How long the card shows, which depends on the band. */
  private cardMs = 0;

  prompt({ phase, step, jar }: State<'recipe'>): Prompt {
    if (phase === 'card') return { text: this.texts['recipe.card'] };
    if (jar === null) return { text: fill(this.texts['recipe.choose'], { step: step + 1 }) };
    return { text: this.texts[phase === 'ready' ? 'recipe.pour' : 'recipe.stop'], pad: true };
  }

  override inputFor(press: Press, state: State<'recipe'>): MinigameInput | undefined {
    if (state.phase === 'ready') return super.inputFor(press, state);
    if (state.phase !== 'choosing' || (press.at && press.at.y < SHELVES)) return undefined;
    return pick(press, JARS, (code) => KEYS.indexOf(code));
  }

  /** A jar that was picked wears a badge instead. */
  protected override placeOf({ id }: Mark): Point | undefined {
    return id === null ? { x: 110, y: 400 } : undefined;
  }

  protected override conceal(state: State<'recipe'>): State<'recipe'> {
    return { ...state, card: [] };
  }

  protected drawBackdrop(pen: Pen): void {
    pen.wash(0, 600, '#27403f', '#1b2a30');
    for (const plank of times(8)) pen.line(`M${75 * plank + 38} 0v600`, '#00000026', 3);
    pen.glow(300, 120, 380, '#ffc94d33');
    for (const y of [392, 566]) {
      pen.shape(box(0, y + 18, 600, 14), SHADE);
      pen.shape(box(-6, y, 612, 20), pen.blend(y, y + 20, '#b07a48', WOOD), 4);
    }
  }

  protected draw(pen: Pen, state: State<'recipe'>): void {
    const { phase, jar, left_ms } = state;
    JARS.forEach((at, index) => {
      if (index === jar) return;
      pen.at(at, () => {
        drawJar(pen, index);
        if (jar === null) this.label(pen, KEYS[index] ?? '', -46, 56);
      });
    });
    if (jar === null) this.drawCard(pen, state);
    else this.drawPour(pen, state, jar);
    if (phase === 'card') this.cardMs = this.t + left_ms;
    if (this.live && phase !== 'rest')
      drawTimeLeft(pen, left_ms / (phase === 'card' ? this.cardMs : LIMIT_MS));
  }

  private drawCard(pen: Pen, { phase, card, step }: State<'recipe'>): void {
    pen.shape(box(30, 54, 548, 164, 10), SHADE);
    pen.shape(box(26, 46, 548, 164, 10), PAPER, 4);
    pen.shape(circle(300, 46, 9), '#b8403f', 3);
    for (const index of times(STEPS)) {
      const jar = card[index];
      const current = phase !== 'card' && index === step;
      pen.at({ x: 88 + 106 * index, y: 146 }, () => {
        pen.text(String(index + 1), 0, -66, 24, INK);
        pen.shape(box(-46, -46, 92, 92, 14), current ? GOLD : '#fff4dc99', current ? 4 : 0);
        if (jar !== undefined) drawIngredient(pen, jar, 1.25);
        else if (index < step) pen.line('M-18 0h36', '#8a6238', 6);
        else pen.text('?', 0, 3, current ? 54 : 36, INK);
      });
    }
  }

  private drawPour(pen: Pen, { phase, line_ms, poured_ms }: State<'recipe'>, jar: number): void {
    const [colour] = ingredient(jar);
    const pouring = phase === 'pouring';
    const level = Math.max(BRIM, FLOOR - RISE * poured_ms);
    const line = FLOOR - RISE * line_ms;
    const glass = `M206 ${BRIM - 10}l14 16V${FLOOR - 14}q0 14 14 14h132q14 0 14-14V${BRIM + 6}l14-16Z`;
    pen.shape(box(0, 0, 600, 600), '#141c22e6');
    pen.glow(300, 380, 280, '#ffc94d22');
    pen.shape(box(-6, FLOOR + 3, 612, 44), WOOD, 4);
    pen.shape(glass, '#d9f4f426');
    if (pouring) pen.line(`M304 126Q292 150 ${292 + this.sway(140)} ${level}`, colour, 11);
    pen.within(glass, () => {
      pen.shape(box(200, level, 200, FLOOR - level), colour);
      if (poured_ms > 0) pen.line(`M200 ${level}h200`, '#ffffffaa', 3);
    });
    pen.line(
      times(11)
        .map((index) => `M222 ${FLOOR - 30 * (index + 1)}h${index % 2 ? 24 : 13}`)
        .join(''),
      '#d9f4f488',
      2,
    );
    pen.cord(glass, '#d9f4f4', 4, 2);
    pen.cord(`M200 ${line}h200`, CREAM, 3, 2);
    pen.shape(`M200 ${line}l-26-15v30ZM400 ${line}l26-15v30Z`, GOLD, 3);
    pen.at({ x: 364, y: 100, angle: pouring ? -1.9 : -0.3 }, () => {
      drawJar(pen, jar, false);
    });
    const picked = this.recent(1000).find(({ mark }) => mark.id !== null);
    if (picked) drawBadge(pen, { x: 478, y: 90 }, picked.mark.value > 0, 1.4);
  }
}

function drawJar(pen: Pen, jar: number, corked = true): void {
  const glass = 'M-28-52h56v12q22 6 22 28v56q0 16-16 16h-68q-16 0-16-16v-56q0-22 22-28Z';
  if (corked) pen.shape(box(-23, -68, 46, 22, 5), '#c99a62', 4);
  pen.shape(glass, '#a9cfd0');
  pen.within(glass, () => {
    pen.shape(box(-50, -26, 100, 90), ingredient(jar)[0]);
  });
  pen.line(glass, INK, 4);
  pen.shape(box(-33, -56, 66, 11, 5), '#d9f4f4', 3.5);
  pen.at({ y: 16 }, () => {
    pen.shape(oval(0, 0, 38, 36), CREAM, 3);
    drawIngredient(pen, jar, 0.9);
  });
}

function drawIngredient(pen: Pen, jar: number, scale: number): void {
  const [colour, outline, detail] = ingredient(jar);
  pen.at({ scale }, () => {
    pen.shape(outline, colour, 3.5);
    pen.line(detail, INK, 3);
  });
}
