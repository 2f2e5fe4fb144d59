// A world's places as something to draw, and the ways between them.

import type { view } from 'fateloom';

import { type Bounds, boundsOf, layOut, type Point, shelve, type Way } from '../common/layout.js';

/** An outermost place. Those inside it are drawn as part of it. */
export interface Site extends Point {
  id: string;
  name: string;
  sector: view.Sector;
}

export interface Road {
  from: Site;
  to: Site;
  /** A `highway` joins two districts of a grown town. A `trail` is hidden, or has to be swum or climbed. */
  kind: 'street' | 'trail' | 'highway';
  minutes: number;
}

export interface Chart {
  sites: Site[];
  roads: Road[];
  /** Of the first district, which is the pack's own. */
  home: Bounds;
  whole: Bounds;
}

export class Atlas {
  readonly chart: Chart;
  readonly #siteOf = new Map<string, Site>();
  readonly #roadsAt = new Map<Site, (Road & { direction: string | null })[]>();
  readonly #paths = new Map<string, Site[]>();

  constructor(places: view.PlaceView[]) {
    const byId = new Map(places.map((place) => [place.id, place]));
    const sites = places
      .filter((place) => place.parent === null)
      .map(({ id, name, sector }) => ({ id, name, sector, x: 0, y: 0 }));
    for (const site of sites) {
      this.#siteOf.set(site.id, site);
      this.#roadsAt.set(site, []);
    }
    const outermost = (id: string): Site | undefined =>
      this.#siteOf.get(id) ?? outermost(byId.get(id)?.parent ?? sites[0]?.id ?? '');
    for (const { id } of places) this.#siteOf.set(id, outermost(id) as Site);

    const original = (id: string): string => byId.get(id)?.copy_of ?? id;
    const roads: Road[] = [];
    for (const place of places) {
      for (const { to: end, minutes, direction, hidden, skill } of place.links) {
        const [from, to] = [this.site(place.id), this.site(end)];
        if (!from || !to || from === to || this.#roadsOf(from).some((road) => across(road, from) === to))
          continue;
        const kind = original(place.id) === original(end) ? 'highway' : hidden || skill ? 'trail' : 'street';
        const road = { from, to, kind, minutes, direction } as const;
        roads.push(road);
        for (const site of [from, to]) this.#roadsOf(site).push(road);
      }
    }

    const districts = this.#districts(sites);
    this.#layOut(districts);
    this.chart = { sites, roads, home: boundsOf(districts[0] ?? []), whole: boundsOf(sites) };
  }

  site(place: string): Site | undefined {
    return this.#siteOf.get(place);
  }

  /** Where someone is who has come this share of the way. */
  along(from: Site, to: Site, share: number): Point {
    const path = this.#path(from, to);
    const legs = path.slice(1).map((end, index) => ({ start: path[index] ?? end, end }));
    let left = share * legs.reduce((sum, leg) => sum + distance(leg.start, leg.end), 0);
    for (const { start, end } of legs) {
      const part = left / distance(start, end);
      if (part <= 1) return { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
      left -= distance(start, end);
    }
    return to;
  }

  #roadsOf(site: Site): (Road & { direction: string | null })[] {
    return this.#roadsAt.get(site) ?? [];
  }

  #districts(sites: Site[]): Site[][] {
    const left = new Set(sites);
    const districts = [];
    for (const first of left) {
      const district = new Set([first]);
      for (const site of district) {
        left.delete(site);
        for (const road of this.#roadsOf(site)) if (road.kind !== 'highway') district.add(across(road, site));
      }
      districts.push([...district]);
    }
    return districts.sort((one, other) => Number(other.length > 1) - Number(one.length > 1));
  }

  #layOut(districts: Site[][]): void {
    // Most districts are copies, and laying one out is the slow part.
    const known = new Map<string, Point[]>();
    for (const district of districts) {
      const position = new Map(district.map((site, index) => [site, index]));
      const ways = district.flatMap((site, from) =>
        this.#roadsOf(site).flatMap(({ minutes, direction, ...road }): Way[] => {
          const to = position.get(road.to);
          return road.from === site && to !== undefined ? [{ from, to, minutes, direction }] : [];
        }),
      );
      const shape = JSON.stringify(ways);
      const points = known.get(shape) ?? layOut(district.length, ways);
      known.set(shape, points);
      district.forEach((site, index) => Object.assign(site, points[index]));
    }
    shelve(districts);
  }

  /** The quickest way, by streets where there is one. With no way at all, a straight line. */
  #path(from: Site, to: Site): Site[] {
    const key = `${from.id}\n${to.id}`;
    const path = this.#paths.get(key) ?? this.#search(from, to);
    this.#paths.set(key, path);
    return path;
  }

  #search(from: Site, to: Site): Site[] {
    const [open, done] = [[{ site: from, minutes: 0, path: [from] }], new Set<Site>()];
    for (let best; (best = open.pop()); open.sort((one, other) => other.minutes - one.minutes)) {
      if (best.site === to) return best.path;
      if (done.has(best.site)) continue;
      done.add(best.site);
      for (const road of this.#roadsOf(best.site)) {
        const [site, cost] = [across(road, best.site), road.minutes * (road.kind === 'trail' ? 4 : 1)];
        if (!done.has(site)) open.push({ site, minutes: best.minutes + cost, path: [...best.path, site] });
      }
    }
    return [from, to];
  }
}

const across = (road: Road, site: Site): Site => (road.from === site ? road.to : road.from);
const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);
