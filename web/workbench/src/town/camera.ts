// What part of the map a canvas shows. It follows drags, the wheel, pinches and the canvas's size.

import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, type ZoomTransform, zoomTransform } from 'd3-zoom';

import type { Bounds, Point } from '../common/layout.js';

const CLOSEST_FIT = 1.5;

export class Camera {
  readonly #canvas: HTMLCanvasElement;
  readonly #selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>().scaleExtent([0.01, 4]).clickDistance(5);
  readonly #sizes = new ResizeObserver(() => this.#resized());
  /** The middle of the canvas, when it was last aimed. */
  #middle: [number, number] = [0, 0];
  /** Does the latest fit again. Null once it has been moved from there. */
  #refit: (() => void) | null = null;

  constructor(canvas: HTMLCanvasElement, moved: () => void) {
    this.#canvas = canvas;
    this.#zoom.on('zoom', () => {
      this.#refit = null;
      moved();
    });
    this.#selection = select(canvas).call(this.#zoom);
    this.#sizes.observe(canvas);
  }

  get transform(): ZoomTransform {
    return zoomTransform(this.#canvas);
  }

  get view(): Bounds {
    const { k, x, y } = this.transform;
    return {
      x: -x / k,
      y: -y / k,
      width: this.#canvas.clientWidth / k,
      height: this.#canvas.clientHeight / k,
    };
  }

  /** Shows all of `bounds`, or their middle if that would be smaller than `least`. */
  fit(bounds: Bounds, least = 0): void {
    const { x, y, width, height } = bounds;
    const scale = Math.min(CLOSEST_FIT, this.#canvas.clientWidth / width, this.#canvas.clientHeight / height);
    this.centre({ x: x + width / 2, y: y + height / 2 }, Math.max(scale, least));
    this.#refit = () => this.fit(bounds, least);
  }

  centre({ x, y }: Point, scale: number): void {
    this.#middle = [this.#canvas.clientWidth / 2, this.#canvas.clientHeight / 2];
    const middle = zoomIdentity.translate(...this.#middle);
    this.#zoom.transform(this.#selection, middle.scale(scale).translate(-x, -y));
  }

  pan(right: number, down: number): void {
    this.#zoom.translateBy(this.#selection, right / this.transform.k, down / this.transform.k);
  }

  zoom(factor: number): void {
    this.#zoom.scaleBy(this.#selection, factor);
  }

  stop(): void {
    this.#sizes.disconnect();
    this.#selection.on('.zoom', null);
  }

  /** A map that was fitted is fitted again, and any other keeps its centre. */
  #resized(): void {
    const [x, y] = this.transform.invert(this.#middle);
    if (this.#refit) this.#refit();
    else this.centre({ x, y }, this.transform.k);
  }
}
