// Decides which fingers and keys count, and plays what they mean to the scene.

import type { Press, Source } from './controls.js';
import type { Point } from './generated/types.js';
import { headingOf, HEADINGS } from './keys.js';
import { FIELD } from './look/pen.js';
import type { Rules } from './rules.js';
import type { GameScene } from './scenes/scene.js';

/** The rules take a move this often. */
const MOVE_MS = 20;
/** Units a move: a little faster than the ring of `steady` ever goes. */
const STRIDE = 3;

/** Each `t` is on the game's clock. It is undefined outside play, when a press is only remembered. */
export class Hand {
  private readonly down = new Map<Source, Press>();
  /** The press that is holding. Others are ignored until it lets go. */
  private holder: Source | undefined;
  /** Where the arrow keys have the pointer, and since when. */
  private steered: (Point & { t: number }) | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly scene: GameScene,
  ) {}

  get pressing(): boolean {
    return this.down.size > 0;
  }

  press(press: Press, t: number | undefined): void {
    if (t !== undefined) this.steer(t);
    this.down.set(press.source, press);
    if (t !== undefined) this.play(press, t);
  }

  drag(source: number, at: Point, t: number | undefined): void {
    if (this.down.has(source)) this.down.set(source, { source, at });
    if (t !== undefined && source === this.holder) this.rules.input(t, { kind: 'move', ...at });
  }

  release(source: Source, t: number | undefined): void {
    if (t !== undefined) this.steer(t);
    this.down.delete(source);
    if (source === this.holder) this.letGo(t);
  }

  releaseAll(t: number | undefined): void {
    if (t !== undefined) this.steer(t);
    this.down.clear();
    this.letGo(t);
  }

  /** Plays what was pressed during the count-in and is still down, in games where that can only help. */
  carryOver(t: number): void {
    if (this.scene.grip !== 'lean' && this.scene.grip !== 'steer') return;
    for (const press of this.down.values()) this.play(press, t);
  }

  /** Moves the pointer as the arrow keys have, in even steps so that the frame rate makes no difference. */
  steer(t: number): void {
    const { steered } = this;
    if (!steered) return;
    const headings = [...this.down.keys()].flatMap((source) => HEADINGS[headingOf(String(source))] ?? []);
    const across = Math.sign(headings.reduce((sum, { x }) => sum + x, 0));
    const along = Math.sign(headings.reduce((sum, { y }) => sum + y, 0));
    const length = Math.hypot(across, along);
    while (steered.t + MOVE_MS <= t) {
      steered.t += MOVE_MS;
      if (length === 0) continue;
      steered.x = Math.min(Math.max(steered.x + (STRIDE * across) / length, 0), FIELD);
      steered.y = Math.min(Math.max(steered.y + (STRIDE * along) / length, 0), FIELD);
      this.rules.input(steered.t, { kind: 'move', x: Math.round(steered.x), y: Math.round(steered.y) });
    }
  }

  private play(press: Press, t: number): void {
    // A pointer takes over from the arrow keys.
    if (this.steered && press.at) this.letGo(t);
    if (this.holder !== undefined || this.steered) return;
    const input = this.scene.inputFor(press, this.rules.advance(t).scene);
    if (!input) return;
    this.rules.input(t, input);
    if (input.kind !== 'down') return;
    // A tap is over at once, so two thumbs can take turns.
    if (this.scene.grip === 'tap') this.rules.input(t, { kind: 'up' });
    else if (this.scene.grip === 'steer' && !press.at) this.steered = { x: input.x, y: input.y, t };
    else this.holder = press.source;
  }

  private letGo(t: number | undefined): void {
    if (t !== undefined && (this.holder !== undefined || this.steered)) this.rules.input(t, { kind: 'up' });
    this.holder = this.steered = undefined;
  }
}
