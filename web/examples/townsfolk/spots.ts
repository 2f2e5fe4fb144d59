// Coordinates are the game's business. A room is drawn at the place that it is in.

import type { view } from 'fateloom';

type Spot = readonly [x: number, y: number];

// prettier-ignore
const SPOTS: Partial<Record<string, Spot>> = {
  square: [400, 300], inn: [400, 170], marsh_house: [300, 170], jetty: [400, 50], reed_cottage: [520, 50],
  towpath: [270, 50], mill: [190, 130], millpond: [80, 90], garrow_house: [200, 220], green: [260, 310],
  orchard: [130, 340], wood: [50, 210], crake_hut: [45, 430], fields: [170, 540], oakes_farm: [170, 440],
  gatehouse: [400, 540], vane_house: [520, 545], weaving_shed: [310, 440], smithy: [490, 440],
  thorne_house: [620, 470], bakery: [530, 330], pell_house: [645, 350], chapel: [510, 220],
  ashby_house: [510, 130], herb_house: [630, 230], fenn_cottage: [640, 130],
};

export function spotOf(id: string, places: Map<string, view.PlaceView>): Spot | undefined {
  const parent = places.get(id)?.parent;
  return SPOTS[id] ?? (parent ? spotOf(parent, places) : undefined);
}
