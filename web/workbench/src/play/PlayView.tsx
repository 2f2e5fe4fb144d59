import './play.css';

import type { ReactNode } from 'react';

import { useAnswer, useLive } from '../app/answers.js';
import { engine, useStatus } from '../app/engine.js';
import { attempt } from '../app/notices.js';
import { stored } from '../app/stored.js';
import { capitalised, figure, percent } from '../common/words.js';
import type { Situation } from '../engine/play.js';
import { Bar } from '../parts/Bar.js';
import { Card, List, Pending } from '../parts/Card.js';
import { Form } from '../parts/Form.js';
import { Avatar, PersonLink, PersonPicker } from '../parts/people.js';
import { Activities } from './Activities.js';
import { Settled } from './Settled.js';
import { Talk } from './Talk.js';

const usePlayer = stored<{ id: string | null }>('player', 'project', { id: null });

const become = (id: string | null): void => usePlayer.setState({ id });

export function PlayView(): ReactNode {
  const { id } = usePlayer();
  const { value: situation, error } = useLive(
    async () => (id === null ? null : engine.play.situation(id)),
    [id],
  );
  const isBusy = useStatus((status) => status.isSkipping);
  if (situation === undefined) return <Pending error={error} />;
  if (situation === null) return <Casting />;
  const { person, settlement } = situation;
  return (
    <fieldset className="play" disabled={isBusy}>
      <div className="stack">
        <You situation={situation} />
        <Here situation={situation} />
      </div>
      <div className="stack">
        <Talk situation={situation} />
        <Activities situation={situation} />
        <Lately situation={situation} />
      </div>
      <div className="stack">
        <Settled settlement={settlement} person={person.id} />
      </div>
    </fieldset>
  );
}

function Casting(): ReactNode {
  const players = useAnswer(() => engine.play.players(), [useStatus((status) => status.world)]).value ?? [];
  return (
    <div className="stack casting">
      <h1>Step into the world</h1>
      <p className="quiet">
        Your character does only what you say, and time passes as they do it. Everyone else lives on as
        before.
      </p>
      <Card title="Arrive as a newcomer">
        <Form
          className="row end"
          submit={(fields) =>
            attempt(async () => become(await engine.play.arrive(fields.text('name') ?? 'Robin')))
          }
        >
          <label className="grow">
            Your name <input name="name" defaultValue="Robin" maxLength={60} />
          </label>
          <button className="primary">Arrive</button>
        </Form>
      </Card>
      <Card title="Or be someone who lives here">
        <div className="row">
          <PersonPicker
            label="Take over"
            pick={({ id }) => attempt(() => engine.play.take(id).then(() => become(id)))}
          />
          {players.map(({ id, name }) => (
            <button key={id} onClick={() => become(id)}>
              Go on as {name}
            </button>
          ))}
        </div>
      </Card>
    </div>
  );
}

function You({ situation: { person, items } }: { situation: Situation }): ReactNode {
  return (
    <section className="card" aria-label="You">
      <div className="row">
        <Avatar person={person} />
        <h1 className="grow">
          <PersonLink person={person} />
        </h1>
        <button
          onClick={() => attempt(() => engine.play.letGo(person.id).then(() => become(null)))}
          title="They go on deciding for themselves."
        >
          Stop playing
        </button>
      </div>
      <p role="status">You are {person.doing}.</p>
      <p className="quiet">
        You have {[`${figure(person.variables.money ?? 0)} money`, ...items].join(', ')}.
      </p>
      <details>
        <summary>
          Needs{' '}
          {person.needs
            .filter((need) => need.urgent)
            .map((need) => (
              <span key={need.id} className="tag bad">
                {need.label}
              </span>
            ))}
        </summary>
        <List empty="None." className="tight">
          {person.needs.map(({ id, label, level, urgent }) => (
            <li key={id}>
              <Bar
                label={capitalised(label)}
                share={level}
                text={percent(Math.round(level * 100) / 100)}
                tone={urgent ? 'bad' : undefined}
              />
            </li>
          ))}
        </List>
      </details>
    </section>
  );
}

/** A pack's own messages to the player come here. */
function Lately({ situation: { lately } }: { situation: Situation }): ReactNode {
  return (
    <Card title="Lately">
      <List empty="Nothing has happened to you yet." first={6}>
        {lately.map(({ when, text }, index) => (
          <li key={index}>
            <time>{when}</time> {text}
          </li>
        ))}
      </List>
    </Card>
  );
}

function Here({
  situation: {
    person: { id: person },
    place,
    company,
    destinations,
    pastimes,
  },
}: {
  situation: Situation;
}): ReactNode {
  if (!place)
    return (
      <Card title="Away">
        <p className="quiet">You are out of town.</p>
      </Card>
    );
  return (
    <Card title={capitalised(place.name)}>
      {place.about && <p className="lead">{place.about}</p>}
      <List empty="Nobody else is here. Go where there are people." first={6}>
        {company.map((other) => (
          <li key={other.id} className="apart">
            <span>
              <PersonLink person={other} /> <span className="quiet">is {other.doing}</span>
            </span>
            <button
              aria-label={`Talk to ${other.name}`}
              onClick={() => attempt(() => engine.play.talk(person, other.id))}
            >
              Talk
            </button>
          </li>
        ))}
      </List>
      <Form
        className="row end"
        submit={(fields) =>
          attempt(() => engine.play.act({ do: 'go', person, place: fields.text('place') ?? '' }))
        }
      >
        <label className="grow">
          Go to
          <select name="place" key={place.id} required>
            {destinations.map(({ id, name, minutes, people, isOpen }) => (
              <option key={id} value={id} disabled={!isOpen}>
                {capitalised(name)}: {figure(minutes)} min
                {isOpen ? people > 0 && `, ${people} there` : ', closed'}
              </option>
            ))}
          </select>
        </label>
        <button disabled={destinations.length === 0}>Go</button>
      </Form>
      <Form
        className="row end"
        submit={(fields) =>
          attempt(() =>
            engine.play.act({
              do: 'act',
              person,
              action: fields.text('action') ?? '',
              target: fields.text('target'),
            }),
          )
        }
      >
        <label className="grow">
          Do as the townsfolk do
          <select name="action" required>
            {pastimes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {company.length > 0 && (
          <label className="grow">
            To whom
            <select name="target">
              <option value="">Whoever suits</option>
              {company.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <button disabled={pastimes.length === 0}>Do</button>
      </Form>
    </Card>
  );
}
