// What the ten scenes have in common. Each draws the view that it is given, and keeps no rules of its own.

import Phaser from 'phaser';

import type { Press } from '../controls.js';
import type {
  Mark,
  Minigame,
  MinigameInput,
  MinigameScene,
  MinigameView,
  Point,
} from '../generated/types.js';
import { BLOCK, isAction } from '../keys.js';
import { FIELD, MIDDLE, Pen, TURN } from '../look/pen.js';
import { drawKeycap, drawMark, MARK_MS, wordFor } from '../look/signs.js';
import type { Settings } from '../options.js';
import type { Prompt, Subject } from '../panel.js';
import type { Texts } from '../texts.js';

export type State<G extends Minigame> = Extract<MinigameScene, { game: G }>;

export interface Frame {
  view: MinigameView;
  /** The game's clock, which also runs for the poster, and after the end so that the last marks can fade. */
  t: number;
  /** An example of the game, the game with nothing that could be studied, or the game. */
  showing: 'poster' | 'setting' | 'game';
  keyboard: boolean;
}

/**
 * How presses are played. A `tap` is let go at once, and a `hold` when the player lets go. A `lean` is a hold that
 * may begin in the count-in, and `steer` is a lean that the arrow keys can move.
 */
export type Grip = 'tap' | 'hold' | 'lean' | 'steer';

const BACKDROP = 'backdrop';

export abstract class GameScene<S extends MinigameScene = MinigameScene> extends Phaser.Scene {
  abstract readonly subject: Subject;
  abstract readonly grip: Grip;
  /** A made-up moment, to show beside the instruction. */
  protected abstract readonly poster: S;

  protected readonly texts: Texts;
  protected readonly still: boolean;
  private frame: Frame | undefined;
  private backdrop: Phaser.GameObjects.Image | undefined;

  constructor({ texts, still }: Settings) {
    super('minigame');
    this.texts = texts;
    this.still = still;
  }

  abstract prompt(state: S): Prompt;
  /** Draws what never changes. */
  protected abstract drawBackdrop(pen: Pen): void;
  protected abstract draw(pen: Pen, state: S): void;

  /** Hides whatever the player could learn while the clock is stopped. */
  protected conceal?(state: S): S;
  /** A note to sound when the state first calls for it, in semitones from middle C. */
  note?(state: S): number | undefined;

  /** What a press means. Unless a scene says otherwise, any touch or action key is a `down`. */
  inputFor(press: Press, state: S): MinigameInput | undefined {
    const at = press.at ?? this.aim(press.source, state);
    return at && { kind: 'down', ...at };
  }

  /** Where a key presses, if it does. */
  protected aim(code: string, state: S): Point | undefined;
  protected aim(code: string): Point | undefined {
    return isAction(code) ? MIDDLE : undefined;
  }

  /** Where to show a mark, if at all. */
  protected placeOf(mark: Mark): Point | undefined {
    return mark.at ?? MIDDLE;
  }

  protected wordFor(mark: Mark): string {
    return wordFor(mark, this.texts);
  }

  show(frame: Frame): void {
    this.frame = frame;
  }

  create(): void {
    this.backdrop = this.add.image(0, 0, '__DEFAULT').setOrigin(0);
    this.add.existing(
      new Drawing(this, (pen) => {
        this.drawFrame(pen);
      }),
    );
  }

  /** The backdrop is drawn once for each size of the canvas. */
  override update(): void {
    const { width } = this.scale;
    if (this.backdrop?.texture.key === BACKDROP && this.backdrop.width === width) return;
    if (this.textures.exists(BACKDROP)) this.textures.remove(BACKDROP);
    const canvas = Object.assign(document.createElement('canvas'), { width, height: width });
    drawOn(canvas.getContext('2d'), (pen) => {
      this.drawBackdrop(pen);
    });
    this.textures.addCanvas(BACKDROP, canvas);
    this.backdrop?.setTexture(BACKDROP);
  }

  protected get t(): number {
    return this.frame?.t ?? 0;
  }

  protected get held(): boolean {
    return this.live && this.frame?.view.held === true;
  }

  protected get live(): boolean {
    return this.frame?.showing === 'game';
  }

  protected get posing(): boolean {
    return this.frame?.showing === 'poster';
  }

  /** The marks of the last `ms`, oldest first, with how much of that time each has had. */
  protected recent(ms: number): { mark: Mark; life: number }[] {
    const marks = this.live ? (this.frame?.view.feedback ?? []) : [];
    return marks.map((mark) => ({ mark, life: (this.t - mark.t) / ms })).filter(({ life }) => life < 1);
  }

  /** Swings between -1 and 1, for motion that is only ornament. */
  protected sway(periodMs: number, offset = 0): number {
    return this.still ? 0 : Math.sin((TURN * this.t) / periodMs + offset);
  }

  /** Labels a place with a key of the block or with a sign, for players who have keys. */
  protected label(pen: Pen, key: string, x: number, y: number): void {
    if (!this.frame?.keyboard) return;
    drawKeycap(pen, Array.from(this.texts.keycaps)[BLOCK.indexOf(key)] ?? key, x, y);
  }

  private drawFrame(pen: Pen): void {
    if (!this.frame) return;
    const state = this.frame.view.scene as S;
    this.draw(pen, this.posing ? this.poster : this.live ? state : (this.conceal?.(state) ?? state));
    // Words in one place would hide each other, so the latest wins.
    const places = new Map<string, () => void>();
    for (const { mark, life } of this.recent(MARK_MS)) {
      const at = this.placeOf(mark);
      if (!at) continue;
      places.set(`${at.x} ${at.y}`, () => {
        drawMark(pen, mark, this.wordFor(mark), at, this.still ? 0 : life);
      });
    }
    for (const draw of places.values()) draw();
  }
}

/** A game object that is drawn afresh on each frame, with curves and text at the screen's own resolution. */
class Drawing extends Phaser.GameObjects.Extern {
  constructor(
    scene: Phaser.Scene,
    private readonly draw: (pen: Pen) => void,
  ) {
    super(scene);
  }

  renderCanvas(renderer: Phaser.Renderer.Canvas.CanvasRenderer): void {
    drawOn(renderer.currentContext, this.draw);
  }
}

function drawOn(context: CanvasRenderingContext2D | null, draw: (pen: Pen) => void): void {
  if (!context) throw new Error('the browser has no canvas to spare');
  const pen = new Pen(context);
  pen.at({ scale: context.canvas.width / FIELD }, () => {
    draw(pen);
  });
}

export function isOnField({ x, y }: Point): boolean {
  return Math.min(x, y) >= 0 && Math.max(x, y) <= FIELD;
}

/** The middle of a cell of a square grid that fills the field, counting along the rows. */
export function middleOf(cell: number, side: number): Point {
  return { x: (((cell % side) + 0.5) * FIELD) / side, y: ((Math.floor(cell / side) + 0.5) * FIELD) / side };
}

/** Picks the target whose middle is nearest to a touch on the field, or else the one that a key names. */
export function pick(
  press: Press,
  middles: readonly Point[],
  keyed: (code: string) => number,
): MinigameInput | undefined {
  const { at } = press;
  if (at && !isOnField(at)) return undefined;
  const distances = at ? middles.map(({ x, y }) => Math.hypot(x - at.x, y - at.y)) : [];
  const i = at ? distances.indexOf(Math.min(...distances)) : keyed(press.source);
  return i < 0 ? undefined : { kind: 'pick', i };
}
