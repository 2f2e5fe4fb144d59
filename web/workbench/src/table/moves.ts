// What the game master asks for, as the engine's inputs.

import type { Input, input } from 'fateloom';

import { type Member, PARTY } from '../common/party.js';
import type { Tracker } from '../engine/tracker.js';
import { words } from './state.js';

/** The log names a side, so a new one is named in the table's language. */
export function sideOf({ fight }: Tracker, isOfParty: boolean): string {
  const ally = fight?.fighters.find((fighter) => fighter.isOfParty === isOfParty);
  return ally?.post?.side ?? words()[isOfParty ? 'party' : 'foes'];
}

const keep = (party: Member[]): Input => ({
  do: 'keep',
  key: PARTY,
  value: party.map(({ id, sheet }) => ({ id, sheet })),
});

/** The dead and the removed keep their ids. */
function freshId({ taken }: Tracker, stem: string): string {
  let number = 1;
  while (taken.includes(`${stem}${number}`)) number++;
  return `${stem}${number}`;
}

/** Adds a character, in the place of `replaced` if that is given. */
export function enter(tracker: Tracker, sheet: input.SheetSpec, replaced?: Member): Input[] {
  const { party, fight } = tracker;
  const member = { id: freshId(tracker, 'hero'), sheet };
  return [
    { do: 'spawn', ...member, player: true, side: fight ? sideOf(tracker, true) : undefined },
    keep(replaced ? party.map((it) => (it.id === replaced.id ? member : it)) : [...party, member]),
  ];
}

export function rewrite({ party }: Tracker, member: Member): Input[] {
  return [
    { do: 'set_sheet', person: member.id, sheet: member.sheet },
    keep(party.map((it) => (it.id === member.id ? member : it))),
  ];
}

export function dismiss({ party }: Tracker, id: string): Input[] {
  const isLiving = party.some((it) => it.id === id && it.fighter);
  return [
    ...(isLiving ? [{ do: 'remove_person', person: id } as const] : []),
    keep(party.filter((it) => it.id !== id)),
  ];
}

export interface Band {
  foe?: string;
  sheet: input.SheetSpec & { name: string };
  count: number;
}

/** Adds foes, numbered on from any namesakes, and first lays out a fight if there is none. */
export function summon(tracker: Tracker, { foe, sheet, count }: Band, size: input.Square): Input[] {
  const { fight, party } = tracker;
  const numbers = (fight?.fighters ?? [])
    .filter(({ name }) => name.replace(/ \d+$/, '') === sheet.name)
    .map(({ name }) => Number(/\d+$/.exec(name)?.[0] ?? 1));
  const [first, taken] = [Math.max(0, ...numbers) + 1, [...tracker.taken]];
  const spawns = Array.from({ length: count }, (_, index): Input & { do: 'spawn' } => {
    taken.push(freshId({ ...tracker, taken }, 'foe'));
    const name = count === 1 && first === 1 ? sheet.name : `${sheet.name} ${first + index}`;
    return {
      do: 'spawn',
      id: taken.at(-1) ?? '',
      foe,
      sheet: { ...sheet, name },
      side: fight ? sideOf(tracker, false) : undefined,
    };
  });
  if (fight) return spawns;
  const heroes = party.filter((member) => member.fighter).map(({ id }) => id);
  const sides = {
    ...(heroes.length > 0 && { [sideOf(tracker, true)]: heroes }),
    [sideOf(tracker, false)]: spawns.map(({ id }) => id),
  };
  return [...spawns, { do: 'start_fight', sides, size, manual: true, wait: true, endless: true }];
}

/** Ends the fight, and clears the foes away. */
export function finish({ others }: Tracker): Input[] {
  const brought = others.filter((id) => /^foe\d+$/.test(id));
  return [{ do: 'end_fight' }, ...brought.map((person): Input => ({ do: 'remove_person', person }))];
}
