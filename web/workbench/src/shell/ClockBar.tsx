// The clock, its speeds and the timeline, under every view of the town.

import { type ReactNode, useRef, useState } from 'react';

import { engine, useStatus } from '../app/engine.js';
import { attempt } from '../app/notices.js';
import { DAY, HOUR, WEEK } from '../common/time.js';
import { Icon } from '../parts/Icon.js';

const SPEEDS = [
  [1, '1 min'],
  [5, '5 min'],
  [30, '30 min'],
  [4 * HOUR, '4 h'],
] as const;
const SKIPS = [
  [HOUR, 'hour'],
  [DAY, 'day'],
  [WEEK, 'week'],
] as const;

export function ClockBar(): ReactNode {
  const { date, speed, isSkipping } = useStatus();
  const [chosen, setChosen] = useState(5);
  const isRunning = speed > 0 || isSkipping;
  const run = (pace: number): void => attempt(() => engine.bench.setSpeed(pace));
  return (
    <footer className="clock">
      <button
        className="icon primary"
        onClick={() => run(isRunning ? 0 : chosen)}
        aria-label={isRunning ? 'Pause' : 'Run'}
      >
        <Icon name={isRunning ? 'pause' : 'run'} />
      </button>
      <time className="date">{date}</time>
      <select
        aria-label="Speed"
        value={speed || chosen}
        onChange={({ target }) => {
          setChosen(Number(target.value));
          run(Number(target.value));
        }}
      >
        {SPEEDS.map(([pace, label]) => (
          <option key={pace} value={pace}>
            {label}/s
          </option>
        ))}
      </select>
      <Timeline />
      <div className="skips">
        {SKIPS.map(([minutes, label]) => (
          <button
            key={label}
            onClick={() => attempt(() => engine.bench.skip(minutes))}
            aria-label={`Skip one ${label}`}
          >
            +{label}
          </button>
        ))}
      </div>
    </footer>
  );
}

function Timeline(): ReactNode {
  const { minute, date, earliest, latest } = useStatus();
  const [held, setHeld] = useState<number | null>(null);
  const wanted = useRef<number | null>(null);

  /** A drag asks for more seeks than a large world can make, so only the latest waits. */
  function scrub(to: number): void {
    const isSeeking = wanted.current !== null;
    wanted.current = to;
    setHeld(to);
    if (isSeeking) return;
    attempt(async () => {
      try {
        for (let reached; reached !== wanted.current;) {
          reached = wanted.current;
          await engine.bench.seek(Math.min(reached ?? latest, latest));
        }
      } finally {
        wanted.current = null;
        setHeld(null);
      }
    });
  }

  const [first, last] = [Math.floor(earliest), Math.ceil(latest)];
  const midnights = Array.from(
    { length: Math.min(31, Math.floor(last / DAY) - Math.floor(first / DAY)) },
    (_, index) => (Math.floor(last / DAY) - index) * DAY,
  );
  return (
    <div className="timeline">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={date}
        title="Drag to rewind, and forward again"
        min={first}
        max={last}
        value={held ?? Math.ceil(minute)}
        onChange={({ target }) => scrub(target.valueAsNumber)}
      />
      {midnights.map((midnight) => (
        <i
          key={midnight}
          style={{ left: `calc(8px + (100% - 16px) * ${(midnight - first) / (last - first)})` }}
        />
      ))}
    </div>
  );
}
