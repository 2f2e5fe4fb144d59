import type { ReactNode } from 'react';

import { useAnswer } from '../app/answers.js';
import { engine, useStatus } from '../app/engine.js';
import { attempt, inform } from '../app/notices.js';
import type { Change, Dials } from '../engine/tuning.js';
import { Card, List } from '../parts/Card.js';
import { download } from '../parts/files.js';
import { Icon } from '../parts/Icon.js';
import { useProject } from '../shell/project.js';
import { written } from './Dial.js';
import { unstage, useStaged } from './staged.js';

export function Changes({ dials }: { dials: Dials }): ReactNode {
  const [{ changes }, { name }, world] = [useStaged(), useProject(), useStatus((status) => status.world)];
  const { value: toml, error } = useAnswer(
    () => engine.tuning.toml(changes, name),
    [changes, world, dials],
    200,
  );
  const now = ({ key, person }: Change): unknown =>
    person
      ? (dials.own.find((it) => it.key === key && it.person.id === person.id)?.value ?? 1)
      : dials.settings.find((it) => it.key === key)?.value;

  async function apply(): Promise<void> {
    await engine.tuning.apply(changes);
    unstage(...changes);
    inform('The world goes on with the new values.');
  }

  return (
    <Card title="Your changes" className="changes">
      <List empty="Move a slider. Nothing changes in the world until you apply it." className="tight">
        {changes.map((change) => (
          <li key={`${change.key} ${change.person?.id ?? ''}`} className="apart">
            <span className="grow">
              <code>{change.key}</code>
              {change.person && ` for ${change.person.name}`}
            </span>
            <span>
              {written(now(change))} → <b>{written(change.value)}</b>
            </span>
            <button
              className="icon"
              onClick={() => unstage(change)}
              aria-label={`Drop the change to ${change.key}`}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </List>
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
      <div className="row">
        <button
          className="primary"
          disabled={changes.length === 0 || error !== undefined}
          onClick={() => attempt(apply)}
        >
          Apply to the world
        </button>
        <button
          disabled={error !== undefined}
          onClick={() =>
            attempt(async () => download('tuning.toml', await engine.tuning.toml(changes, name)))
          }
        >
          Export as TOML
        </button>
      </div>
      {toml && (
        <details>
          <summary>All that differs from the pack</summary>
          <pre tabIndex={0}>{toml}</pre>
        </details>
      )}
    </Card>
  );
}
