// One rumor's spread: a row for each who holds it, with a line from whoever told them.

import type { ReactNode } from 'react';

import { useLive } from '../app/answers.js';
import { engine } from '../app/engine.js';
import { go } from '../app/route.js';
import { capitalised, count } from '../common/words.js';
import type { Holder } from '../engine/society.js';
import { Card, Pending } from '../parts/Card.js';
import { PersonLink } from '../parts/people.js';

const ROW = 28;
const MOST_ROWS = 150;
const SOURCES = { saw: 'saw it', told: 'heard it', assumed: 'guessed', knew: 'knew' };

export function Rumor({ id }: { id: string | null }): ReactNode {
  const { value: spread, error } = useLive(() => engine.society.spread(id), [id], 2000);
  const said = (words: string): string => capitalised(words.replace(/^that /, ''));
  return (
    <Card title="A rumor’s spread" className="rumor">
      {!spread ? (
        <Pending error={error} />
      ) : !spread.rumor ? (
        <p className="quiet">Nobody has anything to tell yet. Skip a few days, and someone will.</p>
      ) : (
        <>
          <select
            aria-label="Rumor"
            value={spread.rumor.id}
            onChange={({ target }) => go('society', { rumor: target.value })}
          >
            {spread.rumors.map((it) => (
              <option key={it.id} value={it.id}>
                {said(it.words)} ({it.holders})
              </option>
            ))}
          </select>
          <p>
            <span className="lead">{said(spread.rumor.words)}.</span>{' '}
            <span className="quiet">
              Held by {count(spread.rumor.holders, 'person', 'people')}, {spread.rumor.told} of them by
              hearsay.
              {spread.rumor.told === 0 && ' Nobody has passed it on yet: skip a few days.'}
            </span>
          </p>
          <Tree holders={spread.holders.slice(0, MOST_ROWS)} />
          {spread.holders.length > MOST_ROWS && <p className="quiet">These are the first {MOST_ROWS}.</p>}
        </>
      )}
    </Card>
  );
}

function Tree({ holders }: { holders: Holder[] }): ReactNode {
  const [first, last] = [holders[0], holders.at(-1)];
  if (!first || !last) return null;
  const rows = byTeller(holders);
  // By order and not by time, as most of a rumor's tellings come within its first hours.
  const moments = [...new Set(holders.map((holder) => holder.minute))];
  const across = (holder: Holder): string =>
    `${5 + (90 * moments.indexOf(holder.minute)) / (moments.length - 1 || 1)}%`;
  const down = (holder: Holder): number => (rows.indexOf(holder) + 0.5) * ROW;
  return (
    <>
      <div className="tree">
        <ul>
          {rows.map((holder) => (
            <li
              key={holder.person.id}
              style={{ height: ROW }}
              title={`${holder.date}: believes ${holder.words}`}
            >
              <PersonLink person={holder.person} />{' '}
              <small className={holder.truth === false ? 'bad' : 'quiet'}>
                {holder.teller
                  ? `${holder.lied_to ? 'lied to by' : 'from'} ${holder.teller.name}`
                  : SOURCES[holder.source]}
                {holder.truth === false && !holder.lied_to && ', wrongly'}
              </small>
            </li>
          ))}
        </ul>
        <svg height={rows.length * ROW} aria-hidden="true">
          {rows.map((holder) => {
            const teller = rows.find((it) => it.person.id === holder.teller?.id);
            return (
              teller && (
                <g key={holder.person.id} className={holder.lied_to ? 'lie' : ''}>
                  <line x1={across(teller)} x2={across(teller)} y1={down(teller)} y2={down(holder)} />
                  <line x1={across(teller)} x2={across(holder)} y1={down(holder)} y2={down(holder)} />
                </g>
              )
            );
          })}
          {rows.map((holder) => (
            <circle
              key={holder.person.id}
              className={holder.truth === false ? 'wrong' : holder.teller ? 'told' : 'first'}
              cx={across(holder)}
              cy={down(holder)}
              r={5}
            />
          ))}
        </svg>
      </div>
      <small className="quiet">
        Further right is later, from {first.date} to {last.date}.
      </small>
    </>
  );
}

/** Each teller, and straight after them all who had it by way of them, so that no lines cross. */
function byTeller(holders: Holder[]): Holder[] {
  const rows = new Set<Holder>();
  function add(holder: Holder): void {
    if (rows.has(holder)) return;
    rows.add(holder);
    holders.filter((it) => it.teller?.id === holder.person.id).forEach(add);
  }
  holders.forEach(add);
  return [...rows];
}
