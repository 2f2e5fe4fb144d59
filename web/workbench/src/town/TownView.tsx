import './town.css';

import { type ReactNode, useReducer, useState } from 'react';

import { useAnswer, useLive } from '../app/answers.js';
import { engine, useStatus } from '../app/engine.js';
import { go, href, useRoute } from '../app/route.js';
import { capitalised } from '../common/words.js';
import type { Bark, Pick } from '../engine/scene.js';
import { Card, List } from '../parts/Card.js';
import { Icon } from '../parts/Icon.js';
import { PersonLink, PersonPicker, Prose } from '../parts/people.js';
import { TownMap } from './TownMap.js';

const MOST_ENTRIES = 80;
const DEPTHS = [
  [0.3, 'Everything'],
  [0.5, 'Notable'],
  [0.7, 'Headlines'],
] as const;

export function TownView(): ReactNode {
  const { asked } = useRoute();
  const [world, title] = [useStatus((status) => status.world), useStatus((status) => status.title)];
  const changes = useLive(() => engine.scene.mapChanges(), [], 2000).value;
  const chart = useAnswer(() => engine.scene.chart(), [world, changes]).value;
  const kind = asked.has('person') ? 'person' : 'place';
  const id = asked.get(kind);
  const picked =
    useLive(async () => (id === null ? null : engine.scene.pick(kind, id)), [kind, id]).value ?? null;
  const [heard, hear] = useReducer(overhear, []);

  return (
    <div className="town">
      <h1 className="unseen">{title}</h1>
      <section className="card stage" aria-label="Map">
        <div className="map">
          {chart && <TownMap chart={chart} picked={picked} hear={hear} />}
          <div className="finder">
            <PersonPicker label="Find someone" pick={(person) => go('town', { person: person.id })} />
            <select
              aria-label="Find a place"
              value=""
              onChange={({ target }) => go('town', { place: target.value })}
            >
              <option value="">Find a place…</option>
              {chart?.sites.slice(0, 300).map((site) => (
                <option key={site.id} value={site.id}>
                  {capitalised(site.name)}
                </option>
              ))}
            </select>
          </div>
          {picked && <Picked picked={picked} />}
        </div>
        <div className="overheard">
          {heard.length === 0 && <p className="quiet">Pick anyone or any place. People talk as they meet.</p>}
          {heard.map(({ speaker, text }, index) => (
            <p key={index}>
              <PersonLink person={speaker} />: <q>{text}</q>
            </p>
          ))}
        </div>
      </section>
      <Story />
    </div>
  );
}

/** The last two lines, since a reply alone says little. Null forgets them. */
function overhear(heard: Bark[], bark: Bark | null): Bark[] {
  return bark ? [...heard.slice(-1), bark] : [];
}

function Picked({ picked }: { picked: Pick }): ReactNode {
  return (
    <div className="picked" role="group" aria-label="Picked">
      <a className="button icon" href={href('town')} aria-label="Close">
        <Icon name="close" />
      </a>
      <p>
        <b>{capitalised(picked.name)}</b>
        {picked.kind === 'place' && '.'} {picked.about}
      </p>
      <p className="names">
        {picked.kind === 'person' ? (
          <a href={href('person', { person: picked.id })}>Look into their mind</a>
        ) : (
          picked.people.length === 0 && <span className="quiet">Nobody is here.</span>
        )}
        {picked.people.map((person) => (
          <PersonLink key={person.id} person={person} />
        ))}
      </p>
    </div>
  );
}

function Story(): ReactNode {
  const [least, setLeast] = useState<number>(DEPTHS[0][0]);
  const entries = useLive(() => engine.scene.story(least, MOST_ENTRIES), [least]).value ?? [];
  const depth = (
    <select
      aria-label="How much to tell"
      value={least}
      onChange={({ target }) => setLeast(Number(target.value))}
    >
      {DEPTHS.map(([score, label]) => (
        <option key={score} value={score}>
          {label}
        </option>
      ))}
    </select>
  );
  return (
    <Card title="Story" className="story" tools={depth}>
      <List empty="Nothing worth telling has happened yet. Let the clock run, or skip a day.">
        {entries.map(({ key, date, spans }) => (
          <li key={key}>
            <time>{date}</time>
            <p>
              <Prose spans={spans} />
            </p>
          </li>
        ))}
      </List>
    </Card>
  );
}
