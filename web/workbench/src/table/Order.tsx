// The turn order, with how each combatant stands.

import { type ReactNode, useState } from 'react';

import type { Fighter, Tracker } from '../engine/tracker.js';
import { Bar } from '../parts/Bar.js';
import { Card } from '../parts/Card.js';
import { Icon } from '../parts/Icon.js';
import { Token } from './Grid.js';
import { choose, press, useWords } from './state.js';

export type Fight = NonNullable<Tracker['fight']>;

export function Order({ fight, chosen }: { fight: Fight; chosen: Fighter | undefined }): ReactNode {
  const say = useWords();
  return (
    <Card title={say.order} className="order" tools={<small className="quiet">{say.initiative}</small>}>
      <ol className="list">
        {fight.fighters.map((fighter) => (
          <li key={fighter.person} aria-current={fighter.person === fight.turn ? 'step' : undefined}>
            <Token fighter={fighter} />
            <div>
              <button
                className="name"
                aria-current={fighter === chosen}
                onClick={() => choose(fighter.person)}
              >
                {fighter.name}
              </button>
              <Pools fighter={fighter} />
            </div>
            <Initiative fighter={fighter} />
            <Condition fighter={fighter} />
          </li>
        ))}
      </ol>
    </Card>
  );
}

/** What is typed counts on Enter or on leaving. Leaving anything but a valid number puts the old one back. */
function Initiative({ fighter: { person, name, post } }: { fighter: Fighter }): ReactNode {
  const say = useWords();
  const [typed, setTyped] = useState<string | null>(null);
  function settle({ validity, valueAsNumber: initiative }: HTMLInputElement): void {
    if (typed !== null && validity.valid && initiative !== post?.initiative)
      press({ do: 'arrange', person, initiative });
    setTyped(null);
  }
  return (
    <input
      type="number"
      required
      min={-999}
      max={999}
      aria-label={say.initiativeOf(name)}
      value={typed ?? post?.initiative ?? ''}
      onChange={({ target }) => setTyped(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => settle(target)}
      onKeyDown={({ key, currentTarget }) =>
        key === 'Enter' && currentTarget.reportValidity() && settle(currentTarget)
      }
    />
  );
}

export function Pools({ fighter: { health, endurance } }: { fighter: Fighter }): ReactNode {
  const say = useWords();
  return (
    <div className="pools">
      {(
        [
          [say.healthShort, health, 'bad'],
          [say.enduranceShort, endurance, undefined],
        ] as const
      ).map(
        ([label, pool, tone]) =>
          pool && (
            <Bar
              key={label}
              label={label}
              share={Math.max(0, pool[0] / pool[1])}
              text={pool.join('/')}
              tone={tone}
            />
          ),
      )}
    </div>
  );
}

/** Their markers, and each effect with its countdown. */
export function Condition({ fighter }: { fighter: Fighter }): ReactNode {
  const say = useWords();
  const { person, exhausted, wounded, down, dies_at, post, markers, effects } = fighter;
  const holds = {
    exhausted,
    wounded: wounded && !down,
    down,
    dying: dies_at !== null,
    focused: post?.focused,
  };
  const states = Object.entries(say.states)
    .filter(([state]) => holds[state as keyof typeof holds])
    .map(([, word]) => word);
  const tags = [...new Set([...states, ...markers.map((marker) => say.markers[marker] ?? marker)])];
  if (tags.length + effects.length === 0) return null;
  return (
    <div className="condition">
      <p className="row">
        {tags.map((tag) => (
          <span key={tag} className="tag bad">
            {tag}
          </span>
        ))}
      </p>
      {effects.map(({ number, effect, text, active }, index) => (
        <p key={number ?? `${effect ?? ''} ${index}`} className={active ? 'apart' : 'apart quiet'}>
          {text}
          <button
            className="icon"
            aria-label={say.lift(text)}
            title={say.lift(text)}
            onClick={() =>
              press(
                number === null
                  ? { do: 'lift', person, effect: effect ?? '' }
                  : { do: 'lift_effect', person, number },
              )
            }
          >
            <Icon name="close" />
          </button>
        </p>
      ))}
    </div>
  );
}
