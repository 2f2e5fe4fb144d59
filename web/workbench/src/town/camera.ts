// What part of the map a canvas shows. It follows drags, the wheel and pinches.

import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, type ZoomTransform, zoomTransform } from 'd3-zoom';

import type { Bounds, Point } from '../engine/layout.js';

const CLOSEST_FIT = 1.5;

export class Camera {
  readonly #canvas: HTMLCanvasElement;
  readonly #selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>().scaleExtent([0.01, 4]).clickDistance(5);

  constructor(canvas: HTMLCanvasElement, moved: () => void) {
    this.#canvas = canvas;
    this.#selection = select(canvas).call(this.#zoom.on('zoom', moved));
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
  fit({ x, y, width, height }: Bounds, least = 0): void {
    const scale = Math.min(CLOSEST_FIT, this.#canvas.clientWidth / width, this.#canvas.clientHeight / height);
    this.centre({ x: x + width / 2, y: y + height / 2 }, Math.max(scale, least));
  }

  centre({ x, y }: Point, scale: number): void {
    const middle = zoomIdentity.translate(this.#canvas.clientWidth / 2, this.#canvas.clientHeight / 2);
    this.#zoom.transform(this.#selection, middle.scale(scale).translate(-x, -y));
  }

  pan(right: number, down: number): void {
    this.#zoom.translateBy(this.#selection, right / this.transform.k, down / this.transform.k);
  }

  zoom(factor: number): void {
    this.#zoom.scaleBy(this.#selection, factor);
  }

  stop(): void {
    this.#selection.on('.zoom', null);
  }
}
