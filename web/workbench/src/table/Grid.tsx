// The squares of a fight. It is one stop for Tab, and the arrow keys move within it.

import type { view } from 'fateloom';
import { type KeyboardEvent, type ReactNode, useState } from 'react';

import type { Fighter, Tracker } from '../engine/tracker.js';
import { initialsOf } from '../parts/people.js';

import { choose, press, useWords } from './state.js';

const FACINGS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];
const ARROWS: Partial<Record<string, view.Square>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  fight: NonNullable<Tracker['fight']>;
  acting: Fighter | undefined;
  chosen: Fighter | undefined;
}

const isAt = (square: view.Square | undefined, [column, row]: view.Square): boolean =>
  square?.[0] === column && square[1] === row;
const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function Grid({ fight, acting, chosen }: Props): ReactNode {
  const say = useWords();
  const [wanted, setTool] = useState<keyof typeof say.tools>('step');
  const [cursor, setCursor] = useState<view.Square>([0, 0]);
  const tool = wanted === 'step' && !acting ? 'place' : wanted;
  const [width, height] = fight.size;

  function pick(square: view.Square, there: Fighter | undefined): void {
    setCursor(square);
    const others = fight.obstacles.filter((it) => !isAt(it, square));
    if (there) choose(there.person);
    else if (tool === 'wall')
      press({
        do: 'set_obstacles',
        obstacles: others.length < fight.obstacles.length ? others : [...others, square],
      });
    else if (tool === 'step' && acting) press({ do: 'step_to', person: acting.person, square });
    else if (chosen) press({ do: 'arrange', person: chosen.person, square });
  }

  function steer(event: KeyboardEvent<HTMLElement>): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [column, row] = [
      Math.max(0, Math.min(width - 1, cursor[0] + arrow[0])),
      Math.max(0, Math.min(height - 1, cursor[1] + arrow[1])),
    ];
    setCursor([column, row]);
    event.currentTarget.querySelectorAll('button')[row * width + column]?.focus();
  }

  function square(at: view.Square): ReactNode {
    const there = fight.fighters.find((it) => isAt(it.post?.square, at));
    const isWall = fight.obstacles.some((it) => isAt(it, at));
    const lying = fight.ground.filter((it) => isAt(it.square, at)).map((it) => it.name);
    const label = [say.square(...at), there?.name, isWall && say.wall, ...lying].filter(Boolean).join(', ');
    const marks = [
      isWall && 'wall',
      there && there === acting && 'acting',
      there && there === chosen && 'chosen',
      lying.length > 0 && 'litter',
    ];
    return (
      <div role="gridcell" key={at[0]}>
        <button
          className={marks.filter(Boolean).join(' ')}
          tabIndex={isAt(cursor, at) ? 0 : -1}
          aria-label={label}
          title={label}
          onClick={() => pick(at, there)}
        >
          {there && <Token fighter={there} />}
        </button>
      </div>
    );
  }

  return (
    <>
      <div className="row">
        <div className="chips" role="group" aria-label={say.tool}>
          {(['step', 'place', 'wall'] as const).map((each) => (
            <button
              key={each}
              aria-pressed={each === tool}
              disabled={each === 'step' && !acting}
              onClick={() => setTool(each)}
            >
              {say.tools[each]}
            </button>
          ))}
        </div>
        <small className="quiet">
          {tool === 'wall'
            ? say.toolAbout.wall
            : tool === 'step'
              ? say.toolAbout.step(acting?.name ?? '', acting?.post?.steps_left ?? 0)
              : say.toolAbout.place(chosen?.name ?? '')}
        </small>
      </div>
      <div className="grid" role="grid" aria-label={say.gridSize} onKeyDown={steer}>
        {range(height).map((row) => (
          <div role="row" key={row}>
            {range(width).map((column) => square([column, row]))}
          </div>
        ))}
      </div>
    </>
  );
}

/** The party's are round and the foes' square. A notch shows which way they look, and a badge their markers. */
export function Token({
  fighter: { name, post, markers, down, isOfParty },
}: {
  fighter: Fighter;
}): ReactNode {
  const number = /\d+$/.exec(name)?.[0];
  const letters = number ? `${initialsOf(name).charAt(0)}${number}` : Array.from(name).slice(0, 2).join('');
  return (
    <span
      className={`token ${isOfParty ? '' : 'foe'} ${down ? 'down' : ''}`}
      data-mark={letters}
      aria-hidden="true"
    >
      <i style={{ rotate: `${45 * FACINGS.indexOf(post?.facing ?? 'north')}deg` }} />
      {markers.length > 0 && <b data-mark={markers.includes('critical') ? '!' : markers.length} />}
    </span>
  );
}
