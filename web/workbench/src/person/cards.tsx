// What someone needs, feels, plans, remembers and believes.

import type { view } from 'fateloom';
import { Fragment, type ReactNode } from 'react';

import { href } from '../app/route.js';
import { capitalised, percent, signed, spaced } from '../common/words.js';
import type { Dossier } from '../engine/person.js';
import { Bar } from '../parts/Bar.js';
import { Card, List } from '../parts/Card.js';
import { PersonLink } from '../parts/people.js';

interface Props {
  dossier: Dossier;
}

const whole = (share: number): string => percent(Math.round(share * 100) / 100);

export function Needs({ dossier: { person } }: Props): ReactNode {
  return (
    <Card title="Needs" tools={<small className="quiet">0% is met</small>}>
      <List empty="This pack has no needs." className="tight">
        {person.needs.map(({ id, label, level, urgent }) => (
          <li key={id}>
            <Bar
              label={
                <>
                  {capitalised(label)} {urgent && <span className="tag bad">urgent</span>}
                </>
              }
              share={level}
              text={whole(level)}
              tone={urgent ? 'bad' : undefined}
            />
          </li>
        ))}
      </List>
    </Card>
  );
}

export function Mood({ dossier: { person, psyche, feelings } }: Props): ReactNode {
  const { left, full } = person.health;
  return (
    <Card title="Mood and feelings" tools={<span className="tag">{spaced(psyche.emotion)}</span>}>
      <ul className="list tight">
        <li>
          <Bar label="Mood" share={psyche.mood} text={whole(psyche.mood)} />
        </li>
        <li>
          <Bar label="Stress" share={psyche.stress} text={whole(psyche.stress)} tone="bad" />
        </li>
        <li>
          <Bar
            label="Health"
            share={Math.max(0, left / full)}
            text={`${Math.round(left)}/${Math.round(full)}`}
          />
        </li>
      </ul>
      <List empty="No feelings at the moment." first={6}>
        {[
          ...feelings.map(({ label, weight, about, until }, index) => (
            <li key={index} className="apart">
              <span>
                {capitalised(label)}
                {about && (
                  <>
                    , over <PersonLink person={about} />
                  </>
                )}{' '}
                <time>until {until}</time>
              </span>
              <b className={weight < 0 ? 'bad' : 'good'}>{signed(weight)}</b>
            </li>
          )),
          ...person.lingering.map(({ id, label }) => <li key={`lingering ${id}`}>{capitalised(label)}</li>),
        ]}
      </List>
    </Card>
  );
}

export function Plan({ dossier: { person, plans } }: Props): ReactNode {
  return (
    <Card title="Plan and wishes">
      {plans.running ? (
        <Steps plan={plans.running} />
      ) : (
        <p className="quiet">No plan of several steps is under way.</p>
      )}
      {plans.aside.length > 0 && (
        <p className="quiet">Set aside: {plans.aside.map((plan) => spaced(plan.task)).join(', ')}.</p>
      )}
      {person.wishes.length > 0 && (
        <ul className="list">
          {person.wishes.map(({ label, dream }, index) => (
            <li key={index}>
              {dream ? 'Dream:' : 'Wish:'} to {label}
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

function Steps({ plan }: { plan: view.PlanView }): ReactNode {
  return plan.methods.map(({ task, method, steps, step }, depth) => (
    <div key={depth}>
      <p>
        <b>{capitalised(spaced(task))}</b> <span className="quiet">by way of “{spaced(method)}”</span>
      </p>
      <ol className="steps">
        {steps.map((written, index) => (
          <li
            key={index}
            className={index < step ? 'done' : ''}
            aria-current={index === step ? 'step' : undefined}
          >
            {spaced(written)}
          </li>
        ))}
      </ol>
    </div>
  ));
}

export function Lately({ dossier }: Props): ReactNode {
  return (
    <Card title="Lately">
      <List empty="The log has nothing of them." first={4}>
        {dossier.lately.map(({ when, text }, index) => (
          <li key={index}>
            <time>{when}</time> {text}
          </li>
        ))}
      </List>
    </Card>
  );
}

export function Ties({ dossier: { person, ties } }: Props): ReactNode {
  const strongest = ties.toSorted((one, other) => Math.abs(other.regard) - Math.abs(one.regard));
  return (
    <Card title="Relationships" tools={<a href={href('society', { person: person.id })}>In the graph</a>}>
      <List empty="They know nobody yet." first={6}>
        {strongest.map(({ other, regard, chiefly, why }) => (
          <li key={other.id}>
            <Bar label={<PersonLink person={other} />} share={regard} text={signed(regard)} centred />
            <details className="quiet cause">
              <summary>{capitalised(chiefly)}</summary>
              {why}
            </details>
          </li>
        ))}
      </List>
    </Card>
  );
}

export function Memories({ dossier }: Props): ReactNode {
  return (
    <Card title="Memories">
      <List empty="Nothing has stayed with them yet." first={6}>
        {dossier.memories.map(({ words, date, strength, core }, index) => (
          <li key={index}>
            {capitalised(words)} {core && <span className="tag">never fades</span>}
            <time>
              {date} · strength {strength.toFixed(1)}
            </time>
          </li>
        ))}
      </List>
    </Card>
  );
}

export function Beliefs({ dossier: { person, beliefs } }: Props): ReactNode {
  return (
    <Card title="Beliefs">
      <List empty="They have seen and heard nothing of note." first={4}>
        {beliefs.map(({ rumor, why, truth, strength, chain }) => (
          <li key={rumor} className="belief">
            <p>{why}</p>
            {chain.length > 0 && (
              <p className="chain">
                {chain.map(({ teller, date, lied }, index) => (
                  <Fragment key={index}>
                    <PersonLink person={teller} />{' '}
                    <span title={date} className={lied ? 'bad' : 'quiet'}>
                      {lied ? 'lied to' : 'told'} →
                    </span>{' '}
                  </Fragment>
                ))}
                {person.name}
              </p>
            )}
            <p className="row">
              {truth !== null && (
                <span className={truth ? 'tag good' : 'tag bad'}>{truth ? 'true' : 'mistaken'}</span>
              )}
              <span className="tag">{whole(strength)} sure</span>
              <a href={href('society', { rumor })}>How it spread</a>
            </p>
          </li>
        ))}
      </List>
    </Card>
  );
}
