// The table as the tracker draws it, in one language.

import type { input, view, World, WorldEvent } from 'fateloom';

import { type Member, PARTY } from '../common/party.js';
import { spaced } from '../common/words.js';
import type { Named } from './names.js';
import { orRefusal } from './refusals.js';

const MOST_LINES = 200;

export interface Fighter extends Omit<view.CombatantView, 'effects' | 'gear'> {
  isOfParty: boolean;
  weapons: (Named & { damage: string; attack: number })[];
  effects: (Pick<view.EffectView, 'number' | 'active' | 'critical'> & {
    effect: string | null;
    text: string;
  })[];
}

export interface Tracker {
  /** A member who has died has no fighter. */
  party: (Member & { fighter: Fighter | null })[];
  /** All in the world who are not of the party. */
  others: string[];
  /** Everyone who has ever been at the table. */
  taken: string[];
  fight:
    | (Omit<view.FightView, 'combatants' | 'ground'> & {
        fighters: Fighter[];
        ground: { name: string; square: view.Square }[];
      })
    | null;
  criticals: view.CriticalView[];
  isApproving: boolean;
  foes: view.FoeView[];
  effects: Named[];
  tables: Named[];
  /** By step, the latest first. */
  log: string[][];
  canUndo: boolean;
}

export function trackerOf(world: World, steps: WorldEvent[][], canUndo: boolean, language: string): Tracker {
  const members = partyOf(world);
  const said = (text: view.GearView['label']): string =>
    typeof text === 'string' ? text : (text[language] ?? text.en ?? '');
  const fighter = ({ effects, gear, ...rest }: view.CombatantView): Fighter => ({
    ...rest,
    isOfParty: members.some(({ id }) => id === rest.person),
    weapons: gear.flatMap(({ id, label, damage, attack }) =>
      damage === null ? [] : [{ id, name: said(label), damage, attack: attack ?? 0 }],
    ),
    effects: effects.map((it) => ({
      number: it.number,
      active: it.active,
      critical: it.critical,
      effect: it.effect,
      text: world.effectText(it, language),
    })),
  });
  const party = members.map((member) => {
    const living = orRefusal(() => world.combatant(member.id));
    return { ...member, fighter: living instanceof Error ? null : fighter(living) };
  });
  const fight = world.fights().length > 0 ? world.fight() : null;
  const people = world.people().map(({ id }) => id);
  const log = steps
    .slice(-MOST_LINES)
    .map((events) => events.flatMap((event) => orLine(() => world.chat(event, language))));
  return {
    party,
    others: people.filter((id) => !members.some((member) => member.id === id)),
    taken: [...people, ...world.departed().map(({ person }) => person)],
    fight: fight && {
      ...fight,
      fighters: fight.combatants.map(fighter),
      ground: fight.ground.map(({ gear, square }) => ({ name: said(gear.label), square })),
    },
    criticals: fight ? world.waitingCriticals(fight.number, language) : [],
    isApproving: world.setting('combat.approve_criticals'),
    foes: world.foes(),
    effects: world
      .combatEffects()
      .flatMap(({ effect, label }) =>
        effect === null ? [] : [{ id: effect, name: said(label) || spaced(effect) }],
      ),
    tables: world.criticalTables().map(({ id, label }) => ({ id, name: said(label) })),
    log: log.filter((lines) => lines.length > 0).reverse(),
    canUndo,
  };
}

function orLine(chat: () => string | null): string[] {
  const line = orRefusal(chat);
  return typeof line === 'string' ? [line] : [];
}

/** A save from elsewhere may keep anything under the key, or nothing. Its players are then the party. */
function partyOf(world: World): Member[] {
  const kept = world.kept(PARTY);
  const isMember = (it: Partial<Member> | null): it is Member =>
    typeof it?.id === 'string' && it.sheet instanceof Object;
  if (Array.isArray(kept) && kept.every(isMember)) return kept;
  return world
    .people()
    .filter(({ id }) => world.describe(id).player)
    .map(({ id, name }) => ({ id, sheet: { name } }));
}

/** An attack's odds, and what is added to each side's roll. */
export type Aim =
  | (Pick<view.AttackOdds, 'miss' | 'light' | 'heavy' | 'critical'> & {
      attack: string;
      defense: string | null;
    })
  | null;

/** Null if it cannot be made from where they stand. */
export function aimOf(world: World, attack: input.Attack, language: string): Aim {
  const odds = orRefusal(() => world.attackOdds(attack));
  if (odds instanceof Error) return null;
  const added = (parts: view.Part[]): string =>
    parts
      .map(
        (part) => `${part.points < 0 ? '−' : '+'}${Math.abs(part.points)} ${world.partText(part, language)}`,
      )
      .join(', ');
  return { ...odds, attack: added(odds.attack), defense: odds.defense && added(odds.defense) };
}
