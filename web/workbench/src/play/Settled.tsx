// How the latest venture was reckoned: each number from its base, through skills and the modifier, to the roll.

import { type ReactNode, useEffect, useRef } from 'react';

import { engine } from '../app/engine.js';
import { attempt } from '../app/notices.js';
import { capitalised, figure, percent, spaced } from '../common/words.js';
import type { Settlement, Working } from '../engine/ventures.js';
import { Card } from '../parts/Card.js';

/** Of an expedition's many numbers, these show until all are asked for. */
const TELLING = ['success', 'quality', 'yield', 'lesson'];

export function Settled({
  settlement,
  person,
}: {
  settlement: Settlement | null;
  person: string;
}): ReactNode {
  const [top, seen] = [useRef<HTMLParagraphElement>(null), useRef<string>(null)];
  const progress = `${settlement?.number ?? ''} ${settlement?.workings.length ?? ''}`;
  useEffect(() => {
    // On a narrow screen it would come in out of sight.
    if (seen.current !== null && seen.current !== progress) top.current?.scrollIntoView({ block: 'center' });
    seen.current = progress;
  }, [top, seen, progress]);

  if (!settlement)
    return (
      <Card title="Settlement">
        <p className="quiet">Try an activity, and its working is shown here.</p>
      </Card>
    );
  const { label, status, due, workings } = settlement;
  return (
    <Card title="Settlement" className="settled">
      <p className="lead" ref={top}>
        {label}
        {status === 'running'
          ? `, until ${due ?? ''}.`
          : status === 'settled'
            ? `, settled on ${due ?? ''}.`
            : ' waits for you.'}
      </p>
      {status !== 'settled' && (
        <div className="row">
          {status === 'running' && (
            <button onClick={() => attempt(() => engine.play.carryOn(person))}>See it through</button>
          )}
          <button onClick={() => attempt(() => engine.play.act({ do: 'abandon', person }))}>
            Give it up
          </button>
        </div>
      )}
      {workings.toReversed().map((working) => (
        <Reckoning key={working.title} working={working} />
      ))}
    </Card>
  );
}

function Reckoning({
  working: { title, ending, modifier, tier, gains, figures },
}: {
  working: Working;
}): ReactNode {
  const [main, rest] = [
    figures.filter((it) => TELLING.includes(it.aspect)),
    figures.filter((it) => !TELLING.includes(it.aspect)),
  ];
  const list = (some: Working['figures']): ReactNode => (
    <ul className="list">
      {some.map((it, index) => (
        <Figure key={index} it={it} />
      ))}
    </ul>
  );
  return (
    <div className="reckoning">
      <h3>{title}</h3>
      <p role={title === 'Outcome' ? 'status' : undefined}>
        <b className={ending === 'succeeded' ? 'good' : 'bad'}>{capitalised(ending)}</b>, at a modifier of ×
        {figure(modifier)}.{tier && ` The quality is ${tier}.`}
        {gains.length > 0 && ` It brought ${gains.join(', ')}.`}
      </p>
      {list(main)}
      {rest.length > 0 && (
        <details>
          <summary>The other numbers</summary>
          {list(rest)}
        </details>
      )}
    </div>
  );
}

function Figure({
  it: { title, aspect, terms, base, passives, modifier, cap, value, roll },
}: {
  it: Working['figures'][number];
}): ReactNode {
  const written = roll === null ? figure : percent;
  const factors = [
    ...passives.map(([skill, by]) => [spaced(skill), by] as const),
    ...(modifier === null ? [] : [['modifier', modifier] as const]),
  ];
  const isCapped = cap !== null && factors.reduce((product, [, by]) => product * by, base) > cap;
  const origin =
    terms.length > 1
      ? terms.map(([term, share]) => `${spaced(term)} ${written(share)}`).join(', ')
      : ['quality', 'yield', 'damage'].includes(aspect)
        ? 'rolled'
        : 'base';
  return (
    <li>
      <b>{title}</b>
      <p className="sum">
        <span>
          {written(base)}
          <small>{origin}</small>
        </span>
        {factors.map(([name, by]) => (
          <span key={name}>
            × {figure(by)}
            <small>{name}</small>
          </span>
        ))}
        {(factors.length > 0 || value !== base) && (
          <span>
            = <b>{written(value)}</b>
            <small>
              {isCapped ? 'the cap' : roll !== null ? 'chance' : aspect === 'time' ? 'minutes' : 'result'}
            </small>
          </span>
        )}
      </p>
      {roll !== null && (
        <>
          <div className="roll" aria-hidden="true">
            <i style={{ width: `${100 * value}%` }} />
            <b style={{ left: `${100 * roll}%` }} />
          </div>
          <small className="quiet">
            The dice rolled {figure(100 * roll)} of 100, which is{' '}
            {roll < value ? 'under that: yes' : 'not under that: no'}.
          </small>
        </>
      )}
    </li>
  );
}
