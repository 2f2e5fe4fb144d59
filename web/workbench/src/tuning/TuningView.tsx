import './tuning.css';

import type { view } from 'fateloom';
import { type ReactNode, useDeferredValue, useRef, useState } from 'react';

import { useLive } from '../app/answers.js';
import { engine } from '../app/engine.js';
import { go, href, useRoute } from '../app/route.js';
import { capitalised, count, spaced } from '../common/words.js';
import type { Named } from '../engine/names.js';
import type { Dials } from '../engine/tuning.js';
import { Card, Pending } from '../parts/Card.js';
import { PersonPicker, useRoster } from '../parts/people.js';
import { Changes } from './Changes.js';
import { Dial } from './Dial.js';
import { isSame, useStaged } from './staged.js';
import { WhatIf } from './WhatIf.js';

const MOST_FOUND = 60;

export function TuningView(): ReactNode {
  const [asked, roster] = [useRoute().asked.get('person'), useRoster()];
  const person = roster?.find((it) => it.id === asked) ?? null;
  const { value: dials, error } = useLive(() => engine.tuning.dials(), [], 3000);
  const [typed, setTyped] = useState('');
  const sought = useDeferredValue(typed.trim().toLowerCase());
  const [trial, staged] = [useRef<HTMLDivElement>(null), useStaged().changes.length];
  if (!dials) return <Pending error={error} />;

  const within = dials.settings.filter((setting) => !person || setting.knob === 'person');
  const found = sought
    ? search(within, sought)
    : within.filter((setting) => setting.knob !== null || isTuned(setting));
  return (
    <div className="tuning">
      <div className="stack">
        <div className="heading">
          <h1>{person ? `${capitalised(person.name)}’s own knobs` : 'The world’s knobs'}</h1>
          <div className="row">
            {person && (
              <a className="button" href={href('tuning')}>
                The whole world
              </a>
            )}
            <PersonPicker label="Tune one person" pick={({ id }) => go('tuning', { person: id })} />
          </div>
        </div>
        <input
          type="search"
          aria-label="Search the settings"
          placeholder={`Search all ${within.length} ${person ? 'knobs' : 'settings'}…`}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <p className="quiet" role="status">
          {sought
            ? `${count(found.length, 'match', 'matches')}${found.length > MOST_FOUND ? `, of which these are the first ${MOST_FOUND}` : ''}.`
            : person
              ? 'Each multiplies the world’s.'
              : 'A knob multiplies how much of something there is. The search finds every other setting.'}
        </p>
        <Modules settings={sought ? found.slice(0, MOST_FOUND) : found} dials={dials} person={person} />
        {staged > 0 && (
          <button className="primary review" onClick={() => trial.current?.scrollIntoView()}>
            Try or apply {count(staged, 'change')}
          </button>
        )}
      </div>
      <div className="stack trial" ref={trial}>
        <Changes dials={dials} />
        <WhatIf />
      </div>
    </div>
  );
}

function Modules({
  settings,
  dials,
  person,
}: {
  settings: view.SettingView[];
  dials: Dials;
  person: Named | null;
}): ReactNode {
  const moduleOf = ({ key }: view.SettingView): string => key.split('.')[0] ?? '';
  return [...new Set(settings.map(moduleOf))].map((module) => (
    <Card key={module} title={capitalised(module)} className="dials">
      {settings
        .filter((setting) => moduleOf(setting) === module)
        .map((setting) => {
          const own = dials.own.find((knob) => knob.key === setting.key && knob.person.id === person?.id);
          const { value, declared } = person ? (own ?? { value: 1, declared: 1 }) : setting;
          return (
            <Dial
              key={`${setting.key} ${person?.id ?? ''}`}
              setting={{ ...setting, value, declared }}
              person={person}
            />
          );
        })}
    </Card>
  ));
}

function isTuned({ value, declared, pace }: view.SettingView): boolean {
  return !pace && !isSame(value, declared);
}

/** Those that have every word, with any that have them all in their key first. */
function search(settings: view.SettingView[], sought: string): view.SettingView[] {
  const has = (text: string): boolean =>
    sought.split(/\s+/).every((word) => text.toLowerCase().includes(word));
  const named = ({ key, alias }: view.SettingView): string => `${key} ${spaced(key)} ${alias}`;
  const found = settings.filter((setting) => has(`${named(setting)} ${setting.about}`));
  return found.sort((one, other) => Number(has(named(other))) - Number(has(named(one))));
}
