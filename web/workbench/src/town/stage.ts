// Keeps the map moving: asks the worker who is in view, eases each figure to its place, and times the barks.

import { engine, useStatus } from '../app/engine.js';
import { isStill, useTheme } from '../app/theme.js';
import type { Point } from '../common/layout.js';
import type { Chart } from '../engine/atlas.js';
import type { Named } from '../engine/names.js';
import type { Bark, Figure, Pick, Scene } from '../engine/scene.js';
import { Camera } from './camera.js';
import { FIGURE, paint, READABLE, SITE } from './paint.js';

const ASK_EVERY_MS = 50;
/** A figure comes about two thirds of the way to its place in this time. */
const EASE_MS = 90;
const BARK_MS = 3000;
const MOST_BARKS = 12;

export type Hit = Named & { kind: Pick['kind'] };

export class Stage {
  readonly camera: Camera;
  readonly #canvas: HTMLCanvasElement;
  readonly #chart: Chart;
  readonly #hear: (bark: Bark | null) => void;
  readonly #stops: (() => void)[];
  #figures = new Map<string, Figure & { goal: Point }>();
  #barks: (Bark & { from: number; isHeard?: boolean })[] = [];
  #picked: Pick | null = null;
  #frame = 0;
  #painted = 0;
  #asked = 0;
  #isAsking = false;
  #isStale = true;
  #isDirty = true;

  constructor(canvas: HTMLCanvasElement, chart: Chart, hear: (bark: Bark | null) => void) {
    this.#canvas = canvas;
    this.#chart = chart;
    this.#hear = hear;
    const changed = (): void => void (this.#isStale = this.#isDirty = true);
    this.camera = new Camera(canvas, changed);
    this.camera.fit(chart.home, READABLE);
    this.#stops = [
      () => this.camera.stop(),
      () => cancelAnimationFrame(this.#frame),
      useTheme.subscribe(changed),
      useStatus.subscribe((now, before) => {
        if (now.minute < before.minute) this.#hush();
        changed();
      }),
    ];
    this.#frame = requestAnimationFrame((now) => this.#step(now));
  }

  stop(): void {
    for (const stop of this.#stops) stop();
    this.#hush();
  }

  /** Rings someone or somewhere, and brings them into view. */
  pick(picked: Pick | null): void {
    this.#picked = picked;
    this.#isDirty = true;
    const at = picked && ((picked.kind === 'person' && this.#figures.get(picked.id)) || picked.at);
    if (!at) return;
    const [{ x, y, width, height }, { k }] = [this.camera.view, this.camera.transform];
    const isWellInView =
      Math.abs((at.x - x) / width - 0.5) < 0.45 && Math.abs((at.y - y) / height - 0.45) < 0.3;
    if (!isWellInView || k < READABLE) this.camera.centre(at, Math.max(k, READABLE));
  }

  /** Who or what is at a point of the canvas. */
  hit(left: number, top: number): Hit | null {
    const { transform } = this.camera;
    const [x, y] = transform.invert([left, top]);
    const away = (it: Point): number => Math.hypot(it.x - x, it.y - y);
    const nearest = <T extends Point>(all: T[], reach: number): T | undefined =>
      all.filter((it) => away(it) < reach + 4 / transform.k).sort((one, other) => away(one) - away(other))[0];
    const [figure, site] = [nearest([...this.#figures.values()], FIGURE), nearest(this.#chart.sites, SITE)];
    if (figure) return { kind: 'person', id: figure.id, name: figure.name };
    return site ? { kind: 'place', id: site.id, name: site.name } : null;
  }

  #hush(): void {
    this.#barks = [];
    this.#hear(null);
  }

  #step(now: number): void {
    this.#frame = requestAnimationFrame((next) => this.#step(next));
    const { speed, isSkipping } = useStatus.getState();
    const isDue = !this.#isAsking && now - this.#asked > ASK_EVERY_MS;
    if (isDue && (speed > 0 || this.#isStale)) this.#ask(now, isSkipping ? Infinity : speed);

    const isMoving = this.#ease(isStill() ? 1 : 1 - Math.exp((this.#painted - now) / EASE_MS));
    const [before, spoken] = [
      this.#barks.length,
      this.#barks.filter((bark) => bark.from <= now && now < bark.from + BARK_MS),
    ];
    this.#barks = this.#barks.filter((bark) => now < bark.from + BARK_MS);
    const fresh = spoken.filter((bark) => !bark.isHeard);
    for (const bark of fresh) this.#hear(Object.assign(bark, { isHeard: true }));

    if (this.#isDirty || isMoving || fresh.length > 0 || before !== this.#barks.length) {
      paint(this.#canvas, {
        chart: this.#chart,
        camera: this.camera,
        figures: this.#figures,
        barks: spoken,
        picked: this.#picked,
      });
    }
    this.#isDirty = false;
    this.#painted = now;
  }

  #ask(now: number, speed: number): void {
    this.#asked = now;
    this.#isAsking = true;
    this.#isStale = false;
    void engine.scene
      .scene(this.camera.view, speed)
      .then((scene) => this.#take(scene))
      .finally(() => (this.#isAsking = false));
  }

  #take({ figures, barks }: Scene): void {
    const shown = (figure: Figure): Point => this.#figures.get(figure.id) ?? figure;
    this.#figures = new Map(
      figures.map((figure) => [
        figure.id,
        { ...figure, x: shown(figure).x, y: shown(figure).y, goal: figure },
      ]),
    );
    if (this.#barks.length < MOST_BARKS) {
      this.#barks.push(
        ...barks
          .slice(0, MOST_BARKS)
          .map((bark) => ({ ...bark, from: performance.now() + 1000 * bark.delay })),
      );
    }
    this.#isDirty = true;
  }

  /** Says whether anyone moved. */
  #ease(share: number): boolean {
    let isMoving = false;
    for (const figure of this.#figures.values()) {
      const [x, y] = [figure.goal.x - figure.x, figure.goal.y - figure.y];
      isMoving ||= Math.hypot(x, y) > 0.2;
      figure.x += x * share;
      figure.y += y * share;
    }
    return isMoving;
  }
}
