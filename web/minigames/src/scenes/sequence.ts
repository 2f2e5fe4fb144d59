// Four tools round an anvil, which light up in a pattern.

import type { Press } from '../controls.js';
import type { Mark, MinigameInput, Point } from '../generated/types.js';
import { headingOf, HEADINGS } from '../keys.js';
import { CREAM, EMBER, GOLD, INK, STEEL, WOOD } from '../look/palette.js';
import { box, circle, MIDDLE, type Pen, rays, times } from '../look/pen.js';
import { drawMasonry } from '../look/props.js';
import { drawBadge, drawTimeLeft } from '../look/signs.js';
import type { Prompt } from '../panel.js';
import { GameScene, pick, type State } from './scene.js';

const ANSWER_MS = 1500;
/** They lie as the arrow keys do. */
const PADS = HEADINGS.map(({ x, y }) => ({ x: MIDDLE.x + 194 * x, y: MIDDLE.y + 190 * y }));

const TOOLS = [
  { key: '↑', colour: '#c2553f', note: 12, draw: drawHammer },
  { key: '→', colour: '#3f7fc2', note: 7, draw: drawTongs },
  { key: '↓', colour: '#4f9a5c', note: 0, draw: drawSaw },
  { key: '←', colour: '#9163c4', note: 4, draw: drawBellows },
];

export class Sequence extends GameScene<State<'sequence'>> {
  readonly subject = 'sequence';
  readonly grip = 'tap';
  protected readonly poster: State<'sequence'> = {
    game: 'sequence',
    round: 0,
    phase: 'showing',
    lit: 0,
    step: 1,
    steps: 3,
    left_ms: 0,
  };

  prompt({ phase }: State<'sequence'>): Prompt {
    return { text: this.texts[phase === 'answering' ? 'sequence.answer' : 'sequence.watch'] };
  }

  override inputFor(press: Press): MinigameInput | undefined {
    return pick(press, PADS, headingOf);
  }

  override note({ lit }: State<'sequence'>): number | undefined {
    return TOOLS[lit ?? -1]?.note;
  }

  /** A pad that was picked wears a badge, so only a step that timed out needs a word. */
  protected override placeOf({ verdict, t }: Mark): Point | undefined {
    const picked = this.recent(1000).some(({ mark }) => mark.t === t && mark.id !== null);
    return verdict === 'miss' && !picked ? MIDDLE : undefined;
  }

  protected override conceal(state: State<'sequence'>): State<'sequence'> {
    return { ...state, lit: null };
  }

  protected drawBackdrop(pen: Pen): void {
    pen.wash(0, 600, '#221a24', '#33211f');
    drawMasonry(pen, 0, 600, '#463238');
    pen.glow(300, 310, 300, '#f0812e66');
    pen.at({ x: 300, y: 286 }, () => {
      pen.shape(
        'M-84-22H68v20Q30 2 28 22l22 16v10H-42V38l22-16Q-22 6-40 4-70 0-84-22Z',
        pen.blend(-22, 48, '#a6afc0', '#4c5266'),
        4,
      );
      pen.glow(4, -30, 56, '#ffc94d99');
      pen.shape(box(-30, -36, 68, 14, 5), pen.blend(-36, -22, GOLD, EMBER), 3);
    });
  }

  protected draw(pen: Pen, { phase, lit, step, steps, left_ms }: State<'sequence'>): void {
    const picked = this.recent(320)
      .filter(({ mark }) => mark.id !== null)
      .at(-1)?.mark;
    const answering = phase === 'answering';
    TOOLS.forEach(({ key, colour, draw }, pad) => {
      const bright = pad === lit;
      const pressed = pad === picked?.id;
      pen.at({ ...PADS[pad], scale: bright && !this.still ? 1.06 : 1 }, () => {
        if (bright) pen.glow(0, 0, 150, '#ffe9a3dd');
        pen.shape(circle(0, 7, 78), INK, 5);
        pen.at({ y: pressed ? 6 : 0 }, () => {
          pen.shape(circle(0, 0, 78), bright ? CREAM : colour, 5);
          pen.line(circle(0, 0, 68), bright ? colour : '#ffffff44', bright ? 9 : 3);
          pen.at({ angle: 0.6 }, () => {
            draw(pen);
          });
          // The pads wake up when it is the player's turn.
          if (!answering && !bright && !pressed) pen.shape(circle(0, 0, 78), '#19152277');
        });
        if (bright) pen.line(rays(16, 87, 98), GOLD, 6);
        if (pressed) drawBadge(pen, { x: 56, y: -56 }, picked.value > 0, 1.1);
        this.label(pen, key, -62, 62);
      });
    });
    const reached = step + (lit === null ? 0 : 1);
    for (const index of times(steps)) {
      pen.shape(
        circle(300 + 28 * (index - (steps - 1) / 2), 366, index < reached ? 11 : 6),
        index < reached ? GOLD : CREAM,
        3,
      );
    }
    if (answering) drawTimeLeft(pen, left_ms / ANSWER_MS);
  }
}

function drawHammer(pen: Pen): void {
  pen.cord('M0-20v70', '#d9a860', 10);
  pen.shape('M-34-46h50l20 10v10l-20 10h-50Z', STEEL, 4);
}

function drawTongs(pen: Pen): void {
  pen.cord('M-20 50 2-12Q26-34 6-52', STEEL, 7);
  pen.cord('M20 50-2-12Q-26-34-6-52', STEEL, 7);
  pen.shape(circle(0, -8, 6), GOLD, 3);
}

function drawSaw(pen: Pen): void {
  pen.shape(`M-16 22V-56H4${'l10 7-7 6'.repeat(6)}Z`, STEEL, 3.5);
  pen.cord(box(-14, 24, 32, 24, 9), '#d9a860', 8);
}

function drawBellows(pen: Pen): void {
  pen.cord('M-10 28l-8 22M10 28l8 22', '#d9a860', 7);
  pen.shape('M-3-58h6l5 30H-8Z', STEEL, 3.5);
  pen.shape('M-9-30H9C48 10 30 36 0 36S-48 10-9-30Z', WOOD, 4);
  pen.shape('M0-16C26 10 18 25 0 25S-26 10 0-16Z', '#d9a860', 2);
  pen.shape(circle(0, 11, 4), INK);
}
