// Metrics over time, for one run or for several together.

import { type ReactNode, useState } from 'react';

import { capitalised, figure, spaced } from '../common/words.js';
import type { Sample } from '../engine/town.js';
import { Plot, type Series } from './Plot.js';

export interface Run extends Omit<Series, 'values'> {
  samples: Sample[];
}

/** @param first The metrics to chart until others are chosen. */
export function Metrics({ runs, first }: { runs: Run[]; first: string[] }): ReactNode {
  const [chosen, setChosen] = useState<string[] | null>(null);
  const samples = runs[0]?.samples ?? [];
  const all = Object.keys(samples.at(-1)?.metrics ?? {});
  const shown = (chosen ?? first).filter((metric) => all.includes(metric));
  const toggle = (metric: string): void =>
    setChosen(shown.includes(metric) ? shown.filter((it) => it !== metric) : [...shown, metric]);
  return (
    <>
      <div className="plots">
        {shown.map((metric) => {
          const series = runs.map((run) => ({
            ...run,
            values: run.samples.map((sample) => sample.metrics[metric] ?? NaN),
          }));
          const [name, last] = [
            capitalised(spaced(metric)),
            series.map(({ values }) => figure(values.at(-1) ?? 0)).join(' → '),
          ];
          return (
            <figure key={metric}>
              <figcaption>
                {name} <b>{last}</b>
              </figcaption>
              <Plot
                kind="line"
                label={`${name} over time`}
                ticks={samples.map((sample) => sample.date)}
                series={series}
                written={figure}
              />
            </figure>
          );
        })}
      </div>
      <div className="chips" role="group" aria-label="Metrics to chart">
        {all.map((metric) => (
          <button key={metric} aria-pressed={shown.includes(metric)} onClick={() => toggle(metric)}>
            {spaced(metric)}
          </button>
        ))}
      </div>
    </>
  );
}
