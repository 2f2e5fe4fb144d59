// Saving, opening and starting worlds.

import { type ReactNode, useState } from 'react';

import { engine, useStatus } from '../app/engine.js';
import { inform } from '../app/notices.js';
import { count } from '../common/words.js';
import { Dialog } from '../parts/Dialog.js';
import { download, FileButton, readSave } from '../parts/files.js';
import { type Fields, Form } from '../parts/Form.js';
import { useAction } from '../parts/useAction.js';

const MOST_PEOPLE = 10_000;

export function WorldMenu(): ReactNode {
  const title = useStatus((status) => status.title);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="world" onClick={() => setOpen(true)} aria-haspopup="dialog">
        World<span>: {title}</span>
      </button>
      {isOpen && <Menu title={title} close={() => setOpen(false)} />}
    </>
  );
}

function Menu({ title, close }: { title: string; close: () => void }): ReactNode {
  const [seed, people] = [useStatus((status) => status.seed), useStatus((status) => status.people)];
  const { run, isBusy, error } = useAction();
  const thenSay = (news: () => Promise<string>): void =>
    run(async () => {
      inform(await news());
      close();
    });

  const open = ([file]: File[]): void =>
    thenSay(async () =>
      [`Opened ${file?.name ?? ''}.`, ...(await readSave(file, (save) => engine.bench.open(save)))].join(
        '\n',
      ),
    );
  const found = (fields: Fields): void =>
    thenSay(async () => {
      await engine.bench.found({ seed: fields.text('seed'), people: fields.number('people') });
      return 'A new world has begun.';
    });

  return (
    <Dialog title={title} close={close}>
      <p className="quiet">
        {count(people, 'person', 'people')}, seed “{seed}”. This browser keeps it as you work. A save also
        opens with <code>fateloom run --load</code>.
      </p>
      <fieldset disabled={isBusy} className="stack">
        <div className="row">
          <button onClick={() => run(async () => download(`${title}.save`, await engine.bench.save()))}>
            Download a save
          </button>
          <FileButton take={open}>Open a save…</FileButton>
        </div>
        <h3>Start again</h3>
        <Form className="row end" submit={found}>
          <label className="grow seed">
            Seed <input name="seed" defaultValue={seed} />
          </label>
          <label>
            People{' '}
            <input
              name="people"
              type="number"
              min={1}
              max={MOST_PEOPLE}
              placeholder="As in the pack"
              className="wide"
            />
          </label>
          <button className="primary">New world</button>
        </Form>
        <p>
          <button
            className="link"
            onClick={() => thenSay(() => engine.bench.bringBack().then(() => 'The previous world is back.'))}
          >
            Bring back the previous world
          </button>
        </p>
      </fieldset>
      {isBusy && <p role="status">Working…</p>}
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}
