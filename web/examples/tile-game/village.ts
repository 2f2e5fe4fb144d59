// Added: the pack, made from the game's own map.

import type { PackSpec } from 'fateloom';

import { path, SPOTS } from './map.js';

export const TILES_PER_MINUTE = 4;

const GIVEN = 'Ada Bram Cora Dirk Edda Finn Gwen Hob Ida Jory Kit'.split(' ');
const FAMILIES = 'Ash Birch Cole Dale Fenn Gale Hart Lowe Marsh Reed'.split(' ');
const JOBS = ['orchard', 'field', 'market', 'inn'];

const spots = [...SPOTS];

const people = Array.from({ length: 40 }, (_, number) => {
  const name = `${GIVEN[number % 11] ?? ''} ${FAMILIES[number % 10] ?? ''}`;
  const person = { name, home: `house${number % 10}`, job: JOBS[number % 5], routine: 'villager' };
  return [name.toLowerCase().replace(' ', '_'), person] as const;
});

export const village: PackSpec = {
  include: 'std/social',
  facts: { pie_baked: false },
  place: Object.fromEntries(
    spots.map(([id]) => [id, { name: id.startsWith('house') ? 'home' : `the ${id}` }]),
  ),
  // People only weigh a walk by these minutes. How long it takes is up to the game.
  link: spots.flatMap(([from, start], index) =>
    spots
      .slice(0, index)
      .map(([to, end]) => ({ from, to, minutes: (path(start, end)?.length ?? 0) / TILES_PER_MINUTE })),
  ),
  person: { hero: { name: 'the stranger', player: true, at: 'square' }, ...Object.fromEntries(people) },
  routine: {
    villager: { entries: [{ hour: 6 }, { hour: 18, do: 'anything', at: 'inn' }, { hour: 22, do: 'sleep' }] },
  },
  job: Object.fromEntries(
    JOBS.map((at) => [
      at,
      {
        at,
        action: 'work',
        shifts: [
          [8, 12],
          [13, 17],
        ],
      },
    ]),
  ),
  action: {
    work: { label: 'working', at: 'work', rank: -1 },
    stroll: {
      label: 'taking the air',
      at: ['square', 'pond'],
      hours: [6, 21],
      minutes: [20, 60],
      relieves: { fun: 0.3 },
    },
  },
  line: {
    thief: { topic: 'hail', when: 'blames.pilfer', text: 'I know whose apples those are.' },
    pie: {
      topic: 'hail',
      when: 'fact.pie_baked and not blames.pilfer',
      text: 'They say that you bake a fine pie.',
    },
    day: { topic: 'hail', text: 'Good day to you.' },
  },
};
