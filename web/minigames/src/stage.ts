// Runs a scene in a Phaser game of its own, with a pixel of canvas for each pixel of the screen.

import Phaser from 'phaser';

/** A wider canvas costs more to fill than anyone could see. */
const MOST_PIXELS = 1600;

interface Staging {
  canvas: HTMLCanvasElement;
  scene: Phaser.Scene;
  /** Called before each frame is drawn. */
  step: (now: number) => void;
  fail: (error: Error) => void;
}

export function stage({ canvas, scene, step, fail }: Staging, mounted: AbortSignal): void {
  let width = canvas.clientWidth;
  const pixels = (): number => Phaser.Math.Clamp(Math.round(width * devicePixelRatio), 1, MOST_PIXELS);

  class Game extends Phaser.Game {
    override step(now: number, delta: number): void {
      try {
        if (!mounted.aborted) {
          if (this.scale.width !== pixels()) this.scale.resize(pixels(), pixels());
          step(now);
        }
        super.step(now, delta);
      } catch (error) {
        // Otherwise the loop would stop, and the host wait for ever.
        fail(error as Error);
      }
    }
  }

  const game = new Game({
    // It smooths curves, starts at once, and takes none of the page's few WebGL contexts.
    type: Phaser.CANVAS,
    canvas,
    parent: null,
    width: pixels(),
    height: pixels(),
    scene,
    // Phaser would listen for keys on the whole window, and for touches on the canvas alone.
    input: false,
    audio: { noAudio: true },
    autoFocus: false,
    banner: false,
    clearBeforeRender: false,
  });
  const observer = new ResizeObserver(() => (width = canvas.clientWidth));
  observer.observe(canvas);
  mounted.addEventListener('abort', () => {
    observer.disconnect();
    game.destroy(true);
  });
}
