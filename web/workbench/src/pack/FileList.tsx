import type { view } from 'fateloom';
import { type ReactNode, useState } from 'react';

import { isPackOrTable } from '../common/project.js';
import { Dialog } from '../parts/Dialog.js';
import { type Fields, Form } from '../parts/Form.js';
import { draft, useDrafts, useSource } from './drafts.js';

interface Props {
  files: string[];
  included: string[];
  current: string | undefined;
  problems: view.Diagnostic[];
  open: (path: string) => void;
}

/** A list beside the editor, which on a narrow screen is a menu over it. */
export function FileList({ files, included, current, problems, open }: Props): ReactNode {
  const { drafts } = useDrafts();
  const [isAdding, setAdding] = useState(false);
  const marks = (path: string): string =>
    (Object.hasOwn(drafts, path) ? ' •' : '') +
    (problems.some((it) => it.file === path && it.severity === 'error') ? ' ⚠' : '');
  const groups = [
    [
      'This pack',
      files.toSorted(
        (one, other) =>
          Number(other === 'pack.toml') - Number(one === 'pack.toml') || one.localeCompare(other),
      ),
    ],
    ['Included', included],
  ] as const;
  const options = groups.map(
    ([label, paths]) =>
      paths.length > 0 && (
        <optgroup key={label} label={label}>
          {paths.map((path) => (
            <option key={path} value={path}>
              {path}
              {marks(path)}
            </option>
          ))}
        </optgroup>
      ),
  );
  return (
    <div className="files">
      {[20, undefined].map((size) => (
        <select
          key={String(size)}
          size={size}
          aria-label="File"
          value={current}
          onChange={({ target }) => open(target.value)}
        >
          {options}
        </select>
      ))}
      <button onClick={() => setAdding(true)}>New file</button>
      {isAdding && <NewFile taken={[...files, ...included]} open={open} close={() => setAdding(false)} />}
    </div>
  );
}

function NewFile({
  taken,
  open,
  close,
}: {
  taken: string[];
  open: (path: string) => void;
  close: () => void;
}): ReactNode {
  const source = useSource();
  const [error, setError] = useState<string | null>(null);
  function add(fields: Fields): void {
    const name = fields.text('name') ?? '';
    const path = isPackOrTable(name) ? name : `${name}.toml`;
    if (!/^\w[\w .-]*(\/\w[\w .-]*)*$/.test(path)) {
      setError('A name is of letters, digits, spaces, dots and dashes, with / between folders.');
      return;
    }
    if (taken.includes(path)) {
      setError(`There is a ${path} already.`);
      return;
    }
    draft(source, path, /\.json$/i.test(path) ? '{}\n' : '');
    open(path);
    close();
  }
  return (
    <Dialog title="New file" close={close}>
      <Form className="row end" submit={add}>
        <label className="grow">
          Name <input name="name" required placeholder="guild.toml" data-first />
        </label>
        <button className="primary">Add</button>
      </Form>
      {/\.(toml|json)$/i.test(source.entry) && (
        <p className="quiet">
          It counts once <code>{source.entry}</code> lists it under <code>include</code>.
        </p>
      )}
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}
