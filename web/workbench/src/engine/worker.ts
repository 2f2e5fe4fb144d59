// The Web Worker that the engine runs in. The page calls what is exposed here, and never the engine itself.

import { expose, proxy, type ProxyMarked } from 'comlink';
import { init } from 'fateloom';

import type { Project } from '../common/project.js';
import { Bench, type Listener } from './bench.js';
import * as dice from './dice.js';
import * as pack from './pack.js';
import * as person from './person.js';
import * as play from './play.js';
import * as scene from './scene.js';
import * as society from './society.js';
import { Table } from './table.js';
import * as tuning from './tuning.js';

type Questions = Record<string, (bench: Bench, ...given: never[]) => unknown>;
type About<Asked> = {
  [Name in keyof Asked]: Asked[Name] extends (bench: Bench, ...given: infer Given) => infer Answer
    ? (...given: Given) => Answer
    : never;
};

/** A view's questions, each with the bench as its first argument. */
function about<Asked extends Questions>(bench: Bench, questions: Asked): About<Asked> & ProxyMarked {
  const bound = Object.entries(questions).map(([name, ask]) => [name, ask.bind(null, bench)] as const);
  return proxy(Object.fromEntries(bound) as About<Asked>);
}

async function start(project: Project, listener: Listener & ProxyMarked) {
  await init();
  const bench = new Bench(project, listener);
  return proxy({
    bench: proxy(bench),
    table: proxy(new Table(listener)),
    dice: proxy({ ...dice }),
    scene: about(bench, scene),
    person: about(bench, person),
    society: about(bench, society),
    tuning: about(bench, tuning),
    pack: about(bench, pack),
    play: about(bench, play),
  });
}

export type Start = typeof start;
export type Engine = Awaited<ReturnType<Start>>;

expose(start);
