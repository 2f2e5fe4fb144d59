// A venture's odds and its settlement, with ids put into words.

import type { input, view, World } from 'fateloom';

import { capitalised, figure, percent, spaced } from '../common/words.js';
import { knows, who } from './names.js';

export interface Odds {
  score: number | null;
  modifier: number;
  /** What there is to hope for, each with how likely it is or how much to expect. */
  hopes: [what: string, odds: string][];
}

export function oddsOf(world: World, asked: input.Undertake): Odds {
  const { modifier, success, tiers, yields, phases } = world.outlook(asked);
  const chance = success ?? phases[0]?.success;
  const hopes = [
    ...(chance === undefined ? [] : [[success === null ? 'Each encounter' : 'Success', percent(chance)]]),
    ...tiers.map(([tier, odds]) => [capitalised(tier), percent(odds)]),
    ...(tiers.length > 0 ? [] : yields).map(({ item, mean }) => [
      `${capitalised(item === null ? 'work' : world.itemLabel(item))}, on average`,
      figure(mean),
    ]),
  ] as Odds['hopes'];
  return { score: asked.score ?? null, modifier, hopes };
}

export interface Working extends Pick<view.Reckoning, 'ending' | 'modifier' | 'tier' | 'quality'> {
  title: string;
  gains: string[];
  figures: (view.Figure & { title: string })[];
}

export interface Settlement {
  number: number;
  label: string;
  status: view.RunView['status'];
  due: string | null;
  /** Each phase that is over, and then the whole. */
  workings: Working[];
}

export function settlementOf(world: World, run: view.RunView): Settlement {
  const phases = run.phases.map((phase, index) => workingOf(world, `Phase ${index + 1}`, phase));
  return {
    number: run.number,
    label: capitalised(world.ventureLabel(run.venture)),
    status: run.status,
    due: run.due === null ? null : world.date(run.due),
    workings: run.outcome ? [...phases, workingOf(world, 'Outcome', run.outcome)] : phases,
  };
}

function workingOf(world: World, title: string, reckoning: view.Reckoning): Working {
  const { ending, modifier, tier, quality, items, delivered, money, taught, figures } = reckoning;
  const about = ({ aspect, about: id }: view.Figure): string =>
    id === null
      ? ''
      : `, ${aspect !== 'yield' && knows(world, id) ? who(world, id).name : world.itemLabel(id)}`;
  const gains = [
    ...items.map(
      ([item, count]) => `${figure(count)} ${world.itemLabel(item)}${delivered ? ', for the order' : ''}`,
    ),
    ...(money === 0 ? [] : [`${figure(money)} money`]),
    ...(taught === null ? [] : [`a lesson in ${spaced(taught)}`]),
  ];
  return {
    title,
    ending,
    modifier,
    tier,
    quality,
    gains,
    figures: figures.map((it) => ({ ...it, title: capitalised(it.aspect) + about(it) })),
  };
}
