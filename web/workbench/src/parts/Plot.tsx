// Line and bar charts, in the page's colours.

import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { type ReactNode, useEffect, useRef } from 'react';

import { colour, useTheme } from '../app/theme.js';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

export interface Series {
  label: string;
  values: number[];
  /** The name of a colour, or of one for each bar. */
  tint: string | string[];
  dashed?: boolean;
}

interface Props {
  kind: 'line' | 'bar';
  /** What it shows, for those who cannot see it. */
  label: string;
  ticks: string[];
  series: Series[];
  written: (value: number) => string;
}

export function Plot({ kind, label, ticks, series, written }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<'line' | 'bar'>>(null);
  const { theme } = useTheme();

  useEffect(() => {
    const made = new Chart<'line' | 'bar'>(canvas.current as HTMLCanvasElement, {
      type: kind,
      data: { datasets: [] },
    });
    chart.current = made;
    return () => made.destroy();
  }, [kind]);

  useEffect(() => {
    if (!chart.current) return;
    const [quiet, line] = [colour('quiet'), colour('line')];
    const isWhole = series.every(({ values }) => values.every(Number.isInteger));
    chart.current.data = {
      labels: ticks,
      datasets: series.map(({ label, values, tint, dashed }) => {
        const paint = Array.isArray(tint) ? tint.map(colour) : colour(tint);
        const stroke = kind === 'line' && {
          borderColor: paint,
          borderWidth: 2,
          borderDash: dashed ? [5, 4] : [],
          pointRadius: values.length > 1 ? 0 : 3,
        };
        return { label, data: values, backgroundColor: paint, ...stroke };
      }),
    };
    chart.current.options = {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      plugins: {
        tooltip: {
          callbacks: { label: ({ dataset, raw }) => `${dataset.label ?? ''}: ${written(raw as number)}` },
        },
      },
      scales: {
        x: {
          grid: { display: false },
          border: { color: line },
          ticks: { display: kind === 'bar', color: quiet, maxRotation: 0, autoSkipPadding: 6 },
        },
        y: {
          grid: { color: line },
          border: { display: false },
          ticks: {
            color: quiet,
            maxTicksLimit: 5,
            ...(isWhole && { precision: 0 }),
            callback: (value) => written(Number(value)),
          },
        },
      },
    };
    chart.current.update();
  }, [kind, ticks, series, written, theme]);

  return (
    <>
      <div className="plot">
        <canvas ref={canvas} role="img" aria-label={label} />
      </div>
      {kind === 'line' && (
        <p className="ends">
          <time>{ticks[0]}</time>
          <time>{ticks.at(-1)}</time>
        </p>
      )}
    </>
  );
}
