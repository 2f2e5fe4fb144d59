// One setting, with a control that suits its kind.

import type { view } from 'fateloom';
import { type ReactNode, useId, useState } from 'react';

import { capitalised, spaced } from '../common/words.js';
import type { Named } from '../engine/names.js';
import { Icon } from '../parts/Icon.js';
import { isAbout, isSame, stage, useStaged } from './staged.js';

/** A slider's stops. Halving and doubling are equally far from 1. */
const STOPS = [
  0, 0.1, 0.15, 0.2, 0.25, 0.33, 0.4, 0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6.5, 8, 10,
];

export function Dial({ setting, person }: { setting: view.SettingView; person: Named | null }): ReactNode {
  const { key, knob, about, unit, range, declared } = setting;
  const change = useStaged(({ changes }) => changes.find((it) => isAbout(it, key, person)));
  const value = change ? change.value : setting.value;
  const set = (to: unknown): void => stage({ key, person, value: to }, setting.value);
  const id = useId();
  const stops = STOPS.filter((stop) => !range || (stop >= range[0] && stop <= range[1]));
  const away = stops.map((stop) => Math.abs(stop - Number(value)));

  return (
    <div className={change ? 'dial staged' : 'dial'}>
      <div>
        <b>{capitalised(spaced(key.slice(key.indexOf('.') + 1)))}</b> <code>{key}</code>
        <small id={id} className="quiet">
          {about.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
          {unit && !knob && ` In ${unit}.`}
        </small>
      </div>
      <div className="controls">
        {knob && (
          <input
            type="range"
            aria-label={key}
            aria-describedby={id}
            aria-valuetext={`${String(value)} times`}
            max={stops.length - 1}
            value={away.indexOf(Math.min(...away))}
            onChange={({ target }) => set(stops[target.valueAsNumber])}
          />
        )}
        {typeof declared === 'boolean' ? (
          <input
            type="checkbox"
            aria-label={`Value of ${key}`}
            aria-describedby={id}
            checked={value === true}
            onChange={({ target }) => set(target.checked)}
          />
        ) : (
          <Value
            label={`Value of ${key}`}
            about={id}
            value={value}
            isNumber={typeof declared === 'number'}
            set={set}
          />
        )}
        <button
          className="icon"
          disabled={isSame(value, declared)}
          onClick={() => set(declared)}
          aria-label={`Put ${key} back`}
          title={`Back to the pack’s ${written(declared)}`}
        >
          <Icon name="undo" />
        </button>
      </div>
    </div>
  );
}

export const written = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value);

interface ValueProps {
  label: string;
  about: string;
  value: unknown;
  isNumber: boolean;
  set: (value: unknown) => void;
}

/** Takes a number, a word or JSON. The engine says what is wrong with any other, once it is staged. */
function Value({ label, about, value, isNumber, set }: ValueProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  function read(text: string): unknown {
    if (isNumber && /^\s*-?\d*[.,]?\d+\s*$/.test(text)) return Number(text.replace(',', '.'));
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  }
  return (
    <input
      className={isNumber ? 'number' : 'grow'}
      inputMode={isNumber ? 'decimal' : 'text'}
      aria-label={label}
      aria-describedby={about}
      spellCheck={false}
      value={typed ?? written(value)}
      onChange={({ target }) => {
        setTyped(target.value);
        set(read(target.value));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
