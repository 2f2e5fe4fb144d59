// What the Person view asks.

import type { view, World } from 'fateloom';

import { capitalised, count, spaced } from '../common/words.js';
import type { Bench } from './bench.js';
import { byName, knows, type Named, where, who } from './names.js';
import { orRefusal } from './refusals.js';

export type Option = view.OptionView & { label: string };

export interface Choice {
  date: string;
  reason: string;
  options: Option[];
}

export interface Dossier {
  person: view.Description;
  home: Named | null;
  partner: Named | null;
  psyche: Pick<view.PsycheView, 'mood' | 'emotion' | 'stress'>;
  feelings: { label: string; weight: number; about: Named | null; until: string }[];
  memories: (view.MemoryView & { date: string })[];
  beliefs: (Omit<view.BeliefView, 'chain'> & {
    rumor: string;
    chain: { teller: Named; date: string; lied: boolean }[];
  })[];
  ties: (Pick<view.TieView, 'regard' | 'why'> & { other: Named; chiefly: string })[];
  plans: view.PlansView;
  /** Their latest decision, or why there is none to show. */
  choice: Choice | string;
  lately: view.Line[];
}

export function dossier({ town }: Bench, id: string): Dossier | null {
  const { world } = town;
  if (!knows(world, id)) return null;
  const [person, psyche, relations] = [world.describe(id), world.psyche(id), world.relations(id)];
  if (person.status !== 'gone') town.watch(id);
  const perhaps = (other: string | null): Named | null => (other === null ? null : who(world, other));
  return {
    person,
    home: person.home === null ? null : where(world, person.home),
    partner: perhaps(relations.partner),
    psyche: { mood: psyche.mood, emotion: psyche.emotion, stress: psyche.stress },
    feelings: psyche.feelings.map(({ label, weight, about, until }) => ({
      label,
      weight,
      about: perhaps(about),
      until: world.date(until),
    })),
    memories: psyche.memories.map((memory) => ({ ...memory, date: world.date(memory.minute) })),
    beliefs: psyche.beliefs.map((belief) => ({
      ...belief,
      rumor: belief.deed ? `incident:${belief.deed.incident}` : `fact:${belief.key ?? ''}`,
      chain: belief.chain.map(({ teller, minute, shielded }) => ({
        teller: who(world, teller),
        date: world.date(minute),
        lied: shielded !== null,
      })),
    })),
    ties: relations.ties.map((tie) => ({
      other: who(world, tie.other),
      regard: tie.regard,
      chiefly: chiefCause(tie),
      why: tie.why,
    })),
    plans: world.plans(id),
    choice: choiceOf(world, person),
    lately: world.chronicle(id).slice(-8).reverse(),
  };
}

function chiefCause({ causes, regard, meetings }: view.TieView): string {
  const [chief] = causes.toSorted((one, other) => Math.sign(regard) * (other.amount - one.amount));
  return chief && chief.amount / regard > 0.25 ? chief.words : count(meetings, 'meeting');
}

function choiceOf(world: World, person: view.Description): Choice | string {
  if (person.player) return 'A player decides for them.';
  const why = orRefusal(() => world.why(person.id));
  if (why instanceof Error) return `${capitalised(why.message)}.`;
  return {
    date: world.date(why.minute),
    reason: why.reason,
    options: why.options.map((option) => labelled(world, option)),
  };
}

function labelled(world: World, option: view.OptionView): Option {
  const target = option.target === null ? 'someone' : who(world, option.target).name;
  const place = option.place === null ? '' : ` at ${where(world, option.place).name}`;
  return {
    ...option,
    // The engine has "someone" where a label names its target.
    label: capitalised(world.label(option.action).replace(/\bsomeone\b/, () => target)) + place,
  };
}

export function actions({ town: { world } }: Bench): Named[] {
  return world
    .actions()
    .map(({ id }) => ({ id, name: spaced(id) }))
    .sort(byName);
}

export interface WhyNot extends Pick<view.WhyNot, 'verdict' | 'reason'> {
  option: Option | null;
  rival: Option | null;
}

export function whyNot({ town: { world } }: Bench, person: string, action: string): WhyNot {
  const {
    verdict,
    reason,
    options: [best],
    rival,
  } = world.whyNot(person, action);
  return {
    verdict,
    reason,
    option: best ? labelled(world, best) : null,
    rival: rival && labelled(world, rival),
  };
}
