// One visit to a game: the instruction, the count-in, play, any pauses, and the result.

import type { Player, Press, Source } from './controls.js';
import type { MinigameView, Played, Point } from './generated/types.js';
import { Hand } from './hand.js';
import type { Panel, Phase } from './panel.js';
import type { Rules } from './rules.js';
import type { GameScene } from './scenes/scene.js';
import type { Sound } from './sound.js';

const COUNT_FROM = 3;
/** The tempo of `rhythm`, so that the count leads into its beats. */
const BEAT_MS = 500;
/** The last mark is seen for this long before the result. */
const ENDING_MS = 900;
/** A player who is still tapping should not dismiss the result unread. */
const READING_MS = 400;

interface Parts {
  rules: Rules;
  scene: GameScene;
  panel: Panel;
  sound: Sound;
  resolve: (played: Played) => void;
}

export class Session implements Player {
  /** The trace and score, from the moment that the game is over. */
  played: Played | undefined;
  private phase: Phase = 'intro';
  /** When this phase began, on the page's clock. */
  private since = 0;
  /** When the game's clock stood at 0, on the page's clock. Each pause puts it later. */
  private origin = 0;
  private view: MinigameView;
  private count = 0;
  private marksHeard = 0;
  private readonly hand: Hand;

  constructor(private readonly parts: Parts) {
    const { rules, scene, panel } = parts;
    this.view = rules.advance(0);
    this.hand = new Hand(rules, scene);
    panel.introduce(scene.subject);
    panel.showProgress(this.view);
  }

  get listening(): boolean {
    return this.phase === 'count' || this.phase === 'play' || this.phase === 'ending';
  }

  step(now: number): void {
    const { scene, panel, sound } = this.parts;
    this.catchUp(now);
    if (this.phase === 'count') this.countIn(now);
    if (this.phase === 'play') this.run(now);
    if (this.played && this.phase === 'ending' && now >= this.since + ENDING_MS) {
      this.enter('result', now);
      sound.fanfare(panel.showResult(this.played));
    }
    const waiting = this.phase === 'count' || this.phase === 'paused';
    scene.show({
      view: this.view,
      t: waiting ? this.view.t : Math.max(this.view.t, now - this.origin),
      showing: this.phase === 'intro' ? 'poster' : waiting ? 'setting' : 'game',
      keyboard: panel.keyboard,
    });
  }

  proceed(now: number): void {
    if (this.phase === 'intro' || this.phase === 'paused') {
      this.origin = now + COUNT_FROM * BEAT_MS - this.view.t;
      this.count = 0;
      this.enter('count', now);
      this.parts.sound.wake();
      this.countIn(now);
    } else if (this.played && this.phase === 'result' && now >= this.since + READING_MS) {
      this.parts.resolve(this.played);
    }
  }

  pause(now: number): void {
    this.releaseAll(now);
    if (this.phase === 'play') this.run(now);
    if (this.phase !== 'count' && this.phase !== 'play') return;
    this.enter('paused', now);
    this.parts.panel.showPause();
  }

  press(press: Press, now: number): void {
    this.hand.press(press, this.timeOf(now));
  }

  drag(source: number, at: Point, now: number): void {
    this.hand.drag(source, at, this.timeOf(now));
  }

  release(source: Source, now: number): void {
    this.hand.release(source, this.timeOf(now));
  }

  releaseAll(now: number): void {
    this.hand.releaseAll(this.timeOf(now));
  }

  /** The game's time at a moment on the page's clock, if it is being played. */
  private timeOf(now: number): number | undefined {
    this.catchUp(now);
    return this.phase === 'play' ? now - this.origin : undefined;
  }

  /** Play starts on time, whether a frame or an input is the first to come after the count. */
  private catchUp(now: number): void {
    const start = this.origin + this.view.t;
    if (this.phase !== 'count' || now < start) return;
    this.enter('play', start);
    this.parts.sound.count(0);
    this.hand.carryOver(this.view.t);
  }

  private countIn(now: number): void {
    const count = Math.min(COUNT_FROM, COUNT_FROM - Math.floor((now - this.since) / BEAT_MS));
    if (count === this.count) return;
    this.count = count;
    this.parts.panel.showCount(count);
    this.parts.sound.count(count);
  }

  private run(now: number): void {
    const { rules, scene, panel, sound } = this.parts;
    this.hand.steer(now - this.origin);
    const view = (this.view = rules.advance(now - this.origin));
    panel.showProgress(view);
    panel.showPrompt(scene.prompt(view.scene), this.hand.pressing);
    sound.cue(scene.note?.(view.scene));
    const latest = view.feedback.at(-1);
    if (latest && latest.serial >= this.marksHeard) {
      this.marksHeard = latest.serial + 1;
      sound.mark(latest);
    }
    if (view.over) {
      this.played = rules.finish();
      this.enter('ending', this.origin + view.t);
    }
  }

  private enter(phase: Phase, now: number): void {
    this.phase = phase;
    this.since = now;
    this.parts.panel.enter(phase);
  }
}
