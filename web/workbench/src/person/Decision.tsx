// Someone's latest decision, factor by factor, and why they would not do something else.

import { type ReactNode, useState } from 'react';

import { useAnswer, useLive } from '../app/answers.js';
import { engine, useStatus } from '../app/engine.js';
import { capitalised, figure, percent, spaced } from '../common/words.js';
import type { Choice, Dossier, Option } from '../engine/person.js';
import { Bar } from '../parts/Bar.js';
import { Card, List } from '../parts/Card.js';

/** A factor's bar is full at this many doublings or halvings. */
const DOUBLINGS = 3;

/** Weights run down to millionths, which would not fit. */
const slight = (value: number): string =>
  value > 0 && value < 0.0005 ? '~0' : figure(Number(value.toFixed(3)));

export function Decision({ dossier: { person, choice } }: { dossier: Dossier }): ReactNode {
  return (
    <Card
      title="Latest decision"
      className="decision"
      tools={typeof choice !== 'string' && <time>{choice.date}</time>}
    >
      {typeof choice === 'string' ? <p className="quiet">{choice}</p> : <Options choice={choice} />}
      {person.status === 'active' && <WhyNot person={person.id} />}
    </Card>
  );
}

function Options({ choice }: { choice: Choice }): ReactNode {
  const weighed = choice.options.filter((option) => option.excluded === null);
  const heaviest = Math.max(...weighed.map((option) => option.weight));
  const rank = weighed[0]?.rank ?? 0;
  return (
    <>
      <p className="lead">{choice.reason}</p>
      <List
        empty="They had no options."
        first={Math.max(5, weighed.findIndex((option) => option.picked) + 1)}
        className="tight"
      >
        {weighed.map((option, index) => (
          <li key={`${choice.date} ${index}`}>
            <details open={option.picked}>
              <summary>
                <Bar
                  label={option.picked ? <b>{option.label} ✓</b> : option.label}
                  share={option.weight / heaviest}
                  text={
                    option.chance > 0
                      ? percent(option.chance)
                      : option.rank < rank
                        ? 'outranked'
                        : 'too light'
                  }
                  tone={option.chance > 0 ? undefined : 'faint'}
                />
              </summary>
              <Factors option={option} />
            </details>
          </li>
        ))}
      </List>
      <small className="quiet">
        A bar is an option’s weight, and a percentage its chance. Only the heaviest of the highest rank are
        drawn from.
      </small>
    </>
  );
}

function Factors({ option: { parts, needs, weight, layer, rank } }: { option: Option }): ReactNode {
  const [[, base] = ['', 0], ...factors] = parts;
  const rest = base - needs.reduce((sum, [, share]) => sum + share, 0);
  const terms: [string, number][] = [
    ...needs,
    ...(rest > 1e-9 ? [[layer === 'free' ? 'appeal' : 'duty and appeal', rest] as [string, number]] : []),
  ];
  return (
    <ul className="list tight factors" aria-label="Factors">
      {terms.map(([name, share]) => (
        <li key={name}>
          <Bar
            label={capitalised(spaced(name))}
            share={share / base}
            text={`+${slight(share)}`}
            tone="good"
          />
        </li>
      ))}
      {factors
        .filter(([, factor]) => figure(factor) !== '1')
        .map(([name, factor], index) => (
          <li key={index}>
            <Bar
              label={capitalised(spaced(name))}
              share={Math.log2(factor) / DOUBLINGS}
              text={`×${slight(factor)}`}
              centred
            />
          </li>
        ))}
      <li className="apart">
        <span className="quiet">
          {layer === 'free' ? 'Free choice' : capitalised(layer)}, rank {figure(rank)}
        </span>
        <b>weight {slight(weight)}</b>
      </li>
    </ul>
  );
}

function WhyNot({ person }: { person: string }): ReactNode {
  const actions = useAnswer(() => engine.person.actions(), [useStatus((status) => status.world)]).value ?? [];
  const [action, setAction] = useState('');
  const { value: answer, error } = useLive(
    async () => (action ? engine.person.whyNot(person, action) : null),
    [person, action],
  );
  return (
    <div className="why-not">
      <label className="inline">
        <b>Why not…?</b>
        <select className="grow" value={action} onChange={({ target }) => setAction(target.value)}>
          <option value="">Choose an action</option>
          {actions.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {error && <p className="error">{error}</p>}
      {answer && (
        <div role="status" className="stack">
          <p>
            <span className={answer.verdict === 'possible' ? 'tag good' : 'tag bad'}>{answer.verdict}</span>{' '}
            {answer.reason}
          </p>
          {answer.verdict !== 'excluded' &&
            [answer.option, answer.rival].map(
              (option, index) =>
                option && (
                  <div key={index}>
                    <p>
                      {index > 0 && <span className="quiet">Against: </span>}
                      {option.label}
                    </p>
                    <Factors option={option} />
                  </div>
                ),
            )}
        </div>
      )}
    </div>
  );
}
