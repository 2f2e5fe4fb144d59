import './pack.css';

import type { view } from 'fateloom';
import { lazy, type ReactNode, Suspense, useState } from 'react';

import { useAnswer } from '../app/answers.js';
import { engine } from '../app/engine.js';
import { stored } from '../app/stored.js';
import { count } from '../common/words.js';
import { Card, List, Pending } from '../parts/Card.js';
import { draft, useDrafted, useDrafts, useRunning, useSource } from './drafts.js';
import type { Spot } from './Editor.js';
import { FileList } from './FileList.js';
import { PackActions } from './PackActions.js';

const Editor = lazy(async () => ({ default: (await import('./Editor.js')).Editor }));

const CHECK_AFTER_MS = 350;

const useOpenFile = stored<{ path: string | null }>('open file', 'project', { path: null });

export function PackView(): ReactNode {
  const [source, drafted, { included }, { drafts }] = [useSource(), useDrafted(), useRunning(), useDrafts()];
  const checked = useAnswer(
    async () => ({ drafted, problems: await engine.pack.check(drafted) }),
    [drafted],
    CHECK_AFTER_MS,
  );
  const [spot, setSpot] = useState<Spot | null>(null);
  const wanted = useOpenFile().path;

  const texts = { ...included, ...drafted.files };
  const path = [wanted, drafted.entry, 'pack.toml', ...Object.keys(texts)].find(
    (it): it is string => it !== null && Object.hasOwn(texts, it),
  );
  const problems = checked.value?.problems ?? [];
  const isChecked = checked.value?.drafted.files[path ?? ''] === drafted.files[path ?? ''];
  const edit = path === undefined ? undefined : drafts[path];

  function open(file: string, at: Spot | null = null): void {
    useOpenFile.setState({ path: file });
    setSpot(at);
  }

  return (
    <div className="pack">
      <h1 className="unseen">Pack</h1>
      <PackActions drafted={drafted} hasErrors={problems.some(isError)} />
      <FileList
        files={Object.keys(drafted.files)}
        included={Object.keys(included)}
        current={path}
        problems={problems}
        open={open}
      />
      <section className="card editing" aria-label="Editor">
        {path === undefined ? (
          <p className="quiet">This pack has no files. Add one.</p>
        ) : (
          <>
            {edit && edit.was !== (source.files[path] ?? null) && (
              <p className="banner row" role="alert">
                <span className="grow">This file has changed elsewhere since you began on it.</span>
                <button
                  onClick={() =>
                    useDrafts.setState({
                      drafts: { ...drafts, [path]: { ...edit, was: source.files[path] ?? null } },
                    })
                  }
                >
                  Keep mine
                </button>
                <button onClick={() => draft(source, path, source.files[path] ?? null)}>
                  Take the other
                </button>
              </p>
            )}
            {!Object.hasOwn(drafted.files, path) && (
              <p className="banner">
                This file comes with the engine. To change something in it, write the same field in one of
                yours.
              </p>
            )}
            <Suspense fallback={<Pending error={undefined} />}>
              <Editor
                key={path}
                path={path}
                text={texts[path] ?? ''}
                problems={isChecked ? problems.filter((it) => it.file === path) : null}
                spot={spot}
                change={Object.hasOwn(drafted.files, path) ? (text) => draft(source, path, text) : null}
              />
            </Suspense>
          </>
        )}
      </section>
      <Card title={checked.value ? summary(problems) : 'Checking…'} className="problems">
        {checked.error && <Pending error={checked.error} />}
        {problems.length > 0 && (
          <List empty="" className="tight">
            {problems.map((problem, index) => (
              <Problem key={index} problem={problem} open={open} />
            ))}
          </List>
        )}
      </Card>
    </div>
  );
}

function Problem({
  problem,
  open,
}: {
  problem: view.Diagnostic;
  open: (file: string, at: Spot) => void;
}): ReactNode {
  const { severity, file, line, column, message, help } = problem;
  return (
    <li>
      <span className={isError(problem) ? 'tag bad' : 'tag'}>{severity}</span>{' '}
      {file !== null && (
        <button className="link" onClick={() => open(file, { line: line ?? 1, column: column ?? 1 })}>
          {file}
          {line !== null && `:${line}`}
        </button>
      )}{' '}
      {message} {help && <span className="quiet">({help})</span>}
    </li>
  );
}

const isError = (problem: view.Diagnostic): boolean => problem.severity === 'error';

function summary(problems: view.Diagnostic[]): string {
  const errors = problems.filter(isError).length;
  if (errors > 0) return count(errors, 'mistake');
  return problems.length > 0 ? `No mistakes, ${count(problems.length, 'warning')}` : 'No mistakes';
}
