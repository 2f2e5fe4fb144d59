// What the Play view asks and does. Time passes only for as long as the player's character is busy.

import { type input, type Input, replay, type view, type World } from 'fateloom';

import { capitalised, spaced } from '../common/words.js';
import type { Bench } from './bench.js';
import type { Errand } from './clock.js';
import { byName, knows, type Named, where, who } from './names.js';
import { isRefused, orRefusal } from './refusals.js';
import { type Odds, oddsOf, type Settlement, settlementOf } from './ventures.js';

/** A newcomer is as `fateloom play` makes one. */
const NEWCOMER = { money: 20, abilities: { brain: 40, constitution: 40, dexterity: 40 } };
const RESTED = 0.2;
const MOST_DESTINATIONS = 80;
const MOST_LINES = 60;

/** The characters that somebody already plays. */
export function players({ town: { world } }: Bench): Named[] {
  return world
    .people()
    .filter(({ id }) => world.describe(id).player)
    .map(({ id, name }) => ({ id, name }));
}

export async function take(bench: Bench, person: string): Promise<void> {
  await bench.apply([{ do: 'patch_person', person, with: { player: true } }], untilArrived(person));
}

export async function letGo(bench: Bench, person: string): Promise<void> {
  await bench.apply([
    ...parting(bench.town.world, person),
    { do: 'patch_person', person, with: { player: false } },
  ]);
}

/** Adds a character where most ways meet, and gives their id. */
export async function arrive(bench: Bench, name: string): Promise<string> {
  const { world } = bench.town;
  const dry = world
    .places()
    .filter((place) => place.copy_of === null && place.open && !place.sector.includes('water'));
  const home = dry.sort((one, other) => other.links.length - one.links.length)[0]?.id;
  if (home === undefined) throw new Error('This world has no place to play in.');
  let id = 'you';
  for (let number = 2; knows(world, id); number++) id = `you${number}`;
  const add: Input = { do: 'add_person', id, with: { name, player: true, home, ...NEWCOMER } };
  const needs = bench.town.trial([add], (trial) => trial.describe(id).needs);
  const rest = needs
    .filter((need) => need.level > RESTED)
    .map((need): Input => ({ do: 'set_need', person: id, need: need.id, level: RESTED }));
  await bench.apply([add, ...rest], untilArrived(id));
  return id;
}

export interface Activity {
  asked: input.Undertake;
  label: string;
  offer: view.Offer;
}

export interface Situation {
  person: view.Description;
  place: (Named & { about: string }) | null;
  company: (Named & { doing: string })[];
  destinations: (Named & { minutes: number; people: number; isOpen: boolean })[];
  pastimes: Named[];
  items: string[];
  /** What they have done and been told, the latest minute first. */
  lately: view.Line[];
  talk: (view.TalkView & { with: Named }) | null;
  activities: Activity[];
  /** The ventures that they cannot start, each with the reason. */
  barred: { label: string; why: string }[];
  settlement: Settlement | null;
}

/** Null unless they are a player at this time. */
export function situation({ town }: Bench, id: string): Situation | null {
  const { world } = town;
  const person = orRefusal(() => world.describe(id));
  if (person instanceof Error || !person.player || person.status === 'gone') return null;
  const [here, talk, { latest }] = [person.place, world.talk(id), world.venturer(id)];
  const activities = world.offers(id).map((offer) => activityOf(world, id, offer));
  const canDo = ({ id: action }: view.ActionView): boolean =>
    !isRefused(() => town.trial([{ do: 'act', person: id, action }], () => undefined));
  return {
    person,
    place: here === null ? null : { ...where(world, here), about: world.place(here).about },
    company: (here === null ? [] : world.peopleAround(here))
      .filter((other) => other !== id)
      .map((other) => world.glance(other))
      .sort(byName),
    destinations: here === null ? [] : destinationsFrom(world, here),
    pastimes: world
      .actions()
      .filter(canDo)
      .map((action) => ({ id: action.id, name: capitalised(spaced(action.id)) }))
      .sort(byName),
    items: Object.entries(person.items)
      .filter(([, count]) => count > 0)
      .map(([item, count]) => `${count} ${world.itemLabel(item)}`),
    lately: world
      .chronicle(id)
      .slice(-MOST_LINES)
      .sort((one, other) => other.minute - one.minute),
    talk: talk && { ...talk, with: who(world, talk.partner) },
    activities,
    barred: latest?.outcome === null ? [] : barred(world, id),
    settlement: latest && settlementOf(world, latest),
  };
}

