// The engine says who is where and how far along their walk they are. Phaser only draws it.

import { create, init, type Body } from 'fateloom';
import Phaser from 'phaser';

import { spotOf } from './spots.js';

await init();
const world = create({ seed: 'first' });
world.advance(7.5 * 60);
world.focus({ regions: world.regions() });
const places = new Map(world.places().map((place) => [place.id, place]));

class Town extends Phaser.Scene {
  readonly #sprites = new Map<string, Phaser.GameObjects.Arc>();
  #clock?: Phaser.GameObjects.Text;

  create(): void {
    const lanes = this.add.graphics().lineStyle(6, 0x6b6248);
    for (const place of places.values()) {
      const spot = place.parent ? undefined : spotOf(place.id, places);
      if (!spot) continue;
      for (const link of place.links) lanes.lineBetween(...spot, ...(spotOf(link.to, places) ?? spot));
      this.add.circle(...spot, 26, place.tags.includes('house') ? 0x7a5340 : 0x8a8060);
      this.add
        .text(spot[0], spot[1] + 28, place.name.replace('the ', ''), { font: '14px sans-serif' })
        .setOrigin(0.5, 0);
    }
    this.#clock = this.add.text(12, 10, '', { font: '18px sans-serif' });
    world.on('body_vanished', ({ person }) => this.#sprites.get(person)?.setVisible(false));
  }

  override update(_: number, milliseconds: number): void {
    world.tick(milliseconds / 1000, { speed: 3 });
    this.#clock?.setText(world.date(world.minute));
    for (const body of world.bodies()) {
      const sprite = this.#sprites.get(body.person) ?? this.#addSprite(body);
      const [from, to] = [spotOf(body.place, places), spotOf(body.walking_to ?? body.place, places)];
      sprite.setVisible(Boolean(from && to));
      if (!from || !to) continue;
      const { Linear } = Phaser.Math;
      sprite.setPosition(Linear(from[0], to[0], body.progress), Linear(from[1], to[1], body.progress));
    }
  }

  #addSprite({ person, name }: Body): Phaser.GameObjects.Arc {
    // Each stands a little to one side, so that a crowd can be told apart.
    const turn = this.#sprites.size * 2.4;
    const colour = Phaser.Display.Color.HSVToRGB((turn / 7) % 1, 0.5, 1) as Phaser.Types.Display.ColorObject;
    const sprite = this.add.circle(0, 0, 7, colour.color).setStrokeStyle(2, 0x1d2420);
    sprite.setOrigin(0.5 + Math.cos(turn), 0.5 + Math.sin(turn));
    sprite.setInteractive().on('pointerdown', () => {
      const caption = document.getElementById('caption');
      if (caption) caption.textContent = `${name}: ${world.why(person).reason}`;
    });
    this.#sprites.set(person, sprite);
    return sprite;
  }
}

new Phaser.Game({
  type: Phaser.CANVAS,
  parent: 'town',
  width: 700,
  height: 600,
  backgroundColor: 0x3d5238,
  banner: false,
  scene: Town,
});
