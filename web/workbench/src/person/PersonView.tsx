import './person.css';

import { type ReactNode, useEffect } from 'react';

import { useLive } from '../app/answers.js';
import { engine } from '../app/engine.js';
import { go, href, useRoute } from '../app/route.js';
import { stored } from '../app/stored.js';
import { capitalised, spaced } from '../common/words.js';
import type { Dossier } from '../engine/person.js';
import { Pending } from '../parts/Card.js';
import { Avatar, PersonLink, PersonPicker, PlaceLink, useRoster } from '../parts/people.js';
import { Beliefs, Lately, Memories, Mood, Needs, Plan, Ties } from './cards.js';
import { Decision } from './Decision.js';

const useLastSeen = stored<{ id: string | null }>('person', 'project', { id: null });

export function PersonView(): ReactNode {
  const [asked, last, roster] = [useRoute().asked.get('person'), useLastSeen().id, useRoster()];
  const id = asked ?? (roster?.find((it) => it.id === last) ?? roster?.[0])?.id;
  const { value: dossier, error } = useLive(
    async () => (id === undefined ? undefined : engine.person.dossier(id)),
    [id],
  );
  useEffect(() => {
    if (asked !== null) useLastSeen.setState({ id: asked });
  }, [asked]);

  const picker = (
    <PersonPicker label="Look at someone" pick={(person) => go('person', { person: person.id })} />
  );
  if (roster?.length === 0 && asked === null) return <p className="quiet">Nobody lives in this world.</p>;
  if (dossier === null)
    return (
      <div className="row">
        <p>Nobody in this world has the id “{id}” at this time.</p>
        {picker}
      </div>
    );
  if (!dossier) return <Pending error={error} />;
  return (
    <div className="stack" key={dossier.person.id}>
      <Portrait dossier={dossier}>{picker}</Portrait>
      <div className="dossier">
        <div className="stack">
          <Decision dossier={dossier} />
          <Beliefs dossier={dossier} />
        </div>
        <div className="stack">
          <Needs dossier={dossier} />
          <Mood dossier={dossier} />
          <Plan dossier={dossier} />
          <Lately dossier={dossier} />
        </div>
        <div className="stack">
          <Ties dossier={dossier} />
          <Memories dossier={dossier} />
        </div>
      </div>
    </div>
  );
}

function Portrait({
  dossier: { person, home, partner },
  children,
}: {
  dossier: Dossier;
  children: ReactNode;
}): ReactNode {
  const them = { person: person.id };
  return (
    <div className="portrait">
      <Avatar person={person} />
      <div className="grow">
        <h1>
          {capitalised(person.name)} <small>is {person.doing}</small>
        </h1>
        <p>{person.about}</p>
        <p className="quiet">
          {[`Aged ${Math.floor(person.age)}`, person.job && spaced(person.job)].filter(Boolean).join(' · ')}
          {home && (
            <>
              {' '}
              · lives at <PlaceLink place={home} />
            </>
          )}
          {partner && (
            <>
              {' '}
              · partner of <PersonLink person={partner} />
            </>
          )}
        </p>
      </div>
      <div className="row">
        <a className="button" href={href('town', them)}>
          On the map
        </a>
        <a className="button" href={href('tuning', them)}>
          Tune
        </a>
        {children}
      </div>
    </div>
  );
}
