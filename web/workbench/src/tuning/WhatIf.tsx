// Two futures from this moment: with the staged changes, and without.

import { proxy } from 'comlink';
import { type ReactNode, useEffect, useState } from 'react';

import { engine } from '../app/engine.js';
import { count } from '../common/words.js';
import type { Futures } from '../engine/tuning.js';
import { Card } from '../parts/Card.js';
import { Metrics } from '../parts/Metrics.js';
import { useAction } from '../parts/useAction.js';
import { isSame, useStaged } from './staged.js';

const DAYS = [1, 3, 7, 14, 30];
const FIRST_CHARTED = 4;

export function WhatIf(): ReactNode {
  const { changes } = useStaged();
  const [days, setDays] = useState(7);
  const [tried, setTried] = useState<{ futures: Futures; changes: unknown } | null>(null);
  const { run, isBusy, error } = useAction();
  useEffect(() => () => void engine.tuning.stopWhatIf(), []);

  const show = (futures: Futures): void => setTried({ futures, changes });
  const start = (): void => run(async () => show(await engine.tuning.whatIf(changes, days, proxy(show))));
  const tools = (
    <div className="row">
      <select
        aria-label="How far ahead"
        value={days}
        disabled={isBusy}
        onChange={({ target }) => setDays(Number(target.value))}
      >
        {DAYS.map((each) => (
          <option key={each} value={each}>
            {count(each, 'day')}
          </option>
        ))}
      </select>
      <button
        className="primary"
        disabled={!isBusy && changes.length === 0}
        onClick={isBusy ? () => void engine.tuning.stopWhatIf() : start}
      >
        {isBusy ? 'Stop' : 'What if?'}
      </button>
    </div>
  );
  return (
    <Card title="What if" tools={tools}>
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
      {isBusy && (
        <progress
          aria-label="Running both futures"
          max={24 * days}
          value={tried?.futures.changed.length ?? 0}
        />
      )}
      {tried ? (
        <Both futures={tried.futures} isBusy={isBusy} isStale={!isSame(tried.changes, changes)} />
      ) : (
        <p className="quiet">
          Forks the world at this moment, runs it on with your changes and without, and charts both. The world
          itself stays as it is.
        </p>
      )}
    </Card>
  );
}

function Both({
  futures,
  isBusy,
  isStale,
}: {
  futures: Futures;
  isBusy: boolean;
  isStale: boolean;
}): ReactNode {
  const moved = mostMoved(futures);
  return (
    <>
      <p className="key">
        <span className="unchanged">as it is</span> <span className="changed">with your changes</span>
      </p>
      <Metrics
        runs={[
          { label: 'As it is', tint: 'quiet', dashed: true, samples: futures.unchanged },
          { label: 'With your changes', tint: 'accent', samples: futures.changed },
        ]}
        first={[...new Set([...moved, 'mood'])].slice(0, FIRST_CHARTED)}
      />
      {!isBusy && (
        <p className="quiet" role="status">
          {isStale && 'Your changes are no longer the ones charted. '}
          From {futures.changed[0]?.date} to {futures.changed.at(-1)?.date}.{' '}
          {moved.length === 0 ? (
            'No metric differs.'
          ) : (
            <>
              These differ most. Each line is one run, so a small gap may be luck:{' '}
              <code>fateloom compare</code> tries many seeds.
            </>
          )}
        </p>
      )}
    </>
  );
}

/** The metrics that differ, by their gap at the end against the noise that a count of that size would have. */
function mostMoved({ unchanged, changed }: Futures): string[] {
  const gap = (metric: string): number => {
    const [start = 0, one = 0, other = 0] = [unchanged[0], unchanged.at(-1), changed.at(-1)].map(
      (sample) => sample?.metrics[metric],
    );
    if (![one, other].every(Number.isInteger))
      return Math.abs(one - other) / (Math.abs(one) + Math.abs(other) || 1);
    return Math.abs(one - other) / Math.sqrt(1 + Math.abs(one - start) + Math.abs(other - start));
  };
  return Object.keys(changed[0]?.metrics ?? {})
    .filter((metric) => gap(metric) > 0)
    .sort((one, other) => gap(other) - gap(one));
}