function activityOf(world: World, person: string, offer: view.Offer): Activity {
  const target = offer.target === null ? '' : ` (${who(world, offer.target).name})`;
  const order = offer.reward === null ? '' : `, an order that pays ${offer.reward}`;
  return {
    asked: { person, venture: offer.reference, target: offer.target },
    label: capitalised(world.ventureLabel(offer.venture)) + target + order,
    offer,
  };
}

function barred(world: World, person: string): Situation['barred'] {
  const { active, ungated } = world.activities();
  return [...active, ...ungated]
    .flatMap((activity) => activity.ventures)
    .flatMap(({ id, label }) => {
      const offer = orRefusal(() => world.offer({ person, venture: id }));
      return offer instanceof Error ? [{ label: capitalised(label), why: reasonIn(offer.message) }] : [];
    });
}

/** Without who and what, which the list has said already, or the name of the denial. */
const reasonIn = (refusal: string): string =>
  capitalised(refusal.replace(/^.*?(cannot .*?: |venture: )/, '').replace(/ \(\w+\)$/, ''));

function destinationsFrom(world: World, here: string): Situation['destinations'] {
  const all = world.places().flatMap(({ id, name, people, open }) => {
    const minutes = id === here ? null : world.distance(here, id);
    return minutes === null ? [] : [{ id, name, minutes, people: people.length, isOpen: open }];
  });
  return all.sort((one, other) => one.minutes - other.minutes).slice(0, MOST_DESTINATIONS);
}

/** Carries out an input of the character's, and lets time pass until they are free again. */
export async function act(bench: Bench, input: Input & { person: string }): Promise<void> {
  await bench.apply([...parting(bench.town.world, input.person), input], untilFree(input.person));
}

export async function talk(bench: Bench, person: string, other: string): Promise<void> {
  await bench.apply([{ do: 'start_talk', person, other }], untilArrived(person));
}

export async function say(bench: Bench, person: string, option: number): Promise<void> {
  await bench.apply([{ do: 'answer', person, option }]);
}

/** Doing anything else breaks off a talk. */
function parting(world: World, person: string): Input[] {
  return world.talk(person)?.ended === null ? [{ do: 'end_talk', person }] : [];
}

/** Lets time pass until they are free again, after a pause. */
export async function carryOn(bench: Bench, person: string): Promise<void> {
  await bench.apply([], untilFree(person));
}

export function odds({ town: { world } }: Bench, { asked, offer }: Activity): Odds[] {
  const scores = offer.minigame === null ? [undefined] : [0, 0.5, 1];
  return scores.map((score) => oddsOf(world, { ...asked, score }));
}

/** The minigame to play, if there is one. The clock stands meanwhile. */
export async function challenge(bench: Bench, { asked }: Activity): Promise<view.Challenge | null> {
  await bench.setSpeed(0);
  return bench.town.world.challenge(asked);
}

/** Starts it with the score of the trace, as a server would, or with none at the passive modifier. */
export async function undertake(bench: Bench, { asked }: Activity, trace: view.Trace | null): Promise<void> {
  const { world } = bench.town;
  const dealt = world.challenge(asked);
  const score = dealt && trace ? replay(dealt, trace).score : undefined;
  const start: Input = { do: 'undertake', ...asked, score };
  const passive = (enabled: boolean): Input => ({ do: 'set_passive', person: asked.person, enabled });
  const inputs = dealt && !trace ? [passive(true), start, passive(false)] : [start];
  await bench.apply([...parting(world, asked.person), ...inputs], untilFree(asked.person));
}

function untilArrived(person: string): Errand {
  return ({ world }) => {
    const { body } = world.describe(person);
    return body?.walking_to && body.end !== null && body.end > world.minute ? body.end : null;
  };
}

function untilFree(person: string): Errand {
  return ({ world }) => {
    const { body, status } = world.describe(person);
    if (status === 'gone') return null;
    const { latest } = world.venturer(person);
    const ends = [
      latest?.status === 'running' ? latest.due : null,
      body?.walking_to || body?.action ? body.end : null,
    ];
    return ends.find((end) => end !== null && end > world.minute) ?? null;
  };
}
