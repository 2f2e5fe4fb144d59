import { type ReactNode, useEffect, useRef } from 'react';

import { engine } from '../app/engine.js';
import { attempt } from '../app/notices.js';
import { percent, signed, spaced } from '../common/words.js';
import type { Situation } from '../engine/play.js';
import { Card } from '../parts/Card.js';

export function Talk({ situation: { person, talk, company } }: { situation: Situation }): ReactNode {
  const [lines, options] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const isOpen = talk?.ended === null;
  useEffect(() => {
    lines.current?.scrollTo(0, lines.current.scrollHeight);
    if (isOpen) options.current?.querySelector<HTMLElement>('button:enabled')?.focus();
  }, [lines, options, isOpen, talk?.partner, talk?.lines.length]);
  // One that is over stays for as long as the two are together.
  if (!talk || (!isOpen && !company.some(({ id }) => id === talk.partner))) return null;

  return (
    <Card
      title={`${isOpen ? 'Talking' : 'You talked'} to ${talk.with.name}`}
      className="talk"
      tools={<span className="tag">warmth {signed(talk.warmth)}</span>}
    >
      <div ref={lines} className="lines" role="log" tabIndex={0} aria-label="What has been said">
        {talk.lines.map(({ by, text }, index) => (
          <p key={index} className={by}>
            {by !== 'narrator' && (
              <span className="unseen">{by === 'speaker' ? 'You' : talk.with.name}: </span>
            )}
            {text}
          </p>
        ))}
      </div>
      {isOpen && (
        <div ref={options} className="options" role="group" aria-label="What to say">
          {talk.options.map(({ label, enabled, needs, skill, chance }, option) => (
            <button
              key={option}
              disabled={!enabled}
              onClick={() => attempt(() => engine.play.say(person.id, option))}
            >
              {label}
              {skill !== null && (
                <span className="tag">
                  {spaced(skill)}, {percent(chance ?? 0)}
                </span>
              )}
              {needs !== null && <span className="tag">needs {needs}</span>}
            </button>
          ))}
        </div>
      )}
    </Card>
  );
}
