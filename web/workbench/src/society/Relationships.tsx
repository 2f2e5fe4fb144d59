import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';

import { useLive } from '../app/answers.js';
import { engine, useStatus } from '../app/engine.js';
import { go, href } from '../app/route.js';
import { count } from '../common/words.js';
import type { Bond, Graph } from '../engine/society.js';
import { Card } from '../parts/Card.js';
import { initialsOf, PersonLink, PersonPicker, tintOf } from '../parts/people.js';
import { arrange, fitted, type Places } from './arrange.js';

const STRENGTHS = [
  [0.1, 'All ties'],
  [0.25, 'Notable ties'],
  [0.5, 'Strong ties'],
] as const;

export function Relationships({ centre }: { centre: string | null }): ReactNode {
  const [least, setLeast] = useState<number>(STRENGTHS[1][0]);
  const people = useStatus((status) => status.people);
  const [frame, [width, height]] = useSize();
  const places = useRef<Places>(new Map());
  const laid = useLive(
    async () => {
      const graph = await engine.society.graph(centre, least);
      if (width > 0) places.current = arrange(graph, width, height, places.current);
      return { graph, places: fitted(places.current, width, height) };
    },
    [centre, least, width, height],
    2000,
  ).value;
  const chosen = laid?.graph.people.find((person) => person.id === centre);
  const theirs =
    laid?.graph.bonds.filter((bond) => centre !== null && bond.ends.includes(centre)).length ?? 0;

  const tools = (
    <div className="row">
      <PersonPicker label="Single out" pick={(person) => go('society', { person: person.id })} />
      <select aria-label="Which ties" value={least} onChange={({ target }) => setLeast(Number(target.value))}>
        {STRENGTHS.map(([regard, label]) => (
          <option key={regard} value={regard}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <Card title="Relationships" tools={tools}>
      <div ref={frame} className="graph">
        {laid && <Drawing {...laid} centre={chosen?.id ?? null} />}
      </div>
      <p className="key">
        <span className="likes">likes</span> <span className="dislikes">dislikes</span>{' '}
        <span className="partners">partners</span>
      </p>
      <p className="quiet">
        {laid &&
          laid.graph.people.length < people &&
          `The nearest ${laid.graph.people.length} of ${count(people, 'person', 'people')}. `}
        {chosen ? (
          <>
            <PersonLink person={chosen} /> has {count(theirs, 'such tie')}. Their page says why.
          </>
        ) : (
          'Pick someone to see their ties alone.'
        )}
      </p>
    </Card>
  );
}

function Drawing({
  graph,
  places,
  centre,
}: {
  graph: Graph;
  places: Places;
  centre: string | null;
}): ReactNode {
  const isLit = (bond: Bond): boolean => centre === null || bond.ends.includes(centre);
  const lit = new Set([centre, ...graph.bonds.filter(isLit).flatMap((bond) => bond.ends)]);
  return (
    <svg role="group" aria-label="Who likes and dislikes whom">
      {graph.bonds.map((bond) => {
        const [from, to] = bond.ends.map((id) => places.get(id));
        const kind = bond.partners ? 'partners' : bond.regard < 0 ? 'dislikes' : 'likes';
        return (
          <line
            key={bond.ends.join('\n')}
            className={kind}
            x1={from?.x}
            y1={from?.y}
            x2={to?.x}
            y2={to?.y}
            strokeWidth={bond.partners ? 6 : 0.5 + 3.5 * Math.abs(bond.regard)}
            opacity={isLit(bond) ? 0.8 : 0.08}
          />
        );
      })}
      {graph.people.map(({ id, name }) => {
        const { x = 0, y = 0 } = places.get(id) ?? {};
        return (
          <a
            key={id}
            href={href('society', id === centre ? {} : { person: id })}

            aria-current={id === centre}
          >
            <title>{name}</title>
            <g
              aria-hidden="true"
              transform={`translate(${x} ${y})`}
              opacity={centre === null || lit.has(id) ? 1 : 0.3}
            >
              <circle r={13} fill={tintOf(id)} />
              <text className="initials">{initialsOf(name)}</text>
              <text y={23}>{name.replace(/^the /i, '').split(' ')[0]?.slice(0, 14)}</text>
            </g>
          </a>
        );
      })}
    </svg>
  );
}

function useSize(): [RefObject<HTMLDivElement | null>, [number, number]] {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<[number, number]>([0, 0]);
  useEffect(() => {
    const element = frame.current as HTMLDivElement;
    const sizes = new ResizeObserver(() => setSize([element.clientWidth, element.clientHeight]));
    sizes.observe(element);
    return () => sizes.disconnect();
  }, []);
  return [frame, size];
}
