// A few chimes, made on the spot. Each repeats something that is shown.

import type { Mark } from './generated/types.js';
import { gradeOf } from './look/signs.js';

const MIDDLE_C_HZ = 261.63;
const LOUDNESS = 0.12;

export class Sound {
  private context: AudioContext | undefined;
  private cued: number | undefined;

  constructor(
    private readonly on: boolean,
    mounted: AbortSignal,
  ) {
    mounted.addEventListener('abort', () => void this.context?.close());
  }

  /** Browsers allow sound only in answer to a press. */
  wake(): void {
    if (!this.on) return;
    this.context ??= new AudioContext();
    if (this.context.state === 'suspended') this.context.resume().catch(() => undefined);
  }

  count(left: number): void {
    this.chime(left > 0 ? 7 : 12);
  }

  mark(mark: Mark): void {
    this.chime({ perfect: 19, good: 16, fair: 12, miss: -11, stray: -13 }[gradeOf(mark)]);
  }

  /** Plays a scene's note once, when it begins. */
  cue(note: number | undefined): void {
    if (note !== undefined && note !== this.cued) this.chime(note);
    this.cued = note;
  }

  fanfare(stars: number): void {
    [0, 4, 7, 12].slice(0, stars + 1).forEach((note, index) => {
      this.chime(note + 12, index * 0.14);
    });
  }

  /** A note is in semitones from middle C. */
  private chime(note: number, delaySeconds = 0): void {
    const { context } = this;
    if (!context) return;
    const start = context.currentTime + delaySeconds;
    const end = start + 0.25;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: MIDDLE_C_HZ * 2 ** (note / 12) });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
